"""Front ends: input and display only, over one set of events."""
