"""From a request to a `Task`: which thread it continues, and which weather it is about."""

import re
from contextlib import suppress
from datetime import datetime

from weather_agent.desk import Desk
from weather_agent.errors import PeriodError
from weather_agent.period import resolve_period
from weather_agent.results import Writing
from weather_agent.storage.threads import Turn
from weather_agent.writer.presets import Preset
from weather_agent.writer.state import Task

LONGEST_SUBJECT = 200


def make_task(
    preset: Preset, request: str, place: str, when: str, turns: list[Turn], desk: Desk
) -> Task:
    """On a thread, a request that names no new place and time is about the previous ones."""
    now = desk.clock()
    written = [(turn.question, turn.result) for turn in turns if isinstance(turn.result, Writing)]
    before = written[-1][1].subject if written else None

    subject = before
    named, at = split_subject(request, now) if preset.from_report else ("", "")
    if preset.from_report and not place and (not before or (named and at)):
        subject = (named, when or at)
    elif place or when:
        subject = (place or (before[0] if before else ""), when or at)

    report = desk.forecast(*subject) if subject else None
    earlier = [(asked, writing.text) for asked, writing in written]
    return Task(preset, request, earlier, subject, report, now)


def split_subject(text: str, now: datetime) -> tuple[str, str]:
    """Split "Paris, Texas, Saturday" at the longest ending that reads as a time."""
    gaps = re.finditer(r"^|,\s*|\s+", text) if len(text) <= LONGEST_SUBJECT else []
    for gap in gaps:
        with suppress(PeriodError):
            resolve_period(text[gap.end() :], now=now, day_first=True)
            return text[: gap.start()], text[gap.end() :]
    return text, ""
