"""What the visitors of a shared page get of the owner's keys: nothing, unless the owner says so."""

from typing import Any

from weather_agent.models.providers import BUILTIN, DEFAULT_MODEL, SPARE_MODEL, first_with_key
from weather_agent.settings import FIELDS, Settings

SHARE_KEYS = "--share-keys"


def without_keys(settings: Settings) -> Settings:
    # These are withheld by name: with only an address, they would seem to need no key, and
    # their SDKs would then read the owner's from the environment.
    others = {"openai": settings.openai_api_key, "ollama": settings.ollama_api_key}
    changes: dict[str, Any] = {"withheld": tuple(name for name, key in others.items() if key)}
    if settings.gemini_api_key or changes["withheld"]:
        # The owner's choice of models counted on those keys. A visitor may bring one for Gemini.
        changes |= {"critic": None, "fallback": f"{DEFAULT_MODEL} {SPARE_MODEL} {BUILTIN}"}
    keys = dict.fromkeys(field for field in FIELDS if field.endswith("_api_key"))
    return settings.model_copy(update=changes | keys)


def announcement(settings: Settings, share_keys: bool) -> str:
    """What the owner is told as the page starts."""
    if share_keys:
        return f"Whoever can reach the page can spend your keys, as you gave {SHARE_KEYS}."
    model = first_with_key(settings.model or DEFAULT_MODEL, without_keys(settings))
    return (
        f"Visitors from other machines get {model or 'no model'}, or use a Gemini key of their "
        f"own. To let them spend your keys, add {SHARE_KEYS}."
    )
