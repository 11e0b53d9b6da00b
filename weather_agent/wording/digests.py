"""A report as compact text for a language model, with the arithmetic already done.

Every character is paid for on each later request, so detail falls as the period grows: a row an
hour for up to two days, then a row a day, a month or a year.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from weather_agent.basics.text import tidy
from weather_agent.weather.limits import WindowSearch
from weather_agent.weather.report import Day, Report
from weather_agent.weather.summary import by_date, icy_spells, known, summarise
from weather_agent.wording import daily, extras, searches, sky
from weather_agent.wording import digest_rows as rows
from weather_agent.wording.notices import alert_title, caveats, warning_lines
from weather_agent.wording.phrases import compass, joined, number, period_label, short_date, spread
from weather_agent.wording.scene import Scene

MOST_DAYS = 31
TRUSTED = timedelta(days=7)
SOURCES = {"forecast": "forecast", "archive": "past weather", "climate": "climate, NOT a forecast"}
RANGES = {"humidity": "humidity", "dew_point": "dew point", "cloud_cover": "cloud"}


def digest(report: Report, *, now: datetime) -> str:
    scene = Scene(report, now)
    lines = [_heading(scene), *caveats(report, now=now), *_warnings(report)]
    if report.search:
        lines += [*_search(scene, report.search), *_sun(report, report.days[:2])]
        lines += _totals(scene) if scene.hourly else []
    elif scene.hourly:
        lines += [_now(scene), *_totals(scene), *_sun(report, report.days), *rows.hour_rows(scene)]
    elif len(scene.actual_days) <= MOST_DAYS:
        lines += [_now(scene), *_totals(scene), *rows.day_rows(scene)]
        lines += _sun(report, report.days[:1])
    else:
        lines += [*_totals(scene), *rows.month_rows(scene)]
    lines += [*_outlook(scene), *(verdict.worded() for verdict in extras.fetched(scene))]
    return joined(lines, "\n")


def _heading(scene: Scene) -> str:
    report, units = scene.report, scene.units
    sources = dict.fromkeys([day.source for day in report.days] or [report.source])
    snow = any(known(report.hours, "snowfall")) and f"snow {units['snowfall']}"
    return (
        f"{tidy(report.place.name)}: {period_label(report)}, local time "
        f"({'; '.join(SOURCES[source] for source in sources)}). "
        f"{joined([units['temperature'], units['wind_speed'], units['precipitation'], snow])}."
    )


def _warnings(report: Report) -> list[str]:
    warnings = report.warnings
    if not warnings:
        return []
    if warnings.status == "not_covered":
        return ["Official warnings: not covered here."]
    alerts = [f"OFFICIAL WARNING: {alert_title(report, alert)}." for alert in warnings.alerts]
    return alerts or warning_lines(report)


def _now(scene: Scene) -> str:
    hour = scene.current
    if not hour:
        return ""
    labels = {"temperature": "", "feels_like": "feels ", "wind_speed": "wind "}
    figures = [
        label + scene.amount(value, field)
        for field, label in labels.items()
        if (value := getattr(hour, field)) is not None
    ]
    return f"Now ({scene.now:%a %H:%M}): {joined([scene.condition([hour]), *figures]) or 'no data'}"


def _totals(scene: Scene) -> Iterator[str]:
    """What a model would otherwise have to work out from the rows."""
    hours, units = scene.all_hours, scene.units
    if not hours:
        yield f"Overall: {daily.record(scene).detail}" if scene.actual_days else ""
        return
    summary, dated = summarise(hours, units), len(by_date(hours)) > 1
    if len(hours) > 1:
        yield f"Overall: {_overall(scene)}"
        when = rows.spans(summary.wet_spells, dated=dated) if scene.hourly else ""
        yield f"Precipitation: {rows.fallen(hours, units, when)}"
    if icy := icy_spells(hours, units):
        dates = by_date([hour for spell in icy for hour in spell.hours])
        days = [f"{date:%a} {date.day}" for date in dates] if len(dates) < 5 else ["many days"]
        when = rows.spans(icy, dated=dated) if scene.hourly else joined(days)
        yield f"Ice risk (inferred): {when}"
    if summary.chance and summary.chance.value:
        subject = "Chance" if scene.hourly else "Peak %"
        yield f"{subject} is of rain in one hour, never for a day."


def _overall(scene: Scene) -> str:
    hours, units = scene.all_hours, scene.units
    summary = summarise(hours, units)
    clock = "%a %H:%M" if len(by_date(hours)) > 1 else "%H:%M"
    peaks = [("low", summary.low, "low"), ("high", summary.high, "high")]
    peaks += [("gusts to", summary.gusts, "wind_gusts")] if scene.hourly else []
    parts = [scene.condition(hours) if scene.hourly else None]
    for label, peak, field in peaks:
        if peak:
            at = f"{peak.time:{clock}}" if scene.hourly else short_date(peak.time)
            parts.append(f"{label} {scene.amount(peak.value, field)} ({at})")
    if len(hours) > rows.FEW_HOURS:  # then the rows leave these out
        for field in RANGES if scene.hourly else ["humidity"]:
            values = spread(known(hours, field), units[field])
            parts.append(values and f"{RANGES[field]} {values}")
        uv = known(hours, "uv_index")
        parts.append(f"UV to {number(max(uv))}" if uv else None)
    direction = compass(known(hours, "wind_direction"))
    return joined([*parts, direction and f"wind from {direction}"]) or "no data"


def _sun(report: Report, days: Sequence[Day]) -> list[str]:
    return [sky.sun_times(report, day) for day in days]


def _outlook(scene: Scene) -> Iterator[str]:
    """How far to trust the later days, and what is usual on those beyond the forecast."""
    late = scene.now.date() + TRUSTED
    doubtful = [day.date for day in scene.actual_days if day.date >= late]
    if doubtful:
        yield f"Low confidence from {short_date(doubtful[0])}."
    if usual := scene.climate_days:
        yield f"No forecast from {short_date(usual[0].date)}. Climate{daily.years(usual)}:"
        for label, days in daily.grouped(usual):
            yield f"{label}: {daily.usual(scene, days)}"


def _search(scene: Scene, search: WindowSearch) -> Iterator[str]:
    yield f"{searches.request(search, scene.units)} (Hourly model data, not radar.)"
    found = {f"Window {rank}": window for rank, window in enumerate(search.windows, 1)}
    if miss := search.nearest_miss:
        fails = searches.broken_limits(search, miss, scene.units)
        found = {f"No window. The nearest miss fails {fails}": miss}
    if not found:
        yield "No window: the period has too few hours."
    for label, window in found.items():
        when = rows.span(window.start, window.end, dated=True)[len("Sat ") :]
        chance = window.precipitation_probability
        facts = [
            searches.window_facts(window, scene.units),
            chance and f"hourly rain chance to {number(chance)}%",
        ]
        yield f"{label}: {short_date(window.start)} {when}, {joined(facts)}"
