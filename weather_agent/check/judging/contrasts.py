"""A draft against itself: "wetter, with 90 mm against 120 mm", "it climbs from 9°C to 4°C".

This needs no data, so it also serves for past years and for whatever else we cannot rank.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from weather_agent.check.corrections import Objection
from weather_agent.check.judging.claims import NAMED
from weather_agent.check.judging.comparisons import DEGREES
from weather_agent.check.judging.courses import SIGNS, moving
from weather_agent.check.reading.clauses import Clause
from weather_agent.check.reading.figures import measure
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention, fold
from weather_agent.weather.quantities import Quantity

OPPOSITE = Objection("the figures beside it say the opposite")
FROM = re.compile(r"(?: \w+){0,2},? from (?:about |around )?")
TO = re.compile(r"[^,;(]* to (?:about |around |just )?")
NAME = re.compile(r"\b[A-Z][^\W\d]{2,}")


class Direction(NamedTuple):
    """Which way a quantity is said to differ or to move, and at what places and times."""

    sign: int
    quantity: Quantity
    subject: set[str]


def comparison(token: Mention, context: Context) -> Objection | None:
    """It passes if any pair of figures beside it bears it out."""
    clause, sign = context.clause, DEGREES[token.kind][0]
    if token.kind in ("better", "milder") or clause.has("not", "if", "maybe", "feels_like"):
        return None
    pairs = [
        (ours - theirs, _order(token, clause, one, other))
        for one, other in pairwise(_bearing_on(clause, context))
        if _is_a_pair(one, other, DEGREES[token.kind][1])
        for ours, theirs in zip(
            one.measures[-1].value.ends, other.measures[0].value.ends, strict=False
        )
    ]
    if pairs and all(sign * gap * order < 0 for gap, order in pairs):
        return OPPOSITE
    size = clause.before(token, "figure", within=0)  # "5 degrees warmer"
    if not (pairs and size and measure(size.value.unit) == "°C"):
        return None
    least, most = size.value.ends[0] * 0.8 - 2, size.value.ends[-1] * 1.2 + 2
    is_near = any(least <= abs(gap) <= most for gap, _ in pairs)
    return None if is_near else Objection("the figures beside it differ by another amount")


def movement(token: Mention, context: Context) -> Objection | None:
    """Judges "it climbs from 9°C to 4°C", "9°C, rising to 4°C" and the like."""
    clause = context.clause
    figures = [each.value for each in _ends_of_move(token, clause)]
    if clause.has("not") or not figures or figures[0].unit != figures[-1].unit:
        return None
    if figures[1:]:
        change = figures[-1].ends[0] - figures[0].ends[0]
    else:  # "from 9 to 4°C" is read as one range
        change = 0 if not figures[0].ends[1:] else -1 if figures[0].downward else 1
    return OPPOSITE if change * SIGNS[token.kind] < 0 else None


def _ends_of_move(token: Mention, clause: Clause) -> list[Mention]:
    """The figures that a rise or a fall runs between, if its sentence makes that plain."""
    sentence, text = clause.sentence, clause.sentence.folded
    figures = [figure for part in sentence.clauses for figure in part.measures]
    before = [each for each in figures if each.start < token.start]
    if not (after := figures[len(before) :]):
        return []
    gap = text[token.end : after[0].start]
    if FROM.fullmatch(gap) and after[1:]:
        return after[:2] if TO.fullmatch(text, after[0].end, after[1].start) else []
    if FROM.fullmatch(gap):
        return after if " to " in text[after[0].start : after[0].end] else []
    if gap == " to " and len(before) == 1 and clause.text.startswith(text[token.start : token.end]):
        is_unclear = before[0].value.ends[1:] or sentence.has("high", "low")
        return [] if is_unclear else [*before, after[0]]
    listed = (part for part in clause.later if part.measures)  # ": 49% at 7 pm, 12% by 10 pm"
    is_timed = all(part.times and not (part.opens or part.has("days", *NAMED)) for part in listed)
    return (
        after
        if clause.ends_with(":") and len(after) == 2 and is_timed and not clause.measures
        else []
    )


def restatement(question: Clause, yes: bool, context: Context) -> Objection | None:
    """Judges "yes, it turns warmer" to "is it getting colder?"."""
    answer = next((c for c in context.opening.clauses[:2] if c.has(*DEGREES, *SIGNS)), None)
    if not answer or context.opening.has("not", "but", "most") or question.has("not", "or", "much"):
        return None
    if answer.has("formerly") or len(answer.strange_words()) > (not answer.sentence.english):
        return None  # "yes, dress warmer"
    asked, said = (_direction(replace(context, clause=each)) for each in (question, answer))
    if not (asked and said) or asked.quantity is not said.quantity:
        return None
    is_in_step = (asked.sign == said.sign) == yes
    if is_in_step or not said.subject <= asked.subject:  # "no, Sunday is the warmer"
        return None
    return Objection("the words after it say the opposite")


def _direction(context: Context) -> Direction | None:
    """It is None unless the clause says just one such thing."""
    clause = context.clause
    words = clause.all(*DEGREES, *SIGNS)
    if len(words) != 1 or words[0].kind in ("better", "milder"):
        return None
    (word,) = words
    than = clause.after(word, "than")
    named = [*clause.all("days"), *clause.times]
    if len({scope.report.place for scope in context.data.scopes}) != 1:
        named += clause.all("place")
    text = clause.sentence.folded
    subject = {text[each.start : each.end] for each in named if not than or each.start < than.start}
    if word.kind in DEGREES:
        return Direction(DEGREES[word.kind][0], DEGREES[word.kind][1][0], subject)
    quantity = moving(word, context)
    return Direction(SIGNS[word.kind], quantity, subject) if quantity else None


def _is_a_pair(one: Clause, other: Clause, quantities: list[Quantity]) -> bool:
    """Whether two clauses set like against like: "12°C in Rome, against 9°C in Oslo"."""
    if not (other.has("aside") and len(one.measures) == len(other.measures) > 0) or other.times:
        return False
    unit, named = one.measures[-1].value.unit, {NAMED[word.kind] for word in one.all(*NAMED)}
    is_alike = unit == other.measures[0].value.unit and measure(unit) == quantities[0].unit
    return is_alike and (not named or not named.isdisjoint(quantities))


def _order(word: Mention, clause: Clause, one: Clause, other: Clause) -> int:
    """1 if the subject's figure is the first, -1 if it is the second, and 0 if we cannot tell."""
    than = clause.after(word, "than")
    split = than.start if than else clause.end
    subject, rival = _names(clause, clause.start, split), _names(clause, split, clause.end)
    first, second = (_names(each, each.start, each.end) for each in (one, other))
    if not (first or second):
        return 1 if one.sentence is clause.sentence else 0
    return bool(subject & first or rival & second) - bool(subject & second or rival & first)


def _bearing_on(clause: Clause, context: Context) -> Iterator[Clause]:
    """The clause and those after it, into the next sentence, as far as another comparison."""
    sentence = (
        context.opening
        if clause.sentence in {c.sentence for c in context.asked}
        else clause.sentence
    )
    following = context.following.clauses if context.following else []
    yield clause
    for other in [*(clause.later if sentence is clause.sentence else sentence.clauses), *following]:
        if other.has(*DEGREES):
            return
        yield other


def _names(clause: Clause, start: int, end: int) -> set[str]:
    """The places and days between two positions. Any capitalised word may be a place."""
    sentence = clause.sentence
    days = (sentence.folded[t.start : t.end] for t in clause.all("days") if start <= t.start < end)
    names = map(fold, NAME.findall(sentence.text, start, end))
    return {*days, *(name for name in names if not sentence.words.plain.fullmatch(name))}
