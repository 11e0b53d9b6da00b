"""The table of units: how each is spelled, converted and rounded, and which ones a user wants."""

import math
import re
from collections.abc import Mapping
from dataclasses import astuple, dataclass, replace
from typing import Literal, Self

from weather_agent.errors import InputError

Choice = Literal["temperature", "wind", "precipitation", "pressure", "distance", "height"]


@dataclass(frozen=True)
class Unit:
    """A row of the table. A value in this unit is the value in `base`, × `scale`, + `offset`."""

    symbol: str
    words: str = ""  # a pattern for the spellings that mean this unit wherever they stand
    short: str = ""  # a pattern for those that mean it only after a figure
    cldr: str = ""  # its id in the Unicode CLDR, which has its name in other languages
    choice: Choice | None = None  # the field of `Units` that naming it sets
    base: str = ""  # the metric unit that it converts to, if that is another one
    scale: float = 1
    offset: float = 0
    decimals: int = 0  # how many are shown
    stored_decimals: int = 1  # a coarse unit needs more, or drizzle would round to dry in inches
    name: str = ""  # what to ask for it by, where that is clearer than its symbol

    @property
    def spellings(self) -> str:
        """A pattern for all that can follow a figure, in lower case."""
        symbol = re.escape(self.symbol.lower()).replace("²", "[²2]").replace("³", "[³3]")
        return "|".join(filter(None, [self.words, self.short])) or symbol


# A force is kept with its fraction, so that it converts back to the speed. It is shown whole.
BEAUFORT = "Bft"
HURRICANE_FORCE = 12
FREEZING = {"°C": 0, "°F": 32}

# Where two rows' spellings start alike, as "mm Hg" and "mm" do, the longer one must come first.
# fmt: off
TABLE = (
    Unit("°C", r"cel[sc]+i[ou]*s|centigrade|°c", "c", "temperature-celsius", "temperature",
         name="celsius"),
    Unit("°F", r"fah?r[ae]?nh[ei]+g?h?t|°f", "f", "temperature-fahrenheit", "temperature",
         base="°C", scale=1.8, offset=32, name="fahrenheit"),
    Unit("°", "", r"°|deg(?:rees?)?"),  # a bearing, or a temperature on no named scale
    Unit("%", "", r"%|per ?cent"),
    Unit("km/h", r"km ?/ ?hr?|kmh|kph|kilomet(?:er|re)s? (?:per|an) hour", "",
         "speed-kilometer-per-hour", "wind"),
    Unit("mph", r"mph|miles (?:per|an) hour", "", "speed-mile-per-hour", "wind",
         base="km/h", scale=1 / 1.609344),
    Unit("m/s", r"m/s|met(?:er|re)s (?:per|a) second", "ms", "speed-meter-per-second", "wind",
         base="km/h", scale=1 / 3.6),
    Unit("kn", r"knots?|kts", "kn|kt", "speed-knot", "wind",
         base="km/h", scale=1 / 1.852, name="knots"),
    Unit(BEAUFORT, "bft", "beaufort", "speed-beaufort", "wind",  # see `convert` for its curve
         base="km/h", scale=1 / 3.01, stored_decimals=3, name="beaufort"),
    Unit("hPa", r"hpa|hectopascals?|millibars?|mbar", "mb", "pressure-hectopascal", "pressure"),
    Unit("kPa", r"kpa|kilopascals?", "", "pressure-kilopascal", "pressure",
         base="hPa", scale=0.1, decimals=1, stored_decimals=2),
    Unit("inHg", r"in ?hg|inch(?:es)? (?:of mercury|hg)", "", "pressure-inch-ofhg", "pressure",
         base="hPa", scale=1 / 33.8639, decimals=2, stored_decimals=4),
    Unit("mmHg", r"mm ?hg|(?:mm|millimet(?:er|re)s?) of mercury", "",
         "pressure-millimeter-ofhg", "pressure", base="hPa", scale=1 / 1.333224, stored_decimals=2),
    Unit("mm", r"mm|millimet(?:er|re)s?", "", "length-millimeter", "precipitation", decimals=1),
    Unit("cm", r"cm|centimet(?:er|re)s?", "", "length-centimeter", "precipitation",
         base="mm", scale=0.1, decimals=1, name="mm"),  # those who have rain in mm have snow in cm
    Unit("in", r"inch(?:es)?",  # "0.3 in" and "2 in of snow", but not "3 in the morning"
         r"in(?! ?[\w\0])|in(?= (?:of|in|on|and|at|total)\b)|(?<=\d)in",
         "length-inch", "precipitation",
         base="mm", scale=1 / 25.4, decimals=2, stored_decimals=3, name="inches"),
    Unit("km", "", r"kms?|kilomet(?:er|re)s?", "length-kilometer", "distance",
         base="mm", scale=1e-6, decimals=1, stored_decimals=3),
    Unit("mi", "", r"miles?|mi", "length-mile", "distance",
         base="mm", scale=1 / 1_609_344, decimals=1, stored_decimals=3, name="miles"),
    Unit("m", "", r"met(?:er|re)s?|m(?!/)", "length-meter", "height",
         base="mm", scale=0.001, decimals=1, name="metres"),
    Unit("ft", "", r"ft|feet|foot", "length-foot", "height",
         base="mm", scale=1 / 304.8, decimals=1, name="feet"),
    Unit("h", "", r"hours?|hrs?|h", "duration-hour", decimals=1),
    Unit("µg/m³", "", r"[µμu]g/m[³3]"),
    Unit("grains/m³", "", r"grains(?:/m[³3])?"),
)
# fmt: on
BY_SYMBOL = {unit.symbol: unit for unit in TABLE}

