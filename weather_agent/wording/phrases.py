"""Numbers, times, places and lists, as a person would write them."""

import calendar
import datetime as dt
from collections.abc import Iterable, Sequence

from weather_agent.basics.clock import HOUR
from weather_agent.basics.text import tidy
from weather_agent.facts.levels import bearing
from weather_agent.period.calendars import weekend, working_days
from weather_agent.period.hours import PARTS
from weather_agent.period.timetable import Timetable
from weather_agent.weather.report import Report
from weather_agent.weather.units import BEAUFORT, rounded

COMPASS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"]
POINTS = {"N": "north", "E": "east", "S": "south", "W": "west"}
DAY_PARTS = ("morning", "afternoon", "evening", "night")
MOST_WEEKDAYS = 4  # of more, it is shorter to name the others
FEW_SPANS = 2  # so few are named one by one, even if they keep to a timetable


def number(value: float, unit: str = "") -> str:
    return f"{rounded(value, unit):g}"


def amount(value: float, unit: str) -> str:
    return with_unit(number(value, unit), unit)


def exact(value: float, unit: str) -> str:
    return with_unit(f"{value:g}", unit)


def with_unit(digits: str, unit: str) -> str:
    if unit == BEAUFORT:
        return f"force {digits}"
    gap = "" if unit.startswith(("°", "%")) else " "
    return f"{digits}{gap}{unit}".strip()


def spread(values: Sequence[float], unit: str) -> str:
    """From the least to the most, as in "2 to 8°C"; empty when there are no values."""
    if not values:
        return ""
    least, most = number(min(values), unit), number(max(values), unit)
    return with_unit(most if least == most else f"{least} to {most}", unit)


def compass(bearings: Sequence[float]) -> str:
    """The prevailing direction, as in "SW"; empty when there is none."""
    angle = bearing(list(bearings))
    return "" if angle is None else COMPASS[round(angle / 45) % 8]


def coming_from(bearings: Sequence[float]) -> str:
    """As in " from the south-west"; empty when no direction prevails."""
    name = "-".join(POINTS[letter] for letter in compass(bearings))
    return name and f" from the {name}"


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


def clock(time: dt.datetime, twelve_hour: bool = False) -> str:
    """As in "15:00", or "3 pm"."""
    if not twelve_hour:
        return f"{time:%H:%M}"
    minutes = f":{time:%M}" if time.minute else ""
    return f"{time.hour % 12 or 12}{minutes} {'am' if time.hour < 12 else 'pm'}"


def until(end: dt.datetime, twelve_hour: bool = False) -> str:
    """An exclusive end, as a time of the day that it closes."""
    return "midnight" if end.time() == dt.time() else clock(end, twelve_hour)


def age(then: dt.datetime, now: dt.datetime) -> str:
    minutes = (now - then) // dt.timedelta(minutes=1)
    if minutes < 1:
        return "just now"
    if minutes < 120:
        return f"{minutes} min ago"
    return f"{minutes // 60} hours ago" if minutes < 48 * 60 else f"{minutes // 1440} days ago"


def last_date(report: Report) -> dt.date:
    return (report.end - dt.timedelta(seconds=1)).date()


def by_whole_days(report: Report) -> bool:
    """Whether the period is best named by its dates alone."""
    midnights = report.start.time() == report.end.time() == dt.time()
    return midnights or not report.hours or report.end - report.start > 48 * HOUR


def each_span(report: Report) -> list[Report]:
    """The report once for each of its spans, to name them by. Only the period differs."""
    periods = ({"start": span.start, "end": span.end, "gaps": []} for span in report.period.spans)
    return [report.model_copy(update=period) for period in periods]


def needs_year(report: Report) -> bool:
    far = abs(report.start - report.fetched_at) > dt.timedelta(days=31)
    return far or any(day.source != "forecast" for day in report.days)


def date_range(first: dt.date, last: dt.date, *, year: bool = False) -> str:
    if first == last:
        return long_date(first, year=year)
    start = long_date(first, year=year and first.year != last.year)
    return f"{start} to {long_date(last, year=year)}"


def weekly(timetable: Timetable, twelve_hour: bool = False, country: str | None = None) -> str:
    """As in "on weekday mornings", "at night" or "on Saturdays between 07:00 and 09:00".

    It never says "each", for "rain each morning" would claim that none is dry.
    """
    days = [calendar.day_name[day] for day in timetable.weekdays]
    skipped = [f"{day}s" for day in calendar.day_name if day not in days]
    kinds = {tuple(working_days(country)): ["weekday"], tuple(weekend(country)): ["weekend"]}
    days = kinds.get(timetable.weekdays, days)
    parts = [f"{part}s" for part in DAY_PARTS if PARTS[part] in timetable.hours]
    by_parts = len(parts) == len(timetable.hours)
    hours = "" if by_parts else _hours_of(timetable, twelve_hour)
    if len(days) <= MOST_WEEKDAYS and by_parts:
        return f"on {listed(days)} {listed(parts)}"
    if len(days) <= MOST_WEEKDAYS:
        return joined([f"on {listed(f'{day}s' for day in days)}", hours], " ")
    if by_parts:
        hours = "at night" if parts == ["nights"] else f"in the {listed(parts)}"
    return joined([hours or "on any day", skipped and f"except {listed(skipped)}"], " ")


def _hours_of(timetable: Timetable, twelve_hour: bool) -> str:
    """As in "between 07:00 and 09:00". It is empty for whole days."""
    midnight = dt.datetime.min.replace(tzinfo=dt.UTC)
    return listed(
        f"between {clock(midnight + opens * HOUR, twelve_hour)} "
        f"and {until(midnight + closes * HOUR, twelve_hour)}"
        for opens, closes in timetable.hours
        if (opens, closes) != (0, 24)
    )


def period_label(report: Report) -> str:
    """The period on the place's clock, as in "Saturday 26 December, 06:00 to 12:00"."""
    start, end, year = report.start, report.end, needs_year(report)
    if report.gaps:
        parts = each_span(report)
        if len(parts) > FEW_SPANS and (timetable := Timetable.of(report.period)):
            dates = date_range(start.date(), last_date(report), year=year)
            return f"{dates}, {weekly(timetable, report.twelve_hour, report.place.country)}"
        return "; ".join(map(period_label, parts))
    if by_whole_days(report):
        return date_range(start.date(), last_date(report), year=year)
    opens, closes = clock(start, report.twelve_hour), until(end, report.twelve_hour)
    day = "" if start.date() == last_date(report) else f"{last_date(report):%A} "
    return f"{long_date(start, year=year)}, {opens} to {day}{closes}"
