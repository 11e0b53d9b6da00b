"""Numbers, times, places and lists, as a person would write them."""

import datetime as dt
import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from weather_agent.basics.text import tidy
from weather_agent.weather.report import Hour, Report
from weather_agent.weather.summary import by_whole_days, last_date

DECIMALS = {"mm": 1, "cm": 1, "m": 1, "ft": 1, "in": 2}  # other units are given whole
FREEZING = {"°C": 0, "°F": 32}
COMPASS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"]
POINTS = {"N": "north", "E": "east", "S": "south", "W": "west"}


def number(value: float, unit: str = "") -> str:
    """Rounded, but never so that a drizzle reads as nothing or a frost as zero."""
    decimals = DECIMALS.get(unit, 0)
    rounded = round(value, decimals)
    if (unit in DECIMALS and not rounded) or value < rounded == FREEZING.get(unit):
        decimals += 1
    return f"{round(value, decimals) + 0.0:g}"


def amount(value: float, unit: str) -> str:
    return with_unit(number(value, unit), unit)


def exact(value: float, unit: str) -> str:
    return with_unit(f"{value:g}", unit)


def with_unit(digits: str, unit: str) -> str:
    gap = "" if unit.startswith(("°", "%")) else " "
    return f"{digits}{gap}{unit}".strip()


def spread(values: Sequence[float], unit: str) -> str:
    """From the least to the most, as in "2 to 8°C"; empty when there are no values."""
    if not values:
        return ""
    least, most = number(min(values), unit), number(max(values), unit)
    return amount(max(values), unit) if least == most else f"{least} to {amount(max(values), unit)}"


def grade(value: float, scale: Mapping[Any, str]) -> str:
    """The entry of a scale, whose keys are rising upper bounds, that a value falls under."""
    return next(name for bound, name in scale.items() if value <= bound)


def compass(bearings: Sequence[float]) -> str:
    """The prevailing direction, as in "SW"; empty when there is none."""
    east = sum(math.sin(math.radians(bearing)) for bearing in bearings)
    north = sum(math.cos(math.radians(bearing)) for bearing in bearings)
    if math.hypot(east, north) <= len(bearings) / 2:
        return ""
    return COMPASS[round(math.degrees(math.atan2(east, north)) / 45) % 8]


def coming_from(bearings: Sequence[float]) -> str:
    """As in " from the south-west"; empty when no direction prevails."""
    name = "-".join(POINTS[letter] for letter in compass(bearings))
    return name and f" from the {name}"


def falling(wet_hours: Sequence[Hour]) -> str:
    snowy = sum(bool(hour.snowfall) for hour in wet_hours)
    return "rain" if not snowy else "snow" if snowy == len(wet_hours) else "rain and snow"


def joined(parts: Iterable[object], separator: str = ", ") -> str:
    """The parts that are there, so that an optional one can be written `value and f"..."`."""
    return separator.join(str(part) for part in parts if part)


def listed(items: Iterable[str]) -> str:
    """As in "a, b and c"."""
    *rest, last = list(items) or [""]
    return f"{', '.join(rest)} and {last}" if rest else last


def counted(count: float, noun: str) -> str:
    return f"{count:g} {noun}{'' if count == 1 else 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def place_label(report: Report) -> str:
    """The town and its region: enough to show which Springfield this is."""
    return tidy(",".join(report.place.name.split(",")[:2]))


def short_place(report: Report) -> str:
    return tidy(report.place.short_name)


def long_date(date: dt.date, *, year: bool = False) -> str:
    return f"{date:%A} {date.day} {date:%B}" + (f" {date.year}" if year else "")


def short_date(date: dt.date) -> str:
    return f"{date:%a} {date.day} {date:%b}"


def until(end: dt.datetime) -> str:
    """An exclusive end, as a time of the day that it closes."""
    return "midnight" if end.time() == dt.time() else f"{end:%H:%M}"


def age(then: dt.datetime, now: dt.datetime) -> str:
    minutes = (now - then) // dt.timedelta(minutes=1)
    if minutes < 1:
        return "just now"
    if minutes < 120:
        return f"{minutes} min ago"
    return f"{minutes // 60} hours ago" if minutes < 48 * 60 else f"{minutes // 1440} days ago"


def needs_year(report: Report) -> bool:
    far = abs(report.start - report.fetched_at) > dt.timedelta(days=31)
    return far or any(day.source != "forecast" for day in report.days)


def date_range(first: dt.date, last: dt.date, *, year: bool = False) -> str:
    if first == last:
        return long_date(first, year=year)
    start = long_date(first, year=year and first.year != last.year)
    return f"{start} to {long_date(last, year=year)}"


def period_label(report: Report) -> str:
    """The period on the place's clock, as in "Saturday 26 December, 06:00 to 12:00"."""
    start, end, year = report.start, report.end, needs_year(report)
    if by_whole_days(report):
        return date_range(start.date(), last_date(report), year=year)
    if start.date() == last_date(report):
        return f"{long_date(start, year=year)}, {start:%H:%M} to {until(end)}"
    return f"{long_date(start, year=year)}, {start:%H:%M} to {last_date(report):%A} {until(end)}"
