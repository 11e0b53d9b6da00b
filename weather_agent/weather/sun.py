"""The sun and the moon, worked out here. Sunrise and sunset serve where the service gave none."""

import math
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta, tzinfo
from functools import partial
from itertools import pairwise, product
from typing import Literal, NamedTuple, get_args

from astral import Observer, SunDirection, moon, sun

from weather_agent.basics.clock import DAY
from weather_agent.weather.point import Point
from weather_agent.weather.series import on_clock

HORIZON = -0.833  # the sun's elevation, in degrees, as its upper edge appears
GOLDEN = (-4, 6)  # the elevations between which its light is golden
QUARTER = 7  # astral counts a lunar month from 0 to 28

Phase = Literal[
    "new moon", "waxing crescent", "first quarter", "waxing gibbous",
    "full moon", "waning gibbous", "last quarter", "waning crescent",
]  # fmt: skip


class Moon(NamedTuple):
    phase: Phase  # new, full or a quarter only on the day on which that falls
    lit: int  # percent of the disc, at noon
    rise: datetime | None  # None on a day when it does not; it may set before it rises
    set: datetime | None


def first_light(point: Point, day: date, zone: tzinfo) -> datetime | None:
    """Civil dawn."""
    return _event(sun.dawn, point, day, zone)


def rise_and_set(point: Point, day: date, zone: tzinfo) -> tuple[datetime | None, datetime | None]:
    sunrise, sunset = (_event(event, point, day, zone) for event in (sun.sunrise, sun.sunset))
    if sunrise and (not sunset or sunset < sunrise):  # far north, it sets after midnight
        sunset = _event(sun.sunset, point, day + DAY, zone)
    return sunrise, sunset


def is_up(point: Point, time: datetime) -> bool:
    return _elevation(point, time) > HORIZON


def golden_hours(point: Point, day: date, zone: tzinfo) -> list[tuple[datetime, datetime]]:
    """The golden hours that begin on `day`. There are two, but far north only one or none."""
    crossings = {
        _event(partial(sun.time_at_elevation, elevation=height, direction=way), point, near, zone)
        for near, height, way in product((day - DAY, day, day + DAY), GOLDEN, SunDirection)
    }
    return [
        (start, end)
        for start, end in pairwise(sorted(filter(None, crossings)))
        if start.date() == day
        and GOLDEN[0] < _elevation(point, start + (end - start) / 2) < GOLDEN[1]
    ]


def moon_on(point: Point, day: date, zone: tzinfo) -> Moon:
    midnight = datetime(day.year, day.month, day.day, tzinfo=zone).astimezone(UTC)
    # astral gives the phase of half a day later than it is asked about.
    early, noon, late = (moon.phase(midnight + step * DAY / 2) / QUARTER for step in (-1, 0, 1))
    reaches_quarter = int(early) != int(late)
    return Moon(
        phase=get_args(Phase)[2 * int(late) + (0 if reaches_quarter else 1)],
        lit=round(50 - 50 * math.cos(noon * math.pi / 2)),
        rise=_event(moon.moonrise, point, day, zone),
        set=_event(moon.moonset, point, day, zone),
    )


def _elevation(point: Point, time: datetime) -> float:
    observer = Observer(point.latitude, point.longitude)
    return sun.elevation(observer, on_clock(time, UTC), with_refraction=False)


def _event(
    event: Callable[..., datetime | None], point: Point, day: date, zone: tzinfo
) -> datetime | None:
    try:
        time = event(Observer(point.latitude, point.longitude), date=day, tzinfo=zone)
    except ValueError:  # it does not happen that day
        return None
    return time and on_clock(time + timedelta(seconds=30), zone).replace(second=0, microsecond=0)
