"""An opening "yes" or "no" says what the question said, and is judged as those words would be."""

from dataclasses import replace

from weather_agent.check.corrections import Objection
from weather_agent.check.judging import comparisons, courses, states, warnings
from weather_agent.check.judging.negation import ADVISED, WARMTH
from weather_agent.check.kinds import Kind
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention

ECHOED: set[Kind] = {*states.KINDS, *comparisons.DEGREES, "rising", "falling", "disaster"}
# With any of these, it is unclear what a yes would mean.
UNCLEAR: set[Kind] = {"not", "absent", "or", "stops", "starts", "figure", "most", "usually"}


def objection(token: Mention, context: Context) -> Objection | None:
    """Judges "Yes." to "will it rain?", "is a hurricane coming?" or "is there a dry window?"."""
    clause, question = context.clause, context.asked
    if context.earlier or context.sentence.line or clause.earlier:
        return None
    if token.kind == "yes" and context.question.has("window"):
        return comparisons.no_window(token, context)
    claims = question.all(*ECHOED) if question else []
    if not question or len({claim.start for claim in claims}) != 1 or question.has(*UNCLEAR):
        return None
    if any(
        day.value.first.word == "any-day" for day in question.all("days")
    ):  # "are there three dry days?"
        return None
    claim, said = claims[-1], token.kind == "yes"
    # "Will it rain on my walk?" has a time that we cannot read, which matters only to a no.
    lenient = claim.kind in ADVISED or (said and claim.kind not in WARMTH)
    if len(question.strange_words()) > (3 if lenient else 0 if question.sentence.english else 1):
        return None
    echo = replace(context, clause=question)
    if claim.kind in states.KINDS:
        qualified = clause.sentence.has("except", "until", "starts", "mostly", "maybe")
        return None if qualified else states.verdict(claim, echo, said)
    if claim.kind in comparisons.DEGREES:
        return comparisons.objection(claim, echo) if said else comparisons.denial(claim, echo)
    judge = warnings.disaster if claim.kind == "disaster" else courses.trend
    return judge(claim, echo) if said else None
