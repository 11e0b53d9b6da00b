"""The ReAct agent: the model asks for tools until it can answer, and code checks the answer.

                                        +---------------------+
                                        v                     |
    START --> begin --> look_ahead --> llm --tool calls--> tools --out of steps--> wrap_up --> END
                                       ^ |
                                       | +----a draft----> check --> critic, if one is set --> END
                                       |                     |         |
                                       +-----one repair------+---------+

A node takes the state and returns the fields that it changes. An edge function only reads.
"""

from collections.abc import Hashable
from functools import partial
from typing import Literal, cast

from langchain_core.messages import AIMessage, SystemMessage
from langchain_core.messages.ai import add_usage
from langchain_core.runnables import RunnableLambda
from langgraph.graph import END, START, MessagesState, StateGraph

from weather_agent.agent import by_code, critic, evidence, history, lookahead, prompts, toolbox
from weather_agent.agent.state import Outcome, State, new_question
from weather_agent.arguments import accepted
from weather_agent.basics.deadline import in_background
from weather_agent.context import RunContext, Update, WithContext
from weather_agent.errors import ModelError
from weather_agent.events import Notice, Status
from weather_agent.models.messages import reports_in, turns, without_text
from weather_agent.models.providers import BUILTIN
from weather_agent.results import Check

MAX_STEPS = 6  # most questions take one or two: one to call a tool, one to answer
NO_STREAM = ["nostream", "langsmith:nostream"]  # tags that keep a model's tokens out of streams


def begin(state: State, context: RunContext) -> Update:
    """Accept the question, and reset what is counted for each one."""
    accepted(history.last_question(state["messages"]), context.settings)
    if context.no_key:
        context.emit(Notice(context.no_key, "standing"))
    forgotten = [] if context.embedded else history.drop_old_turns(state["messages"])
    return new_question() | {"messages": forgotten}


def look_ahead(state: State, context: RunContext) -> Update:
    """Fetch home's weather now, so that one request will do. Any other place's is only started."""
    if not context.settings.look_ahead or context.model.name == BUILTIN:
        return {}
    question = history.last_question(state["messages"])
    lookup = lookahead.about_home(question, state["messages"], context)
    in_background(partial(lookahead.warm_up, question, context))
    return {"messages": lookup}


def call_model(state: State, context: RunContext) -> Update:
    """Reason: show the model the conversation. It replies with tool calls or with a draft."""
    prompt = [
        SystemMessage(prompts.system_prompt(context)),
        *history.window(state["messages"], context),
    ]
    if state["rejected"]:
        prompt += prompts.repair_request(state["rejected"], state["faults"])

    model = context.model.starting_at(state["answered_by"])  # one that failed is not asked again
    try:
        reply = model.reply(prompt, toolbox.offered(prompt, context))
    except ModelError:
        if not state["rejected"]:
            raise
        reply = AIMessage(state["rejected"])  # it fails the check again, and code takes over

    step = {
        "number_of_steps": state["number_of_steps"] + 1,
        "usage": add_usage(state["usage"], reply.usage_metadata),
        "answered_by": model.name,
        "rejected": "",
    }
    if reply.tool_calls:
        return step | {"messages": [without_text(reply)]}  # words beside a call go unchecked
    return step | {"draft": reply.model_dump()}


def call_tools(state: State, context: RunContext) -> Update:
    """Act: run the calls side by side. Every call gets a result, even if that is an error."""
    turn = turns(state["messages"])[-1]
    results = toolbox.run(cast(AIMessage, turn[-1]).tool_calls, context)
    return {"messages": [*lookahead.withdrawn(turn, results), *results]}


def check_answer(state: State, context: RunContext) -> Update:
    """Compare the draft with the data. Only one that passes joins the conversation."""
    draft = AIMessage.model_validate(state["draft"])
    if state["answered_by"] == BUILTIN:  # code wrote it, from the very facts that the check uses
        return _settle(state, context, by_code.translated(draft, state, context), [])
    faults = evidence.faults_in(draft.text, state["messages"], context)
    if context.settings.critic and not faults:
        return {}  # the draft waits for a second opinion
    return _settle(state, context, draft, faults)


