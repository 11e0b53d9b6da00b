"""Options that several commands share."""

import logging
import warnings
from typing import Annotated

from typer import Option

from weather_agent.ui.terminal import streams

Model = Annotated[
    str | None,
    Option(
        "--model", "-m", metavar="NAME", help="A Gemini model, builtin, openai:NAME or ollama:NAME."
    ),
]
Units = Annotated[
    str | None,
    Option(metavar="NAMES", help="metric, imperial, uk, or single units: 'C, mph, inHg'."),
]
Language = Annotated[
    str | None, Option(metavar="TAG", help="Of what code writes, such as de or pt-BR.")
]
Demo = Annotated[bool | None, Option("--demo", help="Simulated weather, with no network.")]
Thread = Annotated[
    str | None, Option("--thread", "-t", metavar="ID", help="The conversation to start or go on.")
]
Continue = Annotated[bool, Option("--continue", "-c", help="Go on with the last conversation.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]


def language_for(chosen: str | None, *, data: bool) -> str | None:
    """JSON and CSV are never translated, whatever the flag or the variable says."""
    return "en" if data else chosen


def apply_debug(arguments: list[str]) -> None:
    """--debug may stand anywhere. Without it, the libraries' own complaints are not shown."""
    streams.show_tracebacks = "--debug" in arguments
    if not streams.show_tracebacks:
        warnings.simplefilter("ignore")
        logging.basicConfig(handlers=[logging.NullHandler()])
