"""Reads a reply of Open-Meteo into a `Series`, putting each value at its true time."""

import math
from datetime import timedelta
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from weather_agent.weather.codes import FIRST_WET
from weather_agent.weather.quantities import QUANTITIES
from weather_agent.weather.series import EPOCH, HOUR_SECONDS, Column, Row, Series, moment


def _names(part: str) -> dict[str, str]:
    return {row.service: row.column for row in QUANTITIES if row.part == part}


# Open-Meteo's name: ours
WEATHER = _names("hours") | {"weather_code": "code"}
ARCHIVED = {
    row.archived_as or row.service: row.column
    for row in QUANTITIES
    if row.part == "hours" and row.archived
} | {"weather_code": "code"}
DAILY = {
    "temperature_2m_min": "low",
    "temperature_2m_max": "high",
    "precipitation_sum": "precipitation",
    "snowfall_sum": "snowfall",
}
SEA = _names("sea") | {
    "wave_period": "wave_period",
    "swell_wave_height": "swell_height",
    "swell_wave_period": "swell_period",
    "swell_wave_direction": "swell_direction",
}
PLANTS = ["alder", "birch", "grass", "mugwort", "olive", "ragweed"]
POLLENS = [f"{plant}_pollen" for plant in PLANTS]
AIR = {name: name for name in ("european_aqi", "us_aqi", "pm2_5", "pm10", *POLLENS)}
FIELDS = WEATHER | ARCHIVED | DAILY | SEA | AIR

LOOK_BACK = [row.column for row in QUANTITIES if row.looks_back]
SCALES = {row.column: row.scale for row in QUANTITIES}


def read_series(reply: Any, archived: bool = False) -> Series:
    """Takes what we ask for: one place, in metric, with times in seconds since 1970."""
    offset = int(reply.get("utc_offset_seconds", 0))
    zone = _zone(reply.get("timezone", "GMT"), offset)
    hourly = reply.get("hourly", {})
    instants = ["wind_gusts"] if archived else []  # the archive's gusts do not look back
    return Series(
        timezone=zone.key,
        times=[_true_hour(_seconds(label), offset) for label in hourly.get("time", [])],
        columns={
            field: column if field in instants else _aligned(field, column)
            for field, column in _columns(hourly).items()
        },
        current=_current(reply.get("current", {})),
        dates=_dates(reply.get("daily", {}), offset, zone),
        elevation=reply.get("elevation"),
        quarters=_quarters(reply.get("minutely_15", {})),
    )


def has_values(series: Series) -> bool:
    """Whether the most detailed part of a reply is more than nulls."""
    daily = [[row.get(field) for row in series.dates.values()] for field in DAILY.values()]
    columns = series.columns.values() if series.times else daily
    return any(value is not None for column in columns for value in column)


def _zone(name: str, offset: int) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, OSError):
        # It is newer than our tzdata. These names have the sign reversed.
        return ZoneInfo(f"Etc/GMT{-offset / HOUR_SECONDS:+g}")


def _seconds(label: int) -> int:
    return int((EPOCH + timedelta(seconds=label)).timestamp())  # refuses what is not a time


def _true_hour(seconds: int, offset: int) -> int:
    """The data is for whole hours of UTC, so India's "10:00" is 10:30, and St John's 09:30."""
    return (math.ceil if offset > 0 else math.floor)(seconds / HOUR_SECONDS) * HOUR_SECONDS


def _aligned(field: str, column: Column) -> Column:
    """Move what describes the hour before its label to that hour's row."""
    following = [*column[1:], None][: len(column)]
    if field.partition(" ")[0] in LOOK_BACK:
        return following
    if field == "code":  # the codes for rain and snow look back too; those for the sky do not
        return [
            later if later is not None and max(code or 0, later) >= FIRST_WET else code
            for code, later in zip(column, following, strict=True)
        ]
    return column


def _columns(block: dict[str, Any]) -> dict[str, Column]:
    """The variables that we know. An ensemble's are named like "temperature 07"."""
    columns = {}
    for name, values in block.items():
        variable, _, member = name.partition("_member")
        if field := FIELDS.get(variable):
            if len(values) != len(block["time"]):
                raise ValueError(f"{name} does not match the times")
            scale = SCALES.get(field, 1)
            columns[f"{field} {member}".strip()] = [
                None if value is None or not math.isfinite(value) else round(value * scale, 3)
                for value in values
            ]
    return columns


def _quarters(block: dict[str, Any]) -> list[tuple[int, float]]:
    """Their labels are true in every zone, and mark the end of the quarter that was summed."""
    amounts = zip(block.get("time", []), _columns(block).get("precipitation", []), strict=False)
    return [(_seconds(end) - HOUR_SECONDS // 4, mm) for end, mm in amounts if mm is not None]


def _current(block: dict[str, Any]) -> Row:
    if not block:
        return {}
    columns = _columns({name: [value] for name, value in block.items()})
    values = {field: value for field, (value,) in columns.items() if value is not None}
    return {"time": _seconds(block["time"])} | values


def _dates(daily: dict[str, Any], offset: int, zone: ZoneInfo) -> dict[str, Row]:
    columns = _columns(daily)
    dates: dict[str, Row] = {}
    for index, label in enumerate(daily.get("time", [])):
        date = (EPOCH + timedelta(seconds=label + offset)).date()
        dates[date.isoformat()] = {field: column[index] for field, column in columns.items()}
    for labels in zip(daily.get("sunrise", []), daily.get("sunset", []), strict=False):
        if None not in labels:
            sunrise, sunset = map(_seconds, labels)
            # Filed by their own noon, because near the date line they arrive a day off.
            date = moment((sunrise + sunset) / 2, zone).date()
            polar = not 0 < sunset - sunrise < 24 * HOUR_SECONDS
            sun = [None, None] if polar else [sunrise, sunset]
            dates.setdefault(date.isoformat(), {})["sun"] = sun
    return dates
