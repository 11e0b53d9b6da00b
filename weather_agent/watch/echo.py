"""A watch as it was understood. Its dates are given in full, so that this stays true."""

import calendar
from datetime import datetime, time, timedelta

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.basics.text import tidy
from weather_agent.facts.conditions import Condition
from weather_agent.facts.question import Subject
from weather_agent.facts.scope import Scope
from weather_agent.watch.watch import (
    LEAST_GRADES,
    ChangeRule,
    ConditionRule,
    EndingRule,
    ScheduleRule,
    WarningRule,
    Watch,
    WindowRule,
)
from weather_agent.weather.alerts import Grade
from weather_agent.wording import searches
from weather_agent.wording.phraser import Phraser
from weather_agent.wording.phrases import clock, counted, joined, listed, period_label, weekly
from weather_agent.wording.verdicts import name_of

EVERY: dict[tuple[int, ...], str] = {tuple(range(7)): "day", tuple(range(5)): "weekday"}
UNITS = {"day": DAY, "hour": HOUR, "minute": HOUR / 60}


def described(watch: Watch) -> str:
    blank = watch.blank_report()
    phraser = Phraser(Scope.of(blank, watch.first.at))
    when = period_label(blank) if watch.end else f"up to {watch.reach // DAY} days ahead"
    match watch.rule:
        case ConditionRule() as rule:
            name = name_of(phraser, rule.what.condition)
            what = name.word if name.noun else f"when it is {name.word}"
            if rule.ahead is not None:
                when = joined([watch.end and when, _lead_time(rule.ahead, rule.at, watch)])
        case EndingRule() as rule:
            name = name_of(phraser, rule.what.condition)
            what = f"the end of {name.word}" if name.noun else f"when it stops being {name.word}"
            when = joined([watch.end and when, "told once" if rule.once else "told each time"])
        case WindowRule() as rule:
            length = counted(rule.duration, "hour") if rule.duration else "a time"
            limits = searches.wanted(rule.limits, blank.units)
            what = f"{length}{searches.purpose(rule.activity)} ({limits})"
        case WarningRule() as rule:
            what, when = (
                _which_warnings(rule),
                when if watch.end or watch.timetable else "at any time",
            )
        case ChangeRule():
            what = "a change in the forecast"
        case ScheduleRule() as rule:
            about = listed(_named(phraser, question.subject) for question in rule.questions)
            days = listed(calendar.day_name[day] for day in rule.weekdays)
            days = EVERY.get(tuple(rule.weekdays), days)
            what = f"the forecast for {rule.when} ({about})"
            when = f"every {days} at {_clock(rule.at, watch)} there"
    hours = watch.timetable and weekly(watch.timetable, watch.twelve_hour, watch.place.country)
    return joined([f"{what} in {tidy(watch.place.name)}", hours, when])


def _lead_time(ahead: timedelta, at: time | None, watch: Watch) -> str:
    if at:
        return f"told beforehand at {_clock(at, watch)}"
    unit = next(unit for unit, size in UNITS.items() if not ahead % size or unit == "minute")
    return f"told {counted(round(ahead / UNITS[unit]), unit)} before it starts"


def _clock(at: time, watch: Watch) -> str:
    return clock(datetime.combine(watch.first.at, at), watch.twelve_hour)


def _named(phraser: Phraser, subject: Subject) -> str:
    if isinstance(subject, Condition):
        return name_of(phraser, subject).word
    return subject.name.lower().replace("_", " ")


def _which_warnings(rule: WarningRule) -> str:
    what = "any official warning"
    if rule.hazards:
        what += f" ({', '.join(rule.hazards)})"
    if rule.grade:
        with_colours, without = LEAST_GRADES[rule.grade]
        what += f" that is {rule.grade}"
        if with_colours < Grade.EXTREME:
            what += " or worse"
        if with_colours != without:
            what += f" (from {without.name.lower()} up, if its issuer has no colours)"
    return what
