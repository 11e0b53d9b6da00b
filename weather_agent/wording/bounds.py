"""The verdict on a figure that the question names: "will it be above 20 degrees?"."""

from typing import NamedTuple

from weather_agent.weather.report import Hour
from weather_agent.weather.summary import spells
from weather_agent.wording.phrases import exact, number
from weather_agent.wording.scene import Scene, Verdict

# field: (what is compared, the word for above, the word for below)
WORDS = {
    "temperature": ("it", "warmer", "colder"),
    "wind_speed": ("the wind", "more", "less"),
    "wind_gusts": ("the gust speed", "more", "less"),
}


class Bound(NamedTuple):
    field: str
    above: bool
    value: float  # in the report's units


def against(scene: Scene, bound: Bound) -> list[Verdict]:
    """Whether the bound is met: always, never or at times. Nothing, where that cannot be told."""
    field, unit = bound.field, scene.units[bound.field]
    hours = [scene.current] if scene.current and scene.instant else scene.hours
    if not hours or any(getattr(hour, field) is None for hour in hours):
        return []

    def meets(hour: Hour) -> bool:
        shown = float(number(getattr(hour, field), unit))  # so that verdict and figures agree
        return shown >= bound.value if bound.above else shown <= bound.value

    what, more, less = WORDS[field]
    level = f"{exact(bound.value, unit)} or {more if bound.above else less}"
    if all(map(meets, hours)):
        return [Verdict(f"Yes, {what} {scene.be} {level}")]
    if found := spells(hours, meets):
        return [Verdict(f"At times {what} {scene.be} {level}", scene.during(found))]
    not_be = "will not be" if scene.be == "will be" else f"{scene.be} not"
    return [Verdict(f"No, {what} {not_be} {level}")]
