"""Answers and reports as Markdown that can load nothing, for notebooks, pages and chat clients."""

import re
from collections.abc import Sequence
from datetime import datetime

from weather_agent import wording
from weather_agent.basics.text import plain
from weather_agent.weather.report import Report

RULE = "\n\n---\n"  # between what a model wrote and what code adds
MOST_ROWS = 48
HOUR_COLUMNS = ("temperature", "feels_like", "precipitation", "wind_speed", "condition")
DAY_COLUMNS = ("low", "high", "precipitation", "condition", "source")


def inert(text: str) -> str:
    """Markdown that keeps its emphasis, lists and line breaks, but has no images, HTML or links.

    Nor has it code fences: one left open would swallow the warnings that follow.
    """
    return re.sub(r"[\\\[<$~]|`(?=``)", r"\\\g<0>", plain(text)).replace("\n", "  \n")


def footnotes(reports: Sequence[Report], now: datetime | None = None) -> list[str]:
    """What must be shown with these reports: official warnings, and whose data it is."""
    warnings = [line for report in reports for line in wording.warning_lines(report)]
    credits = [wording.credit(report, now=now or report.fetched_at) for report in reports]
    return list(dict.fromkeys(warnings + credits))


def result_markdown(
    text: str, notices: Sequence[str], reports: Sequence[Report], now: datetime | None = None
) -> str:
    added = "\n\n".join(map(inert, [*notices, *footnotes(reports, now)]))
    return inert(text) + (RULE + added if added else "")


def report_markdown(report: Report) -> str:
    if 0 < len(report.hours) <= MOST_ROWS:
        columns = HOUR_COLUMNS
        rows = [(f"{hour.time:%a %H:%M}", dict(hour)) for hour in report.hours]
    else:
        columns = DAY_COLUMNS
        rows = [(f"{day.date:%a %Y-%m-%d}", dict(day)) for day in report.days]

    table = [
        ["", *(f"{name.replace('_', ' ')} {report.units.get(name, '')}" for name in columns)],
        ["---"] * (len(columns) + 1),
        *([when, *(_cell(row[name]) for name in columns)] for when, row in rows[:MOST_ROWS]),
    ]
    more = [f"{len(rows) - MOST_ROWS} more days are not shown."] if rows[MOST_ROWS:] else []
    notes = [*more, *wording.caveats(report, now=report.fetched_at), *footnotes([report])]
    return "\n\n".join(
        [
            f"**{inert(report.place.name)}**, {wording.period_label(report)}",
            "\n".join(f"| {' | '.join(cells)} |" for cells in table),
            *map(inert, notes),
        ]
    )


def _cell(value: object) -> str:
    return "–" if value is None else inert(str(value))
