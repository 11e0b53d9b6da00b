"""Figures that forecast nothing: general knowledge, suppositions, limits and quotations."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from weather_agent.check.claims import CHANCE, Claim
from weather_agent.check.context import Context
from weather_agent.check.facts import Sheet
from weather_agent.check.figures import Figure, figures
from weather_agent.check.judge import Target
from weather_agent.check.layout import fold
from weather_agent.check.reading import Reading
from weather_agent.weather.report import Report

CONSTANTS = {("°C", 0), ("°C", 100), ("°F", 32), ("°F", 212)}
FORECASTS = {"forecast", "always"}
SHARES = {CHANCE, "humidity", "precipitation", "snowfall", "cloud_cover"}
PLACED = re.compile(r"\b(?:in|for) [A-Z]|^[A-Z]\w+(?: [A-Z]\w+)?(?::| is \S*\d)")
WARNING = re.compile(r"warning|advisor|alert|watch\b|official|weather service|nws|aviso|warnung")
DATES_AND_TIMES = re.compile(r"\d{4}-\d\d-\d\d|\d\d?(?::\d\d)+")
QUOTED = 10  # letters beside a figure that show it to be copied
LIMITS = {
    "temperature": ("min_temperature", "max_temperature"),
    "wind_speed": ("min_wind", "max_wind", "max_gusts"),
    "wind_gusts": ("max_gusts",),
    "cloud_cover": ("max_cloud",),
}


def is_general(claim: Claim, context: Context) -> bool:
    """As in "water freezes at 0°C", "30°C is 86°F", "if gusts exceed 60 km/h"."""
    supposed = "if" in claim.flags or ("rule" in claim.flags and not claim.flags & FORECASTS)
    if claim.relation == "denied" or (supposed and claim.relation in ("above", "below")):
        return True
    timely = _is_timely(context.reading)
    if "fact" in claim.flags:
        return not ("forecast" in claim.flags or (claim.roles and timely))
    return claim.figure.conversion and not timely


def needs_a_lookup(claim: Claim, context: Context, question: Reading) -> bool:
    """With no reports at all: whether a figure reads as the weather somewhere, at some time."""
    reading, figure = context.reading, claim.figure
    if figure.unit == "%" and claim.english and not reading.words & SHARES:
        return False
    if "means" in reading.words and "forecast" not in claim.flags:
        return False
    if _is_timely(reading):
        return "forecast" in reading.words or not reading.words & {"usual", "fact"}
    if reading.words & {"fact", "usual"} or (figure.unit, figure.ends[0]) in CONSTANTS:
        return False
    if claim.relation not in ("equal", "about"):
        return False
    if not claim.english or claim.roles & {"high", "low"} or PLACED.search(reading.text):
        return True
    return any(map(_is_timely, [question, *context.around]))


def is_a_limit(claim: Claim, question: Reading, sheets: Sequence[Sheet]) -> bool:
    """Whether a figure only repeats a limit: the user's own, or that of a search."""
    bound = claim.relation in ("above", "below")
    if bound and "always" in claim.flags and not claim.flags & {"not", "limit"}:
        return False  # "it stays under 20 km/h" is a forecast, whoever chose the 20
    if bound or len(claim.figure.ends) > 1 or claim.flags & {"limit", "most", "least", "not"}:
        for sheet, name, limits in _limits(claim, sheets):
            if Target.of(claim, sheet.unit(name))._replace(slack=0.6).spans(limits, limits):
                return True
    supposed = claim.flags & {"if", "means"} and "forecast" not in claim.flags
    asked = any(set(claim.figure.ends) <= set(figure.ends) for figure in question.figures)
    return asked and not bound and bool(supposed or "limit" in claim.flags or claim.yours)


def _limits(claim: Claim, sheets: Sequence[Sheet]) -> Iterator[tuple[Sheet, str, list[float]]]:
    for sheet in sheets:
        if search := sheet.report.search:
            for name in LIMITS.keys() & claim.fields:
                limits = [getattr(search.limits, limit) for limit in LIMITS[name]]
                yield sheet, name, [limit for limit in limits if limit is not None]


def _is_timely(reading: Reading) -> bool:
    return bool(reading.names["days"] or reading.names["hours"] or "forecast" in reading.words)


class Sources:
    """Other people's words that an answer may repeat: warnings, notes and errors."""

    def __init__(
        self, reports: Sequence[Report], quotable: Sequence[str], returned: Sequence[str]
    ) -> None:
        self._returned = figures(fold(DATES_AND_TIMES.sub(" ", " ; ".join(returned))))
        texts = [*quotable, *returned, *(note for report in reports for note in report.notes)]
        for alert in (a for report in reports if report.warnings for a in report.warnings.alerts):
            texts += filter(None, [alert.headline, alert.description, alert.instruction])
        self.text = fold(" ".join(" ".join(dict.fromkeys(texts)).split()))

    def contain(self, reading: Reading) -> bool:
        words = reading.folded.strip(' ."“”')
        return len(words) > QUOTED and words in self.text

    def gave(self, figure: Figure, context: Context) -> bool:
        """Whether a figure is copied from them, or is theirs and is given as a warning's."""
        alike = [f for f in self._returned if not f.unit or f.unit.startswith(figure.unit)]
        known = [end for other in alike for end in other.ends]
        if all(any(abs(a - b) <= figure.step / 2 for b in known) for a in figure.ends):
            return True
        folded, start, end = context.reading.folded, figure.start, figure.end
        copies = folded[max(0, start - QUOTED) : end], folded[start : end + QUOTED]
        if any(len(words) >= end - start + QUOTED and words in self.text for words in copies):
            return True
        if any(WARNING.search(reading.folded) for reading in context.around):
            return set(figure.ends) <= self._numbers
        return self.contain(context.reading)

    @cached_property
    def _numbers(self) -> set[float]:
        return {end for figure in figures(self.text) if figure.unit for end in figure.ends}
