"""`forecast` and `window` need no quotes round a place, and print what a script asks for."""

import csv
import io
import json
import re
import shlex
from datetime import timedelta

import pytest

from tests.support.weather_server import Reply
from weather_agent.ui import cli
from weather_agent.ui.commands.arguments import place_and_time


@pytest.mark.parametrize(
    "line",
    [
        "|tomorrow morning",
        "Oslo|",
        "Oslo|next 3 days",
        "Oslo|Sat at 5pm",
        "Oslo|in 2 hours",
        "Oslo|ON MONDAY",
        "March|tomorrow",
        "SAT|tomorrow",
        "New York|",
        "New York|tomorrow",
        "new york|this weekend",
        "New york|28 Dec",
        "Rio de Janeiro|Christmas Eve",
        "Sault Ste. Marie|tonight",
        "Springfield, OR|",
        "London ON|tomorrow",
        "Paris, france|",
        "Washington state|tomorrow",
        "the state of Washington|",
        "Landstrasse 60, Ruggell|tomorrow",
        "10 Downing Street|at 5",
        "Beverly Hills 90210|",
        "SW1A 1AA|tomorrow",
        "114 55|tomorrow",
        "2000, AU|tomorrow",
        "47.14 9.52|tomorrow",
        "33.87 S, 151.21 E|",
        # Times that cannot be read stay times, so that the error is about them.
        "Oslo|31 February",
        "Oslo|3pm GMT",
        "oslo|after dark",
        "New York|next blursday",
        "New York|25:00",
    ],
)
def test_the_place_ends_where_the_time_begins(line):
    assert place_and_time(line.replace("|", " ").split()) == tuple(line.split("|"))


def test_quotes_settle_it():
    assert place_and_time(shlex.split("'Cape May' Blursday")) == ("Cape May", "Blursday")
    assert place_and_time(shlex.split("Cape 'May 45'")) == ("Cape", "May 45")


@pytest.mark.parametrize("command", [["forecast"], ["window", "--dry"]])
def test_both_commands_take_a_name_of_several_words(command, capsys):
    assert cli.run([*command, "New", "York", "tomorrow", "--json", "--demo"]) == 0
    assert json.loads(capsys.readouterr().out)["place"]["name"] == "New York, United States"

    assert cli.run([*command, "Little", "snoring", "--demo"]) == 2
    assert '"Little snoring", quote it' in capsys.readouterr().err


def test_days_are_a_week_from_today_unless_a_time_is_given(run, clock):
    clock.now = clock.now.replace(hour=20)
    rows = list(csv.DictReader(io.StringIO(run("forecast", "Oslo", "--days", "--csv").out)))
    assert (len(rows), rows[0]["date"]) == (7, "2026-12-25")
    table = run("forecast", "Oslo", "tomorrow", "--days").out
    assert ("High" in table, "23:00" in table) == (True, False)


def test_several_places_in_each_format(run):
    arguments = ["forecast", "Oslo", "tomorrow", "--also", "Paris", "--also", "Lima"]
    names = ["Oslo", "Paris", "Lima"]
    reports = json.loads(run(*arguments, "--json").out)
    rows = csv.DictReader(io.StringIO(run(*arguments, "--csv", "--days").out))

    assert [report["place"]["name"].split(",")[0] for report in reports] == names
    assert [row["place"].split(",")[0] for row in rows] == names
    assert run(*arguments, "--format", "{place}").out.split() == names
    assert all(name in run(*arguments).out for name in names)


def test_the_line_as_json(run):
    line = json.loads(run("forecast", "Oslo", "--oneline", "--json").out)
    assert line["text"] + "\n" == run("forecast", "Oslo", "--oneline").out
    assert line["text"].startswith(f"{line['place']} {line['temperature']}, {line['rain']}")


