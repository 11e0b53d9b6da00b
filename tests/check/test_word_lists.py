"""Each phrase in check/words/ is read as its meaning: none is dead, or hidden by another."""

import re
from itertools import islice, product
from re import _parser as regex

import pytest

from weather_agent.check import vocabulary
from weather_agent.check.kinds import KINDS

LANGUAGES = sorted({*vocabulary.LATIN, *vocabulary.SCRIPTS})
MOST_SAMPLES = 50


def samples(parsed):
    """Some texts that a parsed pattern may match, with the context that it looks for."""
    ways = product(*(samples_of_one(str(operator), value) for operator, value in parsed))
    return ["".join(parts) for parts in islice(ways, MOST_SAMPLES)]


def samples_of_one(operator, value):
    match operator:
        case "LITERAL":
            return [chr(value)]
        case "RANGE":
            return [chr(value[0])]
        case "CATEGORY":
            return [{"CATEGORY_DIGIT": "5", "CATEGORY_SPACE": " "}.get(str(value), "x")]
        case "ANY" | "NOT_LITERAL":
            return [" "]
        case "IN":
            return [text for item in value for text in samples([item])]
        case "BRANCH":
            return [text for branch in value[1] for text in samples(branch)]
        case "SUBPATTERN" | "ASSERT":
            return samples(value[-1])
        case "MAX_REPEAT":
            least, _, repeated = value
            return [text * count for count in {least, least or 1} for text in samples(repeated)]
    return [""]


def is_read_as(kinds, phrase, language):
    """Whether some text that has the phrase gets just these kinds for just those characters."""
    pattern = re.compile(vocabulary.whole(phrase, language))
    for text in samples(regex.parse(phrase)):
        for sentence in (text, f"x, {text} 5"):
            match = pattern.search(sentence)
            tokens = vocabulary.vocabulary(language).find(sentence)
            if match and [t.kind for t in tokens if (t.start, t.end) == match.span()] == kinds:
                return True
    return False


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_phrase_is_read_as_its_meaning(language):
    unread = [
        f"{names}: {phrase}"
        for names, phrases in vocabulary.phrases_of(language)
        for phrase in phrases
        if names not in vocabulary.NOT_KINDS and not is_read_as(names.split(), phrase, language)
    ]
    assert unread == []


def test_each_kind_of_word_has_a_phrase():
    entries = (entry for language in LANGUAGES for entry in vocabulary.phrases_of(language))
    used = {name for names, _ in entries for name in names.split()}
    assert KINDS - used == {"figure", "days", "hours", "place", "comma", "opening"}


def test_a_word_list_with_an_unknown_kind_does_not_load(monkeypatch):
    monkeypatch.setattr(vocabulary, "phrases_of", lambda language: [("mabye", ["perhaps"])])
    with pytest.raises(ValueError, match="'mabye' is no kind of token"):
        vocabulary.vocabulary.__wrapped__("eo")
