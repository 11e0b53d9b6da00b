"""Whether a claim about a figure is borne out by the facts, and if not, what would be."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from weather_agent.weather.check.claims import Claim
from weather_agent.weather.check.facts import AMOUNTS, CHANCE, Facts, Sheet
from weather_agent.weather.check.figures import Figure, measure
from weather_agent.weather.check.scope import Scope
from weather_agent.weather.units import SCALES, convert


class Leeway(NamedTuple):
    """What loose wording may cover, in metric units."""

    about: float  # either side of "about 12"...
    share: float  # ...or this share of the figure, if that is more
    narrow: float  # the width of a range that is one rough value, as in "a high of 11 to 13"


LEEWAY = {
    "°C": Leeway(1.5, 0, 3.4),
    "km/h": Leeway(3, 0.1, 17),
    "%": Leeway(5, 0, 20),
    "mm": Leeway(0.1, 0.2, 0),
}
OTHERWISE = Leeway(0.5, 0.1, 0)
ROUNDING = 0.6  # of the last digit: a little over half, as data may have been rounded twice
LIMITS = {
    "temperature": ("min_temperature", "max_temperature"),
    "wind_speed": ("min_wind", "max_wind", "max_gusts"),
    "wind_gusts": ("max_gusts",),
    "cloud_cover": ("max_cloud",),
}
NAMES = {
    CHANCE: "hourly chance of rain",
    "wet_share": "share with rain",
    "feels_like": "feels-like temperature",
    "wind_gusts": "gust speed",
    "uv_index": "UV index",
    "index": "air quality index",
}


class Target(NamedTuple):
    """A figure in the unit of some data, and how far off it may be."""

    ends: list[float]
    slack: float
    narrow: bool

    def fits(self, values: Sequence[float]) -> bool:
        first, last = self.ends[0] - self.slack, self.ends[-1] + self.slack
        if self.narrow:
            return any(first <= value <= last for value in values)
        return all(any(abs(value - end) <= self.slack for value in values) for end in self.ends)


def holds(claim: Claim, scopes: Sequence[Scope], sheets: Sequence[Sheet], english: bool) -> bool:
    if claim.relation == "difference" and _is_a_difference(claim, sheets):
        return True
    if claim.relation == "difference" and english:
        return False
    return any(
        _borne_out(claim, name, scope, sheet, english)
        for scope in scopes
        for name in claim.fields
        for sheet in sheets_in(scope, sheets)
    )


def sheets_in(scope: Scope, sheets: Sequence[Sheet]) -> Sequence[Sheet]:
    return [sheets[index] for index in scope.places if index >= 0] if scope.places else sheets


def _borne_out(claim: Claim, name: str, scope: Scope, sheet: Sheet, english: bool) -> bool:
    facts = sheet.facts(name, scope)
    if not (facts.highs or facts.lows or facts.totals):
        return False
    target = _target(claim, sheet.unit(name))
    if claim.relation in ("above", "below"):
        return _passes(claim, name, facts, target)
    if target.fits(_candidates(claim, name, scope, facts, english)):
        return True
    # "0.2 mm" may be the total, and "10 to 15 km/h" the usual wind, with a lull or a peak outside.
    return claim.relation == "about" and not claim.roles and target.fits(facts.means)


def _candidates(claim: Claim, name: str, scope: Scope, facts: Facts, english: bool) -> list[float]:
    """The facts that a figure in this role could be."""
    roles, ranged = claim.roles, len(claim.figure.ends) > 1
    by_the_hour = scope.hours is not None or "hourly" in claim.flags or not english
    if name in AMOUNTS:
        single = facts.values if by_the_hour else facts.highs if roles else []
        return facts.totals + single
    if roles & {"high", "most"} and not roles & {"low", "least"}:
        return facts.highs + (facts.values if ranged and name != "temperature" else [])
    if roles & {"low", "least"} and not roles & {"high", "most"}:
        return facts.lows
    if roles - {"mean"}:
        return facts.lows + facts.highs
    if not (by_the_hour or roles):
        # For a whole day, these stand for the peak; and a range of temperatures for its ends.
        if name in (CHANCE, "wind_gusts") and not ranged and "always" not in claim.flags:
            return facts.highs
        if name == "temperature" and ranged and not _target(claim, "°C").narrow:
            return facts.lows + facts.highs + facts.daytime
    return facts.values + facts.lows + facts.highs + facts.means


def _passes(claim: Claim, name: str, facts: Facts, target: Target) -> bool:
    """A threshold. "Stays above" and "not below" are about every hour; a bare "above", any."""
    values = facts.values or facts.lows + facts.highs
    if name in AMOUNTS:
        values = facts.totals + (values if "hourly" in claim.flags else [])
    elif claim.roles & {"high", "low"}:
        values = facts.highs if "high" in claim.roles else facts.lows
    if not values:
        return False
    above = (claim.relation == "above") != ("not" in claim.flags)
    capped = not above and name in (CHANCE, "wind_speed", "wind_gusts")  # "winds under 20 km/h"
    every = (capped or claim.flags & {"always", "not"}) and name not in AMOUNTS
    if above:
        return (min(values) if every else max(values)) >= target.ends[0] - target.slack
    return (max(values) if every else min(values)) <= target.ends[-1] + target.slack


def _target(claim: Claim, unit: str, *, offset: bool = True) -> Target:
    figure = claim.figure
    base = measure(unit)
    own = figure.unit if figure.unit in SCALES else unit
    scale = _scale(unit) / _scale(own)
    ends = [
        convert(end, own, unit) if offset and own != unit else end * scale for end in figure.ends
    ]
    leeway = LEEWAY.get(base, OTHERWISE)
    slack = figure.step * ROUNDING * scale
    if own != unit and base != "mm":
        slack += 0.5  # it may have been converted from a rounded value
    if claim.relation not in ("above", "below") and base in ("%", "km/h"):
        slack = max(slack, 2.5 * scale * all(end % 5 == 0 for end in figure.ends))
    if claim.relation == "about":
        slack = max(slack, leeway.about * _scale(unit), leeway.share * abs(ends[-1]))
    width = ends[-1] - ends[0]
    rough = leeway.narrow * _scale(unit) if leeway.narrow else max(ends[0] * 2, figure.step * scale)
    return Target(ends, slack, figure.band or width <= rough)


def _scale(unit: str) -> float:
    return SCALES[unit][1] if unit in SCALES else 1


def _is_a_difference(claim: Claim, sheets: Sequence[Sheet]) -> bool:
    """Between like figures of two days or places, or between a day's high and its low."""
    name = claim.fields[0]
    unit = sheets[0].unit(name)
    target = _target(claim, unit, offset=False)
    slack = target.slack + claim.figure.step * 0.4  # the difference of two rounded values
    least, most = abs(target.ends[0]) - slack, abs(target.ends[-1]) + slack
    for values in _comparable(name, "feel" in claim.flags or "feels_like" in claim.fields, sheets):
        values.sort()
        for index, value in enumerate(values):
            other = max(index + 1, bisect_left(values, value + least))
            if other < len(values) and values[other] <= value + most:
                return True
    return False


