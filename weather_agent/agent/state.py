"""What flows through the graph. A node returns only the fields that it changes."""

from typing import Any

from langchain_core.messages.ai import UsageMetadata
from langgraph.graph import MessagesState

from weather_agent.results import Check


class Outcome(MessagesState):
    """What the graph returns. New `messages` are appended; the other fields are replaced."""

    number_of_steps: int  # replies asked of the model, for this question
    usage: UsageMetadata | None  # the tokens that they took
    answered_by: str  # the model that replied last
    check: Check | None
    faults: list[str]  # what the check has found, for this question
    notices: list[str]  # filled for `as_graph`; an `Answer` carries its own


class State(Outcome):
    # A draft is not a message until it has passed, or LangGraph would stream it and save it as one.
    draft: dict[str, Any] | None  # the fields of a reply that has yet to be checked
    rejected: str  # a draft that the model has yet to repair


def new_question() -> dict[str, Any]:
    """Everything but the messages starts afresh."""
    outcome: dict[str, Any] = {"answered_by": "", "check": None, "faults": [], "notices": []}
    return outcome | {"number_of_steps": 0, "usage": None, "draft": None, "rejected": ""}
