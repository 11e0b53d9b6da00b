"""A journey's stops and times in, a `Report` out: each point's weather as it is passed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from itertools import pairwise

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.basics.deadline import Deadline
from weather_agent.errors import InputError, PeriodError
from weather_agent.facts import journeys, path
from weather_agent.facts.path import Waypoint
from weather_agent.facts.scope import Scope
from weather_agent.forecaster.periods import HOURLY
from weather_agent.forecaster.sources import Sources
from weather_agent.forecaster.warnings import at_height, in_force
from weather_agent.period.hours import is_hours_only
from weather_agent.period.span import FORECAST_DAYS, Period, is_before, later
from weather_agent.places.matching import Match
from weather_agent.weather.alerts import Warnings
from weather_agent.weather.days import LocalWeather
from weather_agent.weather.journey import Departure, Hazard, Journey, Travel
from weather_agent.weather.point import Position, distance_km
from weather_agent.weather.quantities import UNITS
from weather_agent.weather.report import Day, Hour, Place, Report, Stop
from weather_agent.weather.series import Series, on_clock
from weather_agent.weather.units import Units
from weather_agent.wording.journeys import ESTIMATED

MOST_STOPS, MOST_KM, LEAST_KM = 10, 3000, 0.1
SHIFTS = [hours * HOUR for hours in (-4, -3, -2, -1, 1, 2, 3, 4)]  # other departures that are tried
AROUND = 10 * HOUR  # the furthest of them, and the hours before it in which a road may get wet
USUAL_START = time(9)
SETTING_OUT = range(6, 21)  # hours
STEP = timedelta(minutes=5)  # no estimate deserves a finer time
BEYOND = (
    f"A journey needs the hourly forecast, which runs from today to {FORECAST_DAYS} days ahead. "
    "Choose a time in those days, or ask about the places one by one."
)

Resolve = Callable[[str, datetime], Period]  # words for a time, read on a clock


def route(
    sources: Sources,
    stops: Sequence[str],
    depart: str,
    arrive: str,
    by: Travel,
    units: Units,
    deadline: Deadline,
    language: str,
) -> Report:
    """Find the stops, and fetch the weather along the path between them in one request."""
    now = sources.clock().astimezone(UTC)
    refuse_impossible(stops, by)
    if sources.periods.rough(depart or arrive, None, now).start > now + HOURLY + DAY:
        raise PeriodError(BEYOND)
    matches = [sources.locate(stop, deadline, language) for stop in stops]
    if sources.demo:
        from weather_agent.services.demo.places import within_reach

        matches = within_reach(matches, path.SPEEDS[by])

    def resolve(words: str, clock: datetime) -> Period:
        return sources.periods.exact(words, None, clock, matches[0].country)

    plan = Plan(matches, by, depart, arrive, now, resolve)
    points = plan.waypoints()
    pending = [sources.start_warnings(match, language, deadline) for match in matches]
    forecasts, fetched_at, stale = sources.open_meteo.along(points, deadline)
    series = [Series(**each) for each in forecasts]
    report = journey_report(plan, points, series, [p.result() for p in pending])
    about = {"fetched_at": fetched_at, "stale": stale, "demo": sources.demo}
    return report.model_copy(update=about).in_units(units)


def refuse_impossible(stops: Sequence[str], by: str) -> None:
    if by not in path.SPEEDS:
        raise InputError(f"A journey is by {', '.join(path.SPEEDS)}, and not by {by[:20]!r}.")
    if not 2 <= len(stops) <= MOST_STOPS:
        raise InputError(
            f"A journey has 2 to {MOST_STOPS} stops, with its start and its end. "
            f"This one has {len(stops)}."
        )


@dataclass(frozen=True)
class Plan:
    """A journey as it was asked for. Its times are words until a reply has told the clocks."""

    stops: list[Match]
    by: Travel
    depart: str
    arrive: str
    now: datetime
    resolve: Resolve

    def waypoints(self) -> list[Waypoint]:
        """Refuses what is out of reach, going by the sun's time, before any forecast is fetched."""
        legs = [(a.name, b.name, distance_km(a, b)) for a, b in pairwise(self.stops)]
        for first, second, km in legs:
            if km < LEAST_KM:
                raise InputError(f"{first} and {second} are the same place. Name two that differ.")
        if (km := sum(km for *_, km in legs)) > MOST_KM:
            raise InputError(
                f"That is {km:,.0f} km, by way of {'; '.join(stop.name for stop in self.stops)}. "
                f"A journey can be {MOST_KM:,} km at most: split it, or add each place's region."
            )
        by_the_sun = timezone(round(self.stops[0].longitude / 15) * HOUR)
        start, end = self.times(by_the_sun, by_the_sun)
        if end > self.now + (FORECAST_DAYS + 1) * DAY or start < self.now - 2 * DAY:
            raise PeriodError(BEYOND)
        return path.waypoints(self.stops, self.by, end - start)

    def times(self, first_zone: tzinfo, last_zone: tzinfo) -> tuple[datetime, datetime]:
        """When it starts and ends. Whichever was not given follows from the distance."""
        takes = max(1, round(path.duration(self.stops, self.by) / STEP)) * STEP
        if self.arrive and not self.depart:
            end = self._moment(self._span(self.arrive, self.now, last_zone))
            return end - takes, end
        span = self._span(self.depart, self.now, first_zone)
        start = self._moment(span)
        if not self.arrive:
            return start, start + takes
        since = max(span.start, self.now) if is_hours_only(self.arrive) else self.now
        end = self._moment(self._span(self.arrive, since, last_zone))
        if span.end - span.start > HOUR and span.holds(end - takes) and end - takes > self.now:
            return end - takes, end  # "tomorrow, arriving at 6pm" leaves the start open
        if end <= start:
            raise PeriodError(f"{self.arrive!r} is not after the departure. Give a later arrival.")
        return start, end

    def _span(self, words: str, now: datetime, zone: tzinfo) -> Period:
        words = re.sub(r"(?i)\b(?:by|before)\b", "at", words)
        return self.resolve(words or "now", now.astimezone(zone)).spans[0]

    def _moment(self, span: Period) -> datetime:
        """A day, or its morning, stands for 09:00. Any other period stands for its start."""
        zone = span.start.tzinfo or UTC
        usual = datetime.combine(span.start.date(), USUAL_START, zone)
        moment = usual if span.end - span.start > HOUR and span.holds(usual) else span.start
        has_gone = span.holds(self.now) and is_before(moment, self.now)
        return on_clock(self.now if has_gone else moment, zone)


