"""When in a wet hour the rain starts and stops, where the next hours are known by the quarter.

The quarters only ever shorten a wet hour. Amounts, and whether an hour is wet, come from the hours,
so a day's total cannot disagree with its spells.
"""

from datetime import datetime
from itertools import pairwise

from weather_agent.basics.clock import HOUR, QUARTER
from weather_agent.weather.report import Report
from weather_agent.weather.summary import WET_MM
from weather_agent.weather.units import convert

NEXT_HOURS = 3 * HOUR


def lulls(report: Report) -> set[datetime]:
    """The starts of the dry quarters of those hours that have wet ones too."""
    wet, known = _wet(report), {quarter.time for quarter in report.quarters}
    found: set[datetime] = set()
    for hour in report.hours:
        own = {hour.time + n * QUARTER for n in range(4)} if hour.time in known else set()
        if own <= known and own & wet:
            found |= own - wet
    return found


def _wet(report: Report) -> set[datetime]:
    """Drizzle rounds to nothing in some quarters, so a short break in it is not believed."""
    falls = {
        quarter.time: round(convert(quarter.precipitation, report.units["precipitation"], "mm"), 1)
        for quarter in report.quarters
        if quarter.precipitation
    }
    wet = set(falls)
    for before, after in pairwise(falls):
        if after - before <= HOUR and max(falls[before], falls[after]) <= WET_MM:
            wet |= {before + n * QUARTER for n in range((after - before) // QUARTER)}
    return wet
