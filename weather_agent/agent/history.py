"""What of a conversation the model is shown, and what of it an answer may rest on."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import cast

from langchain_core.messages import (
    AIMessage,
    BaseMessage,
    HumanMessage,
    RemoveMessage,
    ToolMessage,
)

from weather_agent import wording
from weather_agent.agent.state import Context
from weather_agent.check import find_faults
from weather_agent.models.messages import reports_in, turns
from weather_agent.weather.report import Report

MAX_TURNS = 8  # in working memory; `storage.threads` keeps every turn
FRESH_FOR = timedelta(hours=1)
SHRUNK = "(Data no longer shown. Call the tool again to use it.)"


def window(messages: Sequence[BaseMessage], context: Context) -> list[BaseMessage]:
    """The last few turns, whole. Of earlier tool output only the last turn's is shown, if fresh."""
    *earlier, current = turns(messages)[-MAX_TURNS:]
    shown: list[BaseMessage] = []
    for turn in earlier:
        for message in _closed(turn):
            if _has_report(message) and not (turn is earlier[-1] and _is_fresh(message, context)):
                message = message.model_copy(update={"content": SHRUNK})
            shown.append(message)
    return shown + current


def drop_old_turns(messages: Sequence[BaseMessage]) -> list[RemoveMessage]:
    """Removals that keep the state, and so each checkpoint, from growing with the thread."""
    return [RemoveMessage(cast(str, m.id)) for turn in turns(messages)[:-MAX_TURNS] for m in turn]


def faults_in(draft: str, messages: Sequence[BaseMessage], context: Context) -> list[str]:
    """Where `draft` departs from the reports that are still fresh."""
    *earlier, current = turns(messages)
    fresh = [message for turn in earlier for message in turn if _is_fresh(message, context)]
    asked = "\n".join(turn[0].text for turn in [*earlier[-1:], current])
    reports = _latest([*fresh, *current])
    return find_faults(draft, reports, now=context.now, question=asked, quotable=_errors(current))


def answer_by_code(
    messages: Sequence[BaseMessage], context: Context, opening: str = ""
) -> AIMessage:
    """An answer from this turn's reports, or the previous turn's; failing that, what went wrong."""
    *earlier, current = turns(messages)
    reports, errors = _latest(current), _errors(current)
    if earlier and not (reports or errors):
        reports = _latest([message for message in earlier[-1] if _is_fresh(message, context)])

    said = [opening, *dict.fromkeys(errors[-3:])]
    if reports:
        said.append(wording.answer(reports, now=context.now))
    elif not errors:
        said.append("No weather was looked up, so I have no figures. Ask with a place and a day.")
    return AIMessage("\n".join(filter(None, said)))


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


def _latest(messages: Sequence[BaseMessage]) -> list[Report]:
    """The reports, without repeats of the same lookup."""
    lookups = {message.text: message for message in messages if _has_report(message)}
    return reports_in(list(lookups.values()))


def _errors(messages: Sequence[BaseMessage]) -> list[str]:
    failed = (m for m in messages if isinstance(m, ToolMessage) and m.status == "error")
    return [message.text.removeprefix("Error: ") for message in failed]


def _has_report(message: BaseMessage) -> bool:
    return isinstance(message, ToolMessage) and "report" in (message.artifact or {})


def _is_fresh(message: BaseMessage, context: Context) -> bool:
    """Fetched lately; and never simulated weather for a real question, or the reverse."""
    if not _has_report(message):
        return False
    report = cast(ToolMessage, message).artifact["report"]
    age = context.now - datetime.fromisoformat(report["fetched_at"])
    return abs(age) <= FRESH_FOR and report["demo"] == context.demo
