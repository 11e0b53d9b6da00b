"""`resolve_period`: the hours that a phrase means, with their gaps, or else a reason.

A phrase lists one or more stretches and routines, and may rule out others after "except".
"""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.errors import NoCommuteError, PeriodError
from weather_agent.period.calendars import working_days
from weather_agent.period.commute import Commute, direction_of, is_commute, without_commute
from weather_agent.period.hours import Hours, is_hours_only
from weather_agent.period.lists import MOST_ITEMS, items_of, split_exclusion
from weather_agent.period.routines import (
    EVERY_DAY,
    Recurrence,
    Routine,
    has_two_ranges,
    is_whole_days,
    read_routine,
    read_unmarked_routine,
    says_it_repeats,
)
from weather_agent.period.span import Period, Reference, is_before
from weather_agent.period.spelling import respell
from weather_agent.period.stretch import checked, read_stretch

HABIT_DAYS = 7
# "At 3" is in the afternoon and "at 8" in the morning, but "at 5" and "at 6" may be either.
DOUBTFUL_HOURS = (17, 18)
AT_A_CLOCK_TIME = r"(?i)\bat [\d:.]+(?=$| (?:on|this|next|tomorrow|\w+day)\b)"
NO_COMMUTE = 'When do you travel? Say, for example, "I commute at 8 and 17:30".'
# The hours by which a trip may come before or after a part of the day, and still be named for it.
LEEWAY = {"morning": (3, 0), "afternoon": (0, 2), "evening": (3, 2)}


def resolve_period(
    text: str,
    now: datetime,
    *,
    day_first: bool | None = None,
    country: str | None = None,
    commute: Commute | None = None,
    habit_days: int = HABIT_DAYS,
) -> Period:
    """The hours that `text` means to someone whose clock shows `now`, in that clock's zone.

    `day_first` says how to read 03/04; left unset, such a date is refused. So is any text with a
    word that cannot be read: a `PeriodError` is better than the weather for the wrong day.
    `country`, such as "CA", gives holidays and weekends their dates; left unset, those of the US.

    A habit, such as "weekday mornings" or the `commute`, has no dates of its own. It stands for
    each time that ends within `habit_days`, and one that is under way starts at this hour.
    """

    def read(words: str) -> Period:
        reader = partial(_read, commute=commute, habit_days=habit_days)
        return checked(reader, words, Reference(now, day_first, country))

    period = read(text)
    if morning := morning_too(text, period, now, read):
        return Period.of([*morning.spans, *period.spans], is_habit=period.is_habit)
    return period


def period_or_none(text: str, now: datetime) -> Period | None:
    """The likeliest reading of a text, which tells what kind of time it is.

    So 03/04 is a date in either order, and "at 6" is just one hour.
    """
    try:
        return checked(_read, text, Reference(now, day_first=True))
    except (PeriodError, NoCommuteError):
        return None


def morning_too(
    text: str, likeliest: Period, now: datetime, read: Callable[[str], Period | None]
) -> Period | None:
    """The 06:30 of "tomorrow at 6.30", if nothing rules it out: people are about at both."""
    first = likeliest.spans[0]
    if first.start.hour not in DOUBTFUL_HOURS or first.end - first.start > HOUR:
        return None
    try:
        morning = read(in_half(text, "am"))
    except (PeriodError, NoCommuteError):
        return None
    if not morning or morning.spans[0].end.hour != first.end.hour - 12:  # as with "5 to 6pm"
        return None
    has_gone = morning.end <= now < likeliest.end
    is_same_day = morning.start.date() <= likeliest.start.date() or likeliest.gaps
    return morning if is_same_day and not has_gone else None


def in_half(text: str, half: str) -> str:
    """The words for a clock time, with "am" or "pm" settled."""
    wanted, _ = split_exclusion(text)
    short, count = re.subn(AT_A_CLOCK_TIME, rf"\g<0>{half}", wanted, count=1)
    long = f"{wanted} in the {'morning' if half == 'am' else 'evening'}"
    return (short if count else long) + text[len(wanted) :]


def next_trips(text: str, period: Period) -> Period:
    """In a question, "my commute" is the next two trips, and "my morning commute" the next one."""
    if not is_commute(text):
        return period
    named = without_commute(text)
    if not named:
        return Period.of(period.spans[: 2 if direction_of(text) is None else 1])
    return period.spans[0] if is_hours_only(named) else period


def _read(
    text: str, context: Reference, commute: Commute | None = None, habit_days: int = HABIT_DAYS
) -> Period | None:
    if text in ("", "now"):  # a status bar need compile no pattern
        return read_stretch(text, context)
    wanted, unwanted = split_exclusion(text)
    if unwanted and is_hours_only(wanted) and not is_hours_only(unwanted):
        wanted = f"{wanted} every day"  # "at 5pm except Sunday" is about more than one day
    if is_commute(wanted):
        found = _trips(wanted, context, commute, habit_days)
    else:
        found = _each_item(wanted, partial(_occurrences, context=context, habit_days=habit_days))
    if found is None:
        return None
    for each in found:
        if not is_before(each.span.start, each.span.end):
            return each.span  # `checked` will say that it ends before it starts
    if found and unwanted:
        hull = Period.of(each.span for each in found)
        ruled_out = _each_item(unwanted, partial(_ruled_out, hull=hull, context=context))
        if ruled_out is None:
            return None
        found = _remaining(found, ruled_out, context)
    spans = [
        span
        for each in found
        for span in each.span.between(each.earliest or each.span.start, each.span.end)
    ]
    if not spans:
        raise PeriodError(f"{text!r} leaves no time at all. Ask about more days, or rule out less.")
    return Period.of(spans, is_habit=all(each.is_habit for each in found))


