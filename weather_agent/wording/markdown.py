"""Answers as Markdown that can load nothing, for notebooks, pages and chat clients."""

import re
from collections.abc import Sequence
from datetime import datetime

from weather_agent import wording
from weather_agent.basics.text import plain
from weather_agent.weather.report import Report

RULE = "\n\n---\n"  # between what a model wrote and what code adds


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
