"""Find the stretches of time whose every hour meets someone's limits."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from operator import attrgetter
from typing import Any

from weather_agent.basics.clock import HOUR
from weather_agent.errors import InputError
from weather_agent.facts.activities import BEST_WEATHER, OWN_LIMITS, Activity, activity_named
from weather_agent.facts.breaches import broken, excess
from weather_agent.facts.runs import runs
from weather_agent.period.span import FORECAST_DAYS, Period
from weather_agent.weather import quantities as q
from weather_agent.weather.extras import Air, SeaHour
from weather_agent.weather.limits import BOUND_FIELDS, Limits, Window, WindowSearch
from weather_agent.weather.quantities import UNITS, Quantity
from weather_agent.weather.report import Hour
from weather_agent.weather.summary import is_wet, known, total
from weather_agent.weather.units import BEAUFORT, Units, convert

MOST_WINDOWS = 5
LONGEST = FORECAST_DAYS * 24  # hours
NOTHING_FALLS = {"max_rain": 0, "max_snow": 0}
RANGES = [("min_temperature", "max_temperature"), ("min_wind", "max_wind")]
RANGES += [("min_wind", "max_gusts")]
# A near miss bends the weather before it bends these: nobody wants a picnic at 03:00.
TIME_LIMITS = {"daylight", "from_hour", "to_hour"}


@dataclass(frozen=True)
class Judged:
    """An hour, with the limits that it fails and how unpleasant it is."""

    hour: Hour
    broken: list[str]
    excess: float  # how far past the numeric limits it is, in all
    discomfort: float

    @property
    def start(self) -> datetime:
        return self.hour.time

    @property
    def end(self) -> datetime:
        return self.hour.time + HOUR


def search(
    hours: Sequence[Hour],
    *,
    start: datetime,
    end: datetime,
    gaps: Sequence[Period] = (),
    limits: Limits,
    activity: str | None,
    duration: float | None,
    units: Units,
    air: Air | None = None,
    sea: Sequence[SeaHour] | None = None,
) -> WindowSearch:
    """The best windows from `start` to `end`, none overlapping; or else the nearest miss.

    Hours and limits are in `units`. Hours after `end` or in the `gaps` serve only
    `dry_hours_after`, and no window spans a gap. With no duration, a window is a whole spell of
    good hours, and the longest comes first. `air` and `sea` are needed only for bounds on their
    quantities.
    """
    fields = units.by_field(UNITS)
    searched = [
        hour
        for hour in hours
        if start < hour.time + HOUR and hour.time < end
        if not any(gap.start <= hour.time and hour.time + HOUR <= gap.end for gap in gaps)
    ]
    preset = _preset(activity, limits)
    limits = _merged(preset, limits, fields, dark=all(h.daylight is False for h in searched))
    if duration is None and preset.duration:
        # "Can I hike from 2 to 4?" is about those hours. What is left of a day may be too little.
        are_chosen = len(searched) == 1 or (searched and end.hour and not gaps)
        duration = min(preset.duration, len(searched)) if are_chosen else preset.duration
    if duration is not None and not 0 < duration <= LONGEST:
        raise InputError(f"The duration must be more than 0 and at most {LONGEST} hours.")

    dry_times = {hour.time for hour in hours if is_wet(hour, fields) is False}
    parts: dict[str, Sequence[Any]] = {"hours": hours, "air": air.hours if air else []}
    parts["sea"] = sea or []
    row_at = {(part, row.time): row for part in parts for row in parts[part]}
    bounds = limits.all_bounds()

    def judged(hour: Hour) -> Judged:
        excesses = {
            name: excess(row_at.get((bound.quantity.part, hour.time)), bound, fields)
            for name, bound in bounds.items()
        }
        failed = broken(hour, limits, excesses, dry_times)
        return Judged(hour, failed, sum(excesses.values()), discomfort(hour, preset, fields))

    rows = [judged(hour) for hour in searched]
    # Even a gap of less than an hour parts the hours on its two sides.
    by_span = groupby(rows, lambda row: sum(gap.start <= row.start for gap in gaps))
    spans = [run for _, group in by_span for run in runs(group)]
    good = [run for span in spans for run in runs(row for row in span if not row.broken)]
    length = math.ceil(duration or 1)
    if duration:
        ranked = sorted(_slices(good, length), key=_mean_discomfort)
    elif preset is BEST_WEATHER:
        ranked = sorted(good, key=_day_score)
    else:
        ranked = sorted(good, key=len, reverse=True)
    miss = None
    if not ranked:
        miss = min(_slices(spans, length), key=_distance, default=None)
    return WindowSearch(
        limits=limits,
        activity=preset.name or None,
        duration=duration,
        windows=[_window(run, good) for run in _apart(ranked)],
        nearest_miss=_window(miss) if miss else None,
        matching_hours=sum(map(len, good)),
    )


def _preset(activity: str | None, limits: Limits) -> Activity:
    if name := (activity or "").strip().lower():
        return activity_named(name)
    return BEST_WEATHER if limits == Limits() else OWN_LIMITS


def _usual(
    preset: Activity, own: dict[str, float | bool], units: dict[str, str], *, dark: bool
) -> dict[str, float | bool]:
    """The preset's limits in the user's units, less those that cannot have been meant."""
    usual = dict(preset.limits)
    for name, (quantity, is_floor) in BOUND_FIELDS.items():
        unit = units[quantity.column]
        if name in usual and unit != quantity.unit:
            figure = convert(usual[name], quantity.unit, unit)
            if unit == BEAUFORT:  # a whole force must lie inside the limit, not just its middle
                figure += 0.5 if is_floor else -0.5
            usual[name] = round(figure)
    if own.keys() & {"from_hour", "to_hour"}:  # "a run after 18:00" is meant even in the dark
        usual = {
            name: value for name, value in usual.items() if name not in TIME_LIMITS or not value
        }
    if dark and usual.get("daylight"):  # and so is "a run after work" in winter
        del usual["daylight"]
    if own.keys() & NOTHING_FALLS and usual.pop("dry", False):
        usual |= NOTHING_FALLS  # to put up with some rain is not to put up with snow
    return usual


def _merged(preset: Activity, limits: Limits, units: dict[str, str], *, dark: bool) -> Limits:
    """The user's limits and the preset's, which give way wherever the user has spoken."""
    own = limits.model_dump(exclude_none=True, exclude={"bounds"})
    if not all(map(math.isfinite, own.values())):
        raise InputError("Every limit must be an ordinary number.")
    if limits.from_hour is not None and limits.from_hour == limits.to_hour:
        raise InputError("from_hour and to_hour are the same, which leaves no time between them.")
    merged = _usual(preset, own, units, dark=dark) | own
    for floor, ceiling in RANGES:
        if merged.get(floor, -math.inf) > merged.get(ceiling, math.inf):
            if floor in own and ceiling in own:
                raise InputError(
                    f"No weather can meet both {floor} {own[floor]:g} and {ceiling} "
                    f"{own[ceiling]:g}. Change one of them."
                )
            del merged[ceiling if floor in own else floor]
    return Limits.model_validate({**merged, "bounds": limits.bounds})


def discomfort(hour: Hour, preset: Activity, units: dict[str, str]) -> float:
    """How unpleasant an hour is: one point is about as bad as one degree off."""
    return sum(discomforts(hour, preset, units).values())


def discomforts(hour: Hour, preset: Activity, units: dict[str, str]) -> dict[Quantity, float]:
    """The points that each quantity adds."""

    def metric(value: float | None, unit: str, base: str, otherwise: float) -> float:
        return otherwise if value is None else convert(value, unit, base)

    temperature = metric(hour.temperature, units["temperature"], "°C", 0)
    wind = metric(hour.wind_speed, units["wind_speed"], "km/h", 30)
    return {
        q.TEMPERATURE: abs(temperature - preset.ideal_temperature),
        q.WIND: abs(wind - preset.ideal_wind) / 5,
        q.PRECIPITATION: metric(hour.precipitation, units["precipitation"], "mm", 1) * 10,
        q.CHANCE: (hour.precipitation_probability or 0) / 10,
        q.CLOUD: (hour.cloud_cover or 0) / (5 if "max_cloud" in preset.limits else 25),
    }


def _mean_discomfort(rows: Sequence[Judged]) -> float:
    return round(sum(row.discomfort for row in rows) / len(rows), 6)


def _day_score(rows: Sequence[Judged]) -> float:
    """Lower is better: each further hour of a dry spell makes up for two points."""
    return _mean_discomfort(rows) - 2 * len(rows)


def _distance(rows: Sequence[Judged]) -> tuple[float, ...]:
    """How far a stretch is from meeting the limits: when, then how often, then by how much."""
    names = [name for row in rows for name in row.broken]
    return (
        sum(name in TIME_LIMITS for name in names),
        len(set(names)),
        len(names),
        sum(row.excess for row in rows),
        _mean_discomfort(rows),
    )


def _slices(stretches: list[list[Judged]], length: int) -> list[list[Judged]]:
    return [run[at : at + length] for run in stretches for at in range(len(run) - length + 1)]


def _apart(ranked: list[list[Judged]]) -> list[list[Judged]]:
    """The best few that do not overlap a better one."""
    chosen: list[list[Judged]] = []
    taken: set[datetime] = set()
    for run in ranked:
        times = set(map(attrgetter("start"), run))
        if len(chosen) < MOST_WINDOWS and taken.isdisjoint(times):
            chosen.append(run)
            taken |= times
    return chosen


def _window(rows: Sequence[Judged], spells: Sequence[list[Judged]] = ()) -> Window:
    hours = [row.hour for row in rows]
    longer = ((run[0].start, run[-1].end) for run in spells if len(run) > len(rows))
    spell = next(((start, end) for start, end in longer if start <= rows[0].start < end), None)
    peaks = ("precipitation_probability", "wind_speed", "wind_gusts")
    return Window(
        start=hours[0].time,
        end=hours[-1].time + HOUR,
        low=min(known(hours, "temperature"), default=None),
        high=max(known(hours, "temperature"), default=None),
        precipitation=total(hours, "precipitation"),
        broken=list(dict.fromkeys(name for row in rows for name in row.broken)),
        spell=spell,
        **{field: max(known(hours, field), default=None) for field in peaks},
    )
