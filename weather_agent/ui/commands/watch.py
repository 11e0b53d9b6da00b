"""`watch`: save conditions, and check them."""

from typing import TYPE_CHECKING, Annotated

import typer

from weather_agent.assistant import Assistant
from weather_agent.basics import deadline
from weather_agent.errors import InputError, WeatherAgentError
from weather_agent.settings import Settings
from weather_agent.ui.commands.options import Demo, Json, Units
from weather_agent.ui.terminal import streams
from weather_agent.watch.notify import find_targets
from weather_agent.watch.schedule import how_to_schedule
from weather_agent.wording.messages import Message

if TYPE_CHECKING:
    from weather_agent.watch.watchlist import Saved, Watchlist

app = typer.Typer(help="Be told when frost, a gale, a dry spell or a warning is coming.")

TEST_MESSAGE = Message("weather-agent", "This is a test. Your watches' messages will arrive here.")

Words = Annotated[list[str], typer.Argument(metavar="TEXT", help='Such as "frost in Leeds".')]
Id = Annotated[str, typer.Argument(metavar="ID", help="As shown by: weather-agent watch list")]
Minutes = Annotated[int, typer.Option("--every", min=1, max=1440, help="Minutes between checks.")]


@app.callback(invoke_without_command=True)
def watch(context: typer.Context, as_json: Json = False, demo: Demo = None) -> None:
    if not context.invoked_subcommand:
        list_(as_json, demo)
    elif demo or as_json:
        raise InputError(f"Put the options after {context.invoked_subcommand}.")


@app.command()
def add(words: Words, units: Units = None, demo: Demo = None) -> None:
    """Save a watch: watch add "gusts over 60 km/h in Oban this weekend"."""
    assistant = Assistant(units=units, demo=demo)
    streams.say(_watchlist(assistant).add(" ".join(words)))
    streams.say(how_to_schedule(assistant.settings))


@app.command("list")
def list_(as_json: Json = False, demo: Demo = None) -> None:
    """List the watches, each with its last message. This is the default."""
    assistant = Assistant(demo=demo)
    watchlist = _watchlist(assistant)
    saved = watchlist.all()
    if as_json:
        streams.json_data([_as_json(each) for each in saved])
    elif saved:
        streams.say(watchlist.listing())
        streams.note(*watchlist.advice(), how_to_schedule(assistant.settings))
    else:
        streams.note('There are no watches. Try: weather-agent watch add "frost in Leeds"')


@app.command()
def remove(id: Id, demo: Demo = None) -> None:
    """Delete a watch."""
    streams.say(_watchlist(Assistant(demo=demo)).remove(id))


@app.command()
def check(demo: Demo = None) -> None:
    """Print and send what is new, and otherwise nothing. For cron, systemd or Task Scheduler."""
    if not _checked(Assistant(demo=demo)):
        raise typer.Exit(1)


@app.command()
def run(minutes: Minutes = 15, demo: Demo = None) -> None:
    """Check again and again, until Ctrl-C."""
    Settings.load()  # a mistake that is there from the start ends it at once
    streams.note(f"Checking every {minutes} min. Ctrl-C stops it.")
    while True:
        try:
            with Assistant(demo=demo) as assistant:  # a new one, as the settings may have changed
                _checked(assistant)
        except WeatherAgentError as error:  # the next round may fare better
            streams.complain(error)
        deadline.pause(60 * minutes)


@app.command()
def test() -> None:
    """Send a message to each address, to see that it arrives."""
    if not (urls := Settings.load().notify_addresses):
        raise InputError("No address is set. Run: weather-agent config set notify")
    targets, unusable = find_targets(urls)
    errors: list[WeatherAgentError] = [*unusable]
    for target in targets:
        try:
            target.send(TEST_MESSAGE)
            streams.say(f"Sent to {target.name}.")
        except WeatherAgentError as error:
            errors.append(error)
    for failure in errors:
        streams.complain(failure)
    if errors:
        raise typer.Exit(2 if unusable else 1)


def _as_json(saved: "Saved") -> dict[str, object]:
    last = saved.last_message
    return {"id": saved.id, "text": saved.text, "last_message": last._asdict() if last else None}


def _checked(assistant: Assistant) -> bool:
    from weather_agent.watch.checking import check_watches

    failures = check_watches(assistant.desk(), streams.say)
    streams.note(*assistant.take_notices())
    streams.note(*(f"Error: {assistant.settings.redact(failure)}" for failure in failures))
    return not failures


def _watchlist(assistant: Assistant) -> "Watchlist":
    """Imported late, so that other commands start no slower."""
    from weather_agent.watch.watchlist import Watchlist

    streams.note(*assistant.take_notices())
    return Watchlist(assistant.desk())
