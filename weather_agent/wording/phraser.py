"""The parts of a sentence about a scope: its place and time, its tense and its figures."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from weather_agent.basics.clock import HOUR
from weather_agent.facts.levels import Stats, level, values_of
from weather_agent.facts.occurrences import Occurrence, Spell
from weather_agent.facts.scope import Scope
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
    def stays(self) -> str:
        if self.scope.length <= HOUR:
            return self.to_be
        return "stayed" if self.scope.past else "stays"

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
                # "The next 7 days" may also take in what is left of today.
                of_all = "" if self.scope.current else f" {len(self.scope.dates)}"
                return f" on {len(dates)} of the{of_all} days"
            return f" {self.on_days(dates)}"
        if found.share == 1 and not self.scope.current:
            return " throughout"
        if found.share == 1:
            end = self.moment(self.scope.end, ending=True)
            return " from now on" if self.is_one_day else f" until at least {end}"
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
        touched = self._touched(found)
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
        """The place, the period and when in it something happens. Starts with a space."""
        during = self.during(found)
        if found.share == 1 and self.scope.current and not self.long:
            return self.ahead.place_and_time
        if not during or found.share == 1 or self._counts_days(found):
            return joined([self.place_and_time, during], ",")
        if self.scope.has_gaps or not self.own_name():  # the period would only say it twice
            day = f" {self.on(found.dates[0])}" if self.is_one_day and self.timed else ""
            return f"{self.where}{during}{day}"
        if self.timed and self.takes_days(found):
            return f"{self.place_and_time} ({during.strip()})"
        return joined([self.place_and_time, during], ",")

    def total(self, amount: str, found: Occurrence, *, placed: bool = False) -> str:
        """An amount and when it falls, worded so that nobody takes it for one day's amount."""
        whole, during = self.place_and_time if placed else "", self.during(found)
        if self._counts_days(found):
            when = f"{whole}, with some{during}"
        elif not placed:
            when = during
        elif self.is_one_day or found.share == 1 or not self.timed:
            when = self.placed(found)
        else:
            when = joined([whole, during], ", all of it" if self.long else ",")
        return f"a total of {amount}{when}" if self.takes_days(found) else amount + when

    def takes_days(self, found: Occurrence) -> bool:
        """Whether the scope is told by its days, and it happens on more than one."""
        by_days = self.long or self.scope.has_gaps or not self.scope.hours
        return by_days and len(self._touched(found)) > 1

    def _touched(self, found: Occurrence) -> list[Scope]:
        """The scope's days or nights on which it happens."""
        days = self.scope.by_day()
        return [day for day in days if any(day.period.overlaps(*spell) for spell in found.spells)]

    def _counts_days(self, found: Occurrence) -> bool:
        """Whether `during` says "every day" or "on 5 of the 7 days", and names none."""
        if self.scope.has_gaps and self.scope.hours and len(found.spells) <= MOST_SPELLS:
            return False
        touched = len(self._touched(found))
        return self.takes_days(found) and (
            touched > MOST_DAYS or touched == len(self.scope.by_day())
        )
