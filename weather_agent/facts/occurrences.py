"""Whether a condition holds, and when."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Literal, NamedTuple

from weather_agent.basics.clock import HOUR, QUARTER
from weather_agent.facts.conditions import COLD, HOT, WARM, Condition
from weather_agent.facts.levels import level, typical
from weather_agent.facts.runs import runs
from weather_agent.facts.scope import Scope
from weather_agent.weather.quantities import PRECIPITATION, SNOWFALL
from weather_agent.weather.units import convert, rounded

MOST, FEW = 0.6, 0.25  # shares of the hours; between them it is neither yes nor no


class Spell(NamedTuple):
    start: datetime
    end: datetime  # exclusive

    @property
    def length(self) -> timedelta:
        return self.end - self.start


@dataclass(frozen=True)
class Occurrence:
    holds: bool | None  # None where data is missing, or it is so only at times
    spells: list[Spell]  # in order, each as long as it can be
    share: float  # of the hours that are known
    known: int
    missing: int

    @property
    def duration(self) -> timedelta:
        return sum((spell.length for spell in self.spells), timedelta())

    @property
    def unbroken(self) -> list[Spell]:
        """The spells as people count them: a break of an hour does not end one."""
        return merged(self.spells, gap=HOUR)

    @property
    def dates(self) -> list[date]:
        """Those that a spell touches."""
        touched = (
            date.fromordinal(ordinal)
            for start, end in self.spells
            for ordinal in range(start.toordinal(), (end - timedelta(seconds=1)).toordinal() + 1)
        )
        return list(dict.fromkeys(touched))


def occurrence(scope: Scope, condition: Condition) -> Occurrence:
    """An hour without data is never called dry, or clear of anything else."""
    tested = list(_tested(scope, condition))
    if condition.quantity in (PRECIPITATION, SNOWFALL) and condition.unit is None and scope.lulls:
        tested = [part for hour in tested for part in _by_quarter(scope, condition, *hour)]
    known = [met for _, met in tested if met is not None]
    missing = len(tested) - len(known) + (0 if condition.test else _missing(scope, condition))
    spells = merged([span for span, met in tested if met])

    share = sum(known) / len(known) if known else 0
    holds: bool | None
    if condition.is_about_total:  # "over 5 cm of snow?"
        found = level(scope, condition.quantity)
        holds = meets(scope, found.total, condition) if found and not missing else None
    elif condition.needs == "most":
        holds = None if not known or FEW < share < MOST else share >= MOST
    else:
        holds = overall([*known, None] if missing else known, condition.needs)
    return Occurrence(holds, spells, share, len(known), missing)


def overall(verdicts: Collection[bool | None], needs: Literal["any", "all"]) -> bool | None:
    """One verdict from several, of which None is unknown.

    One part can settle it, as a wet hour does for "rain" or for "dry". The opposite verdict needs
    every part to be known.
    """
    decisive = needs == "any"
    if decisive in verdicts:
        return decisive
    if not verdicts or None in verdicts:
        return None
    return not decisive


def merged(spells: list[Spell], gap: timedelta = timedelta(0)) -> list[Spell]:
    """Join the spells that have no more than `gap` between them."""
    return [Spell(run[0].start, run[-1].end) for run in runs(spells, gap)]


def _tested(scope: Scope, condition: Condition) -> Iterator[tuple[Spell, bool | None]]:
    if condition.test:
        for hour in scope.rows(condition.quantity):
            yield Spell(*scope.span_of(hour)), condition.test(scope, hour)
        return
    dark = {
        scope.span_of(h)
        for h in scope.rows(condition.quantity)
        if condition.daylight and not h.daylight
    }
    for start, end, value in scope.readings(condition.quantity)[0]:
        if (start, end) not in dark:
            yield Spell(start, end), meets(scope, value, condition)


def _by_quarter(
    scope: Scope, condition: Condition, hour: Spell, met: bool | None
) -> Iterator[tuple[Spell, bool | None]]:
    """An hour's verdict on rain or snow. Any dry quarters in it get a verdict of their own."""
    if not any(hour.start - QUARTER < lull < hour.end for lull in scope.lulls):
        yield hour, met
        return
    for start in (quarter.time for quarter in scope.report.quarters):
        part = Spell(max(start, hour.start), min(start + QUARTER, hour.end))
        if part.start < part.end:
            yield part, (not condition.above) if start in scope.lulls else met


def _missing(scope: Scope, condition: Condition) -> int:
    return scope.readings(condition.quantity)[1]


def meets(scope: Scope, value: float, condition: Condition) -> bool:
    """A figure that a person named is compared as it will be shown, so that the two agree."""
    if condition.unit is None:
        value = scope.metric(value, condition.quantity)
    else:
        own = scope.unit(condition.quantity)
        unit = condition.unit or own
        value = rounded(value if unit == own else convert(value, own, unit), unit)
    return not condition.excess(value)


def days_with(days: Iterable[Scope], condition: Condition) -> list[Scope]:
    """The days or nights that it holds of. A cold dawn does not make a cold day."""
    if condition in (COLD, WARM, HOT):
        return [day for day in days if is_typically(day, condition)]
    return [day for day in days if occurrence(day, condition).holds]


def is_typically(scope: Scope, condition: Condition) -> bool:
    """Whether it holds of the one figure that stands for the scope, such as a day's high."""
    figure = typical(scope, condition.quantity)
    return figure is not None and meets(scope, figure, condition)


def first_day(scope: Scope, condition: Condition, *, nights: bool = False) -> Scope | None:
    """The next day or night that the condition holds of. One that has begun is not the next."""
    pieces = scope.by_night() if nights else scope.by_day()
    coming = (piece for piece in pieces if piece.start > scope.now or piece.past)
    return next(iter(days_with(coming, condition)), None)
