"""One question through the graph, from words to a saved `Answer`."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from langchain_core.messages import (
    AIMessage,
    BaseMessage,
    HumanMessage,
    ToolMessage,
    convert_to_messages,
)
from langgraph.graph.state import CompiledStateGraph

from weather_agent.agent.focus import focus_of
from weather_agent.agent.graph import build_graph
from weather_agent.basics.text import plain
from weather_agent.context import RunContext, with_run_context
from weather_agent.errors import ServiceError
from weather_agent.models.messages import reports_in, turns
from weather_agent.results import Answer, Call
from weather_agent.storage.threads import Threads


@cache
def compiled_graph() -> CompiledStateGraph[Any, Any, Any, Any]:
    return build_graph(with_run_context).compile()


def answer(
    question: str,
    history: Sequence[tuple[str, str]],
    thread: str,
    threads: Threads,
    context: RunContext,
) -> Answer:
    earlier = convert_to_messages(history)
    for message in earlier:
        context.settings.refuse_keys_in(message.text)

    with threads.one_turn(thread, context.desk.deadline) as held:
        checkpoints = threads.checkpoints(held)
        graph = compiled_graph().copy({"checkpointer": checkpoints})
        state = graph.invoke(
            {"messages": [*earlier, HumanMessage(question)]},
            {"configurable": {"thread_id": threads.key(thread), "run_context": context}},
            durability="exit",  # one write a question: a half-finished one is never resumed
        )
        turn = turns(state["messages"])[-1]
        calls, reports = _calls(turn), reports_in(turn)
        result = Answer(
            text=plain(turn[-1].text).strip(),
            model=state["answered_by"],
            thread=thread,
            steps=state["number_of_steps"],
            check=state["check"],
            faults=state["faults"],
            unread=turn[-1].response_metadata.get("unread", []),
            calls=calls,
            reports=reports,
            focus=focus_of(state["messages"], calls, reports, context.now),
            input_tokens=state["usage"]["input_tokens"],
            output_tokens=state["usage"]["output_tokens"],
        )
        return context.save(question, result, threads, held, checkpoints.failure)


def _calls(turn: Sequence[BaseMessage]) -> list[Call]:
    requests = [call for m in turn if isinstance(m, AIMessage) for call in m.tool_calls]
    results = [m for m in turn if isinstance(m, ToolMessage)]
    return [
        Call(
            name=plain(request["name"]),
            args=request["args"],
            result=result.text,
            error=result.text.removeprefix("Error: ") if result.status == "error" else None,
            outage=result.artifact == {"error": ServiceError.__name__},
        )
        for request, result in zip(requests, results, strict=True)
    ]
