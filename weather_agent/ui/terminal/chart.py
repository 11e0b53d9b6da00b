"""The hours of a day or two as a picture: a temperature curve over rain bars and a time axis."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rich.cells import cell_len
from rich.text import Text

from weather_agent.ui.terminal.drawing import RAIN, Pen, temperature_colour
from weather_agent.weather.report import Hour, Report
from weather_agent.weather.summary import is_wet, known
from weather_agent.weather.units import convert
from weather_agent.wording.labels import Labels
from weather_agent.wording.languages import labels_for
from weather_agent.wording.phrases import amount

GUTTER = 8  # columns for the labels on the left
NARROWEST = GUTTER + 12
WIDEST_HOUR = 8
CURVE_ROWS = 5
BARS = " ▁▂▃▄▅▆▇█"
BAR_ROWS = 2
FULL_BAR_MM = 2  # at least, so that a drizzle does not look like a downpour
LABEL_ROOM = 6


def chart(hours: Sequence[Hour], report: Report, pen: Pen) -> Iterator[Text]:
    say = labels_for(report)
    width = min(pen.width - GUTTER, len(hours) * WIDEST_HOUR)
    # The hours that each column of characters stands for: several, when space is short.
    edges = [column * len(hours) // width for column in range(width + 1)]
    columns = [hours[first : max(last, first + 1)] for first, last in pairwise(edges)]
    yield from _curve(hours, width, report.units["temperature"], pen)
    yield from _bars(columns, say, pen)
    yield from _axis(hours, columns, say, pen)


def _labelled(label: str, pen: Pen, style: str) -> Text:
    text = pen(label, style)
    text.align("right", GUTTER - 1)
    return Text.assemble(text, " ")


def _curve(hours: Sequence[Hour], width: int, unit: str, pen: Pen) -> Iterator[Text]:
    values = known(hours, "temperature")
    if not values:
        return
    low, high = min(values), max(values)
    top = min(CURVE_ROWS - 1, round(high) - round(low))  # a flat day is drawn flat
    step = (high - low) / top if top else math.inf
    levels = [
        None if value is None else round((value - low) / step)
        for value in (_between(hours, column * len(hours) / width) for column in range(width))
    ]
    # A peak that falls between two columns is still drawn.
    for value, level in ((low, 0), (high, top)):
        index = [hour.temperature for hour in hours].index(value)
        levels[min(width - 1, round(index * width / len(hours)))] = level
    for row in range(top, -1, -1):
        value = low + row * step if top else high
        colour = temperature_colour(value, unit)
        line = "".join(_stroke(a, b, row) for a, b in pairwise([levels[0], *levels]))
        label = amount(value, unit) if row in (0, top) else ""
        yield _labelled(label, pen, colour) + pen(line, colour)


def _between(hours: Sequence[Hour], position: float) -> float | None:
    """The temperature part of the way from one hour to the next."""
    index = int(position)
    before, after = hours[index].temperature, hours[min(index + 1, len(hours) - 1)].temperature
    if before is None or after is None:
        return before
    return before + (after - before) * (position - index)


def _stroke(previous: int | None, level: int | None, row: int) -> str:
    """The part of the line, on its way from one level to the next, that crosses this row."""
    if level is None:
        return " "
    if previous is None or previous == level:
        return "─" if row == level else " "
    if row == level:
        return "╭" if level > previous else "╰"
    if row == previous:
        return "╯" if level > previous else "╮"
    return "│" if min(previous, level) < row < max(previous, level) else " "


def _bars(columns: list[Sequence[Hour]], say: Labels, pen: Pen) -> Iterator[Text]:
    units = say.report.units
    unit = units["precipitation"]
    if all(is_wet(hour, units) is False for hours in columns for hour in hours):
        return
    falls = [max(known(hours, "precipitation"), default=None) for hours in columns]
    most = max(filter(None, falls), default=0)
    full = max(most, convert(FULL_BAR_MM, "mm", unit))
    steps = len(BARS) - 1
    heights = [fall and math.ceil(fall / full * steps * BAR_ROWS) for fall in falls]
    rows = 1 if most <= full / BAR_ROWS else BAR_ROWS
    for row in reversed(range(rows)):
        line = _labelled(say.amount(most, unit) if most and row == rows - 1 else "", pen, RAIN)
        for height, hours in zip(heights, columns, strict=True):
            if height is None:
                line += pen(" " if row else "?", "dim")
            else:
                bar = BARS[int(min(steps, max(0, height - row * steps)))]
                line += pen(bar, "light_steel_blue" if hours[0].snowfall else RAIN)
        yield line


def _axis(
    hours: Sequence[Hour], columns: list[Sequence[Hour]], say: Labels, pen: Pen
) -> Iterator[Text]:
    """A rule that is bold by day, and under it the hours. Midnight is named by its new day."""
    rule = [pen("━", "gold3") if column[0].daylight else pen("─", "dim") for column in columns]
    yield Text.assemble(" " * GUTTER, *rule)
    per_hour = len(columns) / len(hours)
    every = next((step for step in (1, 2, 3, 6, 12) if step * per_hour >= LABEL_ROOM), 24)
    labels = ""
    for index, hour in enumerate(hours):
        at = math.ceil(index * per_hour)
        if index and not hour.time.hour:
            label = say.weekday(hour.time)
        elif say.report.twelve_hour:
            label = say.clock(hour.time).replace(" ", "")
        elif hour.time.minute and every * per_hour > LABEL_ROOM:
            label = say.clock(hour.time)
        else:
            label = f"{hour.time:%H}"
        used = cell_len(labels)  # a Korean weekday is two columns wide
        fits = at + cell_len(label) <= pen.width - GUTTER and (not labels or at > used)
        if hour.time.hour % every == 0 and fits:
            labels += " " * (at - used) + label
    yield pen(" " * GUTTER + labels, "dim")
