"""The table of quantities: everything that has a value for each hour.

To add one:

1. Add a row at the end of `QUANTITIES`, or before any row whose words its own start with.
2. Add a field named as its `column` at the end of `Hour`, in `report.py`.
3. Add a value under its `service` name to `services/demo/weather.py`.

It is then fetched, converted, asked about, bounded in windows and watches, told to the model,
checked and exported. `tests/weather/test_tables.py` tries each of these for every row. Each row
adds 0.13 to what a forecast counts against Open-Meteo's daily allowance.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf
from typing import Literal

from weather_agent.weather.units import TABLE, Unit, base_of, unit_of

Grades = Mapping[float, str]  # names, by rising upper bounds


@dataclass(frozen=True, eq=False)
class Quantity:
    name: str  # as a sentence has it
    column: str  # the field of an hour's row
    unit: str  # metric, as are `margin` and `grades`
    service: str = ""  # Open-Meteo's name; empty for what is worked out
    words: str = ""  # its names in questions and in answers: patterns, with commas between them
    asked_as: str = ""  # more patterns, which stand for it only in a question
    symbol: str = ""  # its label in a language that we have no words in
    margin: float = 1  # the least difference that is worth telling
    typical: Literal["high", "mean", "total"] = "high"  # the one figure that stands for a day
    part: Literal["hours", "air", "sea"] = "hours"  # of a report
    grades: Grades = field(default_factory=dict)
    scale: float = 1  # from the service's unit to ours
    looks_back: bool = False  # the service files it under the end of the hour that it describes
    archived: bool = True  # the service has it for the past too
    archived_as: str = ""  # the archive's name for it, if that differs

    @property
    def is_summed(self) -> bool:
        """Whether its hours add up to a total, as those of rain do."""
        return self.typical == "total"

    def is_named_in(self, question: str) -> bool:
        return bool(re.search(rf"(?i)\b(?:{self.pattern})\b", question))

    @property
    def pattern(self) -> str:
        """One pattern for all the ways in which a question names it."""
        return "|".join(filter(None, [self.asked_as, self.words])).replace(", ", "|")

    @property
    def units(self) -> list[Unit]:
        """All the units that a figure of it can be given in."""
        alike = [unit for unit in TABLE if base_of(unit.symbol) == base_of(self.unit)]
        return alike or ([unit_of(self.unit)] if self.unit else [])

    def __repr__(self) -> str:
        return self.name


def graded(value: float, grades: Grades) -> str:
    return next((name for bound, name in grades.items() if value <= bound), "")


COLD_UP_TO, WARM_FROM, HOT_FROM = 10, 19.5, 27.5  # °C; the conditions of these names use them too
WARMTH = {-9.5: "very cold", COLD_UP_TO: "cold", 13.49: "cool", WARM_FROM - 0.01: "mild"}
WARMTH |= {HOT_FROM - 0.01: "warm", inf: "hot"}
WINDS = {5: "calm", 19: "light", 28: "moderate", 38: "fresh", 61: "strong", inf: "gale force"}
CLOUDS = {19: "clear", 49: "mostly clear", 79: "partly cloudy", inf: "overcast"}
UV_BANDS = {2.49: "low", 5.49: "moderate", 7.49: "high", 10.49: "very high", inf: "extreme"}  # WHO
SIGHT = {1: "very poor", 4: "poor", 10: "moderate", inf: "good"}
POLLEN_COUNTS = {29: "low", 49: "moderate", 149: "high", inf: "very high"}  # as for grass
AIR_SCALES: dict[str, Grades] = {
    "European AQI": {20: "good", 40: "fair", 60: "moderate", 80: "poor", 100: "very poor"}
    | {inf: "extremely poor"},
    "US AQI": {50: "good", 100: "moderate", 150: "unhealthy for sensitive groups"}
    | {200: "unhealthy", 300: "very unhealthy", inf: "hazardous"},
}

# Where the words of two rows fit, the earlier row is meant.
# fmt: off
QUANTITIES = (
    SEA_TEMPERATURE := Quantity(
        "sea temperature", "sea_temperature", "°C", "sea_surface_temperature",
        r"(?:sea|ocean|water)(?: surface)? temp\w*", r"(?:warm|cold) is the (?:sea|ocean|water)",
        symbol="≋", part="sea"),
    WAVES := Quantity(
        "wave height", "wave_height", "m", "wave_height",
        r"wave heights?", r"(?:sea|ocean|water) (?:state|conditions), swell, surf(?:ing)?",
        symbol="≋", margin=0.2, part="sea"),
    AIR := Quantity(
        "air quality index", "index", "", "",
        r"air quality(?: index)?, aqi, (?:air )?pollution",
        r"polluted, smog(?:gy)?, pm ?2\.5, asthma",
        symbol="AQI", margin=5, part="air"),
    POLLEN := Quantity(
        "pollen count", "pollen", "grains/m³", "",
        r"pollen(?: counts?)?", r"hay ?fever, allerg(?:y|ies|ens?), ragweed",
        symbol="❀", margin=5, part="air", grades=POLLEN_COUNTS),
    FEELS_LIKE := Quantity(
        "feels-like temperature", "feels_like", "°C", "apparent_temperature",
        r"wind ?chills?, heat index, humidex, real ?feel, (?:apparent|feels?[ -]like) temp\w*",
        symbol="≈", grades=WARMTH),
    TEMPERATURE := Quantity(
        "temperature", "temperature", "°C", "temperature_2m",
        r"temp(?:s|eratures?)?, thermometer", r"temperate, (?:single|double|triple) digits",
        grades=WARMTH),
    DEW_POINT := Quantity(
        "dew point", "dew_point", "°C", "dew_point_2m", r"dew ?points?",
        symbol="Td", typical="mean"),
    HUMIDITY := Quantity(
        "humidity", "humidity", "%", "relative_humidity_2m", r"humidity",
        symbol="H₂O", margin=5, typical="mean"),
    CHANCE := Quantity(
        "chance of rain", "precipitation_probability", "%", "precipitation_probability",
        r"(?:chances?|probability|odds|likelihood) (?:of|for) (?:rain|precip\w*|showers)"
        r", (?:rain|precipitation) (?:chances?|probability)",
        r"percent\w* (?:of|for) (?:rain|precip\w*|showers), (?:rain|precipitation) percent\w*",
        symbol="☂", margin=10, looks_back=True, archived=False),
    SNOW_DEPTH := Quantity(
        "snow depth", "snow_depth", "cm", "snow_depth",
        r"snow ?(?:depth|pack|cover|base), snow (?:is )?(?:lying|on the ground)",
        r"deep is the snow",
        symbol="❄↕", scale=100),
    PRECIPITATION := Quantity(  # rain, and snow as water
        "precipitation", "precipitation", "mm", "precipitation", r"rainfall",
        margin=0.5, typical="total", looks_back=True),
    SNOWFALL := Quantity(
        "snowfall", "snowfall", "cm", "snowfall", r"snowfall",
        margin=0.5, typical="total", looks_back=True),
    DIRECTION := Quantity(
        "wind direction", "wind_direction", "°", "wind_direction_10m", r"wind direction"),
    GUSTS := Quantity(
        "gust speed", "wind_gusts", "km/h", "wind_gusts_10m",
        r"(?:wind )?gust(?:s|ing|ed)?", r"(?:wind )?gust speeds?",
        symbol="⚑↑", margin=5, looks_back=True),
    WIND := Quantity(
        "wind", "wind_speed", "km/h", "wind_speed_10m", r"winds?", r"wind ?speeds?",
        margin=3, grades=WINDS),
    CLOUD := Quantity(
        "cloud cover", "cloud_cover", "%", "cloud_cover", r"cloud (?:cover|amount)\w*",
        symbol="☁", margin=10, typical="mean", grades=CLOUDS),
    UV := Quantity(
        "UV index", "uv_index", "", "uv_index", r"uv(?: index)?, ultraviolet", r"uv[ai]",
        symbol="UV", grades=UV_BANDS, archived=False),
    PRESSURE := Quantity(
        "pressure", "pressure", "hPa", "pressure_msl",
        r"(?:air|atmospheric|barometric) pressure, baromet\w+", margin=2, typical="mean"),
    VISIBILITY := Quantity(
        "visibility", "visibility", "km", "visibility", r"visibility",
        symbol="↔", margin=2, typical="mean", grades=SIGHT, scale=1 / 1000, archived=False),
    FREEZING_LEVEL := Quantity(
        "freezing level", "freezing_level", "m", "freezing_level_height",
        r"freezing (?:level|height|altitude), zero[ -]degree (?:level|line|isotherm)",
        symbol="0°↕", margin=100, typical="mean", archived=False),
    SUNSHINE := Quantity(
        "sunshine", "sunshine", "h", "sunshine_duration",
        asked_as=r"hours of sun(?:shine|light)?, sun(?:shine)? hours, (?<=how much )sun(?:shine)?",
        symbol="☀", typical="total", scale=1 / 3600, looks_back=True),
    SOIL_TEMPERATURE := Quantity(  # at 6 cm, where seeds lie
        "soil temperature", "soil_temperature", "°C", "soil_temperature_6cm",
        r"(?:soil|ground) temp\w*, temp\w* of the (?:soil|ground), soil(?! moisture| water)",
        symbol="⏚", typical="mean", archived_as="soil_temperature_0_to_7cm"),
    SOLAR_RADIATION := Quantity(
        "solar radiation", "solar_radiation", "W/m²", "shortwave_radiation",
        r"(?:solar|shortwave) radiation, (?:solar )?irradiance, insolation",
        r"watts? (?:per|a) square met(?:er|re)",
        symbol="☀", margin=50, looks_back=True),
)
# fmt: on
BY_COLUMN = {row.column: row for row in QUANTITIES}
# The units that a figure may have: the table's, and any that a row here names without a row there.
ALL_UNITS = {unit.symbol: unit for unit in TABLE} | {
    row.unit: unit_of(row.unit) for row in QUANTITIES if row.unit
}
# These are in degrees, but "how warm" is not about the air when one of them is named.
OTHER_TEMPERATURES = [row for row in QUANTITIES if row.unit == "°C" and row is not TEMPERATURE]
OF_THE_WIND = (WIND, GUSTS, DIRECTION)  # whoever asks about one of these is shown them all
# Every summary, table and chart has these. The rest are added when they are asked about.
ALWAYS_SHOWN = (TEMPERATURE, PRECIPITATION, SNOWFALL, WIND, DIRECTION)

# The metric unit of each measured field, wherever in a report that field appears.
UNITS = {row.column: row.unit for row in QUANTITIES if row.service and row.unit} | {
    **dict.fromkeys(["low", "high", "low_range", "high_range"], TEMPERATURE.unit),
    **dict.fromkeys(["typical_low", "typical_high"], TEMPERATURE.unit),
    "mean_precipitation": PRECIPITATION.unit,
    "wet_share": "%",
    "wave_period": "s",
    "swell_height": WAVES.unit,
    "swell_period": "s",
    "swell_direction": DIRECTION.unit,
}
