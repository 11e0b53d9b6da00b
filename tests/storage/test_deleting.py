"""A deleted thread leaves nothing behind, in any file or table, and costs the others nothing."""

import re
import zlib
from contextlib import suppress
from contextvars import copy_context
from datetime import timedelta

import pytest
from prompt_toolkit.history import FileHistory

from tests.support.gemini_server import error, quota
from tests.support.weather_server import refusal
from weather_agent.basics.deadline import Deadline
from weather_agent.errors import ModelError, ServiceError
from weather_agent.storage.callers import VISITOR
from weather_agent.storage.sqlite import Sqlite

SECRET = "Will it rain on Rumpelstiltskin's wedding in Lima tomorrow?"
TOWNS = ("Lima", "Oslo", "Paris")
TRACES = re.compile(rb"(?i)Rumpelstiltskin|\bLima\b|Peru\b|-12\.0[45]\d|-77\.0[34]\d")


@pytest.fixture
def traces(database, tmp_path):
    """The names of the files and tables that hold the question, its place or its coordinates."""

    def unpacked(data):
        """The bytes themselves, and every compressed value that begins among them."""
        yield data
        for start in re.finditer(rb"\x78[\x01\x9c]", data):
            with suppress(zlib.error):
                yield zlib.decompressobj().decompress(data[start.start() :][:1000])
                yield zlib.decompressobj().decompress(data[start.start() :])

    def contents():
        for path in (tmp_path / "data").rglob("*"):
            if path.is_file():
                yield path.name, path.read_bytes()
        if not isinstance(database, Sqlite):
            for (table,) in database.execute("SELECT relname FROM pg_stat_user_tables"):
                for row in database.execute(f"SELECT * FROM {table}"):
                    for value in row:
                        yield table, value if isinstance(value, bytes) else str(value).encode()

    return lambda: {name for name, data in contents() if any(map(TRACES.search, unpacked(data)))}


@pytest.fixture
def old_history(tmp_path):
    """The file in which earlier releases kept what was typed in the chat."""
    (tmp_path / "data").mkdir(exist_ok=True)
    return FileHistory(tmp_path / "data" / "history.txt")


def as_caller(assistant, thread, question):
    return assistant.for_visitor(VISITOR + thread).ask(question, thread)


def test_a_deleted_thread_is_nowhere(new_assistant, run, traces, old_history):
    chat = new_assistant()  # it stays open, and so do the databases' logs
    for question in SECRET, "Rain in Lima tomorrow?":
        old_history.store_string(f" {question}")
        chat.ask(question, "t")
    list(chat.write("briefing", "Lima, 12 June 2025", thread="t"))
    assert any(name.startswith("cache") for name in traces())

    assert run("threads", "delete", "t").status == 0

    assert traces() == set()


def test_the_forecasts_seen_in_a_thread_go_with_it(new_assistant, database):
    assistant, rows = new_assistant(), lambda: len(database.execute("SELECT * FROM seen"))
    for thread, town in ("t", "Lima"), ("t", "Oslo"), ("kept", "Oslo"):
        assistant.ask(f"Rain in {town} tomorrow?", thread)
    assistant.forecast("Paris", "tomorrow")
    assistant.for_visitor("someone").ask("Rain in Rome tomorrow?", "t")

    assistant.threads.delete("t")

    reports = [assistant.look_up(town, "tomorrow", ["changes"], "") for town in TOWNS]
    assert [bool(report.changes.since) for report in reports] == [False, True, True]
    assert rows() == 3


def test_a_deleted_callers_home_is_nowhere(new_assistant, run, traces):
    server = new_assistant()
    as_caller(server, "t", "I live in Lima")
    assert as_caller(server, "t", "Rain tomorrow?").reports
    assert any(name.startswith("cache") for name in traces())

    assert run("threads", "delete", "t", "--callers").status == 0

    assert traces() == set()


def test_a_question_that_failed_goes_with_its_thread(
    gemini, use, new_assistant, traces, old_history
):
    use(WEATHER_AGENT_FALLBACK="off", WEATHER_AGENT_LOOK_AHEAD="off")
    gemini.script = [error(400, "INVALID_ARGUMENT")]
    old_history.store_string("Is Rumpelstiltskin wet?")
    with pytest.raises(ModelError):
        new_assistant("gemini-3.8-flash").ask("Is Rumpelstiltskin wet?", "t")

    new_assistant().threads.delete("t")

    assert traces() == set()


def test_a_lookup_that_outlives_its_thread_leaves_nothing(new_assistant, traces):
    assistant = new_assistant()
    with assistant.threads.one_turn("t", Deadline.after(9)):
        background = copy_context()
    assistant.threads.delete("t")

    background.run(assistant.desk().look_ahead, "Lima")

    assert traces() == set()


def test_what_an_earlier_release_stored_goes_too(new_assistant, database, traces):
    assistant = new_assistant()
    assistant.ask("Rain in Lima tomorrow?", "t")
    database.execute("UPDATE seen SET place = SUBSTR(place, 1, 64)")
    assert assistant.look_up("Lima", "tomorrow", ["changes"], "").changes.since
    assistant._storage._cache_database.execute("DELETE FROM cache_users")

    assistant.threads.delete("t")

    assert (traces(), database.execute("SELECT * FROM seen")) == (set(), [])


def test_a_place_goes_with_the_last_thread_that_used_it(new_assistant, services, traces):
    assistant = new_assistant()
    for thread in "first", "second":
        assistant.ask("Rain in Lima tomorrow?", thread)

    assistant.threads.delete("first")
    assistant.ask("and Sunday?", "second")
    assert services.count("nominatim") == services.count("forecast") == 1

    assistant.threads.delete("second")
    assert traces() == set()


def test_a_sweep_keeps_what_others_use(new_assistant, services, clock, traces):
    server = new_assistant()
    for thread, town in ("a", "Lima"), ("b", "Oslo"), ("c", "Paris"):
        as_caller(server, thread, f"Rain in {town} tomorrow?")
    clock.now += timedelta(days=2)
    as_caller(server, "live", "Rain in Oslo tomorrow?")
    server.for_visitor(None).ask("Rain in Paris tomorrow?")

    server.callers.delete_idle(since=clock.now - timedelta(days=1))

    server.forecast("Oslo"), server.forecast("Paris")
    assert (services.count("nominatim"), traces()) == (3, set())


@pytest.mark.usefixtures("database")
def test_deleting_forgets_no_spent_quota(gemini, new_assistant, services):
    gemini.default = lambda _: quota("Day", 30)
    services.faults["forecast"] = refusal(429, "Daily API request limit exceeded.")
    assistant = new_assistant("gemini-3.8-flash")
    assistant.ask("Rain in Lima tomorrow?", "t")
    requests = len(gemini.requests), services.count("forecast")

    assistant.threads.delete("t")

    assistant.ask("Hello", "another")
    with pytest.raises(ServiceError):
        assistant.forecast("Oslo")
    assert (len(gemini.requests), services.count("forecast")) == requests


@pytest.mark.usefixtures("database")
def test_the_chat_recalls_every_line_that_was_not_deleted(new_assistant, old_history):
    assistant = new_assistant()
    for line in "/units uk", "Hello", "Rain in\nLima?", "Never answered":
        old_history.store_string(line)
    for thread, question in ("kept", "Hello"), ("t", "Rain in\nLima?"), ("kept", "Thanks"):
        assistant.ask(question, thread)
    as_caller(assistant, "theirs", "Good morning")

    assistant.threads.delete("t")

    assert assistant.threads.typed_lines() == ["Thanks", "Hello", "Never answered", "/units uk"]
