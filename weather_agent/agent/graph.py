"""The ReAct agent: the model asks for tools until it can answer, and code checks the answer.

               +---------------------+
               v                     |
    START --> llm --tool calls--> tools --out of steps--> wrap_up --> END
              ^ |
              | +----no calls---> check ----------------------------> END
              |                     |
              +-----one repair------+

A node takes the state and returns the fields that it changes. An edge function only reads.
"""

from typing import Any, Literal, cast

from langchain_core.messages import AIMessage, BaseMessage, RemoveMessage, SystemMessage
from langchain_core.messages.ai import add_usage
from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime

from weather_agent.agent import evidence, history, prompts
from weather_agent.agent.state import Context, State
from weather_agent.agent.tools import TOOLS
from weather_agent.errors import ModelError
from weather_agent.events import Notice, Status
from weather_agent.models.providers import BUILTIN
from weather_agent.results import Check

MAX_STEPS = 6  # an ordinary question takes two: one to call a tool, one to answer

Update = dict[str, Any]


def call_model(state: State, runtime: Runtime[Context]) -> Update:
    """Reason: show the model the conversation. It replies with tool calls or with a draft."""
    context = runtime.context
    prompt = [SystemMessage(context.system_prompt), *history.window(state["messages"], context)]
    if state["rejected"]:
        prompt += prompts.repair_request(state["rejected"], state["faults"])
    try:
        reply = context.model.reply(prompt, TOOLS)
    except ModelError:
        if not state["rejected"]:
            raise
        reply = AIMessage(state["rejected"])  # it fails the check again, and code takes over
    return {
        "messages": [reply],
        "number_of_steps": state["number_of_steps"] + 1,
        "usage": add_usage(state["usage"], reply.usage_metadata),
        "rejected": "",
    }


def call_tools(state: State, runtime: Runtime[Context]) -> Update:
    """Act: run the calls side by side. Every call gets a result, even if that is an error."""
    request = cast(AIMessage, state["messages"][-1])
    return {"messages": runtime.context.toolbox.run(request.tool_calls)}


def check_answer(state: State, runtime: Runtime[Context]) -> Update:
    """Compare the draft with the data. A draft that fails leaves the conversation."""
    context = runtime.context
    *earlier, draft = state["messages"]
    faults = evidence.faults_in(draft.text, earlier, context)
    first_draft = not state["faults"]

    if not faults:
        if first_draft:
            return _finish(state, "passed")
        by_code = context.model.name == BUILTIN  # the model failed during the repair
        return _finish(state, "replaced" if by_code else "repaired")

    context.model.withdraw_draft()
    discard = RemoveMessage(cast(str, draft.id))
    if first_draft:
        context.emit(Status("Correcting a draft that does not match the data"))
        return {"messages": [discard], "rejected": str(draft.text), "faults": faults}

    context.emit(Notice("The model's answer did not match the data, so code wrote this one."))
    answer = evidence.answer_by_code(earlier, context)
    all_faults = list(dict.fromkeys(state["faults"] + faults))
    return _finish(state, "replaced", discard, answer) | {"faults": all_faults}


def wrap_up(state: State, runtime: Runtime[Context]) -> Update:
    """Running out of steps is a normal ending: say so, and give what was fetched."""
    said = f"The model used all {MAX_STEPS} of its steps without answering, so I stopped it."
    runtime.context.emit(Notice(said))
    answer = evidence.answer_by_code(state["messages"], runtime.context, opening=said)
    return _finish(state, "replaced", answer)


def _finish(state: State, outcome: Check, *changes: BaseMessage) -> Update:
    """A question's last update. It also drops the oldest turns, so the state stays small."""
    return {"check": outcome, "messages": [*changes, *history.drop_old_turns(state["messages"])]}


def after_model(state: State) -> Literal["tools", "check"]:
    return "tools" if cast(AIMessage, state["messages"][-1]).tool_calls else "check"


def after_tools(state: State) -> Literal["llm", "wrap_up"]:
    return "llm" if state["number_of_steps"] < MAX_STEPS else "wrap_up"


def after_check(state: State) -> Literal["repair", "done"]:
    return "repair" if state["rejected"] else "done"


def build_graph() -> StateGraph[State, Context]:
    """The graph, ready to compile with a checkpointer or without one."""
    graph = StateGraph(State, context_schema=Context)
    graph.add_node("llm", call_model)
    graph.add_node("tools", call_tools)
    graph.add_node("check", check_answer)
    graph.add_node("wrap_up", wrap_up)

    graph.add_edge(START, "llm")
    graph.add_conditional_edges("llm", after_model)
    graph.add_conditional_edges("tools", after_tools)
    graph.add_conditional_edges("check", after_check, {"repair": "llm", "done": END})
    graph.add_edge("wrap_up", END)
    return graph
