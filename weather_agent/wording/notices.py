"""What code prints beside every answer, whoever wrote it: caveats, warnings and credit."""

from datetime import datetime

from weather_agent.basics.text import plain, tidy
from weather_agent.weather.extras import Alert, Warnings
from weather_agent.weather.report import Report
from weather_agent.weather.summary import local
from weather_agent.wording.phrases import age, clock, joined, listed, short_date

SOURCES = {"forecast": "forecast", "archive": "reanalysis", "climate": "climate"}

SIMULATED = "Demo mode: this weather is simulated, not real."


def caveats(report: Report, *, now: datetime) -> list[str]:
    """Whatever should lower the reader's trust in this report, a sentence each."""
    lines = []
    if report.demo:
        lines.append(SIMULATED)
    if report.stale:
        lines.append(
            "The weather service could not be reached, so this is stale data, "
            f"fetched {age(report.fetched_at, now)}."
        )
    if report.alternatives:
        lines.append(
            f"I used {report.place.name}. Other matches: {'; '.join(report.alternatives)}."
        )
    return [tidy(line) for line in lines + report.notes]


def credit(report: Report, *, now: datetime) -> str:
    """What kind of data this is, how old it is, and whose it is."""
    if report.demo:
        return "Simulated weather, for demonstration only"
    sources = dict.fromkeys([day.source for day in report.days] or [report.source])
    extras = [name for name, part in {"CAMS": report.air, "DWD": report.sea}.items() if part]
    return (
        f"{listed(SOURCES[source] for source in sources).capitalize()}: "
        f"{joined(['Open-Meteo.com', *extras])} (CC BY 4.0), "
        f"{'stale, ' if report.stale else ''}{age(report.fetched_at, now)}. "
        "© OpenStreetMap, GeoNames"
    )


def warning_lines(report: Report) -> list[str]:
    """One entry for each alert, whole and in its issuer's words; or one to say why there is none.

    A place that no source covers gets no entry, or most of the world would read one every time.
    """
    warnings = report.warnings
    if warnings is None or warnings.status == "not_covered":
        return []
    if warnings.status == "unavailable":
        return ["Could not check official warnings: there may be some in force."]
    about = last_check(report, warnings)
    checked = about and f" ({about})"
    lines = []
    for alert in warnings.alerts:
        words = [plain(text or "").strip() for text in _texts(alert)]
        lines.append(joined([f"{alert_title(report, alert)}{checked}.", *words], "\n"))
    return lines or [f"No official warnings in force for this period{checked}."]


def last_check(report: Report, warnings: Warnings) -> str:
    """Who was asked for warnings, and when."""
    time = warnings.checked_at and f"checked {local(report, warnings.checked_at):%H:%M}"
    return tidy(joined([warnings.source, time]))


def alert_title(report: Report, alert: Alert) -> str:
    """The event, its issuer and its times on the place's clock."""
    ends = {"from": alert.start, "until": alert.end}
    times = [f"{word} {_moment(report, time)}" for word, time in ends.items() if time]
    return tidy(joined([alert.event, f"issued by {alert.issuer}", " ".join(times)]))


def _texts(alert: Alert) -> list[str | None]:
    return [alert.headline, alert.description, alert.instruction]


def _moment(report: Report, time: datetime) -> str:
    time = local(report, time)
    return f"{short_date(time)} {clock(time, report.twelve_hour)}"
