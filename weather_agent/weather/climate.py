"""What is usual at a place around each date, counted over past years."""

from collections.abc import Sequence
from datetime import date, tzinfo
from typing import Any

from weather_agent.weather import sun
from weather_agent.weather.extras import Climate
from weather_agent.weather.point import Point
from weather_agent.weather.report import Day
from weather_agent.weather.series import Series

YEARS = 30
DAYS_AROUND = 7  # a date is pooled with this many days on each side
WET_DAY_MM = 1.0
SLOTS = 366

Normals = dict[str, Any]  # fit for JSON
Years = tuple[int, int]  # the first and the last


def percentile(ordered: Sequence[float], percent: int) -> float:
    position = (len(ordered) - 1) * percent / 100
    below, above = ordered[int(position)], ordered[min(int(position) + 1, len(ordered) - 1)]
    return round(below + (above - below) * (position % 1), 1) + 0.0


def spread(values: Sequence[float]) -> tuple[float, float]:
    """The range that holds eight in ten of `values`."""
    ordered = sorted(values)
    return percentile(ordered, 10), percentile(ordered, 90)


def normals(series: Series) -> Normals:
    """Reduce years of daily values to one row for each date of the year."""
    slots: list[list[tuple[float, float, float]]] = [[] for _ in range(SLOTS)]
    years = set()
    for text, row in series.dates.items():
        values: Any = row.get("low"), row.get("high"), row.get("precipitation")
        if None not in values:
            day = date.fromisoformat(text)
            slots[_slot(day)].append(values)
            years.add(day.year)
    around = range(-DAYS_AROUND, DAYS_AROUND + 1)
    pools = (
        [day for step in around for day in slots[(slot + step) % SLOTS]] for slot in range(SLOTS)
    )
    return {
        "timezone": series.timezone,
        "years": {"first_year": min(years, default=0), "last_year": max(years, default=0)},
        "rows": [_counted(pool) if pool else None for pool in pools],
    }


def usual(table: Normals, day: date) -> Climate | None:
    row = table["rows"][_slot(day)]
    return Climate(**table["years"], **row) if row else None


def usual_day(table: Normals, day: date, point: Point, zone: tzinfo) -> Day:
    climate = usual(table, day)
    sunrise, sunset = sun.rise_and_set(point, day, zone)
    return Day(
        date=day,
        low=climate.typical_low if climate else None,
        high=climate.typical_high if climate else None,
        sunrise=sunrise,
        sunset=sunset,
        first_light=sun.first_light(point, day, zone),
        source="climate",
        climate=climate,
    )


def _counted(days: list[tuple[float, float, float]]) -> dict[str, Any]:
    lows, highs, amounts = map(sorted, zip(*days, strict=True))
    wet_days = sum(amount >= WET_DAY_MM for amount in amounts)
    return {
        "typical_low": percentile(lows, 50),
        "typical_high": percentile(highs, 50),
        "low_range": spread(lows),
        "high_range": spread(highs),
        "mean_precipitation": round(sum(amounts) / len(days), 2),
        "wet_days": wet_days,
        "days_counted": len(days),
        "wet_share": round(100 * wet_days / len(days)),
    }


def _slot(day: date) -> int:
    """The date's place in a leap year, so that 1 March is always the same."""
    return (day.replace(year=2000) - date(2000, 1, 1)).days