def ask_critic(state: State, context: RunContext) -> Update:
    """Reflect: another model reads the draft beside the data, for what rules cannot read."""
    draft = AIMessage.model_validate(state["draft"])
    question = history.last_question(state["messages"])
    data = [lookup.text for lookup in evidence.fresh_lookups(state["messages"], context)]
    faults, usage = critic.opinion(question, data, draft.text, context) if data else ([], None)
    return _settle(state, context, draft, faults) | {"usage": add_usage(state["usage"], usage)}


def _settle(state: State, context: RunContext, draft: AIMessage, faults: list[str]) -> Update:
    """Accept the draft, send it back once, or let code write the answer."""
    first_draft = not state["faults"]
    if not faults:
        if first_draft:
            return _finish(state, context, draft, "passed")
        model_failed = state["answered_by"] == BUILTIN  # during the repair
        return _finish(state, context, draft, "replaced" if model_failed else "repaired")

    context.model.withdraw_draft()
    if first_draft:
        context.emit(Status("Correcting a draft that does not match the data"))
        return {"draft": None, "rejected": str(draft.text), "faults": faults}

    context.emit(Notice("The model's answer did not match the data, so code wrote this one."))
    found: Update = {"faults": list(dict.fromkeys(state["faults"] + faults))}
    nothing_done = len(turns(state["messages"])[-1]) == 1
    if nothing_done and context.model.starting_at(BUILTIN).name == BUILTIN:  # it makes the calls
        return found | {"draft": None, "rejected": str(draft.text), "answered_by": BUILTIN}
    answer = by_code.answer(state["messages"], context, draft=draft.text)
    return _finish(state, context, answer, "replaced") | found


def wrap_up(state: State, context: RunContext) -> Update:
    """Running out of steps is a normal ending: say so, and give what was fetched."""
    said = f"The model used all {MAX_STEPS} of its steps without answering, so I stopped it."
    context.emit(Notice(said))
    answer = by_code.answer(state["messages"], context, opening=said)
    return _finish(state, context, answer, "replaced")


def _finish(state: State, context: RunContext, answer: AIMessage, check: Check) -> Update:
    answer = by_code.with_table(answer, state["messages"], context)
    context.present(reports_in(turns(state["messages"])[-1]))
    return {"messages": [answer], "check": check, "draft": None}


def after_model(state: State) -> Literal["tools", "check"]:
    return "check" if state["draft"] else "tools"


def after_tools(state: State) -> Literal["llm", "wrap_up"]:
    return "llm" if state["number_of_steps"] < MAX_STEPS else "wrap_up"


def after_check(state: State) -> Literal["critic", "repair", "done"]:
    return "critic" if state["draft"] else after_critic(state)


def after_critic(state: State) -> Literal["repair", "done"]:
    return "repair" if state["rejected"] else "done"


def build_graph(with_context: WithContext) -> StateGraph[State, None, MessagesState, Outcome]:
    """The graph, ready to compile with a checkpointer or without one."""
    graph = StateGraph(State, input_schema=MessagesState, output_schema=Outcome)
    graph.add_node("begin", with_context(begin))
    graph.add_node("look_ahead", with_context(look_ahead))
    graph.add_node("llm", RunnableLambda(with_context(call_model)).with_config(tags=NO_STREAM))
    graph.add_node("tools", with_context(call_tools))
    graph.add_node("check", with_context(check_answer))
    graph.add_node("critic", RunnableLambda(with_context(ask_critic)).with_config(tags=NO_STREAM))
    graph.add_node("wrap_up", with_context(wrap_up))

    graph.add_edge(START, "begin")
    graph.add_edge("begin", "look_ahead")
    graph.add_edge("look_ahead", "llm")
    graph.add_conditional_edges("llm", after_model)
    graph.add_conditional_edges("tools", after_tools)
    verdicts: dict[Hashable, str] = {"repair": "llm", "done": END}
    graph.add_conditional_edges("check", after_check, verdicts | {"critic": "critic"})
    graph.add_conditional_edges("critic", after_critic, verdicts)
    graph.add_edge("wrap_up", END)
    return graph
