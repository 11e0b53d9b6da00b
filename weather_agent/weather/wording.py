"""The first release's address for `wording.digest`, kept for users' scripts only."""

from importlib import import_module

digest = import_module("weather_agent.wording").digest
