"""How much, how high and how low, in words."""

from collections.abc import Callable

from weather_agent.basics.clock import HOUR
from weather_agent.facts import conditions as c
from weather_agent.facts.comparisons import course
from weather_agent.facts.levels import Stats, level, values_of
from weather_agent.facts.occurrences import occurrence
from weather_agent.facts.precipitation import Precipitation, precipitation
from weather_agent.facts.scope import Scope
from weather_agent.period.hours import PARTS
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import Quantity, graded
from weather_agent.weather.units import rounded
from weather_agent.wording import extras
from weather_agent.wording.phraser import Phraser, Reply
from weather_agent.wording.phrases import coming_from, counted, joined, listed, number, spread

FELT_DIFFERENCE = 2.5  # °C; a smaller gap between the temperature and its feel is not worth a word


def amount(phraser: Phraser, quantity: Quantity) -> Reply:
    """Temperatures and totals cover the whole period. Other figures cover the hours to come."""
    whole = quantity in (q.TEMPERATURE, q.FEELS_LIKE) or quantity.is_summed
    phraser = phraser if whole else phraser.ahead
    if not (found := level(phraser.scope, quantity)):
        return phraser.unknown(quantity.name)
    return Reply(WORDINGS.get(quantity, _plain)(phraser, quantity, found))


def extreme(phraser: Phraser, quantity: Quantity, *, high: bool) -> Reply:
    scope = phraser.scope
    found = level(scope, quantity)
    says_it_all = quantity in (q.UV, q.CHANCE, q.AIR, q.SUNSHINE) if high else quantity.is_summed
    if not found or scope.length <= HOUR or says_it_all:
        return amount(phraser, quantity)
    peak, other = (found.high, found.low) if high else (found.low, found.high)
    word, opposite = ("high", "low") if high else ("low", "high")
    figure, at = phraser.amount(peak.value, quantity), phraser.at(peak.start)
    there = f"{phraser.place_and_time},{at}" if at else phraser.place_and_time
    if quantity is q.FEELS_LIKE:
        felt = f"{'felt' if scope.past else 'feels'} as {'warm' if high else 'cold'} as"
        return Reply(f"it {felt} {figure}{there}.")
    if quantity.is_summed and peak.value:
        as_rain = quantity is q.PRECIPITATION and not precipitation(scope).snow
        what = rain_name(scope) if as_rain else quantity.name
        rate = " in an hour" if scope.hours else ""
        peaks = f"the {what}{phraser.place_and_time} {'peaked' if scope.past else 'peaks'} at"
        return Reply(f"{joined([f'{peaks} {figure}{rate}', at], ',')}.")
    if quantity is not q.TEMPERATURE:
        if figure == phraser.amount(other.value, quantity):
            return amount(phraser, quantity)
        rises, falls = ("reached", "fell to") if scope.past else ("reaches", "falls to")
        moves = rises if high else falls
        return Reply(f"the {quantity.name}{phraser.place_and_time} {moves} {figure}{at}.")
    if phraser.long:
        return Reply(f"the {word}{phraser.place_and_time} {phraser.is_or_was} {figure},{at}.")
    text = f"a {word} of {figure}{there}"
    if scope.length >= 23 * HOUR and not scope.is_night:
        return Reply(
            f"{text}. The {opposite} {phraser.is_or_was} {phraser.amount(other.value, quantity)}."
        )
    return Reply(f"{text}{feeling(phraser, high=high)}.")


def feeling(phraser: Phraser, *, high: bool | None = None) -> str:
    """As in ", feeling like -4°C", when that differs enough from the temperature.

    To someone who asks about heat or about cold, only the `high` or only the low matters.
    """
    scope = phraser.scope
    air, felt = level(scope, q.TEMPERATURE), level(scope, q.FEELS_LIKE)
    if not (air and felt):
        return ""
    hot = scope.metric(felt.high.value, q.FEELS_LIKE) >= q.HOT_FROM
    cold = scope.metric(felt.low.value, q.FEELS_LIKE) <= q.COLD_UP_TO
    ends = [
        (air.high, felt.high, 1, "hot" if hot else "high"),
        (air.low, felt.low, -1, "cold" if cold else "low"),
    ]
    for real, apparent, sign, word in ends:
        gap = scope.metric(apparent.value, q.FEELS_LIKE) - scope.metric(real.value, q.TEMPERATURE)
        brief = scope.length <= HOUR
        if sign * gap >= FELT_DIFFERENCE and (brief or high in (None, sign > 0)):
            like = "like" if brief else f"as {word} as"
            return f", feeling {like} {phraser.amount(apparent.value, q.FEELS_LIKE)}"
    return ""


