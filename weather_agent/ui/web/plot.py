"""The chart under an answer: temperature, rain and wind, with several places overlaid."""

import io
from collections.abc import Sequence
from datetime import UTC, datetime, time

import altair as alt
import pandas

from weather_agent.ui.export import to_csv
from weather_agent.weather.report import Report

COLOURS = ["#1f6fc5", "#e8833a", "#2a9d8f", "#b3478c", "#7a6ff0", "#8a8a8a"]
HOURLY = {"temperature": "Temperature", "precipitation": "Rain", "wind_speed": "Wind"}
DAILY = {"high": "High", "low": "Low", "precipitation": "Rain"}
SAME_TIMES = alt.Resolve(scale={"x": "shared"})


def table_of(reports: Sequence[Report]) -> pandas.DataFrame:
    return pandas.read_csv(io.StringIO(to_csv(reports)))


def plot(reports: Sequence[Report]) -> alt.VConcatChart | None:
    """None when there is too little to draw."""
    units = reports[0].units
    reports = [report for report in reports if report.units == units]
    hourly = all(report.hours for report in reports)
    fields = HOURLY if hourly else DAILY
    rows = pandas.DataFrame([row for report in reports for row in _rows(report, hourly, reports)])
    if rows.empty or rows["time"].nunique() < 2:
        return None

    # Each place's wall-clock time is passed off as UTC, so the browser's own zone shifts nothing.
    labels = "utcFormat(datum.value, utchours(datum.value) ? '%H:%M' : '%a %-d')"
    base = alt.Chart(rows).encode(
        alt.X("time:T", title=None, scale=alt.Scale(type="utc")).axis(
            labelExpr=labels, tickCount=6
        ),
        alt.Color("place:N", title=None, sort=None)
        .scale(range=COLOURS)
        .legend(alt.Legend(orient="top") if rows["place"].nunique() > 1 else None),
        tooltip=[
            "place:N",
            "when:N",
            *(alt.Tooltip(f"{name}:Q", title=f"{fields[name]} {units[name]}") for name in fields),
        ],
    )

    def panel(name: str) -> alt.Chart:
        y = alt.Y(f"{name}:Q", title=f"{fields[name]} {units[name]}").axis(
            tickCount=3, minExtent=32
        )
        if name == "precipitation":  # an hour's rain falls after its label
            top = max(rows[name].fillna(0).max(), 0.04 if units[name] == "in" else 1)
            marks = base.mark_area(interpolate="step-after", opacity=0.55)
            y = y.stack(None).scale(domain=[0, top])
        else:
            marks = base.mark_line(point=alt.OverlayMarkDef(size=18 if len(rows) < 100 else 4))
            y = y.scale(zero=name == "wind_speed", padding=0 if name == "wind_speed" else 6)
        chart: alt.Chart = marks.encode(y).properties(height=120 if name == "temperature" else 70)
        return chart.interactive(name=name, bind_y=False)

    return alt.VConcatChart(vconcat=[*map(panel, fields)], spacing=6, resolve=SAME_TIMES)


def _rows(report: Report, hourly: bool, among: Sequence[Report]) -> list[dict[str, object]]:
    namesakes = {r.place.name for r in among if r.place.short_name == report.place.short_name}
    place = report.place.name if len(namesakes) > 1 else report.place.short_name
    if hourly:
        timed = [(hour.time, f"{hour.time:%a %d %b %H:%M}", dict(hour)) for hour in report.hours]
    else:
        timed = [(datetime.combine(d.date, time()), f"{d.date}", dict(d)) for d in report.days]
    return [
        {"place": place, "time": at.replace(tzinfo=UTC).isoformat(), "when": when}
        | {name: values[name] for name in (HOURLY if hourly else DAILY)}
        for at, when, values in timed
    ]
