"""Which official warnings belong in a report."""

from datetime import datetime
from zoneinfo import ZoneInfo

from weather_agent.weather.extras import Warnings
from weather_agent.weather.series import on_clock

MOST_OTHER_ALERTS = 3
TIMES = ("issued", "start", "end")


def in_force(active: Warnings, start: datetime, end: datetime, zone: ZoneInfo) -> Warnings:
    """Only the alerts that overlap the period, with every time on the place's clock."""

    def local(time: datetime | None) -> datetime | None:
        return on_clock(time, zone) if time else None

    alerts = [
        alert.model_copy(update={name: local(getattr(alert, name)) for name in TIMES})
        for alert in active.alerts
        if (alert.start or start) < end and (alert.end or end) > start
    ]
    status = "unavailable" if active.incomplete and not alerts else active.status
    return active.model_copy(
        update={"status": status, "alerts": alerts, "checked_at": local(active.checked_at)}
    )


def at_other_times(coming: Warnings, shown: Warnings) -> list[str]:
    """Notes, so that "none in force now" does not hide a warning for this afternoon."""
    others = [alert for alert in coming.alerts if alert not in shown.alerts]
    return [
        f"For another time there is an official {alert.event}"
        + (f", from {alert.start:%a %d %b %H:%M}." if alert.start else ".")
        + (f" It is from {alert.issuer}: see {coming.link}" if coming.link else "")
        for alert in others[:MOST_OTHER_ALERTS]
    ]
