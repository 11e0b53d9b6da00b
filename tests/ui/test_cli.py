"""The commands, as a script sees them: standard output, standard error and exit status."""

import csv
import io
import json
import re
import shlex
import subprocess
import sys

import pytest

from tests.support import processes
from tests.support.gemini_server import KEY, calls, error, says
from tests.support.weather_server import Reply
from weather_agent import Answer, Assistant, Report
from weather_agent.ui.commands import servers

QUESTION = "How warm is it in Oslo tomorrow?"


def test_ask_prints_the_answer_and_credit_and_keeps_notices_apart(run):
    result = run("ask", *QUESTION.split(), "above 800 m")
    assert result.status == 0
    assert "Oslo" in result.out
    assert "Open-Meteo" in result.out
    assert "config set key" in result.err
    assert "config set key" not in result.out


@pytest.mark.parametrize(
    "line",
    [
        "|Leeds|",
        "|Windsor|",
        "|will it rain|--units F",
        "|wind in Oslo|",
        "|help me dress for Oslo|",
        "--demo --thread forecast|what is the forecast for Oslo|",
    ],
)
def test_words_with_no_command_are_a_question(run, line):
    before, question, after = (part.split() for part in line.split("|"))
    assert run(*before, *question, *after).status == 0
    assert json.loads(run("threads", "--json").out)[0]["title"] == " ".join(question)


def test_options_may_come_before_the_command(run):
    assert "°F" in run("--units", "F", "--oneline", "forecast", "Oslo").out


@pytest.mark.parametrize("command", [[], ["ask"], ["forecast"], ["window"], ["write"]])
def test_the_examples_in_the_help_run(gemini, run, use, command):
    use(WEATHER_AGENT_HOME_PLACE="Oslo")
    text = run(*command, "--help").out
    examples = re.findall(r"^ +weather-agent ([^&\n]+)", text, re.MULTILINE)
    assert examples and "<bool>" not in text
    assert {run(*shlex.split(example)).status for example in examples} <= {0, 3}


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("fo", "forecast"), ("forecast --al", "--also"), ("window --activity ru", "run")],
)
def test_completion(run, use, typed, offered):
    use(_WEATHER_AGENT_COMPLETE="complete_bash", COMP_WORDS=f"weather-agent {typed}")
    use(COMP_CWORD=len(typed.split()))
    assert run().out.split() == [offered]


def test_ask_json_from_standard_input(gemini, run):
    result = run("ask", "-", "--json", "--units", "imperial", "--thread", "t", stdin=QUESTION)
    answer = Answer.model_validate_json(result.out)
    assert (answer.thread, answer.reports[0].units["temperature"], result.err) == ("t", "°F", "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("arguments", [["ask", "-"], ["chat"]])
def test_standard_input_in_any_encoding(run, arguments, encoding):
    result = run(*arguments, stdin="Rain in Köln?\r\n".encode(encoding))
    title = json.loads(run("threads", "--json").out)[0]["title"]
    expected = ("Rain in K\ufffdln?", True) if encoding == "cp1252" else ("Rain in Köln?", False)
    assert (title, "not UTF-8" in result.err) == expected


def test_a_pipe_never_sees_a_rejected_draft(gemini, run):
    gemini.script = [calls({"location": "Oslo"}), says("It is 47°C in Oslo."), says("Cold.")]
    result = run("ask", QUESTION)
    assert result.out.startswith("Cold.")
    assert "47" not in result.out + result.err


def test_official_warnings_are_printed_whatever_the_model_says(gemini, services, run):
    alert = {"event": "Tornado Warning", "status": "Actual", "description": "Take cover [b]now."}
    services.faults["nws"] = Reply(200, {"features": [{"properties": alert}]})
    gemini.script = [calls({"location": "Chicago"}), says("Lovely.")]
    assert "Take cover [b]now." in run("ask", "Chicago?").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ask", " "], "empty"),
        (["ask", QUESTION, "--units", "cubits"], "cubits"),
        (["ask", QUESTION, "--model", "gpt"], "gpt"),
        (["forecast"], "config set home"),
        (["forecast", "my office"], "config set office"),
        (["forecast", "Oslo", "whenever"], "whenever"),
        (["forecast", "Oslo", "--json", "--csv"], "one of"),
        (["window", "Oslo", "--from-hour", "25"], "from_hour"),
        (["threads", "show", "none"], "no conversation"),
        (["config", "set", "model", "gpt"], "gpt"),
        (["write", "essay", "Fog"], "language model"),
        (["serve", "--host", "0.0.0.0"], "WEATHER_AGENT_API_TOKEN"),
        (["forecast", "Oslo", "--oneline", "--csv"], "one of"),
        (["forecast", "Oslo", "--format", "%t"], "feels_like"),
        (["forecast", "Oslo", "--format", "{place} {temp}"], "no field {temp}"),
        (["forecast", "Oslo", "--days", "3"], "takes no number"),
        (["window", "Oslo", "--json", "--csv"], "one of"),
        (["serve", "--workers", "0"], "--workers"),
        (["forecast", "Oslo", "3pm GMT"], "no zone"),
        (["forcast", "Oslo"], "Did you mean 'forecast'"),
        (["--demo", "aks", QUESTION], "Did you mean 'ask'"),
        (["thread"], "Did you mean 'threads'"),
        (["help"], "Did you mean '--help'"),
    ],
)
def test_bad_input_exits_2_with_its_cause(run, arguments, cause):
    result = run(*arguments)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


