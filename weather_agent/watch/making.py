"""From the words of a request to watches: one for each of its places, times and subjects."""

import re
from datetime import datetime, timedelta, timezone
from typing import Any
from zoneinfo import ZoneInfo

from weather_agent.desk import Desk
from weather_agent.errors import InputError, PeriodError
from weather_agent.facts.conditions import Condition
from weather_agent.facts.scope import Scope
from weather_agent.period import resolve_period
from weather_agent.period.finder import find_times
from weather_agent.period.hours import PARTS
from weather_agent.period.lists import items_of, split_exclusion
from weather_agent.period.span import FORECAST_DAYS
from weather_agent.period.spelling import respell
from weather_agent.period.timetable import Timetable
from weather_agent.reader import WatchRequest, read_watch
from weather_agent.watch.openings import windows
from weather_agent.watch.told import SentState
from weather_agent.watch.watch import (
    ChangeRule,
    ConditionRule,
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
ALL_WEEK = "on Mondays to Sundays"  # "every day" would ask for a regular message


def watches_for(words: str, desk: Desk) -> tuple[list[Watch], list[str]]:
    """The watches that the words ask for, and notes on the places that were found for them."""
    now, profile = desk.clock(), desk.profile()
    request = read_watch(words, now)
    first = request.legs[0].date
    if _is_part_of_day(first) and not (request.schedule or request.commuting):
        start = max(0, words.find(first))  # the 2 of "below 2 at night" is no time
        request = read_watch(words[:start] + _on_every_day(words[start:]), now)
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
        times = _times(request, when, now.astimezone(ZoneInfo(report.place.timezone)), desk)
        for rule in _rules(request, when, units.by_field(UNITS)):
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
            watches.append(_settled(watch, Scope.of(report, now)))
    return watches, notes


def _is_part_of_day(when: str) -> bool:
    """Such as "at night", but not "tonight", "at 5pm" or "until the evening"."""
    return re.sub(r"^(?:(?:at|in|for) )+", "", respell(when)) in PARTS


def _on_every_day(words: str) -> str:
    """A question takes "at night" for the coming night. A watch is for every night.

    The words are changed, because once read, "at night except Sunday" has lost its Sunday.
    """
    for found in reversed(find_times(words)):
        wanted, _ = split_exclusion(found.words)
        if all(map(_is_part_of_day, items_of(wanted))):
            end = words.index(wanted, found.start) + len(wanted)
            words = f"{words[:end]} {ALL_WEEK}{words[end:]}"
    return words


def _rules(request: WatchRequest, when: str, units: dict[str, str]) -> list[Rule]:
    """`units` are those of a figure that was given with none."""
    if request.schedule:
        at, weekdays, questions = request.schedule
        asked = [(Named.of(q.subject, units), q.form.name, q.yes_or_no) for q in questions]
        when = when or ("today" if at.hour < EVENING else "tomorrow")
        return [ScheduleRule(at=at, weekdays=weekdays, when=when, asked=asked)]
    if request.changes:
        return [ChangeRule()]
    if (wish := request.window) is not None:
        return [WindowRule.model_validate(wish | {"limits": Limits.model_validate(wish)})]
    return [
        ConditionRule(what=Named.of(subject, units))
        if isinstance(subject, Condition)
        else WarningRule(hazards=subject.hazards, grade=subject.grade)
        for subject in request.subjects
    ]


def _times(request: WatchRequest, when: str, now: datetime, desk: Desk) -> dict[str, Any]:
    """The fields that say when a watch applies: its dates, a habit's timetable, or none."""
    if request.commuting:  # a regular message reads its own day anew each time
        when = "commute" if request.schedule else f"{when} commute".strip()
    day_first, commute = desk.preferences.settings.day_first, desk.commute_for(when)
    period = resolve_period(when, now, day_first=day_first, commute=commute)
    if period.end <= now:
        raise PeriodError(f"“{when}” is over. A watch is for a time still to come.")
    if not when or (request.schedule and not request.commuting):
        return {}
    if not period.is_habit:
        return dates_of_watch(period)

    # A whole year shows any date that is ruled out. On this clock, no day is short or long.
    steady = now.astimezone(timezone(now.utcoffset() or timedelta()))
    year = resolve_period(when, steady, day_first=day_first, commute=commute, habit_days=YEAR)
    if not (timetable := Timetable.of(year)):
        raise PeriodError(
            f"“{when}” is not the same hours on the same days of every week. "
            'Make a watch for each part of it, or give it dates, such as "next week".'
        )
    return {"timetable": timetable}


def _settled(watch: Watch, whole: Scope) -> Watch:
    """With what only a first report can tell."""
    rule, scope, warnings = watch.rule, watch.hours_in(whole), whole.report.warnings
    if isinstance(rule, WarningRule) and warnings and warnings.status == "not_covered":
        raise InputError(
            f"I cannot check official warnings for {watch.place.name}: ask the national weather "
            'service. I can watch for the weather itself, such as "gusts over 70 km/h".'
        )
    if isinstance(rule, ChangeRule):
        return watch.model_copy(update={"first": SentState(at=whole.now, hours=scope.hours)})
    if isinstance(rule, WindowRule):  # the preset's limits are spelt out, and so cannot change
        found = windows(watch, rule, scope if scope.length else whole)
        return watch.model_copy(update={"rule": WindowRule.model_validate(dict(found))})
    return watch
