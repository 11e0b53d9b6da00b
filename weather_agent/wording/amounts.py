"""How much, how high and how low, in words."""

from collections.abc import Callable

from weather_agent.basics.clock import HOUR
from weather_agent.facts import conditions as c
from weather_agent.facts.comparisons import trend
from weather_agent.facts.levels import Stats, level, values_of
from weather_agent.facts.occurrences import occurrence
from weather_agent.facts.precipitation import precipitation
from weather_agent.facts.scope import Scope
from weather_agent.period.hours import PARTS
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import Quantity, graded
from weather_agent.weather.units import rounded
from weather_agent.wording import extras
from weather_agent.wording.phrases import coming_from, counted, joined, listed, number, spread
from weather_agent.wording.voice import Reply, Voice

FELT_DIFFERENCE = 2.5  # °C; a smaller gap between the temperature and its feel is not worth a word


def amount(voice: Voice, quantity: Quantity) -> Reply:
    """Temperatures and totals cover the whole period. Other figures cover the hours to come."""
    whole = quantity in (q.TEMPERATURE, q.FEELS_LIKE) or quantity.is_summed
    voice = voice if whole else voice.ahead
    if not (found := level(voice.scope, quantity)):
        return voice.unknown(quantity.name)
    return Reply(WORDINGS.get(quantity, _plain)(voice, quantity, found))


def extreme(voice: Voice, quantity: Quantity, *, high: bool) -> Reply:
    scope = voice.scope
    found = level(scope, quantity)
    if (
        not found
        or scope.length <= HOUR
        or (high and quantity in (q.UV, q.CHANCE, q.AIR, q.SUNSHINE))
    ):
        return amount(voice, quantity)
    peak, other = (found.high, found.low) if high else (found.low, found.high)
    word, opposite = ("high", "low") if high else ("low", "high")
    figure, at = voice.amount(peak.value, quantity), voice.at(peak.start)
    there = f"{voice.there},{at}" if at else voice.there
    if quantity is q.FEELS_LIKE:
        felt = f"{'felt' if scope.past else 'feels'} as {'warm' if high else 'cold'} as"
        return Reply(f"it {felt} {figure}{there}.")
    if quantity.is_summed and high and peak.value:
        rate = " in an hour" if scope.hours else ""
        return Reply(f"it {voice.is_} heaviest{voice.where}{at}, with {figure}{rate}.")
    if quantity is not q.TEMPERATURE:
        rises, falls = ("reached", "fell to") if scope.past else ("reaches", "falls to")
        return Reply(f"the {quantity.name} {rises if high else falls} {figure}{there}.")
    text = f"a {word} of {figure}{there}"
    if scope.length >= 23 * HOUR and not voice.long:
        return Reply(f"{text}. The {opposite} {voice.is_} {voice.amount(other.value, quantity)}.")
    return Reply(f"{text}{feeling(voice)}.")


def range_of(voice: Voice, quantity: Quantity) -> str:
    """As in "12 to 38 km/h"; empty when no value is known."""
    return spread(values_of(voice.scope, quantity), voice.scope.unit(quantity))


def high_of(voice: Voice, quantity: Quantity) -> str:
    """As in "64 km/h"; empty when no value is known."""
    found = level(voice.scope, quantity)
    return voice.amount(found.high.value, quantity) if found else ""


def timed_high(voice: Voice, quantity: Quantity) -> str:
    """As in "64 km/h at about 15:00"; empty when no value is known."""
    found = level(voice.scope, quantity)
    return voice.amount(found.high.value, quantity) + voice.at(found.high.start) if found else ""


def temperatures(voice: Voice) -> str:
    return range_of(voice, q.TEMPERATURE)


def feeling(voice: Voice) -> str:
    """As in ", feeling like -4°C", when that differs enough from the temperature."""
    scope = voice.scope
    air, felt = level(scope, q.TEMPERATURE), level(scope, q.FEELS_LIKE)
    if not (air and felt):
        return ""
    ends = (air.high, felt.high, 1, "hot"), (air.low, felt.low, -1, "cold")
    for real, apparent, sign, word in ends:
        gap = scope.metric(apparent.value, q.FEELS_LIKE) - scope.metric(real.value, q.TEMPERATURE)
        if sign * gap >= FELT_DIFFERENCE:
            like = "like" if scope.length <= HOUR else f"as {word} as"
            return f", feeling {like} {voice.amount(apparent.value, q.FEELS_LIKE)}"
    return ""


