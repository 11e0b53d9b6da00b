"""The tools: a schema that the model reads, and a function that returns text and an artifact.

The text is for the model. The artifact is the whole `Report`, for code. Gemini's SDK drops
defaults, bounds and examples from a schema, so whatever the model must know is in a description.
"""

from typing import Annotated, Any, Literal

from langchain_core.tools import BaseTool, InjectedToolArg, tool
from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from weather_agent import wording
from weather_agent.arguments import language_tag, years_in
from weather_agent.desk import Desk, Include
from weather_agent.errors import InputError
from weather_agent.facts.activities import ACTIVITIES
from weather_agent.facts.journeys import with_named_stops
from weather_agent.watch.watchlist import Watchlist
from weather_agent.weather.journey import Travel
from weather_agent.weather.limits import Limits
from weather_agent.weather.quantities import QUANTITIES
from weather_agent.weather.report import Report
from weather_agent.wording.digests import SHOWN

Shown = Literal[SHOWN]  # type: ignore[valid-type]  # the names come from the table of quantities


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    # Hidden from the model. The toolbox adds it to the model's arguments.
    desk: Annotated[SkipJsonSchema[Any], InjectedToolArg] = None


class Lookup(Arguments):
    # Every request carries every schema, so only the first tool explains these.
    location: str
    date: str
    units: str = ""
    language: SkipJsonSchema[str] = ""  # if it is not given, it is that of the question

    @model_validator(mode="before")
    @classmethod
    def _empty_if_left_out(cls, given: dict[str, Any]) -> dict[str, Any]:
        """The schema calls these required, or a small model leaves out a place that was named."""
        return {"location": "", "date": ""} | given


class Forecast(Lookup):
    location: str = Field(
        description="The place that the user named, such as 'Berlin' or 'Paris, Texas'. "
        "Also a postcode, 'lat, lon' or a saved name. Use 'home' if they named none.",
    )
    date: str = Field(
        description="In English words, on the place's clock: 'tomorrow', 'Saturday 2pm to 5pm', "
        "'next 7 days', 'weekday mornings', 'my commute', 'last week', '2026-03-01/2026-03-05'. "
        "For now or soon, use 'next 24 hours'.",
    )
    units: str = Field(default="", description="Only if the user asks for others: 'F', 'knots'.")
    language: str = Field(default="", description="The user's, if it is not English: 'de'.")
    show: list[Shown] = Field(
        default=[],
        description="What the question is about, to get it in full with its trend. "
        "Temperature, rain, snow, wind, sunshine and UV come anyway. `index` is air quality.",
    )
    include: list[Include] = Field(
        default=[],
        description="Only if needed. confidence: how far model runs agree. "
        "air: pollution and pollen. sea: waves and water temperature. normal: what is usual on "
        "those dates. changes: what differs from the forecast that the user last saw.",
    )
    years: str = Field(default="", description="Only to choose the years of normal: '1991-2020'.")


class WindowWish(Limits, Lookup):
    activity: str | None = Field(
        default=None,
        description=f"Ready-made limits, which yours override: {', '.join(ACTIVITIES)}.",
    )
    duration: float | None = Field(
        default=None, description="Hours in a row: 0.5. Leave out to get whole spells."
    )


class Route(Lookup):
    location: str = Field(description="Where it starts.")
    date: str = Field(description="When they leave: 'Saturday 8am', 'now'.")
    to: list[str] = Field(description="Any passes and towns on the way, then where it ends.")
    by: Travel = "car"
    arrive: str = Field(default="", description="Only if the user says when: '4pm'.")


class PastYears(Lookup):
    date: str = Field(description="A part of the year: 'all year', 'May', 'winter', 'Christmas'.")
    limit: str = Field(default="", description="Days to count: 'high >= 30', 'snowfall >= 5'.")
    years: str = Field(default="", description="Up to 30 whole years, from 1940: '1961-1990'.")


class Memory(Arguments):
    name: str = Field(
        default="",
        description="home, units, commute, or a place's label: 'work'. "
        "With no value, 'watch 2' stops that watch and 'watches' lists them.",
    )
    value: str = Field(default="", description="The place, units or times. Empty forgets it.")
    watch: str = Field(
        default="",
        description="Or what to send a message about later, in English: "
        "'if frost comes in Leeds', 'an hour before it rains'.",
    )


@tool(args_schema=Forecast, response_format="content_and_artifact")
def get_weather_forecast(
    *, location: str = "", date: str = "", show: list[str], desk: Desk, **wanted: Any
) -> tuple[str, Report]:
    """Get the weather and official warnings for a place: past, now, 16 days ahead, or climate."""
    parts = [row.part for row in QUANTITIES if row.column in show and row.part != "hours"]
    report = desk.forecast(
        location,
        date,
        include=[*dict.fromkeys([*wanted["include"], *parts])],
        units=wanted["units"],
        years=years_in(wanted["years"]),
        language=language_tag(wanted["language"]),
    )
    return wording.digest(report, now=desk.clock(), show=show), report


@tool(args_schema=WindowWish, response_format="content_and_artifact")
def find_weather_window(
    *, location: str = "", date: str = "", language: str, desk: Desk, **wish: Any
) -> tuple[str, Report]:
    """Find the best times for an activity, or the spells that meet some limits."""
    wish["language"] = language_tag(language)
    report = desk.windows(location, date, **wish)
    return wording.digest(report, now=desk.clock()), report


@tool(args_schema=Route, response_format="content_and_artifact")
def get_route_weather(
    *, location: str = "", date: str = "", to: list[str], language: str, desk: Desk, **trip: Any
) -> tuple[str, list[Report]]:
    """Get the weather along a journey, and for other times of leaving."""
    report = desk.route([location, *to], date, language=language_tag(language), **trip)
    return wording.digest(report, now=desk.clock()), with_named_stops(report)


@tool(args_schema=PastYears, response_format="content_and_artifact")
def get_past_years(
    *, location: str = "", date: str = "", years: str, language: str, desk: Desk, **more: Any
) -> tuple[str, Report]:
    """Get 30 years of statistics: by month and year, records, how often, first frost."""
    more |= {"years": years_in(years), "language": language_tag(language)}
    report = desk.past_years(location, date, **more)
    return wording.digest(report, now=desk.clock()), report


@tool(args_schema=Memory, response_format="content_and_artifact")
def remember(name: str, value: str, watch: str, desk: Desk) -> tuple[str, dict[str, str]]:
    """Save a lasting preference that the user has just stated, or a watch that they asked for."""
    first, _, which = name.lower().partition(" ")
    if watch:
        saved = [desk.remember(name, value)] if name and value else []  # it may be the home meant
        old = which.split() if first == "watch" and not value else []
        return "\n".join([*saved, Watchlist(desk).add(watch, in_place_of=old)]), {}
    if not name:
        raise InputError("Give a name and a value, or a watch.")
    if first in ("watch", "watches") and not (value or desk.preferences.place_called(name)):
        watchlist = Watchlist(desk)
        return watchlist.stop(which) if first == "watch" else watchlist.in_brief(), {}
    replaced = {"replaced": desk.preferences.load().home or ""} if name == "home" else {}
    return desk.remember(name, value) if value else desk.forget(name), replaced


TOOLS: list[BaseTool] = [
    get_weather_forecast,
    find_weather_window,
    get_route_weather,
    get_past_years,
    remember,
]
OUR_NAMES = frozenset(each.name for each in TOOLS)
