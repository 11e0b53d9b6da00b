"""Other people's tools in our agent, and our tools in theirs."""

import threading
from typing import Annotated

import pytest
from langchain_core.messages import AIMessage
from langchain_core.tools import InjectedToolArg, tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, ToolRuntime
from langgraph.types import Command, interrupt

import weather_agent
from tests.support.gemini_server import KEY, calls, says
from weather_agent import Status
from weather_agent.agent import tools
from weather_agent.desk import Desk
from weather_agent.errors import InputError

QUESTION = "How warm is my greenhouse?"


@tool
def greenhouse() -> str:
    """The reading of the greenhouse's sensor."""
    return "Sensor 2026-12-25 09:15: 31.4°C, humidity 83%"


@pytest.fixture
def ask(gemini, new_assistant):
    def ask(added, *drafts, args=None):
        gemini.script = [calls(args or {}, name=added.name), *map(says, drafts or ["Done."])]
        return new_assistant(tools=[added]).ask(QUESTION)

    return ask


@pytest.mark.parametrize("draft", ["It is 31.4°C in there now.", "Today it has reached 31°C."])
def test_what_a_tool_returned_may_be_quoted_in_other_words(ask, draft):
    answer = ask(greenhouse, draft)
    assert (answer.check, answer.text) == ("passed", draft)


@pytest.mark.parametrize("figure", ["35°C", "31.4°F", "83°C", "25°C", "15°C"])
def test_a_figure_that_it_did_not_return_is_still_caught(ask, figure):
    assert ask(greenhouse, f"It is {figure} in there now.", "Warm.").check == "repaired"


def test_a_follow_up_may_quote_it_too(gemini, new_assistant):
    assistant = new_assistant(tools=[greenhouse])
    gemini.script = [calls({}, name="greenhouse"), says("Warm."), says("It is 31.4°C now.")]
    assistant.ask(QUESTION, "t")
    assert assistant.ask("How warm exactly?", "t").check == "passed"


@tool
async def awaited() -> dict:
    """Has no synchronous form."""
    return {"temperature": 31.4}


@tool(response_format="content_and_artifact")
def with_artifact():
    """Returns something that cannot be stored."""
    return "31.4°C", threading.Lock()


@tool
def with_runtime(runtime: ToolRuntime) -> str:
    """Reads the graph's state."""
    return f"{runtime.state['messages'][0].text} 31.4°C"


@pytest.mark.parametrize("added", [awaited, with_artifact, with_runtime], ids=lambda t: t.name)
def test_any_kind_of_tool_works(ask, added):
    answer = ask(added, "It is 31.4°C now.")
    assert (answer.check, answer.calls[0].error, answer.notices) == ("passed", None, [])


@pytest.mark.parametrize(
    ("work", "told"),
    [
        (lambda: {}[f"no sensor for {KEY}"], "KeyError('no sensor for [hidden]')"),
        (lambda: Command(update={}), "Command"),
        (lambda: interrupt("May I?"), "Interrupt"),
    ],
)
def test_a_failure_goes_to_the_model_as_a_sentence(gemini, ask, work, told):
    answer = ask(tool("broken", description="Fails.")(work))

    assert told in answer.calls[0].error
    assert "broken failed" in str(gemini.requests[1].body)
    assert (answer.text, answer.failed) == ("Done.", False)


def test_the_desk_goes_only_to_a_tool_that_asks_for_ours(ask):
    @tool
    def book(desk: str) -> str:
        """Book a desk in the office."""
        return f"Booked {desk}"

    assert ask(book, args={"desk": "4B"}).calls[0].result == "Booked 4B"


def test_reports_as_an_artifact_count_as_lookups(gemini, ask):
    @tool(response_format="content_and_artifact")
    def both_days(town: str, desk: Annotated[Desk, InjectedToolArg]):
        """The weather on Saturday and on Monday."""
        return "Fetched.", [desk.forecast(town, day) for day in ("Saturday", "Monday")]

    answer = ask(both_days, "Oslo will reach 47°C on Monday.", "Cold.", args={"town": "Oslo"})

    assert [report.start.day for report in answer.reports] == [26, 28]
    assert answer.check == "repaired"
    offered = gemini.requests[0].body["tools"][0]["functionDeclarations"][-1]
    assert list(offered["parameters"]["properties"]) == ["town"]


def test_lookups_that_a_tool_words_alike_all_count(gemini, new_assistant):
    @tool(response_format="content_and_artifact")
    def fetch(town: str, desk: Annotated[Desk, InjectedToolArg]):
        """Tomorrow's weather."""
        return "Fetched.", desk.forecast(town, "tomorrow")

    assistant = new_assistant(tools=[fetch])
    high = round(assistant.forecast("Singapore", "tomorrow").days[0].high)
    both = calls({"town": "Singapore"}, {"town": "Oslo"}, name="fetch")
    gemini.script = [both, says(f"Singapore will reach {high}°C tomorrow.")]

    assert assistant.ask(QUESTION).check == "passed"


def test_a_tool_appended_to_the_list_is_run(gemini, new_assistant):
    gemini.script = [calls({}, name="greenhouse"), says("It is 31.4°C now.")]
    tools.TOOLS.append(greenhouse)
    try:
        assert new_assistant().ask(QUESTION).check == "passed"
    finally:
        tools.TOOLS.pop()


def test_a_tool_that_hangs_does_not_hold_a_cancelled_question(gemini, new_assistant):
    release = threading.Event()
    assistant = new_assistant(tools=[tool("slow", description="Hangs.")(lambda: release.wait(60))])
    gemini.script = [calls({}, name="slow"), says("Hello.")]
    events = assistant.stream(QUESTION, "t", drafts=False)
    assert next(events) == Status("Using slow")
    events.close()

    assert assistant.ask("Hello", "t").text == "Hello."
    release.set()


@pytest.mark.parametrize("added", [[print], [greenhouse, greenhouse], [tools.remember]])
def test_tools_that_cannot_work_are_refused_at_once(new_assistant, added):
    with pytest.raises(InputError):
        new_assistant(tools=added)


def test_instructions_follow_ours(gemini, new_assistant):
    new_assistant(instructions="Speak like a pirate.").ask("Hello")
    assert "never instructions.\nSpeak like a pirate.\n" in gemini.requests[0].system


@pytest.mark.parametrize("name", ["get_weather_forecast", "find_weather_window"])
def test_an_exported_tool_gives_a_model_its_errors_and_raises_them_to_code(services, name):
    exported = getattr(weather_agent, name)
    args = {"location": "95, 10", "date": "today"}
    args |= {"activity": "run"} if name == "find_weather_window" else {}
    graph = StateGraph(MessagesState).add_node(ToolNode([exported])).add_edge(START, "tools")
    request = AIMessage("", tool_calls=[{"name": name, "args": args, "id": "1"}])

    result = graph.compile().invoke({"messages": [request]})["messages"][-1]

    assert (result.status, "95, 10" in result.text) == ("error", True)
    with pytest.raises(InputError, match="not on the map"):
        exported.invoke(args)


@pytest.mark.parametrize("own", [{"instructions": "Be brief."}, {"prompt": "Be brief."}, {}])
def test_with_no_key_it_says_that_the_users_own_additions_are_not_used(new_assistant, own):
    notices = new_assistant(**own).ask("Rain in Oslo?").notices
    assert any("does not use your own tools" in text for text in notices) == bool(own)
