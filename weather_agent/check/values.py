"""Every value that can truly be given for a quantity in a setting, in the report's units."""

from collections.abc import Iterator
from math import inf

from weather_agent.check.claims import BOUNDS, Claim
from weather_agent.check.data import Data, Interpretation
from weather_agent.check.hours import NIGHT, SOMETIME
from weather_agent.facts.conditions import SNOW, STEADY_RAIN, WET
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.extras import Climate, Confidence
from weather_agent.weather.quantities import Quantity
from weather_agent.weather.summary import rain_in

Interval = tuple[float, float]


def sayable(
    claim: Claim, quantity: Quantity, setting: Interpretation, data: Data
) -> Iterator[Interval]:
    role, ends, hours = claim.role, claim.figure.ends, setting.hours
    yield from _expected(claim, quantity, setting)
    if quantity.typical == "total":
        yield from _totals(quantity, setting, data, ranged=len(ends) > 1)
        per_hour = claim.hourly or role == "peak" or (hours and hours.instant)
        if len(ends) == 1 and not per_hour and not (claim.changing and ends[0] == 0):
            return
    found = data.level(setting.wide, quantity)
    if found and claim.always and role in BOUNDS:
        levels = [data.level(scope, quantity) for scope in data.cores(setting)]
        yield from ((each.low.value, each.high.value) if each else (inf, -inf) for each in levels)
        return
    if claim.quantities == [q.GUSTS] and not (role or hours or ends[1:] or claim.changing):
        strongest = _extremes("peak", quantity, setting, data)  # a day is known by these
        yield from ((low * 0.85, high) for low, high in strongest)
        return
    timed = hours and (hours.clock is not None or hours is SOMETIME)
    anywhere = role in ("", *BOUNDS) or (role in ("peak", "dip") and timed)
    if found and (anywhere or (role == "low" and quantity.unit != "°C")):
        yield found.low.value, found.high.value
    if role and role not in BOUNDS:
        extremes = list(_extremes(role, quantity, setting, data))
        yield from extremes
        if extremes and ends[1:]:  # "highs of 8 to 12°C"
            yield min(low for low, _ in extremes), max(high for _, high in extremes)


def _extremes(
    role: str, quantity: Quantity, setting: Interpretation, data: Data
) -> Iterator[Interval]:
    """Of the hours, of each day, of what is left of today, and of the night that follows."""
    side = "high" if role in ("high", "peak") else "low"

    def extreme(*scopes: Scope) -> Iterator[Interval]:
        levels = [data.level(scope, quantity) for scope in scopes]
        if values := [getattr(found, side).value for found in levels if found]:
            yield min(values), max(values)

    yield from extreme(setting.core, setting.wide)
    if setting.hours and role in ("peak", "dip") and setting.core.length:
        return
    for day in data.by_day(setting.days) if setting.days.hours else []:
        usual = data.during(day, day.dates[0], (8, 20) if side == "high" else NIGHT.wide)
        for scope in (day, day.ahead, usual):
            yield from extreme(scope)
    for window in _windows(setting, data):
        yield from extreme(window)
    if quantity is q.TEMPERATURE:  # the whole day's, where only some hours were fetched
        values = (getattr(day, side) for day in setting.days.days)
        yield from ((value, value) for value in values if value is not None)


def _totals(
    quantity: Quantity, setting: Interpretation, data: Data, ranged: bool
) -> Iterator[Interval]:
    """Of the hours, of each day, and of each wet spell that touches them."""

    def total(*scopes: Scope) -> Iterator[Interval]:
        levels = [data.level(scope, quantity) for scope in scopes]
        if any(levels):
            totals = [found.total if found else 0 for found in levels]
            yield min(totals), max(totals)

    wide, days = setting.wide, data.by_day(setting.days)
    yield from total(setting.core, wide)
    whole = data.whole(wide)
    falling = [s for kind in (WET, STEADY_RAIN, SNOW) for s in data.occurrence(whole, kind).spells]
    spells = [data.between(wide, a, b) for a, b in falling if a < wide.end and wide.start < b]
    scopes = [wide, *spells] if setting.hours or len(days) > 1 else [wide]
    if spells or not setting.hours:  # "5 mm, from 15:00"
        scopes += [setting.days, *days, *_windows(setting, data)]
        yield from total(*days) if ranged else ()
    for scope in scopes:
        yield from total(scope)
        yield from total(scope.ahead)
        if quantity is q.PRECIPITATION and any(day.snowfall for day in scope.days):
            rain = sum(rain_in(row, scope.report.units) or 0 for row in scope.hours or scope.days)
            yield rain, rain


def _expected(claim: Claim, quantity: Quantity, setting: Interpretation) -> Iterator[Interval]:
    """What the climate and the ensemble give."""
    report, dates = setting.days.report, setting.days.dates
    days = [day for day in report.days if day.climate and dates[0] <= day.date <= dates[-1]]
    usual = [day.climate for day in days if day.climate]
    sources: list[Climate | Confidence]
    sources = [*usual, report.confidence] if report.confidence else [*usual]
    if quantity is q.CHANCE and (
        shares := [s.wet_share for s in sources if s.wet_share is not None]
    ):
        yield from [(min(shares), max(shares)), (100 - max(shares), 100 - min(shares))]
    if quantity is q.PRECIPITATION and (means := [each.mean_precipitation or 0 for each in usual]):
        yield from [(min(means), max(means)), (sum(means), sum(means))]
    sides = [claim.role] if claim.role in ("high", "low") else ["low", "high"]
    for side in sides if quantity is q.TEMPERATURE else []:
        typical = [getattr(day.climate, f"typical_{side}") or getattr(day, side) for day in days]
        if typical := [value for value in typical if value is not None]:
            yield min(typical), max(typical)
        narrow = (
            claim.role in ("high", "low") and claim.figure.ends[-1] - claim.figure.ends[0] < 3
        )  # so it is no spread of years
        ranges = [getattr(source, f"{side}_range") for source in sources[len(usual) * narrow :]]
        for ends in zip(*filter(None, ranges), strict=True):
            yield from ((end, end) for end in (min(ends), max(ends), sum(ends) / len(ends)))


def _windows(setting: Interpretation, data: Data) -> list[Scope]:
    wide, search = setting.wide, setting.wide.report.search
    found = filter(None, [*search.windows, search.nearest_miss] if search else [])
    return [
        data.between(wide, w.start, w.end)
        for w in found
        if w.start < wide.end and wide.start < w.end
    ]
