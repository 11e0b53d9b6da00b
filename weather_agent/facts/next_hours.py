"""The next three hours, as finely as they are known: by the quarter, or else by the hour."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from weather_agent.basics.clock import HOUR, QUARTER
from weather_agent.facts import conditions as c
from weather_agent.facts.levels import level
from weather_agent.facts.occurrences import Spell, occurrence
from weather_agent.facts.quarters import NEXT_HOURS
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.limits import Limits, Window, WindowSearch


class Step(NamedTuple):
    """A quarter of an hour."""

    start: datetime
    rate: float  # in mm an hour


def next_hours(scope: Scope) -> Scope | None:
    """From now on, as far as the report goes. None unless the scope includes the present."""
    if not scope.current or scope.past or not scope.hours:
        return None
    return scope.between(scope.ahead.start, scope.now + NEXT_HOURS)


def steps(scope: Scope) -> list[Step]:
    """What a strip shows. It is empty unless rain is near, and is known by the quarter."""
    near = next_hours(scope)
    if not (near and near.by_quarter and (spells := occurrence(near, c.WET).spells)):
        return []
    found = []
    for quarter in near.report.quarters:
        if near.now - QUARTER < quarter.time < near.end - QUARTER:
            wet = any(
                start < quarter.time + QUARTER and quarter.time < end for start, end in spells
            )
            rate = near.metric(quarter.precipitation, q.PRECIPITATION) * (HOUR / QUARTER)
            found.append(Step(quarter.time, max(rate, c.WET.threshold) if wet else 0))
    return found


def wants_a_dry_break(scope: Scope, search: WindowSearch) -> bool:
    """Whether it asks only for some dry minutes from now on, so that the soonest are the best."""
    if not scope.period.holds(scope.now):
        return False
    only_dry = search.limits.model_copy(update={"daylight": None}) == Limits(dry=True)
    by_day = search.limits.daylight is not False
    return only_dry and by_day and not search.activity and 0 < (search.duration or 0) < 1


def with_dry_breaks(scope: Scope, search: WindowSearch) -> WindowSearch:
    """The search with the soonest dry breaks as its windows. They need not fill whole hours."""
    length = timedelta(minutes=round(60 * (search.duration or 0)))
    now = scope.local(scope.now).replace(second=0, microsecond=0)
    ahead = scope.between(max(scope.start, now), scope.end)
    parts = [_in_daylight(day) for day in ahead.by_day()] if search.limits.daylight else [ahead]
    spells = [spell for part in parts for spell in occurrence(part, c.DRY).spells]
    windows = [_window(scope, spell, length) for spell in spells if spell.length >= length]
    if not windows:
        return search.model_copy(update={"windows": []})
    return search.model_copy(update={"windows": windows[:2], "nearest_miss": None})


def _in_daylight(day: Scope) -> Scope:
    sunrise, sunset = next(((d.sunrise, d.sunset) for d in day.days), (None, None))
    if sunrise and sunset:
        return day.between(max(day.start, sunrise), min(day.end, sunset))
    return day if any(hour.daylight for hour in day.hours) else replace(day, end=day.start)


def _window(scope: Scope, spell: Spell, length: timedelta) -> Window:
    part = scope.between(spell.start, spell.start + length)
    warmth, wind = level(part, q.TEMPERATURE), level(part, q.WIND)
    return Window(
        start=part.start,
        end=part.end,
        low=warmth.low.value if warmth else None,
        high=warmth.high.value if warmth else None,
        precipitation=0,
        wind_speed=wind.high.value if wind else None,
        spell=spell if spell.length > length else None,
    )
