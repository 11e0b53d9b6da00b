"""What someone needs of the weather, and the stretches of time found to offer it."""

from datetime import datetime

from pydantic import Field

from weather_agent.weather.values import Value


class Limits(Value):
    """Conditions that every hour of a window must meet, in the user's units."""

    dry: bool | None = Field(default=None, description="No rain or snow")
    min_temperature: float | None = None
    max_temperature: float | None = None
    min_wind: float | None = None
    max_wind: float | None = None
    max_gusts: float | None = None
    max_rain: float | None = Field(default=None, ge=0, description="Per hour")
    max_snow: float | None = Field(default=None, ge=0)
    max_cloud: float | None = Field(default=None, ge=0, le=100, description="Percent")
    daylight: bool | None = Field(default=None, description="True: light only. False: dark only")
    from_hour: int | None = Field(default=None, ge=0, le=24, description="Earliest start, 0-24")
    to_hour: int | None = Field(default=None, ge=0, le=24, description="Latest end, 0-24")
    dry_hours_after: int | None = Field(default=None, ge=0, le=72)


class Window(Value):
    """A stretch of hours, with its extremes."""

    start: datetime
    end: datetime  # exclusive
    low: float | None = None
    high: float | None = None
    precipitation: float | None = None
    precipitation_probability: float | None = None  # the highest of its hours
    wind_speed: float | None = None
    wind_gusts: float | None = None
    broken: list[str] = []  # names of the limits that it fails; empty unless it is a near miss


class WindowSearch(Value):
    """The answer to "when can I...?" and to "for how long will it be...?"."""

    limits: Limits
    activity: str | None = None
    duration: float | None = None  # hours; None asks for whole spells, however long
    windows: list[Window] = []  # best first
    nearest_miss: Window | None = None  # only when there is no window
    matching_hours: int = 0  # all hours of the period that meet the limits
