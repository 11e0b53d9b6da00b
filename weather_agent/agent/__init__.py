"""The ReAct agent. Start reading at `graph.py`."""
