"""What kind of remark a text is: a question, a follow-up, small talk, or none of our business."""

import re
from typing import Literal, NamedTuple

from weather_agent.reader import phrases
from weather_agent.reader.clauses import (
    OPENS_QUESTION,
    TELLS_OF_A_THING,
    TELLS_OF_THE_PAST,
    question_in,
)
from weather_agent.reader.cues import Cue
from weather_agent.reader.forms import Phrasing
from weather_agent.reader.phrases import has, whole_words
from weather_agent.reader.subjects import find_subjects
from weather_agent.reader.vocabulary import THANK_YOU

# "weather" asks by itself. A "fragment", such as "and Sunday?", needs an earlier question.
# An "unclear" text may well be about the weather, and an "other" one surely is not. One on "plans"
# asks what only the user can judge, though a forecast may help.
Kind = Literal[
    "weather", "fragment", "again", "shorter", "statement", "is home", "not home", "reference",
    "hello", "help", "thanks", "noted", "never mind", "why", "complaint", "sources", "watches",
    "settings", "terms", "differs", "language", "clock", "plans",
    "too long", "foreign", "unclear", "other",
]  # fmt: skip

# Things that voice assistants are asked: "play Purple Rain", "book a table".
OTHER_REQUEST = (
    r"^\W*(?:(?:please|can you|could you|lets|let's|i(?: want| need| would like|'d like) to"
    r"|ok(?:ay)?|cool|great|nice|thanks|also|and|now|so)\W+)*"
    r"(?:play(?! starts)|add|put(?! on (?:a|my) | (?:that|it) in)|book|reserve|rate|listen|hear"
    r"|watch(?! out)|buy"
    r"|order|call(?! time)"
    r"|write|translate|define|explain|change my (?:ticket|booking|flight)"
    r"|set(?! an alert| a rem)|who)\b"
    r"|\b(?:playlists?|songs?|albums?|(?:a|this|the) tracks?|music|movies?|films?|cinemas?"
    r"|theat(?:re|er)s?|novel|soundtrack|trailer|restaurants?|table(?! (?:mountain|bay|rock))"
    r"|reservation|recipe|tv|playing"
    r"|(?<!radar )showing|video|called|titled|stars?(?! ?gaz)(?<!the stars)|(?<!dew )points"
    r"|(?<=\ba )rating of|stock|price)\b"
)
# We have no causes to give, though "why is it so muggy?" gets the figures.
ASKS_WHY = r"^\W*(?:\w{2,4}\W+)*why\b(?!.* sirens?\b| so| is it| does it feel| has it)"
# These may come with a word for the weather, but are nothing that we can look up.
OUT_OF_REACH = (
    r"\b(?:cook|bake|roast|oven|fridge|freezer|fever|cpu|jokes?|poem|haiku|riddle"
    r"|lotto|lottery|horoscope|fun (?:\w+ )?facts?|translate|write an? (?:e-?mail|letter)"
    r"|(?:boiling|melting|freezing) point"
    r"|(?:body|room) temp\w*|water (?:boil|freeze)s?"
    r"|(?:hot is|temperature of) the sun)\b"
)
# These are about the assistant, or ask it to act: "do you like rain?", "can you make it warmer?".
ABOUT_US = (
    r"\b(?:your|you have a) fav|\b(?:do|did) (?:you|u) (?:\w+ )?(?:like|love|hate|enjoy|prefer"
    r"|feel|live"
    r"|get bored)\b"
    r"|(?:^\W*|\b(?:you|u|please) )(?:(?:make|turn) (?:it|the \w+) (?:\w+er|stop|go away|rain|snow"
    r"|sunny|warm|up|down|off)\b(?<!ber)(?<!later)(?<!earlier)(?<!shorter)"
    r"|(?:stop|fix|change|control) the (?:rain|snow|wind|weather)\b)"
)
# With no word for the weather, no place and no time, this is no follow-up: "why do you need that?".
ASKS_US = (
    r"\b(?:do|did|are|have) (?:you|u)\b(?! (?:think|reckon|expect|mean|say|know (?:when|how)))"
)
# These outweigh OTHER_REQUEST: "will it rain for the film?".
SURELY_WEATHER = r"\b(?:weather|forecast|temperature|(?:will|is) it|should i|do i need)\b"
QUESTION = (
    r"(?:^|[.,?!] |\b(?:and|so|but) )\W*(?:what|how|when|which|will|is|are|was|were|do|does|did"
    r"|should|can|could|would|shall|am|has|any)(?:'?s)?\b|\?|\bi need (?:an? |my )"
    r"|\w or \w"
    r"|\b(?:should|do|will|can) (?:i|we)\b|\b(?:is|will) it\b|\bit(?:'?ll| will)\b"
    r"|\b(?:tell|check|show|find out|let me know|(?<!good )(?<!needed )to know)\b"
)
# "Is the shop open?", "how much is a ticket?", "find me a taxi": what is asked about is not "it".
ASKS_OF_ELSE = (
    r"\b(?:is|are|was|will|does|did|has|(?:what|when|where)'?s?|how (?:much|many|do|to))"
    r" (?!(?:it|that|this|i|we|is|are|about|going|gonna|be)\b|[§¶])|\bwho\b"
    r"|\b(?:find|look (?:for|up)|search|show|get me|give me|need an?|want|tell me about"
    r"|(?:can|could) (?:you|u)(?! (?:please )?(?:check|tell|try|do|look|see|get)))\b"
)
SETS_THE_SCENE = r"[¶§]|\bit(?:'?s)? .*\bout"
# A noun that is not the weather: "how much is a ticket?", "when is the match?".
OWN_THINGS = (
    r"\b(?:a|an|my|your|our|me)\b (?!\w+e(?:r|st)\b|bit|lot)"
    r"|\bthe (?!\w+est\b|wors|best|next|last|same|most|two|other|total|hour|amount|difference)\w+"
    r"|\byou\b|time is it\W*$|time is it in"
)
# "Is it on and off?", "heavy or light?".
ABOUT_IT = (
    r"^\W*(?:(?:and|so|but) )?"
    r"(?:(?:is|will|does|was) (?:it|that)\b|at all|\w+ or (?:just )?\w+\W*$)"
)
GRATEFUL = whole_words("|".join([*sorted(THANK_YOU), "bless you|god bless|(?:so|very|too) kind"]))
# What the user has made up their mind to do: "I'll take the umbrella then".
DECIDES = (
    r"\b(?<!when )(?:(?:i|we)(?:'ll| will)|ill|guess (?:i|we)(?:'?m|'?re)?) "
    r"(?!be\b|not\b|need|get(?! the| my| an?\b)|arrive|land|leave|have|start|finish)"
    r"|(?<!\bif )\b(?:\w+day|tomorrow) it is(?: then)?\W*$"
)
# These ask about the user's own plans, on which the weather may bear: "should we hire a tent?".
ASKS_OF_PLANS = (
    r"\b(?:(?:should|shall|can|could|will|would) (?:i|we)|do (?:i|we) (?:need|have to)"
    r"|(?:am i|are we|(?:is|are) (?:the|my|our) \w+) (?:going|gonna|ok|good|safe|likely)"
    r"|(?:good|ok(?:ay)?|safe|fine|bad) (?:for|to)"
    r"|worth|(?<!when )will(?= (?!you|u\b)\w))\b"
    r"(?! (?:just )?(?:ask|talk|speak|type|pay|trust|believe"
    r"|download|install|close|save|change|set|use (?:this|you|it)|get (?:this|you|it|an?)|see"
    r"|have an?)\b)"
)
# With no word for the weather, this asks us for something else: "find me a flight".
ORDERS = (
    r"^\W*(?:(?:ok|so|then|now|just|please)\W+)*"
    r"(?:find|search|get|give|send|make|do|help) (?:me|my|us)\b"
)
THANKS = (
    r"\b(?:thanks?|thx|cheers|ta|appreciated?|ok(?:ay)?|alright|great|good|fine|perfect|cool|nice"
    r"|sweet|lovely|brill\w*|ty|ugh|wow|lol|awesome|excellent|sure|got it|i see|no|nope|yes"
    r"|never ?mind)\b"
)
# A remark that wants no answer: "that's early", "fair enough".
SHRUGS = (
    r"^\W*(?:that'?s|too|what a|not (?:too )?(?=bad)) ?(?:\w+ )?\w+\W*$"
    r"|^\W*(?:(?:oh|ah|well|right)\W*)*(?:fair (?:enough|play)|typical|figures|noted|understood"
    r"|gotcha|will do|makes sense|right ?[oi]o?|roger(?: that)?|sounds about right|that helps"
    r"|sorted|champion|legend|ace|grand|magic|fab|bummer|shame|pity|damn|dang|yikes|yay|phew|brr+"
    r"|hmm+|meh|k+|well|boo|neat|super|fantastic|wonderful|amazing|beauty|result|oof|yuck|rats"
    r"|no (?:wukkas|wahala|dramas?|probs?)|yep|yeah|yup|sound|bet|choice|fair|eish|whatever"
    r"|finally|dammit|(?:ha)+"
    r"|aw+)(?: so| then)?\W*$|^\W*[\U0001f300-\U0001faff][^\w?]*$"
)
FEELINGS = r"\b(?:i|we) (?:\w+ )?(?:hate|love)\b|\b(?:sick|tired) of\b|\bfed up\b"
PLACE_TIME_OR_UNIT = (
    rf"[¶§¤]|{phrases.AT_LABEL}|{phrases.HOME}"
    r"|^\W*(?:(?:and|ok|what'?s?|how'?s?|is|it|about|there|right) )*(?:now|rn)\W*$"
)
CHATTER = [THANKS, SHRUGS]  # their words ask for nothing


