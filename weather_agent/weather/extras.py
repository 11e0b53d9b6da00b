"""The optional parts of a report: climate, confidence, air and sea."""

from datetime import datetime
from typing import Literal

from weather_agent.weather.values import Value

Extra = Literal["confidence", "air", "sea", "normal"]  # fetched only on request


class Climate(Value):
    """What is usual around one date, counted over the years named."""

    first_year: int
    last_year: int
    low_range: tuple[float, float]  # 10th to 90th percentile
    high_range: tuple[float, float]
    wet_days: int  # days with 1 mm or more...
    days_counted: int  # ...out of these
    wet_share: float  # the same in percent
    typical_low: float | None = None  # the median
    typical_high: float | None = None
    mean_precipitation: float | None = None  # a day, dry days included


class Confidence(Value):
    """How far the members of an ensemble forecast agree about the report's period."""

    members: int
    wet_members: int
    wet_share: float | None  # percent of members with rain at any time in the period
    low_range: tuple[float, float] | None  # 10th to 90th percentile
    high_range: tuple[float, float] | None


class AirHour(Value):
    time: datetime
    index: float | None = None
    pm2_5: float | None = None  # µg/m³
    pm10: float | None = None  # µg/m³
    pollen: dict[str, float] = {}  # grains/m³ by plant, where there is any


class Air(Value):
    scale: Literal["European AQI", "US AQI"]
    hours: list[AirHour]


class SeaHour(Value):
    time: datetime
    wave_height: float | None = None
    wave_period: float | None = None
    swell_height: float | None = None
    swell_period: float | None = None
    swell_direction: float | None = None  # where it comes from
    sea_temperature: float | None = None
