"""Open-Meteo's geocoder, the second opinion. Its GeoNames data has towns but no streets."""

import math
from difflib import SequenceMatcher
from typing import Any

from weather_agent.basics.deadline import Deadline
from weather_agent.basics.text import folded, tidy
from weather_agent.places import gazetteer
from weather_agent.places.matching import Candidate, Kind, joined, region_note
from weather_agent.places.query import Meaning
from weather_agent.services.http import HttpError, reading, time_limit
from weather_agent.services.open_meteo import OpenMeteo
from weather_agent.weather.point import on_earth

SERVICE = "Open-Meteo's geocoder"
SECONDS = 8
# The service also matches the beginnings of names, and those hits rank below the exact ones.
EXACT_BONUS, PREFIX_PENALTY = 0.2, 0.2
SHORT = 3  # so few letters begin too many names: an exact match always wins
ALIKE = 0.85  # forgives a slip in the name of a state or country
KINDS: dict[str, Kind] = {"PPL": "town", "PCL": "region", "ADM": "region"}  # by feature code
MEANINGS: dict[str, Meaning] = {"PPL": "town", "PCL": "country", "ADM": "state"}


def search(open_meteo: OpenMeteo, query: str, language: str, deadline: Deadline) -> list[Candidate]:
    """Ask for the bare name and filter here: the service itself finds no "London, UK"."""
    with time_limit(SERVICE, deadline, SECONDS) as limit, reading(SERVICE):
        for name, *areas in _name_and_areas(query):
            params = {"name": name, "count": "100", "language": language.partition("-")[0]}
            try:
                hits = open_meteo.request("search", params, limit, SERVICE).get("results", [])
            except HttpError as error:
                if error.status == 404 and open_meteo.settings.open_meteo_url:
                    return []  # the geocoder is a program apart from the weather server
                raise
            if hits := [hit for hit in hits if all(_lies_in(hit, area) for area in areas)]:
                return [_candidate(name, hit) for hit in hits]
    return []


def _name_and_areas(query: str) -> list[list[str]]:
    """Ways to split `query` into a name and the areas around it, the likeliest first."""
    if "," in query:
        return [[part.strip() for part in query.split(",") if part.strip()]]
    words = query.split()
    cuts = [cut for cut in (len(words) - 1, len(words) - 2) if cut > 0]
    return [[query], *([" ".join(words[:cut]), " ".join(words[cut:])] for cut in cuts)]


def _lies_in(hit: dict[str, Any], area: str) -> bool:
    area, country = folded(area), hit.get("country_code", "")
    names = [folded(hit.get(key, "")) for key in ("country", "admin1", "admin2", "admin3")]
    return (
        gazetteer.country_codes().get(area) == country
        or any(SequenceMatcher(None, area, name).ratio() >= ALIKE for name in names)
        or (len(area) <= 3 and area == gazetteer.state_codes(country).get(names[1]))
    )


def _candidate(wanted: str, hit: dict[str, Any]) -> Candidate:
    title = tidy(hit["name"])
    county, state, country = hit.get("admin2"), hit.get("admin1"), hit.get("country")
    latitude, longitude = float(hit.get("latitude", 0)), float(hit.get("longitude", 0))
    if not title or not on_earth(latitude, longitude):
        raise ValueError("not a place")
    feature = hit.get("feature_code", "PPL")[:3]
    kind, meaning = KINDS.get(feature, "landmark"), MEANINGS.get(feature)
    note = f"{title} is the nearest match for “{wanted}”."
    if folded(title) == folded(wanted) or wanted in hit.get("postcodes", []):
        fit, note = EXACT_BONUS if len(wanted) > SHORT else 1, ""
    elif folded(title).startswith(folded(wanted)):
        fit, note = -PREFIX_PENALTY, f"{note} Check the spelling."
    else:  # another of its names, which for an airport include its codes
        fit, meaning = 0, "airport" if feature == "AIR" else meaning
    return Candidate(
        title=title,
        name=joined(title, state, country),
        full_name=joined(title, county, state, country),
        latitude=latitude,
        longitude=longitude,
        kind=kind,
        fame=math.log10(max(hit.get("population", 0), 100)) / 10 + fit,
        country=hit.get("country_code", "").upper() or None,
        meaning=meaning,
        note=region_note(title, latitude, longitude) if kind == "region" else note,
    )
