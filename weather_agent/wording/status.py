"""One line of fixed width for a status bar: the temperature, and when it next rains."""

from datetime import datetime
from unicodedata import combining, east_asian_width

from weather_agent.basics.clock import HOUR
from weather_agent.basics.text import tidy
from weather_agent.weather.report import Report
from weather_agent.weather.summary import is_wet, known, present
from weather_agent.wording.phrases import amount, falling, joined, spread

WIDTH = 44


def oneline(report: Report, *, now: datetime) -> str:
    """As in "Leeds 8°C, rain 15:00", padded to `WIDTH` columns. The place is what gets cut."""
    marks = joined([report.demo and "demo", report.stale and "stale"], " ")
    facts = joined([_temperature(report, now), _next_rain(report, now)])
    tail = f" {facts} [{marks}]" if marks else f" {facts}"
    name = tidy(report.place.short_name).replace("#", "")  # tmux obeys "#"
    while name and _columns(name + tail) > WIDTH:
        name = name[:-1]
    line = name + tail
    return line + " " * (WIDTH - _columns(line))


def _temperature(report: Report, now: datetime) -> str:
    unit = report.units["temperature"]
    hour = present(report, now)
    if hour and hour.temperature is not None:
        return amount(hour.temperature, unit)
    daily = known(report.days, "low") + known(report.days, "high")
    values = known(report.hours, "temperature") if report.hours else daily
    return spread(values, unit) or f"?{unit}"


def _next_rain(report: Report, now: datetime) -> str:
    if not report.hours:
        return "climate" if report.source == "climate" else ""
    ahead = [hour for hour in report.hours if hour.time + HOUR > now] or report.hours
    for dry_hours, hour in enumerate(ahead):
        wet = is_wet(hour, report.units)
        if wet is None:  # dry only as far as the data goes
            return f"dry {dry_hours}h" if dry_hours else "rain unknown"
        if wet:
            if hour.time <= now < hour.time + HOUR:
                return f"{falling([hour])} now"
            wait = hour.time - now
            day = "" if 0 < wait / HOUR < 12 else "%a " if abs(wait.days) < 6 else "%d %b "
            return f"{falling([hour])} {hour.time:{day}%H:%M}"
    hours = min(len(ahead), round((report.end - report.start) / HOUR))
    return f"dry {hours}h" if hours <= 48 else f"dry {hours // 24}d"


def _columns(text: str) -> int:
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text if not combining(char))
