"""Whether something holds, in words: yes or no, and then a reason or two."""

from typing import NamedTuple

from weather_agent.basics.clock import HOUR
from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.levels import Stats, level, sky, typical, values_of
from weather_agent.facts.occurrences import Occurrence, meets, occurrence
from weather_agent.facts.precipitation import precipitation
from weather_agent.facts.quarters import NEXT_HOURS
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.codes import FALLING, MAYBE_THUNDER, THUNDERSTORMS
from weather_agent.wording import amounts, next_hours
from weather_agent.wording.phraser import Phraser, Reply
from weather_agent.wording.phrases import exact, joined
from weather_agent.wording.warmth import warmth


class Name(NamedTuple):
    word: str
    noun: bool = False  # "there is frost", but "it is windy"


NAMES = {
    c.WET: Name("rain", noun=True),
    c.RAIN: Name("rain", noun=True),
    c.STEADY_RAIN: Name("steady rain", noun=True),
    c.HEAVY_RAIN: Name("heavy rain", noun=True),
    c.FREEZING_RAIN: Name("freezing rain", noun=True),
    c.SNOW: Name("snow", noun=True),
    c.FROST: Name("frost", noun=True),
    c.ICE: Name("ice", noun=True),
    c.FOG: Name("fog", noun=True),
    c.THUNDER: Name("thunder", noun=True),
    c.STORM: Name("stormy weather", noun=True),
    c.DRY: Name("dry"),
    c.THAW: Name("above freezing"),
    c.COLD: Name("cold"),
    c.WARM: Name("warm"),
    c.HOT: Name("hot"),
    c.WINDY: Name("windy"),
    c.GUSTY: Name("gusty"),
    c.CALM: Name("calm"),
    c.SUNNY: Name("sunny"),
    c.CLEAR: Name("clear"),
    c.CLOUDY: Name("cloudy"),
    c.HUMID: Name("humid"),
    c.BURNING: Name("strong sun", noun=True),
}
NOUNS = {q.PRECIPITATION: "rain", q.SNOWFALL: "snow", q.GUSTS: "gusts"}


def name_of(phraser: Phraser, condition: Condition) -> Name:
    if condition is c.WET:
        return Name(amounts.falling(phraser.scope), noun=True)
    if condition is c.RAIN:
        return Name(amounts.rain_name(phraser.scope), noun=True)
    if condition in NAMES:
        return NAMES[condition]
    figure = _threshold(phraser, condition)
    if condition.quantity is q.TEMPERATURE:
        return Name(f"{figure} or {'warmer' if condition.above else 'colder'}")
    what = NOUNS.get(condition.quantity, condition.quantity.name)
    return Name(f"{what} of {figure} or {'more' if condition.above else 'less'}", noun=True)


def whether(phraser: Phraser, condition: Condition) -> Reply:
    if condition in (c.COLD, c.WARM, c.HOT) and not phraser.long:
        return warmth(phraser, condition, NAMES[condition].word)
    found = occurrence(phraser.scope.ahead, condition)
    name = name_of(phraser.ahead, condition)
    if not found.known:
        dark = condition.daylight and not found.missing and phraser.scope.hours
        return (
            Reply(f"the sun {phraser.is_or_was} down{phraser.place_and_time}.", False)
            if dark
            else phraser.unknown(condition.quantity.name)
        )
    if found.holds is None and found.missing:
        what = "rain" if condition is c.DRY else _possibility(condition, name)
        return Reply(
            f"I cannot rule out {what}{phraser.place_and_time}: some of the data is missing."
        )
    if condition in (c.WET, c.DRY):
        return _wet_or_dry(phraser, asked_if_wet=condition is c.WET)
    if _turns_on_snow(phraser.scope.ahead, condition, found):
        return _as_water(phraser.ahead)
    if condition is c.BURNING:
        advice = " Use sunscreen." if found.holds and not phraser.scope.past else ""
        return Reply(amounts.amount(phraser, q.UV).text + advice, found.holds)
    if found.holds is False:
        if condition is c.THUNDER and (maybe := _maybe_thunder(phraser.ahead)):
            return Reply(f"no thunderstorm is forecast{phraser.ahead.place_and_time}, but {maybe}.")
        denial = _denial(phraser, condition, name, found) + phraser.ahead.place_and_time
        return Reply(f"{denial}{_why_not(phraser.ahead, condition)}.", False)
    why = _figures(_as_named(phraser.ahead, condition, found), condition)
    return Reply(f"{_claim(phraser, condition, name, found)}{why}.", found.holds)


