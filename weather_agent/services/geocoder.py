"""From what someone typed to a point on the map: the cache, then Nominatim, then Open-Meteo."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

from weather_agent.basics.deadline import Deadline
from weather_agent.basics.text import tidy
from weather_agent.errors import ServiceError
from weather_agent.places.coordinates import read_coordinates
from weather_agent.places.matching import Candidate, Match, choose
from weather_agent.places.query import Query, not_found, read_query
from weather_agent.services import geonames
from weather_agent.services.cache import FOREVER, Cache
from weather_agent.services.http import Http, time_limit
from weather_agent.services.open_meteo import OpenMeteo
from weather_agent.settings import Settings

SECONDS = 30
HOME_BONUS = 0.3  # for a postcode in the user's own country
SECOND_OPINION = "The place was found by Open-Meteo's geocoder, with data from GeoNames."
LIFETIMES = {
    "found": timedelta(days=90),
    "second best": timedelta(hours=1),  # found while Nominatim was down
    "not found": timedelta(minutes=10),
}

Ask = Callable[[Query, str, Deadline], list[Candidate]]


@dataclass(frozen=True)
class Geocoder:
    settings: Settings
    http: Http
    cache: Cache
    open_meteo: OpenMeteo

    def locate(self, location: str, deadline: Deadline, language: str = "en") -> Match:
        """The place that `location` means, with its name in `language`."""
        if point := read_coordinates(tidy(location)):
            return Match(name=str(point), **point._asdict())
        query = read_query(location, self.settings.country)
        meaning = "exact" if query.exact else query.meaning
        wanted = f"{query.country} {meaning} {query.text.casefold()}"
        services = f"{self.settings.nominatim_url} {self.open_meteo.address('search')}"
        with time_limit("The search for the place", deadline, SECONDS) as limit:
            result = self.cache.fetch(
                f"place {services} {language} {wanted}",
                lambda: self._look_up(query, language, limit),
                limit,
                fresh_for=lambda entry: LIFETIMES[entry.value["outcome"]],
                usable_for=FOREVER,
            )
        if result.value["match"]:
            return Match(**result.value["match"])
        if result.stale:
            raise ServiceError("The geocoders are not answering. Try again in a few minutes.")
        raise not_found(query)

    def ask_nominatim(self, query: Query, language: str, deadline: Deadline) -> list[Candidate]:
        from weather_agent.services.nominatim import Nominatim  # geopy is slow to import

        nominatim = Nominatim(self.settings, self.http, self.cache.store, language)
        at_home = nominatim.search(query.text, deadline, query.country) if query.country else []
        postcodes = [hit for hit in at_home if hit.kind == "postcode"]
        return postcodes or nominatim.search(query.text, deadline)

    def ask_open_meteo(self, query: Query, language: str, deadline: Deadline) -> list[Candidate]:
        home = (query.country or "").upper()
        hits = geonames.search(self.open_meteo, query.text, language, deadline)
        return [
            replace(hit, fame=hit.fame + HOME_BONUS) if hit.country == home else hit for hit in hits
        ]

    def _look_up(self, query: Query, language: str, deadline: Deadline) -> dict[str, Any]:
        failures: dict[Ask, ServiceError] = {}
        for ask, notes in (self.ask_nominatim, []), (self.ask_open_meteo, [SECOND_OPINION]):
            try:
                hits = ask(query, language, deadline)
            except ServiceError as error:
                failures[ask] = error
                continue
            if query.exact:
                hits = [hit for hit in hits if hit.is_settlement_called(query.text)]
            if hits:
                match = choose(query, hits).model_dump()
                match["notes"] += notes
                return {"outcome": "second best" if failures else "found", "match": match}
        # Open-Meteo knows no streets or shops, so without Nominatim we cannot blame the spelling.
        if failure := failures.get(self.ask_nominatim):
            raise ServiceError(f"I could not look up “{query.text}”. {failure}")
        if failure := failures.get(self.ask_open_meteo):
            raise ServiceError(
                f"I could not look up “{query.text}”: one geocoder had no match, so check the "
                f"spelling, and the other is out of service. {failure}"
            )
        return {"outcome": "not found", "match": None}
