"""From a `Brief` to a `Task`: which thread it continues, and which weather it is about."""

from dataclasses import dataclass
from datetime import datetime
from typing import NotRequired

from typing_extensions import TypedDict  # pydantic cannot describe Python 3.11's own

from weather_agent.arguments import accepted
from weather_agent.context import RunContext
from weather_agent.errors import InputError
from weather_agent.weather.report import Report
from weather_agent.writer.presets import MAX_ROUNDS, ROUNDS, Genre, preset_named
from weather_agent.writer.request import names_a_subject, place_and_time


class Brief(TypedDict):
    """What is asked for: the graph's input."""

    preset: str
    request: str
    place: NotRequired[str]
    when: NotRequired[str]
    rounds: NotRequired[int]
    earlier: NotRequired[list[tuple[str, str]]]  # the thread's last requests, with their texts
    last_subject: NotRequired[tuple[str, str] | None]


@dataclass(frozen=True)
class Task:
    """What to write, and from what."""

    preset: Genre
    request: str
    rounds: int
    earlier: list[tuple[str, str]]
    subject: tuple[str, str] | None  # the place and the time that `report` is for
    report: Report | None
    now: datetime


def make_task(brief: Brief, context: RunContext) -> Task:
    """On a thread, a request that names no new place and time is about the previous ones."""
    request = accepted(brief.get("request", ""), context.settings)
    place, when, now = brief.get("place", ""), brief.get("when", ""), context.now
    earlier, before = brief.get("earlier", []), brief.get("last_subject")
    context.settings.refuse_keys_in(str((place, when, earlier, before)))
    preset, rounds = preset_named(brief.get("preset", "")), brief.get("rounds", ROUNDS)
    if rounds not in range(1, MAX_ROUNDS + 1):
        raise InputError(f"Choose from 1 to {MAX_ROUNDS} rounds.")

    subject = before
    named, at = place_and_time(request, now) if preset.from_report else ("", "")
    if preset.from_report and not place and (not before or names_a_subject(request, now)):
        subject = (named, when or at)
    elif place or when:
        subject = (place or (before[0] if before else ""), when or at)

    report = context.desk.forecast(*subject) if subject else None
    return Task(preset, request, rounds, earlier, subject, report, now)
