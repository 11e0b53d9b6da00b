"""The ways in: asyncio, Python's own dates and pairs, and visitors."""

import asyncio
import threading
from datetime import UTC, date, datetime

import pytest

from tests.support.gemini_server import HANG, KEY, calls
from weather_agent import Draft, Status
from weather_agent.errors import InputError, StorageError
from weather_agent.storage.sqlite import Sqlite

QUESTION = "How warm is it in London tomorrow?"


def test_aask_is_ask_and_astream_is_stream(gemini, new_assistant):
    async def both(assistant):
        answer = await assistant.aask(QUESTION, "a", history=[("user", "Hi"), ("ai", "Hello")])
        return answer, [event async for event in assistant.astream(QUESTION, "b")]

    with new_assistant() as assistant:
        answer, events = asyncio.run(both(assistant))

    assert answer.text == events[-1].text
    assert {Status, Draft} <= set(map(type, events))
    assert gemini.requests[0].texts[0] == ("user", "Hi")
    assert [request.streamed for request in gemini.requests] == [False, False, True, True]


def test_aask_raises_what_ask_does(new_assistant):
    with pytest.raises(InputError, match="empty"):
        asyncio.run(new_assistant().aask(" "))


def test_cancelling_the_task_cancels_the_question(gemini, new_assistant):
    assistant, asked = new_assistant(), threading.Event()
    gemini.script = [calls({"location": "London"}), lambda _: asked.set() or HANG]

    async def cancel_and_ask_again():
        task = asyncio.create_task(assistant.aask("Never answered", "t"))
        await asyncio.to_thread(asked.wait, 20)
        task.cancel()
        return await asyncio.wait_for(assistant.aask(QUESTION, "t"), 20)

    assert asyncio.run(cancel_and_ask_again()).model == "gemini-3.8-flash"
    assert [turn.question for turn in assistant.threads.turns("t")] == [QUESTION]


@pytest.mark.parametrize(
    ("when", "start", "hours"),
    [
        (date(2026, 12, 27), "2026-12-27T00:00:00+09:00", 24),
        (datetime(2026, 12, 27, 15), "2026-12-27T15:00:00+09:00", 1),  # noqa: DTZ001
        (datetime(2026, 12, 27, 15, tzinfo=UTC), "2026-12-28T00:00:00+09:00", 1),
    ],
)
def test_a_date_or_datetime_and_a_pair(new_assistant, when, start, hours):
    assistant, tokyo = new_assistant(), (35.68, 139.69)
    for report in assistant.forecast(tokyo, when), assistant.windows(tokyo, when, max_wind=99):
        assert (report.start.isoformat(), len(report.hours)) == (start, hours)


@pytest.mark.parametrize(
    "arguments", [[None], [(91, 0)], [(1, 2, 3)], [("a", "b")], [(float("nan"), 0)], ["Oslo", 3]]
)
def test_anything_else_is_our_own_error(new_assistant, arguments):
    with pytest.raises(InputError, match=r"A (place|time) is"):
        new_assistant().forecast(*arguments)


def test_a_key_is_refused_on_every_way_in(gemini, new_assistant):
    for way_in in (
        lambda: new_assistant(instructions=KEY),
        lambda: new_assistant().ask(QUESTION, history=[("user", KEY), ("ai", "Thanks")]),
        lambda: list(new_assistant().write("tweet", "Rain", place=KEY)),
    ):
        with pytest.raises(InputError, match="holds a key"):
            way_in()
    assert gemini.requests == []


def test_a_visitor_hears_only_what_their_own_turn_caused(tmp_path, new_assistant):
    (tmp_path / ".env").write_text("not a setting\n")
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "conversations.db").write_text("not a database" * 100)
    owner = new_assistant("builtin")

    first, second = (owner.for_visitor(name).ask(QUESTION).notices for name in "ab")

    assert (["damaged" in notice for notice in first], second) == ([True], [])
    assert [".env" in notice for notice in owner.take_notices()] == [True]


def test_a_turn_that_cannot_be_saved_says_so_once(new_assistant, monkeypatch):
    def refuse(reason):
        def refusing(*_):
            raise StorageError(reason)

        return refusing

    assistant = new_assistant("builtin")
    monkeypatch.setattr(Sqlite, "saver", refuse("No memory."))
    monkeypatch.setattr(assistant.threads, "add", refuse("No row."))

    assert assistant.ask(QUESTION).notices == [
        "This turn was not saved. No row. A follow-up may need to name the place again."
    ]
