"""Official warnings from MeteoAlarm, for the countries whose feeds map them as polygons.

The others give only codes of regions, and an area's name is never a safe match.
"""

from datetime import datetime
from typing import Any

from weather_agent.services.matching import Match
from weather_agent.services.warnings.areas import encloses, read_ring
from weather_agent.services.warnings.source import Reading, Source, text, time
from weather_agent.weather.extras import Alert

FEEDS = {
    "GB": "united-kingdom",
    "NO": "norway",
    "SE": "sweden",
    "CH": "switzerland",
    "SI": "slovenia",
    "UA": "ukraine",
}
COLOURS = {"1": "green", "2": "yellow", "3": "orange", "4": "red"}  # green is no warning

Message = dict[str, Any]  # in the Common Alerting Protocol: an alert, or one of its `info`


class MeteoAlarm(Source):
    name = "EUMETNET – MeteoAlarm"
    url = "https://feeds.meteoalarm.org"
    countries = tuple(FEEDS)
    example = Match(name="London", latitude=51.51, longitude=-0.13, country="GB")
    link = "https://www.meteoalarm.org"
    disclaimer = (  # its terms fix these words
        "Time delays between this website and the www.meteoalarm.org website are possible. For the "
        "most up-to-date awareness information as published by the participating National "
        "Meteorological and Hydrological Services, please refer to www.meteoalarm.org."
    )

    def request(self, place: Match) -> tuple[str, dict[str, str]]:
        return f"/api/v1/warnings/feeds-{FEEDS[place.country or '']}", {}

    def read(self, reply: Any, place: Match, language: str, now: datetime) -> Reading:
        alerts, incomplete = [], False
        for message in _standing([entry["alert"] for entry in reply["warnings"]]):
            for info in _in_language(message["info"], language):
                alert = _alert(message, info)
                harmless = alert.colour == "green" or "AllClear" in (info.get("responseType") or [])
                if harmless or (alert.end and alert.end <= now):
                    continue
                areas = [_polygons(area) for area in info.get("area") or [{}]]
                if any(encloses(read_ring(ring), place) for area in areas for ring in area):
                    alerts.append(alert)
                elif not all(areas):
                    incomplete = True
        return Reading(alerts, incomplete)


def _standing(messages: list[Message]) -> list[Message]:
    """Without drills, and without what a later message has replaced or called off."""
    actual = [message for message in messages if message["status"] == "Actual"]
    references = " ".join(message.get("references") or "" for message in actual)
    replaced = {part for old in references.split() for part in old.split(",")}  # sender,id,time
    return [m for m in actual if m["identifier"] not in replaced and m["msgType"] != "Cancel"]


def _in_language(infos: list[Message], language: str) -> list[Message]:
    """The reader's, or else English, or else the first that there is."""
    by_language: dict[str, list[Message]] = {}
    for info in infos:
        by_language.setdefault(info.get("language", "en").partition("-")[0], []).append(info)
    return (
        by_language.get(language) or by_language.get("en") or next(iter(by_language.values()), [])
    )


def _polygons(area: Message) -> list[str]:
    polygons = area.get("polygon") or []
    return [polygons] if isinstance(polygons, str) else polygons


def _alert(message: Message, info: Message) -> Alert:
    parameters = {item["valueName"]: item["value"] for item in info.get("parameter") or []}
    return Alert(
        event=text(info, "event") or "Weather warning",
        issuer=text(info, "senderName") or MeteoAlarm.name,
        issued=time(message, "sent"),
        severity=text(info, "severity"),
        colour=COLOURS.get(parameters.get("awareness_level", "")[:1]),  # "2; yellow; Moderate"
        headline=text(info, "headline"),
        description=text(info, "description"),
        instruction=text(info, "instruction"),
        start=time(info, "onset", "effective"),
        end=time(info, "expires"),
    )
