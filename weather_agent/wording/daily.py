"""Verdicts from whole days, where there are no hours: climate, and long stretches of the past."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import groupby

from weather_agent.period.span import FORECAST_DAYS
from weather_agent.weather.report import Day
from weather_agent.weather.summary import known, mean, total
from weather_agent.wording.phrases import amount, joined, long_date, spread
from weather_agent.wording.scene import Scene, Verdict, unknown

FORECAST_REACH = timedelta(days=FORECAST_DAYS - 1)
USEFUL_REACH = timedelta(days=7)
MOST_MONTHS = 24


def climate(scene: Scene) -> Verdict:
    """What is usual, never worded as what will happen."""
    days = scene.climate_days
    more = (
        f"The climate{years(days)} gives {usual(scene, days)}. "
        f"A forecast will exist from {long_date(days[0].date - FORECAST_REACH)}, "
        f"and be useful from about {long_date(days[0].date - USEFUL_REACH)}."
    )
    return Verdict("There is no forecast yet", more=more, link="for")


def years(days: Sequence[Day]) -> str:
    counted = next((day.climate for day in days if day.climate), None)
    return f" of {counted.first_year} to {counted.last_year}" if counted else ""


def usual(scene: Scene, days: Sequence[Day]) -> str:
    """Typical highs and lows with their spread, and the share of wet days."""
    climates = [day.climate for day in days if day.climate]
    parts = []
    for name in ("high", "low"):
        unit = scene.units[name]
        bounds = [bound for climate in climates for bound in getattr(climate, f"{name}_range")]
        if typical := spread(known(days, name), unit):
            mostly = f" (in most years {spread(bounds, unit)})" if bounds else ""
            parts.append(f"a typical {name} of {typical}{mostly}")
    if share := spread(known(climates, "wet_share"), "%"):
        counts = f" ({climates[0].wet_days} of {climates[0].days_counted})" * (len(climates) == 1)
        parts.append(f"rain on {share} of days around then{counts}")
    return joined(parts) or "no figures, as the records are missing"


def record(scene: Scene) -> Verdict:
    """The extremes and totals of days that have no hours."""
    days, parts = scene.actual_days, []
    for name, word, pick in (("high", "highest", max), ("low", "lowest", min)):
        if values := known(days, name):
            day = next(day for day in days if getattr(day, name) == pick(values))
            parts.append(joined([word, scene.amount(pick(values), name), scene.on(day.date)], " "))
    parts.append(fallen(scene, days))
    extremes = spread(known(days, "low") + known(days, "high"), scene.units["temperature"])
    return (
        Verdict(f"It {scene.be} {extremes}", joined(parts, "; ")) if extremes else unknown("daily")
    )


def rainfall(scene: Scene) -> Verdict:
    days = [day for day in scene.actual_days if day.precipitation is not None]
    if not days:
        return unknown("rain")
    wettest = max(days, key=lambda day: day.precipitation or 0)
    most = wettest.precipitation
    detail = most and f"most {scene.on(wettest.date)} ({scene.amount(most, 'precipitation')})"
    return Verdict(f"There {scene.be} {fallen(scene, scene.actual_days)},", detail or "")


def out_of_reach(scene: Scene) -> Verdict:
    headline = "I have only daily temperatures and precipitation"
    return Verdict(headline, "ask about two weeks or less for the rest", link="for")


def fallen(scene: Scene, days: Sequence[Day]) -> str:
    """As in "52 mm of precipitation on 14 of 31 days, with 12 cm of snow"."""
    amounts = known(days, "precipitation")
    if not amounts:
        return "precipitation data is missing"
    snow, missing = total(days, "snowfall"), len(days) - len(amounts)
    return joined(
        [
            f"{scene.amount(sum(amounts), 'precipitation')} of precipitation "
            f"on {sum(map(bool, amounts))} of {len(amounts)} days",
            f"with {scene.amount(snow, 'snowfall')} of snow" if snow else "",
            f"no data for {missing} more" if missing else "",
        ]
    )


def grouped(days: Sequence[Day]) -> Iterator[tuple[str, list[Day]]]:
    """Days by month, or by year if there are many. Sources stay apart."""
    pattern = "%b %Y" if len(days) <= MOST_MONTHS * 31 else "%Y"
    mixed = len({day.source for day in days}) > 1
    for (label, source), group in groupby(days, lambda day: (f"{day.date:{pattern}}", day.source)):
        yield label + (f" ({source})" if mixed else ""), list(group)


def averages(scene: Scene, days: Sequence[Day]) -> str:
    means = {name: mean(days, name) for name in ("low", "high")}
    return joined(
        f"mean {name} {amount(value, scene.units[name])}"
        for name, value in means.items()
        if value is not None
    )
