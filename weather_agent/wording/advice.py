"""What to wear and what to carry."""

from weather_agent.facts import conditions as c
from weather_agent.facts.clothing import LIGHT_CLOTHES, clothing
from weather_agent.facts.occurrences import occurrence
from weather_agent.facts.precipitation import precipitation, spares_waking_hours
from weather_agent.weather import quantities as q
from weather_agent.wording import amounts, verdicts
from weather_agent.wording.phraser import Phraser, Reply
from weather_agent.wording.phrases import joined, listed


def umbrella(phraser: Phraser) -> Reply:
    ahead = phraser.ahead
    scope = ahead.scope
    wet = occurrence(scope, c.WET)
    if scope.past or wet.holds is None:
        return Reply(verdicts.whether(phraser, c.WET).text, wet.holds)
    if not wet.holds:
        if doubt := verdicts.risk(ahead):
            return Reply(
                f"you should not need an umbrella{ahead.place_and_time}, though {doubt}.", False
            )
        return Reply(f"you will not need an umbrella{ahead.place_and_time}: it stays dry.", False)
    if spares_waking_hours(scope):
        return Reply(
            f"only if you are out at night{phraser.place_and_time}: {verdicts.wet_clause(ahead)}."
        )
    what = "a hood" if precipitation(scope).only_snow else "an umbrella"
    return Reply(f"take {what}{phraser.place_and_time}: {verdicts.wet_clause(ahead)}.", True)


def coat(phraser: Phraser) -> Reply:
    if not (wear := clothing(phraser.scope)):
        return phraser.unknown("temperature")
    if wear.coat:
        early = " for the cooler hours" if wear.shorts else ""
        return Reply(_advised(phraser, f"take {listed(wear.layers)}{early}"), True)
    if wear.waterproof:
        return Reply(_advised(phraser, "you will only need a raincoat"))
    return Reply(_advised(phraser, "you will not need a coat"), False)


def gloves(phraser: Phraser) -> Reply:
    if not (wear := clothing(phraser.scope)):
        return phraser.unknown("temperature")
    advice = "take a hat and gloves" if wear.gloves else "you can do without a hat and gloves"
    return Reply(_advised(phraser, advice), wear.gloves)


def light_clothes(phraser: Phraser) -> Reply:
    if not (wear := clothing(phraser.scope)):
        return phraser.unknown("temperature")
    if not wear.shorts:
        return Reply(_advised(phraser, f"better take {listed(wear.layers)}"), False)
    layer = f" Take {listed(wear.layers)} for the cooler hours." if wear.coat else ""
    return Reply(_advised(phraser, "light clothes will do") + layer, True)


def clothes(phraser: Phraser) -> Reply:
    if not (wear := clothing(phraser.scope)):
        return phraser.unknown("temperature")
    needs = {
        LIGHT_CLOTHES: wear.shorts,
        **dict.fromkeys(wear.layers, True),
        "a waterproof": wear.waterproof,
        "boots": occurrence(phraser.scope.ahead, c.SNOW).holds,
        "sunscreen": occurrence(phraser.scope.ahead, c.BURNING).holds,
    }
    return Reply(_advised(phraser, f"take {listed(item for item in needs if needs[item])}"))


def _advised(phraser: Phraser, advice: str) -> str:
    """The advice as a sentence, with its place, its time and the figures behind it."""
    if not phraser.timed:  # an earlier sentence has given the weather
        return f"{advice}{phraser.place_and_time}."
    whole_day = len(phraser.scope.dates) == 1 and phraser.scope.length.days == 1
    told = phraser if whole_day else phraser.ahead
    wet = verdicts.wet_clause(phraser.ahead)
    figures = joined([told.range_of(q.TEMPERATURE) + amounts.feeling(told), wet and f"with {wet}"])
    return joined([advice + phraser.place_and_time, figures], ": ") + "."
