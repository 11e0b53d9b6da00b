"""The words for holidays and parts of a day as people type them, for finding them in a question.

They are made from the tables that read them, so what can be found can be read.
"""

import re

from weather_agent.period.holidays import HOLIDAYS
from weather_agent.period.hours import PARTS
from weather_agent.period.words import WORDS


def spellings(*meanings: str) -> str:
    """A pattern for these words, however they are spelt."""
    variants = (word for word, meant in WORDS.items() if meant in meanings)
    return "|".join(sorted([*meanings, *variants], key=len, reverse=True))


def _as_typed(pattern: str) -> str:
    """`respell` drops apostrophes and full stops: "St. Patrick's" is "st patrick"."""
    pattern = re.sub(r"s\?(?![a-z])", "", pattern).replace(" ", rf"{ENDING}\.? ")
    pattern = pattern.replace("christmas", f"(?:{spellings('christmas')})")
    return f"(?:{pattern.replace('halloween', 'hallowe.?en')}){ENDING}"


ENDING = "(?:'?s'?)?"
_NAMES = sorted(HOLIDAYS, key=len, reverse=True)
HOLIDAY_WORDS = f"(?:{'|'.join(map(_as_typed, _NAMES))})(?: day)?"

PART = spellings(
    "morning", "afternoon", "evening", "night", "nights", "noon", "midnight", "overnight"
)
# These name a time only after a word such as "at": "dinner" alone is a meal, and "dawn" a question.
EVENTS = ("breakfast", "brunch", "lunch", "dinner", "dawn", "dusk")
VAGUE = {"am", "pm", "early", "late", "end", "all day", "end day"}  # these need a day beside them
_OTHERS = [name for name in PARTS if name not in (*VAGUE, *EVENTS)]
PART_WORDS = "|".join(
    [
        *(name.replace("hour", "hours?") for name in sorted(_OTHERS, key=len, reverse=True)),
        r"(?:breakfast|brunch|lunch|dinner|supper|tea) ?time|(?:at|during) rush hour",
        r"(?:at|around|for(?! sun| da| du)|during|(?:before|after|by|until|till)(?! sun| da"
        rf"| du)) (?:{spellings(*EVENTS)})(?! ?time)",
        PART,
    ]
)
