"""What the nodes of both graphs work with, and the two ways in which it reaches them.

A graph's state is saved, so it holds only data. Everything else is in a `RunContext`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any, TypeVar

from weather_agent import wording
from weather_agent.desk import Desk
from weather_agent.errors import StorageError
from weather_agent.events import Emit, Event, Notice, Notices
from weather_agent.results import Answer, Writing
from weather_agent.settings import Settings
from weather_agent.storage.threads import Threads, Turn
from weather_agent.storage.unsaved import Held
from weather_agent.weather.report import Report

if TYPE_CHECKING:
    from langchain_core.tools import BaseTool

    from weather_agent.models.fallback import Fallback
    from weather_agent.models.providers import Model

R = TypeVar("R", Answer, Writing)

NOT_SAVED = "This turn was not saved. {reason} A follow-up may need to name the place again."
TURNS_MISSING = (
    "Earlier turns of this conversation are missing, as they could not be saved or read. "
    "If your question follows on from them, ask again and name the place."
)


@dataclass(frozen=True)
class RunContext:
    settings: Settings
    desk: Desk
    now: datetime
    model: Fallback
    models_for: Callable[[str], list[Model]]  # by name, for a critic
    standing_notices: list[str]  # said with every answer, such as that there is no key
    added_tools: Sequence[BaseTool]
    prompt: str  # in place of ours, unless it is empty
    instructions: str  # added to it
    notices: Notices
    take_notices: Callable[[], list[str]]  # those of the settings and storage
    embedded: bool  # it runs in someone else's program, which owns the history

    def emit(self, event: Event) -> None:
        self.notices.emit(event)

    def present(self, reports: Sequence[Report]) -> None:
        """These reports go out with the result, so they bring their caveats and count as seen."""
        self.desk.deadline.check_cancelled()
        if self.settings.demo:
            self.notices.footnotes.append(Notice(wording.SIMULATED, "standing"))
        for report in reports:
            self.desk.note_seen(report)
            self.notices.footnotes += map(Notice, wording.caveats(report, now=self.now))

    def save(
        self,
        question: str,
        result: R,
        threads: Threads,
        held: Held,
        failure: StorageError | None = None,
    ) -> R:
        """Add a turn to its thread, and return the result with every notice attached."""
        if held.missing:
            self.notices.footnotes.append(Notice(TURNS_MISSING, "alarm"))
            held.missing = False
        try:
            threads.add(Turn(self.now, question, self.notices.attached_to(result)), held)
        except StorageError as error:
            failure = error
        if failure:
            self.notices.footnotes.append(Notice(NOT_SAVED.format(reason=failure)))
        self.notices.footnotes += map(Notice, self.take_notices())
        return self.notices.attached_to(result)


Update = dict[str, Any]
Node = Callable[[Any, RunContext], Update]
WithContext = Callable[[Node], Callable[..., Update]]  # LangGraph gives a node only the state


def with_run_context(node: Node) -> Callable[..., Update]:
    """For `Assistant`, which puts one in the config for the whole run.

    Not in LangGraph's `context=`: that is handed to tools, which expect their own program's.
    """
    from langgraph.config import get_config

    def run(state: Any) -> Update:
        context: RunContext = get_config()["configurable"]["run_context"]
        context.desk.deadline.check_cancelled()
        return node(state, context)

    return run


def with_new_context(new: Callable[[Emit], AbstractContextManager[RunContext]]) -> WithContext:
    """For a graph that others run. They may resume it anywhere, so each step gets its own."""
    from langgraph.config import get_stream_writer

    def run(node: Node, state: Any) -> Update:
        with new(get_stream_writer()) as context:
            update = node(state, context)
            for notice in [*context.notices.footnotes, *map(Notice, context.take_notices())]:
                context.emit(notice)
        earlier = (state | update)["notices"]
        return update | {"notices": list(dict.fromkeys([*earlier, *context.notices.said]))}

    return lambda node: lambda state: run(node, state)
