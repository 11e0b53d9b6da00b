"""A place and a time in, a `Report` out."""

from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta
from functools import partial

from weather_agent.basics.clock import DAY, HOUR, Clock
from weather_agent.basics.deadline import Deadline, in_background
from weather_agent.errors import PeriodError, ServiceError, WeatherAgentError
from weather_agent.forecaster.extras import fetch_extras
from weather_agent.forecaster.periods import HOURLY, Periods
from weather_agent.forecaster.timeline import Timeline
from weather_agent.forecaster.warnings import (
    at_height,
    despite_outage,
    in_force,
    notes_on_other_times,
    with_other_times,
)
from weather_agent.period import Period
from weather_agent.period.commute import Commute
from weather_agent.period.span import FORECAST_DAYS, later
from weather_agent.places.gazetteer import zone_cities
from weather_agent.places.matching import Match
from weather_agent.services.archive import Archive
from weather_agent.services.cache import Cache
from weather_agent.services.geocoder import Geocoder
from weather_agent.services.http import Http
from weather_agent.services.open_meteo import OpenMeteo
from weather_agent.services.quotas import Quotas
from weather_agent.services.store import MemoryStore, Store
from weather_agent.services.warnings.feeds import PATIENT_SECONDS, Feeds
from weather_agent.settings import Settings
from weather_agent.weather.alerts import Warnings
from weather_agent.weather.climate import Years
from weather_agent.weather.days import without_gaps
from weather_agent.weather.extras import Extra
from weather_agent.weather.journey import Travel
from weather_agent.weather.limits import Limits
from weather_agent.weather.quantities import UNITS
from weather_agent.weather.report import Gap, Place, Report
from weather_agent.weather.series import Series, on_clock
from weather_agent.weather.units import Units

LOOK_AHEAD = timedelta(hours=72)  # the most that a window's `dry_hours_after` can ask about
NO_HOURS = (
    f"Finding a time takes an hourly forecast, and that reaches {FORECAST_DAYS} days ahead. "
    "Ask about a nearer date, or ask what the weather is usually like then."
)
NO_NORMAL = "What is usual is known only for whole days. Ask about those to compare with it."


