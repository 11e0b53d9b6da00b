"""What the assistant knows about its user: home, named places, commute, units and model."""

import re
from dataclasses import dataclass
from difflib import get_close_matches

from weather_agent.basics import keys
from weather_agent.errors import InputError, NoHomeError, SettingsError, StorageError
from weather_agent.period.quiet import QuietHours, read_quiet_hours
from weather_agent.settings import Settings
from weather_agent.storage.preference_stores import PreferenceStore
from weather_agent.storage.seen import Seen
from weather_agent.storage.watches import WatchRows
from weather_agent.weather.units import Units

NAMES = ("home", "units", "model")  # any other name is a place's, and is kept as place.NAME
PLACE = "place."
COMMUTE = "commute"  # not among NAMES, so that a place may be called that too
QUIET = "quiet"  # the same, and only `config` may change it
DEFAULT_QUIET = "22-7"
MEANS_HOME = ("", "home", "here", "outside", "location", "current_location")
PERSONAL = "work office school college university gym cabin cottage allotment farm club".split()
TWELVE_HOUR = "AU BD CA CO EG IN MX MY NZ PH PK SA US".split()  # countries that write 3 pm
MAX_PLACES = 30  # they are all in every prompt


@dataclass(frozen=True)
class Profile:
    """The preferences in force at one moment."""

    home: str | None
    places: dict[str, str]
    units: Units
    model: str | None
    twelve_hour: bool = False
    commute: str | None = None
    quiet: QuietHours | None = None  # None when quiet hours are off

    def location(self, wanted: str) -> str:
        """What to look up for `wanted`, which may be empty, "home" or a saved name."""
        keys.refuse_in(wanted)
        name = _label(wanted)
        if name in PERSONAL and name not in self.places:  # a geocoder would find some "Work"
            raise InputError(
                f'No place is saved as {name}. Name the town, or say "my {name} is in TOWN", '
                f"or run: weather-agent config set {name} TOWN"
            )
        if name not in MEANS_HOME:
            return self.places.get(name, wanted)
        if not self.home:
            raise NoHomeError(
                "No place was named and no home is saved. Name a place, "
                "or save one with: weather-agent config set home PLACE"
            )
        return self.home


class Preferences:
    """Saved values, under the settings. A visitor's own choices are over them."""

    def __init__(
        self,
        store: PreferenceStore,
        settings: Settings,
        seen: Seen,
        watches: WatchRows | None,
        *,
        visitor: bool = False,
    ) -> None:
        self.seen = seen
        self.watches = watches  # a visitor has none, as nothing could reach them
        self._store = store
        self.settings = settings
        given = {"home": settings.home_place, "units": settings.units, "model": settings.model}
        given[QUIET] = settings.quiet_hours
        self._given = {name: value for name, value in given.items() if value}
        self._visitor = visitor
        self._until_exit: dict[str, str] = {}  # changes that the saved values cannot carry
        self.failure: StorageError | None = None  # why the last change was not saved

    def load(self) -> Profile:
        layers = [self._store.read(), self._given]
        layers = [*(reversed(layers) if self._visitor else layers), self._until_exit]
        units = Units.of_country(self.settings.country)
        values: dict[str, str] = {}
        for layer in layers:
            values |= {_saved_as(name): value for name, value in layer.items()}
            try:
                units = units.changed(layer.get("units", ""))  # "mph" leaves the rest as it was
            except InputError as error:
                raise SettingsError(f"In the setting for units, {error}") from None
        places = {k.removeprefix(PLACE): v for k, v in values.items() if k.startswith(PLACE)}
        twelve_hour = (self.settings.country or "").upper() in TWELVE_HOUR
        home, model, commute = map(values.get, ("home", "model", COMMUTE))
        try:
            quiet = read_quiet_hours(values.get(QUIET, DEFAULT_QUIET))
        except InputError as error:
            raise SettingsError(f"In the setting for quiet hours, {error}") from None
        return Profile(home, places, units, model, twelve_hour, commute, quiet)

    def set(self, name: str, value: str) -> str:
        """Save a value. Returns a sentence on why the change will not last, if it will not."""
        self.settings.refuse_keys_in(f"{name} {value}")
        name, self.failure = _saved_as(name), None
        places = self.load().places if name.startswith(PLACE) else {}
        if len(places.keys() - {name.removeprefix(PLACE)}) >= MAX_PLACES:
            raise InputError(f"{MAX_PLACES} places are saved already. Remove one first.")
        self._until_exit[name] = value
        try:
            self._store.write((self._spellings(name) or [name])[-1], value)
        except StorageError as error:
            self.failure = error
            return f"{error} The change lasts only until this program ends."
        if name in self._given and not self._visitor:
            return f"Next time, the {name} set by a flag, a variable or .env will win again."
        del self._until_exit[name]
        return ""

    def unset(self, name: str) -> bool:
        """False if nothing was saved under that name."""
        return self.remove(canonical(name))

    def remove(self, name: str) -> bool:
        """`unset` for `config`, which may also remove what a conversation may not."""
        self._until_exit.pop(name, None)
        spellings = self._spellings(name)
        for spelling in spellings:
            self._store.write(spelling, None)
        return bool(spellings)

    def _spellings(self, name: str) -> list[str]:
        """A file edited by hand may say "work" for "place.work"."""
        return [saved for saved in self._store.read() if _saved_as(saved) == name]


def _saved_as(name: str) -> str:
    return QUIET if is_quiet(name) else canonical(name)


def is_quiet(name: str) -> bool:
    return _label(name) in (QUIET, "quiet_hours", "quiet-hours")


def canonical(name: str) -> str:
    """The name that a preference is saved under: "Work" is "place.work"."""
    keys.refuse_in(name)
    label = _label(name.lower().removeprefix(PLACE))
    if label in NAMES or (label == COMMUTE and not name.lower().startswith(PLACE)):
        return label
    if is_quiet(name):
        raise SettingsError("Quiet hours are changed only by: weather-agent config set quiet 23-6")
    if label == "notify":
        raise SettingsError("Addresses are saved only by: weather-agent config set notify")
    if label in ("home_place", "location"):
        return "home"
    if not name.lower().startswith(PLACE) and (meant := get_close_matches(label, NAMES, 1, 0.8)):
        raise SettingsError(
            f"There is no preference {name!r}. Did you mean {meant[0]!r}? "
            f"For a place of that name, write {PLACE}{label}."
        )
    if not re.fullmatch(r"\w[\w-]{0,39}", label) or label.endswith(("key", "token")):
        raise SettingsError(
            f"{name[:40]!r} cannot be saved. Preferences are home, units, model, commute, "
            "or a short name for a place, such as work. A key is saved by: config set key"
        )
    return PLACE + label


def _label(text: str) -> str:
    """The form in which names are compared: "My Mum's house" is "mums_house"."""
    words = re.sub("['’]", "", text.lower()).replace("_", " ").split()
    return re.sub("^(my|our|the)_", "", "_".join(words))
