"""One request through the writer's graph, from a `Brief` to a saved `Writing`."""

from functools import cache
from typing import Any

from langgraph.graph.state import CompiledStateGraph

from weather_agent.context import RunContext, with_run_context
from weather_agent.results import Writing
from weather_agent.storage.threads import Threads
from weather_agent.writer.graph import build_graph
from weather_agent.writer.task import Brief


@cache
def compiled_graph() -> CompiledStateGraph[Any, Any, Any, Any]:
    return build_graph(with_run_context).compile(checkpointer=False)


def write(brief: Brief, thread: str, threads: Threads, context: RunContext) -> Writing:
    with threads.one_turn(thread, context.desk.deadline) as held:
        for turn in threads.turns(thread, last=3):
            if isinstance(turn.result, Writing):
                earlier = [*brief.get("earlier", []), (turn.question, turn.result.text)]
                brief = brief | {"earlier": earlier, "last_subject": turn.result.subject}

        state = compiled_graph().invoke(brief, {"configurable": {"run_context": context}})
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
