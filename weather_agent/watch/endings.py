"""Waiting for something to stop: rain, fog, a gale."""

from weather_agent.basics.clock import HOUR
from weather_agent.errors import ServiceError
from weather_agent.facts.occurrences import occurrence
from weather_agent.facts.scope import Scope
from weather_agent.watch.news import News, Review
from weather_agent.watch.told import Event, SentState
from weather_agent.watch.watch import EndingRule
from weather_agent.wording import watches as say

STILL_NEWS = 3 * HOUR  # after the last check that found it going on


def review(rule: EndingRule, told: SentState, scope: Scope) -> Review:
    """The one event is the last moment at which it was going on. Once told, that is called off."""
    now, condition, last = scope.now, rule.what.condition, next(iter(told.events), None)
    if now < scope.start or (rule.once and last and last.called_off):
        return Review(told, [])
    if not occurrence(scope.between(scope.start, scope.start + HOUR), condition).known:
        raise ServiceError(f"The forecast has no {condition.quantity.name} data.")
    awaited = last is not None and not last.called_off and now - last.end <= STILL_NEWS
    coming = next(iter(occurrence(scope, condition).spells), None)
    if coming and coming.start <= (now + HOUR if awaited else now):  # a short break is no end
        return Review(told.changed(events=[Event(start=now, end=now)]), [])
    if not (last and awaited):
        return Review(told, [])
    item, over = say.ended(scope, condition, coming), last.taken_back()
    due = now if rule.once else None  # whoever asked just for this one is waiting for it
    return Review(told, [News(item, lambda told: told.changed(events=[over]), due)])
