"""What is usual, for days beyond the forecast. It is never worded as what will happen."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import groupby

from weather_agent.weather.report import Day
from weather_agent.weather.summary import known
from weather_agent.wording.phraser import Phraser, Reply
from weather_agent.wording.phrases import joined, long_date, spread

USEFUL_REACH = timedelta(days=7)
MOST_MONTHS = 24


def climate(phraser: Phraser) -> Reply:
    scope, days = phraser.scope, phraser.scope.climate_days
    first = days[0].date
    usually = f"{usual(days, scope.report.units)} (the climate{years(days)})"
    if scope.days:
        return Reply(f"from {phraser.day(first)} there is no forecast yet. Usually: {usually}.")
    return Reply(
        f"there is no forecast yet{phraser.place and f' for {phraser.place}'}{phraser.when}. "
        f"Usually: {usually}. Ask again from about {long_date(first - USEFUL_REACH)}."
    )


def years(days: Sequence[Day]) -> str:
    counted = next((day.climate for day in days if day.climate), None)
    return f" of {counted.first_year} to {counted.last_year}" if counted else ""


def usual(days: Sequence[Day], units: dict[str, str], *, with_spread: bool = False) -> str:
    """Typical highs and lows, and the share of wet days."""
    climates = [day.climate for day in days if day.climate]
    parts = []
    for name in ("high", "low"):
        bounds = [bound for climate in climates for bound in getattr(climate, f"{name}_range")]
        if typical := spread(known(days, name), units[name]):
            mostly = (
                f" (in most years {spread(bounds, units[name])})" if bounds and with_spread else ""
            )
            parts.append(f"a {name} of {typical}{mostly}")
    if share := spread(known(climates, "wet_share"), "%"):
        first, *others = climates
        counts = "" if others else f" ({first.wet_days} of {first.days_counted})"
        parts.append(f"rain on {share} of days{counts}")
    return joined(parts) or "no figures, as the records are missing"


def grouped(days: Sequence[Day]) -> Iterator[tuple[str, list[Day]]]:
    """Group days by month, or by year if there are many. Each source gets its own groups."""
    pattern = "%b %Y" if len(days) <= MOST_MONTHS * 31 else "%Y"
    mixed = len({day.source for day in days}) > 1
    for (label, source), group in groupby(days, lambda day: (f"{day.date:{pattern}}", day.source)):
        yield label + (f" ({source})" if mixed else ""), list(group)
