"""One request to one model, streamed or not."""

from collections.abc import Iterable, Sequence
from textwrap import indent
from typing import Any, cast

from langchain_core.messages import (
    AIMessage,
    BaseMessage,
    HumanMessage,
    ToolMessage,
    message_chunk_to_message,
)
from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import (
    ensure_config,
    get_callback_manager_for_config,
    set_config_context,
)
from langchain_core.tools import BaseTool

from weather_agent.basics.deadline import Deadline
from weather_agent.events import Draft, Emit
from weather_agent.models.connection import reading_until
from weather_agent.models.messages import is_look_ahead
from weather_agent.models.providers import BUILTIN, Model
from weather_agent.models.replies import draft_of, flaw_in, text_of, without_notes
from weather_agent.results import Call

UNSEEN = ["nostream", "langsmith:nostream"]  # the tags that LangGraph and its chat pages obey
GIVEN = """\
A tool result, fetched on a guess at the question below. If that is about another place or time, \
or needs more, call a tool. Otherwise answer from this.
{call}
{result}

"""


def ask(
    model: Model,
    messages: Sequence[BaseMessage],
    tools: Sequence[BaseTool],
    deadline: Deadline | None = None,
    show_drafts: Emit | None = None,
) -> AIMessage:
    """A reply that is fit to use, without the model's notes to itself; or an exception."""
    chat = model.with_tools(tools)
    told = messages if model.name == BUILTIN else _with_facts_in_questions(messages)
    prompt = [_readable_by(model, message) for message in told]
    with set_config_context(_unseen()) as context:
        context.run(reading_until.set, deadline)
        if deadline and show_drafts:
            reply, text = context.run(_gathered, chat.stream(prompt), deadline, show_drafts)
        else:
            reply = context.run(chat.invoke, prompt)
            text = text_of(reply)

    # A fresh id, since `add_messages` would take a repeated one for an edit.
    metadata = reply.response_metadata | {"replied_as": model.name}
    reply = reply.model_copy(update={"id": None, "response_metadata": metadata})
    if model.name == BUILTIN:  # code makes no notes, though it may quote anything
        return reply
    if (text := without_notes(text)) != reply.text:
        reply.content = text
    if flaw := flaw_in(reply, model.provider):
        flaw.usage = reply.usage_metadata
        raise flaw
    return reply


def replied_as(message: BaseMessage) -> str:
    """The name of the model that wrote this message: ours for it, or else its provider's."""
    metadata = message.response_metadata
    return str(metadata.get("replied_as") or metadata.get("model_name", ""))


def _unseen() -> RunnableConfig:
    """The caller's tracing, less whatever listens for tokens.

    A reply is not checked yet; and such a listener would turn every request into a stream.
    """
    config = ensure_config({"tags": UNSEEN})
    callbacks = get_callback_manager_for_config(config)
    for listener in [h for h in callbacks.handlers if hasattr(h, "tap_output_iter")]:
        callbacks.remove_handler(listener)
    config["callbacks"] = callbacks
    return config


def _gathered(chunks: Iterable[AIMessage], deadline: Deadline, show: Emit) -> tuple[AIMessage, str]:
    """The whole reply, and its text in the order in which it came."""
    whole: Any = None
    text = shown = ""
    for chunk in chunks:
        deadline.check()
        whole = whole + chunk if whole else chunk
        text += text_of(chunk)
        if (draft := draft_of(text)) != shown:
            show(Draft(shown := draft))
    return cast(AIMessage, message_chunk_to_message(whole)), text


def _with_facts_in_questions(messages: Sequence[BaseMessage]) -> list[BaseMessage]:
    """No model made a look-ahead's call, so none is shown it as its own. It joins the question."""
    told: list[BaseMessage] = []
    calls: dict[str | None, Call] = {}
    for message in messages:
        if not is_look_ahead(message):
            told.append(message)
        elif isinstance(message, AIMessage):
            calls = {c["id"]: Call(name=c["name"], args=c["args"]) for c in message.tool_calls}
        elif isinstance(message, ToolMessage):
            quoted = indent(message.text, "> ")  # so that no line can pass for the user's
            facts = GIVEN.format(call=calls[message.tool_call_id], result=quoted)
            asked = max(n for n, each in enumerate(told) if isinstance(each, HumanMessage))
            *given, question = told[asked].content_blocks
            given.append({"type": "text", "text": facts})
            told[asked] = HumanMessage(content_blocks=[*given, question])
    return told


def _readable_by(model: Model, message: BaseMessage) -> BaseMessage:
    """A model gets its own replies back untouched, signatures and all; others' as plain ones."""
    if isinstance(message, AIMessage) and replied_as(message) != model.name:
        return AIMessage(str(message.text), tool_calls=message.tool_calls)
    return message
