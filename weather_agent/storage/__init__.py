"""Conversations, preferences and the cache, in SQLite or PostgreSQL."""
