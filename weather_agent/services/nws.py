"""Official warnings from the US National Weather Service."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from weather_agent.basics.deadline import Deadline
from weather_agent.basics.text import plain
from weather_agent.errors import OutOfTimeError, ServiceError
from weather_agent.services.cache import Cache
from weather_agent.services.http import Http, HttpError, reading, time_limit
from weather_agent.services.matching import Match
from weather_agent.settings import Settings
from weather_agent.weather.coordinates import Point
from weather_agent.weather.extras import Alert, Warnings

SOURCE = "US National Weather Service"
SERVICE = f"The {SOURCE}"
SECONDS = 2  # the most that it can delay a forecast
LIFETIMES = {
    "checked": timedelta(minutes=1),
    "unavailable": timedelta(seconds=30),  # it asks not to be polled faster
    "not_covered": timedelta(days=30),
}
SEVERITIES = ["Extreme", "Severe", "Moderate", "Minor"]

COUNTRIES = ("US", "PR", "VI", "GU", "MP", "AS")
# For bare coordinates: south, north, west, east. Generous, since the service has the last word.
AREAS = [
    (23, 50, -128, -64),  # the 48 states
    (50, 73, -180, -129),  # Alaska
    (50, 55, 171, 180),  # the western Aleutians
    (17, 30, -180, -153),  # Hawaii
    (17, 20, -69, -64),  # Puerto Rico and the Virgin Islands
    (12, 21, 143, 147),  # Guam and the Marianas
    (-15, -10, -172, -168),  # American Samoa
]


@dataclass(frozen=True)
class Nws:
    """A source of warnings. A second one needs the same two methods, `covers` and `warnings`."""

    settings: Settings
    http: Http
    cache: Cache

    def covers(self, place: Match) -> bool:
        if place.country:
            return place.country in COUNTRIES
        return any(
            south <= place.latitude <= north and west <= place.longitude <= east
            for south, north, west, east in AREAS
        )

    def warnings(self, place: Match, deadline: Deadline) -> Warnings:
        """All the active alerts at `place`. A failure is a status, not an error."""
        if not self.covers(place):
            return Warnings(status="not_covered")

        def load() -> dict[str, Any]:
            try:
                return self.download(place, limit).model_dump(mode="json")
            except (ServiceError, OutOfTimeError):
                return {"status": "unavailable", "source": SOURCE}

        try:
            with time_limit(SERVICE, deadline, SECONDS) as limit:
                key = f"alerts {self.settings.nws_url} {_position(place)}"
                cached = self.cache.fetch(
                    key, load, limit, fresh_for=lambda value: LIFETIMES[value["status"]]
                )
        except (ServiceError, OutOfTimeError):
            return Warnings(status="unavailable", source=SOURCE)
        return Warnings(**cached.value)

    def download(self, point: Point, deadline: Deadline) -> Warnings:
        url = f"{self.settings.nws_url}/alerts/active"
        try:
            reply = self.http.get(
                SERVICE, url, deadline, {"point": _position(point), "status": "actual"}
            )
        except HttpError as error:
            if error.status == 400 and "out of bounds" in error.reason:
                return Warnings(status="not_covered")
            raise
        with reading(SERVICE):
            messages = [feature["properties"] for feature in reply["features"]]
            alerts = [_alert(message) for message in messages if _is_real(message)]
        alerts.sort(key=lambda alert: [alert.severity != severity for severity in SEVERITIES])
        return Warnings(
            status="checked", source=SOURCE, checked_at=self.cache.clock(), alerts=alerts
        )


def _position(point: Point) -> str:
    return f"{round(point.latitude, 4)},{round(point.longitude, 4)}"  # it takes no more decimals


def _is_real(message: dict[str, Any]) -> bool:
    return message.get("status", "Actual") == "Actual" and message.get("messageType") != "Cancel"


def _alert(message: dict[str, Any]) -> Alert:
    def text(name: str) -> str | None:
        return plain(message.get(name) or "").strip() or None

    def time(*names: str) -> datetime | None:
        given = next(filter(None, map(message.get, names)), None)
        return datetime.fromisoformat(given).astimezone(UTC) if given else None

    # `ends` is the hazard's end. `expires` is only the message's, and can come before the onset.
    start, end = time("onset", "effective"), time("ends", "expires")
    return Alert(
        event=text("event") or "Weather alert",
        issuer=text("senderName") or SOURCE,
        severity=text("severity"),
        headline=text("headline"),
        description=text("description"),
        instruction=text("instruction"),
        start=start,
        end=None if start and end and end <= start else end,
    )
