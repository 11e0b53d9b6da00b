"""One set of tests for SQLite and for PostgreSQL."""

import os
import pickle
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import count
from types import SimpleNamespace

import pytest

from tests.support.reports import NOW
from weather_agent.basics.deadline import Deadline
from weather_agent.errors import BusyError, InputError, NoHomeError, StorageError
from weather_agent.services.store import Entry
from weather_agent.storage.cache import DatabaseStore
from weather_agent.storage.callers import VISITOR

QUESTION = "Will it rain in Oslo tomorrow?"

pytestmark = pytest.mark.usefixtures("database")


def test_a_conversation_goes_on_in_another_process(new_assistant):
    first = new_assistant().ask(QUESTION, "trip")
    second = new_assistant().ask("and Sunday?", "trip")

    assert second.reports[0].place.short_name == "Oslo"
    turns = list(new_assistant().threads.turns("trip"))
    assert turns == [(NOW, QUESTION, first), (NOW, "and Sunday?", second)]


def test_threads_are_listed_latest_first_and_can_be_deleted(new_assistant, database):
    assistant = new_assistant()
    for thread, question in ("a", QUESTION), ("b?%'", "Hello"), ("a", "Thanks"):
        assistant.ask(question, thread)
    listed = [thread[:3] for thread in assistant.threads.recent()]
    assert listed == [("a", QUESTION, 2), ("b?%'", "Hello", 1)]

    assert (assistant.threads.delete("a"), assistant.threads.delete("a")) == (True, False)
    assert len(database.execute("SELECT * FROM checkpoints")) == 1
    assert not assistant.ask("and Sunday?", "a").reports


def test_only_the_latest_checkpoint_is_kept(new_assistant, database):
    assistant = new_assistant()
    for _ in range(3):
        assistant.ask(QUESTION, "t")
    assert len(database.execute("SELECT * FROM checkpoints")) == 1


def test_a_turn_is_kept_though_the_machines_clock_has_gone_back(new_assistant, monkeypatch):
    for seconds, question in (2e9, QUESTION), (1e9, "And in Lima?"), (1e9, "and Sunday?"):
        clock = SimpleNamespace(time_ns=lambda seconds=seconds: int(seconds * 1e9))
        monkeypatch.setattr("langgraph.checkpoint.base.id.time", clock)
        monkeypatch.setattr("langgraph.checkpoint.base.id._last_v6_timestamp", None)
        answer = new_assistant().ask(question, "t")
    assert answer.reports[0].place.short_name == "Lima"


def test_overlapping_questions_on_one_thread_lose_nothing(new_assistant):
    assistants = [new_assistant(), new_assistant()]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda assistant: assistant.ask(QUESTION, "t"), assistants * 3))

    threads = assistants[0].threads
    saved = threads.checkpoints().get_tuple({"configurable": {"thread_id": threads.key("t")}})
    assert len(saved.checkpoint["channel_values"]["messages"]) == 6 * 4
    assert len(list(threads.turns("t"))) == 6


def test_a_held_thread_is_busy_for_others_until_let_go(new_assistant):
    mine, theirs = new_assistant().threads, new_assistant().threads
    with mine.lock("t", Deadline.after(9)):
        with pytest.raises(BusyError), theirs.lock("t", Deadline.after(0)):
            pass
        with theirs.lock("another", Deadline.after(0)):
            pass
    with theirs.lock("t", Deadline.after(0)):
        pass


def test_preferences_last_and_single_units_add_up(new_assistant):
    for name, value in ("home", "Oslo"), ("Mum's house", "Paris"), ("units", "uk"), ("units", "F"):
        new_assistant().remember(name, value)

    report = new_assistant().forecast("my mums house")
    assert report.place.short_name == "Paris"
    assert (report.units["temperature"], report.units["wind_speed"]) == ("°F", "mph")
    new_assistant().preferences.unset("home")
    with pytest.raises(NoHomeError):
        new_assistant().forecast()


def test_visitors_share_nothing_with_the_user_or_each_other(new_assistant):
    user = new_assistant()
    user.remember("home", "Paris")
    user.for_visitor("a").ask("I live in Oslo", "t")
    user.for_visitor(None).ask("I live in Rome", "t")

    homes = [user.for_visitor(name).preferences.load().home for name in ("a", "b", "", None)]
    assert homes == ["Oslo", None, None, None]
    assert user.preferences.load().home == "Paris"
    assert user.threads.recent() == user.for_visitor("b").threads.recent() == []


def test_callers_idle_threads_are_deleted_whole_and_nobody_elses(new_assistant, database, clock):
    user, callers = new_assistant(), new_assistant().callers
    user.ask("Hello", "mine")
    user.for_visitor("web:1").ask("Hello", "page")
    for thread in ("old", "busy", "used", "cancelled"):
        user.for_visitor(VISITOR + thread).ask("I live in Oslo", thread)
    database.execute("DELETE FROM turns WHERE thread = 'cancelled'")
    clock.now += timedelta(days=2)
    user.for_visitor(VISITOR + "used").ask("Hello", "used")

    with user.for_visitor(VISITOR + "busy").threads.lock("busy", Deadline.after(1)):
        callers.delete_idle(since=clock.now - timedelta(days=1))

    assert [thread.id for thread in callers.recent()] == ["used", "busy"]
    tables = ("turns", "checkpoints", "preferences")
    assert [len(database.execute(f"SELECT * FROM {table}")) for table in tables] == [5, 4, 2]


def test_the_cache_is_shared_between_processes(new_assistant, services):
    assert new_assistant().forecast("Oslo") == new_assistant().forecast("Oslo")
    assert services.count("nominatim") == services.count("forecast") == 1


def test_at_its_limit_the_cache_drops_what_was_used_longest_ago(database, monkeypatch):
    hours = (2 * 3600 * n for n in count())
    monkeypatch.setattr("weather_agent.storage.cache.time", SimpleNamespace(time=hours.__next__))
    cache = DatabaseStore(database, max_bytes=20_000)
    for n in range(60):
        cache.put(str(n), Entry(os.urandom(800).hex(), NOW))
        cache.get("0")

    assert 15_000 < database.execute("SELECT SUM(size) FROM cache")[0][0] <= 20_000
    assert [bool(cache.get(key)) for key in ("0", "1", "59")] == [True, False, True]
    entries, users = (f"SELECT key FROM {table} ORDER BY key" for table in ("cache", "cache_users"))
    assert database.execute(users) == database.execute(entries)


def test_a_later_format_is_refused_and_left_alone(new_assistant, database):
    database.execute("UPDATE stored_format SET version = 99")
    with pytest.raises(StorageError, match="Upgrade"):
        new_assistant().threads.recent()
    assert database.execute("SELECT version FROM stored_format") == [(99,)]


def test_a_checkpoint_cannot_make_us_build_objects(new_assistant):
    serde = new_assistant().threads.checkpoints().serde
    assert serde.loads_typed(serde.dumps_typed(Deadline(1, None))) == {
        "expires": 1,
        "cancelled": None,
    }
    with pytest.raises(NotImplementedError):
        serde.loads_typed(("pickle", pickle.dumps(1)))


@pytest.mark.parametrize("name", ["", " ", "a\nb", "x" * 129, "\x00"], ids=range(5))
def test_bad_thread_names(new_assistant, name):
    with pytest.raises(InputError, match="thread's name"):
        new_assistant().ask(QUESTION, name)
