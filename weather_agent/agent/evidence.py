"""What of a conversation an answer may rest on."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage

from weather_agent.agent.state import State
from weather_agent.agent.tools import OUR_NAMES
from weather_agent.check import actions
from weather_agent.check.faults import TOO_LONG, Dispute, TooLongError, as_faults, disputes
from weather_agent.context import RunContext
from weather_agent.errors import InputError, OutOfTimeError, ServiceError
from weather_agent.models.messages import (
    is_from_facts,
    is_look_ahead,
    reports_in,
    stored_reports,
    turns,
)
from weather_agent.weather.point import Point
from weather_agent.weather.report import Report

FRESH_FOR = timedelta(hours=1)


def faults_in(reply: AIMessage, state: State, context: RunContext) -> list[str]:
    """Where a draft departs from what was done, or from the reports that are still fresh."""
    if is_from_facts(reply):  # the check could only misread it
        return []
    try:
        disputed = as_faults(disputes_in(reply.text, state["messages"], context))
    except TooLongError:
        disputed = [TOO_LONG]
    return [*misdeeds_in(reply.text, state, context), *disputed]


def misdeeds_in(draft: str, state: State, context: RunContext) -> list[str]:
    """The faults that spoil a whole draft: it claims a deed not done, or has the wrong lookup."""
    current = turns(state["messages"])[-1]
    results = [m for m in current if isinstance(m, ToolMessage) and not is_look_ahead(m)]
    acted = any(m.status == "success" and not stored_reports(m) for m in results)
    return [
        *actions.empty_words(draft, looked_up=bool(results), acted=acted),
        *_not_what_was_asked(draft, state, context),
    ]


def disputes_in(draft: str, messages: Sequence[BaseMessage], context: RunContext) -> list[Dispute]:
    """The clauses that the data contradicts."""
    *earlier, current = turns(messages)
    lookups = fresh_lookups(messages, context)
    last = [m for turn in earlier[-1:] for m in turn if m in lookups or not stored_reports(m)]
    question = "\n".join(" ".join(turn[0].text.split()) for turn in [*earlier[-1:], current])
    quotable = [*errors_in(current), *_added_results([*last, *current])]
    found = disputes(draft, latest(lookups), context.now, question, quotable)
    # A model that made its own lookups may have ignored our guess, so that cannot count against it.
    own = [message for message in lookups if not (is_look_ahead(message) and message in current)]
    if found and own != lookups and any(message in current for message in own):
        anyway = {
            each.sentence for each in disputes(draft, latest(own), context.now, question, quotable)
        }
        return [each for each in found if each.sentence in anyway]
    return found


def fresh_lookups(messages: Sequence[BaseMessage], context: RunContext) -> list[BaseMessage]:
    """This turn's lookups, and those of earlier turns that are still fresh."""
    *earlier, current = turns(messages)
    fresh = [message for turn in earlier for message in turn if is_fresh(message, context)]
    return fresh + [message for message in current if stored_reports(message)]


def _not_what_was_asked(draft: str, state: State, context: RunContext) -> list[str]:
    """Lookups of another place or time. It is judged only if the reader is sure of the question."""

    def locate(name: str) -> Point | None:
        with suppress(InputError, ServiceError, OutOfTimeError):
            return context.desk.forecaster.locate(name, context.desk.deadline)
        return None

    *earlier, turn = turns(state["messages"])
    intent = state["intent"]
    place = intent["sure_place"]
    if place is None or errors_in(turn):
        return []
    question, preferences = turn[0].text, context.desk.preferences
    reports = latest(fresh_lookups(state["messages"], context))
    if not any(map(stored_reports, turn)):  # its figures can only be an earlier turn's place's
        if not (place and intent["read_in_full"] and actions.has_figures(draft)):
            return []
        return actions.wrong_place(preferences.load().places.get(place, place), reports, locate)
    when = intent["sure_time"]
    faults = actions.wrong_time(draft, when, reports, context.now) if when else []
    calls = (call for m in turn if isinstance(m, AIMessage) for call in m.tool_calls)
    asked_for = [str(call["args"].get("location") or "").split(",")[0].lower() for call in calls]
    if any(name in question.lower() if name else not place for name in asked_for):
        return faults  # the model passed on the user's own words
    # A town may stand for "the Alps" if the draft says which. The last question's town may not.
    before = {report.place for old in earlier[-1:] for report in reports_in(old)}
    if actions.names_a_place(draft, {report.place for report in reports_in(turn)} - before):
        return faults
    with suppress(InputError):  # no such place is saved
        if place or not earlier:  # a follow-up that names no place need not mean home
            faults += actions.wrong_place(preferences.load().location(place), reports, locate)
    return faults


def latest(messages: Sequence[BaseMessage]) -> list[Report]:
    """The reports, without repeats. Only our own tools' text tells one lookup from another."""
    found = (message for message in messages if stored_reports(message))
    lookups = {m.text if m.name in OUR_NAMES else id(m): m for m in found}
    return reports_in(list(lookups.values()))


def errors_in(messages: Sequence[BaseMessage]) -> list[str]:
    failed = (m for m in messages if isinstance(m, ToolMessage) and m.status == "error")
    return [message.text.removeprefix("Error: ") for message in failed]


def _added_results(messages: Sequence[BaseMessage]) -> list[str]:
    """What other people's tools returned. We cannot read it as weather, but it may be quoted."""
    results = (m for m in messages if isinstance(m, ToolMessage) and m.status == "success")
    return [message.text for message in results if message.name not in OUR_NAMES]


def is_fresh(message: BaseMessage, context: RunContext) -> bool:
    """Whether its reports are recent, and are simulated only if this run is a demo too."""
    reports = stored_reports(message)
    return bool(reports) and all(
        abs(context.now - datetime.fromisoformat(report["fetched_at"])) <= FRESH_FOR
        and report["demo"] == context.settings.demo
        for report in reports
    )
