"""One question, understood on its own: what it asks, where, when, and what it says to remember."""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache

from weather_agent.basics.text import plain
from weather_agent.facts.conditions import Condition
from weather_agent.facts.question import Form, GeneralSubject, Subject
from weather_agent.reader import figures, forms, occasions, phrases, places, times
from weather_agent.reader.forms import Phrasing
from weather_agent.reader.idioms import in_plain_words
from weather_agent.reader.kinds import REMARKS, Kind, kind_of, refers_back
from weather_agent.reader.literals import restored, take_literals
from weather_agent.reader.phrases import has
from weather_agent.reader.spelling import is_foreign, respelt
from weather_agent.reader.subjects import Unsupported, find_subjects, take_gaps
from weather_agent.reader.tokens import tokens_of
from weather_agent.reader.wishes import WindowRequest, activity_in, take_wish, without_capitals
from weather_agent.weather import quantities as q

MAX_CHARACTERS = 500
MAX_CLAUSES = 3


@dataclass(frozen=True)
class ParsedQuestion:
    kind: Kind
    subjects: list[Subject] = field(default_factory=list)
    manner: Phrasing = field(default_factory=Phrasing)
    places: list[str] = field(default_factory=list)  # "" is home; none at all, as before
    times: list[str] = field(default_factory=list)
    than: tuple[str | None, str | None] | None = None  # the place and time compared with
    excluded: list[str] = field(default_factory=list)  # times that are ruled out
    units: str = ""
    wish: WindowRequest | None = None
    activity: str = ""
    years: str = ""  # of the climate to compare with
    commuting: bool = False
    watching: bool = False
    gaps: list[Unsupported] = field(default_factory=list)
    memories: dict[str, str] = field(default_factory=dict)
    words: str = ""  # the question, with marks for its places (¶), times (§) and units (¤)
    corrects: bool = False  # "no, Missouri"
    unclear: bool = False  # a place is meant, such as "the beach", that has no name here

    def says(self, pattern: str) -> bool:
        return has(pattern, self.words)

    @property
    def unread(self) -> list[str]:
        """The words and figures that are neither meaning nor the frame of a question."""
        tokens = tokens_of(self.words)
        left = (token for token in tokens if token.nameable or token.text[0].isdigit())
        return [token.text for token in left if not activity_in(token.text)]

    @property
    def asks(self) -> bool:
        """It names a subject or a form, and not only a place or a time."""
        return self.kind == "weather" or bool(self.manner.form or self.manner.searching)

    @property
    def past(self) -> bool:
        return self.says(phrases.PAST)

    @property
    def follows(self) -> bool:
        """Worded as a follow-up: "what about...", "and..."."""
        return self.corrects or has(phrases.FOLLOW_UP, " ".join(self.words.split()[:4]))


def parse_clauses(text: str, asked_where: bool = False) -> list[ParsedQuestion]:
    """Two questions in one, as in "did it rain and will it snow?", are read one by one."""
    whole = parse(text, asked_where)
    clauses = [clause for clause in re.split(phrases.NEXT_CLAUSE, text) if clause.strip()]
    if (
        whole.kind != "weather"
        or whole.wish
        or whole.memories
        or not 1 < len(clauses) <= MAX_CLAUSES
    ):
        return [whole]
    parts = [parse(clause) for clause in clauses]
    asking = all(
        p.subjects not in ([], [GeneralSubject.WEATHER])
        or p.manner.form
        or p.manner.searching
        or p.gaps
        for p in parts
    )
    if not asking or any(
        part.kind not in ("weather", "fragment") or part.unclear for part in parts
    ):
        return [whole]
    # What is named only at the end holds for all: "will it rain and how cold is it in York?"
    last = parts[-1]
    return [
        replace(
            part,
            places=part.places or whole.places,
            times=part.times or last.times * (part.past == last.past),
            units=whole.units,
        )
        for part in parts
    ]


