"""The tools: a schema that the model reads, and a function that returns text and an artifact.

The text is for the model and is kept short. The artifact is the whole `Report`, for code.
Every schema is sent with every request, so each word here costs tokens.
"""

from typing import Annotated, Any

from langchain_core.tools import BaseTool, InjectedToolArg, tool
from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from weather_agent import wording
from weather_agent.arguments import language_tag, years_in
from weather_agent.desk import Desk, Include
from weather_agent.errors import InputError
from weather_agent.facts.activities import ACTIVITIES
from weather_agent.watch.watchlist import Watchlist
from weather_agent.weather.limits import Limits
from weather_agent.weather.report import Report


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    # Hidden from the model. The toolbox adds it to the model's arguments.
    desk: Annotated[SkipJsonSchema[Any], InjectedToolArg] = None


class Lookup(Arguments):
    location: str = Field(
        description="'Town, region', postcode, 'lat, lon' or saved name. Empty: home",
    )
    date: str = Field(
        description="'Saturday 5pm', 'next 7 days', 'weekday mornings', 'this week except Friday', "
        "'my commute', ISO date or A/B. Empty: now",
    )
    units: str = Field(default="", description="If asked: 'imperial', 'knots'")
    language: str = Field(default="", description="The user's, unless English: 'de'")

    @model_validator(mode="before")
    @classmethod
    def _empty_if_left_out(cls, given: dict[str, Any]) -> dict[str, Any]:
        """The schema calls these required: shown none, a small model copies the schema back."""
        return {"location": "", "date": ""} | given


class Forecast(Lookup):
    include: list[Include] = Field(
        default=[],
        description="Only if asked. air has pollen; normal is climate",
    )
    years: str = Field(default="", description="Of the climate: '1991-2020'")


class WindowWish(Limits, Lookup):
    activity: str | None = Field(default=None, description=f"Presets: {', '.join(ACTIVITIES)}")
    duration: float | None = Field(default=None, description="Hours needed. Omit for whole spells")


class Memory(Arguments):
    name: str = Field(default="", description="home, units, commute, or a label: 'work'")
    value: str = Field(default="", description="Place, units or times; empty forgets")
    watch: str = Field(default="", description="Or what to alert on, in English: 'if frost comes'")


@tool(args_schema=Forecast, response_format="content_and_artifact")
def get_weather_forecast(
    *, location: str = "", date: str = "", years: str, language: str, desk: Desk, **wanted: Any
) -> tuple[str, Report]:
    """Weather and warnings: past, now, 16 days ahead; climate beyond."""
    wanted |= {"years": years_in(years), "language": language_tag(language)}
    report = desk.forecast(location, date, **wanted)
    return wording.digest(report, now=desk.clock()), report


@tool(args_schema=WindowWish, response_format="content_and_artifact")
def find_weather_window(
    *, location: str = "", date: str = "", language: str, desk: Desk, **wish: Any
) -> tuple[str, Report]:
    """Best times in `date` for an activity or limits; or how long a condition lasts."""
    wish["language"] = language_tag(language)
    report = desk.windows(location, date, **wish)
    return wording.digest(report, now=desk.clock()), report


@tool(args_schema=Memory, response_format="content_and_artifact")
def remember(name: str, value: str, watch: str, desk: Desk) -> tuple[str, dict[str, str]]:
    """Save a lasting preference the user just stated."""
    if watch:
        saved = [desk.remember(name, value)] if name and value else []  # it may be the home meant
        return "\n".join([*saved, Watchlist(desk).add(watch)]), {}
    if not name:
        raise InputError("Give a name and a value, or a watch.")
    replaced = {"replaced": desk.preferences.load().home or ""} if name == "home" else {}
    return desk.remember(name, value) if value else desk.forget(name), replaced


TOOLS: list[BaseTool] = [get_weather_forecast, find_weather_window, remember]
OUR_NAMES = frozenset(each.name for each in TOOLS)
