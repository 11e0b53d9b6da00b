"""Whole expressions: days with hours, ranges, and times counted from now."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, timedelta

from weather_agent.errors import PeriodError
from weather_agent.weather.period.days import LENGTH, read_days, shifted
from weather_agent.weather.period.hours import NIGHT, Hours, read_hours
from weather_agent.weather.period.rules import Rules
from weather_agent.weather.period.span import (
    DAY,
    HOUR,
    Context,
    Days,
    Period,
    hour_of,
    is_before,
    later,
    rest_of_hour,
)
from weather_agent.weather.period.spelling import MONTH, NUMBER, UNIT, WEEKDAY, respell
from weather_agent.weather.values import plain

MAX_CHARACTERS = 120
MAX_WORDS = 16
FIRST_YEAR, LAST_YEAR = 1940, 2200
NIGHT_ENDS = 6  # until this hour, "tonight" is the night in progress
EXAMPLES = (
    'Try "now", "tonight", "tomorrow morning", "Saturday at 5pm", "this weekend", '
    '"next 3 days", "Dec 28 to Jan 3" or an ISO date or range (YYYY-MM-DD/YYYY-MM-DD).'
)
ISO = r"\d{4}-\d\d-\d\d(?:[T ]\d\d(?::\d\d(?::\d\d(?:\.\d+)?)?)?(?:Z|[+-]\d\d:?\d\d)?)?"
SECONDS = {"second": 1, "minute": 60, "hour": 3600}
ELAPSED = rf"(?:({NUMBER}) )?(second|minute|hour)"

# Cuts into "day|time" that part words which belong together.
NOT_A_SPLIT = (
    r".*(?:\d|th)\|to \d+"  # December 28|to 30
    rf"|{WEEKDAY} \d+\|(?!at ).*"  # Sunday 11|pm
)

PHRASES: Rules[Period] = Rules()  # what can stand at either end of a range
RANGES: Rules[Period] = Rules()


def resolve_period(text: str, now: datetime, *, day_first: bool | None = None) -> Period:
    """The hours that `text` means to someone whose clock shows `now`, in that clock's zone.

    `day_first` says how to read 03/04; left unset, such a date is refused. So is any text with a
    word that cannot be read: a `PeriodError` is better than the weather for the wrong day.
    """
    if now.utcoffset() is None:
        raise PeriodError("`now` needs a time zone, such as datetime.now(ZoneInfo('Asia/Tokyo')).")
    text = " ".join(text.split())
    shown = repr(plain(text)[:60])
    try:
        period = _resolve(text, Context(now, day_first)) if len(text) <= MAX_CHARACTERS else None
    except (ValueError, OverflowError):
        raise PeriodError(f"There is no such date or time as {shown}. {EXAMPLES}") from None
    if period is None:
        raise PeriodError(f"I cannot read {shown} as one stretch of time. {_advice(text)}")
    if not is_before(period.start, period.end):
        raise PeriodError(f"{shown} ends before it starts. Give the earlier time first.")
    if period.start.year < FIRST_YEAR or period.end.year > LAST_YEAR:
        raise PeriodError(f"{shown} is out of range. Ask about {FIRST_YEAR} to {LAST_YEAR}.")
    return period


def _advice(text: str) -> str:
    if re.search(r"\bdark|\bdaylight|sunset|sunrise", text.lower()):
        return "Ask for the whole day: its report gives sunrise and sunset."
    if re.search(r"\b(?:spring|summer|autumn|fall|winter)\b", text.lower()):
        return 'Seasons differ from place to place: name the months, as in "June to August".'
    return EXAMPLES


def _resolve(text: str, context: Context) -> Period | None:
    if not text:
        return Period(hour_of(context.now), later(hour_of(context.now), 24 * HOUR))
    if match := re.fullmatch(f"({ISO})(?: ?(?:/|to|\\.\\.) ?({ISO}))?", text, re.IGNORECASE):
        return _iso(context, match[1], match[2])
    text = respell(text)
    if len(text.split()) > MAX_WORDS or re.search(r"(?:before|after|to|by) (?:dusk|dawn)", text):
        return None
    return PHRASES.read(text, context) or RANGES.read(text, context)


def _iso(context: Context, first: str, second: str | None) -> Period:
    def moment(text: str) -> datetime:
        value = datetime.fromisoformat(text.upper())
        zone = context.now.tzinfo
        return later(value.replace(tzinfo=value.tzinfo or zone), timedelta()).astimezone(zone)

    last = second or first
    if len(last) == len("YYYY-MM-DD"):
        return Period(moment(first), context.at(date.fromisoformat(last), 24))
    return Period(moment(first), moment(second)) if second else rest_of_hour(moment(first))


def _on(context: Context, day: date, hours: Hours) -> Period:
    start = context.at(day, hours.start)
    if hours.end is None:
        return rest_of_hour(start)
    end = context.at(day, hours.end)
    return Period(start, end) if is_before(start, end) else rest_of_hour(start)  # a skipped hour


def _first_to_come(context: Context, periods: list[Period]) -> Period | None:
    coming = [period for period in periods if is_before(context.now, period.end)]
    return coming[0] if coming else None


def _from_now(context: Context, end: datetime) -> Period:
    return Period(hour_of(context.now), end)


def _elapsed(count: str | None, unit: str) -> timedelta:
    return timedelta(seconds=float(count or 1) * SECONDS[unit])


@PHRASES.rule("(?:for |at )?(?:now|this)|(?:today )?now(?: today)?")
def _now(context: Context) -> Period:
    return rest_of_hour(hour_of(context.now))


@PHRASES.rule(
    f"(?:(?:in|after) {ELAPSED}(?: time| from now)?|{ELAPSED} (from now|later|hence|ago))"
)
def _hours_away(context: Context, *groups: str) -> Period:
    count, unit = groups[:2] if groups[1] else groups[2:4]
    sign = -1 if groups[4] == "ago" else 1
    return rest_of_hour(later(context.now, sign * _elapsed(count, unit)))


@PHRASES.rule(f"(?:in|after) {LENGTH}(?: time| from now)?")
def _days_away(context: Context, count: str, unit: str) -> Period:
    return context.whole(Days.of(shifted(context.today, float(count), unit)))


@PHRASES.rule(f"(?:(?:in|for|within) )?(?:(next|coming|last|past) )?{ELAPSED}")
def _run_of_hours(context: Context, which: str | None, count: str | None, unit: str) -> Period:
    now, length = context.now.replace(second=0, microsecond=0), _elapsed(count, unit)
    if which in ("last", "past"):
        return Period(later(now, -max(length, HOUR / 60)), now)
    return Period(now, later(now, max(length, HOUR / 60)))


@PHRASES.rule("soon|shortly|in a (?:bit|while)")
def _soon(context: Context) -> Period:
    return _from_now(context, later(hour_of(context.now), 6 * HOUR))


@PHRASES.rule("(?:for )?(?:later(?: on)?(?: today| daytime)?|rest of (?:this )?(?:day|today))")
def _rest_of_today(context: Context) -> Period:
    return _from_now(context, context.at(context.today, 24))


@PHRASES.rule("early today|so far today|today so far")
def _today_so_far(context: Context) -> Period:
    return Period(context.at(context.today), rest_of_hour(context.now).end)


@PHRASES.rule("(?:for )?rest of (?:today )?(morning|afternoon|evening|night|tonight)")
def _rest_of_part(context: Context, part: str) -> Period | None:
    period = PHRASES.read("tonight" if part == "night" else part, context)
    return period and Period(max(period.start, hour_of(context.now)), period.end)


@PHRASES.rule("(?:at )?this time (.+)|(.+) (?:at )?this time")
def _this_time(context: Context, before: str | None, after: str | None) -> Period | None:
    text = re.sub(f"^last ({UNIT})$", r"1 \1 ago", before or after or "")
    days = read_days(re.sub(f"^next ({UNIT})$", r"1 \1 later", text), context)
    one_day = days and days.first == days.last
    return _on(context, days.first, Hours(context.now.hour)) if days and one_day else None


@PHRASES.rule(r"(.*?) ?\b(?:tonight|^(?:for |in |at |all )?(?:overnight|night))\b ?(.*)")
def _tonight(context: Context, before: str, after: str) -> Period | None:
    """What is left of the night in progress, or else the coming one."""
    readings = read_hours(f"{before} night {after}".strip())
    days = [context.today - DAY] * (context.now.hour < NIGHT_ENDS) + [context.today]
    periods = [_on(context, day, hours) for day in days for hours in readings]
    if not periods:
        return None
    period = _first_to_come(context, periods) or periods[-1]
    if readings == [Hours(*NIGHT)]:
        return Period(max(period.start, hour_of(context.now)), period.end)
    return period


@PHRASES.rule("(.+)")
def _days_or_hours(context: Context, text: str) -> Period | None:
    if days := read_days(text, context):
        return context.whole(days)
    if readings := read_hours(text):  # with no day, the next time that it comes round
        first = context.since or context.today
        periods = [_on(context, first + n * DAY, hours) for n in (0, 1) for hours in readings]
        if re.match("to |before |by ", text):
            soonest = min(p.end for p in periods if is_before(context.now, p.end))
            return _from_now(context, soonest)
        return periods[0] if context.since else _first_to_come(context, periods)
    for day_text, readings in _splits(text):
        if days := _one_day(day_text, context):
            return _on_day(context, days.first, readings, text)
    return None


def _on_day(context: Context, day: date, readings: list[Hours], text: str) -> Period:
    overnight = (readings[0].end or 0) > 24 and " to " in text
    if overnight and text.endswith("tomorrow"):  # "10pm to 6am tomorrow" starts today
        day -= DAY
    periods = [_on(context, day, hours) for hours in readings]
    return (day == context.today and _first_to_come(context, periods)) or periods[0]


def _splits(text: str) -> Iterator[tuple[str, list[Hours]]]:
    """Each way to take a time of day out of the words: from one end, the middle, or both ends."""
    words = text.split()
    if words[0] in ("to", "by"):  # "until 5pm tomorrow" starts now
        return
    for size in range(len(words) - 1, 0, -1):
        for i in range(len(words) - size + 1):
            inner, outer = " ".join(words[i : i + size]), " ".join(words[:i] + words[i + size :])
            for day, time in ((inner, outer), (outer, inner)):
                if not re.fullmatch(NOT_A_SPLIT, f"{day}|{time}") and (found := read_hours(time)):
                    yield day, found


def _one_day(text: str, context: Context) -> Days | None:
    text = re.sub(f"^in ({LENGTH})(?: time)?$", r"\1 later", text)
    days = read_days(text, context)
    return days if days and days.first == days.last else None


@RANGES.rule(f"(?:for )?({NUMBER}) ({UNIT}) (?:from|starting) (.+)")
def _lasting(context: Context, count: str, unit: str, text: str) -> Period | None:
    first = PHRASES.read(text, context)
    if not first:
        return None
    if unit in SECONDS:
        return Period(first.start, later(first.start, _elapsed(count, unit)))
    end = shifted(first.start.date(), float(count), unit.replace("night", "day"))
    return Period(first.start, context.at(end))


@RANGES.rule(f"within {LENGTH} (?:from|after|of) (.+)")
def _within(context: Context, count: str, unit: str, text: str) -> Period | None:
    return _lasting(context, count, unit, text)


@RANGES.rule(f"(?:from |starting )?(.+) for ({NUMBER}) ({UNIT})")
def _for(context: Context, text: str, count: str, unit: str) -> Period | None:
    return _lasting(context, count, unit, text)


@RANGES.rule("(?:from |starting )?(.+?) to (.+)")
@RANGES.rule("between (.+?) (?:to|and) (.+)")
@RANGES.rule(f"(?:in )?({MONTH} between .+?) and (.+)")
def _range(context: Context, first: str, second: str) -> Period | None:
    """The end is read from the start on, and a day or a part of one at the end is included."""
    if first == "now" and read_hours(second):
        return PHRASES.read(f"to {second}", context)
    first, second = _written_out(first, second)
    start = PHRASES.read(first, context)
    end = start and PHRASES.read(second, replace(context, since=start.start.date()))
    if not start or not end:
        return None
    if re.search(r"\d{4}| year", second) and re.search(f"{MONTH}|/", first):
        start = PHRASES.read(first, replace(context, since=end.end.date() - 365 * DAY)) or start
    is_point = end.end.timestamp() - end.start.timestamp() <= HOUR.total_seconds()
    return Period(start.start, end.start if is_point and second != "now" else end.end)


@RANGES.rule("(.+?) (?:and|or) (.+)")
def _both(context: Context, first: str, second: str) -> Period | None:
    """Two times that touch, such as "Saturday and Sunday", are one period."""
    first, second = _written_out(first, second)
    one = PHRASES.read(first, context)
    other = one and _resolve(second, replace(context, since=one.start.date()))
    if one and other and one.start <= other.start <= one.end:
        return Period(one.start, max(one.end, other.end))
    return None


def _written_out(first: str, second: str) -> tuple[str, str]:
    """Give both halves what they share: "28 to 30 December", "Monday to Friday next week"."""
    if re.fullmatch(WEEKDAY, first) and (week := re.search(r" \w+ week$", second)):
        return first + week[0], second
    first = re.sub(f"({MONTH}) (?:between|from) ", r"\1 ", first)
    if re.fullmatch(r"\d\d?(?:th)?", first) and (month := re.search(MONTH, second)):
        return f"{month[0]} {first}", second
    day = re.fullmatch(r"(\d\d?)(?:th)?( \d{4})?", second)
    if day and re.fullmatch(rf"(?:last )?{MONTH} \d\d?(?:th)?", first):
        return first + (day[2] or ""), f"{day[1]}th"
    return first, second


@RANGES.rule("(to|by|before|since|from|starting) (.+?)(?: onwards?| on)?")
def _open_ended(context: Context, word: str, text: str) -> Period | None:
    if word == "since":
        period = PHRASES.read(f"last {text}", context) or PHRASES.read(text, context)
        return period and Period(period.start, rest_of_hour(context.now).end)
    if word in ("from", "starting"):
        return _resolve("", context) if text == "now" else PHRASES.read(text, context)
    period = _range(context, "now", text)
    if period and word == "before":
        return (end := PHRASES.read(text, context)) and Period(period.start, end.start)
    return period
