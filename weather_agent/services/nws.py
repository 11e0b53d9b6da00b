"""Official warnings from the US National Weather Service."""

import re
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
# An event's code, as in /O.CON.KPSR.EH.W.0006.240719T1700Z-240721T0300Z/
VTEC = r"(?P<event>\w{4}\.\w\w\.\w\.\d{4})\.\w+-(?P<end>\w+)"
UNTIL_FURTHER_NOTICE = "000000T0000Z"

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
                    key, load, limit, fresh_for=lambda entry: LIFETIMES[entry.value["status"]]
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
            alerts = _alerts([feature["properties"] for feature in reply["features"]])
        alerts.sort(key=lambda alert: [alert.severity != severity for severity in SEVERITIES])
        return Warnings(
            status="checked", source=SOURCE, checked_at=self.cache.clock(), alerts=alerts
        )


def _position(point: Point) -> str:
    return f"{round(point.latitude, 4)},{round(point.longitude, 4)}"  # it takes no more decimals


def _alerts(messages: list[dict[str, Any]]) -> list[Alert]:
    """Each hazard once, in the words of its latest message."""
    actual = [message for message in messages if message.get("status", "Actual") == "Actual"]
    replaced = {old["identifier"] for new in actual for old in new.get("references") or []}
    latest = {}
    for message in sorted(actual, key=lambda message: message.get("sent") or ""):
        if message.get("id") not in replaced and message.get("messageType") != "Cancel":
            alert, code = _alert(message), _code(message)
            # Two rivers can flood at once, so the name of the event is not enough.
            identity = code["event"] if code else (alert.start, alert.description)
            latest[alert.event, alert.end, identity] = alert
    return list(latest.values())


def _code(message: dict[str, Any]) -> re.Match[str] | None:
    return re.search(VTEC, " ".join((message.get("parameters") or {}).get("VTEC", [])))


def _alert(message: dict[str, Any]) -> Alert:
    def text(name: str) -> str | None:
        return plain(message.get(name) or "").strip() or None

    def time(*names: str) -> datetime | None:
        given = next(filter(None, map(message.get, names)), None)
        return datetime.fromisoformat(given).astimezone(UTC) if given else None

    # `ends` is the hazard's end. `expires` is the message's, and stands in only without a code.
    code = _code(message)
    start, end = time("onset", "effective"), time("ends") if code else time("ends", "expires")
    if code and not end and code["end"] != UNTIL_FURTHER_NOTICE:
        end = datetime.strptime(code["end"], "%y%m%dT%H%M%z")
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
