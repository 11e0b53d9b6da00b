"""What one part of the year has been like at a place, over decades of daily reanalysis."""

import datetime as dt
from typing import Literal, NamedTuple

from weather_agent.weather.series import Column
from weather_agent.weather.values import Value

Daily = Literal["high", "low", "precipitation", "snowfall"]
MonthAndDay = tuple[int, int]
WHOLE_YEAR = (1, 1), (12, 31)


class DailyRecord(NamedTuple):
    """The values of consecutive days."""

    first: dt.date
    columns: dict[Daily, Column]


class Measure(Value):
    """A number for each day: its value, or with a threshold 1 if that is met and else 0."""

    of: Daily
    threshold: float | None = None
    above: bool = True  # at the threshold or above it; else at it or below

    @property
    def is_summed(self) -> bool:
        return self.threshold is not None or self.of in ("precipitation", "snowfall")


class Extreme(Value):
    value: float
    date: dt.date


class Onset(Value):
    """When in its season something first, or last, happened. Seasons without it are left out."""

    earliest: dt.date
    usual: dt.date  # the median; only its month and day mean anything
    latest: dt.date
    seasons: int  # that had it...
    counted: int  # ...out of these


class Statistics(Value):
    """A measure's days are averaged, or added up if it `is_summed`. Only whole years count."""

    measure: Measure
    usual: float  # the mean of the years
    by_month: dict[int, float]
    by_year: dict[int, float]  # a part that runs over New Year has the year in which it starts
    so_far: tuple[int, float] | None = None  # the year whose part is not all in the record yet
    # Of a value, over every day in the record:
    highest: Extreme | None = None
    lowest: Extreme | None = None
    # Of a threshold:
    first: Onset | None = None
    last: Onset | None = None

    @property
    def years_with_any(self) -> int:
        return sum(figure > 0 for figure in self.by_year.values())


class PastYears(Value):
    part: tuple[MonthAndDay, MonthAndDay]  # its first and its last date
    statistics: dict[str, Statistics]  # see `facts.past_years.measures` for their names

    def months(self) -> dict[int, dict[str, float]]:
        """A row for each month of the part, in order, with the average of each measure."""
        return {
            month: {name: each.by_month[month] for name, each in self.statistics.items()}
            for month in self.statistics["high"].by_month
        }
