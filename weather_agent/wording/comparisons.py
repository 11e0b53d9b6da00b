"""The line that opens an answer about several places or periods."""

from collections.abc import Sequence

from weather_agent.weather.summary import mean
from weather_agent.wording.phrases import listed, period_label, place_label, short_place
from weather_agent.wording.scene import Scene
from weather_agent.wording.topics import Topic

# topic: (the winner's adjective, the field whose mean decides, 1 if most wins or -1 if least)
COMPARISONS = {
    Topic.GENERAL: ("warmer", "temperature", 1),
    Topic.TEMPERATURE: ("warmer", "temperature", 1),
    Topic.HOT: ("warmer", "temperature", 1),
    Topic.COLD: ("colder", "temperature", -1),
    Topic.RAIN: ("wetter", "precipitation", 1),
    Topic.DRY: ("drier", "precipitation", -1),
    Topic.SNOW: ("snowier", "snowfall", 1),
    Topic.WIND: ("windier", "wind_speed", 1),
    Topic.SUN: ("clearer", "cloud_cover", -1),
    Topic.CLOUD: ("cloudier", "cloud_cover", 1),
}
MARGINS = {"temperature": 1, "wind_speed": 1, "cloud_cover": 5}  # a smaller lead is no lead


def comparison(scenes: Sequence[Scene], topic: Topic) -> str:
    """As in "Madrid will be warmer than Oslo", when the figures tell them apart."""
    if len(scenes) < 2 or topic not in COMPARISONS:
        return ""
    word, field, sign = COMPARISONS[topic]
    scores = {}
    for scene in scenes:
        value = mean(scene.hours, field)
        if value is None or scene.report.search or scene.units != scenes[0].units:
            return ""
        scores[scene] = value * sign
    winner, *others = sorted(scores, key=scores.__getitem__, reverse=True)
    if scores[winner] - scores[others[0]] <= MARGINS.get(field, 0):
        return ""
    one_place = len({scene.report.place for scene in scenes}) == 1
    for name in [period_label] if one_place else [short_place, place_label]:
        first, *rest = names = [name(scene.report) for scene in (winner, *others)]
        if len(set(names)) == len(names):
            return f"{first} {winner.be} {word} than {listed(rest)}."
    return ""


def it_depends(scenes: Sequence[Scene]) -> str:
    """For a question whose answer is yes in one report and no in another."""
    differences = {
        "where": {scene.report.place.name for scene in scenes},
        "when": {period_label(scene.report) for scene in scenes},
    }
    return f"It depends {listed(word for word, values in differences.items() if len(values) > 1)}."
