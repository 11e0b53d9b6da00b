"""What of a conversation an answer may rest on."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import cast

from langchain_core.messages import (
    AIMessage,
    BaseMessage,
    ToolMessage,
)

from weather_agent import wording
from weather_agent.agent.state import Context
from weather_agent.check import find_faults
from weather_agent.models.messages import reports_in, turns
from weather_agent.weather.report import Report

FRESH_FOR = timedelta(hours=1)


def faults_in(draft: str, messages: Sequence[BaseMessage], context: Context) -> list[str]:
    """Where `draft` departs from the reports that are still fresh."""
    *earlier, current = turns(messages)
    fresh = [message for turn in earlier for message in turn if is_fresh(message, context)]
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
        reports = _latest([message for message in earlier[-1] if is_fresh(message, context)])

    said = [opening, *dict.fromkeys(errors[-3:])]
    if reports:
        said.append(wording.answer(reports, now=context.now))
    elif not errors:
        said.append("No weather was looked up, so I have no figures. Ask with a place and a day.")
    return AIMessage("\n".join(filter(None, said)))


def _latest(messages: Sequence[BaseMessage]) -> list[Report]:
    """The reports, without repeats of the same lookup."""
    lookups = {message.text: message for message in messages if has_report(message)}
    return reports_in(list(lookups.values()))


def _errors(messages: Sequence[BaseMessage]) -> list[str]:
    failed = (m for m in messages if isinstance(m, ToolMessage) and m.status == "error")
    return [message.text.removeprefix("Error: ") for message in failed]


def has_report(message: BaseMessage) -> bool:
    return isinstance(message, ToolMessage) and "report" in (message.artifact or {})


def is_fresh(message: BaseMessage, context: Context) -> bool:
    """Fetched lately; and never simulated weather for a real question, or the reverse."""
    if not has_report(message):
        return False
    report = cast(ToolMessage, message).artifact["report"]
    age = context.now - datetime.fromisoformat(report["fetched_at"])
    return abs(age) <= FRESH_FOR and report["demo"] == context.demo
