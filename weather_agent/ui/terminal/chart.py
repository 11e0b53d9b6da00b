"""The hours of a day or two as a picture: a curve over rain bars and a time axis.

The curve is the temperature's, unless the question was about something else.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from rich.cells import cell_len
from rich.text import Text

from weather_agent.facts.scope import Scope
from weather_agent.ui.terminal.drawing import RAIN, Pen, temperature_colour
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import Quantity
from weather_agent.weather.report import Hour
from weather_agent.weather.summary import is_wet, known
from weather_agent.weather.units import convert, rounded
from weather_agent.wording.labels import Labels
from weather_agent.wording.languages import in_english, labels_for
from weather_agent.wording.phrases import capital, joined

GUTTER = 8  # columns for the labels on the left
NARROWEST = GUTTER + 12
FEWEST_HOURS = 4
WIDEST_HOUR = 12
CURVE_ROWS = 5
MOST_CURVES = 2
BARS = " ▁▂▃▄▅▆▇█"
BAR_ROWS = 2
FULL_BAR_MM = 2  # at least, so that a drizzle does not look like a downpour
LABEL_ROOM = 6
FALLING = (q.PRECIPITATION, q.SNOWFALL, q.CHANCE)  # the bars stand for these

Values = Sequence[float | None]  # one for each hour


def own_curves(asked: Sequence[Quantity]) -> list[Quantity]:
    """The quantities that the usual chart does not show. The wind's curve has all of its own."""
    curves = (q.WIND if quantity in q.OF_THE_WIND else quantity for quantity in asked)
    return [each for each in dict.fromkeys(curves) if each not in (q.TEMPERATURE, *FALLING)]


