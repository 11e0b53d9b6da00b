"""The walk through a text, sentence by sentence and figure by figure."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from functools import cache
from itertools import islice

from weather_agent.check import exemptions, sky
from weather_agent.check.claims import CHANCE, Claim, claim_of, measured
from weather_agent.check.context import Context, Scope, Setting, scopes
from weather_agent.check.corrections import correction
from weather_agent.check.facts import AMOUNTS, Sheet
from weather_agent.check.judge import holds
from weather_agent.check.layout import sentences
from weather_agent.check.places import Gazetteer
from weather_agent.check.reading import Reading, Spot
from weather_agent.check.words import is_english
from weather_agent.weather.report import Report

MOST_FAULTS = 6
MOST_STATEMENTS = 500  # figures, or sentences without one: this bounds the time taken
MOST_QUESTION = 600  # characters, from its end
TOO_LONG = "There are too many figures to check, so give only those that matter."
NO_LOOKUP = "no weather has been looked up, so use a tool first"
NOT_A_CHANCE = "that is an amount, not a chance"
HOURLY_CHANCE = "that is the chance in one hour, not for the day, so call it the hourly peak"


def find_faults(
    text: str,
    reports: Sequence[Report],
    *,
    now: datetime,
    question: str = "",
    quotable: Sequence[str] = (),
    returned: Sequence[str] = (),
) -> list[str]:
    """One sentence for each statement that the reports contradict, with what they say instead.

    `question` is the user's recent words. `quotable` is other text that may be repeated, such as
    the errors of tools; the reports' own notes and warnings always may. `returned` is what
    other tools gave, whose figures may be given in any words.
    """
    check = Check(text, reports, now, question[-MOST_QUESTION:], quotable, returned)
    return list(dict.fromkeys(islice(check.faults(), MOST_FAULTS)))


class Check:
    def __init__(
        self,
        text: str,
        reports: Sequence[Report],
        now: datetime,
        question: str,
        quotable: Sequence[str],
        returned: Sequence[str],
    ) -> None:
        self.text = text
        self.english = is_english(text)
        self.sheets = [Sheet(report, now) for report in reports]
        self.sources = exemptions.Sources(reports, quotable, returned)
        gazetteer = Gazetteer(reports, text, question)
        self.read = cache(lambda sentence: Reading(sentence, gazetteer))
        self.question = self.read(question)

    def faults(self) -> Iterator[str]:
        statements = 0
        for sentence in dict.fromkeys(sentences(self.text)):
            reading = self.read(sentence.text)
            statements += max(1, len(reading.figures))
            if statements > MOST_STATEMENTS:
                yield TOO_LONG
                return
            if reading.figures or reading.cues:
                earlier = [self.read(text) for text in sentence.earlier]
                headings = [self.read(text) for text in sentence.headings]
                for spot, why in self._objections(Context(reading, earlier, headings)):
                    yield f'"{_clause(reading, spot)}" is wrong: {why}.'

    def _objections(self, context: Context) -> Iterator[tuple[Spot, str]]:
        figures = measured(context.reading)
        for index, figure in enumerate(figures):
            claim = claim_of(figure, figures, context, self.english)
            if not claim.fields or self._is_exempt(claim, context):
                continue
            possible = self._scopes(claim, context.settings(figures, index), context.reading)
            why = self._objection(claim, possible, context)
            if why and not self.sources.gave(figure, context):
                yield figure, why
        if self.english and self.sheets and not self.sources.contain(context.reading):
            yield from sky.wetness_faults(context, self.sheets)
            yield from sky.sun_faults(context, self.sheets)
            yield from sky.count_faults(context.reading, self.sheets)

    def _is_exempt(self, claim: Claim, context: Context) -> bool:
        return (
            exemptions.is_general(claim, context)
            or exemptions.is_a_limit(claim, self.question, self.sheets)
            or not (self.sheets or exemptions.needs_a_lookup(claim, context, self.question))
        )

    def _objection(self, claim: Claim, possible: list[Scope], context: Context) -> str | None:
        if not self.sheets:
            return NO_LOOKUP
        after = context.reading.folded[claim.figure.end :]
        if claim.fields[0] in AMOUNTS and after.startswith(" chance"):
            return NOT_A_CHANCE
        if not holds(claim, possible, self.sheets):
            return correction(claim, possible[0], self.sheets)
        if _is_for_the_day(claim, context):
            shared = holds(replace(claim, fields=("wet_share",)), possible, self.sheets)
            return None if shared else HOURLY_CHANCE
        return None

    def _scopes(self, claim: Claim, settings: dict[str, Setting], reading: Reading) -> list[Scope]:
        if not self.english:
            return [Scope()]
        hours, ranged = settings["hours"], len(claim.figure.ends) > 1
        if hours.values:
            instant = hours.exact and hours.values[0][0] == hours.values[0][1]
            felt = claim.fields[0] == "feels_like"
            if (
                (claim.roles & {"high", "low"} and not hours.exact)  # "an afternoon high"
                or (ranged and instant)  # "from 3 to 9°C by noon"
                or (claim.fields[0] in AMOUNTS and hours.exact)  # "5 mm, from 15:00"
            ):
                settings["hours"] = replace(hours, sure=False)
            elif felt and instant and reading.clocks and not (ranged or claim.roles):
                settings["hours"] = replace(hours, sure=True)  # "9°C at noon, feeling like 6°C"
        found = scopes(settings)
        clause = reading.folded[slice(*reading.clause(claim.figure))]
        if claim.relation in ("above", "below") and "at times" in clause:  # not of every hour
            found += [scope._replace(loose=True) for scope in found]
        if ranged:  # "highs of 8 to 12°C" is about several days
            return [scope._replace(overall=False) for scope in found]
        return found


def _is_for_the_day(claim: Claim, context: Context) -> bool:
    """Whether a figure is given outright as the chance of rain for a whole day."""
    plain = claim.relation in ("equal", "about") and not claim.roles and len(claim.figure.ends) == 1
    whole = "whole" in claim.flags and "hourly" not in context.reading.words
    named = claim.fields[0] == CHANCE and CHANCE in claim.flags
    return named and plain and whole and claim.figure.ends[0] > 0


def _clause(reading: Reading, spot: Spot) -> str:
    """The words around a fault, cut between words if they are many."""
    start, end = reading.clause(spot)
    if start < spot.start - 80:
        start = max(reading.text.find(" ", spot.start - 80, spot.start), spot.start - 80)
    if end > spot.end + 80:
        end = max(reading.text.rfind(" ", spot.end, spot.end + 80), spot.end)
    return reading.text[start:end].strip(" ,;.:-—")
