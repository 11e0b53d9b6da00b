"""All that can be asked of the forecaster. Each kind of report is built in a file of its own."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

from weather_agent.basics.clock import HOUR, Clock
from weather_agent.basics.deadline import Deadline
from weather_agent.errors import WeatherAgentError
from weather_agent.forecaster.reports import build_report, country_of_zone
from weather_agent.forecaster.sources import Sources
from weather_agent.forecaster.timeline import Timeline
from weather_agent.forecaster.warnings import at_height
from weather_agent.period import Period
from weather_agent.period.commute import Commute
from weather_agent.places.matching import Match
from weather_agent.services.archive import Archive
from weather_agent.services.store import Store
from weather_agent.services.warnings.feeds import PATIENT_SECONDS
from weather_agent.settings import Settings
from weather_agent.weather.alerts import Warnings
from weather_agent.weather.climate import Years
from weather_agent.weather.days import without_gaps
from weather_agent.weather.extras import Extra
from weather_agent.weather.journey import Travel
from weather_agent.weather.limits import Limits
from weather_agent.weather.report import Report
from weather_agent.weather.units import Units


class Forecaster:
    """Safe to share between threads. Places are named in `language`, where the map has it."""

    def __init__(self, settings: Settings, store: Store, clock: Clock) -> None:
        self._sources = Sources(settings, store, clock)

    def locate(self, location: str | Match, deadline: Deadline, language: str = "en") -> Match:
        return self._sources.locate(location, deadline, language)

    def country_of(self, location: str, deadline: Deadline, language: str = "en") -> str | None:
        match = self.locate(location, deadline, language)
        if match.country:
            return match.country
        now = self._sources.clock()
        timeline = Timeline(self._sources.open_meteo, match, now, deadline)
        return country_of_zone(timeline.zone(Period(now, now + HOUR)).key)

    def report(
        self,
        location: str | Match,
        when: str,
        *,
        units: Units,
        deadline: Deadline,
        include: Collection[Extra] = (),
        years: Years | None = None,
        language: str = "en",
        with_warnings: bool = True,
        commute: Commute | None = None,
        twelve_hour: bool = False,
    ) -> Report:
        """`years` are those of any climate in it: for far dates, or with the extra "normal"."""
        if years is not None:
            Archive(self._sources.open_meteo).check_years(years)
        report = build_report(
            self._sources,
            location,
            when,
            commute,
            deadline,
            language,
            include,
            years=years,
            with_warnings=with_warnings,
            twelve_hour=twelve_hour,
        )
        return without_gaps(report).in_units(units)

    def warnings(self, place: Match) -> Warnings:
        """All the active warnings, in English, for a caller that can wait. It needs no forecast."""
        deadline = Deadline.after(2 * PATIENT_SECONDS)
        active = self._sources.feeds.warnings(place, "en", deadline, PATIENT_SECONDS)
        if any(alert.altitude or alert.ceiling for alert in active.alerts):
            timeline = Timeline(self._sources.open_meteo, place, self._sources.clock(), deadline)
            return at_height(active, timeline.height())
        return active

    @property
    def unfinished_feeds(self) -> list[str]:
        """The countries whose warnings were too slow for an answer, and are still on their way."""
        return sorted(self._sources.feeds.unfinished)

    def windows(
        self,
        location: str,
        when: str,
        *,
        limits: Limits,
        activity: str | None,
        duration: float | None,
        units: Units,
        deadline: Deadline,
        language: str = "en",
        commute: Commute | None = None,
        twelve_hour: bool = False,
    ) -> Report:
        """A report whose `search` holds the best times in the period. `limits` are in `units`."""
        from weather_agent.forecaster.searching import long_enough, searched

        when = long_enough(when, duration, self._sources.clock())
        report = build_report(
            self._sources,
            location,
            when,
            commute,
            deadline,
            language,
            limits.extras(),
            twelve_hour=twelve_hour,
            searching=True,
        )
        return searched(report, limits, activity, duration, units, self._sources.clock())

    def route(
        self,
        stops: Sequence[str],
        depart: str,
        *,
        by: Travel,
        arrive: str,
        units: Units,
        deadline: Deadline,
        language: str = "en",
    ) -> Report:
        """A report whose `stops` hold the weather at each point of a journey, as it is passed."""
        from weather_agent.forecaster.journeys import route

        return route(self._sources, stops, depart, arrive, by, units, deadline, language)

    def past_years(
        self,
        location: str,
        when: str,
        *,
        limit: str,
        years: Years | None,
        units: Units,
        deadline: Deadline,
        language: str = "en",
    ) -> Report:
        """A report whose `past_years` tell what `when`, a part of the year, has been like."""
        from weather_agent.forecaster.past_years import past_years

        return past_years(self._sources, location, when, limit, years, units, deadline, language)

    def warm(self, location: str, deadline: Deadline, language: str = "en") -> None:
        """Fetch what a report for `location` will need. Any failure is left for it to find."""
        with suppress(WeatherAgentError):
            match = self.locate(location, deadline, language)
            warnings = self._sources.start_warnings(match, language, deadline)
            self._sources.open_meteo.forecast(match, deadline)
            warnings.result()

    def probes(self) -> dict[str, Callable[[Deadline], str]]:
        """One uncached trial of each service, which says what it found or raises `ServiceError`."""
        from weather_agent.forecaster.probes import probes

        return probes(self._sources.geocoder, self._sources.open_meteo, self._sources.feeds)
