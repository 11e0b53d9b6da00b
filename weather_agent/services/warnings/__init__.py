"""Official warnings: a file for each source. Start reading at `source.py`, then `feeds.py`."""
