"""One question, understood on its own: what it asks, where, when, and what it says to remember."""

import re
from dataclasses import replace
from functools import lru_cache

from weather_agent.basics.text import tidy
from weather_agent.facts.conditions import Condition
from weather_agent.facts.question import Form, GeneralSubject, Subject
from weather_agent.period.lists import EXCEPT
from weather_agent.reader import (
    figures,
    forms,
    journeys,
    kinds,
    occasions,
    phrases,
    places,
    reference,
    remarks,
    times,
    wishes,
)
from weather_agent.reader.clauses import (
    END_OF_STORY,
    LEANS_ON_THE_STORY,
    only_tells,
    question_in,
    without_history,
)
from weather_agent.reader.cues import Cue, cues_in
from weather_agent.reader.forms import Phrasing
from weather_agent.reader.idioms import in_plain_words
from weather_agent.reader.parsed import ParsedQuestion
from weather_agent.reader.past_years import take_past_years
from weather_agent.reader.people import take_people
from weather_agent.reader.phrases import has
from weather_agent.reader.sides import places_meant, sides_of_than
from weather_agent.reader.spelling import is_foreign, respelt, with_towns_in_capitals
from weather_agent.reader.story import with_story_cut
from weather_agent.reader.subjects import (
    HAZARDS,
    WEATHER_WORDS,
    find_subjects,
    is_general,
)
from weather_agent.reader.tokens import restored, take_literals
from weather_agent.reader.units import oktas_in_percent, take_units
from weather_agent.reader.unread import Unread, as_typed, dropped, unread_in
from weather_agent.reader.unsupported import IN_DANGER, NO_SEARCH, Unsupported, take_unsupported
from weather_agent.weather import quantities as q

MAX_CHARACTERS = 500
MAX_CLAUSES = 3


def clauses_of(
    question: str, whole: ParsedQuestion, not_towns: frozenset[str]
) -> list[ParsedQuestion]:
    """Two questions in one, as in "did it rain and will it snow?", are read one by one."""
    clauses = [clause for clause in re.split(phrases.NEXT_CLAUSE, question) if clause.strip()]
    may_split = whole.kind == "weather" and not (
        whole.wish or whole.memories or whole.journey or whole.past_years
    )
    if not may_split or not 1 < len(clauses) <= MAX_CLAUSES:
        return [whole]
    parts = [parse(clause, not_towns=not_towns) for clause in clauses]
    if not all(map(_stands_alone, parts)):
        return [whole]
    # What is named only at the end holds for all: "will it rain and how cold is it in York?"
    last = parts[-1]
    return [
        replace(
            part,
            places=part.places or whole.places,
            times=part.times or (last.times if part.past == last.past else []),
            units=whole.units,
        )
        for part in parts
    ]


def _stands_alone(part: ParsedQuestion) -> bool:
    asks = not is_general(part.subjects) or part.manner.form or part.manner.searching
    usable = part.kind in ("weather", "fragment")
    return usable and bool(asks or part.unsupported)


@lru_cache(maxsize=64)
def parse(
    question: str, asked_where: bool = False, not_towns: frozenset[str] = frozenset()
) -> ParsedQuestion:
    """`asked_where` says that our last words asked for a place."""
    text = typed = tidy(re.sub("[§¶¤¦]", " ", question))
    if len(text) > MAX_CHARACTERS:
        return ParsedQuestion(kind="too long")
    literals, text = take_literals(text)
    text = re.sub("[–—−]", "-", text.replace("’", "'"))
    if is_foreign(text, asked_where):
        return ParsedQuestion(kind="foreign", unread=[Unread(typed, "question")])
    text = respelt(with_towns_in_capitals(text))
    if answer := reference.answer_to(restored(text, literals)):
        return ParsedQuestion(kind="reference", answer=answer, subjects=find_subjects(text)[0])
    text = in_plain_words(oktas_in_percent(text))
    for kind, pattern in remarks.REMARKS.items():
        if has(pattern, text):
            if asked := _question_beside(pattern, question, asked_where, not_towns):
                return asked
            unread = unread_in(restored(text, literals), [pattern], allow_chatter=True)
            return ParsedQuestion(kind=kind, unread=as_typed(unread, typed))
    parsed = _parse_plain_words(text, literals, asked_where, not_towns)
    return replace(
        parsed,
        might_watch=has(occasions.MIGHT_WATCH, typed),
        away=parsed.away or has(phrases.AWAY, typed),
        length=len(typed.split()),
        unread=as_typed(parsed.unread, typed),
    )


def _question_beside(
    remark: str, text: str, asked_where: bool, not_towns: frozenset[str]
) -> ParsedQuestion | None:
    """The weather comes first in "Are you a robot? I only want tomorrow's forecast"."""
    first, *others = re.split(r"(?<=[.?!]) +", text.strip())
    if not (others and has(remark, first)):
        return None
    asked = parse(" ".join(others), asked_where, not_towns)
    return asked if (asked.kind == "weather" or asked.times) and not asked.only_tells else None


