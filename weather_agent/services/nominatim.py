"""Nominatim, OpenStreetMap's geocoder, through geopy and within its usage policy.

https://operations.osmfoundation.org/policies/nominatim/
"""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from geopy.adapters import BaseSyncAdapter
from geopy.geocoders import Nominatim as GeopyNominatim

from weather_agent.basics.deadline import Deadline
from weather_agent.basics.text import folded, tidy
from weather_agent.errors import OutOfTimeError, ServiceError
from weather_agent.places import gazetteer
from weather_agent.places.matching import Candidate, Kind, joined, region_note
from weather_agent.places.query import Meaning
from weather_agent.services.http import Http, reading, time_limit
from weather_agent.services.store import Entry, Store
from weather_agent.settings import Settings
from weather_agent.weather.point import distance_km, on_earth
from weather_agent.weather.units import convert

SERVICE = "The geocoder Nominatim"
SECONDS = 10  # for the request...
SECONDS_IN_ALL = 20  # ...and with the wait for our turn
QUEUE = (
    f"{SERVICE} takes one request at a time, and too many places are waiting their turn. "
    "Try again in a moment."
)

TOWNS = ["city", "town", "village", "hamlet", "municipality"]
REGIONS = ["continent", "country", "state", "province", "region", "county", "ocean", "sea"]
LANDMARKS = ["natural", "mountain_pass", "aeroway", "waterway", "water", "leisure", "landuse"]
SUMMITS = ["peak", "volcano", "hill", "saddle"]
HIGHEST = 8850  # metres; more is a height in feet, or a slip
FAMOUS = 0.5  # a building this well known was meant, not hit by a typo
TOWN_SIZED_DEGREES = 0.5
CENTRE_KM = 15  # a point this near to a city's centre is good enough
SAME_TOWN_KM = 60  # a point further away is another town of the same name


class Adapter(BaseSyncAdapter):  # type: ignore[misc]
    """Sends geopy's requests through our session, in place of its own with hidden retries."""

    def __init__(self, http: Http, deadline: Deadline) -> None:
        self._http = http
        self._deadline = deadline

    def get_json(self, url: str, **_: object) -> list[Any]:
        hits = self._http.get(SERVICE, url, self._deadline.within(SECONDS), stop=(403, 429))
        if not isinstance(hits, list):  # geopy would take {} to mean "no such place"
            raise TypeError("not a list of places")
        return hits

    get_text = get_json  # required of an adapter, but not used for Nominatim


@dataclass(frozen=True)
class Nominatim:
    settings: Settings
    http: Http
    store: Store
    language: str

    def search(self, query: str, deadline: Deadline, country: str | None = None) -> list[Candidate]:
        scheme, domain = self.settings.nominatim_url.split("://", 1)
        with time_limit(SERVICE, deadline, SECONDS_IN_ALL) as limit, reading(SERVICE):
            client = GeopyNominatim(
                scheme=scheme.lower(),
                domain=domain,
                user_agent=self.http.user_agent,
                proxies={},
                adapter_factory=lambda **_: Adapter(self.http, limit),
            )
            with self._our_turn(limit):
                found = client.geocode(
                    query,
                    exactly_one=False,
                    limit=10,
                    language=_accepted(self.language),
                    addressdetails=True,
                    extratags=True,
                    namedetails=True,
                    country_codes=country and country.lower(),
                )
            return [_candidate(query, hit.raw) for hit in found or [] if "lat" in hit.raw]

    @contextmanager
    def _our_turn(self, deadline: Deadline) -> Iterator[None]:
        """Wait until we may send a request. All who share the store take turns, an interval apart.

        The interval runs from the end of a request, so that no delay on the way can shorten it.
        It is kept on the real clock, whatever time the assistant has been told it is.
        """
        interval = self.settings.nominatim_interval
        if self.settings.demo or not interval:
            yield
            return
        key = f"pace {self.settings.nominatim_url}"
        with ExitStack() as turn:
            try:
                turn.enter_context(self.store.lock(key, deadline))
                if last := self.store.get(key):
                    elapsed = (datetime.now(UTC) - last.stored_at).total_seconds()
                    deadline.sleep(interval - max(elapsed, 0))
            except OutOfTimeError:
                raise ServiceError(QUEUE) from None
            self.store.put(key, Entry(None, datetime.now(UTC)))  # in case we are killed
            try:
                yield
            finally:
                self.store.put(key, Entry(None, datetime.now(UTC)))


def _accepted(language: str) -> str:
    """As in "pt-BR,pt,en". A place with no name in any of them comes back in its own script."""
    return ",".join(dict.fromkeys([language, language.partition("-")[0], "en"]))


