"""The card under an answer: the report itself at a glance, drawn by code and not by a model."""

from collections.abc import Iterator
from datetime import datetime

from rich import box
from rich.console import RenderableType
from rich.panel import Panel
from rich.text import Text

from weather_agent.ui.terminal import captions, chart, tables
from weather_agent.ui.terminal.drawing import Drawing, Pen
from weather_agent.weather.report import Report
from weather_agent.wording.scene import Scene

WIDEST = 80
NARROWEST_FRAME = 40
FEWEST_CHARTED_HOURS = 4
MOST_DAYS = 17


def card(report: Report, *, now: datetime) -> RenderableType:
    scene = Scene(report, now)

    def framed(pen: Pen) -> Iterator[RenderableType]:
        yield from captions.warnings(report, pen)
        if pen.width < NARROWEST_FRAME:
            yield Drawing(inside)
        else:
            width = min(pen.width, WIDEST)
            yield Panel(Drawing(inside), box.ROUNDED, border_style="dim", width=width)

    def inside(pen: Pen) -> Iterator[RenderableType]:
        yield captions.heading(scene, pen)
        if report.search:
            yield from tables.window_table(scene, report.search, pen)
        elif scene.hourly:
            yield captions.glance(scene, pen)
            if len(scene.all_hours) >= FEWEST_CHARTED_HOURS and pen.width >= chart.NARROWEST:
                yield Text()
                yield from chart.chart(scene.all_hours, report.units, pen)
        else:
            yield tables.day_table(report, pen, MOST_DAYS)
        yield from captions.footnotes(scene, pen)

    return Drawing(framed)