def next_turn(phraser: Phraser) -> str:
    """Where the temperature goes from now: "Up to 13°C this afternoon." Starts with a space."""
    scope, present = phraser.scope, phraser.scope.current
    if not (scope.instant and present and present.temperature is not None):
        return ""
    unit = scope.unit(q.TEMPERATURE)
    today = level(scope.between(scope.start, scope.at(scope.today, 18)), q.TEMPERATURE)
    if today and rounded(today.high.value, "") > rounded(present.temperature, ""):
        part = "morning" if today.high.start.hour < 12 else "afternoon"
        return f" Up to {phraser.amount(today.high.value, q.TEMPERATURE)} this {part}."
    night = scope.between(scope.start, scope.at(scope.today, PARTS["night"][1]))
    low = level(night, q.TEMPERATURE) if night.is_night else None
    if low and rounded(low.low.value, unit) != rounded(present.temperature, unit):
        return f" Down to {phraser.amount(low.low.value, q.TEMPERATURE)} tonight."
    return ""


def highs_and_lows(phraser: Phraser) -> str:
    days = [level(day, q.TEMPERATURE) for day in phraser.scope.by_day()]
    unit = phraser.scope.unit(q.TEMPERATURE)
    highs, lows = ([getattr(d, end).value for d in days if d] for end in ("high", "low"))
    if highs == lows:  # one hour of each day
        return f"{spread(highs, unit)}{phraser.place_and_time}."
    return (
        f"highs of {spread(highs, unit)}{phraser.place_and_time}, and lows of {spread(lows, unit)}."
    )


def winds(phraser: Phraser) -> str:
    """As in "12 to 38 km/h from the west, with gusts of 64 km/h"."""
    wind, gusts = phraser.range_of(q.WIND), phraser.high_of(q.GUSTS)
    direction = coming_from(values_of(phraser.scope, q.DIRECTION))
    return joined([wind and wind + direction, gusts and f"with gusts of {gusts}"])


def falling(scope: Scope) -> str:
    """What falls, as in "rain", "freezing rain" or "rain and snow"."""
    found = precipitation(scope)
    if found.only_snow:
        return "snow"
    return listed(_rains(found) + (["snow"] if found.snow else []))


def rain_name(scope: Scope) -> str:
    """Like `falling`, but of the rain alone."""
    return listed(_rains(precipitation(scope)))


def fallen(phraser: Phraser) -> str:
    """As in "3 mm of rain and 2 cm of snow"; empty when nothing falls."""
    return _totals(phraser, f" of {rain_name(phraser.scope)}", " of snow")


def fallen_in_short(phraser: Phraser) -> str:
    """As in "3 mm" or "2 cm snow", for a table's cell or a chart's label."""
    freezing = precipitation(phraser.scope).freezing
    return _totals(phraser, f" {rain_name(phraser.scope)}" if freezing else "", " snow")


def how_much_fallen(phraser: Phraser) -> str:
    """The figure for a sentence that has said what falls. Only a mixture is named again."""
    mixed = len(precipitation(phraser.scope).amounts) > 1
    return fallen(phraser) if mixed else _totals(phraser, "", "")


def _totals(phraser: Phraser, after_rain: str, after_snow: str) -> str:
    found, names = (
        precipitation(phraser.scope),
        {q.PRECIPITATION: after_rain, q.SNOWFALL: after_snow},
    )
    text = listed(
        phraser.amount(total, kind) + names[kind] for kind, total in found.amounts.items()
    )
    return f"at least {text}" if text and found.incomplete else text


def _rains(found: Precipitation) -> list[str]:
    if not found.freezing:
        return ["rain"]
    return ["rain", "freezing rain"] if found.freezing < found.rain else ["freezing rain"]


def _temperature(phraser: Phraser, quantity: Quantity, found: Stats) -> str:
    scope, figure = phraser.scope, phraser.spread(found, quantity)
    if phraser.long:
        return highs_and_lows(phraser)
    if scope.instant:
        return f"{figure}{phraser.where or ' now'}{feeling(phraser)}.{next_turn(phraser)}"
    now = phraser.present(quantity)
    present = f" It is {now} now." if now and scope.length > HOUR else ""
    subject = "" if phraser.timed else f"the air temperature {phraser.to_be} "
    return f"{subject}{figure}{phraser.place_and_time}{feeling(phraser)}.{present}"


def _feels_like(phraser: Phraser, quantity: Quantity, found: Stats) -> str:
    air = phraser.range_of(q.TEMPERATURE)
    verb = "felt" if phraser.scope.past else "feels"
    return (
        f"it {verb} like {phraser.spread(found, quantity)}{phraser.place_and_time}"
        f"{air and f'; the air {phraser.is_or_was} {air}'}."
    )


