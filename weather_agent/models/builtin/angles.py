"""How a question is put. That changes the words of the answer, and not the place or the time."""

from dataclasses import dataclass

from weather_agent.models.builtin import phrases
from weather_agent.models.builtin.phrases import has
from weather_agent.models.builtin.topics import find_missing
from weather_agent.wording import Bound, Topic

HOTTEST = 57  # °C


@dataclass(frozen=True)
class Angle:
    yes_or_no: bool = True
    bound: Bound | None = None
    missing: tuple[str, ...] = ()  # what it asks about that no tool has

    @property
    def implied_units(self) -> str:
        """Nobody asks whether it will be over 70°C."""
        too_hot = self.bound and self.bound.field == "temperature" and self.bound.value > HOTTEST
        return "fahrenheit" if too_hot else ""


def angle_of(rest: str, topics: list[Topic], bound: Bound | None, units: str) -> Angle:
    missing = tuple(find_missing(rest))
    if bound and not _is_about(bound, topics, units):
        return Angle(False, None, missing)  # "yes, snow" would pass for "yes, that much snow"
    advises = set(topics) <= {Topic.UMBRELLA, Topic.COAT, Topic.LIGHT_CLOTHES}
    indirect = has(phrases.ASKS_THE_REVERSE, rest) or (
        has(phrases.ASKS_ADVICE, rest) and not advises
    )
    return Angle(not (indirect or has(phrases.OPEN_QUESTION, rest)), bound, missing)


def _is_about(bound: Bound, topics: list[Topic], units: str) -> bool:
    """A figure with no noun is read as a temperature, which "over 2 inches of snow" is not."""
    if bound.field != "temperature":
        return True
    warmth = {Topic.GENERAL, Topic.TEMPERATURE, Topic.HOT, Topic.COLD}
    return set(topics) <= warmth and units in ("", "celsius", "fahrenheit")
