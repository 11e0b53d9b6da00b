"""`get_weather_forecast` for use outside our graph, with the user's settings and preferences."""

from typing import Any, cast

from langchain_core.tools import StructuredTool

from weather_agent.agent import tools
from weather_agent.assistant import Assistant

_in_graph = cast(StructuredTool, tools.get_weather_forecast)


def _with_own_desk(**arguments: Any) -> Any:
    assistant = Assistant()
    assert _in_graph.func
    try:
        return _in_graph.func(**arguments | {"desk": assistant.desk()})
    finally:
        assistant.close()


get_weather_forecast = _in_graph.model_copy(update={"func": _with_own_desk})
