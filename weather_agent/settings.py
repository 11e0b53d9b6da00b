"""Settings: an argument wins, then the environment, then `.env`, then the saved key."""

import os
import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

import platformdirs
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    model_validator,
)

from weather_agent.basics import files, keys, keyvalues, trust
from weather_agent.basics.locales import clock_named, country_code, country_of_locale, language_tag
from weather_agent.errors import SettingsError

PUBLIC_NOMINATIM = "https://nominatim.openstreetmap.org"
PUBLIC_NWS = "https://api.weather.gov"
GET_A_KEY = "get a free key at https://aistudio.google.com/apikey"
NOTIFY_FILE = "notify.txt"

PREFIX = "WEATHER_AGENT_"
# Names that other tools already use. The rest are the prefix and the field's name.
STANDARD_NAMES = {
    "gemini_api_key": ["GOOGLE_API_KEY", "GEMINI_API_KEY"],  # in the order of Google's SDK
    "gemini_url": ["GOOGLE_GEMINI_BASE_URL"],
    "openai_api_key": ["OPENAI_API_KEY"],
    "openai_url": ["OPENAI_BASE_URL"],
    "ollama_api_key": ["OLLAMA_API_KEY"],
    "ollama_url": ["OLLAMA_HOST"],
}


def _web_address(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("should be an address such as https://example.org")
    return url.rstrip("/")


def _header_safe(key: SecretStr) -> SecretStr:
    if not keys.HEADER_SAFE.fullmatch(key.get_secret_value()):
        raise ValueError("holds a space or a character that no key has; paste it again")
    return key


def _contact(text: str) -> str:
    if not re.fullmatch(r"[ -~]{1,200}", text):
        raise ValueError("should be an email or web address, in ASCII and on one line")
    return text


Address = Annotated[str, AfterValidator(_web_address)]
Country = Annotated[str, AfterValidator(country_code)]
Key = Annotated[SecretStr, AfterValidator(_header_safe)]


class Settings(BaseModel):
    """Everything that can be configured. `docs/settings.md` explains each field."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    model: str | None = None
    fallback: str | None = None
    critic: str | None = None
    home_place: str | None = None
    units: str | None = None
    quiet_hours: str | None = None
    language: Annotated[str, AfterValidator(language_tag)] | None = None
    clock: Annotated[str, AfterValidator(clock_named)] | None = None
    contact: Annotated[str, AfterValidator(_contact)] | None = None
    demo: bool = False
    look_ahead: bool = True
    timeout: float = Field(default=60, gt=0, le=3600)
    keep_days: float | None = Field(default=None, gt=0, le=36500)
    country: Country | None = Field(default_factory=country_of_locale)

    gemini_api_key: Key | None = None
    openai_api_key: Key | None = None
    ollama_api_key: Key | None = None
    open_meteo_api_key: Key | None = None
    api_token: Key | None = None

    gemini_url: Address | None = None
    openai_url: Address | None = None
    ollama_url: str | None = None  # Ollama also takes a bare host and port
    nominatim_url: Address = PUBLIC_NOMINATIM
    nominatim_interval: float = Field(default=1, ge=0, le=60)
    open_meteo_url: Address | None = None
    nws_url: Address = PUBLIC_NWS
    warnings_url: Address | Literal["off"] | None = None
    notify: SecretStr | None = None  # Apprise addresses, with spaces between
    database_url: SecretStr | None = None
    data_dir: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default_factory=lambda: platformdirs.user_data_path("weather-agent", appauthor=False)
    )

    # No variable sets these.
    notices: tuple[str, ...] = ()  # what `load` ignored, to tell the user
    how_to_give_key: str = keys.IN_A_TERMINAL
    withheld: tuple[str, ...] = ()  # the providers whose keys are kept from a page's visitor

    @classmethod
    def load(cls, **arguments: Any) -> Self:
        """Read the settings. An argument of None counts as not given."""
        dotenv, notices = _read_dotenv(Path(".env"))
        notices += _misspelling_notices(os.environ)
        notices += [
            f"{name} names a file that is not there, so it was ignored."
            for name in trust.stale_variables()
        ]
        given = {name: value for name, value in arguments.items() if value is not None}
        try:
            settings = cls(**dotenv | _fields_set_by(os.environ) | given, notices=notices)
        except ValidationError as error:
            raise _settings_error(error, given) from None
        return settings._with_saved_secrets()

    def _with_saved_secrets(self) -> Self:
        """Add what `config set key` and `config set notify` saved, unless a variable is set."""
        saved = {}
        if not self.gemini_api_key and (key := keys.read(self.data_dir)):
            saved["gemini_api_key"] = SecretStr(key)
        if not self.notify and (addresses := files.read_secret(self.data_dir / NOTIFY_FILE)):
            saved["notify"] = SecretStr(addresses)
        return self.model_copy(update=saved)

    @model_validator(mode="after")
    def _keep_to_nominatims_policy(self) -> Self:
        public = urlsplit(self.nominatim_url).hostname == urlsplit(PUBLIC_NOMINATIM).hostname
        if public and self.nominatim_interval < 1:
            raise ValueError(
                "WEATHER_AGENT_NOMINATIM_INTERVAL may be under 1 only with a "
                "WEATHER_AGENT_NOMINATIM_URL of your own"
            )
        return self

    @property
    def day_first(self) -> bool | None:
        """Whether 03/04 is the 3rd of April here; None where that is not known or is mixed."""
        if self.country in (None, "CA", "ZA", "KE"):
            return None
        return self.country not in ("US", "PH", "CN", "JP", "KR", "TW", "HU", "LT", "MN")

    @property
    def secrets(self) -> list[str]:
        whole = [v for name, v in vars(self).items() if type(v) is SecretStr and name != "notify"]
        return [value.get_secret_value() for value in whole] + self.notify_addresses

    @property
    def notify_addresses(self) -> list[str]:
        return list(dict.fromkeys(self.notify.get_secret_value().split())) if self.notify else []

    def refuse_keys_in(self, text: str) -> None:
        """A question goes to a model and into the history, so it must hold no key."""
        keys.refuse_in(text, self.secrets, self.how_to_give_key)

    def redact(self, text: str) -> str:
        """`text` without any key, for messages that quote a user, a library or a server."""
        return keys.redact(text, self.secrets)


FIELDS = [f for f in Settings.model_fields if f not in ("notices", "how_to_give_key", "withheld")]


def variable_names(field: str) -> list[str]:
    return STANDARD_NAMES.get(field, [PREFIX + field.upper()])


def environment_only(field: str) -> bool:
    """Whether `.env` may not set this field. A stranger's `.env` must not redirect our requests."""
    return field.endswith(("_url", "_dir", "notify"))


def _settings_error(error: ValidationError, arguments: Mapping[str, Any]) -> SettingsError:
    """Pydantic's first complaint, naming the argument or the variable that is at fault."""
    fault = error.errors()[0]
    reason = re.sub(r"^(Value error,|Input|String) ", "", fault["msg"])
    if not fault["loc"]:  # a rule about several fields names them itself
        return SettingsError(f"{reason}. Correct it or unset it.")
    field = str(fault["loc"][0])
    if field in arguments:
        return SettingsError(f"The {field} {reason}.")
    return SettingsError(f"{variable_names(field)[-1]} {reason}. Correct it or unset it.")


def _fields_set_by(variables: Mapping[str, str]) -> dict[str, str]:
    """The fields that `variables` sets. An empty value sets nothing."""
    return {
        field: value
        for field in FIELDS
        for name in reversed(variable_names(field))
        if (value := variables.get(name, "").strip())
    }


def _misspelling_notices(names: Iterable[str]) -> list[str]:
    """A notice for each variable that is named like ours, but sets nothing."""
    known = {name.removeprefix(PREFIX): name for f in FIELDS for name in variable_names(f)}
    notices = []
    for name in sorted(names):
        if name.upper().startswith(PREFIX) and name not in known.values():
            close = get_close_matches(name.upper().removeprefix(PREFIX), known, 1, 0.55)
            guess = f" Did you mean {known[close[0]]}?" if close else ""
            notices.append(f"{name} is not a setting, so it was ignored.{guess}")
    return notices


def _read_dotenv(path: Path) -> tuple[dict[str, str], list[str]]:
    """The fields that the file may set, and a notice for each line that was ignored."""
    lines = keyvalues.read(path, holds_place=lambda name: name.endswith("home_place"))
    notices = [
        f"Line {line.number} of .env is not NAME=value, so it was ignored."
        for line in lines
        if line.unread or re.search(r"[^\w.-]", line.name)  # such as another shell's %NAME%
    ]
    variables = {line.name.upper(): line.value for line in lines}
    notices += [*keyvalues.encoding_notices(lines, path), *_misspelling_notices(variables)]
    values = _fields_set_by(variables)
    for field in sorted(values):
        if environment_only(field):
            del values[field]
            notices.append(
                f"{variable_names(field)[-1]} in .env was ignored: "
                "addresses are read from the environment only."
            )
    return values, notices
