"""What is new: a forecast, set against what a recipient has been told. Nothing here is sent."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.errors import ServiceError
from weather_agent.facts.changes import MOVED, differences, paired
from weather_agent.facts.scope import Scope
from weather_agent.forecaster.forecaster import GRACE
from weather_agent.forecaster.warnings import in_force
from weather_agent.period import resolve_period
from weather_agent.watch.spells import coming
from weather_agent.watch.watch import (
    Changed,
    Coming,
    Event,
    News,
    Opening,
    Regular,
    Told,
    Warned,
    Watch,
)
from weather_agent.weather.alerts import Warnings
from weather_agent.weather.limits import WindowSearch
from weather_agent.weather.windows import search
from weather_agent.wording import answer, warning_lines
from weather_agent.wording import watches as say
from weather_agent.wording.changes import compared

TOO_LATE = 12 * HOUR  # for a regular message
NO_END = 365 * DAY  # for a warning until further notice


def is_due(watch: Watch, told: Told, now: datetime) -> bool:
    """Whether there is any reason to fetch a forecast."""
    if not isinstance(watch.rule, Regular):
        return not watch.start or watch.start < now + watch.reach
    return _last_due(watch, watch.rule, now) > max(told.at, now - TOO_LATE)


def watched(watch: Watch, whole: Scope) -> Scope:
    """The hours to come that it is about. Those past its reach show an event in full."""
    hour = next((h.time for h in whole.report.hours if whole.now < h.time + HOUR), whole.now)
    furthest = hour + watch.reach + DAY
    # The present reading jumps about, and is not what the hour was forecast as.
    whole = replace(whole, report=whole.report.model_copy(update={"current": None}))
    return whole.between(max(watch.start or hour, hour), min(watch.end or furthest, furthest))


def news(watch: Watch, told: Told, whole: Scope) -> News:
    """Raises a `ServiceError` where the data cannot tell: that is not "nothing to report"."""
    scope = watched(watch, whole)
    match watch.rule:
        case Coming() as rule:
            return coming(watch, rule.condition, told, scope)
        case Opening() as rule:
            return _opening(watch, rule, told, scope)
        case Warned():
            return _warned(told, scope)
        case Changed():
            return _changed(told, scope)
        case Regular() as rule:
            return _regular(watch, rule, whole)


def windows(watch: Watch, rule: Opening, scope: Scope) -> WindowSearch:
    return search(
        scope.report.hours,
        start=scope.start,
        end=scope.end,
        limits=rule.limits,
        activity=rule.activity,
        duration=rule.duration,
        units=watch.units,
    )


def _opening(watch: Watch, rule: Opening, told: Told, scope: Scope) -> News:
    """One window at a time, while it holds, and after it none until the next day."""
    lines, start = [], max(scope.start, scope.now + HOUR - GRACE)
    for old in told.events:
        part = scope.between(old.start, old.end)
        if scope.now >= old.end:
            start = max(start, scope.at(scope.local(old.start).date(), 24))
        elif scope.now >= old.start or windows(watch, rule, _complete(part)).windows:
            return [], told
        else:
            lines.append(say.window_lost(part, rule.activity))
            told = told.model_copy(update={"events": []})
    scope = scope.between(start, min(scope.end, scope.now + watch.reach))
    for best in windows(watch, rule, scope).windows[:1] if scope.length else []:
        lines.append(say.window_found(scope, best, rule.activity))
        told = told.model_copy(update={"events": [Event(start=best.start, end=best.end)]})
    if not told.events and scope.length:
        _complete(scope)
    return lines, told


def _complete(scope: Scope) -> Scope:
    """A missing value meets no limit, which must not pass for bad weather."""
    if any(None in (h.temperature, h.precipitation, h.wind_speed) for h in scope.hours):
        raise ServiceError("The forecast has gaps.")
    return scope


def _warned(told: Told, scope: Scope) -> News:
    found, now = _in_force(scope), scope.now
    if not found or found.status != "checked":
        raise ServiceError("Could not check official warnings: there may be some in force.")
    known = [event for event in told.events if now < event.end]
    fresh, events = [], []
    for alert in found.alerts:
        start, end = alert.start or now, alert.end or now + NO_END
        event = Event(start=start, end=end, name=alert.event, grade=alert.colour or alert.severity)
        same = [old for old in known if _continues(old, event) and old.grade == event.grade]
        # A warning is issued anew with each change of wording. Only a longer one is news.
        same = [old for old in same if not alert.end or alert.end - old.end < MOVED]
        fresh += [] if same else [alert]
        events += same[:1] or [event]
    lines = [say.warnings(scope, found.model_copy(update={"alerts": fresh}))] if fresh else []
    for old in known:
        if found.incomplete:
            events.append(old)
        elif not any(_continues(old, event) for event in events):
            lines.append(say.warning_lifted(scope, old.name))
    return lines, told.model_copy(update={"events": list(dict.fromkeys(events))})


def _continues(old: Event, new: Event) -> bool:
    return old.name == new.name and not old.gap_to(new)


def _changed(told: Told, scope: Scope) -> News:
    if all(hour.temperature is None for hour in scope.hours):
        raise ServiceError("The forecast has gaps.")
    if (pair := paired(scope, told.hours)) and differences(pair):
        return [compared(pair, told.at)], Told(at=scope.now, hours=scope.hours)
    # Hours that come into reach are added. The others stay as told, so that small steps add up.
    known = {hour.time: hour for hour in told.hours}
    hours = [known.get(hour.time, hour) for hour in scope.hours]
    return [], Told(at=told.at if pair else scope.now, hours=hours)


def _last_due(watch: Watch, rule: Regular, now: datetime) -> datetime:
    zone = ZoneInfo(watch.timezone)
    days = (now.astimezone(zone).date() - count * DAY for count in range(8))
    times = (datetime.combine(day, rule.at, zone) for day in days if day.weekday() in rule.weekdays)
    return next(time for time in times if time.timestamp() <= now.timestamp())


def _regular(watch: Watch, rule: Regular, whole: Scope) -> News:
    period = resolve_period(rule.when, _last_due(watch, rule, whole.now))
    scope = whole.between(period.start, period.end)
    if not scope.hours:
        raise ServiceError(f"There is no forecast for {rule.when}.")
    found = _in_force(scope)
    scope = replace(scope, report=scope.report.model_copy(update={"warnings": found}))
    lines = [answer(rule.questions, [scope])]
    if found and (found.alerts or found.status == "unavailable"):
        lines += warning_lines(scope.report)
    return lines, Told(at=whole.now)


def _in_force(scope: Scope) -> Warnings | None:
    found, zone = scope.report.warnings, ZoneInfo(scope.report.place.timezone)
    return found and in_force(found, max(scope.start, scope.now), scope.end, zone)
