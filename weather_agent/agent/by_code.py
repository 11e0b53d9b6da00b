"""What code writes into a conversation: a whole answer, or a table that the model left out."""

from collections.abc import Sequence
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage

from weather_agent import check
from weather_agent.agent import evidence, toolbox
from weather_agent.agent.state import State
from weather_agent.context import RunContext
from weather_agent.facts.question import Form
from weather_agent.models import builtin
from weather_agent.models.messages import turns
from weather_agent.weather.report import Report
from weather_agent.wording.languages import in_english
from weather_agent.wording.phrases import period_label, short_place
from weather_agent.wording.tables import has_table, table

NOTHING_LOOKED_UP = "No weather was looked up, so I have no figures. Ask with a place and a day."


def answer(state: State, context: RunContext) -> tuple[list[BaseMessage], str]:
    """Any lookups that code had to make itself, and its answer."""
    messages = state["messages"]
    draft = AIMessage.model_validate(state["draft"]).text if state["draft"] else ""
    language = language_of(draft, context) or state["intent"]["language"]
    nothing_done = len(turns(messages)[-1]) == 1
    if nothing_done and not (language and _reports(messages, context)):
        return _from_the_start(messages, context)
    return [], _from_what_was_fetched(messages, language, context)


def _from_the_start(
    messages: Sequence[BaseMessage], context: RunContext
) -> tuple[list[BaseMessage], str]:
    """The built-in model's whole turn. It calls tools at most twice."""
    added: list[BaseMessage] = []
    while (reply := builtin.reply([*messages, *added], context.now)).tool_calls:
        added += [reply, *toolbox.run(reply.tool_calls, context)]
    return added, reply.text


def _from_what_was_fetched(
    messages: Sequence[BaseMessage], language: str, context: RunContext
) -> str:
    said = list(dict.fromkeys(evidence.errors_in(turns(messages)[-1])[-3:]))
    reports = [
        report.model_copy(update={"language": language})
        if language and in_english(report)
        else report
        for report in _reports(messages, context)
    ]
    if reports:
        intent = builtin.intent_of(messages, context.now)
        said.append(builtin.answer_from(reports, intent, context.now))
    return "\n".join(filter(None, said)) or NOTHING_LOOKED_UP


def language_of(text: str, context: RunContext) -> str:
    """The language for code to answer `text` in. Empty for English, or if the user chose one."""
    if context.settings.language or not text:
        return ""
    language = check.language_of(check.fold(text))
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
