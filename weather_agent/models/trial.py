"""Trying a Gemini key with one request, before it takes the place of another."""

from langchain_core.messages import HumanMessage
from pydantic import SecretStr

from weather_agent.basics.clock import local_time
from weather_agent.basics.deadline import Deadline
from weather_agent.errors import InputError
from weather_agent.models.failures import explain
from weather_agent.models.providers import DEFAULT_MODEL, Providers, provider_of
from weather_agent.models.request import ask
from weather_agent.settings import Settings

SECONDS = 20


def try_key(key: str, settings: Settings, chosen: str) -> str | None:
    """None if the key works, or else why that is not known. A refused key is an `InputError`.

    An outage or a spent quota says nothing against a key, so it is no refusal.
    """
    settings = settings.model_copy(update={"gemini_api_key": SecretStr(key)})
    name = chosen if provider_of(chosen) == "gemini" else DEFAULT_MODEL
    model = Providers(settings, local_time).models_for(name)[0]
    deadline = Deadline.after(SECONDS)
    try:
        deadline.run(lambda: ask(model, [HumanMessage("Hello")], [], deadline))
    except Exception as error:  # the SDK has its own, and raw ones from its HTTP library
        failure = explain(error, model.provider, model.new_key)
        if failure.kind == "alarm":
            raise InputError(
                "Gemini refused that key, so nothing was changed. It is mistyped, restricted, "
                "disabled or out of credit. Check it at https://aistudio.google.com/apikey"
            ) from None
        return settings.redact(f"The key is kept, but is untried: {name} {failure}.")
    return None
