"""The walk through a text: each token that makes a claim goes to the judge of its kind."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import cache, partial
from itertools import zip_longest

from weather_agent.check.data import Data
from weather_agent.check.judging import (
    amounts,
    certainty,
    comparisons,
    exemptions,
    peaks,
    states,
    sun_and_grades,
    warnings,
)
from weather_agent.check.judging.claims import claim_of
from weather_agent.check.kinds import Kind
from weather_agent.check.reading.clauses import STATEMENT, ParsedSentence
from weather_agent.check.reading.layout import sentences
from weather_agent.check.reading.tokens import Gazetteer
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention, language_of, vocabulary
from weather_agent.weather.report import Report
from weather_agent.wording.changes import changes

MOST_FAULTS = 6
MOST_TEXT, MOST_WORK = 20_000, 1500  # these bound the time taken
MOST_QUESTION = 400  # characters, from its end
MOST_QUOTED = 160
TOO_LONG = "There is too much to check, so give only what matters."
NO_LOOKUP = "no weather has been looked up, so use a tool first"

# A judge returns what the data holds instead, or None if it has no objection.
Judge = Callable[[Mention, Context], str | None]
JUDGES: list[tuple[set[Kind], Judge]] = [
    ({"figure"}, amounts.objection),
    (states.KINDS, states.objection),
    ({"starts", "stops"}, states.unnamed),
    (set(comparisons.DEGREES), comparisons.objection),
    ({"hours"}, comparisons.window),
    ({"most", "climax"}, peaks.peak_time),
    ({"rising", "easing"}, peaks.wind_change),
    ({"warning"}, warnings.objection),
    ({"days"}, sun_and_grades.weekday),
    (sun_and_grades.SUN_TIMES, sun_and_grades.sun_time),
    ({"hours"}, sun_and_grades.bare_sun_time),
    ({"new-moon", "full-moon"}, sun_and_grades.moon),
    (sun_and_grades.GRADED, sun_and_grades.grade),
    (set(sun_and_grades.POINTS), sun_and_grades.direction),
    ({"unknown", "normal", *certainty.NOT_ALWAYS_FETCHED}, certainty.unfetched),
    ({"certain", "settled"}, certainty.too_sure),
    ({"ensemble", *certainty.SHARES}, certainty.share_of_runs),
]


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
    the errors of tools; the reports' own notes and warnings always may. `returned` is what other
    tools gave, whose figures may be given in any words, as may those of an earlier forecast
    that a report is compared with.
    """
    data = Data(reports, now)
    sources = exemptions.Sources(reports, [*quotable, *returned, *map(changes, data.scopes)])
    faults: dict[str, str] = {}
    for judge, token, context in _claims(text[:MOST_TEXT], question[-MOST_QUESTION:], data):
        words = context.clause.text[:MOST_QUOTED]
        why = words not in faults and _objection(judge, token, context)
        if why and not sources.gave(token, context):
            faults[words] = f'"{words}" seems wrong: {why}.'
        if len(faults) == MOST_FAULTS or data.work > MOST_WORK:
            break
    if data.work > MOST_WORK or len(text) > MOST_TEXT:
        return [*faults.values(), TOO_LONG]
    return [*faults.values()]


def _claims(text: str, question: str, data: Data) -> Iterator[tuple[Judge, Mention, Context]]:
    reports, words = [scope.report for scope in data.scopes], vocabulary(language_of(text))
    gazetteer = Gazetteer(reports, text, question, words.language)
    read = cache(lambda sentence, label: ParsedSentence(sentence, label, words, gazetteer))
    found = list(dict.fromkeys(sentences(text)))
    for sentence, after in zip_longest(found, found[1:]):
        around = partial(
            Context,
            headings=[h for h in (read(h, 0) for h in sentence.headings) if not h.has(*STATEMENT)],
            earlier=[read(earlier, 0) for earlier in sentence.earlier],
            following=read(after.text, after.label) if after and not after.label else None,
            listed=sentence.listed,
            unnamed=gazetteer.unnamed,
            data=data,
            question=read(question, 0),
        )
        for clause in read(sentence.text, sentence.label).clauses:
            for kinds, judge in JUDGES:
                yield from ((judge, token, around(clause)) for token in clause.all(*kinds))


def _objection(judge: Judge, token: Mention, context: Context) -> str | None:
    if exemptions.is_supposed(token, context) or exemptions.is_of_the_surroundings(token, context):
        return None
    if token.kind == "figure" and exemptions.is_a_limit(token, context):
        return None
    if context.data.scopes or token.kind == "warning":
        return judge(token, context)
    weather = token.kind in states.KINDS or (token.kind == "figure" and claim_of(token, context))
    return NO_LOOKUP if weather and exemptions.needs_a_lookup(token, context) else None
