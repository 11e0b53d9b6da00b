"""One line for a status bar: ours, of fixed width, or one from the user's own template."""

import re
from collections.abc import Callable
from datetime import datetime
from functools import partial
from html import escape
from typing import Any, get_args
from zoneinfo import ZoneInfo

from rich.cells import cell_len, set_cell_size

from weather_agent.basics.clock import HOUR, QUARTER
from weather_agent.basics.text import tidy
from weather_agent.errors import InputError
from weather_agent.facts.levels import bearing, sky, values_of
from weather_agent.facts.next_hours import steps
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.codes import FREEZING_RAINS
from weather_agent.weather.report import Report
from weather_agent.weather.summary import is_wet, known
from weather_agent.weather.sun import Moon, Phase, moon_on
from weather_agent.wording.glance import Glance
from weather_agent.wording.languages import in_english, labels_for
from weather_agent.wording.next_hours import strip
from weather_agent.wording.phrases import joined

WIDTH = 44
# Other languages get symbols, as their words might not fit.
SYMBOLS = {"rain": "☂", "freezing rain": "☂❄", "snow": "❄", "dry": "☂✗", "rain unknown": "☂?"}
SYMBOLS |= {"now": "", "climate": "⌀"}
# The first of these words that a condition holds gives its icons, by day and by night.
ICONS = {
    "thunder": ("⛈️", "⛈️"),
    "fog": ("🌫️", "🌫️"),
    "freezing": ("🧊", "🧊"),
    "snow": ("🌨️", "🌨️"),
    "showers": ("🌦️", "🌧️"),
    "rain": ("🌧️", "🌧️"),
    "drizzle": ("🌧️", "🌧️"),
    "overcast": ("☁️", "☁️"),
    "partly cloudy": ("⛅", "☁️"),
    "mostly clear": ("🌤️", "🌙"),
    "clear": ("☀️", "🌙"),
}
MOONS = "🌑🌒🌓🌔🌕🌖🌗🌘"  # one for each `Phase`, as seen from the north

FIELD = re.compile(r"(?<!#)\{(\w+)(?::(\d{1,3}))?\}")  # {place} or {place:12}; #{...} is tmux's
PANGO = re.compile(r"</\w+>|&#?\w+;")  # a closing tag or an entity shows that a template is markup


def line(template: str | None, report: Report, *, now: datetime) -> str:
    return filled(template, report, now=now) if template else oneline(report, now=now)


def as_data(template: str | None, report: Report, *, now: datetime) -> dict[str, Any]:
    """The line, each field's text, and the figures among them as plain numbers with their units."""
    scope, text = Scope.of(report, now), line(template, report, now=now)
    if not PANGO.search(template or ""):  # Waybar reads `text` as markup, and others do not
        text = text.replace("&", "+")
    return {
        "text": text,
        **fields(report, now=now),
        "numbers": {name: _number(name, scope) for name in FIGURES},
        "units": {name: scope.unit(quantity) for name, (quantity, _) in FIGURES.items()},
    }


def oneline(report: Report, *, now: datetime) -> str:
    """As in "Leeds 8°C, rain 15:00", padded to `WIDTH` columns. The place is what gets cut."""
    scope = Scope.of(report, now)
    rain = joined([_next_rain(scope), _strip(scope)], " ")
    facts, marks = joined([_figure("temperature", scope), rain]), _marks(scope)
    tail = _cut(f" {facts}", WIDTH - len(f"!  {marks}")) + (marks and f" {marks}")
    name = f"! {_place(scope)}" if _alerts(report) else _place(scope)
    return set_cell_size(_cut(name, WIDTH - cell_len(tail)) + tail, WIDTH)


def check_template(template: str) -> None:
    names = [found[1] for found in FIELD.finditer(template) if not _is_polybars(found)]
    unknown = [name for name in names if name not in FIELDS]
    if unknown or not names:
        fault = f"There is no field {{{unknown[0]}}}" if unknown else "The template has no field"
        raise InputError(f"{fault}. Try '{{place}} {{temperature}}'. Fields: {', '.join(FIELDS)}.")


