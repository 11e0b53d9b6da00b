"""A report as seen from the present: which hours matter, in what tense, and how to name them."""

import datetime as dt
from collections.abc import Sequence
from typing import NamedTuple, Self

from weather_agent.basics.clock import HOUR
from weather_agent.weather import codes
from weather_agent.weather.report import Day, Hour, Report
from weather_agent.weather.summary import (
    Peak,
    Row,
    Spell,
    by_date,
    by_whole_days,
    known,
    last_date,
    local,
    own_hours,
    present,
    summarise,
)
from weather_agent.weather.units import Units, convert
from weather_agent.wording import phrases
from weather_agent.wording.phrases import capital, joined, listed, long_date, until

MOST_HOURS = 49  # two days, one of which may be 25 hours long
MOST_SPELLS = 3
MOST_DAYS = 5


class Verdict(NamedTuple):
    """An answer: "{headline} in Leeds on Saturday 26 December: {detail}. {more}"."""

    headline: str
    detail: str = ""
    more: str = ""
    whole: bool = False  # it is about all of the period, even the part that is over
    date: dt.date | None = None  # it is about this day alone
    link: str = "in"  # the word before the place

    @property
    def reply(self) -> str:
        """The "Yes" or "No" that it opens with, if it does."""
        word = self.headline.partition(", ")[0]
        return word if word in ("Yes", "No") else ""

    def stated(self) -> Self:
        """Without that word, which answers neither "when?" nor "how much?"."""
        return self._replace(headline=self.headline.removeprefix(f"{self.reply}, "))

    def worded(self, where: str = "") -> str:
        headline = self.headline if where else self.headline.rstrip(",")
        first = joined([joined([capital(headline), where], " "), self.detail], ": ")
        return joined([f"{first}.", self.more], "" if self.more.startswith("\n") else " ")


def unknown(what: str) -> Verdict:
    return Verdict(f"I have no {what} data", whole=True, link="for")


def _hours_of(report: Report, days: Sequence[Day]) -> list[Hour]:
    """The hours that speak for the period: none, unless every day has some."""
    return own_hours(report) if {day.date for day in days} <= by_date(report.hours).keys() else []


class Scene:
    def __init__(self, report: Report, now: dt.datetime) -> None:
        self.report = report
        self.units = report.units
        self.now = local(report, now)
        so_far = report.start.date() < self.now.date() and report.end <= now + HOUR
        self.past = report.end <= now or so_far  # "since Monday" ends with this hour
        self.current = present(report, now)
        self.instant = self.current is not None and report.end - report.start <= HOUR
        self.climate_days = [day for day in report.days if day.source == "climate"]
        self.actual_days = [day for day in report.days if day.source != "climate"]
        # The climate that follows a forecast gets a verdict of its own.
        self.last = self.actual_days[-1].date if self.actual_days else last_date(report)
        self.all_hours = _hours_of(report, self.actual_days)
        self.hourly = 0 < len(self.all_hours) <= MOST_HOURS  # few enough to show one by one
        # Of a period that began today, what is still to come matters more than what is over.
        today = self.current is not None and report.start.date() == self.now.date()
        self.over = [hour for hour in self.all_hours if today and hour.time + HOUR <= now]
        self.hours = self.all_hours[len(self.over) :]
        self.summary = summarise(self.hours, self.units)
        self.dates = by_date(self.hours)
        self.long = len(self.hours) > 36  # then days are named, and not hours
        under_way = report.start < now - 24 * HOUR
        self.be = "was" if self.past else "is" if self.instant or under_way else "will be"

    def remaining(self, rows: Sequence[Row]) -> list[Row]:
        """Rows of air or sea, less those for the hours that are over."""
        return [row for row in rows if not self.over or row.time > self.over[-1].time]

    def readings(self, field: str) -> list[float]:
        """The values of a field that is measured at an instant, such as the temperature."""
        now = known([self.current], field) if self.instant else []
        return now or known(self.hours, field)

    def amount(self, value: float, field: str) -> str:
        return phrases.amount(value, self.units.get(field, ""))

    def spread(self, field: str) -> str:
        return phrases.spread(self.readings(field), self.units[field])

    def peak(self, peak: Peak, field: str) -> str:
        """As in "9°C at 14:00"."""
        return joined([self.amount(peak.value, field), self.at(peak.time)], " ")

    def metric(self, value: float, field: str) -> float:
        """A value in the units that scales and thresholds are written in."""
        return round(convert(value, self.units[field], Units().by_field(self.units)[field]), 1)

    def condition(self, hours: Sequence[Hour]) -> str | None:
        overall = codes.overall([hour.condition for hour in hours])
        return None if overall == codes.UNKNOWN else overall

    def day(self, date: dt.date) -> str:
        """A weekday, with its date wherever the period has two of that name."""
        if date <= self.last < self.report.start.date() + dt.timedelta(days=7):
            return f"{date:%A}"
        return long_date(date)

    def on(self, date: dt.date) -> str:
        """As in "on Sunday"; empty where the period has only one day."""
        return "" if self.report.start.date() == date == self.last else f"on {self.day(date)}"

    def at(self, time: dt.datetime) -> str:
        if len(self.all_hours) == 1:
            return ""
        return joined(["" if self.long else f"at {time:%H:%M}", self.on(time.date())], " ")

    def span(self, start: dt.datetime, end: dt.datetime) -> str:
        """As in "from 15:00 to 18:00", with days wherever they are not obvious."""
        start, end = max(start, self.report.start), min(end, self.report.end)
        last = (end - dt.timedelta(seconds=1)).date()
        if start.date() == last:
            return joined([f"from {start:%H:%M} to {until(end)}", self.on(last)], " ")
        words = [f"from {start:%H:%M}", self.on(start.date()), f"to {until(end)}", self.on(last)]
        return joined(words, " ")

    def during(self, spells: Sequence[Spell]) -> str:
        """When something happens, in as few words as are true."""
        hours = [hour for spell in spells for hour in spell.hours]
        if len(hours) == len(self.hours):
            return "throughout" if len(hours) > 1 else ""
        if self.long and len(spells) > 1:
            dates = by_date(hours)
            if len(dates) > MOST_DAYS:
                every = len(dates) == len(self.dates)
                return "every day" if every else f"on {len(dates)} of {len(self.dates)} days"
            return f"on {listed(map(self.day, dates))}"
        if len(spells) > MOST_SPELLS:
            return f"on and off {self.span(spells[0].start, spells[-1].end)}"
        return listed(self.span(spell.start, spell.end) for spell in spells)

    def when(self, *, whole: bool = False) -> str:
        """The period, as in "on Saturday 26 December"; what is left of it, unless `whole`."""
        report, last = self.report, self.last
        year = phrases.needs_year(report)
        rest = bool(self.over) and not whole
        start = self.over[-1].time + HOUR if rest else report.start
        date = long_date(start, year=year)
        if self.instant:
            return f"now ({date}, {self.now:%H:%M})"
        if by_whole_days(report) or self.climate_days:
            if start.date() == last:
                return f"for the rest of {date}" if rest else f"on {date}"
            return f"from {phrases.date_range(start.date(), last, year=year)}"
        if report.end - start <= HOUR:
            return f"at {start:%H:%M} on {date}"
        if start.date() == last:
            return f"on {date} ({start:%H:%M} to {until(report.end)})"
        return f"from {start:%H:%M} on {date} to {until(report.end)} on {last:%A}"
