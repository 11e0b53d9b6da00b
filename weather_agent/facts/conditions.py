"""What an hour can be: wet, frosty, windy. Most are a quantity past what counts as notable."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from weather_agent.basics.clock import HOUR
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.bounds import Bound
from weather_agent.weather.codes import FOGS, FREEZING_RAINS, THUNDERSTORMS
from weather_agent.weather.report import Hour
from weather_agent.weather.summary import WET_MM, is_wet, rain_in

ICY_CELSIUS = 2  # the ground can freeze while the air is still a little above zero
DAMP_PERCENT = 90
DRYING_TIME = 6 * HOUR
STORM_GUSTS = 75  # km/h


@dataclass(frozen=True)
class Condition(Bound):
    """A bound, and how many of a period's hours must meet it."""

    needs: Literal["any", "most", "all"] = "any"  # how many hours must meet the bound
    daylight: bool = False  # only the hours of daylight count
    test: Callable[[Scope, Hour], bool | None] | None = None  # used in place of the threshold

    @property
    def is_about_total(self) -> bool:
        """Whether its figure is for a whole period, as in "over 5 cm of snow"."""
        return self.unit is not None and self.quantity.is_summed

    @property
    def comes_in_spells(self) -> bool:
        """Whether it starts and stops, as frost does. "Sunny" describes a whole day instead."""
        return self.needs == "any" and not (self.unit and self.quantity.is_summed)


def _rain(scope: Scope, hour: Hour) -> bool | None:
    amount = rain_in(hour, scope.report.units)
    return None if amount is None else amount > 0


def _ice(scope: Scope, hour: Hour) -> bool | None:
    """Ice is inferred from air that is damp and near freezing, as no road is measured."""
    if hour.condition in FREEZING_RAINS:
        return True
    if hour.temperature is None:
        return None
    if scope.metric(hour.temperature, q.TEMPERATURE) > ICY_CELSIUS:
        return False
    lately = (h for h in scope.report.hours if hour.time - DRYING_TIME <= h.time <= hour.time)
    return (hour.humidity or 0) >= DAMP_PERCENT or any(
        is_wet(h, scope.report.units) for h in lately
    )


def _is_named(names: list[str], _: Scope, hour: Hour) -> bool | None:
    return None if hour.condition is None else hour.condition in names


def _storm(scope: Scope, hour: Hour) -> bool | None:
    gusts = scope.metric(hour.wind_gusts or 0, q.GUSTS)
    return gusts >= STORM_GUSTS or _is_named(THUNDERSTORMS, scope, hour)


WET = Condition(q.PRECIPITATION, True, WET_MM)  # with rain or snow
DRY = Condition(q.PRECIPITATION, False, WET_MM - 0.01, needs="all")
RAIN = Condition(q.PRECIPITATION, True, WET_MM, test=_rain)
STEADY_RAIN = Condition(q.PRECIPITATION, True, 1)
HEAVY_RAIN = Condition(q.PRECIPITATION, True, 2.5)
SNOW = Condition(q.SNOWFALL, True, 0.01)
FROST = Condition(q.TEMPERATURE, False, 0)
THAW = Condition(q.TEMPERATURE, True, 0.95, "°C")  # rounds to 1°C, but is no figure that is typed
GROUND_FROST = Condition(q.TEMPERATURE, False, 2.9)
ICE = Condition(q.TEMPERATURE, False, ICY_CELSIUS, test=_ice)
COLD = Condition(q.TEMPERATURE, False, q.COLD_UP_TO)
WARM = Condition(q.TEMPERATURE, True, q.WARM_FROM)
HOT = Condition(q.TEMPERATURE, True, q.HOT_FROM)
WINDY = Condition(q.WIND, True, 28.5)  # from a fresh breeze, force 5
CALM = Condition(q.WIND, False, 19.5, needs="most")
GUSTY = Condition(q.GUSTS, True, 45)
SUNNY = Condition(q.CLOUD, False, 49, needs="most", daylight=True)
CLEAR = Condition(q.CLOUD, False, 49, needs="most")
CLOUDY = Condition(q.CLOUD, True, 65, needs="most")
HUMID = Condition(q.DEW_POINT, True, 17)
BURNING = Condition(q.UV, True, 2.5)  # the WHO advises protection from an index of 3
SHOWERY = Condition(q.CHANCE, True, 30)  # worth a word, though no amount is forecast
FOG = Condition(q.VISIBILITY, False, 1, test=partial(_is_named, FOGS))
THUNDER = Condition(q.PRECIPITATION, True, WET_MM, test=partial(_is_named, THUNDERSTORMS))
FREEZING_RAIN = Condition(q.PRECIPITATION, True, WET_MM, test=partial(_is_named, FREEZING_RAINS))
STORM = Condition(q.GUSTS, True, STORM_GUSTS, test=_storm)
