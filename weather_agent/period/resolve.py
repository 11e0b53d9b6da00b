"""`resolve_period`: the hours that a phrase means, with their gaps, or else a reason.

A phrase lists one or more stretches and routines, and may rule out others after "except".
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, tzinfo
from functools import lru_cache, partial
from zoneinfo import ZoneInfo

from weather_agent.basics.clock import DAY
from weather_agent.errors import NoCommuteError, PeriodError
from weather_agent.period.commute import Commute, is_commute, trips
from weather_agent.period.halves import morning_too
from weather_agent.period.hours import is_hours_only
from weather_agent.period.lists import MOST_ITEMS, items_of, split_exclusion
from weather_agent.period.routines import (
    Recurrence,
    has_two_ranges,
    is_whole_days,
    read_routine,
    read_unmarked_routine,
    says_it_repeats,
)
from weather_agent.period.span import HABIT_DAYS, Period, Reference, is_before
from weather_agent.period.stretch import MAX_CHARACTERS, checked, read_stretch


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
    context = Reference(now, day_first, country, habit_days)
    read = partial(checked, partial(_read, commute=commute), context=context)
    period = read(text)
    if morning := morning_too(text, period, now, read):
        return Period.of([*morning.spans, *period.spans], is_habit=period.is_habit)
    return period


def period_or_none(text: str, now: datetime) -> Period | None:
    """The likeliest reading of a text, which tells what kind of time it is.

    So 03/04 is a date in either order, and "at 6" is just one hour.
    """
    return _likeliest(text, now, now.tzinfo)


@lru_cache(maxsize=256)  # the reader asks about the same few words many times in a turn
def _likeliest(text: str, now: datetime, zone: tzinfo | None) -> Period | None:
    """`zone` keeps apart equal moments on different clocks."""
    try:
        return checked(_read, text, Reference(now, day_first=True))
    except (PeriodError, NoCommuteError):
        return None


@lru_cache(maxsize=256)
def fits_the_grammar(text: str) -> bool:
    """Whether some rule reads all of these words, if only to refuse them with a reason."""
    any_day = datetime(2025, 6, 11, 12, tzinfo=ZoneInfo("Europe/London"))
    try:
        return len(text) <= MAX_CHARACTERS and bool(_read(text, Reference(any_day, day_first=True)))
    except (PeriodError, NoCommuteError, ValueError, OverflowError):
        return True


def _read(text: str, context: Reference, commute: Commute | None = None) -> Period | None:
    if text in ("", "now"):  # a status bar need compile no pattern
        return read_stretch(text, context)
    wanted, unwanted = split_exclusion(text)
    if unwanted and is_hours_only(wanted) and not is_hours_only(unwanted):
        wanted = f"{wanted} every day"  # "at 5pm except Sunday" is about more than one day
    if is_commute(wanted):
        found = trips(wanted, commute, context, partial(_read, context=context))
    else:
        found = _each_item(wanted, partial(_occurrences, context=context))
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


def _occurrences(text: str, context: Reference) -> list[Recurrence] | None:
    if says_it_repeats(text):
        routine = read_routine(text, context)
        return routine.occurrences(context) if routine else None
    stretch = read_stretch(text, context)
    if (not stretch or has_two_ranges(text)) and (routine := read_unmarked_routine(text, context)):
        return routine.occurrences(context)
    return [Recurrence(stretch)] if stretch else None


def _ruled_out(text: str, hull: Period, context: Reference) -> list[Recurrence] | None:
    """After "except", "Sunday" and "the morning" mean each one in the `hull` of what is wanted."""
    routine = read_routine(text, context)
    if routine and not routine.within:
        return routine.on_days(hull.start.date() - DAY, hull.end.date(), context)
    return _occurrences(text, replace(context, since=hull.start.date()))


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
