"""The ReAct agent: the model asks for tools until it can answer, and code checks the answer.

    START --> begin --> look_ahead --> llm

    llm --tool_calls--> tools --next_step-----> llm
     |                    +-----out_of_steps--> wrap_up
     |
     +--draft--> check --passed--> critic --passed--> finish --> END
     |             |                 |                  ^
     |             +-----------------+--repair--> llm   |
     |             |                 |                  |
     +-------------+-----------------+--give_up--> wrap_up

A rejected draft goes back to the model once, with its faults. If the next one is rejected too, or
the model fails before it has written one, we give up on repairs. In `wrap_up`, code then puts what
the data says in place of the disputed sentences, or writes the whole answer if little is left.

A node takes the state and returns the fields that it changes. An edge function only reads.
"""

from collections.abc import Hashable
from typing import Literal, cast

from langchain_core.messages import AIMessage, SystemMessage
from langchain_core.messages.ai import add_usage
from langchain_core.runnables import RunnableLambda
from langgraph.graph import END, START, MessagesState, StateGraph

from weather_agent.agent import by_code, critic, evidence, history, look_ahead, prompts, toolbox
from weather_agent.agent.state import Outcome, State, Verdict, new_question
from weather_agent.arguments import accepted
from weather_agent.context import RunContext, Update, WithContext
from weather_agent.errors import ModelError
from weather_agent.events import Notice, Status
from weather_agent.models.messages import reports_in, turns, without_text

MAX_STEPS = 6  # most questions take one or two: one to call a tool, one to answer
NO_STREAM = ["nostream", "langsmith:nostream"]  # tags that keep a model's tokens out of streams
GAVE_UP = "The model's answer did not match the data, so code corrected it."
OUT_OF_STEPS = f"The model used all {MAX_STEPS} of its steps without answering, so I stopped it."


def begin(state: State, context: RunContext) -> Update:
    """Accept the question, read it by rule, and reset what is counted for each question."""
    accepted(history.last_question(state["messages"]), context.settings)
    for text in context.standing_notices:
        context.emit(Notice(text, "standing"))
    intent = look_ahead.read_question(state["messages"], context)
    forgotten = history.drop_old_turns(state["messages"], context)
    return new_question() | {"intent": intent, "messages": forgotten}


def fetch_early(state: State, context: RunContext) -> Update:
    """If the question is surely about home, look that up now, so that one request will do."""
    return {"messages": look_ahead.fetch(state["intent"], context)}


def call_model(state: State, context: RunContext) -> Update:
    """Reason: show the model the conversation. It replies with tool calls or with a draft."""
    instructions = SystemMessage(prompts.system_prompt(context))
    prompt = [instructions, *history.window(state["messages"], context)]
    if state["verdict"] == "repair":
        prompt += prompts.repair_request(_draft(state).text, state["faults"])

    repairing = bool(state["faults"])
    model = context.model.starting_at(state["answered_by"], repairing=repairing)
    try:
        reply = model.reply(prompt, toolbox.tools_of(context))
    except ModelError as error:
        if not repairing:
            raise
        context.emit(Notice(str(error)))
        return {"verdict": "give_up"}

    step = {
        "number_of_steps": state["number_of_steps"] + 1,
        "usage": add_usage(state["usage"], reply.usage_metadata),
        "answered_by": model.name,
        "verdict": None,
    }
    if reply.tool_calls:  # any words beside a call are dropped, as they would go unchecked
        return step | {"messages": [without_text(reply)], "draft": None}
    return step | {"draft": reply.model_dump()}


def call_tools(state: State, context: RunContext) -> Update:
    """Act: run the calls side by side. Every call gets a result, even if that is an error."""
    turn = turns(state["messages"])[-1]
    calls = cast(AIMessage, turn[-1]).tool_calls
    results = toolbox.run(calls, context, state["intent"]["language"])
    return {"messages": [*look_ahead.withdrawn(turn, results), *results]}