def _parse_plain_words(
    text: str, literals: list[str], asked_where: bool, not_towns: frozenset[str]
) -> ParsedQuestion:
    # What stands around the question comes off first.
    watching, text = occasions.take_watch(text)
    commute, commuting, text = occasions.take_commute(text)
    corrects = has(phrases.CORRECTION, text) or has(phrases.WITHDRAWN, text)
    text = _without(phrases.NUMBERED, _without(phrases.WITHDRAWN, text, mark="no,"))
    wants_it_brief = has(phrases.BRIEFLY, text)
    text = _without(phrases.BRIEFLY, _without(phrases.ASIDES, text, mark=","), mark=",")
    text = text if watching else with_story_cut(text)
    roads = dropped(text, text := _without(phrases.ROAD, text))
    people, text = take_people(re.sub(phrases.NAMED_STORM, "", text))
    text = wishes.without_capitals(text)

    # Each step takes its own words out of `rest`, and leaves a mark: ¤ units, § time, ¶ place.
    rest = _without(phrases.CORRECTING, _without(phrases.GREETING, text), mark="about ")
    story, rest = _apart_from_its_story(rest)
    past_years, rest = take_past_years(rest)
    unsupported, rest = take_unsupported(rest)
    yardstick, years, rest = occasions.take_yardstick(rest)
    rest = story + rest
    spans, rest = forms.take_span_words(rest)
    units, unitless = take_units(rest)
    wish, wished = wishes.take_wish(unitless, by_day=spans.per == "day" or bool(spans.lasting))
    bound, rest = (None, wished) if wish is not None else figures.take_bound(rest)
    skipped, rest = figures.take_loose_figures(take_units(rest)[1], units)
    when, rest = times.take_times(_without(phrases.FAREWELL, rest))
    when, rest = without_history(when, rest)
    if when and wish is None:  # only a search for a window can go by the sun on a named day
        skipped += dropped(rest, _without(phrases.BY_THE_SUN, rest))
    rest = _without(phrases.HOME_BY_NAME, _without(phrases.BY_THE_SUN, rest), mark="here")
    named, rest = places.take_places(rest, asked_where, not_towns)
    named, rest = places_meant([restored(name, literals) for name in named], rest)

    if len(named) > 1 or ", ¶" in rest:  # "somewhere sunny, Rome or Madrid"
        unsupported = [each for each in unsupported if each.admission != NO_SEARCH]

    # The words that remain tell the subject and the form. A clause that asks outweighs the scene.
    asking = question_in(rest)
    asks_amount = has(HAZARDS, rest) and has(r"\bhow (?:much|many)\b", asking)  # not of a flood
    has_its_own = find_subjects(asking)[0] and not has(LEANS_ON_THE_STORY, asking)
    core = asking if has_its_own or asks_amount else rest
    subjects, certain = find_subjects(core)
    manner = forms.phrasing_of(asking if has(r"\w", asking) else rest, spans)
    manner = replace(manner, form=yardstick or manner.form)
    memories = occasions.memories_in(text, rest, named, "" if subjects or when else units)
    memories |= {"commute": commute} if commute else {}
    subjects = _all_subjects(subjects, bound, unsupported)
    when, excluded = times.sorted_out(times.with_am_or_pm(when, text), rest)
    if has(r"\bor\b", " ".join(when)):  # "Saturday or Sunday?"
        manner = _as_choice(manner, subjects)
    # A yes would seem to be about what we have no data on, or be no answer at all.
    hazards = re.findall(rf"\b(?:{HAZARDS})\b(?! warn| watch| alert)", core.lower())
    if unsupported or hazards or _has_no_plain_yes(text, subjects):
        manner = replace(manner, yes_or_no=False)
    where, when, than = sides_of_than(named, when, rest)
    journey, where = journeys.journey_in(rest, where)
    parsed = ParsedQuestion(
        kind="weather",
        subjects=subjects,
        manner=manner,
        cues=cues_in(rest) - ({Cue.PAST} if asking and not has(Cue.PAST.value, asking) else set()),
        places=where,
        times=when or times.implied_times(text),
        order=re.sub("[^¶§]", "", rest),
        than=than,
        excluded=excluded,
        units=units or figures.implied_units(bound),
        wish=None if journey else wish,
        after_dark=has(rf"(?=after){phrases.BY_THE_SUN}", text),
        activity=wishes.activity_in(text),
        years=years,
        past_years=past_years,
        journey=journey,
        travels_by=journeys.way_in(rest),
        unsupported=unsupported,
        memories=memories,
        commuting=commuting,
        follows=corrects or has(phrases.FOLLOW_UP, " ".join(rest.split()[:4])),
        only_tells=only_tells(rest) and "?" not in text,
        corrects=corrects,
        away=has(phrases.AWAY, rest),
        instead_of=[name for name in named if name not in where],
        hazards=hazards,
    )
    asks_itself = (
        any([certain, wish is not None, unsupported, yardstick, past_years, journey])
        or manner.form in (Form.TABLE, Form.RANK)
        or (commuting and kinds.asks_of_commute(rest, bool(subjects or when)))
    )

    # Last, what no rule has read helps to tell what kind of remark it is.
    rules = _rules_behind(parsed, named_time=bool(when))
    on_topic = asks_itself or _is_on_topic(parsed, rest)
    left = unread_in(restored(rest, literals), rules, allow_chatter=on_topic)
    if memories and (hedge := re.search(phrases.HEDGES, text, re.IGNORECASE)):
        left.append(Unread(hedge[0], "question"))
    signs = kinds.Signs(
        has_subject=bool(subjects),
        certain=asks_itself,
        on_topic=on_topic,
        puzzling=any(each.doubt in ("question", "opposite", "stray") for each in left),
        asked_where=asked_where,
    )
    kind = kinds.kind_of(text, rest, manner, signs)
    if watching and kind != "weather" and not subjects:  # "remind me next week"
        kind = "watches"
    if memories and not (kind == "weather" and (certain or when or "?" in text)):
        kind = "statement"
    if wants_it_brief and not (subjects or where or when):
        kind = "shorter"
    if kind == "unclear" and not signs.puzzling and kinds.refers_back(text):
        kind, manner = "fragment", replace(manner, form=Form.AMOUNT, yes_or_no=False)
    return replace(
        parsed,
        kind=kind,
        manner=manner,
        watching=watching and (kind == "weather" or bool(subjects)),
        unread=[*([] if where else roads + people), *skipped, *left],
    )


