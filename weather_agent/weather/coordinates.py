"""Points on the Earth: reading them as people write them, and the distance between two."""

import math
import re
from typing import NamedTuple, Protocol

from weather_agent.errors import InputError

DEGREES = r"([-+]?\d{1,3}(?:\.\d+)?) ?°? ?"
COORDINATES = rf"(?i)\(?{DEGREES}([NS])?( ?[,;] ?| ){DEGREES}([EW])?\)?"


class Point(Protocol):
    @property
    def latitude(self) -> float: ...
    @property
    def longitude(self) -> float: ...


class Position(NamedTuple):
    latitude: float
    longitude: float

    def __str__(self) -> str:
        return ", ".join(str(round(degrees, 4)) for degrees in self)


def read_coordinates(text: str) -> Position | None:
    """The point in "53.8, -1.55" or "53.8°N 1.55°W"; None if `text` is something else."""
    found = re.fullmatch(COORDINATES, text.replace("−", "-"))
    if not found:
        return None
    north, north_or_south, separator, east, east_or_west = found.groups("")
    if separator == " " and "." not in text and not east_or_west:
        return None  # a postcode such as "114 55"
    latitude = -abs(float(north)) if north_or_south.upper() == "S" else float(north)
    longitude = -abs(float(east)) if east_or_west.upper() == "W" else float(east)
    if not on_earth(latitude, longitude):
        raise InputError(
            f"{text!r} is not on the map. Give the latitude (-90 to 90) first, "
            "then the longitude (-180 to 180)."
        )
    return Position(latitude, longitude)


def on_earth(latitude: float, longitude: float) -> bool:
    return abs(latitude) <= 90 and abs(longitude) <= 180


def distance_km(a: Point, b: Point) -> float:
    north_a, north_b = math.radians(a.latitude), math.radians(b.latitude)
    turn = math.cos(math.radians(a.longitude - b.longitude))
    cosine = math.sin(north_a) * math.sin(north_b) + math.cos(north_a) * math.cos(north_b) * turn
    return 6371 * math.acos(max(-1.0, min(1.0, cosine)))
