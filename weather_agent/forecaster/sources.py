"""What every kind of report draws on: the services, real or demo, and the clock."""

from concurrent.futures import Future

from weather_agent.basics.clock import Clock
from weather_agent.basics.deadline import Deadline, in_background
from weather_agent.forecaster.periods import Periods
from weather_agent.places.matching import Match
from weather_agent.services.cache import Cache
from weather_agent.services.geocoder import Geocoder
from weather_agent.services.http import Http
from weather_agent.services.open_meteo import OpenMeteo
from weather_agent.services.quotas import Quotas
from weather_agent.services.store import MemoryStore, Store
from weather_agent.services.warnings.feeds import Feeds
from weather_agent.settings import Settings
from weather_agent.weather.alerts import Warnings


class Sources:
    """Safe to share between threads."""

    def __init__(self, settings: Settings, store: Store, clock: Clock) -> None:
        self.demo = settings.demo
        self.clock = clock
        self.periods = Periods(settings.day_first)
        transport = None
        if settings.demo:
            from weather_agent.services.demo.transport import DemoTransport

            store, transport = MemoryStore(), DemoTransport(clock)
        http = Http(settings, Quotas(store, clock), transport)
        cache = Cache(store, clock)
        self.open_meteo = OpenMeteo(settings, http, cache)
        self.geocoder = Geocoder(settings, http, cache, self.open_meteo)
        self.feeds = Feeds(settings, http, cache)

    def locate(self, location: str | Match, deadline: Deadline, language: str) -> Match:
        if isinstance(location, Match):
            return location
        match = self.geocoder.locate(location, deadline, language)
        if self.demo:
            from weather_agent.services.demo.places import with_caveat

            return with_caveat(match, location)
        return match

    def start_warnings(self, match: Match, language: str, deadline: Deadline) -> Future[Warnings]:
        """Ask for warnings beside the forecast. They keep to a short time limit of their own."""
        return in_background(lambda: self.feeds.warnings(match, language, deadline))
