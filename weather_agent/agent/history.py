"""What of a conversation the model is shown."""

from collections.abc import Iterator, Sequence
from typing import cast

from langchain_core.messages import (
    AIMessage,
    BaseMessage,
    HumanMessage,
    RemoveMessage,
    ToolMessage,
)

from weather_agent.agent.evidence import is_fresh
from weather_agent.context import RunContext
from weather_agent.errors import InputError
from weather_agent.models.messages import redacted, storable, stored_reports, turns

MAX_TURNS = 8  # in working memory; `storage.threads` keeps every turn
SHRUNK = "(Data no longer shown. Call the tool again to use it.)"


def last_question(messages: Sequence[BaseMessage]) -> str:
    if not (asked := turns(messages)):
        raise InputError('There is no question. Give one as {"messages": [("user", "Rain?")]}.')
    return asked[-1][0].text


def window(messages: Sequence[BaseMessage], context: RunContext) -> list[BaseMessage]:
    """The last few turns, whole. Of earlier tool output only the last turn's is shown, if fresh."""
    *earlier, current = turns(messages)[-MAX_TURNS:]
    shown: list[BaseMessage] = []
    for turn in earlier:
        for message in _closed(turn):
            if stored_reports(message) and not (turn is earlier[-1] and is_fresh(message, context)):
                message = message.model_copy(update={"content": SHRUNK})
            shown.append(message)
    # Other nodes may have spoken since the question. Providers take only calls with results here.
    answered = {m.tool_call_id for m in current if isinstance(m, ToolMessage)}
    for message in current:
        if not isinstance(message, AIMessage) or answered & {c["id"] for c in message.tool_calls}:
            shown.append(message)
    return [_fit_to_show(message, context) for message in shown]


def drop_old_turns(messages: Sequence[BaseMessage], context: RunContext) -> list[RemoveMessage]:
    """Removals that keep the state, and so each checkpoint, from growing with the thread."""
    if context.embedded:  # the history is then someone else's
        return []
    return [RemoveMessage(cast(str, m.id)) for turn in turns(messages)[:-MAX_TURNS] for m in turn]


def _fit_to_show(message: BaseMessage, context: RunContext) -> BaseMessage:
    """Someone else's history may hold a key, or artifacts that the built-in model cannot read."""
    if context.embedded and isinstance(message, ToolMessage) and message.status == "success":
        message = message.model_copy(update={"artifact": storable(message.artifact)})
    return redacted(message, context.settings.redact)


def _closed(turn: list[BaseMessage]) -> Iterator[BaseMessage]:
    """A turn that was interrupted, made whole: providers reject a call that has no result."""
    yield from turn
    last = turn[-1]
    open_calls = last.tool_calls if isinstance(last, AIMessage) else []
    for call in open_calls:
        yield ToolMessage(
            "Error: interrupted.", tool_call_id=call["id"], name=call["name"], status="error"
        )
    if open_calls or isinstance(last, HumanMessage | ToolMessage):
        yield AIMessage("(I was interrupted before I could answer.)")
