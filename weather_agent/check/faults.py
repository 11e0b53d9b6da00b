"""The walk through a text: each token that makes a claim goes to the judge of its kind."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import cache, partial
from itertools import zip_longest
from typing import NamedTuple

from weather_agent.check.corrections import Objection
from weather_agent.check.data import Data
from weather_agent.check.judging import (
    amounts,
    certainty,
    comparisons,
    countdowns,
    courses,
    departures,
    outings,
    past_rankings,
    past_years,
    states,
    sun_and_grades,
    topic,
    verdicts,
    warnings,
)
from weather_agent.check.judging.claims import claim_of
from weather_agent.check.judging.quotations import Sources
from weather_agent.check.kinds import Kind
from weather_agent.check.reading.clauses import STATEMENT, ParsedSentence
from weather_agent.check.reading.layout import Sentence, sentences
from weather_agent.check.reading.tokens import Gazetteer
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention, fold, language_of, vocabulary
from weather_agent.weather.report import Report

MOST_FAULTS = 6  # that a model is told of
MOST_TEXT, MOST_WORK = 20_000, 1500  # these bound the time taken
MOST_QUESTION = 400  # characters, from its end
MOST_QUOTED = 160
TOO_LONG = "There is too much to check, so give only what matters."
NO_LOOKUP = Objection("no weather has been looked up, so use a tool first")
OPENING = Mention("opening", 0, 0)  # each clause of a draft's first sentence has one

Judge = Callable[[Mention, Context], Objection | None]
JUDGES: list[tuple[set[Kind], Judge]] = [
    ({"opening"}, verdicts.yes_or_no),
    ({"opening"}, outings.objection),
    ({"figure"}, amounts.objection),
    (states.KINDS, states.objection),
    ({"starts", "stops"}, states.unnamed),
    (set(comparisons.DEGREES), comparisons.objection),
    ({"hours"}, comparisons.window),
    ({"window"}, comparisons.no_window),
    (set(courses.SIGNS), courses.trend),
    ({"warning"}, warnings.objection),
    ({"disaster"}, warnings.disaster),
    ({"days"}, sun_and_grades.weekday),
    (set(sun_and_grades.SUN_TIMES), sun_and_grades.sun_time),
    (sun_and_grades.GRADED, sun_and_grades.grade),
    (set(sun_and_grades.POINTS), sun_and_grades.direction),
    ({"unknown", "normal", *certainty.NOT_ALWAYS_FETCHED}, certainty.unfetched),
    ({"head-wind", "tail-wind"}, sun_and_grades.wind_on_the_way),
    ({"figure"}, countdowns.objection),
    ({"hours"}, departures.objection),
    ({"better"}, departures.better_day),
    ({"yes", "most", "unknown"}, past_rankings.objection),
]
# These know their claims by the wording, so `topic` is not asked.
BY_WORDING = {
    outings.objection,
    countdowns.objection,
    departures.objection,
    departures.better_day,
    past_rankings.objection,
}


class Dispute(NamedTuple):
    sentence: Sentence
    words: str  # of the clause in it that the data contradicts
    objection: Objection


class TooLongError(Exception):
    """The text would take too long to check."""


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

    `question` is the user's recent words, a line for each question. `quotable` and `returned` are
    other texts whose words and figures may be repeated: the errors of tools, and what other tools
    gave. The reports' own notes and warnings always may.
    """
    try:
        found = disputes(text, reports, now, question, [*quotable, *returned])
    except TooLongError:
        return [TOO_LONG]
    return as_faults(found)


def as_faults(found: Sequence[Dispute]) -> list[str]:
    faults = {each.words: f'"{each.words}" seems wrong: {each.objection.why}.' for each in found}
    return [*faults.values()][:MOST_FAULTS]


def disputes(
    text: str, reports: Sequence[Report], now: datetime, question: str, quotable: Sequence[str]
) -> list[Dispute]:
    """Each clause that the reports contradict, with the first objection to it."""
    data = Data(reports, now)
    sources = Sources(data, quotable)
    found: dict[tuple[Sentence, str], Objection] = {}
    for judge, token, context in _claims(text[:MOST_TEXT], question[-MOST_QUESTION:], data):
        clause = context.sentence, context.clause.text[:MOST_QUOTED]
        objection = clause not in found and _objection(judge, token, context)
        if objection and not sources.gave(token, context):
            found[clause] = objection
        if data.work > MOST_WORK:
            raise TooLongError
    if len(text) > MOST_TEXT:
        raise TooLongError
    return [Dispute(*clause, objection) for clause, objection in found.items()]


def _claims(text: str, question: str, data: Data) -> Iterator[tuple[Judge, Mention, Context]]:
    reports, words = [scope.report for scope in data.scopes], vocabulary(language_of(text))
    gazetteer = Gazetteer(reports, text, question, words.language)
    read = cache(lambda sentence, label: ParsedSentence(sentence, label, words, gazetteer))
    last = [sentence.text for sentence in sentences(question.rpartition("\n")[2])]
    asking = [sentence for sentence in last if "?" in fold(sentence)] or last
    asked = [clause for sentence in asking for clause in read(sentence, 0).clauses]
    found = list(dict.fromkeys(sentences(text)))
    for sentence, after in zip_longest(found, found[1:]):
        around = partial(
            Context,
            sentence=sentence,
            headings=[h for h in (read(h, 0) for h in sentence.headings) if not h.has(*STATEMENT)],
            earlier=[read(earlier, 0) for earlier in sentence.earlier],
            following=read(after.text, after.label) if after and not after.label else None,
            unnamed=gazetteer.unnamed,
            data=data,
            question=read(question, 0),
            asked=asked,
            opening=read(found[0].text, found[0].label),
        )
        for clause in read(sentence.text, sentence.label).clauses:
            opening = [OPENING] if sentence is found[0] else []
            for kinds, judge in JUDGES:
                tokens = (token for token in (*opening, *clause.tokens) if token.kind in kinds)
                yield from ((judge, token, around(clause)) for token in tokens)


def _objection(judge: Judge, token: Mention, context: Context) -> Objection | None:
    if judge in BY_WORDING:
        return None if context.clause.sentence.folded.endswith("?") else judge(token, context)
    if context.data.records:
        return _with_past_years(judge, token, context)
    if not topic.is_a_claim(token, context):
        return None
    if context.data.scopes or token.kind in ("warning", "disaster"):
        return judge(token, context)
    weather = token.kind in states.KINDS or (token.kind == "figure" and claim_of(token, context))
    return NO_LOOKUP if weather and topic.needs_a_lookup(token, context) else None


def _with_past_years(judge: Judge, token: Mention, context: Context) -> Objection | None:
    """Only figures and dates are judged, and one may stand if a forecast beside them has it."""
    if token.kind not in ("figure", "days"):
        return None
    found = past_years.objection(token, context)
    return found if found and (not context.data.scopes or judge(token, context)) else None
