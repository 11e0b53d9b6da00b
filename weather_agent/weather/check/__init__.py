"""The check: holds a text against the reports that it was written from.

`layout` cuts the text into sentences, `reading` finds each one's figures, places and times,
`claims` says what every figure asserts, and `judge` and `sky` compare that with the `facts`.
Rejecting a true answer costs a model request, so unclear wording gets the benefit of the doubt.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from functools import cache
from itertools import islice

from weather_agent.weather.check import judge, sky
from weather_agent.weather.check.claims import Claim, claims, measured
from weather_agent.weather.check.facts import CHANCE, Sheet
from weather_agent.weather.check.figures import Figure, figures
from weather_agent.weather.check.layout import fold, sentences
from weather_agent.weather.check.reading import DIMENSIONS, Reading, Setting, Spot, scopes
from weather_agent.weather.check.scope import Gazetteer, Scope
from weather_agent.weather.check.words import is_english
from weather_agent.weather.report import Report

__all__ = ["find_faults"]

MOST_FAULTS = 6
CONSTANTS = {("°C", 0), ("°C", 100), ("°F", 32), ("°F", 212)}
WEATHER_WORDS = {"high", "low", CHANCE, "humidity", "precipitation", "snowfall", "cloud_cover"}
WARNING = re.compile(r"warning|advisor|alert|watch\b|official|weather service|nws")


def find_faults(
    text: str,
    reports: Sequence[Report],
    *,
    now: datetime,
    question: str = "",
    quotable: Sequence[str] = (),
) -> list[str]:
    """One sentence for each statement that the reports contradict, with what they say instead.

    `question` is the user's recent words. `quotable` is other text that may be repeated, such as
    the errors of tools; the reports' own notes and warnings always may.
    """
    check = Check(text, reports, now, question, quotable)
    return list(dict.fromkeys(islice(check.faults(), MOST_FAULTS)))


class Check:
    def __init__(
        self,
        text: str,
        reports: Sequence[Report],
        now: datetime,
        question: str,
        quotable: Sequence[str],
    ) -> None:
        self.text = text
        self.english = is_english(text)
        self.sheets = [Sheet(report, now) for report in reports]
        self.gazetteer = Gazetteer(reports, text, question)
        self.read = cache(lambda words: Reading(words, self.gazetteer))
        self.question = question[-1000:]
        self.asked = figures(fold(self.question))
        self.sources = " ".join(fold(" ".join([*quotable, *_prose(reports)])).split())

    def faults(self) -> Iterator[str]:
        earlier: list[Reading] = []
        for sentence in sentences(self.text):
            reading = self.read(sentence.text)
            earlier = earlier[-3:] if sentence.follows else []
            if reading.figures or reading.cues:
                context = Context(reading, earlier, [self.read(h) for h in sentence.headings])
                yield from self._figure_faults(context)
                if self.english and self.sheets and not self._is_quoted(reading.folded):
                    yield from self._sky_faults(context)
            earlier = [*earlier, reading]

    def _figure_faults(self, context: "Context") -> Iterator[str]:
        reading = context.reading
        found = measured(reading)
        for index, claim in enumerate(claims(reading, found, context.headings, self.english)):
            if not claim or self._forecasts_nothing(claim, context):
                continue
            if not self.sheets:
                yield _fault(reading, claim.figure, "no weather was looked up, so look it up first")
                continue
            possible = self._scopes(context, found, index, claim)
            if not judge.holds(claim, possible, self.sheets, self.english):
                if not self._repeats_a_source(claim.figure, context):
                    yield _fault(
                        reading, claim.figure, judge.correction(claim, possible[0], self.sheets)
                    )
            elif self._passes_off_a_chance(claim, reading, possible):
                why = "that is the chance in one hour, not for the day, so call it the highest hourly chance"
                yield _fault(reading, claim.figure, why)

    def _sky_faults(self, context: "Context") -> Iterator[str]:
        reading = context.reading
        said = sky.outright(reading)
        for index, words in enumerate(said):
            settings = context.settings(said, index)
            if reading.names["hours"] and not settings["hours"].values:
                continue
            settings["hours"] = replace(settings["hours"], sure=True)
            if not settings["days"].sure:
                settings["days"] = Setting()
            possible = scopes(settings, self.gazetteer.unnamed)
            if why := sky.sky_fault(words, reading, possible, self.sheets):
                yield _fault(reading, words, why)
        events = sky.sun_times(reading)
        for index, (event, clock) in enumerate(events):
            settings = context.settings([event for event, _ in events], index)
            possible = scopes(settings | {"hours": Setting()}, self.gazetteer.unnamed)
            if why := sky.sun_fault(event, clock, "about" in reading.words, possible, self.sheets):
                yield _fault(reading, event, why)

    def _scopes(
        self, context: "Context", spots: Sequence[Spot], index: int, claim: Claim
    ) -> list[Scope]:
        if not self.english:
            return [Scope()]
        settings = context.settings(spots, index)
        hours, ranged = settings["hours"], len(claim.figure.ends) > 1
        # "An afternoon high" is the day's; and in "from 3 to 9°C by noon" one end is not at noon.
        if (claim.roles & {"high", "low"} and not hours.exact) or (
            ranged and hours.exact and all(a == b for a, b in hours.values[:1])
        ):
            settings["hours"] = replace(hours, sure=False)
        found = scopes(settings, self.gazetteer.unnamed)
        if ranged or claim.relation == "about":
            return [replace(scope, overall=False) for scope in found]
        return found

    def _forecasts_nothing(self, claim: Claim, context: "Context") -> bool:
        """Whether a figure is general knowledge, a supposition or a limit that was asked for."""
        reading, figure = context.reading, claim.figure
        timely = bool(
            reading.names["days"] or reading.names["hours"] or "forecast" in reading.words
        )
        if "if" in claim.flags and claim.relation in ("above", "below"):
            return True
        if "fact" in claim.flags and not ("forecast" in claim.flags or claim.roles and timely):
            return True
        if figure.conversion and not timely:
            return True
        if figure.unit == "%" and self.english and not self.sheets:
            if not WEATHER_WORDS - {"high", "low"} & reading.words:
                return True
        if judge.is_a_limit(claim, self.asked, self.sheets):
            return True
        if self.sheets:
            return False
        if self._repeats_a_source(figure, context):
            return True
        if timely:
            return "usual" in reading.words and "forecast" not in reading.words
        if reading.words & {"fact", "usual"} or (figure.unit, figure.ends[0]) in CONSTANTS:
            return True
        if claim.relation in ("above", "below", "difference"):
            return True
        around = [self.read(self.question), *context.headings, *context.earlier]
        asked_of_weather = any(
            r.names["days"] or r.names["hours"] or "forecast" in r.words for r in around
        )
        placed = re.search(r"\b(?:in|for) [A-Z]|^[A-Z]\w+(?::| is)", reading.text)
        return self.english and not (asked_of_weather or placed or reading.words & WEATHER_WORDS)

    def _passes_off_a_chance(self, claim: Claim, reading: Reading, possible: list[Scope]) -> bool:
        """Whether the chance in one hour is called the chance for the day."""
        if claim.fields[0] != CHANCE or "whole" not in claim.flags or not claim.figure.ends[-1]:
            return False
        if claim.roles or claim.relation in ("above", "below") or len(claim.figure.ends) > 1:
            return False
        if "hourly" in reading.words or possible[0].hours:
            return False
        shares = replace(claim, fields=("wet_share",))
        return not judge.holds(shares, possible, self.sheets, self.english)

    def _repeats_a_source(self, figure: Figure, context: "Context") -> bool:
        """Whether a figure is from a warning, a note or an error, and is given as that."""
        folded = context.reading.folded
        if not self.sources:
            return False
        before, after = (
            folded[max(0, figure.start - 10) : figure.end],
            folded[figure.start : figure.end + 10],
        )
        if self._is_quoted(folded) or any(
            len(part) >= figure.end - figure.start + 10 and part in self.sources
            for part in (before, after)
        ):
            return True
        warned = any(
            WARNING.search(r.folded) for r in [context.reading, *context.headings, *context.earlier]
        )
        return warned and any(set(figure.ends) <= set(f.ends) for f in self._source_figures())

    def _source_figures(self) -> list[Figure]:
        return self.read(self.sources[:6000]).figures

    def _is_quoted(self, folded: str) -> bool:
        return len(folded) > 12 and folded.strip(' ."“”') in self.sources


class Context:
    """A sentence with what comes before it: the rest of its paragraph, and its headings."""

    def __init__(self, reading: Reading, earlier: list[Reading], headings: list[Reading]) -> None:
        self.reading, self.earlier, self.headings = reading, earlier, headings

    def settings(self, spots: Sequence[Spot], index: int) -> dict[str, Setting]:
        found = {
            dimension: self.reading.setting(dimension, spots, index) or self._inherited(dimension)
            for dimension in DIMENSIONS
        }
        # The hours of a heading do not carry over to a line that names a day of its own.
        if self.reading.names["days"] and not self.reading.names["hours"]:
            found["hours"] = replace(found["hours"], sure=False)
        return found

    def _inherited(self, dimension: str) -> Setting:
        named = [name for reading in self.earlier[::-1] for name in reading.names[dimension]]
        heading = next((h.names[dimension] for h in self.headings if h.names[dimension]), [])
        if named and {name.values for name in named} != {name.values for name in heading}:
            latest = next(r.names[dimension] for r in self.earlier[::-1] if r.names[dimension])
            return Setting.of([*latest, *heading], sure=False)
        return (
            Setting.of(heading, sure=dimension != "hours" or len(heading) == 1)
            if heading
            else Setting()
        )


def _prose(reports: Sequence[Report]) -> Iterator[str]:
    for report in reports:
        yield from report.notes
        for alert in report.warnings.alerts if report.warnings else []:
            yield from filter(
                None, [alert.event, alert.headline, alert.description, alert.instruction]
            )


def _fault(reading: Reading, spot: Spot, why: str) -> str:
    start, end = reading.clause(spot)
    words = reading.text[max(start, spot.start - 60) : min(end, spot.end + 60)]
    return f'"{words.strip(" ,;.:-—")}" is wrong: {why}.'
