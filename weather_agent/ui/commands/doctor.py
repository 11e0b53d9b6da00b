"""`doctor`: try the key, the model and each service, and say what to do about what fails."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import typer

from weather_agent.assistant import Assistant
from weather_agent.basics.trust import stale_variables
from weather_agent.errors import ModelError, StorageError, WeatherAgentError
from weather_agent.models.providers import BUILTIN, missing_key
from weather_agent.ui.commands.options import Demo, Model
from weather_agent.ui.terminal import streams
from weather_agent.wording.phrases import counted

QUESTION = "What is the temperature in London tomorrow?"


def doctor(model: Model = None, demo: Demo = None) -> None:
    """Try the key, the model and each service. This uses two model requests."""
    assistant = Assistant(model, demo=demo)
    with suppress(WeatherAgentError):  # the trial of the storage reports it
        assistant.preferences.load()
    streams.note(*assistant.take_notices())
    model = str(assistant.chosen_model)
    if advice := missing_key(model, assistant.settings):
        streams.say(f"note  Key: there is none, so the built-in model answers. {advice}")
        model = BUILTIN
    for name in stale_variables():
        streams.say(f"note  {name} names a file that is not there, so it is ignored.")

    healthy = True
    for name, trial in trials(assistant, model).items():
        try:
            streams.say(f"ok    {name}: {trial()}")
        except WeatherAgentError as error:
            streams.say(f"FAIL  {name}: {streams.described(error)}")
            healthy = False
    raise typer.Exit(0 if healthy else 1)


def trials(assistant: Assistant, model: str) -> dict[str, Callable[[], str]]:
    """The trials by name. Each returns what it found, or raises an error if something is wrong."""

    def probe(name: str) -> str:
        found = assistant.forecaster.probes()[name](assistant.desk().deadline)
        return f"{found} (simulated)" if assistant.settings.demo else found

    return {
        "Storage": partial(_storage, assistant),
        "Model": partial(_round_trip, model),
        **{name: partial(probe, name) for name in assistant.forecaster.probes()},
    }


def _storage(assistant: Assistant) -> str:
    assistant.preferences.load()
    count = len(assistant.threads.recent())
    if trouble := assistant.take_notices():
        raise StorageError(" ".join(trouble))
    settings = assistant.settings
    store = "PostgreSQL" if settings.database_url else settings.data_dir
    return f"{counted(count, 'conversation')} in {store}"


def _round_trip(model: str) -> str:
    """Ask the model about simulated weather, so that it is not blamed for a failing service."""
    answer = Assistant(model, demo=True).for_visitor(None).ask(QUESTION)
    if answer.model != model:
        raise ModelError(answer.notices[0])
    if not answer.reports:
        raise ModelError(f"{model} replied, but made no usable tool call. Try another model.")
    accepted = "the key was accepted; " if model.startswith("gemini") else ""
    return f"{accepted}{model} called the tool and answered from its result"