def _precipitation(phraser: Phraser, quantity: Quantity, found: Stats) -> str:
    scope = phraser.scope
    if scope.instant:  # the hour's amount, since the present has none
        phraser = phraser.of(scope.between(scope.start, scope.at(scope.today, 24)))
        scope, found = phraser.scope, level(phraser.scope, quantity) or found
    if found.total:
        if quantity is q.SNOWFALL:
            what, condition = f"{phraser.amount(found.total, quantity)} of snow", c.SNOW
        else:
            what, condition = fallen(phraser), c.WET
        total = phraser.total(what, occurrence(scope, condition), placed=True)
        return f"{total}.{_so_far(phraser, quantity)}"
    noun = "snow" if quantity is q.SNOWFALL else "rain"
    if found.missing:
        return (
            f"the data{phraser.place_and_time} shows no {noun}, but "
            f"{counted(found.missing, 'value')} are "
            "missing."
        )
    instead = quantity is q.SNOWFALL and fallen(phraser)
    return (
        f"there {phraser.to_be} no "
        f"{noun}{phraser.place_and_time}{f', but {instead}' if instead else ''}."
    )


def _so_far(phraser: Phraser, quantity: Quantity) -> str:
    """A sentence on how much of the total is still to come, if the period is under way."""
    whole, ahead = level(phraser.scope, quantity), level(phraser.scope.ahead, quantity)
    if not (whole and ahead) or whole.total == ahead.total:
        return ""
    to_come = phraser.amount(ahead.total, quantity)
    return (
        f" Of that, {to_come} is still to come." if ahead.total else " That has all fallen by now."
    )


def _chance(phraser: Phraser, quantity: Quantity, found: Stats) -> str:
    """The service gives each hour's chance. A longer period's is at least the highest of them."""
    figure = phraser.amount(found.high.value, quantity)
    expected = fallen(phraser)
    forecast = f" The forecast has {expected}." if expected else " The forecast is dry."
    if phraser.scope.length <= HOUR or not found.high.value:
        return f"the chance of rain{phraser.place_and_time} {phraser.is_or_was} {figure}."
    if found.high.value == 100:
        return f"the chance of rain{phraser.place_and_time} {phraser.is_or_was} {figure}.{forecast}"
    likeliest = f"that is for the likeliest hour,{phraser.at(found.high.start)}"
    return (
        f"the chance of rain{phraser.place_and_time} {phraser.is_or_was} "
        f"at least {figure}: {likeliest}.{forecast}"
    )


def _wind(phraser: Phraser, quantity: Quantity, found: Stats) -> str:
    gusts = level(phraser.scope, q.GUSTS)
    at = phraser.at(gusts.high.start) if gusts else ""
    if quantity is q.WIND:
        return f"the wind{phraser.place_and_time} {phraser.to_be} {winds(phraser)}{at}."
    wind = phraser.range_of(q.WIND)
    clauses = [
        f"gusts of {phraser.high_of(q.GUSTS)}{phraser.place_and_time}",
        at,
        wind and f" in a wind of {wind}",
    ]
    return f"{joined(clauses, ',')}."


def _direction(phraser: Phraser, quantity: Quantity, _: Stats) -> str:
    direction = coming_from(values_of(phraser.scope, quantity))
    speed = f", at {wind}" if (wind := phraser.range_of(q.WIND)) else ""
    return f"the wind {phraser.is_or_was}{direction or ' variable'}{phraser.place_and_time}{speed}."


def _uv(phraser: Phraser, quantity: Quantity, found: Stats) -> str:
    peak, figure = found.high, number(found.high.value)
    if phraser.scope.length <= HOUR or not rounded(peak.value, ""):
        index = f"{phraser.is_or_was} {figure}"
    else:
        index = f"{'reached' if phraser.scope.past else 'reaches'} {figure}{phraser.at(peak.start)}"
    grade = graded(peak.value, quantity.grades)
    return f"UV {phraser.is_or_was} {grade}{phraser.place_and_time}: the index {index}."


def _sunshine(phraser: Phraser, _: Quantity, found: Stats) -> str:
    return f"{counted(round(found.total, 1), 'hour')} of sunshine{phraser.place_and_time}."


def _pressure(phraser: Phraser, quantity: Quantity, found: Stats) -> str:
    """A single hour has no course of its own, so it gets the first move of the hours after it."""
    scope = phraser.scope
    brief = scope.length <= HOUR
    hours = scope.between(scope.start, scope.start + 12 * HOUR) if brief else scope
    if hours.length <= HOUR:
        return _plain(phraser, quantity, found)
    first, *later = ["rising" if up else "falling" for up in course(hours, quantity)] or ["steady"]
    if later and not brief:
        return _plain(phraser, quantity, found, f", {', then '.join([first, *later])}")
    return _plain(phraser, quantity, found, f", and {first}")


def _plain(phraser: Phraser, quantity: Quantity, found: Stats, more: str = "") -> str:
    return (
        f"the {quantity.name}{phraser.place_and_time} {phraser.to_be} "
        f"{phraser.spread(found, quantity)}{more}."
    )


WORDINGS: dict[Quantity, Callable[[Phraser, Quantity, Stats], str]] = {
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
