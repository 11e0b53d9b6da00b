"""Sentences about one report of past years, and the parts that they are made of."""

import calendar
from datetime import date

from weather_agent.basics.clock import DAY
from weather_agent.weather.past_years import WHOLE_YEAR, Measure, Onset, PastYears, Statistics
from weather_agent.weather.report import Report
from weather_agent.wording.phrases import amount, counted, exact, short_place

# For each daily value: what has the most of it, and what has the least.
SUPERLATIVES = {
    "high": ("hottest", "coolest"),
    "low": ("mildest", "coldest"),
    "precipitation": ("wettest", "driest"),
    "snowfall": ("snowiest", "least snowy"),
}
NOUNS = {"high": "a high", "low": "a low", "precipitation": "rain or snow", "snowfall": "snowfall"}


def dated(day: date, *, year: bool = True) -> str:
    return f"{day.day} {day:%B}" + (f" {day.year}" if year else "")


class PastPhraser:
    """The sentences about one report of past years."""

    def __init__(self, report: Report) -> None:
        self.report, self.where = report, f" in {short_place(report)}"
        self.past = report.past_years or PastYears(part=WHOLE_YEAR, statistics={})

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
            return self.usual(found)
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

    def usual(self, found: Statistics) -> str:
        what = "precipitation" if found.measure.of == "precipitation" else "snow"
        if not found.usual:
            return f"no {what} fell{self.where}{self.when} in any of {len(found.by_year)} years."
        least, most = (self.figure(found, end(found.by_year.values())) for end in (min, max))
        when = self.when or " in a year"
        return (
            f"{self.figure(found, found.usual)} of {what} falls{self.where}{when}"
            f" on average. It has ranged from {least} to {most}."
        )

    def overview(self) -> str:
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
