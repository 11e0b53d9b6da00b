"""One file for each outside service, over one HTTP module."""
