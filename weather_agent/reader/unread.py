"""The words of a question that no rule accounted for, and whether they matter.

A word that a rule has read, or that is harmless anywhere, is accounted for. Each other word is
blanked out, and its place in the sentence then tells what it could change:

    will it rain on my ________       the time
    is it windy at the ______         the place
    will the rain ____                what is asked
    do I need a coat to ____ my ____  nothing: it is chatter about the user's own affairs
"""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import Literal, NamedTuple

from weather_agent.places.dictionary import is_english
from weather_agent.reader.clauses import clauses_in
from weather_agent.reader.phrases import has
from weather_agent.reader.subjects import WEATHER_WORDS, find_subjects
from weather_agent.reader.vocabulary import (
    FAR_AWAY,
    FILLER,
    FRAME,
    NEAR_AND_DEAR,
    OCCASIONS,
    is_everyday,
    words,
)

# An unknown place or day has to be asked for. With the others an answer may still help, though only
# beside a "stray" word, such as slang or a slip, can it be a plain yes or no. After a "not" that no
# rule has read, an answer might be to the very "opposite" question, so none is given.
Doubt = Literal["place", "day", "hour", "question", "opposite", "stray"]

# A figure keeps its sign, its decimals and any letters that touch it: "-1.5", "800m".
WORD = r"(?:(?<!\w)[-−](?=\d))?[^\W_]+(?:(?:['’–—-]|(?<=\d)[.,:/](?=\d))[^\W_]+)*"

# These belong to the frame of a sentence, but they change what it asks.
LIMITING = words("""
not never without except excluding apart unless above below under between before after until till
til since
""")
HARMLESS = (FRAME | FILLER) - LIMITING

# The blanks: an occasion is "@@@", a place far away "%%%", any other English word "___", a figure
# "000", and a word that is not English "###".
BLANK = r"[@%_0#]+"
OWNER = r"(?:the|my|our|his|her|their|your|this|that)"
THING = rf"(?:[a-z']+ )?(?:{BLANK} )*{BLANK}"
FEW_WORDS = rf"(?:(?:[a-z']+|{BLANK}) ){{0,2}}"
SOMEONE = rf"(?:i|im|we|s?he|they|{OWNER})\b"

# Here a word that is known elsewhere has a sense that no rule reads.
OTHER_SENSES = (
    r"\b(?:(?:at|near) (?:(?:my|our) )?\w+'s|at (?:my|our) (?:mum|mom|dad|friend)s"
    r"|(?:at|on) the (?:beach|top(?! of))"
    r"|(?:rain|wind|snow|it|that) (?:help|make)s?|when\b[^,.?]* not|the other(?= ¶)"
    r"|for (?:my|our) trip"
    r"|(?<=[\w§¶,] )(?<!know )(?<!\bme )(?:when|where|by the time) (?:i|we|s?he|they|my|our))\b"
)

# In a clause that asks, these matter. The first row that fits a word is meant.
DOUBTS: list[tuple[Doubt, str]] = [
    (
        "question",
        rf"\b(?:{'|'.join(sorted(LIMITING))})\b(?: {SOMEONE}| an?\b"
        rf"| it\b)?(?: {FEW_WORDS}(?:{BLANK} )*{BLANK}| §)?",
    ),
    ("day", rf"\b(?:on|for|during|by|over) (?:{OWNER} {FEW_WORDS}|(?:{BLANK} )*)@+(?: {BLANK})*"),
    ("day", rf"(?:{BLANK} )+(?:day|eve)\b|\bday of {THING}|\bthe day {SOMEONE}[a-z' ]*? {THING}"),
    ("hour", rf"\bat (?:{OWNER} {FEW_WORDS})?@+|\bat _+ time\b"),
    ("hour", rf"\b(?:when|by the time|once) (?:{SOMEONE}|[@%_0])[^,.?!§¶]*"),
    (
        "place",
        rf"\b(?:at|in|near|(?<!walk )around|up) {OWNER} {THING}|\b(?:at|in"
        r"|near) [_#0]+(?: [_#0]+)*",
    ),
    ("place", rf"\bwhere {BLANK}[^,.?!§¶]*|(?:\b{OWNER} {FEW_WORDS}|\b(?:up|down|out) )?%+"),
    ("hour", rf"\b(?:on|for|during) {OWNER} {THING}|@+(?= weather| forecast)"),
    ("question", r"(?<=\bor )_+"),
]
# In a clause that only sets the scene, nothing matters but these.
DOUBTS_IN_SCENE: list[tuple[Doubt, str]] = [
    (
        "question",
        r"\b(?:at|by|half|from|around|until|till?|before|after) 0{1,4}(?!0| ?[_@#])|\bnot [§¶]",
    ),
    ("day", rf"(?<=\bon )(?:{BLANK} )+(?:day|eve)\b"),
    ("stray", r"^\W*?#+[^\w@%#§¶]*$|#+(?= [§;])"),
    ("hour", rf"\b(?:my|our) {FEW_WORDS}@+(?= is| starts)"),
    (
        "place",
        rf"(?:(?<=\b(?:to|at|in|up) )|(?<=down ))(?:{OWNER} {FEW_WORDS})?%+|\b(?:at|in) (?:_+ )?#+",
    ),
]
ENDS_A_THING = r" ?(?:[,.?!§¶]|$|(?:in|at|on|to|with|or|and|be|get|is)\b)"
# The rest of a clause is chatter after these, as in "if I ___ my ___" and "to ___ the ___".
OWN_AFFAIRS = (
    r"\b(?:i|im|we|s?he|they|my|our|his|her|their|for|with|while"
    r"|(?<!it going )(?<!supposed )(?<!likely )(?<!meant )(?<!expected )to)\b"
)
# What follows these is the thing asked about, or is said of it.
BEARS_ON = rf"\b(?:be|is|are|was|get|how|what|which|of|and|an?|{OWNER})(?:'?s)?"


