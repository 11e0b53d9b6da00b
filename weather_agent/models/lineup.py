"""Which models a question goes to, and in what order."""

from __future__ import annotations

import hashlib
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from weather_agent.basics.clock import Clock
from weather_agent.errors import SettingsError
from weather_agent.models.providers import fallbacks_for, load_model, missing_key, provider_of
from weather_agent.settings import Settings

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel


@dataclass(frozen=True)
class Link:
    """One model of a chain."""

    name: str
    provider: str
    load: Callable[[], BaseChatModel]
    quota: str = ""  # names the daily quota that it draws on


class Lineup:
    """Loads each model once, so that its connections are reused."""

    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._settings = settings
        self._clock = clock
        self._loaded: dict[str, BaseChatModel] = {}
        self._loading = threading.Lock()

    def links(self, chosen: str | BaseChatModel) -> list[Link]:
        """The chosen model and its fallbacks, less those that have no key."""
        if not isinstance(chosen, str):
            name = getattr(chosen, "model", None) or getattr(chosen, "model_name", None)
            own = Link(str(name or chosen.get_name()), "custom", lambda: chosen)
            return [own, *self._with_keys(fallbacks_for(own.provider, self._settings))]

        links = self._with_keys([chosen, *fallbacks_for(provider_of(chosen), self._settings)])
        if not links:
            raise SettingsError(f"There is no key. {missing_key(chosen, self._settings)}")
        links[0].load()  # now, so that the import is not taken for a slow reply
        return links

    def no_key_notice(self, chosen: str | BaseChatModel) -> str:
        advice = isinstance(chosen, str) and missing_key(chosen, self._settings)
        return f"No key, so {self.links(chosen)[0].name} answers. {advice}" if advice else ""

    def _with_keys(self, names: list[str]) -> list[Link]:
        return [
            Link(name, provider_of(name), partial(self._load, name), self._quota(name))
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