def reason(phraser: Phraser, condition: Condition) -> str:
    """The figure behind a verdict, as in ": down to -3°C". Empty where there is none."""
    scope, quantity = phraser.scope, condition.quantity
    found = level(scope, quantity)
    if condition is c.ICE and (freezing := occurrence(scope, c.FREEZING_RAIN)).spells:
        return f": freezing rain{phraser.during(freezing)}"
    if condition is c.ICE and occurrence(scope, c.ICE).holds:
        return ": it is damp and near freezing, though no road is measured"
    if not found or condition in (c.FOG, c.THUNDER, c.FREEZING_RAIN, c.DRY):
        return ""
    if quantity in (q.WIND, q.GUSTS):
        return (": wind of " if condition is c.STORM else ": ") + amounts.winds(phraser)
    if quantity is q.CLOUD and condition in NAMES:
        return _cloud(phraser, condition)
    if quantity.is_summed:
        return _total(phraser, condition, found.total)
    if condition is c.HUMID and (humidity := phraser.range_of(q.HUMIDITY)):
        return f": humidity of {humidity}, and a dew point of {phraser.spread(found, quantity)}"
    return _peak(phraser, condition, found)


def wet_clause(phraser: Phraser) -> str:
    """As in "3 mm of rain from 15:00 to 18:00"; empty when it is dry."""
    found = occurrence(phraser.scope, c.WET)
    if not found.spells:
        return ""
    if phraser.scope.instant:
        return amounts.falling(phraser.scope)
    return phraser.total(amounts.fallen(phraser), found)


def risk(phraser: Phraser) -> str:
    """A clause on rain that is not forecast but may come; empty when the chance is small."""
    if phraser.scope.past or not occurrence(phraser.scope, c.SHOWERY).holds:
        return ""
    return f"the hourly chance of a shower reaches {phraser.timed_high(q.CHANCE)}"


def _as_named(phraser: Phraser, condition: Condition, found: Occurrence) -> Phraser:
    """The hours that a claim names, so that its reason is not that of some other time."""
    scope = phraser.scope
    if found.spells and condition.quantity is q.WIND and condition.above:
        return phraser.of(scope.between(found.spells[0].start, found.spells[-1].end))
    if phraser.long and len(found.dates) == 1 and condition.comes_in_spells and not scope.has_gaps:
        return phraser.of(next(day for day in scope.by_day() if day.dates == found.dates))
    return phraser


def _peak(phraser: Phraser, condition: Condition, found: Stats) -> str:
    peak = found.high if condition.above else found.low
    way = "" if phraser.scope.length <= HOUR else "up to " if condition.above else "down to "
    if condition is c.BURNING:
        way = f"a UV index of {way}"
    return f": {way}{phraser.amount(peak.value, condition.quantity)}{phraser.at(peak.start)}"


def _figures(phraser: Phraser, condition: Condition) -> str:
    """Like `reason`, but whoever names a limit is given the figures to hold against it."""
    quantity = condition.quantity
    found = level(phraser.scope, quantity)
    if not found or condition in NAMES or quantity.is_summed or quantity is q.WIND:
        return reason(phraser, condition)
    if condition.needs == "all" or occurrence(phraser.scope, condition).share == 1:
        return f": {phraser.spread(found, quantity)}"
    return _peak(phraser, condition, found)


def _turns_on_snow(scope: Scope, condition: Condition, found: Occurrence) -> bool:
    """Whether a figure for rain is passed only if the water in the snow is counted."""
    if not (condition.is_about_total and condition.quantity is q.PRECIPITATION):
        return False
    fall = precipitation(scope)
    return bool(fall.snow) and meets(scope, fall.rain, condition) != found.holds


