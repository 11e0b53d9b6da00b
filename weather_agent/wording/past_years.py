"""Past years in words. Every answer names its years, and says that they are no station's record."""

import calendar
from collections.abc import Sequence
from datetime import date

from weather_agent.basics.clock import DAY
from weather_agent.basics.text import tidy
from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.past_years import ASKED, most_pleasant_months
from weather_agent.facts.question import Form, GeneralSubject, Question, Subject
from weather_agent.weather import quantities as q
from weather_agent.weather.past_years import WHOLE_YEAR, Measure, Onset, PastYears, Statistics
from weather_agent.weather.report import Report
from weather_agent.wording.phraser import Reply
from weather_agent.wording.phrases import (
    amount,
    capital,
    counted,
    exact,
    joined,
    listed,
    short_place,
)

# For each daily value: what has the most of it, and what has the least.
SUPERLATIVES = {
    "high": ("hottest", "coolest"),
    "low": ("mildest", "coldest"),
    "precipitation": ("wettest", "driest"),
    "snowfall": ("snowiest", "least snowy"),
}
NOUNS = {"high": "a high", "low": "a low", "precipitation": "rain or snow", "snowfall": "snowfall"}
COUNTS: dict[Subject, str] = {c.FROST: "frost days", c.SNOW: "snow days", c.WET: "wet days"}
ONLY_FOUR = "Of past years I have only each day's high, low, precipitation and snowfall."


def answer(question: Question, reports: Sequence[Report]) -> Reply:
    replies = [PastPhraser(report).reply(question) for report in reports]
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


def dated(day: date, *, year: bool = True) -> str:
    return f"{day.day} {day:%B}" + (f" {day.year}" if year else "")


