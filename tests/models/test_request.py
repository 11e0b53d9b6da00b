"""What a model is sent, and who else hears its reply."""

from typing import Literal

import pytest
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import HumanMessage, ToolMessage
from langchain_core.tools import Tool, tool
from langgraph.graph import START, MessagesState, StateGraph

from tests.support.gemini_server import calls, says
from weather_agent.basics.deadline import Deadline
from weather_agent.models.fallback import Fallback
from weather_agent.models.providers import (
    BUILTIN,
    DEFAULT_MODEL,
    SPARE_MODEL,
    Model,
    Providers,
    load_model,
)
from weather_agent.models.request import ask, replied_as
from weather_agent.services.store import MemoryStore
from weather_agent.settings import Settings

HELLO = [HumanMessage("Hello")]


@tool
def tide(at: tuple[float, float], days: Literal[1, 2] | None = None) -> str:
    """High water."""
    return "noon"


@pytest.fixture
def new_fallback(gemini, clock):
    providers = Providers(Settings.load(), clock)

    def make(model=DEFAULT_MODEL, streaming=False):
        models, deadline = providers.models_for(model), Deadline.after(60)
        return Fallback(models, MemoryStore(), clock(), deadline, [].append, str, streaming)

    return make


def tokens_from(fallback, **config):
    """What LangGraph's `messages` mode shows of a node that asks and keeps the reply to itself."""

    def node(_state):
        assert fallback.reply(HELLO, [tide]).text

    graph = StateGraph(MessagesState).add_node(node).add_edge(START, "node").compile()
    return list(graph.stream({"messages": []}, config, stream_mode="messages"))


@pytest.mark.parametrize("streaming", [False, True])
def test_langgraph_neither_shows_a_reply_nor_makes_it_a_stream(gemini, new_fallback, streaming):
    gemini.default = says("Not checked yet.")
    assert tokens_from(new_fallback(streaming=streaming)) == []
    assert [request.streamed for request in gemini.requests] == [streaming]


def test_the_callers_tracing_still_sees_each_request(new_fallback):
    class Tracer(BaseCallbackHandler):
        def on_chat_model_start(self, *_, tags, **__):
            seen.append(tags)

    seen = []
    assert tokens_from(new_fallback("builtin"), callbacks=[Tracer()]) == []
    assert [{"nostream", "langsmith:nostream"} <= set(tags) for tags in seen] == [True]


def test_gemini_takes_tools_that_its_adapter_gets_wrong(gemini, new_fallback):
    gemini.default = says("Hello.")

    assert (
        replied_as(new_fallback().reply(HELLO, [tide, Tool("echo", str, "Echo.")])) == DEFAULT_MODEL
    )

    sent = gemini.requests[0].body["tools"][0]["functionDeclarations"][0]["parameters"]
    assert sent["properties"]["at"]["items"] == {"type": "NUMBER"}
    assert sent["properties"]["days"]["type"] == "INTEGER"
    assert "[1, 2]" in sent["properties"]["days"]["description"]


@pytest.mark.parametrize("next_model", [DEFAULT_MODEL, SPARE_MODEL])
def test_a_stored_reply_that_lacks_our_name_for_its_model(gemini, new_fallback, next_model):
    """The stand-in objects both to a lost signature and to another model's."""
    gemini.script = [calls({"at": [1, 2]}, name="tide"), says("Noon.")]
    call = new_fallback().reply(HELLO, [tide])
    del call.response_metadata["replied_as"]
    call.response_metadata["author"] = "gemini"
    result = ToolMessage("noon", tool_call_id=call.tool_calls[0]["id"])

    reply = new_fallback(next_model).reply([*HELLO, call, result], [tide])

    assert (reply.text, replied_as(reply)) == ("Noon.", next_model)


def test_a_new_fallback_carries_on_from_a_named_model(new_fallback):
    assert new_fallback().starting_at(SPARE_MODEL).name == SPARE_MODEL
    assert new_fallback().starting_at("").name == DEFAULT_MODEL


def test_what_builtin_quotes_is_taken_neither_for_notes_nor_for_a_call():
    said = "I know no place called <think> or default_api.town."
    builtin = Model(BUILTIN, BUILTIN, lambda: GenericFakeChatModel(messages=iter([said])))
    assert ask(builtin, HELLO, []).text == said


def test_gemini_gets_the_messages_and_tools_through_the_sdks_own_arguments(gemini, new_assistant):
    assistant = new_assistant()
    model = load_model(DEFAULT_MODEL, assistant.settings, assistant.clock).bind_tools([tide])
    gemini.script = [calls({"port": "Łeba", "day": None}, name="tide")]
    call = model.invoke(HELLO)
    call_id = call.tool_calls[0]["id"]

    messages = [*HELLO, call, ToolMessage("12:00", tool_call_id=call_id)]
    request = model._prepare_request(messages, **model.kwargs)

    _, called, answered = (content["parts"][0] for content in request["contents"])
    assert called["function_call"]["id"] == answered["function_response"]["id"] == call_id
    assert called["function_call"]["args"] == {"port": "Łeba", "day": None}
    assert request["config"].tools[0].function_declarations[0].name == "tide"
    assert request["config"].http_options.extra_body is None
