"""What someone needs of the weather, and the stretches of time found to offer it."""

from datetime import datetime
from typing import Self

from pydantic import Field, field_validator

from weather_agent.weather import quantities as q
from weather_agent.weather.bounds import Bound
from weather_agent.weather.extras import Extra
from weather_agent.weather.values import Value

# The bounds that have a field of their own: the quantity, and whether the figure is a floor.
BOUND_FIELDS = {
    "min_temperature": (q.TEMPERATURE, True),
    "max_temperature": (q.TEMPERATURE, False),
    "min_wind": (q.WIND, True),
    "max_wind": (q.WIND, False),
    "max_gusts": (q.GUSTS, False),
    "max_rain": (q.PRECIPITATION, False),
    "max_snow": (q.SNOWFALL, False),
    "max_cloud": (q.CLOUD, False),
}


class Limits(Value):
    """Conditions that every hour of a window must meet, in the user's units."""

    dry: bool | None = None  # no rain or snow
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
    bounds: list[str] = Field(
        default=[], description="On any other quantity: 'humidity < 60', 'visibility > 500 m'"
    )

    @field_validator("bounds", mode="before")
    @classmethod
    def _written_alike(cls, given: object) -> list[str]:
        texts = given if isinstance(given, list | tuple) else [given]
        return [str(Bound.parse(str(text))) for text in texts if text]

    def all_bounds(self) -> dict[str, Bound]:
        """Every limit on a quantity, by the name that a near miss lists it under."""
        fields = {
            name: Bound(quantity, above, figure, "")
            for name, (quantity, above) in BOUND_FIELDS.items()
            if (figure := getattr(self, name)) is not None
        }
        return fields | {text: Bound.parse(text) for text in self.bounds}

    def with_bounds(self, bounds: dict[str, Bound]) -> Self:
        """These limits, with other figures for all that `all_bounds` gives."""
        fields = {name: bounds[name].threshold for name in bounds.keys() & BOUND_FIELDS}
        others = [str(bounds[text]) for text in self.bounds]
        return self.model_copy(update={**fields, "bounds": others})

    def extras(self) -> list[Extra]:
        """The optional parts of a report that the bounds need."""
        parts = (bound.quantity.part for bound in self.all_bounds().values())
        return [part for part in dict.fromkeys(parts) if part != "hours"]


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
    spell: tuple[datetime, datetime] | None = None  # the longer stretch of good hours that holds it


class WindowSearch(Value):
    """The answer to "when can I...?" and to "for how long will it be...?"."""

    limits: Limits
    activity: str | None = None
    duration: float | None = None  # hours; None asks for whole spells, however long
    windows: list[Window] = []  # best first
    nearest_miss: Window | None = None  # only when there is no window
    matching_hours: int = 0  # all hours of the period that meet the limits
