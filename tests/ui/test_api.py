"""The HTTP API on a real socket, with OpenAI's own client."""

import http.client
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import timedelta

import jsonschema
import openai
import pytest
import requests
import uvicorn
from markdown_it import MarkdownIt

from tests.support import processes
from tests.support.gemini_server import KEY, calls, says
from weather_agent import Assistant
from weather_agent.storage.callers import Callers
from weather_agent.ui.api import guard
from weather_agent.ui.api.app import make_app

QUESTION = "How warm is it in Oslo tomorrow?"


@pytest.fixture
def serve(new_assistant):
    """Starts the server with the settings as they then stand, and returns its address."""
    with ExitStack() as running:

        def serve():
            config = uvicorn.Config(make_app(new_assistant()), port=0, ws="none", log_config=None)
            server, listener = uvicorn.Server(config), config.bind_socket()
            listener.listen()
            thread = threading.Thread(target=server.run, args=[[listener]])
            thread.start()
            running.callback(thread.join)
            running.callback(setattr, server, "should_exit", True)
            return f"http://127.0.0.1:{listener.getsockname()[1]}"

        yield serve


def ask(url, question, thread=None, **options):
    return requests.post(f"{url}/ask", json={"question": question, "thread": thread}, **options)


def complete(client, *texts, **options):
    messages = [{"role": ("user", "assistant")[i % 2], "content": t} for i, t in enumerate(texts)]
    return client.chat.completions.create(model="weather-agent", messages=messages, **options)


def test_the_openai_client_holds_a_conversation(serve, use):
    use(WEATHER_AGENT_API_TOKEN="sesame")
    with openai.OpenAI(base_url=f"{serve()}/v1", api_key="sesame") as client:
        assert [model.id for model in client.models.list()] == ["weather-agent"]
        first = complete(client, "I live in Oslo").choices[0].message.content
        second = complete(client, "I live in Oslo", first, "Rain tomorrow?")
        stranger = complete(client, "Rain tomorrow?")
        with pytest.raises(openai.BadRequestError, match="empty"):
            complete(client, "")

    assert "Oslo" in second.choices[0].message.content
    assert "Open-Meteo" in second.choices[0].message.content
    assert "Oslo" not in stranger.choices[0].message.content


def test_a_stream_carries_only_checked_text_that_can_load_nothing(gemini, serve):
    gemini.script = [calls({"location": "Oslo"}), says("It is 47°C in Oslo."), says("Cold ![](x)")]
    with openai.OpenAI(base_url=f"{serve()}/v1", api_key="none") as client:
        *chunks, last = complete(
            client, QUESTION, stream=True, stream_options={"include_usage": True}
        )

    text = "".join(chunk.choices[0].delta.content or "" for chunk in chunks)
    assert text.startswith("Cold !\\[](x)")
    assert "47" not in text
    assert (chunks[-1].choices[0].finish_reason, last.usage.completion_tokens) == ("stop", 60)


def test_a_callers_home_stays_in_that_callers_thread(serve, new_assistant):
    new_assistant().remember("home", "Paris")
    url = serve()
    thread = ask(url, "I live in Oslo").json()["thread"]

    assert "Oslo" in ask(url, "Rain tomorrow?", thread).json()["text"]
    assert ask(url, "Rain tomorrow?", "other").json()["reports"] == []
    assert requests.get(f"{url}/forecast").status_code == 400
    assert new_assistant().preferences.load().home == "Paris"


def test_forecast(serve):
    query = {"location": "Oslo", "date": "tomorrow", "units": "F", "include": "air"}
    report = requests.get(f"{serve()}/forecast", query).json()
    assert (len(report["hours"]), report["units"]["low"]) == (24, "°F")
    assert report["air"]["scale"] == "European AQI"


def test_a_misnamed_parameter_or_a_body_of_another_type_is_explained(serve):
    url = serve()
    misnamed = requests.get(f"{url}/forecast", {"location": "Oslo", "when": "Sunday"})
    form = requests.post(f"{url}/ask", {"question": QUESTION})
    assert (misnamed.status_code, form.status_code) == (400, 400)
    assert "location, date" in misnamed.json()["error"]["message"]
    assert "application/json" in form.json()["error"]["message"]