class Forecaster:
    """Safe to share between threads. Places are named in `language`, where the map has it."""

    def __init__(self, settings: Settings, store: Store, clock: Clock) -> None:
        self._settings = settings
        self._clock = clock
        self._periods = Periods(settings.day_first)
        transport = None
        if settings.demo:
            from weather_agent.services.demo.transport import DemoTransport

            store, transport = MemoryStore(), DemoTransport(clock)
        http = Http(settings, Quotas(store, clock), transport)
        cache = Cache(store, clock)
        self._open_meteo = OpenMeteo(settings, http, cache)
        self._geocoder = Geocoder(settings, http, cache, self._open_meteo)
        self._feeds = Feeds(settings, http, cache)

    def locate(self, location: str | Match, deadline: Deadline, language: str = "en") -> Match:
        if isinstance(location, Match):
            return location
        match = self._geocoder.locate(location, deadline, language)
        if self._settings.demo:
            from weather_agent.services.demo.places import with_caveat

            return with_caveat(match, location)
        return match

    def country_of(self, location: str, deadline: Deadline, language: str = "en") -> str | None:
        match = self.locate(location, deadline, language)
        if match.country:
            return match.country
        now = self._clock()
        zone = Timeline(self._open_meteo, match, now, deadline).zone(Period(now, now + HOUR))
        return _country_of_zone(zone.key)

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
            Archive(self._open_meteo).check_years(years)
        report = self._build(
            location, when, commute, deadline, language, include, years, with_warnings, twelve_hour
        )
        return without_gaps(report).in_units(units)

    def warnings(self, place: Match) -> Warnings:
        """All the active warnings, in English, for a caller that can wait. It needs no forecast."""
        deadline = Deadline.after(2 * PATIENT_SECONDS)
        active = self._feeds.warnings(place, "en", deadline, PATIENT_SECONDS)
        if any(alert.altitude or alert.ceiling for alert in active.alerts):
            timeline = Timeline(self._open_meteo, place, self._clock(), deadline)
            return at_height(active, timeline.height())
        return active

    @property
    def unfinished_feeds(self) -> list[str]:
        """The countries whose warnings were too slow for an answer, and are still on their way."""
        return sorted(self._feeds.unfinished)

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

        when = long_enough(when, duration, self._clock())
        report = self._build(
            location,
            when,
            commute,
            deadline,
            language,
            limits.extras(),
            twelve_hour=twelve_hour,
            searching=True,
        )
        return searched(report, limits, activity, duration, units, self._clock())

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
        from weather_agent.facts.path import SPEEDS
        from weather_agent.forecaster import journeys

        now = self._clock().astimezone(UTC)
        journeys.refuse_impossible(stops, by)
        if self._periods.rough(depart or arrive, None, now).start > now + HOURLY + DAY:
            raise PeriodError(journeys.BEYOND)
        matches = [self.locate(stop, deadline, language) for stop in stops]
        if self._settings.demo:
            from weather_agent.services.demo.places import within_reach

            matches = within_reach(matches, SPEEDS[by])

        def resolve(words: str, clock: datetime) -> Period:
            return self._periods.exact(words, None, clock, matches[0].country)

        plan = journeys.Plan(matches, by, depart, arrive, now, resolve)
        points = plan.waypoints()
        pending = [self._start_warnings(match, language, deadline) for match in matches]
        forecasts, fetched_at, stale = self._open_meteo.along(points, deadline)
        series = [Series(**each) for each in forecasts]
        report = journeys.journey_report(plan, points, series, [p.result() for p in pending])
        about = {"fetched_at": fetched_at, "stale": stale, "demo": self._settings.demo}
        return report.model_copy(update=about).in_units(units)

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
        from weather_agent.forecaster.past_years import past_years_report, read_limit
        from weather_agent.period.year_parts import part_of_year

        archive, fields, now = Archive(self._open_meteo), units.by_field(UNITS), self._clock()
        measure = read_limit(limit, fields)
        if years is not None:
            archive.check_years(years)
        match = self.locate(location, deadline, language)
        resolve = partial(self._periods.rough, commute=None, now=now, place=match)
        part = part_of_year(when, resolve, northern=match.latitude >= 0)
        history = archive.history(match, years, deadline)
        report = past_years_report(match, history, part, measure, fields, now)
        return report.model_copy(update={"demo": self._settings.demo})

    def warm(self, location: str, deadline: Deadline, language: str = "en") -> None:
        """Fetch what a report for `location` will need. Any failure is left for it to find."""
        with suppress(WeatherAgentError):
            match = self.locate(location, deadline, language)
            warnings = self._start_warnings(match, language, deadline)
            self._open_meteo.forecast(match, deadline)
            warnings.result()

    def probes(self) -> dict[str, Callable[[Deadline], str]]:
        """One uncached trial of each service, which says what it found or raises `ServiceError`."""
        from weather_agent.forecaster.probes import probes

        return probes(self._geocoder, self._open_meteo, self._feeds)

    def _build(
        self,
        location: str | Match,
        when: str,
        commute: Commute | None,
        deadline: Deadline,
        language: str,
        include: Collection[Extra] = (),
        years: Years | None = None,
        with_warnings: bool = True,
        twelve_hour: bool = False,
        searching: bool = False,
    ) -> Report:
        """A metric report that still holds the hours of its gaps.

        For a search it always has hours, and some from after its end.
        """
        now = self._clock().astimezone(UTC)
        self._periods.rough(when, commute, now)  # so that nonsense is refused before any request
        match = self.locate(location, deadline, language)
        rough = self._periods.rough(when, commute, now, match)
        if searching and rough.start > now + HOURLY + DAY:
            raise PeriodError(NO_HOURS)
        soon = with_warnings and now < rough.end and rough.start < now + HOURLY
        pending = self._start_warnings(match, language, deadline) if soon else None

        timeline = Timeline(self._open_meteo, match, now, deadline, years)
        try:
            zone = timeline.zone(rough)
        except ServiceError as error:
            if warned := pending and despite_outage(pending.result(), now, twelve_hour):
                raise ServiceError(" ".join([str(error), *warned])) from error
            raise
        country = match.country or _country_of_zone(zone.key)
        calendar = None if match.made_up else country
        period = self._periods.exact(when, commute, now.astimezone(zone), calendar)
        summarised = period.end - period.start > HOURLY and not (searching or period.gaps)
        hours_until = later(period.end, LOOK_AHEAD) if searching else period.end
        weather = timeline.stitch(period, zone, None if summarised else hours_until)
        if searching and not weather.hours:
            raise PeriodError(NO_HOURS)
        if "normal" in include and any(
            gap.start.time() != time() or gap.end.time() != time() for gap in period.gaps
        ):
            weather.notes.append(NO_NORMAL)
        elif "normal" in include:
            timeline.add_climate(weather)

        known = match.model_dump(include=set(Place.model_fields))
        place = Place(**known | {"timezone": zone.key, "country": country})
        extras, extra_notes = fetch_extras(self._open_meteo, include, place, period, now, deadline)
        start, end = on_clock(period.start, zone), on_clock(period.end, zone)
        warnings, notes = None, match.notes + weather.notes + extra_notes
        if with_warnings and now < end and any(day.source == "forecast" for day in weather.days):
            active = (pending or self._start_warnings(match, language, deadline)).result()
            active = at_height(active, timeline.height())
            warnings = in_force(active, period.between(now, end), zone)
            coming = in_force(active, [Period(now, now + HOURLY)], zone)
            warnings = with_other_times(warnings, coming)
            notes += notes_on_other_times(warnings, twelve_hour)
        return Report(
            place=place,
            alternatives=match.alternatives,
            notes=notes,
            start=start,
            end=end,
            gaps=[
                Gap(start=on_clock(g.start, zone), end=on_clock(g.end, zone)) for g in period.gaps
            ],
            source=weather.days[0].source,
            fetched_at=on_clock(weather.fetched_at, zone),
            stale=weather.stale,
            demo=self._settings.demo,
            units=UNITS,
            current=weather.current,
            hours=weather.hours,
            quarters=weather.quarters,
            days=weather.days,
            warnings=warnings,
            **extras,
        )

    def _start_warnings(self, match: Match, language: str, deadline: Deadline) -> Future[Warnings]:
        """Ask for warnings beside the forecast. They keep to a short time limit of their own."""
        return in_background(lambda: self._feeds.warnings(match, language, deadline))


def _country_of_zone(zone: str) -> str | None:
    """Coordinates come with no country, but nearly every time zone lies in just one."""
    return next((city.country for city in zone_cities() if city.timezone == zone), None)
