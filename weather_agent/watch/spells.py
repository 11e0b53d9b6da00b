"""Following a condition from one forecast to the next: the same frost, another, or none?"""

from dataclasses import replace
from datetime import datetime, timedelta

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.errors import ServiceError
from weather_agent.facts.changes import MOVED, figure, matters, shifted
from weather_agent.facts.conditions import Condition
from weather_agent.facts.occurrences import merged, occurrence
from weather_agent.facts.scope import Scope
from weather_agent.watch.news import News, Review, in_time_for
from weather_agent.watch.told import Event, SentState
from weather_agent.watch.watch import ConditionRule, Watch
from weather_agent.wording import watches as say

LULL = 6 * HOUR  # spells that are closer than this are one event
ROUGHNESS = 1 / 8  # a start that is told 3 days ahead is good to about 9 hours


def review(watch: Watch, rule: ConditionRule, told: SentState, scope: Scope) -> Review:
    now, condition = scope.now, rule.what.condition
    found = occurrence(scope, condition)
    if not found.known and (found.missing or not scope.hours):
        raise ServiceError(f"The forecast has no {condition.quantity.name} data.")
    known: dict[Event, list[Scope]] = {old: [] for old in told.events if now < old.end + LULL}
    news, events = [], []
    for part in _stretches(watch, condition, scope):
        if old := _same(_event(part, condition), list(known), condition):
            known[old].append(part)
        elif part.start < now + watch.reach and _is_time_to_tell(rule, part):
            news.append(_announced(None, part, condition))

    for old, parts in known.items():
        if parts:
            whole = scope.between(parts[0].start, parts[-1].end)
            event, more = _still_forecast(old, whole, rule)
        else:
            event, more = _not_forecast(old, scope.between(old.start, old.end), condition)
        events.append(event)
        news += more
    return Review(told.changed(events=events), news)


def _is_time_to_tell(rule: ConditionRule, part: Scope) -> bool:
    asked_for = rule.tell_from(part.start)
    return part.now >= asked_for if asked_for else _is_firm(part, rule.what.condition)


def _is_firm(part: Scope, condition: Condition) -> bool:
    """Days ahead, what only just holds seldom comes. It must hold by a margin for each day."""
    lead = part.start - part.now
    if lead <= DAY:
        return True
    if stricter := _with_margins(condition, -lead / DAY):
        return bool(occurrence(part, stricter).holds)
    return True


def _still_forecast(old: Event, part: Scope, rule: ConditionRule) -> tuple[Event, list[News]]:
    """Until a change is told, the event stays as it was told, so that small steps add up."""
    condition = rule.what.condition
    now, new = part.now, _event(part, condition)
    if old.called_off:
        return old, [_announced(old, part, condition)] if _is_time_to_tell(rule, part) else []
    moved = now < old.start and abs(new.start - old.start) >= max(MOVED, old.lead * ROUGHNESS)
    graver = _is_worse(old, new, condition) or (moved and new.start < old.start)
    if not (moved or graver):
        return old.changed(end=max(old.end, new.end), doubted=None), []
    old = old.in_doubt(now)
    soonest = old.changed(start=min(old.start, new.start))
    if not soonest.may_be_revised(now, sure=graver or not old.revised):
        return old, []
    update = _announced(old, part, condition)
    return old, [update if graver else update._replace(due=None)]


def _not_forecast(old: Event, part: Scope, condition: Condition) -> tuple[Event, list[News]]:
    """A figure must be clear by a margin, or a low near zero would be on and off at each check."""
    with_margin = _with_margins(condition, 1)
    is_clear = occurrence(part, with_margin or condition).holds is False
    if old.called_off or part.now >= old.start or not is_clear:
        return old.changed(doubted=None), []
    # Fog, thunder or a trace of rain has no figure to be clear of, so there time is the margin.
    sure = with_margin is not None or _differs(old, _event(part, condition), condition)
    old = old.in_doubt(part.now)
    if not old.may_be_revised(part.now, sure=sure and not old.revised):
        return old, []
    item = say.called_off(part, condition)
    return old, [News(item, lambda told: told.with_event(old, old.taken_back()))]


def _announced(old: Event | None, part: Scope, condition: Condition) -> News:
    lead = max(part.start - part.now, timedelta(0))
    new = _event(part, condition).changed(revised=old is not None, lead=lead)
    item = say.coming(part, condition, again=old is not None)
    return News(item, lambda told: told.with_event(old, new), _due(part, condition))


def _due(part: Scope, condition: Condition) -> datetime | None:
    if condition.comes_in_spells:
        return in_time_for(part.start, part.end, part.now)
    if condition.needs != "any":  # nobody needs to hear at midnight that the day will be sunny
        return part.start + part.length / 2
    # A total is news for as long as enough of it is still to come.
    rests = (part.between(hour.time, part.end) for hour in part.hours)
    return max((rest.start for rest in rests if occurrence(rest, condition).holds), default=None)


def _stretches(watch: Watch, condition: Condition, scope: Scope) -> list[Scope]:
    """The stretches of time in which the condition holds, one for each event."""
    if condition.comes_in_spells:
        spells = merged(occurrence(scope, condition).spells, LULL - HOUR)
        return [scope.between(*spell) for spell in spells]
    summed, days = condition.needs == "any", scope.by_day()
    if watch.end and (summed or scope.length <= DAY):
        days = [scope]
    elif not summed:  # a last dry hour does not make a dry day
        days = [day for day in days if scope.now < day.at(day.dates[0], 12)]
    return [day for day in days if occurrence(day, condition).holds]


def _event(part: Scope, condition: Condition) -> Event:
    quantity = condition.quantity
    end = "total" if quantity.is_summed else "high" if condition.above else "low"
    peak = figure(part, quantity, end) if condition.needs == "any" else None
    return Event(
        start=part.start, end=part.end, peak=None if peak is None else part.metric(peak, quantity)
    )


def _same(event: Event, known: list[Event], condition: Condition) -> Event | None:
    if not condition.comes_in_spells:
        return next((old for old in known if old.start <= event.start < old.end), None)
    return min((old for old in known if event.gap_to(old) < LULL), key=event.gap_to, default=None)


def _differs(old: Event, new: Event, condition: Condition) -> bool:
    if old.peak is None or new.peak is None:
        return False
    return matters(condition.quantity, old.peak, new.peak)


def _is_worse(old: Event, new: Event, condition: Condition) -> bool:
    """A peak that was told days ahead is good only to a margin for each day."""
    if old.peak is None or new.peak is None:
        return False
    quantity, sign = condition.quantity, 1 if condition.above else -1
    allowed = shifted(old.peak, quantity.unit, quantity, sign * old.lead.days)
    return sign * (new.peak - allowed) > 0 and matters(quantity, old.peak, new.peak)


def _with_margins(condition: Condition, margins: float) -> Condition | None:
    """The condition made easier to meet, or harder by a negative number. None if it cannot be."""
    if condition.test:
        return None
    quantity, unit = condition.quantity, condition.unit or condition.quantity.unit
    limit = shifted(condition.threshold, unit, quantity, -margins if condition.above else margins)
    if quantity.is_summed and limit <= 0:
        return None
    return replace(condition, threshold=limit)
