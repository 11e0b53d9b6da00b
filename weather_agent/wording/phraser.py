"""How a sentence names its place, its hours and its figures: as someone there would, today."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from typing import NamedTuple, Self

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.facts.levels import Stats
from weather_agent.facts.occurrences import Occurrence, Spell
from weather_agent.facts.scope import Scope
from weather_agent.period.hours import PARTS
from weather_agent.period.timetable import Timetable
from weather_agent.weather.quantities import Quantity
from weather_agent.wording import phrases
from weather_agent.wording.phrases import DAY_PARTS, FEW_SPANS, joined, listed, long_date

NEAR_DAYS = {-1: "yesterday", 0: "today", 1: "tomorrow"}
WEEKS = {-1: "last week", 0: "this week", 1: "next week"}
DAWN = 5  # before this hour "tomorrow" could mean either of two days
MOST_SPELLS = 2
MOST_DAYS = 4
LONG = 49 * HOUR  # beyond two days, a sentence names days and not hours
FAR = 60 * DAY  # a date this far off has its year


class Reply(NamedTuple):
    """Sentences that stand alone, and can also follow "Yes," or "No,". So they start small."""

    text: str
    verdict: bool | None = None


@dataclass(frozen=True)
class Phraser:
    scope: Scope
    place: str = ""  # empty once it has been named
    timed: bool = True  # false once the period has been named

    def of(self, scope: Scope) -> Self:
        return replace(self, scope=scope)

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

    @property
    def long(self) -> bool:
        return self.scope.length > LONG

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

    # Moments and days

    def clock(self, moment: datetime) -> str:
        if moment.time() == time():
            return "midnight"
        return phrases.clock(moment, self.scope.report.twelve_hour)

    def day(self, day: date) -> str:
        """As in "today", "Sunday" or, where that could be mistaken, "Friday 1 January"."""
        scope, away = self.scope, (day - self.scope.today).days
        agreed = scope.now.date() == scope.today  # the asker may be across the date line
        if away in NEAR_DAYS and agreed and (not away or scope.local(scope.now).hour >= DAWN):
            return NEAR_DAYS[away]
        if -1 <= away < 7:
            return f"{day:%A}"
        return long_date(day, year=abs(away) > FAR.days)

    def on(self, day: date) -> str:
        name = self.day(day)
        return name if name in NEAR_DAYS.values() else f"on {name}"

    def moment(self, moment: datetime, *, ending: bool = False) -> str:
        """As in "15:00 tomorrow". An `ending` at midnight belongs to the day that it closes."""
        if moment.time() == time() and not ending:
            return (
                f"{phrases.clock(moment, self.scope.report.twelve_hour)} {self.on(moment.date())}"
            )
        day = (moment - timedelta(seconds=ending)).date()
        tonight = self.day(day) == "today" and (moment.hour >= 21 or moment.time() == time())
        return f"{self.clock(moment)} {'tonight' if tonight else self.on(day)}"

    def at(self, moment: datetime) -> str:
        """When a peak comes, no more exactly than the period calls for. Starts with a space."""
        if self.scope.length <= HOUR:
            return ""
        if self.scope.has_gaps and self.scope.is_night:  # a day's name would fit two nights
            return f" at {self.moment(moment)}"
        if self.long or not self.scope.hours:
            return "" if len(self.scope.dates) == 1 else f" {self.on(moment.date())}"
        if self._one_day:
            return (
                f" at about {self.clock(moment)}" if moment.time() != time() else " around midnight"
            )
        return f" at {self.moment(moment)}"

    def span(self, spell: Spell, *, dated: bool | None = None) -> str:
        """As in "from 15:00 to 18:00", with days wherever the period leaves them open."""
        start, end = spell
        last = (end - timedelta(seconds=1)).date()
        dated = not (self._one_day and end <= self.scope.end) if dated is None else dated
        closing = self.moment(end, ending=True) if dated else self.clock(end)
        if start <= self.scope.now < end:
            return f"until {closing}"
        if start.time() == time() == end.time():
            days = f"from {self.day(start.date())} to {self.day(last)}"
            return (
                "all day"
                if not dated
                else f"all day {self.on(last)}"
                if start.date() == last
                else days
            )
        opening = self.moment(start) if dated and start.date() != last else self.clock(start)
        return f"from {opening} to {closing}"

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
            return f" {self._on_days(dates)}"
        if found.share == 1:
            return " throughout"
        if len(spells) > (MOST_SPELLS if self._one_day else 1):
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
        return f" {self._on_days(dates)}"

    def placed(self, found: Occurrence) -> str:
        """The place and when it happens. A period that has no name would only say that twice."""
        during = self.during(found)
        told = (
            found.share < 1
            and len(found.dates) <= MOST_DAYS
            and not (self.long and found.dates == self.scope.dates)
        )
        if not (during and told) or self._named_period():
            return joined([self.place_and_time, during], ",")
        day = f" {self.on(found.dates[0])}" if self._one_day and self.timed else ""
        return f"{self.where}{during}{day}"

    # The period

    @property
    def period(self) -> str:
        """As in "now", "tonight", "on Saturday morning" or "in the next 7 days"."""
        scope, dates = self.scope, self.scope.dates
        from_now = scope.start <= scope.now < scope.start + HOUR
        if name := self._named_period():
            return name
        if dates[0] == scope.today and len(dates) >= 7:
            whole_days = dates if scope.start.time() == time() else dates[1:]
            return f"in the next {len(whole_days)} days"
        if self.long or (scope.end.time() == time() and (from_now or scope.start.time() == time())):
            return f"from {self.day(dates[0])} to {self.day(dates[-1])}"
        if from_now and DAY - HOUR < scope.length <= DAY:
            return "in the next 24 hours"
        return self.span(Spell(scope.start, scope.end), dated=True)

    @property
    def name(self) -> str:
        """The period as the subject of a sentence: "Saturday", "17:00 tomorrow"."""
        first, _, rest = self.period.partition(" ")
        if self.scope.has_gaps and first in ("at", "from"):
            return f"the time {self.period}"
        return rest if first in ("on", "at", "in", "for", "from") else self.period

    def _on_days(self, dates: list[date]) -> str:
        """In a list, "on" is not said again."""
        later = (
            self.on(day) if self.day(earlier) in NEAR_DAYS.values() else self.day(day)
            for earlier, day in pairwise(dates)
        )
        return listed([self.on(dates[0]), *later])

    @property
    def _one_day(self) -> bool:
        return len(self.scope.dates) == 1 or (self.scope.is_night and self.scope.length < DAY)

    def _named_period(self) -> str:
        scope = self.scope
        from_now = scope.start <= scope.now < scope.start + HOUR
        from_midnight = scope.start.time() == time()
        if scope.has_gaps:
            return self._named_spans()
        if scope.instant:
            return "now"
        if scope.length <= HOUR and not from_now:
            return f"at {self.moment(scope.start, ending=True)}"
        if scope.end.time() == time() and (from_now or from_midnight):
            return (
                self._named_days()
                if from_midnight or scope.dates[1:]
                else f"for the rest of {self.day(scope.today)}"
            )
        so_far = scope.past and from_midnight and scope.dates == [scope.today]
        return "so far today" if so_far else self._part_of_day()

    def _named_spans(self) -> str:
        """As in "on weekday mornings up to Tuesday", or "today and from Friday to Sunday"."""
        scope, spans = self.scope, self.scope.by_span()
        if len(spans) <= FEW_SPANS or not (timetable := Timetable.of(scope.period)):
            return listed(self.of(span).period for span in spans)
        first, last = scope.dates[0], scope.by_day()[-1].dates[0]
        pattern = phrases.weekly(timetable, scope.report.twelve_hour)
        if timetable.between(scope.at(scope.today, 24), scope.start) or first < scope.today:
            return f"{pattern} from {self.day(first)} to {self.day(last)}"
        return f"{pattern} up to {self.day(last)}"

    def _named_days(self) -> str:
        first, last, count = self.scope.dates[0], self.scope.dates[-1], len(self.scope.dates)
        away = (first - self.scope.today).days
        if count == 1:
            return self.on(first)
        if (count, first.weekday()) == (2, 5) and 0 <= away < 6:
            return "this weekend"
        if last.weekday() == 6 and (count == 7 or (not away and count < 7)):
            return WEEKS.get(((last - self.scope.today).days) // 7, "")
        whole_month = first.day == 1 == (last + DAY).day and count <= 31
        return f"in {first:%B %Y}" if whole_month else ""

    def _part_of_day(self) -> str:
        scope = self.scope
        for day in (scope.start.date(), scope.start.date() - DAY):
            for part in DAY_PARTS:
                opens, closes = (scope.at(day, hours) for hours in PARTS[part])
                under_way = opens < scope.start <= scope.now
                if scope.end != closes or not (scope.start == opens or under_way):
                    continue
                if part == "night" and (self.day(day) == "today" or opens <= scope.now < closes):
                    return "tonight"
                if (self.day(day), part) == ("yesterday", "night"):
                    return "last night"
                return joined(["this" if self.day(day) == "today" else self.on(day), part], " ")
        return ""