def _apart_from_its_story(text: str) -> tuple[str, str]:
    """The story and the question, if that names its own subject. Otherwise all is the question."""
    story, mark, question = text.rpartition(END_OF_STORY)
    is_whole = is_general(find_subjects(question)[0]) or has(HAZARDS, question)  # "I hear sirens"
    return ("", text) if is_whole else (story + mark, question)


def _is_on_topic(parsed: ParsedQuestion, rest: str) -> bool:
    """Whether enough is understood for other words to be chatter. "Should I ... today?" is not."""
    is_vague = is_general(parsed.subjects) and (not parsed.subjects or has(forms.ADVICE, rest))
    is_vague &= not has(phrases.SUITS, rest)
    compares = parsed.manner.form is Form.COMPARE
    if not (compares or parsed.memories) and kinds.names_another_thing(rest):
        return False
    return compares or not is_vague or bool(parsed.activity or parsed.memories)


def _rules_behind(parsed: ParsedQuestion, *, named_time: bool) -> list[str]:
    """The patterns that had a part in this reading, and that leave their words in the text."""
    rules = [WEATHER_WORDS, *(cue.value for cue in parsed.cues), *forms.PATTERNS, *kinds.CHATTER]
    rules += [phrases.HOME, phrases.NOT_THIS_PLACE, phrases.FOLLOW_UP, phrases.NEGATES_NOTHING]
    rules += [journeys.LEAVES, journeys.A_DAILY_TRIP, phrases.OWN_HOURS]
    if parsed.activity:
        rules.append(wishes.ACTIVITY_WORDS[parsed.activity])
    if parsed.wish is not None:
        rules.append(wishes.ASKS_IF)
    if parsed.journey or (parsed.travels_by and parsed.follows):
        rules += journeys.WORDS
    if parsed.memories:
        rules += [phrases.LIVES, phrases.NAMES, phrases.LASTING]
    if parsed.away:
        rules.append(phrases.AWAY)
    if parsed.excluded:
        rules.append(rf"(?:\bnot|{EXCEPT}) §")
    if not named_time:
        rules += times.IMPLIED
    elif has(r"\d[ap]m", " ".join(parsed.times)):
        rules += times.HALVES_OF_THE_DAY.values()
    return rules


def _all_subjects(
    named: list[Subject], bound: Condition | None, unsupported: list[Unsupported]
) -> list[Subject]:
    """A figure stands for its quantity, and what we lack for the nearest thing that we have."""
    if bound:
        covered = (q.TEMPERATURE, GeneralSubject.WEATHER, bound.quantity)
        others = [
            s for s in named if s not in covered and getattr(s, "quantity", s) is not bound.quantity
        ]
        return [bound, *others]
    if is_general(named) or any(each.admission == IN_DANGER for each in unsupported):
        return [subject for each in unsupported for subject in each.nearest or ()] or named
    return named


def _has_no_plain_yes(text: str, subjects: list[Subject]) -> bool:
    comes_and_goes = any(isinstance(each, Condition) and each.comes_in_spells for each in subjects)
    counts_hours = f"{phrases.THROUGHOUT}|{phrases.QUANTIFIED}"
    is_open = has(rf"^\W*best\b|\bunusual\b|{phrases.DRY_IN_PART}", text)
    return is_open or (comes_and_goes and has(counts_hours, question_in(text)))


def _as_choice(manner: Phrasing, subjects: list[Subject]) -> Phrasing:
    form = manner.form or (Form.COMPARE if is_general(subjects) else None)
    return replace(manner, form=form, yes_or_no=manner.yes_or_no and form is not Form.COMPARE)


def _without(pattern: str, text: str, mark: str = ";") -> str:
    return re.sub(pattern, mark, text, flags=re.IGNORECASE)
