"""Our lookups as tools for other agents, over the Model Context Protocol."""

import json
from collections.abc import Callable, Collection
from typing import Annotated, Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, TextContent, ToolAnnotations
from pydantic import BeforeValidator, Field

from weather_agent import wording
from weather_agent.assistant import Assistant
from weather_agent.desk import Include
from weather_agent.errors import WeatherAgentError
from weather_agent.facts.activities import ACTIVITIES
from weather_agent.facts.journeys import with_named_stops
from weather_agent.version import __version__
from weather_agent.weather.journey import Travel
from weather_agent.weather.limits import Limits
from weather_agent.weather.report import Report
from weather_agent.wording.markdown import footnotes

Location = Annotated[str, Field(description="A name, a postcode or 'lat, lon'. Empty for home")]
Date = Annotated[
    str, Field(description="English ('Saturday 5pm'), an ISO date or range A/B. Empty for now on")
]
Units = Annotated[str, Field(description="metric, imperial, uk, or 'C, mph'. Empty for the user's")]
Activity = Annotated[str | None, Field(description=f"Preset limits: {', '.join(ACTIVITIES)}")]
Duration = Annotated[float | None, Field(description="Hours needed. Omit for whole spells")]
Full = Annotated[
    bool, Field(description="Keep every hour and day in the structured result, however large")
]
KnownLimits = Annotated[
    Limits | None, BeforeValidator(lambda limits: _given(limits, Limits.model_fields, "limit"))
]
ReportResult = Annotated[CallToolResult, Report]  # text for a model, and a `Report` for code

MOST_BYTES = 39_000  # clients refuse a result that is much larger
LEFT_OUT = (
    "To keep this result small, its structured content leaves out the {}. "
    "To get them, ask for {}, or pass full=true."
)
SHORTER = "a shorter period (two days, for hours)"


class StrictServer(MCPServer):
    """Lenient with what clients send for "nothing", and strict with names.

    The SDK drops an argument that it does not know, so a misnamed date would pass for "now".
    """

    async def call_tool(self, name: str, arguments: dict[str, Any], context: Any = None) -> Any:
        for tool in await self.list_tools():
            if tool.name == name:
                try:
                    arguments = _given(arguments, tool.input_schema["properties"], "argument")
                except ValueError as error:
                    raise ToolError(str(error)) from None
        if isinstance(arguments.get("location"), int):  # a postcode
            arguments["location"] = str(arguments["location"])
        return await super().call_tool(name, arguments, context)


def _given(values: Any, known: Collection[str], kind: str) -> Any:
    """`values` without those that are null or empty. A name that is not known is an error."""
    if not isinstance(values, dict):
        return values
    if unknown := sorted(values.keys() - known):
        raise ValueError(f"Unknown {kind} {unknown[0][:40]!r}. Use {', '.join(known)}.")
    return {name: value for name, value in values.items() if value not in (None, "")}


def make_server(assistant: Assistant) -> MCPServer:
    server = StrictServer("weather-agent", version=__version__, log_level="WARNING")
    redact = assistant.settings.redact
    read_only = ToolAnnotations(read_only_hint=True)

    @server.tool(annotations=read_only)
    def get_weather_forecast(
        location: Location = "",
        date: Date = "",
        include: list[Include] | None = None,
        units: Units = "",
        full: Full = False,
    ) -> ReportResult:
        """Weather and warnings for a place: past, present, 16 days ahead; climate beyond."""
        desk = assistant.desk()
        return result(
            lambda: desk.forecast(location, date, include=include or (), units=units), full
        )

    @server.tool(annotations=read_only)
    def find_weather_window(
        location: Location = "",
        date: Date = "",
        activity: Activity = None,
        duration: Duration = None,
        limits: KnownLimits = None,
        units: Units = "",
        full: Full = False,
    ) -> ReportResult:
        """Best times within `date` for an activity or for limits; or how long a condition lasts."""
        wish = {"activity": activity, "duration": duration, "units": units, **dict(limits or {})}
        return result(lambda: assistant.windows(location, date, **wish), full)

    @server.tool(annotations=read_only)
    def get_route_weather(
        stops: Annotated[list[str], Field(description="The start, any places on the way, the end")],
        depart: Date = "",
        by: Travel = "car",
        arrive: Annotated[str, Field(description="Empty to have it estimated")] = "",
        units: Units = "",
        full: Full = False,
    ) -> ReportResult:
        """Weather along a journey as each point is passed, and for other times of leaving."""
        desk = assistant.desk()
        return result(lambda: desk.route(stops, depart, by=by, arrive=arrive, units=units), full)

    @server.tool(annotations=read_only)
    def get_past_years(
        location: Location = "",
        date: Annotated[str, Field(description="'May', 'winter', 'Christmas'. Empty for all")] = "",
        limit: Annotated[str, Field(description="Days to count, as in 'high >= 30'")] = "",
        units: Units = "",
    ) -> ReportResult:
        """30 years of statistics: by month and year, records, how often, first and last frost."""
        desk = assistant.desk()
        return result(lambda: desk.past_years(location, date, limit=limit, units=units), True)

    def result(look_up: Callable[[], Report], full: bool) -> CallToolResult:
        try:
            report, now = assistant.desk().note_seen(look_up()), assistant.clock()
        except WeatherAgentError as error:
            return CallToolResult(content=[TextContent(text=redact(str(error)))], is_error=True)
        text = "\n".join(
            [wording.digest(report, now=now), *footnotes(with_named_stops(report), now)]
        )
        whole = _result(text, report)
        return whole if full or _is_small(whole) else _shortened(text, report)

    return server


def _result(text: str, report: Report) -> CallToolResult:
    data = report.model_dump(mode="json")
    return CallToolResult(content=[TextContent(text=text)], structured_content=data)


def _is_small(result: CallToolResult) -> bool:
    return len(json.dumps(result.model_dump(mode="json"))) <= MOST_BYTES


def _shortened(text: str, report: Report) -> CallToolResult:
    """The result without its hours; or, if it is still too large, without its days too."""
    if report.journey:
        named = [stop for stop in report.stops if stop.named]
        note = LEFT_OUT.format("points between the stops", "a shorter journey")
        return _noted(text, report.model_copy(update={"stops": named}), note)
    no_hours: dict[str, Any] = {"hours": []}
    parts = {"air": report.air, "changes": report.changes}
    emptied = {name: part.model_copy(update=no_hours) for name, part in parts.items() if part}
    report = report.model_copy(update=no_hours | emptied | {"sea": report.sea and []})
    result = _noted(text, report, LEFT_OUT.format("hours", SHORTER))
    if _is_small(result):
        return result
    return _noted(
        text, report.model_copy(update={"days": []}), LEFT_OUT.format("hours and days", SHORTER)
    )


def _noted(text: str, report: Report, note: str) -> CallToolResult:
    """Some clients pass on only the text, and some only the report, so both have the note."""
    return _result(f"{text}\n{note}", report.model_copy(update={"notes": [*report.notes, note]}))
