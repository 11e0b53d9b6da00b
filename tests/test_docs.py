"""The docs' examples run, their links lead somewhere, and every setting is in them."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from tests.support.gemini_server import calls, says
from weather_agent.settings import FIELDS, variable_names
from weather_agent.ui import cli

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
NEVER_END = ("web", "serve", "mcp", "chat")  # these have tests of their own


def examples(page):
    """The page's Python blocks and weather-agent commands, in order."""
    for language, code in re.findall(r"```(\w+)\n(.*?)```", page.read_text(), re.DOTALL):
        if language == "python":
            yield code
        elif language == "sh":
            lines = (shlex.split(line, comments=True) for line in code.splitlines())
            yield from (words[1:] for words in lines if words[:1] == ["weather-agent"])


@pytest.mark.parametrize("page", [p for p in PAGES if any(examples(p))], ids=lambda p: p.name)
def test_examples(page, gemini, services, clock, monkeypatch, capsys):
    monkeypatch.setattr("weather_agent.assistant.local_time", clock)
    for example in examples(page):
        if isinstance(example, str):
            exec(example, {})
        elif not example or example[0] in NEVER_END:
            name, *options = example or ["chat"]
            command = typer.main.get_command(cli.app).commands[name]
            command.make_context(name, options)  # raises on an unknown option
        else:
            assert cli.run(example) == 0, (example, capsys.readouterr().err)


def run_alone(words):
    """What the example that holds `words` prints, as a script in a folder of its own."""
    [script] = (e for e in examples(ROOT / "docs" / "python.md") if words in e)
    Path("script.py").write_text(script, encoding="utf-8")
    return subprocess.check_output([sys.executable, "script.py"], text=True, timeout=120)


def test_the_added_tool_is_quoted_in_a_checked_answer(gemini):
    gemini.script = [calls({}, name="greenhouse"), says("It is 31.4°C in there now.")]
    assert run_alone("tools=[") == "It is 31.4°C in there now. passed\n"
    assert "31.4°C" in gemini.requests[1].results[0]


def test_the_embedded_graph_answers_a_follow_up(use):
    use(WEATHER_AGENT_DEMO="1", WEATHER_AGENT_MODEL="builtin")
    printed = run_alone("as_graph(")
    assert printed.count("Leeds") >= 2
    assert "Sunday" in printed


def test_the_replaced_prompt_is_the_one_that_is_sent(gemini):
    gemini.script = [says("Where to?")]
    assert run_alone("prompt=") == "Where to?\n"
    sent = str(gemini.requests[0].body["systemInstruction"])
    assert ("skipper" in sent, "Home: " in sent, "weather assistant" in sent) == (True, True, False)


def test_the_added_node_sees_the_checked_answer(use):
    use(WEATHER_AGENT_DEMO="1", WEATHER_AGENT_MODEL="builtin")
    assert re.fullmatch(r"builtin, passed: .*Leeds.*\n", run_alone("graph_builder("))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_setting_is_documented():
    text = (ROOT / "docs" / "settings.md").read_text()
    names = [name for field in FIELDS for name in variable_names(field)]
    assert [name for name in names if f"`{name}`" not in text] == []