@lru_cache(maxsize=64)
def parse(question: str, asked_where: bool = False) -> ParsedQuestion:
    text = " ".join(re.sub("[§¶¤]", " ", plain(question)).split())
    if len(text) > MAX_CHARACTERS:
        return ParsedQuestion("too long")
    literals, text = take_literals(text)
    text = re.sub("[–—−]", "-", text.replace("’", "'"))
    if is_foreign(text, asked_where):
        return ParsedQuestion("foreign")
    text = in_plain_words(respelt(text))
    for kind, pattern in REMARKS.items():
        if has(pattern, text):
            return ParsedQuestion(kind)
    watching, text = occasions.take_watch(text)
    commute, commuting, text = occasions.take_commute(text)
    corrects = has(phrases.CORRECTION, text) or has(phrases.WITHDRAWN, text)
    text = _without(phrases.WITHDRAWN, text, mark="no,")
    text = without_capitals(
        re.sub(phrases.NAMED_STORM, "storm", _without(phrases.NO_TIME_OR_PLACE, text))
    )
    text = _without_remark(text)

    # Each step takes its own words out of `rest`, and leaves a mark: ¤ units, § time, ¶ place.
    rest = _without(phrases.CORRECTING, _without(phrases.GREETING, text), mark="about ")
    gaps, rest = take_gaps(rest)
    yardstick, years, rest = occasions.take_yardstick(rest)
    spans, rest = forms.take_span_words(rest)
    units, unitless = figures.take_units(rest)
    wish, wished = take_wish(unitless, by_day=spans.per == "day")
    bound, rest = (None, wished) if wish is not None else figures.take_bound(rest)
    rest = figures.without_degrees(figures.take_units(rest)[1], units)
    when, rest = times.take_times(_without(phrases.FAREWELL, rest))
    rest = _without(phrases.HOME_BY_NAME, _without(phrases.BY_THE_SUN, rest), mark="here")
    where, rest = places.take_places(rest, asked_where)
    where = [restored(name, literals) for name in where]
    subjects, certain = find_subjects(rest)
    manner = forms.manner_of(rest, spans)
    manner = replace(manner, form=yardstick or manner.form)
    memories = occasions.memories_in(text, rest, where, "" if subjects or when else units)
    memories |= {"commute": commute} if commute else {}

    subjects = _subjects(subjects, bound, gaps)
    asks_itself = (
        certain or wish is not None or bool(gaps) or manner.form in (Form.TABLE, Form.RANK)
    )
    asks_itself |= bool(yardstick) or (
        commuting
        and not has(phrases.OWN_THINGS, rest)
        and bool(subjects or when or has(r"\bhow\b|\blike\b", rest))
    )
    kind = kind_of(text, rest, bool(subjects), asks_itself, asked_where, manner)
    if memories and not (kind == "weather" and (certain or when or "?" in text)):
        kind = "statement"
    when, excluded = times.sorted_out(times.with_am_or_pm(when, text), rest)
    if has(r"\bor\b", " ".join(when)):  # "Saturday or Sunday?"
        manner = _choosing(manner, general=subjects in ([], [GeneralSubject.WEATHER]))
    if kind == "other" and refers_back(text, rest):
        kind, manner = "fragment", replace(manner, form=Form.AMOUNT, yes_or_no=False)
    # A yes would seem to be about what we have no data on, or be no answer at all.
    if gaps or has(r"^\W*best\b|\bunusual\b", text):
        manner = replace(manner, yes_or_no=False)
    where, when, than = _sides(where, when, rest)
    return ParsedQuestion(
        kind,
        subjects,
        manner,
        where,
        when or times.implied_times(text),
        than,
        excluded,
        units or figures.implied_units(bound),
        wish,
        activity_in(text) or "",
        years,
        commuting,
        watching and (kind == "weather" or bool(subjects)),
        gaps,
        memories,
        rest,
        corrects,
        unclear="capital of" in rest or (not where and _names_somewhere(rest, wish)),
    )


def _without_remark(text: str) -> str:
    """Only the question, if it has a subject and a time of its own and the remark has no place."""
    if not (remark := re.match(phrases.REMARK, text, re.IGNORECASE)):
        return text
    question = text[remark.end() :]
    stands_alone = find_subjects(question)[0] and times.take_times(question)[0]
    names_a_place = places.take_places(times.take_times(remark[0])[1])[0]
    return question if stands_alone and not names_a_place else text


def _subjects(
    named: list[Subject], bound: Condition | None, gaps: list[Unsupported]
) -> list[Subject]:
    """A figure stands for its quantity, and what we lack for the nearest thing that we have."""
    if bound:
        covered = (q.TEMPERATURE, GeneralSubject.WEATHER, bound.quantity)
        others = [
            s for s in named if s not in covered and getattr(s, "quantity", s) is not bound.quantity
        ]
        return [bound, *others]
    if named in ([], [GeneralSubject.WEATHER]):
        return [subject for gap in gaps for subject in gap.nearest] or named
    return named


def _choosing(manner: Phrasing, *, general: bool) -> Phrasing:
    form = manner.form or (Form.COMPARE if general else None)
    return replace(manner, form=form, yes_or_no=manner.yes_or_no and form is not Form.COMPARE)


def _sides(
    named: list[str], when: list[str], rest: str
) -> tuple[list[str], list[str], tuple[str | None, str | None] | None]:
    """The places and times that are asked about, and the pair that follows "than", if one does."""
    ruled_out = [
        has(r"\b(?:not|instead of) (?:in )?$", before) for before in rest.split(places.MARK)
    ]
    left, than, right = re.sub(phrases.THAN, "|", rest.replace("|", " ")).partition("|")
    other_place = named[-1] if "¶" in right else "" if has(phrases.HOME, right) else None
    named = [
        name for name, out in zip(named[: left.count("¶")], ruled_out, strict=False) if not out
    ]
    # In "warmer here than in York today" the day is that of both.
    both = other_place is not None and "§" not in left
    other_time = when[-1] if "§" in right and when and not both else None
    when = when[:-1] if other_time else when
    compared = (
        (other_place, other_time) if than and (other_place is not None or other_time) else None
    )
    return _with_own_places(named, left), when, compared


def _with_own_places(named: list[str], rest: str) -> list[str]:
    """Add the places that go by no name of their own: "here", "at work"."""
    if not named and (label := re.search(phrases.AT_LABEL, rest, re.IGNORECASE)):
        return [label[1].lower()]
    return ["", *named] if has(phrases.HOME_TOO if named else phrases.HOME, rest) else named


def _names_somewhere(rest: str, wish: WindowRequest | None) -> bool:
    """Whether a place seems to be meant although none was read. Home would be the wrong answer."""
    return (wish is None and has(phrases.SOMEWHERE, rest)) or places.has_unread_name(rest)


def _without(pattern: str, text: str, mark: str = ";") -> str:
    return re.sub(pattern, mark, text, flags=re.IGNORECASE)
