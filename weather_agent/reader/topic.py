"""What a conversation is about so far: all that a follow-up can leave unsaid."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from weather_agent.facts.question import Question, Subject
from weather_agent.reader.journeys import Journey
from weather_agent.reader.wishes import WindowRequest

Asked = Literal["", "home", "place", "commute"]


class PlaceAndTime(NamedTuple):
    """A place and a time, in the user's words. Empty, they are home and no time in particular."""

    place: str = ""
    date: str = ""


@dataclass(frozen=True)
class Topic:
    questions: list[Question] = field(default_factory=list)
    legs: list[PlaceAndTime] = field(default_factory=list)
    against: list[PlaceAndTime] = field(default_factory=list)  # what the legs are compared with
    previous: list[PlaceAndTime] = field(
        default_factory=list
    )  # the legs before these: "which is warmer?"
    seen: list[PlaceAndTime] = field(default_factory=list)  # the latest that were asked about
    staying: str = ""  # where the user has said that they are for now: "here", though not home
    wish: WindowRequest | None = None  # the arguments of a search for a window
    units: str = ""
    years: str = ""  # of the climate to compare with
    journey: Journey | None = None  # through the places of the legs
    past_years: bool = False  # the legs' dates are parts of any year
    commuting: bool = False  # of its times, only the user's trips are meant
    past: bool = False  # it asks what has happened, so hours still to come are left out
    present: bool = False  # put in the present tense, so with no time named it is about now
    found: str = ""  # the day that the last answer pointed to, as an ISO date
    defined: list[Subject] = field(default_factory=list)  # the terms that we have just explained
    asked: Asked = ""  # what our last words asked for
    watch: str = ""  # the words of a watch just made, which may yet be changed, or wait for a home
    watch_numbers: list[str] = field(default_factory=list)  # under which the last was saved
    on_watches: bool = False  # our last words were about watches
    declined: str = ""  # the last question, if it was not understood
    not_towns: frozenset[str] = frozenset()  # doubtful words that the geocoder did not know
    lost: bool = False  # the last place asked for does not exist, or is not saved
    old_home: str | None = None  # what this conversation replaced as home, perhaps nothing
    new_home: str = ""  # what the last turn saved as home, if that was all that it did
    stated: dict[str, str] = field(default_factory=dict)  # preferences that no tool call has saved

    @property
    def places(self) -> list[str]:
        """Those that were asked about, the latest last."""
        return list(dict.fromkeys(leg.place for leg in reversed(self.seen)))[::-1]