def _candidate(query: str, hit: dict[str, Any]) -> Candidate:
    latitude, longitude = float(hit["lat"]), float(hit["lon"])
    if not on_earth(latitude, longitude):
        raise ValueError("not a position")
    category = hit.get("class")
    kind = _kind(hit, category)
    title, name, full_name = _names(hit, kind)
    known_as = {folded(name) for name in (title, *(hit.get("namedetails") or {}).values())}
    south, north, west, east = map(float, hit.get("boundingbox") or [0, 0, 0, 0])
    candidate = Candidate(
        title=title,
        name=name,
        full_name=full_name,
        latitude=latitude,
        longitude=longitude,
        kind=kind,
        fame=float(hit.get("importance") or 0),
        country=(hit.get("address") or {}).get("country_code", "").upper() or None,
        meaning=_meaning(query, hit, kind),
        identity=(hit.get("extratags") or {}).get("wikidata"),
        centrality=_centrality(hit),
        other_names=frozenset(known_as),
        box=(south, north, west, east) if north > south else None,
    )
    if height := _summit_height(hit):
        note = (
            f"Temperatures are for the top of {title}, at {height:,.0f} m "
            f"({convert(height, 'm', 'ft'):,.0f} ft). The wind is not lifted to that height: "
            "expect more up there."
        )
        return replace(candidate, elevation=height, note=note)
    if kind == "spot" and not any(map(str.isdigit, query)):  # with a number, it is an address
        what = "street" if category == "highway" else str(hit.get("type", "yes"))
        what = "building" if what == "yes" else tidy(what).replace("_", " ")
        exact = any(f"{folded(query)} ".startswith(f"{name} ") for name in known_as)
        advice = "" if exact else " Check the spelling."
        note = f"The best match is not a town but the {what} {title}.{advice}"
        return replace(candidate, note=note)
    return _with_area_note(candidate, known_as) if kind in ("town", "region") else candidate


def _centrality(hit: dict[str, Any]) -> int:
    """How likely the hit's point is to be a town's centre, from 0 to 2.

    A person put a place's point on the map, whereas a boundary's may be its geometric middle.
    """
    signs = [hit.get("class") == "place", hit.get("addresstype") in TOWNS]
    return signs.count(True)


def _summit_height(hit: dict[str, Any]) -> float | None:
    """A summit's height on the map, if it is in metres. The forecast's terrain flattens peaks."""
    height = re.fullmatch(r"(\d+(?:\.\d+)?) ?m?", str((hit.get("extratags") or {}).get("ele")))
    is_summit = hit.get("class") == "natural" and hit.get("type") in SUMMITS
    return float(height[1]) if is_summit and height and float(height[1]) <= HIGHEST else None


def _kind(hit: dict[str, Any], category: str | None) -> Kind:
    label = hit.get("addresstype") or hit.get("type")
    if hit.get("type") in ("postcode", "postal_code"):
        return "postcode"
    if category not in ("place", "boundary") or hit.get("type") == "house":
        famous = float(hit.get("importance") or 0) >= FAMOUS
        return "landmark" if category in LANDMARKS or famous else "spot"
    if label in TOWNS or (hit.get("extratags") or {}).get("linked_place") in TOWNS:
        return "town"
    wide = label in (*REGIONS, "island", "archipelago") or int(hit.get("place_rank", 16)) <= 12
    return "region" if wide else "town"


def _meaning(query: str, hit: dict[str, Any], kind: Kind) -> Meaning | None:
    tags = (hit.get("extratags") or {}) | (hit.get("namedetails") or {})
    if query in (tags.get("iata"), tags.get("icao")) and hit.get("class") == "aeroway":
        return "airport"
    if hit.get("addresstype") == "country":
        return "country"
    if hit.get("addresstype") in ("state", "province") or kind == "region":
        return "state"
    return "town" if kind == "town" else None


def _names(hit: dict[str, Any], kind: Kind) -> tuple[str, str, str]:
    """The hit's own name; that with its state and country; and that with its county too."""
    parts = [part.strip() for part in hit["display_name"].split(",")]
    title = hit.get("name") or (" ".join(parts[:2]) if parts[0].isdigit() else parts[0])
    title = tidy(title)
    address = hit.get("address") or {}
    town = next((address[key] for key in TOWNS[:4] if key in address), None)
    state, country = address.get("state") or address.get("province"), address.get("country")
    first = [title, town]
    if kind == "postcode":
        title = tidy(address.get("postcode", title))
        first = [town, title]
    return (
        title,
        joined(*first, state, country),
        joined(*first, address.get("county"), state, country),
    )


def _with_area_note(area: Candidate, known_as: set[str]) -> Candidate:
    """Add a note if one point stands for a whole region, or lies far from a city's centre."""
    namesakes = [city for city in gazetteer.zone_cities() if folded(city.name) in known_as]
    from_centre = min((distance_km(area, city) for city in namesakes), default=float("inf"))
    if from_centre < CENTRE_KM:
        return replace(area, kind="town")  # Tokyo, for one, is filed as a province
    point = f"{area.latitude:.2f}, {area.longitude:.2f}"
    if area.kind == "town":
        note = (
            f"The map's point for {area.title} ({point}) is about {from_centre:.0f} km from its "
            "centre. Name a district or a postcode to be exact."
        )
        misplaced = area.centrality < 2 and from_centre < SAME_TOWN_KM
        return replace(area, note=note) if misplaced else area
    if area.box and max(area.box[1] - area.box[0], area.box[3] - area.box[2]) < TOWN_SIZED_DEGREES:
        return area
    return replace(area, note=region_note(area.title, area.latitude, area.longitude))
