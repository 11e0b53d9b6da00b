"""Gemini, the other providers, the built-in model, and falling back from one to the next."""
