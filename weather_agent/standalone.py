"""Our tools and graphs for other people's programs, with the user's settings and preferences."""

from functools import cache
from typing import Any, cast

from langchain_core.runnables import RunnableConfig
from langchain_core.tools import BaseTool, StructuredTool
from langgraph.graph.state import CompiledStateGraph

from weather_agent.agent import tools
from weather_agent.assistant import Assistant
from weather_agent.errors import WeatherAgentError
from weather_agent.models.messages import failed
from weather_agent.weather.report import Report


class StandaloneTool(StructuredTool):
    def invoke(self, input: Any, config: RunnableConfig | None = None, **kwargs: Any) -> Any:
        """A model's call gets an error as its result. Plain arguments come from code: raise."""
        try:
            return super().invoke(input, config, **kwargs)
        except WeatherAgentError as error:
            if isinstance(input, dict) and input.get("type") == "tool_call":
                return failed(cast(Any, input), error)
            raise


def _with_own_desk(tool: BaseTool) -> StandaloneTool:
    fields = dict(tool)

    def run(**arguments: Any) -> Any:
        with Assistant() as assistant:
            desk = assistant.desk()
            text, report = fields["func"](**arguments | {"desk": desk})
            if isinstance(report, Report):  # their agent tells the user, where we cannot see it
                desk.note_seen(report)
            return text, report

    return StandaloneTool(**fields | {"func": run})


get_weather_forecast = _with_own_desk(tools.get_weather_forecast)
find_weather_window = _with_own_desk(tools.find_weather_window)
get_route_weather = _with_own_desk(tools.get_route_weather)
get_past_years = _with_own_desk(tools.get_past_years)


# langgraph.json names these two. The server asks for a graph at every request.


@cache
def agent_graph() -> CompiledStateGraph[Any, None, Any, Any]:
    return Assistant().as_graph()


@cache
def writer_graph() -> CompiledStateGraph[Any, None, Any, Any]:
    return Assistant().as_writer_graph()
