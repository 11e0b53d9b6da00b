"""Reports built to order."""

from datetime import UTC, datetime, time, timedelta, timezone
from itertools import groupby

from weather_agent.weather.extras import Climate
from weather_agent.weather.journey import Departure, Journey
from weather_agent.weather.quantities import UNITS
from weather_agent.weather.report import Day, Hour, Place, Report, Stop

NOW = datetime(2026, 12, 25, 9, 20, tzinfo=UTC)  # a Friday
SATURDAY = datetime(2026, 12, 26, tzinfo=UTC)
MILD = {
    "temperature": 8.0,
    "feels_like": 6.0,
    "precipitation": 0.0,
    "precipitation_probability": 5.0,
    "snowfall": 0.0,
    "wind_speed": 12.0,
    "wind_gusts": 24.0,
    "wind_direction": 225.0,
    "humidity": 70.0,
    "cloud_cover": 40.0,
    "uv_index": 1.0,
    "dew_point": 3.0,
    "condition": "partly cloudy",
}


def make_report(name="Leeds, England, United Kingdom", start=SATURDAY, count=24, **given):
    """A metric report of `count` mild hours.

    Give an hour's field as one value, as a list, or as {hour's index: value}. Anything else
    given is a field of the report.
    """
    columns = MILD | {field: given.pop(field) for field in Hour.model_fields.keys() & set(given)}

    def value(field, index):
        column = columns[field]
        if isinstance(column, dict):
            return column.get(index, MILD.get(field))
        return column[index] if isinstance(column, list) else column

    times = [start + timedelta(hours=index) for index in range(count)]
    hours = [
        Hour(**{"time": at, "daylight": 8 <= at.hour < 16} | {f: value(f, i) for f in columns})
        for i, at in enumerate(times)
    ]
    days = groupby(hours, key=lambda hour: hour.time.date())
    fields = {
        "place": Place(name=name, latitude=53.8, longitude=-1.55, timezone="Europe/London"),
        "start": start,
        "end": start + timedelta(hours=count),
        "fetched_at": NOW,
        "units": UNITS,
        "hours": hours,
        "days": [_day(date, list(rows), timezone(start.utcoffset())) for date, rows in days],
    }
    return Report(**fields | given)


def _day(date, hours, zone):
    def known(field):
        return [getattr(hour, field) for hour in hours if getattr(hour, field) is not None]

    return Day(
        date=date,
        low=min(known("temperature"), default=None),
        high=max(known("temperature"), default=None),
        precipitation=round(sum(known("precipitation")), 1) if known("precipitation") else None,
        snowfall=round(sum(known("snowfall")), 1) if known("snowfall") else None,
        condition=hours[len(hours) // 2].condition,
        sunrise=datetime.combine(date, time(8, 24), zone),
        sunset=datetime.combine(date, time(15, 49), zone),
    )


SHOWER = {15: 1.0, 16: 1.5, 17: 0.5}
NOTHING = dict.fromkeys(Hour.model_fields.keys() - {"time", "daylight"})
CLIMATE = Climate(
    first_year=1996,
    last_year=2025,
    low_range=(7, 13),
    high_range=(15, 24),
    wet_days=135,
    days_counted=450,
    wet_share=30,
)


def usual_day(when):
    return Day(date=when, low=10, high=19, source="climate", climate=CLIMATE)


def make_journey():
    """From Leeds at 08:00 on Saturday to Carlisle at 11:00. It snows at 10:00, and is else mild."""
    snow = {"temperature": -2.0, "precipitation": 1.0, "snowfall": 0.7, "condition": "snow"}
    names = ["Leeds, England", "54.2, -2.0", "54.5, -2.5", "Carlisle, England"]
    reports = [
        make_report(name, SATURDAY.replace(hour=8 + n), 1, **snow if n == 2 else {})
        for n, name in enumerate(names)
    ]
    stops = [
        Stop(
            place=report.place,
            time=report.start,
            named=n in (0, 3),
            km=50 * n,
            heading=320,
            weather=report.hours[0],
            hazards=["ice", "snow"] if n == 2 else [],
        )
        for n, report in enumerate(reports)
    ]
    asked = Departure(time=stops[0].time, hazards=["ice", "snow"], trouble=7)
    later = Departure(time=stops[2].time, hazards=[], trouble=0)
    earlier = Departure(time=SATURDAY.replace(hour=7), hazards=["ice", "snow"], trouble=14)
    journey = Journey(by="car", departures=[asked, earlier, later])
    return reports[0].model_copy(update={"stops": stops, "journey": journey})
