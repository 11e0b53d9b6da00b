"""A report as compact text for a language model. A model copies better than it derives, so the
facts come first, ready to quote.

Every character is paid for on each later request, so detail falls as the period grows: a row an
hour for half a day, a row for every three hours of a day, then a line a day or a month.
"""

from collections.abc import Iterator
from datetime import datetime, timedelta

from weather_agent.basics.clock import HOUR
from weather_agent.basics.text import tidy
from weather_agent.facts import conditions as c
from weather_agent.facts.comparisons import ranking
from weather_agent.facts.levels import level, sky
from weather_agent.facts.occurrences import Occurrence, Spell, occurrence
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.limits import WindowSearch
from weather_agent.weather.report import Report
from weather_agent.wording import amounts, climate, searches
from weather_agent.wording.answers import extras_of
from weather_agent.wording.changes import changes
from weather_agent.wording.comparisons import STEMS
from weather_agent.wording.notices import alert_title, caveats, warning_lines
from weather_agent.wording.phraser import Phraser
from weather_agent.wording.phrases import (
    compass,
    joined,
    number,
    period_label,
    short_date,
)
from weather_agent.wording.sun import sun_times

FEW_HOURS = 14
BLOCK = 3  # hours in a row, for a whole day
MOST_DAYS = 31
MOST_SPELLS = 3
TRUSTED = timedelta(days=7)
SOURCES = {"forecast": "forecast", "archive": "past weather", "climate": "climate, NOT a forecast"}
COLUMNS = {
    q.TEMPERATURE: "temp",
    q.FEELS_LIKE: "feels",
    q.PRECIPITATION: "precip",
    q.SNOWFALL: "snow",
}
COLUMNS |= {q.CHANCE: "chance%", q.WIND: "wind", q.GUSTS: "gust"}
# For a day or less, each other quantity of the hours is given as its range.
RANGES = [
    quantity
    for quantity in q.QUANTITIES
    if quantity.part == "hours" and quantity not in (*COLUMNS, q.DIRECTION)
]
HAZARDS = {c.THUNDER: "thunder", c.FOG: "fog", c.ICE: "ice risk (inferred)"}
RANKED = [(q.TEMPERATURE, True), (q.TEMPERATURE, False), (q.PRECIPITATION, True), (q.WIND, True)]


def digest(report: Report, *, now: datetime) -> str:
    scope = Scope.of(report.model_copy(update={"twelve_hour": False}), now)
    lines = [_heading(scope), *_warnings(report), *caveats(report, now=now)]
    if report.search:
        lines += _search(scope, report.search)
    elif scope.length <= 25 * HOUR and scope.days and not scope.has_gaps:
        lines += [_now(scope), _line(scope, timed=True), *_details(scope), *_rows(scope)]
    elif len(scope.days) <= MOST_DAYS:
        lines += [_now(scope), *_days(scope)]
    else:
        lines += [f"All: {_line(scope)}", *_months(scope)]
    return joined([*lines, *_outlook(scope), *extras_of(scope), changes(scope)], "\n")


def _heading(scope: Scope) -> str:
    report, units = scope.report, scope.report.units
    sources = dict.fromkeys([day.source for day in report.days] or [report.source])
    snow = occurrence(scope, c.SNOW).holds and f"snow {units['snowfall']}"
    return (
        f"{tidy(report.place.name)}: {period_label(report)}, local time "
        f"({'; '.join(SOURCES[source] for source in sources)}). "
        f"{joined([units['temperature'], units['wind_speed'], units['precipitation'], snow])}."
    )


def _warnings(report: Report) -> list[str]:
    warnings = report.warnings
    if not warnings:
        return []
    if warnings.status == "not_covered":
        return ["Official warnings: not covered here."]
    alerts = [f"OFFICIAL WARNING: {alert_title(report, alert)}." for alert in warnings.alerts]
    others = ["There may be others, which could not be checked."] if warnings.incomplete else []
    return alerts + others if alerts else warning_lines(report)


def _now(scope: Scope) -> str:
    if not (hour := scope.current):
        return ""
    labels = {q.TEMPERATURE: "", q.FEELS_LIKE: "feels ", q.WIND: "wind "}
    figures = [
        label + Phraser(scope).amount(value, quantity)
        for quantity, label in labels.items()
        if (value := getattr(hour, quantity.column)) is not None
    ]
    return (
        f"Now ({scope.local(scope.now):%a %H:%M}): "
        f"{joined([hour.condition, *figures]) or 'no data'}"
    )


