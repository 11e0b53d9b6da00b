"""A report as compact text for a language model, with the arithmetic already done.

Every character is paid for on every later request of the turn, so detail falls as the period
grows: a row an hour for up to two days, then a line a day, a month or a year.
"""

import datetime as dt
from collections.abc import Callable, Iterator, Sequence

from weather_agent.weather.limits import WindowSearch
from weather_agent.weather.report import Day, Hour, Report
from weather_agent.weather.summary import (
    HOUR,
    Spell,
    by_date,
    icy_spells,
    is_wet,
    known,
    summarise,
)
from weather_agent.weather.wording import daily, extras, searches, sky
from weather_agent.weather.wording.notices import alert_title, caveats, warning_status
from weather_agent.weather.wording.phrases import (
    amount,
    compass,
    joined,
    long_date,
    number,
    one_line,
    period_label,
    short_date,
    spread,
)
from weather_agent.weather.wording.scene import Scene

MOST_HOURS = 49  # two days, one of which may be 25 hours long
MOST_DAYS = 31
FEW_HOURS = 14  # up to this many, there is room for every column
TRUSTED = dt.timedelta(days=7)
SOURCES = {
    "forecast": "forecast",
    "archive": "past, reanalysis",
    "climate": "climate, NOT a forecast",
}
COLUMNS = {
    "temperature": "temp",
    "feels_like": "feels",
    "precipitation": "precip",
    "precipitation_probability": "chance%",
    "snowfall": "snow",
    "wind_speed": "wind",
    "wind_gusts": "gust",
}
MORE_COLUMNS = {
    "dew_point": "dew",
    "humidity": "humidity%",
    "cloud_cover": "cloud%",
    "uv_index": "uv",
}


def digest(report: Report, *, now: dt.datetime) -> str:
    scene = Scene(report, now)
    lines = [_heading(scene), *caveats(report, now=now), *_warnings(report)]
    if report.search:
        lines += _search(scene, report.search)
    elif 0 < len(report.hours) <= MOST_HOURS:
        lines += [_now(scene), *_totals(scene), *_sun(report, report.days), *_hour_rows(report)]
    elif len(report.days) <= MOST_DAYS:
        lines += [_now(scene), *_totals(scene), *_day_rows(scene)]
    else:
        lines += _month_rows(scene)
    return joined(
        [*lines, *_outlook(scene), *(verdict.worded() for verdict in extras.fetched(scene))], "\n"
    )


def _heading(scene: Scene) -> str:
    report, units = scene.report, scene.units
    sources = dict.fromkeys([day.source for day in report.days] or [report.source])
    snow = f"snow {units['snowfall']}" if any(known(report.hours, "snowfall")) else ""
    return (
        f"{one_line(report.place.name)}: {period_label(report)}, local time "
        f"({'; '.join(SOURCES[source] for source in sources)}). "
        f"Units: {joined([units['temperature'], units['wind_speed'], units['precipitation'], snow])}."
    )


def _warnings(report: Report) -> list[str]:
    if not report.warnings:
        return []
    alerts = [f"OFFICIAL WARNING: {alert_title(report, a)}." for a in report.warnings.alerts]
    return alerts or [warning_status(report, report.warnings)]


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
    facts = joined([scene.condition([hour]), *figures]) or "no data"
    return f"Now ({scene.now:%a %H:%M}): {facts}."