class Signs(NamedTuple):
    """What the other rules have found out about a text."""

    has_subject: bool
    certain: bool  # it can only be about the weather
    on_topic: bool  # enough was understood for other words to be chatter
    puzzling: bool  # it has unread words that could change what is asked
    asked_where: bool  # our last words asked for a place


def kind_of(text: str, rest: str, manner: Phrasing, signs: Signs) -> Kind:
    """`rest` is the text with its marks."""
    asks = has(rf"{QUESTION}|\b(?:{OPENS_QUESTION})", text)
    if _is_other_request(text, rest, signs):
        return "other"
    if remark := _why(text, signs) or _closing(text, rest, signs, asks=asks):
        return remark
    if signs.certain:
        return "weather"
    asks_us = has(ASKS_US, question_in(rest)) and not (signs.has_subject or has("[¶§¤]", rest))
    unclear: Kind = "plans" if has(ASKS_OF_PLANS, rest) else "unclear"
    if asks_us or (signs.puzzling and not _forecast_may_help(rest, manner, signs)):
        return "unclear" if asks_us else unclear
    is_remark = not asks and has(THANKS, rest)  # "that's cool", but not "it's hot"
    if signs.has_subject and (
        asks or not (signs.puzzling or is_remark) or has(SETS_THE_SCENE, rest)
    ):
        return "weather"
    has_form = manner.form or manner.searching or manner.per or has(Cue.AFTER_THAT.value, rest)
    if has(
        f"{PLACE_TIME_OR_UNIT}|{Cue.SWAPS.value}|{Cue.OTHER_PLACE.value}|{Cue.TWO.value}", rest
    ) or has(phrases.BY_THE_SUN, text):
        return "fragment"
    if has_form and not (signs.puzzling or is_remark):
        return "fragment"
    if has(ORDERS, rest):
        return "other"
    only_tells = has(r"^\W*(?!and\b)\b\w", rest) and not has(r"\w", question_in(rest))
    if is_remark or (not asks and (has(SHRUGS, rest) or only_tells)):
        return "noted"
    return "hello" if has(phrases.GREETING, text) and not signs.puzzling else unclear


