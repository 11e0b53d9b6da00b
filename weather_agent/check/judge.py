"""Whether a claim about a figure is borne out by the facts."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from weather_agent.check.claims import CHANCE, Claim
from weather_agent.check.context import Scope
from weather_agent.check.facts import AMOUNTS, Facts, Sheet
from weather_agent.check.figures import measure
from weather_agent.weather.units import SCALES, convert


class Leeway(NamedTuple):
    """What loose wording may cover, in metric units."""

    about: float  # either side of "about 12"...
    share: float  # ...or this share of the figure, if that is more
    narrow: float  # the width of a range that is one rough value, as in "a high of 11 to 13"


LEEWAY = {
    "°C": Leeway(1.3, 0, 3.4),
    "km/h": Leeway(3, 0.1, 17),
    "%": Leeway(5, 0, 20),
    "mm": Leeway(0.1, 0.2, 0),
}
OTHERWISE = Leeway(0.5, 0.1, 0)
ROUNDING = 0.6  # of the last digit: a little over half, as data may have been rounded twice
TOPS, BOTTOMS = {"high", "most"}, {"low", "least"}


class Target(NamedTuple):
    """A figure in the unit of some data, and how far off it may be."""

    ends: list[float]
    slack: float
    narrow: bool  # it stands for one value...
    reach: float  # ...and then its ends may lie this far outside the data

    @classmethod
    def of(cls, claim: Claim, unit: str) -> "Target":
        figure, base = claim.figure, measure(unit)
        own = figure.unit if figure.unit in SCALES else unit
        scale = _scale(unit) / _scale(own)
        shifted = own != unit and claim.relation != "difference"
        ends = [convert(end, own, unit) if shifted else end * scale for end in figure.ends]
        leeway = LEEWAY.get(base, OTHERWISE)
        slack = figure.step * ROUNDING * scale
        if own != unit and base != "mm":
            slack += 0.5  # it may have been converted from a rounded value
        if base in ("%", "km/h") and all(end % 5 == 0 for end in figure.ends):
            slack = max(slack, 2.5 * scale)
        if claim.relation == "about":
            slack = max(slack, leeway.about * _scale(unit), leeway.share * abs(ends[-1]))
        rough = leeway.narrow * _scale(unit) or max(ends[0] * 2, figure.step * scale)
        reach = inf if figure.band or not leeway.narrow else rough / 2 + slack
        return cls(ends, slack, figure.band or ends[-1] - ends[0] <= rough, reach)

    def fits(self, values: Sequence[float]) -> bool:
        if self.narrow:
            least, most = self.ends[0] - self.slack, self.ends[-1] + self.slack
            if not any(least <= value <= most for value in values):
                return False
            return max(min(values) - self.ends[0], self.ends[-1] - max(values)) <= self.reach
        return self.spans(values, values)

    def spans(self, firsts: Sequence[float], lasts: Sequence[float]) -> bool:
        pairs = (self.ends[0], firsts), (self.ends[-1], lasts)
        return all(any(abs(x - end) <= self.slack for x in values) for end, values in pairs)


def holds(claim: Claim, scopes: Sequence[Scope], sheets: Sequence[Sheet]) -> bool:
    if claim.relation == "difference":
        if _is_a_difference(claim, sheets):
            return True
        if claim.english:  # elsewhere, "12 °C más tarde" may be no comparison at all
            return False
    if any(
        _borne_out(claim, name, scope, sheet)
        for scope in scopes
        for name in claim.fields
        for sheet in sheets_in(scope, sheets)
    ):
        return True
    # A range over several reports may take its ends from different ones.
    wide = [scope for scope in scopes if len(sheets_in(scope, sheets)) > 1]
    if not wide or len(claim.figure.ends) < 2 or claim.figure.band:
        return False
    roles = claim.roles or frozenset({"extreme"})
    ends = (replace(claim.figure, ends=(end,)) for end in claim.figure.ends)
    return all(holds(replace(claim, figure=end, roles=roles), wide, sheets) for end in ends)


def sheets_in(scope: Scope, sheets: Sequence[Sheet]) -> Sequence[Sheet]:
    return [sheets[index] for index in scope.places if index >= 0] if scope.places else sheets


def _borne_out(claim: Claim, name: str, scope: Scope, sheet: Sheet) -> bool:
    facts = sheet.facts(name, scope)
    if not facts:
        return False
    target = Target.of(claim, sheet.unit(name))
    if claim.relation in ("above", "below"):
        to_come = Facts(sheet.ahead(name, scope))  # "it stays calm today", after a windy dawn
        return any(_is_a_bound(claim, name, scope, each, target) for each in (facts, to_come))
    by_the_hour = bool(scope.hours or scope.loose or "hourly" in claim.flags or not claim.english)
    if name == "temperature" and _is_whole_range(claim, target) and not by_the_hour:
        waking = sheet.parts(name, scope)
        # It may also be the range of several days' highs or lows, or the spread of one.
        several = len(sheet.dates(scope)) > 1 or not facts.values or bool(sheet.report.confidence)
        firsts = facts.lows + waking.lows + facts.highs * several
        return target.spans(firsts, facts.highs + waking.highs + facts.lows * several)
    if target.fits(_candidates(claim, name, scope, facts, by_the_hour)):
        return True
    if name in (*AMOUNTS, CHANCE) and (claim.timed or not claim.english):
        spells = sheet.parts(name, scope)
        return target.fits(spells.highs if name == CHANCE else spells.totals)
    return False


def _is_whole_range(claim: Claim, target: Target) -> bool:
    """Whether a range runs from the low to the high, as "3 to 12°C" does and "11-13°C" may not."""
    figure = claim.figure
    if len(figure.ends) < 2 or figure.band or claim.roles:
        return False
    return not target.narrow or "range" in claim.flags or figure.ends[0] == figure.ends[1]


def _candidates(claim: Claim, name: str, scope: Scope, facts: Facts, hourly: bool) -> list[float]:
    """The facts that a figure in this role could be."""
    roles, ranged = claim.roles - {"mean"}, len(claim.figure.ends) > 1
    if name in AMOUNTS:
        return facts.totals + (facts.values if hourly else facts.highs if roles else [])
    if (scope.loose or (ranged and name != "temperature")) and not roles & {"high", "low"}:
        roles = frozenset()
    if roles:
        highs = facts.highs if roles & TOPS or not roles & BOTTOMS else []
        return highs + (facts.lows if roles & BOTTOMS or not roles & TOPS else [])
    steady = claim.roles or claim.flags & {"always", "mostly"}
    if name in (CHANCE, "wind_gusts") and not (hourly or ranged or steady):
        # For a whole day these stand for the peak: 10% at dawn is not "a 10% chance of rain".
        return facts.highs + (facts.means if claim.relation == "about" and name != CHANCE else [])
    averaged = claim.roles or claim.relation == "about" or not scope.hours
    return facts.values + facts.lows + facts.highs + (facts.means if averaged else [])


def _is_a_bound(claim: Claim, name: str, scope: Scope, facts: Facts, target: Target) -> bool:
    """Both "stays above" and "not below" are about every hour; a bare "above" is about any."""
    values = facts.values or facts.lows + facts.highs
    if name in AMOUNTS:
        values = facts.totals + (values if "hourly" in claim.flags else [])
    elif claim.roles & {"high", "low"}:
        values = facts.highs if "high" in claim.roles else facts.lows
    above = (claim.relation == "above") != claim.negated
    capped = name in (CHANCE, "wind_speed", "wind_gusts") and not (above or scope.hours)
    every = capped or claim.negated or "always" in claim.flags
    every = every and not (name in AMOUNTS or scope.loose or (claim.negated and not claim.english))
    slack = min(target.slack, claim.figure.step * ROUNDING * 2)
    if claim.flags & {"hedge", "mostly"}:
        slack, every = slack * 2, False
    elif name == "temperature" and above and claim.figure.ends[0] in (0, 32):
        slack = 0.1  # a slight frost is a frost
    if not values:
        return False
    if above:
        return (min(values) if every else max(values)) >= target.ends[0] - slack
    return (max(values) if every else min(values)) <= target.ends[-1] + slack


def _is_a_difference(claim: Claim, sheets: Sequence[Sheet]) -> bool:
    target = Target.of(claim, sheets[0].unit(claim.fields[0]))
    slack = target.slack + claim.figure.step * 0.4  # both figures may have been rounded first
    least, most = abs(target.ends[0]) - slack, abs(target.ends[-1]) + slack
    for values in map(sorted, _comparable(claim, sheets)):
        for index, value in enumerate(values):
            other = max(index + 1, bisect_left(values, value + least))
            if other < len(values) and values[other] <= value + most:
                return True
    return False


def _comparable(claim: Claim, sheets: Sequence[Sheet]) -> Iterator[list[float]]:
    """Sets of figures between which a difference means something."""
    name = claim.fields[0]
    sheets = [sheet for sheet in sheets if sheet.unit(name) == sheets[0].unit(name)]
    facts = [sheet.facts(name, Scope()) for sheet in sheets]
    for part in ("totals",) if name in AMOUNTS else ("highs", "lows", "means"):
        yield [value for each in facts for value in getattr(each, part)]
    for each in facts:
        yield from map(list, zip(each.lows, each.highs, strict=False))
    if claim.timed:  # "it cools by 4°C in the evening"
        yield [value for each in facts for value in each.values]
    if "feels_like" in claim.fields:
        for hour in (hour for sheet in sheets for hour in sheet.report.hours):
            yield [value for value in (hour.temperature, hour.feels_like) if value is not None]


def _scale(unit: str) -> float:
    return SCALES[unit][1] if unit in SCALES else 1
