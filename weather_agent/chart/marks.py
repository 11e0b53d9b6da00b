"""What a chart shows, before any pixels: values of the report, each with the time it is true of."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Literal, NamedTuple

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.facts.levels import level
from weather_agent.facts.precipitation import added_up
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import Quantity
from weather_agent.weather.report import Day, Hour, Report

LONGEST_HOURLY = 8 * DAY + HOUR
HOURLY = (q.TEMPERATURE, q.CHANCE, q.WIND, q.GUSTS)

Daily = Literal["range", "usual", "climate", "wet days"]
Shade = Literal["night", "unknown", "beyond", "best", "good", "miss"]  # the last three are windows
Kind = Quantity | Daily | Shade | Literal["earlier", "earlier rain"]


class Mark(NamedTuple):
    start: datetime
    end: datetime
    value: float = 0
    low: float = 0  # of a range, whose top is `value`


Marks = dict[Kind, list[Mark]]


def is_hourly(scope: Scope) -> bool:
    return bool(scope.hours) and scope.length <= LONGEST_HOURLY


def marks_of(scope: Scope, also: Sequence[Quantity] = ()) -> Marks:
    """All that the chart shows. Only missing rain is marked, as a blank would look dry."""
    marks: Marks = defaultdict(list)
    hourly = is_hourly(scope)
    if hourly:
        for hour in scope.hours:
            for kind, value in [*_fallen(scope, [hour]), *_of_hour(hour)]:
                marks[kind].append(Mark(hour.time, scope.local(hour.time + HOUR), value))
    for day in scope.by_day():
        for kind, *values in _of_day(day, hourly):
            marks[kind].append(Mark(day.start, day.end, *values))
    for quantity in also:
        marks[quantity] = [Mark(*reading) for reading in scope.readings(quantity)[0]]
    for kind, mark in _of_report(scope.report, hourly):
        marks[kind].append(mark)
    return marks


def _of_report(report: Report, hourly: bool) -> Iterator[tuple[Kind, Mark]]:
    """What was forecast before, and the windows that were found."""
    for hour in report.changes.hours if report.changes and hourly else []:
        if hour.temperature is not None:
            yield "earlier", Mark(hour.time, hour.time + HOUR, hour.temperature)
        if hour.precipitation:
            yield "earlier rain", Mark(hour.time, hour.time + HOUR, hour.precipitation)
    if search := report.search:
        for rank, window in enumerate(search.windows):
            yield "good" if rank else "best", Mark(window.start, window.end)
        if miss := search.nearest_miss:
            yield "miss", Mark(miss.start, miss.end)


def _of_hour(hour: Hour) -> Iterator[tuple[Kind, float]]:
    for quantity in HOURLY:
        if (value := getattr(hour, quantity.column)) is not None:
            yield quantity, value
    if hour.daylight is False:
        yield "night", 0


def _of_day(day: Scope, hourly: bool) -> Iterator[tuple[Kind, float, float]]:
    for row in day.days + day.climate_days:
        usual = row.climate
        if row.source == "climate":
            yield "beyond", 0, 0
            if row.high is not None and row.low is not None:
                yield "climate", row.high, row.low
            if usual:
                yield "wet days", usual.wet_share, 0
        elif usual and usual.typical_high is not None and usual.typical_low is not None:
            yield "usual", usual.typical_high, usual.typical_low
    if not hourly and day.days:
        if found := level(day, q.TEMPERATURE):
            yield "range", found.high.value, found.low.value
        for wind in (q.WIND, q.GUSTS):
            if found := level(day, wind):
                yield wind, found.high.value, 0
        yield from ((kind, value, 0) for kind, value in _fallen(day, day.hours or day.days))


def _fallen(scope: Scope, rows: Sequence[Hour | Day]) -> Iterator[tuple[Kind, float]]:
    found = added_up(rows, scope.report.units)
    if found.incomplete:
        yield "unknown", 0
    yield from found.amounts.items()
