"""What to wear and what to carry."""

from math import inf

from weather_agent.facts import conditions as c
from weather_agent.facts.occurrences import occurrence
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import graded
from weather_agent.weather.summary import is_wet, rain_in
from weather_agent.wording import amounts, verdicts
from weather_agent.wording.phrases import joined, listed
from weather_agent.wording.voice import Reply, Voice

GLOVES_BELOW = 4
LAYERS = {  # by the lowest that it feels, in °C
    0: "a winter coat, a hat, gloves",
    GLOVES_BELOW: "a warm coat, a hat, gloves",
    8: "a warm coat",
    15: "a jacket",
    19: "a light layer",
    inf: "light clothes",
}
COAT_BELOW = 15
SHORTS_FROM = 20


def umbrella(voice: Voice) -> Reply:
    ahead = voice.ahead
    scope, units = ahead.scope, voice.scope.report.units
    wet = occurrence(scope, c.WET)
    if scope.past or wet.holds is None:
        return Reply(verdicts.whether(voice, c.WET).text, wet.holds)
    if not wet.holds:
        if doubt := verdicts.risk(ahead):
            return Reply(f"you should not need an umbrella{ahead.there}, though {doubt}.", False)
        return Reply(f"you will not need an umbrella{ahead.there}: it stays dry.", False)
    if scope.hours and not any(is_wet(hour, units) for hour in scope.waking_hours):
        return Reply(f"only if you are out at night{voice.there}: {verdicts.wet_clause(ahead)}.")
    what = "a hood" if amounts.falling(scope) == "snow" else "an umbrella"
    return Reply(f"take {what}{voice.there}: {verdicts.wet_clause(ahead)}.", True)


def coat(voice: Voice) -> Reply:
    if not (felt := _felt(voice)):
        return voice.unknown("temperature")
    if min(felt) < COAT_BELOW:
        early = " for the cooler hours" * (max(felt) >= SHORTS_FROM)
        return Reply(f"take {_layers(min(felt))}{early}{voice.there}{_reasons(voice)}.", True)
    if _rainy(voice):
        return Reply(f"only a raincoat{voice.there}{_reasons(voice)}.")
    return Reply(f"you will not need a coat{voice.there}{_reasons(voice)}.", False)


def gloves(voice: Voice) -> Reply:
    if not (felt := _felt(voice)):
        return voice.unknown("temperature")
    needed = min(felt) < GLOVES_BELOW
    advice = "take a hat and gloves" if needed else "you can do without a hat and gloves"
    return Reply(f"{advice}{voice.there}{_reasons(voice)}.", needed)


def light_clothes(voice: Voice) -> Reply:
    if not (felt := _felt(voice)):
        return voice.unknown("temperature")
    if max(felt) < SHORTS_FROM:
        return Reply(f"better take {_layers(min(felt))}{voice.there}{_reasons(voice)}.", False)
    layer = f" Take {_layers(min(felt))} for the cooler hours." * (min(felt) < COAT_BELOW)
    return Reply(f"light clothes will do{voice.there}{_reasons(voice)}.{layer}", True)


def clothes(voice: Voice) -> Reply:
    if not (felt := _felt(voice)):
        return voice.unknown("temperature")
    scope = voice.scope.ahead
    needs = {
        "light clothes": max(felt) >= SHORTS_FROM,
        graded(min(felt), LAYERS): True,
        "a waterproof": _rainy(voice),
        "boots": occurrence(scope, c.SNOW).holds,
        "sunscreen": occurrence(scope, c.BURNING).holds,
    }
    items = joined(item for item, needed in needs.items() if needed).split(", ")
    return Reply(f"take {listed(items)}{voice.there}{_reasons(voice)}.")


def _layers(celsius: float) -> str:
    return listed(graded(celsius, LAYERS).split(", "))


def _felt(voice: Voice) -> list[float]:
    """How the hours that people are about will feel, in °C."""
    scope = voice.scope.ahead
    values = [
        hour.temperature if hour.feels_like is None else hour.feels_like
        for hour in scope.waking_hours
    ]
    values = values or [reading.value for reading in scope.readings(q.TEMPERATURE)[0]]
    return [scope.metric(value, q.TEMPERATURE) for value in values if value is not None]


def _rainy(voice: Voice) -> bool:
    scope = voice.scope.ahead
    return any(rain_in(row, scope.report.units) for row in scope.waking_hours or scope.days)


def _reasons(voice: Voice) -> str:
    whole_day = len(voice.scope.dates) == 1 and voice.scope.length.days == 1
    told = voice if whole_day else voice.ahead
    if not voice.timed:  # an earlier sentence has given the weather
        return ""
    wet = verdicts.wet_clause(voice.ahead)
    figures = joined([amounts.temperatures(told) + amounts.feeling(told), wet and f"with {wet}"])
    return figures and f": {figures}"
