"""Germany's official warnings, by municipality, through the relay Bright Sky."""

from typing import Any

from weather_agent.places.matching import Match
from weather_agent.services.http import HttpError
from weather_agent.services.warnings.source import FeedResult, Message, Source, text, time
from weather_agent.weather.alerts import Alert

ISSUER = "Deutscher Wetterdienst"


class BrightSky(Source):
    name = f"{ISSUER} via Bright Sky"
    url = "https://api.brightsky.dev"
    countries = ("DE",)
    example = Match(name="Berlin", latitude=52.52, longitude=13.4)
    link = "https://www.dwd.de"

    def request(self, place: Match) -> tuple[str, dict[str, str]]:
        return "/alerts", {"lat": f"{place.latitude:.4f}", "lon": f"{place.longitude:.4f}"}

    def entries(self, reply: Any) -> list[Message]:
        return list(reply["alerts"])

    def read_entry(self, entry: Message, place: Match, language: str, found: FeedResult) -> None:
        if entry.get("status") == "test":
            return
        alert = _alert(entry, language)
        if entry.get("response_type") == "allclear":
            found.cancelled |= alert.ids
        else:
            found.alerts.append(alert)

    def disowns(self, refusal: HttpError) -> bool:
        return refusal.status == 404 and refusal.reason not in ("", "Not Found")  # a wrong address


def _alert(message: Message, language: str) -> Alert:
    def words(name: str) -> str | None:
        return text(message, f"{name}_{language}", f"{name}_en", f"{name}_de")

    severity = text(message, "severity")
    return Alert(
        event=words("event") or "Weather warning",
        issuer=ISSUER,
        issued=time(message, "effective"),
        severity=severity and severity.capitalize(),
        headline=words("headline"),
        description=words("description"),
        instruction=words("instruction"),
        start=time(message, "onset"),
        end=time(message, "expires"),
        category=text(message, "event_en"),
        message_id=text(message, "alert_id"),
    )
