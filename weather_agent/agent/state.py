"""What flows through the graph. `State` is saved with the thread; `Context` is not."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, TypedDict

from langchain_core.messages import BaseMessage
from langchain_core.messages.ai import UsageMetadata
from langgraph.graph.message import add_messages

from weather_agent.agent.toolbox import Toolbox
from weather_agent.events import Emit
from weather_agent.models.fallback import Fallback
from weather_agent.results import Check


class State(TypedDict):
    # A node returns only what changes. `add_messages` appends; the other fields are replaced.
    messages: Annotated[list[BaseMessage], add_messages]
    number_of_steps: int  # replies asked of the model, for this question
    usage: UsageMetadata  # the tokens that they took
    rejected: str  # a draft that the model has yet to repair
    faults: list[str]  # what the check has found, for this question
    check: Check


@dataclass(frozen=True)
class Context:
    """What the nodes work with, made anew for each question."""

    model: Fallback
    toolbox: Toolbox
    system_prompt: str
    now: datetime
    demo: bool
    emit: Emit


def new_question(messages: list[BaseMessage]) -> State:
    """The graph's input. Everything but the messages starts afresh."""
    usage = UsageMetadata(input_tokens=0, output_tokens=0, total_tokens=0)
    return State(
        messages=messages, number_of_steps=0, usage=usage, rejected="", faults=[], check="passed"
    )
