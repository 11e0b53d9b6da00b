"""A commute: the times of a user's daily trips, and the words that refer to it."""

import re
from datetime import time
from typing import NamedTuple

from weather_agent.errors import InputError
from weather_agent.period.clock import CLOCK, may_be_pm, read_clock
from weather_agent.period.spelling import WAY_HOME, WAY_TO_WORK

# This matches the end of "Tuesday's commute", and all of "on my commute".
THE_COMMUTE = (
    r"(?i)(?:'s )?\b(?:(?:on|for|during) )?(?:(?:my|the|our) )?(?:next )?commutes?\b"
    r"(?! home| back| (?:in)?to work)"
)
ONE_WAY = rf"(?i)(?:'s )?\b(?:{WAY_HOME}|{WAY_TO_WORK})\b"
MOST_TRIPS = 4  # a day


class Commute(NamedTuple):
    times: list[time]
    every_day: bool  # else Monday to Friday

    def __str__(self) -> str:
        days = "every day" if self.every_day else "on weekdays"
        return f"{' and '.join(f'{at:%H:%M}' for at in self.times)} {days}"


def read_commute(text: str) -> Commute:
    """Read the times in the order of the day: in "8 and 5:30" the second is in the afternoon."""
    typed = re.findall(rf"(?i)\b{CLOCK}", text)
    times: list[time] = []
    for words in typed:
        if at := read_clock(words):
            in_afternoon = at.replace(hour=at.hour % 12 + 12)
            follows = times and may_be_pm(words) and at < times[-1] < in_afternoon
            times.append(in_afternoon if follows else at)
    if not 0 < len(times) == len(typed) <= MOST_TRIPS:
        raise InputError(f"Give a commute as up to {MOST_TRIPS} times, such as: 8 and 17:30")
    return Commute(times, bool(re.search(r"(?i)every ?day|daily|weekends", text)))


def is_commute(when: str) -> bool:
    return bool(re.search(THE_COMMUTE, when) or re.search(ONE_WAY, when))


def direction_of(when: str) -> int | None:
    """The index of the day's one trip that is meant: the last is the way home. None for all."""
    if match := re.search(ONE_WAY, when):
        return 0 if re.search(WAY_TO_WORK, match[0].lower()) else -1
    return None


def without_commute(when: str) -> str:
    """The words that say which trips are meant: the "Tuesday" of "Tuesday's commute"."""
    return " ".join(re.sub(THE_COMMUTE, " ", re.sub(ONE_WAY, " ", when)).split())
