"""Simulated services for `--demo`: the real clients run unchanged on top of them."""
