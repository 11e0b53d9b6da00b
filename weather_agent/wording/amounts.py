"""How much, how high and how low, in words."""

from collections.abc import Callable

from weather_agent.basics.clock import HOUR
from weather_agent.facts import conditions as c
from weather_agent.facts.comparisons import trend
from weather_agent.facts.levels import Stats, level
from weather_agent.facts.occurrences import occurrence
from weather_agent.facts.scope import Scope
from weather_agent.period.hours import PARTS
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import Quantity, graded
from weather_agent.weather.summary import rain_in
from weather_agent.wording import extras
from weather_agent.wording.phrases import coming_from, counted, joined, number, spread
from weather_agent.wording.voice import Reply, Voice

FELT_DIFFERENCE = 2.5  # °C; a smaller gap between the temperature and its feel is not worth a word


def amount(voice: Voice, quantity: Quantity) -> Reply:
    """A low, a high or a total is the whole period's. The rest is about the hours still to come."""
    whole = quantity in (q.TEMPERATURE, q.FEELS_LIKE) or quantity.typical == "total"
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
    if quantity is q.FEELS_LIKE:
        felt = f"{'felt' if scope.past else 'feels'} as {'warm' if high else 'cold'} as"
        return Reply(f"it {felt} {figure}{voice.there}{at and ','}{at}.")
    if quantity.typical == "total" and high and peak.value:
        rate = " in an hour" if scope.hours else ""
        return Reply(f"it {voice.is_} heaviest{voice.where}{at}, with {figure}{rate}.")
    if quantity is not q.TEMPERATURE:
        verb = ("reached", "fell to") if scope.past else ("reaches", "falls to")
        return Reply(f"the {quantity.name} {verb[not high]} {figure}{voice.there}{at and ','}{at}.")
    text = f"a {word} of {figure}{voice.there}{at and ','}{at}"
    if scope.length >= 23 * HOUR and not voice.long:
        return Reply(f"{text}. The {opposite} {voice.is_} {voice.amount(other.value, quantity)}.")
    return Reply(f"{text}{feeling(voice)}.")


def temperatures(voice: Voice) -> str:
    """As in "2 to 8°C"; empty when they are not known."""
    found = level(voice.scope, q.TEMPERATURE)
    return voice.spread(found, q.TEMPERATURE) if found else ""


def feeling(voice: Voice) -> str:
    """As in ", feeling like -4°C", when that differs enough from the temperature."""
    scope = voice.scope
    air, felt = level(scope, q.TEMPERATURE), level(scope, q.FEELS_LIKE)
    if not (air and felt):
        return ""
    for real, apparent, word in ((air.high, felt.high, "hot"), (air.low, felt.low, "cold")):
        gap = scope.metric(apparent.value, q.FEELS_LIKE) - scope.metric(real.value, q.TEMPERATURE)
        if (gap if word == "hot" else -gap) >= FELT_DIFFERENCE:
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
    if today and float(number(today.high.value)) > float(number(present.temperature)):
        part = "morning" if today.high.start.hour < 12 else "afternoon"
        return f" Up to {voice.amount(today.high.value, q.TEMPERATURE)} this {part}."
    night = scope.between(scope.start, scope.at(scope.today, PARTS["night"][1]))
    low = level(night, q.TEMPERATURE) if night.is_night else None
    if low and number(low.low.value, unit) != number(present.temperature, unit):
        return f" Down to {voice.amount(low.low.value, q.TEMPERATURE)} tonight."
    return ""


def highs_and_lows(voice: Voice) -> str:
    days = [level(day, q.TEMPERATURE) for day in voice.scope.by_day()]
    unit = voice.scope.unit(q.TEMPERATURE)
    highs, lows = ([getattr(d, end).value for d in days if d] for end in ("high", "low"))
    return f"highs of {spread(highs, unit)}{voice.there}, and lows of {spread(lows, unit)}."


def winds(voice: Voice) -> str:
    """As in "12 to 38 km/h from the west, with gusts of 64 km/h"."""
    wind, gusts = level(voice.scope, q.WIND), level(voice.scope, q.GUSTS)
    direction = coming_from([r.value for r in voice.scope.readings(q.DIRECTION)[0]])
    peak = gusts and f"with gusts of {voice.amount(gusts.high.value, q.GUSTS)}"
    return joined([wind and voice.spread(wind, q.WIND) + direction, peak])


def falling(scope: Scope) -> str:
    """What falls: "rain", "snow" or "rain and snow"."""
    rows = scope.hours or scope.days
    rain = any(rain_in(row, scope.report.units) for row in rows)
    snow = any(row.snowfall for row in rows)
    return "rain and snow" if rain and snow else "snow" if snow else "rain"


def fallen(voice: Voice) -> str:
    """As in "3 mm of rain" or "2 cm of snow". Snow's water is never called rain."""
    scope = voice.scope
    rows, units = scope.hours or scope.days, scope.report.units
    rain = sum(rain_in(row, units) or 0 for row in rows)
    snow = sum(row.snowfall or 0 for row in rows)
    amounts = [
        rain and f"{voice.amount(rain, q.PRECIPITATION)} of rain",
        snow and f"{voice.amount(snow, q.SNOWFALL)} of snow",
    ]
    gaps = any(row.precipitation is None for row in rows)
    return "at least " * gaps + joined(amounts, " and ") if rain or snow else ""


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
    """Of a total for a period that is under way, how much is only forecast."""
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
    if quantity is q.GUSTS:
        wind = level(voice.scope, q.WIND)
        steady = wind and f", in a wind of {voice.spread(wind, q.WIND)}"
        return (
            f"gusts of {voice.amount(found.high.value, quantity)}{voice.there}{at and ','}{at}"
            f"{steady or ''}."
        )
    return f"the wind{voice.there} {voice.be} {winds(voice)}{at}."


def _direction(voice: Voice, quantity: Quantity, _: Stats) -> str:
    direction = coming_from([reading.value for reading in voice.scope.readings(quantity)[0]])
    wind = level(voice.scope, q.WIND)
    speed = f", at {voice.spread(wind, q.WIND)}" if wind else ""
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
    way = going and ("steady", "rising", "falling")[going.direction]
    return _plain(voice, quantity, found).removesuffix(".") + (f", and {way}." if way else ".")


def _plain(voice: Voice, quantity: Quantity, found: Stats) -> str:
    return f"the {quantity.name}{voice.there} {voice.be} {voice.spread(found, quantity)}."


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
