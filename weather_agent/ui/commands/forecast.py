"""`forecast` and `window`: the data itself, with no model and no LangChain."""

import json
import re
from datetime import datetime
from typing import Annotated

from typer import Argument, Exit, Option

from weather_agent import wording
from weather_agent.assistant import Assistant
from weather_agent.desk import Include, with_kept
from weather_agent.errors import InputError
from weather_agent.facts.activities import ACTIVITIES
from weather_agent.facts.scope import Scope
from weather_agent.period.span import FORECAST_DAYS
from weather_agent.ui.commands.arguments import place_and_time
from weather_agent.ui.commands.options import Demo, Json, Language, Units, language_for
from weather_agent.ui.export import has_day_rows, to_csv, windows_to_csv
from weather_agent.ui.slow_feeds import finish_later
from weather_agent.ui.terminal import streams
from weather_agent.weather.report import Report
from weather_agent.wording import status
from weather_agent.wording.answers import extras_of
from weather_agent.wording.changes import changes
from weather_agent.wording.notices import doubts, urgent_footnotes

NO_WINDOW = 3  # the exit status, with --require
DAY_ROWS = (
    "This CSV has a row a day where there are no hours: in a period of more than "
    f"{FORECAST_DAYS} days, and beyond the forecast. For hours, ask for a shorter or nearer time."
)

Place = Annotated[str, Argument(help="A name, postcode or coordinates. Home by default.")]
When = Annotated[list[str] | None, Argument(help="Such as tonight, Saturday or 2026-12-26.")]
Also = Annotated[list[str] | None, Option(metavar="PLACE", help="Another place; may be repeated.")]
Csv = Annotated[bool, Option("--csv", help="Print CSV.")]
Template = Annotated[
    str | None,
    Option("--format", metavar="TEMPLATE", help=f"Your own line, of: {', '.join(status.FIELDS)}."),
]
Activity = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help=f"One of: {', '.join(ACTIVITIES)}.",
        autocompletion=lambda: list(ACTIVITIES),
    ),
]
Limit = Annotated[float | None, Option(metavar="N", help="In your units.")]
Amount = Annotated[float | None, Option(metavar="N", help="In any one hour, in your units.")]
Bounds = Annotated[
    list[str] | None,
    Option(metavar="LIMIT", help="On any quantity, as in 'visibility > 500 m'; may be repeated."),
]
Hours = Annotated[float | None, Option(metavar="HOURS", help="Time needed; 0.5 is half an hour.")]


def forecast(
    place: Place = "",
    when: When = None,
    also: Also = None,
    days: Annotated[bool, Option("--days", help="A row a day; a week by default.")] = False,
    as_json: Json = False,
    as_csv: Csv = False,
    oneline: Annotated[bool, Option("--oneline", help="One line for a status bar.")] = False,
    template: Template = None,
    confidence: Annotated[bool, Option("--confidence", help="Add how sure it is.")] = False,
    air: Annotated[bool, Option("--air", help="Add air quality and pollen.")] = False,
    sea: Annotated[bool, Option("--sea", help="Add waves and sea temperature.")] = False,
    normal: Annotated[bool, Option("--normal", help="Add what is usual then.")] = False,
    years: Annotated[str, Option(metavar="1991-2020", help="The same, over these years.")] = "",
    changed: Annotated[
        bool, Option("--changes", help="Add what changed since you looked.")
    ] = False,
    units: Units = None,
    language: Language = None,
    demo: Demo = None,
) -> None:
    """Show the weather as a table, with no model involved.

    \b
    Examples:
      weather-agent forecast New York tomorrow morning
      weather-agent forecast Leeds --days --also York --csv
      weather-agent forecast --format '{place:10} {temperature}, {rain}'
    """
    as_line = oneline or template is not None
    if as_csv + oneline + (template is not None) > 1 or (as_csv and as_json):
        raise InputError("Choose one of --json, --csv, --oneline and --format.")
    if template is not None:
        status.check_template(template)
    wanted: dict[Include, bool] = {"confidence": confidence, "air": air, "sea": sea}
    wanted |= {"normal": normal, "changes": changed}
    include = [name for name, asked in wanted.items() if asked]
    language = language_for(language, data=as_json or as_csv)
    assistant = Assistant(units=units, language=language, demo=demo)
    place, time = place_and_time([place, *(when or [])])
    if days and not time:
        if re.fullmatch(r"\D*\b\d\d?", place):  # "Oslo --days 3" would look up "Oslo 3"
            raise InputError("--days takes no number. Give a time: forecast Oslo '3 days' --days")
        time = "7 days starting today"
    places = [place, *(also or [])]
    reports = [assistant.look_up(name, time, include, years) for name in places]
    finish_later(assistant)
    now = assistant.clock()
    if as_line:  # a status bar polls whether or not anyone looks, so this never counts as seen
        for report in reports:
            _print_line(report, now, template, as_json)
        not_kept = [with_kept(report, False) for report in reports]
        streams.note(*_changes(not_kept, now), *assistant.take_notices())
        return
    if changed or not (as_json or as_csv):  # a script's data counts only if it asks what changed
        reports = [assistant.desk().note_seen(report) for report in reports]
    if as_csv:
        _print_csv(reports, now, days=days)
    elif as_json:
        streams.json_data(reports if also else reports[0])
    else:
        _print_tables(reports, now, days=days)
    _print_caveats(reports, assistant, credited=not as_json)


