"""SVG on a time axis. Each x is a percentage, so a chart fits any width and no text shrinks."""

import math
from collections.abc import Iterable, Sequence
from datetime import datetime
from html import escape
from typing import NamedTuple

from weather_agent.basics.clock import HOUR
from weather_agent.chart.marks import Mark
from weather_agent.facts.scope import Scope
from weather_agent.weather.quantities import graded
from weather_agent.weather.units import convert

# The least width, in pixels, at which the style sheet shows each set of labels.
WIDTHS = {"narrow": 290, "wide": 620}
LETTER = 6.2  # pixels
TOP = 40  # the dates and hours are above this
COLOURS = {-8.0: "#7b6cf0", 0: "#3d8bf2", 6: "#1fb0c9", 12: "#2fb886", 18: "#9dbb2d"}  # by °C
COLOURS |= {24: "#f0a818", 30: "#f27527", math.inf: "#e5402f"}

Label = tuple[float, float, str]  # across, down, and the words


class Band(NamedTuple):
    """A strip of the chart, with its own scale."""

    least: float
    most: float
    top: float
    bottom: float

    def y(self, value: float) -> float:
        share = (value - self.least) / (self.most - self.least or 1)
        return round(self.bottom - share * (self.bottom - self.top), 1)


class Canvas:
    def __init__(self, start: datetime, end: datetime) -> None:
        self.start, self.end = start, end
        self.parts: list[str] = []
        self.foot: float = TOP  # the lower edge of what has been drawn so far

    def x(self, moment: datetime) -> float:
        return round(min(100, max(0, 100 * (moment - self.start) / (self.end - self.start))), 3)

    def middle(self, *run: Mark | Scope) -> float:
        return round((self.x(run[0].start) + self.x(run[-1].end)) / 2, 3)

    def at(self, mark: Mark) -> float:
        """Where a line meets a value: an hour's at its start, and a day's in its middle."""
        return self.x(mark.start) if mark.end - mark.start <= HOUR else self.middle(mark)

    def band(self, values: Sequence[float], height: int, unit: str) -> Band:
        """Add a band for these values below the others, with grid lines at round figures."""
        band = Band(min(values), max(values), self.foot + 28, self.foot + 28 + height)
        rough = (band.most - band.least) * 18 / height or 1
        power = 10 ** math.floor(math.log10(rough))
        step = next(power * size for size in (1, 2, 5, 10) if power * size >= rough)
        for count in range(math.ceil(band.least / step), math.floor(band.most / step) + 1):
            y = band.y(count * step)
            self.line("grid", 0, y, 100, y)
            self.text("axis", 0, y + 4, f"{count * step:g}")
        self.text("axis unit", 0, band.top - 10, unit)
        self.foot = band.bottom
        return band

    def box(self, css: str, mark: Mark, top: float, bottom: float, ink: str = "") -> None:
        left, width = self.x(mark.start), self.x(mark.end) - self.x(mark.start)
        where = f'x="{left}%" y="{top:g}" width="{width:.3f}%" height="{bottom - top:g}"'
        self.parts.append(f'<rect class="{css}" {where} fill="{ink}"/>')

    def line(self, css: str, x1: float, y1: float, x2: float, y2: float, ink: str = "") -> None:
        ends = f'x1="{x1}%" y1="{y1:g}" x2="{x2}%" y2="{y2:g}"'
        self.parts.append(f'<line class="{css}" {ends} stroke="{ink}"/>')

    def curve(self, css: str, run: Sequence[Mark], band: Band, *, filled: bool = False) -> None:
        """A line through the values, or all that is under it. A lone value is a dot."""
        points = [f"{self.at(mark)},{band.y(mark.value)}" for mark in run]
        feet = [f"{self.at(mark)},{band.bottom}" for mark in (run[-1], run[0])]
        path = " ".join(points + (feet if filled else points[-1:]))
        stretched = '<svg viewBox="0 0 100 1" height="1" preserveAspectRatio="none">'
        self.parts.append(f'{stretched}<polyline class="{css}" points="{path}"/></svg>')

    def shape(self, css: str, x: float, y: float, svg: str, transform: str) -> None:
        moved = f'<g transform="{transform}">{svg}</g>'
        self.parts.append(f'<svg class="{css}" x="{x}%" y="{y:g}">{moved}</svg>')

    def text(self, css: str, x: float, y: float, words: str) -> None:
        self.parts.append(f'<text class="{css}" x="{x:.2f}%" y="{y:g}">{escape(words)}</text>')

    def labels(self, css: str, labels: Iterable[Label], only: str = "") -> None:
        """Draw labels in order of importance, leaving out any that would overlap an earlier one.

        They are laid out for each of the `WIDTHS`, or for `only` one.
        """
        labels = list(labels)
        for name in [only] if only else WIDTHS:
            width = WIDTHS[name]
            taken: list[tuple[float, float]] = []
            for x, y, words in labels:
                half = 100 * (len(words) * LETTER + 8) / 2 / width
                x = min(max(x, half - 1), 102 - half)
                if all(abs(x - middle) >= half + reach for middle, reach in taken):
                    taken.append((x, half))
                    self.text(f"{css} {name}", x, y, words)


def colour(temperature: float, unit: str) -> str:
    return graded(convert(temperature, unit, "°C"), COLOURS)
