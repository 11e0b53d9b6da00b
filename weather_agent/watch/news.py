"""News: something that a recipient has yet to be told, and how long it can wait."""

from collections.abc import Callable, Hashable
from datetime import datetime
from typing import NamedTuple

from weather_agent.watch.told import SentState
from weather_agent.wording.messages import Item


class News(NamedTuple):
    item: Item  # what to say
    learn: Callable[[SentState], SentState]  # applied only once it has been said
    due: datetime | None = None  # after this it comes too late; with None it can always wait
    gravity: int = 0  # the greatest goes first in a message
    about: Hashable = None  # news about the same thing, from several watches, is told once


class Review(NamedTuple):
    """The outcome of setting the weather against what a recipient knows."""

    told: SentState  # brought up to date in the ways that need no message
    news: list[News]


def in_time_for(start: datetime, end: datetime | None, now: datetime) -> datetime | None:
    """News is due before its event starts or, once that is under way, before most of it is over."""
    if now < start:
        return start
    return now + (end - now) / 2 if end else None
