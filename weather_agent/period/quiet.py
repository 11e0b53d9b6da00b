"""Quiet hours: the part of each day in which the user does not want to be disturbed."""

import re
from dataclasses import dataclass
from datetime import datetime, time

from weather_agent.basics.clock import DAY
from weather_agent.errors import InputError
from weather_agent.period.clock import may_be_pm, read_clock

OFF = ("off", "none", "no", "never", "false", "0")
RANGE = re.compile(r"(?:from |between )?(.+?) ?(?:[-‐‑–—−]|to|until|till|and) ?(.+)")
EXAMPLE = "Write quiet hours as 22-7, 22:30-06:45 or 10pm-7am, or as off."


@dataclass(frozen=True)
class QuietHours:
    """These hours run past midnight if `end` is earlier than `start`."""

    start: time
    end: time

    def __str__(self) -> str:
        return f"{self.start:%H:%M} to {self.end:%H:%M}"

    def end_after(self, now: datetime) -> datetime | None:
        """When the quiet hours that hold `now` end, on its clock. None if `now` is outside them."""
        end_today = now.replace(hour=self.end.hour, minute=self.end.minute, second=0, microsecond=0)
        if self.start < self.end:
            return end_today if self.start <= now.time() < self.end else None
        if now.time() >= self.start:
            return end_today + DAY
        return end_today if now.time() < self.end else None


def read_quiet_hours(text: str) -> QuietHours | None:
    """The hours in text such as "22-7" or "10pm to 7am". None if it turns them off."""
    words = " ".join(text.lower().split())
    if words in OFF:
        return None
    match = RANGE.fullmatch(words)
    if not match:
        raise InputError(f"{text[:40]!r} is not a start and an end. {EXAMPLE}")
    hours = QuietHours(_time(match[1]), _time(match[2]))
    if hours.start == hours.end:
        raise InputError(f"{text!r} starts and ends at the same time. {EXAMPLE}")
    # Taken literally, "10-7" lasts 21 hours, which is seldom what was meant.
    if (hours.end.hour - hours.start.hour) % 24 > 12 and _lacks_am_or_pm(match[1], match[2]):
        raise InputError(f"{text!r} does not say which time is am and which is pm. {EXAMPLE}")
    return hours


def _time(text: str) -> time:
    if at := read_clock(text):
        return at
    raise InputError(f"{text[:40]!r} is not a time of day. {EXAMPLE}")


def _lacks_am_or_pm(*times: str) -> bool:
    """Whether a time has neither, and no other shows that the 24-hour clock is meant."""
    bare = [text for text in times if not re.search("[ap]|noon|mid", text)]
    return bool(bare) and all(may_be_pm(text) for text in bare)
