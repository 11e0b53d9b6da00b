"""Asks the source for a place's country. A failure is a status, never an error."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from weather_agent.basics.deadline import Deadline, in_background
from weather_agent.errors import OutOfTimeError, ServiceError
from weather_agent.places.matching import Match
from weather_agent.services.cache import Cache, Cached
from weather_agent.services.http import Http, HttpError, time_limit
from weather_agent.services.store import Entry
from weather_agent.services.warnings import nws
from weather_agent.services.warnings.areas import country_of
from weather_agent.services.warnings.bright_sky import BrightSky
from weather_agent.services.warnings.eccc import Eccc
from weather_agent.services.warnings.meteoalarm import MeteoAlarm
from weather_agent.services.warnings.source import FeedResult, Source
from weather_agent.settings import Settings
from weather_agent.weather.alerts import Alert, Warnings

SOURCES: dict[str, Source] = {
    "NWS": nws.Nws(),
    "ECCC": Eccc(),
    "Bright Sky": BrightSky(),
    "MeteoAlarm": MeteoAlarm(),
}
SECONDS = 2  # the most that a source can delay an answer
PATIENT_SECONDS = 45  # for a watch, and for a country's feed: Switzerland's is up to 9 MB
LIFETIMES = {
    "checked": timedelta(minutes=1),
    "unavailable": timedelta(seconds=30),  # the NWS asks not to be polled faster
    "not_covered": timedelta(days=30),
}
# While a country's feed is on its way, the last one serves if it is no older than this.
# MeteoAlarm allows a delay of 5 minutes on average, and of 10 at most.
MEANWHILE = timedelta(minutes=9)


@dataclass(frozen=True)
class Feeds:
    settings: Settings
    http: Http
    cache: Cache
    unfinished: set[str] = field(default_factory=set)  # countries whose feed is still on its way

    @property
    def sources(self) -> dict[str, Source]:
        """Those that are not turned off."""
        return {name: source for name, source in SOURCES.items() if self._base(source) != "off"}

    def warnings(
        self, place: Match, language: str, deadline: Deadline, seconds: float = SECONDS
    ) -> Warnings:
        """All the active alerts at `place`, waiting for them no longer than `seconds`."""
        country = place.country or country_of(place) or ("US" if nws.may_cover(place) else None)
        source = next((s for s in self.sources.values() if country in s.countries), None)
        if not source:
            return Warnings(status="not_covered")
        place = place.model_copy(update={"country": country})
        try:
            with time_limit(source.name, deadline, seconds) as limit:
                if source.countrywide:
                    cached = self._country_feed(source, place, limit)
                else:
                    cached = self._fetch(source, place, limit, seconds)
            return _read(source, cached.value, place, language, cached.fetched_at)
        except (ServiceError, OutOfTimeError):
            return Warnings(status="unavailable", source=source.name)

    def try_out(self, source: Source, deadline: Deadline) -> Warnings:
        """Ask about the source's example, past the cache. Here a failure is raised."""
        outcome = self._download(source, source.example, deadline)
        return _read(source, outcome, source.example, "en", self.cache.clock())

    def _country_feed(self, source: Source, place: Match, limit: Deadline) -> Cached:
        """The download goes on after `limit` has passed, so that the next question has it."""
        country, own_limit = place.country or "", Deadline.after(PATIENT_SECONDS)

        def fetch() -> Cached:
            try:
                return self._fetch(source, place, own_limit, PATIENT_SECONDS)
            finally:
                self.unfinished.discard(country)

        self.unfinished.add(country)
        try:
            return limit.result(in_background(fetch))
        except OutOfTimeError:
            if last := self.cache.peek(self._key(source, place), MEANWHILE):
                return last
            raise

    def _fetch(self, source: Source, place: Match, limit: Deadline, seconds: float) -> Cached:
        def load() -> dict[str, Any]:
            try:
                return self._download(source, place, limit)
            except OutOfTimeError:
                return {"status": "unavailable", "waited": seconds}
            except ServiceError:
                return {"status": "unavailable"}

        def fresh_for(entry: Entry) -> timedelta:
            gave_up_sooner = entry.value.get("waited", seconds) < seconds
            return timedelta(0) if gave_up_sooner else LIFETIMES[entry.value["status"]]

        return self.cache.fetch(self._key(source, place), load, limit, fresh_for=fresh_for)

    def _key(self, source: Source, place: Match) -> str:
        """It is the reply that is cached, so one feed serves a whole country."""
        return f"warnings {self._base(source)} {source.request(place)}"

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
    found = source.read(outcome["reply"], place, language.split("-")[0], asked)
    return Warnings(
        status="checked",
        source=source.name,
        checked_at=asked,
        alerts=sorted(_standing(found), key=lambda alert: alert.gravity, reverse=True),
        incomplete=found.incomplete,
        link=source.link,
        disclaimer=source.disclaimer,
        cancelled=frozenset(found.cancelled),
    )


def _standing(found: FeedResult) -> list[Alert]:
    """Each event once, in the words of its latest message. Feeds keep updates beside originals."""
    latest: dict[object, Alert] = {}
    for alert in sorted(found.alerts, key=lambda alert: alert.issued or found.checked_at):
        if alert.message_id not in found.replaced:
            # Two rivers can flood at once, so the name of the event is not enough.
            when_and_where = (alert.start, alert.end, alert.altitude, alert.ceiling)
            content = (alert.event, alert.grade, alert.description, *when_and_where)
            latest[alert.event, alert.event_id or content] = alert
    return list(latest.values())
