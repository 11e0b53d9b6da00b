"""One request through the writer's graph, from a `Brief` to a saved `Writing`."""

from dataclasses import replace
from functools import cache
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.graph.state import CompiledStateGraph

from weather_agent.basics.deadline import Deadline
from weather_agent.context import RunContext, with_run_context
from weather_agent.errors import CancelledError
from weather_agent.events import Notice
from weather_agent.results import Writing
from weather_agent.storage.threads import Threads
from weather_agent.writer.graph import build_graph, finish
from weather_agent.writer.presets import AUTO
from weather_agent.writer.request import preset_for
from weather_agent.writer.task import Brief


@cache
def compiled_graph() -> CompiledStateGraph[Any, Any, Any, Any]:
    return build_graph(with_run_context).compile(checkpointer=False)


def write(brief: Brief, thread: str, threads: Threads, context: RunContext) -> Writing:
    with threads.one_turn(thread, context.desk.deadline) as held:
        last_preset = None
        for turn in threads.turns(thread, last=3):
            if isinstance(turn.result, Writing):
                earlier = [*brief.get("earlier", []), (turn.question, turn.result.text)]
                brief = brief | {"earlier": earlier, "last_subject": turn.result.subject}
                last_preset = turn.result.preset
        if brief["preset"] == AUTO:
            brief = brief | {"preset": preset_for(brief["request"], last_preset, context.now)}

        state = _last_state(brief, context)
        task = state["task"]
        writing = Writing(
            text=state["text"],
            model=state["written_by"],
            thread=thread,
            preset=brief["preset"],
            subject=task.subject,
            approved=any(critique.approved for critique in state["critiques"]),
            reports=[task.report] if task.report else [],
            drafts=state["drafts"],
            critiques=state["critiques"],
        )
        return context.save(task.request, writing, threads, held)


def _last_state(brief: Brief, context: RunContext) -> Any:
    """Run the graph. If it is stopped once there are drafts, finish with those."""
    state: Any = {}
    config: RunnableConfig = {"configurable": {"run_context": context}}
    try:
        for after_a_step in compiled_graph().stream(brief, config, stream_mode="values"):
            state = after_a_step
    except CancelledError:
        if not state.get("drafts"):
            raise
        context.emit(Notice("Stopped. The last good draft is kept."))
        uncancelled = replace(context.desk, deadline=Deadline.after(context.settings.timeout))
        state = state | finish(state, replace(context, desk=uncancelled))
    return state
