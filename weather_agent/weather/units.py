"""Units of measure: which ones a user wants, and conversion between them."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from weather_agent.errors import InputError

# A force is kept with its fraction, so that it converts back to the speed. It is shown whole.
BEAUFORT = "Bft"
HURRICANE_FORCE = 12

# unit: (its metric unit, scale, offset), where value = metric value * scale + offset
SCALES = {
    "°C": ("°C", 1.0, 0.0),
    "°F": ("°C", 1.8, 32.0),
    "km/h": ("km/h", 1.0, 0.0),
    "mph": ("km/h", 1 / 1.609344, 0.0),
    "m/s": ("km/h", 1 / 3.6, 0.0),
    "kn": ("km/h", 1 / 1.852, 0.0),
    BEAUFORT: ("km/h", 1 / 3.01, 0.0),  # which gives the force to the power of 1.5
    "mm": ("mm", 1.0, 0.0),
    "cm": ("mm", 0.1, 0.0),
    "in": ("mm", 1 / 25.4, 0.0),
    "m": ("mm", 0.001, 0.0),
    "ft": ("mm", 1 / 304.8, 0.0),
    "km": ("mm", 1e-6, 0.0),
    "mi": ("mm", 1 / 1_609_344, 0.0),
}
IMPERIAL = {"cm": "in", "m": "ft", "km": "mi"}  # for those who take their rain in inches
# Other units are shown whole.
DECIMALS = {"mm": 1, "cm": 1, "m": 1, "km": 1, "in": 2, "ft": 1, "mi": 1, "h": 1}
FREEZING = {"°C": 0, "°F": 32}

# What each word that a user may type sets.
WORDS = {
    "metric": {"temperature": "°C", "wind": "km/h", "precipitation": "mm"},
    "imperial|us": {"temperature": "°F", "wind": "mph", "precipitation": "in"},
    "uk": {"temperature": "°C", "wind": "mph", "precipitation": "mm"},
    "°?c|celsius|centigrade": {"temperature": "°C"},
    "°?f|fahrenheit": {"temperature": "°F"},
    "km/?h|kph": {"wind": "km/h"},
    "mph": {"wind": "mph"},
    "m/?s": {"wind": "m/s"},
    "kn|kts?|knots?": {"wind": "kn"},
    "beaufort|bft": {"wind": BEAUFORT},
    "mm|millimet(re|er)s?": {"precipitation": "mm"},
    "in|inch(es)?": {"precipitation": "in"},
}


def convert(value: float, source: str, target: str) -> float:
    source_base, source_scale, source_offset = SCALES[source]
    target_base, target_scale, target_offset = SCALES[target]
    if source_base != target_base:
        raise ValueError(f"{source} cannot be converted to {target}")
    if source == BEAUFORT:
        value = math.copysign(abs(value) ** 1.5, value)
    value = (value - source_offset) / source_scale * target_scale + target_offset
    return math.copysign(abs(value) ** (1 / 1.5), value) if target == BEAUFORT else value


def rounded(value: float, unit: str) -> float:
    """As it is shown: never so that a drizzle reads as nothing, or a frost as zero."""
    if unit == BEAUFORT:
        value = min(value, HURRICANE_FORCE)
    decimals = DECIMALS.get(unit, 0) if abs(value) < 100 else 0
    plain = round(value, decimals)
    if (unit in DECIMALS and not plain) or value < plain == FREEZING.get(unit):
        decimals += 1
    return round(value, decimals) + 0.0


@dataclass(frozen=True)
class Units:
    """A choice of units. The default is metric, in which all data is fetched."""

    temperature: str = "°C"
    wind: str = "km/h"
    precipitation: str = "mm"

    @classmethod
    def of_country(cls, country: str | None) -> Self:
        systems = {"US": "imperial", "LR": "imperial", "GB": "uk"}
        return cls().changed(systems.get((country or "").upper(), ""))

    def changed(self, wish: str) -> Self:
        """These units, changed by words such as "uk", "fahrenheit" or "metric, knots"."""
        units = self
        for word in re.findall(r"[^\s,;+]+", wish.lower()):
            change = next((c for names, c in WORDS.items() if re.fullmatch(names, word)), None)
            if change:
                units = replace(units, **change)
            elif word not in ("and", "with", "degrees"):
                raise InputError(
                    f"{word[:40]!r} is not a unit that I know. Use metric, imperial or uk, "
                    "or single units: C, F, km/h, mph, m/s, knots, beaufort, mm, in."
                )
        return units

    def by_field(self, measured: Mapping[str, str]) -> dict[str, str]:
        """Which unit takes the place of each field's own."""
        metric = {imperial: metric for metric, imperial in IMPERIAL.items()}
        instead = dict(IMPERIAL if self.precipitation == "in" else metric)
        for chosen in (self.temperature, self.wind):
            instead |= {unit: chosen for unit in SCALES if SCALES[unit][0] == SCALES[chosen][0]}
        return {
            field: self.precipitation
            if field.endswith("precipitation")
            else instead.get(unit, unit)
            for field, unit in measured.items()
        }

    def __str__(self) -> str:
        return f"{self.temperature}, {self.wind}, {self.precipitation}"
