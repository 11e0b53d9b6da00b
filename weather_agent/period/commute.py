"""A commute: the times of a user's daily trips, and which of them some words mean."""

import re
from collections.abc import Callable
from datetime import time
from typing import NamedTuple

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.errors import InputError, NoCommuteError
from weather_agent.period.calendars import working_days
from weather_agent.period.clock import CLOCK, may_be_pm, read_clock
from weather_agent.period.hours import Hours, is_hours_only
from weather_agent.period.routines import EVERY_DAY, Recurrence, Routine
from weather_agent.period.span import Period, Reference, is_before
from weather_agent.period.spelling import respell
from weather_agent.period.stretch import read_stretch
from weather_agent.period.words import WAY_HOME, WAY_TO_WORK

# This matches the end of "Tuesday's commute", and all of "on my commute".
THE_COMMUTE = (
    r"(?i)(?:'s )?\b(?:(?:on|for|during) )?(?:(?:my|the|our) )?(?:next )?commutes?\b"
    r"(?! home| back| (?:in)?to work)"
)
ONE_WAY = rf"(?i)(?:'s )?\b(?:{WAY_HOME}|{WAY_TO_WORK})\b"
MOST_TRIPS = 4  # a day
NO_COMMUTE = 'When do you travel? Say, for example, "I commute at 8 and 17:30".'
# The hours by which a trip may come before or after a part of the day, and still be named for it.
LEEWAY = {"morning": (3, 0), "afternoon": (0, 2), "evening": (3, 2)}


class Commute(NamedTuple):
    times: list[time]
    every_day: bool  # else Monday to Friday

    def __str__(self) -> str:
        days = "every day" if self.every_day else "on weekdays"
        return f"{' and '.join(f'{at:%H:%M}' for at in self.times)} {days}"


def read_commute(text: str) -> Commute:
    """Read the times in the order of the day: in "8 and 5:30" the second is in the afternoon."""
    typed = re.findall(rf"(?i)\b{CLOCK}", text)
    times: list[time] = []
    for words in typed:
        if at := read_clock(words):
            in_afternoon = at.replace(hour=at.hour % 12 + 12)
            follows = times and may_be_pm(words) and at < times[-1] < in_afternoon
            times.append(in_afternoon if follows else at)
    if not 0 < len(times) == len(typed) <= MOST_TRIPS:
        raise InputError(f"Give a commute as up to {MOST_TRIPS} times, such as: 8 and 17:30")
    return Commute(times, bool(re.search(r"(?i)every ?day|daily|weekends", text)))


def is_commute(when: str) -> bool:
    return bool(re.search(THE_COMMUTE, when) or re.search(ONE_WAY, when))


def _direction_of(when: str) -> int | None:
    """The index of the day's one trip that is meant: the last is the way home. None for all."""
    if match := re.search(ONE_WAY, when):
        return 0 if re.search(WAY_TO_WORK, match[0].lower()) else -1
    return None


def without_commute(when: str) -> str:
    """The words that say which trips are meant: the "Tuesday" of "Tuesday's commute"."""
    return " ".join(re.sub(THE_COMMUTE, " ", re.sub(ONE_WAY, " ", when)).split())


def trips(
    text: str, commute: Commute | None, context: Reference, read: Callable[[str], Period | None]
) -> list[Recurrence] | None:
    """The trips that "my commute", "Tuesday's commute" or "on my way home" means.

    `read` reads the other words, such as "Tuesday".
    """
    named, one_way = without_commute(text), _direction_of(text)
    period = read(named) if named else None
    is_timed = period is not None and period.spans[0].end - period.spans[0].start <= HOUR
    if one_way is not None and (is_timed or not commute):  # then it is only a part of the day
        rush_hour = " morning rush hour" if one_way == 0 else " evening rush hour"
        period = read(re.sub(ONE_WAY, rush_hour, text).strip()) or period
        return [Recurrence(s, is_habit=period.is_habit) for s in period.spans] if period else None
    if not commute:
        if not period or period.end - period.start >= DAY / 2:
            raise NoCommuteError(NO_COMMUTE)
        return [Recurrence(read_stretch(text, context) or period)]  # "Friday morning commute"
    if commute.times == sorted(commute.times) and named.lower() == "tonight":  # no night shift
        period = read(named := "this evening")  # the night runs until 08:00
    elif is_hours_only(named):  # "my morning commute" is that of any working day
        period = read(f"{named} every day")
    times = commute.times if one_way is None else [commute.times[one_way]]
    names_one_day = period and not period.is_habit and period.end - period.start <= DAY
    weekdays = EVERY_DAY if commute.every_day or names_one_day else working_days(context.country)
    routine = Routine(weekdays, tuple(Hours(at.hour + at.minute / 60) for at in times))
    if not period:
        return None if named else routine.occurrences(context)
    return _trips_in(period, routine, named, context)


def _trips_in(period: Period, routine: Routine, named: str, context: Reference) -> list[Recurrence]:
    """Those that are still to come, if any are."""
    every_trip = routine.on_days(period.start.date(), period.end.date(), context)
    within = period
    if not any(period.holds(trip.span.start) for trip in every_trip):
        # The evening starts at 18:00, and yet a trip at 17:30 is "my evening commute".
        early, late = next((LEEWAY[w] for w in respell(named).split() if w in LEEWAY), (0, 0))
        wider = (Period(each.start - early * HOUR, each.end + late * HOUR) for each in period.spans)
        within = Period.of(wider)
    found = [
        trip._replace(is_habit=period.is_habit)
        for trip in every_trip
        if within.holds(trip.span.start)
    ]
    return [trip for trip in found if is_before(context.now, trip.span.end)] or found


def next_trips(text: str, period: Period) -> Period:
    """In a question, "my commute" is the next two trips, and "my morning commute" the next one."""
    if not is_commute(text):
        return period
    named = without_commute(text)
    if not named:
        return Period.of(period.spans[: 2 if _direction_of(text) is None else 1])
    return period.spans[0] if is_hours_only(named) else period
