"""A script and a data folder from the first release work unchanged."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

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
