"""The forecaster as one user meets it: with their home, their named places and their units."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from pydantic import ValidationError

from weather_agent.basics.clock import Clock
from weather_agent.basics.deadline import Deadline
from weather_agent.basics.text import tidy
from weather_agent.errors import InputError, OutOfTimeError, ServiceError
from weather_agent.forecaster.forecaster import Forecaster
from weather_agent.period.commute import Commute, is_commute, read_commute
from weather_agent.storage.preference_names import BY_NAME, COMMUTE, PLACE, canonical
from weather_agent.storage.preferences import Preferences, Profile
from weather_agent.weather.climate import Years
from weather_agent.weather.extras import Extra
from weather_agent.weather.journey import Travel
from weather_agent.weather.limits import Limits
from weather_agent.weather.report import Report
from weather_agent.weather.units import Units

MAX_VALUE = 200
HOME_SECONDS = 5  # to find home's country, the first time; the geocoder's answer is cached
CLOCK = re.compile(r"(?i)\b(12|24)h\b")  # it may be asked for among the units

Include = Literal[Extra, "changes"]  # the forecaster's extras, and one that depends on who asks


@dataclass(frozen=True)
class Desk:
    """Serves one request, within its deadline."""

    forecaster: Forecaster
    preferences: Preferences
    clock: Clock
    deadline: Deadline
    language: str | None = None  # the user's choice, which wins over the language of a question

    def profile(self) -> Profile:
        """The user's preferences, with the units of home's country where they have chosen none."""
        return self.preferences.load(self._country_of)

    @property
    def chosen_language(self) -> str | None:
        return self.language or self.preferences.load().language

    def forecast(
        self,
        location: str,
        when: str,
        *,
        include: Collection[Include] = (),
        units: str = "",
        years: Years | None = None,
        language: str = "",
    ) -> Report:
        """Look up the weather. It counts as seen only once it is passed to `note_seen`."""
        if not set(include) <= set(get_args(Include)):
            raise InputError(f"`include` is a list of any of: {', '.join(get_args(Include))}.")
        profile, language = self._reader(units, language)
        report = self.forecaster.report(
            profile.location(location),
            when,
            units=Units(),
            include=[extra for extra in include if extra != "changes"],
            years=years,
            language=language,
            deadline=self.deadline,
            commute=self.commute_for(when),
            twelve_hour=profile.twelve_hour and language.startswith("en"),
        )
        if "changes" in include:
            report = self._compared(report)
        return _for_reader(report.in_units(profile.units), profile, language)

    def note_seen(self, report: Report) -> Report:
        """Note that the user is being shown a forecast, so that a later one is compared with it."""
        if report.search:  # they are told the best times, and not the forecast
            return report
        return with_kept(report, self.preferences.seen.add(report, self.clock()))

    def windows(
        self,
        location: str,
        when: str,
        *,
        activity: str | None = None,
        duration: float | None = None,
        units: str = "",
        language: str = "",
        **limits: Any,
    ) -> Report:
        profile, language = self._reader(units, language)
        report = self.forecaster.windows(
            profile.location(location),
            when,
            limits=_limits(limits),
            activity=activity,
            duration=duration,
            language=language,
            units=profile.units,
            deadline=self.deadline,
            commute=self.commute_for(when),
            twelve_hour=profile.twelve_hour and language.startswith("en"),
        )
        return _for_reader(report, profile, language)

    def route(
        self,
        stops: Sequence[str],
        depart: str = "",
        *,
        by: Travel = "car",
        arrive: str = "",
        units: str = "",
        language: str = "",
    ) -> Report:
        profile, language = self._reader(units, language)
        report = self.forecaster.route(
            [profile.location(stop) for stop in stops],
            depart,
            by=by,
            arrive=arrive,
            units=profile.units,
            deadline=self.deadline,
            language=language,
        )
        return _for_reader(report, profile, language)

    def past_years(
        self,
        location: str,
        when: str = "",
        *,
        limit: str = "",
        years: Years | None = None,
        units: str = "",
        language: str = "",
    ) -> Report:
        profile, language = self._reader(units, language)
        report = self.forecaster.past_years(
            profile.location(location),
            when,
            limit=limit,
            years=years,
            units=profile.units,
            deadline=self.deadline,
            language=language,
        )
        return _for_reader(report, profile, language)

    def commute_for(self, when: str) -> Commute | None:
        """The saved commute, if `when` speaks of one."""
        saved = when and is_commute(when) and self.preferences.load().commute
        return read_commute(saved) if saved else None

    def look_ahead(self, location: str) -> None:
        """Fill the caches for a lookup that is about to be asked for."""
        location = self.preferences.load().location(location)
        self.forecaster.warm(location, self.deadline, self.chosen_language or "en")

    def remember(self, name: str, value: str) -> str:
        """Check and save a home, a named place, a commute or units. Returns what changed."""
        name, value = canonical(name), tidy(value)
        if name == "model":
            raise InputError("The model is a setting, which only the user can change.")
        if not 0 < len(value) <= MAX_VALUE:
            raise InputError(f"Give a value for {name}, of at most {MAX_VALUE} characters.")
        if name == COMMUTE and not any(map(str.isdigit, value)):
            name = PLACE + name
        if name == "units" and (clock := CLOCK.search(value)):
            rest = CLOCK.sub("", value).strip(", ")
            return (
                f"{rest and self.remember(name, rest)} {self.remember('clock', clock[1])}".strip()
            )
        if name == "clock":
            value = str(BY_NAME[name].check(value))
            shown = f"{value} hours"
        elif name == COMMUTE:
            value = shown = str(read_commute(value))
        elif name == "units":
            value = shown = str(self.profile().units.changed(value))
        else:
            value = self.preferences.load().location(value)
            shown = self._resolved(value)
        caveat = self.preferences.set(name, value)
        return f"Saved {name.replace(PLACE, 'the place ')}: {shown}. {caveat}".strip()

    def forget(self, name: str) -> str:
        forgotten = self.preferences.unset(name)
        return f"Forgot your {name}." if forgotten else f"Nothing was saved as {name}."

    def _reader(self, units: str, language: str) -> tuple[Profile, str]:
        """The profile with the units and the clock that one request asks for, and its language."""
        profile, clock = self.profile(), CLOCK.search(units)
        asked = replace(
            profile,
            units=profile.units.changed(CLOCK.sub("", units)),
            twelve_hour=clock[1] == "12" if clock else profile.twelve_hour,
        )
        return asked, self.language or profile.language or language or "en"

    def _compared(self, report: Report) -> Report:
        """A metric report, with the forecast that the user last saw for the same hours."""
        seen, now = self.preferences.seen, self.clock()
        compared = report.model_copy(update={"changes": seen.before(report, now)})
        return with_kept(compared, seen.can_keep(report, now))

    def _country_of(self, home: str) -> str | None:
        """A home that cannot be found must not stop a question about somewhere else."""
        with suppress(InputError, ServiceError, OutOfTimeError):
            deadline = self.deadline.within(HOME_SECONDS)
            return self.forecaster.country_of(home, deadline, self.chosen_language or "en")
        return None

    def _resolved(self, location: str) -> str:
        """What a name will be taken to mean. A name that does not exist is an error."""
        with suppress(ServiceError, OutOfTimeError):
            match = self.forecaster.locate(location, self.deadline)
            others = f" (not {'; '.join(match.alternatives)})" if match.alternatives else ""
            return ". ".join([match.name + others, *(note.rstrip(".") for note in match.notes)])
        return f"{location} (not checked, as the geocoders cannot be reached)"


def with_kept(report: Report, kept: bool) -> Report:
    """The report, with its comparison saying whether this forecast is kept for next time."""
    if not report.changes:
        return report
    return report.model_copy(update={"changes": report.changes.model_copy(update={"kept": kept})})


def _for_reader(report: Report, profile: Profile, language: str) -> Report:
    return report.model_copy(update={"language": language, "twelve_hour": profile.twelve_hour})


def _limits(given: dict[str, Any]) -> Limits:
    try:
        return Limits.model_validate(given, extra="forbid")
    except ValidationError as error:
        fault = error.errors()[0]
        raise InputError(f"The limit {fault['loc'][0]} is wrong: {fault['msg']}.") from None
