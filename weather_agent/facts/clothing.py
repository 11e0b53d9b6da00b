"""What to wear, judged by how the hours in which people are about will feel."""

from dataclasses import dataclass
from math import inf

from weather_agent.facts.levels import values_of
from weather_agent.facts.precipitation import added_up
from weather_agent.facts.scope import Scope
from weather_agent.weather.quantities import TEMPERATURE

GLOVES_BELOW, COAT_BELOW, SHORTS_FROM = 4, 15, 20  # °C
LIGHT_CLOTHES = "light clothes"
LAYERS = {  # each suits temperatures up to its key
    0: ["a winter coat", "a hat", "gloves"],
    GLOVES_BELOW: ["a warm coat", "a hat", "gloves"],
    8: ["a warm coat"],
    COAT_BELOW: ["a jacket"],
    19: ["a light layer"],
    inf: [LIGHT_CLOTHES],
}


@dataclass(frozen=True)
class Clothing:
    layers: list[str]  # for the coldest hour
    coat: bool
    gloves: bool
    shorts: bool  # the warmest hour allows them
    waterproof: bool


def clothing(scope: Scope) -> Clothing | None:
    """What the hours still to come call for, or None if no temperature is known."""
    scope = scope.ahead
    hourly = [h.temperature if h.feels_like is None else h.feels_like for h in scope.waking_hours]
    values = hourly or values_of(scope, TEMPERATURE)
    if not (felt := [scope.metric(value, TEMPERATURE) for value in values if value is not None]):
        return None
    return Clothing(
        layers=next(layers for up_to, layers in LAYERS.items() if min(felt) <= up_to),
        coat=min(felt) < COAT_BELOW,
        gloves=min(felt) < GLOVES_BELOW,
        shorts=max(felt) >= SHORTS_FROM,
        waterproof=added_up(scope.waking_hours or scope.days, scope.report.units).rain > 0,
    )
