"""The climate in words: for days beyond the forecast, and to tell whether weather is normal.

What is usual is never worded as what will happen.
"""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import groupby

from weather_agent.facts.conditions import Condition
from weather_agent.facts.normal import (
    Departure,
    compared_days,
    rain_departure,
    temperature_departure,
    usual_side,
)
from weather_agent.facts.question import Question
from weather_agent.weather import quantities as q
from weather_agent.weather.report import Day
from weather_agent.weather.summary import known
from weather_agent.wording.phraser import Phraser, Reply
from weather_agent.wording.phrases import capital, joined, long_date, spread

USEFUL_REACH = timedelta(days=7)
MOST_MONTHS = 24
WARMTH = {1: "warmer than usual", 0: "about as warm as usual", -1: "colder than usual"}
WETNESS = {1: "wetter than usual", 0: "about as wet as usual", -1: "drier than usual"}


def climate(phraser: Phraser) -> Reply:
    scope, days = phraser.scope, phraser.scope.climate_days
    first = days[0].date
    usually = f"{usual(days, scope.report.units)} (the climate{years(days)})"
    if scope.days:
        return Reply(f"from {phraser.day(first)} there is no forecast yet. Usually: {usually}.")
    return Reply(
        f"there is no forecast yet{phraser.place and f' for {phraser.place}'}{phraser.when}. "
        f"Usually: {usually}. Ask again from about {long_date(first - USEFUL_REACH)}."
    )


def compare_climates(phrasers: Sequence[Phraser], question: Question) -> Reply | None:
    """Whether the first of two far-off times or places is usually the warmer, or the drier."""
    if len(phrasers) != 2 or any(each.scope.days for each in phrasers):
        return None
    of_rain = question.quantity in (q.PRECIPITATION, q.CHANCE)
    side = usual_side(phrasers[0].scope, phrasers[1].scope, of_rain=of_rain)
    if side is None or not (of_rain or question.quantity in (q.TEMPERATURE, None)):
        return None
    wanted = 1 if question.wants_most else -1
    if side == -wanted and not question.yes_or_no:  # "which is warmer?" is told of the warmer
        return compare_climates(phrasers[::-1], question)
    word = (WETNESS if of_rain else WARMTH)[side].removesuffix(" usual")
    one, other = phrasers
    if one.place == other.place:
        first, second, shared = one.name, other.name, one.where
    elif one.when == other.when:
        first, second, shared = one.place, other.place, one.when
    else:
        first, second, shared = one.place + one.when, other.place + other.when, ""
    figures = (
        f"{capital(name)}: {usual(each.scope.climate_days, each.scope.report.units)}."
        for name, each in zip((first, second), phrasers, strict=True)
    )
    return Reply(
        f"{first} is usually {word} {second}{shared}. {' '.join(figures)} "
        f"There is no forecast yet: that is the climate{years(one.scope.climate_days)}.",
        side == wanted if question.quantity else None,  # warmer need not be better
    )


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


def years(days: Sequence[Day]) -> str:
    counted = next((day.climate for day in days if day.climate), None)
    return f" of {counted.first_year} to {counted.last_year}" if counted else ""


def usual(days: Sequence[Day], units: dict[str, str], *, with_spread: bool = False) -> str:
    """Typical highs and lows, and the share of wet days."""
    climates = [day.climate for day in days if day.climate]
    parts = []
    for name in ("high", "low"):
        bounds = [bound for climate in climates for bound in getattr(climate, f"{name}_range")]
        if typical := spread(known(days, name), units[name]):
            mostly = (
                f" (in most years {spread(bounds, units[name])})" if bounds and with_spread else ""
            )
            parts.append(f"a {name} of {typical}{mostly}")
    if share := spread(known(climates, "wet_share"), "%"):
        first, *others = climates
        counts = "" if others else f" ({first.wet_days} of {first.days_counted})"
        parts.append(f"rain on {share} of days{counts}")
    return joined(parts) or "no figures, as the records are missing"


def grouped(days: Sequence[Day]) -> Iterator[tuple[str, list[Day]]]:
    """Group days by month, or by year if there are many. Each source gets its own groups."""
    pattern = "%b %Y" if len(days) <= MOST_MONTHS * 31 else "%Y"
    mixed = len({day.source for day in days}) > 1
    for (label, source), group in groupby(days, lambda day: (f"{day.date:{pattern}}", day.source)):
        yield label + (f" ({source})" if mixed else ""), list(group)