def _why(text: str, signs: Signs) -> Kind | None:
    if not has(ASKS_WHY, text):
        return None
    return "why" if signs.has_subject or len(text.split()) <= 4 else "other"


def _closing(text: str, rest: str, signs: Signs, *, asks: bool) -> Kind | None:
    """Thanks, a goodbye or a decision wants no answer, though it may well mention the weather."""
    wants_more = asks or (signs.has_subject and has(r"\b(?:give|show|just)\b", rest))
    if has(f"{phrases.FAREWELL}|{FEELINGS}", text) and "¶" not in rest and not wants_more:
        return "noted" if has(FEELINGS, text) else "thanks"
    is_a_question = has(rf"\?|\b(?:{OPENS_QUESTION}|tell me|(?:so|pls|please) tell)", text)
    if has(DECIDES, text) and not (is_a_question or "¶" in rest):
        return "thanks" if has(GRATEFUL, text) else "noted"
    if signs.has_subject and has(TELLS_OF_THE_PAST, text) and not (asks or question_in(rest)):
        return "noted"
    goes_on = has(rf"{phrases.FOLLOW_UP}|§|\b(?:in|for) ¶", rest)
    names_subject = find_subjects(question_in(rest))[0]
    return "thanks" if has(GRATEFUL, text) and not (asks or names_subject or goes_on) else None


