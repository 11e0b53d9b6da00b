"""Stretches of time that follow one another, such as the wet hours of one shower."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Protocol, TypeVar


class Stretch(Protocol):
    @property
    def start(self) -> datetime: ...

    @property
    def end(self) -> datetime: ...


S = TypeVar("S", bound=Stretch)


def runs(stretches: Iterable[S], gap: timedelta = timedelta(0)) -> list[list[S]]:
    """Group the stretches. One joins the one before it if no more than `gap` lies between them."""
    found: list[list[S]] = []
    for stretch in stretches:
        if found and found[-1][-1].start <= stretch.start <= found[-1][-1].end + gap:
            found[-1].append(stretch)
        else:
            found.append([stretch])
    return found
