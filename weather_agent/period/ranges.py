"""Two times joined, or one with a length or an open end: "Friday to Monday", "until 6pm"."""

import re
from dataclasses import replace

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.period.calendars import shifted
from weather_agent.period.days import LENGTH
from weather_agent.period.hours import read_hours
from weather_agent.period.phrases import PHRASES, SECONDS, elapsed
from weather_agent.period.rules import Rules
from weather_agent.period.span import Period, Reference, later, rest_of_hour
from weather_agent.period.words import MONTH, NUMBER, UNIT, WEEKDAY

RANGES: Rules[Period] = Rules()


def read_period(text: str, context: Reference) -> Period | None:
    return PHRASES.read(text, context) or RANGES.read(text, context)


@RANGES.rule(f"(?:for )?({NUMBER}) ({UNIT}) (?:from|starting) (.+)", "four days starting Sunday")
@RANGES.rule(f"within {LENGTH} (?:from|after|of) (.+)", "within 3 days of Easter")
def _lasting(context: Reference, count: str, unit: str, text: str) -> Period | None:
    first = PHRASES.read(text, context)
    if not first:
        return None
    if unit in SECONDS:
        return Period(first.start, later(first.start, elapsed(count, unit)))
    end = shifted(first.start.date(), float(count), unit)
    return Period(first.start, context.at(end))


@RANGES.rule(f"within {LENGTH} before (.+)", "within 3 days before Easter")
def _leading_up_to(context: Reference, count: str, unit: str, text: str) -> Period | None:
    last = PHRASES.read(text, context)
    return last and Period(context.at(shifted(last.start.date(), -float(count), unit)), last.start)


@RANGES.rule(f"(?:from |starting )?(.+) for ({NUMBER}) ({UNIT})", "from 3pm for 90 minutes")
def _for(context: Reference, text: str, count: str, unit: str) -> Period | None:
    return _lasting(context, count, unit, text)


@RANGES.rule("(?:from |starting )?(.+?) to (.+)", "Friday evening to Sunday morning")
@RANGES.rule("between (.+?) (?:to|and) (.+)", "between Monday and Wednesday")
@RANGES.rule(f"(?:in )?({MONTH} between .+?) and (.+)", "in January between 4 and 9")
def _range(context: Reference, first: str, second: str) -> Period | None:
    """The end is read from the start on, and a day or a part of one at the end is included."""
    if first == "now" and read_hours(second):
        return PHRASES.read(f"to {second}", context)
    if second == "now":
        return _since(context, first)
    if re.fullmatch(f"{NUMBER} {UNIT}", first) or re.fullmatch(r"\d+ to \d+", second):
        return None  # a length is no starting point, and "06-20" may be a date
    first, second = _written_out(first, second)
    start = PHRASES.read(first, context)
    end = start and PHRASES.read(second, replace(context, since=start.start.date()))
    if not start or not end:
        return None
    if re.search(r"\d{4}| year", second) and re.search(f"{MONTH}|/", first):
        start = PHRASES.read(first, replace(context, since=end.end.date() - 365 * DAY)) or start
    is_point = end.end.timestamp() - end.start.timestamp() <= HOUR.total_seconds()
    return Period(start.start, end.start if is_point else end.end)


@RANGES.rule("(.+?) (?:and|or) (.+)", "Saturday and Sunday")
def _both(context: Reference, first: str, second: str) -> Period | None:
    """Two times that touch, such as "Saturday and Sunday", are one period."""
    first, second = _written_out(first, second)
    one = PHRASES.read(first, context)
    other = one and read_period(second, replace(context, since=one.start.date()))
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
    if both := re.fullmatch(r"(\d\d?)(?:th)? (\d\d?)(?:th)? (.*\w+ month)", f"{first} {second}"):
        return f"{both[1]}th {both[3]}", f"{both[2]}th {both[3]}"
    day = re.fullmatch(r"(\d\d?)(?:th)?( \d{4})?", second)
    if day and re.fullmatch(rf"(?:in |last )?{MONTH} \d\d?(?:th)?|\d\d?/\d\d?", first):
        return first + (day[2] or ""), f"{day[1]}th"
    return first, second


@RANGES.rule("since (.+)", "since 9am")
def _since(context: Reference, text: str) -> Period | None:
    """From the last time that it was Monday, or eight o'clock."""
    if readings := read_hours(text):
        days = (context.today, context.today - DAY, context.today - 2 * DAY)
        starts = [context.at(day, hours.start) for day in days for hours in readings]
        return Period(max(start for start in starts if start < context.now), context.now)
    period = PHRASES.read(f"past {text}", context) or PHRASES.read(text, context)
    return period and Period(period.start, rest_of_hour(context.now).end)


@RANGES.rule("(?:from |starting )?(.+) onwards?", "from Monday onwards")
@RANGES.rule("from (.+) on", "from Monday on")
def _onwards(context: Reference, text: str) -> Period | None:
    """With no end given: a week from a day, or the usual 24 hours from now."""
    return PHRASES.read("", context) if text == "now" else _lasting(context, "1", "week", text)


@RANGES.rule("(to|by|before|from|starting) (.+)", "until 5pm tomorrow")
def _open_ended(context: Reference, word: str, text: str) -> Period | None:
    if word in ("from", "starting"):
        return PHRASES.read("" if text == "now" else text, context)
    period = _range(context, "now", text)
    if period and word == "before":
        return (end := PHRASES.read(text, context)) and Period(period.start, end.start)
    return period
