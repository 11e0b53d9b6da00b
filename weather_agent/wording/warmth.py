"""Whether it is cold, warm or hot, in words. Unlike rain, these are said of a period as a whole."""

from statistics import fmean

from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.levels import level, typical, while_awake
from weather_agent.facts.occurrences import meets, occurrence
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import graded
from weather_agent.wording import amounts
from weather_agent.wording.phraser import Phraser, Reply

CHILLY = 5  # °C; a mild period with a low down here is called cold at times


def warmth(phraser: Phraser, condition: Condition, asked: str) -> Reply:
    """Judge warmth by the period's typical figure, so that a cold dawn is not a cold day."""
    scope = phraser.scope
    figure, found = typical(scope, q.TEMPERATURE), level(scope, q.TEMPERATURE)
    if figure is None or not found:
        return phraser.unknown("temperature")
    figures = phraser.spread(found, q.TEMPERATURE)
    feeling = amounts.feeling(phraser, high=condition.above)

    def told(word: str, more: str, verdict: bool | None) -> Reply:
        text = f"it {phraser.to_be} {word}{phraser.place_and_time}: {figures}{more}."
        return Reply(text, verdict)

    if meets(scope, figure, condition):
        if condition is c.HOT and occurrence(scope.ahead, c.BURNING).holds:
            feeling += f", with a UV index of {phraser.ahead.high_of(q.UV)}"
        return told(asked, feeling, True)
    # A "no" gives the word that comes nearest to the one that was asked about.
    mean = fmean(sample.value for sample in while_awake(scope, q.TEMPERATURE))
    nearest = found.high.value if condition.above else min(figure, mean)
    chilly = not condition.above and scope.metric(found.low.value, q.TEMPERATURE) <= CHILLY
    if chilly or meets(scope, nearest, condition):
        return told(f"{asked} at times", feeling, None)
    word = graded(scope.metric(nearest, q.TEMPERATURE), q.WARMTH)
    return told(word, feeling and _felt_instead(phraser, condition), False)


def _felt_instead(phraser: Phraser, condition: Condition) -> str:
    """A clause on an hour that feels as cold or as hot as the air is not; empty if none does."""
    felt = while_awake(phraser.scope, q.FEELS_LIKE)
    peak = (max if condition.above else min)(felt, key=lambda sample: sample.value, default=None)
    if not (peak and meets(phraser.scope, peak.value, condition)):
        return ""
    feels = "felt" if phraser.scope.past else "feels"
    figure = phraser.amount(peak.value, q.FEELS_LIKE)
    return f", though it {feels} like {figure}{phraser.at(peak.start)}"
