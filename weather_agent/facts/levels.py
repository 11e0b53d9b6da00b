"""How much, how high and how low."""

import math
from dataclasses import dataclass
from statistics import fmean

from weather_agent.facts.scope import Sample, Scope
from weather_agent.weather import codes
from weather_agent.weather.quantities import CLOUD, FEELS_LIKE, TEMPERATURE, Quantity
from weather_agent.weather.summary import is_wet

WET_SHARE = 0.5  # of the hours, for what falls to stand for the sky


@dataclass(frozen=True)
class Stats:
    """A quantity over a scope, in the report's units. An extreme is the first hour that has it."""

    low: Sample
    high: Sample
    mean: float
    total: float
    missing: int  # values; with any, a total is only a lower bound


def level(scope: Scope, quantity: Quantity) -> Stats | None:
    """None when no value is known."""
    readings, missing = scope.readings(quantity)
    if not readings:
        return None
    values = [reading.value for reading in readings]
    low, high = (readings[values.index(extreme(values))] for extreme in (min, max))
    return Stats(low, high, fmean(values), round(sum(values), 3), missing)


def typical(scope: Scope, quantity: Quantity) -> float | None:
    """The one figure to compare by: a day's high, a night's low, the rain's total."""
    found = level(scope, quantity)
    if not found:
        return None
    if quantity.typical == "total":
        return None if found.missing else found.total
    if quantity is CLOUD and not scope.is_night:
        by_day = [h.cloud_cover for h in scope.hours if h.daylight and h.cloud_cover is not None]
        return fmean(by_day) if by_day else found.mean
    if quantity.typical == "mean":
        return found.mean
    if quantity not in (TEMPERATURE, FEELS_LIKE):
        return found.high.value
    if scope.is_night:
        return found.low.value
    days = [level(day, quantity) for day in scope.by_day() if not day.is_night]
    return fmean([day.high.value for day in days if day] or [found.high.value])


def sky(scope: Scope) -> str | None:
    """One phrase for the hours that people see. A passing shower does not name a day."""
    hours = [scope.current] if scope.instant and scope.current else scope.waking_hours
    if not hours:
        return scope.days[0].condition if len(scope.days) == 1 else None
    dry = [hour for hour in hours if not is_wet(hour, scope.report.units)]
    mostly_wet = len(hours) - len(dry) >= WET_SHARE * len(hours)
    shown = [hour.condition for hour in hours]
    name = codes.overall(shown) if mostly_wet else codes.cloudiness(shown)
    return None if name == codes.UNKNOWN else name


def bearing(degrees: list[float]) -> float | None:
    """The prevailing direction; None when there is none."""
    east = sum(math.sin(math.radians(angle)) for angle in degrees)
    north = sum(math.cos(math.radians(angle)) for angle in degrees)
    prevails = math.hypot(east, north) > len(degrees) / 2
    return math.degrees(math.atan2(east, north)) % 360 if prevails else None
