"""A weather assistant."""
