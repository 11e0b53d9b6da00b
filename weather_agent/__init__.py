"""A weather assistant: the right place, the right hours, and no number that is not in the data.

These names are the public interface. Each is imported when first used, so that importing the
package costs nothing.
"""

import re
from importlib import import_module
from typing import TYPE_CHECKING, Any

from weather_agent.version import __version__ as __version__

if TYPE_CHECKING:
    from weather_agent.assistant import Assistant as Assistant
    from weather_agent.check import find_faults as find_faults
    from weather_agent.desk import Desk as Desk
    from weather_agent.errors import WeatherAgentError as WeatherAgentError
    from weather_agent.events import Draft as Draft
    from weather_agent.events import Notice as Notice
    from weather_agent.events import Status as Status
    from weather_agent.models.providers import DEFAULT_MODEL as DEFAULT_MODEL
    from weather_agent.models.providers import load_model as load_model
    from weather_agent.period import Period as Period
    from weather_agent.period import resolve_period as resolve_period
    from weather_agent.results import Answer as Answer
    from weather_agent.results import Critique as Critique
    from weather_agent.results import Revision as Revision
    from weather_agent.results import Writing as Writing
    from weather_agent.standalone import find_weather_window as find_weather_window
    from weather_agent.standalone import get_past_years as get_past_years
    from weather_agent.standalone import get_route_weather as get_route_weather
    from weather_agent.standalone import get_weather_forecast as get_weather_forecast
    from weather_agent.weather.report import Report as Report
    from weather_agent.wording import digest as digest
    from weather_agent.writer.length import tweet_length as tweet_length

# One turn uses some 700 patterns. `re` keeps 512, and would compile many of them again and again.
re._MAXCACHE = max(2048, getattr(re, "_MAXCACHE", 0))  # type: ignore[attr-defined]

_MODULES = {
    "Assistant": "assistant",
    "Desk": "desk",
    "Report": "weather.report",
    "WeatherAgentError": "errors",
    "digest": "wording",
    "find_faults": "check",
    "tweet_length": "writer.length",
    **dict.fromkeys(["Period", "resolve_period"], "period"),
    **dict.fromkeys(["DEFAULT_MODEL", "load_model"], "models.providers"),
    **dict.fromkeys(["find_weather_window", "get_weather_forecast"], "standalone"),
    **dict.fromkeys(["get_past_years", "get_route_weather"], "standalone"),
    **dict.fromkeys(["Draft", "Notice", "Status"], "events"),
    **dict.fromkeys(["Answer", "Critique", "Revision", "Writing"], "results"),
}
__all__ = sorted(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
