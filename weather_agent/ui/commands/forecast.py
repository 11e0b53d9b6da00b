"""`forecast` and `window`: the data itself, with no model and no LangChain."""

from typing import Annotated, get_args

from typer import Argument, Option

from weather_agent import wording
from weather_agent.assistant import Assistant
from weather_agent.errors import InputError
from weather_agent.ui.commands.arguments import place_and_time
from weather_agent.ui.commands.options import Demo, Json, Units
from weather_agent.ui.export import to_csv
from weather_agent.ui.terminal import streams
from weather_agent.weather.extras import Extra
from weather_agent.weather.report import Report
from weather_agent.weather.windows import PRESETS
from weather_agent.wording.markdown import footnotes

Place = Annotated[str, Argument(help="A name, postcode or coordinates. Home by default.")]
When = Annotated[list[str] | None, Argument(help="Such as tonight, Saturday or 2026-12-26.")]
Limit = Annotated[float | None, Option(help="In your units.")]
Amount = Annotated[float | None, Option(help="In any one hour, in your units.")]
Hours = Annotated[float | None, Option(metavar="HOURS", help="Time needed; 0.5 is half an hour.")]


def forecast(
    place: Place = "",
    when: When = None,
    as_json: Json = False,
    as_csv: Annotated[bool, Option("--csv", help="Print CSV.")] = False,
    oneline: Annotated[bool, Option("--oneline", help="One line for a status bar.")] = False,
    confidence: Annotated[bool, Option("--confidence", help="Add how sure it is.")] = False,
    air: Annotated[bool, Option("--air", help="Add air quality and pollen.")] = False,
    sea: Annotated[bool, Option("--sea", help="Add waves and sea temperature.")] = False,
    normal: Annotated[bool, Option("--normal", help="Add what is usual then.")] = False,
    units: Units = None,
    demo: Demo = None,
) -> None:
    """Show the weather as a table, with no model involved."""
    if as_json + as_csv + oneline > 1:
        raise InputError("Choose one of --json, --csv and --oneline.")
    wanted = {"confidence": confidence, "air": air, "sea": sea, "normal": normal}
    assistant = Assistant(units=units, demo=demo)
    include = [name for name in get_args(Extra) if wanted[name]]
    report = assistant.forecast(*place_and_time([place, *(when or [])]), include=include)
    now = assistant.clock()
    if oneline:
        streams.say(wording.oneline(report, now=now))
        streams.note(*assistant.take_notices())
        return
    if as_csv:
        streams.data(to_csv([report]))
        streams.note(*footnotes([report], now))
    elif as_json:
        streams.data(report.model_dump_json(indent=2))
    else:
        _print_table(report, assistant)
    streams.note(*wording.caveats(report, now=now), *assistant.take_notices())


def window(
    place: Place = "",
    when: When = None,
    activity: Annotated[str | None, Option(help=f"One of: {', '.join(PRESETS)}.")] = None,
    duration: Hours = None,
    dry: Annotated[bool | None, Option("--dry", help="No rain or snow.")] = None,
    min_temperature: Limit = None,
    max_temperature: Limit = None,
    min_wind: Limit = None,
    max_wind: Limit = None,
    max_gusts: Limit = None,
    max_rain: Amount = None,
    max_snow: Amount = None,
    max_cloud: Annotated[float | None, Option(help="Percent.")] = None,
    daylight: Annotated[bool | None, Option("--daylight/--dark", help="Only then.")] = None,
    from_hour: Annotated[int | None, Option(help="Earliest start, 0 to 24.")] = None,
    to_hour: Annotated[int | None, Option(help="Latest end, 0 to 24.")] = None,
    dry_hours_after: Annotated[int | None, Option(help="Dry hours needed afterwards.")] = None,
    as_json: Json = False,
    units: Units = None,
    demo: Demo = None,
) -> None:
    """Find the best times for an activity, or for limits of your own."""
    assistant = Assistant(units=units, demo=demo)
    report = assistant.windows(
        *place_and_time([place, *(when or [])]),
        activity=activity,
        duration=duration,
        dry=dry,
        min_temperature=min_temperature,
        max_temperature=max_temperature,
        min_wind=min_wind,
        max_wind=max_wind,
        max_gusts=max_gusts,
        max_rain=max_rain,
        max_snow=max_snow,
        max_cloud=max_cloud,
        daylight=daylight,
        from_hour=from_hour,
        to_hour=to_hour,
        dry_hours_after=dry_hours_after,
    )
    if as_json:
        streams.data(report.model_dump_json(indent=2))
    else:
        _print_table(report, assistant)
    streams.note(*wording.caveats(report, now=assistant.clock()), *assistant.take_notices())


def _print_table(report: Report, assistant: Assistant) -> None:
    from rich.console import Console

    from weather_agent.ui.terminal.tables import table

    Console(highlight=False).print(table(report, now=assistant.clock()))
