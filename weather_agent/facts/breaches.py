"""Which of someone's limits an hour fails, and by how much."""

import math
from collections.abc import Collection
from datetime import datetime
from typing import Any

from weather_agent.basics.clock import HOUR
from weather_agent.weather.bounds import Bound
from weather_agent.weather.limits import Limits
from weather_agent.weather.quantities import POLLEN, PRECIPITATION
from weather_agent.weather.report import Hour
from weather_agent.weather.summary import rain_in
from weather_agent.weather.units import BEAUFORT, convert, rounded


def broken(
    hour: Hour, limits: Limits, excesses: dict[str, float], dry_times: Collection[datetime]
) -> list[str]:
    """The names of the limits that an hour fails. A missing value fails its limit."""
    after = range(1, (limits.dry_hours_after or 0) + 1)
    met = {
        "dry": not limits.dry or hour.time in dry_times,
        **{name: not amount for name, amount in excesses.items()},
        "daylight": limits.daylight is None or hour.daylight is limits.daylight,
        **_within_hours(hour.time, limits),
        "dry_hours_after": all(hour.time + count * HOUR in dry_times for count in after),
    }
    return [name for name, passed in met.items() if not passed]


def excess(row: Any, bound: Bound, units: dict[str, str]) -> float:
    """How far past a bound an hour of weather, air or sea is. A missing value is infinitely far."""
    quantity = bound.quantity
    value = getattr(row, quantity.column, None)
    if quantity is PRECIPITATION:
        value = rain_in(row, units)
    if quantity is POLLEN and row:  # the worst plant's count
        value = max(row.pollen.values(), default=0)
    if value is None:
        return math.inf
    own = units.get(quantity.column, quantity.unit)
    unit = bound.unit or own
    if unit != own:
        value = round(convert(value, own, unit), 6)
    if unit == BEAUFORT:  # "up to force 4" takes in all of force 4
        value = rounded(value, BEAUFORT)
    return bound.excess(value)


def _within_hours(time: datetime, limits: Limits) -> dict[str, bool]:
    first = limits.from_hour or 0
    last = limits.to_hour or 24  # "until 0" is midnight too
    begins = time.hour + time.minute / 60
    if first < last:
        return {"from_hour": begins >= first, "to_hour": begins + 1 <= last or last - first == 24}
    inside = begins >= first or begins + 1 <= last  # the hours wrap round midnight
    return {"from_hour": inside, "to_hour": inside}
