"""Reading a conversation: its turns, and what its tool results hold.

A tool result's `artifact` is plain JSON, so that a checkpoint never names a class to build:
`{"report": {...}}` after a lookup, or `{"error": "NoHomeError"}` after a failure.
"""

from collections.abc import Sequence

from langchain_core.messages import BaseMessage, HumanMessage, ToolMessage

from weather_agent.weather.report import Report

REPAIR = "An automatic check"  # how a request to repair a draft begins


def turns(messages: Sequence[BaseMessage]) -> list[list[BaseMessage]]:
    """The messages in groups, each a question and everything that followed it."""
    groups: list[list[BaseMessage]] = []
    for message in messages:
        if isinstance(message, HumanMessage):
            groups.append([])
        if groups:
            groups[-1].append(message)
    return groups


def reports_in(messages: Sequence[BaseMessage]) -> list[Report]:
    artifacts = (m.artifact for m in messages if isinstance(m, ToolMessage) and m.artifact)
    return [Report.model_validate(a["report"]) for a in artifacts if "report" in a]
