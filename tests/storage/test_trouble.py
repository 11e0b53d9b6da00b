"""Damage, full disks, restarts, and what the first release stored."""

import sqlite3
import stat
from contextlib import closing, suppress
from pathlib import Path

import pytest

from weather_agent.errors import SettingsError, StorageError
from weather_agent.storage import sqlite

QUESTION = "Will it rain in Oslo tomorrow?"
FORMAT_1 = Path(__file__).parents[1] / "stored" / "format-1"


@pytest.fixture
def data(tmp_path, use):
    use(WEATHER_AGENT_MODEL="builtin")
    return tmp_path / "data"


def test_everything_written_is_private(data, new_assistant):
    new_assistant().ask("I live in Oslo. Will it rain?")
    modes = {stat.S_IMODE(path.stat().st_mode) for path in [data, *data.rglob("*")]}
    assert modes == {0o700, 0o600}


@pytest.mark.parametrize("name", ["conversations.db", "cache.db"])
@pytest.mark.parametrize("kept", [0, 4096, 8192], ids=["all", "all but one page", "the tables"])
def test_a_damaged_database_is_set_aside(data, new_assistant, name, kept):
    before = new_assistant()
    before.ask(QUESTION, "t")
    before.close()
    whole = (data / name).read_bytes()
    damaged = whole[:kept] + b"\xa5" * (len(whole) - kept)
    (data / name).write_bytes(damaged)

    answer = new_assistant().ask(QUESTION, "t")

    assert answer.reports
    assert any("was damaged" in notice for notice in answer.notices)
    assert [path.read_bytes() for path in data.glob(f"{name}.damaged-*[0-9]")] == [damaged]
    assert new_assistant().ask(QUESTION, "t").notices == []


def test_a_folder_that_cannot_be_made_still_gives_a_chat(data, new_assistant):
    data.write_text("a file is in the way")
    assistant = new_assistant()

    first = assistant.ask("I live in Oslo", "t")

    assert any("WEATHER_AGENT_DATA_DIR" in notice for notice in first.notices)
    assert assistant.ask("Rain tomorrow?", "t").reports[0].place.short_name == "Oslo"


def test_an_unwritable_folder_is_named_on_every_turn_until_saving_resumes(
    data, new_assistant, monkeypatch
):
    before = new_assistant()
    before.ask(QUESTION, "t")
    before.close()

    def refuse(path):
        raise OSError(28, "No space left on device", str(path))

    assistant = new_assistant()
    with monkeypatch.context() as full:
        full.setattr(sqlite, "create_private", refuse)
        for answer in [assistant.ask("and Sunday?", "t") for _ in range(2)]:
            assert answer.reports[0].place.short_name == "Oslo"
            (notice,) = answer.notices
            assert ("No space left" in notice, str(data) in notice) == (True, False)
        with pytest.raises(StorageError, match="No space left"):
            new_assistant().threads.delete("t")

    assert assistant.ask("and Monday?", "t").notices == []
    saved = [turn.question for turn in new_assistant().threads.turns("t")]
    assert saved == [QUESTION, "and Sunday?", "and Sunday?", "and Monday?"]


def test_a_disk_that_fills_up_still_gives_an_answer(data, new_assistant):
    assistant = new_assistant()
    assistant.ask("Hello", "t")
    assistant._storage.database.execute("PRAGMA max_page_count = 1")  # no more than it has

    answer = assistant.ask("What is the weather in Oslo this week?", "t")

    assert answer.reports
    assert "disk is full). Free some space." in answer.notices[0]
    assert str(data) not in answer.notices[0]


def test_a_deleted_thread_is_in_no_file_though_a_chat_is_open(data, new_assistant):
    chat = new_assistant()
    chat.ask("Hello, this is Rumpelstiltskin", "t")
    new_assistant().threads.delete("t")
    assert not any(b"Rumpelstiltskin" in path.read_bytes() for path in data.glob("conversations*"))


@pytest.mark.parametrize("value", ["x'a5a5'", "x'90'", "'text'", "7", "'2026-01-01'"])
def test_a_damaged_column_is_a_notice_or_an_error_of_ours(data, new_assistant, value):
    columns = {
        "checkpoints": "checkpoint_id type checkpoint metadata",
        "turns": "asked_at question kind result",
        "cache": "stored_at used_at size value",
    }
    assistant = new_assistant()
    for table, names in columns.items():
        path = data / ("cache.db" if table == "cache" else "conversations.db")
        for column in names.split():
            assistant.ask(QUESTION, column)
            with closing(sqlite3.connect(path, isolation_level=None)) as connection:
                connection.execute(f"UPDATE {table} SET {column} = {value}")

            with suppress(StorageError):
                assistant.threads.recent()
                list(assistant.threads.turns(column))
            assert new_assistant().ask(QUESTION, column).reports


def test_a_checkpoint_that_still_reads_but_has_changed_is_not_believed(data, new_assistant):
    assistant = new_assistant()
    assistant.ask(QUESTION, "t")
    database = assistant.threads.database
    [(saved,)] = database.execute("SELECT checkpoint FROM checkpoints")
    database.execute("UPDATE checkpoints SET checkpoint = ?", saved.replace(b"Oslo", b"Lima"))

    answer = assistant.ask("and Sunday?", "t")

    missing, not_saved = answer.notices
    assert (answer.reports, "are missing" in missing, "damaged" in not_saved) == ([], True, True)


@pytest.mark.parametrize("outage", ["stopped", "suspended"])
def test_an_outage_of_postgres_is_an_error_and_is_survived(
    data, postgres, use, new_assistant, stopwatch, outage
):
    use(WEATHER_AGENT_DATABASE_URL=postgres.new_database(), WEATHER_AGENT_TIMEOUT=9)
    assistant = new_assistant()
    assistant.ask(QUESTION, "t")

    with getattr(postgres, outage)():
        for _ in range(2):
            with pytest.raises(StorageError, match="Cannot use PostgreSQL") as raised:
                assistant.ask("and Sunday?", "t")
    assert "a moment ago" in raised.value.detail  # the second did not wait

    stopwatch.seconds += 60
    answer = assistant.ask("and Sunday?", "t")
    assert (answer.reports[0].place.short_name, answer.notices) == ("Oslo", [])
    assert not data.exists()


@pytest.mark.parametrize(
    "start", ["mysql://me:hunter2", "postgresql://me:x@hunter2", "postgres://me:hunter2/x"]
)
def test_a_bad_database_address_does_not_show_its_password(use, new_assistant, start):
    use(WEATHER_AGENT_DATABASE_URL=f"{start}@127.0.0.1/x")
    with pytest.raises(SettingsError) as raised:
        new_assistant()
    assert "hunter2" not in str(raised.value)


def test_what_format_1_stored_opens_whole(data, new_assistant):
    data.mkdir()
    (data / "preferences.txt").write_bytes((FORMAT_1 / "preferences.txt").read_bytes())
    with closing(sqlite3.connect(data / "conversations.db")) as connection:
        connection.executescript((FORMAT_1 / "conversations.sql").read_text())
    assistant = new_assistant()

    answer, writing = (turn.result for turn in assistant.threads.turns("trip"))
    assert answer.reports[0].hours[0].time.isoformat() == "2026-12-26T12:00:00+09:00"
    assert writing.preset == "briefing"
    assert assistant.ask("and Sunday?", "trip").reports[0].place.short_name == "Tokyo"
    profile = assistant.preferences.load()
    assert (profile.home, profile.places, profile.units.wind) == ("Oslo", {"work": "Paris"}, "mph")
