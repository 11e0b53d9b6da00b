"""Claims that rank months or years: "July is the driest month", "this October was the wettest"."""

import calendar
import re
from collections.abc import Iterator

from weather_agent.check.corrections import Objection
from weather_agent.check.reading.clauses import Clause
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention
from weather_agent.weather.past_years import Statistics
from weather_agent.weather.report import Report

# Each word means more (1) or less (-1) of any of these daily values.
DEGREES = {
    "warmest": (1, {"high", "low"}),
    "hottest": (1, {"high", "low"}),
    "coldest": (-1, {"high", "low"}),
    "coolest": (-1, {"high", "low"}),
    "wettest": (1, {"precipitation"}),
    "rainiest": (1, {"precipitation"}),
    "driest": (-1, {"precipitation"}),
    "snowiest": (1, {"snowfall"}),
}
SUPERLATIVE = re.compile(rf"\b({'|'.join(DEGREES)})\b ?(?P<noun>\w*)")
MONTH = re.compile(rf"\b(?:{'|'.join(calendar.month_name[1:])})\b")
YEAR = re.compile(  # but not the end of a range of years
    r"(?<!since )(?<!from )(?<!to )(?<![-–])\b(?:19|20)\d\d\b(?!(?:/\d\d)?(?:[-–]\d{4}| to ))"
)
SEASON = re.compile(r"\b(?:spring|summer|autumn|fall|winter)\b")
LATEST = re.compile(rf"\b[Tt]his (?:the \w+est )?(?:year|{MONTH.pattern}|{SEASON.pattern})")
# With one of these, it is the most of only some, or not quite the most.
AMONG_SOME = re.compile(
    r"(?:second|third|\w+th|\dnd|\drd|next)[- ]\w+est|\bsince (?!records|19\d\d)"
    r"|\b(?:one of|among|joint|near|until|recent|of (?:th[eo]se|them|the (?!year|last|past|\d)))"
    rf"|est (?:day|night) (?:of|this|so far)|est month (?:in|of) (?:the )?{SEASON.pattern}"
)
RUNNERS_UP = 1  # one that comes so close behind the first may be called the most too


def objection(token: Mention, context: Context) -> Objection | None:
    """`token` is a word such as "wettest", or the "yes" to a question that has one."""
    clause = context.clause
    if token.kind == "yes" and len(context.asked) == 1 and context.opens_the_text:
        (clause,) = context.asked
    words = SUPERLATIVE.findall(clause.text.lower())
    unclear = clause.has("not", "maybe", "or") or AMONG_SOME.search(clause.text.lower())
    if len(words) != 1 or unclear or context.sentence.aside:
        return None
    ((word, noun),) = words
    sign, columns = DEGREES[word]
    ranks = [
        rank
        for report in context.data.records
        for rank in _ranks(clause, noun, _statistics(report, columns), sign)
    ]
    if not ranks or min(ranks) <= RUNNERS_UP:
        return None
    return Objection("the statistics of past years put others before it")


def _statistics(report: Report, columns: set[str]) -> list[Statistics]:
    found = report.past_years.statistics.values() if report.past_years else []
    return [each for each in found if each.measure.of in columns]


def _ranks(clause: Clause, noun: str, found: list[Statistics], sign: int) -> Iterator[int]:
    """By each measure, how many months or years beat the one that the clause names."""
    text = clause.text
    months, years = MONTH.findall(text), [int(year) for year in YEAR.findall(text)]
    for each in found:
        by_year = each.by_year | dict([each.so_far] if each.so_far else [])
        named = years or ([max(by_year)] if LATEST.search(text) else [])
        if noun == "month" and len(months) == 1 and not named:
            yield from _rank(list(calendar.month_name).index(months[0]), each.by_month, sign, each)
        elif len(named) == 1 and _covers_no_more(each, clause, noun):
            extreme = each.highest if sign > 0 else each.lowest
            for year in (named[0], named[0] - 1) if _runs_over_new_year(each) else named:
                if extreme and extreme.date.year == year:  # it may be the year of the hottest day
                    yield 0
                yield from _rank(year, by_year, sign, each)


def _covers_no_more(found: Statistics, clause: Clause, noun: str) -> bool:
    """Whole years' totals cannot tell which October, or which winter, was the wettest."""
    if noun == "month" or (noun not in ("day", "night") and MONTH.search(clause.text)):
        return len(found.by_month) == 1
    return len(found.by_month) <= 4 or not SEASON.search(clause.text)


def _rank(key: int, values: dict[int, float], sign: int, of: Statistics) -> Iterator[int]:
    """Counts of days are left out, but for wet ones: a driest month may have the fewest."""
    is_a_count = of.measure.threshold is not None
    if key in values and (not is_a_count or of.measure.of == "precipitation"):
        margin = (max(values.values()) - min(values.values())) / 20
        yield sum(sign * (value - values[key]) > margin for value in values.values())


def _runs_over_new_year(found: Statistics) -> bool:
    months = list(found.by_month)
    return months[0] > months[-1]
