"""The user's watches: adding, listing and removing them, in words fit to show."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from textwrap import indent
from typing import NamedTuple
from zoneinfo import ZoneInfo

from weather_agent.basics.clock import HOUR
from weather_agent.basics.text import tidy
from weather_agent.desk import Desk
from weather_agent.errors import InputError, PeriodError
from weather_agent.facts.scope import Scope
from weather_agent.period.span import FORECAST_DAYS
from weather_agent.period.unbroken import resolve_unbroken
from weather_agent.storage.watches import Row
from weather_agent.watch.echo import described
from weather_agent.watch.last_message import LastMessage, last_message
from weather_agent.watch.openings import windows
from weather_agent.watch.quiet import home_zone
from weather_agent.watch.told import SentState
from weather_agent.watch.watch import ChangeRule, ScheduleRule, WarningRule, Watch, WindowRule
from weather_agent.weather.quantities import UNITS
from weather_agent.weather.report import Report
from weather_agent.weather.series import on_clock
from weather_agent.wording import phrases

LATELY = 3 * HOUR
ONLY_PRINTED = "Messages are only printed. To have them sent: weather-agent config set notify"
NOT_OFFERED = (
    "Watches are not offered here, so nothing will be sent. "
    "They work where weather-agent runs on your own machine."
)


class Saved(NamedTuple):
    row: Row
    watch: Watch | None  # None if it cannot be read
    text: str  # as it was understood

    @property
    def id(self) -> int:
        return self.row.id

    @property
    def last_message(self) -> LastMessage | None:
        return last_message(self.row)


class Watchlist:
    def __init__(self, desk: Desk) -> None:
        """A visitor has none, and gets an `InputError` that says so."""
        if not desk.preferences.watches:
            raise InputError(NOT_OFFERED)
        self.rows = desk.preferences.watches
        self._desk, self._settings = desk, desk.preferences.settings

    def add(self, words: str) -> str:
        """Save what the words ask for, all or none. Returns it as understood, and what follows."""
        self._settings.refuse_keys_in(words)
        known = {_identity(saved.watch): saved.id for saved in self.all() if saved.watch}
        lines: list[str] = []
        notes: list[str] = []
        for watch in list(self._read(tidy(words), notes)):
            if not (id := known.get(_identity(watch))):
                id = self.rows.add(watch.model_dump_json(exclude_none=True))
                known[_identity(watch)] = id
            lines.append(f"Watch {id}: {described(watch)}.")
        return "\n".join(dict.fromkeys([*lines, *notes, *self._quiet_hours(), *self.advice()]))

    def all(self) -> list[Saved]:
        """Those that have not ended."""
        return [saved for saved in map(_saved, self.rows.all()) if not self._has_ended(saved)]

    def listing(self) -> str:
        """Each watch, and under it its last message."""
        lines = []
        for saved in self.all():
            lines.append(f"{saved.id:3}  {saved.text}")
            if last := saved.last_message:
                heading = f"Last message, {phrases.age(last.at, self._desk.clock())}: {last.fate}."
                lines += [indent(heading, " " * 5), indent(last.text, " " * 7)]
        return "\n".join(lines)

    def remove(self, id: int | str) -> str:
        saved = next((each for each in self.all() if str(each.id) == str(id)), None)
        if not (saved and self.rows.remove(saved.id)):
            raise InputError(f"There is no watch {str(id)[:20]}. Use a number from the list.")
        return f"Removed watch {id}."

    def swept(self) -> Iterator[Saved]:
        """The same as `all`, deleting those that have ended."""
        for saved in map(_saved, self.rows.all()):
            if self._has_ended(saved):
                self.rows.remove(saved.id)
            else:
                yield saved

    def advice(self) -> list[str]:
        """What stands between a watch and a message, if anything does."""
        last, now, lines = self.rows.last_check, self._desk.clock(), []
        if not last or now - last > LATELY:
            ran = f"The last check was {phrases.age(last, now)}" if last else "No check has run yet"
            demo = " --demo" if self._settings.demo else ""
            lines.append(
                f"{ran}, and nothing will be sent until one does. Leave `weather-agent watch run"
                f"{demo}` running, or schedule checks as `weather-agent watch list{demo}` shows."
            )
        if not self._settings.notify:
            lines.append(ONLY_PRINTED)
        return lines

    def _quiet_hours(self) -> list[str]:
        """This also notes home's time zone, while the geocoder is in use anyway."""
        if not (hours := self._desk.preferences.load().quiet):
            return []
        zone = home_zone(self._desk, self.rows)
        clock = f"{zone.key} time" if isinstance(zone, ZoneInfo) else "on this machine's clock"
        sentence = f"From {hours}, {clock}, only what cannot wait is sent."
        return [sentence] if self._settings.notify else []

    def _has_ended(self, saved: Saved) -> bool:
        return bool(saved.watch and saved.watch.end and saved.watch.end <= self._desk.clock())

    def _read(self, words: str, notes: list[str]) -> Iterator[Watch]:
        from weather_agent.watch.reading import Request  # a check has no need of the reader

        desk, now, profile = self._desk, self._desk.clock(), self._desk.preferences.load()
        request = Request(words, now)
        units = profile.units.changed(request.units)
        for place, when in request.legs:
            rules = request.rules(when, units.by_field(UNITS))
            location = profile.location(place)
            match = desk.forecaster.locate(location, desk.deadline)
            report = desk.forecaster.report(
                location, f"next {FORECAST_DAYS} days", units=units, deadline=desk.deadline
            )
            if match.alternatives:
                notes.append(f"Other matches: {'; '.join(match.alternatives)}.")
            notes += match.notes
            for rule in rules:
                start, end = self._period(when, report)
                dated = when and not isinstance(rule, ScheduleRule)
                watch = Watch(
                    words=words,
                    rule=rule,
                    place=match.model_copy(update={"alternatives": [], "notes": []}),
                    timezone=report.place.timezone,
                    start=start if dated else None,
                    end=end if dated else None,
                    units=units,
                    twelve_hour=profile.twelve_hour,
                    first=SentState(at=now),
                )
                yield _settled(watch, Scope.of(report, now))

    def _period(self, when: str, report: Report) -> tuple[datetime, datetime]:
        now = self._desk.clock().astimezone(zone := ZoneInfo(report.place.timezone))
        period = resolve_unbroken(when, now, day_first=self._settings.day_first)
        if period.end <= now:
            raise PeriodError(f"“{when}” is over. A watch is for a time still to come.")
        return on_clock(period.start, zone), on_clock(period.end, zone)


def _settled(watch: Watch, whole: Scope) -> Watch:
    """With what only a first report can tell."""
    rule, scope, warnings = watch.rule, watch.hours_in(whole), whole.report.warnings
    if isinstance(rule, WarningRule) and warnings and warnings.status == "not_covered":
        raise InputError(
            f"I cannot check official warnings for {watch.place.name}: ask the national weather "
            'service. I can watch for the weather itself, such as "gusts over 70 km/h".'
        )
    if isinstance(rule, ChangeRule):
        return watch.model_copy(update={"first": SentState(at=whole.now, hours=scope.hours)})
    if isinstance(rule, WindowRule):  # the preset's limits are spelt out, and so cannot change
        found = windows(watch, rule, scope if scope.length else whole)
        return watch.model_copy(update={"rule": WindowRule.model_validate(dict(found))})
    return watch


def _identity(watch: Watch) -> str:
    return watch.model_dump_json(exclude={"words", "first"})


def _saved(row: Row) -> Saved:
    with suppress(ValueError, KeyError):
        watch = Watch.model_validate_json(row.watch)
        return Saved(row, watch, described(watch))
    fault = f"Watch {row.id} is damaged, or is from a later weather-agent. Upgrade, or remove it."
    return Saved(row, None, fault)
