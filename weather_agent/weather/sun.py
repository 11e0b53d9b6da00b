"""First light, and the sunrise and sunset where the weather service gave none."""

from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta, tzinfo

from astral import Observer, sun

from weather_agent.weather.coordinates import Point
from weather_agent.weather.series import on_clock

HORIZON = -0.833  # the sun's elevation, in degrees, as its upper edge appears


def first_light(point: Point, day: date, zone: tzinfo) -> datetime | None:
    """Civil dawn."""
    return _event(sun.dawn, point, day, zone)


def rise_and_set(point: Point, day: date, zone: tzinfo) -> tuple[datetime | None, datetime | None]:
    sunrise, sunset = (_event(event, point, day, zone) for event in (sun.sunrise, sun.sunset))
    if sunrise and (not sunset or sunset < sunrise):  # far north, it sets after midnight
        sunset = _event(sun.sunset, point, day + timedelta(days=1), zone)
    return sunrise, sunset


def is_up(point: Point, time: datetime) -> bool:
    observer = Observer(point.latitude, point.longitude)
    return sun.elevation(observer, on_clock(time, UTC), with_refraction=False) > HORIZON


def _event(
    event: Callable[..., datetime], point: Point, day: date, zone: tzinfo
) -> datetime | None:
    try:
        time = event(Observer(point.latitude, point.longitude), day, tzinfo=zone)
    except ValueError:  # it does not happen that day
        return None
    return on_clock(time + timedelta(seconds=30), zone).replace(second=0, microsecond=0)
