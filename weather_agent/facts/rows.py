"""A report as rows of numbers by field name: what every table, CSV file and data frame holds."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime

from weather_agent.facts.levels import values_of
from weather_agent.facts.precipitation import added_up, precipitation
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.report import Day, Hour, Report
from weather_agent.weather.series import Row
from weather_agent.weather.summary import by_date, mean, rain_in, total

# A day has no fields that start like these, so its row has the highest among its hours.
PEAKS = (
    "precipitation_probability", "wind_speed", "wind_gusts", "uv_index",
    "air_index", "pm", "pollen", "wave_height", "swell_height", "sea_temperature",
)  # fmt: skip
SHORTEST_DAY = 23  # hours, when the clocks go forward


def hour_rows(report: Report) -> list[Row]:
    """Each hour, with its day's source and climate, and with the air and the sea."""
    days, extras = {day.date: day for day in report.days}, _air_and_sea(report)
    rows = []
    for hour in report.hours:
        day = days.get(hour.time.date())
        of_day = {"source": day.source, **dict(day.climate or {})} if day else {}
        rows.append(dict(hour) | {"source": report.source} | of_day | extras.get(hour.time, {}))
    return rows


def day_rows(report: Report) -> list[Row]:
    """Each day, with its climate and the peaks of its hours."""
    peaks = _peaks(report)
    return [day.model_dump() | dict(day.climate or {}) | peaks[day.date] for day in report.days]


def column_units(report: Report) -> dict[str, str]:
    if not report.air:
        return dict(report.units)
    pollens = {f"pollen_{plant}" for hour in report.air.hours for plant in hour.pollen}
    air = {"air_index": report.air.scale, "pm2_5": "µg/m³", "pm10": "µg/m³"}
    return {**report.units, **air, **dict.fromkeys(pollens, "grains/m³")}


def shown_hours(report: Report) -> list[Row]:
    """The hours as people are shown them, where "precipitation" is rain without the snow."""
    return [dict(hour) | {"precipitation": rain_in(hour, report.units)} for hour in report.hours]


def shown_days(report: Report, groups: Sequence[Sequence[Day]]) -> list[Row]:
    """Like `shown_hours`, with a row for each group of days. Lows and highs are its means."""
    hours, peaks = by_date(report.hours), _peaks(report)
    rows = []
    for days in groups:
        actual = [day for day in days if day.source != "climate"]
        usual = [day.climate for day in days if day.source == "climate" and day.climate]
        figures = {
            "low": mean(days, "low"),
            "high": mean(days, "high"),
            "precipitation": _rain(actual, hours, report.units),
            "snowfall": total(actual, "snowfall"),
            "wet_share": mean(usual, "wet_share"),
        }
        rows.append(figures | _highest([peaks[day.date] for day in days]))
    return rows


def shown_scope(scope: Scope) -> Row:
    """Like a row of `shown_days`, for any hours. A total with hours missing is not known."""
    temperatures, fallen = values_of(scope, q.TEMPERATURE), precipitation(scope)
    peaks = (q.CHANCE, q.WIND, q.GUSTS)
    return {
        "low": min(temperatures, default=None),
        "high": max(temperatures, default=None),
        "precipitation": None if fallen.incomplete else fallen.rain,
        "snowfall": None if fallen.incomplete else fallen.snow,
        **{row.column: max(values_of(scope, row), default=None) for row in peaks},
    }


def _rain(days: list[Day], hours: dict[date, list[Hour]], units: dict[str, str]) -> float | None:
    """A day's totals can hide rain among its snow, so a snowy day is added up by the hour."""
    measured: list[Hour | Day] = []
    for day in days:
        if day.precipitation is not None:
            own = hours.get(day.date, [])
            measured += own if day.snowfall and len(own) >= SHORTEST_DAY else [day]
    return added_up(measured, units).rain if measured else None


def _peaks(report: Report) -> dict[date, Row]:
    rows = defaultdict(list)
    for row in [*map(dict, report.hours), *_air_and_sea(report).values()]:
        rows[row["time"].date()].append(row)
    return {day.date: _highest(rows[day.date]) for day in report.days}


def _highest(rows: Sequence[Row]) -> Row:
    fields = dict.fromkeys(field for row in rows for field in row)
    return {
        field: max((row[field] for row in rows if row.get(field) is not None), default=None)
        for field in fields
        if field.startswith(PEAKS)
    }


def _air_and_sea(report: Report) -> dict[datetime, Row]:
    rows: dict[datetime, Row] = defaultdict(dict)
    for air in report.air.hours if report.air else []:
        row = {"time": air.time, "air_index": air.index, "pm2_5": air.pm2_5, "pm10": air.pm10}
        rows[air.time] = row | {f"pollen_{plant}": grains for plant, grains in air.pollen.items()}
    for sea in report.sea or []:
        rows[sea.time] |= dict(sea)
    return rows
