"""What the card and the tables share: safe text, colours, and columns that give way."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import inf
from typing import Literal

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.table import Table
from rich.text import Text

from weather_agent.basics.text import in_ascii, plain, writable
from weather_agent.weather.quantities import graded
from weather_agent.weather.units import convert

# By °C. Middle tones, so that they can be read on a light background as on a dark one.
COLOURS = {-5: "slate_blue1", 2: "dodger_blue1", 9: "dark_turquoise", 16: "chartreuse3"}
TEMPERATURE_COLOURS = COLOURS | {23: "gold3", 30: "dark_orange", inf: "red1"}
RAIN = "dodger_blue2"
GAP = 2  # spaces between columns
LINES_AND_BARS = re.compile("[─-▟]+")


@dataclass(frozen=True)
class Pen:
    """Makes text that fits what the terminal can show. It never parses markup."""

    width: int
    encoding: str

    def __call__(self, words: str, style: str = "") -> Text:
        words = plain(words)
        if not self.encoding.startswith("utf"):
            # A code page has only some of the pieces of a drawing, and they would not join up.
            words = LINES_AND_BARS.sub(lambda found: in_ascii(found[0]), words)
            words = writable(words, self.encoding)
        return Text(words, style, overflow="fold")


@dataclass(frozen=True)
class Drawing:
    """A renderable that is laid out only once the room for it is known."""

    draw: Callable[[Pen], Iterable[RenderableType]]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield from self.draw(Pen(options.max_width, options.encoding))


@dataclass(frozen=True)
class Column:
    heading: Text
    cells: Sequence[Text]
    rank: int  # where there is no room for all, the highest rank goes first
    justify: Literal["left", "right"] = "right"

    @property
    def width(self) -> int:
        lines = [*self.heading.split(), *self.cells]
        return max(line.cell_len for line in lines)


def room_beside(columns: Sequence[Column], width: int) -> int:
    """The width that is left for one more column."""
    return width - sum(column.width + GAP for column in columns if any(column.cells))


def fitted(columns: Sequence[Column], width: int) -> Table:
    """A table of the columns that have something to show, and that fit."""
    shown = [column for column in columns if any(column.cells)]
    while len(shown) > 1 and room_beside(shown, width) < -GAP:
        shown.remove(max(reversed(shown), key=lambda column: column.rank))
    table = Table(box=None, padding=(0, GAP // 2), pad_edge=False, header_style="dim")
    for column in shown:
        table.add_column(column.heading, justify=column.justify, overflow="fold")
    for row in zip(*(column.cells for column in shown), strict=True):
        table.add_row(*row)
    return table


def temperature_colour(value: float, unit: str) -> str:
    return graded(convert(value, unit, "°C"), TEMPERATURE_COLOURS)
