"""A watch's last message and what became of it, for whoever missed it."""

from datetime import datetime
from typing import NamedTuple

from weather_agent.storage.watches import Row
from weather_agent.watch.ledger import SCREEN, read_told
from weather_agent.watch.told import Attempt, Outcome
from weather_agent.wording.phrases import listed

FATES: dict[Outcome, str] = {
    "delivered": "delivered to {0}",
    "failed": "not delivered to {0}, which did not take it",
    "held": "held back from {0} until the quiet hours end",
    "lapsed": "never sent to {0}, as it stopped being news first",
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
    by_fate: dict[str, list[str]] = {}
    for attempt in sorted(sent, key=lambda each: (list(FATES).index(each.outcome), each.to)):
        by_fate.setdefault(_fate(attempt, shown), []).append(attempt.to)
    fates = [fate.format(listed(dict.fromkeys(names))) for fate, names in by_fate.items()]
    delivered = list(by_fate) == [FATES["delivered"]]
    return LastMessage(shown.at, shown.text, delivered, "; ".join(fates) or "only printed")


def _fate(attempt: Attempt, shown: Attempt) -> str:
    """A message may have several items, of which only some could not wait, or were taken."""
    numbers = [str(n) for n, lead in enumerate(shown.leads, 1) if lead in attempt.leads]
    if attempt.outcome == "delivered" or (numbers and len(numbers) == len(shown.leads)):
        return FATES["delivered"]
    if not numbers:
        return FATES[attempt.outcome]
    items = f"{'items' if numbers[1:] else 'item'} {listed(numbers)} of {len(shown.leads)}"
    return f"{items} {FATES['delivered']}, and the rest {FATES[attempt.outcome]}"