def next_turn(voice: Voice) -> str:
    """Where the temperature goes from now: "Up to 13°C this afternoon." Starts with a space."""
    scope, present = voice.scope, voice.scope.current
    if not (scope.instant and present and present.temperature is not None):
        return ""
    unit = scope.unit(q.TEMPERATURE)
    today = level(scope.between(scope.start, scope.at(scope.today, 18)), q.TEMPERATURE)
    if today and rounded(today.high.value, "") > rounded(present.temperature, ""):
        part = "morning" if today.high.start.hour < 12 else "afternoon"
        return f" Up to {voice.amount(today.high.value, q.TEMPERATURE)} this {part}."
    night = scope.between(scope.start, scope.at(scope.today, PARTS["night"][1]))
    low = level(night, q.TEMPERATURE) if night.is_night else None
    if low and rounded(low.low.value, unit) != rounded(present.temperature, unit):
        return f" Down to {voice.amount(low.low.value, q.TEMPERATURE)} tonight."
    return ""


def highs_and_lows(voice: Voice) -> str:
    days = [level(day, q.TEMPERATURE) for day in voice.scope.by_day()]
    unit = voice.scope.unit(q.TEMPERATURE)
    highs, lows = ([getattr(d, end).value for d in days if d] for end in ("high", "low"))
    return f"highs of {spread(highs, unit)}{voice.there}, and lows of {spread(lows, unit)}."


def winds(voice: Voice) -> str:
    """As in "12 to 38 km/h from the west, with gusts of 64 km/h"."""
    wind, gusts = range_of(voice, q.WIND), high_of(voice, q.GUSTS)
    direction = coming_from(values_of(voice.scope, q.DIRECTION))
    return joined([wind and wind + direction, gusts and f"with gusts of {gusts}"])


def falling(scope: Scope) -> str:
    """What falls: "rain", "snow" or "rain and snow"."""
    found = precipitation(scope)
    return "snow" if found.only_snow else "rain and snow" if found.snow else "rain"


def fallen(voice: Voice, *, rain: str = " of rain", snow: str = " of snow") -> str:
    """As in "3 mm of rain and 2 cm of snow"; empty when nothing falls."""
    found, names = precipitation(voice.scope), {q.PRECIPITATION: rain, q.SNOWFALL: snow}
    text = listed(voice.amount(total, kind) + names[kind] for kind, total in found.amounts.items())
    return f"at least {text}" if text and found.incomplete else text


def fallen_in_short(scope: Scope) -> str:
    """As in "3 mm" or "2 cm snow", for a table's cell or a chart's label."""
    return fallen(Voice(scope), rain="", snow=" snow")


def _temperature(voice: Voice, quantity: Quantity, found: Stats) -> str:
    scope, figure = voice.scope, voice.spread(found, quantity)
    if voice.long:
        return highs_and_lows(voice)
    if scope.instant:
        return f"{figure}{voice.where or ' now'}{feeling(voice)}.{next_turn(voice)}"
    now = scope.current.temperature if scope.current else None
    present = (
        "" if now is None or scope.length <= HOUR else f" It is {voice.amount(now, quantity)} now."
    )
    return f"{figure}{voice.there}{feeling(voice)}.{present}"


def _feels_like(voice: Voice, quantity: Quantity, found: Stats) -> str:
    air = temperatures(voice)
    verb = "felt" if voice.scope.past else "feels"
    return (
        f"it {verb} like {voice.spread(found, quantity)}{voice.there}"
        f"{air and f'; the air {voice.is_} {air}'}."
    )


def _precipitation(voice: Voice, quantity: Quantity, found: Stats) -> str:
    scope = voice.scope
    if scope.instant:  # the hour's amount, since the present has none
        voice = voice.of(scope.between(scope.start, scope.at(scope.today, 24)))
        scope, found = voice.scope, level(voice.scope, quantity) or found
    if found.total:
        when = voice.placed(occurrence(scope, c.WET if quantity is q.PRECIPITATION else c.SNOW))
        what = f"{voice.amount(found.total, quantity)} of snow" if quantity is q.SNOWFALL else ""
        return f"{what or fallen(voice)}{when}.{_so_far(voice, quantity)}"
    noun = "snow" if quantity is q.SNOWFALL else "rain"
    if found.missing:
        return (
            f"the data{voice.there} shows no {noun}, but {counted(found.missing, 'value')} are "
            "missing."
        )
    instead = quantity is q.SNOWFALL and fallen(voice)
    return f"there {voice.be} no {noun}{voice.there}{f', but {instead}' if instead else ''}."


