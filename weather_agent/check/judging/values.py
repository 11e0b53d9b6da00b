"""Every value that is true of a quantity at a place and time, in the report's units."""

from collections.abc import Iterator
from math import inf

from weather_agent.basics.clock import HOUR
from weather_agent.check.data import Data, Interpretation
from weather_agent.check.judging.claims import BOUNDS, Claim
from weather_agent.check.kinds import Kind
from weather_agent.check.reading.hours import NIGHT, SOMETIME
from weather_agent.facts.conditions import SNOW, STEADY_RAIN, WET
from weather_agent.facts.precipitation import precipitation
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.extras import Climate, Confidence
from weather_agent.weather.quantities import Quantity

Interval = tuple[float, float]


def sayable(
    claim: Claim, quantity: Quantity, meant: Interpretation, data: Data
) -> Iterator[Interval]:
    role, ends, hours = claim.role, claim.figure.ends, meant.hours
    yield from _expected(claim, quantity, meant)
    if quantity.is_summed:
        yield from _totals(quantity, meant, data, ranged=len(ends) > 1)
        per_hour = claim.hourly or role == "peak" or (hours and hours.instant)
        if len(ends) == 1 and not per_hour and not (claim.changing and ends[0] == 0):
            return
    found = data.level(meant.wide, quantity)
    if found and claim.always and role in BOUNDS:
        levels = [data.level(scope, quantity) for scope in data.cores(meant)]
        yield from ((each.low.value, each.high.value) if each else (inf, -inf) for each in levels)
        return
    if claim.quantities == [q.GUSTS] and not (role or hours or ends[1:] or claim.changing):
        strongest = _extremes("peak", quantity, meant, data)  # a day is known by these
        yield from ((low * 0.85, high) for low, high in strongest)
        return
    timed = hours and (hours.clock is not None or hours is SOMETIME)
    anywhere = role in (None, *BOUNDS) or (role in ("peak", "dip") and timed)
    if found and (anywhere or (role == "low" and quantity.unit != "°C")):
        yield found.low.value, found.high.value
    if role and role not in BOUNDS:
        extremes = list(_extremes(role, quantity, meant, data))
        yield from extremes
        if extremes and ends[1:]:  # "highs of 8 to 12°C"
            yield min(low for low, _ in extremes), max(high for _, high in extremes)


def _extremes(
    role: Kind, quantity: Quantity, meant: Interpretation, data: Data
) -> Iterator[Interval]:
    """The highs or lows of the hours, of each day, of the rest of today and of the next night."""
    side = "high" if role in ("high", "peak") else "low"

    def extreme(*scopes: Scope) -> Iterator[Interval]:
        levels = [data.level(scope, quantity) for scope in scopes]
        if values := [getattr(found, side).value for found in levels if found]:
            yield min(values), max(values)

    yield from extreme(meant.core, meant.wide)
    if meant.hours and meant.hours.exact and meant.core.length:  # "a high of 26°C at about 4 pm"
        near = data.between(meant.wide, meant.wide.start - HOUR, meant.wide.end + HOUR)
        yield from extreme(meant.core, near)
        return
    if meant.hours and role in ("peak", "dip") and meant.core.length:
        return
    for day in data.by_day(meant.days) if meant.days.hours else []:
        usual = data.during(day, day.dates[0], (8, 20) if side == "high" else NIGHT.wide)
        for scope in (day, day.ahead, usual):
            yield from extreme(scope)
    for window in _windows(meant, data):
        yield from extreme(window)
    if quantity is q.TEMPERATURE:  # the whole day's, where only some hours were fetched
        values = (getattr(day, side) for day in meant.days.days)
        yield from ((value, value) for value in values if value is not None)


def _totals(
    quantity: Quantity, meant: Interpretation, data: Data, ranged: bool
) -> Iterator[Interval]:
    """The totals of the hours, of each day, and of each wet spell that touches them."""

    def total(*scopes: Scope) -> Iterator[Interval]:
        levels = [data.level(scope, quantity) for scope in scopes]
        if any(levels):
            totals = [found.total if found else 0 for found in levels]
            yield min(totals), max(totals)

    wide, days = meant.wide, data.by_day(meant.days)
    yield from total(meant.core, wide)
    whole = data.whole(wide)
    if meant.hours and meant.hours.way in ("until", "before", "by"):  # it may run for days
        for start in (whole.start, whole.local(data.now)):
            yield from total(*(data.between(wide, start, s.end) for s in (meant.core, wide)))
    falling = [s for kind in (WET, STEADY_RAIN, SNOW) for s in data.occurrence(whole, kind).spells]
    spells = [data.between(wide, a, b) for a, b in falling if a < wide.end and wide.start < b]
    scopes = [wide, *spells] if meant.hours or len(days) > 1 else [wide]
    if spells or not meant.hours:  # "5 mm, from 15:00"
        scopes += [meant.days, *days, *_windows(meant, data)]
        yield from total(*days) if ranged else ()
    for scope in scopes:
        yield from total(scope)
        yield from total(scope.ahead)
        if quantity is q.PRECIPITATION and any(day.snowfall for day in scope.days):
            rain = precipitation(scope).rain
            yield rain, rain


def _expected(claim: Claim, quantity: Quantity, meant: Interpretation) -> Iterator[Interval]:
    """The values that the climate and the ensemble give."""
    report, dates = meant.days.report, meant.days.dates
    days = [day for day in report.days if day.climate and dates[0] <= day.date <= dates[-1]]
    usual = [day.climate for day in days if day.climate]
    sources: list[Climate | Confidence]
    sources = [*usual, report.confidence] if report.confidence else [*usual]
    shares = [source.wet_share for source in sources if source.wet_share is not None]
    if quantity is q.CHANCE and shares:
        yield from [(min(shares), max(shares)), (100 - max(shares), 100 - min(shares))]
    if quantity is q.PRECIPITATION and (means := [each.mean_precipitation or 0 for each in usual]):
        yield from [(min(means), max(means)), (sum(means), sum(means))]
    sides = [claim.role] if claim.role in ("high", "low") else ["low", "high"]
    # One high, or a narrow range of highs, is not the spread of the climate's years.
    narrow = len(sides) == 1 and claim.figure.ends[-1] - claim.figure.ends[0] < 3
    spreads = sources[len(usual) :] if narrow else sources
    for side in sides if quantity is q.TEMPERATURE else []:
        typical = [getattr(day.climate, f"typical_{side}") or getattr(day, side) for day in days]
        if typical := [value for value in typical if value is not None]:
            yield min(typical), max(typical)
        ranges = [getattr(source, f"{side}_range") for source in spreads]
        for ends in zip(*filter(None, ranges), strict=True):
            yield from ((end, end) for end in (min(ends), max(ends), sum(ends) / len(ends)))


def _windows(meant: Interpretation, data: Data) -> list[Scope]:
    wide, search = meant.wide, meant.wide.report.search
    found = filter(None, [*search.windows, search.nearest_miss] if search else [])
    return [
        data.between(wide, w.start, w.end)
        for w in found
        if w.start < wide.end and wide.start < w.end
    ]
