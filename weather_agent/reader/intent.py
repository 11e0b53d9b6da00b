"""An `Intent`: all that the reader has understood of one question."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from weather_agent.facts.question import Form, Question
from weather_agent.facts.scope import Scope
from weather_agent.reader.lookups import FORECAST, PlannedCall, lookups_for
from weather_agent.reader.scopes import further, scopes_of
from weather_agent.reader.topic import Topic
from weather_agent.reader.unread import Unread, words_of
from weather_agent.weather.report import Report


@dataclass(frozen=True)
class Part:
    """One thing that is asked. "Did it rain and will it snow?" has two."""

    topic: Topic
    now: datetime

    @property
    def questions(self) -> list[Question]:
        return self.topic.questions

    @property
    def form(self) -> Form:
        return self.questions[0].form

    @property
    def lookups(self) -> list[PlannedCall]:
        return lookups_for(self.topic, self.now)

    def scopes_in(self, reports: Sequence[Report]) -> list[Scope]:
        """The hours that it asks about, in reports that may hold more."""
        return scopes_of(self.topic, reports, self.now)

    def lookups_after(self, call: PlannedCall, reports: Sequence[Report]) -> list[PlannedCall]:
        """More lookups, if the answer lies outside the reports that one of its own calls gave."""
        if call.name != FORECAST or call not in self.lookups:
            return []
        dates = (further(self.questions[0], scope) for scope in self.scopes_in(reports))
        return [PlannedCall(FORECAST, call.args | {"date": date}) for date in dates if date]


@dataclass(frozen=True)
class Intent:
    # What it asks for, given the conversation before it.
    topic: Topic  # what the conversation is about afterwards
    parts: list[Part] = field(default_factory=list)
    saves: list[PlannedCall] = field(default_factory=list)  # preferences and watches
    saves_if_found: list[PlannedCall] = field(default_factory=list)  # their place is in doubt
    reply: str = ""  # what to say first: all of the answer, if there is nothing to call
    postscript: str = ""

    # What its own words settle, so that another model's work can be held to them.
    sure_place: str | None = None  # "" is home, and None is not sure
    sure_time: str | None = None
    about_home: bool = False  # every lookup is surely for home, and at a time that was read
    names_place_or_time: bool = False
    understood: bool = True  # it is English, and a question or remark of a kind that is known
    unread: list[str] = field(default_factory=list)  # words that matter, and were not understood

    @property
    def calls(self) -> list[PlannedCall]:
        """The saves and then the lookups, without repeats."""
        calls = [*self.saves, *(call for part in self.parts for call in part.lookups)]
        return [call for index, call in enumerate(calls) if call not in calls[:index]]

    @property
    def wants_table(self) -> bool:
        return any(part.form is Form.TABLE for part in self.parts)


def declined(topic: Topic, reply: Callable[[list[Unread]], str], unread: list[Unread]) -> Intent:
    """No lookup and no save, but a reply that names the words which stood in the way."""
    return Intent(topic, reply=reply(unread), unread=words_of(unread))