def test_a_month_against_years_of_ones_own(run, new_assistant):
    result = run("forecast", "Oslo", "this December", "--years", "1991-2020", "--days", "--csv")
    rows = list(csv.DictReader(io.StringIO(result.out)))
    frame = new_assistant().forecast("Oslo", "December", years="1991-2020").to_dataframe(days=True)

    assert {(row["first_year"], row["last_year"]) for row in rows} == {("1991", "2020")}
    assert list(frame["typical_high"]) == [float(row["typical_high (°C)"]) for row in rows]
    assert (len(frame), set(frame["source"])) == (31, {"archive", "forecast"})
    assert run("forecast", "Oslo", "--years", "1991").status == 2


@pytest.mark.parametrize(
    "arguments",
    [["forecast", "Oslo", "tomorrow"], ["window", "Oslo", "tomorrow"], ["ask", "Oslo tomorrow"]],
)
def test_text_is_translated_but_data_never(run, use, services, arguments):
    use(WEATHER_AGENT_LANGUAGE="fr")
    assert '"language": "en"' in run(*arguments, "--json", "--language", "de").out
    assert "déc" in run(*arguments).out
    assert "Dez" in run(*arguments, "--language", "de").out


def test_changes_since_the_last_look(run, clock):
    arguments = ["forecast", "Oslo", "tomorrow", "--changes"]
    assert "no earlier forecast" in run(*arguments).out
    clock.now += timedelta(hours=3)
    for text in (run(*arguments, "--days").out, run(*arguments, "--csv").err):
        assert "since you saw it" in " ".join(text.split())
    assert len(json.loads(run(*arguments, "--json").out)["changes"]["hours"]) == 24


@pytest.mark.parametrize(
    ("words", "told"), [("tomorrow", False), ("last month", True), ("last month --days", False)]
)
def test_csv_says_when_it_has_days_in_place_of_hours(run, words, told):
    assert ("a row a day" in run("forecast", "Oslo", *words.split(), "--csv").err) == told


@pytest.mark.parametrize(
    ("variables", "saved", "twelve"),
    [
        ({"LANG": "en_US.UTF-8"}, "", True),
        ({"LANG": "en_US.UTF-8", "LC_TIME": "en_GB.UTF-8"}, "", False),
        ({"LC_ALL": "en_US.UTF-8", "LC_TIME": "en_GB.UTF-8"}, "", True),
        ({"LANG": "en_US.UTF-8"}, "24", False),
        ({"LC_TIME": "en_GB.UTF-8"}, "12", True),
        ({"WEATHER_AGENT_CLOCK": "24"}, "12", False),
    ],
)
def test_one_clock_is_kept_throughout(run, use, services, variables, saved, twelve):
    use(**variables)
    if saved:
        assert run("config", "set", "clock", saved).status == 0
    later = {"event": "Wind Advisory", "status": "Actual", "onset": "2026-12-25T17:10:00-06:00"}
    services.faults["nws"] = Reply(200, {"features": [{"properties": later}]})
    answer = run("ask", "weather in Chicago this morning")
    line = run("forecast", "Chicago", "--format", "{sunset} {rain}").out
    assert ("5:10 pm" in answer.err, "17:10" in answer.err) == (twelve, not twelve)
    assert (" pm" in line) == twelve


def test_a_question_may_ask_for_a_clock(run, use):
    use(LANG="en_US.UTF-8")
    answer = run("ask", "when is sunset in Chicago, in 24 hour time?").out
    assert re.match(r"Sunset in Chicago is at 1\d:\d\d today", answer)
    assert " pm today" in run("ask", "when is sunset in Chicago?").out
    saved = run("ask", "use celsius and 24 hour time from now on").out
    assert ("Saved units: °C" in saved, "Saved clock: 24" in saved) == (True, True)
    assert " pm" not in run("ask", "when is sunset in Chicago?").out


def test_a_saved_language_is_used_for_text_but_not_for_data(run):
    run("config", "set", "language", "de")
    assert "Dez" in run("forecast", "Oslo", "tomorrow").out
    assert "Dez" in run("ask", "Oslo tomorrow").out
    assert "déc" in run("forecast", "Oslo", "tomorrow", "--language", "fr").out
    assert json.loads(run("forecast", "Oslo", "--json").out)["language"] == "en"
