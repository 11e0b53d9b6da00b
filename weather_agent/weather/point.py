"""Points on the Earth, and the distance between two."""

import math
from typing import NamedTuple, Protocol

EARTH_KM = 6371  # its radius


class Point(Protocol):
    @property
    def latitude(self) -> float: ...
    @property
    def longitude(self) -> float: ...


class Site(Point, Protocol):
    @property
    def elevation(self) -> float | None: ...


class Position(NamedTuple):
    latitude: float
    longitude: float

    def __str__(self) -> str:
        return ", ".join(str(round(degrees, 4)) for degrees in self)


def on_earth(latitude: float, longitude: float) -> bool:
    return abs(latitude) <= 90 and abs(longitude) <= 180


def distance_km(a: Point, b: Point) -> float:
    north_a, north_b = math.radians(a.latitude), math.radians(b.latitude)
    turn = math.cos(math.radians(a.longitude - b.longitude))
    cosine = math.sin(north_a) * math.sin(north_b) + math.cos(north_a) * math.cos(north_b) * turn
    return EARTH_KM * math.acos(max(-1.0, min(1.0, cosine)))
