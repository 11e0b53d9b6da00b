"""An opening "yes" or "no" says what the question said, and is judged as those words would be."""

from dataclasses import replace

from weather_agent.check.corrections import Objection
from weather_agent.check.judging import comparisons, courses, states, warnings
from weather_agent.check.judging.negation import ADVISED, WARMTH
from weather_agent.check.kinds import Kind
from weather_agent.check.reading.clauses import Clause
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention

ECHOED: set[Kind] = {*states.KINDS, *comparisons.DEGREES, "rising", "falling", "disaster"}
# With any of these, it is unclear what a yes would mean.
UNCLEAR: set[Kind] = {"not", "absent", "or", "stops", "starts", "figure", "most", "usually"}


def objection(token: Mention, context: Context) -> Objection | None:
    """Judges "Yes." to "will it rain?", "is a hurricane coming?" or "is there a dry window?"."""
    clause, question, said = context.clause, context.asked, token.kind == "yes"
    if clause.earlier or not context.opens_the_text:
        return None
    if said and context.question.has("window"):
        return comparisons.no_window(token, context)
    if not question or not (claim := _sole_claim(question, said)):
        return None
    echo = replace(context, clause=question)
    if claim.kind in states.KINDS:
        qualified = clause.sentence.has("except", "until", "starts", "mostly", "maybe")
        return None if qualified else states.verdict(claim, echo, said)
    if claim.kind in comparisons.DEGREES:
        return comparisons.objection(claim, echo) if said else comparisons.denial(claim, echo)
    judge = warnings.disaster if claim.kind == "disaster" else courses.trend
    return judge(claim, echo) if said else None


def _sole_claim(question: Clause, yes: bool) -> Mention | None:
    """The word that the question asks about, if we can tell what this answer makes of it."""
    claims = question.all(*ECHOED)
    any_days = any(t.value.first.word == "any-day" for t in question.all("days"))  # "3 dry days?"
    if len({claim.start for claim in claims}) != 1 or any_days or question.has(*UNCLEAR):
        return None
    claim, allowed = claims[-1], 0 if question.sentence.english else 1
    # "Will it rain on my walk?" has a time that we cannot read, which matters only to a no.
    if claim.kind in ADVISED or (yes and claim.kind not in WARMTH):
        allowed = 3
    return claim if len(question.strange_words()) <= allowed else None
