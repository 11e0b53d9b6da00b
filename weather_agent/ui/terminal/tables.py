"""A report as tables of hours, days and windows: what the `forecast` command prints."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from weather_agent.basics.clock import DAY
from weather_agent.basics.text import tidy
from weather_agent.facts.levels import level, sky, values_of
from weather_agent.facts.rows import shown_days, shown_hours, shown_scope
from weather_agent.facts.scope import Scope
from weather_agent.ui.terminal import captions
from weather_agent.ui.terminal.drawing import (
    RAIN,
    Column,
    Drawing,
    Pen,
    fitted,
    room_beside,
    temperature_colour,
)
from weather_agent.weather import quantities as q
from weather_agent.weather.limits import WindowSearch
from weather_agent.weather.quantities import Quantity
from weather_agent.weather.report import Day, Report
from weather_agent.weather.series import Row
from weather_agent.weather.summary import by_date, known
from weather_agent.wording import climate, searches
from weather_agent.wording.changes import changes
from weather_agent.wording.languages import in_english, labels_for
from weather_agent.wording.phrases import by_whole_days, capital, joined
from weather_agent.wording.tables import MOST_HOURS

MOST_DAYS = 62
SHORTEST_BAR, LONGEST_BAR = 8, 48  # columns
ASKED = 1  # the rank of a column that was asked for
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
MONTH_FIGURES = ("low", "high", "precipitation", "wet_share", "snowfall")
DAY_FIGURES = (
    "low", "high", "precipitation", "precipitation_probability", "wet_share", "snowfall",
    "wind_speed", "wind_gusts",
)  # fmt: skip


def table(*reports: Report, now: datetime, days: bool = False) -> RenderableType:
    """Hours for a day or two and days for longer, between the warnings and the credit."""

    def draw(pen: Pen) -> Iterator[RenderableType]:
        yield from captions.warnings(reports, pen)
        for index, report in enumerate(reports):
            scope = Scope.of(report, now)
            if index:
                yield Text()
            yield pen(tidy(report.place.name), "bold")
            yield pen(labels_for(report).period())
            yield from body(scope, pen)
            if notes := [*captions.notes(scope, pen), *captions.extras(scope, pen)]:
                yield from [Text(), *notes]
            if report.changes:
                yield pen(f"\n{changes(scope)}")
        yield from captions.all_clear(reports, pen)
        yield from captions.credits(reports, now, pen)

    def body(scope: Scope, pen: Pen) -> Iterator[RenderableType]:
        if search := scope.report.search:
            yield Text()
            yield from window_table(scope, search, pen, searched_for(search))
        elif is_hourly(scope) and not days:
            yield captions.glance(scope, pen)
            yield from captions.strip(scope, pen)
            yield Text()
            yield hour_table(scope.report, pen)
        else:
            yield Text()
            yield day_table(scope, pen, MOST_DAYS)

    return Drawing(draw)


def is_hourly(scope: Scope) -> bool:
    """Whether there are few enough hours to show one by one."""
    return 0 < len(scope.hours) <= MOST_HOURS


def searched_for(search: WindowSearch) -> list[Quantity]:
    """What a search is about besides comfort: a sailor's wind, or a bound of the user's own."""
    own = ["min_wind", *search.limits.bounds]
    return [bound.quantity for name, bound in search.limits.all_bounds().items() if name in own]


def when(scope: Scope) -> str:
    """As in "Mon 08:00–09:00", or "Sat 26 Dec" for a whole day."""
    say = labels_for(scope.report)
    part = scope.report.model_copy(update={"start": scope.start, "end": scope.end})
    if by_whole_days(part) or scope.has_gaps:
        return joined(dict.fromkeys(map(say.date, (scope.dates[0], scope.dates[-1]))), " – ")
    return f"{say.weekday(scope.start)} {say.between(scope.start, scope.end, scope.length >= DAY)}"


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


def day_table(scope: Scope, pen: Pen, most_days: int, asked: Sequence[Quantity] = ()) -> Table:
    """A row a day. Beyond `most_days`, a row a month or a year, with its mean low and high."""
    report = scope.report
    say = labels_for(report)
    by_day = {day.dates[0]: day for day in scope.by_day()[:most_days] if day.dates}
    single = len(report.days) <= most_days
    rows = [(say.date(day.date), [day]) for day in report.days]
    rows = rows if single else list(climate.grouped(report.days))
    figures = shown_days(report, [days for _, days in rows])

    def sky_of(first: Day) -> Text:
        if first.source == "climate":
            return pen(say.heading("climate"), "dim")
        return pen(
            say.sky(sky(by_day[first.date].ahead)) if single and first.date in by_day else ""
        )

    columns = {
        field: _figures(
            field,
            [row.get(field) for row in figures],
            report,
            pen,
            prefix="" if single or field in AMOUNTS else "Mean ",
        )
        for field in (DAY_FIGURES if single else MONTH_FIGURES)
    }
    if single:
        parts = [by_day.get(day.date) or scope.between(scope.end, scope.end) for day in report.days]
        columns = _with_asked(columns, parts, asked, pen)
    names = _names([label for label, _ in rows], [sky_of(days[0]) for _, days in rows], pen)
    return _with_range_bars(names, figures, columns, report, pen)


def scope_table(rows: Sequence[tuple[str, Scope]], pen: Pen, asked: Sequence[Quantity]) -> Table:
    """A row for each labelled scope: the places of a comparison, or the trips of a commute."""
    scopes = [scope for _, scope in rows]
    report, figures = scopes[0].report, [shown_scope(scope) for scope in scopes]
    skies = [pen(labels_for(report).sky(sky(scope.ahead))) for scope in scopes]
    columns = _with_asked(_columns(figures, report, pen), scopes, asked, pen)
    names = _names([label for label, _ in rows], skies, pen)
    if any(row["low"] != row["high"] for row in figures):
        return _with_range_bars(names, figures, columns, report, pen)
    temperature = _figures("temperature", [row["low"] for row in figures], report, pen)
    others = (column for field, column in columns.items() if field not in TEMPERATURES)
    return fitted([*names, temperature, *others], pen.width)


def figure_table(labels: Sequence[str], rows: Sequence[Row], report: Report, pen: Pen) -> Table:
    """A row of figures for each label, with no sky."""
    names = Column(pen(""), [*map(pen, labels)], 0, "left")
    return _with_range_bars([names], rows, _columns(rows, report, pen), report, pen)


def window_table(
    scope: Scope, search: WindowSearch, pen: Pen, asked: Sequence[Quantity]
) -> Iterator[RenderableType]:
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
    columns = _columns([dict(window) for window in found], scope.report, pen)
    parts = [scope.between(window.start, window.end) for window in found]
    figures = _with_asked(columns, parts, asked, pen).values()
    heading = pen("" if miss else say.heading("Best first"))
    yield fitted([Column(heading, times, 0, "left"), *figures], pen.width)


def _columns(rows: Sequence[Row], report: Report, pen: Pen) -> dict[str, Column]:
    """A column for each of the `FIGURES` that these rows have."""
    fields = [field for field in FIGURES if field in rows[0]]
    return {field: _figures(field, [row[field] for row in rows], report, pen) for field in fields}


def _with_asked(
    columns: dict[str, Column], scopes: Sequence[Scope], asked: Sequence[Quantity], pen: Pen
) -> dict[str, Column]:
    """The columns, with one for each quantity that was asked about. Those give way last."""
    wanted = [*q.OF_THE_WIND, *asked] if set(asked) & set(q.OF_THE_WIND) else asked
    columns = dict(columns)
    for quantity in dict.fromkeys(wanted):
        if quantity is not q.TEMPERATURE:  # every table has the low and the high
            column = columns.get(quantity.column) or _ranges(quantity, scopes, pen)
            columns[quantity.column] = replace(column, rank=ASKED)
    return columns


def _ranges(quantity: Quantity, scopes: Sequence[Scope], pen: Pen) -> Column:
    """A column with each scope's range of a quantity, or its total, or the prevailing direction."""
    report, unit = scopes[0].report, scopes[0].unit(quantity)
    say = labels_for(report)
    if quantity is q.DIRECTION:
        cells = [pen(say.direction(values_of(scope, quantity))) for scope in scopes]
        return Column(pen(f"{say.heading('From')}\n"), cells, ASKED, "left")

    def cell(scope: Scope) -> Text:
        if not (found := level(scope, quantity)):
            return Text()
        ends = [found.total] if quantity.is_summed else [found.low.value, found.high.value]
        return pen("…".join(dict.fromkeys(say.number(end, unit) for end in ends)))

    name = capital(quantity.name) if in_english(report) else quantity.symbol
    return Column(pen(f"{name}\n{say.unit(unit)}"), [*map(cell, scopes)], ASKED)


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


