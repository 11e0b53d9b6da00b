"""WMO weather codes in words, and the fair one-phrase condition for a run of hours."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence

UNKNOWN = "unknown"
MAYBE_THUNDER = "thunder possible"  # a storm's code, in an hour with no rain

# code: (words, weight). The weight is how much one such hour colours a day.
CODES = {
    0: ("clear", 0),
    1: ("mostly clear", 0),
    2: ("partly cloudy", 0),
    3: ("overcast", 0),
    45: ("fog", 0),
    48: ("freezing fog", 0),
    51: ("light drizzle", 1),
    53: ("drizzle", 1),
    55: ("heavy drizzle", 2),
    56: ("light freezing drizzle", 8),
    57: ("freezing drizzle", 10),
    61: ("light rain", 3),
    63: ("rain", 4),
    65: ("heavy rain", 8),
    66: ("light freezing rain", 10),
    67: ("freezing rain", 16),
    71: ("light snow", 3),
    73: ("snow", 6),
    75: ("heavy snow", 12),
    77: ("snow grains", 1),
    80: ("light showers", 2),
    81: ("showers", 4),
    82: ("heavy showers", 8),
    85: ("snow showers", 4),
    86: ("heavy snow showers", 10),
    95: ("thunderstorm", 16),
    96: ("strong thunderstorm", 20),  # "with hail" in the WMO's list, but derived without it
    97: ("heavy thunderstorm", 22),
    99: ("thunderstorm with hail", 24),
}
WEIGHTS = dict(CODES.values())
SKIES = ["clear", "mostly clear", "partly cloudy", "overcast"]
FOGS = ["fog", "freezing fog"]
SKY_STEPS = (20, 50, 80)  # the percent of cloud at which the service goes from one sky to the next
FIRST_WET, FIRST_THUNDER = 51, 95
HOURS_PER_WEIGHT = 8  # so a day takes three hours of drizzle, or one of rain, to be called wet


def describe(code: float | None, *, dry: bool = False) -> str | None:
    """A code in words. The service can give a storm's code to a `dry` hour, so that is hedged."""
    if code is None:
        return None
    if dry and code in CODES and code >= FIRST_THUNDER:
        return MAYBE_THUNDER
    return CODES[int(code)][0] if code in CODES else UNKNOWN


def when_dry(code: float | None, cloud: float | None) -> float | None:
    """What a dry hour counts as in naming a day: its sky, whatever its code has falling."""
    if code is None or code < FIRST_WET:
        return code
    return None if cloud is None else bisect(SKY_STEPS, cloud)


def overall(conditions: Sequence[str | None]) -> str | None:
    """What a person would call these hours.

    The highest code will not do: one foggy hour would beat a sunny day, and a shower a blizzard.
    """
    hours = Counter(name for name in conditions if name in WEIGHTS)
    if not hours:
        return UNKNOWN if UNKNOWN in conditions else None

    def impact(name: str) -> int:
        return WEIGHTS[name] * hours[name]

    if sum(map(impact, hours)) * HOURS_PER_WEIGHT >= hours.total():
        return max(hours, key=lambda name: (impact(name), WEIGHTS[name]))
    return cloudiness(conditions)


def cloudiness(conditions: Sequence[str | None]) -> str | None:
    """How cloudy or foggy these hours are. An hour of rain or snow counts as overcast."""
    hours = Counter(name for name in conditions if name in WEIGHTS)
    if not hours:
        return None
    if sum(hours[name] for name in FOGS) * 3 >= hours.total():
        return max(FOGS, key=lambda name: hours[name])
    cloud = [SKIES.index(name if name in SKIES else "overcast") for name in hours.elements()]
    return SKIES[round(sum(cloud) / len(cloud))]
