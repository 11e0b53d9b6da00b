"""From the words of a request to watches: one for each of its places, times and subjects."""

import re
from datetime import timedelta, timezone
from functools import partial
from itertools import product
from typing import Any
from zoneinfo import ZoneInfo

from weather_agent.desk import Desk
from weather_agent.errors import InputError, PeriodError
from weather_agent.facts.conditions import Condition
from weather_agent.facts.scope import Scope
from weather_agent.period import resolve_period
from weather_agent.period.commute import ONE_WAY, is_commute, without_commute
from weather_agent.period.span import FORECAST_DAYS
from weather_agent.period.timetable import Timetable
from weather_agent.reader import WatchRequest, read_watch
from weather_agent.watch import endings
from weather_agent.watch.openings import windows
from weather_agent.watch.told import SentState
from weather_agent.watch.watch import (
    ChangeRule,
    ConditionRule,
    EndingRule,
    Named,
    Rule,
    ScheduleRule,
    WarningRule,
    Watch,
    WindowRule,
    dates_of_watch,
)
from weather_agent.weather.limits import Limits
from weather_agent.weather.quantities import UNITS

EVENING = 17  # from this hour, a regular message is about tomorrow
YEAR = 365  # days


def watches_for(words: str, desk: Desk) -> tuple[list[Watch], list[str]]:
    """The watches that the words ask for, and notes on the places that were found for them."""
    now, profile = desk.clock(), desk.profile()
    request = read_watch(words, now)
    units = profile.units.changed(request.units)
    watches, notes = [], []
    for place, when in request.legs:
        location = profile.location(place)
        match = desk.forecaster.locate(location, desk.deadline)
        report = desk.forecaster.report(
            location, f"next {FORECAST_DAYS} days", units=units, deadline=desk.deadline
        )
        if match.alternatives:
            notes.append(f"Other matches: {'; '.join(match.alternatives)}.")
        notes += match.notes
        whole = Scope.of(report, now)
        rules = _rules(request, when, units.by_field(UNITS))
        for rule, times in product(rules, _times(request, when, whole, desk)):
            watch = Watch(
                words=words,
                rule=rule,
                place=match.model_copy(update={"alternatives": [], "notes": []}),
                timezone=report.place.timezone,
                units=units,
                twelve_hour=profile.twelve_hour,
                first=SentState(at=now),
                **times,
            )
            watches.append(_settled(watch, whole))
    return watches, notes


def _rules(request: WatchRequest, when: str, units: dict[str, str]) -> list[Rule]:
    """`units` are those of a figure that was given with none."""
    if request.schedule:
        at, weekdays, questions = request.schedule
        asked = [(Named.of(q.subject, units), q.form.name, q.yes_or_no) for q in questions]
        when = without_commute(when) or ("today" if at.hour < EVENING else "tomorrow")
        return [ScheduleRule(at=at, weekdays=weekdays, when=when, asked=asked)]
    if request.changes:
        return [ChangeRule()]
    if (wish := request.window) is not None:
        return [WindowRule.model_validate(wish | {"limits": Limits.model_validate(wish)})]
    rules: list[Rule] = []
    for subject in request.subjects:
        if not isinstance(subject, Condition):
            rules.append(WarningRule(hazards=subject.hazards, grade=subject.grade))
        elif request.ending:
            rules.append(EndingRule(what=Named.of(subject, units), once=request.ending == "once"))
        else:
            ahead, at_time = request.lead_time or (None, None)
            rules.append(ConditionRule(what=Named.of(subject, units), ahead=ahead, at=at_time))
    return rules


def _times(request: WatchRequest, when: str, whole: Scope, desk: Desk) -> list[dict[str, Any]]:
    """The fields that say when a watch applies: its dates, a timetable, or none.

    A habit may need several timetables, and so several watches.
    """
    if request.commuting:
        when = f"{when} commute".strip()
    if request.schedule and is_commute(when):  # it reads its own day anew each time
        one_way = re.search(ONE_WAY, when)
        when = f"every day {one_way[0]}" if one_way else "commute"
    place, commute = whole.report.place, desk.commute_for(when)
    day_first = desk.preferences.settings.day_first
    now = whole.now.astimezone(ZoneInfo(place.timezone))
    read = partial(resolve_period, day_first=day_first, country=place.country, commute=commute)
    period = read(when, now)
    if period.end <= now:
        raise PeriodError(f"“{when}” is over. A watch is for a time still to come.")
    if not when or (request.schedule and not is_commute(when)):
        return [{}]
    if not period.is_habit:
        return [dates_of_watch(period)]

    # A whole year shows any date that is ruled out. On this clock, no day is short or long.
    steady = now.astimezone(timezone(now.utcoffset() or timedelta()))
    if not (timetables := Timetable.all_of(read(when, steady, habit_days=YEAR))):
        raise PeriodError(
            f"“{when}” is not the same hours in every week. "
            'Leave out the dates in it, or give it an end, such as "next week".'
        )
    return [{"timetable": timetable} for timetable in timetables]


def _settled(watch: Watch, whole: Scope) -> Watch:
    """With what only a first report can tell."""
    rule, scope, warnings = watch.rule, watch.hours_in(whole), whole.report.warnings
    if isinstance(rule, WarningRule) and warnings and warnings.status == "not_covered":
        raise InputError(
            f"I cannot check official warnings for {watch.place.name}: ask the national weather "
            'service. I can watch for the weather itself, such as "gusts over 70 km/h".'
        )
    if isinstance(rule, EndingRule):  # it may stop before the first check
        return watch.model_copy(update={"first": endings.review(rule, watch.first, scope).told})
    if isinstance(rule, ChangeRule):
        return watch.model_copy(update={"first": SentState(at=whole.now, hours=scope.hours)})
    if isinstance(rule, WindowRule):  # the preset's limits are spelt out, and so cannot change
        found = windows(watch, rule, scope if scope.length else whole)
        return watch.model_copy(update={"rule": WindowRule.model_validate(dict(found))})
    return watch
