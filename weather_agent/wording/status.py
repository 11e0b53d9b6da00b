"""One line for a status bar: ours, of fixed width, or one from the user's own template."""

import re
from collections.abc import Callable
from datetime import datetime
from functools import partial
from unicodedata import category, east_asian_width

from weather_agent.basics.clock import HOUR
from weather_agent.basics.text import tidy
from weather_agent.errors import InputError
from weather_agent.weather.codes import overall
from weather_agent.weather.report import Report
from weather_agent.weather.summary import is_wet, known, present
from weather_agent.wording.languages import in_english, labels_for
from weather_agent.wording.phrases import amount, falling, joined, spread

WIDTH = 44
# In other languages, whose words might not fit.
SYMBOLS = {"rain": "☂", "snow": "❄", "now": "", "dry": "☂✗", "rain unknown": "☂?", "climate": "⌀"}
FIELD = re.compile(r"(?<!#)\{(\w+)(?::(\d{1,3}))?\}")  # {place} or {place:12}; #{...} is tmux's


def oneline(report: Report, *, now: datetime) -> str:
    """As in "Leeds 8°C, rain 15:00", padded to `WIDTH` columns. The place is what gets cut."""
    facts = joined([_level("temperature", report, now), _next_rain(report, now)])
    marks = _marks(report, now)
    tail = _cut(f" {facts}", WIDTH - len(f"!  {marks}")) + (marks and f" {marks}")
    name = "! " * bool(_alerts(report)) + _place(report, now)
    return _fitted(_cut(name, WIDTH - _columns(tail)) + tail, WIDTH)


def check_template(template: str) -> None:
    names = [name for name, _ in FIELD.findall(template)]
    unknown = [name for name in names if name not in FIELDS]
    if unknown or not names:
        fault = f"There is no field {{{unknown[0]}}}" if unknown else "The template has no field"
        raise InputError(f"{fault}. Try '{{place}} {{temperature}}'. Fields: {', '.join(FIELDS)}.")


def filled(template: str, report: Report, *, now: datetime) -> str:
    """Stale or simulated data never goes unmarked: with no {marks}, they go at the end."""
    values = fields(report, now=now)
    line = FIELD.sub(lambda m: _fitted(values[m[1]], int(m[2])) if m[2] else values[m[1]], template)
    return line if "{marks" in template else joined([line, values["marks"]], " ")


def fields(report: Report, *, now: datetime) -> dict[str, str]:
    return {name: field(report, now) for name, field in FIELDS.items()}


def _place(report: Report, _: datetime) -> str:
    return _inert(report.place.short_name)


def _marks(report: Report, _: datetime) -> str:
    marks = joined([report.demo and "demo", report.stale and "stale"], " ")
    return marks and f"[{marks}]"


def _alerts(report: Report) -> list[str]:
    return [alert.event for alert in report.warnings.alerts] if report.warnings else []


def _warning(report: Report, _: datetime) -> str:
    unchecked = report.warnings and report.warnings.status == "unavailable"
    return "?" if unchecked else _inert(joined(dict.fromkeys(_alerts(report))))


def _values(field: str, report: Report) -> list[float]:
    """Of the period's hours. A long or far period has only days, and so fewer fields."""
    if report.hours:
        return known(report.hours, field)
    daily = {"temperature": ["low", "high"], "precipitation": ["precipitation"]}
    return [value for name in daily.get(field, []) for value in known(report.days, name)]


def _level(field: str, report: Report, now: datetime) -> str:
    """The value now; or its range, if the period is some other time."""
    unit, current = report.units.get(field, ""), getattr(present(report, now), field, None)
    return spread(_values(field, report) if current is None else [current], unit) or f"?{unit}"


def _figure(pick: Callable[[list[float]], float], field: str, report: Report, _: datetime) -> str:
    unit, values = report.units.get(field, ""), _values(field, report)
    return amount(pick(values), unit) if values else f"?{unit}"


def _condition(report: Report, now: datetime) -> str:
    hour, rows = present(report, now), report.hours or report.days
    condition = hour.condition if hour else overall([row.condition for row in rows])
    return labels_for(report).sky(condition) or "?"


def _sun(event: str, report: Report, _: datetime) -> str:
    time = getattr(report.days[0], event)
    return labels_for(report).clock(time) if time else "-"


def _next_rain(report: Report, now: datetime) -> str:
    def word(english: str) -> str:
        return english if in_english(report) else SYMBOLS[english]

    if not report.hours:
        return word("climate") if report.source == "climate" else ""
    ahead = [hour for hour in report.hours if hour.time + HOUR > now] or report.hours
    for dry_hours, hour in enumerate(ahead):
        wet = is_wet(hour, report.units)
        if wet is None:  # dry only as far as the data goes
            return f"{word('dry')} {dry_hours}h" if dry_hours else word("rain unknown")
        if wet:
            started = hour.time <= now < hour.time + HOUR
            when = word("now") if started else _moment(hour.time, report, now)
            return joined([word(falling([hour])), when], " ")
    hours = min(len(ahead), round((report.end - report.start) / HOUR))
    return f"{word('dry')} {hours}h" if hours <= 48 else f"{word('dry')} {hours // 24}d"


def _moment(time: datetime, report: Report, now: datetime) -> str:
    """As short as can be: "15:00", "Sat 05:00" or "02 Jan 05:00"."""
    if 0 < (time - now) / HOUR < 12:
        return f"{time:%H:%M}"
    if abs((time - now).days) < 6:
        return f"{labels_for(report).weekday(time)} {time:%H:%M}"
    return f"{time:%d %b %H:%M}" if in_english(report) else f"{time:%m-%d %H:%M}"


def _inert(text: str) -> str:
    return tidy(text).replace("#", "")  # tmux obeys "#"


def _cut(text: str, width: int) -> str:
    while text and _columns(text) > width:
        text = text[:-1]
    return text


def _fitted(text: str, width: int) -> str:
    text = _cut(text, width)
    return text + " " * (width - _columns(text))


def _columns(text: str) -> int:
    spacing = [char for char in text if category(char) not in ("Mn", "Me", "Cf")]
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in spacing)


FIELDS: dict[str, Callable[[Report, datetime], str]] = {
    "place": _place,
    "condition": _condition,
    "temperature": partial(_level, "temperature"),
    "feels_like": partial(_level, "feels_like"),
    "wind": partial(_level, "wind_speed"),
    "gusts": partial(_level, "wind_gusts"),
    "humidity": partial(_level, "humidity"),
    "pressure": partial(_level, "pressure"),
    "uv": partial(_level, "uv_index"),
    "low": partial(_figure, min, "temperature"),
    "high": partial(_figure, max, "temperature"),
    "chance": partial(_figure, max, "precipitation_probability"),
    "precipitation": partial(_figure, sum, "precipitation"),
    "rain": _next_rain,
    "sunrise": partial(_sun, "sunrise"),
    "sunset": partial(_sun, "sunset"),
    "warning": _warning,
    "marks": _marks,
}
