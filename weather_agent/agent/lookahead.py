"""Fetching before the model is asked, where the built-in reader can tell what it will want.

About home, the facts go to the model with the question, which saves a request. About a named
place the model makes the call, and finds the request already under way.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache, partial
from typing import cast

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, RemoveMessage, ToolMessage

from weather_agent.agent import toolbox
from weather_agent.agent.tools import OUR_NAMES
from weather_agent.basics.deadline import in_background
from weather_agent.check import find_faults
from weather_agent.context import RunContext
from weather_agent.errors import OutOfTimeError
from weather_agent.events import Event, Notices, Status
from weather_agent.models.messages import is_look_ahead, reports_in
from weather_agent.weather.report import Report

PATIENCE = 2  # seconds; about what a request to the model takes
# "Rain in Leeds?" is not about home. The reader's first use is slow, so it is not made to say so.
NAMES_A_PLACE = re.compile(r"\bin [A-Z]")


def about_home(
    question: str, messages: Sequence[BaseMessage], context: RunContext
) -> list[BaseMessage]:
    """The reader's calls and their results. None if it is unsure, or they fail or are slow."""
    if NAMES_A_PLACE.search(question) or not context.desk.preferences.load().home:
        return []
    from weather_agent.models.builtin import calls_for_home

    def only_progress(event: Event) -> None:
        """The model's own call will meet any failure again, and tell of it."""
        if isinstance(event, Status):
            context.emit(event)

    quiet = replace(context, notices=Notices(only_progress, context.settings.redact))
    deadline = context.desk.deadline
    if calls := calls_for_home(messages, context.now):
        with suppress(OutOfTimeError):  # the lookup goes on, and the model's call joins it
            patience = deadline.within(min(PATIENCE, deadline.remaining / 4))
            results = patience.run(lambda: toolbox.run(calls, quiet))
            if all(result.status == "success" for result in results):
                return [AIMessage("", tool_calls=calls), *results]
    return []


def warm_up(question: str, context: RunContext) -> None:
    """Nobody waits for this: if it fails, the tool call meets the same failure and reports it."""
    from weather_agent.reader.reading import sure_place

    if place := sure_place(question):
        in_background(partial(context.desk.look_ahead, place))
    compile_rules()


@cache
def compile_rules() -> None:
    """The reader and the check are slow on first use, which is best had while others wait."""
    from weather_agent.models.builtin import plan_for

    now = datetime(2027, 1, 1, tzinfo=UTC)
    plan_for([HumanMessage("Will it rain tomorrow?")], now).calls(now)
    find_faults("Dry on Friday 1 January, 5°C at 09:00.", [], now=now)


def withdrawn(turn: Sequence[BaseMessage], results: Sequence[ToolMessage]) -> list[RemoveMessage]:
    """Once the model uses our tools itself, the guess stays only if they add to it.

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
    return same_kind and report.start <= other.start and other.end <= report.end
