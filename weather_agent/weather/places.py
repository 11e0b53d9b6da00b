"""Which place a name means: reading coordinates, and choosing among a geocoder's hits."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from weather_agent.basics.text import folded, tidy
from weather_agent.errors import InputError
from weather_agent.weather.values import Value

Kind = Literal["town", "postcode", "region", "landmark", "spot"]  # a spot: shop, street, station

# Added to a hit's fame, so that a town beats a shop of its name, yet a hamlet not a famous peak.
BONUS: dict[Kind, float] = {
    "town": 0.25,
    "postcode": 0.25,
    "region": 0.2,
    "landmark": 0,
    "spot": -1,
}
ORDER_PENALTY = 0.02  # for each step down the geocoder's list, whose order reflects the spelling
CLOSE_SCORE = 0.12  # a namesake this close behind is named as an alternative
SAME_PLACE_KM = 25
MAX_ALTERNATIVES = 4

DEGREES = r"([-+]?\d{1,3}(?:\.\d+)?) ?°? ?"
COORDINATES = rf"(?i)\(?{DEGREES}([NS])?( ?[,;] ?| ){DEGREES}([EW])?\)?"
POSTCODE = r"(?i)(?=.*\d)(?!.*[a-z]{4})[a-z\d]{2,7}([ -][a-z\d]{2,4})?"


class Point(Protocol):
    @property
    def latitude(self) -> float: ...
    @property
    def longitude(self) -> float: ...


class Match(Value):
    """The place chosen for a name, and what the user should know about that choice."""

    name: str
    latitude: float
    longitude: float
    country: str | None = None  # ISO code, upper case
    alternatives: list[str] = []
    notes: list[str] = []


@dataclass(frozen=True)
class Candidate:
    """One hit of a geocoder."""

    title: str  # "Springfield"
    name: str  # "Springfield, Illinois, United States"
    full_name: str  # with the county, to tell namesakes in one state apart
    latitude: float
    longitude: float
    kind: Kind
    fame: float  # 0 to 1
    country: str | None = None
    identity: str | None = None  # the same for two hits on one thing
    centrality: int = 0  # among those, the highest has the best point
    box: tuple[float, ...] | None = None  # south, north, west, east
    note: str | None = None  # what to say if this one is chosen

    @property
    def score(self) -> float:
        return self.fame + BONUS[self.kind]

    def same_as(self, other: "Candidate") -> bool:
        if self.identity and self.identity == other.identity:
            return True
        alike = (self.kind, folded(self.title)) == (other.kind, folded(other.title))
        return alike and distance_km(self, other) < SAME_PLACE_KM

    def surrounds(self, other: Point) -> bool:
        if self.kind != "region" or not self.box:
            return False
        south, north, west, east = self.box
        return south <= other.latitude <= north and west <= other.longitude <= east


def choose(query: str, hits: Sequence[Candidate]) -> Match:
    """The hit that `query` most likely means, with the namesakes that come close."""
    _, first = max(enumerate(hits), key=lambda hit: hit[1].score - hit[0] * ORDER_PENALTY)
    best = max(filter(first.same_as, hits), key=lambda hit: (hit.centrality, hit is first))
    titles = {folded(best.title), folded(query.split(",")[0])}
    shown = [best]
    for hit in sorted(hits, key=lambda hit: -hit.score):
        rival = folded(hit.title) in titles and hit.score >= first.score - CLOSE_SCORE
        elsewhere = distance_km(best, hit) >= SAME_PLACE_KM and not hit.surrounds(best)
        if rival and elsewhere and not any(map(hit.same_as, [first, *shown])):
            shown.append(hit)
    names = [hit.name for hit in shown]
    names = [hit.full_name if names.count(hit.name) > 1 else hit.name for hit in shown]
    return Match(
        name=names[0],
        latitude=best.latitude,
        longitude=best.longitude,
        country=best.country,
        alternatives=names[1 : 1 + MAX_ALTERNATIVES],
        notes=[best.note] if best.note else [],
    )


def region_note(title: str, latitude: float, longitude: float) -> str:
    return (
        f"{title} is a whole region or country, and this is the weather at one point in it "
        f"({latitude:.2f}, {longitude:.2f}). Name a town to be exact."
    )


def read_coordinates(text: str) -> Match | None:
    """The point in "53.8, -1.55" or "53.8°N 1.55°W"; None if `text` is something else."""
    found = re.fullmatch(COORDINATES, text.replace("−", "-"))
    if not found:
        return None
    north, north_or_south, separator, east, east_or_west = found.groups("")
    if separator == " " and "." not in text and not east_or_west:
        return None  # a postcode such as "114 55"
    latitude = -abs(float(north)) if north_or_south.upper() == "S" else float(north)
    longitude = -abs(float(east)) if east_or_west.upper() == "W" else float(east)
    if not on_earth(latitude, longitude):
        raise InputError(
            f"{text!r} is not on the map. Give the latitude (-90 to 90) first, "
            "then the longitude (-180 to 180)."
        )
    name = ", ".join(str(round(degrees, 4)) for degrees in (latitude, longitude))
    return Match(name=name, latitude=latitude, longitude=longitude)


def is_postcode(text: str) -> bool:
    return re.fullmatch(POSTCODE, text) is not None


def on_earth(latitude: float, longitude: float) -> bool:
    return abs(latitude) <= 90 and abs(longitude) <= 180


def distance_km(a: Point, b: Point) -> float:
    north_a, north_b = math.radians(a.latitude), math.radians(b.latitude)
    turn = math.cos(math.radians(a.longitude - b.longitude))
    cosine = math.sin(north_a) * math.sin(north_b) + math.cos(north_a) * math.cos(north_b) * turn
    return 6371 * math.acos(max(-1.0, min(1.0, cosine)))


def joined(*parts: str | None) -> str:
    """A place's name from its parts, without gaps or repeats."""
    return ", ".join(dict.fromkeys(filter(None, (tidy(part or "") for part in parts))))
