"""One sentence, read: its figures and cue words, and the place and time that each belongs to."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, Protocol

from weather_agent.weather.check.figures import figures
from weather_agent.weather.check.layout import fold
from weather_agent.weather.check.scope import NOW, SOMETIME, Gazetteer, Named, Scope, times
from weather_agent.weather.check.words import blank, cues

DIMENSIONS = ("places", "days", "hours")
BREAK = re.compile(
    r"[,;—，、·]| - |\b(?:and|but|while|whereas|with|then|versus|vs|before|though)\b"
)
LISTED = re.compile(r"[ ,(/&]*(?:and|or|into|and into)? ?(?:on |in |the )*")
THROUGH = re.compile(r" ?(?:-|to|through|thru|until|till) ?(?:the )?")
ASIDE = re.compile(r"\b(?:than|unlike|compared (?:to|with)|like|as)(?: on| in| it is in)? $")
OPEN_ENDED = re.compile(r"\b(?:after|before|from|until|till|since|by|through|except) $")


class Spot(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


@dataclass(frozen=True)
class Setting:
    """The values that one dimension takes for a statement, and how sure that reading is."""

    values: tuple[Any, ...] = ()
    sure: bool = True
    exact: bool = False

    @classmethod
    def of(cls, names: Sequence[Named], sure: bool = True) -> "Setting":
        if any(name.exact for name in names):  # "at 3pm in the afternoon"
            names = [name for name in names if name.exact]
        if not all(name.values for name in names):
            return cls()
        values = dict.fromkeys(value for name in names for value in name.values)
        return cls(tuple(values)[:12] if len(values) <= 12 else (), sure, names[0].exact)


class Reading:
    def __init__(self, text: str, gazetteer: Gazetteer) -> None:
        self.text = text
        self.folded = unread = fold(text)
        names = list(gazetteer.places(text, unread))
        unread = _covered(unread, names)
        names += times(text, unread)
        unread = _covered(unread, names)
        names += gazetteer.strangers(text, unread)
        self.cues = cues(unread)
        self.figures = figures(_covered(unread, [c for c in self.cues if c.value.startswith("pm")]))
        spans = {at for figure in self.figures for at in range(figure.start, figure.end)}
        self.cues = [cue for cue in self.cues if cue.start not in spans]
        self.words = {cue.value for cue in self.cues}
        self.clocks = [name for name in names if name.exact]
        self.names = {
            dimension: self._joined([n for n in names if n.type == dimension])
            for dimension in DIMENSIONS
        }
        everything: list[Spot] = [*self.figures, *self.cues]
        everything += [name for names in self.names.values() for name in names]
        self.unread = _covered(unread, everything)
        self.breaks = [match.start() for match in BREAK.finditer(self.unread)]

    def clause(self, spot: Spot) -> tuple[int, int]:
        index = bisect_right(self.breaks, spot.start)
        start = self.breaks[index - 1] if index else 0
        return start, self.breaks[index] if index < len(self.breaks) else len(self.text)

    def _joined(self, names: list[Named]) -> list[Named]:
        """Lists and runs, such as "Leeds and York" or "Monday to Friday", each as one name."""
        joined: list[Named] = []
        for name in sorted(names, key=lambda name: name.start):
            before = self.folded[max(0, name.start - 20) : name.start]
            last = joined[-1] if joined else None
            gap = self.folded[last.end : name.start] if last else ""
            if last and (THROUGH.fullmatch(gap) or LISTED.fullmatch(gap)):
                joined[-1] = _join(last, name, gap)
            elif ASIDE.search(before) and not re.match(r"'s| \(", self.folded[name.end :][:2]):
                joined.append(name._replace(values=(), exact=False))
            elif OPEN_ENDED.search(before) and name.type != "places" and not name.exact:
                open_ended = () if name.type == "days" else (*name.values, SOMETIME)
                joined.append(name._replace(values=open_ended, exact=False))
            else:
                joined.append(name)
        return joined

    def setting(self, dimension: str, spots: Sequence[Spot], index: int) -> Setting | None:
        """What this sentence gives as the place, day or hours of one of several statements."""
        names = self.names[dimension]
        if not names:
            return None
        spot = spots[index]
        start, end = self.clause(spot)
        own = within(names, start, end)
        siblings = within(spots, start, end)
        if len(own) == len(siblings):
            return Setting.of([own[siblings.index(spot)]])
        left = max(start, spots[index - 1].end if index else 0)
        right = min(end, spots[index + 1].start if index + 1 < len(spots) else end)
        near = within(own, left, right)
        if near and (spot is siblings[0] or near[-1].start > spot.start):
            return Setting.of(near)
        return self._inherited(names, spots, spot)

    def _inherited(self, names: list[Named], spots: Sequence[Spot], spot: Spot) -> Setting | None:
        """The names that were last given, and the next if it has no statement of its own."""
        split = bisect_right(names, spot.start, key=lambda name: name.start)
        found: list[Named] = []
        sure = False
        if split:
            last = names[split - 1]
            stated = within(spots, 0, last.start)
            found += within(names, stated[-1].end if stated else 0, last.end)
            sure = not within(spots, self.clause(last)[0], last.start)
        for name in names[split : split + 1]:
            if not within(spots, name.end, self.clause(name)[1]) and name.type != "hours":
                found.append(name)
        return Setting.of(found, sure) if found else None


def scopes(settings: dict[str, Setting], unnamed: tuple[int, ...]) -> list[Scope]:
    """Every way to read some settings, the likeliest first. A statement needs to fit only one."""
    places, days, hours = (settings[dimension] for dimension in DIMENSIONS)
    where = places.values + (unnamed if places.values and not places.sure else ())
    spans = hours.values or (None,)
    found = [Scope(where, () if span == NOW else days.values, span) for span in spans]
    if hours.values and not hours.sure:
        found.append(Scope(where, days.values))
    if days.values and not days.sure:
        wider = product([Scope(where, overall=True)], [*spans, None])
        found += [replace(scope, hours=span) for scope, span in wider]
    return found


def _join(first: Named, second: Named, gap: str) -> Named:
    values = first.values + second.values
    if first.type == "places" and (both := set(first.values) & set(second.values)):
        values = tuple(sorted(both))  # "Portland, Maine"
    elif not (first.values and second.values):
        values = ()
    elif first.type == "days" and THROUGH.fullmatch(gap):
        values = ((first.values[0][0], second.values[-1][1]),)
    elif first.type == "hours" and gap.strip():
        values += ((first.values[0][0], second.values[0][1]),)
    elif first.type == "hours" and first.values == (SOMETIME,):
        values = (*second.values, SOMETIME)
    return Named(first.type, values[:13], first.start, second.end, first.exact and second.exact)


def within(spots: Sequence[Any], start: int, end: int) -> list[Any]:
    """Those of some ordered spots that begin between two positions."""
    first = bisect_right(spots, start - 1, key=_start)
    return list(spots[first : bisect_right(spots, end - 1, key=_start)])


def _start(spot: Spot) -> int:
    return spot.start


def _covered(text: str, spots: Sequence[Spot]) -> str:
    return blank(text, [(spot.start, spot.end) for spot in spots]) if spots else text