def window(
    place: Place = "",
    when: When = None,
    activity: Activity = None,
    duration: Hours = None,
    dry: Annotated[bool | None, Option("--dry", help="No rain or snow.")] = None,
    min_temperature: Limit = None,
    max_temperature: Limit = None,
    min_wind: Limit = None,
    max_wind: Limit = None,
    max_gusts: Limit = None,
    max_rain: Amount = None,
    max_snow: Amount = None,
    max_cloud: Annotated[float | None, Option(metavar="PERCENT", help="Of the sky.")] = None,
    bound: Bounds = None,
    daylight: Annotated[bool | None, Option("--daylight/--dark", help="Only then.")] = None,
    from_hour: Annotated[int | None, Option(metavar="0-24", help="Earliest start.")] = None,
    to_hour: Annotated[int | None, Option(metavar="0-24", help="Latest end.")] = None,
    dry_hours_after: Annotated[int | None, Option(metavar="N", help="Needed to dry.")] = None,
    require: Annotated[bool, Option("--require", help="Exit with 3 if there is none.")] = False,
    as_json: Json = False,
    as_csv: Csv = False,
    units: Units = None,
    language: Language = None,
    demo: Demo = None,
) -> None:
    """Find the best times for an activity, or for limits of your own.

    \b
    Examples:
      weather-agent window Leeds this weekend --activity run
      weather-agent window today --dry --duration 4 --require && echo "Hang it out"
      weather-agent window Leeds tomorrow --dry --bound 'humidity < 70'
    """
    if as_json and as_csv:
        raise InputError("Choose one of --json and --csv.")
    language = language_for(language, data=as_json or as_csv)
    assistant = Assistant(units=units, language=language, demo=demo)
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
        bounds=bound,
        daylight=daylight,
        from_hour=from_hour,
        to_hour=to_hour,
        dry_hours_after=dry_hours_after,
    )
    finish_later(assistant)
    now, found = assistant.clock(), bool(report.search and report.search.windows)
    if as_csv:
        streams.data(windows_to_csv(report))
        if not found:
            streams.note("No window meets the limits.")
        streams.note(*urgent_footnotes([report], now))
    elif as_json:
        streams.json_data(report)
    else:
        _print_tables([report], now)
    _print_caveats([report], assistant, credited=not as_json)
    if require and not found:
        raise Exit(NO_WINDOW)


def _print_line(report: Report, now: datetime, template: str | None, as_json: bool) -> None:
    if as_json:
        streams.data(json.dumps(status.as_data(template, report, now=now), ensure_ascii=False))
    else:
        streams.say(status.line(template, report, now=now))


def _print_csv(reports: list[Report], now: datetime, *, days: bool) -> None:
    streams.data(to_csv(reports, days=days))
    if not days and any(map(has_day_rows, reports)):
        streams.note(DAY_ROWS)
    streams.note(*_without_columns(reports, now), *_changes(reports, now))
    streams.note(*urgent_footnotes(reports, now))


def _print_tables(reports: list[Report], now: datetime, *, days: bool = False) -> None:
    from rich.console import Console

    from weather_agent.ui.terminal.tables import table

    Console(highlight=False).print(table(*reports, now=now, days=days))


def _print_caveats(reports: list[Report], assistant: Assistant, *, credited: bool) -> None:
    """A credit has already said so if the weather is simulated."""
    caveats = doubts if credited else wording.caveats
    lines = [line for report in reports for line in caveats(report, now=assistant.clock())]
    streams.note(*dict.fromkeys(lines), *assistant.take_notices())


def _changes(reports: list[Report], now: datetime) -> list[str]:
    return [changes(Scope.of(report, now)) for report in reports if report.changes]


def _without_columns(reports: list[Report], now: datetime) -> list[str]:
    """Confidence is about the whole period, so CSV has no row for it."""
    return [
        f"{report.place.short_name}: {line}"
        for report in reports
        if report.confidence
        for line in extras_of(Scope.of(report, now))
    ]
