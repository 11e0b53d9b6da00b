"""Times that repeat: "weekday mornings", "Mondays at 8", "every evening next week".

Each is some days of the week, at some hours, within some dates. Any of the three may be left out.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import NamedTuple

from weather_agent.basics.clock import DAY
from weather_agent.errors import PeriodError
from weather_agent.period.calendars import weekend, working_days
from weather_agent.period.clock import CLOCK
from weather_agent.period.hours import Hours, read_hours
from weather_agent.period.phrases import cuts, on_day
from weather_agent.period.ranges import read_period
from weather_agent.period.span import Days, Period, Reference, hour_of, is_before
from weather_agent.period.spelling import Rewrite, respell, rewritten
from weather_agent.period.stretch import is_readable
from weather_agent.period.words import MONTH, WEEKDAY, WEEKDAYS

EVERY_DAY = range(7)
ALL_DAY = Hours(0, 24)
MOST_DAYS = 370  # a year, and the nights at its ends

# `respell` drops plurals, so each way of saying that a time repeats first becomes this word.
REPEATED = "repeated"
REPEATABLE = f"{WEEKDAY}|weekend|morning|afternoon|evening|night|lunchtime"
# "This weekends forecast" has only lost its apostrophe.
NOT_POSSESSIVE = "(?<!this )(?<!next )(?<!last )(?<!tomorrow )"
REPETITIONS: list[Rewrite] = [
    (r"(?:every |each )?school nights?", "sunday to thursday nights", "school nights"),
    (r"week ?(night)s?", r"weekday \1", "weeknights"),
    (r"(?:school|work|working|business) ?days?", "weekday", "school days"),
    (r"(?:every |each )?weekdays?", f"weekday {REPEATED}", "on weekdays"),
    (r"(?:every|each) ?day|daily", REPEATED, "every day at 8"),
    (rf"(?:every|each) ({REPEATABLE})", rf"\1 {REPEATED}", "every evening next week"),
    (rf"{NOT_POSSESSIVE}({REPEATABLE})s", rf"\1 {REPEATED}", "nights"),
]

DAY_NAME = f"(?:{WEEKDAY}|weekday|weekend)"
DAYS_OF_THE_WEEK = (
    r"\b(?:(?P<lead>this|next|last|coming|to|from|starting|before|after|since|between|and|or"
    r"|long|holiday) )?"
    rf"(?:(?:on|at|in|for) )*(?P<days>{DAY_NAME}(?: (?:(?:and|or|to) )?(?:on )?{DAY_NAME})*)\b"
    rf"(?! \d+th| \d+ {MONTH}| {MONTH})"  # "Friday 1 May" is a date
)
ON_WORKING_DAYS = r"(?:(?:in|at) )?(?:work|working|business|office|\w+ rush) hour"
FROM_NOW = r"(?:to|by|before|within|from now|(?:in |for )?(?:next|coming) \d+)\b"
WRITTEN_DATES = rf"{MONTH} \d+(?: to \d+)?\b(?!:| [ap]m)|(?<!at )(?<![:\d])(?:\d+ to )?\d+ {MONTH}"


class Recurrence(NamedTuple):
    """One stretch of a period, before any is ruled out and those that touch are joined."""

    span: Period
    day: date | None = None  # a routine's day, by which "nights except Sunday" drops a whole night
    earliest: datetime | None = None  # a habit that is under way is cut to start here
    is_habit: bool = False


@dataclass(frozen=True)
class Routine:
    weekdays: Collection[int] = EVERY_DAY  # Monday is 0
    hours: tuple[Hours, ...] = (ALL_DAY,)
    within: Period | None = None  # a habit has no dates

    def on_days(self, first: date, last: date, context: Reference) -> list[Recurrence]:
        """Each time that it comes round on these days. A night belongs to the day it starts on."""
        if (last - first).days > MOST_DAYS:
            raise PeriodError("That is more than a year. Ask about one year at a time.")
        days = (first + step * DAY for step in range((last - first).days + 1))
        return [
            Recurrence(on_day(context, day, hours), day)
            for day in days
            if day.weekday() in self.weekdays
            for hours in self.hours
        ]

    def occurrences(self, context: Reference) -> list[Recurrence]:
        """The times within its dates or, for a habit, those that end within its horizon."""
        if self.within:
            return self._dated(self.within, context)
        now, horizon = context.now, context.now + context.habit_days * DAY
        return [
            each._replace(earliest=hour_of(now), is_habit=True)
            for each in self.on_days(context.today - DAY, horizon.date(), context)
            if is_before(now, each.span.end) and not is_before(horizon, each.span.end)
        ]

    def _dated(self, within: Period, context: Reference) -> list[Recurrence]:
        """Dates that end at midnight keep the whole of their last night."""
        first, last = within.start.date(), within.end.date()
        if within.start == hour_of(context.now) or not _is_midnight(within.start, context):
            first -= DAY  # the night before may still be going on
        if _is_midnight(within.end, context):
            last, end = last - DAY, within.end + 2 * DAY
        else:
            end = within.end
        return [
            Recurrence(span, each.day)
            for each in self.on_days(first, last, context)
            for span in each.span.between(within.start, end)
        ]


def says_it_repeats(text: str) -> bool:
    words = rewritten(text.lower(), REPETITIONS)
    # "Monday for 3 nights" has a length, and "2 Fridays from now" is a date.
    counted = rf"(?:^(?:(?:in|last|past) )*|\bfor (?:last |past )?)\d+(?:th)? \w+ {REPEATED}"
    return REPEATED in words and not re.search(counted, respell(words))


def has_two_ranges(text: str) -> bool:
    """Whether days and hours each have a range, as in "Monday to Friday, 9 to 5"."""
    return len(re.findall(r"\b(?:to|between)\b", respell(text))) > 1


def read_routine(text: str, context: Reference) -> Routine | None:
    """Read the words as something that repeats, so that "Sunday" is every Sunday."""
    words = _respelt(text)
    counted = re.match(rf"(?:(?:for|in) )?(?:next|coming) ([1-9]\d?) (?=\w+ {REPEATED})", words)
    words = " ".join(words[counted.end() if counted else 0 :].replace(REPEATED, "").split())
    named = list(re.finditer(DAYS_OF_THE_WEEK, words))
    if any(match["lead"] in ("and", "or") for match in named):
        return None  # "Monday mornings and Friday evenings" is a list of two routines
    # A word that leads up to a day makes it a date: "next Friday", "until Friday".
    undated = [match for match in named if not match["lead"]]
    if len(undated) > 1:
        return None
    weekdays: Collection[int] = EVERY_DAY
    for match in undated:
        weekdays = _weekdays(match["days"], context.country)
        words = " ".join(f"{words[: match.start()]} {words[match.end() :]}".split())
    if not undated and re.fullmatch(ON_WORKING_DAYS, words):
        weekdays = working_days(context.country)
    routine = _with_hours_and_dates(Routine(weekdays), words, context)
    if routine and counted:
        return None if routine.within else _next_few(routine, int(counted[1]), context)
    return routine


def read_unmarked_routine(text: str, context: Reference) -> Routine | None:
    """Several days or hours, with no word for repeating: "next week at 8", "Monday at 8 or 11"."""
    routine = _with_hours_and_dates(Routine(), _respelt(text), context)
    if routine and routine.within and len(routine.occurrences(context)) > 1:
        return routine
    routine = read_routine(text, context)
    if routine and 1 < len(routine.weekdays) < len(EVERY_DAY):  # "Monday and Friday at 8 and 5"
        return replace(routine, within=routine.within or context.whole(Days.of(context.today, 7)))
    return None


def is_whole_days(period: Period, context: Reference) -> bool:
    return _is_midnight(period.start, context) and _is_midnight(period.end, context)


def _is_midnight(moment: datetime, context: Reference) -> bool:
    """The day's start is asked for, because some clocks skip 00:00 when they go forward."""
    return moment.timestamp() == context.at(moment.date()).timestamp()


