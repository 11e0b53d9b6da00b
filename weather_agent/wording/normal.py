"""Is this normal? The weather of some days beside their climate, with the years named."""

from weather_agent.facts.conditions import Condition
from weather_agent.facts.normal import (
    Departure,
    compared_days,
    rain_departure,
    temperature_departure,
)
from weather_agent.facts.question import Question
from weather_agent.weather import quantities as q
from weather_agent.wording.climate import years
from weather_agent.wording.phraser import Phraser, Reply
from weather_agent.wording.phrases import capital, joined

WARMTH = {1: "warmer than usual", 0: "about as warm as usual", -1: "colder than usual"}
WETNESS = {1: "wetter than usual", 0: "about as wet as usual", -1: "drier than usual"}


def normal(phraser: Phraser, question: Question) -> Reply:
    """Asked "warmer than usual?", yes means warmer. Asked "is this normal?", it means normal."""
    scope, days = phraser.scope, compared_days(phraser.scope)
    high, low = (temperature_departure(scope, end) for end in ("high", "low"))
    rain = rain_departure(scope)
    if not days or not (high and low):
        return phraser.unknown("climate")
    whole = phraser.of(scope.between(scope.at(days[0].date), scope.at(days[-1].date, 24)))
    of_rain = question.quantity in (q.PRECIPITATION, q.SNOWFALL, q.CHANCE)
    leading = rain if of_rain and rain else low if scope.is_night else high

    def against(found: Departure, quantity: q.Quantity) -> str:
        actual, usual = (phraser.amount(value, quantity) for value in found[:2])
        return f"{actual} against the usual {usual}"

    a = "an average" if days[1:] else "a"
    warmth = (
        f"{a} high of {against(high, q.TEMPERATURE)}, and a low of {against(low, q.TEMPERATURE)}"
    )
    fall = rain and f"precipitation of {against(rain, q.PRECIPITATION)}"
    if leading is rain:
        told = [f"{WETNESS[leading.side]}{whole.place_and_time}: {fall}."]
    else:
        extreme = "warm" if leading.side > 0 else "cold"
        told = [
            f"{WARMTH[leading.side]}{whole.place_and_time}: {warmth}.",
            f"Fewer than one such day in ten is that {extreme}." if leading.rare else "",
            capital(f"{WETNESS[rain.side]}: {fall}.") if rain and days[1:] else "",
        ]
    subject = question.subject
    sought = (1 if subject.above else -1) if isinstance(subject, Condition) else 0
    measured = question.quantity in (None, q.TEMPERATURE, q.PRECIPITATION)
    if not measured:
        told[0] = f"I know only the usual temperature and precipitation. {capital(told[0])}"
    told.append(f"That is against the climate{years(days)}.")
    return Reply(joined(told, " "), leading.side == sought if measured else None)
