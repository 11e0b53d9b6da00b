"""Labels in other languages: CLDR's dates, numbers and units, and Pirate Weather's skies.

We translate nothing ourselves. Where neither library has a word, a symbol stands in.
"""

import datetime as dt
import re
from contextlib import suppress
from functools import cached_property

from babel import Locale, UnknownLocaleError, dates, lists, numbers, units
from pirateweather_translations.dynamic_loader import load_translation
from pirateweather_translations.translation import Translation

from weather_agent.facts.levels import bearing
from weather_agent.weather.units import rounded, unit_of
from weather_agent.wording.labels import Labels
from weather_agent.wording.phrases import (
    by_whole_days,
    clock,
    each_span,
    last_date,
    needs_year,
    with_unit,
)

# The first pattern that is in one of our conditions gives the library's term, and a symbol.
SKIES = {
    "thunder possible": ("possible-thunderstorm", "☈?"),
    "thunder": ("thunderstorm", "☈"),
    "freezing (?:rain|drizzle)": ("medium-freezing-rain", "☂ <0°"),
    "heavy snow": ("heavy-snow", "❄❄❄"),
    "light snow|grains": ("light-snow", "❄"),
    "snow": ("medium-snow", "❄❄"),
    "drizzle": ("very-light-rain", "☂"),
    "heavy": ("heavy-rain", "☂☂☂"),
    "light": ("light-rain", "☂"),
    "rain|showers": ("medium-rain", "☂☂"),
    "fog": ("fog", "≡"),
    "overcast": ("heavy-clouds", "☁"),
    "partly": ("light-clouds", "☀☁"),
    "clear": ("clear", "☀"),
    "dry": ("no-precipitation", "☂ 0"),
}
HEADINGS = {
    "Low": "↓", "High": "↑", "Mean low": "⌀↓", "Mean high": "⌀↑", "Feels": "≈", "Chance": "☂",
    "Wet days": "☂", "Wind": "⚑", "Gust": "⚑↑", "Hum": "H₂O", "Cloud": "☁", "UV": "UV",
    "climate": "⌀",
}  # fmt: skip
ARROWS = "↓↙←↖↑↗→↘"  # the way that the wind blows, from the north round by the east


class Translated(Labels):
    @cached_property
    def locale(self) -> Locale:
        for tag in (self.report.language, self.report.language.partition("-")[0]):
            with suppress(UnknownLocaleError, ValueError):
                return Locale.parse(tag, sep="-")
        return Locale("en", "001")

    @cached_property
    def _words(self) -> Translation:
        language = self.locale.language.replace("nb", "no")
        if self.locale.script == "Hant":  # the library files traditional Chinese under Taiwan
            language = "zh-tw"
        for tag in (self.report.language.lower(), language):
            with suppress(ValueError):
                return Translation(load_translation(tag))
        return Translation({})

    def period(self) -> str:
        report = self.report
        if report.gaps:
            return "; ".join(Translated(part).period() for part in each_span(report))
        first, last = report.start.date(), last_date(report)
        opens, closes = (self.date(day, year=needs_year(report)) for day in (first, last))
        if by_whole_days(report):
            return opens if first == last else f"{opens} – {closes}"
        between = "–" if first == last else f" – {closes} "
        return f"{opens} {self.clock(report.start)}{between}{self.until(report.end)}"

    def date(self, day: dt.date, *, year: bool = False) -> str:
        noon = dt.datetime.combine(day, dt.time(12))
        return dates.format_skeleton("yMMMEd" if year else "MMMEd", noon, locale=self.locale)

    def weekday(self, day: dt.date) -> str:
        return dates.format_date(day, "E", self.locale)

    def clock(self, time: dt.datetime) -> str:
        return clock(time)

    def until(self, end: dt.datetime) -> str:
        return "24:00" if (end.hour, end.minute) == (0, 0) else clock(end)

    def number(self, value: float, unit: str) -> str:
        value = rounded(value, unit)
        digits = numbers.format_decimal(value, "0.###", self.locale)
        # Without the mark, text that runs right to left would have the minus after the digits.
        needs_mark = value < 0 and self.locale.text_direction == "rtl"
        return f"\N{LEFT-TO-RIGHT MARK}{digits}" if needs_mark else digits

    def amount(self, value: float, unit: str) -> str:
        return with_unit(self.number(value, unit), self.unit(unit))

    def spread(self, low: float, high: float, unit: str) -> str:
        least, most = self.number(low, unit), self.number(high, unit)
        return self.amount(high, unit) if least == most else f"{least}…{self.amount(high, unit)}"

    def unit(self, unit: str) -> str:
        row = unit_of(unit)
        if not row.cldr or row.choice == "temperature":  # °C and °F are written so everywhere
            return unit
        return units.format_unit("", row.cldr, "short", locale=self.locale).strip()

    def sky(self, condition: str | None) -> str:
        found = (row for words, row in SKIES.items() if re.search(words, condition or ""))
        term, symbol = next(found, ("", ""))
        return str(self._words.translate(term)) if self._words.is_supported(term) else symbol

    def direction(self, bearings: list[float]) -> str:
        angle = bearing(bearings)
        return "" if angle is None else ARROWS[round(angle / 45) % 8]

    def heading(self, english: str) -> str:
        return (
            self.sky(english.lower()) if english in ("Rain", "Snow") else HEADINGS.get(english, "")
        )

    def listed(self, items: list[str]) -> str:
        return lists.format_list(items, locale=self.locale)
