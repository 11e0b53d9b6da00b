"""WMO weather codes in words, and the one rule that names a day or any other run of hours."""

from bisect import bisect
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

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
    56: ("light freezing drizzle", 12),
    57: ("freezing drizzle", 12),
    61: ("light rain", 3),
    63: ("rain", 4),
    65: ("heavy rain", 8),
    66: ("light freezing rain", 12),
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
FREEZING_RAINS = [CODES[code][0] for code in (56, 57, 66, 67)]
THUNDERSTORMS = [words for code, (words, _) in CODES.items() if code >= FIRST_THUNDER]
FALLING = {words for code, (words, _) in CODES.items() if code >= FIRST_WET}

WAKING = range(7, 22)  # the hours of the clock in which people are about
WAKING_WORTH = 3  # such an hour counts as much as this many in which they sleep
# The mean weight from which what falls names the hours. A day takes one waking hour of rain or four
# of drizzle; or, while people sleep, one hour of thunder or three of rain.
WET_WEIGHT = 0.2


class SkyHour(NamedTuple):
    """What `overall` needs to know of an hour."""

    clock: int  # its hour of the day
    condition: str | None
    dry: bool = False  # its amounts are zero
    cloud: float | None = None

    @property
    def name(self) -> str | None:
        """A dry hour counts as its sky, whatever its code has falling."""
        if not (self.dry and (self.condition in FALLING or self.condition == MAYBE_THUNDER)):
            return self.condition
        return None if self.cloud is None else SKIES[bisect(SKY_STEPS, self.cloud)]


def describe(code: float | None, *, dry: bool = False) -> str | None:
    """A code in words. The service can give a storm's code to a `dry` hour, so that is hedged."""
    if code is None:
        return None
    if dry and code in CODES and code >= FIRST_THUNDER:
        return MAYBE_THUNDER
    return CODES[int(code)][0] if code in CODES else UNKNOWN


def is_night(clock_hours: Collection[int]) -> bool:
    """Whether these take in the small hours, and no afternoon."""
    return bool({2, 3, 4} & set(clock_hours)) and not {12, 13, 14, 15} & set(clock_hours)


def overall(hours: Sequence[SkyHour]) -> str | None:
    """What a person would call these hours: what falls, if that would change plans, else the sky.

    The highest code will not do: one foggy hour would beat a sunny day, and a shower a blizzard.
    """
    night = is_night([hour.clock for hour in hours])
    named = [(name, night or h.clock in WAKING) for h in hours if (name := h.name) in WEIGHTS]
    if not named:
        return UNKNOWN if any(hour.condition == UNKNOWN for hour in hours) else None
    counts: Counter[str] = Counter()
    for name, awake in named:
        counts[name] += WAKING_WORTH if awake else 1
    impacts = {name: WEIGHTS[name] * count for name, count in counts.items()}
    if sum(impacts.values()) / counts.total() >= WET_WEIGHT:
        return max(impacts, key=lambda name: (impacts[name], WEIGHTS[name]))
    return _cloudiness([name for name, awake in named if awake] or [name for name, _ in named])


def prevailing(days: Sequence[str | None]) -> str | None:
    """One name for several named days. What falls names them only if it names half of them."""
    names = [name for name in days if name and name in WEIGHTS]
    wet = [name for name in names if name in FALLING]
    if not names:
        return None
    return Counter(wet).most_common(1)[0][0] if 2 * len(wet) >= len(names) else _cloudiness(names)


def _cloudiness(names: Sequence[str]) -> str:
    """How cloudy or foggy it is. Rain or snow counts as overcast."""
    if sum(name in FOGS for name in names) * 3 >= len(names):
        return max(FOGS, key=names.count)
    cloud = [SKIES.index(name if name in SKIES else "overcast") for name in names]
    return SKIES[round(sum(cloud) / len(cloud))]
