"""What a source of warnings has to say about itself, and what reading any of them takes."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from datetime import UTC, datetime
from typing import Any, NamedTuple

from weather_agent.basics.text import plain
from weather_agent.services.http import HttpError
from weather_agent.services.matching import Match
from weather_agent.weather.extras import Alert


class Reading(NamedTuple):
    alerts: list[Alert]
    incomplete: bool = False  # the reply leaves open whether others hold for the place


class Source(ABC):
    """It only builds a request and reads the reply. `Feeds` sends, caches and copes."""

    name: str  # as its terms want it credited
    url: str
    countries: Collection[str]
    example: Match  # a place for `doctor` to ask about
    link: str | None = None
    disclaimer: str | None = None

    @abstractmethod
    def request(self, place: Match) -> tuple[str, dict[str, str]]:
        """The path and the parameters."""

    @abstractmethod
    def read(self, reply: Any, place: Match, language: str, now: datetime) -> Reading:
        """The real warnings for `place`, in `language` if the issuer wrote them in it."""

    def disowns(self, refusal: HttpError) -> bool:
        """Whether this is its way to say that it does not cover the place."""
        return False


def text(message: Mapping[str, Any], *names: str) -> str | None:
    """The first of these fields that has any words."""
    return next(filter(None, (plain(message.get(name) or "").strip() for name in names)), None)


def time(message: Mapping[str, Any], *names: str) -> datetime | None:
    given = text(message, *names)
    return datetime.fromisoformat(given).astimezone(UTC) if given else None
