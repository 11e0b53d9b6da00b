"""What the data does say, in words that a model can mend its answer from."""

from collections.abc import Sequence

from weather_agent.check.claims import CHANCE, Claim
from weather_agent.check.context import Scope
from weather_agent.check.facts import AMOUNTS, Facts, Sheet
from weather_agent.check.judge import BOTTOMS, TOPS, sheets_in
from weather_agent.check.times import NOW
from weather_agent.wording.phrases import with_unit

MOST_PLACES = 3
NAMES = {
    CHANCE: "hourly chance of rain",
    "wet_share": "share of runs or days with rain",
    "feels_like": "feels-like temperature",
    "wind_gusts": "gust speed",
    "uv_index": "UV index",
    "index": "air quality index",
    "pm2_5": "PM2.5",
}


def correction(claim: Claim, scope: Scope, sheets: Sequence[Sheet]) -> str:
    if claim.relation == "difference":
        return "the data has no such difference, so give the two figures instead"
    for name in claim.fields:
        found = [
            f"{_stated(claim, name, facts, sheet.unit(name))} in {label(scope, sheet)}"
            for sheet in sheets_in(scope, sheets)
            if (facts := sheet.facts(name, scope))
        ]
        if found:
            return f"the {_name(name)} {', and '.join(found[:MOST_PLACES])}"
    return f"no {_name(claim.fields[0])} was looked up for that place and time"


def label(scope: Scope, sheet: Sheet) -> str:
    """As in "Leeds on Saturday 26 December at 15:00"."""
    words = [sheet.report.place.short_name]
    if scope.hours == NOW:
        return f"{words[0]} now"
    if dates := sheet.dates(scope):
        words.append(_stretch("on", [f"{day:%A} {day.day} {day:%B}" for day in dates]))
    if scope.hours:
        clocks = [f"{hour // 1 % 24:02.0f}:{hour % 1 * 60:02.0f}" for hour in scope.hours]
        words.append(_stretch("at", clocks))
    return " ".join(words)


def written(unit: str, *values: float) -> str:
    numbers = dict.fromkeys(f"{round(value, 2 if unit == 'in' else 1) + 0:g}" for value in values)
    return with_unit(" to ".join(numbers), unit)


def _stated(claim: Claim, name: str, facts: Facts, unit: str) -> str:
    values = facts.values or facts.lows + facts.highs
    if name in AMOUNTS:
        return f"totals {written(unit, max(facts.totals))}"
    if claim.roles & TOPS:
        return f"has a high of {written(unit, max(facts.values or facts.highs[:1] or values))}"
    if claim.roles & BOTTOMS:
        return f"has a low of {written(unit, min(facts.values or facts.lows[:1] or values))}"
    return f"is {written(unit, min(values), max(values))}"


def _stretch(preposition: str, ends: list[str]) -> str:
    return f"{preposition} {ends[0]}" if ends[0] == ends[-1] else f"from {ends[0]} to {ends[-1]}"


def _name(field: str) -> str:
    return NAMES.get(field, field.replace("_", " "))
