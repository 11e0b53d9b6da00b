"""Reading the hours that a sentence names: "at 5pm", "3-7 pm", "until the evening", "20 h 54"."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import get_args

from weather_agent.check.kinds import Kind, Way
from weather_agent.check.vocabulary import Mention
from weather_agent.period.clock import AM_OR_PM

Span = tuple[float, float]  # hours of the clock; past 24 is the next day


@dataclass(frozen=True)
class NamedHours:
    """People draw the lines differently, so a time has hours that it must mean, and may mean."""

    core: Span
    wide: Span
    clock: float | None = None  # the time that was given, or the first of two
    way: str = ""  # "from", "until", "after", "before" or "by"
    closed: bool = False  # both its ends were given
    from_now: bool = False  # its hours are counted from the present, as in "the next half hour"

    def shifted(self, by: float) -> "NamedHours":
        if self.from_now:
            return self
        (a, b), (c, d) = self.core, self.wide
        return replace(self, core=(a + by, b + by), wide=(c + by, d + by))

    @property
    def instant(self) -> bool:
        return self is NOW or (self.clock is not None and not self.closed)

    @property
    def exact(self) -> bool:
        """Whether it is one moment, as "at 5pm" is and "until 5pm" is not."""
        return self.clock is not None and not (self.closed or self.way)

    def takes_in(self, clock: "NamedHours") -> bool:
        return self.wide[0] <= clock.core[0] < self.wide[1] and self.way in ("", clock.way)

    def with_way(self, way: str) -> "NamedHours":
        return self if self.closed or self in (NOW, SOMETIME) else replace(self, way=way)

    def spans(self) -> tuple[Span, Span]:
        """The core and the wide hours, extended by any "from" or "until"."""
        (start, end), (earliest, latest) = self.core, self.wide
        if self.way in ("from", "after"):
            return (end, end + 2), (earliest - 1, max(24, latest + 12))
        if self.way in ("until", "before"):
            return (start - 4, start - 1), (min(0, earliest - 12), latest)
        return self.core, (earliest - 2, latest + 1) if self.way else self.wide


SOMETIME = NamedHours((12, 12), (0, 32))  # "later", "at times": no hour for sure
NOW = NamedHours((0, 0), (0, 0))
NIGHT = NamedHours((23, 29), (18, 33))
PARTS: dict[Kind, list[NamedHours]] = {
    "now": [NOW],
    "sometime": [SOMETIME],
    "small-hours": [NamedHours((1, 5), (0, 8))],
    "early-morning": [NamedHours((6, 8), (0, 10))],
    "morning": [NamedHours((7, 11), (0, 13))],
    "late-morning": [NamedHours((10, 11), (8, 13))],
    "midday": [NamedHours((12, 13), (10, 15))],
    "early-afternoon": [NamedHours((13, 14), (11, 16))],
    "afternoon": [NamedHours((13, 17), (12, 19))],
    "late-afternoon": [NamedHours((15, 17), (13, 19))],
    "late-day": [NamedHours((14, 18), (12, 24))],  # "la tarde", "午後"
    "evening": [NamedHours((19, 22), (16, 24))],
    "late-evening": [NamedHours((22, 23), (19, 25))],
    "night": [NIGHT],
    "overnight": [NIGHT, NIGHT.shifted(-24)],  # the night after the day, or the one before
    "daytime": [NamedHours((8, 18), (5, 22))],
    "whole-day": [NamedHours((7, 24), (0, 32))],
}
WAYS: tuple[Way, ...] = get_args(Way)
MARK = rf"{AM_OR_PM}|uhr\b|uur\b|h\b|o'clock|[時시点](?![間간])|बजे|час(?:ов|а)\b"
TIME = (
    r"(?:(?P<name#>(?:12 )?(?:noon|midday|midnight))\b|(?P<hour#>2[0-4]|[01]?\d)"
    r"(?:(?P<colon#>:|\.(?=\d\d(?! ?[°%mci])DOTTED)| ?h ?|[時시] ?)(?P<minute#>[0-5]\d)[分분]?)?"
    rf"(?![\d°%])(?: ?(?P<mark#>{MARK}))?)"
)
TO = r" ?(?:[-~]|to|and|until|till|through|bis|und|tot|en|do|a|y|et|e|до|से|ile|到|至)"
TO += r"(?: las?| about| around)? ?"
CLOCKS = rf"(?<![a-z\d.:])(?<!\d,){TIME.replace('#', '1')}(?:(?P<to>{TO}){TIME.replace('#', '2')})?"
DOTTED = re.compile(CLOCKS.replace("DOTTED", ""))  # "15.00" is a time in Turkish
PLAIN = re.compile(CLOCKS.replace("DOTTED", r"(?= ?(?:[ap]m|uhr))"))
AT = re.compile(r"\b(?:las|d?alle|d?as|klo|kl\.?|pukul) $")  # what makes a bare number an hour
COUNTS = {"half": 0.5, "one": 1, "two": 2, "couple of": 2, "three": 3, "few": 3, "ten": 10}
THE_NEXT = re.compile(
    rf"\bnext (?:(?P<count>\d{{1,3}}(?= min)|[1-6]|{'|'.join(COUNTS)})[ -])?(?:an )?"
    r"(?P<unit>hours?|min(?:ute)?s)\b"
)
# The languages in which 5:30 may be in the afternoon.
TWELVE_HOURS = {"en", "es", "ko", "ja", "zh", "hi", "nl", "other"}


def clocks(folded: str, language: str) -> Iterator[Mention]:
    """The clock times and ranges. Each token holds all its readings, and "5:30" has two."""
    pattern, position = DOTTED if language == "tr" else PLAIN, 0
    while match := pattern.search(folded, position):
        first, second = (_is_time(match, side, language) for side in "12")
        listed = match["to"] == " and " and not folded.endswith("between ", 0, match.start())
        if second and not listed:
            starts, ends = _times(match, "1", language), _times(match, "2", language)
            spans = [min(((end - start) % 24 or 24, start) for start in starts) for end in ends]
            readings = [NamedHours((a, a + n), (a, a + n + 1), a, closed=True) for n, a in spans]
            token = Mention("hours", *match.span(), readings)
        elif first:
            readings = [_instant(time) for time in _times(match, "1", language)]
            end = max(match.end(group + "1") for group in ("name", "hour", "minute", "mark"))
            token = Mention("hours", match.start(), end, readings)
        else:
            position = match.end("hour1")
            continue
        position = token.end
        yield token


def from_now(folded: str) -> Iterator[Mention]:
    for match in THE_NEXT.finditer(folded):
        count = COUNTS.get(match["count"] or "one") or int(match["count"])
        length = count / 60 if match["unit"].startswith("min") else count
        hours = NamedHours((0, length), (0, length + 0.5), closed=True, from_now=True)
        yield Mention("hours", *match.span(), [hours])


def names_the_time(token: Mention, time: datetime) -> bool:
    return any(reading.clock == time.hour + time.minute / 60 for reading in token.value)


def _instant(time: float) -> NamedHours:
    return NamedHours((time, time // 1 + 1), (time // 1, math.ceil(time) + 1), time)


def _is_time(match: re.Match[str], side: str, language: str) -> bool:
    mark = match["mark" + side]
    length = mark == "h" and (language == "en" or match.string.startswith(" de ", match.end()))
    led = language not in ("en", "de") and AT.search(match.string, 0, match.start("hour" + side))
    return bool(led or match["name" + side] or match["minute" + side] or (mark and not length))


def _times(match: re.Match[str], side: str, language: str) -> list[float]:
    if name := match["name" + side]:
        return [24, 0] if "night" in name else [12]
    digits, mark = match["hour" + side], match["mark" + side] or " "
    time = int(digits) + int(match["minute" + side] or 0) / 60
    if mark[0] in "ap":
        return [time % 12 + (12 if mark[0] == "p" else 0)]
    unsure = language in TWELVE_HOURS and time < 13 and digits[0] != "0"
    return [time, (time + 12) % 24] if unsure else [time]
