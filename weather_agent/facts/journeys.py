"""What is met on a journey: its hazards, its worst stretch, and whether another time is better."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from statistics import fmean

from weather_agent.basics.clock import HOUR
from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.occurrences import occurrence, overall
from weather_agent.facts.path import head_wind
from weather_agent.facts.question import GeneralSubject, Subject
from weather_agent.facts.scope import Scope
from weather_agent.weather.journey import Departure, Hazard, Travel
from weather_agent.weather.report import Day, Report, Stop

# Each with how much trouble it is, the gravest first.
HAZARDS: dict[Hazard, tuple[Condition, float]] = {
    "ice": (c.ICE, 4),
    "snow": (c.SNOW, 3),
    "fog": (c.FOG, 3),
    "thunder": (c.THUNDER, 3),
    "heavy rain": (c.HEAVY_RAIN, 2),
    "gusts": (c.GUSTY, 2),
    "rain": (c.RAIN, 1),
}
SHAKES_A_CAR = replace(c.GUSTY, threshold=60)  # km/h


def hazards_in(scope: Scope, by: Travel) -> list[Hazard]:
    conditions = {name: condition for name, (condition, _) in HAZARDS.items()}
    if by == "car":
        conditions["gusts"] = SHAKES_A_CAR
    found = [name for name, condition in conditions.items() if occurrence(scope, condition).holds]
    return [name for name in found if not (name == "rain" and "heavy rain" in found)]


def is_met(journey: Scope, subject: Subject) -> bool | None:
    """Whether what was asked about comes anywhere on the way; for "dry", whether it lasts."""
    stops = journey.report.stops
    if subject is GeneralSubject.UMBRELLA:
        subject = c.WET
    if subject is c.ICE:  # it depends on the hours before, which a stop does not hold
        return any("ice" in stop.hazards for stop in stops)
    if not isinstance(subject, Condition) or subject.needs == "most":
        return None
    points = (Scope.of(report_at(stop, journey.report), journey.now) for stop in stops)
    return overall([occurrence(point, subject).holds for point in points], subject.needs)


def all_of(points: Iterable[list[Hazard]]) -> list[Hazard]:
    met = {hazard for hazards in points for hazard in hazards}
    return [name for name in HAZARDS if name in met]


def trouble(points: Iterable[list[Hazard]]) -> float:
    return sum(HAZARDS[hazard][1] for hazards in points for hazard in hazards)


def bad_stretches(stops: Sequence[Stop]) -> list[list[Stop]]:
    """The runs of points that have the same hazards. The one with the gravest comes first."""
    runs = [list(run) for hazards, run in groupby(stops, lambda stop: stop.hazards) if hazards]
    return sorted(runs, key=lambda run: (-trouble([run[0].hazards]), -len(run)))


def is_clearly_better(one: Departure, other: Departure) -> bool:
    """It has at most half the trouble, and no hazard that is graver than the other's worst."""
    worst, others_worst = (trouble([each.hazards[:1]]) for each in (one, other))
    return (
        one.trouble < other.trouble and 2 * one.trouble <= other.trouble and worst <= others_worst
    )


def better_departure(departures: Sequence[Departure]) -> Departure | None:
    """The best of those that are clearly better than the first, and of equals the nearest."""
    asked, *others = departures
    better = (each for each in others if is_clearly_better(each, asked))
    return min(better, key=lambda each: (each.trouble, abs(each.time - asked.time)), default=None)


def mean_head_wind(stops: Sequence[Stop]) -> float | None:
    winds = [
        head_wind(hour.wind_speed, hour.wind_direction, stop.heading)
        for stop in stops
        if (hour := stop.weather).wind_speed is not None and hour.wind_direction is not None
    ]
    return fmean(winds) if winds else None


def report_at(stop: Stop, journey: Report) -> Report:
    """One point of a journey, as a report of its own for the hour in which it is passed."""
    hour = stop.weather
    own = {"place": stop.place, "warnings": stop.warnings, "start": stop.time}
    weather = {"end": hour.time + HOUR, "hours": [hour], "days": [Day(date=stop.time.date())]}
    nothing_else: dict[str, object] = {
        "stops": [],
        "journey": None,
        "notes": [],
        "alternatives": [],
    }
    return journey.model_copy(update=own | weather | nothing_else)


def with_named_stops(journey: Report) -> list[Report]:
    """The journey's report, which is also that of its first stop, and those of the others."""
    return [journey, *(report_at(stop, journey) for stop in journey.stops[1:] if stop.named)]
