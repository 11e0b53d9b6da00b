"""A `Report` in a notebook: as a table, as a chart and as a data frame."""

from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING

from weather_agent import wording
from weather_agent.chart.figure import STYLE, figure, heading
from weather_agent.chart.months import months_figure
from weather_agent.errors import InputError, MissingExtraError
from weather_agent.facts.journeys import with_named_stops
from weather_agent.facts.rows import column_units, day_rows, hour_rows
from weather_agent.facts.scope import Scope
from weather_agent.weather.report import Report
from weather_agent.wording import journeys, past_years
from weather_agent.wording.markdown import footnotes, inert
from weather_agent.wording.phrases import clock
from weather_agent.wording.tables import markdown_table

if TYPE_CHECKING:
    import pandas

MOST_ROWS = 48
HOUR_COLUMNS = ("temperature", "feels_like", "precipitation", "wind_speed", "condition")
DAY_COLUMNS = ("low", "high", "precipitation", "condition", "source")


@dataclass(frozen=True)
class Plot:
    """A chart that a notebook shows. `html` is complete in itself."""

    html: str

    def _repr_html_(self) -> str:
        return self.html

    def __repr__(self) -> str:
        return "<a weather chart>"


def plot(report: Report) -> Plot:
    now = report.fetched_at
    if report.journey:
        raise InputError("A journey has no chart. Show the report itself, or its to_dataframe().")
    if report.past_years:
        chart = months_figure(report, report.past_years)
    else:
        chart = figure([Scope.of(report, now)], now, headings=[heading(report)])
    small_print = "".join(f"<p><small>{escape(note)}</small></p>" for note in _notes(report))
    return Plot(f"<style>{STYLE.read_text('utf-8')}</style>{chart}{small_print}")


def markdown(report: Report) -> str:
    """The report's own fields, by the hour if there are few enough hours."""
    if report.journey or report.past_years:
        say = journeys if report.journey else past_years
        table = markdown_table([[*map(inert, row)] for row in say.table(report)])
        return "\n\n".join([f"**{inert(say.title(report))}**", table, *map(inert, _notes(report))])
    if 0 < len(report.hours) <= MOST_ROWS:
        columns = HOUR_COLUMNS
        rows = [(f"{row['time']:%a} {clock(row['time'])}", row) for row in hour_rows(report)]
    else:
        columns = DAY_COLUMNS
        rows = [(f"{row['date']:%a %Y-%m-%d}", row) for row in day_rows(report)]
    headings = [f"{name.replace('_', ' ')} {report.units.get(name, '')}" for name in columns]
    cells = [
        [when, *("–" if row[name] is None else inert(str(row[name])) for name in columns)]
        for when, row in rows[:MOST_ROWS]
    ]
    title = f"**{inert(report.place.name)}**, {wording.period_label(report)}"
    more = [f"{len(rows) - MOST_ROWS} more days are not shown."] if rows[MOST_ROWS:] else []
    table = markdown_table([["", *headings], *cells])
    return "\n\n".join([title, table, *more, *map(inert, _notes(report))])


def data_frame(report: Report, *, days: bool) -> "pandas.DataFrame":
    try:
        import pandas
    except ImportError as error:
        raise MissingExtraError("to_dataframe()", "notebook") from error

    if report.past_years:
        frame = pandas.DataFrame(report.past_years.months()).T.rename_axis("month")
    elif report.journey:
        rows = (
            {"place": stop.place.name, "km": stop.km, **dict(stop.weather), "time": stop.time}
            for stop in report.stops
        )
        frame = pandas.DataFrame(rows).set_index("place")
    elif report.hours and not days:
        frame = pandas.DataFrame(hour_rows(report))
        frame["time"] = pandas.to_datetime(frame["time"], utc=True)
        frame = frame.set_index("time").tz_convert(report.place.timezone)
    else:
        frame = pandas.DataFrame(day_rows(report) or {"date": []}).set_index("date")
    frame.attrs["units"] = units = column_units(report)
    numbers = [name for name in units if name in frame and not name.endswith("_range")]
    return frame.astype(dict.fromkeys(numbers, float))


def _notes(report: Report) -> list[str]:
    caveats = wording.caveats(report, now=report.fetched_at)
    return list(dict.fromkeys([*caveats, *footnotes(with_named_stops(report))]))
