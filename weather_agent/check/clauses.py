"""A sentence as clauses of tokens. A clause holds one thought, with its own place and time."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace

from weather_agent.check import days, hours
from weather_agent.check.figures import figures
from weather_agent.check.places import Gazetteer
from weather_agent.check.vocabulary import Mention, Vocabulary, count_words, fold, without

Kinds = str | Collection[str]  # a string holds them between spaces
SETTING = {
    "place",
    "days",
    "hours",
    "any-place",
    "about",
    "to",
    "or",
    "will",
    "comma",
    "and",
    "article",
}
STATEMENT = {"not", "mostly", "if", "will"}  # no label has these
PUNCTUATION = re.compile(r"(?P<comma>[,()]|:(?!\d))|(?P<but>[;—]| - )")
LONG_WORD = re.compile(r"[^\W\d]{4}|[ぁ-힣]{2}")  # longer than "on" or "the"
POSTPOSITIONS = {"tr", "ko", "ja", "hi"}  # "until" comes after the time


@dataclass(eq=False)
class Clause:
    reading: ParsedSentence
    start: int
    end: int
    tokens: list[Mention]
    opens: bool = True  # it starts a statement, where others go on with "and", "with" or a comma
    asides: list[Mention] = field(default_factory=list)  # places and times that may be meant too

    def all(self, kinds: Kinds) -> list[Mention]:
        kinds = kinds.split() if isinstance(kinds, str) else kinds
        return [token for token in self.tokens if token.kind in kinds]

    def has(self, kinds: Kinds) -> bool:
        return bool(self.all(kinds))

    def before(self, token: Mention, kinds: Kinds, within: int = 99) -> Mention | None:
        """The nearest token of these kinds, within so many words and with no figure in between."""
        earlier = (other for other in reversed(self.tokens) if other.end <= token.start)
        return self._first(token, earlier, self.all(kinds), within)

    def after(self, token: Mention, kinds: Kinds, within: int = 99) -> Mention | None:
        later = (other for other in self.tokens if other.start >= token.end)
        return self._first(token, later, self.all(kinds), within)

    def near(self, token: Mention, kinds: Kinds, within: int) -> Mention | None:
        return self.before(token, kinds, within) or self.after(token, kinds, within)

    def distance(self, one: Mention, other: Mention) -> int:
        """In words. Places and times do not count: "the high in Leeds tomorrow is 9°C"."""
        start, end = min(one.end, other.end), max(one.start, other.start)
        read = {t.start for t in self.tokens if start <= t.start < end and t.kind not in SETTING}
        return len(read) + count_words(self.reading.unread[start:end])

    def _first(
        self, token: Mention, others: Iterable[Mention], wanted: list[Mention], within: int
    ) -> Mention | None:
        found = next(
            (t for t in others if t in wanted or (t.kind == "figure" and t.value.unit)), None
        )
        return (
            found if found and found in wanted and self.distance(token, found) <= within else None
        )

    @property
    def measures(self) -> list[Mention]:
        """Its figures that have a unit."""
        return [token for token in self.all("figure") if token.value.unit]

    @property
    def times(self) -> list[Mention]:
        """Its hours, apart from vague ones such as "later"."""
        return [token for token in self.all("hours") if token.value != [hours.SOMETIME]]

    @property
    def joined(self) -> list[Clause]:
        """Its neighbours in the same statement."""
        return self.earlier[: not self.opens] + [c for c in self.later[:1] if not c.opens]

    def words_after(self, token: Mention) -> int:
        """How many follow that mean nothing to us."""
        return count_words(self.reading.unread[token.end : self.end])

    @property
    def text(self) -> str:
        text = self.reading.text[self.start : self.end].strip(" ,;.:-—(")
        return text + ")" * (text.count("(") > text.count(")"))

    @property
    def unread_words(self) -> int:
        return count_words(self.reading.unread[self.start : self.end])

    @property
    def only_sets(self) -> bool:
        """It gives a place or a time, and says nothing of it."""
        return all(token.kind in SETTING or token.kind in hours.WAYS for token in self.tokens)

    @property
    def earlier(self) -> list[Clause]:
        """The clauses before it in its sentence, nearest first."""
        return [clause for clause in reversed(self.reading.clauses) if clause.start < self.start]

    @property
    def later(self) -> list[Clause]:
        return [clause for clause in self.reading.clauses if clause.start > self.start]


class ParsedSentence:
    """One sentence, read. `label` is the length of an opening such as "Saturday: "."""

    def __init__(self, text: str, label: int, words: Vocabulary, gazetteer: Gazetteer) -> None:
        self.text, self.folded, self.english = text, fold(text), words.language == "en"
        tokens = _tokens(text, self.folded, words, gazetteer)
        self.label = 0 if any(t.start < label and t.kind in STATEMENT for t in tokens) else label
        self.unread = without(self.folded, tokens)
        marks = PUNCTUATION.finditer(self.unread)
        tokens += [Mention(str(mark.lastgroup), *mark.span()) for mark in marks]
        self.tokens = sorted(tokens, key=lambda token: token.start)
        self.clauses = list(self._gathered(self._pieces()))
        for clause in self.clauses:
            behind = words.language in POSTPOSITIONS
            clause.tokens = [_with_way(token, clause, behind) for token in clause.tokens]

    def has(self, kinds: Kinds) -> bool:
        return any(clause.has(kinds) for clause in self.clauses)

    def _pieces(self) -> list[Clause]:
        pieces, last = [Clause(self, 0, len(self.text), [])], ""
        for token in self.tokens:
            piece, word = pieces[-1], self.folded[token.start : token.end]
            if token.kind not in ("comma", "and", "but") or token.start < self.label:
                piece.tokens.append(token)
                continue
            piece.end, opens = token.start, token.kind == "but"
            if not self.folded[piece.start : piece.end].strip():  # as in ", and"
                opens = pieces.pop().opens or opens or (last, word) == (",", "and")
            pieces.append(Clause(self, token.end, len(self.text), [], opens))
            last = word
        return pieces

    def _gathered(self, pieces: list[Clause]) -> Iterator[Clause]:
        """A piece with only a place or a time belongs to its neighbour: "At 5pm, it is 9°C"."""
        clause, *rest = pieces
        resumes = False  # after "(Friday 3 May)"
        for piece in rest:
            marks = self.folded[piece.start - 1] + self.folded[piece.end :][:1]
            frames = clause.only_sets and clause.unread_words < 5 and marks[0] != ":"
            answers = [t.kind for t in clause.tokens] == [
                "not"
            ] and clause.unread_words < 3  # "No, tomorrow, ..."
            trails = piece.only_sets and not answers and (marks != ")(" or not piece.tokens)
            if piece.opens or not (frames or trails or (resumes and marks[0] == ")")):
                yield clause
                clause, resumes = replace(piece, opens=piece.opens or answers), False
            elif (
                frames
                or marks[0] == ")"
                or not LONG_WORD.search(self.unread, piece.start, piece.end)
            ):
                clause.tokens, clause.end = clause.tokens + piece.tokens, piece.end
                resumes = piece.only_sets and marks[-1] == ")"
            else:  # "12°C, ideal for an evening walk"
                clause.asides += piece.tokens
        yield clause


def _with_way(token: Mention, clause: Clause, behind: bool) -> Mention:
    """Joins "until" to "5pm", and "through" to "Sunday"."""
    if token.kind not in ("days", "hours"):
        return token
    ways = hours.WAYS | {"to"} if token.kind == "days" else hours.WAYS
    way = (clause.after if behind else clause.before)(token, ways, within=1)
    low, high = sorted([way.start, token.start]) if way else (0, 0)
    if not way or any(low < time.start < high for time in clause.times):
        return token
    if token.kind == "days":
        return replace(token, value=replace(token.value, way=way.kind))
    return replace(token, value=[reading.with_way(way.kind) for reading in token.value])


def _tokens(text: str, folded: str, words: Vocabulary, gazetteer: Gazetteer) -> list[Mention]:
    """Each reader takes its own characters, so that the 5 of "5 May" is no figure."""
    places = list(gazetteer.places(text, folded))
    folded = without(folded, places)
    dates = list(days.dates(text, folded, words))
    clocks = list(hours.clocks(without(folded, dates), words.language))
    numbers = figures(without(folded, dates + clocks), words)
    left = without(folded, dates + clocks + [token for token in numbers if token.value.unit])
    found = []
    for token in (word for word in words.find(folded) if left[word.start] == folded[word.start]):
        if token.kind in days.OFFSETS or token.kind in days.STRETCHES:
            dates.append(
                replace(token, kind="days", value=days.NamedDays(days.DayName(token.kind)))
            )
        elif token.kind in hours.PARTS:
            found.append(replace(token, kind="hours", value=hours.PARTS[token.kind]))
        else:
            found.append(token)
    dates = days.joined(dates, folded)
    found = [t for t in found if not any(day.start < t.start < day.end for day in dates)]
    return places + dates + clocks + numbers + found
