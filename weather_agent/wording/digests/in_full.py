"""Quantities in full: a row for every hour of a short period, or else a line for every day."""

from collections.abc import Iterator, Sequence

from weather_agent.basics.clock import HOUR
from weather_agent.facts.levels import level, values_of
from weather_agent.facts.occurrences import Spell, merged
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import Quantity
from weather_agent.wording.digests.summaries import hours_of, label_of
from weather_agent.wording.phrases import (
    amount,
    capital,
    compass,
    joined,
    number,
    short_date,
    spread,
)

MOST_HOURS = 49  # a weekend, even when the clocks go back
MOST_DAYS = 31
COLUMNS = {
    q.TEMPERATURE: "temp",
    q.FEELS_LIKE: "feels",
    q.PRECIPITATION: "precip",
    q.SNOWFALL: "snow",
    q.CHANCE: "chance",
    q.WIND: "wind",
    q.GUSTS: "gust",
    q.DIRECTION: "from",
    q.HUMIDITY: "humidity",
    q.CLOUD: "cloud",
    q.UV: "uv",
}
TURN = 2  # margins; a rise or a fall is told from this size


def lines(scope: Scope, shown: Sequence[Quantity]) -> Iterator[str]:
    hourly = 0 < len(scope.hours) <= MOST_HOURS
    for quantity in shown:
        name = capital(quantity.name)
        if quantity is q.POLLEN and not any(values_of(scope, quantity)):
            modelled = scope.report.air and scope.report.air.scale == "European AQI"
            yield f"{name}: {'none forecast' if modelled else 'no data, as it covers Europe only'}."
        elif not level(scope, quantity):
            why = "for this place and time" if scope.hours else "for so long or far a period"
            yield f"{name}: no data {why}."
        else:
            course = [_course(scope, quantity)] if hourly else _by_day(scope, quantity)
            yield joined([f"{name}: {joined(course, '; ')}", _missing(scope, quantity)], ". ") + "."
    if hourly and len(scope.hours) > 1:
        yield from _table(scope, shown)


def _table(scope: Scope, shown: Sequence[Quantity]) -> Iterator[str]:
    """Columns with nothing in them are left out."""
    values = {
        quantity: {sample.start: sample.value for sample in scope.readings(quantity)[0]}
        for quantity in (*COLUMNS, *shown)
    }
    columns = [
        quantity
        for quantity, known in values.items()
        if (any(known.values()) if quantity in (q.SNOWFALL, q.POLLEN, q.UV) else known)
    ]
    yield joined(["hour", *(_heading(scope, quantity) for quantity in columns), "sky"], ",")
    day = None if scope.dates[1:] else scope.dates[0]
    for hour in scope.hours:
        start, _ = scope.span_of(hour)
        if not day or hour.time.date() > day:
            yield short_date(day := hour.time.date())
        cells = (_cell(values[quantity].get(start), quantity, scope) for quantity in columns)
        dark = " (dark)" if hour.daylight is False else ""
        yield joined([f"{hour.time:%H:%M}", *cells, f"{hour.condition or '?'}{dark}"], ",")


def _heading(scope: Scope, quantity: Quantity) -> str:
    unit = "" if quantity is q.DIRECTION else scope.unit(quantity)
    return joined([COLUMNS.get(quantity, quantity.name), unit], " ")


def _cell(value: float | None, quantity: Quantity, scope: Scope) -> str:
    if value is None:
        return "?"
    return compass([value]) if quantity is q.DIRECTION else number(value, scope.unit(quantity))


def _by_day(scope: Scope, quantity: Quantity) -> list[str]:
    days = [part for day in scope.by_day()[:MOST_DAYS] for part in day.by_span()]
    return [f"{label_of(day)} {told}" for day in days if (told := _course(day, quantity))]


def _course(scope: Scope, quantity: Quantity) -> str:
    """As in "1012 hPa at 00:00, rising to 1021 hPa at 14:00, falling to 1015 hPa at 23:00"."""
    samples, unit = scope.readings(quantity)[0], scope.unit(quantity)
    if not (found := level(scope, quantity)):
        return ""
    if quantity is q.DIRECTION:
        points = (compass([sample.value]) for sample in samples[::6])
        return " then ".join(dict.fromkeys(points))
    if quantity.is_summed:
        return f"{amount(found.total, unit)} in all"
    if quantity is q.SOLAR_RADIATION:  # a solar panel's yield goes by the total
        return f"{found.total / 1000:.1f} kWh/m² in all, peak {amount(found.high.value, unit)}"
    ends = spread([found.low.value, found.high.value], unit)
    if not scope.hours:
        return ends
    low, high = (scope.metric(end.value, quantity) for end in (found.low, found.high))
    if high - low < TURN * quantity.margin:
        return f"steady at {ends}"
    told, last = [], None
    for sample in sorted({samples[0], found.low, found.high, samples[-1]}):
        day = f"{sample.start:%a} " if len(scope.dates) > 1 else ""
        figure = f"{amount(sample.value, unit)} at {day}{sample.start:%H:%M}"
        if last is None:
            told.append(figure)
        elif number(sample.value, unit) != number(last, unit):
            told.append(f"{'rising' if sample.value > last else 'falling'} to {figure}")
        last = sample.value
    return joined(told)


def _missing(scope: Scope, quantity: Quantity) -> str:
    """The hours that have no value, as the freezing level has none after two days in the UK."""
    known = {sample.start for sample in scope.readings(quantity)[0]}
    spans = (Spell(*scope.span_of(hour)) for hour in scope.hours)
    gaps = merged([span for span in spans if span.start not in known], gap=6 * HOUR)
    if not gaps or scope.instant:
        return ""
    return f"No data for {joined(hours_of(*gap, dated=True) for gap in gaps[:3])}"