def filled(template: str, report: Report, *, now: datetime) -> str:
    """Stale or simulated data never goes unmarked: with no {marks}, they go at the end."""
    values = fields(report, now=now)

    def value(field: re.Match[str]) -> str:
        if _is_polybars(field):
            return field[0]
        name, width = field.groups()
        text = set_cell_size(values[name], int(width)) if width else values[name]
        return escape(text) if PANGO.search(template) else text

    text = FIELD.sub(value, template)
    return text if "{marks" in template else joined([text, values["marks"]], " ")


def fields(report: Report, *, now: datetime) -> dict[str, str]:
    scope = Scope.of(report, now)
    return {name: field(scope) for name, field in FIELDS.items()}


def _is_polybars(field: re.Match[str]) -> bool:
    """Its tags are like %{T2}. A field of ours may follow a percent sign too."""
    return field.string[: field.start()].endswith("%") and field[1] not in FIELDS


def _place(scope: Scope) -> str:
    return _inert(scope.report.place.short_name)


def _marks(scope: Scope) -> str:
    marks = joined([scope.report.demo and "demo", scope.report.stale and "stale"], " ")
    return marks and f"[{marks}]"


def _alerts(report: Report) -> list[str]:
    return [alert.event for alert in report.warnings.alerts] if report.warnings else []


def _warning(scope: Scope) -> str:
    report = scope.report
    unchecked = report.warnings and report.warnings.status == "unavailable"
    return "?" if unchecked else _inert(joined(dict.fromkeys(_alerts(report))))


def _values(quantity: q.Quantity, scope: Scope) -> list[float]:
    """The period's values. Where it has no hours, the climate's lows and highs count too."""
    usual = scope.climate_days if quantity is q.TEMPERATURE and not scope.hours else []
    return values_of(scope, quantity) + known(usual, "low") + known(usual, "high")


def _figures(name: str, scope: Scope) -> list[float]:
    """What a field of `FIGURES` holds: one value, those of a range, or none if it is missing."""
    quantity, pick = FIGURES[name]
    current = getattr(scope.current, quantity.column, None)
    if pick is None and current is not None:
        return [current]
    values = _values(quantity, scope)
    return [pick(values)] if pick and values else values


def _figure(name: str, scope: Scope) -> str:
    unit, values = scope.unit(FIGURES[name][0]), _figures(name, scope)
    return labels_for(scope.report).spread(min(values), max(values), unit) if values else f"?{unit}"


def _number(name: str, scope: Scope) -> float | None:
    """Of a range, the top; or, of directions, the one that prevails."""
    values = _figures(name, scope)
    found = bearing(values) if name == "wind_direction" else max(values, default=None)
    return found and round(found, 2)


def _direction(scope: Scope) -> str:
    bearings = _figures("wind_direction", scope)
    return (labels_for(scope.report).direction(bearings) or "-") if bearings else "?"


def _sky(scope: Scope) -> str:
    return (scope.current.condition if scope.current else sky(scope)) or ""


def _condition(scope: Scope) -> str:
    return labels_for(scope.report).sky(_sky(scope)) or "?"


def _icon(scope: Scope) -> str:
    is_dark = scope.current.daylight is False if scope.current else Glance(scope).is_dark
    condition = _sky(scope)
    by_day, by_night = next((ICONS[word] for word in ICONS if word in condition), ("?", "?"))
    return by_night if is_dark else by_day


def _moon(scope: Scope) -> Moon:
    place = scope.report.place
    return moon_on(place, scope.dates[0], ZoneInfo(place.timezone))


def _moon_icon(scope: Scope) -> str:
    """South of the equator the moon is seen the other way round."""
    index = get_args(Phase).index(_moon(scope).phase)
    return MOONS[index if scope.report.place.latitude >= 0 else -index]


