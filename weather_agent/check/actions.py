"""Holding a draft to what was done: the calls that were made, and the question that was asked."""

import re
from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime
from zoneinfo import ZoneInfo

from weather_agent.check.reading.figures import figures
from weather_agent.check.vocabulary import fold, vocabulary
from weather_agent.errors import NoCommuteError, PeriodError
from weather_agent.period import resolve_period
from weather_agent.weather.point import Point, distance_km
from weather_agent.weather.report import Place, Report

SAVED = re.compile(
    r"\bi(?:'ve| have)?(?: now| just)? (?:saved|stored|remembered|(?:set|updated|changed) your)\b"
    r"|\bi(?:'ll| will) remember\b|\b(?:has been|is now) (?:saved|set as|set to)\b"
)
PROMISED = re.compile(
    r"(?:^|[.!,] )(?:i(?:'ll| will|'m going to| am going to)|let me)(?: now| just| quickly)? "
    r"(?:check|look|fetch|get|pull|find)\b|\bi(?:'m| am) (?:now )?(?:checking|looking|fetching)\b"
)
CONDITION = re.compile(r"\b(?:if|once|when|tell me|let me know|give me|already|which|where)\b")
SAME_PLACE_KM = 60


def empty_words(text: str, *, looked_up: bool, acted: bool) -> list[str]:
    """As in "I have saved your home" or "I will check now", with no call behind it."""
    folded = fold(text)
    plain = [part for part in re.split(r"(?<=[.!?])\s+", folded) if not CONDITION.search(part)]
    if not acted and any(map(SAVED.search, plain)):
        return ["Nothing was saved: call `remember` before you say so."]
    if not (looked_up or CONDITION.search(folded) or "?" in folded) and PROMISED.search(folded):
        return ["That promises a lookup and makes none: call the tool now."]
    return []


def has_figures(text: str) -> bool:
    return any(token.value.unit for token in figures(fold(text), vocabulary("en")))


def names_a_place(text: str, places: Iterable[Place]) -> bool:
    return any(fold(place.short_name) in fold(text) for place in places)


def wrong_place(
    wanted: str, reports: Sequence[Report], locate: Callable[[str], Point | None]
) -> list[str]:
    """London's weather, given as the answer about Leeds."""
    words = re.findall(r"[^\W\d]{3,}", fold(wanted.split(",")[0]))
    if any(word in fold(report.place.name) for report in reports for word in words):
        return []
    point = locate(wanted) if reports and words else None  # Bombay is Mumbai
    if not point or any(distance_km(point, report.place) < SAME_PLACE_KM for report in reports):
        return []
    return [f"The question is about {wanted}, but {reports[0].place.name} was looked up."]


def wrong_time(text: str, wanted: str, reports: Sequence[Report], now: datetime) -> list[str]:
    """Today's weather, given as the answer about Saturday. A draft that has its date may stand."""
    for report in reports:
        if report.past_years:  # they are of some dates in any year
            return []
        if any(_has_date(text, day.date) for day in report.days):
            return []
        zone = ZoneInfo(report.place.timezone)
        for clock in (now.astimezone(zone), now.replace(tzinfo=zone)):  # its day, or the user's
            try:
                period = resolve_period(wanted, clock, country=report.place.country)
            except (PeriodError, NoCommuteError):
                return []
            if any(period.overlaps(span.start, span.end) for span in report.period.spans):
                return []
    return [f"The question is about {wanted!r}, which was not looked up."] if reports else []


def _has_date(text: str, day: date) -> bool:
    return bool(re.search(rf"\b{day.day}\b.{{0,9}}{day:%b}|{day:%b}\w*\.? {day.day}\b", text))
