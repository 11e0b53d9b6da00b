"""A clock time as people type it: "8", "17:30", "5.30 p.m.", "0730", "noon"."""

import re
from datetime import time

from weather_agent.period.words import NUMBER_WORDS

# The patterns have no groups, so they can stand inside others. Match them without regard to case.
AM_OR_PM = r"[ap]\.? ?m\b\.?"
CLOCK = rf"(?:noon|midday|midnight|\d\d?(?:[:.h]?\d\d)?(?!\d)(?: ?{AM_OR_PM}|[aph]\b)?)"
HOUR_WORD = "|".join(list(NUMBER_WORDS)[1:13])
# Also as people say it: "half six", "quarter to 7", "seven thirty".
SPOKEN_CLOCK = (
    r"(?:(?:half|quarter|five|ten|twenty) (?:past|to) |half )?"
    rf"(?:{CLOCK}|(?:{HOUR_WORD})\b(?: thirty| fifteen| forty[ -]five)?(?: ?{AM_OR_PM})?)"
    r"(?: o'?clock)?"
)

NAMED_HOURS = {"noon": 12, "midday": 12, "midnight": 0}


def read_clock(text: str) -> time | None:
    """The time exactly as it is written, so "5" is 05:00. None if the text is no clock time."""
    text = text.lower()
    if not re.fullmatch(CLOCK, text):
        return None
    if text in NAMED_HOURS:
        return time(NAMED_HOURS[text])
    digits = re.sub(r"\D", "", text)
    hour, minute = divmod(int(digits), 100) if len(digits) > 2 else (int(digits), 0)
    if re.search("[ap]", text):
        if not 1 <= hour <= 12:
            return None
        hour = hour % 12 + (12 if "p" in text else 0)
    return time(hour % 24, minute) if hour <= 24 and minute < 60 else None


def may_be_pm(text: str) -> bool:
    """Whether a clock time leaves the half of the day open, as "5:30" does and "05:30" does not."""
    return bool(re.fullmatch(r"(?:1[0-2]|[1-9])(?:[:.h]?\d\d)?h?", text.lower()))
