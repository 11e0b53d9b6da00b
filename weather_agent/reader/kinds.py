"""What kind of remark a text is: a question, a follow-up, small talk, or none of our business."""

from typing import Literal

from weather_agent.reader import phrases
from weather_agent.reader.forms import Phrasing
from weather_agent.reader.phrases import has
from weather_agent.reader.tokens import tokens_of
from weather_agent.reader.vocabulary import is_ordinary

# "weather" asks by itself. A "fragment", such as "and Sunday?", needs an earlier question.
Kind = Literal[
    "weather", "fragment", "statement", "not home", "hello", "help", "thanks", "never mind",
    "why", "sources", "watches", "too long", "foreign", "other",
]  # fmt: skip


REMARKS: dict[Kind, str] = {
    "never mind": phrases.BACKS_OUT,
    "not home": phrases.DENIES_HOME,
    "why": r"^\W*(?:but )?(?:why|how come|how do you know)(?: is that| not| so)?\W*$",
    "sources": r"where .*\b(?:data|forecasts?|this|info\w*) .*\bfrom\b|\b(?:your|data) sources?\b",
    "watches": r"\b(?:my|stop|cancel|remove|delete|turn off)(?: \w+){0,2} "
    r"(?:watch(?:es)?|alerts?|notifications?)\W*$"
    r"|\bstop (?:notify|alert|watch|tell|remind|warn)ing",
    "help": r"^\W*(?:help|what can (?:you do|i ask)|who are you|what are you)\W*$",
}


def kind_of(
    text: str, rest: str, has_subject: bool, certain: bool, asked_where: bool, manner: Phrasing
) -> Kind:
    asks = has(phrases.QUESTION, text)
    replies = asked_where and "¶" in rest
    insists = has_subject and has(phrases.SURELY_WEATHER, rest)
    if has(phrases.OTHER_REQUEST, text) and not (insists or replies or has(phrases.ADDS, rest)):
        return "other"
    if has(phrases.FAREWELL, text) and "¶" not in rest and not asks:
        return "thanks"
    if has(phrases.GRATEFUL, text) and not (
        asks or has_subject or has(rf"{phrases.FOLLOW_UP}|§|\b(?:in|for) ¶", rest)
    ):
        return "thanks"
    strays = [token for token in tokens_of(rest) if token.nameable]
    remarks = not strays and not has(phrases.THANKS, rest)  # "it's hot", not "that's cool"
    if certain or (has_subject and (asks or remarks or has(phrases.SETS_THE_SCENE, rest))):
        return "weather"
    own_things = has(phrases.OWN_THINGS, rest)  # "how much is a ticket?"
    if (
        (manner.form or manner.searching or manner.per or has(phrases.AFTER_THAT, rest))
        and not own_things
        and len(strays) <= 3
        and all(token.kind == "everyday" or is_ordinary(token.word) for token in strays)
        and (asks or not has(phrases.THANKS, rest))
    ):
        return "fragment"
    if has(phrases.PLACE_TIME_OR_UNIT, rest):
        fits = (
            replies
            or has(phrases.FOLLOW_UP, rest)
            or has(phrases.TRAVELS, rest)
            or len(strays) <= ("§" in rest)
        )
        return "fragment" if fits else "other"
    if not asks and (has(phrases.THANKS, rest) or has(phrases.SHRUGS, rest)):
        return "thanks"
    return "hello" if has(phrases.GREETING, text) and not strays else "other"


def refers_back(text: str, rest: str) -> bool:
    """A few plain words about "it", as in "is it on and off?". The figures will answer them."""
    tokens = tokens_of(rest)
    plain_words = len(tokens) <= 8 and all(token.kind != "unknown" for token in tokens)
    elsewhere = has(phrases.OWN_THINGS, rest) or has(phrases.OTHER_REQUEST, text)
    return plain_words and not elsewhere and has(phrases.ABOUT_IT, text)
