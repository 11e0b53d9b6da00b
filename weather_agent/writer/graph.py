"""The writer: one role drafts, another critiques, until the critics approve or rounds run out.

                           +-- revise --+
                           v            |
    START --> begin --> generate --> reflect --approved, or out of rounds--> finish --> END
                |          |                                                   ^
                +----------+---------------- no language model ----------------+

A model that reviews itself with nothing to go on improves little, so `reflect` has two critics:
the model for taste, and code for whatever can be counted or checked against the data.
"""

from typing import Literal

from langchain_core.messages import BaseMessage
from langgraph.graph import END, START, StateGraph

from weather_agent import wording
from weather_agent.basics.text import plain
from weather_agent.context import RunContext, Update, WithContext
from weather_agent.errors import ModelError, SettingsError
from weather_agent.events import Notice, Status
from weather_agent.models.providers import BUILTIN
from weather_agent.results import Critique, Revision
from weather_agent.settings import GET_A_KEY
from weather_agent.writer import prompts, rules
from weather_agent.writer.presets import ROUNDS
from weather_agent.writer.task import Brief, Task, make_task


class WriterState(Brief):
    """What flows through the graph. Drafts and critiques have no roles until a prompt is built."""

    task: Task
    drafts: list[Revision]
    critiques: list[Critique]
    written_by: str  # the model that replied last
    stopped: bool  # there is no language model, or every one has failed
    text: str  # the result
    notices: list[str]  # these are for callers who run the graph themselves


def begin(state: WriterState, context: RunContext) -> Update:
    """Accept the request, fetch the weather that it is about, and start from no drafts."""
    task = make_task(state, context)
    if stopped := not context.model.without_builtin().models:
        advice = f"{GET_A_KEY} and {context.settings.how_to_give_key}."
        if not task.preset.from_report:
            raise SettingsError(f"The {state['preset']} needs a language model: {advice}")
        context.emit(Notice(f"Code wrote this. For a language model, {advice}"))

    afresh: Update = {"drafts": [], "critiques": [], "written_by": "", "text": "", "notices": []}
    # A checkpointer would hand these on to the next request, which may leave them out.
    spent = {"place": "", "when": "", "rounds": ROUNDS, "earlier": [], "last_subject": None}
    return afresh | spent | {"task": task, "stopped": stopped}


def generate(state: WriterState, context: RunContext) -> Update:
    """Write a first draft, or rewrite the last one in the light of its critique."""
    number = len(state["drafts"]) + 1
    context.emit(Status(f"Writing draft {number}"))
    context.model.deadline = context.model.deadline.renewed(context.settings.timeout)

    prompt = prompts.for_writer(state["task"], state["drafts"], state["critiques"])
    text, update = _ask(prompt, state, context)
    if text is None:
        return update
    draft = Revision(round=number, text=text)
    context.emit(draft)
    return update | {"drafts": [*state["drafts"], draft]}


def reflect(state: WriterState, context: RunContext) -> Update:
    """Critique the latest draft. It is approved only if both critics are content."""
    draft = state["drafts"][-1]
    context.emit(Status(f"Reviewing draft {draft.round}"))

    prompt = prompts.for_critic(state["task"], state["drafts"], state["critiques"])
    opinion, update = _ask(prompt, state, context)
    if opinion is None:
        return update
    objections = rules.objections(draft.text, state["task"])
    pleased = prompts.approves(opinion)
    points = objections if pleased and objections else [*objections, opinion]
    critique = Critique(
        round=draft.round, text="\n".join(points), approved=pleased and not objections
    )
    context.emit(critique)
    return update | {"critiques": [*state["critiques"], critique]}


def finish(state: WriterState, context: RunContext) -> Update:
    """Choose the result. Code makes sure that it is true and fits, whatever the drafts were."""
    task = state["task"]
    if task.report:
        context.present([task.report])
        if not state["drafts"]:
            return {"text": wording.briefing(task.report, now=task.now), "written_by": BUILTIN}
    text, notice = rules.final_text([draft.text for draft in state["drafts"]], task)
    if notice:
        context.emit(Notice(notice))
    return {"text": text}


def _ask(
    prompt: list[BaseMessage], state: WriterState, context: RunContext
) -> tuple[str | None, Update]:
    """The model's words; or None if it failed, and there is something to finish with."""
    model = context.model.without_builtin().starting_at(state["written_by"])
    try:
        return plain(model.reply(prompt).text).strip(), {"written_by": model.name}
    except ModelError as error:
        if not (state["drafts"] or state["task"].preset.from_report):
            raise
        kept = "The last good draft is kept." if state["drafts"] else "Code wrote this instead."
        context.emit(Notice(f"{error} {kept}"))
        return None, {"stopped": True}


def unless_stopped(state: WriterState) -> Literal["go on", "stop"]:
    return "stop" if state["stopped"] else "go on"


def after_reflect(state: WriterState) -> Literal["revise", "done"]:
    """Rounds are counted per request, so a second request on a thread is reviewed too."""
    if state["stopped"] or state["critiques"][-1].approved:
        return "done"
    return "revise" if len(state["drafts"]) < state["task"].rounds else "done"


def build_graph(with_context: WithContext) -> StateGraph[WriterState, None, Brief, WriterState]:
    graph: StateGraph[WriterState, None, Brief, WriterState] = StateGraph(
        WriterState, input_schema=Brief
    )
    for node in (begin, generate, reflect, finish):
        graph.add_node(node.__name__, with_context(node))

    graph.add_edge(START, "begin")
    graph.add_conditional_edges("begin", unless_stopped, {"go on": "generate", "stop": "finish"})
    graph.add_conditional_edges("generate", unless_stopped, {"go on": "reflect", "stop": "finish"})
    graph.add_conditional_edges("reflect", after_reflect, {"revise": "generate", "done": "finish"})
    graph.add_edge("finish", END)
    return graph
