"""What a caller gives us, as the text that the rest works with; or else a clear error."""

import re
from datetime import date
from numbers import Real

from weather_agent.basics.text import plain
from weather_agent.errors import InputError
from weather_agent.settings import Settings
from weather_agent.weather.climate import Years
from weather_agent.weather.point import Position, on_earth

MAX_QUESTION = 8000  # characters


def accepted(text: str, settings: Settings) -> str:
    """The user's words, fit to be sent to a model and stored."""
    if len(text) > MAX_QUESTION:
        raise InputError(f"That is too long: over {MAX_QUESTION:,} characters. Please shorten it.")
    if not (text := plain(text).strip()):
        raise InputError("That is empty. Ask something like: will it rain in Leeds tomorrow?")
    settings.refuse_keys_in(text)
    return text


def place_text(location: object) -> str:
    match location:
        case str():
            return location
        case (Real() as north, Real() as east) if on_earth(float(north), float(east)):
            return str(Position(float(north), float(east)))
    raise InputError(
        "A place is a name, or a pair such as (53.8, -1.55): "
        "the latitude (-90 to 90), then the longitude (-180 to 180)."
    )


def time_text(when: object) -> str:
    """A datetime with no zone is read on the place's own clock."""
    if not isinstance(when, str | date):
        raise InputError("A time is a date, a datetime, or words such as 'Saturday morning'.")
    return when if isinstance(when, str) else when.isoformat()


def years_in(text: str) -> Years | None:
    """As in "1991-2020"."""
    if not text:
        return None
    if not (found := re.fullmatch(r"\D*(\d{4})\D+(\d{4})\D*", text)):
        raise InputError("Give the first and the last year of the climate, as in 1991-2020.")
    return int(found[1]), int(found[2])


def language_tag(text: str) -> str:
    """A model's "German" is not worth a failed lookup, so what is no tag counts as not given."""
    found = re.fullmatch(r"([a-z]{2,3})(?:[-_]([a-z]{2}))?", text.strip().lower())
    return "-".join(filter(None, [found[1], (found[2] or "").upper()])) if found else ""
