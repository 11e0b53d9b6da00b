"""A table of patterns, each with the function that says what it means."""

import re
from collections.abc import Callable
from typing import Generic, TypeVar

from weather_agent.period.span import Reference

T = TypeVar("T")
Meaning = Callable[..., T | None]


class Rules(Generic[T]):
    """Patterns match a whole phrase, so no word is ever skipped. They compile on first use."""

    def __init__(self) -> None:
        self._rules: list[tuple[str, Meaning[T]]] = []

    def rule(self, pattern: str) -> Callable[[Meaning[T]], Meaning[T]]:
        """Register a function of the context and the pattern's groups."""

        def register(meaning: Meaning[T]) -> Meaning[T]:
            self._rules.append((pattern, meaning))
            return meaning

        return register

    def read(self, text: str, context: Reference) -> T | None:
        for pattern, meaning in self._rules:
            if (match := re.fullmatch(pattern, text)) and (
                found := meaning(context, *match.groups())
            ):
                return found
        return None
