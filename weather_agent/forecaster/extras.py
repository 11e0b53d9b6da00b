"""The parts of a report that are fetched only on request. A failure here is just a note."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from weather_agent.basics.clock import HOUR
from weather_agent.basics.deadline import Deadline
from weather_agent.errors import OutOfTimeError, ServiceError
from weather_agent.period import Period
from weather_agent.period.span import FORECAST_DAYS
from weather_agent.services.open_meteo import NoDataError, OpenMeteo
from weather_agent.services.open_meteo_reply import POLLENS
from weather_agent.weather.climate import spread
from weather_agent.weather.days import dates_of
from weather_agent.weather.extras import Air, AirHour, Confidence, Extra, SeaHour
from weather_agent.weather.report import Place
from weather_agent.weather.series import HOUR_SECONDS, Row, Series
from weather_agent.weather.summary import WET_MM

EUROPE = ("Europe/", "Arctic/", "Atlantic/Canary", "Atlantic/Madeira", "Atlantic/Reykjavik")


def _confidence(rows: list[Row], _: Place) -> Confidence:
    def members(field: str) -> list[list[float]]:
        """The values of each member that has no gap in the hours that the others cover."""
        names = [name for name in rows[0] if name.partition(" ")[0] == field]
        covered = [row for row in rows if any(row[name] is not None for name in names)]
        runs = [[row[name] for row in covered] for name in names]
        return [run for run in runs if run and None not in run]

    rain, temperatures = members("precipitation"), members("temperature")
    if max(len(rain), len(temperatures)) < 2:
        raise NoDataError
    wet = sum(max(run) >= WET_MM for run in rain)
    return Confidence(
        members=len(rain or temperatures),
        wet_members=wet,
        wet_share=round(100 * wet / len(rain)) if rain else None,
        low_range=spread([min(run) for run in temperatures]) if temperatures else None,
        high_range=spread([max(run) for run in temperatures]) if temperatures else None,
    )


def _air(rows: list[Row], place: Place) -> Air:
    """On the scale that people there know, if the service has it."""
    european, american = (any(row.get(name) for row in rows) for name in ("european_aqi", "us_aqi"))
    european = european and (place.timezone.startswith(EUROPE) or not american)
    hours = [
        AirHour(
            time=row["time"],
            index=row.get("european_aqi" if european else "us_aqi"),
            pm2_5=row.get("pm2_5"),
            pm10=row.get("pm10"),
            pollen={name.removesuffix("_pollen"): row[name] for name in POLLENS if row.get(name)},
        )
        for row in rows
    ]
    return Air(scale="European AQI" if european else "US AQI", hours=hours)


def _sea(rows: list[Row], _: Place) -> list[SeaHour]:
    return [SeaHour(**row) for row in rows]


# extra: (its endpoint, how to build it, what to call it, why there may be none)
EXTRAS = {
    "confidence": ("ensemble", _confidence, "ensemble forecast", "it covers the next 16 days only"),
    "air": ("air-quality", _air, "air-quality data", "it reaches only 5 days ahead"),
    "sea": ("marine", _sea, "sea data", "the place is inland, or the date is out of its range"),
}


def fetch_extras(
    open_meteo: OpenMeteo,
    include: Collection[Extra],
    place: Place,
    period: Period,
    now: datetime,
    deadline: Deadline,
) -> tuple[dict[str, Any], list[str]]:
    """The report's fields for the extras in `include`, and notes on what could not be had."""
    fields, notes = {}, []
    dates = dates_of(period)
    for extra, (endpoint, build, title, excuse) in EXTRAS.items():
        if extra not in include:
            continue
        if (dates[-1] - dates[0]).days > FORECAST_DAYS:
            notes.append(f"For the {title}, ask about {FORECAST_DAYS} days or fewer.")
            continue
        try:
            if extra == "confidence" and period.end <= now:
                raise NoDataError
            rows = _rows(
                Series(**open_meteo.between(endpoint, place, dates, deadline).value), period
            )
            fields[extra] = build(rows, place)
        except NoDataError:
            notes.append(f"There is no {title} for this place and time: {excuse}.")
        except (ServiceError, OutOfTimeError) as error:
            notes.append(f"The {title} could not be fetched. {error}")
        else:
            seconds = sum(span.end.timestamp() - span.start.timestamp() for span in period.spans)
            if len(rows) < seconds // HOUR_SECONDS:
                first, last = (f"{row['time']:%a %d %b %H:%M}" for row in (rows[0], rows[-1]))
                notes.append(f"The {title} covers only part of the period, {first} to {last}.")
    return fields, notes


def _rows(series: Series, period: Period) -> list[Row]:
    """The period's rows that hold something besides their time."""
    rows = series.rows(period.start, period.end, period.start.tzinfo or series.zone)
    rows = [row for row in rows if period.overlaps(row["time"], row["time"] + HOUR)]
    rows = [row for row in rows if sum(value is not None for value in row.values()) > 1]
    if not rows:
        raise NoDataError
    return rows
