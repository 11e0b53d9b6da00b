"""From what someone typed to a point on the map: the cache, then Nominatim, then Open-Meteo."""

import ipaddress
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

from weather_agent.basics.deadline import Deadline
from weather_agent.basics.text import tidy
from weather_agent.errors import InputError, PlaceNotFoundError, ServiceError
from weather_agent.services.cache import FOREVER, Cache
from weather_agent.services.http import Http, time_limit
from weather_agent.services.matching import Candidate, Match, choose, is_postcode
from weather_agent.services.open_meteo import OpenMeteo
from weather_agent.settings import Settings
from weather_agent.weather.coordinates import read_coordinates

MAX_LENGTH = 200
SECONDS = 30
HOME_BONUS = 0.3  # for a postcode in the user's own country
SECOND_OPINION = "The place was found by Open-Meteo's geocoder, with data from GeoNames."
LIFETIMES = {
    "found": timedelta(days=90),
    "second best": timedelta(hours=1),  # found while Nominatim was down
    "not found": timedelta(minutes=10),
}


@dataclass(frozen=True)
class Geocoder:
    settings: Settings
    http: Http
    cache: Cache
    open_meteo: OpenMeteo

    def locate(self, location: str, deadline: Deadline) -> Match:
        if point := read_coordinates(tidy(location)):
            return Match(name=str(point), **point._asdict())
        query = _checked(location)
        country = self.settings.country if is_postcode(query) else None
        services = f"{self.settings.nominatim_url} {self.open_meteo.address('search')}"
        with time_limit("The search for the place", deadline, SECONDS) as limit:
            result = self.cache.fetch(
                f"place {services} en {country} {query.casefold()}",
                lambda: self._look_up(query, country, limit),
                limit,
                fresh_for=lambda result: LIFETIMES[result["outcome"]],
                usable_for=FOREVER,
            )
        if result.value["match"]:
            return Match(**result.value["match"])
        if result.stale:
            raise ServiceError("The geocoders are not answering. Try again in a few minutes.")
        raise PlaceNotFoundError(
            f"I found no place called “{query}”. Check the spelling, or add the state or country."
        )

    def ask_nominatim(self, query: str, country: str | None, deadline: Deadline) -> list[Candidate]:
        from weather_agent.services.nominatim import Nominatim  # geopy is slow to import

        nominatim = Nominatim(self.settings, self.http, self.cache.store)
        at_home = nominatim.search(query, deadline, country) if country else []
        postcodes = [hit for hit in at_home if hit.kind == "postcode"]
        return postcodes or nominatim.search(query, deadline)

    def ask_open_meteo(
        self, query: str, country: str | None, deadline: Deadline
    ) -> list[Candidate]:
        from weather_agent.services import geonames

        home = (country or "").upper()
        hits = geonames.search(self.open_meteo, query, deadline)
        return [replace(hit, fame=hit.fame + HOME_BONUS * (hit.country == home)) for hit in hits]

    def _look_up(self, query: str, country: str | None, deadline: Deadline) -> dict[str, Any]:
        failures = []
        for ask, notes in (self.ask_nominatim, []), (self.ask_open_meteo, [SECOND_OPINION]):
            try:
                hits = ask(query, country, deadline)
            except ServiceError as error:
                failures.append(str(error))
                continue
            if hits:
                match = choose(query, hits).model_dump()
                match["notes"] += notes
                return {"outcome": "second best" if failures else "found", "match": match}
        if len(failures) == 2:
            raise ServiceError(f"I could not look up “{query}” with either geocoder. {failures[0]}")
        if failures:
            raise ServiceError(
                f"I could not look up “{query}”: one geocoder had no match, so check the spelling, "
                f"and the other is out of service. {failures[0]}"
            )
        return {"outcome": "not found", "match": None}


def _checked(location: str) -> str:
    """`location` tidied up, unless it is something that no geocoder should be sent."""
    query = tidy(location)
    advice = 'Give a town, a postcode or "latitude, longitude".'
    if len(query) > MAX_LENGTH:
        raise InputError(f"That is too long to be the name of a place. {advice}")
    if not any(map(str.isalnum, query)):
        raise InputError(f"“{query}” is not the name of a place. {advice}")
    try:
        ipaddress.ip_address(query)
    except ValueError:
        return query
    raise InputError(f"I do not look up IP addresses. {advice}")
