"""Statements without a measurement: wet or dry, the times of the sun, and counts of wet cases."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from weather_agent.check.claims import CHANCE
from weather_agent.check.context import Context, Scope, Setting, scopes
from weather_agent.check.corrections import label, written
from weather_agent.check.facts import Sheet
from weather_agent.check.figures import Figure
from weather_agent.check.judge import sheets_in
from weather_agent.check.reading import Reading, within
from weather_agent.check.times import NOW, DayName, clock_times
from weather_agent.check.words import Cue

MOST_SAID = 8  # in one sentence
LIKELY = 50  # percent in some hour: enough to say that rain is expected, though no amount is
MOST_OF_THE_DAY = 0.25  # the least share of wet hours that "rain all day" can stand for
QUALIFIED = re.compile(
    r"\b(?:only|but|then|dry (?:for|during) (?:the|your) (?!day|whole|rest|week))\b|\?"
)
ALL_DAY = re.compile(r"(?:rain\w*|wet|snow\w*) all day")
LEADS_TO_TIME = re.compile(r"(?:[\s\0:(,]|\b(?:is|was|will|be|at|on|in|for)\b)*")
OUT_OF = re.compile(r" (?:out )?of (?:the )?")
NO_FORECAST = "there is no forecast for that date, only what is usual, so do not promise it"
SUN_MINUTES, ABOUT_MINUTES = 2, 16


def wetness_faults(context: Context, sheets: Sequence[Sheet]) -> Iterator[tuple[Cue, str]]:
    """Words that call some time wet or dry, where no reading of them is true."""
    reading = context.reading
    said = _outright(reading)
    if any(sheet.report.search for sheet in sheets):  # then "dry" is a limit, or about a window
        return
    if all(day.source == "climate" for sheet in sheets for day in sheet.report.days):
        yield from ((cue, NO_FORECAST) for cue in said if "will" in reading.folded)
    for index, cue in enumerate(said):
        settings = context.settings(said, index)
        if reading.names["hours"] and not settings["hours"].values:
            continue
        of_the_sun = any({"sunrise", "sunset"} & each.words for each in context.earlier)
        if not settings["hours"].sure and (NOW in settings["hours"].values or of_the_sun):
            continue  # after "It is 2°C now." or "Sunset is at 16:00.", rain is not for that hour
        settings["hours"] = replace(settings["hours"], sure=True)
        if not settings["days"].sure:
            settings["days"] = Setting()
        possible = scopes(settings)
        objection = _not_dry if cue.value == "dry" else _not_wet
        objections = (
            objection(reading.folded[cue.start : cue.end + 12], part, sheet)
            for scope in possible
            for sheet in sheets_in(scope, sheets)
            for part in _parts(scope, sheet)
            if sheet.ahead("wet", part)
        )
        if (first := next(objections, None)) and all(objections):
            yield cue, first


def _outright(reading: Reading) -> list[Cue]:
    """The words that say wet or dry with no ifs or buts."""
    said = [cue for cue in reading.cues if cue.type == "sky"][:MOST_SAID]
    if not said or reading.words & {"hedge", "mostly", "if", "usual", "limit", "fact"}:
        return []
    unread_hours = any(not figure.unit for figure in reading.figures)  # "dry from 9 to 11"
    if unread_hours or QUALIFIED.search(reading.folded):
        return []
    # "Dry, with rain at 15:00" has its exception; but a chance of rain is none.
    falls = reading.words & {"wet", "precipitation", "snowfall"} and CHANCE not in reading.words
    if (
        "dry" in reading.words
        and falls
        and len(reading.names["days"] + reading.names["places"]) < 3
    ):
        return []
    return [cue for cue in said if not _is_negated(cue, reading)]


def _is_negated(said: Cue, reading: Reading) -> bool:
    start = max(reading.clause(said)[0], reading.folded.rfind(":", 0, said.start))
    end = reading.clause(said)[1]
    return any(cue.value in ("not", CHANCE) for cue in within(reading.cues, start, end))


def _parts(scope: Scope, sheet: Sheet) -> list[Scope]:
    """Where no day is named, "it stays dry" may be about any one of them."""
    if scope.days or len(sheet.report.hours) <= 25:
        return [scope]
    names = [DayName(month=day.month, day=day.day) for day in sheet.days]
    return [scope._replace(days=((name, name),)) for name in names]


def _not_dry(words: str, scope: Scope, sheet: Sheet) -> str | None:
    wet, snow = sheet.ahead("wet", scope), sheet.ahead("snowfall", scope)
    name, hours = "precipitation", sum(wet)
    if "snow" in words and "rain" not in words:
        name, hours = "snowfall", sum(map(bool, snow))
    elif "rain" in words and "snow" not in words:
        hours -= sum(map(bool, snow))
    if hours <= 0 or scope.loose:
        return None
    total = written(sheet.unit(name), sum(sheet.ahead(name, scope)))
    return f"there is {total} of {name} in {label(scope, sheet)}"


def _not_wet(words: str, scope: Scope, sheet: Sheet) -> str | None:
    wet, chances = sheet.facts("wet", scope).values, sheet.facts(CHANCE, scope).values
    shares = sheet.facts("wet_share", scope).values
    if not any(wet) and max(chances + shares, default=0) < LIKELY:
        return f"every hour is dry in {label(scope, sheet)}"
    if ALL_DAY.search(words) and sum(wet) < MOST_OF_THE_DAY * len(wet):
        return f"only {sum(wet):g} of {len(wet)} hours are wet in {label(scope, sheet)}"
    return None


def count_faults(reading: Reading, sheets: Sequence[Sheet]) -> Iterator[tuple[Figure, str]]:
    """As in "36 of 50 runs", which may count the wet ones or the dry."""
    for part, whole in pairwise(reading.figures):
        if part.unit or whole.unit or not OUT_OF.fullmatch(reading.folded, part.end, whole.start):
            continue
        total = whole.ends[0]
        counts = [wet for sheet in sheets for wet, cases in sheet.counts if cases == total]
        if (
            counts
            and "wet_share" in reading.words
            and not any(part.ends[0] in (wet, total - wet) for wet in counts)
        ):
            yield part, f"{counts[0]} of {total:g} are wet"


def sun_faults(context: Context, sheets: Sequence[Sheet]) -> Iterator[tuple[Cue, str]]:
    reading = context.reading
    events = [cue for cue in reading.cues if cue.value in ("sunrise", "sunset")]
    slack = (ABOUT_MINUTES if "about" in reading.words else SUN_MINUTES) / 60
    for index, event in enumerate(events):
        if not (said := _time_given(event, events, reading)):
            continue
        times = [
            time
            for scope in scopes(context.settings(events, index) | {"hours": Setting()})
            for sheet in sheets_in(scope, sheets)
            for day in sheet.dates(scope)
            if (time := getattr(sheet.days[day], event.value))
        ]
        if not times:
            yield event, f"no {event.value} was looked up for that place and day"
        elif all(abs(t.hour + t.minute / 60 - hour) > slack for t in times for hour in said):
            yield event, f"{event.value} is at {times[0]:%H:%M} on {times[0]:%A}"


def _time_given(event: Cue, events: list[Cue], reading: Reading) -> list[float]:
    """The hours that the time straight after "sunset" could mean: 3:49 may be in the afternoon."""
    for clock in within(reading.clocks, event.end, event.end + 60)[:1]:
        words = reading.folded[clock.start : clock.end]
        alone = len(within(events, event.start - 13, clock.start)) == 1
        direct = LEADS_TO_TIME.fullmatch(reading.unread, event.end, clock.start)
        if alone and direct and ":" in words and len(hours := clock_times(words)) == 1:
            return hours if "m" in words else [hours[0], hours[0] + 12]
    return []
