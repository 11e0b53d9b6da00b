"""The terminal: the chat, the card and the tables."""
