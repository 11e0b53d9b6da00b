"""Moments, days and periods, named as someone at the place would name them today."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from itertools import chain, pairwise
from typing import Self

from weather_agent.basics.clock import DAY, HOUR, MINUTE
from weather_agent.facts.occurrences import Spell
from weather_agent.facts.quarters import NEXT_HOURS
from weather_agent.facts.scope import Scope
from weather_agent.period.calendars import weekend
from weather_agent.period.hours import PARTS
from weather_agent.period.timetable import Timetable
from weather_agent.wording import phrases
from weather_agent.wording.phrases import DAY_PARTS, FEW_SPANS, joined, listed, long_date

NEAR_DAYS = {-1: "yesterday", 0: "today", 1: "tomorrow"}
WEEKS = {-1: "last week", 0: "this week", 1: "next week"}
DAWN = 5  # before this hour "tomorrow" could mean either of two days
LONG = 49 * HOUR  # beyond two days, a sentence names days and not hours
FAR = 60 * DAY  # a date this far off has its year


@dataclass(frozen=True)
class TimeNames:
    scope: Scope

    def of(self, scope: Scope) -> Self:
        return replace(self, scope=scope)

    @property
    def long(self) -> bool:
        return self.scope.length > LONG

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
        day = (moment - timedelta(seconds=1) if ending else moment).date()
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
        if self.is_one_day and moment.time() == time():
            return " around midnight" if self.scope.is_night else " just after midnight"
        if self.is_one_day:
            return f" at about {self.clock(moment)}"
        return f" at {self.moment(moment)}"

    def span(self, spell: Spell, *, dated: bool | None = None) -> str:
        """As in "from 15:00 to 18:00", with days wherever the period leaves them open."""
        start, end = spell
        last = (end - timedelta(seconds=1)).date()
        dated = not (self.is_one_day and end <= self.scope.end) if dated is None else dated
        closing = self.moment(end, ending=True) if dated else self.clock(end)
        if start <= self.scope.now < end:
            return f"until {closing}"
        if start.time() == time() == end.time():
            if not dated:
                return "all day"
            if start.date() == last:
                return f"all day {self.on(last)}"
            return f"from {self.day(start.date())} to {self.day(last)}"
        opening = self.moment(start) if dated and start.date() != last else self.clock(start)
        return f"from {opening} to {closing}"

    # The period

    @property
    def period(self) -> str:
        """As in "now", "tonight", "on Saturday morning" or "in the next 7 days"."""
        scope, dates = self.scope, self.scope.dates
        from_now = scope.start <= scope.now < scope.start + HOUR
        if name := self.own_name():
            return name
        if scope.start <= scope.now < scope.start + MINUTE and scope.length <= NEXT_HOURS:
            hours, minutes = divmod(scope.length // MINUTE, 60)
            length = f"{hours} hours" if hours > 1 else "hour"
            return f"in the next {f'{scope.length // MINUTE} minutes' if minutes else length}"
        if dates[0] == scope.today and len(dates) >= 7:
            whole_days = dates if scope.start.time() == time() else dates[1:]
            return f"in the next {len(whole_days)} days"
        if self._is_two_days:
            return self.on_days(dates)
        if self.long or self._is_whole_days:
            return f"from {self._first_to_last}"
        if from_now and DAY - HOUR < scope.length <= DAY:
            return "in the next 24 hours"
        return self.span(Spell(scope.start, scope.end), dated=True)

    @property
    def name(self) -> str:
        """The period as the subject of a sentence: "Saturday", "17:00 tomorrow"."""
        if self._is_two_days:  # "today and tomorrow" would need a plural verb
            return self._first_to_last
        first, _, rest = self.period.partition(" ")
        if self.scope.has_gaps and first in ("at", "from"):
            return f"the time {self.period}"
        return rest if first in ("on", "at", "in", "for", "from") else self.period

    def on_days(self, dates: list[date]) -> str:
        """As in "tomorrow and on Monday", or "on Sunday and Monday"."""
        later = (
            self.on(day) if self.day(earlier) in NEAR_DAYS.values() else self.day(day)
            for earlier, day in pairwise(dates)
        )
        return listed([self.on(dates[0]), *later])

    @property
    def is_one_day(self) -> bool:
        return len(self.scope.dates) == 1 or (self.scope.is_night and self.scope.length < DAY)

    def own_name(self) -> str:
        """The name that people have for the period, such as "tonight"; empty if it has none."""
        scope = self.scope
        from_now = scope.start <= scope.now < scope.start + HOUR
        from_midnight = scope.start.time() == time()
        if scope.has_gaps:
            return self._named_spans()
        if scope.instant:
            return "now"
        if scope.length <= HOUR and not from_now:
            return f"at {self.moment(scope.start, ending=True)}"
        if scope.past and from_midnight and scope.dates == [scope.today]:
            return "so far today"
        if not self._is_whole_days:
            return self._part_of_day()
        if from_midnight or scope.dates[1:]:
            return self._named_days()
        return f"for the rest of {self.day(scope.today)}"

    @property
    def _is_whole_days(self) -> bool:
        """Whether its days name it. The present may cut it short, and so may the forecast's end."""
        scope = self.scope
        opens = scope.start.time() == time() or scope.start <= scope.now < scope.start + HOUR
        until_now = scope.ends_now and len(scope.dates) > 1
        return opens and (scope.end.time() == time() or until_now or scope.ends_with_forecast)

    @property
    def _is_two_days(self) -> bool:
        """Whether it is today and a day next to it, with no name such as "this weekend"."""
        dates = self.scope.dates
        are_near = len(dates) == 2 and all(self.day(day) in NEAR_DAYS.values() for day in dates)
        return are_near and self._is_whole_days and not self.own_name()

    @property
    def _first_to_last(self) -> str:
        return f"{self.day(self.scope.dates[0])} to {self.day(self.scope.dates[-1])}"

    def _named_spans(self) -> str:
        """As in "at night from today to Tuesday", or "today and from Friday to Sunday"."""
        scope, spans = self.scope, self.scope.by_span()
        if len(spans) <= FEW_SPANS or not (timetable := Timetable.of(scope.period)):
            parts = (span.by_day() if self.of(span)._is_two_days else [span] for span in spans)
            return listed(self.of(part).period for part in chain.from_iterable(parts))
        first, last = scope.dates[0], scope.by_day()[-1].dates[0]
        pattern = phrases.weekly(timetable, scope.report.twelve_hour, scope.report.place.country)
        return f"{pattern} from {self.day(first)} to {self.day(last)}"

    def _named_days(self) -> str:
        first, last, count = self.scope.dates[0], self.scope.dates[-1], len(self.scope.dates)
        away = (first - self.scope.today).days
        if count == 1:
            return self.on(first)
        weekend_start = weekend(self.scope.report.place.country)[0]
        if (count, first.weekday()) == (2, weekend_start) and 0 <= away < 6:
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
                until_now = scope.ends_now and scope.end <= closes
                if part == "night" and scope.start == opens and until_now and day < scope.today:
                    return "last night"  # though by the clock it has not ended
                if scope.end != closes or not (scope.start == opens or under_way):
                    continue
                if part == "night" and (self.day(day) == "today" or opens <= scope.now < closes):
                    return "tonight"
                if (self.day(day), part) == ("yesterday", "night"):
                    return "last night"
                if any(map(str.isdigit, self.day(day))):
                    return f"on the {part} of {self.day(day)}"
                return joined(["this" if self.day(day) == "today" else self.on(day), part], " ")
        return ""
