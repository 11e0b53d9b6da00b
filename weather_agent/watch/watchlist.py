"""The user's watches: adding, listing and removing them, in words fit to show."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from textwrap import indent
from typing import NamedTuple
from zoneinfo import ZoneInfo

from weather_agent.basics.clock import HOUR
from weather_agent.basics.text import tidy
from weather_agent.desk import Desk
from weather_agent.errors import InputError
from weather_agent.storage.watches import Row
from weather_agent.watch.echo import described
from weather_agent.watch.last_message import LastMessage, last_message
from weather_agent.watch.quiet import home_zone
from weather_agent.watch.watch import Watch
from weather_agent.wording import phrases

LATELY = 3 * HOUR
POSITIONS = {
    "first": slice(1),
    "second": slice(1, 2),
    "third": slice(2, 3),
    "last": slice(-1, None),
}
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

    def add(self, words: str, in_place_of: Collection[str] = ()) -> str:
        """Save what the words ask for, all or none. Returns it as understood, and what follows.

        The watches whose numbers are `in_place_of` are removed once the new ones are saved.
        """
        from weather_agent.watch.making import watches_for  # a check has no need of the reader

        self._settings.refuse_keys_in(words)
        known = {_identity(saved.watch): saved.id for saved in self.all() if saved.watch}
        lines: list[str] = []
        watches, notes = watches_for(tidy(words), self._desk)
        for watch in watches:
            if not (id := known.get(_identity(watch))):
                id = self.rows.add(watch.model_dump_json(exclude_none=True))
                known[_identity(watch)] = id
            lines.append(f"Watch {id}: {described(watch)}.")
        kept = {known[_identity(watch)] for watch in watches}
        old = (saved.id for saved in self.all() if str(saved.id) in in_place_of)
        lines += [self.remove(id) for id in old if id not in kept]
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

    def stop(self, which: str) -> str:
        """Remove the one watch that has this number, position or words. If in doubt, list them."""
        every = self.all()
        found = [saved for saved in every if _is_called(saved, which)]
        found = every[POSITIONS[which]] if which in POSITIONS else found
        if len(found) != 1:
            return f"I stopped nothing. {self.in_brief()}"
        self.remove(found[0].id)
        return f"Stopped watch {found[0].id}: {found[0].text}."

    def in_brief(self) -> str:
        if not (saved := self.all()):
            return "You have no watches."
        lines = [f"Watch {each.id}: {each.text}." for each in saved]
        return "\n".join([f'To stop a watch, give its number: "stop watch {saved[0].id}".', *lines])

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


def _is_called(saved: Saved, which: str) -> bool:
    if which.isdigit():
        return which == str(saved.id)
    said = f"{saved.text} {saved.watch.words if saved.watch else ''}"
    return set(re.findall(r"\w+", which.lower())) <= set(re.findall(r"\w+", said.lower()))


def _identity(watch: Watch) -> str:
    return watch.model_dump_json(exclude={"words", "first"})


def _saved(row: Row) -> Saved:
    with suppress(ValueError, KeyError):
        watch = Watch.model_validate_json(row.watch)
        return Saved(row, watch, described(watch))
    fault = f"Watch {row.id} is damaged, or is from a later weather-agent. Upgrade, or remove it."
    return Saved(row, None, fault)
