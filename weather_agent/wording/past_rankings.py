"""Months and years ranked in words: the best month, the wettest month, the warmest year."""

import calendar

from weather_agent.facts.past_years import most_pleasant_months
from weather_agent.facts.question import Question
from weather_agent.weather.past_years import Statistics
from weather_agent.wording.past_phraser import SUPERLATIVES, PastPhraser
from weather_agent.wording.phraser import Reply
from weather_agent.wording.phrases import listed


def best_month(say: PastPhraser, question: Question) -> str:
    months = most_pleasant_months(say.past, say.report.units)
    first, *others = months if question.wants_most else months[::-1]
    word = "best" if question.wants_most else "worst"
    then = listed(calendar.month_name[month] for month in others[:2])
    return (
        f"{calendar.month_name[first]} is the {word} month{say.where} for warm, dry weather "
        f"without great heat: on average {say.in_brief(first)}."
    ) + (then and f" Then come {then}.")


def ranked_months(say: PastPhraser, found: Statistics, question: Question) -> str:
    most = _seeks_most(question, found)
    ranked = sorted(found.by_month, key=found.by_month.__getitem__, reverse=most)
    if not any(found.by_month.values()):
        return say.usual(found) if found.measure.threshold is None else say.how_often(found)
    first, *others = (
        (calendar.month_name[month], say.figure(found, found.by_month[month])) for month in ranked
    )
    then = listed(f"{month} ({figure})" for month, figure in others[:2])
    return (
        f"{first[0]} is {_the_most(say, found, 'month', most=most)}{say.where}, "
        f"with {_averaging(found)}{first[1]} on average."
    ) + (then and f" Then come {then}.")


def ranked_years(say: PastPhraser, found: Statistics, question: Question) -> Reply:
    """Asked "was this the wettest?", the latest year leads."""
    most, by_year = _seeks_most(question, found), found.by_year
    ranked = sorted(by_year, key=by_year.__getitem__, reverse=most)
    kind = _the_most(say, found, say.part or "year", most=most)

    def told(year: int, value: float) -> str:
        return f"{say.year(year)}, with {_averaging(found)}{say.finely(found, value)}"

    usual = f"The average is {say.finely(found, found.usual)}."
    leader = f"{kind}{say.where} was{say.part and ' in'} {told(ranked[0], by_year[ranked[0]])}."
    if not question.yes_or_no:
        return Reply(f"{leader} {usual}")
    if found.so_far:
        unfinished = f"the record has only a part of {told(*found.so_far)} so far."
        return Reply(f"{unfinished} Until then {leader} {usual}")
    latest = max(by_year)
    ahead = sum(v > by_year[latest] if most else v < by_year[latest] for v in by_year.values())
    if not ahead:
        return Reply(f"{leader} {usual}", True)
    place = f"In {told(latest, by_year[latest])}, it came {_ordinal(ahead + 1)} of {len(ranked)}."
    return Reply(f"{leader} {place} {usual}", False)


def _the_most(say: PastPhraser, found: Statistics, noun: str, *, most: bool) -> str:
    if found.measure.threshold is None:
        return f"the {SUPERLATIVES[found.measure.of][not most]} {noun}"
    days = f"{'most' if most else 'fewest'} days with {say.condition(found.measure)}"
    return f"the {noun} with the {days}"


def _averaging(found: Statistics) -> str:
    return "" if found.measure.is_summed else f"{found.measure.of}s of "


def _seeks_most(question: Question, found: Statistics) -> bool:
    """The frostiest month has the most days of frost, though frost is a lack of warmth."""
    return question.wants_most or found.measure.threshold is not None


def _ordinal(number: int) -> str:
    endings = {} if 10 < number < 14 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"
