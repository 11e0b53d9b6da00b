"""Each provider's real SDK against its stand-in."""

import asyncio
import sys
from contextlib import ExitStack

import pytest
import trustme
from langchain_core.tools import tool

from tests.support import openai_server
from tests.support.gemini_server import GeminiServer, says
from tests.support.model_server import Endless, ModelHandler
from tests.support.ollama_server import OllamaServer
from tests.support.openai_server import OpenAIServer
from weather_agent.errors import MissingExtraError
from weather_agent.models import openai
from weather_agent.models.providers import load_model
from weather_agent.settings import Settings

GEMINI, OPENAI, OLLAMA = "gemini-3.8-flash", "openai:gpt-5.6", "ollama:llama"
SERVERS = {GEMINI: GeminiServer, OPENAI: OpenAIServer, OLLAMA: OllamaServer}
LONDON = {"location": "London", "date": "tomorrow"}

every_provider = pytest.mark.parametrize("model", SERVERS)


@pytest.fixture
def serve(use, monkeypatch):
    """Starts a model's stand-in, with only `builtin` to fall back on."""
    monkeypatch.setattr(ModelHandler, "protocol_version", "HTTP/1.0")  # leaves no connection open
    with ExitStack() as servers:

        def serve(model, **options):
            server = servers.enter_context(SERVERS[model](**options))
            server.default = says("Hello there.") if model == GEMINI else "Hello there."
            use(**server.env, WEATHER_AGENT_FALLBACK="builtin")
            return server

        yield serve


@pytest.mark.parametrize("model", [OPENAI, OLLAMA])
def test_a_call_and_then_an_answer(serve, ask, model):
    serve(model).script = [LONDON, "<think>Be brief.</think>Wrap up warm."]
    answer = ask(model=model)
    assert (answer.model, answer.text, len(answer.reports)) == (model, "Wrap up warm.", 1)


def test_openais_own_host_gets_the_responses_api(serve, ask, monkeypatch):
    monkeypatch.setattr(openai, "OWN_HOST", "127.0.0.1")
    server = serve(OPENAI, own_host=True)
    server.script = [LONDON, "Wrap up warm."]

    answer = ask(model=OPENAI)

    assert (answer.model, answer.text, len(answer.reports)) == (OPENAI, "Wrap up warm.", 1)
    assert server.requests[0]["store"] is False
    assert {tool["strict"] for tool in server.requests[0]["tools"]} == {False}


def test_with_no_address_the_host_is_openais_own(clock, monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL")
    assert load_model(OPENAI, Settings.load(), clock).use_responses_api  # loading sends nothing


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (openai_server.error(401, "Incorrect API key."), "OPENAI_API_KEY"),
        (openai_server.error(429, "Over quota.", "insufficient_quota"), "credit is spent"),
        (openai_server.error(403, "No access to this model."), "No access to this model"),
    ],
)
def test_openais_refusals_are_told_apart(serve, ask, reply, cause):
    serve(OPENAI).default = reply
    assert cause in ask(model=OPENAI).notices[0]


def test_ollama_is_given_room_for_the_conversation(serve, clock):
    server = serve(OLLAMA)
    said = ["The first thing.", "The second thing.", "word " * 6000]
    load_model(OLLAMA, Settings.load(), clock).invoke(said)
    assert [message["content"] for message in server.requests[0]["messages"]] == said


def test_ollama_is_told_the_type_of_every_argument(serve, new_assistant):
    server = serve(OLLAMA)

    @tool
    def tide(port: str | int) -> str:
        """The tide at a port, given by its name or number."""

    new_assistant(OLLAMA, tools=[tide]).ask("Hello")
    tools = [each["function"]["parameters"]["properties"] for each in server.requests[0]["tools"]]
    types = {name: kind.get("type") for each in tools for name, kind in each.items()}
    assert (types["duration"], types["port"]) == ("number", "string")
    assert None not in types.values()


@every_provider
def test_an_endless_reply_is_cut_off(serve, ask, model):
    serve(model).default = flood = Endless(b" " * 500_000)
    answer = ask(model=model)
    assert answer.model == "builtin"
    assert "too long" in answer.notices[0]
    assert flood.hung_up.wait(10)


@every_provider
def test_a_dripping_reply_is_closed_at_the_deadline(serve, ask, stopwatch, model):
    def a_while():
        stopwatch.seconds += 10

    serve(model).default = drip = Endless(b" ", before_each=a_while)
    assert "timed out" in ask("Hello", model).notices[0]
    assert drip.hung_up.wait(10)


@every_provider
def test_an_unknown_certificate_is_named_as_the_cause(serve, ask, model):
    serve(model, authority=trustme.CA())
    answer = ask(model=model)
    assert answer.model == "builtin"
    assert "SSL_CERT_FILE" in answer.notices[0]


@every_provider
def test_a_named_certificate_is_trusted_and_a_stale_file_passed_over(
    serve, use, new_assistant, tmp_path, model
):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "proxy.pem")
    use(REQUESTS_CA_BUNDLE=tmp_path / "proxy.pem", SSL_CERT_FILE=tmp_path / "gone.pem")
    serve(model, authority=authority)
    assert new_assistant(model).ask("Hello").model == model


@every_provider
@pytest.mark.parametrize(
    ("scheme", "cause"), [("socks5", "pip install socksio"), ("gopher", "could not be loaded")]
)
def test_a_proxy_that_cannot_be_used_is_a_failure_like_any_other(
    serve, use, new_assistant, monkeypatch, model, scheme, cause
):
    monkeypatch.setitem(sys.modules, "socksio", None)
    serve(model)
    use(all_proxy=f"{scheme}://me:secret@127.0.0.1:9", no_proxy="")
    answer = new_assistant(model).ask("Hello")
    assert answer.model == "builtin"
    assert cause in answer.notices[0]
    assert "secret" not in answer.notices[0]


def test_a_missing_extra_is_named_whether_or_not_another_model_answers(
    use, new_assistant, monkeypatch
):
    monkeypatch.setitem(sys.modules, "weather_agent.models.ollama", None)
    assert "'models' extra" in new_assistant(OLLAMA).ask("Hello").notices[0]
    use(WEATHER_AGENT_FALLBACK="off")
    with pytest.raises(MissingExtraError):
        new_assistant(OLLAMA).ask("Hello")


@every_provider
def test_a_loaded_model_also_works_from_asyncio(serve, clock, model):
    serve(model)
    reply = asyncio.run(load_model(model, Settings.load(), clock).ainvoke("Hello"))
    assert reply.text == "Hello there."
