"""A verdict on a plan: "yes" to "can we picnic?", or "it looks ideal".

People weigh the weather differently, so only the two ends fail: approval of hours that are spoilt,
and refusal when all that was looked up is dry, mild and quiet. A verdict that gives its own reason
or reservation has weighed the weather, and is left to the other judges.
"""

from weather_agent.basics.clock import HOUR
from weather_agent.check import corrections
from weather_agent.check.corrections import Objection
from weather_agent.check.data import Data
from weather_agent.check.judging.comparisons import OTHER_WISHES
from weather_agent.check.judging.negation import FALLS, answer_of
from weather_agent.check.judging.states import KINDS, TRACE_MM
from weather_agent.check.judging.sun_and_grades import GRADED
from weather_agent.check.kinds import Cue, Kind
from weather_agent.check.reading.clauses import Clause, ParsedSentence
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention
from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q

HEDGES: set[Kind] = {"if", "except", "maybe", "mostly", "until", "before", "after"}
# What spoils each kind of plan, and for what share of its waking hours it must last.
PLANS: dict[Cue, dict[Condition, float]] = {
    "stargazing": {c.CLOUDY: 0.8},
    "bathing": {c.WET: 0.6, c.COLD: 1},
    "outing": {c.WET: 0.6, c.COLD: 1},
    "chore": {c.WET: 0.6},
    "boating": {c.WINDY: 0.8, c.STEADY_RAIN: 0.6},  # and whatever else needs still air
    "exercise": {c.HEAVY_RAIN: 0.6},
}
PARTICULAR: set[Cue] = {"stargazing", "bathing"}  # fine weather may not be enough for these
# Any of these is a reason to call a plan off.
DRAWBACKS = [c.SHOWERY, c.GUSTY, c.WINDY, c.FOG, c.HOT, Condition(q.FEELS_LIKE, False, 7)]


def objection(token: Mention, context: Context) -> Objection | None:
    question, data = context.question, context.data
    plan = next((plan for plan in PLANS if question.mentions(plan)), None)
    approves, clause = _verdict(context)
    if not plan or approves is None or clause is not context.clause:
        return None
    readings = context.as_asked().interpretations(token)
    if not readings or _has_other_wishes(question) or _is_qualified(approves, context):
        return None
    if not approves:
        drawbacks = [*DRAWBACKS, *PLANS[plan]]
        is_fine = plan not in PARTICULAR and all(_is_fine(s, drawbacks, data) for s in data.scopes)
        return corrections.told(readings, c.WET, q.TEMPERATURE, q.GUSTS) if is_fine else None
    for spoiler, share in PLANS[plan].items():
        if all(_lasts(spoiler, share, meant.core, data) for meant in readings):
            return corrections.told(readings, spoiler if spoiler is c.WET else spoiler.quantity)
    return None


def _verdict(context: Context) -> tuple[bool | None, Clause]:
    """Whether the opening approves, and where. A yes or no needs a question such as "can I?"."""
    first, question = context.opening.clauses[0], context.question
    for clause in context.opening.clauses:
        counts = clause.mentions(*PLANS) or all(each.has("yes", "no") for each in clause.earlier)
        approves, refuses = clause.mentions("approval"), clause.mentions("refusal")
        if counts and approves != refuses:
            return approves != clause.has("not"), clause
    asking = [each for each in context.asked if each.mentions("asks-leave", "refusal")]
    is_of_the_plan = any(each.mentions(*PLANS) or len(each.strange_words()) < 2 for each in asking)
    answer = answer_of(context)
    if answer is None or not is_of_the_plan or question.has("or", "not", *KINDS - {"dry"}):
        return None, first
    return answer != question.mentions("refusal"), first


def _has_other_wishes(question: ParsedSentence) -> bool:
    is_indoors = question.has("indoors") and not question.mentions("refusal")
    return is_indoors or question.has(*OTHER_WISHES - {"indoors"}, *GRADED)


def _is_qualified(approves: bool, context: Context) -> bool:
    clause = context.clause
    parts = [clause, *clause.later]
    if clause.sentence.words.mentions(clause.sentence.folded[clause.end :], "concession"):
        return True
    if not approves:
        return any(part.has("figure", "until", "sorry") for part in parts)
    concedes = context.following and context.following.mentions("concession")
    return bool(concedes) or any(part.has(*HEDGES, *FALLS) for part in parts)


def _lasts(spoiler: Condition, share: float, scope: Scope, data: Data) -> bool:
    awake = _awake(scope, data)
    fallen = data.level(awake, q.PRECIPITATION)
    is_a_trace = not fallen or awake.metric(fallen.total, q.PRECIPITATION) < TRACE_MM
    return data.occurrence(awake, spoiler).share >= share and not (spoiler is c.WET and is_a_trace)


def _is_fine(scope: Scope, drawbacks: list[Condition], data: Data) -> bool:
    report, awake = scope.report, _awake(scope, data)
    if not awake.hours or report.air or report.sea or (report.warnings and report.warnings.alerts):
        return False
    if data.occurrence(scope, c.WET).spells:
        return False  # the ground may still be wet
    return not any(data.occurrence(awake, drawback).spells for drawback in drawbacks)


def _awake(scope: Scope, data: Data) -> Scope:
    hours = scope.ahead.waking_hours
    return data.between(scope, hours[0].time, hours[-1].time + HOUR) if hours else scope
