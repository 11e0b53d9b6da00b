"""A watch's last message and what became of it, for whoever missed it."""

from datetime import datetime
from typing import NamedTuple

from weather_agent.storage.watches import Row
from weather_agent.watch.ledger import SCREEN, read_told
from weather_agent.watch.told import Outcome
from weather_agent.wording.phrases import listed

FATES: dict[Outcome, str] = {
    "delivered": "delivered to {}",
    "failed": "not delivered to {}, which did not take it",
    "held": "held back from {} until the quiet hours end",
    "lapsed": "never sent to {}, as it stopped being news first",
}


class LastMessage(NamedTuple):
    at: datetime
    text: str
    delivered: bool  # to every address, of which there was at least one
    fate: str  # the same in words


def last_message(row: Row) -> LastMessage | None:
    attempts = {key: told.last for key, told in read_told(row).items() if told.last}
    if not (shown := attempts.pop(SCREEN, None)):
        return None
    sent = [attempt for attempt in attempts.values() if attempt.at >= shown.at]
    fates = [
        words.format(listed(names))
        for outcome, words in FATES.items()
        if (names := sorted({attempt.to for attempt in sent if attempt.outcome == outcome}))
    ]
    delivered = {attempt.outcome for attempt in sent} == {"delivered"}
    return LastMessage(shown.at, shown.text, delivered, "; ".join(fates) or "only printed")
