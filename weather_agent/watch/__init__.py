"""Saved conditions, and checking them. No model takes part.

Making one:   `making` turns what the reader understood into a `Watch` (in `watch`), `watchlist`
              keeps it, `echo` says it back, and `schedule` says how to have it checked.
Checking it:  `checking` is one round over all watches. It sets the weather against what each
              recipient was `told`, and what differs is `news`. Each kind of watch has a file for
              that: `spells`, `endings`, `openings`, `official`, `changes` and `regular`.
Telling it:   `delivery` sends the news to the addresses in `notify`, outside the `quiet` hours.
"""
