"""How much rain and how much snow fall. The water in snow is never counted as rain."""

from collections.abc import Sequence
from dataclasses import dataclass

from weather_agent.facts.scope import Scope
from weather_agent.weather.codes import FREEZING_RAINS
from weather_agent.weather.quantities import PRECIPITATION, SNOWFALL, Quantity
from weather_agent.weather.report import Day, Hour
from weather_agent.weather.summary import is_wet, rain_in


@dataclass(frozen=True)
class Precipitation:
    """Totals in the report's units."""

    rain: float
    snow: float
    incomplete: bool  # some values are missing, so more may fall
    freezing: float = 0  # the part of the rain that freezes where it lands

    @property
    def amounts(self) -> dict[Quantity, float]:
        """The totals that are above zero, with rain first."""
        totals = {PRECIPITATION: self.rain, SNOWFALL: self.snow}
        return {quantity: total for quantity, total in totals.items() if total}

    @property
    def only_snow(self) -> bool:
        return bool(self.snow) and not self.rain


def precipitation(scope: Scope) -> Precipitation:
    return added_up(scope.hours or scope.days, scope.report.units)


def added_up(rows: Sequence[Hour | Day], units: dict[str, str]) -> Precipitation:
    return Precipitation(
        rain=sum(rain_in(row, units) or 0 for row in rows),
        snow=sum(row.snowfall or 0 for row in rows),
        incomplete=any(row.precipitation is None for row in rows),
        freezing=sum(rain_in(row, units) or 0 for row in rows if row.condition in FREEZING_RAINS),
    )


def spares_waking_hours(scope: Scope) -> bool:
    """Whether nothing falls while people are about. A scope without hours cannot tell."""
    units = scope.report.units
    return bool(scope.hours) and not any(is_wet(hour, units) for hour in scope.waking_hours)
