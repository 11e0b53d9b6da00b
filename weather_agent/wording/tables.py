"""Hour by hour, or day by day, as a Markdown table that also reads well as plain text."""

import re
from collections.abc import Sequence

from weather_agent.facts.levels import level, values_of
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import Quantity
from weather_agent.wording.glance import Glance
from weather_agent.wording.phrases import amount, capital, clock, compass, short_date

MOST_HOURS = 49
MOST_DAYS = 31
ALWAYS_TABLED = (q.TEMPERATURE, q.PRECIPITATION, q.SNOWFALL, q.CHANCE, q.WIND)
SHORT_NAMES = {q.GUSTS: "Gusts", q.DIRECTION: "From"}


def table(scope: Scope, *, by_day: bool = False, also: Quantity | None = None) -> str:
    """The table has a row an hour, or a row a day beyond two days. `also` adds a column."""
    hours = scope.ahead.hours
    hourly = not by_day and 0 < len(hours) <= MOST_HOURS
    if not hourly:
        night = " night" if scope.has_gaps and scope.is_night else ""
        days = scope.by_day()[:MOST_DAYS]
        rows = [(short_date(day.start) + night, day) for day in days if day.days]
    else:
        dated = len(scope.ahead.dates) > 1
        rows = []
        for hour in hours:
            time = clock(hour.time, scope.report.twelve_hour)
            label = f"{hour.time:%a} {time}" if dated else time
            rows.append((label, scope.between(*scope.span_of(hour))))
    if not rows:
        return ""
    more = [also] if also and also not in ALWAYS_TABLED else []
    if also in q.OF_THE_WIND:
        more = [q.GUSTS, q.DIRECTION]
    headings = [
        "Time" if hourly else "Day",
        "Temp",
        "Sky",
        "Rain or snow",
        "Chance" if hourly else "Peak chance",
        "Wind",
    ]
    headings += [SHORT_NAMES.get(quantity) or capital(quantity.name) for quantity in more]
    cells = [[label, *(cell or "?" for cell in _cells(row, more))] for label, row in rows]
    known = [column for column in zip(headings, *cells, strict=True) if set(column[1:]) != {"?"}]
    return markdown_table(list(zip(*known, strict=True)))


def has_table(markdown: str) -> bool:
    return bool(re.search(r"^\s*\|?[ :]*-{3,}[ :]*\|", markdown, re.MULTILINE))


def markdown_table(rows: Sequence[Sequence[str]]) -> str:
    """The first row holds the headings. Cells are padded, so that the columns line up."""
    widths = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
    lines = [rows[0], ["-" * width for width in widths], *rows[1:]]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def _cells(scope: Scope, more: Sequence[Quantity]) -> list[str]:
    def headline(quantity: Quantity) -> str:
        if quantity is q.DIRECTION:
            return compass(values_of(scope, quantity))
        found = level(scope, quantity)
        return amount(found.headline, scope.unit(quantity)) if found else ""

    glance = Glance(scope, whole=True)
    fallen = glance.amounts or (glance.dry and "none")
    return [glance.temperature, glance.sky, fallen, *map(headline, (q.CHANCE, q.WIND, *more))]
