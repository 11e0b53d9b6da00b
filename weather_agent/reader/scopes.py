"""From the reports that came back to the hours that the question is about."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.errors import NoCommuteError, PeriodError
from weather_agent.facts.comparisons import choices, compared
from weather_agent.facts.conditions import Condition
from weather_agent.facts.occurrences import first_day, occurrence
from weather_agent.facts.question import Form, GeneralSubject, Question
from weather_agent.facts.scope import Scope
from weather_agent.period import resolve_period
from weather_agent.period.span import FORECAST_DAYS
from weather_agent.reader import dates
from weather_agent.reader.topic import Topic
from weather_agent.weather import quantities as q
from weather_agent.weather.report import Report

DRESSING = (
    GeneralSubject.UMBRELLA,
    GeneralSubject.COAT,
    GeneralSubject.GLOVES,
    GeneralSubject.LIGHT_CLOTHES,
    GeneralSubject.CLOTHES,
)
ENOUGH_OF_TODAY = 4 * HOUR


def scopes_of(topic: Topic, reports: Sequence[Report], now: datetime) -> list[Scope]:
    """A report that only looks further than an earlier one lends that one its hours."""
    question = topic.questions[0] if topic.questions else Question()
    extends = question.form in (Form.STOP, Form.LAST)
    scopes: list[Scope] = []
    for report in reports:
        wider = Scope.of(report, now)
        inside = [n for n, scope in enumerate(scopes) if extends and _holds(report, scope.report)]
        for n in inside:
            scopes[n] = (
                wider
                if question.form is Form.LAST
                else wider.between(scopes[n].start, scopes[n].end)
            )
        if topic.commuting and not (inside or report.search):
            scopes += wider.by_span()  # each trip is told by itself
        elif not inside:
            scopes.append(wider if report.search else _narrowed(wider, topic, question))
    return scopes


def further(question: Question, scope: Scope) -> str | None:
    """The `date` of a second lookup, where the answer lies outside the first."""
    if not isinstance(question.subject, Condition) or scope.climate_days:
        return None
    if question.form is Form.LAST:
        return (
            None if scope.has_gaps or occurrence(scope, question.subject).spells else dates.LONG_AGO
        )
    report, last_day = scope.report, scope.today + (FORECAST_DAYS - 1) * DAY
    if question.form is not Form.STOP or report.gaps or report.end > scope.at(last_day):
        return None
    spells = occurrence(scope.ahead.onward, question.subject).unbroken
    runs_on = any(start < scope.end and end >= report.end - HOUR for start, end in spells)
    until = min(last_day, report.end.date() + 3 * DAY)
    return f"{report.start.date()}/{until}" if runs_on else None


def day_found(question: Question, scope: Scope) -> str:
    """The day that the answer pointed to, as an ISO date; empty if it pointed to none."""
    subject, search = question.subject, scope.report.search
    start = None
    if len(scope.report.days) <= (1 if question.form is Form.RANK else 2):
        return ""
    if search and search.windows:
        start, end = search.windows[0].start, search.windows[0].end
        if end - start >= DAY:
            return _dates_of(start, end)
    elif question.form is Form.RANK and (ranked := compared(question, choices(scope, question))):
        start = ranked.entries[0].scope.start
    elif question.form is Form.START and isinstance(subject, Condition):
        onward = scope.ahead.onward
        spells = occurrence(onward, subject).spells
        long_enough = (each for each in spells if each.end - each.start >= question.lasting)
        first = first_day(onward, subject) if question.per else next(long_enough, None)
        start = first.start if first else None
        if first and question.lasting >= DAY:  # "how is the wind on those days?"
            return _dates_of(first.start, first.start + question.lasting)
        if first and subject.quantity.is_summed and DAY > first.end - first.start > HOUR:
            return _dates_of(first.start, first.end)  # "how much?" is about all of the spell
    if not start:
        return ""
    return f"{start.date()} night" if question.per == "night" else str(start.date())


def _dates_of(start: datetime, end: datetime) -> str:
    """The ISO date, or the range of them, that a stretch touches."""
    return "/".join(dict.fromkeys(str(each.date()) for each in (start, end - HOUR)))


def _narrowed(scope: Scope, topic: Topic, question: Question) -> Scope:
    """More may have been fetched than was asked about, by us or by another model."""
    if topic.journey or topic.past_years:
        return scope
    if topic.past and scope.start < scope.now < scope.end and scope.hours and not topic.against:
        hour = scope.now.replace(minute=0, second=0, microsecond=0)
        return scope.between(scope.start, hour) if hour - scope.start > HOUR else scope
    asked = {leg.date for leg in [*topic.legs, *topic.against]}
    if len(asked) != 1 or (question.per == "night" and scope.has_gaps):
        return scope
    if not (date := asked.pop()):
        date = _usual_time(scope, question, topic)
    with suppress(PeriodError, NoCommuteError):
        now = scope.now.astimezone(ZoneInfo(scope.report.place.timezone))
        period = resolve_period(date, now, country=scope.report.place.country) if date else None
        if period and scope.start <= period.start and period.end <= scope.end:
            return _by_the_sun(scope.during(period), date)
    return scope


def _by_the_sun(scope: Scope, date: str) -> Scope:
    """For "at sunset", the hour in which the sun really sets."""
    event = re.search(dates.AT_SUNRISE_OR_SUNSET, date)
    moment = event and len(scope.days) == 1 and getattr(scope.days[0], event[1].lower())
    if not moment or not scope.report.period.holds(moment):
        return scope
    hour = moment.replace(minute=0, second=0)
    return scope.between(hour, hour + HOUR)


def _usual_time(scope: Scope, question: Question, topic: Topic) -> str:
    """What is meant when no time is named, in a report of the next day or so."""
    if scope.length > DAY + HOUR or not scope.current:
        return ""
    if question.subject in DRESSING:
        return "rest of today" if scope.at(scope.today, 24) - scope.now >= ENOUGH_OF_TODAY else ""
    told = question.form is Form.AMOUNT and question.subject in (
        GeneralSubject.WEATHER,
        q.TEMPERATURE,
        q.FEELS_LIKE,
    )
    felt = (
        question.quantity
        and not question.quantity.is_summed
        and question.quantity not in (q.CHANCE, q.UV, q.POLLEN)
    )
    at_present = topic.present and felt and question.form in (Form.AMOUNT, Form.WHETHER)
    return "now" if question.form is Form.STOP or told or at_present else ""


def _holds(wider: Report, report: Report) -> bool:
    return wider.place == report.place and not report.period.without(wider.period)
