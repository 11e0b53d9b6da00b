"""The first release's address for `check.find_faults`, kept for users' scripts only."""

from importlib import import_module

find_faults = import_module("weather_agent.check").find_faults
