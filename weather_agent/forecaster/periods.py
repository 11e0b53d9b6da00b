"""Words for a time as a period that the services can answer for, on a place's clock."""

from dataclasses import dataclass
from datetime import datetime, timezone

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.errors import PeriodError
from weather_agent.period import Period
from weather_agent.period.commute import Commute, next_trips
from weather_agent.period.resolve import resolve_period
from weather_agent.period.span import FORECAST_DAYS
from weather_agent.places.matching import Match
from weather_agent.services.open_meteo import FIRST_DATE

MAX_DAYS = 366
HOURLY = FORECAST_DAYS * DAY  # a longer period is summarised in days


@dataclass(frozen=True)
class Periods:
    day_first: bool | None  # how 03/04 is read

    def exact(
        self, when: str, commute: Commute | None, now: datetime, country: str | None
    ) -> Period:
        period = resolve_period(
            when, now, day_first=self.day_first, country=country, commute=commute
        )
        if period.start.date() < FIRST_DATE:
            raise PeriodError(f"The records begin in {FIRST_DATE.year}. Ask about a later date.")
        if (period.end - period.start).days > MAX_DAYS:
            raise PeriodError("That is more than a year. Ask about one year at a time.")
        return next_trips(when, period)

    def rough(
        self, when: str, commute: Commute | None, now: datetime, place: Match | None = None
    ) -> Period:
        """The period by the sun, for use until a reply has named the place's time zone."""
        longitude = place.longitude if place else 0
        country = place.country if place and not place.made_up else None
        errors = []
        for hours in (round(longitude / 15), 14, -12):  # it may make sense on only some clocks
            try:
                return self.exact(when, commute, now.astimezone(timezone(hours * HOUR)), country)
            except PeriodError as error:
                errors.append(error)
        raise errors[0]
