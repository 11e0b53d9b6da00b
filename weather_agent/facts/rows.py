"""The figures in a table's row that stands for a whole day, a month or a year."""

from collections.abc import Sequence
from datetime import date

from weather_agent.facts.precipitation import added_up
from weather_agent.weather import quantities as q
from weather_agent.weather.report import Day, Hour, Report
from weather_agent.weather.summary import by_date, known, mean, total

PEAKS = (q.CHANCE, q.WIND, q.GUSTS)  # a day has no field for these, so its hours give them
SHORTEST_DAY = 23  # hours, when the clocks go forward


def figures_of(report: Report, groups: Sequence[Sequence[Day]]) -> list[dict[str, float | None]]:
    """One row for each group of days, by field name. Lows and highs are means over the group."""
    hours = by_date(report.hours)
    return [_row(days, hours, report.units) for days in groups]


def _row(
    days: Sequence[Day], hours: dict[date, list[Hour]], units: dict[str, str]
) -> dict[str, float | None]:
    actual = [day for day in days if day.source != "climate"]
    usual = [day.climate for day in days if day.source == "climate" and day.climate]
    all_hours = [hour for day in days for hour in hours.get(day.date, [])]
    measured: list[Hour | Day] = []
    for day in actual:
        if day.precipitation is not None:
            # A day's totals can hide rain among its snow, so a snowy day is added up by the hour.
            own = hours.get(day.date, [])
            measured += own if day.snowfall and len(own) >= SHORTEST_DAY else [day]
    return {
        "low": mean(days, "low"),
        "high": mean(days, "high"),
        "precipitation": added_up(measured, units).rain if measured else None,
        "snowfall": total(actual, "snowfall"),
        "wet_share": mean(usual, "wet_share"),
        **{peak.column: max(known(all_hours, peak.column), default=None) for peak in PEAKS},
    }
