"""The places known without a network: countries, states, time zones' cities and towns' names."""

import re
from functools import cache
from importlib.resources import files
from itertools import chain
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
    "VC": ["st vincent and the grenadines"],
}
NATIONS = dict.fromkeys(["england", "scotland", "wales", "northern ireland"], "GB")
WITH_STATES = ("US", "CA", "AU", "BR")
# Written out, since the library that `state_codes` asks is too slow to load for every question.
STATES = """
alabama, alaska, arizona, arkansas, california, colorado, connecticut, delaware, florida, georgia,
hawaii, idaho, illinois, indiana, iowa, kansas, kentucky, louisiana, maine, maryland, massachusetts,
michigan, minnesota, mississippi, missouri, montana, nebraska, nevada, new hampshire, new jersey,
new mexico, new york, north carolina, north dakota, ohio, oklahoma, oregon, pennsylvania,
rhode island, south carolina, south dakota, tennessee, texas, utah, vermont, virginia, washington,
west virginia, wisconsin, wyoming, district of columbia, bay area,
alberta, british columbia, manitoba, new brunswick, newfoundland, newfoundland and labrador,
northwest territories, nova scotia, nunavut, ontario, prince edward island, quebec, saskatchewan,
yukon, australian capital territory, new south wales, northern territory, queensland,
south australia, tasmania, victoria, western australia
"""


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
def town_names() -> frozenset[str]:
    """Folded names from GeoNames, none of them an English word. `tools/list_towns.py` picks them.

    They only help to tell which words of a question are a name. The geocoder says where that is.
    """
    return frozenset(files(__package__).joinpath("towns.txt").read_text("utf-8").splitlines())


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
def regions() -> frozenset[str]:
    """The folded names of countries, nations and states, such as follow a town's name."""
    countries = [name.partition("(")[0].replace("&", "and") for name in country_names().values()]
    nicknames = chain(*COUNTRY_NICKNAMES.values())
    return frozenset(map(folded, [*countries, *nicknames, *NATIONS, *STATES.split(",")]))


@cache
def state_codes(country: str) -> dict[str, str]:
    """Each state's code by its name ("new york": "ny"), in countries where people use codes."""
    if country not in WITH_STATES:
        return {}
    import holidays  # it is slow to import, but it holds every state's code

    states = holidays.country_holidays(country).subdivisions_aliases
    return {folded(name): code.lower() for name, code in states.items()}


def _table(name: str) -> list[list[str]]:
    lines = files("tzdata").joinpath("zoneinfo", name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def _degrees(text: str, width: int) -> float:
    """Read ±DDMM or ±DDMMSS, where the degrees have `width` digits."""
    degrees, minutes = int(text[1 : width + 1]), int(text[width + 1 : width + 3])
    return round((degrees + minutes / 60) * (-1 if text[0] == "-" else 1), 4)
