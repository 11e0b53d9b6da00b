"""The words of a question that no rule accounted for."""

import re
from collections.abc import Iterable

from weather_agent.reader.vocabulary import FRAME, words

# A figure keeps its sign, its decimals and any letters that touch it: "-1.5", "800m".
WORD = r"(?:(?<!\w)[-−](?=\d))?[^\W_]+(?:(?:['’–—-]|(?<=\d)[.,:/](?=\d))[^\W_]+)*"

# These belong to the frame of a sentence, but they change what it asks.
NEVER_HARMLESS = words("""
not without excluding apart above below under between before after until till til since
""")
# These could be left out of any question about the weather, and it would ask the same.
FILLER = words("""
able amounts anymore anytime anyway basically bet bother cards condition day days deal exact factor
finally general generally guess happen happening happens honestly hope hoping hour hours idea index
kind likelihood mind moment necessary odds overall overview particular plan planning plans
possibility probability question quick quickly risk roughly rundown said share sign signs situation
sort specific specifically store stuff summary suppose taking talk talking thing things thinking
time times type updated updates way wise wondered worried worries worry worth
""")
HARMLESS = (FRAME | FILLER) - NEVER_HARMLESS


def words_in(text: str) -> list[str]:
    return re.findall(WORD, text)


def dropped_words(before: str, after: str) -> list[str]:
    """The words that a rewriting of the text has left out."""
    kept = words_in(after)
    return [word for word in words_in(before) if word not in kept]


def unread_by(rules: list[str], text: str) -> list[str]:
    """The words of `text` that are not harmless, and that none of these patterns reads."""
    return [
        word[0]
        for word in re.finditer(WORD, text)
        if not _is_harmless(word[0]) and not any(_reads(rule, word) for rule in rules)
    ]


def as_typed(unread: Iterable[str], question: str) -> list[str]:
    """Each once, in the question's order and spelling, without any that a rewriting put in."""
    wanted = {_folded(word) for word in unread if not _is_harmless(word)}
    return [word for word in dict.fromkeys(words_in(question)) if _folded(word) in wanted]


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


def _is_harmless(word: str) -> bool:
    return re.sub(r"'(?:s|ll|d|re|ve|m)$|'(?=t$)", "", _folded(word)) in HARMLESS


def _folded(word: str) -> str:
    return re.sub("[–—−]", "-", word.lower().replace("’", "'"))
