"""What code writes into a conversation: corrections, a whole answer, or a table left out."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, cast

from langchain_core.messages import AIMessage, BaseMessage, RemoveMessage, ToolMessage

from weather_agent import check
from weather_agent.agent import critic, evidence, toolbox
from weather_agent.agent.state import State
from weather_agent.check.corrections import NOT_FETCHED
from weather_agent.check.faults import Dispute, TooLongError
from weather_agent.check.revision import revised
from weather_agent.context import RunContext
from weather_agent.facts.question import Form
from weather_agent.models import builtin
from weather_agent.models.messages import stored_reports, turns
from weather_agent.weather.report import Report
from weather_agent.wording.phrases import period_label, short_place
from weather_agent.wording.tables import has_table, table

NOTHING_LOOKED_UP = "No weather was looked up, so I have no figures. Ask with a place and a day."


def answer(state: State, context: RunContext) -> tuple[list[BaseMessage], AIMessage]:
    """Any lookups that code had to make itself, and the answer.

    As much as can be is kept of the model's draft. Code answers the question itself only if it has
    read it in full. Otherwise it says what was looked up, and no more.
    """
    messages = state["messages"]
    draft = AIMessage.model_validate(state["draft"]).text if state["draft"] else ""
    language = language_of(draft, context) or state["intent"]["language"]
    turn, reports = turns(messages)[-1], _reports(messages, context)
    intent = builtin.intent_of(messages, context.now)
    if not state["intent"]["read_in_full"]:
        intent = replace(intent, parts=[], reply="")
    disputes = _disputes(draft, state, context)
    places = {call.args["location"] for part in intent.parts for call in part.lookups}
    unfounded = (
        not reports
        or len(places) > len({report.place for report in reports})
        or (intent.parts and any(each.objection is NOT_FETCHED for each in disputes))
        or evidence.misdeeds_in(draft, state, context)
    )
    if disputes and not unfounded and (mended := revised(draft, disputes, language)):
        return [], AIMessage(mended)
    if (unfounded or len(turn) == 1) and not (language and reports) and not _has_acted(turn):
        return _from_the_start(messages, context)

    said = list(dict.fromkeys(evidence.errors_in(turn)[-3:]))
    if reports:
        reports = [toolbox.in_language(report, language) for report in reports]
        said.append(builtin.answer_from(reports, intent, context.now))
    return [], AIMessage("\n".join(filter(None, said)) or NOTHING_LOOKED_UP)


def _disputes(draft: str, state: State, context: RunContext) -> list[Dispute]:
    """The check's objections to a draft; or, if it has none, the critic's."""
    with suppress(TooLongError):
        found = evidence.disputes_in(draft, state["messages"], context)
        return found or critic.disputes_in(draft, state["faults"])
    return []


def _has_acted(turn: Sequence[BaseMessage]) -> bool:
    """Whether something was saved or has failed, which starting afresh would do a second time."""
    results = (message for message in turn if isinstance(message, ToolMessage))
    return not all(map(stored_reports, results))


def _from_the_start(
    messages: Sequence[BaseMessage], context: RunContext
) -> tuple[list[BaseMessage], AIMessage]:
    """The built-in model's whole turn, in place of the model's lookups."""
    _, *so_far = turns(messages)[-1]
    asked = messages[: len(messages) - len(so_far)]
    added: list[BaseMessage] = []
    while (reply := builtin.reply([*asked, *added], context.now)).tool_calls:
        added += [reply, *toolbox.run(reply.tool_calls, context)]
    lookups = (m for m in so_far if stored_reports(m) or getattr(m, "tool_calls", None))
    return [*(RemoveMessage(cast(str, m.id)) for m in lookups), *added], reply


def language_of(text: str, context: RunContext) -> str:
    """The language for code to answer `text` in. Empty for English, or if the user chose one."""
    if context.desk.chosen_language or not text:
        return ""
    language = check.language_of(text)
    return "" if language in ("en", "other") else language


def with_table(reply: AIMessage, state: State, context: RunContext) -> AIMessage:
    """Asked for "hour by hour", an answer has a table, whichever model wrote it."""
    if not state["intent"]["wants_table"] or has_table(reply.text):
        return reply
    messages = state["messages"]
    intent = builtin.intent_of(messages, context.now)
    if intent.names_place_or_time:  # then the last turn's reports will not do
        reports = evidence.latest(turns(messages)[-1])
    else:
        reports = _reports(messages, context)
    tables = []
    for part in (part for part in intent.parts if part.form is Form.TABLE):
        asked, scopes = part.questions[0], part.scopes_in(reports)
        for scope in scopes:
            if rows := table(scope, by_day=asked.per == "day", also=asked.quantity):
                title = f"{short_place(scope.report)}, {period_label(scope.report)}:"
                tables += [title, rows] if len(scopes) > 1 else [rows]
    return _extended(reply, "\n\n".join(["", *tables])) if tables else reply


def _extended(reply: AIMessage, text: str) -> AIMessage:
    """The reply with `text` added. Its own blocks stay as they are, since one may be signed."""
    old: Any = reply.content
    added: Any = text if isinstance(old, str) else [{"type": "text", "text": text}]
    return reply.model_copy(update={"content": old + added})


def _reports(messages: Sequence[BaseMessage], context: RunContext) -> list[Report]:
    """This turn's reports; or, if it looked nothing up, the previous turn's that are fresh."""
    *earlier, current = turns(messages)
    if (reports := evidence.latest(current)) or evidence.errors_in(current) or not earlier:
        return reports
    return evidence.latest([m for m in earlier[-1] if evidence.is_fresh(m, context)])
