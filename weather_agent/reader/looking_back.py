"""Times in a question about the past. Read alone, "Monday" and "at 8" are the coming ones."""

import re
from datetime import datetime

from weather_agent.period.calendars import shifted
from weather_agent.period.halves import in_half
from weather_agent.period.hours import is_hours_only
from weather_agent.period.lists import DAY_NUMBER, split_exclusion
from weather_agent.period.resolve import period_or_none
from weather_agent.reader.clock_times import bare_hour
from weather_agent.reader.dates import start_of, without


def in_the_past(text: str, now: datetime) -> str:
    """After "what was", Monday is this past Monday, and this month is the month so far."""
    period = period_or_none(text, now)
    if not period or period.end <= now:
        return text
    if period.start > now and is_hours_only(hours := re.sub(r"(?i)^this ", "", text)):
        return _latest(hours, now) or text
    if period.start.date() == period.end.date() == now.date():
        return text
    bare = re.sub(r"(?i)^(?:(?:in|on|at|over|during|the) )+", "", text)
    if period.start > now and re.fullmatch(DAY_NUMBER, bare):
        return str(shifted(period.start.date(), -1, "month"))
    candidate = f"this past {bare}" if period.start > now else f"so far {bare}"
    if period.is_habit:
        wanted, unwanted = split_exclusion(text)
        candidate = without(f"{wanted} in the last 7 days", [unwanted] if unwanted else [], now)
    return candidate if bare.lower() != "today" and period_or_none(candidate, now) else text


def _latest(hours: str, now: datetime) -> str:
    """The last time that these hours began. It is empty if they cannot be given a day."""
    halves = [in_half(hours, "pm"), in_half(hours, "am")] if bare_hour(hours) else [hours]
    dated = (f"{day} {each}" for day in ("today", "yesterday") for each in halves)
    return next((text for text in dated if (start := start_of(text, now)) and start <= now), "")
