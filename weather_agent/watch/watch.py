"""A watch as it is stored. Its words are read once, so a better reader cannot change it."""

import datetime as dt
from typing import Annotated, Literal, Self

from pydantic import Field

from weather_agent.basics.clock import DAY
from weather_agent.facts import conditions
from weather_agent.facts.conditions import Condition
from weather_agent.facts.quantities import QUANTITIES
from weather_agent.facts.question import Form, Matter, Question, Subject
from weather_agent.services.matching import Match
from weather_agent.weather.limits import Limits
from weather_agent.weather.report import Hour
from weather_agent.weather.units import Units
from weather_agent.weather.values import Value

SUBJECTS: dict[str, Subject] = {
    **{name: each for name, each in vars(conditions).items() if isinstance(each, Condition)},
    **{quantity.column: quantity for quantity in QUANTITIES},
    **{matter.name: matter for matter in Matter},
}


class Named(Value):
    """A subject, by its name in `SUBJECTS`; or a quantity, with a figure of the user's own."""

    name: str
    bound: tuple[bool, float, str] | None = None  # whether above it, the figure and its unit

    @classmethod
    def of(cls, subject: Subject, units: dict[str, str]) -> Self:
        if name := next((name for name, each in SUBJECTS.items() if each == subject), None):
            return cls(name=name)
        assert isinstance(subject, Condition)
        column, unit = subject.quantity.column, subject.unit
        unit = subject.quantity.unit if unit is None else unit or units.get(column, "")
        return cls(name=column, bound=(subject.above, subject.threshold, unit))

    @property
    def subject(self) -> Subject:
        quantity = next((each for each in QUANTITIES if each.column == self.name), None)
        return Condition(quantity, *self.bound) if quantity and self.bound else SUBJECTS[self.name]


class Coming(Value):
    """Frost, or gusts over 60 km/h."""

    kind: Literal["condition"] = "condition"
    what: Named

    @property
    def condition(self) -> Condition:
        subject = self.what.subject
        assert isinstance(subject, Condition)
        return subject


class Opening(Value):
    """Four dry hours for painting."""

    kind: Literal["window"] = "window"
    limits: Limits
    activity: str | None = None
    duration: float | None = None


class Warned(Value):
    kind: Literal["warnings"] = "warnings"


class Changed(Value):
    kind: Literal["changes"] = "changes"


class Regular(Value):
    """Every morning at 7, the answer to a question."""

    kind: Literal["regular"] = "regular"
    at: dt.time
    weekdays: list[int]  # Monday is 0
    when: str  # a phrase for `resolve_period`, read anew each time
    asked: list[tuple[Named, str, bool]]  # subject, form, and whether yes or no answers it

    @property
    def questions(self) -> list[Question]:
        return [Question(what.subject, Form[form], direct) for what, form, direct in self.asked]


Rule = Coming | Opening | Warned | Changed | Regular


class Event(Value):
    """Something that a message was sent about."""

    start: dt.datetime
    end: dt.datetime
    peak: float | None = None  # metric
    name: str = ""  # of a warning
    grade: str | None = None

    def gap_to(self, other: Self) -> dt.timedelta:
        """Nothing, if they overlap or touch."""
        return max(other.start - self.end, self.start - other.end, dt.timedelta(0))


class Told(Value):
    """What one recipient knows."""

    at: dt.datetime  # when they last heard, or the watch was made
    events: list[Event] = []
    hours: list[Hour] = []  # the forecast, for a watch on changes


News = tuple[list[str], Told]  # what to say, and what the recipient will then know


class Watch(Value):
    version: Literal[1] = 1
    words: str  # the user's, only ever shown
    rule: Annotated[Rule, Field(discriminator="kind")]
    place: Match
    timezone: str
    start: dt.datetime | None = None  # with neither, it runs until it is removed
    end: dt.datetime | None = None
    units: Units
    twelve_hour: bool = False
    first: Told  # what every recipient starts from

    @property
    def reach(self) -> dt.timedelta:
        """How far ahead it looks. Further off, too much of what it told would be called off."""
        if isinstance(self.rule, Warned) or (self.end and isinstance(self.rule, Changed)):
            return 14 * DAY
        return 7 * DAY if self.end else 3 * DAY
