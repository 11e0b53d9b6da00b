"""The arithmetic on a run of hours: extremes, totals and spells. Missing values are left out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import NamedTuple, Protocol, TypeVar
from zoneinfo import ZoneInfo

from weather_agent.basics.clock import HOUR
from weather_agent.weather.report import Day, Hour, Report
from weather_agent.weather.units import convert

WET_MM = 0.1  # the least that the service reports
SNOW_TO_WATER = 7  # the service's ratio of depths
ICY_CELSIUS = 2  # the ground can freeze while the air is still a little above zero


class Timed(Protocol):
    """A row for one hour: of weather, air or sea."""

    @property
    def time(self) -> datetime: ...


Row = TypeVar("Row", bound=Timed)


class Peak(NamedTuple):
    """An extreme value, and the first hour that has it."""

    value: float
    time: datetime


@dataclass(frozen=True)
class Spell:
    """Hours that follow one another without a gap."""

    hours: Sequence[Hour]

    @property
    def start(self) -> datetime:
        return self.hours[0].time

    @property
    def end(self) -> datetime:
        return self.hours[-1].time + HOUR


@dataclass(frozen=True)
class Summary:
    """Each figure is None when no hour has a value for it."""

    low: Peak | None
    high: Peak | None
    feels_low: Peak | None
    feels_high: Peak | None
    wind: Peak | None
    gusts: Peak | None
    chance: Peak | None  # of the likeliest hour: the chance for the whole run can be far higher
    precipitation: float | None
    snowfall: float | None
    wet_spells: list[Spell]
    dry: bool  # every hour is known to be dry


def summarise(hours: Sequence[Hour], units: dict[str, str]) -> Summary:
    return Summary(
        low=lowest(hours, "temperature"),
        high=highest(hours, "temperature"),
        feels_low=lowest(hours, "feels_like"),
        feels_high=highest(hours, "feels_like"),
        wind=highest(hours, "wind_speed"),
        gusts=highest(hours, "wind_gusts"),
        chance=highest(hours, "precipitation_probability"),
        precipitation=total(hours, "precipitation"),
        snowfall=total(hours, "snowfall"),
        wet_spells=spells(hours, lambda hour: is_wet(hour, units)),
        dry=bool(hours) and all(is_wet(hour, units) is False for hour in hours),
    )


def is_wet(hour: Hour, units: dict[str, str]) -> bool | None:
    """Whether rain or snow falls in this hour; None when that is not known."""
    if hour.snowfall:
        return True
    if hour.precipitation is None:
        return None
    return round(convert(hour.precipitation, units["precipitation"], "mm"), 2) >= WET_MM


def rain_in(row: Hour | Day, units: dict[str, str]) -> float | None:
    """The precipitation less the water of its snow, as far as that is more than rounding."""
    if not (row.precipitation and row.snowfall):
        return row.precipitation
    snow = convert(row.snowfall, units["snowfall"], units["precipitation"])
    rain = row.precipitation - snow / SNOW_TO_WATER
    noise = max(row.precipitation / 10, convert(WET_MM, "mm", units["precipitation"]))
    return round(rain, 3) if rain > noise else 0.0


def icy_spells(hours: Sequence[Hour], units: dict[str, str]) -> list[Spell]:
    """When ice is plausible: near freezing, and damp. An inference: no road is measured."""
    wet_times = {hour.time for hour in hours if is_wet(hour, units)}

    def icy(hour: Hour) -> bool:
        if hour.temperature is None:
            return False
        damp = (hour.humidity or 0) >= 90 or any(
            hour.time - n * HOUR in wet_times for n in range(7)
        )
        return damp and convert(hour.temperature, units["temperature"], "°C") <= ICY_CELSIUS

    return spells(hours, icy)


def spells(hours: Sequence[Hour], test: Callable[[Hour], object]) -> list[Spell]:
    """The longest runs of hours that pass a test, in order."""
    return [Spell(run) for run in runs(hours, test)]


def runs(rows: Sequence[Row], test: Callable[[Row], object]) -> list[list[Row]]:
    found: list[list[Row]] = []
    for row in filter(test, rows):
        if found and row.time - found[-1][-1].time == HOUR:
            found[-1].append(row)
        else:
            found.append([row])
    return found


def by_date(rows: Sequence[Row]) -> dict[date, list[Row]]:
    dates: dict[date, list[Row]] = {}
    for row in rows:
        dates.setdefault(row.time.date(), []).append(row)
    return dates


def known(rows: Sequence[object], field: str) -> list[float]:
    return [value for row in rows if (value := getattr(row, field)) is not None]


def total(rows: Sequence[object], field: str) -> float | None:
    values = known(rows, field)
    return round(sum(values), 3) if values else None


def mean(rows: Sequence[object], field: str) -> float | None:
    values = known(rows, field)
    return sum(values) / len(values) if values else None


def lowest(rows: Sequence[Timed], field: str) -> Peak | None:
    return min(_points(rows, field), key=lambda point: point.value, default=None)


def highest(rows: Sequence[Timed], field: str) -> Peak | None:
    return max(_points(rows, field), key=lambda point: point.value, default=None)


def _points(rows: Sequence[Timed], field: str) -> list[Peak]:
    return [Peak(value, row.time) for row in rows if (value := getattr(row, field)) is not None]


def local(report: Report, time: datetime) -> datetime:
    """A moment on the place's own clock."""
    return time.astimezone(ZoneInfo(report.place.timezone))


def last_date(report: Report) -> date:
    return (report.end - timedelta(seconds=1)).date()


def by_whole_days(report: Report) -> bool:
    """Whether the period is best named by its dates alone."""
    midnights = report.start.time() == report.end.time() == datetime.min.time()
    return midnights or not report.hours or report.end - report.start > 48 * HOUR


def own_hours(report: Report) -> list[Hour]:
    """The hours of the period. Of whole days in India, the row from 23:30 is the day before's."""
    if by_whole_days(report):
        return [hour for hour in report.hours if hour.time.date() >= report.start.date()]
    return report.hours


def present(report: Report, now: datetime) -> Hour | None:
    """The weather at this moment, if the period includes it. An old reading is not "now"."""
    if not report.start <= now < report.end:
        return None
    if report.current and abs(now - report.current.time) <= HOUR:
        return report.current
    return next((hour for hour in report.hours if hour.time <= now < hour.time + HOUR), None)
