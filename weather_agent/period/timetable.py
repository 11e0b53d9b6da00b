"""A `Timetable`: the same hours on some days of each week, which is what most gaps come from.

It is worked out from a period's hours and not from its words. A sentence uses it to name a period
briefly, and a watch stores it.
"""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, date, datetime, time

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.period.span import Days, Period, Reference

EVERY_DAY, WORKING_DAYS, WEEKEND = range(7), range(5), range(5, 7)


@dataclass(frozen=True)
class Timetable:
    weekdays: tuple[int, ...]  # Monday is 0
    hours: tuple[tuple[float, float], ...]  # from and to; past 24 it is the next day

    @classmethod
    def of(cls, period: Period) -> "Timetable | None":
        """The timetable that gives exactly this period, from its start to its end, if one does."""
        wall = Period.of(Period(_wall(span.start), _wall(span.end)) for span in period.spans)
        times = [each for span in wall.spans for each in _daily_hours(span)]
        # The first time may be under way, and so cut short.
        hours = tuple(sorted({hours for _, hours in times[1:] or times}))
        for weekdays in _likely_weekdays([day for day, _ in times]):
            timetable = cls(tuple(sorted(weekdays)), hours)
            if timetable.between(wall.start, wall.end) == wall.spans:
                return timetable
        return None

    @classmethod
    def all_of(cls, period: Period) -> list["Timetable"]:
        """Timetables that together give a period of many weeks. None do if its weeks differ."""
        if timetable := cls.of(period):
            return [timetable]
        clock, first = Reference(period.start), period.start.date()
        weekdays: dict[tuple[tuple[float, float], ...], set[int]] = {}
        for step in range(1, (period.end.date() - first).days):  # the days at the ends may be cut
            day = clock.whole(Days.of(first + step * DAY))
            hours = tuple(
                ((span.start - day.start) / HOUR, (span.end - day.start) / HOUR)
                for span in period.between(day.start, day.end)
            )
            weekdays.setdefault(hours, set()).add(day.start.weekday())
        if sum(map(len, weekdays.values())) > len(EVERY_DAY):
            return []
        return [cls(tuple(sorted(days)), hours) for hours, days in weekdays.items() if hours]

    def between(self, start: datetime, end: datetime) -> list[Period]:
        """Its spans from `start` to `end`, on the clock of `start`. There may be none."""
        clock = Reference(start)
        days = (start.date() + step * DAY for step in range(-1, (end - start).days + 2))
        spans = [
            Period(clock.at(day, opens), clock.at(day, closes))
            for day in days
            if day.weekday() in self.weekdays
            for opens, closes in self.hours
        ]
        return Period.of(spans).between(start, end) if spans else []


def _wall(moment: datetime) -> datetime:
    """The same time of day on a clock that never changes."""
    return moment.replace(tzinfo=UTC)


def _likely_weekdays(days: list[date]) -> list[Collection[int]]:
    """Sets of days of the week that may account for these dates, the simplest to name first."""
    first, *later = days
    named = {day.weekday() for day in later}
    passed = {(first + step * DAY).weekday() for step in range(1, (days[-1] - first).days)}
    unskipped = set(EVERY_DAY) - (passed - named)
    # The rest of a night that is under way belongs to the day before.
    exact = [named | {first.weekday()}, named | {(first - DAY).weekday()}]
    return [EVERY_DAY, WORKING_DAYS, WEEKEND, *([unskipped] if len(named) > 2 else []), *exact]


def _daily_hours(span: Period) -> list[tuple[date, tuple[float, float]]]:
    """The hours of a span on each of its days. A night stays whole, on the day it starts on."""
    day = span.start.date()
    midnight = datetime.combine(day, time(), UTC)
    opens, closes = (span.start - midnight) / HOUR, (span.end - midnight) / HOUR
    if closes - opens <= 24:
        return [(day, (opens, closes))]
    return [(day, (opens, 24)), *_daily_hours(Period(midnight + DAY, span.end))]
