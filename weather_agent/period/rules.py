"""A table of patterns, each with an example and the function that says what it means."""

import re
from collections.abc import Callable
from typing import Generic, TypeVar

from weather_agent.period.span import Reference

T = TypeVar("T")
Meaning = Callable[..., T | None]


class Rules(Generic[T]):
    """Patterns match a whole phrase, so no word is ever skipped. They compile on first use."""

    def __init__(self) -> None:
        self.table: list[tuple[str, Meaning[T], str]] = []

    def rule(self, pattern: str, example: str) -> Callable[[Meaning[T]], Meaning[T]]:
        """Register a function of the context and the pattern's groups.

        The example is a phrase, as a person would type it, that cannot be read without this rule.
        """

        def register(meaning: Meaning[T]) -> Meaning[T]:
            self.table.append((pattern, meaning, example))
            return meaning

        return register

    def read(self, text: str, context: Reference) -> T | None:
        for pattern, meaning, _ in self.table:
            if (match := re.fullmatch(pattern, text)) and (
                found := meaning(context, *match.groups())
            ):
                return found
        return None
