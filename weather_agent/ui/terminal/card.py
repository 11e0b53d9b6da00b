"""The card under an answer: the report itself at a glance, drawn by code and not by a model."""

from collections.abc import Iterator
from datetime import datetime

from rich import box
from rich.console import RenderableType
from rich.panel import Panel
from rich.text import Text

from weather_agent.facts.scope import Scope
from weather_agent.ui.terminal import captions, chart, tables
from weather_agent.ui.terminal.drawing import Drawing, Pen
from weather_agent.weather.report import Report

WIDEST = 80
NARROWEST_FRAME = 40
FEWEST_CHARTED_HOURS = 4
MOST_DAYS = 17


def card(report: Report, *, now: datetime, tabled: bool = False) -> RenderableType:
    """When the answer is `tabled`, the days are not listed a second time."""
    scope = Scope.of(report, now)

    def framed(pen: Pen) -> Iterator[RenderableType]:
        yield from captions.warnings(report, pen)
        if pen.width < NARROWEST_FRAME:
            yield Drawing(inside)
        else:
            width = min(pen.width, WIDEST)
            yield Panel(Drawing(inside), box.ROUNDED, border_style="dim", width=width)

    def inside(pen: Pen) -> Iterator[RenderableType]:
        yield captions.heading(report, pen)
        if report.search:
            yield from tables.window_table(scope, report.search, pen)
        elif tables.is_hourly(scope) and not scope.has_gaps:
            yield captions.glance(scope, pen)
            if len(scope.hours) >= FEWEST_CHARTED_HOURS and pen.width >= chart.NARROWEST:
                yield Text()
                yield from chart.chart(scope.hours, report, pen)
        elif not tabled:
            yield tables.day_table(scope, pen, MOST_DAYS)
        yield from captions.footnotes(scope, pen)

    return Drawing(framed)
