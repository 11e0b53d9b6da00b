"""Which place, day and hours a statement is about, from its own words or from what went before."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from weather_agent.check.reading import DIMENSIONS, START, Reading, Spot, within
from weather_agent.check.times import NOW, SOMETIME, Days, Named, Span

MOST_READINGS = 12  # of one dimension; a longer list is taken as "any"

SAME_DAY = ("the day ", "that day", "on that day")


class Scope(NamedTuple):
    """Some of the data. Whatever is left empty is not narrowed."""

    places: tuple[int, ...] = ()  # positions in the list of reports; -1 for a place with none
    days: Days = ()
    hours: Span | None = None
    overall: bool = False  # only what holds for the scope as a whole, not for one of its days
    loose: bool = False  # some part of these days that the text does not pin down


@dataclass(frozen=True)
class Setting:
    """The values that one dimension takes for a statement, and whether that reading is sure."""

    values: tuple[Any, ...] = ()
    sure: bool = True
    exact: bool = False

    @classmethod
    def of(cls, names: Sequence[Named], *, sure: bool = True) -> Self:
        names = [name for name in names if name.exact] or names
        values = tuple(dict.fromkeys(value for name in names for value in name.values))
        if not values or len(values) > MOST_READINGS or not all(name.values for name in names):
            return cls()
        return cls(values, sure, names[0].exact)


@dataclass(frozen=True)
class Context:
    """A sentence, with the ones before it in its paragraph and the headings above it."""

    reading: Reading
    earlier: Sequence[Reading]
    headings: Sequence[Reading]

    @property
    def around(self) -> list[Reading]:
        return [self.reading, *self.earlier, *self.headings]

    def settings(self, spots: Sequence[Spot], index: int) -> dict[str, Setting]:
        """The setting of one of the sentence's statements, which stand at `spots`."""
        names = self.reading.names
        found = {
            dimension: self._stated(names[dimension], spots, index) or self._carried(dimension)
            for dimension in DIMENSIONS
        }
        places = found["places"]
        if places.values and not places.sure:
            aliases = tuple(index for reading in self.around for index in reading.aliases)
            found["places"] = Setting(tuple(dict.fromkeys(places.values + aliases)))
        clause = self.reading.clause(spots[index])
        own_day = within(names["days"], *clause) and not within(names["hours"], *clause)
        after_semicolon = self.reading.folded[: clause[0] + 1].rstrip().endswith(";")
        if names["days"] and (not names["hours"] or (own_day and after_semicolon)):
            # A new day does not keep the old hours.
            found["hours"] = replace(found["hours"], sure=False)
        return found

    def _stated(self, names: list[Named], spots: Sequence[Spot], index: int) -> Setting | None:
        """What the statement's own clause says, or else the rest of its sentence."""
        if not names:
            return None
        spot = spots[index]
        start, end = self.reading.clause(spot)
        own, siblings = within(names, start, end), within(spots, start, end)
        if len(own) == len(siblings):
            return Setting.of([own[len(within(siblings, start, spot.start))]])
        if not own and self.reading.folded.startswith(("vs", "versus"), start):
            return Setting()
        left = spots[index - 1].end if index else 0
        right = spots[index + 1].start if index + 1 < len(spots) else end
        near = within(own, left, right)
        follows = bool(near) and near[-1].start > spot.start
        if follows or (near and spot is siblings[0]):
            # Hours between two figures may belong to either, as may one of several days.
            between = follows and spot is not siblings[-1]
            sole = len(names) == 1 and names[0].type != "hours"
            return Setting.of(near, sure=sole or not between)
        return self._nearby(names, spots, spot)

    def _nearby(self, names: list[Named], spots: Sequence[Spot], spot: Spot) -> Setting | None:
        """The names that were given last, and the next one unless it leads to a figure itself."""
        split = bisect_right(names, spot.start, key=START)
        found: list[Named] = []
        sure = len(names) == 1 and names[0].type == "places"
        if split:
            last = names[split - 1]
            stated = bisect_right(spots, last.start, key=START)
            since = spots[stated - 1].end if stated else 0
            found += within(names, since, last.end)
            sure |= since <= self.reading.clause(last)[0]  # it opens its clause, so it rules on
        for name in names[split : split + 1]:
            if name.type != "hours" and not within(spots, name.end, self.reading.clause(name)[1]):
                found.append(name)
        return Setting.of(found, sure=sure) if found else None

    def _carried(self, dimension: str) -> Setting:
        """A heading rules the lines under it. The sentence before only may, but for "that day"."""
        heading = next((h.names[dimension] for h in self.headings if h.names[dimension]), [])
        latest = next((r.names[dimension] for r in self.earlier[::-1] if r.names[dimension]), [])
        if latest and Setting.of(latest) != Setting.of(heading):
            if dimension == "days" and self.reading.folded.startswith(SAME_DAY):
                return Setting.of(latest)
            return Setting.of([*latest, *heading], sure=False)
        return Setting.of(heading, sure=len(heading) == 1 or dimension != "hours")


def scopes(settings: dict[str, Setting]) -> list[Scope]:
    """Every way to read some settings, the likeliest first. A statement needs to fit only one."""
    places, days, hours = (settings[dimension] for dimension in DIMENSIONS)
    where = places.values
    spans = [*hours.values, *([] if hours.values and hours.sure else [None])]
    found = [
        Scope(where, days.values, loose=True)
        if span == SOMETIME
        else Scope(where, () if span == NOW else days.values, span)
        for span in spans
    ]
    if days.values and (not days.sure or NOW in spans):
        wider = [scope._replace(days=(), overall=True) for scope in found if not days.sure]
        found += wider or [Scope(where, days.values)]
    return found
