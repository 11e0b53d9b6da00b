"""What flows through the graph. It is saved, so it is all plain data."""

from typing import Any, Literal, TypedDict

from langchain_core.messages import ToolCall
from langchain_core.messages.ai import UsageMetadata
from langgraph.graph import MessagesState

from weather_agent.results import Check

Verdict = Literal["passed", "repair", "give_up"]


class IntentSummary(TypedDict):
    """What the nodes need of the reader's `Intent`."""

    read_in_full: bool  # every word was accounted for
    sure_place: str | None  # "" is home, and None is not sure
    sure_time: str | None
    home_calls: list[ToolCall]  # the lookups that answer it, if it is surely about home
    wants_table: bool
    language: str  # empty for English, and if the user has chosen a language


class Outcome(MessagesState):
    """What the graph returns. New `messages` are appended; the other fields are replaced."""

    number_of_steps: int  # replies asked of the model, for this question
    usage: UsageMetadata | None  # the tokens that they took
    answered_by: str  # the model that replied last
    check: Check | None
    faults: list[str]  # what the check has found, for this question
    notices: list[str]  # filled for `as_graph`; an `Answer` carries its own


class State(Outcome):
    intent: IntentSummary
    # A draft is not a message until it has passed, or LangGraph would stream it and save it as one.
    draft: dict[str, Any] | None  # the fields of an `AIMessage`
    verdict: Verdict | None  # on that draft


def new_question() -> dict[str, Any]:
    """Everything but the messages starts afresh."""
    outcome: dict[str, Any] = {"answered_by": "", "check": None, "faults": [], "notices": []}
    return outcome | {"number_of_steps": 0, "usage": None, "draft": None, "verdict": None}
