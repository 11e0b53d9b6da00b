"""The places known without a network: the main city of each time zone, from tzdata."""

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from weather_agent.basics.text import folded

# What people write, where that is neither the country's name nor its ISO code.
COUNTRY_NICKNAMES = {
    "GB": ["uk", "united kingdom", "britain", "great britain"],
    "US": ["usa", "america", "united states of america"],
    "AE": ["uae"],
    "NL": ["holland", "netherlands"],
    "KR": ["korea", "south korea"],
    "CZ": ["czechia"],
    "TR": ["turkey", "turkiye"],
}
WITH_STATES = ("US", "CA", "AU", "BR")


class City(NamedTuple):
    name: str
    country: str  # ISO code
    latitude: float
    longitude: float
    timezone: str


@cache
def zone_cities() -> list[City]:
    cities = []
    for country, position, zone, *_ in _table("zone.tab"):
        latitude, longitude = map(_degrees, re.findall(r"[-+]\d+", position), (2, 3))
        name = zone.rpartition("/")[2].replace("_", " ")
        cities.append(City(name, country, latitude, longitude, zone))
    return cities


@cache
def country_names() -> dict[str, str]:
    return dict(_table("iso3166.tab")) | {"GB": "United Kingdom", "KR": "South Korea"}


@cache
def country_codes() -> dict[str, str]:
    """The ISO code for each way of naming a country, folded."""
    return {
        folded(name): code
        for code, official in country_names().items()
        for name in (code, official, *COUNTRY_NICKNAMES.get(code, ()))
    }


@cache
def state_codes(country: str) -> dict[str, str]:
    """The "ny" of "new york", in the countries where people write such things."""
    if country not in WITH_STATES:
        return {}
    import holidays  # which happens to hold every state's code

    states = holidays.country_holidays(country).subdivisions_aliases
    return {folded(name): code.lower() for name, code in states.items()}


def _table(name: str) -> list[list[str]]:
    lines = files("tzdata").joinpath("zoneinfo", name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def _degrees(text: str, width: int) -> float:
    """Read ±DDMM or ±DDMMSS, where the degrees have `width` digits."""
    degrees, minutes = int(text[1 : width + 1]), int(text[width + 1 : width + 3])
    return round((degrees + minutes / 60) * (-1 if text[0] == "-" else 1), 4)
