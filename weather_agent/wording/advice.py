"""What to wear and what to carry."""

from weather_agent.facts import conditions as c
from weather_agent.facts.clothing import LIGHT_CLOTHES, clothing
from weather_agent.facts.occurrences import occurrence
from weather_agent.facts.precipitation import precipitation, spares_waking_hours
from weather_agent.wording import amounts, verdicts
from weather_agent.wording.phrases import joined, listed
from weather_agent.wording.voice import Reply, Voice


def umbrella(voice: Voice) -> Reply:
    ahead = voice.ahead
    scope = ahead.scope
    wet = occurrence(scope, c.WET)
    if scope.past or wet.holds is None:
        return Reply(verdicts.whether(voice, c.WET).text, wet.holds)
    if not wet.holds:
        if doubt := verdicts.risk(ahead):
            return Reply(f"you should not need an umbrella{ahead.there}, though {doubt}.", False)
        return Reply(f"you will not need an umbrella{ahead.there}: it stays dry.", False)
    if spares_waking_hours(scope):
        return Reply(f"only if you are out at night{voice.there}: {verdicts.wet_clause(ahead)}.")
    what = "a hood" if precipitation(scope).only_snow else "an umbrella"
    return Reply(f"take {what}{voice.there}: {verdicts.wet_clause(ahead)}.", True)


def coat(voice: Voice) -> Reply:
    if not (wear := clothing(voice.scope)):
        return voice.unknown("temperature")
    if wear.coat:
        early = " for the cooler hours" if wear.shorts else ""
        return Reply(_advised(voice, f"take {listed(wear.layers)}{early}"), True)
    if wear.waterproof:
        return Reply(_advised(voice, "only a raincoat"))
    return Reply(_advised(voice, "you will not need a coat"), False)


def gloves(voice: Voice) -> Reply:
    if not (wear := clothing(voice.scope)):
        return voice.unknown("temperature")
    advice = "take a hat and gloves" if wear.gloves else "you can do without a hat and gloves"
    return Reply(_advised(voice, advice), wear.gloves)


def light_clothes(voice: Voice) -> Reply:
    if not (wear := clothing(voice.scope)):
        return voice.unknown("temperature")
    if not wear.shorts:
        return Reply(_advised(voice, f"better take {listed(wear.layers)}"), False)
    layer = f" Take {listed(wear.layers)} for the cooler hours." if wear.coat else ""
    return Reply(_advised(voice, "light clothes will do") + layer, True)


def clothes(voice: Voice) -> Reply:
    if not (wear := clothing(voice.scope)):
        return voice.unknown("temperature")
    needs = {
        LIGHT_CLOTHES: wear.shorts,
        **dict.fromkeys(wear.layers, True),
        "a waterproof": wear.waterproof,
        "boots": occurrence(voice.scope.ahead, c.SNOW).holds,
        "sunscreen": occurrence(voice.scope.ahead, c.BURNING).holds,
    }
    return Reply(_advised(voice, f"take {listed(item for item in needs if needs[item])}"))


def _advised(voice: Voice, advice: str) -> str:
    """The advice as a sentence, with its place, its time and the figures behind it."""
    if not voice.timed:  # an earlier sentence has given the weather
        return f"{advice}{voice.there}."
    whole_day = len(voice.scope.dates) == 1 and voice.scope.length.days == 1
    told = voice if whole_day else voice.ahead
    wet = verdicts.wet_clause(voice.ahead)
    figures = joined([amounts.temperatures(told) + amounts.feeling(told), wet and f"with {wet}"])
    return joined([advice + voice.there, figures], ": ") + "."
