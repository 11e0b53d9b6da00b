"""Arithmetic on hours: what is wet, totals and means. Missing values are left out."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Protocol, TypeVar

from weather_agent.weather.codes import SkyHour, overall
from weather_agent.weather.report import Day, Hour
from weather_agent.weather.units import convert

WET_MM = 0.1  # the least that the service reports
SNOW_TO_WATER = 7  # the service's ratio of depths


class Timed(Protocol):
    """A row for one hour: of weather, air or sea."""

    @property
    def time(self) -> datetime: ...


Row = TypeVar("Row", bound=Timed)


def is_wet(hour: Hour, units: dict[str, str]) -> bool | None:
    """Whether rain or snow falls in this hour; None when that is not known."""
    if hour.snowfall:
        return True
    if hour.precipitation is None:
        return None
    return round(convert(hour.precipitation, units["precipitation"], "mm"), 2) >= WET_MM


def is_dry(precipitation: float | None, snowfall: float | None) -> bool:
    return precipitation == 0 and not snowfall


def sky_of(hours: Sequence[Hour]) -> str | None:
    return overall(
        [
            SkyHour(h.time.hour, h.condition, is_dry(h.precipitation, h.snowfall), h.cloud_cover)
            for h in hours
        ]
    )


def rain_in(row: Hour | Day, units: dict[str, str]) -> float | None:
    """The precipitation less the water of its snow, as far as that is more than rounding."""
    if not (row.precipitation and row.snowfall):
        return row.precipitation
    snow = convert(row.snowfall, units["snowfall"], units["precipitation"])
    rain = row.precipitation - snow / SNOW_TO_WATER
    noise = max(row.precipitation / 10, convert(WET_MM, "mm", units["precipitation"]))
    return round(rain, 3) if rain > noise else 0.0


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
