"""Judging a figure about past years: is it a statistic of the months and years that are named?"""

import calendar
import re
from collections.abc import Iterator

from weather_agent.check.corrections import Objection
from weather_agent.check.judging.topic import is_the_users_own
from weather_agent.check.reading.figures import Figure
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention
from weather_agent.period.words import SHORT_MONTH
from weather_agent.weather.past_years import Statistics
from weather_agent.weather.report import Report
from weather_agent.weather.units import base_of, convert

MONTHS = {name: number for number, name in enumerate(calendar.month_name) if name}
SHARE = re.compile(r"\b(\d+) (?:out of|of|in) (?:the )?(?:last |past )?(\d\d)\b")  # "9 of 30 years"
YEAR = re.compile(r"\b(?:19|20)\d\d\b")
A_DATE = re.compile(
    rf"\b(\d\d?)(?:st|nd|rd|th)? ({'|'.join(MONTHS)})|({'|'.join(MONTHS)}) (\d\d?)\b"
)
A_RANGE_OR_SEASON = re.compile(
    rf"(?i)(?:to|through|-) ?(?:{'|'.join(MONTHS)})|spring|summer|autumn|fall|winter"
)
A_MONTH = re.compile(rf"(?i)\b{SHORT_MONTH}\b")
ABOUT_THE_DATE = 3  # days


def objection(token: Mention, context: Context) -> Objection | None:
    """A figure passes if it is true of a place that its clause names, or else of any."""
    clause, records = context.clause, context.data.records
    named = [report for report in records if report.place.short_name in clause.text]
    reports = named if named and not clause.measures[1:] else records
    if context.sentence.aside or clause.has("if", "advice", "than", "change", "above", "below"):
        return None
    if token.kind == "days":
        return _date(reports, context)
    if share := SHARE.search(clause.text):
        return _share(int(share[1]), int(share[2]), reports)
    figure: Figure = token.value
    if not figure.unit or figure.band or is_the_users_own(token, context):
        return None
    text = " ".join(each.folded for each in (clause.sentence, *context.headings))
    around = " ".join([text, *(each.folded for each in context.earlier)])
    months = _months_in(text if A_MONTH.search(clause.text) else around)
    if not clause.sentence.english or clause.sentence.has("respectively"):
        months = set()
    years = {int(year) for year in YEAR.findall(text)} - {report.start.year for report in reports}
    of = _column_named(token, context)
    true = [v for report in reports for v in _values(report, of, figure.unit, months, years)]
    true += [value / 1000 for value in true if value >= 1000]  # "1.426 mm" has a thousands point
    rough = clause.has("about") or figure.ends[1:]

    def is_near(end: float) -> bool:
        of_amount = 0 if figure.unit.startswith(("°", "%")) else abs(end) / 10
        slack = max(figure.step, of_amount, 3 if figure.unit == "%" else 0)
        return any(abs(end - value) <= (slack if rough else slack / 2) + 0.06 for value in true)

    if not true or all(map(is_near, figure.ends)):
        return None
    return Objection("the statistics of past years have no such figure for that time")


def _months_in(folded: str) -> set[int]:
    names = (rf"\b(?:{name}|{name[:3]})\b".lower() for name in MONTHS)
    found = [number for number, name in enumerate(names, 1) if re.search(name, folded)]
    return set() if A_RANGE_OR_SEASON.search(folded) else set(found)


def _column_named(token: Mention, context: Context) -> str | None:
    """As in "highs of 24°C" or "30 cm of snow"."""
    clause = context.clause
    if token.value.unit.startswith("°") and not (clause.has("high") and clause.has("low")):
        word = clause.before(token, "high", "low", within=2)
        return word.kind if word and clause.sentence.folded[word.end - 1] == "s" else None
    return "snowfall" if clause.sentence.folded.startswith(" of snow", token.end) else None


def _values(
    report: Report, of: str | None, unit: str, months: set[int], years: set[int]
) -> Iterator[float]:
    """Every figure in that unit. One of a single month or year counts only if it could be meant."""
    for found in _statistics([report]):
        own = report.units[found.measure.of]
        if of not in (None, found.measure.of):
            continue
        if unit == "%":
            share = 100 * found.years_with_any / len(found.by_year)
            yield from (share, 100 - share) if found.measure.threshold is not None else ()
        elif own.startswith(unit) or base_of(own) == base_of(unit):
            target = own if own.startswith(unit) else unit
            yield from (convert(value, own, target) for value in _figures(found, months, years))


def _figures(found: Statistics, months: set[int], years: set[int]) -> Iterator[float]:
    if found.measure.threshold is not None:
        yield found.measure.threshold
        return
    yield from (found.usual, min(found.by_year.values()), max(found.by_year.values()))
    yield from (value for month, value in found.by_month.items() if month in months or not months)
    by_year = found.by_year | dict([found.so_far] if found.so_far else [])
    named = [value for year, value in by_year.items() if {year, year + 1} & years]
    yield from [*named, *list(by_year.values())[-2:]]  # the latest are "this year" and "last year"
    # Two years or more may be the ends of the record, and so say nothing of when an extreme came.
    extremes = filter(None, [found.highest, found.lowest])
    yield from (day.value for day in extremes if len(years) != 1 or day.date.year in years)


def _share(count: int, of: int, reports: list[Report]) -> Objection | None:
    counts = [each for each in _statistics(reports) if each.measure.threshold is not None]
    shares = {(each.years_with_any, len(each.by_year)) for each in counts}
    onsets = (onset for each in counts for onset in (each.first, each.last) if onset)
    shares |= {(onset.seasons, onset.counted) for onset in onsets}
    same_years = [(had, years) for had, years in shares if years == of]
    if not same_years or any(count in (had, years - had) for had, years in same_years):
        return None
    return Objection("the statistics of past years have no such count of years")


def _date(reports: list[Report], context: Context) -> Objection | None:
    """Judges "the first frost usually comes around 12 November"."""
    text = context.clause.text
    which = re.search(r"\b(first|last) (?:\w+ )?(frost|freeze|snow)", text, re.IGNORECASE)
    if not (which and (date := A_DATE.search(text))):
        return None
    month, day = MONTHS[date[2] or date[3]], int(date[1] or date[4])
    column = "snowfall" if which[2].lower() == "snow" else "low"
    counts = (each for each in _statistics(reports) if each.measure.of == column)
    onsets = filter(None, (getattr(each, which[1].lower()) for each in counts))
    is_usual = re.search(r"\b(?:usually|typically|normally|on average)\b", text[: date.start()])
    dates = [
        each
        for onset in onsets
        for each in ([onset.usual] if is_usual else [onset.earliest, onset.usual, onset.latest])
    ]
    apart = (abs((each.month - month) * 30.5 + each.day - day) % 366 for each in dates)
    if not dates or any(min(days, 366 - days) <= ABOUT_THE_DATE for days in apart):
        return None
    return Objection("the statistics of past years have no such date")


def _statistics(reports: list[Report]) -> list[Statistics]:
    pasts = (report.past_years for report in reports if report.past_years)
    return [each for past in pasts for each in past.statistics.values()]
