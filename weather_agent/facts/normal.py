"""A period against the climate of the same dates."""

from statistics import fmean
from typing import Literal, NamedTuple

from weather_agent.facts.scope import Scope
from weather_agent.weather.quantities import PRECIPITATION, TEMPERATURE
from weather_agent.weather.report import Day

MARGIN_C = 2
MARGIN_MM, MARGIN_SHARE = 2, 0.3  # rain must differ by both
MARGIN_WET_DAYS = 5  # in a hundred


class Departure(NamedTuple):
    """Some days beside their climate, in the report's units: mean temperature, or total rain."""

    actual: float
    usual: float
    side: int  # 1 above what is usual, -1 below, 0 too close to matter
    rare: bool = False  # outside the range that eight days in ten keep to


def compared_days(scope: Scope) -> list[Day]:
    """The days that have both weather and a climate."""
    days = (day for day in scope.report.days if day.date in scope.dates)
    return [day for day in days if day.climate and day.source != "climate"]


def usual_side(first: Scope, second: Scope, *, of_rain: bool) -> int | None:
    """1 if the first is usually the wetter or the warmer, -1 if the second is, and else 0."""
    means = []
    for scope in first, second:
        days = [(day.climate, day.high) for day in scope.climate_days]
        values = [
            climate.wet_share if of_rain else scope.metric(high, TEMPERATURE)
            for climate, high in days
            if climate and high is not None
        ]
        if not values:
            return None
        means.append(fmean(values))
    gap, margin = means[0] - means[1], MARGIN_WET_DAYS if of_rain else TEMPERATURE.margin
    return 0 if abs(gap) < margin else 1 if gap > 0 else -1


def temperature_departure(scope: Scope, end: Literal["high", "low"]) -> Departure | None:
    rows = [
        (
            getattr(day, end),
            getattr(day.climate, f"typical_{end}"),
            *getattr(day.climate, f"{end}_range"),
        )
        for day in compared_days(scope)
    ]
    if not (known := [row for row in rows if None not in row]):
        return None
    actual, usual, least, most = map(fmean, zip(*known, strict=True))
    gap = scope.metric(actual, TEMPERATURE) - scope.metric(usual, TEMPERATURE)
    side = _side(gap, MARGIN_C)
    return Departure(actual, usual, side, rare=bool(side) and not least <= actual <= most)


def rain_departure(scope: Scope) -> Departure | None:
    known = [
        (day.precipitation, day.climate.mean_precipitation)
        for day in compared_days(scope)
        if day.precipitation is not None
        and day.climate
        and day.climate.mean_precipitation is not None
    ]
    if not known:
        return None
    actual, usual = map(sum, zip(*known, strict=True))
    actual_mm, usual_mm = (scope.metric(total, PRECIPITATION) for total in (actual, usual))
    margin = max(MARGIN_MM, MARGIN_SHARE * usual_mm)
    return Departure(actual, usual, _side(actual_mm - usual_mm, margin))


def _side(gap: float, margin: float) -> int:
    if abs(gap) < margin:
        return 0
    return 1 if gap > 0 else -1
