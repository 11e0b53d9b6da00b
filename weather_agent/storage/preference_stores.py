"""Where preferences are kept: a file that its user may edit, or rows for many owners."""

import json
from pathlib import Path
from typing import Protocol

from weather_agent.basics import keyvalues
from weather_agent.basics.deadline import Deadline
from weather_agent.basics.files import FolderLocks, write_private
from weather_agent.errors import SettingsError, StorageError
from weather_agent.storage.database import FORMAT, Database, refuse_later_format


class PreferenceStore(Protocol):
    def read(self) -> dict[str, str]: ...

    def write(self, name: str, value: str | None) -> None:
        """Set one value, or remove it with None."""
        ...


class PreferenceFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._locks = FolderLocks(path.parent)

    def read(self) -> dict[str, str]:
        values, unread = keyvalues.read(self._path)
        if unread:
            raise SettingsError(
                f"Line {unread[0]} of {self._path} is not like 'home = Leeds'. "
                "Correct it or remove it."
            )
        found = values.pop("format", "")
        refuse_later_format(int(found) if found.isdecimal() else FORMAT, str(self._path))
        return {name: value for name, value in values.items() if value}

    def write(self, name: str, value: str | None) -> None:
        with self._locks.hold("preferences", Deadline.after(10)):
            values = self.read() | {name: value}
            lines = [f"{k} = {json.dumps(v, ensure_ascii=False)}\n" for k, v in values.items() if v]
            try:
                write_private(self._path, f"format = {FORMAT}\n" + "".join(lines))
            except OSError as error:
                raise StorageError(f"Cannot write {self._path} ({error.strerror}).") from error


class PreferenceRows:
    def __init__(self, database: Database, owner: str) -> None:
        self._database = database
        self._owner = owner

    def read(self) -> dict[str, str]:
        sql = "SELECT name, value FROM preferences WHERE owner = ?"
        return dict(self._database.execute(sql, self._owner))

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
