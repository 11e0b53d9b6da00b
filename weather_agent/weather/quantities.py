"""Everything that has a value for each hour.

What is requested, and in which unit it is shown, follows from this table. A new thing to ask about
is a row here, a field of `Hour`, and a line in the demo's weather.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf
from typing import Literal

Grades = Mapping[float, str]  # names, by rising upper bounds


@dataclass(frozen=True, eq=False)
class Quantity:
    name: str  # as a sentence has it
    column: str  # the field of an hour's row
    unit: str  # metric, as are `margin` and `grades`
    service: str  # Open-Meteo's name; empty for what is worked out
    words: str  # how people ask for it, as a pattern
    margin: float = 1  # the least difference that is worth telling
    typical: Literal["high", "mean", "total"] = "high"  # the one figure that stands for a day
    part: Literal["hours", "air", "sea"] = "hours"  # of a report
    grades: Grades = field(default_factory=dict)
    scale: float = 1  # from the service's unit to ours
    looks_back: bool = False  # the service files it under the end of the hour that it describes
    archived: bool = True  # the service has it for the past too

    def __repr__(self) -> str:
        return self.name


def graded(value: float, grades: Grades) -> str:
    return next((name for bound, name in grades.items() if value <= bound), "")


WARMTH = {-10: "very cold", 7: "cold", 13: "cool", 19: "mild", 27: "warm", inf: "hot"}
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
        r"(?:sea|ocean|water) temp\w*|(?:warm|cold) is the (?:sea|ocean|water)", part="sea"),
    WAVES := Quantity(
        "wave height", "wave_height", "m", "wave_height",
        r"(?:sea|ocean|water) (?:state|conditions)|swell|surf(?:ing)?|wave heights?",
        margin=0.2, part="sea"),
    AIR := Quantity(
        "air quality index", "index", "", "",
        r"air (?:quality|pollution)|aqi|pollut(?:ion|ed)|smog(?:gy)?|pm ?2\.5|asthma",
        margin=5, part="air"),
    POLLEN := Quantity(
        "pollen count", "pollen", "grains/m³", "",
        r"pollen|hay ?fever|allerg(?:y|ies|ens?)|ragweed",
        margin=5, part="air", grades=POLLEN_COUNTS),
    FEELS_LIKE := Quantity(
        "feels-like temperature", "feels_like", "°C", "apparent_temperature",
        r"wind ?chill|heat index|real ?feel|(?:apparent|feels?[ -]like) temp\w*", grades=WARMTH),
    TEMPERATURE := Quantity(
        "temperature", "temperature", "°C", "temperature_2m",
        r"temp(?:s|erate|eratures?)?|thermometer|(?:single|double|triple) digits", grades=WARMTH),
    DEW_POINT := Quantity(
        "dew point", "dew_point", "°C", "dew_point_2m", r"dew ?points?", typical="mean"),
    HUMIDITY := Quantity(
        "humidity", "humidity", "%", "relative_humidity_2m", r"humidity", margin=5, typical="mean"),
    CHANCE := Quantity(
        "chance of rain", "precipitation_probability", "%", "precipitation_probability",
        r"(?:chances?|probability|odds|likelihood|percent\w*) (?:of|for) (?:rain|precip\w*|showers)"
        r"|(?:rain|precipitation) (?:chances?|probability|percent\w*)",
        margin=10, looks_back=True, archived=False),
    SNOW_DEPTH := Quantity(
        "snow depth", "snow_depth", "cm", "snow_depth",
        r"snow ?(?:depth|pack|cover|base)|deep is the snow|snow (?:is )?(?:lying|on the ground)",
        scale=100),
    PRECIPITATION := Quantity(  # rain, and snow as water
        "precipitation", "precipitation", "mm", "precipitation", r"rainfall",
        margin=0.5, typical="total", looks_back=True),
    SNOWFALL := Quantity(
        "snowfall", "snowfall", "cm", "snowfall", r"snowfall",
        margin=0.5, typical="total", looks_back=True),
    DIRECTION := Quantity(
        "wind direction", "wind_direction", "°", "wind_direction_10m", r"wind direction"),
    GUSTS := Quantity(
        "gust speed", "wind_gusts", "km/h", "wind_gusts_10m", r"(?:wind )?gusts?",
        margin=5, looks_back=True),
    WIND := Quantity(
        "wind", "wind_speed", "km/h", "wind_speed_10m", r"wind ?speeds?|winds?",
        margin=3, grades=WINDS),
    CLOUD := Quantity(
        "cloud cover", "cloud_cover", "%", "cloud_cover", r"cloud (?:cover|amount)\w*",
        margin=10, typical="mean", grades=CLOUDS),
    UV := Quantity(
        "UV index", "uv_index", "", "uv_index", r"uv[ai]?|ultraviolet",
        grades=UV_BANDS, archived=False),
    PRESSURE := Quantity(
        "pressure", "pressure", "hPa", "pressure_msl",
        r"(?:air|atmospheric|barometric) pressure|baromet\w+", margin=2, typical="mean"),
    VISIBILITY := Quantity(
        "visibility", "visibility", "km", "visibility", r"visibility",
        margin=2, typical="mean", grades=SIGHT, scale=1 / 1000, archived=False),
    FREEZING_LEVEL := Quantity(
        "freezing level", "freezing_level", "m", "freezing_level_height",
        r"freezing (?:level|height|altitude)|zero[ -]degree (?:level|line|isotherm)",
        margin=100, typical="mean", archived=False),
    SUNSHINE := Quantity(
        "sunshine", "sunshine", "h", "sunshine_duration",
        r"hours of sun(?:shine|light)?|sun(?:shine)? hours|(?<=how much )sun(?:shine)?",
        typical="total", scale=1 / 3600, looks_back=True),
)
# fmt: on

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
