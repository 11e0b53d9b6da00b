"""A `Period`, and the clock arithmetic that stays right when the clocks change."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from weather_agent.basics.clock import DAY

FORECAST_DAYS = 16  # today included
HABIT_DAYS = 7


@dataclass(frozen=True)
class Period:
    """The time from `start` to `end`, less any gaps: "weekday mornings" has four or five."""

    start: datetime
    end: datetime  # exclusive
    gaps: tuple["Period", ...] = ()  # in order, and strictly between `start` and `end`
    is_habit: bool = False  # it has no dates of its own, and comes round every week

    @classmethod
    def of(cls, spans: Iterable["Period"], *, is_habit: bool = False) -> "Period":
        """The period that covers one or more spans. Those that touch or overlap become one."""
        first, *rest = sorted(spans, key=lambda span: span.start.timestamp())
        end, gaps = first.end, []
        for span in rest:
            if is_before(end, span.start):
                gaps.append(Period(end, span.start))
            end = max(end, span.end, key=datetime.timestamp)
        return cls(first.start, end, tuple(gaps), is_habit)

    @property
    def spans(self) -> list["Period"]:
        """The unbroken stretches, in order. An ordinary period has one."""
        starts = [self.start, *(gap.end for gap in self.gaps)]
        ends = [*(gap.start for gap in self.gaps), self.end]
        return [Period(start, end) for start, end in zip(starts, ends, strict=True)]

    def holds(self, moment: datetime) -> bool:
        return self.overlaps(moment, later(moment, timedelta(microseconds=1)))

    def overlaps(self, start: datetime, end: datetime) -> bool:
        start, end = outside(self.gaps, start, end)
        return is_before(start, end) and is_before(start, self.end) and is_before(self.start, end)

    def between(self, start: datetime, end: datetime) -> list["Period"]:
        """The spans, cut to the time from `start` to `end`. There may be none."""
        cut = (
            Period(
                max(span.start, start, key=datetime.timestamp),
                min(span.end, end, key=datetime.timestamp),
            )
            for span in self.spans
        )
        return [span for span in cut if is_before(span.start, span.end)]

    def without(self, other: "Period") -> list["Period"]:
        """The spans, less the time that `other` covers. There may be none."""
        free = [Period(self.start, other.start), *other.gaps, Period(other.end, self.end)]
        return [span for each in free for span in self.between(each.start, each.end)]


class Days(NamedTuple):
    first: date
    last: date  # inclusive

    @classmethod
    def of(cls, first: date, count: int = 1) -> "Days":
        return cls(first, first + (count - 1) * DAY)


@dataclass(frozen=True)
class Reference:
    """What a phrase is read against."""

    now: datetime
    day_first: bool | None = None
    country: str | None = None  # whose holidays and weekend are meant
    habit_days: int = HABIT_DAYS  # how far ahead "weekday mornings" goes
    since: date | None = None  # in a range, "Monday" or "Jan 3" is the first one from this day on

    @property
    def today(self) -> date:
        return self.now.date()

    def at(self, day: date, hours: float = 0) -> datetime:
        """When the wall clock shows `hours` on `day`. A skipped time moves forward."""
        wall = datetime.combine(day, time(), self.now.tzinfo) + timedelta(minutes=round(hours * 60))
        return later(wall, timedelta())

    def whole(self, days: Days) -> Period:
        return Period(self.at(days.first), self.at(days.last, 24))


def outside(gaps: Sequence[Period], start: datetime, end: datetime) -> tuple[datetime, datetime]:
    """The start and the end, each moved inwards if it lies in one of the gaps."""

    def last_gap_by(moment: datetime) -> Period | None:
        count = bisect_right(gaps, moment.timestamp(), key=lambda gap: gap.start.timestamp())
        return gaps[count - 1] if count else None

    if not gaps:
        return start, end
    if (gap := last_gap_by(start)) and is_before(start, gap.end):
        start = gap.end
    if (gap := last_gap_by(end)) and not is_before(gap.end, end):
        end = gap.start
    return start, end


def later(moment: datetime, elapsed: timedelta) -> datetime:
    """Add real time. Plain `+` adds wall-clock time, and is an hour out twice a year."""
    return (moment.astimezone(UTC) + elapsed).astimezone(moment.tzinfo)


def is_before(first: datetime, second: datetime) -> bool:
    """Plain `<` cannot tell the two passes of a repeated hour apart."""
    return first.timestamp() < second.timestamp()


def hour_of(moment: datetime) -> datetime:
    return later(moment.replace(minute=0, second=0, microsecond=0), timedelta())


def rest_of_hour(moment: datetime) -> Period:
    """What stands for a point in time: 17:00 is 17:00 to 18:00, and 17:30 is 17:30 to 18:00."""
    start = moment.replace(second=0, microsecond=0)
    return Period(start, later(start, timedelta(minutes=60 - start.minute)))
