"""The lines that sum up the present, a day or a month."""

from collections.abc import Iterator
from datetime import datetime

from weather_agent.basics.clock import HOUR
from weather_agent.facts import conditions as c
from weather_agent.facts.comparisons import ranking
from weather_agent.facts.levels import level, sky, values_of
from weather_agent.facts.occurrences import Occurrence, occurrence
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import Quantity
from weather_agent.wording import amounts, climate
from weather_agent.wording.phraser import Phraser
from weather_agent.wording.phrases import amount, compass, joined, short_date, spread

MOST_SPELLS = 4
WHOLE_DAY = 23 * HOUR  # when the clocks go forward
NOW = (q.TEMPERATURE, q.FEELS_LIKE, q.DEW_POINT, q.HUMIDITY, q.UV, q.GUSTS, q.WIND)
# A day's line has these already. For a single day, each other quantity is given as its range.
IN_A_LINE = (q.FEELS_LIKE, q.CHANCE, q.GUSTS, q.SUNSHINE, q.UV, *q.ALWAYS_SHOWN)
HAZARDS = {c.THUNDER: "thunder", c.FOG: "fog", c.ICE: "ice risk (inferred)"}
WINNERS = {
    "warmest": (q.TEMPERATURE, True),
    "coolest": (q.TEMPERATURE, False),
    "wettest": (q.PRECIPITATION, True),
    "windiest": (q.WIND, True),
    "sunniest": (q.SUNSHINE, True),
}


def present(scope: Scope) -> str:
    if not (hour := scope.current):
        return ""
    figures = [
        f"{quantity.name} {amount(value, scope.unit(quantity))}"
        for quantity in NOW
        if (value := getattr(hour, quantity.column)) is not None
    ]
    facts = joined([hour.condition, *figures]) or "no data"
    if hour.wind_speed is not None and hour.wind_direction is not None:
        facts += f" from {compass([hour.wind_direction])}"
    return f"Now ({scope.local(scope.now):%a %H:%M}): {facts}"


def one_stretch(scope: Scope) -> Iterator[str]:
    """A day or less, with the hours of its peaks and the range of every other quantity."""
    yield _line(scope, timed=True)
    if scope.ahead.start - scope.start > 2 * HOUR:
        yield f"From now on: {_line(scope.ahead, timed=True)}"
    others = [row for row in q.QUANTITIES if row.part == "hours" and row not in IN_A_LINE]
    yield joined(
        f"{quantity.name} {spread(values, scope.unit(quantity))}"
        for quantity in others
        if (values := values_of(scope, quantity)) and (any(values) or quantity is not q.SNOW_DEPTH)
    )
    if scope.hours and (lacking := [row.name for row in q.QUANTITIES if _lacks(scope, row)]):
        yield f"Missing for some or all hours: {joined(lacking)}."


def days(scope: Scope) -> Iterator[str]:
    """A line for each day, or each part of one where gaps divide it. Then nights and winners."""
    known = [day for day in scope.by_day() if day.days]
    mixed = len({day.source for day in scope.days}) > 1
    for part in (part for day in known for part in day.by_span()):
        source = f" ({part.days[0].source})" if mixed else ""
        yield f"{label_of(part)}{source}: {_line(part, timed=True)}"
    if not scope.has_gaps and (lows := joined(_night_lows(scope))):
        yield f"Low of the night that begins on: {lows}"
    whole = [day for day in known if day.length >= WHOLE_DAY]
    among = " whole day" if whole and whole != known else ""
    winners = [
        f"{word}{among} {short_date(ranked.entries[0].scope.start)}"
        for word, (quantity, most) in WINNERS.items()
        if (ranked := ranking(whole or known, quantity, most=most)) and ranked.winners == 1
    ]
    if known and (in_all := joined([amounts.fallen(Phraser(scope)), *winners])):
        yield f"{'All these times' if scope.has_gaps else 'All days'}: {in_all}"