SYSTEMS = {
    "metric": ("°C", "km/h", "mm"),
    "imperial": ("°F", "mph", "in"),
    "us": ("°F", "mph", "in"),
    "uk": ("°C", "mph", "mm"),
}


def unit_of(symbol: str) -> Unit:
    """The row for a symbol. A unit with no row is spelled only by its symbol, and shown whole."""
    return BY_SYMBOL.get(symbol) or Unit(symbol)


def unit_spelled(word: str) -> Unit | None:
    return next((unit for unit in TABLE if re.fullmatch(unit.spellings, word)), None)


def base_of(symbol: str) -> str:
    """The metric unit of whatever a unit measures. Units with the same base can be converted."""
    return unit_of(symbol).base or symbol


def is_long(symbol: str) -> bool:
    """Whether it measures a height or a distance, rather than a depth of rain or snow."""
    return unit_of(symbol).choice in ("distance", "height")


def convert(value: float, source: str, target: str) -> float:
    if base_of(source) != base_of(target):
        raise ValueError(f"{source} cannot be converted to {target}")
    old, new = unit_of(source), unit_of(target)
    if source == BEAUFORT:  # the speed grows as the force to the power of 1.5
        value = math.copysign(abs(value) ** 1.5, value)
    value = (value - old.offset) / old.scale * new.scale + new.offset
    return math.copysign(abs(value) ** (1 / 1.5), value) if target == BEAUFORT else value


def rounded(value: float, unit: str) -> float:
    """The value as it is shown: never so that a drizzle reads as nothing, or a frost as zero."""
    if unit == BEAUFORT:
        value = min(value, HURRICANE_FORCE)
    row = unit_of(unit)
    decimals = row.decimals if abs(value) < 100 or row.choice == "pressure" else 0
    plain = round(value, decimals)
    if (row.decimals and not plain) or value < plain == FREEZING.get(unit):
        decimals += 1
    return round(value, decimals) + 0.0


@dataclass(frozen=True)
class Units:
    """A choice of units. The default is metric, in which all data is fetched."""

    temperature: str = "°C"
    wind: str = "km/h"
    precipitation: str = "mm"
    # These are empty until they are chosen: pressure is then in hPa, and lengths follow the rain.
    pressure: str = ""
    distance: str = ""
    height: str = ""

    @classmethod
    def of_country(cls, country: str | None) -> Self:
        systems = {"US": "imperial", "LR": "imperial", "GB": "uk"}
        return cls().changed(systems.get((country or "").upper(), ""))

    def changed(self, wish: str) -> Self:
        """These units, changed by words such as "uk", "fahrenheit" or "metric, knots"."""
        units = self
        for word in re.findall(r"(?:in |mm )?hg|[^\s,;+]+", wish.lower()):
            if word in SYSTEMS:
                units = type(self)(*SYSTEMS[word])
            elif (unit := unit_spelled(word)) and unit.choice:
                units = replace(units, **{unit.choice: unit.symbol.replace("cm", "mm")})
            elif word not in ("and", "with", "degrees"):
                choices = ", ".join(unit.symbol for unit in TABLE if unit.choice)
                raise InputError(
                    f"{word[:40]!r} is not a unit that I know. Use metric, imperial or uk, "
                    f"or single units: {choices}."
                )
        return units

    def by_field(self, measured: Mapping[str, str]) -> dict[str, str]:
        """The unit that takes the place of each field's own."""
        inches = self.precipitation == "in"
        chosen: dict[Choice | None, str] = {
            "temperature": self.temperature,
            "wind": self.wind,
            "precipitation": "in" if inches else "cm",  # for snow
            "pressure": self.pressure or "hPa",
            "distance": self.distance or ("mi" if inches else "km"),
            "height": self.height or ("ft" if inches else "m"),
        }
        return {
            field: self.precipitation
            if field.endswith("precipitation")
            else chosen.get(unit_of(unit).choice, unit)
            for field, unit in measured.items()
        }

    def __str__(self) -> str:
        return ", ".join(filter(None, astuple(self)))
