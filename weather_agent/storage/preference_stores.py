"""Where preferences are kept: a file that its user may edit, or rows for many owners."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Protocol

from weather_agent.basics import keys, keyvalues
from weather_agent.basics.deadline import Deadline
from weather_agent.basics.files import write_private
from weather_agent.basics.keyvalues import Line
from weather_agent.basics.locks import FolderLocks
from weather_agent.errors import InputError, SettingsError
from weather_agent.storage.database import FORMAT, Database, Notify, refuse_later_format
from weather_agent.storage.preference_names import (
    BY_NAME,
    PLACE,
    is_synonym,
    meaning,
    not_a_preference,
)


class PreferenceStore(Protocol):
    """Values under the names that `meaning` gives."""

    def read(self) -> dict[str, str]: ...

    def write(self, name: str, value: str | None) -> None:
        """Set one value, or remove it with None."""
        ...


class PreferenceFile:
    """`preferences.txt`. A line may use a name of the user's own: "work" for "place.work"."""

    def __init__(self, path: Path, notify: Notify) -> None:
        self._path = path
        self._notify_once = cache(notify)
        self._locks = FolderLocks(path.parent)

    def read(self) -> dict[str, str]:
        values = {}
        for name, lines in self._by_name(self._lines()).items():
            given = [line.value for line in lines]
            values[name] = ", ".join(given) if name == "units" else given[-1]
        return values

    def write(self, name: str, value: str | None) -> None:
        with self._locks.hold("preferences", Deadline.after(10)):
            lines = self._lines()
            spellings = [line.name for line in self._by_name(lines).get(name, [])]
            kept = next((typed for typed in reversed(spellings) if not is_synonym(typed)), name)
            text = keyvalues.text_with(lines, {**dict.fromkeys(spellings), kept: value})
            heading = "" if any(map(_is_format, lines)) else f"format = {FORMAT}\n"
            write_private(self._path, heading + text)

    def _lines(self) -> list[Line]:
        lines = keyvalues.read(self._path, _holds_place)
        for line in lines:
            if line.unread:
                raise SettingsError(
                    f"Line {line.number} of {self._path} is not like 'home = Leeds', with one word "
                    "before the equals sign. Correct it or remove it."
                )
            if _is_format(line):
                refuse_later_format(int(line.value), str(self._path))
        for notice in keyvalues.encoding_notices(lines, self._path):
            self._notify_once(notice)
        return lines

    def _by_name(self, lines: list[Line]) -> dict[str, list[Line]]:
        """The lines for each preference, with synonyms last. Any other line gets a notice."""
        found: dict[str, list[Line]] = {}
        given = [line for line in lines if line.value and not _is_format(line)]
        for line in sorted(given, key=lambda line: is_synonym(line.name)):
            try:
                keys.refuse_in(line.value)
                name = meaning(line.name)
                if name in BY_NAME:
                    BY_NAME[name].check(line.value)
                if name in found and name != "units" and is_synonym(line.name):
                    raise not_a_preference(line.name, f"Line {found[name][-1].number} sets {name}.")
            except InputError as error:
                self._notify_once(f"Line {line.number} of {self._path} was ignored. {error}")
            else:
                found.setdefault(name, []).append(line)
        return found


def _is_format(line: Line) -> bool:
    return line.name == "format" and line.value.isdecimal()


def _holds_place(typed: str) -> bool:
    with suppress(InputError):
        name = meaning(typed)
        return name == "home" or name.startswith(PLACE)
    return False


class PreferenceRows:
    def __init__(self, database: Database, owner: str) -> None:
        self._database = database
        self._owner = owner

    def read(self) -> dict[str, str]:
        sql = "SELECT name, value FROM preferences WHERE owner = ?"
        return {str(name): str(value) for name, value in self._database.execute(sql, self._owner)}

    def write(self, name: str, value: str | None) -> None:
        if value is None:
            sql = "DELETE FROM preferences WHERE owner = ? AND name = ?"
            self._database.execute(sql, self._owner, name)
        else:
            self._database.execute(
                "INSERT INTO preferences VALUES (?, ?, ?) "
                "ON CONFLICT (owner, name) DO UPDATE SET value = excluded.value",
                self._owner,
                name,
                value,
            )
