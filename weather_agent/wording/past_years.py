"""Past years in words. Every answer names its years, and says that they are no station's record."""

import calendar
from collections.abc import Sequence

from weather_agent.basics.clock import DAY
from weather_agent.basics.text import tidy
from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.past_years import ASKED
from weather_agent.facts.question import Form, GeneralSubject, Question, Subject
from weather_agent.weather import quantities as q
from weather_agent.weather.report import Report
from weather_agent.wording import past_rankings
from weather_agent.wording.past_phraser import PastPhraser, dated
from weather_agent.wording.phraser import Reply
from weather_agent.wording.phrases import capital, joined

COUNTS: dict[Subject, str] = {c.FROST: "frost days", c.SNOW: "snow days", c.WET: "wet days"}
ONLY_FOUR = "Of past years I have only each day's high, low, precipitation and snowfall."


def answer(question: Question, reports: Sequence[Report]) -> Reply:
    replies = [_reply(PastPhraser(report), question) for report in reports]
    verdicts = {reply.verdict for reply in replies}
    first, *others = (reply.text for reply in replies)
    text = joined([first, *map(capital, others), source(reports[0])], " ")
    return Reply(text, verdicts.pop() if len(verdicts) == 1 else None)


def source(report: Report) -> str:
    last = report.end.date() - DAY
    until = last.year if (last.month, last.day) == (12, 31) else dated(last)
    years = f"{report.start.year} to {until}"
    return f"The figures are reanalysis for the area from {years}, not a station's record."


def title(report: Report) -> str:
    """As in "Oslo, Norway: May in 1996–2026"."""
    years = f"{report.start.year}–{(report.end - DAY).year}"
    return f"{tidy(report.place.name)}: {PastPhraser(report).part or 'the months'} in {years}"


def table(report: Report) -> list[list[str]]:
    """A heading, and the averages of each month. Columns that are all nought are left out."""
    say = PastPhraser(report)
    shown = {
        name: each for name, each in say.past.statistics.items() if any(each.by_month.values())
    }
    months = say.past.statistics["high"].by_month
    rows = [
        [calendar.month_abbr[month], *(say.figure(s, s.by_month[month]) for s in shown.values())]
        for month in months
    ]
    return [["Month", *map(capital, shown)], *rows]


def _reply(say: PastPhraser, question: Question) -> Reply:
    if question.subject in (GeneralSubject.WEATHER, GeneralSubject.BAD_WEATHER):
        if question.per == "month":
            return Reply(past_rankings.best_month(say, question))
        if question.form is Form.AMOUNT:
            return Reply(say.overview())
    name = _name_for(say, question)
    if not (found := say.past.statistics.get(name)):
        return Reply(ONLY_FOUR if not name else f"I have no {name} for past years{say.where}.")
    if question.per == "month":
        return Reply(past_rankings.ranked_months(say, found, question))
    if question.per == "year":
        return past_rankings.ranked_years(say, found, question)
    if question.form in (Form.START, Form.STOP):
        return Reply(say.onset(found, "first" if question.form is Form.START else "last"))
    if found.measure.threshold is not None:
        return Reply(say.how_often(found), found.years_with_any > 0)
    if question.form in (Form.HIGHEST, Form.LOWEST):
        return Reply(say.extreme(found, most=question.form is Form.HIGHEST))
    return Reply(say.usual(found) if found.measure.is_summed else say.overview())


def _name_for(say: PastPhraser, question: Question) -> str:
    """Which statistics answer it. Empty if past years have nothing on its subject."""
    subject, quantity = question.subject, question.quantity
    if ASKED in say.past.statistics:
        return ASKED
    if subject in COUNTS and question.form in (Form.WHETHER, Form.START, Form.STOP):
        return COUNTS[subject]
    if subject is c.FROST:
        return COUNTS[subject]
    if isinstance(subject, Condition) and subject.test:  # such as thunder or ice
        return ""
    if quantity is q.TEMPERATURE or subject is GeneralSubject.WEATHER:
        return "high" if question.wants_most and question.form is not Form.LOWEST else "low"
    return quantity.column if quantity in (q.PRECIPITATION, q.SNOWFALL) else ""