def _totals(scene: Scene) -> Iterator[str]:
    hours, units = scene.report.hours, scene.units
    if len(hours) < 2:
        return
    summary = summarise(hours, units)
    brief, dated = len(hours) > MOST_HOURS, len(by_date(hours)) > 1
    at: Callable[[dt.datetime], str] = short_date if brief else lambda time: _clock(time, dated)
    peaks = {
        "low": (summary.low, "low"),
        "high": (summary.high, "high"),
        "gusts to": (summary.gusts, "wind_gusts"),
    }
    parts = [
        f"{label} {scene.amount(peak.value, field)} ({at(peak.time)})"
        for label, (peak, field) in peaks.items()
        if peak
    ]
    ranges = {"humidity": "humidity", "dew point": "dew_point", "cloud": "cloud_cover"}
    if not FEW_HOURS < len(hours) <= MOST_HOURS:
        ranges = {"humidity": "humidity"} if brief else {}
    parts += [
        f"{label} {spread(values, units[field])}"
        for label, field in ranges.items()
        if (values := known(hours, field))
    ]
    if uv := known(hours, "uv_index"):
        parts.append(f"UV to {number(max(uv))}")
    if direction := compass(known(hours, "wind_direction")):
        parts.append(f"wind from {direction}")
    condition = None if brief else scene.condition(hours)
    yield f"Overall: {joined([condition, *parts]) or 'no data'}."
    when = "" if brief else _spells(summary.wet_spells, dated)
    yield f"Precipitation: {joined([_fallen(hours, units), when and f'wet {when}'])}."
    if summary.chance and summary.chance.value:
        yield "Chances are for single hours, not for a day or the period."
    if icy := icy_spells(hours, units):
        days = dict.fromkeys(f"{h.time:%a} {h.time.day}" for spell in icy for h in spell.hours)
        yield f"Ice risk (inferred): {joined(days) if brief else _spells(icy, dated)}."


def _fallen(hours: Sequence[Hour], units: dict[str, str]) -> str:
    summary = summarise(hours, units)
    missing = sum(is_wet(hour, units) is None for hour in hours)
    if summary.dry or missing == len(hours):
        return "dry" if summary.dry else "rain data missing"
    return joined(
        [
            amount(summary.precipitation or 0, units["precipitation"]),
            f"snow {amount(summary.snowfall, units['snowfall'])}" if summary.snowfall else "",
            f"data missing for {missing} h" if missing else "",
        ]
    )


def _clock(time: dt.datetime, dated: bool) -> str:
    return f"{time:%a %H:%M}" if dated else f"{time:%H:%M}"


def _spells(spells: Sequence[Spell], dated: bool, most: int = 4) -> str:
    def span(start: dt.datetime, end: dt.datetime) -> str:
        return f"{_clock(start, dated)}-{_clock(end, dated and end.date() != start.date())}"

    if len(spells) > most:
        return f"at times {span(spells[0].start, spells[-1].end)}"
    return joined(span(spell.start, spell.end) for spell in spells)


def _sun(report: Report, days: Sequence[Day]) -> list[str]:
    return [sky.sun_times(report, day) for day in days]


def _hour_rows(report: Report) -> Iterator[str]:
    """A table, less the columns that are nothing but zero or nothing but gaps."""
    hours = report.hours
    columns = COLUMNS | (MORE_COLUMNS if len(hours) <= FEW_HOURS else {})
    for field in list(columns):
        values = known(hours, field)
        if not values or (field == "snowfall" and not any(values)):
            del columns[field]
    if not columns:
        yield "All hourly data is missing."
        return
    gaps = any(len(known(hours, field)) < len(hours) for field in columns)
    yield joined(["hour", *columns.values(), "sky (? = missing)" if gaps else "sky"], ",")
    dates = by_date(hours)
    for date, rows in dates.items():
        if len(dates) > 1:
            yield short_date(date)
        for hour in rows:
            cells = [
                "?"
                if (value := getattr(hour, field)) is None
                else number(value, report.units.get(field, ""))
                for field in columns
            ]
            dark = " (dark)" if hour.daylight is False and len(hours) <= FEW_HOURS else ""
            yield joined([f"{hour.time:%H:%M}", *cells, hour.condition or "?"], ",") + dark


