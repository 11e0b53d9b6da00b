"""Which of someone's limits an hour fails, and by how much."""

import math
from datetime import datetime

from weather_agent.basics.clock import HOUR
from weather_agent.weather.limits import Limits
from weather_agent.weather.report import Hour
from weather_agent.weather.summary import rain_in
from weather_agent.weather.units import BEAUFORT, rounded

# limit: (the field of an hour that it bounds, 1 for a ceiling or -1 for a floor)
BOUNDS = {
    "min_temperature": ("temperature", -1),
    "max_temperature": ("temperature", 1),
    "min_wind": ("wind_speed", -1),
    "max_wind": ("wind_speed", 1),
    "max_gusts": ("wind_gusts", 1),
    "max_rain": ("precipitation", 1),
    "max_snow": ("snowfall", 1),
    "max_cloud": ("cloud_cover", 1),
}


def broken(
    hour: Hour, limits: Limits, units: dict[str, str], dry_times: set[datetime]
) -> list[str]:
    """The names of the limits that an hour fails. A missing value fails its limit."""
    after = range(1, (limits.dry_hours_after or 0) + 1)
    met = {
        "dry": not limits.dry or hour.time in dry_times,
        **{name: not excess for name, excess in excesses(hour, limits, units).items()},
        "daylight": limits.daylight is None or hour.daylight is limits.daylight,
        **_within_hours(hour.time, limits),
        "dry_hours_after": all(hour.time + count * HOUR in dry_times for count in after),
    }
    return [name for name, passed in met.items() if not passed]


def excesses(hour: Hour, limits: Limits, units: dict[str, str]) -> dict[str, float]:
    """How far past each numeric limit an hour is: infinitely far when its value is missing."""

    def excess(field: str, limit: float, sign: int) -> float:
        value = rain_in(hour, units) if field == "precipitation" else getattr(hour, field)
        if value is None:
            return math.inf
        if units.get(field) == BEAUFORT:  # "up to force 4" takes in all of force 4
            value = rounded(value, BEAUFORT)
        return max(0.0, (value - limit) * sign)

    return {
        name: excess(field, limit, sign)
        for name, (field, sign) in BOUNDS.items()
        if (limit := getattr(limits, name)) is not None
    }


def _within_hours(time: datetime, limits: Limits) -> dict[str, bool]:
    first = limits.from_hour or 0
    last = limits.to_hour or 24  # "until 0" is midnight too
    begins = time.hour + time.minute / 60
    if first < last:
        return {"from_hour": begins >= first, "to_hour": begins + 1 <= last or last - first == 24}
    inside = begins >= first or begins + 1 <= last  # the hours wrap round midnight
    return {"from_hour": inside, "to_hour": inside}
