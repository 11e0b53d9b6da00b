"""Quiet hours, in which only what cannot wait is sent."""

import hashlib
from contextlib import suppress
from datetime import datetime, tzinfo
from zoneinfo import ZoneInfo

from weather_agent.basics.deadline import Deadline
from weather_agent.desk import Desk
from weather_agent.errors import WeatherAgentError
from weather_agent.storage.watches import WatchRows
from weather_agent.weather.units import Units

LOOKUP_SECONDS = 15


def quiet_until(desk: Desk, rows: WatchRows) -> datetime | None:
    """When the present quiet hours end; None outside them."""
    hours = desk.preferences.load().quiet
    return hours.end_after(desk.clock().astimezone(home_zone(desk, rows))) if hours else None


def home_zone(desk: Desk, rows: WatchRows) -> tzinfo | None:
    """Home's time zone, or else the machine's. It is saved, so that a check needs no geocoder."""
    if home := desk.preferences.load().home:
        key = hashlib.sha256(home.encode(errors="replace")).hexdigest()
        if zone := rows.zone_of(key):
            return ZoneInfo(zone)
        with suppress(WeatherAgentError):
            deadline = Deadline.after(LOOKUP_SECONDS)
            report = desk.forecaster.report(
                home, "now", units=Units(), deadline=deadline, with_warnings=False
            )
            rows.note_zone(key, report.place.timezone)
            return ZoneInfo(report.place.timezone)
    return desk.clock().tzinfo
