"""Values and rules about weather. Nothing here does any I/O."""