@pytest.mark.parametrize("arguments", [["ask", QUESTION], ["forecast", "Oslo", "--oneline"]])
def test_an_outage_exits_1(services, run, arguments):
    services.faults["forecast"] = Reply(500)
    result = run(*arguments)
    assert result.status == 1
    assert "Open-Meteo failed" in result.err


def test_a_bug_shows_a_traceback_only_with_debug_and_never_the_key(gemini, run, monkeypatch):
    def broken(*_, **__):
        raise ZeroDivisionError(KEY)

    monkeypatch.setattr(Assistant, "look_up", broken)
    quiet, loud = run("forecast", "Oslo"), run("forecast", "Oslo", "--debug")

    assert (quiet.status, "Traceback" in quiet.err, "Traceback" in loud.err) == (1, False, True)
    assert KEY not in quiet.err + loud.err


@pytest.mark.parametrize("command", ["web", "serve", "mcp"])
def test_a_missing_extra_gives_the_install_command(run, monkeypatch, command):
    monkeypatch.setattr(servers, "find_spec", lambda _: None)
    assert f'pip install ".[{command}]"' in run(command).err


def test_forecast_in_each_format(run):
    arguments = ["forecast", "-33.87, 151.21", "tomorrow"]
    hours = json.loads(run(*arguments, "--json").out)["hours"]
    rows = list(csv.DictReader(io.StringIO(run(*arguments, "--csv").out)))

    assert len(hours) == 24
    assert [float(row["temperature (°C)"]) for row in rows] == [h["temperature"] for h in hours]
    assert "23:00" in run(*arguments).out
    assert run(*arguments, "--oneline").out.count("\n") == 1


def test_window(run):
    result = run("window", "Oslo", "tomorrow", "--duration", "2", "--max-wind", "500", "--json")
    assert json.loads(result.out)["search"]["matching_hours"] == 24


@pytest.mark.parametrize(("limit", "status", "rows"), [("-90", 0, 1), ("90", 3, 0)])
def test_window_for_a_script(run, limit, status, rows):
    arguments = ["window", "Oslo", "tomorrow", "--min-temperature", limit, "--csv"]
    result = run(*arguments, "--require")
    header, *windows = csv.reader(io.StringIO(result.out))
    assert (result.status, header[:3], len(windows)) == (status, ["place", "start", "end"], rows)
    assert run(*arguments).status == 0


