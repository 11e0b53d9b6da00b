"""What a source of warnings has to say about itself, and what reading any of them takes."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from weather_agent.basics.text import plain
from weather_agent.places.matching import Match
from weather_agent.services.http import HttpError, reading
from weather_agent.weather.alerts import Alert

Message = dict[str, Any]  # one entry of a feed, or a part of one


@dataclass
class FeedResult:
    """What a reply says about one place."""

    checked_at: datetime
    alerts: list[Alert] = field(default_factory=list)
    cancelled: set[str] = field(default_factory=set)  # ids of what the issuer has called off
    replaced: set[str] = field(default_factory=set)  # ids of messages that a later one updates
    incomplete: bool = False  # the reply leaves open whether other alerts hold for the place


class Source(ABC):
    """A source only builds a request and reads the reply. `Feeds` sends, caches and copes."""

    name: str  # as its terms want it credited
    url: str
    countries: Collection[str]
    example: Match  # a place for `doctor` to ask about
    link: str | None = None
    disclaimer: str | None = None
    countrywide: bool = False  # one reply has a whole country's warnings, and can be megabytes

    @abstractmethod
    def request(self, place: Match) -> tuple[str, dict[str, str]]:
        """The path and the parameters."""

    @abstractmethod
    def entries(self, reply: Any) -> list[Message]:
        """The entries of a reply, unread."""

    @abstractmethod
    def read_entry(self, entry: Message, place: Match, language: str, found: FeedResult) -> None:
        """Add what an entry says about `place`, in `language` if the issuer wrote it so."""

    def is_cut_short(self, reply: Any) -> bool:
        """Whether the source has more entries than it sent."""
        return False

    def disowns(self, refusal: HttpError) -> bool:
        """Whether this is its way to say that it does not cover the place."""
        return False

    def read(self, reply: Any, place: Match, language: str, asked: datetime) -> FeedResult:
        """An entry that cannot be read costs only that entry."""
        with reading(self.name):
            entries = self.entries(reply)
            found = FeedResult(asked, incomplete=self.is_cut_short(reply))
        for entry in entries:
            try:
                with reading(self.name):
                    self.read_entry(entry, place, language, found)
            except HttpError:
                found.incomplete = True
        return found


def text(message: Mapping[str, Any], *names: str) -> str | None:
    """The first of these fields that has any words."""
    return next(filter(None, (plain(message.get(name) or "").strip() for name in names)), None)


def time(message: Mapping[str, Any], *names: str) -> datetime | None:
    """On the issuer's own clock."""
    if not (given := text(message, *names)):
        return None
    moment = datetime.fromisoformat(given)
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
