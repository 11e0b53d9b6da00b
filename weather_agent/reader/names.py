"""Where a name starts and ends. Whether it is that of a place is for `places` to tell."""

import re
from dataclasses import replace
from itertools import groupby, pairwise

from weather_agent.basics.text import folded
from weather_agent.places.dictionary import is_english, is_name, is_ordinary
from weather_agent.places.gazetteer import regions, town_names
from weather_agent.reader.tokens import NOTHING, Token
from weather_agent.reader.vocabulary import (
    FILLER,
    GEOGRAPHY,
    NAME_STARTS,
    NEAR_AND_DEAR,
    OCCASIONS,
    is_city,
    is_region,
    with_comma,
)

# "Kayaking" and "humidly" are no towns, though Beijing is one.
NOT_A_NAME_ENDING = r".{3,}(?<![jq])(?:ings?|ed|ly|tions?|ness|ments?|able|ful|ous|ive|iest|day)"

Span = tuple[int, int]


def names_in(tokens: list[Token]) -> list[list[Token]]:
    """Each run of words that could be a name."""
    groups = [list(group) for _, group in groupby(tokens, lambda token: token.nameable)]
    runs = []
    for before, run, after in zip(
        [[NOTHING], *groups], groups, [*groups[1:], [NOTHING]], strict=False
    ):
        if not run[0].nameable:
            continue
        if _is_a_list([token.word for token in run]):
            runs += [[token] for token in run]
        elif _is_headline(run, before[-1].word, after[0].word):
            runs.append(
                [replace(each, kind="unknown") if each.kind == "everyday" else each for each in run]
            )
        else:
            runs.append(_trimmed(run, before[-1].word))
    return runs


def _is_a_list(words: list[str]) -> bool:
    """As in "london paris rome". Of two lesser names, the second may be a county's."""
    are_towns = len(words) > 2 and town_names().issuperset(words)
    return (are_towns or all(map(is_city, words))) and not any(map(is_region, words))


def _is_headline(run: list[Token], left: str, right: str) -> bool:
    """Whether plain words stand where only a name would: "baton rouge weather"."""
    stands_alone = (left, right) in (
        ("", "weather"),
        ("", "forecast"),
        ("about", ""),
        ("about", "?"),
    )
    is_chatter = any(
        token.word in FILLER | NEAR_AND_DEAR | OCCASIONS
        or re.fullmatch(NOT_A_NAME_ENDING, token.word)
        for token in run
    )
    return stands_alone and len(run) == 2 and not is_chatter and not any(t.capital for t in run)


def _without_afterthoughts(run: list[Token], last: int) -> list[Token]:
    """All of "palo alto", but only the town of "leeds anyway". `last` is its last unknown word."""
    is_whole = is_city(folded(" ".join(token.word for token in run[: last + 1])))
    for token in run[last + 1 :]:
        is_chatter = token.word in FILLER or re.fullmatch(NOT_A_NAME_ENDING, token.word)
        if not _goes_after(run[last], token) and (is_whole or is_chatter):
            break
        last += 1
    return run[: last + 1]


def _trimmed(run: list[Token], left: str) -> list[Token]:
    """The run without the everyday words at its ends: "busy Leeds roads" gives "Leeds"."""
    core = [i for i, t in enumerate(run) if t.capital or t.kind == "name"]
    if not core:
        core = [i for i, t in enumerate(run) if t.kind == "unknown"]
    if not core:  # "grand canyon day trip"
        ends = [i for i, token in enumerate(run) if i and token.word in GEOGRAPHY]
        return run[: ends[-1] + 1] if ends and run[0].word in NAME_STARTS else run
    if len(core) > 1 and re.fullmatch("[a-z]{4,}ed", run[core[-1]].text):
        core.pop()  # a past participle is the question's verb: "has ohio flooded"
    first, last = core[0], core[-1]
    if left in ("in", "near") and all(t.text.islower() or is_region(t.word) for t in run):
        return _without_afterthoughts(run, last)
    while first and (_goes_before(run[first - 1]) or (first == 1 and _opens_name(*run[:2]))):
        first -= 1
    if last and is_city(run[0].word) and not any(map(_may_follow_a_city, run[1:])):
        return run[:1]  # "Sydney cbd"
    while run[last + 1 :] and _goes_after(run[last], run[last + 1]):
        last += 1
    return run[first : last + 1]


def _may_follow_a_city(token: Token) -> bool:
    is_known = is_region(token.word) or is_name(token.word) or token.word in GEOGRAPHY
    return is_known or token.capital or token.kind == "name" or len(token.word) > 3


def _opens_name(first: Token, second: Token) -> bool:
    """Whether a sentence's first word starts a name: "Baton Rouge", but not "Rank Bangkok"."""
    is_verb = is_ordinary(first.word) and (first.word.endswith("ing") or is_city(second.word))
    return first.text.istitle() and not is_verb


def _goes_before(token: Token) -> bool:
    named = token.word in NAME_STARTS | GEOGRAPHY - {"downtown", "area"}
    return named or (token.kind == "unknown" and not re.fullmatch(NOT_A_NAME_ENDING, token.word))


def _goes_after(name: Token, token: Token) -> bool:
    fits = (
        _goes_before(token)
        or is_region(token.word)
        or token.word == "world"
        or (token.word == "man" and name.word == "of")
        or (token.word == "side" and name.word in NAME_STARTS)
    )
    return fits and not name.text.endswith("'s")


def grouped(text: str, spans: list[Span]) -> list[tuple[str, int, int]]:
    """Join "Paris, France" and "Wells in Somerset", but not "Paris, Rome and Oslo"."""
    gaps = [text[a[1] : b[0]].strip().lower() for a, b in pairwise(spans)]
    is_list = any(gap.lstrip(", ") in ("and", "or", "&") for gap in gaps)
    places: list[tuple[str, int, int]] = []
    for gap, (start, end) in zip(["", *gaps], spans, strict=False):
        name = re.sub(r"(?i)^(?!s(?:ain)?t\b)(.*)'s$", r"\1", text[start:end])  # but St. John's
        if places or not is_region(name.partition(" of ")[2]):  # "the state of Washington" tells
            name = re.sub(r"^(?:city|town|state|country) of ", "", name)
        name = with_comma(name)
        earlier = places[-1][0] if places else ""
        is_one = _is_one_country(earlier, gap, name) or _is_one_park(earlier, name)
        if gap in ("and", "and the") and is_one:
            places[-1] = (f"{earlier} {gap} {name}", places[-1][1], end)
        elif gap.lstrip(", ") in ("in", "in the") or (
            gap == "," and (is_region(name) or not is_list)
        ):
            is_backwards = gap != "," and folded(earlier) in regions() and not is_region(name)
            parts = (name, earlier) if is_backwards else (earlier, name)  # "in Iceland in Vik"
            places[-1] = (", ".join(parts), places[-1][1], end)
        else:
            places.append((name, start, end))
    return places


def _is_one_country(first: str, gap: str, second: str) -> bool:
    """Whether two names and the "and" between them make one, as in "Trinidad and Tobago"."""
    both = " ".join([*folded(first).split()[-1:], gap, folded(second)])
    return any(name.endswith(both) for name in regions())


def _is_one_park(first: str, second: str) -> bool:
    """Whether the "and" joins two plain words of one long name: "Ute State Fish and Game Area"."""
    left, right = first.lower().split(), second.lower().split()
    if len(left) < 3 or len(right) < 2 or left[-1] in GEOGRAPHY:
        return False
    return is_english(left[-1]) and is_english(right[0]) and right[-1] in GEOGRAPHY
