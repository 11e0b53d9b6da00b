"""Which is most, and which way things are going."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import fmean
from typing import NamedTuple

from weather_agent.facts.activities import ACTIVITIES, BEST_WEATHER
from weather_agent.facts.levels import typical, values_of
from weather_agent.facts.question import Question
from weather_agent.facts.scope import Scope
from weather_agent.facts.windows import discomforts
from weather_agent.weather.quantities import PRECIPITATION, Quantity
from weather_agent.weather.summary import is_wet, known

TREND_DAYS = 6  # later days are too unsure to set the direction
SWING = 3  # margins; figures that differ by this much are not steady
EVENING = 18  # from this hour, today is no longer a day to choose
WET_HOUR = 8  # points of discomfort, on top of its amount
DISCOMFORT_MARGIN = 0.75


class Contender(NamedTuple):
    scope: Scope
    value: float


class Difference(NamedTuple):
    quantity: Quantity
    more: bool


@dataclass(frozen=True)
class Ranking:
    entries: list[Contender]  # the winner first; of equals, the one given first
    winners: int  # how many are too close to the first to tell apart from it, itself included

    @property
    def tied(self) -> bool:
        return self.winners == len(self.entries)


@dataclass(frozen=True)
class Trend:
    direction: int  # 1 for up, -1 for down, 0 for no change worth telling
    steady: bool  # it does not go up and down on the way either
    first: Contender
    lowest: Contender  # this and `highest` are among those after the first
    highest: Contender
    next_move: dict[bool, Contender]  # the first that is clearly higher (True), and lower (False)


def ranking(scopes: Sequence[Scope], quantity: Quantity, *, most: bool) -> Ranking | None:
    """Order scopes by a quantity. The result is None unless all have it, in the same units."""
    entries = _entries(scopes, quantity)
    if len(entries) < max(len(scopes), 2) or len({s.unit(quantity) for s in scopes}) > 1:
        return None
    entries.sort(key=lambda entry: entry.value, reverse=most)
    best, *_ = metric = [scope.metric(value, quantity) for scope, value in entries]
    return Ranking(entries, sum(abs(value - best) < quantity.margin for value in metric))


def pleasantness(
    scopes: Sequence[Scope], activity: str = "", *, best: bool = True
) -> Ranking | None:
    """Order scopes by how wet, windy, grey and far from ideal warmth their waking hours are."""
    if len(scopes) < 2 or not all(scope.hours for scope in scopes):
        return None
    entries = [Contender(scope, unpleasantness(scope, activity)) for scope in scopes]
    entries.sort(key=lambda entry: entry.value, reverse=not best)
    close = sum(abs(entry.value - entries[0].value) < DISCOMFORT_MARGIN for entry in entries)
    return Ranking(entries, close)


def unpleasantness(scope: Scope, activity: str = "") -> float:
    return sum(_drawbacks(scope, activity).values())


def deciding(one: Scope, other: Scope, activity: str = "") -> Difference | None:
    """What most makes one scope better or worse than another, hour for hour while people are up.

    The result is None if that difference is too small to tell.
    """
    ours, theirs = _drawbacks(one, activity), _drawbacks(other, activity)
    pick = max if sum(ours.values()) > sum(theirs.values()) else min
    quantity = pick(ours, key=lambda each: ours[each] - theirs[each])
    means = [
        scope.metric(fmean(values), quantity)
        for scope in (one, other)
        if (values := known(scope.ahead.waking_hours, quantity.column))
    ]
    least = 0 if quantity.is_summed else quantity.margin
    if len(means) < 2 or abs(means[0] - means[1]) <= least:
        return None
    return Difference(quantity, more=means[0] > means[1])


def _drawbacks(scope: Scope, activity: str) -> dict[Quantity, float]:
    """The points of discomfort of its average waking hour, by their cause."""
    preset, units = ACTIVITIES.get(activity, BEST_WEATHER), scope.report.units
    hours = scope.ahead.waking_hours
    points = [discomforts(hour, preset, units) for hour in hours]
    means = {quantity: fmean(each[quantity] for each in points) for quantity in points[0]}
    means[PRECIPITATION] += WET_HOUR * fmean(bool(is_wet(hour, units)) for hour in hours)
    return means


def trend(scope: Scope, quantity: Quantity) -> Trend | None:
    """Compare the later days with the first. A scope of one or two days compares its hours."""
    if len(days := scope.by_day()) > 2:
        entries = _entries(days, quantity)
    else:
        readings, _ = scope.ahead.readings(quantity)
        entries = [Contender(scope.between(start, end), value) for start, end, value in readings]
    if len(entries) < 2:
        return None
    first, *later = entries
    soon = later[:TREND_DAYS] if len(days) > 2 else later
    start, *values = (scope.metric(entry.value, quantity) for entry in (first, *soon))
    change = fmean(values) - start
    steady = max(start, *values) - min(start, *values) < SWING * quantity.margin
    direction = 0 if abs(change) < quantity.margin else 1 if change > 0 else -1
    lowest, highest = (extreme(later, key=lambda entry: entry.value) for extreme in (min, max))
    moves = ((scope.metric(entry.value, quantity) - start, entry) for entry in reversed(later))
    next_move = {move > 0: entry for move, entry in moves if abs(move) >= SWING * quantity.margin}
    return Trend(direction, steady, first, lowest, highest, next_move)


def course(scope: Scope, quantity: Quantity) -> list[bool]:
    """The big moves in order, with True for up: to one extreme, to the other, and to the end.

    The list is empty only if all values are within the quantity's margin of one another.
    """
    values = [scope.metric(value, quantity) for value in values_of(scope, quantity)]
    extremes = sorted([min(values), max(values)], key=values.index)
    least = max(quantity.margin, (max(values) - min(values)) / 3)
    turns = pairwise([values[0], *extremes, values[-1]])
    return [up for up, _ in groupby(b > a for a, b in turns if abs(b - a) >= least)]


def _entries(scopes: Sequence[Scope], quantity: Quantity) -> list[Contender]:
    values = ((scope, typical(scope, quantity)) for scope in scopes)
    return [Contender(scope, value) for scope, value in values if value is not None]


def compared(question: Question, scopes: Sequence[Scope]) -> Ranking | None:
    if question.quantity:
        return ranking(scopes, question.quantity, most=question.wants_most)
    return pleasantness(scopes, question.activity, best=question.wants_most)


def choices(scope: Scope, question: Question) -> list[Scope]:
    """The days or nights of a period that there are to choose from."""
    if question.per == "night":
        return scope.by_night()
    is_an_amount = question.quantity and question.quantity.is_summed  # what has fallen is no choice
    days = [day for day in (scope.ahead if is_an_amount else scope).by_day() if day.days]
    return [day for day in days if scope.past or scope.now < day.at(day.dates[0], EVENING)]
