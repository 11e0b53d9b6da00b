"""Reports as CSV, for spreadsheets and scripts."""

import csv
import io
from collections.abc import Iterator, Sequence
from datetime import date

from weather_agent.basics.text import plain
from weather_agent.weather.report import Report
from weather_agent.weather.values import Value

# Scripts count columns, so any that the first release lacked come after all of these.
FIRST_FIELDS = """
place time temperature feels_like precipitation precipitation_probability snowfall wind_speed
wind_gusts wind_direction humidity cloud_cover uv_index condition dew_point daylight
date low high sunrise sunset first_light source stale simulated
first_year last_year low_range high_range wet_days days_counted wet_share
"""
FORMULA_STARTS = ("=", "+", "-", "@")


def to_csv(reports: Sequence[Report]) -> str:
    """A row an hour, or a row a day where a day has no hours. A missing value is an empty cell."""
    rows = [row for report in reports for row in _rows(report)]
    columns = dict.fromkeys(column for row in rows for column in row)
    header = sorted(columns, key=lambda name: name.split()[0] not in FIRST_FIELDS.split())
    out = io.StringIO()
    writer = csv.DictWriter(out, header or ["place"], lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue()


def _rows(report: Report) -> Iterator[dict[str, object]]:
    def row(value: Value, source: str, usual: Value | None) -> dict[str, object]:
        fields = {"place": report.place.name, **dict(value)}
        marks = {"source": source, "stale": report.stale, "simulated": report.demo}
        # Beside real weather the climate is an addition, so it must not move the marks.
        fields |= dict(usual or {}) | marks if source == "climate" else marks | dict(usual or {})
        return {
            f"{field} ({report.units[field]})" if field in report.units else field: _cell(cell)
            for field, cell in fields.items()
            if field != "climate"
        }

    days = {day.date: day for day in report.days}
    with_hours = {hour.time.date() for hour in report.hours}
    for hour in report.hours:
        own = days.get(hour.time.date())
        yield row(hour, own.source, own.climate) if own else row(hour, report.source, None)
    for day in report.days:
        if day.date not in with_hours:
            yield row(day, day.source, day.climate)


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
