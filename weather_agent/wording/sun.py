"""Sunrise, sunset, the length of the day, the golden hour and the moon."""

from datetime import datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.weather.point import Position
from weather_agent.weather.report import Day, Report
from weather_agent.weather.summary import known
from weather_agent.weather.sun import Phase, golden_hours, moon_on
from weather_agent.wording.phraser import Phraser, Reply
from weather_agent.wording.phrases import clock, counted, joined, listed, short_date

POLAR_LATITUDE = 65


def sunrise(phraser: Phraser) -> Reply:
    return _event(phraser, "sunrise")


def sunset(phraser: Phraser) -> Reply:
    return _event(phraser, "sunset")


def daylight(phraser: Phraser) -> Reply:
    scope = phraser.scope
    day = next((day for day in scope.report.days if day.date in scope.dates), None)
    if not (day and day.sunrise and day.sunset):
        return _none(phraser, "sunrise")
    hours, rest = divmod(day.sunset - day.sunrise, HOUR)
    length = f"{counted(hours, 'hour')} and {counted(rest // timedelta(minutes=1), 'minute')}"
    ends = f"from sunrise at {phraser.clock(day.sunrise)} to sunset at {phraser.clock(day.sunset)}"
    return Reply(f"{length} of daylight{phraser.where} {phraser.on(day.date)}, {ends}.")


def golden_hour(phraser: Phraser) -> Reply:
    scope = phraser.scope
    point, zone = _site(scope.report)
    spans = [span for day in scope.dates[:2] for span in golden_hours(point, day, zone)]
    since = scope.start if scope.past else max(scope.start, scope.now)
    coming = [(start, end) for start, end in spans if end > since]
    shown = [span for span in coming if span[0] < scope.end][:2] or coming[:1] or spans[-1:]
    if not shown:
        return _none(phraser, "golden hour")
    told = listed(
        f"from {phraser.clock(start)} to {phraser.clock(end)} {phraser.on(start.date())}"
        for start, end in shown
    )
    return Reply(f"the golden hour{phraser.where} {phraser.is_or_was} {told}.")


def moon(phraser: Phraser) -> Reply:
    day = phraser.scope.dates[0]
    point, zone = _site(phraser.scope.report)
    found = moon_on(point, day, zone)
    events = sorted((at, name) for name, at in (("rises", found.rise), ("sets", found.set)) if at)
    times = listed(f"{name} at {phraser.clock(at)}" for at, name in events)
    phase = f"{found.phase}, {found.lit}% lit"
    return Reply(f"the moon{phraser.where} {phraser.on(day)}: {phase}.{times and f' It {times}.'}")


def next_phase(phase: Phase, phraser: Phraser) -> Reply:
    point, zone = _site(phraser.scope.report)
    days = (phraser.scope.dates[0] + ahead * DAY for ahead in count())
    day = next(day for day in days if moon_on(point, day, zone).phase == phase)
    return Reply(
        f"the next {phase}{phraser.where} is {phraser.on(day)}.", day in phraser.scope.dates
    )


def sun_times(report: Report, day: Day, *, twelve_hour: bool = False) -> str:
    """As in "Sat 26 Dec: sunrise 08:24, sunset 15:49."; empty when nothing is known."""
    events = {"first light": day.first_light, "sunrise": day.sunrise, "sunset": day.sunset}
    times = [f"{name} {clock(time, twelve_hour)}" for name, time in events.items() if time]
    facts = joined([_polar(report), *times])
    return facts and f"{short_date(day.date)}: {facts}."


def _event(phraser: Phraser, event: str) -> Reply:
    scope = phraser.scope
    times: list[datetime] = [at for day in scope.report.days if (at := getattr(day, event))]
    # "Tonight" touches two days, and means this sunset and the next sunrise.
    since = (
        scope.at(scope.start.date())
        if event == "sunset" and scope.length < DAY and scope.start.hour >= 12
        else scope.start
    )
    later = [time for time in times if time >= since]
    times = [time for time in later if time < scope.end] or later[:1] or times[-1:]
    if not times:
        return _none(phraser, event)
    shown = times if len(times) <= 3 else [times[0], times[-1]]
    verb = "was" if times[-1] < scope.now else "is"
    told = listed(f"at {phraser.clock(time)} {phraser.on(time.date())}" for time in shown)
    return Reply(f"{event}{phraser.where} {verb} {told}.")


def _none(phraser: Phraser, event: str) -> Reply:
    reason = _polar(phraser.scope.report)
    return (
        Reply(f"there is no {event}{phraser.place_and_time}: it is the {reason}.")
        if reason
        else phraser.unknown(event)
    )


def _site(report: Report) -> tuple[Position, ZoneInfo]:
    return Position(report.place.latitude, report.place.longitude), ZoneInfo(report.place.timezone)


def _polar(report: Report) -> str | None:
    """Why the sun neither rises nor sets, where that is so."""
    if not report.days or any(day.sunrise or day.sunset for day in report.days):
        return None
    light = set(known(report.hours, "daylight"))
    if abs(report.place.latitude) < POLAR_LATITUDE or len(light) != 1:
        return None
    return "midnight sun" if light.pop() else "polar night"
