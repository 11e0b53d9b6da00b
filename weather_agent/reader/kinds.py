"""What kind of remark a text is: a question, a follow-up, small talk, or none of our business."""

from typing import Literal

from weather_agent.reader import phrases
from weather_agent.reader.cues import Cue
from weather_agent.reader.forms import Phrasing
from weather_agent.reader.phrases import has
from weather_agent.reader.tokens import tokens_of
from weather_agent.reader.vocabulary import is_ordinary

# "weather" asks by itself. A "fragment", such as "and Sunday?", needs an earlier question.
Kind = Literal[
    "weather", "fragment", "statement", "not home", "hello", "help", "thanks", "never mind",
    "why", "sources", "watches", "too long", "foreign", "other",
]  # fmt: skip

# Things that voice assistants are asked: "play Purple Rain", "book a table".
OTHER_REQUEST = (
    r"^\W*(?:(?:please|can you|could you|lets|let's|i(?: want| need| would like|'d like) to) )*"
    r"(?:play|add|put(?! on (?:a|my) )|book|reserve|rate|listen|hear|watch(?! out)|buy|order|call"
    r"|write|translate|define|explain|set(?! an alert| a rem)|who|why)\b"
    r"|\b(?:playlists?|songs?|albums?|(?:a|this|the) tracks?|music|movies?|films?|cinemas?"
    r"|theat(?:re|er)s?|novel|soundtrack|trailer|restaurants?|table|reservation|recipe|tv|playing"
    r"|(?<!radar )showing|video|called|titled|stars?(?! ?gaz)(?<!the stars)|(?<!dew )points"
    r"|(?<=a )rating of|jokes?|poem|stock|price)\b"
)
# These outweigh OTHER_REQUEST: "will it rain for the film?".
SURELY_WEATHER = r"\b(?:weather|forecast|temperature|(?:will|is) it|should i|do i need)\b"
QUESTION = (
    r"(?:^|[.,?!] |\b(?:and|so|but) )\W*(?:what|how|when|which|will|is|are|was|were|do|does|did"
    r"|should|can|could|would|shall|am|has|any)(?:'?s)?\b|\?|\bi need (?:an? |my )"
    r"|\b(?:should|do|will|can) (?:i|we)\b|\b(?:is|will) it\b|\bit(?:'?ll| will)\b"
    r"|\b(?:tell|check|show|find out|let me know|(?<!good )(?<!needed )to know)\b"
)
SETS_THE_SCENE = r"[¶§]|\bit(?:'?s)? .*\bout"
# A noun that is not the weather: "how much is a ticket?", "when is the match?".
OWN_THINGS = (
    r"\b(?:a|an|my|your|our|me)\b (?!\w+e(?:r|st)\b|bit|lot)"
    r"|\bthe (?!\w+est\b|wors|best|next|last|same|most|two|other|total|hour|amount|difference)\w+"
    r"|\byou\b|time is it\W*$|time is it in"
)
TRAVELS = (
    r"\b(?:going|off|flying|travell?ing|driving|heading|headed|trip) to ¶"
    r"|\b(?:visiting|staying in|(?:i'?m|we'?re|be) in) ¶"
)
# "Is it on and off?", "heavy or light?".
ABOUT_IT = r"^\W*(?:(?:and|so|but) )?(?:(?:is|will|does|was) (?:it|that)\b|at all|\w+ or \w+\W*$)"
GRATEFUL = r"\b(?:thanks?|thx|cheers|ta|ty)\b"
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
    r"|yep|yeah|yup)\W*$"
)
PLACE_TIME_OR_UNIT = (
    rf"[¶§¤]|{phrases.AT_LABEL}|{phrases.HOME}|^\W*(?:(?:and|what|how|about|right) )*now\W*$"
)
BACKS_OUT = (
    r"^\W*(?:no\W+)?(?:never ?mind|nvm|cancel|skip|stop|pass|forget (?:it|that)"
    r"|no(?:ne|thing|where)|(?:i )?(?:don'?t know|dunno)|not (?:sure|telling|now)"
    r"|(?:i'd )?rather not(?: say)?)\W*$"
)
DENIES_HOME = (
    r"^\W*(?:(?:no|but|wait|oh)\W+)*(?:(?:i|we) (?:do ?n[o']?t|dont) (?:actually )?live (?:there"
    r"|here)|(?:that|it)(?:'?s| is) ?n[o']t (?:my |our )?home"
    r"|(?:do ?n[o']?t|dont) save (?:that|it)\b.*)\W*$"
)
CHATTER = [THANKS, SHRUGS, TRAVELS]  # their words ask for nothing

# Each of these is all that a text says, so it is read no further.
REMARKS: dict[Kind, str] = {
    "never mind": BACKS_OUT,
    "not home": DENIES_HOME,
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
    """`rest` is the text with its marks. `certain` says that it can only be about the weather."""
    asks = has(QUESTION, text)
    replies = asked_where and "¶" in rest
    insists = has_subject and has(SURELY_WEATHER, rest)
    if has(OTHER_REQUEST, text) and not (insists or replies or has(Cue.ADDS.value, rest)):
        return "other"
    if has(phrases.FAREWELL, text) and "¶" not in rest and not asks:
        return "thanks"
    if has(GRATEFUL, text) and not (
        asks or has_subject or has(rf"{phrases.FOLLOW_UP}|§|\b(?:in|for) ¶", rest)
    ):
        return "thanks"
    strays = [token for token in tokens_of(rest) if token.nameable]
    remarks = not strays and not has(THANKS, rest)  # "it's hot", not "that's cool"
    if certain or (has_subject and (asks or remarks or has(SETS_THE_SCENE, rest))):
        return "weather"
    own_things = has(OWN_THINGS, rest)  # "how much is a ticket?"
    if (
        (manner.form or manner.searching or manner.per or has(Cue.AFTER_THAT.value, rest))
        and not own_things
        and len(strays) <= 3
        and all(token.kind == "everyday" or is_ordinary(token.word) for token in strays)
        and (asks or not has(THANKS, rest))
    ):
        return "fragment"
    if has(PLACE_TIME_OR_UNIT, rest):
        follows = replies or has(phrases.FOLLOW_UP, rest) or has(TRAVELS, rest)
        most_strays = 1 if "§" in rest else 0
        return "fragment" if follows or len(strays) <= most_strays else "other"
    if not asks and (has(THANKS, rest) or has(SHRUGS, rest)):
        return "thanks"
    return "hello" if has(phrases.GREETING, text) and not strays else "other"


def refers_back(text: str, rest: str) -> bool:
    """Whether it is a few plain words about the last answer, as in "is it on and off?"."""
    tokens = tokens_of(rest)
    plain_words = len(tokens) <= 8 and all(token.kind != "unknown" for token in tokens)
    elsewhere = has(OWN_THINGS, rest) or has(OTHER_REQUEST, text)
    return plain_words and not elsewhere and has(ABOUT_IT, text)


def asks_of_commute(rest: str, has_subject_or_time: bool) -> bool:
    """Whether a text that names the commute asks about its weather: "how is my commute?"."""
    return not has(OWN_THINGS, rest) and (has_subject_or_time or has(r"\bhow\b|\blike\b", rest))
