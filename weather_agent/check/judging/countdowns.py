"""Claims about the next hours that count minutes: "the rain starts in about 40 minutes"."""

import re

from weather_agent.basics.clock import MINUTE
from weather_agent.check import corrections
from weather_agent.check.corrections import Objection
from weather_agent.check.judging.negation import FALLS
from weather_agent.check.judging.states import SLACK
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention
from weather_agent.facts.conditions import WET
from weather_agent.facts.quarters import NEXT_HOURS
from weather_agent.facts.question import Form, Question

ROUGHLY = r"(?:(?:about|around|roughly|just|only) )?"
IN_MINUTES = re.compile(rf"\bin {ROUGHLY}(\d+) min|\b(\d+) min\w* (?:from now|away)")
OWN_DOINGS = re.compile(r"\b(?:you|leav|go|walk|head|wait|check|ask|look)")


def objection(token: Mention, context: Context) -> Objection | None:
    """It passes if any wet spell starts or ends about then."""
    clause, data = context.clause, context.data
    found = IN_MINUTES.search(clause.sentence.folded, clause.start, clause.end)
    if not found or token.start not in (found.start(1), found.start(2)):
        return None
    statement = clause.sentence.folded[clause.statement[-1].start : clause.end]
    of_rain = any(part.has(*FALLS) for part in clause.statement) or (
        clause.has("starts", "stops") and context.question.has(*FALLS)
    )
    unclear = any(part.has("not", "maybe", "if", "after", "peak") for part in clause.statement)
    wait = int(found[1] or found[2]) * MINUTE
    scopes = [scope for scope in data.scopes if scope.start <= data.now < scope.end - wait]
    if not of_rain or unclear or OWN_DOINGS.search(statement) or wait > NEXT_HOURS or not scopes:
        return None
    for scope in scopes:
        slack = SLACK if scope.by_quarter else 3 * SLACK
        edges = (edge for spell in data.occurrence(scope, WET).spells for edge in spell)
        if any(abs(edge - data.now - wait) <= slack for edge in edges):
            return None
    why = f"it is {scopes[0].local(data.now):%H:%M}, and {corrections.fact(scopes[0].ahead, WET)}"
    return Objection(why, scopes[:1], Question(WET, Form.WHETHER))
