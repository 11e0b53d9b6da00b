"""The parts of a sentence about a scope: its place and time, its tense and its figures."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from weather_agent.basics.clock import HOUR
from weather_agent.facts.levels import Stats, level, values_of
from weather_agent.facts.occurrences import Occurrence, Spell
from weather_agent.weather.quantities import Quantity
from weather_agent.wording import phrases
from weather_agent.wording.phrases import joined, listed
from weather_agent.wording.times import TimeNames

MOST_SPELLS = 2
MOST_DAYS = 4


class Reply(NamedTuple):
    """One or more sentences. The first has no capital, so that it can follow "Yes," or "No,"."""

    text: str
    verdict: bool | None = None


@dataclass(frozen=True)
class Phraser(TimeNames):
    place: str = ""  # empty once it has been named
    timed: bool = True  # false once the period has been named

    @property
    def ahead(self) -> Self:
        return self.of(self.scope.ahead)

    @property
    def without_place_or_time(self) -> Self:
        """For a later sentence about the same place and hours."""
        return replace(self, place="", timed=False)

    # Each of these three starts with a space, unless it is empty.

    @property
    def where(self) -> str:
        return f" in {self.place}" if self.place else ""

    @property
    def when(self) -> str:
        return f" {self.period}" if self.timed else ""

    @property
    def place_and_time(self) -> str:
        return self.where + self.when

    @property
    def to_be(self) -> str:
        return "was" if self.scope.past else "is" if self.scope.instant else "will be"

    @property
    def not_to_be(self) -> str:
        return "will not be" if self.to_be == "will be" else f"{self.to_be} not"

    @property
    def is_or_was(self) -> str:
        return "was" if self.scope.past else "is"

    def unknown(self, what: str) -> Reply:
        if self.place:
            return Reply(f"I have no {what} data for {self.place}{self.when}.")
        which = f" for {self.name}" if self.timed else ""
        return Reply(f"I have no {what} data{which}.")

    # Figures

    def amount(self, value: float, quantity: Quantity) -> str:
        return phrases.amount(value, self.scope.unit(quantity))

    def spread(self, found: Stats, quantity: Quantity) -> str:
        return phrases.spread([found.low.value, found.high.value], self.scope.unit(quantity))

    # Each of these is empty when no value is known.

    def range_of(self, quantity: Quantity) -> str:
        """As in "12 to 38 km/h"."""
        return phrases.spread(values_of(self.scope, quantity), self.scope.unit(quantity))

    def high_of(self, quantity: Quantity) -> str:
        """As in "64 km/h"."""
        found = level(self.scope, quantity)
        return self.amount(found.high.value, quantity) if found else ""

    def timed_high(self, quantity: Quantity) -> str:
        """As in "64 km/h at about 15:00"."""
        found = level(self.scope, quantity)
        return self.amount(found.high.value, quantity) + self.at(found.high.start) if found else ""

    def present(self, quantity: Quantity) -> str:
        """The value at this moment, if the scope includes it."""
        value = getattr(self.scope.current, quantity.column, None)
        return "" if value is None else self.amount(value, quantity)

    # When something happens

    def during(self, found: Occurrence) -> str:
        """When something happens, in as few words as are true. Starts with a space."""
        spells, dates = found.spells, found.dates
        if self.scope.length <= HOUR:
            return ""
        if self.scope.has_gaps and self.scope.hours:
            return self._during_spans(found)
        if self.long or not self.scope.hours:
            if len(self.scope.dates) == 1:
                return ""
            if dates == self.scope.dates:
                return " every day"
            if len(dates) > MOST_DAYS:
                return f" on {len(dates)} of the {len(self.scope.dates)} days"
            return f" {self.on_days(dates)}"
        if found.share == 1:
            return " throughout"
        if len(spells) > (MOST_SPELLS if self.is_one_day else 1):
            return f" on and off {self.span(Spell(spells[0].start, spells[-1].end))}"
        return f" {listed(map(self.span, spells))}"

    def _during_spans(self, found: Occurrence) -> str:
        """No range of hours may reach across a gap, so many spells are told by their days."""
        if found.share == 1:
            return " throughout"
        if len(found.spells) <= MOST_SPELLS:
            return f" {listed(map(self.span, found.spells))}"
        days, noun = self.scope.by_day(), "nights" if self.scope.is_night else "days"
        touched = [day for day in days if any(day.period.overlaps(*s) for s in found.spells)]
        if len(days) == 1:
            return " on and off"
        if len(touched) == len(days):
            return f" on each of those {noun}"
        if len(touched) > MOST_DAYS:
            return f" on {len(touched)} of those {len(days)} {noun}"
        if self.scope.is_night:
            return f" {listed(self.of(night).period for night in touched)}"
        dates = [day.dates[0] for day in touched]
        return f" {self.on_days(dates)}"

    def placed(self, found: Occurrence) -> str:
        """The place and when it happens. A period that has no name would only say that twice."""
        during = self.during(found)
        told = (
            found.share < 1
            and len(found.dates) <= MOST_DAYS
            and not (self.long and found.dates == self.scope.dates)
        )
        if not (during and told) or self.own_name():
            return joined([self.place_and_time, during], ",")
        day = f" {self.on(found.dates[0])}" if self.is_one_day and self.timed else ""
        return f"{self.where}{during}{day}"