def _names(labels: Sequence[str], skies: Sequence[Text], pen: Pen) -> list[Column]:
    return [Column(pen(""), [*map(pen, labels)], 0, "left"), Column(pen(""), skies, 3, "left")]


def _with_range_bars(
    names: Sequence[Column],
    figures: Sequence[Row],
    columns: dict[str, Column],
    report: Report,
    pen: Pen,
) -> Table:
    """The table of these rows. A bar between the low and the high takes the room that is left."""
    left = [*names, columns["low"]]
    right = [column for field, column in columns.items() if field != "low"]
    length = min(room_beside([*left, *right], pen.width), LONGEST_BAR)
    if length >= SHORTEST_BAR:
        lows, highs = ([row[end] for row in figures] for end in ("low", "high"))
        left.append(Column(pen(""), _range_bars(lows, highs, report.units["low"], length, pen), 6))
    return fitted([*left, *right], pen.width)


def _range_bars(
    lows: Sequence[float | None], highs: Sequence[float | None], unit: str, length: int, pen: Pen
) -> list[Text]:
    """Each row's range of temperature, drawn on the range of all the rows."""
    values = [value for value in (*lows, *highs) if value is not None]
    least = min(values, default=0)
    step = (max(values, default=0) - least) / (length - 1) or 1
    bars = []
    for low, high in zip(lows, highs, strict=True):
        bar = Text()
        if low is not None and high is not None:
            for at in range(length):
                inside = round((low - least) / step) <= at <= round((high - least) / step)
                colour = temperature_colour(least + at * step, unit)
                bar += pen("━", colour) if inside else pen("·", "dim")
        bars.append(bar)
    return bars
