"""Where a journey goes and when, with no router: in straight lines, at a steady speed."""

import math
from collections.abc import Sequence
from datetime import timedelta
from itertools import accumulate, pairwise
from typing import NamedTuple

from weather_agent.basics.clock import HOUR
from weather_agent.weather.journey import Travel
from weather_agent.weather.point import EARTH_KM, Point, Position, distance_km

# In km an hour as the crow flies, so less than on the road, which winds.
SPEEDS: dict[Travel, float] = {"car": 75, "bike": 14, "foot": 3.8}
THROUGH_TOWN = timedelta(minutes=15)  # added to each leg of a drive
MOST_POINTS = 48  # a longer journey has them more than an hour apart


class Waypoint(NamedTuple):
    latitude: float
    longitude: float
    km: float  # from the start
    heading: float
    elapsed: timedelta
    stop: int | None  # its number among the stops that were named


def leg_times(stops: Sequence[Point], by: Travel) -> list[timedelta]:
    delay = THROUGH_TOWN if by == "car" else timedelta(0)
    return [distance_km(a, b) / SPEEDS[by] * HOUR + delay for a, b in pairwise(stops)]


def duration(stops: Sequence[Point], by: Travel) -> timedelta:
    return sum(leg_times(stops, by), timedelta(0))


def waypoints(stops: Sequence[Point], by: Travel, takes: timedelta) -> list[Waypoint]:
    """The stops, and points about an hour apart between them, if the journey `takes` so long."""
    times = [time * (takes / duration(stops, by)) for time in leg_times(stops, by)]
    lengths = [distance_km(a, b) for a, b in pairwise(stops)]
    starts = zip(
        accumulate(lengths, initial=0), accumulate(times, initial=timedelta(0)), strict=True
    )
    apart = max(HOUR, takes / (MOST_POINTS - len(stops)))
    found = []
    for number, (km, elapsed) in enumerate(starts):
        if number == len(times):  # the last stop is reached on the heading of the last leg
            heading = (_heading(stops[-1], stops[-2]) + 180) % 360
            found.append(Waypoint(*_between(stops[-1], stops[-1], 0), km, heading, takes, number))
            continue
        parts = max(1, round(times[number] / apart))
        for share in (part / parts for part in range(parts)):
            here = _between(stops[number], stops[number + 1], share)
            along = km + share * lengths[number], _heading(here, stops[number + 1])
            time = elapsed + share * times[number]
            found.append(Waypoint(*here, *along, time, None if share else number))
    return found


def head_wind(speed: float, coming_from: float, heading: float) -> float:
    """How much of a wind is against someone. It is negative where the wind is behind them."""
    return speed * math.cos(math.radians(coming_from - heading))


def _between(a: Point, b: Point, share: float) -> Position:
    """The point that lies `share` of the way along the great circle."""
    if not share:
        return Position(a.latitude, a.longitude)
    angle = share * distance_km(a, b) / EARTH_KM
    north, heading = math.radians(a.latitude), math.radians(_heading(a, b))
    sine = math.sin(north) * math.cos(angle) + math.cos(north) * math.sin(angle) * math.cos(heading)
    turn = math.atan2(
        math.sin(heading) * math.sin(angle) * math.cos(north),
        math.cos(angle) - math.sin(north) * sine,
    )
    longitude = (a.longitude + math.degrees(turn) + 180) % 360 - 180
    return Position(round(math.degrees(math.asin(sine)), 4), round(longitude, 4))


def _heading(a: Point, b: Point) -> float:
    north_a, north_b = math.radians(a.latitude), math.radians(b.latitude)
    turn = math.radians(b.longitude - a.longitude)
    east = math.sin(turn) * math.cos(north_b)
    north = math.cos(north_a) * math.sin(north_b)
    north -= math.sin(north_a) * math.cos(north_b) * math.cos(turn)
    return math.degrees(math.atan2(east, north)) % 360
