"""What every recipient has been told of every watch. A change is saved at once."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic import TypeAdapter

from weather_agent.storage.watches import Row, WatchRows
from weather_agent.watch.notify import Target
from weather_agent.watch.told import SentState
from weather_agent.watch.watch import Watch

SCREEN = "screen"
BY_RECIPIENT = TypeAdapter(dict[str, SentState])

Recipient = Target | None  # None is the screen


class WatchRecord(NamedTuple):
    row: Row
    watch: Watch
    told: dict[str, SentState]


class Ledger:
    def __init__(self, rows: WatchRows, watches: Sequence[tuple[Row, Watch]]) -> None:
        self._rows = rows
        self._entries = {row.id: WatchRecord(row, watch, read_told(row)) for row, watch in watches}

    @property
    def watches(self) -> dict[int, Watch]:
        return {id: entry.watch for id, entry in self._entries.items()}

    def told(self, id: int, recipient: Recipient) -> SentState:
        """A target with no record of its own may be of an address that was recorded as a whole."""
        entry = self._entries[id]
        keys = [recipient.id, recipient.address_id] if recipient else [SCREEN]
        return next((entry.told[key] for key in keys if key in entry.told), entry.watch.first)

    def record(self, id: int, recipient: Recipient, told: SentState) -> None:
        if told != self.told(id, recipient):
            entry = self._entries[id]
            entry.told[recipient.id if recipient else SCREEN] = told
            packed = BY_RECIPIENT.dump_json(entry.told, exclude_defaults=True)
            self._rows.save_told(entry.row, packed.decode())


def read_told(row: Row) -> dict[str, SentState]:
    try:
        return BY_RECIPIENT.validate_json(row.told)
    except (ValueError, KeyError, TypeError):  # better to tell it again than never
        return {}
