"""Which models a question goes to, and how each is loaded. An SDK is imported only when used."""

from __future__ import annotations

import hashlib
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from weather_agent.basics.clock import Clock
from weather_agent.errors import MissingExtraError, SettingsError
from weather_agent.settings import GET_A_KEY, Settings

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

DEFAULT_MODEL = "gemini-3.8-flash"
SPARE_MODEL = "gemini-3.5-flash-lite"  # quotas are counted per model
BUILTIN = "builtin"
KEY_NAMES = {"gemini": "GEMINI_API_KEY", "openai": "OPENAI_API_KEY"}


@dataclass(frozen=True)
class Model:
    """A model that can be asked."""

    name: str
    provider: str
    load: Callable[[], BaseChatModel]
    quota: str = ""  # names the daily quota that it draws on


class Providers:
    """Loads each model once, so that its connections are reused."""

    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._settings = settings
        self._clock = clock
        self._loaded: dict[str, BaseChatModel] = {}
        self._loading = threading.Lock()

    def models_for(self, chosen: str | BaseChatModel) -> list[Model]:
        """The chosen model and its fallbacks, less those that have no key."""
        if not isinstance(chosen, str):
            name = getattr(chosen, "model", None) or getattr(chosen, "model_name", None)
            own = Model(str(name or chosen.get_name()), "custom", lambda: chosen)
            return [own, *self._with_keys(fallbacks_for(own.provider, self._settings))]

        models = self._with_keys([chosen, *fallbacks_for(provider_of(chosen), self._settings)])
        if not models:
            raise SettingsError(f"There is no key. {missing_key(chosen, self._settings)}")
        models[0].load()  # now, so that the import is not taken for a slow reply
        return models

    def no_key_notice(self, chosen: str | BaseChatModel) -> str:
        advice = isinstance(chosen, str) and missing_key(chosen, self._settings)
        return f"No key, so {self.models_for(chosen)[0].name} answers. {advice}" if advice else ""

    def _with_keys(self, names: list[str]) -> list[Model]:
        return [
            Model(name, provider_of(name), partial(self._load, name), self._quota(name))
            for name in dict.fromkeys(names)
            if not missing_key(name, self._settings)
        ]

    def _load(self, name: str) -> BaseChatModel:
        with self._loading:
            if name not in self._loaded:
                self._loaded[name] = load_model(name, self._settings, self._clock)
            return self._loaded[name]

    def _quota(self, name: str) -> str:
        """Another key has another quota. A few digits of a hash tell them apart."""
        key = self._settings.gemini_api_key
        account = hashlib.sha256(key.get_secret_value().encode()).hexdigest()[:8] if key else ""
        return f"quota:{name}:{account}"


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


def missing_key(name: str, settings: Settings) -> str | None:
    """What to do about the key that this model needs, if it has none."""
    provider = provider_of(name)
    if provider == "gemini" and not settings.gemini_api_key:
        return f"For Gemini, {GET_A_KEY}."
    if provider == "openai" and not (settings.openai_api_key or settings.openai_url):
        return f"For {name}, set OPENAI_API_KEY."
    return None


def load_model(name: str, settings: Settings, clock: Clock) -> BaseChatModel:
    provider = provider_of(name)
    if provider == BUILTIN:
        from weather_agent.models.builtin.model import BuiltinModel

        return BuiltinModel(clock=clock)
    if provider == "gemini":
        from weather_agent.models.gemini import gemini

        assert settings.gemini_api_key
        key = settings.gemini_api_key.get_secret_value()
        return gemini(name, key=key, url=settings.gemini_url, timeout=settings.timeout)
    try:
        return (_openai if provider == "openai" else _ollama)(name.partition(":")[2], settings)
    except ImportError as error:
        raise MissingExtraError(name, "models") from error


def _openai(model: str, settings: Settings) -> BaseChatModel:
    from langchain_openai import ChatOpenAI
    from pydantic import SecretStr

    return ChatOpenAI(
        model=model,
        api_key=settings.openai_api_key or SecretStr("unused"),  # local servers take any key
        base_url=settings.openai_url,
        timeout=settings.timeout,
        max_retries=0,
        stream_usage=True,
    )


def _ollama(model: str, settings: Settings) -> BaseChatModel:
    from langchain_ollama import ChatOllama

    return ChatOllama(
        model=model, base_url=settings.ollama_url, client_kwargs={"timeout": settings.timeout}
    )
