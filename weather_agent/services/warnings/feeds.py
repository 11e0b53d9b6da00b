"""Asks the source for a place's country, briefly. A failure is a status, never an error."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from weather_agent.basics.deadline import Deadline
from weather_agent.errors import OutOfTimeError, ServiceError
from weather_agent.services.cache import Cache
from weather_agent.services.http import Http, HttpError, reading, time_limit
from weather_agent.services.matching import Match
from weather_agent.services.warnings import nws
from weather_agent.services.warnings.areas import country_of
from weather_agent.services.warnings.bright_sky import BrightSky
from weather_agent.services.warnings.eccc import Eccc
from weather_agent.services.warnings.meteoalarm import MeteoAlarm
from weather_agent.services.warnings.source import Source
from weather_agent.settings import Settings
from weather_agent.weather.extras import Alert, Warnings

SOURCES: dict[str, Source] = {
    "NWS": nws.Nws(),
    "ECCC": Eccc(),
    "Bright Sky": BrightSky(),
    "MeteoAlarm": MeteoAlarm(),
}
SECONDS = 2  # the most that a source can delay a forecast
LIFETIMES = {
    "checked": timedelta(minutes=1),  # MeteoAlarm allows a delay of five on average
    "unavailable": timedelta(seconds=30),  # the NWS asks not to be polled faster
    "not_covered": timedelta(days=30),
}
WORST_FIRST = ["Extreme", "red", "Severe", "orange", "Moderate", "yellow", "Minor"]


@dataclass(frozen=True)
class Feeds:
    settings: Settings
    http: Http
    cache: Cache

    @property
    def sources(self) -> dict[str, Source]:
        """Those that are not turned off."""
        return {name: source for name, source in SOURCES.items() if self._base(source) != "off"}

    def warnings(self, place: Match, language: str, deadline: Deadline) -> Warnings:
        """All the active alerts at `place`."""
        country = place.country or country_of(place) or ("US" if nws.may_cover(place) else None)
        source = next((s for s in self.sources.values() if country in s.countries), None)
        if not source:
            return Warnings(status="not_covered")
        place = place.model_copy(update={"country": country})

        def load() -> dict[str, Any]:
            try:
                return self._download(source, place, limit)
            except (ServiceError, OutOfTimeError):
                return {"status": "unavailable"}

        try:
            with time_limit(source.name, deadline, SECONDS) as limit:
                # It is the reply that is kept, so that one feed serves a whole country.
                cached = self.cache.fetch(
                    f"warnings {self._base(source)} {source.request(place)}",
                    load,
                    limit,
                    fresh_for=lambda entry: LIFETIMES[entry.value["status"]],
                )
            return _read(source, cached.value, place, language, cached.fetched_at)
        except (ServiceError, OutOfTimeError):
            return Warnings(status="unavailable", source=source.name)

    def try_out(self, source: Source, deadline: Deadline) -> Warnings:
        """Ask about the source's example, past the cache. Here a failure is raised."""
        outcome = self._download(source, source.example, deadline)
        return _read(source, outcome, source.example, "en", self.cache.clock())

    def _base(self, source: Source) -> str:
        if isinstance(source, nws.Nws):
            return self.settings.nws_url
        return self.settings.warnings_url or source.url

    def _download(self, source: Source, place: Match, deadline: Deadline) -> dict[str, Any]:
        path, params = source.request(place)
        try:
            reply = self.http.get(source.name, self._base(source) + path, deadline, params)
        except HttpError as error:
            if source.disowns(error):
                return {"status": "not_covered"}
            raise
        return {"status": "checked", "reply": reply}


def _read(
    source: Source, outcome: dict[str, Any], place: Match, language: str, asked: datetime
) -> Warnings:
    if outcome["status"] == "not_covered":
        return Warnings(status="not_covered")
    if outcome["status"] == "unavailable":
        return Warnings(status="unavailable", source=source.name)
    with reading(source.name):
        alerts, incomplete = source.read(outcome["reply"], place, language.split("-")[0], asked)
    return Warnings(
        status="checked",
        source=source.name,
        checked_at=asked,
        alerts=sorted(dict.fromkeys(alerts), key=_rank),
        incomplete=incomplete,
        link=source.link,
        disclaimer=source.disclaimer,
    )


def _rank(alert: Alert) -> list[bool]:
    return [level not in (alert.severity, alert.colour) for level in WORST_FIRST]
