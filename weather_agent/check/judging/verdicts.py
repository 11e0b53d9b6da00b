"""An opening "yes" or "no" says what the question said, and is judged as that is."""

from dataclasses import replace

from weather_agent.check.corrections import Objection
from weather_agent.check.judging import comparisons, courses, states, warnings
from weather_agent.check.judging.negation import ADVISED, answer_of
from weather_agent.check.kinds import Kind
from weather_agent.check.reading.clauses import Clause
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention

ECHOED: set[Kind] = {*states.KINDS, *comparisons.DEGREES, *courses.SIGNS, "disaster"}
# With any of these, it is unclear what a yes would mean.
UNCLEAR: set[Kind] = {"not", "absent", "or", "stops", "starts", "most", "usually", "always"}
RELATIVE: set[Kind] = {"hot", "warm", "cold"}  # what is cold for a swim is warm for a run


def yes_or_no(token: Mention, context: Context) -> Objection | None:
    """Judges "Yes." to "will it rain?". Of several questions, it must be false of every one."""
    yes = answer_of(context)
    if yes is None or context.clause.earlier:
        return None
    if yes and context.question.has("window"):
        return comparisons.no_window(token, context)
    closed = (clause for clause in context.asked if not clause.mentions("asks-what"))
    found = [_echo(question, yes, context) for question in closed if not _only_leads_in(question)]
    return found[0] if found and all(found) else None


def _only_leads_in(clause: Clause) -> bool:
    """As "fireworks at 7" does in "fireworks at 7, will it stay dry?"."""
    asks = clause.measures or clause.has(*ECHOED) or clause.mentions("asks-leave")
    return bool(clause.later) and not asks


def _echo(question: Clause, yes: bool, context: Context) -> Objection | None:
    claim, echo = _sole_claim(question, yes), replace(context, clause=question)
    if not question.sentence.has("days", "hours"):  # "Umbrella?" "Yes, take one today."
        days = [day for clause in context.opening.clauses[:2] for day in clause.all("days")]
        echo = echo.with_tokens(days)
    if not claim:
        return None
    if claim.kind in states.KINDS:
        qualified = context.opening.has("except", "until", "starts", "mostly", "maybe")
        return None if qualified else states.verdict(claim, echo, yes)
    if claim.kind in comparisons.DEGREES:
        return comparisons.objection(claim, echo) if yes else comparisons.denial(claim, echo)
    if claim.kind in courses.SIGNS:
        return courses.trend(claim, echo, denied=not yes)
    return warnings.disaster(claim, echo) if yes else None


def _sole_claim(question: Clause, yes: bool) -> Mention | None:
    """The word that the question asks about, if we can tell what this answer makes of it."""
    claims, text = question.all(*ECHOED), question.sentence.folded
    any_days = any(t.value.first.word == "any-day" for t in question.all("days"))  # "3 dry days?"
    unclear = any(text[t.start : t.end] != "any" for t in question.all(*UNCLEAR))
    if len({claim.start for claim in claims}) != 1 or question.measures or unclear:
        return None
    claim, strange = claims[-1], len(question.strange_words())
    if any_days and claim.kind in states.KINDS:
        return None
    if claim.kind in ADVISED:  # "do I need a coat?" or just "coat?", but not "is my coat enough?"
        is_needed = question.mentions("asks-need") or question.unread_words < 2
        return claim if is_needed or (not question.sentence.english and strange < 4) else None
    if strange <= (0 if question.sentence.english else 1):
        return claim
    # "No" to "will the rain spoil my walk?" does not deny the rain.
    is_given = text.endswith(("the ", "this "), 0, claim.start) or question.describes_a_thing(claim)
    is_asked = claim.kind in states.KINDS and not (is_given or question.mentions("asks-leave"))
    return claim if claim.kind not in RELATIVE and (yes or is_asked) and strange <= 4 else None
