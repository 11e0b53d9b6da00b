"""A `ParsedQuestion`: what `reading` makes of one question, before any conversation is counted."""

from dataclasses import dataclass, field

from weather_agent.facts.question import Subject
from weather_agent.reader import journeys, wishes
from weather_agent.reader.cues import Cue
from weather_agent.reader.forms import Phrasing
from weather_agent.reader.kinds import Kind
from weather_agent.reader.past_years import PastQuestion
from weather_agent.reader.sides import Than
from weather_agent.reader.unread import Unread
from weather_agent.reader.unsupported import Unsupported
from weather_agent.weather.journey import Travel


@dataclass(frozen=True, kw_only=True)
class ParsedQuestion:
    """All that is known of a question. Nothing looks at its words again."""

    kind: Kind
    subjects: list[Subject] = field(default_factory=list)
    manner: Phrasing = field(default_factory=Phrasing)
    cues: frozenset[Cue] = frozenset()
    places: list[str] = field(default_factory=list)  # "" is home
    times: list[str] = field(default_factory=list)
    order: str = ""  # in which it names its places (¶) and times (§), such as "¶§¶§"
    than: Than | None = None
    excluded: list[str] = field(default_factory=list)  # times that are ruled out
    units: str = ""
    wish: wishes.WindowRequest | None = None
    after_dark: bool = False
    activity: str = ""
    years: str = ""  # of the climate to compare with
    past_years: PastQuestion | None = None
    journey: journeys.Journey | None = None  # its `places` are then in the order of travel
    travels_by: Travel | None = None
    unsupported: list[Unsupported] = field(default_factory=list)
    memories: dict[str, str] = field(default_factory=dict)
    commuting: bool = False
    watching: bool = False
    might_watch: bool = False  # "tell me when it will snow"
    follows: bool = False  # it is worded as a follow-up: "what about...", "and..."
    only_tells: bool = False  # none of its clauses asks
    corrects: bool = False  # "no, Missouri"
    away: bool = False  # its place is not home: "I'm in Paris for the weekend"
    instead_of: list[str] = field(default_factory=list)  # places that are ruled out
    hazards: list[str] = field(default_factory=list)  # only official warnings tell of these
    answer: str = ""  # to a question that needs no forecast
    length: int = 0  # in words
    unread: list[Unread] = field(default_factory=list)

    @property
    def asks(self) -> bool:
        """Whether it names a subject or a form, and not only a place or a time."""
        return self.kind == "weather" or any(
            [self.manner.form, self.manner.searching, self.manner.per]
        )

    @property
    def past(self) -> bool:
        return Cue.PAST in self.cues
