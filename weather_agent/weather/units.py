"""Units of measure: which ones a user wants, and conversion between them."""

import re
from dataclasses import dataclass, replace
from typing import Self

from weather_agent.errors import InputError

# unit: (its metric unit, scale, offset), where value = metric value * scale + offset
SCALES = {
    "°C": ("°C", 1.0, 0.0),
    "°F": ("°C", 1.8, 32.0),
    "km/h": ("km/h", 1.0, 0.0),
    "mph": ("km/h", 1 / 1.609344, 0.0),
    "m/s": ("km/h", 1 / 3.6, 0.0),
    "kn": ("km/h", 1 / 1.852, 0.0),
    "mm": ("mm", 1.0, 0.0),
    "cm": ("mm", 0.1, 0.0),
    "in": ("mm", 1 / 25.4, 0.0),
    "m": ("mm", 0.001, 0.0),
    "ft": ("mm", 1 / 304.8, 0.0),
    "km": ("mm", 1e-6, 0.0),
    "mi": ("mm", 1 / 1_609_344, 0.0),
}
DECIMALS = {"mm": 1, "cm": 1, "m": 1, "ft": 1, "in": 2, "h": 1}  # other units are shown whole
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
    "mm|millimet(re|er)s?": {"precipitation": "mm"},
    "in|inch(es)?": {"precipitation": "in"},
}


def convert(value: float, source: str, target: str) -> float:
    source_base, source_scale, source_offset = SCALES[source]
    target_base, target_scale, target_offset = SCALES[target]
    if source_base != target_base:
        raise ValueError(f"{source} cannot be converted to {target}")
    return (value - source_offset) / source_scale * target_scale + target_offset


def rounded(value: float, unit: str) -> float:
    """As it is shown: never so that a drizzle reads as nothing, or a frost as zero."""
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
                    "or single units: C, F, km/h, mph, m/s, knots, mm, in."
                )
        return units

    def by_field(self) -> dict[str, str]:
        """The unit of each measured field, wherever in a report that field appears."""
        metric = self.precipitation == "mm"
        fields = {
            self.temperature: "temperature feels_like dew_point low high low_range high_range "
            "sea_temperature",
            self.wind: "wind_speed wind_gusts",
            self.precipitation: "precipitation",
            "%": "precipitation_probability humidity cloud_cover wet_share",
            "°": "wind_direction swell_direction",
            "s": "wave_period swell_period",
        }
        return {field: unit for unit, names in fields.items() for field in names.split()} | {
            "snowfall": "cm" if metric else "in",
            "wave_height": "m" if metric else "ft",
            "swell_height": "m" if metric else "ft",
        }

    def __str__(self) -> str:
        return f"{self.temperature}, {self.wind}, {self.precipitation}"
