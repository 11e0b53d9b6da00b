"""What the visitors of a shared page get of the owner's keys: nothing, unless the owner says so."""

from typing import Any

from weather_agent.models.providers import BUILTIN, DEFAULT_MODEL, SPARE_MODEL, first_with_key
from weather_agent.settings import Settings

SHARE_KEYS = "--share-keys"


def without_keys(settings: Settings) -> Settings:
    changes: dict[str, Any] = {"open_meteo_api_key": None}
    if settings.gemini_api_key or settings.openai_api_key:
        # The owner's choice of models counted on those keys. A visitor may bring one for Gemini.
        changes |= {"gemini_api_key": None, "critic": None}
        changes |= {"fallback": f"{DEFAULT_MODEL} {SPARE_MODEL} {BUILTIN}"}
    if settings.openai_api_key:  # with an address alone, the model would seem to need no key
        changes |= {"openai_api_key": None, "openai_url": None}
    return settings.model_copy(update=changes)


def announcement(settings: Settings, share_keys: bool) -> str:
    """What the owner is told as the page starts."""
    if share_keys:
        return f"Whoever can reach the page can spend your keys, as you gave {SHARE_KEYS}."
    model = first_with_key(settings.model or DEFAULT_MODEL, without_keys(settings))
    return (
        f"Visitors from other machines get {model or 'no model'}, or use a Gemini key of their "
        f"own. To let them spend your keys, add {SHARE_KEYS}."
    )
