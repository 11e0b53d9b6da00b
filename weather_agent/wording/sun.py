"""Sunrise, sunset and the length of the day."""

from datetime import datetime, timedelta

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.weather.report import Day, Report
from weather_agent.weather.summary import known
from weather_agent.wording.phrases import clock, counted, joined, listed, short_date
from weather_agent.wording.voice import Reply, Voice

POLAR_LATITUDE = 65


def sunrise(voice: Voice) -> Reply:
    return _event(voice, "sunrise")


def sunset(voice: Voice) -> Reply:
    return _event(voice, "sunset")


def daylight(voice: Voice) -> Reply:
    scope = voice.scope
    day = next((day for day in scope.report.days if day.date in scope.dates), None)
    if not (day and day.sunrise and day.sunset):
        return _none(voice, "sunrise")
    hours, rest = divmod(day.sunset - day.sunrise, HOUR)
    length = f"{counted(hours, 'hour')} and {counted(rest // timedelta(minutes=1), 'minute')}"
    ends = f"from sunrise at {voice.clock(day.sunrise)} to sunset at {voice.clock(day.sunset)}"
    return Reply(f"{length} of daylight{voice.where} {voice.on(day.date)}, {ends}.")


def sun_times(report: Report, day: Day, *, twelve_hour: bool = False) -> str:
    """As in "Sat 26 Dec: sunrise 08:24, sunset 15:49."; empty when nothing is known."""
    events = {"first light": day.first_light, "sunrise": day.sunrise, "sunset": day.sunset}
    times = [f"{name} {clock(time, twelve_hour)}" for name, time in events.items() if time]
    facts = joined([_polar(report), *times])
    return facts and f"{short_date(day.date)}: {facts}."


def _event(voice: Voice, event: str) -> Reply:
    scope = voice.scope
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
        return _none(voice, event)
    shown = times if len(times) <= 3 else [times[0], times[-1]]
    verb = "was" if times[-1] < scope.now else "is"
    told = listed(f"at {voice.clock(time)} {voice.on(time.date())}" for time in shown)
    return Reply(f"{event}{voice.where} {verb} {told}.")


def _none(voice: Voice, event: str) -> Reply:
    reason = _polar(voice.scope.report)
    return (
        Reply(f"there is no {event}{voice.there}: it is the {reason}.")
        if reason
        else voice.unknown(event)
    )


def _polar(report: Report) -> str | None:
    """Why the sun neither rises nor sets, where that is so."""
    if not report.days or any(day.sunrise or day.sunset for day in report.days):
        return None
    light = set(known(report.hours, "daylight"))
    if abs(report.place.latitude) < POLAR_LATITUDE or len(light) != 1:
        return None
    return "midnight sun" if light.pop() else "polar night"
