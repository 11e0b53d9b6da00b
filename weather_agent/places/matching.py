"""Which place a name means: choosing among a geocoder's hits."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from weather_agent.basics.text import folded, tidy
from weather_agent.places.query import Meaning, Query
from weather_agent.weather.point import Point, distance_km
from weather_agent.weather.values import Value

Kind = Literal["town", "postcode", "region", "landmark", "spot"]  # a spot: shop, street, station

# This is added to a hit's fame. A town then beats a shop of the same name, though a famous peak
# still beats a hamlet.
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


class Match(Value):
    """The place chosen for a name, and what the user should know about that choice."""

    name: str
    latitude: float
    longitude: float
    country: str | None = None  # ISO code, upper case
    elevation: float | None = None  # of a summit, in metres
    alternatives: list[str] = []
    notes: list[str] = []
    made_up: bool = Field(default=False, exclude=True)  # the demo has invented even its country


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
    elevation: float | None = None
    meaning: Meaning | None = None  # "airport" only if the query is its code
    identity: str | None = None  # the same for two hits on one thing
    centrality: int = 0  # of the hits on one thing, the highest has the best point
    box: tuple[float, ...] | None = None  # south, north, west, east
    other_names: frozenset[str] = frozenset()  # folded, such as "bombay"
    note: str | None = None  # what to say if this one is chosen

    def is_settlement_called(self, name: str) -> bool:
        names = {folded(self.title), *self.other_names}
        return self.kind in ("town", "region") and folded(name) in names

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


def choose(query: Query, hits: Sequence[Candidate]) -> Match:
    """The hit that `query` most likely means, with the namesakes that come close."""
    meant = [hit for hit in hits if query.meaning and hit.meaning == query.meaning]
    _, first = max(enumerate(meant or hits), key=lambda hit: hit[1].score - hit[0] * ORDER_PENALTY)
    best = max(filter(first.same_as, meant or hits), key=lambda hit: (hit.centrality, hit is first))
    titles = {folded(best.title), folded(query.text.split(",")[0])}
    shown = [best]
    for hit in sorted(hits, key=lambda hit: -hit.score):
        rival = folded(hit.title) in titles and hit.score >= first.score - CLOSE_SCORE
        elsewhere = distance_km(best, hit) >= SAME_PLACE_KM and not hit.surrounds(best)
        if rival and elsewhere and not any(map(hit.same_as, [first, *shown])):
            shown.append(hit)
    notes = [best.note] if best.note else []
    if query.meaning in ("state", "country") and not meant:
        notes.append(f"I found no {query.meaning} called {query.text}, so this is a namesake.")
    names = [hit.name for hit in shown]
    names = [hit.full_name if names.count(hit.name) > 1 else hit.name for hit in shown]
    return Match(
        name=names[0],
        latitude=best.latitude,
        longitude=best.longitude,
        country=best.country,
        elevation=best.elevation,
        alternatives=names[1 : 1 + MAX_ALTERNATIVES],
        notes=notes,
    )


def region_note(title: str, latitude: float, longitude: float) -> str:
    return (
        f"{title} is a whole region or country, and this is the weather at one point in it "
        f"({latitude:.2f}, {longitude:.2f}). Name a town to be exact."
    )


def joined(*parts: str | None) -> str:
    """A place's name from its parts, without gaps or repeats."""
    return ", ".join(dict.fromkeys(filter(None, (tidy(part or "") for part in parts))))
