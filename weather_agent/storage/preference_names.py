"""What a name means, in preferences.txt or to `config set`: a preference, a place, or a mistake."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches

from weather_agent.basics import keys
from weather_agent.basics.locales import clock_named, language_named
from weather_agent.errors import SettingsError
from weather_agent.period.quiet import read_quiet_hours
from weather_agent.settings import FIELDS, PREFIX, environment_only, variable_names
from weather_agent.weather.units import Units

PLACE = "place."  # a place is saved as place.NAME, so it may have any name
COMMUTE = "commute"
LONG_NAME = 7  # letters. A shorter synonym is one slip away from a place: "rain" and "train"


@dataclass(frozen=True)
class Preference:
    name: str
    setting: str | None = None  # the field of `Settings` that wins over the saved value
    aliases: str = ""  # other spellings of the name, with spaces between
    synonyms: str = ""  # words that plainly mean it, but that could also name a place
    check: Callable[[str], object] = str  # raises an InputError for a bad value
    config_only: bool = False  # a conversation may not change it


def _checked(name: str, read: Callable[[str], str]) -> Callable[[str], str]:
    """One of the settings' readers, with its complaint as a sentence."""

    def check(value: str) -> str:
        try:
            return read(value)
        except ValueError as error:
            raise SettingsError(f"The {name} {error}.") from None

    return check


PREFERENCES = [
    Preference(
        "home",
        setting="home_place",
        aliases="home_place location",
        synonyms="city town place address postcode zip zip_code hometown home_town home_city "
        "home_location default_city default_location default_place",
    ),
    Preference(
        "units",
        setting="units",
        synonyms="unit unit_system temperature temperature_unit temperature_units temp temp_unit "
        "degrees wind wind_speed wind_unit wind_units speed rain precipitation pressure",
        check=Units().changed,
    ),
    Preference("model", setting="model", synonyms="llm model_name gemini_model"),
    Preference(COMMUTE),
    Preference(
        "quiet",
        setting="quiet_hours",
        aliases="quiet_hours",
        synonyms="quiet_time do_not_disturb dnd",
        check=read_quiet_hours,
        config_only=True,
    ),
    Preference(
        "clock",
        setting="clock",
        synonyms="time_format hour_format clock_format",
        check=_checked("clock", clock_named),
    ),
    Preference(
        "language",
        setting="language",
        synonyms="lang locale",
        check=_checked("language", language_named),
        config_only=True,
    ),
]
BY_NAME = {name: each for each in PREFERENCES for name in (each.name, *each.aliases.split())}
BY_SYNONYM = {name: each for each in PREFERENCES for name in each.synonyms.split()}


def _how_to_set(field: str) -> str:
    where = "the environment" if environment_only(field) else "the environment or .env"
    return f"Set {variable_names(field)[-1]} in {where}."


# What to do instead, for the names that people try and that are no preferences.
ADVICE = {
    **{" ".join([field, *variable_names(field)]).lower(): _how_to_set(field) for field in FIELDS},
    "region country_code": _how_to_set("country"),
    "time 12h 24h": "Did you mean 'clock'? It is 12 or 24.",
    "date_format": f"The order of a date follows the country. {_how_to_set('country')}",
    "timezone time_zone tz": "Times are always on each place's own clock.",
    "latitude longitude lat lon coordinates": "Give both to a place, as in: home = 53.8, -1.55",
    "notify notifications": "Addresses are saved only by: weather-agent config set notify",
    "key gemini_api_key google_api_key": "A key is saved only by: weather-agent config set key",
    "format theme colour color debug provider": "`weather-agent config` shows what can be set.",
}
ADVICE_BY_NAME = {name: advice for names, advice in ADVICE.items() for name in names.split()}


def meaning(typed: str) -> str:
    """The name that a value is saved under: "Temperature" is "units", "Work" is "place.work"."""
    keys.refuse_in(typed)
    word = _word(typed)
    if preference := BY_NAME.get(word) or BY_SYNONYM.get(word):
        return preference.name
    label = label_of(typed.lower().removeprefix(PLACE))
    if not re.fullmatch(r"\w[\w-]{0,39}", label):
        raise SettingsError(
            f"{typed[:40]!r} cannot be saved. Preferences are "
            f"{', '.join(each.name for each in PREFERENCES)}, or a short name for a place: work."
        )
    if typed.lower().startswith(PLACE):
        return "home" if preference_named(label) is BY_NAME["home"] else PLACE + label
    if advice := _advice(word):
        raise not_a_preference(typed, advice)
    return PLACE + label


def canonical(typed: str) -> str:
    """`meaning`, for a name from a conversation. It refuses synonyms, as they may be guesses."""
    name = meaning(typed)
    if name in BY_NAME and BY_NAME[name].config_only:
        raise SettingsError(f"That is changed only by: weather-agent config set {name}")
    if is_synonym(typed):
        raise not_a_preference(typed, f"Did you mean {name!r}?")
    return name


def preference_named(typed: str) -> Preference | None:
    return BY_NAME.get(_word(typed))


def is_synonym(typed: str) -> bool:
    return _word(typed) in BY_SYNONYM


def not_a_preference(typed: str, advice: str) -> SettingsError:
    return SettingsError(
        f"There is no preference {typed!r}. {advice} "
        f"(A place of that name is written {PLACE}{label_of(typed)}.)"
    )


def label_of(text: str) -> str:
    """The form in which names are compared: "My Mum's house" is "mums_house"."""
    words = re.sub("['’?]", "", text.lower()).replace("_", " ").split()
    return re.sub("^(my|our|the)_", "", "_".join(words))


def _word(typed: str) -> str:
    """The form in which the tables above list a name."""
    return label_of(typed.replace("-", " ")).removeprefix(PREFIX.lower())


def _advice(word: str) -> str | None:
    """What to do about a name that is a setting's, or is one slip away from a name that we know."""
    if word in ADVICE_BY_NAME:
        return ADVICE_BY_NAME[word]
    if word.endswith(("key", "token", "password")):
        return ADVICE_BY_NAME["key"]
    long_names = [name for name in [*BY_SYNONYM, *ADVICE_BY_NAME] if len(name) >= LONG_NAME]
    close = get_close_matches(word, long_names, 1, 0.85) or get_close_matches(word, BY_NAME, 1, 0.8)
    if not close:
        return None
    meant = BY_NAME.get(close[0]) or BY_SYNONYM.get(close[0])
    return f"Did you mean {meant.name!r}?" if meant else ADVICE_BY_NAME[close[0]]
