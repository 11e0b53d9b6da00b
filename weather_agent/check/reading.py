"""One sentence, read: its figures, its cue words, and the places and times that it names."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from operator import attrgetter
from typing import Protocol, TypeVar

from weather_agent.check.figures import figures
from weather_agent.check.layout import fold
from weather_agent.check.places import Gazetteer
from weather_agent.check.times import SOMETIME, Named, times
from weather_agent.check.words import cues

DIMENSIONS = ("places", "days", "hours")
READ = "\0"  # covers text that has been read, so that none is read twice
START = attrgetter("start")

BREAK = re.compile(
    r"[,;&—，、·]| - |\b(?:and|but|while|whereas|with|then|versus|vs|before|after|though|although"
    r"|because|since|so)\b"
)
LISTED = re.compile(r"[ ,(/&]*(?:and|or|into|and into)? ?(?:on |in |the )*")
THROUGH = re.compile(r" ?(?:-|to|through|thru|until|till) ?(?:the |on )?")
ASIDE = re.compile(r"\b(?:than|unlike|compared (?:to|with)|like|as)(?: on| in| it is in)? $")
OPEN_ENDED = re.compile(
    r"\b(?:after|before|from|until|till|since|by|through|except) (?:the |a \w+ )?$"
)


class Spot(Protocol):
    """Anything found at some position in a sentence."""

    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


S = TypeVar("S", bound=Spot)


class Reading:
    """Places are read first, then times, then figures: "Sun Valley" is no day, "3pm" no figure."""

    def __init__(self, text: str, gazetteer: Gazetteer) -> None:
        self.text = text
        self.folded = fold(text)
        places = list(gazetteer.places(text, self.folded))
        unread = covered(self.folded, places)
        when = list(times(text, unread))
        unread = covered(unread, when)
        places += gazetteer.strangers(text, unread)
        found = cues(unread)
        particles = [cue for cue in found if cue.value in ("pm2_5", "pm10")]  # names, not numbers
        self.figures = figures(covered(unread, particles))
        unread = covered(unread, self.figures)
        self.cues = [cue for cue in found if unread[cue.start] != READ]
        self.words = {cue.value for cue in self.cues}
        self.clocks = [name for name in when if name.exact]
        days, hours = ([name for name in when if name.type == type_] for type_ in DIMENSIONS[1:])
        self.names = {
            "places": self._joined(sorted(places, key=START), []),
            "days": self._joined(days, hours),
            "hours": self._joined(hours, days),
        }
        self.unread = covered(unread, self.cues)
        self.aliases = gazetteer.aliases(text, self.unread)
        self.breaks = self._breaks()

    def clause(self, spot: Spot) -> tuple[int, int]:
        index = bisect_right(self.breaks, spot.start)
        start = self.breaks[index - 1] if index else 0
        return start, self.breaks[index] if index < len(self.breaks) else len(self.text)

    def _breaks(self) -> list[int]:
        """Where clauses meet. The colon of "High: 12°C" joins, but one after a figure parts."""
        outside = covered(self.unread, [name for names in self.names.values() for name in names])
        breaks = [match.start() for match in BREAK.finditer(outside)]
        for colon in re.finditer(": ", outside) if self.figures else ():
            index = bisect_left(breaks, colon.start())
            if within(self.figures, breaks[index - 1] if index else 0, colon.start()):
                breaks.insert(index, colon.start())
        return breaks

    def _joined(self, names: list[Named], others: list[Named]) -> list[Named]:
        """Lists and runs, such as "Leeds and York" or "Monday to Friday", each as one name.

        They may reach across `others`, as in "Friday at 18:00 to Saturday at 08:00".
        """
        text = covered(self.folded, others) if len(names) > 1 else self.folded
        joined: list[Named] = []
        for name in names:
            gap = text[joined[-1].end : name.start] if joined else "."
            across = READ in gap
            gap = re.sub(r",? (?:on |at |from )?\0+|\0+,? (?:at )?", "", gap) if across else gap
            through = bool(THROUGH.fullmatch(gap))
            if through or (LISTED.fullmatch(gap) and not (across and name.type == "hours")):
                joined[-1] = _join(joined[-1], name, through, across)
            else:
                joined.append(name)
        return [self._loosened(name) for name in joined]

    def _loosened(self, name: Named) -> Named:
        """Neither "warmer than Monday" nor "after Monday" is about Monday."""
        before = self.folded[max(0, name.start - 20) : name.start]
        if ASIDE.search(before) and not self.folded.startswith(("'s", " ("), name.end):
            return name._replace(values=(), exact=False)
        if OPEN_ENDED.search(before) and name.type != "places" and not name.exact:
            is_run = name.type == "days" and any(first != last for first, last in name.values)
            if not is_run:
                return name._replace(values=() if name.type == "days" else (SOMETIME,))
        return name


def _join(first: Named, second: Named, through: bool, across: bool) -> Named:
    values = (first.values + second.values)[:13]
    exact = first.exact and second.exact
    if first.type == "places" and (both := set(first.values) & set(second.values)):
        values = tuple(sorted(both))  # "Portland, Maine"
    elif not (first.values and second.values):
        values = ()
    elif first.type == "days" and through:
        values = ((first.values[0][0], second.values[-1][1]),)
    elif first.type == "hours" and first.exact != second.exact and not through:
        values, exact = (first if first.exact else second).values, True  # "3pm in the afternoon"
    elif first.type == "hours" and (through or across or not exact):
        values = (*values, SOMETIME)
    return Named(first.type, values, first.start, second.end, exact)


def within(spots: Sequence[S], start: int, end: int) -> Sequence[S]:
    """Those of some ordered spots that begin between two positions."""
    return spots[bisect_left(spots, start, key=START) : bisect_left(spots, end, key=START)]


def covered(text: str, spots: Sequence[Spot]) -> str:
    if not spots:
        return text
    letters = list(text)
    for spot in spots:
        letters[spot.start : spot.end] = READ * (spot.end - spot.start)
    return "".join(letters)