def _sun(event: str, scope: Scope) -> str:
    time = getattr(scope.report.days[0], event)
    return labels_for(scope.report).clock(time) if time else "-"


def _next_rain(scope: Scope) -> str:
    """As in "rain 15:00" or "dry 12h". It looks as far as the report has hours."""
    report, now = scope.report, scope.now

    def word(english: str) -> str:
        return english if in_english(report) else SYMBOLS[english]

    if not report.hours:
        return word("climate") if report.source == "climate" else ""
    ahead = [hour for hour in report.hours if hour.time + HOUR > now] or report.hours
    for dry_hours, hour in enumerate(ahead):
        quarters = (hour.time + n * QUARTER for n in range(4))
        falls = [time for time in quarters if time not in scope.lulls and time + QUARTER > now]
        wet = is_wet(hour, report.units)
        if wet is None:  # dry only as far as the data goes
            return (
                f"{word('dry')} {dry_hours}h"
                if dry_hours and not report.gaps
                else word("rain unknown")
            )
        if wet and (falls or scope.past):
            start = falls[0] if falls else hour.time
            when = word("now") if falls and start <= now else _moment(start, report, now)
            rain = "freezing rain" if hour.condition in FREEZING_RAINS else "rain"
            return joined([word("snow" if hour.snowfall else rain), when], " ")
    if report.gaps:  # a number of hours would seem to run on from now
        return word("dry")
    hours = min(len(ahead), round(scope.length / HOUR))
    return f"{word('dry')} {hours}h" if hours <= 48 else f"{word('dry')} {hours // 24}d"


def _strip(scope: Scope) -> str:
    """The rain of the next two hours, a bar for each quarter. Empty if there is none."""
    found = steps(scope)[:8]
    return strip(found) if any(step.rate for step in found) else ""


def _moment(time: datetime, report: Report, now: datetime) -> str:
    """A time in as few columns as are clear: "15:00", "Sat 05:00" or "02 Jan 05:00"."""
    say = labels_for(report)
    if 0 < (time - now) / HOUR < 12:
        return say.clock(time)
    if abs((time - now).days) < 6:
        return f"{say.weekday(time)} {say.clock(time)}"
    return f"{time:{'%d %b' if in_english(report) else '%m-%d'}} {say.clock(time)}"


def _inert(text: str) -> str:
    """A service's words, without what tmux, polybar or Pango would take for a tag."""
    return tidy(text).replace("#", "").replace("%{", "% {").translate(str.maketrans("<>", "‹›"))


def _cut(text: str, width: int) -> str:
    return set_cell_size(text, min(width, cell_len(text)))


# Each field's quantity, and how one value is picked from the period's. With None it is the value
# now; or the range, if the period is some other time.
FIGURES: dict[str, tuple[q.Quantity, Callable[[list[float]], float] | None]] = {
    "temperature": (q.TEMPERATURE, None),
    "feels_like": (q.FEELS_LIKE, None),
    "wind": (q.WIND, None),
    "gusts": (q.GUSTS, None),
    "wind_direction": (q.DIRECTION, None),
    "humidity": (q.HUMIDITY, None),
    "pressure": (q.PRESSURE, None),
    "uv": (q.UV, None),
    "low": (q.TEMPERATURE, min),
    "high": (q.TEMPERATURE, max),
    "chance": (q.CHANCE, max),
    "precipitation": (q.PRECIPITATION, sum),
}
FIELDS: dict[str, Callable[[Scope], str]] = {
    "place": _place,
    "condition": _condition,
    "icon": _icon,
    **{name: partial(_figure, name) for name in FIGURES},
    "wind_direction": _direction,  # as a point of the compass
    "rain": _next_rain,
    "strip": _strip,
    "sunrise": partial(_sun, "sunrise"),
    "sunset": partial(_sun, "sunset"),
    "moon": _moon_icon,
    "moon_phase": lambda scope: _moon(scope).phase,
    "warning": _warning,
    "marks": _marks,
}
