"""Where places are in the demo: some 600 real cities, and a made-up spot for any other name."""

import re
from functools import cache
from zlib import crc32

import astral.geocoder

from weather_agent.basics.text import folded
from weather_agent.places import gazetteer
from weather_agent.places.coordinates import read_coordinates
from weather_agent.places.dictionary import is_english, is_name
from weather_agent.places.gazetteer import City
from weather_agent.places.matching import Match
from weather_agent.places.query import not_found, read_query
from weather_agent.weather.point import Point, distance_km

NEARBY_KM = 1700  # a city this close lends its clock; further out is open sea
COAST_KM = 150
KM_A_DEGREE = 111
LANDLOCKED = (
    "AD AF AM AT BF BI BO BT BW BY CF CH CZ ET HU KG KZ LA LI LS LU MD MK ML MN MW NE NP PY RS "
    "RW SK SS SZ TD TJ UG UZ ZM ZW"
)
ALSO_WORDS = (  # these are towns too
    "aspen, baton rouge, boulder, buffalo, cologne, concord, cork, flagstaff, hull, "
    "independence, jasper, manly, mesa, mobile, nice, oxford, providence, reading, rugby, "
    "savannah, split, whistler"
).split(", ")
INLAND = "Berlin Birmingham Dallas Denver Edmonton Leeds Madrid Moscow Paris Phoenix Warsaw"


@cache
def cities() -> list[City]:
    """The time zones' cities, and those of astral's that lie in the country that it names."""
    known = gazetteer.zone_cities()
    more = [
        City(city.name, _country(city.region), city.latitude, city.longitude, city.timezone)
        for city in astral.geocoder.all_locations(astral.geocoder.database())
    ]
    names = {city.name for city in known}
    return known + [
        city
        for city in more
        if city.name not in names
        and any(
            other.country == city.country and distance_km(city, other) < NEARBY_KM
            for other in known
        )
    ]


def find(query: str) -> City | None:
    """The real city that `query` names, alone or with its country."""
    name, *areas = map(folded, query.split(","))
    for city in _by_name().get(name, []):
        if not areas or _country(areas[-1]) == city.country:
            return city
    return None


def invent(query: str) -> City:
    """A spot for a name that is not known: near a city of its country, if it gives one."""
    name, *areas = map(folded, query.split(","))
    country = (areas and _country_of_state(areas[-1])) or _country([name, *areas][-1])
    choices = (
        [city for city in gazetteer.zone_cities() if city.country == country][:1]
        or _by_name().get(name)
        or [city for city in gazetteer.zone_cities() if city.timezone.startswith("Europe/")]
    )
    seed = crc32(folded(query).encode())
    near = choices[seed % len(choices)]
    north, east = (0.05 + (seed >> shift) % 100 / 1000 for shift in (8, 16))
    return near._replace(
        name=_with_capitals(query), latitude=near.latitude + north, longitude=near.longitude + east
    )


def within_reach(stops: list[Match], km_an_hour: float) -> list[Match]:
    """A journey's stops, with each made-up spot moved to an hour or so from the stop before it."""
    known = {(round(city.latitude, 4), round(city.longitude, 4)) for city in cities()}
    is_real = [(s.latitude, s.longitude) in known or read_coordinates(s.name) for s in stops]
    last = next((stop for stop, real in zip(stops, is_real, strict=True) if real), stops[0])
    moved = []
    for stop, real in zip(stops, is_real, strict=True):
        if not real:
            step = km_an_hour / KM_A_DEGREE * (1 + crc32(stop.name.encode()) % 50 / 100)
            position = {"latitude": last.latitude + step / 2, "longitude": last.longitude - step}
            stop = stop.model_copy(update=position | {"country": last.country})
        moved.append(last := stop)
    return moved


def with_caveat(match: Match, location: str) -> Match:
    """Own up to a made-up spot. None is made up for a doubtful word that can hardly be a town."""
    if read_coordinates(match.name) or find((query := read_query(location)).text):
        return match
    if query.exact and not _could_be_a_town(folded(query.text)):
        raise not_found(query)
    note = f"The demo does not know where {match.name} is: its position and clock are made up."
    names_a_country = "," in query.text or _country(query.text)
    return match.model_copy(update={"notes": [*match.notes, note], "made_up": not names_a_country})


def _could_be_a_town(name: str) -> bool:
    """The demo knows few of the world's villages, so it only rules out words and short slang."""
    strange = (word for word in name.split() if not is_english(word))
    is_known = name in ALSO_WORDS or name in gazetteer.town_names()
    return is_known or any(is_name(word) or len(word) > 4 for word in strange)


def nearest(point: Point) -> City | None:
    city = min(cities(), key=lambda city: distance_km(point, city))
    return city if distance_km(point, city) < NEARBY_KM else None


def is_inland(point: Point) -> bool:
    """A rough guess, since the demo has no coastlines."""
    city = nearest(point)
    if not city or distance_km(point, city) > COAST_KM:
        return False
    return city.country in LANDLOCKED.split() or city.name in INLAND.split()


def _with_capitals(name: str) -> str:
    """As a map would write it: "Venice", "St. John's", "Salem, OR", "SW1A 1AA"."""
    capitals = r"(?<=, )\w\w$|\b(?=\w*\d)\w{2,4}\b(?<!\d(?:st|nd|rd|th))|(?<![\w'’])(?!of )\w"
    lacks_some = name[0].islower() or name.split()[-1].islower()
    return re.sub(capitals, lambda found: found[0].upper(), name) if lacks_some else name


@cache
def _by_name() -> dict[str, list[City]]:
    names: dict[str, list[City]] = {}
    for city in cities():
        names.setdefault(folded(city.name), []).append(city)
    return names


def _country_of_state(area: str) -> str:
    states = {country: gazetteer.state_codes(country) for country in gazetteer.WITH_STATES}
    return next((country for country, names in states.items() if area in names), "")


def _country(name: str) -> str:
    name = folded(name)
    return gazetteer.NATIONS.get(name) or gazetteer.country_codes().get(name, "")
