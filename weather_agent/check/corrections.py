"""Objections: what the data holds instead. Each figure comes with the exact hours it is for.

We may have misread which hours a sentence meant. So a message never says what the sentence should
have been, only what is so, and a model that copies from it still writes the truth.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from weather_agent.check.data import Interpretation
from weather_agent.facts.conditions import FOG, RAIN, SNOW, THUNDER, WET, Condition
from weather_agent.facts.levels import level
from weather_agent.facts.occurrences import occurrence
from weather_agent.facts.question import Form, Question
from weather_agent.facts.scope import Scope
from weather_agent.weather.quantities import Quantity
from weather_agent.wording.phrases import amount, listed, long_date


@dataclass(frozen=True)
class Objection:
    why: str  # for the model
    # If the model cannot mend it, code answers this question in its place. With no scope, it goes.
    scopes: Sequence[Scope] = ()
    question: Question = field(default_factory=Question)


NOT_FETCHED = Objection("nothing was looked up for that place and time")
ONLY_CLIMATE = Objection("that is climate, so say what is usual")
NAMES = {WET: "rain or snow", RAIN: "rain", SNOW: "snow", THUNDER: "thunder", FOG: "fog"}
MOST_SPELLS = 3


def label(scope: Scope) -> str:
    where = "on the way" if scope.report.journey else f"in {scope.report.place.short_name}"
    return f"{where} {when(scope)}"


def when(scope: Scope) -> str:
    """The hours in words, such as "on Saturday 26 December from 06:00 to 12:00"."""
    start, end = f"{scope.start:%H:%M}", f"{scope.end:%H:%M}".replace("00:00", "midnight")
    first, last = long_date(scope.dates[0]), long_date(scope.dates[-1])
    if (start, end) == ("00:00", "midnight"):
        return f"on {first}" if first == last else f"from {first} to {last}"
    if first == last:
        return f"on {first} from {start} to {end}"
    return f"from {first} at {start} to {last} at {end}"


def told(readings: Sequence[Interpretation], *subjects: Quantity | Condition) -> Objection:
    """What the data holds for the likeliest reading: for its whole days, and for its hours."""
    if not readings:
        return NOT_FETCHED
    # "Sunday night" may be the one that has just ended, but the coming one is likelier.
    first = min(readings, key=lambda meant: (meant.wide.past, not meant.core.length))
    scopes = {label(scope): scope for scope in (first.days, first.core) if scope.length}
    why = "; ".join(fact(scope, subject) for scope in scopes.values() for subject in subjects)
    if isinstance(subjects[0], Condition):  # a wrong hour is put right by the whole day's spells
        return Objection(why, [first.days], Question(subjects[0], Form.WHETHER))
    return Objection(why, [*scopes.values()][-1:], Question(subjects[0]))


def compared(scopes: Sequence[Scope], quantity: Quantity) -> Objection:
    why = "; ".join(fact(scope, quantity) for scope in scopes)
    return Objection(why, scopes, Question(quantity, Form.COMPARE))


def fact(scope: Scope, subject: Quantity | Condition) -> str:
    if scope.climate_days and not scope.days:
        return f"{label(scope)} there is no forecast, only the climate figures that you have"
    said = _values(scope, subject) if isinstance(subject, Quantity) else _spells(scope, subject)
    return f"{label(scope)} {said}"


def _values(scope: Scope, quantity: Quantity) -> str:
    found, unit = level(scope, quantity), scope.unit(quantity)
    if not found:
        return f"the data has no {quantity.name}"
    if quantity.is_summed:
        least = "at least " if found.missing else ""
        return f"the {quantity.name} totals {least}{amount(found.total, unit)}"
    low, high = amount(found.low.value, unit), amount(found.high.value, unit)
    name = f"hourly {quantity.name}" if unit == "%" else quantity.name
    return f"the {name} is {low}" if low == high else f"the {name} ranges from {low} to {high}"


def _spells(scope: Scope, condition: Condition) -> str:
    found, name = occurrence(scope, condition), NAMES[condition]
    if not found.spells:
        return f"the data shows no {name}"
    if len(found.spells) > MOST_SPELLS or not scope.hours:
        return f"there is {name} at times, first on {long_date(found.dates[0])}"
    return f"there is {name} {listed(when(scope.between(*spell)) for spell in found.spells)}"
