"""`threads`: list, show, export and delete conversations."""

from typing import Annotated

import typer

from weather_agent.assistant import Assistant
from weather_agent.errors import InputError
from weather_agent.storage.callers import VISITOR
from weather_agent.storage.database import FORMAT
from weather_agent.storage.threads import Turn
from weather_agent.ui.commands.options import Json
from weather_agent.ui.terminal import streams
from weather_agent.wording.markdown import footnotes

app = typer.Typer(help="List, show, export and delete conversations.")

Id = Annotated[str, typer.Argument(metavar="ID", help="As shown by: weather-agent threads")]
Theirs = Annotated[bool, typer.Option("--callers", help="Those of `serve`'s callers, not yours.")]


@app.callback(invoke_without_command=True)
def threads(context: typer.Context, as_json: Json = False, callers: Theirs = False) -> None:
    if not context.invoked_subcommand:
        list_(as_json, callers)
    elif callers:
        raise InputError(f"Put --callers after {context.invoked_subcommand}.")


@app.command("list")
def list_(as_json: Json = False, callers: Theirs = False) -> None:
    """List conversations, the latest first. This is the default."""
    assistant = Assistant()
    found = (assistant.callers if callers else assistant.threads).recent()
    if as_json:
        streams.json_data([thread._asdict() for thread in found])
    elif not found:
        streams.note("There are no conversations yet.")
    else:
        for name, title, turns, updated in found:
            noun = "turn" if turns == 1 else "turns"
            topic = " ".join(title.split())[:36]
            streams.say(f"{name:12}  {updated:%Y-%m-%d %H:%M} {turns:4} {noun:5}  {topic}")
    streams.note(*assistant.take_notices())


@app.command()
def show(thread: Id, callers: Theirs = False) -> None:
    """Print a conversation."""
    turns = _turns(thread, callers)
    for asked_at, question, result in turns:
        streams.say(f"{asked_at:%a %d %b %Y %H:%M}, {result.model}\n> {question}\n{result.text}\n")
    streams.note(*footnotes([report for turn in turns for report in turn.result.reports][-1:]))


@app.command()
def export(thread: Id, callers: Theirs = False) -> None:
    """Print a conversation as JSON, with every call and report."""
    turns = [turn._asdict() for turn in _turns(thread, callers)]
    streams.json_data({"format": FORMAT, "thread": thread, "turns": turns})


@app.command()
def delete(thread: Id, callers: Theirs = False) -> None:
    """Delete a conversation for good."""
    assistant = Assistant()
    if not (assistant.callers if callers else assistant.threads).delete(thread):
        raise _unknown(thread)
    streams.say(f"Deleted {thread}.")


def _turns(thread: str, callers: bool) -> list[Turn]:
    assistant = Assistant().for_visitor(VISITOR + thread) if callers else Assistant()
    turns = list(assistant.threads.turns(thread))
    streams.note(*assistant.take_notices())
    if not turns:
        raise _unknown(thread)
    return turns


def _unknown(thread: str) -> InputError:
    return InputError(f"There is no conversation {thread!r}. List them with: weather-agent threads")
