"""The body of a digest: a row an hour, a day or a month."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime

from weather_agent.basics.clock import HOUR
from weather_agent.weather.report import Day, Hour
from weather_agent.weather.summary import Spell, by_date, is_wet, known, summarise
from weather_agent.wording import daily
from weather_agent.wording.phrases import amount, joined, number, short_date, spread
from weather_agent.wording.scene import Scene

FEW_HOURS = 14  # up to this many, there is room for every column
COLUMNS = {
    "temperature": "temp",
    "feels_like": "feels",
    "precipitation": "precip",
    "precipitation_probability": "chance%",
    "snowfall": "snow",
    "wind_speed": "wind",
    "wind_gusts": "gust",
}
MORE_COLUMNS = {"dew_point": "dew", "humidity": "humid%", "cloud_cover": "cloud%", "uv_index": "uv"}
NOTABLE_CHANCE = 20  # percent
WARM_DAY = 25  # °C; on such a day it is the highest feels-like that matters, not the lowest


def hour_rows(scene: Scene) -> Iterator[str]:
    """A table, less the columns with nothing in them."""
    hours, few = scene.all_hours, len(scene.all_hours) <= FEW_HOURS
    columns = COLUMNS | (MORE_COLUMNS if few else {})
    columns = {field: heading for field, heading in columns.items() if known(hours, field)}
    if not any(known(hours, "snowfall")):
        columns.pop("snowfall", None)
    if not columns:
        yield "All hourly data is missing."
        return

    def row(hour: Hour) -> str:
        values = {field: getattr(hour, field) for field in columns}
        cells = [
            "?" if value is None else number(value, scene.units.get(field, ""))
            for field, value in values.items()
        ]
        dark = " (dark)" if few and hour.daylight is False else ""
        return joined([f"{hour.time:%H:%M}", *cells, hour.condition or "?"], ",") + dark

    gaps = any(len(known(hours, field)) < len(hours) for field in columns)
    yield joined(["hour", *columns.values(), "sky (? = missing)" if gaps else "sky"], ",")
    dates = by_date(hours)
    for date, rows in dates.items():
        if len(dates) > 1:
            yield short_date(date)
        yield from map(row, rows)


def day_rows(scene: Scene) -> Iterator[str]:
    dates = by_date(scene.all_hours)
    mixed = len({day.source for day in scene.actual_days}) > 1
    for day in scene.actual_days:
        hours = dates.get(day.date, [])
        label = short_date(day.date) + (f" ({day.source})" if mixed else "")
        if 0 < len(hours) < 23:
            label += f" {span(hours[0].time, hours[-1].time + HOUR)}"
        yield f"{label}: {_from_hours(scene, hours) if hours else _from_day(scene, day)}"


def month_rows(scene: Scene) -> Iterator[str]:
    for label, days in daily.grouped(scene.actual_days):
        extremes = spread(known(days, "low") + known(days, "high"), scene.units["temperature"])
        facts = [extremes, daily.averages(scene, days), daily.fallen(scene, days)]
        yield f"{label}: {joined(facts)}"


def fallen(hours: Sequence[Hour], units: dict[str, str], when: str) -> str:
    summary = summarise(hours, units)
    missing = sum(is_wet(hour, units) is None for hour in hours)
    if summary.dry or missing == len(hours):
        return "dry" if summary.dry else "rain data missing"
    return joined(
        [
            joined([amount(summary.precipitation or 0, units["precipitation"]), when], " "),
            summary.snowfall and f"snow {amount(summary.snowfall, units['snowfall'])}",
            missing and f"rain data missing for {missing} h",
        ]
    )


def span(start: datetime, end: datetime, *, dated: bool = False) -> str:
    """As in "15:00-18:00"; with `dated`, "Sat 22:00-Sun 02:00"."""
    closing = f"{end:%H:%M}"
    if closing == "00:00" and end - start <= 24 * HOUR:
        closing = "24:00"
    elif dated and end.date() != start.date():
        closing = f"{end:%a %H:%M}"
    return f"{start:%a %H:%M}-{closing}" if dated else f"{start:%H:%M}-{closing}"


def spans(spells: Sequence[Spell], *, dated: bool = False, most: int = 4) -> str:
    if len(spells) > most:
        whole = span(spells[0].start, spells[-1].end, dated=dated)
        return f"at times {whole}".removesuffix(" 00:00-24:00")
    return joined(span(spell.start, spell.end, dated=dated) for spell in spells)


def _from_hours(scene: Scene, hours: Sequence[Hour]) -> str:
    units, summary = scene.units, summarise(hours, scene.units)
    warm = summary.high and scene.metric(summary.high.value, "high") >= WARM_DAY
    felt, chance = summary.feels_high if warm else summary.feels_low, summary.chance
    when = re.sub(r"(\d\d):00-(\d\d):00", r"\1-\2h", spans(summary.wet_spells, most=1))
    winds = {"wind": summary.wind, "gust": summary.gusts}
    return joined(
        [
            scene.condition(hours),
            spread(known(hours, "temperature"), units["temperature"]) or "temperature missing",
            felt and f"feels to {number(felt.value)}",
            fallen(hours, units, when),
            chance and chance.value >= NOTABLE_CHANCE and f"peak {number(chance.value)}%",
            joined((f"{name} {number(peak.value)}" for name, peak in winds.items() if peak), " "),
        ]
    )


def _from_day(scene: Scene, day: Day) -> str:
    labels = {"low": "low ", "high": "high ", "precipitation": "", "snowfall": "snow "}
    figures = [
        label + scene.amount(value, field)
        for field, label in labels.items()
        if (value := getattr(day, field)) is not None and (value or field != "snowfall")
    ]
    return joined([day.condition, *figures]) or "data missing"