def _so_far(voice: Voice, quantity: Quantity) -> str:
    """A sentence on how much of the total is still to come, if the period is under way."""
    whole, ahead = level(voice.scope, quantity), level(voice.scope.ahead, quantity)
    if not (whole and ahead) or whole.total == ahead.total:
        return ""
    to_come = voice.amount(ahead.total, quantity)
    return (
        f" Of that, {to_come} is still to come." if ahead.total else " That has all fallen by now."
    )


def _chance(voice: Voice, quantity: Quantity, found: Stats) -> str:
    """The service gives each hour's chance. A longer period's is at least the highest of them."""
    figure = voice.amount(found.high.value, quantity)
    expected = fallen(voice)
    forecast = f" The forecast has {expected}." if expected else " The forecast is dry."
    if voice.scope.length <= HOUR or not found.high.value:
        return f"the chance of rain{voice.there} {voice.is_} {figure}."
    likeliest = f"that is for the likeliest hour,{voice.at(found.high.start)}"
    return f"the chance of rain{voice.there} {voice.is_} at least {figure}: {likeliest}.{forecast}"


def _wind(voice: Voice, quantity: Quantity, found: Stats) -> str:
    gusts = level(voice.scope, q.GUSTS)
    at = voice.at(gusts.high.start) if gusts else ""
    if quantity is q.WIND:
        return f"the wind{voice.there} {voice.be} {winds(voice)}{at}."
    wind = range_of(voice, q.WIND)
    clauses = [
        f"gusts of {high_of(voice, q.GUSTS)}{voice.there}",
        at,
        wind and f" in a wind of {wind}",
    ]
    return f"{joined(clauses, ',')}."


def _direction(voice: Voice, quantity: Quantity, _: Stats) -> str:
    direction = coming_from(values_of(voice.scope, quantity))
    speed = f", at {wind}" if (wind := range_of(voice, q.WIND)) else ""
    return f"the wind {voice.is_}{direction or ' variable'}{voice.there}{speed}."


def _uv(voice: Voice, quantity: Quantity, found: Stats) -> str:
    peak = found.high
    index = f"the index {'is' if voice.scope.length <= HOUR else 'peaks at'} {number(peak.value)}"
    at = voice.at(peak.start) if peak.value else ""
    return f"UV {voice.is_} {graded(peak.value, quantity.grades)}{voice.there}: {index}{at}."


def _sunshine(voice: Voice, _: Quantity, found: Stats) -> str:
    return f"{counted(round(found.total, 1), 'hour')} of sunshine{voice.there}."


def _pressure(voice: Voice, quantity: Quantity, found: Stats) -> str:
    scope = voice.scope
    going = trend(
        scope.between(scope.start, scope.start + 12 * HOUR) if scope.instant else scope, quantity
    )
    ways = {1: ", and rising", 0: ", and steady", -1: ", and falling"}
    return _plain(voice, quantity, found, ways[going.direction] if going else "")


def _plain(voice: Voice, quantity: Quantity, found: Stats, more: str = "") -> str:
    return f"the {quantity.name}{voice.there} {voice.be} {voice.spread(found, quantity)}{more}."


WORDINGS: dict[Quantity, Callable[[Voice, Quantity, Stats], str]] = {
    q.TEMPERATURE: _temperature,
    q.FEELS_LIKE: _feels_like,
    q.PRECIPITATION: _precipitation,
    q.SNOWFALL: _precipitation,
    q.CHANCE: _chance,
    q.WIND: _wind,
    q.GUSTS: _wind,
    q.DIRECTION: _direction,
    q.UV: _uv,
    q.SUNSHINE: _sunshine,
    q.PRESSURE: _pressure,
    q.AIR: extras.air,
    q.POLLEN: extras.pollen,
    q.WAVES: extras.waves,
}
