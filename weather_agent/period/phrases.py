"""Single times: a day with its hours, tonight, and times counted from now."""

import re
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from itertools import pairwise

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.period.calendars import shifted
from weather_agent.period.days import LENGTH, read_days
from weather_agent.period.hours import NIGHT, Hours, read_hours
from weather_agent.period.rules import Rules
from weather_agent.period.span import (
    FORECAST_DAYS,
    Days,
    Period,
    Reference,
    hour_of,
    is_before,
    later,
    rest_of_hour,
)
from weather_agent.period.words import MONTH, NUMBER, UNIT, WEEKDAY

NIGHT_ENDS = 6  # until this hour, "tonight" is the night in progress
STILL_UP = 4  # until this hour, people speak as if the day had not changed
SECONDS = {"second": 1, "minute": 60, "hour": 3600}
ELAPSED = rf"(?:({NUMBER}) )?(second|minute|hour)"

# These cuts into "day|time" part words that belong together. Each has an example.
NOT_A_SPLIT = [
    (rf".*(?:\d|th|{MONTH})\|to \d+(?:th)?", "January 4 to 9"),
    (rf"{WEEKDAY} \d+\|(?!at ).*", "Monday 28 evening"),
    (rf"{WEEKDAY}\|\d+", "Monday 13"),
    (rf"{MONTH} \d+\|\d+", "3 Feb 28"),
]
JOINED = rf"{LENGTH}$|(?:to|and) (?:\d|today|tomorrow|next|{WEEKDAY}|{MONTH})"

PHRASES: Rules[Period] = Rules()


def on_day(context: Reference, day: date, hours: Hours) -> Period:
    start = context.at(day, hours.start)
    if hours.end is None:
        return rest_of_hour(start)
    end = context.at(day, hours.end)
    return Period(start, end) if is_before(start, end) else rest_of_hour(start)  # a skipped hour


def _first_to_come(context: Reference, periods: list[Period]) -> Period | None:
    coming = [period for period in periods if is_before(context.now, period.end)]
    return coming[0] if coming else None


def _from_now(context: Reference, end: datetime) -> Period:
    return Period(hour_of(context.now), end)


def elapsed(count: str | None, unit: str) -> timedelta:
    return timedelta(seconds=float(count or 1) * SECONDS[unit])


@PHRASES.rule("", "")
def _from_now_on(context: Reference) -> Period:
    return _from_now(context, later(hour_of(context.now), 24 * HOUR))


@PHRASES.rule("(?:for |at )?(?:now|this)|(?:today )?now(?: today)?", "now")
def _now(context: Reference) -> Period:
    return rest_of_hour(hour_of(context.now))


@PHRASES.rule(
    f"(?:(?:in|after) {ELAPSED}(?: time| from now)?|{ELAPSED} (from now|later|hence|ago))",
    "in 2 hours",
)
def _hours_away(context: Reference, *groups: str) -> Period:
    count, unit = groups[:2] if groups[1] else groups[2:4]
    sign = -1 if groups[4] == "ago" else 1
    return rest_of_hour(later(context.now, sign * elapsed(count, unit)))


@PHRASES.rule(f"(?:in|after) {LENGTH}(?: time| from now)?", "in 3 days")
def _days_away(context: Reference, count: str, unit: str) -> Period:
    return context.whole(Days.of(shifted(context.today, float(count), unit)))


@PHRASES.rule(f"(?:(?:in|for|within) )?(?:(next|coming|last|past) )?{ELAPSED}", "next 4 hours")
def _run_of_hours(context: Reference, which: str | None, count: str | None, unit: str) -> Period:
    now, length = context.now.replace(second=0, microsecond=0), elapsed(count, unit)
    if which in ("last", "past"):
        return Period(later(now, -max(length, HOUR / 60)), now)
    return Period(now, later(now, max(length, HOUR / 60)))


@PHRASES.rule(f"(?:(?:in|for) )?(?:next|coming|within|within next) {LENGTH}", "next 3 days")
def _coming_days(context: Reference, count: str, unit: str) -> Period:
    """The rest of today, and that many days more. The next 16 days are the whole forecast."""
    last = shifted(context.today, float(count), unit)
    if (last - context.today).days == FORECAST_DAYS:
        return context.whole(Days.of(context.today, FORECAST_DAYS))
    return _from_now(context, context.at(last, 24))


@PHRASES.rule("soon|shortly|in a (?:little )?(?:bit|while)", "soon")
def _soon(context: Reference) -> Period:
    return _from_now(context, later(hour_of(context.now), 6 * HOUR))


@PHRASES.rule(
    "(?:for )?(?:later(?: on)?(?: today| daytime)?|rest of (?:this )?(?:day|today))",
    "the rest of today",
)
def _rest_of_today(context: Reference) -> Period:
    return _from_now(context, context.at(context.today, 24))


@PHRASES.rule("early (?:today|daytime)|so far today|today so far", "earlier today")
def _today_so_far(context: Reference) -> Period:
    return Period(context.at(context.today), rest_of_hour(context.now).end)


