"""Official warnings from the US National Weather Service."""

import re
from datetime import datetime
from typing import Any

from weather_agent.services.http import HttpError
from weather_agent.services.matching import Match
from weather_agent.services.warnings.source import Reading, Source, text, time
from weather_agent.settings import PUBLIC_NWS
from weather_agent.weather.coordinates import Point
from weather_agent.weather.extras import Alert

# An event's code, as in /O.CON.KPSR.EH.W.0006.240719T1700Z-240721T0300Z/
VTEC = r"(?P<event>\w{4}\.\w\w\.\w\.\d{4})\.\w+-(?P<end>\w+)"
UNTIL_FURTHER_NOTICE = "000000T0000Z"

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


class Nws(Source):
    name = "US National Weather Service"
    url = PUBLIC_NWS
    countries = ("US", "PR", "VI", "GU", "MP", "AS")
    example = Match(name="Chicago", latitude=41.88, longitude=-87.63)

    def request(self, place: Match) -> tuple[str, dict[str, str]]:
        point = f"{round(place.latitude, 4)},{round(place.longitude, 4)}"  # it takes no more digits
        return "/alerts/active", {"point": point, "status": "actual"}

    def read(self, reply: Any, place: Match, language: str, now: datetime) -> Reading:
        return Reading(_alerts([feature["properties"] for feature in reply["features"]]))

    def disowns(self, refusal: HttpError) -> bool:
        return refusal.status == 400 and "out of bounds" in refusal.reason


def may_cover(point: Point) -> bool:
    return any(
        south <= point.latitude <= north and west <= point.longitude <= east
        for south, north, west, east in AREAS
    )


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
    # `ends` is the hazard's end. `expires` is the message's, and stands in only without a code.
    code, start = _code(message), time(message, "onset", "effective")
    end = time(message, "ends") if code else time(message, "ends", "expires")
    if code and not end and code["end"] != UNTIL_FURTHER_NOTICE:
        end = datetime.strptime(code["end"], "%y%m%dT%H%M%z")
    return Alert(
        event=text(message, "event") or "Weather alert",
        issuer=text(message, "senderName") or Nws.name,
        issued=time(message, "sent"),
        severity=text(message, "severity"),
        headline=text(message, "headline"),
        description=text(message, "description"),
        instruction=text(message, "instruction"),
        start=start,
        end=None if start and end and end <= start else end,
    )
