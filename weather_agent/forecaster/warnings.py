"""Which official warnings belong in a report."""

from datetime import datetime
from zoneinfo import ZoneInfo

from weather_agent.basics.text import tidy
from weather_agent.period import Period
from weather_agent.weather.alerts import Warnings
from weather_agent.weather.series import on_clock
from weather_agent.wording.phrases import clock

MOST_OTHER_ALERTS = 3
TIMES = ("issued", "start", "end")


def in_force(active: Warnings, spans: list[Period], zone: ZoneInfo) -> Warnings:
    """Only the alerts that overlap a span, with every time on the place's clock."""

    def local(time: datetime | None) -> datetime | None:
        return on_clock(time, zone) if time else None

    alerts = [
        alert.model_copy(update={name: local(getattr(alert, name)) for name in TIMES})
        for alert in active.alerts
        if any(alert.overlaps(span.start, span.end) for span in spans)
    ]
    status = "unavailable" if active.incomplete and not alerts else active.status
    return active.model_copy(
        update={"status": status, "alerts": alerts, "checked_at": local(active.checked_at)}
    )


def at_height(active: Warnings, height: float | None) -> Warnings:
    """Without the alerts for other heights. If the height is not known, all of them stay."""
    if height is None:
        return active
    return active.model_copy(update={"alerts": [a for a in active.alerts if a.holds_at(height)]})


def with_other_times(shown: Warnings, coming: Warnings) -> Warnings:
    """Adds the coming alerts, so that "none in force now" does not hide one for this afternoon."""
    others = [alert for alert in coming.alerts if alert not in shown.alerts]
    return shown.model_copy(update={"at_other_times": others[:MOST_OTHER_ALERTS]})


def notes_on_other_times(warnings: Warnings, twelve_hour: bool) -> list[str]:
    """A note for the report on each alert that lies outside its period."""
    return [
        f"For another time there is an official {alert.event}"
        + (
            f", from {alert.start:%a %d %b} {clock(alert.start, twelve_hour)}."
            if alert.start
            else "."
        )
        + (f" It is from {alert.issuer}: see {warnings.link}" if warnings.link else "")
        for alert in warnings.at_other_times
    ]


def despite_outage(active: Warnings, now: datetime, twelve_hour: bool) -> list[str]:
    """Sentences for an error's message. Only a forecast tells the place's time zone."""

    def moment(time: datetime) -> str:
        return f"{time:%a} {clock(time, twelve_hour)}"

    sentences = []
    for alert in active.alerts:
        if not alert.end or now < alert.end:
            start = f"from {moment(alert.start)} " if alert.start and now < alert.start else ""
            end = f"{moment(alert.end)} {alert.end:%Z}" if alert.end else "further notice"
            sentences.append(
                f"OFFICIAL WARNING: {alert.title}, issued by {alert.issuer}, {start}until {end}."
            )
            sentences += filter(None, [alert.instruction])
    if sentences:
        sentences += filter(None, [active.link, active.disclaimer])
    return [tidy(sentence) for sentence in sentences]
