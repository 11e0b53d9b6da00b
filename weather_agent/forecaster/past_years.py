"""A place and a part of the year in, a `Report` of past years out."""

import re
from datetime import date, datetime, time
from functools import partial
from zoneinfo import ZoneInfo

from weather_agent.basics.clock import DAY
from weather_agent.basics.deadline import Deadline
from weather_agent.errors import InputError, PeriodError
from weather_agent.facts.past_years import Part, Query, measures
from weather_agent.forecaster.sources import Sources
from weather_agent.period.year_parts import part_of_year
from weather_agent.places.matching import Match
from weather_agent.services.archive import Archive, History
from weather_agent.weather import quantities as q
from weather_agent.weather.bounds import Bound
from weather_agent.weather.climate import Years
from weather_agent.weather.past_years import Daily, DailyRecord, Measure, PastYears
from weather_agent.weather.quantities import UNITS
from weather_agent.weather.report import Place, Report
from weather_agent.weather.series import Column, on_clock
from weather_agent.weather.units import Units, convert
from weather_agent.wording.past_years import source

SUMMED: dict[q.Quantity, Daily] = {q.PRECIPITATION: "precipitation", q.SNOWFALL: "snowfall"}
LEAST = 0.1  # mm of rain, or cm of snow
HOW_TO_LIMIT = (
    "Past years have each day's high, low, precipitation and snowfall. "
    "Write a limit like 'high >= 30' or 'precipitation >= 10 mm'."
)


def past_years(
    sources: Sources,
    location: str,
    when: str,
    limit: str,
    years: Years | None,
    units: Units,
    deadline: Deadline,
    language: str,
) -> Report:
    """Fetch the place's record. A bad limit or bad years are refused before any request."""
    archive, fields, now = Archive(sources.open_meteo), units.by_field(UNITS), sources.clock()
    measure = read_limit(limit, fields)
    if years is not None:
        archive.check_years(years)
    match = sources.locate(location, deadline, language)
    resolve = partial(sources.periods.rough, commute=None, now=now, place=match)
    part = part_of_year(when, resolve, northern=match.latitude >= 0)
    history = archive.history(match, years, deadline)
    report = past_years_report(match, history, part, measure, fields, now)
    return report.model_copy(update={"demo": sources.demo})


def read_limit(text: str, units: dict[str, str]) -> Measure | None:
    """A "temperature" above a figure is the day's high, and one below it the day's low."""
    if not text:
        return None
    end = re.match(r"\s*(?:(high)|low)\b", text.lower())
    try:
        bound = Bound.parse(f"temperature{text[end.end() :]}" if end else text)
    except ValueError:
        raise InputError(HOW_TO_LIMIT) from None
    of: Daily | None = SUMMED.get(bound.quantity)
    if bound.quantity is q.TEMPERATURE:
        of = "high" if (end[1] if end else bound.above) else "low"
    if not of:
        raise InputError(HOW_TO_LIMIT)
    threshold = convert(bound.threshold, bound.unit or units[of], units[of])
    if bound.quantity.is_summed and bound.above:  # "snowfall > 0" asks for any at all
        threshold = max(threshold, convert(LEAST, UNITS[of], units[of]))
    return Measure(of=of, above=bound.above, threshold=round(threshold, 4))


def past_years_report(
    match: Match,
    history: History,
    part: Part,
    limit: Measure | None,
    units: dict[str, str],
    now: datetime,
) -> Report:
    """Its period is that of the whole record. It has no hours and no days."""
    first, metric = history.record
    columns = {name: _converted(metric[name], UNITS[name], units[name]) for name in metric}
    query = Query(DailyRecord(first, columns), part, northern=match.latitude >= 0)
    found = {name: query.statistics(each) for name, each in measures(units, limit).items()}
    statistics = {name: each for name, each in found.items() if each}
    if not statistics:
        raise PeriodError("Those years do not hold the whole of those dates. Name more years.")
    zone = ZoneInfo(history.timezone)

    def midnight(day: date) -> datetime:
        return on_clock(datetime.combine(day, time(), zone), zone)

    report = Report(
        place=Place(**match.model_dump(include=set(Place.model_fields)), timezone=zone.key),
        alternatives=match.alternatives,
        notes=match.notes + history.notes,
        start=midnight(first),
        end=midnight(first + len(columns["high"]) * DAY),
        source="archive",
        fetched_at=on_clock(now, zone),
        units=units,
        past_years=PastYears(part=part, statistics=statistics),
    )
    return report.model_copy(update={"notes": [*report.notes, source(report)]})


def _converted(column: Column, source: str, target: str) -> Column:
    """Thirty years have only some hundreds of different values."""
    table = {
        value: round(convert(value, source, target), 4) for value in {*column} if value is not None
    }
    return [None if value is None else table[value] for value in column]
