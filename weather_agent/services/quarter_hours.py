"""Where Open-Meteo's default model truly works in steps of 15 minutes.

Elsewhere it cuts each hour's rain in four, and its reply does not say so. These boxes keep well
inside the true areas: to answer by the hour is never wrong, and to promise "14:15" may be.
"""

from typing import NamedTuple

from weather_agent.weather.point import Point


class Box(NamedTuple):
    south: float
    north: float
    west: float
    east: float

    def holds(self, point: Point) -> bool:
        north_south = self.south <= point.latitude <= self.north
        return north_south and self.west <= point.longitude <= self.east


MODELLED = (
    Box(43.7, 54.9, 0, 17.6),  # ICON-D2, around Germany and the Alps
    Box(42.1, 49.9, -6.1, 8.3),  # AROME, for the rest of France
    Box(25.2, 49, -124.5, -71),  # HRRR: the United States, without Alaska and Hawaii
    Box(41, 47.5, -71, -67),  # and New England
)
# The service prefers an hourly model in these, though one of the above may cover them.
HOURLY = (
    Box(49.35, 53.79, 2.19, 7.66),  # the Netherlands and Belgium, with Cologne and Lille
    Box(49.9, 61, -11, 1.8),  # the United Kingdom and Ireland
)


def is_modelled_by_quarter(point: Point) -> bool:
    return any(box.holds(point) for box in MODELLED) and not any(box.holds(point) for box in HOURLY)