def _as_water(phraser: Phraser) -> Reply:
    water = phraser.amount(sum(values_of(phraser.scope, q.PRECIPITATION)), q.PRECIPITATION)
    no_rain = "no rain but " if precipitation(phraser.scope).only_snow else ""
    return Reply(
        f"there {phraser.to_be} {no_rain}{amounts.fallen(phraser)}{phraser.place_and_time}, "
        f"which makes {water} of precipitation."
    )


def _possibility(condition: Condition, name: Name) -> str:
    """What the missing data may hide."""
    if name.noun:
        return name.word
    return "a change" if condition.needs == "all" else f"its being {name.word}"


def _claim(phraser: Phraser, condition: Condition, name: Name, found: Occurrence) -> str:
    at_times = found.holds is None
    if condition not in NAMES and name.noun:
        figure = f"{_threshold(phraser, condition)} or {'more' if condition.above else 'less'}"
        opening = _is_at(phraser, condition.quantity, figure)
    elif not name.noun:
        opening = f"it {phraser.to_be} {name.word}{' at times' if at_times else ''}"
    elif condition is c.ICE:
        opening = f"ice {phraser.is_or_was} possible"
    else:
        opening = f"there {phraser.to_be} {name.word}"
    if condition.is_about_total or (condition.needs == "most" and not at_times):
        return opening + phraser.place_and_time
    return opening + phraser.placed(found)


def _denial(phraser: Phraser, condition: Condition, name: Name, found: Occurrence) -> str:
    if condition in NAMES:
        nothing = f"there {phraser.to_be} no" if name.noun else f"it {phraser.not_to_be}"
        return f"{nothing} {name.word}"
    figure = _threshold(phraser, condition)
    at_times = " at times" if condition.needs != "any" and found.spells else ""
    if condition.quantity is q.TEMPERATURE:
        verb = phraser.to_be if at_times else phraser.stays
        return f"it {verb} {'below' if condition.above else 'above'} {figure}{at_times}"
    side = "less than" if condition.above else "more than"
    return _is_at(phraser, condition.quantity, f"{side} {figure}") + at_times


def _threshold(phraser: Phraser, condition: Condition) -> str:
    return exact(condition.threshold, condition.unit or phraser.scope.unit(condition.quantity))


def _is_at(phraser: Phraser, quantity: q.Quantity, figure: str) -> str:
    """As in "the pressure is 30 inHg or more", or "there will be less than 5 mm of rain"."""
    if quantity.is_summed:
        return f"there {phraser.to_be} {figure} of {NOUNS.get(quantity, quantity.name)}"
    return f"the {quantity.name} {phraser.to_be} {figure}"


def _total(phraser: Phraser, condition: Condition, total: float) -> str:
    scope, quantity = phraser.scope, condition.quantity
    if not total or scope.instant:
        return ""
    if condition in (c.STEADY_RAIN, c.HEAVY_RAIN) and phraser.long and scope.hours:
        return f": up to {phraser.high_of(quantity)} in an hour"  # the total has lighter days too
    of_rain = quantity is q.PRECIPITATION
    figure = amounts.fallen(phraser) if of_rain else phraser.amount(total, quantity)
    in_all = " in all" if phraser.takes_days(occurrence(scope, condition)) else ""
    return f": {figure}{in_all}"


def _cloud(phraser: Phraser, condition: Condition) -> str:
    """The sky's name; or a figure, if a name would repeat the verdict or seem to deny it."""
    scope, name = phraser.scope, sky(phraser.scope)
    holds, cover = occurrence(scope, condition).holds, typical(scope, q.CLOUD)
    if phraser.long or holds is None or cover is None:
        return ""
    is_fine = holds and not condition.above
    if name and NAMES[condition].word not in name and not is_fine:
        return f": {name}"
    how = "of" if scope.length <= HOUR else "averaging"
    return f": cloud cover {how} {phraser.amount(cover, q.CLOUD)}"


