"""The writer: one role drafts, another critiques, until the critics approve or rounds run out.

    START -> generate -> reflect --approved, or out of rounds--> END
                ^           |
                +-- revise -+

A model that reviews itself with nothing to go on improves little, so `reflect` has two critics:
the model for taste, and code for whatever can be counted or checked against the data.
"""

from typing import Any, Literal

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime

from weather_agent.basics.text import plain
from weather_agent.events import Status
from weather_agent.results import Critique, Revision
from weather_agent.writer import prompts, rules
from weather_agent.writer.state import Context, State

Update = dict[str, Any]


def generate(state: State, runtime: Runtime[Context]) -> Update:
    """Write a first draft, or rewrite the last one in the light of its critique."""
    context = runtime.context
    number = len(state["drafts"]) + 1
    context.emit(Status(f"Writing draft {number}"))
    context.model.deadline = context.model.deadline.renewed(context.seconds_per_round)

    reply = context.model.reply(prompts.for_writer(state, context.task))
    draft = Revision(round=number, text=plain(reply.text).strip())
    context.emit(draft)
    return {"drafts": [draft]}  # the state's reducer appends it


def reflect(state: State, runtime: Runtime[Context]) -> Update:
    """Critique the latest draft. It is approved only if both critics are content."""
    context = runtime.context
    draft = state["drafts"][-1]
    context.emit(Status(f"Reviewing draft {draft.round}"))

    opinion = plain(context.model.reply(prompts.for_critic(state, context.task)).text).strip()
    objections = rules.objections(draft.text, context.task)
    pleased = prompts.approves(opinion)
    points = objections if pleased and objections else [*objections, opinion]
    critique = Critique(
        round=draft.round, text="\n".join(points), approved=pleased and not objections
    )
    context.emit(critique)
    return {"critiques": [critique]}


def after_reflect(state: State, runtime: Runtime[Context]) -> Literal["revise", "done"]:
    """Rounds are counted per request, so a second request on a thread is reviewed too."""
    critique = state["critiques"][-1]
    return "done" if critique.approved or critique.round >= runtime.context.rounds else "revise"


def build_graph() -> StateGraph[State, Context]:
    graph = StateGraph(State, context_schema=Context)
    graph.add_node("generate", generate)
    graph.add_node("reflect", reflect)

    graph.add_edge(START, "generate")
    graph.add_edge("generate", "reflect")
    graph.add_conditional_edges("reflect", after_reflect, {"revise": "generate", "done": END})
    return graph