def _each_item(
    text: str, read: Callable[[str], list[Recurrence] | None]
) -> list[Recurrence] | None:
    """Read the text as one item, or else as a list. None if some word cannot be read."""
    if not text:
        return None
    if (found := read(text)) is not None:
        return found
    items = items_of(text)
    if not 1 < len(items) <= MOST_ITEMS or not all(items):
        return None
    if len(set(map(is_hours_only, items))) > 1:
        return None  # in "Sunday, Monday at 9 and 11" the day of the last item is unclear
    found = []
    for item in items:
        if (more := read(item)) is None:
            return None
        found += more
    return found


def _occurrences(text: str, context: Reference, habit_days: int) -> list[Recurrence] | None:
    if says_it_repeats(text):
        routine = read_routine(text, context)
        return routine.occurrences(context, habit_days) if routine else None
    stretch = read_stretch(text, context)
    if (not stretch or has_two_ranges(text)) and (routine := read_unmarked_routine(text, context)):
        return routine.occurrences(context, habit_days)
    return [Recurrence(stretch)] if stretch else None


def _ruled_out(text: str, hull: Period, context: Reference) -> list[Recurrence] | None:
    """After "except", "Sunday" and "the morning" mean each one in the `hull` of what is wanted."""
    routine = read_routine(text, context)
    if routine and not routine.within:
        return routine.on_days(hull.start.date() - DAY, hull.end.date(), context)
    return _occurrences(text, replace(context, since=hull.start.date()), HABIT_DAYS)


def _remaining(
    found: list[Recurrence], ruled_out: list[Recurrence], context: Reference
) -> list[Recurrence]:
    """A day that is ruled out takes its own night with it, and leaves the night before whole."""
    for unwanted, *_ in ruled_out:
        whole_days = is_whole_days(unwanted, context)
        first, last = unwanted.start.date(), unwanted.end.date()
        kept = []
        for each in found:
            if whole_days and each.day:
                if not first <= each.day < last:
                    kept.append(each)
            elif each.span.end.date() < first or last < each.span.start.date():
                kept.append(each)  # this is only a short cut, for a year of mornings
            else:
                kept += [each._replace(span=span) for span in each.span.without(unwanted)]
        found = kept
    return found


def _trips(
    text: str, context: Reference, commute: Commute | None, habit_days: int
) -> list[Recurrence] | None:
    """The trips that "my commute", "Tuesday's commute" or "on my way home" means."""
    named, one_way = without_commute(text), direction_of(text)
    period = _read(named, context, None, habit_days) if named else None
    is_timed = period is not None and period.spans[0].end - period.spans[0].start <= HOUR
    if one_way is not None and (is_timed or not commute):  # it is a part of the day, or an aside
        return _occurrences(text, context, habit_days) or _occurrences(named, context, habit_days)
    if not commute:
        if not period or period.end - period.start >= DAY / 2:
            raise NoCommuteError(NO_COMMUTE)
        return [Recurrence(read_stretch(text, context) or period)]  # "Friday morning commute"
    if commute.times == sorted(commute.times) and named.lower() == "tonight":  # no night shift
        period = _read(named := "this evening", context)  # the night runs until 08:00
    elif is_hours_only(named):  # "my morning commute" is that of any working day
        period = _read(f"{named} every day", context, None, habit_days)
    times = commute.times if one_way is None else [commute.times[one_way]]
    hours = tuple(Hours(at.hour + at.minute / 60) for at in times)
    names_one_day = period and not period.is_habit and period.end - period.start <= DAY
    weekdays = EVERY_DAY if commute.every_day or names_one_day else working_days(context.country)
    routine = Routine(weekdays, hours)
    if not period:
        return None if named else routine.occurrences(context, habit_days)
    every_trip = routine.on_days(period.start.date(), period.end.date(), context)
    if not any(period.holds(trip.span.start) for trip in every_trip):
        period = _with_leeway(period, named)
    trips = [
        trip._replace(is_habit=period.is_habit)
        for trip in every_trip
        if period.holds(trip.span.start)
    ]
    return [trip for trip in trips if is_before(context.now, trip.span.end)] or trips


def _with_leeway(period: Period, named: str) -> Period:
    """The evening starts at 18:00, and yet a trip at 17:30 is "my evening commute"."""
    early, late = next((LEEWAY[word] for word in respell(named).split() if word in LEEWAY), (0, 0))
    spans = (Period(span.start - early * HOUR, span.end + late * HOUR) for span in period.spans)
    return Period.of(spans, is_habit=period.is_habit)
