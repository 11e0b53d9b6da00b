"""Past years as a chart: a column for each month, with its usual low and high and what falls."""

import calendar
from html import escape

from weather_agent.basics.clock import DAY
from weather_agent.chart.canvas import Canvas, colour
from weather_agent.chart.marks import Mark
from weather_agent.weather.past_years import PastYears
from weather_agent.weather.report import Report
from weather_agent.wording.past_years import title
from weather_agent.wording.phrases import number

KEY = '<span>Mean low to high</span><span><i class="rain"></i>Rain, and snow as water</span>'


def months_figure(report: Report, past: PastYears) -> str:
    """The chart as HTML. The canvas has an axis of time, so each month is given one day of it."""
    rows, degrees, depth = past.months(), report.units["high"], report.units["precipitation"]
    canvas = Canvas(report.start, report.start + len(rows) * DAY)
    marks = [Mark(report.start + n * DAY, report.start + (n + 1) * DAY) for n in range(len(rows))]
    columns = list(zip(marks, map(canvas.middle, marks), rows.values(), strict=True))
    for (_, x, _), month in zip(columns, rows, strict=True):
        canvas.text("date wide", x, 14, calendar.month_abbr[month])
        canvas.text("date narrow", x, 14, calendar.month_abbr[month][0])

    canvas.foot = 14
    band = canvas.band([row[end] for row in rows.values() for end in ("low", "high")], 110, degrees)
    for mark, x, row in columns:
        top, bottom = band.y(row["high"]), band.y(row["low"])
        canvas.box("range", mark, top, bottom, colour(row["high"], degrees))
        canvas.text("figure", x, top - 6, number(round(row["high"])))
        canvas.text("low", x, bottom + 14, number(round(row["low"])))

    canvas.foot += 20
    band = canvas.band([0, *(row["precipitation"] for row in rows.values())], 60, depth)
    for mark, x, row in columns:
        canvas.box("bar rain", mark, band.y(row["precipitation"]), band.bottom)
        fallen = round(row["precipitation"], 1 if depth == "in" else None)
        canvas.text("fallen wide", x, band.y(row["precipitation"]) - 4, f"{fallen:g}")

    size = f'height="{canvas.foot + 4}" style="--columns: {len(rows)}"'
    svg = f'<svg class="meteogram" {size}>{"".join(canvas.parts)}</svg>'
    caption = f"<figcaption><b>{escape(title(report))}</b></figcaption>"
    key = f'<div class="key">{KEY}</div>'
    return f'<div class="wa-chart"><figure>{caption}{svg}{key}</figure></div>'
