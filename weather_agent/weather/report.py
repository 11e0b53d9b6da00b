"""The `Report`: the weather at one place over one period, on that place's own clock.

Times carry a fixed UTC offset, so comparing and subtracting them is safe across a change of the
clocks. A missing value is None, never zero.
"""

import datetime as dt
from typing import TYPE_CHECKING, Any, Literal, Self

from weather_agent.period.span import Period
from weather_agent.weather.alerts import Warnings
from weather_agent.weather.extras import Air, Climate, Confidence, SeaHour
from weather_agent.weather.journey import Hazard, Journey
from weather_agent.weather.limits import WindowSearch
from weather_agent.weather.past_years import PastYears
from weather_agent.weather.units import Units, convert, unit_of
from weather_agent.weather.values import Value

if TYPE_CHECKING:
    import pandas

    from weather_agent.notebook import Plot

Source = Literal["forecast", "archive", "climate"]


class Place(Value):
    name: str  # most specific part first: "Leeds, England, United Kingdom"
    latitude: float
    longitude: float
    timezone: str
    elevation: float | None = None  # of a summit, always in metres
    country: str | None = None  # ISO code, upper case

    @property
    def short_name(self) -> str:
        """The town alone; or all of a name that is only coordinates."""
        first = self.name.split(",")[0]
        return first if any(map(str.isalpha, self.name)) else self.name


class Hour(Value):
    """From `time` to an hour later. Amounts, chance and gusts are for that hour."""

    time: dt.datetime
    temperature: float | None = None
    feels_like: float | None = None
    precipitation: float | None = None  # rain, and snow as water
    precipitation_probability: float | None = None
    snowfall: float | None = None
    wind_speed: float | None = None
    wind_gusts: float | None = None
    wind_direction: float | None = None
    humidity: float | None = None
    cloud_cover: float | None = None
    uv_index: float | None = None
    condition: str | None = None
    dew_point: float | None = None
    daylight: bool | None = None  # whether the sun is up for most of the hour
    pressure: float | None = None  # at sea level
    visibility: float | None = None
    snow_depth: float | None = None  # what lies on the ground
    freezing_level: float | None = None  # above the sea
    sunshine: float | None = None  # how much of the hour
    soil_temperature: float | None = None  # at a depth of about 6 cm
    solar_radiation: float | None = None  # the hour's mean, on level ground


class Quarter(Value):
    """From `time` to 15 minutes later."""

    time: dt.datetime
    precipitation: float


class Day(Value):
    """A whole local day, even where the period covers only part of it.

    In a report with gaps, its figures are only those of the hours that the report holds.
    """

    date: dt.date
    low: float | None = None
    high: float | None = None
    precipitation: float | None = None
    condition: str | None = None
    sunrise: dt.datetime | None = None  # None in polar day and night
    sunset: dt.datetime | None = None
    first_light: dt.datetime | None = None  # civil dawn
    snowfall: float | None = None
    sunshine: float | None = None
    source: Source = "forecast"
    # On a climate day, `low` and `high` are its typical values. Other days have it on request.
    climate: Climate | None = None


class Changes(Value):
    """The last forecast that this user saw for some of the same hours, to compare with."""

    since: dt.datetime | None = None  # when they saw it; None if there is none
    hours: list[Hour] = []  # with only temperature, precipitation, snowfall and gusts
    kept: bool = False  # the present forecast is saved for next time


class Gap(Value):
    """A time that a period leaves out, such as that between two mornings."""

    start: dt.datetime
    end: dt.datetime  # exclusive


class Stop(Value):
    """A point of a journey, at the time of passing it."""

    place: Place
    time: dt.datetime  # on the point's own clock
    named: bool  # the user named it; the other points lie between those
    km: float  # from the start, in straight lines
    heading: float  # the way of travel, in degrees from north
    height: float | None = None  # of the ground, always in metres
    weather: Hour
    hazards: list[Hazard] = []  # the gravest first
    warnings: Warnings | None = None  # at a named stop, for any of the journey's hours


class Report(Value):
    place: Place
    alternatives: list[str] = []  # other places that the name could well mean
    notes: list[str] = []
    start: dt.datetime
    end: dt.datetime  # exclusive
    gaps: list[Gap] = []  # in order; the report holds nothing about them
    source: Source = "forecast"  # of the first day; each day names its own
    fetched_at: dt.datetime
    stale: bool = False
    demo: bool = False  # the weather is simulated
    units: dict[str, str]
    current: Hour | None = None  # when the period includes the present
    hours: list[Hour] = []
    quarters: list[Quarter] = []  # around the present, where the model has such steps
    days: list[Day] = []
    warnings: Warnings | None = None  # None when the period is past, or beyond the forecast
    confidence: Confidence | None = None
    air: Air | None = None
    sea: list[SeaHour] | None = None
    search: WindowSearch | None = None
    changes: Changes | None = None
    stops: list[Stop] = []  # of a journey that starts at this place
    journey: Journey | None = None
    past_years: PastYears | None = None  # such a report has no hours or days
    language: str = "en"  # of what code writes from it
    twelve_hour: bool = False  # its reader says 3 pm for 15:00

    @property
    def period(self) -> Period:
        return Period(self.start, self.end, tuple(Period(gap.start, gap.end) for gap in self.gaps))

    def in_units(self, units: Units) -> Self:
        """This report in other units. Do it before a search, whose limits are not converted."""
        wanted = units.by_field(self.units)
        changed = {field for field, unit in self.units.items() if unit != wanted[field]}

        def converted(field: str, value: Any) -> Any:
            if isinstance(value, dict):
                return value | {
                    name: converted(name, item)
                    for name, item in value.items()
                    if name in changed or type(item) in (dict, list, tuple)
                }
            if isinstance(value, list | tuple):
                return [converted(field, item) for item in value]
            if isinstance(value, float) and field in changed:
                digits = unit_of(wanted[field]).stored_decimals
                return round(convert(value, self.units[field], wanted[field]), digits) + 0.0
            return value

        if not changed:
            return self
        return self.model_validate(converted("", self.model_dump()) | {"units": wanted})

    # `notebook` is built on reports, so these three import it only when they are called.

    def to_dataframe(self, *, days: bool = False) -> "pandas.DataFrame":
        """The hours, indexed by the place's time; or the days, if asked or if it has no hours."""
        from weather_agent import notebook

        return notebook.data_frame(self, days=days)

    def plot(self) -> "Plot":
        """The page's chart of this report, which a notebook shows."""
        from weather_agent import notebook

        return notebook.plot(self)

    def _repr_markdown_(self) -> str:
        from weather_agent import notebook

        return notebook.markdown(self)
