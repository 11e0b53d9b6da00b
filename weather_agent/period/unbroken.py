"""Periods for callers that take one unbroken stretch at a time, as a `Report` does.

None of them may answer for the hull of a period as if it had no gaps.
"""

import re
from datetime import datetime

from weather_agent.errors import PeriodError
from weather_agent.period.commute import MOST_TRIPS, Commute, without_commute
from weather_agent.period.hours import read_hours
from weather_agent.period.lists import MOST_ITEMS, items_of
from weather_agent.period.resolve import resolve_period
from weather_agent.period.span import Period, Reference
from weather_agent.period.spelling import respell
from weather_agent.period.stretch import checked, read_stretch


def resolve_unbroken(text: str, now: datetime, *, day_first: bool | None = None) -> Period:
    """Read the text as `resolve_period` does, but refuse lists, routines and exclusions."""
    return checked(read_stretch, text, Reference(now, day_first))


def period_or_none(text: str, now: datetime) -> Period | None:
    """This tells what kind of time a text is. A date such as 03/04 is a time in either order."""
    try:
        return resolve_unbroken(text, now, day_first=True)
    except PeriodError:
        return None


def separate_times(text: str, now: datetime) -> list[str]:
    """The items of a list of times, unless they join into one period or cannot all be read."""
    items = items_of(text)
    chooses = re.search(r"(?i)\b(?:or|vs|versus)\b", text)
    splits = 1 < len(items) <= MOST_ITEMS and (chooses or not period_or_none(text, now))
    return items if splits and all(period_or_none(item, now) for item in items) else [text]


def trips(when: str, commute: Commute | None, now: datetime) -> list[str]:
    """The trips in the period that `when` also names, or else the next two, as ISO ranges."""
    named = without_commute(when)
    try:
        spans = resolve_period(when, now, day_first=True, commute=commute).spans
    except PeriodError:
        return [named]
    most = 2 * MOST_TRIPS + 2 if named else 2
    if read_hours(respell(named)):  # "my morning commute" is the next one
        most = 1
    return [f"{span.start:%Y-%m-%dT%H:%M}/{span.end:%Y-%m-%dT%H:%M}" for span in spans[:most]]
