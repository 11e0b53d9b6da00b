"""A script and the stored data of earlier releases work unchanged."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from tests.support.alerts import eccc, meteoalarm, publish
from tests.support.scripted import Scripted
from tests.support.stored_watches import ADDRESSES, END, START, WARNINGS, WATCHES, set_up
from weather_agent.watch.notify import Target

FIRST_RELEASE = Path(__file__).parent / "stored" / "format-1"
IT_PRINTED = """\
follow-up: Tokyo builtin passed
saved: Oslo Paris
units: °C mph
written: briefing 6
evening: 18
refused: PeriodError
tool: 19 hours of daylight
call: get_weather_forecast
digest: True
faults: 1"""  # among other lines, whose wording is free to change


def test_the_first_releases_script_on_its_data(tmp_path, use):
    use(WEATHER_AGENT_DEMO="1", WEATHER_AGENT_MODEL="builtin")
    (data := tmp_path / "data").mkdir()
    shutil.copy(FIRST_RELEASE / "preferences.txt", data)
    with closing(sqlite3.connect(data / "conversations.db")) as connection:
        connection.executescript((FIRST_RELEASE / "conversations.sql").read_text())

    command = [sys.executable, FIRST_RELEASE / "script.py"]
    printed = subprocess.check_output(command, text=True, timeout=120)

    assert set(IT_PRINTED.splitlines()) <= set(printed.splitlines())


@pytest.fixture(params=["sqlite", "postgres"])
def stored_watches(request, tmp_path, use, services, monkeypatch):
    """The stored watches, and a list that gets each message sent for them."""
    dump = (FIRST_RELEASE.with_name("format-1-watches") / f"{request.param}.sql").read_text()
    if request.param == "postgres":
        use(WEATHER_AGENT_DATABASE_URL=(url := request.getfixturevalue("postgres").new_database()))
        with pytest.importorskip("psycopg").connect(url) as connection:
            connection.execute(dump)
    else:
        (data := tmp_path / "data").mkdir()
        with closing(sqlite3.connect(data / "conversations.db")) as connection:
            connection.executescript(dump)
    use(WEATHER_AGENT_NOTIFY=" ".join(ADDRESSES), WEATHER_AGENT_MODEL="builtin")
    sent = []
    monkeypatch.setattr(Target, "send", lambda _, message: sent.append(message.title))
    return sent


def test_stored_watches_repeat_nothing_and_go_on_working(stored_watches, services, run, clock):
    set_up(weather := Scripted(services), services)
    assert len(json.loads(run("watch", "list", "--json").out)) == len(WATCHES)
    for minutes in 15, 30, 45, 60, 75:
        clock.now = datetime(2026, 12, 25, 12, tzinfo=UTC) + timedelta(minutes=minutes)
        result = run("watch", "check")
        assert (result.status, result.out, stored_watches) == (0, "", [])

    ended = eccc("snowfall warning", "a", START, END, status="ended")
    publish(services, *WARNINGS[:3], ended, meteoalarm("Wind", "a", START, END, level=4))
    weather.set("12-28 02", 5, temperature=-6)
    clock.now += timedelta(minutes=20)
    assert run("watch", "check").status == 0
    title = "Wind (red), now worse, in London; Frost in Leeds; Called off: snowfall warning in "
    assert stored_watches == [title + "Toronto"] * 3


def test_a_thread_that_was_stored_beside_them_goes_on(stored_watches, run):
    assert "Tokyo" in run("ask", "And on Monday?", "--thread", "trip").out