def chart(scope: Scope, asked: Sequence[Quantity], pen: Pen) -> Iterator[Text]:
    """Nothing, if the hours are too few or broken, or the terminal is too narrow."""
    hours, say = scope.hours, labels_for(scope.report)
    if len(hours) < FEWEST_HOURS or scope.has_gaps or pen.width < NARROWEST:
        return
    width = min(pen.width - GUTTER, len(hours) * WIDEST_HOUR)
    # The hours that each column of characters stands for: several, when space is short.
    edges = [column * len(hours) // width for column in range(width + 1)]
    columns = [hours[first : max(last, first + 1)] for first, last in pairwise(edges)]
    curves = [quantity for quantity in own_curves(asked) if scope.readings(quantity)[0]]
    if q.TEMPERATURE in asked or not curves:
        curves.insert(0, q.TEMPERATURE)

    def row(name: str, style: str, words: Callable[[Hour], str]) -> Text:
        return _labelled(name, pen, style) + pen(_at_ticks(hours, width, words), style)

    for quantity in curves[:MOST_CURVES]:
        yield Text() if curves == [q.TEMPERATURE] else pen(_title(scope, quantity), "dim")
        yield from _curve(scope, quantity, width, pen)
        if quantity is q.WIND:
            yield row(
                say.heading("From"), "", lambda h: say.direction(known([h], "wind_direction"))
            )
    yield from _bars(columns, say, pen)
    if set(asked) & set(FALLING) and any(known(hours, q.CHANCE.column)):
        yield row(say.heading("Chance"), RAIN, lambda hour: _chance(hour, say))
    daylight = (pen("━", "gold3") if column[0].daylight else pen("─", "dim") for column in columns)
    yield Text.assemble(" " * GUTTER, *daylight)
    yield row("", "dim", lambda hour: _time(hour, say, is_first=hour is hours[0]))


def _labelled(label: str, pen: Pen, style: str) -> Text:
    text = pen(label, style)
    text.align("right", GUTTER - 1)
    return Text.assemble(text, " ")


def _title(scope: Scope, quantity: Quantity) -> str:
    say, english = labels_for(scope.report), in_english(scope.report)
    if quantity is q.WIND:
        name = "Wind, with gusts dotted" if english else f"⚑ ─, {q.GUSTS.symbol} ·"
    else:
        name = capital(quantity.name) if english else quantity.symbol
    return " " * GUTTER + joined([name, say.unit(scope.unit(quantity))])


def _curve(scope: Scope, quantity: Quantity, width: int, pen: Pen) -> Iterator[Text]:
    """A line between its lowest and its highest value. Gusts are dots on the wind's scale."""
    line = _hourly(scope, quantity)
    dots = _hourly(scope, q.GUSTS) if quantity is q.WIND else [None] * len(line)
    values = [value for value in (*line, *dots) if value is not None]
    if not values:
        return
    say, unit, low, high = labels_for(scope.report), scope.unit(quantity), min(values), max(values)
    is_temperature = quantity.unit == q.TEMPERATURE.unit
    top = CURVE_ROWS - 1
    if is_temperature or rounded(low, unit) == rounded(high, unit):  # a flat day is drawn flat
        top = min(top, round(rounded(high, unit) - rounded(low, unit)))
    step = (high - low) / top if top else math.inf
    levels, dotted = (_levels(each, width, low, step) for each in (line, dots))
    for row in range(top, -1, -1):
        value = high if row == top else low + row * step
        colour = temperature_colour(value, unit) if is_temperature else "cyan"
        strokes = (_stroke(a, b, row) for a, b in pairwise([levels[0], *levels]))
        drawn = "".join(
            "·" if stroke == " " and dot == row else stroke
            for stroke, dot in zip(strokes, dotted, strict=True)
        )
        label = (say.amount if is_temperature else say.number)(value, unit)
        yield _labelled(label if row in (0, top) else "", pen, colour) + pen(drawn, colour)


def _hourly(scope: Scope, quantity: Quantity) -> Values:
    """The air and the sea have rows of their own, which may not cover every hour."""
    samples, _ = scope.readings(quantity)
    return [
        next((each.value for each in samples if each.start < end and start < each.end), None)
        for start, end in map(scope.span_of, scope.hours)
    ]


def _levels(values: Values, width: int, low: float, step: float) -> list[int | None]:
    """The row of the picture that the values reach in each of its columns."""
    across = [_between(values, column * len(values) / width) for column in range(width)]
    if given := [value for value in values if value is not None]:
        for peak in (min(given), max(given)):  # one that falls between two columns is still drawn
            across[min(width - 1, round(values.index(peak) * width / len(values)))] = peak
    return [None if value is None else round((value - low) / step) for value in across]


def _between(values: Values, position: float) -> float | None:
    """The value part of the way from one hour to the next."""
    index = int(position)
    before, after = values[index], values[min(index + 1, len(values) - 1)]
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


def _bars(columns: Sequence[Sequence[Hour]], say: Labels, pen: Pen) -> Iterator[Text]:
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


def _at_ticks(hours: Sequence[Hour], width: int, words: Callable[[Hour], str]) -> str:
    """A line with the words for every hour, or for every few, each under the start of its hour."""
    per_hour = width / len(hours)
    every = next((step for step in (1, 2, 3, 6, 12) if step * per_hour >= LABEL_ROOM), 24)
    line = ""
    for index, hour in enumerate(hours):
        at, label = math.ceil(index * per_hour), words(hour)
        used = cell_len(line)  # a Korean weekday is two columns wide
        fits = at + cell_len(label) <= width and (not line or at > used)
        if hour.time.hour % every == 0 and fits:
            line += " " * (at - used) + label
    return line


def _chance(hour: Hour, say: Labels) -> str:
    chance = hour.precipitation_probability
    return "?" if chance is None else say.amount(chance, "%")


def _time(hour: Hour, say: Labels, *, is_first: bool) -> str:
    """As in "15" or "3pm". Midnight is named by its new day."""
    if not (hour.time.hour or is_first):
        return say.weekday(hour.time)
    return say.clock(hour.time).replace(" ", "").removesuffix(":00")
