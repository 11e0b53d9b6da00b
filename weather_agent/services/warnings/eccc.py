"""Canada's official warnings, from Environment and Climate Change Canada's GeoMet."""

from typing import Any

from weather_agent.places.matching import Match
from weather_agent.services.warnings.areas import encloses
from weather_agent.services.warnings.source import FeedResult, Message, Source, text, time
from weather_agent.weather.alerts import Alert

ISSUER = "Environment and Climate Change Canada"
MARGIN = 0.001  # degrees: it takes a box, and a wide one brings the neighbours' warnings


class Eccc(Source):
    name = ISSUER
    url = "https://api.weather.gc.ca"
    countries = ("CA",)
    example = Match(name="Toronto", latitude=43.65, longitude=-79.38)
    link = "https://weather.gc.ca"

    def request(self, place: Match) -> tuple[str, dict[str, str]]:
        corners = (
            f"{place.longitude + step:.4f},{place.latitude + step:.4f}"
            for step in (-MARGIN, MARGIN)
        )
        params = {"f": "json", "bbox": ",".join(corners), "limit": "50"}
        return "/collections/weather-alerts/items", params

    def entries(self, reply: Any) -> list[Message]:
        return list(reply["features"])

    def is_cut_short(self, reply: Any) -> bool:
        return bool(reply.get("numberMatched", 0) > reply.get("numberReturned", 0))

    def read_entry(self, entry: Message, place: Match, language: str, found: FeedResult) -> None:
        alert = _alert(entry["properties"], language)
        if entry["properties"].get("status_en") == "ended":
            found.cancelled |= alert.ids
        elif not entry.get("geometry"):
            found.incomplete = True
        elif _holds(entry["geometry"], place):
            found.alerts.append(alert)


def _holds(geometry: dict[str, Any], place: Match) -> bool:
    """GeoJSON has the longitude first, and a polygon's holes after its outline."""
    shape = geometry["coordinates"]
    for rings in [shape] if geometry["type"] == "Polygon" else shape:
        inside, *in_holes = (encloses([(y, x) for x, y, *_ in ring], place) for ring in rings)
        if inside and not any(in_holes):
            return True
    return False


def _alert(message: Message, language: str) -> Alert:
    # An alert stands until both its hazard and its message have ended, often 2 hours apart.
    ends = (time(message, name) for name in ("event_end_datetime", "expiration_datetime"))
    return Alert(
        event=text(message, f"alert_name_{language}", "alert_name_en") or "Weather alert",
        issuer=ISSUER,
        issued=time(message, "publication_datetime"),
        colour=text(message, "risk_colour_en"),
        description=text(message, f"alert_text_{language}", "alert_text_en"),
        start=time(message, "validity_datetime"),
        end=max(filter(None, ends), default=None),
        category=text(message, "alert_name_en"),
        message_id=text(message, "id"),
    )
