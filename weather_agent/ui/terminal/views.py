"""The pictures of a journey and of past years."""

import calendar
from collections.abc import Iterator

from rich.console import RenderableType

from weather_agent.ui.terminal import tables
from weather_agent.ui.terminal.drawing import Column, Pen, fitted
from weather_agent.weather.past_years import PastYears
from weather_agent.weather.report import Report
from weather_agent.wording import journeys, past_years

# For each column of a journey's table. Where space is short, the highest rank is dropped first.
RANKS = (0, 0, 3, 2, 4, 1)


def journey(report: Report, pen: Pen) -> Iterator[RenderableType]:
    headings, *rows = journeys.table(report)
    yield pen(journeys.title(report), "bold")
    columns = [
        Column(
            pen(heading), [pen(cell, "yellow" if rank == 1 else "") for cell in cells], rank, "left"
        )
        for heading, rank, *cells in zip(headings, RANKS, *rows, strict=True)
    ]
    yield fitted(columns, pen.width)


def months(report: Report, past: PastYears, pen: Pen) -> Iterator[RenderableType]:
    """Each month's mean low and high, with a bar between them, and what falls in it."""
    yield pen(past_years.title(report), "bold")
    rows = past.months()
    names = [calendar.month_abbr[month] for month in rows]
    yield tables.figure_table(names, list(rows.values()), report, pen)
