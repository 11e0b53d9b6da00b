"""What a report of a journey holds besides its stops."""

from datetime import datetime
from typing import Literal

from weather_agent.weather.values import Value

Travel = Literal["car", "bike", "foot"]
Hazard = Literal["ice", "snow", "fog", "thunder", "heavy rain", "gusts", "rain"]


class Departure(Value):
    """A time to set out, and what would be met on the way."""

    time: datetime
    hazards: list[Hazard]  # the gravest first
    trouble: float  # each point's hazards, weighed and added up


class Journey(Value):
    by: Travel
    departures: list[Departure]  # the one that was asked for, then those of the hours around it
