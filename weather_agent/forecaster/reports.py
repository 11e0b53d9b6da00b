"""The report of one place and period: its weather, its extras and its warnings."""

import re
from collections.abc import Collection
from datetime import UTC, time, timedelta

from weather_agent.basics.clock import DAY
from weather_agent.basics.deadline import Deadline
from weather_agent.errors import PeriodError, ServiceError
from weather_agent.forecaster.extras import fetch_extras
from weather_agent.forecaster.periods import HOURLY
from weather_agent.forecaster.sources import Sources
from weather_agent.forecaster.timeline import Timeline
from weather_agent.forecaster.warnings import (
    at_height,
    despite_outage,
    in_force,
    notes_on_other_times,
    with_other_times,
)
from weather_agent.period import Period
from weather_agent.period.commute import Commute
from weather_agent.period.span import FORECAST_DAYS, later
from weather_agent.period.vocabulary import HOLIDAY_WORDS
from weather_agent.places.gazetteer import zone_cities
from weather_agent.places.matching import Match
from weather_agent.weather.climate import Years
from weather_agent.weather.extras import Extra
from weather_agent.weather.quantities import UNITS
from weather_agent.weather.report import Gap, Place, Report
from weather_agent.weather.series import on_clock

LOOK_AHEAD = timedelta(hours=72)  # the most that a window's `dry_hours_after` can ask about
NO_HOURS = (
    f"Finding a time takes an hourly forecast, and that reaches {FORECAST_DAYS} days ahead. "
    "Ask about a nearer date, or ask what the weather is usually like then."
)
NO_NORMAL = "What is usual is known only for whole days. Ask about those to compare with it."


def build_report(
    sources: Sources,
    location: str | Match,
    when: str,
    commute: Commute | None,
    deadline: Deadline,
    language: str,
    include: Collection[Extra] = (),
    years: Years | None = None,
    with_warnings: bool = True,
    twelve_hour: bool = False,
    searching: bool = False,
) -> Report:
    """A metric report that still holds the hours of its gaps.

    For a search it always has hours, and some from after its end.
    """
    now = sources.clock().astimezone(UTC)
    if not re.search(HOLIDAY_WORDS, when, re.IGNORECASE):  # its date depends on the country
        sources.periods.rough(when, commute, now)  # so that nonsense is refused before any request
    match = sources.locate(location, deadline, language)
    rough = sources.periods.rough(when, commute, now, match)
    if searching and rough.start > now + HOURLY + DAY:
        raise PeriodError(NO_HOURS)
    soon = with_warnings and now < rough.end and rough.start < now + HOURLY
    pending = sources.start_warnings(match, language, deadline) if soon else None

    timeline = Timeline(sources.open_meteo, match, now, deadline, years)
    try:
        zone = timeline.zone(rough)
    except ServiceError as error:
        if warned := pending and despite_outage(pending.result(), now, twelve_hour):
            raise ServiceError(" ".join([str(error), *warned])) from error
        raise
    country = match.country or country_of_zone(zone.key)
    calendar = None if match.made_up else country
    period = sources.periods.exact(when, commute, now.astimezone(zone), calendar)
    summarised = period.end - period.start > HOURLY and not (searching or period.gaps)
    hours_until = later(period.end, LOOK_AHEAD) if searching else period.end
    weather = timeline.stitch(period, zone, None if summarised else hours_until)
    if searching and not weather.hours:
        raise PeriodError(NO_HOURS)
    if "normal" in include and any(
        gap.start.time() != time() or gap.end.time() != time() for gap in period.gaps
    ):
        weather.notes.append(NO_NORMAL)
    elif "normal" in include:
        timeline.add_climate(weather)

    known = match.model_dump(include=set(Place.model_fields))
    place = Place(**known | {"timezone": zone.key, "country": country})
    extras, extra_notes = fetch_extras(sources.open_meteo, include, place, period, now, deadline)
    start, end = on_clock(period.start, zone), on_clock(period.end, zone)
    warnings, notes = None, match.notes + weather.notes + extra_notes
    if with_warnings and now < end and any(day.source == "forecast" for day in weather.days):
        active = (pending or sources.start_warnings(match, language, deadline)).result()
        active = at_height(active, timeline.height())
        warnings = in_force(active, period.between(now, end), zone)
        coming = in_force(active, [Period(now, now + HOURLY)], zone)
        warnings = with_other_times(warnings, coming)
        notes += notes_on_other_times(warnings, twelve_hour)
    return Report(
        place=place,
        alternatives=match.alternatives,
        notes=notes,
        start=start,
        end=end,
        gaps=[Gap(start=on_clock(g.start, zone), end=on_clock(g.end, zone)) for g in period.gaps],
        source=weather.days[0].source,
        fetched_at=on_clock(weather.fetched_at, zone),
        stale=weather.stale,
        demo=sources.demo,
        units=UNITS,
        current=weather.current,
        hours=weather.hours,
        quarters=weather.quarters,
        days=weather.days,
        warnings=warnings,
        **extras,
    )


def country_of_zone(zone: str) -> str | None:
    """Coordinates come with no country, but nearly every time zone lies in just one."""
    return next((city.country for city in zone_cities() if city.timezone == zone), None)
