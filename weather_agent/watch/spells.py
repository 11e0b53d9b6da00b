"""Following a condition from one forecast to the next: the same frost, another, or none?"""

from dataclasses import replace
from datetime import datetime

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.errors import ServiceError
from weather_agent.facts.changes import MOVED, figure, matters
from weather_agent.facts.conditions import Condition
from weather_agent.facts.occurrences import Spell, occurrence
from weather_agent.facts.scope import Scope
from weather_agent.watch.watch import Event, News, Told, Watch
from weather_agent.weather.units import convert
from weather_agent.wording import watches as say

LULL = 6 * HOUR  # spells that are closer than this are one event


def coming(watch: Watch, condition: Condition, told: Told, scope: Scope) -> News:
    now, found = scope.now, occurrence(scope, condition)
    if not found.known and (found.missing or not scope.hours):
        raise ServiceError(f"The forecast has no {condition.quantity.name} data.")
    known: dict[Event, list[Scope]] = {old: [] for old in told.events if now < old.end + LULL}
    lines, events = [], []
    for part in _stretches(watch, condition, scope):
        event = _event(part, condition)
        if old := _same(event, list(known), condition):
            known[old].append(part)
        elif part.start < now + watch.reach:
            lines.append(say.coming(part, condition))
            events.append(event)

    for old, parts in known.items():
        part = scope.between(*((parts[0].start, parts[-1].end) if parts else (old.start, old.end)))
        if parts and _differs(old, event := _event(part, condition), condition, now):
            lines.append(say.coming(part, condition, again=True))
            events.append(event)
        elif not parts and now < old.start and _is_clear(part, condition):
            lines.append(say.called_off(part, condition))
        else:  # it stays as it was told, so that small steps add up
            events.append(old.model_copy(update={"end": max(old.end, part.end)}))
    return lines, told.model_copy(update={"events": sorted(events, key=lambda e: e.start)})


def _in_spells(condition: Condition) -> bool:
    """Frost comes in spells. It is a whole day that is sunny, or that has 10 mm of rain."""
    summed = condition.unit and condition.quantity.typical == "total"
    return condition.needs == "any" and not summed


def _stretches(watch: Watch, condition: Condition, scope: Scope) -> list[Scope]:
    """Those in which the condition holds, one for each event."""
    if _in_spells(condition):
        spells: list[Spell] = []
        for spell in occurrence(scope, condition).spells:
            joins = spells and spell.start - spells[-1].end < LULL
            spells.append(Spell(spells.pop().start, spell.end) if joins else spell)
        return [scope.between(*spell) for spell in spells]
    summed, days = condition.needs == "any", scope.by_day()
    if watch.end and (summed or scope.length <= DAY):
        days = [scope]
    elif not summed:  # a last dry hour does not make a dry day
        days = [day for day in days if scope.now < day.at(day.dates[0], 12)]
    return [day for day in days if occurrence(day, condition).holds]


def _event(part: Scope, condition: Condition) -> Event:
    quantity = condition.quantity
    end = "total" if quantity.typical == "total" else "high" if condition.above else "low"
    peak = figure(part, quantity, end) if condition.needs == "any" else None
    return Event(
        start=part.start, end=part.end, peak=None if peak is None else part.metric(peak, quantity)
    )


def _same(event: Event, known: list[Event], condition: Condition) -> Event | None:
    if not _in_spells(condition):
        return next((old for old in known if old.start <= event.start < old.end), None)
    return min((old for old in known if event.gap_to(old) < LULL), key=event.gap_to, default=None)


def _differs(old: Event, new: Event, condition: Condition, now: datetime) -> bool:
    """Once it has begun, what is left of it shrinks by itself, so only worse is news."""
    ahead = now < old.start
    if ahead and abs(new.start - old.start) >= MOVED:
        return True
    if old.peak is None or new.peak is None:
        return False
    worse = (new.peak > old.peak) == condition.above
    return (ahead or worse) and matters(condition.quantity, old.peak, new.peak)


def _is_clear(part: Scope, condition: Condition) -> bool:
    """By a margin, or a low that hovers around zero would be on and off at every check."""
    quantity = condition.quantity
    if _in_spells(condition) and not condition.test and quantity.typical != "total":
        limit, unit = condition.threshold, condition.unit or quantity.unit
        limit = limit if unit == quantity.unit else convert(limit, unit, quantity.unit)
        limit += -quantity.margin if condition.above else quantity.margin
        condition = replace(condition, threshold=limit, unit=None)
    return occurrence(part, condition).holds is False
