"""The card under an answer: its reports at a glance, drawn by code and not by a model."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from rich import box
from rich.console import RenderableType
from rich.panel import Panel
from rich.text import Text

from weather_agent.facts.scope import Scope
from weather_agent.ui.terminal import captions, chart, tables, views
from weather_agent.ui.terminal.drawing import Drawing, Pen
from weather_agent.weather.quantities import Quantity
from weather_agent.weather.report import Report
from weather_agent.wording.languages import labels_for
from weather_agent.wording.phrases import joined, short_place

NARROWEST_FRAME = 40
MOST_ROWS = 17


def card(
    *reports: Report, now: datetime, asked: Sequence[Quantity] = (), extras: bool = True
) -> RenderableType:
    """One frame for all the reports, under any warnings. It gives room to what was `asked`.

    `extras` are code's sentences on the air, the sea and the like.
    """
    journeys = [report for report in reports if report.journey]  # these stand for their stops
    scopes = [Scope.of(report, now) for report in journeys or reports]

    def framed(pen: Pen) -> Iterator[RenderableType]:
        yield from captions.warnings(reports, pen)
        if pen.width < NARROWEST_FRAME:
            yield Drawing(inside)
        else:
            yield Panel(Drawing(inside), box.ROUNDED, border_style="dim")

    def inside(pen: Pen) -> Iterator[RenderableType]:
        if _are_comparable(scopes):
            yield from _side_by_side(scopes, asked, pen)
        else:
            for index, scope in enumerate(scopes):
                if index:
                    yield Text()
                yield from _section(scope, asked, pen)
                yield from captions.extras(scope, pen) if extras else ()
        yield from captions.all_clear(reports, pen)
        yield from captions.credits(reports, now, pen)

    return Drawing(framed)


def _section(scope: Scope, asked: Sequence[Quantity], pen: Pen) -> Iterator[RenderableType]:
    report = scope.report
    if report.journey:
        yield from views.journey(report, pen)
    elif report.past_years:
        yield from views.months(report, report.past_years, pen)
    else:
        yield captions.heading(report, pen)
        yield from _picture(scope, asked, pen)
        yield from captions.notes(scope, pen)


def _picture(scope: Scope, asked: Sequence[Quantity], pen: Pen) -> Iterator[RenderableType]:
    """What suits one report: its windows, a chart of its hours, or a row a trip or a day."""
    hourly = tables.is_hourly(scope)
    if search := scope.report.search:
        asked = [*asked, *tables.searched_for(search)]
        yield from tables.window_table(scope, search, pen, asked)
        if hourly and chart.own_curves(asked):
            yield from chart.chart(scope, asked, pen)
    elif hourly and not scope.has_gaps:
        yield captions.glance(scope, pen)
        yield from captions.strip(scope, pen)
        yield from chart.chart(scope, asked, pen)
    elif hourly and len(spans := scope.by_span()) <= MOST_ROWS:
        yield tables.scope_table([(tables.when(span), span) for span in spans], pen, asked)
    else:
        yield tables.day_table(scope, pen, MOST_ROWS, asked)


def _are_comparable(scopes: Sequence[Scope]) -> bool:
    """Whether there are several, and a row of the same columns can stand for each."""
    units = scopes[0].report.units
    return len(scopes) > 1 and all(
        tables.is_hourly(scope)
        and not (scope.report.search or scope.report.journey)
        and scope.report.units == units
        for scope in scopes
    )


def _side_by_side(
    scopes: Sequence[Scope], asked: Sequence[Quantity], pen: Pen
) -> Iterator[RenderableType]:
    """A row each. A place or a period that they share is said once, above them."""
    places = {scope.report.place.name for scope in scopes}
    periods = {labels_for(scope.report).period() for scope in scopes}
    namesakes = len({short_place(scope.report) for scope in scopes}) < len(places)

    def label(scope: Scope) -> str:
        place = scope.report.place.name if namesakes else short_place(scope.report)
        return joined([len(places) > 1 and place, len(periods) > 1 and tables.when(scope)])

    yield from (
        pen(name, "bold") for names in (places, periods) if len(names) == 1 for name in names
    )
    yield tables.scope_table([(label(scope), scope) for scope in scopes], pen, asked)
