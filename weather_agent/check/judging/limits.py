"""A yes or no against a figure in the question: "will it get above 90?", "I need 15 knots"."""

from dataclasses import replace

from weather_agent.check import corrections
from weather_agent.check.corrections import Objection
from weather_agent.check.judging.amounts import holds
from weather_agent.check.judging.claims import COMPARATIVES, NAMED, Claim
from weather_agent.check.reading.clauses import Clause
from weather_agent.check.reading.figures import measure
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention
from weather_agent.weather import quantities as q

UNNAMED = {"°C": [q.TEMPERATURE], "km/h": [q.WIND, q.GUSTS]}


def asked(context: Context, yes: bool) -> Objection | None:
    """Judges the answer to "will it get above 90?" or "will it stay under 20 km/h?"."""
    clause, figures = context.clause, context.clause.all("figure")
    if len(figures) != 1 or clause.has("not", "or", "if", *COMPARATIVES) or clause.strange_words():
        return None
    if not (word := clause.before(figures[0], "above", "below", "peak", within=1)):
        return None
    is_above, always = (word.kind != "below") == yes, clause.has("stays", "always") == yes
    return _unmet(figures[0], clause, is_above, always, context)


def wanted(context: Context) -> Objection | None:
    """Judges "yes" to "can I fly? It dislikes gusts over 20 mph". Some hour must allow it."""
    stated = [(figure, each) for each in context.question.clauses for figure in each.measures]
    if len(stated) != 1 or not any(each.mentions("asks-leave") for each in context.asked):
        return None
    ((figure, clause),) = stated
    word = clause.before(figure, "above", "below", "at-least", within=1)
    is_unwanted = clause.has("not")
    is_a_bound = word or clause.sentence.folded.startswith("+", figure.end)
    if not is_a_bound or not (is_unwanted or clause.mentions("wish")):
        return None
    is_above = (not word or word.kind != "below") != is_unwanted
    return _unmet(figure, clause, is_above, False, context.as_asked())


def _unmet(
    token: Mention, clause: Clause, is_above: bool, always: bool, context: Context
) -> Objection | None:
    figure = replace(token.value, unit=token.value.unit or "°")
    unit = measure(figure.unit)
    named = [NAMED[word.kind] for word in clause.all(*NAMED)] or UNNAMED.get(unit, [])
    quantities = [each for each in named if each.unit == unit and not each.is_summed]
    if not quantities or figure.ends[1:] or context.opening.has("maybe", "mostly", "but", "if"):
        return None
    claim = Claim(figure, quantities, "above" if is_above else "below", always=always)
    readings = context.interpretations(token)
    true = not readings or any(holds(claim, each, readings, context.data) for each in quantities)
    return None if true else corrections.told(readings, quantities[0])
