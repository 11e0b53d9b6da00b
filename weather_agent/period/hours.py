"""Phrases that name a time of day: "5pm", "late afternoon", "from 7 to 9 in the evening".

Times are hours since midnight. Past 24 they fall on the next day, as "2 at night" does.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from weather_agent.period.spelling import respell

# The night runs until the sun is up in a mid-latitude winter, to take in the coldest hour.
NIGHT = (18, 32)
PARTS = {
    "morning": (6, 12),
    "afternoon": (12, 18),
    "evening": (18, 22),
    "night": NIGHT,
    "overnight": NIGHT,
    "daytime": (6, 18),
    "am": (0, 12),
    "pm": (12, 24),
    "breakfast": (7, 9),
    "brunch": (10, 12),
    "lunch": (12, 14),
    "dinner": (18, 20),
    "bedtime": (21, 24),
    "dawn": (4, 9),  # wide, for the sun's times are not known here
    "dusk": (16, 22),
    "early morning": (5, 9),
    "mid morning": (9, 11),
    "late morning": (10, 12),
    "early afternoon": (12, 15),
    "mid afternoon": (14, 16),
    "late afternoon": (15, 18),
    "early evening": (17, 20),
    "mid evening": (19, 21),
    "late evening": (19, 24),
    "early night": (18, 22),
    "mid night": (24, 28),
    "late night": (22, 28),
    "early hour": (0, 6),
    "early": (5, 10),
    "early daytime": (5, 10),
    "mid day": (11, 14),
    "late": (17, 24),
    "late day": (15, 21),
    "late daytime": (15, 21),
    "end": (17, 24),
    "end day": (17, 24),
    "morning rush hour": (7, 10),
    "evening rush hour": (16, 19),
    "before work": (6, 9),
    "before school": (6, 9),
    "after school": (15, 18),
    "after work": (17, 22),
    "work hour": (9, 17),
    "working hour": (9, 17),
    "business hour": (9, 17),
    "office hour": (9, 17),
    "all day": (0, 24),
}
# (a part that ends by this hour, takes in clock times from this one): "2 in the morning" is 02:00.
EARLIEST = ((12, 0), (14, 7), (20, 12), (24, 13), (32, 17))
PART = "|".join(sorted(PARTS.keys() - {"am", "pm"}, key=len, reverse=True))
# A clock time as `respell` leaves it. For one as it was typed, see `clock`.
RESPELT_CLOCK = re.compile(
    r"(?:(?P<offset>half|quarter|\d\d?)(?: minute)? (?P<way>past|after|to|before) "
    r"|(?P<half>half) )?"
    r"(?:(?P<name>(?:12 )?(?:noon|midnight))"
    r"|(?P<hour>\d\d?)(?:(?:[: ]|(?: oh| 0) (?=\d\b))(?P<minute>[0-5]\d"
    r"|(?<=[h0] )\d)(?:(?<=:\d\d):\d\d)?)?)"
    r"(?: oclock)?(?: (?P<meridiem>[ap]m))?"
)


class Hours(NamedTuple):
    start: float
    end: float | None = None  # None for a point in time


def is_hours_only(text: str) -> bool:
    """Whether words, as they were typed, name a time of day and no day."""
    return bool(read_hours(respell(text)))


@lru_cache(maxsize=1024)  # a long phrase is cut in many ways, which share their pieces
def read_hours(text: str) -> list[Hours]:
    """What a phrase can mean, likeliest first: "at 8" is 08:00 or 20:00. Empty if not a time."""
    text = re.sub(
        r"\b(?:at|in|on|of|for) (?:(?<!\d at )|(?!\d))| (?:on|of|in)$|\ball (?!day)| long$",
        "",
        text,
    )
    text = re.sub(r"\b(?:later|end) (?=morning|afternoon|evening|night)", "late ", text)
    text = re.sub(r"^(night|morning|afternoon|evening) (early|late|later)$", r"\2 \1", text)
    text = text.replace("later", "late")
    if text in PARTS:
        return [Hours(*PARTS[text])]
    for pattern in (f"(?P<part>{PART}) (?P<rest>.+)", f"(?P<rest>.+?) (?P<part>{PART})"):
        match = re.fullmatch(pattern, text)
        if match and (readings := _clock_phrase(match["rest"], PARTS[match["part"]])):
            return readings
    return _clock_phrase(text, None)


def _clock_phrase(text: str, part: tuple[int, int] | None) -> list[Hours]:
    """A clock time, a range of them, or one with an open end; `part` settles am and pm."""
    # "20 to 5" is 16:40, but "20 to 22" is two hours of the evening.
    minutes_to = re.match(r"(?:quarter|2[05]|\d+ minute) to (?:0?\d|1[0-2])\b(?!:)", text)
    match = re.fullmatch(r"(?:from |between )?(.+?) (?:to|and) (.+)", text)
    if match and not minutes_to:
        return _range(match[1], match[2], part) if _is_range(text) else []
    opens, closes = (part or (0, 24))[0], 32 if part == NIGHT else 24
    if match := re.fullmatch(r"(after|from|starting|before|to|by) (.+?)(?: onwards?)?", text):
        points = _ends(match[2], part)
        if match[1] in ("before", "to", "by"):
            ends = [p[0] if match[1] == "before" else p[-1] for p in points]
            return [Hours(opens if opens < end else 0, end) for end in ends if end > 0]
        starts = [p[-1] if match[1] == "after" else p[0] for p in points]
        return [Hours(s, closes if s < closes else NIGHT[1]) for s in starts if s < NIGHT[1]]
    return [Hours(hour) for hour in _clock(text, part)]


def _is_range(text: str) -> bool:
    """Without "between", "8 and 5" is two times."""
    return " and " not in text or text.startswith("between ")


def _ends(text: str, part: tuple[int, int] | None) -> list[tuple[float, ...]]:
    """The readings of one end of a range: a clock time, or the bounds of a part of the day."""
    if text in PARTS:
        return [PARTS[text]]
    if match := re.fullmatch(f"(.+?) ({PART})", text):
        text, part = match[1], PARTS[match[2]]
    return [(hour,) for hour in _clock(text, part)]


def _range(first: str, second: str, part: tuple[int, int] | None) -> list[Hours]:
    """Each start with the first end after it. "5 to 6pm" is one hour, not thirteen."""
    starts, ends = _ends(first, part), _ends(second, part)
    if part:  # the end may lie outside it: "in the morning from 10 to 2"
        ends += _ends(second, None)
    ranges = [
        Hours(start, start + min((end[-1] - start) % 24 or 24 for end in ends))
        for start in (bounds[0] for bounds in starts if ends)
    ]
    if first == "midnight" and not part:
        ranges = [Hours(0, (end or 24) - 24) for _, end in ranges]
    short = [hours for hours in ranges if (hours.end or 0) - hours.start <= 12] or ranges[:1]
    return sorted(short, key=lambda hours: (hours.end or 0) > 24)  # "6 to 2" is by day


def _clock(text: str, part: tuple[int, int] | None) -> list[float]:
    match = RESPELT_CLOCK.fullmatch(text)
    if not match or int(match["hour"] or 0) > 24:
        return []
    minutes = int(match["minute"] or 0) + (30 if match["half"] else 0)
    if offset := match["offset"]:
        amount = {"half": 30, "quarter": 15}.get(offset) or int(offset)
        minutes += amount if match["way"] in ("past", "after") else -amount
    hours = [hour + minutes / 60 for hour in _hours_shown(match)]
    if not part:
        return hours
    opens, closes = part
    earliest = min(opens, next(first for last, first in EARLIEST if closes <= last))
    reach = 15.5 if closes > 24 else 12.5
    waits = [(hour - earliest) % 24 for hour in hours]
    return [earliest + min(waits)] if waits and min(waits) < reach else []


def _hours_shown(match: re.Match[str]) -> list[int]:
    if name := match["name"]:
        return [12 if name.endswith("noon") else 24]
    hour, meridiem = int(match["hour"]), match["meridiem"]
    if meridiem:
        afternoon = meridiem == "pm"
        return [hour % 12 + 12 * afternoon] if hour <= 12 or (afternoon and hour < 24) else []
    if hour > 12 or match["hour"].startswith("0"):
        return [hour]
    # People are more often out from 07:00 to 18:59 than at the other reading.
    return [hour % 12 + 12, hour % 12] if hour < 7 or hour == 12 else [hour, hour + 12]
