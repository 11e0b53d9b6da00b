"""The card under an answer: the report itself at a glance, drawn by code and not by a model."""

from collections.abc import Iterator
from datetime import datetime

from rich import box
from rich.console import RenderableType
from rich.panel import Panel
from rich.text import Text

from weather_agent.ui import chart, tables
from weather_agent.ui.drawing import RAIN, Drawing, Pen, temperature_colour
from weather_agent.weather import wording
from weather_agent.weather.report import Report
from weather_agent.weather.summary import known, summarise
from weather_agent.weather.wording.phrases import (
    amount,
    capital,
    compass,
    joined,
    number,
    one_line,
    spread,
)
from weather_agent.weather.wording.scene import Scene

WIDEST = 80
NARROWEST_FRAME = 40
FEWEST_CHARTED_HOURS = 4
MOST_DAYS = 17


def card(report: Report, *, now: datetime) -> RenderableType:
    scene = Scene(report, now)

    def framed(pen: Pen) -> Iterator[RenderableType]:
        yield from tables.warnings(report, pen)
        if pen.width < NARROWEST_FRAME:
            yield Drawing(inside)
        else:
            width = min(pen.width, WIDEST)
            yield Panel(Drawing(inside), box.ROUNDED, border_style="dim", width=width)

    def inside(pen: Pen) -> Iterator[RenderableType]:
        place, period = pen(one_line(report.place.name), "bold"), pen(wording.period_label(report))
        gap = pen.width - place.cell_len - period.cell_len
        yield Text.assemble(place, " " * gap if gap >= 2 else "\n", period, overflow="fold")
        if report.search:
            yield from tables.window_table(scene, report.search, pen)
        elif scene.hourly:
            yield _glance(scene, pen)
            if len(report.hours) >= FEWEST_CHARTED_HOURS and pen.width >= chart.NARROWEST:
                yield Text()
                yield from chart.chart(report.hours, report.units, pen)
        else:
            yield tables.day_table(report, pen, MOST_DAYS)
        yield from tables.footnotes(scene, pen)

    return Drawing(framed)


def _glance(scene: Scene, pen: Pen) -> Text:
    """Sky, temperature, rain and wind, wrapped between the facts and never inside one."""
    hours, units = scene.report.hours, scene.units
    summary = summarise(hours, units)
    instant = [scene.current] if scene.instant and scene.current else hours
    temperatures = known(instant, "temperature")
    facts = [pen(capital(scene.condition(instant) or ""))]
    if temperatures:
        colour = temperature_colour(max(temperatures), units["temperature"])
        facts.append(pen(spread(temperatures, units["temperature"]), f"bold {colour}"))
    if summary.snowfall:
        facts.append(pen(f"snow {amount(summary.snowfall, units['snowfall'])}", RAIN))
    elif summary.precipitation:
        facts.append(pen(f"rain {amount(summary.precipitation, units['precipitation'])}", RAIN))
    else:
        facts.append(pen("dry" if summary.dry else "rain data missing"))
    if wind := spread(known(instant, "wind_speed"), units["wind_speed"]):
        facts.append(pen(joined(["wind", compass(known(instant, "wind_direction")), wind], " ")))
    if summary.gusts:
        facts.append(pen(f"gusts {number(summary.gusts.value)}"))

    separator = pen(" · ", "dim")
    lines = [Text()]
    for fact in filter(None, facts):
        if lines[-1] and lines[-1].cell_len + separator.cell_len + fact.cell_len > pen.width:
            lines.append(Text())
        lines[-1] = Text.assemble(lines[-1], separator if lines[-1] else "", fact)
    return Text("\n", overflow="fold").join(lines)