@PHRASES.rule(
    f"(?:for )?rest of (?:today |this )?(morning|afternoon|evening|(?:to)?night|{WEEKDAY})",
    "the rest of the afternoon",
)
def _rest_of_part(context: Reference, part: str) -> Period | None:
    period = PHRASES.read("tonight" if part == "night" else part, context)
    return period and Period(max(period.start, hour_of(context.now)), period.end)


@PHRASES.rule("(?:at )?this time (.+)|(?:in )?(.+?) (?:at )?this time", "this time tomorrow")
def _this_time(context: Reference, before: str | None, after: str | None) -> Period | None:
    """This hour of another day. But "this time last year" is a time of year, so the whole day."""
    text = re.sub(f"^last ({UNIT})$", r"1 \1 ago", before or after or "")
    days = read_days(re.sub(f"^next ({UNIT})$", r"1 \1 later", text), context)
    if not days or days.first != days.last:
        return None
    if re.search(r"\d (?:month|year)|next (?:month|year)", text):
        return context.whole(days)
    return on_day(context, days.first, Hours(context.now.hour))


@PHRASES.rule("(?:(?:from )?now )?(?:to|by) tonight", "by tonight")
def _by_tonight(context: Reference) -> Period:
    """It looks to the coming night, even before the last one has ended."""
    return _from_now(context, context.at(context.today, NIGHT[1]))


@PHRASES.rule(r"(.*?) ?\b(?:tonight|^(?:for |in |at |all )?(?:overnight|night))\b ?(.*)", "tonight")
def _tonight(context: Reference, before: str, after: str) -> Period | None:
    """What is left of the night in progress, or else the coming one."""
    readings = read_hours(f"{before} night {after}".strip())
    days = [context.today]
    if context.now.hour < NIGHT_ENDS:
        days.insert(0, context.today - DAY)
    periods = [on_day(context, day, hours) for day in days for hours in readings]
    if not periods:
        return None
    period = _first_to_come(context, periods) or periods[-1]
    if readings == [Hours(*NIGHT)]:
        return Period(max(period.start, hour_of(context.now)), period.end)
    return period


@PHRASES.rule("(.+)", "Saturday at 5pm")
def _days_or_hours(context: Reference, text: str) -> Period | None:
    if days := read_days(text, context):
        return context.whole(days)
    if readings := read_hours(text):  # with no day, the next time that it comes round
        first = context.since or context.today
        periods = [on_day(context, first + n * DAY, hours) for n in (0, 1) for hours in readings]
        if re.match("to |before |by ", text):
            soonest = min(p.end for p in periods if is_before(context.now, p.end))
            return _from_now(context, soonest)
        return periods[0] if context.since else _first_to_come(context, periods)
    for day_text, readings in _splits(text):
        if days := _one_day(day_text, context):
            day = context.today if _is_this_morning(context, day_text, readings[0]) else days.first
            return _likeliest_on(context, day, readings, text)
    return None


def _is_this_morning(context: Reference, day_text: str, hours: Hours) -> bool:
    """To someone who is still up at 01:00, "tomorrow morning" is the morning that is coming."""
    is_morning = hours.start >= STILL_UP and (hours.end or hours.start + 1) <= 12
    says_tomorrow = re.fullmatch("(?:(?:for|on|in|at) )?tomorrow", day_text)
    return bool(says_tomorrow) and is_morning and context.now.hour < STILL_UP


def _likeliest_on(context: Reference, day: date, readings: list[Hours], text: str) -> Period:
    overnight = (readings[0].end or 0) > 24 and " to " in text
    if overnight and text.endswith("tomorrow"):  # "10pm to 6am tomorrow" starts today
        day -= DAY
    periods = [on_day(context, day, hours) for hours in readings]
    may_be_pm = day == context.today and ":" not in text  # "today at 8", asked at noon
    return (may_be_pm and _first_to_come(context, periods)) or periods[0]


def _splits(text: str) -> Iterator[tuple[str, list[Hours]]]:
    """Each way to read the words as a day and a time of day."""
    if text.split()[0] in ("to", "by", "since"):  # "until 5pm tomorrow" starts now
        return
    for day, time in cuts(text):
        if found := read_hours(time):
            yield day, found


def cuts(text: str) -> Iterator[tuple[str, str]]:
    """Each way to cut the words into days and hours. Either may be at one end or in the middle."""
    words = text.split()
    # No cut falls inside "2 days", or between "to" and what it leads to.
    joints = {i for i, pair in enumerate(pairwise(words), 1) if re.match(JOINED, " ".join(pair))}
    forbidden = "|".join(pattern for pattern, _ in NOT_A_SPLIT)
    for size in range(len(words) - 1, 0, -1):
        for i in range(len(words) - size + 1):
            if {i, i + size} & joints:
                continue
            inner, outer = " ".join(words[i : i + size]), " ".join(words[:i] + words[i + size :])
            for day, time in ((inner, outer), (outer, inner)):
                if not re.fullmatch(forbidden, f"{day}|{time}"):
                    yield day, time


def _one_day(text: str, context: Reference) -> Days | None:
    text = re.sub(f"^in ({LENGTH})(?: time)?$", r"\1 later", text)
    days = read_days(text, context)
    return days if days and days.first == days.last else None
