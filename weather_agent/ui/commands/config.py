"""`config`: show and change the saved preferences."""

from typing import Annotated

import typer

from weather_agent.assistant import Assistant
from weather_agent.models.providers import provider_of
from weather_agent.storage.preferences import PLACE, canonical
from weather_agent.ui.commands.options import Demo, Json
from weather_agent.ui.terminal import streams

app = typer.Typer(help="Show and set your home, named places, units and model.")

Name = Annotated[str, typer.Argument(help="home, units, model, or a place's name such as work.")]


@app.callback(invoke_without_command=True)
def config(context: typer.Context, as_json: Json = False) -> None:
    if not context.invoked_subcommand:
        show(as_json)


@app.command()
def show(as_json: Json = False) -> None:
    """Show the preferences in force. This is the default."""
    assistant = Assistant()
    profile, settings = assistant.preferences.load(), assistant.settings
    values = {
        "home": profile.home,
        **{PLACE + name: place for name, place in profile.places.items()},
        "units": str(profile.units),
        "model": assistant.chosen_model,
        "Gemini key": "set" if settings.gemini_api_key else "not set, so builtin stands in",
        "data": "PostgreSQL" if settings.database_url else str(settings.data_dir),
    }
    if as_json:
        streams.json_data(values)
    else:
        streams.say("\n".join(f"{name:12} {value or 'not set'}" for name, value in values.items()))
    streams.note(*assistant.take_notices())


@app.command("set")
def set_(name: Name, value: list[str], demo: Demo = None) -> None:
    """Save a preference: config set home Leeds."""
    assistant, text = Assistant(demo=demo), " ".join(value)
    if canonical(name) == "model":
        provider_of(text)
        streams.say(f"Saved model: {text}. {assistant.preferences.set(name, text)}".strip())
    else:
        streams.say(assistant.remember(name, text))
    streams.note(*assistant.take_notices())


@app.command()
def unset(name: Name) -> None:
    """Forget a preference."""
    forgotten = Assistant().preferences.unset(name)
    streams.say(f"Forgot {canonical(name)}." if forgotten else f"Nothing was saved as {name}.")