def _respelt(text: str) -> str:
    listed_hours = rf"\bat {CLOCK}(?:, {CLOCK})+"  # `respell` would make 08:12 of "at 8, 12"
    text = re.sub(listed_hours, lambda match: match[0].replace(",", " and"), text.lower())
    return respell(rewritten(text, REPETITIONS))


def _with_hours_and_dates(routine: Routine, words: str, context: Reference) -> Routine | None:
    if not words:
        return routine
    if not is_readable(words):
        return None
    if hours := _listed_hours(words):
        return replace(routine, hours=hours)
    if within := _dates(words, context):
        return replace(routine, within=within)
    # The hours take all the words that they can, except the numbers of a date.
    dates = re.findall(WRITTEN_DATES, words)
    for days, times in sorted(cuts(words), key=lambda cut: len(cut[0].split())):
        if not all(written in days for written in dates):
            continue
        if re.match(r"\d+(?: \d+)?(?:$| and | or )", times):  # "January 3, 5 and 7" lists dates
            continue
        if (hours := _listed_hours(times)) and (within := _dates(days, context)):
            return replace(routine, hours=hours, within=within)
    return None


def _next_few(routine: Routine, count: int, context: Reference) -> Routine:
    """Give dates to "the next 3 nights", which count days, or "the next 2 weekends", weeks."""
    first = context.today
    if len(routine.weekdays) < len(working_days(context.country)):
        while first.weekday() in routine.weekdays:
            first += DAY
        return replace(routine, within=context.whole(Days.of(first, 7 * count)))
    coming = routine.on_days(first, first + 2 * (count + 2) * DAY, context)
    days = sorted({each.day for each in coming if each.day and context.now < each.span.end})
    return replace(routine, within=context.whole(Days(days[0], days[count - 1])))


def _weekdays(words: str, country: str | None) -> set[int]:
    """The numbers of the days in "monday and wednesday", "friday to monday" or "weekend"."""
    numbers: set[int] = set()
    for first, last, kind in re.findall(rf"({WEEKDAY})(?: to ({WEEKDAY}))?|week(day|end)", words):
        if kind:
            numbers.update(working_days(country) if kind == "day" else weekend(country))
        else:
            start, end = WEEKDAYS.index(first), WEEKDAYS.index(last or first)
            numbers.update((start + step) % 7 for step in range((end - start) % 7 + 1))
    return numbers


def _listed_hours(words: str) -> tuple[Hours, ...]:
    """The likeliest reading of each time in "morning and evening" or "at 8 and 17:30"."""
    if readings := read_hours(words):
        return (readings[0],)
    for joint in re.finditer(" (?:and|or) ", words):
        first = read_hours(words[: joint.start()])
        if first and (others := _listed_hours(words[joint.end() :])):
            in_order = (hours for hours in first if hours.start < others[0].start)  # "at 6 and 5"
            return (next(in_order, first[0]), *others)
    return ()


def _dates(words: str, context: Reference) -> Period | None:
    """What a routine keeps within: whole days, or a time from now on, such as "until Friday"."""
    if read_hours(words):
        return None
    is_open = re.match("(?:from|starting) (?!.* (?:to|for) )", words)  # "from Monday" is a week
    period = (is_open and read_period(f"{words} onwards", context)) or read_period(words, context)
    from_now = re.match(FROM_NOW, words)
    return period if period and (from_now or is_whole_days(period, context)) else None
