"""Where and when a clause may be speaking of. A claim is true if it holds in any one of these.

What a clause says itself is sure, and so is its label or heading. What an earlier clause said is
mostly just a possibility, beside the whole period: its hours are never imposed on the next.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Self

from weather_agent.check.data import Data, Interpretation
from weather_agent.check.kinds import Kind
from weather_agent.check.reading.clauses import Clause, ParsedSentence
from weather_agent.check.reading.days import STRETCHES, DayName, NamedDays
from weather_agent.check.reading.hours import NIGHT, NOW, SOMETIME, NamedHours
from weather_agent.check.reading.layout import Sentence
from weather_agent.check.vocabulary import Mention
from weather_agent.facts.scope import Scope

SOON = NamedDays(DayName("yesterday"), DayName("tomorrow"))


@dataclass(frozen=True)
class Context:
    """A clause, with all that stands around it."""

    clause: Clause
    sentence: Sentence  # as it is laid out in the text
    headings: list[ParsedSentence]
    earlier: list[ParsedSentence]
    following: ParsedSentence | None
    unnamed: set[int]  # reports whose place the text may call something else
    data: Data
    question: ParsedSentence  # the user's recent words
    asked: list[Clause]  # of the sentences that ask something, in their last words
    opening: ParsedSentence  # the draft's first

    def interpretations(self, token: Mention, *loose: Kind) -> list[Interpretation]:
        """Each place and time that the claim at `token` could mean.

        With "days" or "hours" in `loose`, the claim may also be of others than those named.
        """
        if (paired := self._paired(token)) is not self:
            return paired.interpretations(token, *loose)
        # We read other languages less well, so there only one plain time is held to.
        times = self.clause.all("hours")
        exact = len(times) == len(self.clause.measures) == 1 and times[0].value[0].exact
        plain = self.clause.sentence.english or exact or (token.kind != "figure" and len(times) < 3)
        days, hours = self._days(token, "days" in loose), self._hours("hours" in loose or not plain)
        if self.clause.has_unread_time:
            days, hours = [*days, None], [*hours, None]
        leads = all(time.value[0].exact and time.end < token.start for time in times)
        if self._is_of_the_whole_way and leads:
            hours = [None]  # "leaving at 08:00, it is dry all the way" gives only its start
        elif self.data.ways and not times:  # an hour in a heading is that of leaving
            hours = [*hours, None]
        combined = product(self.places(), days, hours)
        return list(dict.fromkeys(s for one in combined for s in self.data.interpretations(*one)))

    @property
    def opens_the_text(self) -> bool:
        return not (self.earlier or self.sentence.line)

    def foretells_climate(self, readings: list[Interpretation]) -> bool:
        """Whether it says what will be where only the climate is known, with no hedge near it."""
        around = filter(None, [self.clause.sentence, self.following, *self.earlier, *self.headings])
        hedged = self.sentence.listed or any(
            near.has("usually", "maybe", "mostly", "sorry") for near in around
        )
        promised = self.clause.sentence.english and self.clause.has("will", "certain")
        return promised and not hedged and all(meant.is_climate for meant in readings)

    def as_asked(self) -> Self:
        """The clause with the question's days and hours, if it opens the draft and lacks them."""
        sentence = self.clause.sentence
        if not self.opens_the_text or sentence.has("days"):
            return self
        lacking: list[Kind] = ["days"] if sentence.has("hours") else ["days", "hours"]
        return self.with_tokens([token for each in self.asked for token in each.all(*lacking)])

    def with_tokens(self, tokens: Sequence[Mention]) -> Self:
        return replace(self, clause=replace(self.clause, tokens=[*self.clause.tokens, *tokens]))

    def without(self, tokens: Sequence[Mention]) -> Self:
        kept = [token for token in self.clause.tokens if token not in tokens]
        return replace(self, clause=replace(self.clause, tokens=kept))

    def _paired(self, token: Mention) -> Self:
        """In "9°C at 7am to 15°C by noon", each figure keeps only its own hour, day or place."""
        figures, others = self.clause.measures, []
        for kind in ("days", "hours", "place") if token in figures and figures[1:] else ():
            own = self.clause.all(kind)
            ordered = sorted([*own, *figures], key=lambda each: each.start)
            if len(own) == len(figures) and figures in (ordered[::2], ordered[1::2]):
                others += [
                    each for each, figure in zip(own, figures, strict=True) if figure != token
                ]
            elif others and kind == "hours":
                others += own  # they go with one of the days, and we cannot tell which
        return self.without([*others, *(f for f in figures if f != token)]) if others else self

    def places(self) -> list[Scope]:
        """On a journey, a place that is only a landmark, as in "after Leeds", means the way."""
        clause, ways = self.clause, self.data.ways
        if self._is_of_the_whole_way:
            return ways
        named, text = clause.all("place"), clause.sentence.folded
        is_there = len(named) == 1 and text.endswith((" in ", " at "), 0, named[0].start)
        return self._towns() if is_there else list(dict.fromkeys([*self._towns(), *ways]))

    @property
    def _is_of_the_whole_way(self) -> bool:
        is_en_route = any(part.has("en-route") for part in self.clause.statement)
        return bool(self.data.ways) and is_en_route and not self.clause.has("place")

    def _towns(self) -> list[Scope]:
        found, sure = self._named("place")
        indexes = {index for place in found for index in place.value}
        if not (indexes and self.clause.has("place")) or len(self.clause.all("figure")) > 1:
            indexes |= self.unnamed
        # In "28°C to Madrid's 25°C", a figure has a place that the clause does not name.
        rivals = len(self.clause.measures) > max(1, len(self.clause.all("place")))
        if (
            not sure
            or (rivals and not self.clause.times)
            or any(c.has("any-place") for c in self.clause.statement)
            or self.clause.sentence.has("respectively")
        ):
            return self.data.scopes
        towns = {self.data.scopes[index].report.place for index in indexes}
        return [scope for scope in self.data.scopes if scope.report.place in towns]

    def _days(self, token: Mention, loose: bool) -> list[NamedDays | None]:
        found, sure = self._named("days")
        days, own = [day.value for day in found], self.clause.all("days")
        is_under_way = all(s.start <= self.data.now < s.end for s in self.data.scopes)
        is_an_hour = self.clause.times and not self.clause.has("until")  # that runs from now
        if not found and is_an_hour and is_under_way and not self.question.has("days"):
            return [SOON]  # an hour with no day near it is the next such hour
        if self.clause.has("aside") and not own:
            sure = False  # in "Sunday is hot, after a mild night", the night is not Sunday's
        shared = [day for day in self.clause.asides if day in found and day.start < token.start]
        if own[1:] and self._only_frames(own[0], own[1], token):
            days.remove(own.pop(0).value)
        if token.kind == "figure" and len(listed := [*shared, *own]) > 1:
            # "9 mm on Thursday and Friday" may be the two together.
            first, last = listed[0].value, listed[-1].value
            days.append(NamedDays(first.first, last.last or last.first))
        return days if sure and (own or not loose) else [*days, None]

    def _only_frames(self, day: Mention, following: Mention, token: Mention) -> bool:
        """As the weekend does in "this weekend in Leeds, Saturday is wet"."""
        gap = self.clause.sentence.unread[day.end : following.start]
        is_set_off = "," in gap and "(" not in gap and day.end <= token.start
        return is_set_off and day.value.first.word in STRETCHES

    def _hours(self, loose: bool) -> list[NamedHours | None]:
        found, sure = self._named("hours")
        own = self.clause.all("hours")
        hours = _narrowed(own) + _narrowed([time for time in found if time not in own])
        asked = (time.value for time in self.question.tokens if time.kind == "hours")
        nights = any(NIGHT in each for each in asked) or any(s.is_night for s in self.data.scopes)
        if nights and not own:  # to "how cold are the nights?", "Monday: 2°C" is of Monday's night
            hours.append(NIGHT)
        if not self._names_a_day or self.clause.has("to"):  # under "Saturday", 4 am may be Sunday's
            limit = 10 if self.clause.earlier or self.earlier else 7
            hours += [h.shifted(24) for h in hours if h is not NOW and h.core[0] < limit]
        sure = sure and not (loose or self._may_mean_other_hours(found))
        return [*hours] if sure else [*hours, None]

    def _may_mean_other_hours(self, found: list[Mention]) -> bool:
        clause = self.clause
        inherited = [time.value for time in found if time not in clause.tokens]
        if any(day.value.way for day in clause.all("days")):
            return True  # in "from now through Tuesday", the hour is only one end of a stretch
        if [SOMETIME] in inherited:
            return True  # under "a wet spell", another clause's hours are not this one's
        if [NOW] in inherited and any(day.value.last for day in self._named("days")[0]):
            return True  # "Go now: today to Sunday is dry, with highs of 22°C"
        has_changed = any(scope.report.changes for scope in self.data.scopes)
        return has_changed and any(t.value == [NOW] for t in found)  # "the high is now 17°C"

    @property
    def _names_a_day(self) -> bool:
        return any(day.start >= self.clause.sentence.label for day in self.clause.all("days"))

    def _named(self, kind: Kind) -> tuple[list[Mention], bool]:
        """The tokens of a kind that may apply, and whether one of them surely does."""
        found: list[Mention] = []
        for tokens, sure in self._sources(kind):
            tokens = [other for other in tokens if other.kind == kind]
            found += tokens
            if tokens and sure:
                return found, True
        return found, False

    def _sources(self, kind: Kind) -> Iterator[tuple[list[Mention], bool]]:
        """The tokens around the clause, nearest first, and whether each group surely applies."""
        clause, sentence = self.clause, self.clause.sentence
        label = [other for other in sentence.tokens if other.start < sentence.label]
        yield clause.asides, False
        yield clause.tokens, kind == "place" or _covers(clause, kind)
        if kind == "hours" and self._names_a_day:
            yield [*label, *(t for other in clause.statement[1:] for t in other.tokens)], False
            return
        # "Sunday starts dry, but drizzle comes at 3pm": an hour needs a day.
        timed = kind == "days" and bool(clause.times)
        same_statement = timed or not clause.opens
        for other in clause.earlier:
            if same_statement and other.opens and other.has(kind) and self._passes_on(other, kind):
                yield [*other.tokens, *other.asides, *label], True
            yield [*other.tokens, *other.asides], False
            same_statement = same_statement and (timed or not other.opens)
        yield [t for other in clause.later for t in other.tokens], False
        yield label, True
        # "Make it Tuesday, 2 to 4 pm. It will be dry and 13°C."
        window = len(self.earlier) == 1 and self.is_window(self.earlier[0].clauses[0])
        for earlier in self.earlier:
            tokens = [t for other in earlier.clauses for t in (*other.tokens, *other.asides)]
            yield tokens, window and kind == "days" and not clause.has("days", "hours")
        for heading in self.headings:
            # A short line may be a verse or a remark, and no heading at all.
            strange = [word for part in heading.clauses for word in part.strange_words()]
            yield heading.tokens, kind != "hours" or (len(strange) < 2 and not sentence.has("days"))

    def _passes_on(self, opening: Clause, kind: Kind) -> bool:
        return not opening.has("aside", "than", "sorry") and (
            kind != "hours" or self.is_window(opening)
        )

    def is_window(self, clause: Clause) -> bool:
        """Whether a clause offers a time, as in "3 to 7 pm is best", after a search for one."""
        closed = any(time.value[0].closed for time in clause.all("hours"))
        searched = any(scope.report.search for scope in self.data.scopes)
        first = not (self.earlier and clause is self.clause) and not clause.earlier
        return searched and closed and (clause.has("better") or (first and clause.only_sets))


def _covers(clause: Clause, kind: Kind) -> bool:
    """Whether its day or hour is for all its figures. In "from 7°C now to 2°C" it is not."""
    figures, own = clause.measures, clause.all(kind)
    leads = bool(own and figures and own[0].start < figures[0].start)
    if figures and not clause.sentence.english and clause.sentence.has("change", "than"):
        return leads  # a day behind the figure may be the one that it is compared with
    return leads or len(figures) <= max(len(own), 1)


def _narrowed(times: list[Mention]) -> list[NamedHours]:
    """The readings that fit together, so "tonight at 4" is only 04:00 on the next day."""
    real = [time for time in times if time.value != [SOMETIME]] or times
    readings: list[NamedHours] = [reading for time in real for reading in time.value]
    clocks = [time for time in real if time.value[0].clock is not None]
    if len(clocks) != 1 or len(real) != 2:
        return readings
    (part,) = (time for time in real if time not in clocks)
    moved = (clock.shifted(by) for clock in clocks[0].value for by in (0, 24))
    inside = [clock for clock in moved if any(hours.takes_in(clock) for hours in part.value)]
    if inside and inside[0].way:  # "from 4 until 1 in the afternoon" has a time that we missed
        return [*inside, *clocks[0].value]
    return inside or readings
