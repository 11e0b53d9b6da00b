"""A sentence as clauses of tokens. A clause holds one thought, with its own place and time."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from sys import maxsize

from weather_agent.check.kinds import Cue, Kind, kind_named
from weather_agent.check.reading import hours
from weather_agent.check.reading.tokens import Gazetteer, tokens_in
from weather_agent.check.vocabulary import Mention, Vocabulary, fold, without, words_in

# These kinds name or join places and times, and say nothing of the weather.
FRAME: set[Kind] = {"place", "days", "hours", "any-place", "about", "will"}
FRAME |= {"to", "or", "and", "comma", "article"}
STATEMENT: set[Kind] = {"not", "mostly", "if", "will", "yes", "no", "but"}  # no label has these
PUNCTUATION = re.compile(r"(?P<comma>[,()]|:(?!\d))|(?P<but>[;—]| - )")
NAME = re.compile(r"(?<=[Tt]he )[A-Z]\w+")
LONG_WORD = re.compile(r"[^\W\d]{4}|[ぁ-힣]{2}|[☀-➿🌀-🫿]")  # more than "on" or "the"; an emoji
AND = {"and", "und", "y", "et", "e"}  # after a comma, these start a statement
POSTPOSITIONS = {"tr", "ko", "ja", "hi"}  # "until" comes after the time


@dataclass(eq=False)
class Clause:
    """A part of a sentence. The rules ask it which kinds of token it has, and where."""

    sentence: ParsedSentence
    start: int
    end: int
    tokens: list[Mention]
    opens: bool = True  # it starts a statement, where others go on with "and", "with" or a comma
    asides: list[Mention] = field(default_factory=list)  # places and times that may be meant too

    def all(self, *kinds: Kind) -> list[Mention]:
        return [token for token in self.tokens if token.kind in kinds]

    def has(self, *kinds: Kind) -> bool:
        return bool(self.all(*kinds))

    def mentions(self, *cues: Cue) -> bool:
        return self.sentence.words.mentions(fold(self.text), *cues)

    def before(self, token: Mention, *kinds: Kind, within: int = 99) -> Mention | None:
        """The nearest token of these kinds, within so many words and with no figure in between."""
        earlier = (other for other in reversed(self.tokens) if other.end <= token.start)
        return self._first(token, earlier, self.all(*kinds), within)

    def after(self, token: Mention, *kinds: Kind, within: int = 99) -> Mention | None:
        later = (other for other in self.tokens if other.start >= token.end)
        return self._first(token, later, self.all(*kinds), within)

    def near(self, token: Mention, *kinds: Kind, within: int) -> Mention | None:
        return self.before(token, *kinds, within=within) or self.after(token, *kinds, within=within)

    def distance(self, one: Mention, other: Mention) -> int:
        """The number of words between two tokens, apart from places and times."""
        start, end = min(one.end, other.end), max(one.start, other.start)
        read = {t.start for t in self.tokens if start <= t.start < end and t.kind not in FRAME}
        return len(read) + len(words_in(self.sentence.unread[start:end]))

    def _first(
        self, token: Mention, others: Iterable[Mention], wanted: list[Mention], within: int
    ) -> Mention | None:
        for other in others:
            if other in wanted:
                return other if self.distance(token, other) <= within else None
            if other.kind == "figure" and other.value.unit:
                break
        return None

    @property
    def measures(self) -> list[Mention]:
        """Its figures that have a unit."""
        return [token for token in self.all("figure") if token.value.unit]

    @property
    def times(self) -> list[Mention]:
        """Its hours, apart from vague ones such as "later"."""
        return [token for token in self.all("hours") if token.value != [hours.SOMETIME]]

    @property
    def dated(self) -> bool:
        """Whether it names a certain day or week, as "nights" and "in May" do not."""
        names = (token.value.first for token in self.all("days"))
        return any(name.day or not (name.month or name.word == "any-day") for name in names)

    @property
    def timed(self) -> bool:
        """Whether it names a certain day or time of day."""
        return self.dated or bool(self.times and not self.has("days"))

    @property
    def has_unread_time(self) -> bool:
        """Whether a part of a time is left over, as in "sábado 17" and "until the vows"."""
        numbers = (token for token in self.all("figure") if not token.value.unit)
        is_stray = any(self.before(n, "days", "to", *hours.WAYS, within=0) for n in numbers)
        return is_stray or any(map(self._leads_nowhere, self.all("until", "before", "after")))

    def _leads_nowhere(self, way: Mention) -> bool:
        return self.sentence.english and not self.after(way, "days", "hours", "place", within=1)

    @property
    def statement(self) -> list[Clause]:
        """Itself and the clauses before it, back to the one that opens their statement."""
        return [self] if self.opens else [self, *self.earlier[0].statement]

    def ends_with(self, mark: str) -> bool:
        return self.sentence.folded.startswith(mark, self.end)

    @property
    def joined(self) -> list[Clause]:
        """Its neighbours in the same statement."""
        before = [] if self.opens else self.earlier[:1]
        return before + [c for c in self.later[:1] if not c.opens]

    def words_after(self, token: Mention) -> int:
        """The number of unknown words between a token and the end of the clause."""
        return len(words_in(self.sentence.unread[token.end : self.end]))

    @property
    def text(self) -> str:
        text = self.sentence.text[self.start : self.end].strip(" ,;.:-—(")
        return f"{text})" if text.count("(") > text.count(")") else text

    @property
    def unread_words(self) -> int:
        return len(words_in(self.sentence.unread[self.start : self.end]))

    def strange_words(self, start: int = 0, end: int = maxsize) -> list[str]:
        """Its words between two positions that are no part of plain talk of the weather."""
        plain = self.sentence.words.plain
        words = words_in(self.sentence.unnamed[max(start, self.start) : min(end, self.end)])
        return [word for word in words if not plain.fullmatch(word.split("'")[0])]

    def describes_a_thing(self, token: Mention) -> bool:
        """Whether a strange word comes straight after the token, as a noun after its adjective."""
        following = re.match(r"[- ][a-z]+", self.sentence.unread[token.end : self.end])
        return bool(following and self.strange_words(token.end, token.end + following.end()))

    @property
    def only_sets(self) -> bool:
        """Whether it only gives a place or a time, and says nothing of it."""
        return all(token.kind in FRAME or token.kind in hours.WAYS for token in self.tokens)

    @property
    def earlier(self) -> list[Clause]:
        """The clauses before it in its sentence, nearest first."""
        return [clause for clause in reversed(self.sentence.clauses) if clause.start < self.start]

    @property
    def later(self) -> list[Clause]:
        return [clause for clause in self.sentence.clauses if clause.start > self.start]


class ParsedSentence:
    """A sentence as tokens and clauses. `label` is the length of an opening like "Monday: "."""

    def __init__(self, text: str, label: int, words: Vocabulary, gazetteer: Gazetteer) -> None:
        self.text, self.folded, self.english = text, fold(text), words.language == "en"
        self.language, self.words = words.language, words
        tokens = tokens_in(text, self.folded, words, gazetteer)
        self.label = 0 if any(t.start < label and t.kind in STATEMENT for t in tokens) else label
        self.unread = without(self.folded, tokens)
        names = NAME.finditer(text) if self.english else ()  # "the Riviera" may be our place
        self.unnamed = without(self.unread, (Mention("place", *name.span()) for name in names))
        marks = PUNCTUATION.finditer(self.unread)
        tokens += [Mention(kind_named(str(mark.lastgroup)), *mark.span()) for mark in marks]
        self.tokens = sorted(tokens, key=lambda token: token.start)
        self.clauses = list(self._gathered(self._pieces()))
        for clause in self.clauses:
            behind = words.language in POSTPOSITIONS
            clause.tokens = [_with_way(token, clause, behind) for token in clause.tokens]

    def has(self, *kinds: Kind) -> bool:
        return any(clause.has(*kinds) for clause in self.clauses)

    def mentions(self, *cues: Cue) -> bool:
        return self.words.mentions(self.folded, *cues)

    def _pieces(self) -> list[Clause]:
        pieces, last = [Clause(self, 0, len(self.text), [])], ""
        for token in self.tokens:
            piece, word = pieces[-1], self.folded[token.start : token.end]
            if token.kind not in ("comma", "and", "but") or token.start < self.label:
                piece.tokens.append(token)
                continue
            piece.end, opens = token.start, token.kind == "but"
            if not self.folded[piece.start : piece.end].strip():  # as in ", and"
                opens = pieces.pop().opens or opens or (last == "," and word in AND)
            # In "the wind today and tomorrow is light", the first day may be meant as well.
            shared = self._listed_before(token) if word in AND else []
            pieces.append(Clause(self, token.end, len(self.text), [], opens, shared))
            last = word
        return pieces

    def _listed_before(self, joiner: Mention) -> list[Mention]:
        """The token just before an "and", if one of its kind comes just after."""
        kinds = {token.kind for token in self.tokens if token.start == joiner.end + 1}
        return [t for t in self.tokens if t.end + 1 == joiner.start and t.kind in kinds]

    def _gathered(self, pieces: list[Clause]) -> Iterator[Clause]:
        """A piece with only a place or a time belongs to its neighbour: "At 5pm, it is 9°C"."""
        clause, *rest = pieces
        resumes = False  # after "(Friday 3 May)"
        for piece in rest:
            marks = self.folded[piece.start - 1] + self.folded[piece.end :][:1]
            frames = clause.only_sets and clause.unread_words < 5 and marks[0] != ":"
            only_no = [token.kind for token in clause.tokens] in (["not"], ["no"], ["yes"])
            answers = only_no and clause.unread_words < 3  # "No, tomorrow, ..."
            # In "Monday (3 mm) and Friday (9 mm)", Friday belongs to what follows it.
            leads = marks[-1] == "(" and self.folded[clause.start - 1] == "("
            # In "today (full sun) and Sunday", the brackets say nothing of Sunday.
            is_apart = self.folded.endswith(") and", 0, piece.start) and ")" in self.unread
            trails = piece.only_sets and not (answers or (piece.tokens and (leads or is_apart)))
            wordy = LONG_WORD.search(self.unread, piece.start, piece.end)
            if piece.opens or not (frames or trails or (resumes and marks[0] == ")")):
                yield clause
                clause, resumes = replace(piece, opens=piece.opens or answers), False
            elif frames or marks[0] == ")" or not wordy:
                clause.tokens, clause.end = clause.tokens + piece.tokens, piece.end
                resumes = piece.only_sets and marks[-1] == ")"
            else:  # "12°C, ideal for an evening walk"
                clause.asides += piece.tokens
        yield clause


def _with_way(token: Mention, clause: Clause, behind: bool) -> Mention:
    """The token with any word that opens or closes it, as in "until 5pm" or "through Sunday"."""
    if token.kind == "place" and clause.times and clause.before(token, "to", within=0):
        return replace(token, kind="any-place")  # at "09:00 to York" one is not yet there
    if token.kind not in ("days", "hours"):
        return token
    ways: list[Kind] = [*hours.WAYS, "to"] if token.kind == "days" else [*hours.WAYS]
    way = (clause.after if behind else clause.before)(token, *ways, within=1)
    low, high = sorted([way.start, token.start]) if way else (0, 0)
    if not way or any(low < time.start < high for time in clause.times):
        return token
    if token.kind == "days":
        return replace(token, value=replace(token.value, way=way.kind))
    return replace(token, value=[reading.with_way(way.kind) for reading in token.value])