class PastPhraser:
    """The sentences about one report of past years."""

    def __init__(self, report: Report) -> None:
        self.report, self.where = report, f" in {short_place(report)}"
        self.past = report.past_years or PastYears(part=WHOLE_YEAR, statistics={})

    def reply(self, question: Question) -> Reply:
        if question.subject in (GeneralSubject.WEATHER, GeneralSubject.BAD_WEATHER):
            if question.per == "month":
                return Reply(self._best_month(question))
            if question.form is Form.AMOUNT:
                return Reply(self._overview())
        name = self._name_for(question)
        if not (found := self.past.statistics.get(name)):
            return Reply(ONLY_FOUR if not name else f"I have no {name} for past years{self.where}.")
        if question.per == "month":
            return Reply(self._ranked_months(found, most=_seeks_most(question, found)))
        if question.per == "year":
            return self._ranked_years(found, question)
        if question.form in (Form.START, Form.STOP):
            return Reply(self.onset(found, "first" if question.form is Form.START else "last"))
        if found.measure.threshold is not None:
            return Reply(self.how_often(found), found.years_with_any > 0)
        if question.form in (Form.HIGHEST, Form.LOWEST):
            return Reply(self.extreme(found, most=question.form is Form.HIGHEST))
        return Reply(self._usual(found) if found.measure.is_summed else self._overview())

    # Parts of sentences

    @property
    def part(self) -> str:
        """As in "October", "25 December" or "December to February". Empty for the whole year."""
        if self.past.part == WHOLE_YEAR:
            return ""
        first, last = (date(2000, *end) for end in self.past.part)
        whole_months = first.day == (last + DAY).day == 1
        ends = (f"{end:%B}" if whole_months else dated(end, year=False) for end in (first, last))
        return " to ".join(dict.fromkeys(ends))

    @property
    def when(self) -> str:
        """It starts with a space, unless it is empty."""
        word = "from" if " to " in self.part else "on" if self.is_one_day else "in"
        return self.part and f" {word} {self.part}"

    @property
    def is_one_day(self) -> bool:
        return self.past.part[0] == self.past.part[1]

    def figure(self, found: Statistics, value: float) -> str:
        if found.measure.threshold is None:
            return amount(value, self.report.units[found.measure.of])
        return counted(round(value, 1 if value < 3 else None), "day")

    def finely(self, found: Statistics, value: float) -> str:
        """Years differ by tenths of a degree."""
        unit = self.report.units[found.measure.of]
        return (
            self.figure(found, value) if found.measure.is_summed else exact(round(value, 1), unit)
        )

    def condition(self, measure: Measure) -> str:
        """As in "a low of 0°C or less"."""
        figure = amount(measure.threshold or 0, self.report.units[measure.of])
        return f"{NOUNS[measure.of]} of {figure} or {'more' if measure.above else 'less'}"

    def year(self, year: int) -> str:
        opens, closes = self.past.part
        return f"{year}/{(year + 1) % 100:02}" if closes < opens else str(year)

    # Sentences

    def extreme(self, found: Statistics, *, most: bool) -> str:
        day, of = found.highest if most else found.lowest, found.measure.of
        if not day or (found.measure.is_summed and not day.value):
            return self._usual(found)
        what = f"{SUPERLATIVES[of][not most]} {'night' if of == 'low' else 'day'}"
        figure = self.figure(found, day.value)
        return f"the {what}{self.where}{self.when} was {dated(day.date)}, with {figure}."

    def how_often(self, found: Statistics) -> str:
        had, years = found.years_with_any, len(found.by_year)
        what = f"{self.condition(found.measure)}{self.where}{self.when}"
        if not had:
            return f"there was no day with {what} in any of {years} years."
        share = (
            f"all {years} years" if had == years else f"{had} of {years} years ({had / years:.0%})"
        )
        if self.is_one_day:
            last = max(year for year, days in found.by_year.items() if days)
            return f"there was {what} in {share}, most recently in {last}."
        return (
            f"there was {what} in {share}, on {self.figure(found, found.usual)} a year on average."
        )

    def onset(self, found: Statistics, which: str) -> str:
        onset: Onset | None = getattr(found, which)
        if not onset or 2 * onset.seasons < onset.counted:  # it has no usual date
            return self.how_often(found)
        missed = onset.counted - onset.seasons
        without = f" There was none in {missed} of {onset.counted} years." if missed else ""
        return (
            f"the {which} day with {self.condition(found.measure)}{self.where}{self.when} usually "
            f"comes around {dated(onset.usual, year=False)}. The earliest was "
            f"{dated(onset.earliest)}, and the latest {dated(onset.latest)}.{without}"
        )

    def _usual(self, found: Statistics) -> str:
        what = "precipitation" if found.measure.of == "precipitation" else "snow"
        if not found.usual:
            return f"no {what} fell{self.where}{self.when} in any of {len(found.by_year)} years."
        least, most = (self.figure(found, end(found.by_year.values())) for end in (min, max))
        when = self.when or " in a year"
        return (
            f"{self.figure(found, found.usual)} of {what} falls{self.where}{when}"
            f" on average. It has ranged from {least} to {most}."
        )

    def _overview(self) -> str:
        months = self.past.statistics["high"].by_month
        text = f"on average{self.where}{self.when or ' over the year'}: {self.in_brief()}."
        if len(months) <= 3:
            return text
        warmest, coolest = (end(months, key=months.__getitem__) for end in (max, min))
        return (
            f"{text} {calendar.month_name[warmest]} is warmest ({self.in_brief(warmest)}), "
            f"and {calendar.month_name[coolest]} coolest ({self.in_brief(coolest)})."
        )

    def in_brief(self, month: int | None = None) -> str:
        """As in "highs of 23°C, lows of 15°C, 20 mm on 3 days"."""
        figures = {
            name: self.figure(found, found.by_month[month] if month else found.usual)
            for name, found in self.past.statistics.items()
        }
        wet = "" if self.is_one_day else f" on {figures['wet days']}"
        return (
            f"highs of {figures['high']}, lows of {figures['low']}, {figures['precipitation']}{wet}"
        )

    def _best_month(self, question: Question) -> str:
        months = most_pleasant_months(self.past, self.report.units)
        first, *others = months if question.wants_most else months[::-1]
        word = "best" if question.wants_most else "worst"
        then = listed(calendar.month_name[month] for month in others[:2])
        return (
            f"{calendar.month_name[first]} is the {word} month{self.where} for warm, dry weather "
            f"without great heat: on average {self.in_brief(first)}."
        ) + (then and f" Then come {then}.")

    def _ranked_months(self, found: Statistics, *, most: bool) -> str:
        ranked = sorted(found.by_month, key=found.by_month.__getitem__, reverse=most)
        if not any(found.by_month.values()):
            return self._usual(found) if found.measure.threshold is None else self.how_often(found)
        first, *others = (
            (calendar.month_name[month], self.figure(found, found.by_month[month]))
            for month in ranked
        )
        then = listed(f"{month} ({figure})" for month, figure in others[:2])
        return (
            f"{first[0]} is {self._the_most(found, 'month', most=most)}{self.where}, "
            f"with {self._averaging(found)}{first[1]} on average."
        ) + (then and f" Then come {then}.")

    def _ranked_years(self, found: Statistics, question: Question) -> Reply:
        """Asked "was this the wettest?", the latest year leads."""
        most, by_year = _seeks_most(question, found), found.by_year
        ranked = sorted(by_year, key=by_year.__getitem__, reverse=most)
        kind = self._the_most(found, self.part or "year", most=most)

        def told(year: int, value: float) -> str:
            return f"{self.year(year)}, with {self._averaging(found)}{self.finely(found, value)}"

        usual = f"The average is {self.finely(found, found.usual)}."
        leader = (
            f"{kind}{self.where} was{self.part and ' in'} {told(ranked[0], by_year[ranked[0]])}."
        )
        if not question.yes_or_no:
            return Reply(f"{leader} {usual}")
        if found.so_far:
            unfinished = f"the record has only a part of {told(*found.so_far)} so far."
            return Reply(f"{unfinished} Until then {leader} {usual}")
        latest = max(by_year)
        ahead = sum(v > by_year[latest] if most else v < by_year[latest] for v in by_year.values())
        if not ahead:
            return Reply(f"{leader} {usual}", True)
        place = (
            f"In {told(latest, by_year[latest])}, it came {_ordinal(ahead + 1)} of {len(ranked)}."
        )
        return Reply(f"{leader} {place} {usual}", False)

    def _the_most(self, found: Statistics, noun: str, *, most: bool) -> str:
        if found.measure.threshold is None:
            return f"the {SUPERLATIVES[found.measure.of][not most]} {noun}"
        days = f"{'most' if most else 'fewest'} days with {self.condition(found.measure)}"
        return f"the {noun} with the {days}"

    def _averaging(self, found: Statistics) -> str:
        return "" if found.measure.is_summed else f"{found.measure.of}s of "

    def _name_for(self, question: Question) -> str:
        """Which statistics answer it. Empty if past years have nothing on its subject."""
        subject, quantity = question.subject, question.quantity
        if ASKED in self.past.statistics:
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


def _seeks_most(question: Question, found: Statistics) -> bool:
    """The frostiest month has the most days of frost, though frost is a lack of warmth."""
    return question.wants_most or found.measure.threshold is not None


def _ordinal(number: int) -> str:
    endings = {} if 10 < number < 14 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"
