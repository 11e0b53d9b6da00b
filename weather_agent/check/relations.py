"""How a figure stands to the truth: equal to it, near it, a bound on it, or a difference."""

import re
from collections.abc import Sequence

from weather_agent.check.figures import Figure
from weather_agent.check.reading import Reading
from weather_agent.check.words import Cue

# What may stand between a cue and its figure, once all that has a meaning is covered over.
FILLER = re.compile(
    r"(?:[\s\0:=(),/*-]|\b(?:a|an|the|of|is|are|was|be|will|to|at|on|in|it|and|or|just|only|well"
    r"|reach\w*|hits?|should|from|between|for|level|value|index|relative)\b)*"
)
ARTICLES = re.compile(
    r" ?(?:(?:the|your|a|about|around|roughly|el|les|den|a|de) )*(?:(?:\w+ ){1,2}of )?"
)
# Tried in order: (the relation, a pattern for the text before the figure, or for that after it).
FORMS = [
    ("above", r"(?:[>≥]=?) ?$", r"\+| or (?:more|above|higher|warmer|over)\b| ?(?:以上|を超|이상)"),
    (
        "below",
        r"(?:[<≤]=?) ?$",
        r" or (?:less|below|lower|colder|cooler|under)\b| ?(?:以下|未満|이하)",
    ),
    (
        "difference",
        r"\b(?:(?<!followed )(?<!panied )by|(?:ris|drop|fall|climb)(?:e|p?ing|e?s)?) "
        r"(?:about |around |roughly |another |nearly |almost |some |up to )?$|比|より",
        r" (?:(?:above|below|over|under) (?:the )?(?:normal|average|usual)|(?:\w+ )?than)",
    ),
    ("about", r"≈ ?$", r"-?ish| or so| ?(?:左右|前後|くらい|정도)"),
]
PATTERNS = [(name, re.compile(before), re.compile(after)) for name, before, after in FORMS]
# What a negation makes of a plain figure: "it won't reach 30°C" is a bound.
DENIALS = {
    "above": re.compile(r"(?:reach(?:es|ing)?|hits?|(?:get|climb|rise) (?:up )?to|as high as) $"),
    "below": re.compile(r"(?:(?:drop|fall|dip|get)\w* (?:down )?to|as low as) $"),
    "denied": re.compile(r"(?:(?:not|n't)(?: be| quite| the)*|rather than|instead of) $"),
}
CHANGE_NOUN = re.compile(r"of$|ence|encia|gap|swing|margin|extra|schied|ecart")
NEGATION_REACH = 5  # words


def relation_of(figure: Figure, cues: Sequence[Cue], reading: Reading) -> tuple[str, bool]:
    """The relation, and whether it is negated. `cues` are those of the figure's clause."""
    before = reading.folded[max(0, figure.start - 32) : figure.start]
    after = reading.folded[figure.end : figure.end + 30]
    negations = [cue for cue in cues if cue.value == "not" and cue.end < figure.start]
    gaps = [reading.folded[cue.end : figure.start] for cue in negations]
    negated = any(len(gap.split()) <= NEGATION_REACH and ":" not in gap for gap in gaps)
    if any(_compares(cue, figure, reading) for cue in cues if cue.value == "difference"):
        return "difference", False
    for name, leads, follows in PATTERNS:
        if leads.search(before) or follows.match(after):
            return name, negated
    for cue in [cue for cue in cues if cue.type == "relation" and cue.end <= figure.start][-2:]:
        if ARTICLES.fullmatch(reading.folded, cue.end, figure.start):
            return cue.value, negated
    for name, pattern in DENIALS.items():
        if (negated or name == "denied") and pattern.search(before):
            return name, True
    return "equal", False


def _compares(cue: Cue, figure: Figure, reading: Reading) -> bool:
    """As in "3°C warmer" and "a gap of 3°C", but not "a warmer 13°C"."""
    if cue.start >= figure.end:
        return reading.folded[figure.end : cue.start].strip() in ("", "de", "di", "a", "of", "in")
    is_noun = CHANGE_NOUN.search(reading.folded, cue.start, cue.end)
    return bool(is_noun and FILLER.fullmatch(reading.unread, cue.end, figure.start))
