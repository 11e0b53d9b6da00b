"""What flows through the writer's graph."""

import operator
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, TypedDict

from weather_agent.events import Emit
from weather_agent.models.fallback import Fallback
from weather_agent.results import Critique, Revision
from weather_agent.weather.report import Report
from weather_agent.writer.presets import Preset


class State(TypedDict):
    """One request's rounds. Nobody is "human" or "AI" here: each prompt hands out the roles."""

    drafts: Annotated[list[Revision], operator.add]
    critiques: Annotated[list[Critique], operator.add]


@dataclass(frozen=True)
class Task:
    """What to write."""

    preset: Preset
    request: str
    earlier: list[tuple[str, str]]  # the thread's last requests, each with its final text
    subject: tuple[str, str] | None  # the place and the time that `report` is for
    report: Report | None
    now: datetime


@dataclass(frozen=True)
class Context:
    task: Task
    model: Fallback
    rounds: int
    seconds_per_round: float
    emit: Emit
