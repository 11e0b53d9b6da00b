"""Statements without a figure: wet or dry, and the times of sunrise and sunset."""

import re
from collections.abc import Sequence
from dataclasses import replace

from weather_agent.weather.check.facts import CHANCE, Sheet
from weather_agent.weather.check.judge import sheets_in
from weather_agent.weather.check.reading import Reading, within
from weather_agent.weather.check.scope import SOMETIME, Scope, clock_times
from weather_agent.weather.check.words import Mention

LIKELY = 40  # percent in some hour: enough to say that rain is expected though no amount is
MOST_OF_THE_DAY = 0.25  # the least share of wet hours that "rain all day" can stand for
SUN_SLACK = {"exact": 2 / 60, "about": 16 / 60}


def outright(reading: Reading) -> list[Mention]:
    """The words that call some time wet or dry with no ifs or buts."""
    said = [cue for cue in reading.cues if cue.type == "sky"]
    if reading.words & {"hedge", "if", "usual", "limit", "fact"} or reading.text.endswith("?"):
        return []
    if "not" in reading.words or re.search(r"\bonly\b|\bbut\b|\bthen\b", reading.folded):
        return []
    if (
        len({cue.value for cue in said}) > 1
        or said
        and said[0].value == "dry"
        and _mentions_rain(reading)
    ):
        return []
    return said


def _mentions_rain(reading: Reading) -> bool:
    """As "dry, with rain from 15:00" does. A chance of rain is no mention of it."""
    falls = reading.words & {"precipitation", "snowfall"}
    return bool(falls) and CHANCE not in reading.words


def sky_fault(
    said: Mention, reading: Reading, scopes: Sequence[Scope], sheets: Sequence[Sheet]
) -> str | None:
    """What the data says instead, when no reading of the scope makes the words true."""
    words = reading.folded[said.start : said.end]
    faults = []
    for scope in scopes:
        if scope.hours == SOMETIME or any(sheet.report.search for sheet in sheets):
            return None
        for sheet in sheets_in(scope, sheets):
            for part in _parts(scope, sheet, said.value):
                wet = sheet.facts("wet", part).values
                if wet:
                    judge = _not_dry if said.value == "dry" else _not_wet
                    faults.append(judge(words, reading, part, sheet))
    return faults[0] if faults and all(faults) else None


def _parts(scope: Scope, sheet: Sheet, said: str) -> list[Scope]:
    """Where no day is named, "it stays dry" may be about any one of them."""
    scope = replace(scope, overall=False)
    if scope.days or said == "wet" or len(sheet.report.hours) <= 25:
        return [scope]
    return [replace(scope, days=days) for days in sheet.each_day()]


def _not_dry(words: str, reading: Reading, scope: Scope, sheet: Sheet) -> str | None:
    name = "snowfall" if "snow" in words and "rain" not in words else "precipitation"
    if name == "snowfall":
        falls = any(sheet.facts(name, scope).values)
    else:
        snow_only = (
            "rain" in words and "snow" not in words and any(sheet.facts("snowfall", scope).values)
        )
        falls = all(sheet.facts("wet", scope).totals_ahead) and not snow_only
    if not falls:
        return None
    total = sum(sheet.facts(name, scope).values)
    return f"the data has {round(total, 2):g} {sheet.unit(name)} of {name} in {sheet.label(scope)}"


def _not_wet(words: str, reading: Reading, scope: Scope, sheet: Sheet) -> str | None:
    wet = sheet.facts("wet", scope).values
    if not any(wet) and max(sheet.facts(CHANCE, scope).values, default=0) < LIKELY:
        return None if sheet.report.confidence else f"every hour is dry in {sheet.label(scope)}"
    if (
        re.search(r"all day", reading.folded)
        and len(wet) < 26
        and sum(wet) < MOST_OF_THE_DAY * len(wet)
    ):
        if re.search(r"(?:rain\w*|wet|snow\w*) all day", reading.folded):
            return f"only {sum(wet):g} of {len(wet)} hours are wet in {sheet.label(scope)}"
    return None


def sun_times(reading: Reading) -> list[tuple[Mention, str]]:
    """Each "sunrise" or "sunset" that is followed by its time."""
    events = [cue for cue in reading.cues if cue.value in ("sunrise", "sunset")]
    found = []
    for event in events:
        for clock in within(reading.clocks, event.end, event.end + 60)[:1]:
            gap = reading.unread[event.end : clock.start]
            words = reading.folded[clock.start : clock.end]
            direct = re.fullmatch(r"(?:[\s\0:(,]|\b(?:is|was|will|be|at|on|in|for)\b)*", gap)
            alone = not within(events, event.end, clock.start) and not within(
                events, event.start - 13, event.start
            )
            if direct and alone and ":" in words and len(clock_times(words)) == 1:
                found.append((event, words))
    return found


def sun_fault(
    event: Mention, clock: str, hedged: bool, scopes: Sequence[Scope], sheets: Sequence[Sheet]
) -> str | None:
    (said,) = clock_times(clock)
    slack = SUN_SLACK["about" if hedged else "exact"]
    times = [
        time
        for scope in scopes
        for sheet in sheets_in(scope, sheets)
        for day in sheet.dates(scope)
        if (time := getattr(sheet.days.get(day), event.value, None))
    ]
    half_days = (0,) if "m" in clock else (0, 12)  # "3:49" may be in the afternoon
    if any(abs(t.hour + t.minute / 60 - said - add) <= slack for t in times for add in half_days):
        return None
    if not times:
        return f"no {event.value} was looked up for that place and day"
    return f"{event.value} is at {times[0]:%H:%M} on {times[0]:%A}"
