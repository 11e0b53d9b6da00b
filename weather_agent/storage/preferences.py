"""What the assistant knows about its user: home, named places, units and other preferences."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from weather_agent.basics import keys
from weather_agent.basics.locales import clock_named, language_named, usual_clock
from weather_agent.errors import InputError, NoHomeError, SettingsError, StorageError
from weather_agent.period.quiet import QuietHours, read_quiet_hours
from weather_agent.places.query import PERSONAL
from weather_agent.settings import Settings
from weather_agent.storage.preference_names import (
    COMMUTE,
    PLACE,
    PREFERENCES,
    canonical,
    label_of,
    meaning,
    preference_named,
)
from weather_agent.storage.preference_stores import PreferenceStore
from weather_agent.storage.seen import Seen
from weather_agent.storage.watches import WatchRows
from weather_agent.weather.units import Units

DEFAULT_QUIET = "22-7"
MEANS_HOME = ("", "home", "here", "outside", "location", "current_location")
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
    has_terminal: bool = True  # so that advice may name a command
    language: str | None = None  # None leaves it to the language of each question

    def location(self, wanted: str) -> str:
        """What to look up for `wanted`, which may be empty, "home" or a saved name."""
        keys.refuse_in(wanted)
        name = label_of(wanted)
        if name in PERSONAL and name not in self.places:  # a geocoder would find some "Work"
            advice = f'Name the town, or say "my {name} is in TOWN"{self._or_run(name)}'
            raise InputError(f"No place is saved as {name}. {advice}")
        if name not in MEANS_HOME:
            return self.places.get(name, wanted)
        if not self.home:
            advice = f'Name a place, or say "I live in TOWN"{self._or_run("home")}'
            raise NoHomeError(f"No place was named and no home is saved. {advice}")
        return self.home

    def _or_run(self, name: str) -> str:
        return f", or run: weather-agent config set {name} TOWN" if self.has_terminal else "."


class Preferences:
    """Saved values and settings together. A setting wins, except over a visitor's own choice."""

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
        given = {each.name: getattr(settings, each.setting) for each in PREFERENCES if each.setting}
        self._given = {name: value for name, value in given.items() if value}
        self._visitor = visitor
        self.has_terminal = not visitor  # the page sets it to False for its owner too
        self._until_exit: dict[str, str] = {}  # changes not saved, or that a setting would hide
        self.failure: StorageError | None = None  # why the last change was not saved

    def load(self, country_of: Callable[[str], str | None] | None = None) -> Profile:
        """`country_of` finds the country of a home, whose units apply where none are chosen."""
        if self._visitor:  # a later layer wins
            layers = [self._given, self._store.read(), self._until_exit]
        else:
            layers = [self._store.read(), self._given, self._until_exit]
        values = {name: value for layer in layers for name, value in layer.items()}
        chosen = ", ".join(layer.get("units", "") for layer in layers)  # "mph" keeps the rest
        places = {k.removeprefix(PLACE): v for k, v in values.items() if k.startswith(PLACE)}
        twelve_hour = clock_named(values.get("clock") or usual_clock(self.settings.country)) == "12"
        language = self.settings.language
        if not language and "language" in values:
            language = language_named(values["language"])
        home, model, commute = map(values.get, ("home", "model", COMMUTE))
        try:
            quiet = read_quiet_hours(values.get("quiet", DEFAULT_QUIET))
        except InputError as error:
            raise SettingsError(f"In the setting for quiet hours, {error}") from None
        units = self._units(chosen, partial(country_of, home) if country_of and home else None)
        return Profile(
            home, places, units, model, twelve_hour, commute, quiet, self.has_terminal, language
        )

    def _units(self, chosen: str, home_country: Callable[[], str | None] | None) -> Units:
        """Many machines outside the US have its locale, so home's country counts for more."""
        country = self.settings.country
        try:
            country_matters = Units.of_country("US").changed(chosen) != Units().changed(chosen)
        except InputError as error:
            raise SettingsError(f"In the setting for units, {error}") from None
        if home_country and country_matters and "country" not in self.settings.model_fields_set:
            country = home_country() or country
        return Units.of_country(country).changed(chosen)

    def set(self, name: str, value: str) -> str:
        """Save a value. Returns a sentence on why the change will not last, if it will not."""
        self.settings.refuse_keys_in(f"{name} {value}")
        name, self.failure = meaning(name), None
        places = self.load().places if name.startswith(PLACE) else {}
        if len(places.keys() - {name.removeprefix(PLACE)}) >= MAX_PLACES:
            raise InputError(f"{MAX_PLACES} places are saved already. Remove one first.")
        self._until_exit[name] = value
        try:
            self._store.write(name, value)
        except StorageError as error:
            self.failure = error
            return f"{error} The change lasts only until this program ends."
        if name in self._given and not self._visitor:
            return f"Next time, the {name} set by a flag, a variable or .env will win again."
        del self._until_exit[name]
        return ""

    def unset(self, name: str) -> bool:
        """Forget what a conversation names. False if nothing was saved under that name."""
        return self.remove(self.place_called(name) or canonical(name))

    def remove(self, name: str) -> bool:
        """Forget any value, given the name that it is saved under. False if there was none."""
        self._until_exit.pop(name, None)
        saved = name in self._store.read()
        if saved:
            self._store.write(name, None)
        return saved

    def place_called(self, typed: str) -> str | None:
        """The full name of a saved place, even one called "city". A preference's own name wins."""
        name = PLACE + label_of(typed)
        return name if name in self._store.read() and not preference_named(typed) else None