def check_draft(state: State, context: RunContext) -> Update:
    """Check: code compares the draft with the data."""
    return _judged(evidence.faults_in(_draft(state), state, context), state, context)


def ask_critic(state: State, context: RunContext) -> Update:
    """Reflect: if a critic is set, that model reads the draft too, for what rules cannot read."""
    faults, usage = critic.opinion(_draft(state), state["messages"], context)
    return _judged(faults, state, context) | {"usage": add_usage(state["usage"], usage)}


def _judged(faults: list[str], state: State, context: RunContext) -> Update:
    """The verdict on a draft with these faults. The first one to have any may be repaired."""
    if not faults:
        return {"verdict": "passed"}
    context.model.withdraw_draft()
    if state["faults"]:
        return {"verdict": "give_up", "faults": list(dict.fromkeys(state["faults"] + faults))}
    context.emit(Status("Correcting a draft that does not match the data"))
    return {"verdict": "repair", "faults": faults}


def wrap_up(state: State, context: RunContext) -> Update:
    """The model has no usable answer, so code mends or writes one from the data, and says why."""
    gave_up = state["verdict"] == "give_up"
    context.emit(Notice(GAVE_UP if gave_up else OUT_OF_STEPS))
    lookups, answer = by_code.answer(state, context)
    if not gave_up:
        answer.content = f"{OUT_OF_STEPS}\n{answer.text}"
    return {"messages": lookups, "draft": answer.model_dump(), "check": "replaced"}


def finish(state: State, context: RunContext) -> Update:
    """Only now does the draft join the conversation, with the table if one was asked for."""
    answer = by_code.with_table(_draft(state), state, context)
    context.present(reports_in(turns(state["messages"])[-1]))
    outcome = state["check"] or ("repaired" if state["faults"] else "passed")
    return {"messages": [answer], "check": outcome, "draft": None}


def _draft(state: State) -> AIMessage:
    return AIMessage.model_validate(state["draft"])


def after_model(state: State) -> Literal["tool_calls", "draft", "give_up"]:
    if state["verdict"] == "give_up":
        return "give_up"
    return "draft" if state["draft"] else "tool_calls"


def after_tools(state: State) -> Literal["next_step", "out_of_steps"]:
    return "next_step" if state["number_of_steps"] < MAX_STEPS else "out_of_steps"


def verdict(state: State) -> Verdict:
    return cast(Verdict, state["verdict"])


def build_graph(with_context: WithContext) -> StateGraph[State, None, MessagesState, Outcome]:
    """The graph, ready to compile. `with_context` gives each node its second argument."""
    graph = StateGraph(State, input_schema=MessagesState, output_schema=Outcome)
    graph.add_node("begin", with_context(begin))
    graph.add_node("look_ahead", with_context(fetch_early))
    graph.add_node("llm", RunnableLambda(with_context(call_model)).with_config(tags=NO_STREAM))
    graph.add_node("tools", with_context(call_tools))
    graph.add_node("check", with_context(check_draft))
    graph.add_node("critic", RunnableLambda(with_context(ask_critic)).with_config(tags=NO_STREAM))
    graph.add_node("wrap_up", with_context(wrap_up))
    graph.add_node("finish", with_context(finish))

    graph.add_edge(START, "begin")
    graph.add_edge("begin", "look_ahead")
    graph.add_edge("look_ahead", "llm")
    graph.add_conditional_edges(
        "llm", after_model, {"tool_calls": "tools", "draft": "check", "give_up": "wrap_up"}
    )
    graph.add_conditional_edges(
        "tools", after_tools, {"next_step": "llm", "out_of_steps": "wrap_up"}
    )
    if_rejected: dict[Hashable, str] = {"repair": "llm", "give_up": "wrap_up"}
    graph.add_conditional_edges("check", verdict, {"passed": "critic", **if_rejected})
    graph.add_conditional_edges("critic", verdict, {"passed": "finish", **if_rejected})
    graph.add_edge("wrap_up", "finish")
    graph.add_edge("finish", END)
    return graph
