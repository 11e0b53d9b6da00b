"""What each service would reply to a request, in its own format."""

from datetime import UTC, datetime
from typing import Any

from weather_agent.places import gazetteer
from weather_agent.places.matching import joined
from weather_agent.services.demo import places
from weather_agent.services.demo.open_meteo import REACH, simulated
from weather_agent.services.demo.weather import Simulation
from weather_agent.services.warnings.nws import Nws
from weather_agent.weather.series import HOUR_SECONDS, moment

GALE_KMH = 65
# Outside the US the demo has no warnings. By the end of each feed's path:
QUIET_FEEDS: dict[str, Any] = {
    "alerts": {"alerts": []},
    "items": {"features": []},
    "feeds": {"warnings": []},
}


def reply(path: str, params: dict[str, str], now: datetime) -> tuple[int, Any]:
    """The status, and the body as a value for JSON."""
    endpoint = path.rpartition("/")[2]
    try:
        if path.endswith("/v1/search"):
            return 200, _geonames(params["name"])
        if endpoint == "search":
            return 200, _nominatim(params["q"])
        if path.endswith("/alerts/active"):
            return _alerts(Simulation(*map(float, params["point"].split(","))), now)
        if quiet := QUIET_FEEDS.get(endpoint.partition("-")[0]):
            return 200, quiet
        if endpoint in REACH:
            return 200, simulated(endpoint, params, now)
    except (KeyError, ValueError) as error:
        return 400, {"error": True, "reason": str(error)}
    return 404, {"error": True, "reason": "Not Found"}


def _nominatim(query: str) -> list[dict[str, Any]]:
    real = places.find(query)
    city = real or places.invent(query)
    country = gazetteer.country_names()[city.country] if real else None
    hit = {
        "lat": f"{city.latitude:.4f}",
        "lon": f"{city.longitude:.4f}",
        "class": "place",
        "type": "city",
        "addresstype": "city",
        "place_rank": 16,
        "importance": 0.7,
        "name": city.name,
        "display_name": joined(city.name, country),
        "address": {"city": city.name, "country": country, "country_code": city.country.lower()},
    }
    return [hit]


def _geonames(name: str) -> dict[str, Any]:
    if not (city := places.find(name)):
        return {}
    country = {"country_code": city.country, "country": gazetteer.country_names()[city.country]}
    return {"results": [city._asdict() | country | {"feature_code": "PPL"}]}


def _alerts(place: Simulation, now: datetime) -> tuple[int, Any]:
    """An advisory, plainly marked as simulated, when the next two days bring a gale."""
    city = places.nearest(place)
    if not city or city.country not in Nws.countries:
        return 400, {"detail": 'Parameter "point" is invalid: out of bounds'}
    first = int(now.timestamp() // HOUR_SECONDS)
    hours = range(first + 1, first + 49)
    gales = [hour for hour in hours if (place.weather(hour)["wind_gusts_10m"] or 0) >= GALE_KMH]
    if not gales:
        return 200, {"features": []}
    advisory = {
        "status": "Actual",
        "event": "Wind Advisory (simulated)",
        "senderName": "the demo",
        "severity": "Moderate",
        "headline": "Simulated Wind Advisory: this is not a real warning",
        "description": "Strong gusts are expected in the simulated weather.",
        "onset": moment((gales[0] - 1) * HOUR_SECONDS, UTC).isoformat(),
        "ends": moment(gales[-1] * HOUR_SECONDS, UTC).isoformat(),
    }
    return 200, {"features": [{"properties": advisory}]}