def _comparable(name: str, felt: bool, sheets: Sequence[Sheet]) -> Iterator[list[float]]:
    unit = sheets[0].unit(name)
    facts = [sheet.facts(name, Scope()) for sheet in sheets if sheet.unit(name) == unit]
    for part in ("totals",) if name in AMOUNTS else ("highs", "lows", "means"):
        yield list(chain.from_iterable(getattr(each, part) for each in facts))
    yield from ([low, high] for f in facts for low, high in zip(f.lows, f.highs, strict=False))
    yield [getattr(s.report.current, name, None) or 0 for s in sheets if s.report.current]
    for hour in (hour for sheet in sheets for hour in sheet.report.hours if felt):
        if hour.temperature is not None and hour.feels_like is not None:
            yield [hour.temperature, hour.feels_like]


def is_a_limit(claim: Claim, asked: Sequence[Figure], sheets: Sequence[Sheet]) -> bool:
    """Whether a figure only repeats a limit of the user's or of a search, and forecasts nothing."""
    bounded = claim.relation in ("above", "below")
    if "always" in claim.flags and "if" not in claim.flags:
        return False
    if bounded or claim.flags & {"limit", "most", "least", "not"}:
        for sheet in sheets:
            search = sheet.report.search
            for name in claim.fields if search else ():
                limits = [
                    getattr(search and search.limits, limit) for limit in LIMITS.get(name, ())
                ]
                if _target(claim, sheet.unit(name)).fits([x for x in limits if x is not None]):
                    return True
    if bounded or not claim.flags & {"limit", "not", "if"}:
        return False
    return any(set(claim.figure.ends) <= set(figure.ends) for figure in asked)


def correction(claim: Claim, scope: Scope, sheets: Sequence[Sheet]) -> str:
    """What the data does say."""
    if claim.relation == "difference":
        return "the data has no such difference, so give the two figures instead"
    for name in claim.fields:
        found = [
            f"{_stated(claim, name, facts, sheet.unit(name))} in {sheet.label(scope)}"
            for sheet in sheets_in(scope, sheets)
            if (facts := sheet.facts(name, scope)).highs or facts.totals
        ]
        if found:
            return f"the {NAMES.get(name, name.replace('_', ' '))} {'; '.join(found[:3])}"
    name = claim.fields[0]
    return f"no {NAMES.get(name, name.replace('_', ' '))} was looked up for that place and time"


def _stated(claim: Claim, name: str, facts: Facts, unit: str) -> str:
    def written(*values: float) -> str:
        numbers = dict.fromkeys(f"{round(value, 2 if unit == 'in' else 1):g}" for value in values)
        return f"{' to '.join(numbers)}{'' if unit[:1] in '°%' else ' '}{unit}"

    if name in AMOUNTS:
        return f"totals {written(max(facts.totals))}"
    values = facts.values or facts.lows + facts.highs
    if claim.roles & {"high", "most"}:
        return f"has a high of {written(max(facts.highs))}"
    if claim.roles & {"low", "least"}:
        return f"has a low of {written(min(facts.lows or values))}"
    return f"is {written(min(values), max(values))}"
