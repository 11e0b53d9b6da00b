"""Several times in one phrase: "Tuesday and Thursday", "Monday at 8 or 11"."""

import re
from datetime import datetime

from weather_agent.errors import PeriodError
from weather_agent.period.resolve import resolve_period
from weather_agent.period.span import Period
from weather_agent.period.spelling import WEEKDAY

MOST_ITEMS = 7


def separate_times(text: str, now: datetime) -> list[str]:
    """The items of a list of times, unless they join into one period or cannot all be read."""
    items = _items(text)
    chooses = re.search(r"(?i)\b(?:or|vs|versus)\b", text)
    splits = 1 < len(items) <= MOST_ITEMS and (chooses or not period_or_none(text, now))
    return items if splits and all(period_or_none(item, now) for item in items) else [text]


def period_or_none(text: str, now: datetime) -> Period | None:
    """For telling what kind of time this is. A date such as 03/04 is a time in either order."""
    try:
        return resolve_period(text, now, day_first=True)
    except PeriodError:
        return None


def _items(text: str) -> list[str]:
    """Each with what they share."""
    spaced = re.sub(rf"(?i)({WEEKDAY}) (?={WEEKDAY})", r"\1, ", text)
    pieces = re.split(r"(?i),? (?:and|or|&|vs|versus) (?:on )?|, ", spaced)
    if re.search(r"\bat \d", pieces[0]):
        pieces = [f"at {piece}" if piece.isdigit() else piece for piece in pieces]
    if shared := re.fullmatch(rf"(?i){WEEKDAY}( .+)", pieces[-1]):  # "Monday or Friday morning"
        pieces = [p + shared[1] if re.fullmatch(f"(?i){WEEKDAY}", p) else p for p in pieces]
    return pieces
