"""Official warnings from the US National Weather Service."""

import re
from datetime import datetime
from typing import Any

from weather_agent.places.matching import Match
from weather_agent.services.http import HttpError
from weather_agent.services.warnings.source import FeedResult, Message, Source, text, time
from weather_agent.settings import PUBLIC_NWS
from weather_agent.weather.alerts import THREATS, Alert
from weather_agent.weather.point import Point

# An event's code, as in /O.CON.KPSR.EH.W.0006.240719T1700Z-240721T0300Z/
VTEC = r"(?P<action>[A-Z]{3})\.(?P<event>\w{4}\.\w\w\.\w\.\d{4})\.\w+-(?P<end>\w+)"
CANCELLED, UPGRADED = "CAN", "UPG"  # the actions that close an event early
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

    def entries(self, reply: Any) -> list[Message]:
        return list(reply["features"])

    def read_entry(self, entry: Message, place: Match, language: str, found: FeedResult) -> None:
        message = entry["properties"]
        if message.get("status", "Actual") != "Actual":
            return
        earlier = [old["identifier"] for old in message.get("references") or []]
        found.replaced.update(earlier)
        # A message can close one event and open another, as when a watch becomes a warning.
        codes = list(re.finditer(VTEC, " ".join(_parameters(message).get("VTEC", []))))
        closed = [code for code in codes if code["action"] in (CANCELLED, UPGRADED)]
        code = next((code for code in codes if code not in closed), None)
        earlier += [code["event"] for code in closed]
        if message.get("messageType") != "Cancel" and (code or not closed):
            found.alerts.append(_alert(message, code, earlier))
        elif all(code["action"] != UPGRADED for code in closed):
            found.cancelled.update(earlier, [code["event"] for code in codes])

    def disowns(self, refusal: HttpError) -> bool:
        return refusal.status == 400 and "out of bounds" in refusal.reason


def may_cover(point: Point) -> bool:
    return any(
        south <= point.latitude <= north and west <= point.longitude <= east
        for south, north, west, east in AREAS
    )


def _alert(message: Message, code: re.Match[str] | None, earlier: list[str]) -> Alert:
    # `ends` is the hazard's end. `expires` is the message's, and stands in only without a code.
    start = time(message, "onset", "effective")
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
        threat=_threat(message),
        event_id=code["event"] if code else None,
        message_id=text(message, "id"),
        replaces=tuple(earlier),
    )


def _threat(message: Message) -> str | None:
    """An emergency keeps its name and severity, and shows only in tags: `tornadoDamageThreat`."""
    tags = [values for name, values in _parameters(message).items() if "DamageThreat" in name]
    return next((threat for threat in THREATS[:0:-1] if threat in str(tags).lower()), None)


def _parameters(message: Message) -> Message:
    return message.get("parameters") or {}
