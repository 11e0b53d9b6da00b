"""Keeping watches, checking them and sending, when things go wrong too."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from tests.support.gemini_server import calls, says
from tests.support.inbox import Inbox
from tests.support.scripted import Scripted
from tests.support.weather_server import Reply
from weather_agent import Assistant
from weather_agent.errors import InputError
from weather_agent.settings import Settings
from weather_agent.ui.api.app import make_app
from weather_agent.watch.checking import check_watches
from weather_agent.watch.watchlist import Watchlist

CITIES = "London Paris Oslo Rome Lisbon Madrid Berlin Vienna Dublin Athens".split()


@pytest.fixture
def frost(add, weather):
    weather.set("12-26 02", 5, temperature=-2)
    add("frost")


def test_add_list_and_remove(add, run, either_database):
    first = add("frost")
    assert add("tell me when frost is coming") == first
    add("snow in Oslo")
    assert [row["id"] for row in json.loads(run("watch", "--json").out)] == [1, 2]
    assert run("watch", "remove", "1").out == "Removed watch 1.\n"
    assert run("watch", "list").out.split()[:4] == ["2", "snow", "in", "Oslo,"]
    assert run("watch", "remove", "1").status == run("watch", "remove", "9" * 30).status == 2


def test_it_says_when_nothing_is_checking(run, weather, check, at):
    said = run("watch", "add", "frost").out
    assert "No check has run yet, and nothing will be sent until one does" in said
    assert said.count("-m weather_agent watch check") == 1
    check("12-25 10:00")
    said = run("watch", "add", "snow").out
    assert "nothing will be sent" not in said + run("watch").err
    assert "-m weather_agent watch check" in said
    at("12-25 15:00")
    assert "The last check was 5 hours ago, and nothing will be sent" in run("watch").err


def test_a_failed_send_is_tried_again_there_alone(frost, run, inbox, use, at):
    with Inbox() as broken:
        use(WEATHER_AGENT_NOTIFY=f"{broken.address} {inbox.address}")
        broken.status = 500
        failed = run("watch", "check")
        assert (failed.status, failed.out[:5], len(inbox.messages)) == (1, "Frost", 1)
        assert "notify address 1" in failed.err
        assert "secret-topic" not in failed.err
        broken.status = 200
        at("12-26 01:00")
        again = run("watch", "check")
        assert (again.status, again.out, len(inbox.messages)) == (0, "", 1)
        [late] = broken.messages
        assert "tomorrow" in inbox.messages[0]
        assert "today" in late


@pytest.mark.parametrize("time", ["12-25 10:00", "12-29 10:00"], ids=["stale", "none"])
def test_a_failed_forecast_is_not_nothing_to_report(time, frost, add, run, services, at):
    add("snow")
    services.faults["forecast"] = Reply(503)
    at(time)
    result = run("watch", "check")
    assert (result.status, result.out) == (1, "")
    assert result.err.count("Could not check Leeds") == 1


def test_missing_data_calls_nothing_off(frost, check, weather, run, at):
    check("12-25 10:00")
    weather.set("12-26 02", 5, temperature=None)
    assert check("12-25 11:00") == ""
    weather.set("12-25 00", 24 * 6, temperature=None)
    at("12-25 12:00")
    assert run("watch", "check").status == 1


def test_100_watches_on_10_places_take_10_requests(new_assistant, weather, services, check):
    watchlist = Watchlist(new_assistant().desk())
    for gusts in range(10, 20):
        watchlist.add(f"gusts over {gusts} km/h in London")
        for city in CITIES[1:]:
            watchlist.add(
                f"wind under {gusts} mph in {city}"
                if gusts % 2
                else f"above -{gusts} degrees in {city}"
            )
    services.requests.clear()
    (Settings.load().data_dir / "cache.db").unlink()
    assert len(check("12-25 11:00").splitlines()) == 100
    assert (services.count("forecast"), services.count("nominatim")) == (10, 0)


def test_checks_at_once_send_once(frost, inbox, new_assistant, either_database, add):
    add("frost")
    shown = []
    desks = [new_assistant().desk() for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(check_watches, desks, [shown.append] * 4)) == [[]] * 4
    assert (len(shown), len(inbox.messages)) == (1, 1)


def test_a_kill_loses_nothing_and_repeats_nothing_that_was_sent(services_today, inbox, use):
    Scripted(services_today)
    with Assistant() as assistant:
        Watchlist(assistant.desk()).add("above 1 degrees in Leeds")
    script = "from weather_agent.ui.cli import run; import sys; status = run(['watch', 'check']);"
    script += "assert 'langchain_core' not in sys.modules; sys.exit(status)"

    with Inbox() as fatal, Inbox() as last:
        addresses = " ".join(each.address for each in (inbox, fatal, last))
        use(WEATHER_AGENT_NOTIFY=addresses, WEATHER_AGENT_QUIET_HOURS="off")
        fatal.status, fatal.on_message = 500, lambda: (process.kill(), process.wait())
        command = [sys.executable, "-c", script]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            assert process.wait(60) != 0
        fatal.status, fatal.on_message = 200, lambda: None
        subprocess.run(command, check=True, capture_output=True, timeout=60)
    assert [len(each.messages) for each in (inbox, fatal, last)] == [1, 1, 1]


def test_run_goes_on_after_a_failure(frost, run, services, weather, at, monkeypatch):
    services.faults["forecast"] = Reply(400)
    times = iter(["12-25 11:00", "12-25 12:00"])

    def pause(seconds):
        if seconds == 300:
            services.faults["forecast"] = weather.reply
            at(next(times, None) or sys.exit(0))

    monkeypatch.setattr("weather_agent.basics.deadline.pause", pause)
    at("12-25 10:00")
    result = run("watch", "run", "--every", "5")
    assert (result.err.count("Could not check"), result.out.count("Frost")) == (1, 1)


STORED = {
    "version": 1,
    "words": "",
    "rule": {"kind": "condition", "what": {"name": "FROST"}},
    "place": {"name": "Leeds", "latitude": 53.8, "longitude": -1.55},
    "timezone": "Europe/London",
    "units": {"temperature": "°C", "wind": "km/h", "precipitation": "mm"},
    "first": {"at": "2026-12-25T09:00:00Z"},
}


def test_a_stored_watch_needs_no_words_and_a_later_one_is_left_alone(new_assistant, weather, run):
    weather.set("12-26 02", 5, temperature=-2)
    rows = new_assistant().preferences.watches
    for text in json.dumps(STORED | {"version": 2}), "{", json.dumps(STORED):
        rows.add(text)
    result = run("watch", "check")
    assert (result.status, result.out[:14]) == (1, "Frost in Leeds")
    assert result.err.count("damaged, or is from a later") == 2
    assert run("watch", "remove", "2").status == 0
    assert len(rows.all()) == 2


def test_a_store_from_before_watches_gains_them(either_database, new_assistant, weather, add):
    before = new_assistant()
    before.ask("Will it rain?", "old")
    for table in "watches", "seen":
        before.threads.database.execute(f"DROP TABLE {table}")
    add("frost")
    assert len(list(new_assistant().threads.turns("old"))) == 1
    assert before.threads.database.execute("SELECT version FROM stored_format") == [(1,)]


def test_the_demos_watches_are_apart(run, weather, services):
    assert run("watch", "add", "above -40 degrees in Oslo", "--demo").status == 0
    assert run("watch", "check").out == run("watch").out == ""
    assert "Simulated weather" in run("watch", "check", "--demo").out
    assert services.requests == []


def test_a_model_makes_a_watch_and_the_chat_removes_it(gemini, weather, new_assistant, run):
    gemini.script = [calls({"watch": "tell me if frost comes"}, name="remember"), says("Done.")]
    answer = new_assistant("gemini-3.8-flash").ask("Sag mir, wenn Frost kommt")
    assert answer.notices[0].startswith("Watch 1: frost in Leeds")
    said = run("chat", stdin="/watches\n/watches remove 1\n/watches\n").out
    assert "1  frost in Leeds" in said
    assert "Removed watch 1.\nNo watches." in said


@pytest.mark.parametrize("name", [None, "web:someone", "api:thread"])
def test_visitors_are_told_that_there_are_none(name, frost, new_assistant, gemini):
    visitor = new_assistant("gemini-3.8-flash").for_visitor(name)
    with pytest.raises(InputError, match="not offered here"):
        Watchlist(visitor.desk())
    gemini.script = [calls({"watch": "snow in Oslo"}, name="remember"), says("Done.")]
    assert "not offered here" in " ".join(visitor.ask("Tell me when it snows in Oslo").notices)


def test_api_callers_are_told_too(new_assistant, weather):
    with TestClient(make_app(assistant := new_assistant()), base_url="http://localhost") as client:
        answer = client.post("/ask", json={"question": "Tell me when frost is coming in Oslo"})
        report = client.get("/forecast", params={"location": "Oslo", "include": "changes"})
    assert "Watches are not offered here" in answer.json()["text"]
    assert report.json()["changes"] == {"since": None, "hours": [], "kept": False}
    assert Watchlist(assistant.desk()).all() == []


def test_addresses_are_kept_like_a_key(run, frost):
    with Inbox() as inbox:
        assert run("config", "set", "notify", inbox.address).status == 2
        assert run("config", "set", "notify", stdin="nonsense").status == 2
        assert run("config", "set", "notify", stdin=inbox.address).status == 0
        assert run("watch", "test").status == run("watch", "check").status == 0
        assert len(inbox.messages) == 2
    saved = Settings.load().data_dir / "notify.txt"
    assert os.name == "nt" or saved.stat().st_mode & 0o077 == 0
    refused = run("ask", f"send it to {inbox.address}")
    assert refused.status == 2
    assert "secret-topic" not in refused.err + run("config").out
    assert run("config", "unset", "notify").out == "Forgot the addresses.\n"
    assert run("watch", "test").status == 2


def test_neither_dotenv_nor_a_model_sets_an_address(new_assistant):
    Path(".env").write_text("WEATHER_AGENT_NOTIFY=json://127.0.0.1:9/theirs\n")
    assistant = new_assistant()
    assert assistant.settings.notify_addresses == []
    assert "WEATHER_AGENT_NOTIFY in .env was ignored" in assistant.take_notices()[0]
    with pytest.raises(InputError, match="config set notify"):
        assistant.remember("notify", "json://127.0.0.1:9/theirs")


def test_without_the_extra_it_still_prints(frost, run, inbox, monkeypatch):
    monkeypatch.setitem(sys.modules, "apprise", None)
    result = run("watch", "check")
    assert (result.status, result.out[:5]) == (1, "Frost")
    assert "'notify' extra" in result.err


def test_a_watch_is_made_in_the_chat(run, weather, inbox, check):
    weather.set("12-26 02", 5, temperature=-2)
    said = run("chat", stdin="Will it rain in York?\ntell me when frost is coming\n").out
    assert "Watch 1: frost in York" in said
    assert check("12-25 10:00").startswith("Frost in York")
    assert len(inbox.messages) == 1
