"""What a question was about, so that a front end can show that beside the answer."""

from collections.abc import Sequence
from datetime import datetime

from langchain_core.messages import BaseMessage

from weather_agent.basics.clock import HOUR
from weather_agent.facts.question import Form, GeneralSubject, Question
from weather_agent.models import builtin
from weather_agent.results import Call, Focus
from weather_agent.weather.quantities import BY_COLUMN
from weather_agent.weather.report import Report

# No chart of the weather adds to an answer about these.
TOLD_IN_WORDS = (
    GeneralSubject.SUNRISE,
    GeneralSubject.SUNSET,
    GeneralSubject.DAYLIGHT,
    GeneralSubject.GOLDEN_HOUR,
    GeneralSubject.MOON,
    GeneralSubject.FULL_MOON,
    GeneralSubject.NEW_MOON,
    GeneralSubject.WARNINGS,
)


def focus_of(
    messages: Sequence[BaseMessage], calls: Sequence[Call], reports: Sequence[Report], now: datetime
) -> Focus:
    """It goes by what the model asked to be shown, and by what the rules read in the question."""
    intent = builtin.intent_of(messages, now)
    read_in_full = intent.understood and not intent.unread
    questions = [question for part in intent.parts for question in part.questions]
    shown = [name for call in calls if not call.error for name in call.args.get("show") or []]
    named = [question.quantity.column for question in questions if question.quantity]

    brief = all(report.end - report.start <= HOUR for report in reports)
    if read_in_full and questions:
        scopes = [scope for part in intent.parts for scope in part.scopes_in(reports)]
        one_hour = all(scope.length <= HOUR for scope in scopes) and not intent.topic.commuting
        has_time = any(leg.date for leg in intent.topic.legs)
        brief = all(
            question.subject in TOLD_IN_WORDS or (one_hour and not _looks_ahead(question, has_time))
            for question in questions
        )
    quantities = [name for name in BY_COLUMN if name in [*named, *shown]]
    return Focus(quantities=quantities, brief=brief, read_in_full=read_in_full)


def _looks_ahead(question: Question, has_time: bool) -> bool:
    """A bare "Leeds" or "when will it stop?" starts at this hour, but wants those after it too."""
    is_general = question.subject is GeneralSubject.WEATHER and not has_time
    return is_general or question.form is Form.STOP