class Unread(NamedTuple):
    """Words that were not understood, and what they could change."""

    phrase: str
    doubt: Doubt

    @property
    def words(self) -> list[str]:
        every = words_in(self.phrase)
        return [word for word in every if not _is_in(HARMLESS, word)] or every


class Span(NamedTuple):
    doubt: Doubt
    start: int
    end: int


def words_in(text: str) -> list[str]:
    return re.findall(WORD, text)


def words_of(unread: Iterable[Unread]) -> list[str]:
    return list(dict.fromkeys(word for each in unread for word in each.words))


def dropped(before: str, after: str) -> list[Unread]:
    """The words that a rewriting of the text has left out."""
    kept = words_in(after)
    phrase = " ".join(word for word in words_in(before) if word not in kept)
    return [Unread(phrase, "question")] if phrase else []


def unread_in(text: str, rules: list[str], *, allow_chatter: bool) -> list[Unread]:
    """What matters in `text`, and is read by none of these patterns.

    Without `allow_chatter`, every such word of a clause that asks is taken to matter.
    """
    harmless = HARMLESS | NEAR_AND_DEAR if allow_chatter else HARMLESS
    other_senses = {match.end() for match in re.finditer(OTHER_SENSES, text, re.IGNORECASE)}
    left = [
        word
        for word in re.finditer(WORD, text)
        if word.end() in other_senses
        or not (
            _is_in(harmless, word[0])
            or _is_adverb(word[0])
            or _is_laughter(word[0])
            or any(_reads(rule, word) for rule in rules)
        )
    ]
    blanked = list(text.lower() if len(text.lower()) == len(text) else text)
    for word in left:
        if word[0].lower() not in LIMITING:
            blanked[word.start() : word.end()] = _blank(word[0]) * len(word[0])
    found = []
    clauses = clauses_in(text)
    for start, end, asks in clauses:
        clause = "".join(blanked[start:end])
        spans = _doubts(clause, DOUBTS if asks else DOUBTS_IN_SCENE)
        if asks:
            spans += _loose_words(clause, text, spans, allow_chatter)
        elif not any(each.asks for each in clauses):  # a strange word may be what is asked
            loose = _loose_words(clause, text, spans, allow_chatter=True)
            spans += [each for each in loose if each.doubt == "stray"]
        for doubt, first, last in sorted(spans, key=lambda span: span.start):
            if any(start + first <= word.start() < start + last for word in left):
                found.append(_named(text[start + first : end], last - first, doubt))
    return [each for each in found if not _is_close_by(each)]


def _is_close_by(unread: Unread) -> bool:
    """ "At the bus stop" and "in the garage" name no other place."""
    is_spot = unread.doubt == "place" and has(r"^(?:at|in) the (?!\w+'s)", unread.phrase)
    return is_spot and _is_in(NEAR_AND_DEAR, unread.words[0])


def _named(text: str, length: int, doubt: Doubt) -> Unread:
    """The words that open the text. A "not" or a "before" goes with what follows it."""
    phrase = text[:length].strip(" §¶;,.")
    if phrase.lower() not in LIMITING:
        return Unread(phrase, doubt)
    denies = phrase.lower() in ("not", "never")
    return Unread(re.split("[§¶¤;,.?!]", text)[0].strip(), "opposite" if denies else doubt)


