"""The command line: which commands there are, and how their errors reach the user."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from itertools import pairwise
from typing import Annotated, cast

import typer
from typer.core import TyperGroup, TyperOption

from weather_agent.basics import keys
from weather_agent.errors import InputError
from weather_agent.ui.commands import (
    ask,
    config,
    doctor,
    forecast,
    graph,
    route,
    servers,
    threads,
    watch,
    write,
)
from weather_agent.ui.commands.options import apply_debug
from weather_agent.ui.terminal import streams
from weather_agent.version import __version__

COMMANDS: list[Callable[..., None]] = [
    ask.chat,
    ask.ask,
    forecast.forecast,
    forecast.window,
    route.route,
    write.write,
    graph.graph,
    doctor.doctor,
    servers.web,
    servers.serve,
    servers.mcp,
]
GROUPS = {"config": config.app, "threads": threads.app, "watch": watch.app}

OWN_OPTIONS = ("--help", "-h", "--version", "--install-completion", "--show-completion")
NOT_TYPOS = ("wind", "hat", "white")  # real words that look like window, chat and write

app = typer.Typer(
    rich_markup_mode=None,  # plain help is quicker, and shows no <bool> after each flag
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

    \b
    Examples:
      weather-agent Leeds
      weather-agent will it rain in Oslo on Saturday
      weather-agent config set home Leeds
      weather-agent forecast --days
      weather-agent window tomorrow --activity run
    """
    if version:
        streams.say(f"weather-agent {__version__}")


def run(arguments: list[str]) -> int:
    """Run one command line and return its exit status."""
    streams.survive_any_encoding()
    apply_debug(arguments)
    try:
        keys.refuse_in(" ".join(arguments), streams.secrets())
        group = cast(TyperGroup, typer.main.get_command(app))
        group(_with_command_first(arguments, group), prog_name="weather-agent")
    except SystemExit as ending:
        return int(ending.code or 0)
    except Exception as error:
        streams.complain(error)
        return 2 if isinstance(error, InputError) else 1
    return 0


def _with_command_first(arguments: list[str], group: TyperGroup) -> list[str]:
    """Move the command to the front. If none is named, it is "ask" given words, or else "chat"."""
    # The space keeps "-33.9, 151.2" from being taken for an option.
    words = [f" {word}" if re.match(r"-\d", word) else word for word in arguments]
    words = [word for word in words if word != "--debug"]
    if words and words[0] in OWN_OPTIONS:
        return words
    options = [param for command in group.commands.values() for param in command.params]
    valued = {n for o in options if isinstance(o, TyperOption) and not o.is_flag for n in o.opts}
    for index, (before, word) in enumerate(pairwise(["", *words])):
        if word.startswith("-") or before in valued:
            continue
        if word in group.commands:
            return [*words[index:], *words[:index]]
        if meant := _command_meant(word, list(group.commands), alone=len(words) == 1):
            raise InputError(
                f"There is no command {word!r}. Did you mean {meant!r}? "
                f"If it is a question, start with: weather-agent ask {word}"
            )
        return ["ask", *words]
    return ["chat", *words]


def _command_meant(word: str, names: list[str], *, alone: bool) -> str | None:
    """The command that a typo such as "forcast" means. "Windsor" and "what" are not typos."""
    if alone and f"--{word}" in OWN_OPTIONS:
        return f"--{word}"
    if not (word.isalpha() and word.islower()) or word in NOT_TYPOS:
        return None
    jumbled = [name for name in names if sorted(name) == sorted(word)]
    return next(iter(jumbled + get_close_matches(word, names, cutoff=0.8)), None)
