"""Reading the question by rule, and fetching before the model is asked.

Only a question that was read in full is acted on. About home, the facts go to the model with the
question, which saves a request. About a named place the model makes the call, and finds the
request already under way.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache, partial
from typing import cast

from langchain_core.messages import (
    AIMessage,
    BaseMessage,
    HumanMessage,
    RemoveMessage,
    ToolCall,
    ToolMessage,
)

from weather_agent.agent import by_code, toolbox
from weather_agent.agent.history import last_question
from weather_agent.agent.state import IntentSummary
from weather_agent.agent.tools import OUR_NAMES, get_weather_forecast
from weather_agent.basics.deadline import in_background
from weather_agent.check import find_faults
from weather_agent.context import RunContext
from weather_agent.errors import OutOfTimeError
from weather_agent.events import Event, Notices, Status
from weather_agent.facts.question import GeneralSubject, Question, Subject
from weather_agent.models import builtin
from weather_agent.models.messages import AHEAD, is_look_ahead, reports_in
from weather_agent.weather.quantities import ALWAYS_SHOWN
from weather_agent.weather.report import Report

PATIENCE = 2  # seconds; about what a request to the model takes
IN_THE_SKY: dict[Subject, str] = {
    GeneralSubject.GOLDEN_HOUR: "golden_hour",
    GeneralSubject.MOON: "moon",
    GeneralSubject.FULL_MOON: "moon",
    GeneralSubject.NEW_MOON: "moon",
}


def read_question(messages: Sequence[BaseMessage], context: RunContext) -> IntentSummary:
    intent = builtin.intent_of(messages, context.now)
    home_calls = intent.calls if intent.about_home else []
    asked = [question for part in intent.parts for question in part.questions]
    # "Rain in Москва?" was understood, so it is English whatever its letters are.
    language = "" if intent.understood else by_code.language_of(last_question(messages), context)
    return IntentSummary(
        read_in_full=intent.understood and not intent.unread,
        sure_place=intent.sure_place,
        sure_time=intent.sure_time,
        home_calls=[_showing(builtin.tool_call(call, AHEAD), asked) for call in home_calls],
        wants_table=intent.wants_table,
        language=language,
    )


def _showing(call: ToolCall, asked: Sequence[Question]) -> ToolCall:
    """The call, with what was asked about in full, as the model would have it."""
    quantities = (question.quantity for question in asked)
    show = [quantity.column for quantity in quantities if quantity and quantity not in ALWAYS_SHOWN]
    show += [IN_THE_SKY[question.subject] for question in asked if question.subject in IN_THE_SKY]
    if show and call["name"] == get_weather_forecast.name:
        return {**call, "args": call["args"] | {"show": list(dict.fromkeys(show))}}
    return call


def fetch(intent: IntentSummary, context: RunContext) -> list[BaseMessage]:
    """The lookups for home and their results, as messages. Any other place's are only started."""
    if not (context.settings.look_ahead and intent["read_in_full"]):
        return []
    if place := intent["sure_place"]:  # if this fails, the model's call meets the same failure
        in_background(partial(context.desk.look_ahead, place))
    has_home = intent["home_calls"] and context.desk.preferences.load().home
    messages = _for_home(intent, context) if has_home else []
    in_background(warm_up)
    return messages


def _for_home(intent: IntentSummary, context: RunContext) -> list[BaseMessage]:
    """Nothing if a lookup fails or is slow. The model's own call then tells of it, or joins it."""

    def only_progress(event: Event) -> None:
        if isinstance(event, Status):
            context.emit(event)

    quiet = replace(context, notices=Notices(only_progress, context.settings.redact))
    calls, deadline = intent["home_calls"], context.desk.deadline
    with suppress(OutOfTimeError):
        patience = deadline.within(min(PATIENCE, deadline.remaining / 4))
        results = patience.run(lambda: toolbox.run(calls, quiet))
        if all(result.status == "success" for result in results):
            return [AIMessage("", tool_calls=calls), *results]
    return []


@cache
def warm_up() -> None:
    """The reader and the check compile their rules on first use, so do that while others wait."""
    now = datetime(2027, 1, 1, tzinfo=UTC)
    find_faults("Dry on Friday 1 January, 5°C at 09:00.", [], now=now)
    builtin.reply([HumanMessage("Will it rain tomorrow?")], now)


def withdrawn(turn: Sequence[BaseMessage], results: Sequence[ToolMessage]) -> list[RemoveMessage]:
    """Once the model uses our tools itself, the guess is removed unless they add to it.

    Sunday at home adds to Saturday at home. Another town shows that the question was misread.
    """
    guess = [message for message in turn if is_look_ahead(message)]
    own = [result for result in results if result.name in OUR_NAMES]
    if not (guess and own):
        return []
    guessed, fetched = reports_in(guess), reports_in(own)
    at_home = [report for report in fetched if report.place == guessed[0].place]
    if at_home and not any(_repeats(report, other) for report in at_home for other in guessed):
        return []
    return [RemoveMessage(cast(str, message.id)) for message in guess]


def _repeats(report: Report, other: Report) -> bool:
    same_kind = bool(report.search) == bool(other.search)
    return same_kind and not other.period.without(report.period)
