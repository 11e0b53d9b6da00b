"""Reading the days and hours that a sentence names."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from functools import lru_cache
from typing import Any, NamedTuple

from weather_agent.check.figures import UNIT
from weather_agent.period.spelling import MONTHS, WEEKDAYS

Span = tuple[float, float]  # first and last hour, counted from a day's midnight; may pass 24
NOW: Span = (-1, -1)
SOMETIME: Span = (-2, -2)  # "later", "at first"

OFFSETS = {"day after tomorrow": 2, "tomorrow": 1, "today": 0, "yesterday": -1, "last night": -1}
# People draw these lines differently, so each has several readings, and any of them will do.
DAYTIME: list[Span] = [(8, 17), (6, 20), (10, 15), (0, 23)]
PARTS_OF_DAY: dict[str, list[Span]] = {
    "morning": [(6, 11), (0, 12), (8, 11)],
    "afternoon": [(12, 17), (12, 18), (13, 16)],
    "evening": [(18, 21), (16, 24), (18, 23)],
    "night": [(18, 29), (17, 33), (22, 30), (0, 8)],
    "daytime": DAYTIME,
    "during the day": DAYTIME,
    "lunch": [(11, 14), (12, 13)],
    "midday": [(11, 14), (12, 12)],
}

WEEKDAY = r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thur?s?|fri|sat|sun)\b\.?"
MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\b"
)
NO_FIGURE = rf"(?![.,:]?\d| ?(?:{UNIT})| ?[ap]\.?m\b)"
NTH = rf"[0-3]?\d(?:st|nd|rd|th)?\b{NO_FIGURE}"
DASH = r" ?- ?| (?:to|through|until|till) "
CLOCK = (
    r"(?:[01]?\d(?:[:.][0-5]\d)? ?[ap](?:\.m\.?|m\b)|[0-2]?\d:[0-5]\d(?::00)?(?!\d)"
    r"|(?:12 )?(?:noon|midnight)\b)"
)
TIME = re.compile(
    rf"\b(?<![\d][.,])(?:(?P<iso>\d{{4}}-\d\d-\d\d)t?"
    rf"|(?P<date>(?:{WEEKDAY},? )?(?:(?:the )?(?:{NTH}(?:{DASH}| and ))?{NTH} (?:of )?{MONTH}"
    rf"|{MONTH}\.? {NTH}(?:-{NTH})?)(?:,? \d{{4}}\b)?"
    rf"|{WEEKDAY} (?:the )?{NTH}(?!(?:{DASH}| ?/ ?)-?\d)|the [0-3]?\d(?:st|nd|rd|th)\b(?! p))"
    rf"|(?P<weekday>{WEEKDAY})|(?P<weekend>weekend)|(?P<offset>{'|'.join(OFFSETS)})"
    rf"|(?P<today>tonight|this (?=morning|afternoon|evening))"
    rf"|(?P<anyday>week|period|(?:next|following|other|previous|each|every|both|\w+est) days?"
    rf"|days|nights|(?:christmas|boxing|new year's)(?: eve| day)?|day (?:after|before))\b"
    rf"|(?P<span>(?:{CLOCK}|[01]?\d(?=\D{{1,9}}[\d:]+ ?[ap]\.?m))(?:{DASH}| and )(?:{CLOCK}))"
    rf"|(?P<clock>{CLOCK})"
    rf"|(?P<now>(?:now|currently|current|at the moment|at present)\b)"
    rf"|(?P<part>(?:over)?(?:{'|'.join(PARTS_OF_DAY)})(?:s|time)?\b)"
    rf"|(?P<sometime>(?:later?|early|earlier|at first|start(?:s|ing)?|initially|at times|dawn|dusk"
    rf"|daybreak|after dark|afterwards?|rest of|otherwise|eventually|by then|o'clock)\b))"
)
LEAD_IN = re.compile(
    r"\b(?:(?P<near>around|about|near|towards?|by)|(?P<after>after|from|since|past)"
    r"|(?P<before>before|until|till|through|to))(?: about| around)? $"
)


class DayName(NamedTuple):
    """A day as a text names it. Whatever is left as None may be anything."""

    offset: int | None = None  # from today
    weekday: int | None = None
    month: int | None = None
    day: int | None = None

    def fits(self, day: date, today: date) -> bool:
        return (
            (self.offset is None or day == today + timedelta(self.offset))
            and self.weekday in (None, day.weekday())
            and self.month in (None, day.month)
            and self.day in (None, day.day)
        )


Days = tuple[tuple[DayName, DayName], ...]  # runs of days, each from its first to its last


class Named(NamedTuple):
    """Places, days or hours at some spot of a sentence. No values means "any"."""

    type: str
    values: tuple[Any, ...]
    start: int
    end: int
    exact: bool = False  # hours given by the clock


def times(text: str, folded: str) -> Iterator[Named]:
    for match in TIME.finditer(folded):
        form, words, (start, end) = match.lastgroup, match[0], match.span()
        if form == "weekday" and len(words) < 6 and not _is_abbreviation(text, start):
            continue
        if form in ("span", "clock"):
            lead_in = LEAD_IN.search(folded[max(0, start - 16) : start])
            spans = _spans(words, lead_in.lastgroup if lead_in else None, "night" in folded)
            yield Named("hours", spans, start, end, exact=True)
        elif form in ("now", "sometime"):
            yield Named("hours", (NOW if form == "now" else SOMETIME,), start, end)
        elif form != "part":
            yield Named("days", _days(form, words), start, end)
        if form == "part" or words in ("tonight", "last night"):
            part = next(spans for name, spans in PARTS_OF_DAY.items() if name in words)
            yield Named("hours", tuple(part), start, end)


def _is_abbreviation(text: str, start: int) -> bool:
    """Whether this is Sat or Sun the day, rather than a verb or the star."""
    return text[start].isupper() and not re.match(r"Sun (?:and|[a-z]{3,})\b", text[start:][:20])


def _days(form: str | None, words: str) -> Days:
    numbers = [int(number) for number in re.findall(r"(?<!\d)\d\d?(?!\d)", words)]
    weekday = next((i for i, name in enumerate(WEEKDAYS) if words[:3] == name[:3]), None)
    if form == "iso":
        names = [DayName(month=numbers[0], day=numbers[1])]
    elif form == "date":
        month = next(
            (i for i, name in enumerate(MONTHS, 1) if re.search(rf"\b{name[:3]}", words)), None
        )
        names = [DayName(None, weekday, month, numbers[0])]
        names += [DayName(day=number) for number in numbers[1:]]
        names[0] = DayName(day=numbers[0]) if len(names) > 1 else names[0]
    elif form == "weekday":
        names = [DayName(weekday=weekday)]
    elif form == "weekend":
        names = [DayName(weekday=5), DayName(weekday=6)]
    elif form == "anyday":
        return ()
    else:
        names = [DayName(offset=OFFSETS.get(words, 0))]
    return ((names[0], names[-1]),)


def _spans(words: str, lead_in: str | None, at_night: bool) -> tuple[Span, ...]:
    # Rows begin on the hour or at half past, so finer minutes would select nothing different.
    first, *rest = hours = [hour // 1 + 0.5 * (hour % 1 > 0) for hour in clock_times(words)]
    if rest:
        last = rest[0] if rest[0] > first else rest[0] + 24
        spans = [(first, max(first, last - 1)), (first, last)]  # without and with the last hour
        spans += [(hour, hour) for hour in hours if " and " in words]
    elif lead_in == "near":
        spans = [(first, first), (first - 1, first + 1)]
    elif lead_in == "after":
        spans = [(first, first), (first, 23), (first + 1, first + 3), (first, 33)]
    elif lead_in == "before":
        last = first or 24
        spans = [(0, last - 1), (max(0, last - 3), last - 1), (0, last)]
    else:
        spans = [(first, first)]
    if re.match(r"(?:[1-9]|1[01]):[^m]*$", words):  # "3:00" may be in the afternoon
        spans += [(start + 12, end + 12) for start, end in spans if end < 12]
    if first == 0 or (at_night and first < 10):
        spans += [(start + 24, end + 24) for start, end in spans if end < 24]
    return tuple(spans)


def clock_times(words: str) -> list[float]:
    """The hours of the day in "15:30", "noon" or "3-5pm"."""
    words = re.sub("(?:12 )?midnight", "0:00", re.sub("(?:12 )?noon", "12pm", words))
    found = re.findall(r"(\d+)(?:[:.](\d\d))?(?::00)? ?(?:([ap])\.?m)?", words)
    hours = [
        (int(hour) % 12 + 12 * (half == "p") if half else int(hour)) + int(minute or 0) / 60
        for hour, minute, half in found
    ]
    if len(found) == 2 and not found[0][2] and 1 <= hours[0] <= hours[1] - 12 and found[1][2]:
        hours[0] += 12  # "3-5pm"
    return hours


@lru_cache(maxsize=256)
def dates_named(days: Days, dates: tuple[date, ...], today: date) -> tuple[date, ...]:
    """Those of some consecutive dates that are named; all of them if none is."""
    named = set() if days else set(dates)
    for first, last in days:
        opens, closes = ([end.fits(day, today) for day in dates] for end in (first, last))
        inside = any(closes) and not any(opens)  # the run began before these dates
        for day, is_first, is_last in zip(dates, opens, closes, strict=True):
            if inside or is_first:
                named.add(day)
            inside = (inside or is_first) and not is_last
    return tuple(sorted(named))