def test_forecast_imports_no_langchain_and_survives_ascii(services_today):
    command = [sys.executable, "-X", "importtime", *processes.COMMAND[1:], "forecast", "Oslo"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert ("weather_agent.forecaster" in imports, "langchain" in imports) == (True, False)
    result = processes.run("forecast", "Oslo", "--oneline", env={"PYTHONIOENCODING": "ascii"})
    assert (result.returncode, result.stdout.isascii(), "?" in result.stdout) == (0, True, False)


@pytest.mark.parametrize(
    ("words", "place", "day"),
    [
        (["tomorrow"], "Oslo", 26),
        (["Sunday", "morning"], "Oslo", 27),
        (["March"], "March", 25),
        (["Friday Harbor", "tomorrow"], "Friday Harbor", 26),
    ],
)
@pytest.mark.parametrize("command", ["forecast", "window"])
def test_a_time_alone_is_for_home(run, use, command, words, place, day):
    use(WEATHER_AGENT_HOME_PLACE="Oslo")
    report = Report.model_validate_json(run(command, *words, "--json").out)
    assert (report.place.short_name, report.start.day) == (place, day)


def test_config(run):
    assert run("config", "set", "home", "New", "York").out.startswith("Saved home: New York")
    run("config", "set", "work", "Oslo")
    run("config", "set", "model", "builtin")
    assert [run("config", "unset", "home").out[:6] for _ in range(2)] == ["Forgot", "Nothin"]

    shown = json.loads(run("config", "--json").out)

    assert (shown["home"], shown["place.work"], shown["model"]) == (None, "Oslo", "builtin")


@pytest.mark.parametrize("words", [["home", "Oslo"], ["model", "builtin"], ["key"]])
def test_config_set_that_cannot_write_exits_1(run, tmp_path, words):
    (tmp_path / "data").write_text("a file is in the way")
    result = run("config", "set", *words, stdin=KEY)
    assert (result.status, result.out, "Cannot write" in result.err) == (1, "", True)


def test_threads(run):
    run("ask", QUESTION, "--thread", "trip")
    run("ask", "--continue", "and Sunday?")

    assert "2 turns" in run("threads").out
    assert "> and Sunday?" in run("threads", "show", "trip").out
    exported = json.loads(run("threads", "export", "trip").out)
    assert (exported["format"], len(exported["turns"][1]["result"]["reports"])) == (1, 1)
    assert (run("threads", "delete", "trip").status, run("threads").out) == (0, "")


def test_write_puts_only_the_final_text_on_standard_output(gemini, run):
    gemini.script = [says("One"), says("Bolder"), says("Two"), says("APPROVED")]
    result = run("write", "tweet", "Rain")
    assert result.out == "Two\n"
    assert "Bolder" in result.err


def test_graph(run):
    assert "llm -. &nbsp;tool_calls&nbsp; .-> tools" in run("graph").out
    assert "reflect ..> generate" in run("graph", "writer", "--format", "ascii").out


def test_doctor(gemini, services, run):
    healthy = run("doctor")
    assert (healthy.status, "FAIL" in healthy.out, len(gemini.requests)) == (0, False, 2)

    gemini.default, services.faults["nominatim"] = error(401, "UNAUTHENTICATED"), Reply(403)
    ill = run("doctor")
    failed = [line.split()[1] for line in ill.out.splitlines() if line.startswith("FAIL")]
    assert (ill.status, failed) == (1, ["Model:", "Nominatim:"])


def test_chat(gemini, run):
    lines = ["/home Oslo", "/units uk", "/nope", "x" * 9000, QUESTION, "/why", "/model builtin"]
    result = run(stdin="\n".join([*lines, "and Sunday?", "/new", "/why", "/quit", "never asked"]))

    assert result.status == 0
    for expected in ["Saved home: Oslo", "mph", "Tokens", "builtin", "Nothing has"]:
        assert expected in result.out
    assert "no command /nope" in result.err
    assert "too long" in result.err
    assert "Oslo" in run("--continue", stdin="and Monday?").out


def test_a_terminal_shows_markup_as_text(gemini, run, use):
    use(FORCE_COLOR=1)
    text = "[red]a[/blue] <b>b</b> [c](http://127.0.0.1/) &#27;"
    gemini.script = [says(text)]
    assert text in run("ask", "Hello").out
