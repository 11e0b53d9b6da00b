"""Telling names from ordinary English words, by SCOWL's word list."""

from functools import cache, lru_cache
from importlib.resources import files
from itertools import product

# Beginnings and endings, and the flag by which the dictionary allows each on a stem.
BEGINNINGS = {
    "": "",
    "re": "A",
    "de": "C",
    "dis": "E",
    "con": "F",
    "in": "I",
    "pro": "K",
    "un": "U",
}
ENDINGS = {"": "", "s": "S", "es": "S", "ed": "D", "ing": "G", "er": "R", "est": "T", "ly": "Y"}
ENDINGS |= {"ers": "Z", "ings": "J", "able": "B", "ment": "L", "ness": "P", "ion": "N"}


@lru_cache(maxsize=4096)
def is_english(word: str) -> bool:
    """Whether it is a word in lower case: "worries" and "phoenix", but not "leeds"."""
    for (beginning, first), (ending, last) in product(BEGINNINGS.items(), ENDINGS.items()):
        if word.startswith(beginning) and word.endswith(ending):
            base = word.removeprefix(beginning).removesuffix(ending)
            if ending == "es" and not base.endswith(tuple("sxzhoi")):  # "cowes" is no plural
                continue
            stems = [base, f"{base}e", base.removesuffix("i") + "y"] if ending else [base]
            allowed = (_entries()[stem] for stem in stems if stem in _entries())
            if any(first in flags and last in flags for flags in allowed):
                return True
    return False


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
