"""The small words of a card or a table. Other languages have theirs in `translated`."""

import datetime as dt
from dataclasses import dataclass

from weather_agent.weather.report import Report
from weather_agent.wording import phrases


@dataclass(frozen=True)
class Labels:
    report: Report

    def period(self) -> str:
        return phrases.period_label(self.report)

    def date(self, day: dt.date) -> str:
        return phrases.short_date(day)

    def weekday(self, day: dt.date) -> str:
        return f"{day:%a}"

    def clock(self, time: dt.datetime) -> str:
        return phrases.clock(time, self.report.twelve_hour)

    def until(self, end: dt.datetime) -> str:
        return phrases.until(end, self.report.twelve_hour)

    def between(self, start: dt.datetime, end: dt.datetime, name_last_day: bool) -> str:
        """As in "15:00–18:00", or "22:00–Sun 02:00"."""
        last_day = f"{self.weekday(end)} " if name_last_day else ""
        return f"{self.clock(start)}–{last_day}{self.until(end)}"

    def number(self, value: float, unit: str) -> str:
        return phrases.number(value, unit)

    def amount(self, value: float, unit: str) -> str:
        return phrases.amount(value, unit)

    def spread(self, low: float, high: float, unit: str) -> str:
        return phrases.spread([low, high], unit)

    def unit(self, unit: str) -> str:
        return unit

    def sky(self, condition: str | None) -> str:
        return condition or ""

    def direction(self, bearings: list[float]) -> str:
        return phrases.compass(bearings)

    def heading(self, english: str) -> str:
        return english
