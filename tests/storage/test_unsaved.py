"""A turn that could not be saved never sends the next follow-up to another town in silence."""

import os
import shutil
from contextlib import contextmanager

import pytest

from weather_agent.errors import StorageError
from weather_agent.storage import sqlite
from weather_agent.storage.callers import VISITOR
from weather_agent.storage.checkpoints import Checkpoints

OSLO, LIMA, FOLLOW_UP = "Rain in Oslo today?", "Rain in Lima today?", "and tomorrow?"
EVERYTHING = ("checkpoints", "turns", "preferences")


@pytest.fixture
def refusing(database):
    """While this is entered, the database can be read but some tables take no new rows."""
    if isinstance(database, sqlite.Sqlite):
        refuse = "CREATE TRIGGER no_{0} BEFORE INSERT ON {0} BEGIN SELECT RAISE(ABORT, 'full'); END"
        allow = "DROP TRIGGER no_{0}"
    else:
        refuse = "ALTER TABLE {0} ADD CONSTRAINT no_room CHECK (false) NOT VALID"
        allow = "ALTER TABLE {0} DROP CONSTRAINT no_room"

    @contextmanager
    def refusing(tables=EVERYTHING):
        for table in tables:
            database.execute(refuse.format(table))
        yield
        for table in tables:
            database.execute(allow.format(table))

    return refusing


@pytest.fixture
def unwritable(use, monkeypatch):
    """While this is entered, an assistant that starts cannot open SQLite's files to write."""
    use(WEATHER_AGENT_MODEL="builtin")

    def refuse(path):
        raise OSError(30, "Read-only file system", str(path))

    @contextmanager
    def unwritable():
        with monkeypatch.context() as patch:
            patch.setattr(sqlite, "create_private", refuse)
            yield

    return unwritable


def town(answer):
    return answer.reports[0].place.short_name


def questions(assistant):
    return [turn.question for turn in assistant.threads.turns("t")]


def says_turns_are_missing(answer):
    return any("are missing" in notice and "name the place" in notice for notice in answer.notices)


def test_a_chat_that_began_on_an_unwritable_disk_keeps_its_turns(new_assistant, unwritable):
    with new_assistant() as earlier:
        earlier.ask(OSLO, "t")
    with unwritable():
        chat = new_assistant()
        chat.ask(LIMA, "t")

    answer = chat.ask(FOLLOW_UP, "t")

    assert (town(answer), answer.notices) == ("Lima", [])
    assert questions(new_assistant()) == [OSLO, LIMA, FOLLOW_UP]


def test_a_read_only_file_is_written_again_once_it_can_be(new_assistant, monkeypatch):
    new_assistant("builtin").ask(OSLO, "t")
    chat, access = new_assistant("builtin"), os.access
    with monkeypatch.context() as read_only:  # a mode would not stop a test that runs as root
        read_only.setattr(os, "access", lambda path, mode: mode != os.W_OK and access(path, mode))
        assert "it is read-only" in chat.ask(LIMA, "t").notices[0]

    assert chat.ask(FOLLOW_UP, "t").notices == []
    assert questions(new_assistant()) == [OSLO, LIMA, FOLLOW_UP]


def test_an_unwritable_database_is_read_with_its_log(new_assistant, unwritable, tmp_path, use):
    new_assistant().ask(LIMA, "t")  # it stays open, so the turn is only in the log
    use(WEATHER_AGENT_DATA_DIR=shutil.copytree(tmp_path / "data", tmp_path / "after a crash"))
    chat = new_assistant()
    with unwritable():
        assert questions(chat) == [LIMA]
    assert chat.ask(FOLLOW_UP, "t").notices == []


def test_a_file_that_a_full_disk_left_empty_is_not_called_unreadable(
    new_assistant, unwritable, tmp_path
):
    sqlite.create_private(tmp_path / "data" / "conversations.db")
    with unwritable():
        (notice,) = new_assistant().ask(LIMA, "t").notices
    assert "not saved" in notice


