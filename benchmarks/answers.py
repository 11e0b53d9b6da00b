"""Write down what the product says, to see what a change to the code does to it.

    python -m benchmarks.answers before/        # at the old commit
    python -m benchmarks.answers after/
    diff -ru before after

Each part is a text file, made on demo weather with a fixed clock. Name parts to make only those.
"""

import argparse
import io
import json
import os
from contextlib import redirect_stderr, redirect_stdout
from datetime import UTC, datetime
from pathlib import Path
from shlex import split
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks import check, conversations
from benchmarks.settings import STAY_ON_LOOPBACK
from weather_agent import Assistant, WeatherAgentError, resolve_period
from weather_agent.models.providers import load_model
from weather_agent.ui import cli

NOW = datetime(2026, 12, 25, 10, tzinfo=UTC)
SCOPES = [
    *(("Leeds", when) for when in ("now", "today", "tonight", "Monday", "next 7 days")),
    *(("Chicago", "this weekend"), ("Mumbai", "tomorrow morning"), ("Oslo", "next 16 days")),
    *(("Lisbon", "yesterday"), ("Sydney", "last month"), ("Rome", "12 June")),
]
OPTIONS = [
    *("", "--days", "--csv", "--days --csv", "--oneline", "--oneline --json", "--language de"),
    *("--air --sea --confidence", "--units imperial", "--also Paris"),
]
WINDOWS = ["--activity run", "--activity sail --csv", "--dry --duration 3 --max-wind 20"]


def rows_of(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def of_conversations(_):
    """Each turn's lookups, what the model was told of them, and the answer."""
    for path in sorted(conversations.DATA.glob("*.jsonl")):
        for case in rows_of(path):
            for turn, answer, _ in conversations.play(case):
                yield f"\n{case['id']}> {turn['say']}"
                yield from (f"{call.name} {call.args}\n{call.result}" for call in answer.calls)
                yield f"= {answer.text}"


def of_drafts(_):
    for path in sorted(check.DRAFTS.parent.glob("*.jsonl")):
        for row in rows_of(path):
            for side in "true", "false":
                answer = check.ask(row, side)
                yield f"\n{path.stem} {row['id']} {side}: {answer.check}"
                yield from answer.faults
                yield f"= {answer.text}" if answer.check == "replaced" else ""


def of_commands(_):
    """Tables, CSV, status lines, Markdown and charts."""
    commands = [f"forecast {place} {when} {more}" for place, when in SCOPES for more in OPTIONS]
    commands += [f"window {place} {when} {more}" for place, when in SCOPES[1:8] for more in WINDOWS]
    with patch("weather_agent.assistant.local_time", lambda: NOW):
        for command in commands:
            output = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True)
            with redirect_stdout(output), redirect_stderr(output):
                cli.run([*split(command), "--demo"])
            yield f"\n$ {command}\n{output.buffer.getvalue().decode()}"
        with Assistant(demo=True) as assistant:
            for scope in SCOPES:
                report = assistant.forecast(*scope)
                yield report._repr_markdown_()
                yield report.plot()._repr_html_().replace("><", ">\n<")


def of_questions(folder):
    """How the public questions and time expressions are read."""
    if not folder:
        return
    model = load_model("builtin", Assistant(demo=True).settings, lambda: NOW)
    for path in sorted(folder.glob("*.jsonl")):
        for row in rows_of(path):
            if "expression" in row:
                yield f"{row['expression']}: {_period(row)}"
                continue
            for text in [row["text"]] if "text" in row else [t["user"] for t in row["turns"]]:
                reply = model.invoke(text)
                yield f"{text}: {[call['args'] for call in reply.tool_calls] or reply.text}"


def _period(row):
    now = datetime.fromisoformat(row["reference"]).replace(tzinfo=UTC)
    try:
        period = resolve_period(row["expression"], now)
    except WeatherAgentError as error:
        return error
    return f"{period.start} to {period.end}"


PARTS = {
    "conversations": of_conversations,
    "drafts": of_drafts,
    "commands": of_commands,
    "questions": of_questions,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("out", type=Path)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--questions", type=Path, help="a folder of the public question sets")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    for name in arguments.parts or PARTS:
        with TemporaryDirectory() as folder:
            os.environ |= STAY_ON_LOOPBACK | {"WEATHER_AGENT_DATA_DIR": folder, "COLUMNS": "100"}
            text = "\n".join(PARTS[name](arguments.questions))
        (arguments.out / f"{name}.txt").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