def _line(scope: Scope, *, timed: bool = False) -> str:
    """The facts of a day, or of any other stretch. When `timed`, peaks have their hours."""
    phraser = Phraser(scope)

    def peak(label: str, quantity: q.Quantity, end: str = "high") -> str:
        if not (found := level(scope, quantity)):
            return ""
        start, _, value = getattr(found, end)
        day = f"{start:%a} " if len(scope.dates) > 1 else ""
        at = f" ({day}{start:%H:%M})" if timed and len(scope.hours) > 1 else ""
        with_unit = timed or quantity is q.TEMPERATURE
        return f"{label} {phraser.amount(value, quantity) if with_unit else number(value)}{at}"

    felt, chance = level(scope, q.FEELS_LIKE), level(scope, q.CHANCE)
    likely = chance and (timed or occurrence(scope, c.SHOWERY).holds)
    at_least = "at least " if len(scope.hours) > 1 and chance and chance.high.value else ""
    hazards = ((name, occurrence(scope, condition)) for condition, name in HAZARDS.items())
    facts = [
        sky(scope),
        peak("low", q.TEMPERATURE, "low") or "temperature missing",
        peak("high", q.TEMPERATURE),
        felt
        and (timed or amounts.feeling(phraser))
        and f"feels {phraser.spread(felt, q.FEELS_LIKE)}",
        _wet(scope),
        likely
        and chance
        and f"{'rain chance' if timed else 'chance'} {at_least}"
        f"{phraser.amount(chance.high.value, q.CHANCE)}",
        timed and peak("wind to", q.WIND),
        peak("gusts", q.GUSTS),
        *(f"{name}{_spans(scope, found)}" for name, found in hazards if found.holds),
    ]
    return joined(facts)


def _wet(scope: Scope) -> str:
    wet = occurrence(scope, c.WET)
    if not wet.known:
        return "rain data missing"
    gaps = wet.missing and f"rain data missing for {wet.missing} {'h' if scope.hours else 'days'}"
    return (
        joined([wet.spells and amounts.fallen(Phraser(scope)) + _spans(scope, wet), gaps]) or "dry"
    )


def _details(scope: Scope) -> Iterator[str]:
    phraser = Phraser(scope)
    direction = compass([reading.value for reading in scope.readings(q.DIRECTION)[0]])
    ranges = [direction and f"wind from {direction}"]
    for quantity in RANGES:
        found = level(scope, quantity)
        if found and (found.high.value or quantity is not q.SNOW_DEPTH):
            summed, peaked = quantity.is_summed, quantity.typical == "high"
            figure = phraser.amount(found.total if summed else found.high.value, quantity)
            ranges.append(
                f"{quantity.name} {figure if summed or peaked else phraser.spread(found, quantity)}"
            )
    yield joined(ranges)
    yield from (sun_times(scope.report, day) for day in scope.days)


def _rows(scope: Scope) -> Iterator[str]:
    """A table, less the columns with nothing in them. One hour needs none."""
    hours = scope.hours
    columns = [
        quantity
        for quantity in COLUMNS
        if (found := level(scope, quantity)) and (found.total or quantity is not q.SNOWFALL)
    ]
    if len(hours) < 2 or not columns:
        return
    size = 1 if len(hours) <= FEW_HOURS else BLOCK
    yield joined(["hour" if size == 1 else "hours", *map(COLUMNS.get, columns), "sky"], ",")
    for at in range(0, len(hours), size):
        first, last = hours[at], hours[at : at + size][-1]
        block = scope.between(first.time, last.time + HOUR)
        label = f"{first.time:%H:%M}" if size == 1 else _span(Spell(block.start, block.end))
        dark = " (dark)" if size == 1 and first.daylight is False else ""
        yield (
            joined(
                [label, *(_cell(block, quantity) for quantity in columns), sky(block) or "?"], ","
            )
            + dark
        )


