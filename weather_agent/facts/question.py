"""A question, apart from its scopes: what it is about, and how it asks."""

from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, auto
from typing import Literal

from weather_agent.facts.conditions import Condition
from weather_agent.weather.quantities import Quantity


class Form(Enum):
    AMOUNT = auto()  # how much, how cold, what is it like. Of the present hour, that is "now"
    WHETHER = auto()
    HIGHEST = auto()
    LOWEST = auto()
    START = auto()  # when it starts, or next comes
    STOP = auto()
    LAST = auto()  # when it last happened
    DURATION = auto()
    COMPARE = auto()  # the scopes with one another
    RANK = auto()  # the days or nights of one scope
    TREND = auto()
    TABLE = auto()  # hour by hour, or day by day
    USUAL = auto()  # against the climate of the same dates
    CHANGE = auto()  # against the forecast that was last seen


class GeneralSubject(Enum):
    """A subject of questions that is not a single quantity."""

    WEATHER = auto()  # a little of everything; in a comparison, which is better
    BAD_WEATHER = auto()  # like WEATHER, but a comparison seeks the worse
    UMBRELLA = auto()
    COAT = auto()
    GLOVES = auto()  # also stands for a hat and a scarf
    LIGHT_CLOTHES = auto()
    CLOTHES = auto()
    SUNRISE = auto()
    SUNSET = auto()
    DAYLIGHT = auto()
    GOLDEN_HOUR = auto()
    MOON = auto()
    FULL_MOON = auto()
    NEW_MOON = auto()
    WARNINGS = auto()
    CONFIDENCE = auto()


Subject = Quantity | Condition | GeneralSubject
Per = Literal["day", "night", "month", "year"]


@dataclass(frozen=True)
class Question:
    subject: Subject = GeneralSubject.WEATHER
    form: Form = Form.AMOUNT
    yes_or_no: bool = False  # it is put so that those words answer it
    per: Per | None = None  # the next dry day, the coldest night, the wettest month
    lasting: timedelta = timedelta(0)  # dry for two days running
    activity: str = ""  # the best day for what
    open_ended: bool = False  # it names no period, so the answer says how far it looked

    @property
    def quantity(self) -> Quantity | None:
        subject = self.subject
        if isinstance(subject, Condition):
            return subject.quantity
        return subject if isinstance(subject, Quantity) else None

    @property
    def wants_most(self) -> bool:
        """Whether a comparison seeks the warmer or better one, and not the colder or worse."""
        if isinstance(self.subject, Condition):
            return self.subject.above
        return self.subject is not GeneralSubject.BAD_WEATHER
