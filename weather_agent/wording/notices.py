"""What code prints beside every answer, whoever wrote it: caveats, warnings and credit."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from weather_agent.basics.text import plain, tidy
from weather_agent.weather.alerts import Alert, Warnings
from weather_agent.weather.report import Report
from weather_agent.weather.series import on_clock
from weather_agent.wording.languages import in_english
from weather_agent.wording.phrases import age, clock, joined, listed, short_date, short_place

SOURCES = {"forecast": "forecast", "archive": "reanalysis", "climate": "climate"}

SIMULATED = "Demo mode: this weather is simulated, not real."
NOT_CHECKED = "Could not check official warnings: there may be some in force."


class WarningText(NamedTuple):
    title: str  # one line
    body: str = ""


def caveats(report: Report, *, now: datetime) -> list[str]:
    """Whatever should lower the reader's trust in this report, a sentence each."""
    return [SIMULATED, *doubts(report, now=now)] if report.demo else doubts(report, now=now)


def doubts(report: Report, *, now: datetime) -> list[str]:
    """The caveats other than the demo's, for a page that marks the demo in its own way."""
    lines = []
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


def credits(reports: Sequence[Report], *, now: datetime) -> list[str]:
    """Each credit once. Of reports that differ only in their age, the oldest speaks for all."""
    by_age = sorted(reports, key=lambda report: report.fetched_at, reverse=True)
    oldest = {credit(report, now=report.fetched_at): report for report in by_age}
    return [credit(report, now=now) for report in oldest.values()]


def urgent_footnotes(reports: Sequence[Report], now: datetime) -> list[str]:
    """The least that plain text must have under it: alerts, failed checks, and the credit."""
    warnings = [joined(text, "\n") for text in alerts_of(reports)]
    return [*warnings, *filter(None, [not_checked(reports)]), *credits(reports, now=now)]


def alerts_of(reports: Sequence[Report]) -> list[WarningText]:
    """Each alert once. With several places, its title begins with those that it is for."""
    places: dict[WarningText, list[Report]] = {}
    for report in reports:
        for text in warning_texts(report) if report.warnings and report.warnings.alerts else []:
            places.setdefault(text, []).append(report)
    if len({report.place for report in reports}) == 1:
        return list(places)
    return [
        text._replace(title=f"{_places(warned)}: {text.title}") for text, warned in places.items()
    ]


def not_checked(reports: Sequence[Report]) -> str:
    """One sentence for all the reports whose warnings could not be checked; else empty."""
    failed = [r for r in reports if r.warnings and r.warnings.status == "unavailable"]
    if len(failed) == len(reports):
        return NOT_CHECKED if failed else ""
    return f"{_places(failed)}: {NOT_CHECKED}" if failed else ""


def all_clear(reports: Sequence[Report]) -> str:
    """One sentence for all the places that were checked and have no alert; else empty."""

    def is_clear(report: Report) -> bool:
        warnings = report.warnings
        return warnings is not None and warnings.status == "checked" and not warnings.alerts

    doubtful = {report.place for report in reports if report.warnings and not is_clear(report)}
    clear = [report for report in reports if is_clear(report) and report.place not in doubtful]
    if not clear:
        return ""
    where = "" if len(clear) == len(reports) else f" for {_places(clear)}"
    return f"No official warnings{where} in this period."


def warning_lines(report: Report) -> list[str]:
    return [joined(text, "\n") for text in warning_texts(report)]


def warning_texts(report: Report) -> list[WarningText]:
    """One entry for each alert, whole and in its issuer's words; or one to say why there is none.

    A place that no source covers gets no entry, or most of the world would read one every time.
    """
    warnings = report.warnings
    if warnings is None or warnings.status == "not_covered":
        return []
    if warnings.status == "unavailable":
        return [WarningText(NOT_CHECKED)]
    about = last_check(report, warnings)
    checked = about and f" ({about})"
    if not warnings.alerts:
        return [WarningText(f"No official warnings in force for this period{checked}.")]
    bodies = [[*alert_texts(alert), issued(report, alert)] for alert in warnings.alerts]
    bodies[-1] += small_print(warnings)
    return [
        WarningText(f"{alert_title(report, alert)}{checked}.", joined(body, "\n"))
        for alert, body in zip(warnings.alerts, bodies, strict=True)
    ]


def small_print(warnings: Warnings) -> list[str]:
    """What has to stand beside any of these alerts."""
    others = "There may be other warnings, which could not be checked."
    lines = [others if warnings.incomplete else None, warnings.link, warnings.disclaimer]
    return [line for line in lines if line]


def last_check(report: Report, warnings: Warnings) -> str:
    """Who was asked for warnings, and when."""
    at = warnings.checked_at
    time = at and f"checked {_clock(report, at)}"
    return tidy(joined([warnings.source, time]))


def alert_title(report: Report, alert: Alert) -> str:
    """The event, its issuer and its times on the place's clock."""
    return tidy(f"{alert.title}, issued by {alert.issuer}, {alert_hours(report, alert)}")


def alert_hours(report: Report, alert: Alert) -> str:
    start = f"from {_moment(report, alert.start)} " if alert.start else ""
    end = _moment(report, alert.end) if alert.end else "further notice"
    return f"{start}until {end}"


def alert_texts(alert: Alert) -> list[str]:
    """The issuer's own words."""
    texts = (alert.headline, alert.description, alert.instruction)
    return [plain(text).strip() for text in texts if text]


def issued(report: Report, alert: Alert) -> str:
    return f"Issued {_moment(report, alert.issued)}." if alert.issued else ""


def _moment(report: Report, time: datetime) -> str:
    return f"{short_date(_local(report, time))} {_clock(report, time)}"


def _clock(report: Report, time: datetime) -> str:
    """Other languages are written with the 24-hour clock, so what stands beside them is too."""
    return clock(_local(report, time), report.twelve_hour and in_english(report))


def _places(reports: Sequence[Report]) -> str:
    return listed(dict.fromkeys(map(short_place, reports)))


def _local(report: Report, time: datetime) -> datetime:
    return on_clock(time, ZoneInfo(report.place.timezone))
