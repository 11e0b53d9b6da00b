"""A simulated fortnight of drifting forecasts and changing warnings, checked every 15 minutes.

Usage: python -m benchmarks.fortnight [SEED...] [-v]

`weather` and `warnings` make up what happens and what the services say of it. `__main__` runs the
real checks against them over loopback, and scores what a loopback Apprise target receives.
"""
