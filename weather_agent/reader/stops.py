"""The `date` of each stop of a trip, where one stop may lend its day to the next."""

import re
from datetime import datetime, timedelta

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.period.clock import CLOCK, may_be_pm
from weather_agent.period.hours import is_hours_only
from weather_agent.period.resolve import period_or_none
from weather_agent.reader.clock_times import has_clock_time, with_halves
from weather_agent.reader.dates import day_words, is_whole_day, start_of
from weather_agent.reader.steps import in_turn, stepped

LONGEST_LEG = 12 * HOUR  # between two stops of one trip


def chained(times: list[str], now: datetime) -> list[str]:
    """The date of each stop of a trip. A day that is named once holds for all the stops.

    In "Oslo 3-5 May, then Bergen to 8 May" the second stay starts on the 5th.
    """
    dates = in_turn(times, now)
    for index in range(1, len(dates)):
        before = period_or_none(dates[index - 1], now)
        if before and re.match(r"(?i)(?:to|till?|until|through) ", dates[index]):
            dates[index] = f"{(before.end - DAY).date()} {dates[index]}"
        dates[index] = stepped(dates[index - 1], dates[index], now) or _beside_stop(
            dates[index], dates[index - 1], now, direction=1
        )
    for index in reversed(range(len(dates) - 1)):
        dates[index] = _beside_stop(dates[index], dates[index + 1], now, direction=-1)
    settled = with_halves(dates, now)
    return settled if len(settled) == len(dates) else dates


def on_shared_day(times: list[str], now: datetime) -> tuple[int, list[str]] | None:
    """Of "tomorrow", "at 9" and "at 11", the index of the day, and the hours led by that day."""
    days = [index for index, text in enumerate(times) if not is_hours_only(text)]
    if len(days) != 1 or not is_whole_day(times[days[0]], now) or len(times) < 2:
        return None
    first, *others = (text for text in times if is_hours_only(text))
    return days[0], [f"{times[days[0]]} {first}", *others]


def _beside_stop(hours: str, stop: str, now: datetime, direction: int) -> str:
    """Give a time with no day that of another stop, which it follows (1) or comes before (-1).

    The trip's order settles am or pm, and whether midnight falls between the two.
    """
    moment = start_of(stop, now)
    if not moment or is_hours_only(stop) or not is_hours_only(hours):
        return hours
    same_day = f"{day_words(stop, moment, now)} {hours}"
    if is_whole_day(stop, now):
        return same_day
    candidates = [same_day]
    if (clock := re.fullmatch(f"at ({CLOCK})", hours)) and may_be_pm(clock[1]):
        candidates += [f"{same_day}am", f"{same_day}pm"]
    other_day = f"{moment.date() + direction * DAY} {hours}"
    for text in [*candidates, other_day]:
        start = start_of(text, now)
        if start and timedelta() <= direction * (start - moment) <= LONGEST_LEG:
            return text
    # After "this afternoon", "the morning" is tomorrow's.
    is_next = direction > 0 and moment.date() == now.date() and not has_clock_time(hours)
    return other_day if is_next and (start_of(same_day, now) or moment) < moment else same_day
