"""Which parts of a text ask, and which only set the scene.

In "just got back from ¶ and it's freezing, what's § like", only the last clause asks. Marks stand
for places (¶), times (§) and units (¤).
"""

import re
from itertools import pairwise
from typing import NamedTuple

from weather_agent.reader.cues import Cue
from weather_agent.reader.forms import COMING, COMPARATIVE
from weather_agent.reader.phrases import LIVES, NAMES, has
from weather_agent.reader.subjects import WEATHER_WORDS, find_subjects

# "When does it", "is there"; but not the "when" of "when we land".
OPENS_QUESTION = (
    r"(?:what|how|which|why)(?:'?s)?\b|(?:when|where)(?:'?s)?\b(?! (?:i|im|we|you|my|our|s?he"
    r"|they)\b)"
    r"|(?:will|is|was|does|did|has|would|could|might|won'?t|isn'?t) (?:it|there|that)\b"
    r"|(?:do|should|shall|can|could|will|would|am|are|did) (?:i|we|you|u|they)\b"
    r"|(?:is|will|does|has) the (?:rain|snow|wind|sun|fog|storm|heat|weather|temp\w*|pressure"
    r"|pollen|humidity)\b"
)
# These open a question only at the start of a clause.
ALSO_OPENS = (
    r"(?:will|is|are|was|were|do|does|did|should|can|could|would|has|any\w*|need|tell me|compare)\b"
)
OPENS_STATEMENT = (
    r"(?:i|im|ive|we|weve|s?hes?|they|theyre)\b|^been\b|^got (?:an?|my|the)\b"
    r"|(?:my|our) (?:[\w']+ ){1,2}(?:is|are|ha[sd]|have|was|were|lives)\b"
    r"|^(?:my|our) (?:[\w']+ ){1,2}\w+s\b"
    r"|it(?:'?s| is| was| has| \w+ed)\b(?! (?:going|gonna|supposed|meant))"
)
# "Recess is at 11", "the car's parked outside". With a word for the weather, it may yet ask.
TELLS_OF_A_THING = (
    r"^(?:the )?(?!(?:it|that|this|there|here|what|how|when|where|which|who)(?:'?s)?\b)"
    r"(?:[a-z]+ ){0,1}[a-z]+(?:'s (?!\w+ [¶§])| (?:is|are|was|were|ha(?:s|ve)|starts?|ends?|looks?"
    r"|(?:just )?(?:moved|parked|booked))\b)[^?]*$"
)
# After these, a statement belongs to the question: "tell me if it is cold", "should I go".
BINDS = (
    r"(?:if|whether|when|where|while|that|what|time|day|before|after|until|till|since|unless|think|know"
    r"|do|does|did|should|shall|can|could|will|would|may|am|is|are|was|were|ha[sd]|have"
    r"|for|on|at|in|to|of|with|about|how \w+)"
)
# "I need to know" asks as surely as a question does.
REQUESTS = (
    r"\b(?:i|im|we)(?:'\w+| \w+){0,2} (?:(?:need|want|like)(?! to (?!know|see|check|find|hear))"
    r"|wonder\w*|curious|interested|looking for|meant?|said|ask\w*|expect)\b|\b(?:if|whether) it\b"
    r"|\bwant(?:ed)? to (?:check|know)\b"
)
# These carry on the clause before them: "will it snow, above 800 m?".
CARRIES_ON = (
    r"(?:at|in|on|near|by|up|for|with|without|before|after|until|above|below|over|under|not"
    r"|except|excluding|unless|when|where|only|during|around)\b"
)
TELLS_OF_THE_PAST = (
    r"\b(?:it (?:was|\w+ed)|been|got (?:soaked|wet|back|caught))\b(?! (?:going|supposed|meant))"
)
FILLERS = r"^\W*(?:(?:and|but|so|ok|okay|also|then|well|now|please|just|actually|lol)\b\W*)*"
RUN_ON = 16  # words
END_OF_STORY = "¦"  # nothing before this mark asks
# Such a question has its subject from the story: "they only come if it's dry, will it be?".
LEANS_ON_THE_STORY = (
    r"^\W*will it be\W*$|\bneed (?:one|it)\b|\bhappen again\b"
    r"|\b(?:any|some)thing (?:like that|coming|on the way)"
)
# After a story with no punctuation, the question starts at the first of these.
SURELY_ASKS = (
    r"\b(?!(?<=at )how|(?<=show )how|which (?:i|we|means|should|was)\b"
    r"|(?:when|where) (?!(?:is|do\w*|will|can|should|did)\b))"
    rf"(?:{OPENS_QUESTION}|(?:i|we) (?:\w+ )?(?:want|need|like) to know|(?:please|kindly) tell"
    r"|(?:i|we) (?:only|just) (?:care|want)|(?:(?<=[,.!] )|(?<= so ))(?!were|need"
    r"|any\w* (?:\w+ )?but|\w+ (?:be"
    rf"|have)\b){ALSO_OPENS})"
)
# Failing that, it starts at the last of these: "is Saturday dry", "any storms".
MAY_ASK = (
    rf"\b(?:is|are|will|any)(?= (?:\w+ ){{0,5}}?(?:{WEATHER_WORDS[4:]}|(?:{COMPARATIVE})\b))"
    r"(?! (?:going|gonna|supposed|meant|not)\b)"
)
BREAK = (
    rf"(?i)[.,!?:{END_OF_STORY}]+(?!\d)|\s-\s|\b(?:because|cos|coz)\b"
    r"|(?<=[§¶]) (?=need\b|(?-i:[A-Z][a-z]))"
    rf"|\b(?={OPENS_QUESTION}|{OPENS_STATEMENT})"
)