def _cell(block: Scope, quantity: q.Quantity) -> str:
    if not (found := level(block, quantity)) or found.missing:
        return "?"
    unit = block.unit(quantity)
    if quantity in (q.TEMPERATURE, q.FEELS_LIKE):
        return " to ".join(
            dict.fromkeys(number(end.value, unit) for end in (found.low, found.high))
        )
    return number(found.total if quantity.is_summed else found.high.value, unit)


def _days(scope: Scope) -> Iterator[str]:
    """A line for each day, or for each part of one where gaps divide it."""
    days = [part for day in scope.by_day() if day.days for part in day.by_span()]
    mixed = len({day.source for day in scope.days}) > 1
    for day in days:
        hours = day.length < 23 * HOUR and _span(Spell(day.start, day.end))
        source = mixed and f"({day.days[0].source})"
        yield f"{joined([short_date(day.start), hours, source], ' ')}: {_line(day)}"
    whole = [day for day in scope.by_day() if day.days and day.length >= 23 * HOUR]
    if scope.has_gaps and not whole:
        whole = [day for day in scope.by_day() if day.days]
    winners = [
        f"{STEMS[quantity][not most]}est {short_date(ranked.entries[0].scope.start)}"
        for quantity, most in RANKED
        if (ranked := ranking(whole, quantity, most=most)) and not ranked.tied
    ]
    if days:
        if in_all := joined([amounts.fallen(Phraser(scope)), *winners]):
            yield f"{'All these times' if scope.has_gaps else 'All days'}: {in_all}"
        yield sun_times(scope.report, scope.days[0])


def _months(scope: Scope) -> Iterator[str]:
    for label, days in climate.grouped(scope.days):
        month = scope.between(scope.at(days[0].date), scope.at(days[-1].date, 24))
        yield f"{label}: {_line(month)}"


def _spans(scope: Scope, found: Occurrence) -> str:
    if not scope.hours or scope.has_gaps:
        return f" on {len(found.dates)} of {len(scope.days)} days" if len(scope.days) > 1 else ""
    spells, dated = found.spells, len(scope.dates) > 1
    if len(spells) > MOST_SPELLS:
        return f" at times {_span(Spell(spells[0].start, spells[-1].end), dated=dated)}"
    return " " + " and ".join(_span(spell, dated=dated) for spell in spells)


def _span(spell: Spell, *, dated: bool = False) -> str:
    """As in "15:00-18:00"; when `dated`, "Sat 22:00-Sun 02:00"."""
    start, end = spell
    closing = f"{end:%H:%M}"
    if closing == "00:00" and spell.length <= 25 * HOUR:
        closing = "24:00"
    elif end.date() != start.date():
        closing = f"{end:%a} {closing}"
    return f"{start:%a %H:%M}-{closing}" if dated else f"{start:%H:%M}-{closing}"


def _outlook(scope: Scope) -> Iterator[str]:
    """How far to trust the later days, and what is usual on those beyond the forecast."""
    doubtful = [day.date for day in scope.days if day.date >= scope.today + TRUSTED]
    if doubtful:
        yield f"Low confidence from {short_date(doubtful[0])}."
    if usual := scope.climate_days:
        yield (
            f"No forecast from {short_date(usual[0].date)}. Climate{climate.years(usual)}, usually:"
        )
        for label, days in climate.grouped(usual):
            yield f"{label}: {climate.usual(days, scope.report.units, with_spread=True)}"


def _search(scope: Scope, search: WindowSearch) -> Iterator[str]:
    report = scope.report
    yield f"{searches.request(search, report.units)} (Hourly model data, not radar.)"
    found = {f"Window {rank}": window for rank, window in enumerate(search.windows, 1)}
    if miss := search.nearest_miss:
        found = {
            f"No window. The nearest miss ({searches.failings(search, miss, report.units)})": miss
        }
    if not found:
        yield "No window: the period has too few hours."
    for label, window in found.items():
        chance = window.precipitation_probability
        facts = [
            searches.window_facts(scope, window),
            chance and f"rain chance at least {number(chance)}%",
        ]
        yield (
            f"{label}: {short_date(window.start)} {_span(Spell(window.start, window.end))}, "
            f"{joined(facts)}"
        )
    dates = [window.start.date() for window in found.values()][:2]
    yield from (sun_times(report, day) for day in report.days if day.date in dates)