def test_a_token_guards_all_but_the_health_check(serve, use):
    use(WEATHER_AGENT_API_TOKEN="sesame")
    url = serve()
    for path in ("/v1/models", "/forecast", "/ask", "/openapi.json"):
        for headers in ({}, {"Authorization": "Bearer sésame"}, {"Authorization": "Basic sesame"}):
            assert requests.get(url + path, headers=headers).status_code == 401
    assert requests.get(f"{url}/healthz").status_code == 200


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "example.org"}, 403),
        ({"Host": "127.0.0.1.example.org"}, 403),
        ({"Origin": "https://example.org"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "none"}, 200),
        ({"Host": "[::1]:80", "Origin": "http://localhost:3000"}, 200),
    ],
)
def test_with_no_token_only_this_machine_is_served(serve, headers, status):
    assert requests.get(f"{serve()}/v1/models", headers=headers).status_code == status


def test_errors_have_openais_shape(serve):
    url, headers = serve(), {"Content-Type": "application/json"}
    large = b" " * (guard.MAX_BODY + 1)
    replies = [
        requests.post(f"{url}/ask", large, headers=headers),
        requests.post(f"{url}/ask", iter([large]), headers=headers),
        requests.post(f"{url}/ask", b"{", headers=headers),
        requests.post(f"{url}/v1/chat/completions", json={"messages": []}),
        requests.get(f"{url}/nowhere"),
    ]
    assert [reply.status_code for reply in replies] == [413, 413, 400, 400, 404]
    assert {reply.json()["error"]["type"] for reply in replies} == {"invalid_request_error"}


def test_a_full_server_says_so_at_once(gemini, serve, monkeypatch):
    monkeypatch.setattr(guard, "MAX_AT_ONCE", 1)
    url, busy, release = serve(), threading.Event(), threading.Event()
    gemini.script = [lambda _: (busy.set(), release.wait(20)) and says("Hello")]
    with ThreadPoolExecutor() as pool:
        first = pool.submit(ask, url, "Hello")
        busy.wait(20)
        second, health = ask(url, "Hello"), requests.get(f"{url}/healthz")
        release.set()
    assert [reply.status_code for reply in (first.result(), second, health)] == [200, 429, 200]


def test_a_client_that_leaves_frees_its_slot_and_spends_no_more(
    gemini, serve, new_assistant, monkeypatch
):
    asked, ended, release = threading.Event(), threading.Event(), threading.Event()
    answer = Assistant._answer

    def watched(*arguments, **options):
        try:
            return answer(*arguments, **options)
        finally:
            ended.set()

    monkeypatch.setattr(Assistant, "_answer", watched)
    monkeypatch.setattr(guard, "MAX_AT_ONCE", 1)
    gemini.script = [lambda _: (asked.set(), release.wait(60)) and calls({"location": "Oslo"})]
    url = serve()
    client = http.client.HTTPConnection(url.removeprefix("http://"))
    body = json.dumps({"question": QUESTION})
    client.request("POST", "/ask", body, {"Content-Type": "application/json"})
    assert asked.wait(60)

    client.close()
    cancelled = ended.wait(20)
    release.set()

    assert cancelled
    assert requests.get(f"{url}/v1/models").status_code == 200
    assert len(gemini.requests) == 1


def test_a_caller_or_the_operator_deletes_a_thread_with_its_home(serve, run):
    url = serve()
    for thread in ("a/b", "c"):
        ask(url, "I live in Oslo", thread)
    listed = json.loads(run("threads", "--callers", "--json").out)
    assert ([thread["id"] for thread in listed], run("threads").out) == (["c", "a/b"], "")
    assert "> I live in Oslo" in run("threads", "show", "c", "--callers").out

    assert [requests.delete(f"{url}/threads/a/b").status_code for _ in range(2)] == [204, 404]
    assert run("threads", "delete", "c", "--callers").status == 0

    assert run("threads", "--callers").out == ""
    assert ask(url, "Rain tomorrow?", "a/b").json()["reports"] == []


