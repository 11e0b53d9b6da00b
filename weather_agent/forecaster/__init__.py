"""A place and a time in, a `Report` out. Start reading at `forecaster.py`."""
