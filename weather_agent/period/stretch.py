"""One unbroken stretch of time, in words or in ISO form, and the reasons for refusing a text."""

import re
from collections.abc import Callable
from datetime import date, datetime, timedelta

from weather_agent.basics.text import plain
from weather_agent.errors import PeriodError
from weather_agent.period.holidays import UNDATED
from weather_agent.period.ranges import read_period
from weather_agent.period.span import Period, Reference, is_before, later, rest_of_hour
from weather_agent.period.spelling import respell
from weather_agent.period.words import ZONE

MAX_CHARACTERS = 120
MAX_WORDS = 14
FIRST_YEAR, LAST_YEAR = 1940, 2200
EXAMPLES = (
    'Try "now", "tonight", "tomorrow morning", "Saturday at 5pm", "this weekend", '
    '"next 3 days", "weekday mornings", "Dec 28 to Jan 3" or an ISO date or range '
    "(YYYY-MM-DD/YYYY-MM-DD)."
)
ISO = r"\d{4}-\d\d-\d\d(?:[T ]\d\d(?::\d\d(?::\d\d(?:\.\d+)?)?)?(?:Z|[+-]\d\d:?\d\d)?)?"


def checked(
    read: Callable[[str, Reference], Period | None], text: str, context: Reference
) -> Period:
    """What `read` makes of the text, or a `PeriodError` that says what to write instead."""
    if context.now.utcoffset() is None:
        raise PeriodError("`now` needs a time zone, such as datetime.now(ZoneInfo('Asia/Tokyo')).")
    text = " ".join(text.split())
    shown = repr(plain(text)[:60])
    try:
        period = read(text, context) if len(text) <= MAX_CHARACTERS else None
    except (ValueError, OverflowError):
        raise PeriodError(f"There is no such date or time as {shown}. {EXAMPLES}") from None
    if period is None and re.search(rf"(?i)\b(?:{UNDATED}|birthday)\b", text):
        raise PeriodError(f"I do not know the date of {shown}. Which date do you mean?")
    if period is None:
        raise PeriodError(f"I cannot read {shown} as a time. {_advice(text)}")
    if not is_before(period.start, period.end):
        raise PeriodError(f"{shown} ends before it starts. Give the earlier time first.")
    if period.start.year < FIRST_YEAR or period.end.year > LAST_YEAR:
        raise PeriodError(f"{shown} is out of range. Ask about {FIRST_YEAR} to {LAST_YEAR}.")
    return period


def _names_a_zone(text: str) -> bool:
    return bool(re.search(rf"\b{ZONE}\b", text.lower()))


def _advice(text: str) -> str:
    if _names_a_zone(text):
        return "Times are read on the place's own clock: give the time there, with no zone."
    if re.search(r"\bdark|\bdaylight|sunset|sunrise", text.lower()):
        return "Ask for the whole day: its report gives sunrise and sunset."
    if re.search(r"\b(?:spring|summer|autumn|fall|winter)\b", text.lower()):
        return 'Seasons differ from place to place: name the months, as in "June to August".'
    return EXAMPLES


def read_stretch(text: str, context: Reference) -> Period | None:
    if match := re.fullmatch(f"({ISO})(?: ?(?:/|to|\\.\\.) ?({ISO}))?", text, re.IGNORECASE):
        return _iso(context, match[1], match[2])
    if re.fullmatch(r"\d\d?(?:-\d\d?)?", text):  # "4-22" could be hours or a day in April
        return None
    if _names_a_zone(text):
        return None
    words = text if text in ("", "now") else respell(text)  # a status bar need compile nothing
    return read_period(words, context) if is_readable(words) and (words or not text) else None


def is_readable(words: str) -> bool:
    """Respelt words are refused if they are too many, or need the sun's times, which we lack."""
    needs_the_sun = re.search(r"(?:before|after|to|by) (?:dusk|dawn)", words)
    return not needs_the_sun and len(words.split()) <= MAX_WORDS


def _iso(context: Reference, first: str, second: str | None) -> Period:
    def moment(text: str) -> datetime:
        value = datetime.fromisoformat(text.upper())
        zone = context.now.tzinfo
        return later(value.replace(tzinfo=value.tzinfo or zone), timedelta()).astimezone(zone)

    last = second or first
    if len(last) == len("YYYY-MM-DD"):
        return Period(moment(first), context.at(date.fromisoformat(last), 24))
    return Period(moment(first), moment(second)) if second else rest_of_hour(moment(first))
