"""Find the stretches of time whose every hour meets someone's limits."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from operator import attrgetter
from typing import NamedTuple

from weather_agent.basics.clock import HOUR
from weather_agent.errors import InputError
from weather_agent.facts.breaches import BOUNDS, broken, excesses
from weather_agent.period.span import FORECAST_DAYS
from weather_agent.weather.limits import Limits, Window, WindowSearch
from weather_agent.weather.report import Hour
from weather_agent.weather.summary import is_wet, known, runs, total
from weather_agent.weather.units import BEAUFORT, Units, convert

__all__ = ["BEST_WEATHER", "BOUNDS", "PRESETS", "discomfort", "search"]

MOST_WINDOWS = 5
LONGEST = FORECAST_DAYS * 24  # hours
METRIC = {"temperature": "°C", "wind_speed": "km/h", "wind_gusts": "km/h"}
METRIC |= {"precipitation": "mm", "snowfall": "cm"}


class Preset(NamedTuple):
    """What an activity needs, in metric units."""

    limits: dict[str, float | bool]  # fields of `Limits`
    duration: float | None
    ideal_temperature: float = 20
    ideal_wind: float = 0


DRY_DAY = {"dry": True, "daylight": True}
PRESETS = {
    "run": Preset(DRY_DAY | {"min_temperature": -5, "max_temperature": 25, "max_wind": 30}, 1, 12),
    "cycle": Preset(
        DRY_DAY | {"min_temperature": 3, "max_temperature": 32, "max_wind": 25, "max_gusts": 45}, 2
    ),
    "walk": Preset(DRY_DAY | {"max_temperature": 32, "max_wind": 40}, 1),
    "hike": Preset(DRY_DAY | {"max_temperature": 30, "max_gusts": 55}, 4, 16),
    "picnic": Preset(DRY_DAY | {"min_temperature": 16, "max_temperature": 32, "max_wind": 25}, 2),
    "barbecue": Preset({"dry": True, "min_temperature": 14, "from_hour": 11, "to_hour": 22}, 3),
    "beach": Preset(DRY_DAY | {"min_temperature": 22, "max_wind": 30, "max_cloud": 60}, 3, 28),
    "laundry": Preset(DRY_DAY | {"min_temperature": 5, "max_gusts": 55}, 4, 30),
    "paint": Preset(DRY_DAY | {"min_temperature": 10, "max_wind": 25, "dry_hours_after": 6}, 3),
    "sail": Preset(DRY_DAY | {"min_wind": 12, "max_wind": 33, "max_gusts": 46}, 3, ideal_wind=22),
    "stargazing": Preset({"dry": True, "daylight": False, "max_cloud": 25}, 2),
}
ALIASES = {
    "run": ["running", "jog", "jogging"],
    "cycle": ["cycling", "bike", "biking", "bike ride"],
    "walk": ["walking", "stroll"],
    "hike": ["hiking", "trek", "trekking"],
    "picnic": ["picnicking"],
    "barbecue": ["barbecuing", "barbeque", "bbq", "grill", "grilling"],
    "beach": ["sunbathe", "sunbathing"],
    "laundry": ["washing"],
    "paint": ["painting"],
    "sail": ["sailing"],
    "stargazing": ["stargaze", "stars"],
}
BEST_WEATHER = Preset({**DRY_DAY}, None)  # when no limit and no activity is given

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
    def time(self) -> datetime:
        return self.hour.time


def search(
    hours: Sequence[Hour],
    *,
    start: datetime,
    end: datetime,
    limits: Limits,
    activity: str | None,
    duration: float | None,
    units: Units,
) -> WindowSearch:
    """The best windows from `start` to `end`, none overlapping; or else the nearest miss.

    Hours and limits are in `units`. Hours after `end` serve only `dry_hours_after`. With no
    duration, a window is a whole spell of good hours, and the longest comes first.
    """
    fields = units.by_field(METRIC)
    searched = [hour for hour in hours if start < hour.time + HOUR and hour.time < end]
    activity = (activity or "").strip().lower() or None
    activity = next((name for name, words in ALIASES.items() if activity in words), activity)
    preset = _preset(activity, limits)
    limits = _merged(preset, limits, fields, dark=all(h.daylight is False for h in searched))
    if duration is None and preset.duration:  # "can I ride at 8?" is about that one hour
        duration = min(preset.duration, 1) if len(searched) == 1 else preset.duration
    if duration is not None and not 0 < duration <= LONGEST:
        raise InputError(f"The duration must be more than 0 and at most {LONGEST} hours.")

    dry_times = {hour.time for hour in hours if is_wet(hour, fields) is False}
    rows = [
        Judged(
            hour,
            broken(hour, limits, fields, dry_times),
            sum(excesses(hour, limits, fields).values()),
            discomfort(hour, preset, fields),
        )
        for hour in searched
    ]
    good = runs(rows, lambda row: not row.broken)
    length = math.ceil(duration or 1)
    if duration:
        ranked = sorted(_slices(good, length), key=_mean_discomfort)
    elif preset is BEST_WEATHER:
        ranked = sorted(good, key=_day_score)
    else:
        ranked = sorted(good, key=len, reverse=True)
    miss = None
    if not ranked:
        miss = min(_slices(runs(rows, bool), length), key=_distance, default=None)
    return WindowSearch(
        limits=limits,
        activity=activity,
        duration=duration,
        windows=[_window(run) for run in _apart(ranked)],
        nearest_miss=_window(miss) if miss else None,
        matching_hours=sum(map(len, good)),
    )


def _preset(activity: str | None, limits: Limits) -> Preset:
    if activity is None:
        return Preset({}, None) if _given(limits) else BEST_WEATHER
    if activity not in PRESETS:
        raise InputError(
            f"I have no preset for {activity[:40]!r}. Choose from {', '.join(PRESETS)}, "
            "or leave the activity out and give limits such as dry or max_wind."
        )
    return PRESETS[activity]


def _given(limits: Limits) -> dict[str, float | bool]:
    return limits.model_dump(exclude_none=True)


def _usual(
    preset: Preset, own: dict[str, float | bool], units: dict[str, str], *, dark: bool
) -> dict[str, float | bool]:
    """The preset's limits in the user's units, less those that cannot have been meant."""
    usual = dict(preset.limits)
    for name, (field, sign) in BOUNDS.items():
        if name in usual and units.get(field) != METRIC.get(field):
            reach = sign / 2 if units[field] == BEAUFORT else 0  # from a force's middle to its edge
            usual[name] = round(convert(usual[name], METRIC[field], units[field]) - reach)
    if own.keys() & {"from_hour", "to_hour"}:  # "a run after 18:00" is meant even in the dark
        usual = {
            name: value for name, value in usual.items() if name not in TIME_LIMITS or not value
        }
    if dark and usual.get("daylight"):  # and so is "a run after work" in winter
        del usual["daylight"]
    if own.keys() & NOTHING_FALLS and usual.pop("dry", False):
        usual |= NOTHING_FALLS  # to put up with some rain is not to put up with snow
    return usual


def _merged(preset: Preset, limits: Limits, units: dict[str, str], *, dark: bool) -> Limits:
    """The user's limits and the preset's, which give way wherever the user has spoken."""
    own = _given(limits)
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
    return Limits.model_validate(merged)


def discomfort(hour: Hour, preset: Preset, units: dict[str, str]) -> float:
    """How unpleasant an hour is: one point is about as bad as one degree off."""

    def metric(value: float | None, unit: str, base: str, otherwise: float) -> float:
        return otherwise if value is None else convert(value, unit, base)

    temperature = metric(hour.temperature, units["temperature"], "°C", 0)
    return (
        abs(temperature - preset.ideal_temperature)
        + abs(metric(hour.wind_speed, units["wind_speed"], "km/h", 30) - preset.ideal_wind) / 5
        + metric(hour.precipitation, units["precipitation"], "mm", 1) * 10
        + (hour.precipitation_probability or 0) / 10
        + (hour.cloud_cover or 0) / (5 if "max_cloud" in preset.limits else 25)
    )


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
        times = set(map(attrgetter("time"), run))
        if len(chosen) < MOST_WINDOWS and taken.isdisjoint(times):
            chosen.append(run)
            taken |= times
    return chosen


def _window(rows: Sequence[Judged]) -> Window:
    hours = [row.hour for row in rows]
    peaks = ("precipitation_probability", "wind_speed", "wind_gusts")
    return Window(
        start=hours[0].time,
        end=hours[-1].time + HOUR,
        low=min(known(hours, "temperature"), default=None),
        high=max(known(hours, "temperature"), default=None),
        precipitation=total(hours, "precipitation"),
        broken=list(dict.fromkeys(name for row in rows for name in row.broken)),
        **{field: max(known(hours, field), default=None) for field in peaks},
    )
