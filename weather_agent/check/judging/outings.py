"""A verdict on a plan: "yes" to "can we picnic?", "it looks ideal", "better to postpone".

People weigh the weather differently, so only the two ends fail: approval of hours that are mostly
wet, and refusal when all that was looked up is dry, mild and quiet.
"""

from weather_agent.basics.clock import HOUR
from weather_agent.check import corrections
from weather_agent.check.corrections import Objection
from weather_agent.check.data import Data
from weather_agent.check.judging.comparisons import OTHER_WISHES
from weather_agent.check.judging.negation import answer_of
from weather_agent.check.judging.states import KINDS, TRACE_MM
from weather_agent.check.kinds import Cue, Kind
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention
from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q

HEDGES: set[Kind] = {"but", "if", "except", "maybe", "mostly", "until", "before", "after"}
# What spoils each kind of plan, and for what share of its waking hours it must last.
PLANS: dict[Cue, dict[Condition, float]] = {
    "outing": {c.WET: 0.6, c.COLD: 1},
    "chore": {c.WET: 0.6},
    "boating": {c.WINDY: 0.8, c.STEADY_RAIN: 0.6},  # and whatever else needs still air
    "stargazing": {c.CLOUDY: 0.8},
    "exercise": {c.STEADY_RAIN: 0.6},
}
# Any of these is a reason to call a plan off.
DRAWBACKS = [c.SHOWERY, c.GUSTY, c.WINDY, c.FOG, c.HOT, Condition(q.FEELS_LIKE, False, 7)]


def objection(token: Mention, context: Context) -> Objection | None:
    opening, question, data = context.opening, context.question, context.data
    plans = [plan for plan in PLANS if question.mentions(plan)]
    if not plans or question.has(*OTHER_WISHES - {"indoors"}):
        return None
    readings, approves = context.as_asked().interpretations(token), _approves(context)
    is_plain = approves and readings and not opening.has(*HEDGES)
    for spoiler, share in PLANS[plans[0]].items() if is_plain else ():
        if all(_lasts(spoiler, share, meant.core, data) for meant in readings):
            return corrections.told(readings, spoiler if spoiler is c.WET else spoiler.quantity)
    drawbacks = [*DRAWBACKS, *PLANS[plans[0]]]
    if (
        approves is False
        and readings
        and not opening.has("but", "until")
        and all(_is_fine(s, drawbacks, data) for s in data.scopes)
    ):
        return corrections.told(readings, c.WET, q.TEMPERATURE, q.GUSTS)
    return None


def _approves(context: Context) -> bool | None:
    """The opening's own words count first. A yes or no needs a question such as "can I?"."""
    first, question = context.clause, context.question
    for clause in context.opening.clauses[: 2 if first.has("yes", "no") else 1]:
        if clause.mentions("approval") != clause.mentions("refusal"):
            return clause.mentions("approval") != clause.has("not")
    asking = [each for each in context.asked if each.mentions("asks-leave", "refusal")]
    is_of_the_plan = any(each.mentions(*PLANS) or len(each.strange_words()) < 2 for each in asking)
    answer = answer_of(context)
    if answer is None or not is_of_the_plan or question.has("or", "not", *KINDS - {"dry"}):
        return None
    return answer != question.mentions("refusal")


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
