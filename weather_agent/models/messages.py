"""Reading a conversation: its turns, and what its tool results hold.

A tool result's `artifact` is plain JSON, so that a checkpoint never names a class to build:
`{"report": {...}}` or `{"reports": [...]}` after a lookup, `{"error": "NoHomeError"}` after a
failure, `{"replaced": "Leeds"}` after a preference has changed.
In someone else's graph there may be other tools' artifacts too, of any kind.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolCall, ToolMessage

from weather_agent.basics.text import plain
from weather_agent.errors import WeatherAgentError
from weather_agent.weather.report import Report

# In the `response_metadata` of an answer that code wrote, from the very facts that the check uses.
FROM_FACTS = "written_from_facts"
AHEAD = "builtin_ahead"  # how the id of a call begins that was made before any model was asked

M = TypeVar("M", bound=BaseMessage)


def turns(messages: Sequence[BaseMessage]) -> list[list[BaseMessage]]:
    """The messages in groups, each a question and everything that followed it."""
    groups: list[list[BaseMessage]] = []
    for message in messages:
        if isinstance(message, HumanMessage):
            groups.append([])
        if groups:
            groups[-1].append(message)
    return groups


def is_from_facts(message: BaseMessage) -> bool:
    return message.response_metadata.get(FROM_FACTS) is True


def is_look_ahead(message: BaseMessage) -> bool:
    if isinstance(message, AIMessage):
        return any(str(call["id"]).startswith(AHEAD) for call in message.tool_calls)
    return isinstance(message, ToolMessage) and message.tool_call_id.startswith(AHEAD)


def storable(artifact: Any) -> dict[str, Any] | None:
    """The stored form of an artifact that is one `Report` or a list of them; else None."""
    match artifact:
        case Report():
            return {"report": artifact.model_dump(mode="json")}
        case [Report(), *_] if all(isinstance(each, Report) for each in artifact):
            return {"reports": [report.model_dump(mode="json") for report in artifact]}
        case {"report": {"fetched_at": _}} | {"reports": [{"fetched_at": _}, *_]}:
            return dict(artifact)
        case {"replaced": str(value)}:
            return {"replaced": value}
    return None


def stored_reports(message: BaseMessage) -> list[dict[str, Any]]:
    stored = storable(message.artifact) if isinstance(message, ToolMessage) else None
    if not stored or "replaced" in stored:
        return []
    return stored.get("reports") or [stored["report"]]


def reports_in(messages: Sequence[BaseMessage]) -> list[Report]:
    return [Report.model_validate(report) for m in messages for report in stored_reports(m)]


def failed(call: ToolCall, error: WeatherAgentError) -> ToolMessage:
    return ToolMessage(
        plain(f"Error: {error}")[:1000],
        tool_call_id=call["id"],
        name=call["name"],
        status="error",
        artifact={"error": type(error).__name__},
    )


def redacted(message: M, redact: Callable[[str], str]) -> M:
    text = redact(message.text)
    return message if text == message.text else message.model_copy(update={"content": text})


def without_text(reply: AIMessage) -> AIMessage:
    """Its calls, and the thoughts and signatures that a provider wants back with them."""
    if not reply.text:
        return reply
    blocks = [b for b in reply.content if isinstance(b, dict) and b.get("type") != "text"]
    return reply.model_copy(update={"content": blocks or ""})
