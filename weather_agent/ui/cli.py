"""The command line: which commands there are, and how their errors reach the user."""

import logging
import re
import warnings
from collections.abc import Callable
from typing import Annotated

import typer

from weather_agent.basics import keys
from weather_agent.errors import InputError
from weather_agent.ui.commands import ask, config, doctor, forecast, graph, servers, threads, write
from weather_agent.ui.terminal import streams
from weather_agent.version import __version__

COMMANDS: list[Callable[..., None]] = [
    *(ask.chat, ask.ask, forecast.forecast, forecast.window, write.write, graph.graph),
    *(doctor.doctor, servers.web, servers.serve, servers.mcp),
]
GROUPS = {"config": config.app, "threads": threads.app}

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
for command in COMMANDS:
    app.command()(command)
for name, group in GROUPS.items():
    app.add_typer(group, name=name)


@app.callback(invoke_without_command=True)
def weather_agent(
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
    debug: Annotated[bool, typer.Option("--debug", help="Show tracebacks.")] = False,
) -> None:
    """Ask about the weather in plain words.

    With no command, this opens a chat, and takes its options: --demo, --continue, --model...
    """
    if version:
        streams.say(f"weather-agent {__version__}")


def run(arguments: list[str]) -> int:
    """Run one command line and return its exit status."""
    streams.survive_any_encoding()
    debug = "--debug" in arguments
    if not debug:  # the libraries' own complaints are not for users
        warnings.simplefilter("ignore")
        logging.basicConfig(handlers=[logging.NullHandler()])
    streams.show_tracebacks = debug
    try:
        keys.refuse_in(" ".join(arguments), streams.secrets())
        typer.main.get_command(app)(_tidied(arguments), prog_name="weather-agent")
    except SystemExit as ending:
        return int(ending.code or 0)
    except Exception as error:
        streams.complain(error)
        return 2 if isinstance(error, InputError) else 1
    return 0


def _tidied(arguments: list[str]) -> list[str]:
    """The command first, "chat" if there is none; and "-33.9, 151.2" not taken for an option."""
    words = [f" {word}" if re.match(r"-\d", word) else word for word in arguments]
    words = [word for word in words if word != "--debug"]
    if words and " " in words[0].strip():
        raise InputError(f'To ask a question, run: weather-agent ask "{words[0][:80]}"')
    if words and (words[0] in ("--help", "-h", "--version") or not words[0].startswith("-")):
        return words
    names = {*GROUPS, *(command.__name__ for command in COMMANDS)}
    for index, word in enumerate(words):
        if word in names and words[index - 1] not in ("--thread", "-t"):
            return [*words[index:], *words[:index]]
    return ["chat", *words]
