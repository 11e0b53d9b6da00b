"""Clock times that say neither am nor pm."""

import re
from collections.abc import Callable
from datetime import datetime

from weather_agent.basics.clock import HOUR
from weather_agent.errors import NoCommuteError, PeriodError
from weather_agent.period.lists import split_exclusion
from weather_agent.period.span import Period

# "At 3" is in the afternoon and "at 8" in the morning, but "at 5" and "at 6" may be either.
DOUBTFUL_HOURS = (17, 18)
LONGEST = 5 * HOUR  # of a range that may be either, such as "from 6 to 9"
AT_A_CLOCK_TIME = r"(?i)\bat [\d:.]+(?=$| (?:on|this|next|tomorrow|\w+day)\b)"


def morning_too(
    text: str, likeliest: Period, now: datetime, read: Callable[[str], Period | None]
) -> Period | None:
    """The 06:30 of "tomorrow at 6.30", if nothing rules it out: people are about at both."""
    first = likeliest.spans[0]
    if first.start.hour not in DOUBTFUL_HOURS or first.end - first.start > LONGEST:
        return None
    try:
        morning = read(in_half(text, "am"))
    except (PeriodError, NoCommuteError):
        return None
    if not morning:
        return None
    other = morning.spans[0]
    if (other.start.hour, other.end.hour) != (first.start.hour - 12, first.end.hour - 12):
        return None  # the words settle it, as in "5 to 6pm" or "this evening from 5 to 8"
    has_gone = morning.end <= now < likeliest.end
    is_same_day = morning.start.date() <= likeliest.start.date() or likeliest.gaps
    return morning if is_same_day and not has_gone else None


def in_half(text: str, half: str) -> str:
    """The words for a clock time, with "am" or "pm" settled."""
    wanted, _ = split_exclusion(text)
    short, count = re.subn(AT_A_CLOCK_TIME, rf"\g<0>{half}", wanted, count=1)
    long = f"{wanted} in the {'morning' if half == 'am' else 'evening'}"
    return (short if count else long) + text[len(wanted) :]