def months(scope: Scope) -> Iterator[str]:
    yield f"All: {_line(scope)}"
    for label, group in climate.grouped(scope.days):
        month = scope.between(scope.at(group[0].date), scope.at(group[-1].date, 24))
        yield f"{label}: {_line(month)}"


def label_of(day: Scope) -> str:
    """As in "Sat 26 Dec", with the hours if it is only a part of that day."""
    whole = day.length >= WHOLE_DAY
    return short_date(day.start) if whole else hours_of(day.start, day.end, dated=True)


def hours_of(start: datetime, end: datetime, *, dated: bool = False) -> str:
    """As in "15:00-18:00"; when `dated`, "Sat 26 Dec 22:00-Sun 27 Dec 02:00"."""
    closing = f"{end:%H:%M}"
    if closing == "00:00" and end - start <= 25 * HOUR:
        closing = "24:00"
    elif end.date() != start.date():
        closing = f"{short_date(end)} {closing}"
    return joined([dated and short_date(start), f"{start:%H:%M}-{closing}"], " ")


def _line(scope: Scope, *, timed: bool = False) -> str:
    """The facts of a day, or of any other stretch. When `timed`, peaks have their hours."""

    def peak(label: str, quantity: Quantity, end: str = "high") -> str:
        if not (found := level(scope, quantity)):
            return ""
        start, _, value = getattr(found, end)
        day = f"{start:%a} " if len(scope.dates) > 1 else ""
        varies = found.high.value - found.low.value >= quantity.margin
        at = f" ({day}{start:%H:%M})" if timed and varies and scope.hours else ""
        return f"{label} {amount(value, scope.unit(quantity))}{at}"

    felt = spread(values_of(scope, q.FEELS_LIKE), scope.unit(q.FEELS_LIKE))
    wind, direction = peak("wind to", q.WIND), compass(values_of(scope, q.DIRECTION))
    sunshine = level(scope, q.SUNSHINE)
    hazards = ((name, occurrence(scope, condition)) for condition, name in HAZARDS.items())
    facts = [
        sky(scope),
        peak("low", q.TEMPERATURE, "low") or "temperature missing",
        peak("high", q.TEMPERATURE),
        felt and f"feels {felt}",
        _wet(scope),
        peak("peak hourly rain chance", q.CHANCE),
        f"{wind} from {direction}" if wind and direction else wind,
        peak("gusts", q.GUSTS),
        sunshine and not sunshine.missing and f"sunshine {amount(sunshine.total, 'h')}",
        peak("peak UV index", q.UV),
        *(f"{name}{_when(scope, found)}" for name, found in hazards if found.holds),
    ]
    return joined(facts)


def _wet(scope: Scope) -> str:
    wet = occurrence(scope, c.WET)
    if not wet.known:
        return "rain data missing"
    gaps = wet.missing and f"rain data missing for {wet.missing} {'h' if scope.hours else 'days'}"
    if wet.spells or gaps:
        return joined([wet.spells and amounts.fallen(Phraser(scope)) + _when(scope, wet), gaps])
    may_rain = not scope.past and occurrence(scope, c.SHOWERY).holds
    return "no rain forecast but a shower possible" if may_rain else "dry"


def _when(scope: Scope, found: Occurrence) -> str:
    if not scope.hours or scope.has_gaps:
        return f" on {len(found.dates)} of {len(scope.days)} days" if len(scope.days) > 1 else ""
    spells, dated = found.spells, len(scope.dates) > 1
    if len(spells) > MOST_SPELLS:
        return f" at times {hours_of(spells[0].start, spells[-1].end, dated=dated)}"
    return " " + " and ".join(hours_of(*spell, dated=dated) for spell in spells)


def _night_lows(scope: Scope) -> Iterator[str]:
    """A day's low often belongs to the night before it, which misleads about frost tonight."""
    for night in scope.by_night():
        if found := level(night, q.TEMPERATURE):
            yield f"{short_date(night.start)} {amount(found.low.value, scope.unit(q.TEMPERATURE))}"


def _lacks(scope: Scope, quantity: Quantity) -> bool:
    return quantity.part == "hours" and bool(scope.readings(quantity)[1])