@pytest.mark.parametrize("tables", [EVERYTHING, ["checkpoints"], ["turns"]], ids=" ".join)
def test_writes_that_fail_in_the_middle_of_a_chat_lose_nothing(new_assistant, refusing, tables):
    chat = new_assistant()
    chat.ask(OSLO, "t")
    with refusing(tables):
        during = [chat.ask(question, "t") for question in (LIMA, FOLLOW_UP)]
        assert questions(chat) == [OSLO, LIMA, FOLLOW_UP]
    after = chat.ask("and Sunday?", "t")
    elsewhere = new_assistant().ask("and Monday?", "t")

    assert [town(answer) for answer in (*during, after, elsewhere)] == ["Lima"] * 4
    assert all("not saved" in notice for answer in during for notice in answer.notices)
    assert [len(answer.notices) for answer in (*during, after, elsewhere)] == [1, 1, 0, 0]
    assert questions(new_assistant()) == [OSLO, LIMA, FOLLOW_UP, "and Sunday?", "and Monday?"]


def test_a_thread_with_no_saved_turn_is_listed(new_assistant, refusing):
    page = new_assistant()
    page.ask(OSLO, "old")
    with refusing():
        page.ask(LIMA, "t")
    assert [thread[:3] for thread in page.threads.recent()] == [("t", LIMA, 1), ("old", OSLO, 1)]
    assert page.for_visitor("someone").threads.recent() == []


def test_the_writer_follows_on_from_an_unsaved_piece(new_assistant, refusing):
    assistant = new_assistant()
    list(assistant.write("briefing", "Oslo, today", thread="t"))
    with refusing(["turns"]):
        list(assistant.write("briefing", "Lima, today", thread="t"))

    *_, writing = assistant.write("briefing", "Make it shorter", thread="t")

    assert town(writing) == "Lima"


def test_a_callers_unsaved_home_outlasts_the_request(new_assistant, refusing, run):
    server = new_assistant()

    def ask(question):
        return server.for_visitor(VISITOR + "t").ask(question, "t")

    ask("I live in Oslo")
    with refusing():
        ask("I live in Lima")
    assert town(ask("Rain at home tomorrow?")) == "Lima"

    run("threads", "delete", "t", "--callers")
    assert ask("Rain at home tomorrow?").reports == []


def test_another_process_says_once_that_turns_are_missing(new_assistant, refusing):
    new_assistant().ask(OSLO, "t")
    with refusing():
        assert "name the place again" in new_assistant().ask(LIMA, "t").notices[0]

    assert says_turns_are_missing(new_assistant().ask(FOLLOW_UP, "t"))
    assert new_assistant().ask(LIMA, "t").notices == []


def test_workers_that_each_hold_a_turn_say_that_the_others_is_missing(new_assistant, refusing):
    first, second = new_assistant(), new_assistant()
    first.ask("Hello", "t")
    with refusing():
        first.ask(OSLO, "t")
        second.ask(LIMA, "t")
        assert says_turns_are_missing(first.ask(FOLLOW_UP, "t"))


def test_what_a_replica_holds_gives_way_to_a_later_turn(
    new_assistant, database, refusing, use, tmp_path
):
    first = new_assistant()
    first.ask("Hello", "t")
    with refusing():
        first.ask(OSLO, "t")
    if not isinstance(database, sqlite.Sqlite):
        use(WEATHER_AGENT_DATA_DIR=tmp_path / "another machine")
    new_assistant().ask(LIMA, "t")

    assert town(first.ask(FOLLOW_UP, "t")) == "Lima"


@pytest.mark.parametrize("by_itself", [True, False])
def test_what_is_held_does_not_bring_a_deleted_thread_back(new_assistant, refusing, by_itself):
    chat = new_assistant()
    chat.ask(OSLO, "t")
    with refusing():
        chat.ask(LIMA, "t")

    (chat if by_itself else new_assistant()).threads.delete("t")

    assert (questions(chat), chat.threads.recent()) == ([], [])
    answer = chat.ask(FOLLOW_UP, "t")
    assert (answer.reports, answer.notices) == ([], [])


@pytest.mark.usefixtures("database")
def test_a_thread_that_cannot_be_read_says_that_turns_are_missing(new_assistant, monkeypatch, use):
    def fail(_):
        raise StorageError("Cannot use the database.")

    use(WEATHER_AGENT_HOME_PLACE="Oslo")
    chat = new_assistant()
    chat.ask(LIMA, "t")
    monkeypatch.setattr(Checkpoints, "_saver", fail)

    assert says_turns_are_missing(chat.ask("Will it rain tomorrow?", "t"))
