"""A routine of daily trips, and the ones that "my commute" means."""

import re
from datetime import datetime, time
from typing import NamedTuple

from weather_agent.basics.clock import DAY
from weather_agent.errors import InputError, NoCommuteError
from weather_agent.period.lists import period_or_none
from weather_agent.period.span import FORECAST_DAYS

CLOCK = r"(?i)\b(\d\d?)(?:[:.]?([0-5]\d))? ?(?:([ap])\.?m\b\.?)?(?!\d)"
# As in "on my commute" and "Tuesday's commute".
THE_COMMUTE = r"(?i)(?:'s )?\b(?:(?:on|for|during) )?(?:(?:my|the|our) )?(?:next )?commutes?\b"
MOST_TRIPS = 4  # a day
SATURDAY = 5


class Commute(NamedTuple):
    times: list[time]
    every_day: bool  # else Monday to Friday

    def __str__(self) -> str:
        days = "every day" if self.every_day else "on weekdays"
        return f"{' and '.join(f'{at:%H:%M}' for at in self.times)} {days}"


def read_commute(text: str) -> Commute:
    """In "8 and 5:30" the second trip is in the afternoon."""
    times: list[time] = []
    found = re.findall(CLOCK, text)
    if not 0 < len(found) <= MOST_TRIPS or any(int(hour) > 23 for hour, *_ in found):
        raise InputError(f"Give a commute as up to {MOST_TRIPS} times, such as: 8 and 17:30")
    for hour, minute, half in found:
        at = time(int(hour) % 12 + 12 * (half in "pP") if half else int(hour), int(minute or 0))
        bare = not half and at.hour < 12 and not hour.startswith("0")
        afternoon = bare and times and at < times[-1] < at.replace(hour=at.hour + 12)
        times.append(at.replace(hour=at.hour + 12) if afternoon else at)
    return Commute(times, bool(re.search(r"(?i)every ?day|daily|weekends", text)))


def is_commute(when: str) -> bool:
    return bool(re.search(THE_COMMUTE, when))


def trips(when: str, commute: Commute | None, now: datetime) -> list[str]:
    """Those in the period that `when` also names, or else the next two. As ISO times."""
    named = " ".join(re.sub(THE_COMMUTE, " ", when).split())
    period = period_or_none(named, now) if named else None
    if not commute and period and period.end - period.start < DAY / 2:  # "Friday morning commute"
        return [when if period_or_none(when, now) else named]
    if not commute:
        raise NoCommuteError('When do you travel? Say, for example, "I commute at 8 and 17:30".')
    any_day = commute.every_day or (period and period.end - period.start <= DAY)
    days = (now.date() + ahead * DAY for ahead in range(FORECAST_DAYS))
    coming = sorted(
        trip
        for day in days
        for at in commute.times
        if (any_day or day.weekday() < SATURDAY)
        and (trip := datetime.combine(day, at, now.tzinfo)) >= now
    )
    if not named:
        chosen = coming[:2]
    else:
        chosen = [trip for trip in coming if period and period.start <= trip < period.end]
    return [f"{trip:%Y-%m-%dT%H:%M}" for trip in chosen[: 2 * MOST_TRIPS + 2]] or [named]
