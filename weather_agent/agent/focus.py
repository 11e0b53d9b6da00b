"""What a question was about, so that a front end can show that beside the answer."""

from collections.abc import Sequence
from datetime import datetime

from langchain_core.messages import BaseMessage

from weather_agent.basics.clock import HOUR
from weather_agent.facts.question import Form, GeneralSubject, Question
from weather_agent.facts.scope import Scope
from weather_agent.models import builtin
from weather_agent.results import Call, Focus
from weather_agent.weather.quantities import BY_COLUMN, PRECIPITATION, Quantity
from weather_agent.weather.report import Report
from weather_agent.wording.answers import NEED_NO_FORECAST


def focus_of(
    messages: Sequence[BaseMessage], calls: Sequence[Call], reports: Sequence[Report], now: datetime
) -> Focus:
    """It goes by what the model asked to be shown, and by what the rules read in the question."""
    intent = builtin.intent_of(messages, now)
    read_in_full = intent.understood and not intent.unread
    questions = [question for part in intent.parts for question in part.questions]
    asked = [name for call in calls if not call.error for name in call.args.get("show") or []]
    asked += [quantity.column for quantity in map(_quantity_of, questions) if quantity]

    if read_in_full and questions:
        scopes = [scope for part in intent.parts for scope in part.scopes_in(reports)]
        has_time = any(leg.date for leg in intent.topic.legs)
        brief = not intent.topic.commuting and all(
            _needs_no_picture(question, scopes, has_time) for question in questions
        )
    else:
        brief = all(report.end - report.start <= HOUR for report in reports)
    if any(report.journey for report in reports):
        brief = False
    elif pasts := [report.past_years for report in reports if report.past_years]:
        brief = all(len(past.months()) == 1 for past in pasts)
    quantities = [name for name in BY_COLUMN if name in asked]
    return Focus(quantities=quantities, brief=brief, read_in_full=read_in_full)


def _quantity_of(question: Question) -> Quantity | None:
    return PRECIPITATION if question.subject is GeneralSubject.UMBRELLA else question.quantity


def _needs_no_picture(question: Question, scopes: Sequence[Scope], has_time: bool) -> bool:
    if question.subject in NEED_NO_FORECAST or question.form is Form.LAST:
        return True
    if question.form is Form.STOP:  # the next hours would show it, but a table of days would not
        return any(len(scope.report.days) > 2 for scope in scopes)
    if question.subject is GeneralSubject.WEATHER and not has_time:
        return False  # a bare "Leeds" is answered for this hour, but wants the day too
    return all(scope.length <= HOUR for scope in scopes)
