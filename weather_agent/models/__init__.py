"""Gemini, the other providers, the built-in model, and the chain that falls back through them."""
