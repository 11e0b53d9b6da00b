"""How much, how high and how low."""

import math
from dataclasses import dataclass
from statistics import fmean

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.facts.runs import runs
from weather_agent.facts.scope import Sample, Scope
from weather_agent.weather import codes
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import Quantity
from weather_agent.weather.summary import sky_of


@dataclass(frozen=True)
class Stats:
    """A quantity over a scope, in the report's units. An extreme is the first hour that has it."""

    low: Sample
    high: Sample
    mean: float
    total: float
    missing: int  # how many values are missing; if any is, the total is only a lower bound
    headline: float  # what a table's cell shows: the total of an amount, or else the high


def level(scope: Scope, quantity: Quantity) -> Stats | None:
    """The low, high, mean and total of a quantity, or None when no value is known."""
    readings, missing = scope.readings(quantity)
    if not readings:
        return None
    values = [reading.value for reading in readings]
    low, high = (readings[values.index(extreme(values))] for extreme in (min, max))
    summed = round(sum(values), 3)
    headline = summed if quantity.is_summed else high.value
    return Stats(low, high, fmean(values), summed, missing, headline)


def values_of(scope: Scope, quantity: Quantity) -> list[float]:
    """The values that are known, in order of time."""
    return [sample.value for sample in scope.readings(quantity)[0]]


def while_awake(scope: Scope, quantity: Quantity) -> list[Sample]:
    """The values of the hours in which people are about; or all, if there are no such hours."""
    samples, _ = scope.readings(quantity)
    hours = {scope.span_of(hour) for hour in scope.waking_hours}
    return [sample for sample in samples if (sample.start, sample.end) in hours] or samples


def typical(scope: Scope, quantity: Quantity) -> float | None:
    """The one figure to compare by: a day's high, a night's low, the rain's total."""
    found = level(scope, quantity)
    if not found:
        return None
    if quantity.is_summed:
        return None if found.missing else found.total
    if quantity is q.CLOUD and not scope.is_night:
        by_day = [h.cloud_cover for h in scope.hours if h.daylight and h.cloud_cover is not None]
        return fmean(by_day) if by_day else found.mean
    if quantity.typical == "mean":
        return found.mean
    if quantity not in (q.TEMPERATURE, q.FEELS_LIKE):
        return found.high.value
    if scope.is_night:
        return found.low.value
    days = [level(day, quantity) for day in scope.by_day() if not day.is_night]
    return fmean([day.high.value for day in days if day] or [found.high.value])


def sky(scope: Scope) -> str | None:
    """The weather in a word or two. For a whole day, that is its `Day.condition`."""
    if not scope.hours and not scope.instant:
        return codes.prevailing([day.condition for day in scope.days])
    if scope.length > DAY + HOUR:
        return codes.prevailing([sky(day) for day in scope.by_day()])
    name = sky_of(scope.rows(q.CLOUD))
    return None if name == codes.UNKNOWN else name


def pollen_peaks(scope: Scope) -> dict[str, float]:
    """The highest count of each plant that is in the air, with the worst plant first."""
    peaks: dict[str, float] = {}
    for hour in scope.rows(q.POLLEN):
        peaks |= {plant: max(grains, peaks.get(plant, 0)) for plant, grains in hour.pollen.items()}
    ordered = sorted(peaks.items(), key=lambda peak: -peak[1])
    return {plant: grains for plant, grains in ordered if grains >= 1}


def lowest_by_day(scope: Scope, quantity: Quantity, hours: int) -> Sample | None:
    """The waking `hours` in a row that have the lowest mean, or None if there is no choice."""
    waking = (
        Sample(row.time, row.time + HOUR, value)
        for row in scope.rows(quantity)
        if row.time.hour in codes.WAKING and (value := getattr(row, quantity.column)) is not None
    )
    choices = [run[at : at + hours] for run in runs(waking) for at in range(len(run) - hours + 1)]
    means = [Sample(run[0].start, run[-1].end, fmean(s.value for s in run)) for run in choices]
    return min(means, key=lambda sample: sample.value) if len(means) > 1 else None


def bearing(degrees: list[float]) -> float | None:
    """The prevailing direction; None when there is none."""
    east = sum(math.sin(math.radians(angle)) for angle in degrees)
    north = sum(math.cos(math.radians(angle)) for angle in degrees)
    prevails = math.hypot(east, north) > len(degrees) / 2
    return math.degrees(math.atan2(east, north)) % 360 if prevails else None
