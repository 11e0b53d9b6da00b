"""One line for a status bar: ours, of fixed width, or one from the user's own template."""

import re
from collections.abc import Callable
from datetime import datetime
from functools import partial

from rich.cells import cell_len, set_cell_size

from weather_agent.basics.clock import HOUR
from weather_agent.basics.text import tidy
from weather_agent.errors import InputError
from weather_agent.facts.levels import sky, values_of
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.codes import FREEZING_RAINS
from weather_agent.weather.report import Report
from weather_agent.weather.summary import is_wet, known
from weather_agent.wording.languages import in_english, labels_for
from weather_agent.wording.phrases import amount, joined, spread

WIDTH = 44
# Other languages get symbols, as their words might not fit.
SYMBOLS = {"rain": "☂", "freezing rain": "☂<0°", "snow": "❄", "dry": "☂✗", "rain unknown": "☂?"}
SYMBOLS |= {"now": "", "climate": "⌀"}
FIELD = re.compile(r"(?<!#)\{(\w+)(?::(\d{1,3}))?\}")  # {place} or {place:12}; #{...} is tmux's


def oneline(report: Report, *, now: datetime) -> str:
    """As in "Leeds 8°C, rain 15:00", padded to `WIDTH` columns. The place is what gets cut."""
    scope = Scope.of(report, now)
    facts, marks = joined([_level(q.TEMPERATURE, scope), _next_rain(scope)]), _marks(scope)
    tail = _cut(f" {facts}", WIDTH - len(f"!  {marks}")) + (marks and f" {marks}")
    name = f"! {_place(scope)}" if _alerts(report) else _place(scope)
    return set_cell_size(_cut(name, WIDTH - cell_len(tail)) + tail, WIDTH)


def check_template(template: str) -> None:
    names = [name for name, _ in FIELD.findall(template)]
    unknown = [name for name in names if name not in FIELDS]
    if unknown or not names:
        fault = f"There is no field {{{unknown[0]}}}" if unknown else "The template has no field"
        raise InputError(f"{fault}. Try '{{place}} {{temperature}}'. Fields: {', '.join(FIELDS)}.")


def filled(template: str, report: Report, *, now: datetime) -> str:
    """Stale or simulated data never goes unmarked: with no {marks}, they go at the end."""
    values = fields(report, now=now)

    def value(field: re.Match[str]) -> str:
        name, width = field.groups()
        return set_cell_size(values[name], int(width)) if width else values[name]

    line = FIELD.sub(value, template)
    return line if "{marks" in template else joined([line, values["marks"]], " ")


def fields(report: Report, *, now: datetime) -> dict[str, str]:
    scope = Scope.of(report, now)
    return {name: field(scope) for name, field in FIELDS.items()}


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


def _level(quantity: q.Quantity, scope: Scope) -> str:
    """The value now; or its range, if the period is some other time."""
    unit, current = scope.unit(quantity), getattr(scope.current, quantity.column, None)
    return spread(_values(quantity, scope) if current is None else [current], unit) or f"?{unit}"


def _figure(pick: Callable[[list[float]], float], quantity: q.Quantity, scope: Scope) -> str:
    unit, values = scope.unit(quantity), _values(quantity, scope)
    return amount(pick(values), unit) if values else f"?{unit}"


def _condition(scope: Scope) -> str:
    condition = scope.current.condition if scope.current else sky(scope)
    return labels_for(scope.report).sky(condition) or "?"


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
        wet = is_wet(hour, report.units)
        if wet is None:  # dry only as far as the data goes
            return (
                f"{word('dry')} {dry_hours}h"
                if dry_hours and not report.gaps
                else word("rain unknown")
            )
        if wet:
            started = hour.time <= now < hour.time + HOUR
            when = word("now") if started else _moment(hour.time, report, now)
            rain = "freezing rain" if hour.condition in FREEZING_RAINS else "rain"
            return joined([word("snow" if hour.snowfall else rain), when], " ")
    if report.gaps:  # a number of hours would seem to run on from now
        return word("dry")
    hours = min(len(ahead), round(scope.length / HOUR))
    return f"{word('dry')} {hours}h" if hours <= 48 else f"{word('dry')} {hours // 24}d"


def _moment(time: datetime, report: Report, now: datetime) -> str:
    """A time in as few columns as are clear: "15:00", "Sat 05:00" or "02 Jan 05:00"."""
    say = labels_for(report)
    if 0 < (time - now) / HOUR < 12:
        return say.clock(time)
    if abs((time - now).days) < 6:
        return f"{say.weekday(time)} {say.clock(time)}"
    return f"{time:{'%d %b' if in_english(report) else '%m-%d'}} {say.clock(time)}"


def _inert(text: str) -> str:
    return tidy(text).replace("#", "")  # tmux obeys "#"


def _cut(text: str, width: int) -> str:
    return set_cell_size(text, min(width, cell_len(text)))


FIELDS: dict[str, Callable[[Scope], str]] = {
    "place": _place,
    "condition": _condition,
    "temperature": partial(_level, q.TEMPERATURE),
    "feels_like": partial(_level, q.FEELS_LIKE),
    "wind": partial(_level, q.WIND),
    "gusts": partial(_level, q.GUSTS),
    "humidity": partial(_level, q.HUMIDITY),
    "pressure": partial(_level, q.PRESSURE),
    "uv": partial(_level, q.UV),
    "low": partial(_figure, min, q.TEMPERATURE),
    "high": partial(_figure, max, q.TEMPERATURE),
    "chance": partial(_figure, max, q.CHANCE),
    "precipitation": partial(_figure, sum, q.PRECIPITATION),
    "rain": _next_rain,
    "sunrise": partial(_sun, "sunrise"),
    "sunset": partial(_sun, "sunset"),
    "warning": _warning,
    "marks": _marks,
}
