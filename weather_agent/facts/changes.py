"""What differs between two forecasts for the same hours, as far as it matters."""

import math
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.facts import conditions as c
from weather_agent.facts.levels import level
from weather_agent.facts.occurrences import occurrence
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.report import Hour
from weather_agent.weather.units import BEAUFORT, convert

MARGINS = 3  # a change matters from this many margins: 3°C, 15 km/h of gusts, or 1.5 mm
MOVED = 3 * HOUR  # a start that shifts by this much has moved
# Forecasts of these err in proportion to the figure, so a margin is a factor if that is more.
FACTORS = {q.PRECIPITATION: 1.75, q.SNOWFALL: 1.75, q.WIND: 1.15, q.GUSTS: 1.15}


class Aspect(Enum):
    RAIN = auto()  # whether anything falls, what, how much or when
    HIGH = auto()
    LOW = auto()
    GUSTS = auto()


PEAKS = {
    Aspect.HIGH: (q.TEMPERATURE, "high"),
    Aspect.LOW: (q.TEMPERATURE, "low"),
    Aspect.GUSTS: (q.GUSTS, "high"),
}


class Pair(NamedTuple):
    """The same hours in two forecasts."""

    before: Scope
    after: Scope


def paired(scope: Scope, earlier: list[Hour]) -> Pair | None:
    """The coming hours that both forecasts have. `earlier` must be in the report's units."""
    shared = {hour.time for hour in earlier} & {hour.time for hour in scope.hours}
    if not (coming := sorted(time for time in shared if scope.now < time + HOUR)):
        return None
    after = scope.between(max(coming[0], scope.start), min(coming[-1] + HOUR, scope.end))
    # With no `current`, the present hour too is compared as it was forecast.
    report = scope.report.model_copy(update={"current": None})
    before = report.model_copy(update={"hours": earlier})
    return Pair(replace(after, report=before), replace(after, report=report))


def differences(pair: Pair) -> dict[Pair, list[Aspect]]:
    """What differs on each day. Days on which nothing differs are left out."""
    days = map(Pair, pair.before.by_day(), pair.after.by_day())
    pieces = days if pair.after.length > DAY else [pair]
    return {piece: aspects for piece in pieces if (aspects := list(_aspects(piece)))}


def matters(quantity: q.Quantity, before: float, after: float) -> bool:
    """Whether two metric values differ enough to tell. A total must also double or halve."""
    least, most = sorted([before, after])
    in_proportion = not quantity.is_summed or most >= 2 * least
    return in_proportion and round(most - least, 2) >= MARGINS * quantity.margin


def shifted(limit: float, unit: str, quantity: q.Quantity, margins: float) -> float:
    """Raise `limit` by `margins`. One margin is a little more than forecasts usually vary by."""
    if unit == BEAUFORT:
        return limit + math.copysign(1, margins)
    metric = limit if unit == quantity.unit else convert(limit, unit, quantity.unit)
    steps = (margins * quantity.margin, metric * (FACTORS.get(quantity, 1) ** margins - 1))
    metric += max(steps, key=abs)
    if unit == "%":
        return min(max(metric, 0), 100)
    return metric if unit == quantity.unit else convert(metric, quantity.unit, unit)


def figure(scope: Scope, quantity: q.Quantity, end: str) -> float | None:
    """The "low", "high" or "total"; None if any hour is missing, as a gap is not a change."""
    found = level(scope, quantity)
    if not found or found.missing:
        return None
    return found.total if end == "total" else float(getattr(found, end).value)


def _aspects(pair: Pair) -> Iterator[Aspect]:
    if _rain_differs(pair):
        yield Aspect.RAIN
    for aspect, (quantity, end) in PEAKS.items():
        if values := _metric(pair, quantity, end):
            least, most = sorted(values)
            frost = aspect is Aspect.LOW and least <= 0 < most and most - least >= quantity.margin
            if frost or matters(quantity, *values):
                yield aspect


def _rain_differs(pair: Pair) -> bool:
    totals = _metric(pair, q.PRECIPITATION, "total")
    if not totals or max(totals) < q.PRECIPITATION.margin:
        return False
    before, after = (occurrence(scope, c.WET).spells for scope in pair)
    return (
        not (before and after)
        or abs(after[0].start - before[0].start) >= MOVED
        or matters(q.PRECIPITATION, *totals)
        or len({bool(occurrence(scope, c.SNOW).spells) for scope in pair}) > 1
    )


def _metric(pair: Pair, quantity: q.Quantity, end: str) -> tuple[float, float] | None:
    before, after = (figure(scope, quantity, end) for scope in pair)
    if before is None or after is None:
        return None
    return pair.before.metric(before, quantity), pair.after.metric(after, quantity)