def _day_rows(scene: Scene) -> Iterator[str]:
    report = scene.report
    dates = by_date(report.hours)
    actual = [day for day in report.days if day.source != "climate"]
    mixed = len({day.source for day in actual}) > 1
    if actual and not dates:
        yield f"Overall: {daily.record(scene, actual).detail}."
    for day in actual:
        hours = dates.get(day.date, [])
        label = short_date(day.date) + (f" ({day.source})" if mixed else "")
        if 0 < len(hours) < 23:
            label += f" {hours[0].time:%H:%M}-{hours[-1].time + HOUR:%H:%M}"
        yield f"{label}: {_from_hours(scene, hours) if hours else _from_day(scene, day)}"
    yield from _sun(report, actual[:1])


def _from_hours(scene: Scene, hours: Sequence[Hour]) -> str:
    units, summary = scene.units, summarise(hours, scene.units)
    felt = known(hours, "feels_like")
    warm = summary.high and scene.metric(summary.high.value, "high") >= 25
    wind = {"wind": summary.wind, "gust": summary.gusts}
    parts = [
        scene.condition(hours),
        spread(known(hours, "temperature"), units["temperature"]) or "temperature missing",
        f"feels {number(max(felt) if warm else min(felt))}" if felt else "",
        joined([_fallen(hours, units), _spells(summary.wet_spells, False, most=1)], " "),
        f"chance to {number(summary.chance.value)}%"
        if summary.chance and summary.chance.value >= 20
        else "",
        joined((f"{name} {number(peak.value)}" for name, peak in wind.items() if peak), " "),
    ]
    return joined(parts)


def _from_day(scene: Scene, day: Day) -> str:
    templates = {"low": "low {}", "high": "high {}", "precipitation": "{}", "snowfall": "snow {}"}
    figures = [
        template.format(scene.amount(value, field))
        for field, template in templates.items()
        if (value := getattr(day, field)) is not None and (value or field != "snowfall")
    ]
    return joined([day.condition, *figures]) or "data missing"


def _month_rows(scene: Scene) -> Iterator[str]:
    actual = [day for day in scene.report.days if day.source != "climate"]
    if actual:
        yield f"Overall: {daily.record(scene, actual).detail}."
    for label, days in daily.grouped(actual):
        extremes = spread(known(days, "low") + known(days, "high"), scene.units["temperature"])
        yield f"{label}: {joined([extremes, daily.averages(scene, days), daily.fallen(scene, days)])}"


def _outlook(scene: Scene) -> Iterator[str]:
    """How far to trust the later days, and what is usual on those beyond the forecast."""
    doubtful = scene.now.date() + TRUSTED
    if any(day.source == "forecast" and day.date >= doubtful for day in scene.report.days):
        yield f"Low confidence from {short_date(doubtful)}: over a week ahead."
    usual = [day for day in scene.report.days if day.source == "climate"]
    if not usual:
        return
    first = usual[0].date
    yield f"No forecast for {long_date(first)}{' onwards' * (len(usual) > 1)}. Climate{daily.years(usual)}:"
    for label, days in daily.grouped(usual):
        yield f"{label}: {daily.usual(scene, days)}."
    yield daily.forecast_due(first)


def _search(scene: Scene, search: WindowSearch) -> Iterator[str]:
    yield f"{searches.request(search, scene.units)} (Hourly model data, not radar.)"
    found = {f"Window {rank}": window for rank, window in enumerate(search.windows, 1)}
    if miss := search.nearest_miss:
        found = {
            f"No window. Nearest miss, fails {searches.broken_limits(search, miss, scene.units)}": miss
        }
    for label, window in found.items():
        end = _clock(window.end, window.end.date() != window.start.date())
        facts = searches.window_facts(window, scene.units)
        if window.precipitation_probability is not None:
            facts += f", hourly rain chance to {number(window.precipitation_probability)}%"
        yield f"{label}: {short_date(window.start)} {window.start:%H:%M}-{end}, {facts}"
    if not found:
        yield "No window: the period has too few hours."
    if len(scene.report.hours) <= MOST_HOURS:
        yield from _totals(scene)
    yield from _sun(scene.report, scene.report.days[:2])
