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
NAME = re.compile(r"\b[A-Z][^\W\d]{2,}")


class Direction(NamedTuple):
    """Which way a quantity is said to differ or to move, and at what places and times."""

    sign: int
    quantity: Quantity
    subject: set[str]


def comparison(token: Mention, context: Context) -> Objection | None:
    """It passes if any pair of figures beside it bears it out."""
    clause, (sign, quantities) = context.clause, DEGREES[token.kind]
    if token.kind in ("better", "milder") or clause.has("not", "if", "maybe", "feels_like"):
        return None
    (subject, rival), leads = _sides(clause, token), []
    for one, other in pairwise(_bearing_on(clause, context)):
        if not (other.has("aside") and one.measures and other.measures):
            continue
        ours, theirs = one.measures[-1].value, other.measures[0].value
        named = {NAMED[word.kind] for word in one.all(*NAMED)}
        if ours.unit != theirs.unit or measure(ours.unit) != quantities[0].unit:
            continue
        if (named and named.isdisjoint(quantities)) or len(one.measures) != len(other.measures):
            continue
        first, second = (_names(each, each.start, each.end) for each in (one, other))
        in_order = bool(subject & first or rival & second)
        crossed = bool(subject & second or rival & first)
        if in_order == crossed and (crossed or second):
            return None  # we cannot tell whose figure is whose
        if crossed:
            ours, theirs = theirs, ours
        leads += [sign * (a - b) for a, b in zip(ours.ends, theirs.ends, strict=False)]
    if leads and max(leads) < 0:
        return OPPOSITE
    return None


def movement(token: Mention, context: Context) -> Objection | None:
    """Judges "it climbs from 9°C to 4°C"."""
    clause = context.clause
    start = clause.after(token, "from", within=1)
    figures = [each for each in clause.measures if start and each.start > start.start][:2]
    if not (start and figures and clause.distance(start, figures[0]) < 2) or clause.has("not"):
        return None
    first, last = figures[0].value, figures[-1].value
    if figures[1:] and first.unit == last.unit and clause.before(figures[1], "to"):
        change = last.ends[0] - first.ends[0]
    elif " to " in clause.sentence.folded[figures[0].start : figures[0].end]:
        change = -1 if first.downward else 1
    else:
        return None
    return OPPOSITE if change * SIGNS[token.kind] < 0 else None


def restatement(question: Clause, yes: bool, context: Context) -> Objection | None:
    """Judges "yes, it turns warmer" to "is it getting colder?"."""
    answer = next((c for c in context.opening.clauses[:2] if c.has(*DEGREES, *SIGNS)), None)
    if not answer or context.opening.has("not", "but", "most") or question.has("not", "or", "much"):
        return None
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


def _sides(clause: Clause, word: Mention) -> tuple[set[str], set[str]]:
    """The names of what is compared, and of what it is compared with."""
    than = clause.after(word, "than")
    split = than.start if than else clause.end
    return _names(clause, clause.start, split), _names(clause, split, clause.end)


def _bearing_on(clause: Clause, context: Context) -> Iterator[Clause]:
    """The clause and those after it, into the next sentence, as far as another comparison."""
    sentence = context.opening if clause in context.asked else clause.sentence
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
