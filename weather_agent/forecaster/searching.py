"""A report and a wish in, the same report with its best times out."""

from datetime import datetime, timedelta
from math import ceil

from weather_agent.basics.clock import DAY, HOUR, MINUTE
from weather_agent.facts.next_hours import wants_a_dry_break, with_dry_breaks
from weather_agent.facts.scope import Scope
from weather_agent.facts.windows import LONGEST, search
from weather_agent.forecaster.periods import HOURLY
from weather_agent.period.resolve import period_or_none
from weather_agent.weather.days import without_gaps
from weather_agent.weather.limits import Limits
from weather_agent.weather.report import Report
from weather_agent.weather.units import Units

GRACE = timedelta(minutes=15)  # a window may have begun this long ago


def long_enough(when: str, duration: float | None, now: datetime) -> str:
    """A moment is when an outing starts, so "now" has room for 50 minutes of mowing."""
    if not (duration and 0 < duration <= LONGEST):
        return when
    if when.strip().lower() == "now":
        return f"next {ceil((duration * HOUR + GRACE) / MINUTE)} minutes"
    period, longer = period_or_none(when, now), f"{when} for {ceil(duration)} hours"
    is_a_moment = period and now < period.start and period.end - period.start <= HOUR
    return longer if is_a_moment and duration > 1 and period_or_none(longer, now) else when


def searched(
    report: Report,
    limits: Limits,
    activity: str | None,
    duration: float | None,
    units: Units,
    now: datetime,
) -> Report:
    """The report is metric, and has some hours from after its end. `limits` are in `units`."""
    report = report.in_units(units)
    hours = [hour for hour in report.hours if hour.time < report.end]
    start, notes = report.start, list(report.notes)
    # A spell can include the hour that is under way. An outing has to be able to start.
    earliest = now + (HOUR - GRACE if duration or activity else timedelta(0))
    if hours and start < earliest and now < report.end:
        if hours[0].time + HOUR <= now:
            notes.append("Only the hours still to come were searched.")
        start = min(earliest, hours[-1].time)
    if report.days[-1].source == "climate":
        notes.append("Only the days that have a forecast were searched.")
    found = search(
        report.hours,
        start=start,
        end=report.end,
        gaps=report.period.gaps,
        limits=limits,
        activity=activity,
        duration=duration,
        units=units,
        air=report.air,
        sea=report.sea,
    )
    if wants_a_dry_break(scope := Scope.of(report, now), found):
        found = with_dry_breaks(scope, found)
    if hours and hours[-1].time - hours[0].time > HOURLY + DAY and not report.gaps:
        hours = []
    report = report.model_copy(update={"hours": hours, "search": found, "notes": notes})
    return without_gaps(report)
