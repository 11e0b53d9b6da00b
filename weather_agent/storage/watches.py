"""Watches as rows of JSON: what is watched for, and what has been told of it so far."""

from contextlib import AbstractContextManager
from datetime import datetime
from typing import NamedTuple

from weather_agent.basics.deadline import Deadline
from weather_agent.storage.database import Database
from weather_agent.storage.preference_stores import PreferenceRows


class Row(NamedTuple):
    id: int
    watch: str
    told: str


class WatchRows:
    """The saved watches. The demo's are kept apart, so real ones never meet simulated weather."""

    def __init__(self, database: Database, *, demo: bool) -> None:
        self._database = database
        self._owner = "watches:demo" if demo else "watches"
        self._notes = PreferenceRows(database, self._owner)

    def all(self) -> list[Row]:
        sql = "SELECT id, watch, told FROM watches WHERE owner = ? ORDER BY id"
        return [Row(*row) for row in self._database.execute(sql, self._owner)]

    def add(self, watch: str) -> int:
        sql = "INSERT INTO watches (owner, watch, told) VALUES (?, ?, '{}') RETURNING id"
        return int(self._database.execute(sql, self._owner, watch)[0][0])

    def remove(self, id: int) -> bool:
        sql = "DELETE FROM watches WHERE owner = ? AND id = ? RETURNING id"
        removed = self._database.execute(sql, self._owner, id)
        self._database.wipe_deleted()
        return bool(removed)

    def save_told(self, row: Row, told: str) -> None:
        """Save what was sent. The watch must match too, as SQLite reuses a removed watch's id."""
        sql = "UPDATE watches SET told = ? WHERE id = ? AND watch = ?"
        self._database.execute(sql, told, row.id, row.watch)

    def lock(self, deadline: Deadline) -> AbstractContextManager[None]:
        return self._database.lock(self._owner, deadline)

    @property
    def last_check(self) -> datetime | None:
        time = self._notes.read().get("checked")
        return datetime.fromisoformat(time) if time else None

    def note_check(self, now: datetime) -> None:
        self._notes.write("checked", now.isoformat())

    def zone_of(self, home: str) -> str | None:
        """The time zone that was noted for this digest of a home."""
        noted, _, zone = self._notes.read().get("zone", "").partition(" ")
        return zone if noted == home else None

    def note_zone(self, home: str, zone: str) -> None:
        self._notes.write("zone", f"{home} {zone}")
