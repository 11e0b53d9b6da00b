"""Reports as CSV, for spreadsheets and scripts."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from weather_agent.basics.text import plain
from weather_agent.facts.rows import column_units, day_rows, hour_rows
from weather_agent.weather.extras import Climate
from weather_agent.weather.limits import Window
from weather_agent.weather.report import Report
from weather_agent.weather.series import Row

# Scripts may read columns by position, so the order is fixed: these fields, then those of
# `LATER_FIELDS`, and then any field that neither list names.
FIRST_FIELDS = """
place time temperature feels_like precipitation precipitation_probability snowfall wind_speed
wind_gusts wind_direction humidity cloud_cover uv_index condition dew_point daylight
date low high sunrise sunset first_light source stale simulated
first_year last_year low_range high_range wet_days days_counted wet_share
"""
LATER_FIELDS = """
pressure visibility snow_depth freezing_level sunshine typical_low typical_high mean_precipitation
air_index pm2_5 pm10 pollen wave_height wave_period swell_height swell_period swell_direction
sea_temperature
"""
FORMULA_STARTS = ("=", "+", "-", "@")


def to_csv(reports: Sequence[Report], *, days: bool = False) -> str:
    """A row an hour, or a row a day where a day has no hours. A missing value is an empty cell."""
    rows = [row for report in reports for row in _rows(report, days)]
    columns = dict.fromkeys(column for row in rows for column in row)
    header = sorted(columns, key=_column_group)
    return _written(header or ["place"], rows)


def has_day_rows(report: Report) -> bool:
    """Whether some of its days have no hours, so that they get a row each in any case."""
    return bool({day.date for day in report.days} - {hour.time.date() for hour in report.hours})


def windows_to_csv(report: Report) -> str:
    """A row a window, best first. A near miss gets no row: a script would take it for a window."""

    def row(window: Window) -> Row:
        fields = window.model_dump(exclude={"broken"}) | _marks(report)
        return _labelled(report, fields, report.units)

    header = list(row(Window(start=report.start, end=report.end)))
    return _written(header, map(row, report.search.windows if report.search else []))


def _column_group(heading: str) -> int:
    field = "pollen" if heading.startswith("pollen_") else heading.split()[0]
    if field in FIRST_FIELDS.split():
        return 0
    return 1 if field in LATER_FIELDS.split() else 2


def _rows(report: Report, days: bool) -> Iterator[Row]:
    hours, units = [] if days else hour_rows(report), column_units(report)
    with_hours = {hour["time"].date() for hour in hours}
    for row in hours + [day for day in day_rows(report) if day["date"] not in with_hours]:
        # On a row of real weather, the climate's columns go after "stale" and "simulated".
        added = () if row["source"] == "climate" else Climate.model_fields
        own = {field: value for field, value in row.items() if field not in added}
        yield _labelled(report, own | _marks(report) | row, units)


def _marks(report: Report) -> Row:
    return {"stale": report.stale, "simulated": report.demo}


def _labelled(report: Report, row: Row, units: dict[str, str]) -> Row:
    return {
        f"{field} ({units[field]})" if field in units else field: _cell(value)
        for field, value in ({"place": report.place.name} | row).items()
        if field != "climate"
    }


def _written(header: list[str], rows: Iterable[Row]) -> str:
    out = io.StringIO()
    writer = csv.DictWriter(out, header, lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue()


def _cell(value: object) -> object:
    """Numbers stay numbers. Text that a spreadsheet would run as a formula is quoted."""
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, tuple):
        value = " to ".join(map(str, value))
    if isinstance(value, str):
        text = " ".join(plain(value).split())
        return f"'{text}" if text.startswith(FORMULA_STARTS) else text
    return value
