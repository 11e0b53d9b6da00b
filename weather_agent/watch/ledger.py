"""What every recipient has been told of every watch. A change is saved at once."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from weather_agent.storage.watches import Row, WatchRows
from weather_agent.watch.notify import Target
from weather_agent.watch.told import SentState
from weather_agent.watch.watch import Watch

SCREEN = "screen"
BY_RECIPIENT = TypeAdapter(dict[str, SentState])

Recipient = Target | None  # None is the screen


class Ledger:
    def __init__(self, rows: WatchRows, saved: Sequence[tuple[Row, Watch]]) -> None:
        self.watches = {row.id: watch for row, watch in saved}
        self._store, self._rows = rows, {row.id: row for row, _ in saved}
        self._told = {row.id: read_told(row) for row, _ in saved}

    def told(self, id: int, recipient: Recipient) -> SentState:
        """A target with no record of its own may be of an address that was recorded as a whole."""
        keys, told = [recipient.id, recipient.address_id] if recipient else [SCREEN], self._told[id]
        return next((told[key] for key in keys if key in told), self.watches[id].first)

    def record(self, id: int, recipient: Recipient, told: SentState) -> None:
        if told != self.told(id, recipient):
            self._told[id][recipient.id if recipient else SCREEN] = told
            packed = BY_RECIPIENT.dump_json(self._told[id], exclude_defaults=True)
            self._store.save_told(self._rows[id], packed.decode())


def read_told(row: Row) -> dict[str, SentState]:
    try:
        return BY_RECIPIENT.validate_json(row.told)
    except (ValueError, KeyError, TypeError):  # better to tell it again than never
        return {}