def journey_report(
    plan: Plan,
    points: list[Waypoint],
    forecasts: list[Series],
    warnings: list[Warnings],
) -> Report:
    """A metric report of the first stop, with all the points in its `stops`."""
    start, end = plan.times(forecasts[0].zone, forecasts[-1].zone)
    pace = (end - start) / points[-1].elapsed
    times = [start + round(point.elapsed * pace / STEP) * STEP for point in points[:-1]]
    times.append(end)

    stops, scopes = [], []
    for point, series, moment in zip(points, forecasts, times, strict=True):
        moment = on_clock(min(moment, times[-1]), series.zone)
        scopes.append(scope := _around(_place(plan, point, series), series, moment, plan.now))
        if not (hour := _hour_at(scope, moment)):
            raise PeriodError(BEYOND)
        active = None if point.stop is None else at_height(warnings[point.stop], series.elevation)
        stops.append(
            Stop(
                place=scope.report.place,
                time=moment,
                named=point.stop is not None,
                km=round(point.km, 1),
                heading=round(point.heading),
                height=series.elevation,
                weather=hour,
                hazards=_hazards(scope, moment, plan.by),
                warnings=active and in_force(active, [Period(start, times[-1])], series.zone),
            )
        )

    shifts = [
        timedelta(0),
        *(shift for shift in SHIFTS if _is_an_option(plan, stops[0].time, shift)),
    ]
    departures = (_departure(stops, scopes, plan.by, shift) for shift in shifts)
    journey = Journey(by=plan.by, departures=list(filter(None, departures)))
    first = journeys.report_at(stops[0], scopes[0].report)
    notes = [note for stop in plan.stops for note in (*stop.notes, *_namesakes(stop))]
    return first.model_copy(
        update={"stops": stops, "journey": journey, "notes": [*notes, ESTIMATED]}
    )


def _is_an_option(plan: Plan, start: datetime, shift: timedelta) -> bool:
    """It is still to come, makes nobody late, and is at night only for those who chose that."""
    makes_late = plan.arrive and shift > timedelta(0)
    by_day = (start + shift).hour in SETTING_OUT or start.hour not in SETTING_OUT
    return start + shift >= plan.now and by_day and not makes_late


def _namesakes(stop: Match) -> list[str]:
    others = "; ".join(stop.alternatives)
    return [f"I used {stop.name}. Other matches: {others}."] if others else []


def _place(plan: Plan, point: Waypoint, series: Series) -> Place:
    if point.stop is None:
        position = Position(point.latitude, point.longitude)
        return Place(name=str(position), timezone=series.timezone, **position._asdict())
    known = plan.stops[point.stop].model_dump(include=set(Place.model_fields))
    return Place(**known, timezone=series.timezone)


def _around(place: Place, series: Series, moment: datetime, now: datetime) -> Scope:
    start, end = moment - AROUND, moment + AROUND
    hours = LocalWeather(series, place, series.zone, "forecast").hours(start, end)
    days = [Day(date=moment.date())]
    report = Report(
        place=place, start=start, end=end, fetched_at=now, units=UNITS, hours=hours, days=days
    )
    return Scope.of(report, now)


def _hour_at(scope: Scope, moment: datetime) -> Hour | None:
    """None where the forecast cannot say even how warm or how wet it is."""
    hours = (hour for hour in scope.report.hours if hour.time <= moment < hour.time + HOUR)
    return next((h for h in hours if None not in (h.temperature, h.precipitation)), None)


def _hazards(scope: Scope, moment: datetime, by: Travel) -> list[Hazard]:
    return journeys.hazards_in(scope.between(moment, moment + timedelta(seconds=1)), by)


def _departure(
    stops: list[Stop], scopes: list[Scope], by: Travel, shift: timedelta
) -> Departure | None:
    """None if some of its weather is not known."""
    passings = [(scope, stop.time + shift) for stop, scope in zip(stops, scopes, strict=True)]
    if not all(_hour_at(*passing) for passing in passings):
        return None
    met = [_hazards(*passing, by) for passing in passings]
    leaving = scopes[0].local(later(stops[0].time, shift))
    return Departure(time=leaving, hazards=journeys.all_of(met), trouble=journeys.trouble(met))
