"""Saved conditions, and checking them. No model takes part.

reading     a request in words becomes a `Watch` (in `watch`), by the built-in reader
watchlist   add, list and remove, and `echo` what was understood
news        a forecast, and what was told before, give what to tell now; `spells` for a condition
checking    one round over all watches, to the screen and to the addresses in `notify`
"""
