"""A message on a schedule: every morning at 7, the answer to a question."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.errors import ServiceError
from weather_agent.facts.scope import Scope
from weather_agent.forecaster.warnings import in_force
from weather_agent.period import Period, resolve_period
from weather_agent.watch.news import News, Review
from weather_agent.watch.told import SentState
from weather_agent.watch.watch import ScheduleRule, Watch
from weather_agent.weather.alerts import Warnings
from weather_agent.wording import watches as say

ON_TIME = 2 * HOUR  # a message this close to its chosen time goes even in quiet hours
TOO_LATE = 12 * HOUR


def is_due(watch: Watch, rule: ScheduleRule, told: SentState, now: datetime) -> bool:
    """No message is due on a day that has none of the watch's hours, such as a commute."""
    is_time = _last_due(watch, rule, now) > max(told.at, now - TOO_LATE)
    return is_time and bool(spans_of(watch, rule, now))


def spans_of(watch: Watch, rule: ScheduleRule, now: datetime) -> list[Period]:
    sent = _last_due(watch, rule, now)
    return watch.spans_in(resolve_period(rule.when, sent, country=watch.place.country))


def review(
    watch: Watch, rule: ScheduleRule, told: SentState, whole: Scope, active: Warnings
) -> Review:
    now = whole.now
    period, scheduled = Period.of(spans_of(watch, rule, now)), _last_due(watch, rule, now)
    scope = whole.during(period)
    if not scope.hours:
        raise ServiceError(f"There is no forecast for {rule.when}.")
    found = in_force(active, scope.period.between(now, scope.end), ZoneInfo(watch.timezone))
    scope = replace(scope, report=scope.report.model_copy(update={"warnings": found}))
    due = scheduled if now < scheduled + ON_TIME else min(scheduled + TOO_LATE, scope.end)
    item = say.regular(rule.questions, scope)
    return Review(told, [News(item, lambda told: told.changed(at=now, warnings=[]), due)])


def _last_due(watch: Watch, rule: ScheduleRule, now: datetime) -> datetime:
    zone = ZoneInfo(watch.timezone)
    days = (now.astimezone(zone).date() - count * DAY for count in range(8))
    times = (datetime.combine(day, rule.at, zone) for day in days if day.weekday() in rule.weekdays)
    return next(time for time in times if time.timestamp() <= now.timestamp())
