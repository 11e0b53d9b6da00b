"""The weather that one place's watches share during a round. Nothing is fetched twice."""

from functools import cached_property

from weather_agent.basics.deadline import Deadline
from weather_agent.desk import Desk
from weather_agent.errors import ServiceError, WeatherAgentError
from weather_agent.facts.scope import Scope
from weather_agent.period.span import FORECAST_DAYS
from weather_agent.places.matching import Match
from weather_agent.watch.watch import Watch
from weather_agent.weather.alerts import Warnings
from weather_agent.weather.report import Report


class PlaceWeather:
    """It asks about the point that was saved, so no geocoder takes part."""

    def __init__(self, desk: Desk, place: Match) -> None:
        self._desk, self._place = desk, place
        self._reports: dict[object, Report] = {}
        self._failure: str | None = None

    @cached_property
    def warnings(self) -> Warnings:
        return self._desk.forecaster.warnings(self._place)

    def forecast(self, watch: Watch) -> Scope:
        """The whole forecast, in the watch's units. A stale one is a `ServiceError`."""
        key = (watch.units, watch.twelve_hour, watch.extras)
        if key not in self._reports and not self._failure:
            try:
                self._reports[key] = self._fetch(watch)
            except WeatherAgentError as error:  # it would be the same for the other watches
                self._failure = str(error)
        if key not in self._reports:
            raise ServiceError(self._failure)
        return Scope.of(self._reports[key], self._desk.clock())

    def _fetch(self, watch: Watch) -> Report:
        report = self._desk.forecaster.report(
            self._place,
            f"next {FORECAST_DAYS} days",
            units=watch.units,
            include=watch.extras,
            with_warnings=False,
            deadline=Deadline.after(self._desk.preferences.settings.timeout),
        )
        if report.stale:
            raise ServiceError("The weather service could not be reached.")
        return report.model_copy(update={"twelve_hour": watch.twelve_hour})
