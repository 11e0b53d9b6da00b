"""`config`: show and change the saved preferences and the key."""

import sys
from getpass import getpass
from typing import Annotated

import typer

from weather_agent.assistant import Assistant
from weather_agent.basics import files, keys
from weather_agent.errors import InputError
from weather_agent.models.providers import provider_of
from weather_agent.settings import NOTIFY_FILE, Settings
from weather_agent.storage.preference_names import (
    BY_NAME,
    PLACE,
    is_synonym,
    meaning,
    not_a_preference,
)
from weather_agent.ui.commands.options import Demo, Json
from weather_agent.ui.terminal import streams
from weather_agent.watch.notify import find_targets

app = typer.Typer(help="Show and set your home, places, units, clock, language, model and key.")

NO_KEY = "not set, so builtin stands in. Run: weather-agent config set key"
SECRETS = {"key": ("the key", keys.FILE_NAME), "notify": ("the addresses", NOTIFY_FILE)}

Name = Annotated[
    str,
    typer.Argument(
        help="home, units, clock, language, model, quiet, key, notify, or a place's name."
    ),
]
Value = Annotated[list[str] | None, typer.Argument(help="Leave it out for key and notify.")]


@app.callback(invoke_without_command=True)
def config(context: typer.Context, as_json: Json = False) -> None:
    if not context.invoked_subcommand:
        show(as_json)


@app.command()
def show(as_json: Json = False) -> None:
    """Show the preferences in force. This is the default."""
    assistant = Assistant()
    profile, settings = assistant.desk().profile(), assistant.settings
    values = {
        "home": profile.home,
        **{PLACE + name: place for name, place in profile.places.items()},
        "units": str(profile.units),
        "model": assistant.chosen_model,
        "clock": "12" if profile.twelve_hour else "24",
        "language": profile.language,
        "quiet": str(profile.quiet or "off"),
        "Gemini key": "set" if settings.gemini_api_key else NO_KEY,
        "notify": "set" if settings.notify else None,
        "data": "PostgreSQL" if settings.database_url else str(settings.data_dir),
    }
    if as_json:
        streams.json_data(values)
    else:
        streams.say("\n".join(f"{name:12} {value or 'not set'}" for name, value in values.items()))
    streams.note(*assistant.take_notices())


@app.command("set")
def set_(name: Name, value: Value = None, demo: Demo = None) -> None:
    """Save a preference: config set home Leeds. `config set key` asks for your Gemini key."""
    if (secret := name.lower()) in SECRETS:
        if value not in (None, ["-"]):
            raise InputError(
                f"Your shell would keep it. Run just: weather-agent config set {secret}"
            )
        if secret == "key":
            _save_key()
        else:
            _save_notify()
        return
    if not value:
        raise InputError("Give a value too, as in: weather-agent config set home Leeds")
    assistant = Assistant(demo=demo)
    outcome = _save(assistant, name, " ".join(value))
    if assistant.preferences.failure:
        raise assistant.preferences.failure
    streams.say(outcome)
    streams.note(*assistant.take_notices())


@app.command()
def unset(name: Name) -> None:
    """Forget a preference, the key, or the addresses to notify."""
    if name.lower() in SECRETS:
        what, file = SECRETS[name.lower()]
        forgotten = files.delete(Settings.load().data_dir / file)
    else:
        preferences = Assistant().preferences
        what = preferences.place_called(name) or meaning(name)
        forgotten = preferences.remove(what)
    streams.say(f"Forgot {what}." if forgotten else f"Nothing was saved as {name}.")


def _save(assistant: Assistant, typed: str, value: str) -> str:
    """Save one preference, and return a sentence that says what changed."""
    assistant.settings.refuse_keys_in(value)
    name, preferences = meaning(typed), assistant.preferences
    if is_synonym(typed) and preferences.place_called(typed):
        raise not_a_preference(typed, f"Did you mean {name!r}?")
    if name == "model":
        provider_of(value)
    elif name in BY_NAME and BY_NAME[name].config_only:
        value = str(BY_NAME[name].check(value) or "off")
    else:
        return assistant.remember(name, value)
    return f"Saved {name}: {value}. {preferences.set(name, value)}".strip()


def _save_key() -> None:
    folder = Settings.load().data_dir
    if sys.stdin.isatty():
        streams.note("Free keys are at https://aistudio.google.com/apikey")
        key = keys.cleaned(getpass("Paste your Gemini key (it will not show) and press Enter: "))
    else:
        key = keys.cleaned(streams.read_all())
    if keys.read(folder) not in (None, key):
        _try_replacement(key)
    keys.save(folder, key)
    streams.say(f"Saved the key in {folder / keys.FILE_NAME}. Try it with: weather-agent doctor")
    if keys.read(folder) not in Settings.load().secrets:
        streams.note("Another key, in GEMINI_API_KEY, GOOGLE_API_KEY or .env, wins until unset.")


def _try_replacement(key: str) -> None:
    """A key that Gemini refuses must not replace the saved one."""
    from weather_agent.models.trial import try_key  # LangChain is slow to import

    streams.note("Trying the key, as it would replace the saved one.")
    with Assistant() as assistant:
        if doubt := try_key(key, assistant.settings, str(assistant.chosen_model)):
            streams.note(doubt)


def _save_notify() -> None:
    prompt = "Paste Apprise addresses, such as ntfys://ntfy.sh/my-topic (they will not show): "
    urls = (getpass(prompt) if sys.stdin.isatty() else streams.read_all()).split()
    if not urls:
        raise InputError("No address was given. One looks like ntfys://ntfy.sh/my-topic.")
    if errors := find_targets(urls)[1]:
        raise errors[0]
    path = Settings.load().data_dir / NOTIFY_FILE
    files.write_private(path, "\n".join(urls) + "\n")
    streams.say(f"Saved in {path}. Try it with: weather-agent watch test")
    if set(Settings.load().notify_addresses) != set(urls):
        streams.note("WEATHER_AGENT_NOTIFY wins until it is unset.")