def test_keep_days_deletes_idle_threads(serve, use, clock, new_assistant, monkeypatch):
    url = serve()
    for thread in ("old", "new"):
        ask(url, "Hello", thread)
        clock.now += timedelta(days=2)
    swept, delete_idle = threading.Event(), Callers.delete_idle
    monkeypatch.setattr(Callers, "delete_idle", lambda *both: (delete_idle(*both), swept.set()))

    use(WEATHER_AGENT_KEEP_DAYS=3)
    serve()

    assert swept.wait(60)
    assert [thread.id for thread in new_assistant().callers.recent()] == ["new"]


def test_the_openapi_document_describes_the_replies(serve, use):
    use(WEATHER_AGENT_API_TOKEN="sesame")
    url, headers = serve(), {"Authorization": "Bearer sesame"}
    document = requests.get(f"{url}/openapi.json", headers=headers).json()
    for method, path, sent in [
        ("post", "/ask", {"json": {"question": QUESTION}}),
        ("post", "/ask", {"json": {}}),
        ("get", "/forecast", {"params": {"location": "Oslo", "include": "air"}}),
        ("post", "/v1/chat/completions", {"json": {"messages": [{"role": "user"}]}}),
        (
            "post",
            "/v1/chat/completions",
            {"json": {"messages": [{"role": "user", "content": "Hi"}]}},
        ),
    ]:
        reply = requests.request(method, url + path, headers=headers, **sent)
        route = document["paths"][path][method]
        assert (list(route["responses"]), len(route["security"])) == (["200", "4XX", "5XX"], 1)
        schema = route["responses"]["200" if reply.ok else "4XX"]["content"]["application/json"]
        assert "$ref" in schema["schema"]
        jsonschema.validate(reply.json(), document | schema["schema"])


def test_a_chat_clients_background_prompt_costs_nothing(gemini, services, serve):
    chat = f"<chat_history>\nUSER: {QUESTION}\nASSISTANT: {'Cold. ' * 2000}\n</chat_history>"
    with openai.OpenAI(base_url=f"{serve()}/v1", api_key="none") as client:
        reply = complete(client, f"### Task:\nWrite a title.\n### Chat History:\n{chat}")
    content = json.loads(reply.choices[0].message.content)
    assert (content["title"], content["follow_ups"]) == (QUESTION, [])
    assert gemini.requests == services.requests == []


def test_a_refused_key_that_comes_back_as_history_is_not_sent_on(gemini, serve):
    with openai.OpenAI(base_url=f"{serve()}/v1", api_key="none") as client:
        complete(client, f"My key is {KEY}", "Refused.", QUESTION)
    assert KEY not in json.dumps(gemini.requests[0].body)


def test_an_open_code_fence_swallows_nothing(gemini, serve):
    gemini.script = [calls({"location": "Oslo"}), says("Here:\n\n````text\nAs above.")]
    with openai.OpenAI(base_url=f"{serve()}/v1", api_key="none") as client:
        blocks = MarkdownIt().parse(complete(client, QUESTION).choices[0].message.content)
    paragraphs = [block.content for block in blocks if block.type == "inline"]
    assert "As above" in paragraphs[1]
    assert "Open-Meteo" in paragraphs[-1]


def test_two_replicas_carry_one_conversation_though_one_is_killed(
    gemini, services_today, postgres, use
):
    use(WEATHER_AGENT_DATABASE_URL=postgres.new_database())
    with processes.server("serve") as one, processes.server("serve") as two:
        ask(one.url, QUESTION, "t")
        ask(two.url, "How warm is it in Paris tomorrow?", "t")
        gemini.script = [lambda _: (one.kill(), one.wait()) and says("Too late")]
        with pytest.raises(requests.ConnectionError):
            ask(one.url, "How warm is it in Rome tomorrow?", "t")

        assert ask(two.url, "How warm is it in Lima tomorrow?", "t").status_code == 200

    asked = [text.split()[-2] for role, text in gemini.requests[-1].texts if role == "user"]
    assert asked == ["Oslo", "Paris", "Lima"]
