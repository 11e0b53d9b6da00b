"""Telling names from ordinary English words, by SCOWL's word list."""

from functools import cache
from importlib.resources import files

# Endings, and the flag by which the dictionary allows each on a stem.
ENDINGS = {"s": "S", "es": "S", "ed": "D", "ing": "G", "er": "R", "est": "T", "ly": "Y"}


def is_english(word: str) -> bool:
    """Whether it is a word in lower case: "worries" and "phoenix", but not "leeds"."""
    entries = _entries()
    cut = {word.removesuffix(end): flag for end, flag in ENDINGS.items() if word.endswith(end)}
    if word.endswith(("ers", "ings")):
        return word in entries or is_english(word[:-1])
    return word in entries or any(
        flag in entries.get(stem, "")
        for base, flag in cut.items()
        for stem in (base, f"{base}e", base.removesuffix("i") + "y")
    )


def is_name(word: str) -> bool:
    """Whether it is written with a capital: "leeds" and "phoenix", but not "worries"."""
    return word.title() in _entries()


def is_ordinary(word: str) -> bool:
    return is_english(word) and not is_name(word)


@cache
def _entries() -> dict[str, str]:
    """The words with their flags. Spylls ships the list, but takes half a second to open it."""
    text = (files("spylls") / "hunspell/data/en/en_US.dic").read_text(encoding="utf-8")
    return {word: flags for word, _, flags in (line.partition("/") for line in text.split())}