def _why_not(phraser: Phraser, condition: Condition) -> str:
    scope = phraser.scope
    if condition is c.FROST and occurrence(scope, c.GROUND_FROST).holds:
        return f"{reason(phraser, condition)}, though grass and cars can be colder"
    if condition is c.ICE:
        frosty = occurrence(scope, c.FROST).holds
        dry = ", but in dry air" if frosty else ""
        return reason(phraser, c.FROST) + dry
    if condition in (c.SNOW, c.FREEZING_RAIN, c.STEADY_RAIN, c.HEAVY_RAIN):
        return (
            f", only {clause}" if (clause := amounts.fallen(phraser)) and not scope.instant else ""
        )
    if condition in (c.THUNDER, c.STORM):
        gusty = condition is c.STORM and occurrence(scope, c.GUSTY).holds
        doubts = [
            _maybe_thunder(phraser),
            gusty and f"gusts reach {phraser.timed_high(q.GUSTS)}",
        ]
        return f", though {joined(doubts, ' and ')}" if any(doubts) else ""
    if condition.is_about_total:
        return reason(phraser, condition) or ("" if scope.instant else ": none at all")
    return _figures(phraser, condition)


def _maybe_thunder(phraser: Phraser) -> str:
    times = [hour.time for hour in phraser.scope.hours if hour.condition == MAYBE_THUNDER]
    return f"thunder is possible{phraser.at(times[0])}" if times else ""


def _wet_or_dry(phraser: Phraser, *, asked_if_wet: bool) -> Reply:
    ahead, scope = phraser.ahead, phraser.scope
    wet = occurrence(ahead.scope, c.WET)
    soon = scope.current is not None and ahead.scope.length <= NEXT_HOURS  # then say what follows
    onward = phraser.of(ahead.scope.onward)
    later = occurrence(onward.scope, c.WET).spells if soon else []

    if not wet.spells:
        if scope.past:
            stays = "has been" if scope.ends_now and not scope.is_night else "was"
        else:
            stays = "is" if scope.instant else "stays"
        text = f"it {stays} dry{ahead.place_and_time}"
        if later:
            until = f"until about {onward.moment(later[0].start, ending=True)}"
            if scope.instant:
                text += f", and stays so {until}"
            else:
                text = f"it stays dry{phraser.where} {until}"
        elif scope.instant and onward.scope.length > NEXT_HOURS and not risk(ahead):
            text += ", and stays so for the next few hours"
        elif doubt := risk(ahead):
            text = f"it should stay dry{ahead.place_and_time}, though {doubt}"
        earlier = scope.between(scope.start, ahead.scope.start)
        if ahead.scope is not scope and occurrence(earlier, c.WET).holds:
            text += f". There was {amounts.falling(earlier)} earlier"
        return Reply(f"{text}.", not asked_if_wet)

    found = precipitation(ahead.scope)
    verdict = None if asked_if_wet and found.only_snow else asked_if_wet
    if reply := next_hours.coming(phraser, verdict):
        return reply
    instead = "snow rather than rain" if verdict is None else amounts.falling(ahead.scope)
    if scope.instant:
        ends = later and later[0].end < onward.scope.end
        until = f", until about {onward.moment(later[0].end, ending=True)}" if ends else ""
        return Reply(f"{_falling_now(scope, instead)}{phraser.place_and_time}{until}.", verdict)
    claim = _claim(phraser, c.WET, Name(instead, noun=True), wet)
    in_all = " in all" if len(wet.spells) > 1 or ahead.takes_days(wet) else ""
    return Reply(f"{claim}: {amounts.how_much_fallen(ahead)}{in_all}.", verdict)


def _falling_now(scope: Scope, otherwise: str) -> str:
    """As in "there is light rain". The hour's code may name a sky, though its amount is wet."""
    name = sky(scope) or ""
    if name in THUNDERSTORMS:
        return f"there is a {name}"
    if name not in FALLING:
        return f"there is {otherwise}"
    return f"there {'are' if name.endswith('s') else 'is'} {name}"
