"""Official warnings from MeteoAlarm, for the countries whose feeds map them as polygons.

The others give only codes of regions, and an area's name is never a safe match.
"""

import math
from datetime import datetime
from typing import Any

from weather_agent.places.matching import Match
from weather_agent.services.warnings.areas import encloses, read_ring
from weather_agent.services.warnings.source import FeedResult, Message, Source, text, time
from weather_agent.weather.alerts import Alert

FEEDS = {
    "GB": "united-kingdom",
    "NO": "norway",
    "SE": "sweden",
    "CH": "switzerland",
    "SI": "slovenia",
    "UA": "ukraine",
}
COLOURS = {"1": "green", "2": "yellow", "3": "orange", "4": "red"}  # green is no warning
NORWEGIAN = {"nb": "no", "nn": "no"}  # Norway tags its texts with neither written standard


class MeteoAlarm(Source):
    name = "EUMETNET – MeteoAlarm"
    url = "https://feeds.meteoalarm.org"
    countries = tuple(FEEDS)
    example = Match(name="London", latitude=51.51, longitude=-0.13, country="GB")
    link = "https://www.meteoalarm.org"
    countrywide = True
    disclaimer = (  # its terms fix these words
        "Time delays between this website and the www.meteoalarm.org website are possible. For the "
        "most up-to-date awareness information as published by the participating National "
        "Meteorological and Hydrological Services, please refer to www.meteoalarm.org."
    )

    def request(self, place: Match) -> tuple[str, dict[str, str]]:
        return f"/api/v1/warnings/feeds-{FEEDS[place.country or '']}", {}

    def entries(self, reply: Any) -> list[Message]:
        """Each is an alert of the Common Alerting Protocol, with an `info` for each language."""
        return [each["alert"] for each in reply["warnings"] if _has_alert(each)]

    def read_entry(self, entry: Message, place: Match, language: str, found: FeedResult) -> None:
        if entry.get("status", "Actual") != "Actual":
            return
        found.replaced |= set(_references(entry)) - {entry.get("identifier")}
        if entry.get("msgType") == "Cancel":
            found.cancelled.update(_references(entry))
            return
        for info in _in_language(entry.get("info") or [], language):
            if _colour(info) == "green" or "AllClear" in (info.get("responseType") or []):
                found.cancelled.update(_references(entry))
            elif not _has_expired(info, found.checked_at):
                areas = info.get("area") or [{}]
                if here := [area for area in areas if _holds(area, place)]:
                    found.alerts.append(_alert(entry, info).model_copy(update=_heights(here)))
                elif not all(map(_polygons, areas)):
                    found.incomplete = True


def _has_alert(item: object) -> bool:
    return isinstance(item, dict) and isinstance(item.get("alert"), dict)


def _has_expired(info: Message, now: datetime) -> bool:
    """Old entries stay for days. A garbled time matters only if the entry is for this place."""
    try:
        end = time(info, "expires")
    except ValueError:
        return False
    return end is not None and end <= now


def _holds(area: Message, place: Match) -> bool:
    return any(encloses(read_ring(polygon), place) for polygon in _polygons(area))


def _heights(areas: list[Message]) -> dict[str, float | None]:
    """The band that takes in all of these areas' bands. An area may leave either side open."""
    altitude = min(float(area.get("altitude") or 0) for area in areas)
    ceiling = max(float(area.get("ceiling") or math.inf) for area in areas)
    return {
        "altitude": altitude or None,
        "ceiling": ceiling if altitude < ceiling < math.inf else None,
    }


def _references(message: Message) -> list[str]:
    """The ids in "sender,id,time sender,id,time"."""
    earlier = [each.split(",") for each in (message.get("references") or "").split()]
    return [parts[1] if parts[1:] else parts[0] for parts in earlier]


def _in_language(infos: list[Message], language: str) -> list[Message]:
    """The reader's, or else English, or else the first that there is."""
    by_language: dict[str, list[Message]] = {}
    for info in infos:
        by_language.setdefault((info.get("language") or "en").partition("-")[0], []).append(info)
    wanted = (language, NORWEGIAN.get(language), "en", *by_language)
    return next((by_language[tag] for tag in wanted if tag in by_language), [])


def _polygons(area: Message) -> list[str]:
    polygons = area.get("polygon") or []
    return [polygons] if isinstance(polygons, str) else polygons


def _parameter(info: Message, name: str) -> str:
    named = (item for item in info.get("parameter") or [] if item.get("valueName") == name)
    return text(next(named, {}), "value") or ""


def _colour(info: Message) -> str | None:
    return COLOURS.get(_parameter(info, "awareness_level")[:1])  # "2; yellow; Moderate"


def _alert(message: Message, info: Message) -> Alert:
    return Alert(
        event=text(info, "event") or "Weather warning",
        issuer=text(info, "senderName") or MeteoAlarm.name,
        issued=time(message, "sent"),
        severity=text(info, "severity"),
        colour=_colour(info),
        headline=text(info, "headline"),
        description=text(info, "description"),
        instruction=text(info, "instruction"),
        start=time(info, "onset", "effective"),
        end=time(info, "expires"),
        category=_parameter(info, "awareness_type").rpartition(";")[2].strip() or None,  # "1; Wind"
        message_id=text(message, "identifier"),
        replaces=tuple(_references(message)),
    )
