"""A report as tables of hours, days and windows: what the `forecast` command prints."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from weather_agent.basics.clock import DAY
from weather_agent.basics.text import tidy
from weather_agent.facts.levels import sky
from weather_agent.facts.rows import shown_days, shown_hours
from weather_agent.facts.scope import Scope
from weather_agent.ui.terminal import captions
from weather_agent.ui.terminal.drawing import RAIN, Column, Drawing, Pen, fitted, temperature_colour
from weather_agent.weather.limits import WindowSearch
from weather_agent.weather.report import Day, Report
from weather_agent.weather.series import Row
from weather_agent.weather.summary import by_date, known
from weather_agent.wording import climate, searches
from weather_agent.wording.languages import in_english, labels_for
from weather_agent.wording.phrases import joined
from weather_agent.wording.tables import MOST_HOURS

MOST_DAYS = 62
RANGE_BAR = 14  # columns
TEMPERATURES = {"temperature", "feels_like", "low", "high"}
AMOUNTS = {"precipitation", "snowfall"}

# field: (heading, rank). Where space is short, the highest rank is dropped first.
FIGURES = {
    "temperature": ("Temp", 1),
    "low": ("Low", 1),
    "high": ("High", 1),
    "feels_like": ("Feels", 6),
    "precipitation": ("Rain", 2),
    "precipitation_probability": ("Chance", 5),
    "wet_share": ("Wet days", 2),
    "snowfall": ("Snow", 2),
    "wind_speed": ("Wind", 4),
    "wind_gusts": ("Gust", 7),
    "humidity": ("Hum", 9),
    "cloud_cover": ("Cloud", 11),
    "uv_index": ("UV", 10),
}
# The columns to the right of a row's bar of temperatures.
MONTH_FIGURES = ("high", "precipitation", "wet_share", "snowfall")
DAY_FIGURES = (
    "high", "precipitation", "precipitation_probability", "wet_share", "snowfall",
    "wind_speed", "wind_gusts",
)  # fmt: skip


def table(report: Report, *, now: datetime, days: bool = False) -> RenderableType:
    """Hours for a day or two and days for longer, between the warnings and the credit."""
    scope = Scope.of(report, now)
    hourly = is_hourly(scope) and not days

    def draw(pen: Pen) -> Iterator[RenderableType]:
        yield from captions.warnings(report, pen)
        yield pen(tidy(report.place.name), "bold")
        yield pen(labels_for(report).period())
        if hourly and not report.search:
            yield captions.glance(scope, pen)
        yield Text()
        if report.search:
            yield from window_table(scope, report.search, pen)
        elif hourly:
            yield hour_table(report, pen)
        else:
            yield day_table(scope, pen, MOST_DAYS)
        yield Text()
        yield from captions.footnotes(scope, pen)

    return Drawing(draw)


def is_hourly(scope: Scope) -> bool:
    """Whether there are few enough hours to show one by one."""
    return 0 < len(scope.hours) <= MOST_HOURS


def hour_table(report: Report, pen: Pen) -> Table:
    hours, say = report.hours, labels_for(report)
    dated = len(by_date(hours)) > 1
    times = []
    for index, hour in enumerate(hours):
        opens_day = dated and (index == 0 or hour.time.hour == 0 or bool(report.gaps))
        times.append(pen(joined([opens_day and say.weekday(hour.time), say.clock(hour.time)], " ")))
    columns = _columns(shown_hours(report), report, pen)
    directions = [pen(say.direction(known([hour], "wind_direction")), "dim") for hour in hours]
    time, above, origin = (pen(f"{say.heading(name)}\n") for name in ("Time", "Sky", "From"))
    order = list(columns.values())
    order.insert(list(columns).index("wind_gusts") + 1, Column(origin, directions, 8, "left"))
    skies = Column(above, [pen(say.sky(hour.condition)) for hour in hours], 3, "left")
    return fitted([Column(time, times, 0), skies, *order], pen.width)


def day_table(scope: Scope, pen: Pen, most_days: int) -> Table:
    """A row a day. Beyond `most_days`, a row a month or a year, with its mean low and high."""
    report = scope.report
    say = labels_for(report)
    skies = {day.dates[0]: sky(day.ahead) for day in scope.by_day()[:most_days]}
    single = len(report.days) <= most_days
    rows = [(say.date(day.date), [day]) for day in report.days]
    rows = rows if single else list(climate.grouped(report.days))
    figures = shown_days(report, [days for _, days in rows])

    def column(field: str) -> Column:
        prefix = "" if single or field in AMOUNTS else "Mean "
        return _figures(field, [row.get(field) for row in figures], report, pen, prefix)

    def sky_of(first: Day) -> Text:
        if first.source == "climate":
            return pen(say.heading("climate"), "dim")
        return pen(say.sky(skies.get(first.date)) if single else "")

    lows, highs = ([row[end] for row in figures] for end in ("low", "high"))
    columns = [
        Column(pen(""), [pen(label) for label, _ in rows], 0, "left"),
        Column(pen(""), [sky_of(days[0]) for _, days in rows], 3, "left"),
        column("low"),
        Column(pen(""), _range_bars(lows, highs, report.units["low"], pen), 6),
        *map(column, DAY_FIGURES if single else MONTH_FIGURES),
    ]
    return fitted(columns, pen.width)


def window_table(scope: Scope, search: WindowSearch, pen: Pen) -> Iterator[RenderableType]:
    miss, say, english = search.nearest_miss, labels_for(scope.report), in_english(scope.report)
    if english:
        yield pen(searches.request(search, scope.report.units))
    if miss:
        fails = searches.failings(search, miss, scope.report.units)
        yield pen(f"No window. In the nearest miss, {fails}:" if english else "✗", "yellow")
    found = [miss] if miss else search.windows
    if not found:
        yield pen("No window: the period has too few hours." if english else "✗", "yellow")
        return
    times = [
        pen(
            f"{say.date(w.start)} {say.between(w.start, w.end, w.end - w.start >= DAY)}",
            "" if miss or index else "bold green",
        )
        for index, w in enumerate(found)
    ]
    figures = _columns([dict(window) for window in found], scope.report, pen).values()
    heading = pen("" if miss else say.heading("Best first"))
    yield fitted([Column(heading, times, 0, "left"), *figures], pen.width)


def _columns(rows: Sequence[Row], report: Report, pen: Pen) -> dict[str, Column]:
    """A column for each of the `FIGURES` that these rows have."""
    fields = [field for field in FIGURES if field in rows[0]]
    return {field: _figures(field, [row[field] for row in rows], report, pen) for field in fields}


def _figures(
    field: str, values: Sequence[float | None], report: Report, pen: Pen, prefix: str = ""
) -> Column:
    """A column of numbers. It is blank, and so left out, if it has nothing to tell."""
    heading, rank = FIGURES[field]
    unit, say = report.units.get(field, ""), labels_for(report)

    def cell(value: float | None) -> Text:
        if value is None:
            return pen("?" if field in TEMPERATURES else "–", "dim")
        if field in TEMPERATURES:
            return pen(say.number(value, unit), temperature_colour(value, unit))
        style = "dim" if not value else RAIN if field in AMOUNTS else ""
        return pen(say.number(value, unit), style)

    telling = any(value is not None and (value or field != "snowfall") for value in values)
    cells = [cell(value) if telling else Text() for value in values]
    heading = say.heading(prefix + heading.lower() if prefix else heading)
    return Column(pen(f"{heading}\n{say.unit(unit)}"), cells, rank)


def _range_bars(
    lows: Sequence[float | None], highs: Sequence[float | None], unit: str, pen: Pen
) -> list[Text]:
    """Each row's range of temperature, drawn on the range of all the rows."""
    values = [value for value in (*lows, *highs) if value is not None]
    least = min(values, default=0)
    step = (max(values, default=0) - least) / (RANGE_BAR - 1) or 1
    bars = []
    for low, high in zip(lows, highs, strict=True):
        bar = Text()
        if low is not None and high is not None:
            for at in range(RANGE_BAR):
                inside = round((low - least) / step) <= at <= round((high - least) / step)
                colour = temperature_colour(least + at * step, unit)
                bar += pen("━", colour) if inside else pen("·", "dim")
        bars.append(bar)
    return bars
