"""`resolve_period`: a period for any text that can be read in full, else a reason."""

import re
from datetime import date, datetime, timedelta

from weather_agent.basics.text import plain
from weather_agent.errors import PeriodError
from weather_agent.period.ranges import read_period
from weather_agent.period.span import Period, Reference, is_before, later, rest_of_hour
from weather_agent.period.spelling import ZONE, respell

MAX_CHARACTERS = 120
MAX_WORDS = 14
FIRST_YEAR, LAST_YEAR = 1940, 2200
EXAMPLES = (
    'Try "now", "tonight", "tomorrow morning", "Saturday at 5pm", "this weekend", '
    '"next 3 days", "Dec 28 to Jan 3" or an ISO date or range (YYYY-MM-DD/YYYY-MM-DD).'
)
ISO = r"\d{4}-\d\d-\d\d(?:[T ]\d\d(?::\d\d(?::\d\d(?:\.\d+)?)?)?(?:Z|[+-]\d\d:?\d\d)?)?"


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
        period = _resolve(text, Reference(now, day_first)) if len(text) <= MAX_CHARACTERS else None
    except (ValueError, OverflowError):
        raise PeriodError(f"There is no such date or time as {shown}. {EXAMPLES}") from None
    if period is None:
        raise PeriodError(f"I cannot read {shown} as one stretch of time. {_advice(text)}")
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


def _resolve(text: str, context: Reference) -> Period | None:
    if match := re.fullmatch(f"({ISO})(?: ?(?:/|to|\\.\\.) ?({ISO}))?", text, re.IGNORECASE):
        return _iso(context, match[1], match[2])
    if re.fullmatch(r"\d\d?(?:-\d\d?)?", text):  # "4-22" could be hours or a day in April
        return None
    if _names_a_zone(text):
        return None
    words = text if text in ("", "now") else respell(text)  # a status bar need compile nothing
    needs_the_sun = re.search(r"(?:before|after|to|by) (?:dusk|dawn)", words)
    if needs_the_sun or len(words.split()) > MAX_WORDS or (text and not words):
        return None
    return read_period(words, context)


def _iso(context: Reference, first: str, second: str | None) -> Period:
    def moment(text: str) -> datetime:
        value = datetime.fromisoformat(text.upper())
        zone = context.now.tzinfo
        return later(value.replace(tzinfo=value.tzinfo or zone), timedelta()).astimezone(zone)

    last = second or first
    if len(last) == len("YYYY-MM-DD"):
        return Period(moment(first), context.at(date.fromisoformat(last), 24))
    return Period(moment(first), moment(second)) if second else rest_of_hour(moment(first))
