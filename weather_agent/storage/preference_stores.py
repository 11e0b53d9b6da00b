"""Where preferences are kept: a file that its user may edit, or rows for many owners."""

from functools import cache
from pathlib import Path
from typing import Protocol

from weather_agent.basics import keyvalues
from weather_agent.basics.deadline import Deadline
from weather_agent.basics.files import FolderLocks, write_private
from weather_agent.errors import SettingsError, StorageError
from weather_agent.storage.database import FORMAT, Database, Notify, refuse_later_format


class PreferenceStore(Protocol):
    def read(self) -> dict[str, str]: ...

    def write(self, name: str, value: str | None) -> None:
        """Set one value, or remove it with None."""
        ...


class PreferenceFile:
    def __init__(self, path: Path, notify: Notify) -> None:
        self._path = path
        self._notify_once = cache(notify)
        self._locks = FolderLocks(path.parent)

    def read(self) -> dict[str, str]:
        values = self._file().values
        return {name: value for name, value in values.items() if value and name != "format"}

    def write(self, name: str, value: str | None) -> None:
        with self._locks.hold("preferences", Deadline.after(10)):
            file = self._file()
            heading = "" if "format" in file.values else f"format = {FORMAT}\n"
            try:
                write_private(self._path, heading + file.text_with(name, value))
            except OSError as error:
                raise StorageError(f"Cannot write {self._path} ({error.strerror}).") from error

    def _file(self) -> keyvalues.KeyValues:
        file = keyvalues.read(self._path)
        if file.unread:
            raise SettingsError(
                f"Line {file.unread[0]} of {self._path} is not like 'home = Leeds'. "
                "Correct it or remove it."
            )
        found = file.values.get("format", "")
        refuse_later_format(int(found) if found.isdecimal() else FORMAT, str(self._path))
        if file.notice:
            self._notify_once(file.notice)
        return file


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
                *(self._owner, name, value),
            )
        self._database.confirm_saved()