def as_typed(unread: Iterable[Unread], question: str) -> list[Unread]:
    """Each once, without any whose words only a rewriting put in."""
    typed = {_folded(word) for word in words_in(question) + re.findall(r"\d+", question)}
    typed |= {"".join(pair) for pair in pairwise(words_in(question.lower()))}  # "pick up"
    return [each for each in dict.fromkeys(unread) if typed & set(map(_folded, each.words))]


def _doubts(clause: str, table: list[tuple[Doubt, str]]) -> list[Span]:
    spans = []
    for doubt, pattern in table:
        spans += [Span(doubt, *match.span()) for match in re.finditer(pattern, clause)]
        clause = re.sub(pattern, lambda match: ";" * len(match[0]), clause)
    return spans


def _loose_words(clause: str, text: str, taken: list[Span], allow_chatter: bool) -> list[Span]:
    """The blanks in a clause of the text that no row has taken, unless they are chatter."""
    spans = []
    for match in re.finditer(rf"(?:{BLANK} )*{BLANK}", clause):
        before, after = clause[: match.start()], clause[match.end() :]
        # A strange word or a figure is chatter only as a thing of its own: "a braai", "my 10k".
        is_thing = re.search(rf"\b(?:an?|{OWNER}|with|wear) $", before) and re.match(
            ENDS_A_THING, after
        )
        is_plain = is_thing or not re.search("[#0]", match[0])
        is_aside = re.search(OWN_AFFAIRS, before) or _is_aside(match[0], before, after)
        is_ours = has(f"¶|{WEATHER_WORDS[4:]}", text) or _tells_its_time(before, after)
        is_dated = not match[0].strip("@ ") and "§" in text and is_ours
        is_dated |= bool(is_plain and "§" in text and has(rf"\bfor (?:an? |{OWNER} )?$", before))
        is_chatter = is_dated or (allow_chatter and is_plain and is_aside)
        if not is_chatter and not any(
            span.start < match.end() and match.start() < span.end for span in taken
        ):
            spans.append(Span("question" if match[0].strip("# ") else "stray", *match.span()))
    return spans


def _tells_its_time(before: str, after: str) -> bool:
    """As in "the ceremony is at 2", but not "is the match tomorrow?"."""
    return has(rf"^\W*(?:about )?{OWNER} $", before) and has(r"^ (?:is|starts) §", after)


def _is_aside(blanks: str, before: str, after: str) -> bool:
    """Whether plain words stand clear of the sure weather word in their clause.

    They do in "is it ______ to rain", but not in "____ temperature" or "will the rain be ______".
    """
    if blanks.strip("_ ") or not find_subjects(f"{before};{after}")[1]:
        return False
    weather = WEATHER_WORDS.removeprefix("(?i)")
    follows = has(rf"^\W*$|(?:{weather}|{BEARS_ON}) $", before)
    return not (follows or has(rf"^ (?:{weather}|me\b)", after))  # "____ me" asks for something


def _blank(word: str) -> str:
    if _is_in(OCCASIONS, word) or word.lower().endswith("day"):
        return "@"
    if _is_in(FAR_AWAY, word):
        return "%"
    if word.lstrip("-−")[0].isdigit():
        return "0"
    parts = _stem(word).split("-")
    return "_" if all(is_everyday(part) or is_english(part) for part in parts) else "#"


def _reads(rule: str, word: re.Match[str]) -> bool:
    """A pattern reads a word only if it would not match nonsense in that word's place as well."""
    flags = 0 if rule.startswith("(?i)") else re.IGNORECASE  # as elsewhere, so it is compiled once
    pattern, text = re.compile(rule, flags), word.string
    for match in pattern.finditer(text):
        if match.start() <= word.start() < match.end():
            nonsense = text[: word.start()] + "z" * len(word[0]) + text[word.end() :]
            again = pattern.match(nonsense, match.start())
            return not again or again.end() <= word.start()
    return False


def _is_adverb(word: str) -> bool:
    """As in "is it properly cold?". None of them names a place, a day or a quantity."""
    is_adverb = word.endswith("ly") and is_english(word) and is_english(word[:-2])
    return is_adverb and word not in ("only", "early")


def _is_laughter(word: str) -> bool:
    return has(r"^(?:[hj][aei]|k){3,}h?$|^[ㄱ-ㅣ]+$", word)


def _is_in(known: frozenset[str], word: str) -> bool:
    return _stem(word) in known or (len(word) > 3 and _stem(word).removesuffix("s") in known)


def _stem(word: str) -> str:
    return re.sub(r"'(?:s|ll|d|re|ve|m)$|'(?=t$)", "", _folded(word))


def _folded(word: str) -> str:
    return re.sub("[–—−]", "-", word.lower().replace("’", "'"))
