"""Which models a question goes to, and how each is loaded. An SDK is imported only when used."""

from __future__ import annotations

import hashlib
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from weather_agent.basics.clock import Clock
from weather_agent.errors import MissingExtraError, SettingsError
from weather_agent.models.failures import ReplyError, explain_loading
from weather_agent.settings import GET_A_KEY, Settings

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel
    from langchain_core.messages import AIMessage
    from langchain_core.runnables import Runnable
    from langchain_core.tools import BaseTool

DEFAULT_MODEL = "gemini-3.8-flash"
SPARE_MODEL = "gemini-3.5-flash-lite"  # quotas are counted per model
BUILTIN = "builtin"


class Model:
    """A model that can be asked. It is loaded once, so that its connections are reused."""

    def __init__(
        self,
        name: str,
        provider: str,
        load: Callable[[], BaseChatModel],
        quota: str = "",
        new_key: str = "Check the key",
    ) -> None:
        self.name = name
        self.provider = provider
        self.quota = quota  # names the daily quota that it draws on
        self.new_key = new_key  # what to do if its key is refused
        self._load = cache(load)
        self._bound: dict[tuple[str, ...], Runnable[Any, AIMessage]] = {}  # by the tools' names
        self._lock = threading.Lock()

    def with_tools(self, tools: Sequence[BaseTool] = ()) -> Runnable[Any, AIMessage]:
        """The chat model, with `tools` bound to it if there are any."""
        names = tuple(tool.name for tool in tools)
        with self._lock:
            try:
                chat = self._load()
            except Exception as error:  # an SDK, a proxy or a certificate file may be at fault
                raise explain_loading(error) from error
            if names not in self._bound:
                self._bound[names] = chat.bind_tools(tools) if tools else chat
            return self._bound[names]


class Providers:
    """The models that one assistant has used."""

    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._settings = settings
        self._clock = clock
        self._models: dict[str | int, Model] = {}

    def models_for(self, chosen: str | BaseChatModel) -> list[Model]:
        """The chosen model and its fallbacks, leaving out those that have no key."""
        if not isinstance(chosen, str):
            name = getattr(chosen, "model", None) or getattr(chosen, "model_name", None)
            own = Model(str(name or chosen.get_name()), "custom", lambda: chosen)
            own = self._models.setdefault(id(chosen), own)
            return [own, *self._with_keys(fallbacks_for(own.provider, self._settings))]

        models = self._with_keys([chosen, *fallbacks_for(provider_of(chosen), self._settings)])
        if not models:
            raise SettingsError(f"There is no key. {missing_key(chosen, self._settings)}")
        with suppress(ReplyError):  # the first request meets the same failure, and falls back
            models[0].with_tools()  # import the SDK now, so that it does not count as a slow reply
        return models

    def no_key_notice(self, chosen: str | BaseChatModel) -> str:
        if isinstance(chosen, str) and (advice := missing_key(chosen, self._settings)):
            return f"No key, so {self.models_for(chosen)[0].name} answers. {advice}"
        return ""

    def _with_keys(self, names: list[str]) -> list[Model]:
        usable = (name for name in dict.fromkeys(names) if not missing_key(name, self._settings))
        return [self._models.setdefault(name, self._new_model(name)) for name in usable]

    def _new_model(self, name: str) -> Model:
        # Each key has quotas of its own, so a quota's name includes a short hash of the key.
        key = self._settings.gemini_api_key
        account = hashlib.sha256(key.get_secret_value().encode()).hexdigest()[:8] if key else ""
        load = partial(load_model, name, self._settings, self._clock)
        provider = provider_of(name)
        new_key = f"Check {provider.upper()}_API_KEY"
        if provider == "gemini":
            new_key = f"To use another, {self._settings.how_to_give_key}"
        return Model(name, provider, load, f"quota:{name}:{account}", new_key)


def provider_of(name: str) -> str:
    provider, _, model = name.partition(":")
    if name.isprintable() and " " not in name:
        if provider in ("openai", "ollama") and model:
            return provider
        if name == BUILTIN:
            return BUILTIN
        if name.startswith("gemini-") and name.replace("-", "").replace(".", "").isalnum():
            return "gemini"
    raise SettingsError(
        f"{name[:60]!r} is not a model's name. "
        f"Use a Gemini model such as {DEFAULT_MODEL}, or builtin, openai:NAME or ollama:NAME."
    )


def fallbacks_for(provider: str, settings: Settings) -> list[str]:
    """The models to try, in order, when the chosen one fails."""
    if settings.fallback is None:
        return [SPARE_MODEL, BUILTIN] if provider == "gemini" else [BUILTIN]
    if settings.fallback.lower() in ("off", "none", "false", "no", "0"):
        return []
    return settings.fallback.replace(",", " ").split()


def first_with_key(chosen: str, settings: Settings) -> str | None:
    """The model that a question would go to first."""
    names = [chosen, *fallbacks_for(provider_of(chosen), settings)]
    return next((name for name in names if not missing_key(name, settings)), None)


def missing_key(name: str, settings: Settings) -> str | None:
    """What to do about the key that this model needs, if it has none."""
    provider = provider_of(name)
    no_gemini = provider == "gemini" and not settings.gemini_api_key
    if no_gemini or provider in settings.withheld:
        return f"For Gemini, {GET_A_KEY} and {settings.how_to_give_key}."
    if provider == "openai" and not (settings.openai_api_key or settings.openai_url):
        return f"For {name}, set OPENAI_API_KEY."
    return None


def load_model(name: str, settings: Settings, clock: Clock) -> BaseChatModel:
    provider = provider_of(name)
    if provider == BUILTIN:
        from weather_agent.models.builtin import BuiltinModel

        return BuiltinModel(clock=clock)
    if provider == "gemini":
        from weather_agent.models import gemini

        return gemini.load(name, settings)
    try:
        if provider == "openai":
            from weather_agent.models.openai import load
        else:
            from weather_agent.models.ollama import load
    except ImportError as error:
        raise MissingExtraError(name, "models") from error
    return load(name.partition(":")[2], settings)
