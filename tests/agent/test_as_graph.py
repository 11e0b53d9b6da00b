"""The two graphs in other people's programs."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from pkgutil import resolve_name

import pytest
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command, interrupt

from tests.support.gemini_server import KEY, calls, careful_model, error, says
from weather_agent import Notice, Status
from weather_agent.agent.history import MAX_TURNS
from weather_agent.errors import InputError

QUESTION = {"messages": [("user", "How warm is it in London tomorrow?")]}
LONDON = {"location": "London", "date": "tomorrow"}
THREAD = {"configurable": {"thread_id": "t"}}


def inside_another(graph, checkpointer):
    parent = StateGraph(MessagesState, context_schema=dict).add_node("weather", graph)
    return parent.add_edge(START, "weather").compile(checkpointer)


@pytest.fixture(params=["alone", "as a subgraph"])
def graph_of(request, gemini, new_assistant):
    def graph_of(**options):
        assistant = new_assistant(**options)
        if request.param == "alone":
            return assistant.as_graph(InMemorySaver())
        return inside_another(assistant.as_graph(), InMemorySaver())

    return graph_of


def test_it_takes_and_returns_messages(gemini, new_assistant):
    assistant = new_assistant()
    graph = assistant.as_graph()

    for state in (graph.invoke(QUESTION), asyncio.run(graph.ainvoke(QUESTION))):
        assert [message.type for message in state["messages"]] == ["human", "ai", "tool", "ai"]
        assert (state["number_of_steps"], state["check"]) == (2, "passed")
    assert assistant.threads.recent() == []


def test_counters_start_afresh_and_the_history_stays_whole(gemini, graph_of):
    graph = graph_of()
    gemini.script = [says("London will reach 47°C tomorrow."), calls(LONDON)]
    for _ in range(MAX_TURNS + 2):
        state = graph.invoke(QUESTION, THREAD, context={"theirs": True})

    assert len(state["messages"]) == 4 * (MAX_TURNS + 2)
    assert (state.get("number_of_steps", 2), state.get("faults", [])) == (2, [])
    assert len(gemini.requests) == 2 * (MAX_TURNS + 2) + 1


def test_only_the_checked_answer_is_streamed_or_kept_as_a_message(gemini, graph_of):
    graph = graph_of()
    gemini.script = [calls(LONDON), says("London will reach 47°C tomorrow."), says("Wintry.")]

    parts = list(graph.stream(QUESTION, THREAD, stream_mode=["messages", "custom"], subgraphs=True))

    streamed = [data[0] for _, mode, data in parts if mode == "messages"]
    assert [m.text for m in streamed if m.text and m.type != "tool"] == ["Wintry."]
    assert Status("Looking up London, tomorrow") in [data for _, _, data in parts]
    kept = [m for past in graph.get_state_history(THREAD) for m in past.values["messages"]]
    assert {m.text for m in kept if m.type == "ai"} == {"", "Wintry."}


def test_words_beside_a_call_are_dropped_since_nothing_checks_them(gemini, graph_of):
    gemini.script = [calls(LONDON)]
    gemini.script[0]["content"]["parts"].insert(0, {"text": "Probably 47°C."})

    _, request, _, answer = graph_of().invoke(QUESTION, THREAD)["messages"]

    assert (request.text, len(request.tool_calls), "London" in answer.text) == ("", 1, True)


def test_a_tool_may_interrupt_for_longer_than_the_timeout(gemini, graph_of, stopwatch):
    graph = graph_of(tools=[tool("confirm", description="Asks.")(lambda: interrupt("Sure?"))])
    gemini.script = [calls({}, name="confirm"), says("Done.")]

    assert graph.invoke(QUESTION, THREAD)["__interrupt__"][0].value == "Sure?"
    stopwatch.seconds += 3600
    *_, result, answer = graph.invoke(Command(resume="Yes"), THREAD)["messages"]

    assert (result.text, answer.text) == ("Yes", "Done.")


def test_a_failed_model_is_left_out_for_that_question_alone(gemini, new_assistant):
    graph = new_assistant(demo=True).as_graph(InMemorySaver())
    gemini.script = [error(404, "NOT_FOUND")]

    events = list(graph.stream(QUESTION, THREAD, stream_mode="custom"))
    first, second = graph.get_state(THREAD).values, graph.invoke(QUESTION, THREAD)

    assert first["notices"] == [event.text for event in events if isinstance(event, Notice)]
    assert (len(first["notices"]), second["notices"]) == (2, first["notices"][1:])
    assert (first["answered_by"], second["answered_by"]) == (
        "gemini-3.5-flash-lite",
        "gemini-3.8-flash",
    )
    assert len(gemini.requests) == 5


def test_runs_at_once_share_nothing(gemini, new_assistant):
    graph, towns = new_assistant().as_graph(), ["London", "Paris", "Oslo"]
    together = threading.Barrier(len(towns), timeout=20)
    gemini.default = lambda request: (together.wait(), careful_model(request))[1]

    def ask(town):
        return graph.invoke({"messages": [("user", f"How warm is it in {town} tomorrow?")]})

    with ThreadPoolExecutor(len(towns)) as pool:
        for town, state in zip(towns, pool.map(ask, towns), strict=True):
            assert (town in state["messages"][-1].text, state["number_of_steps"]) == (True, 2)


@pytest.mark.parametrize("model", ["gemini-3.8-flash", "builtin"])
@pytest.mark.parametrize("artifact", [{"report": "Q4"}, ["a document"]])
def test_other_nodes_messages_do_no_harm(gemini, new_assistant, model, artifact):
    theirs = [
        HumanMessage("Find the sales report"),
        AIMessage("", tool_calls=[{"name": "search", "args": {}, "id": "1"}]),
        ToolMessage("Found", tool_call_id="1", name="search", artifact=artifact),
        AIMessage("Here it is."),
        *QUESTION["messages"],
        AIMessage("Handing over to the weather agent."),
    ]
    state = new_assistant(model).as_graph().invoke({"messages": theirs})
    assert (len(state["messages"]), state["answered_by"]) == (9, model)


def test_ask_and_write_may_be_called_from_a_node_of_theirs(gemini, new_assistant):
    assistant = new_assistant()

    def node(state):
        *_, writing = assistant.write("tweet", "Rain")
        return {
            "messages": [AIMessage(f"{assistant.ask(state['messages'][-1].text, 'ours')}{writing}")]
        }

    graph = inside_another(node, InMemorySaver())
    for _ in range(2):
        state = graph.invoke(QUESTION, THREAD, context={})

    assert [message.type for message in state["messages"]] == ["human", "ai"] * 2
    assert len(gemini.requests[-1].texts) == 3  # our own thread remembered the first question


def test_a_key_is_never_sent_and_does_not_spoil_the_thread(gemini, graph_of):
    graph = graph_of()
    with pytest.raises(InputError, match="holds a key"):
        graph.invoke({"messages": [("user", f"My key is {KEY}")]}, THREAD)
    graph.invoke(QUESTION, THREAD)

    assert [KEY in str(request.body) for request in gemini.requests] == [False, False]


def test_no_question_is_a_clear_error(new_assistant):
    with pytest.raises(InputError, match="no question"):
        new_assistant().as_graph().invoke({"messages": []})


def test_the_graphs_of_langgraph_json_run_from_json(use):
    use(WEATHER_AGENT_DEMO="1", WEATHER_AGENT_MODEL="builtin")
    named = json.loads((Path(__file__).parents[2] / "langgraph.json").read_text())["graphs"]
    agent, writer = (resolve_name(named[name])() for name in ("agent", "writer"))

    asked = agent.invoke({"messages": [{"role": "user", "content": "Rain in Oslo tomorrow?"}]})
    written = writer.invoke({"preset": "briefing", "request": "Oslo, tomorrow"})

    assert "Oslo" in asked["messages"][-1].text
    assert "Oslo" in written["text"]
    assert agent.get_input_jsonschema() and writer.get_input_jsonschema()
