"""Hour by hour, or day by day, as a Markdown table that also reads well as plain text."""

import re
from collections.abc import Sequence

from weather_agent.facts.levels import level, sky
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import Quantity
from weather_agent.wording import amounts
from weather_agent.wording.phraser import Phraser
from weather_agent.wording.phrases import capital, clock, short_date

MOST_HOURS = 49
MOST_DAYS = 31
ALWAYS_TABLED = (q.TEMPERATURE, q.PRECIPITATION, q.SNOWFALL, q.CHANCE, q.WIND)


def table(scope: Scope, *, by_day: bool = False, also: Quantity | None = None) -> str:
    """The table has a row an hour, or a row a day beyond two days. `also` adds a column."""
    hours = scope.ahead.hours
    if by_day or not 0 < len(hours) <= MOST_HOURS:
        rows = [(short_date(day.start), day) for day in scope.by_day()[:MOST_DAYS] if day.days]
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
    hourly = rows[0][1].length.days == 0 and not by_day
    headings = [
        "Time" if hourly else "Day",
        "Temp",
        "Sky",
        "Rain or snow",
        "Chance" if hourly else "Peak chance",
        "Wind",
    ]
    cells = [[label, *_cells(Phraser(row), more)] for label, row in rows]
    return _markdown([headings + [capital(quantity.name) for quantity in more], *cells])


def has_table(markdown: str) -> bool:
    return bool(re.search(r"^\s*\|?[ :]*-{3,}[ :]*\|", markdown, re.MULTILINE))


def _cells(phraser: Phraser, more: Sequence[Quantity]) -> list[str]:
    def figure(quantity: Quantity) -> str:
        found = level(phraser.scope, quantity)
        return phraser.amount(found.headline, quantity) if found else "?"

    fallen = amounts.fallen_in_short(phraser.scope)
    return [
        amounts.temperatures(phraser) or "?",
        sky(phraser.scope) or "?",
        fallen or ("none" if level(phraser.scope, q.PRECIPITATION) else "?"),
        *map(figure, (q.CHANCE, q.WIND, *more)),
    ]


def _markdown(rows: list[list[str]]) -> str:
    columns = [column for column in zip(*rows, strict=True) if set(column[1:]) != {"?"}]
    padded = [[cell.ljust(max(3, *map(len, column))) for cell in column] for column in columns]
    heading, *body = zip(*padded, strict=True)
    lines = [heading, ["-" * len(cell) for cell in heading], *body]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
