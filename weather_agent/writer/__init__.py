"""The generate and reflect writer. Start reading at `graph.py`."""