def _is_other_request(text: str, rest: str, signs: Signs) -> bool:
    has_scene = signs.has_subject or has(OPENS_QUESTION, text) or "§" in question_in(rest)
    request = question_in(text) if has_scene else text
    is_ours = (
        (signs.has_subject and has(SURELY_WEATHER, rest))
        or (signs.asked_where and "¶" in rest)
        or (has(TELLS_OF_A_THING, text) and has(r"\bis §", rest))  # "the reservation is at 7"
        or (has(Cue.ADDS.value, rest) and not signs.puzzling)  # "add Berlin"
    )
    is_an_errand = re.match(OUT_OF_REACH, text, re.IGNORECASE)
    if is_an_errand or has(OUT_OF_REACH, request) or (has(ABOUT_US, request) and "¶" not in rest):
        return True
    opens_so = not signs.has_subject and re.match(OTHER_REQUEST, text, re.IGNORECASE)
    return bool(opens_so or has(OTHER_REQUEST, request)) and not is_ours


def _forecast_may_help(rest: str, manner: Phrasing, signs: Signs) -> bool:
    """Whether to go on with a text that is only partly understood, and has no sure weather word."""
    question = question_in(rest)
    if manner.form and not signs.on_topic:  # "when should I run the dishwasher?"
        return False
    if signs.has_subject:
        is_dated = manner.yes_or_no and "§" in question  # "is the mistral blowing on Friday?"
        return (
            is_dated
            or not has(ASKS_OF_ELSE, question)
            or has(r"\b(?:it|need|wear|too)\b", question)
        )
    if not has(PLACE_TIME_OR_UNIT, rest):  # it may yet be small talk
        return True
    is_set = has(rf"§|{Cue.AT_A_PLACE.value}", rest)
    return (signs.asked_where and "¶" in rest) or (is_set and not has(ASKS_OF_ELSE, question))


def names_another_thing(rest: str) -> bool:
    """Whether it asks about "the" something, with no place or time: "is the sea road open?"."""
    return has(r"^\W*(?:is|are) the\b", question_in(rest)) and not has("[¶§]", rest)


def refers_back(text: str) -> bool:
    """Whether it is a few plain words about the last answer, as in "is it on and off?"."""
    return len(text.split()) <= 8 and has(ABOUT_IT, text)


def asks_of_commute(rest: str, has_subject_or_time: bool) -> bool:
    """Whether a text that names the commute asks about its weather: "how is my commute?"."""
    return not has(OWN_THINGS, rest) and (has_subject_or_time or has(r"\bhow\b|\blike\b", rest))
