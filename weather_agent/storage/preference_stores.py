"""Where preferences are kept: a file that its user may edit, or rows for many owners."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Protocol

from weather_agent.basics import keys, keyvalues
from weather_agent.basics.deadline import Deadline
from weather_agent.basics.files import write_private
from weather_agent.basics.keyvalues import Assignment, KeyValues
from weather_agent.basics.locks import FolderLocks
from weather_agent.errors import InputError, SettingsError, StorageError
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
        for name, entries in self._lines_by_name(self._file()).items():
            given = [entry.value for entry in entries]
            values[name] = ", ".join(given) if name == "units" else given[-1]
        return values

    def write(self, name: str, value: str | None) -> None:
        with self._locks.hold("preferences", Deadline.after(10)):
            file = self._file()
            spellings = [entry.name for entry in self._lines_by_name(file).get(name, [])]
            kept = next((typed for typed in reversed(spellings) if not is_synonym(typed)), name)
            text = file.text_with({**dict.fromkeys(spellings), kept: value})
            heading = "" if _format_of(file) else f"format = {FORMAT}\n"
            try:
                write_private(self._path, heading + text)
            except OSError as error:
                raise StorageError(f"Cannot write {self._path} ({error.strerror}).") from error

    def _file(self) -> KeyValues:
        file = keyvalues.read(self._path, _holds_place)
        if file.unread:
            raise SettingsError(
                f"Line {file.unread[0]} of {self._path} is not like 'home = Leeds', with one word "
                "before the equals sign. Correct it or remove it."
            )
        refuse_later_format(_format_of(file) or FORMAT, str(self._path))
        for notice in file.encoding_notices(self._path):
            self._notify_once(notice)
        return file

    def _lines_by_name(self, file: KeyValues) -> dict[str, list[Assignment]]:
        """The lines for each preference, with synonyms last. Any other line gets a notice."""
        found: dict[str, list[Assignment]] = {}
        entries = [entry for entry in file.entries if entry.value and not _is_format(entry)]
        for entry in sorted(entries, key=lambda entry: is_synonym(entry.name)):
            try:
                keys.refuse_in(entry.value)
                name = meaning(entry.name)
                if name in BY_NAME:
                    BY_NAME[name].check(entry.value)
                if name in found and name != "units" and is_synonym(entry.name):
                    raise not_a_preference(entry.name, f"Line {found[name][-1].line} sets {name}.")
            except InputError as error:
                self._notify_once(f"Line {entry.line} of {self._path} was ignored. {error}")
            else:
                found.setdefault(name, []).append(entry)
        return found


def _is_format(entry: Assignment) -> bool:
    return entry.name == "format" and entry.value.isdecimal()


def _format_of(file: KeyValues) -> int | None:
    return max((int(entry.value) for entry in file.entries if _is_format(entry)), default=None)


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