class Clause(NamedTuple):
    start: int
    end: int
    asks: bool


def clauses_in(text: str) -> list[Clause]:
    cuts = [cut.end() for cut in re.finditer(BREAK, text) if cut[0] or _is_free(text, cut.start())]
    edges = sorted({0, *cuts, len(text)})
    clauses: list[Clause] = []
    for start, end in pairwise(edges):
        words = re.sub(FILLERS, "", text[start:end], flags=re.IGNORECASE)
        leads_up = has(rf"\b(?:{OPENS_QUESTION})|{WEATHER_WORDS[4:]}", text[end:])
        follows_question = any(clause.asks for clause in clauses)
        if END_OF_STORY in text[end - 1 :]:
            asks = False
        elif clauses and clauses[-1].asks and has(rf"^{CARRIES_ON}", words):
            asks = True
        elif _leads_in(words, text[end:]):
            asks = False
        else:
            asks = _asks(words, leads_up=leads_up, follows_question=follows_question)
        clauses.append(Clause(start, end, asks))
    return clauses


def question_in(text: str) -> str:
    """The text without the clauses that only set the scene."""
    return " ".join(text[start:end].strip() for start, end, asks in clauses_in(text) if asks)


def scenes_in(text: str) -> list[range]:
    """Where the clauses stand that only set the scene."""
    return [range(start, end) for start, end, asks in clauses_in(text) if not asks]


def question_start(text: str) -> int:
    """Where the question starts, if it follows a story. Otherwise it is 0."""
    if has(rf"{FILLERS}(?!were )(?:{OPENS_QUESTION}|{ALSO_OPENS})", text):
        return 0
    sure = (each.start() for each in re.finditer(SURELY_ASKS, text, re.IGNORECASE))
    likely = [each.start() for each in re.finditer(MAY_ASK, text, re.IGNORECASE)]
    is_long = len(text.split()) >= RUN_ON
    return next(sure, likely[-1] if likely and is_long else 0)


def question_end(text: str) -> int:
    """Where the last clause that asks ends. If none asks, that is the end of the text."""
    return max((end for _, end, asks in clauses_in(text) if asks), default=len(text))


def only_tells(text: str) -> bool:
    """Whether no clause asks. An opening "ok" or "so" is no question."""
    return not has(r"[\w¶§¤]", re.sub(FILLERS, "", question_in(text), flags=re.IGNORECASE))


def without_history(times: list[str], text: str) -> tuple[list[str], str]:
    """Drop the "yesterday" of "it rained yesterday, will it snow?", and its mark."""
    question = question_in(text)
    if not has(r"\w", question) or has(Cue.PAST.value, question):
        return times, text
    telling = scenes_in(text)
    looks_ahead = has(rf"\b(?:{COMING}|will|going to|gonna)\b", question)
    kept = []
    for time, mark in zip(times, re.finditer("§", text), strict=True):
        clause = "".join(text[span.start : span.stop] for span in telling if mark.start() in span)
        is_over = clause and has(r"\b(?:last|ago|yesterday)\b", time)
        follows = not has(r"\w", question_in(text[mark.end() :]))  # "is that sure? I lost it §"
        is_own = has(r"\b(?:i|we)\b", clause) and (times[1:] or follows)
        if (is_over and (looks_ahead or is_own)) or has(TELLS_OF_THE_PAST, clause):
            text = f"{text[: mark.start()]};{text[mark.end() :]}"
        else:
            kept.append(time)
    return kept, text


def _is_free(text: str, position: int) -> bool:
    """Whether a clause can start here, where no punctuation says so."""
    if has(rf"^(?:{OPENS_QUESTION})", text[position:]):
        return not has(r"\b(?:what|how|which|when|where)\b[^.,!?]{0,25}$", text[:position])
    return not has(rf"\b{BINDS} $", text[:position])


def _leads_in(words: str, following: str) -> bool:
    """Whether its weather word is by the way, as in "the sky looks odd, will it rain?"."""
    opens = has(rf"^(?:{OPENS_QUESTION}|{ALSO_OPENS})|{REQUESTS}|{LIVES}|{NAMES}|\?", words)
    if opens or not has(rf"^(?:{OPENS_QUESTION})", re.sub(FILLERS, "", following, flags=re.I)):
        return False
    is_remark = has(r"^\W*(?:cool|nice)\W*$|\w (?:is|are|looks?|keeps?) (?!at |in )\w", words)
    is_remark |= words.count(" ") > 4 and not find_subjects(words)[1]  # "a baby shower"
    return is_remark and bool(re.search(WEATHER_WORDS, following))


def _asks(words: str, *, leads_up: bool, follows_question: bool) -> bool:
    if has(rf"^(?:{OPENS_QUESTION}|{ALSO_OPENS})|{REQUESTS}|\b(?:weather|forecast)\W*$", words):
        return True
    if has(f"{LIVES}|{NAMES}", words):  # it asks us to remember
        return True
    if has(rf"^(?:{OPENS_STATEMENT})", words):
        return has(r"\?", words) and bool(re.search(WEATHER_WORDS, words))
    if re.search(WEATHER_WORDS, words) or has(rf"^{CARRIES_ON}", words):
        return True
    is_own_doing = has(rf"^(?:\w+ing|off to)\b|{TELLS_OF_A_THING}", words)  # "leaving at 7"
    return not (leads_up or is_own_doing or (follows_question and len(words.split()) > 2))
