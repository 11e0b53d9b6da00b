"""What kind of remark a text is: a question, a follow-up, small talk, or none of our business."""

import re
from typing import Literal, NamedTuple

from weather_agent.reader import phrases
from weather_agent.reader.clauses import OPENS_QUESTION, question_in
from weather_agent.reader.cues import Cue
from weather_agent.reader.forms import Phrasing
from weather_agent.reader.phrases import has

# "weather" asks by itself. A "fragment", such as "and Sunday?", needs an earlier question.
# An "unclear" text may well be about the weather, and an "other" one surely is not.
Kind = Literal[
    "weather", "fragment", "again", "statement", "is home", "not home", "reference",
    "hello", "help", "thanks", "noted", "never mind", "why", "complaint", "sources", "watches",
    "settings", "language", "clock", "too long", "foreign", "unclear", "other",
]  # fmt: skip

STOPS_A_WATCH = (
    r"(?:(?:please|can you|could you) )*(?:stop|cancel|remove|delete|turn off|unsubscribe)\b(.*)"
)
NAMES_NO_WATCH = (
    r"#|\b(?:watch(?:es|ing)?|alert(?:s|ing)?|notif\w+|(?:tell|remind|warn)ing me|me|my|the|that"
    r"|this|all|number|about|for|from|of|in|please)\b"
)

# Things that voice assistants are asked: "play Purple Rain", "book a table".
OTHER_REQUEST = (
    r"^\W*(?:(?:please|can you|could you|lets|let's|i(?: want| need| would like|'d like) to) )*"
    r"(?:play|add|put(?! on (?:a|my) )|book|reserve|rate|listen|hear|watch(?! out)|buy|order|call"
    r"|write|translate|define|explain|set(?! an alert| a rem)|who|why)\b"
    r"|\b(?:playlists?|songs?|albums?|(?:a|this|the) tracks?|music|movies?|films?|cinemas?"
    r"|theat(?:re|er)s?|novel|soundtrack|trailer|restaurants?|table|reservation|recipe|tv|playing"
    r"|(?<!radar )showing|video|called|titled|stars?(?! ?gaz)(?<!the stars)|(?<!dew )points"
    r"|(?<=a )rating of|stock|price)\b"
)
# These may come with a word for the weather, but are nothing that we can look up.
OUT_OF_REACH = (
    r"\b(?:cook|bake|roast|oven|fridge|freezer|fever|cpu|jokes?|poem|haiku|riddle"
    r"|(?:boiling|melting|freezing) point"
    r"|(?:body|room) temp\w*|water (?:boil|freeze)s?|on (?:mars|venus|jupiter|the moon)"
    r"|(?:hot is|temperature of) the sun)\b"
)
# These are about the assistant, or ask it to act: "do you like rain?", "can you make it warmer?".
ABOUT_US = (
    r"\byour fav|\b(?:do|did) (?:you|u) (?:\w+ )?(?:like|love|hate|enjoy|prefer|feel|live)\b"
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
    r"|\bor no(?:t\b| \w)"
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
ABOUT_IT = r"^\W*(?:(?:and|so|but) )?(?:(?:is|will|does|was) (?:it|that)\b|at all|\w+ or \w+\W*$)"
GRATEFUL = r"\b(?:thanks?|thx|thnx|thanx|cheers|ta|ty|tysm|merci|danke|gracias|grazie)\b"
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
FEELINGS = r"\b(?:i|we) (?:\w+ )?(?:hate|love)\b|\b(?:sick|tired) of\b|\bfed up\b"
PLACE_TIME_OR_UNIT = (
    rf"[¶§¤]|{phrases.AT_LABEL}|{phrases.HOME}|^\W*(?:(?:and|what|how|about|right) )*now\W*$"
)
BACKS_OUT = (
    r"^\W*(?:no\W+)?(?:never ?mind|nvm|cancel|skip|stop|pass|forget (?:it|that)"
    r"|no(?:ne|thing|where)|(?:i )?(?:don'?t know|dunno|idk)|not (?:sure|telling|now)"
    r"|(?:i'd )?rather not(?: say)?)\W*$"
)
DENIES_HOME = (
    r"^\W*(?:(?:no|but|wait|oh)\W+)*(?:(?:i|we) (?:do ?n[o']?t|dont) (?:actually )?live (?:there"
    r"|here)|(?:that|it)(?:'?s| is) ?n[o']t (?:my |our )?home"
    r"|(?:do ?n[o']?t|dont) save (?:that|it)\b.*)\W*$"
)
CHATTER = [THANKS, SHRUGS]  # their words ask for nothing

# Each of these is all that a text says, so it is read no further.
REMARKS: dict[Kind, str] = {
    "never mind": BACKS_OUT,
    "not home": DENIES_HOME,
    "is home": r"^\W*(?:(?:please|yes|ok|remember|save|set|make)\W+)*(?:that|this|it)(?:'?s| is"
    r"| as)? "
    r"(?:(?:my |our )?home|where i live)\W*$",
    "why": r"^\W*(?:but )?(?:why|how come|how do you know|what does that mean)(?: is that| not"
    r"| so)?\W*$",
    "sources": r"where .*\b(?:data|forecasts?|this|info\w*) .*\bfrom\b|\b(?:your|data) sources?\b"
    r"|\byour (?:data|info\w*)\b|\bhow do you (?:predict|forecast)\b",
    "watches": r"\b(?:my|stop|cancel|remove|delete|turn off)(?: \w+){0,2} "
    r"(?:watch(?:es)?|alerts?|notifications?)\W*$"
    r"|\bwatch (?:number |#)?\d+\W*$|\b(?:list|show)(?: the| all)? watches\W*$"
    r"|\bunsubscribe\b|\bstop (?:notify|alert|watch|tell|remind|warn)ing"
    r"|\b(?:can|do) you (?:send|do|give)(?: me)? (?:alerts|notifications)\W*$",
    "settings": r"\b(?:wrong|not my|change(?: my| the)?) (?:city|town|place|location)\W*$"
    r"|\bchange my (?:home|units)\W*$"
    r"|\b(?:what|where)(?:'?s| is| are) my (?:home|location|settings|units)\W*$"
    r"|^\W*where am i\W*$|\bhow (?:do|did) (?:you|u) know (?:where|my)\b",
    "language": r"\b(?:speak|understand|in) (?:english|spanish|french|german|hindi"
    r"|other languages)\b",
    "help": r"^\W*(?:i need (?:some )?|can you )?help(?: me)?\W*$"
    r"|\bwhat (?:else )?(?:can|do) (?:(?:you|u) (?:do|help)|i ask|(?<=can )i do)\b"
    r"|\b(?:who|what) (?:are|r|made|built) (?:you|u)\W*$"
    r"|\bhow (?:do(?:es)? (?:this|you) work|far ahead)"
    r"|\b(?:(?:are|r) (?:you|u)|is this|(?:speak|talk|chatt)ing (?:to|with)) (?:an? )?"
    r"(?:real|human|person|ro?bot|bot|ai|chat ?gpt|gemini|siri|alexa)\b"
    r"|\byour name\b|\bwhat(?:'?s| is) this\W*$",
    "hello": r"^\W*(?:(?:hi|hey|hello)\W+)?(?:how (?:are|r) (?:you|u)(?: doing| today)?"
    r"|how'?s it going"
    r"|what'?s up|sup|(?:are you|anyone) there|test(?:ing)?|(?:asd|qwe|sdf|jkl|zxc)\w*)\W*$",
    "again": r"^\W*(?:(?:please|ok|can you|just) )*(?:(?:try|check|say)(?: that| it)? again|retry"
    r"|again"
    r"|repeat(?: that)?|(?:once|one) more(?: time)?|refresh)(?: please| now)?\W*$",
    "complaint": r"\b(?:you(?:'?re| are| were)|that(?:'?s| is)|this is) (?:\w+ )?(?:useless|wrong"
    r"|rubbish"
    r"|stupid|not (?:right|true|what i \w+))\W*$|^\W*(?:wrong|useless|liar|you suck)\W*$"
    r"|\b(?:it says|it said|you said|you told me)\b[^?]*(?: but|n'?t)\b[^?]*$"
    r"|\byou (?:so )?wrong\b",
    "clock": r"\bwhat(?:(?:'?s| is) the (?:time|date)| (?:time|date|day) is it)"
    r"(?: now| today| there| in \w+)?\W*$",
}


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
    wants_more = asks or (signs.has_subject and has(r"\b(?:give|show|just)\b", rest))
    if has(f"{phrases.FAREWELL}|{FEELINGS}", text) and "¶" not in rest and not wants_more:
        return "noted" if has(FEELINGS, text) else "thanks"
    goes_on = has(rf"{phrases.FOLLOW_UP}|§|\b(?:in|for) ¶", rest)
    if has(GRATEFUL, text) and not (asks or signs.has_subject or goes_on):
        return "thanks"
    if signs.certain:
        return "weather"
    asks_us = has(ASKS_US, question_in(rest)) and not (signs.has_subject or has("[¶§¤]", rest))
    if asks_us or (signs.puzzling and not _forecast_may_help(rest, manner, signs)):
        return "unclear"
    is_remark = not asks and has(THANKS, rest)  # "that's cool", but not "it's hot"
    if signs.has_subject and (
        asks or not (signs.puzzling or is_remark) or has(SETS_THE_SCENE, rest)
    ):
        return "weather"
    has_form = manner.form or manner.searching or manner.per or has(Cue.AFTER_THAT.value, rest)
    if has(PLACE_TIME_OR_UNIT, rest) or has(phrases.BY_THE_SUN, text):
        return "fragment"
    if has_form and not (signs.puzzling or is_remark):
        return "fragment"
    only_tells = has(r"\w", rest) and not has(r"\w", question_in(rest))
    if is_remark or (not asks and (has(SHRUGS, rest) or only_tells)):
        return "noted"
    return "hello" if has(phrases.GREETING, text) and not signs.puzzling else "unclear"


def _is_other_request(text: str, rest: str, signs: Signs) -> bool:
    request = question_in(text) if signs.has_subject or has(OPENS_QUESTION, text) else text
    is_ours = (
        (signs.has_subject and has(SURELY_WEATHER, rest))
        or (signs.asked_where and "¶" in rest)
        or (has(Cue.ADDS.value, rest) and not signs.puzzling)  # "add Berlin"
    )
    if has(OUT_OF_REACH, request) or (has(ABOUT_US, request) and "¶" not in rest):
        return True
    return has(OTHER_REQUEST, request) and not is_ours


def _forecast_may_help(rest: str, manner: Phrasing, signs: Signs) -> bool:
    """Whether to go on with a text that is only partly understood, and has no sure weather word."""
    question = question_in(rest)
    if manner.form and not signs.on_topic:  # "when should I run the dishwasher?"
        return False
    if signs.has_subject:
        return not has(ASKS_OF_ELSE, question) or has(r"\b(?:it|need|wear)\b", question)
    if not has(PLACE_TIME_OR_UNIT, rest):  # it may yet be small talk
        return True
    is_set = has(rf"§|{Cue.AT_A_PLACE.value}", rest)
    return (signs.asked_where and "¶" in rest) or (is_set and not has(ASKS_OF_ELSE, question))


def watch_named(text: str) -> str | None:
    """In a remark on watches: "watch 2" or "watch frost" to stop one, or "watches" to list them."""
    if stop := re.fullmatch(STOPS_A_WATCH, text.lower().strip(" .!?")):
        return " ".join(["watch", *re.sub(NAMES_NO_WATCH, " ", stop[1]).split()])
    return "watches" if has(r"\b(?:my|list|show)\b.* (?:watches|alerts)\b", text) else None


def names_another_thing(rest: str) -> bool:
    """Whether it asks about "the" something, with no place or time: "is the sea road open?"."""
    return has(r"^\W*(?:is|are) the\b", question_in(rest)) and not has("[¶§]", rest)


def refers_back(text: str) -> bool:
    """Whether it is a few plain words about the last answer, as in "is it on and off?"."""
    return len(text.split()) <= 8 and has(ABOUT_IT, text)


def asks_of_commute(rest: str, has_subject_or_time: bool) -> bool:
    """Whether a text that names the commute asks about its weather: "how is my commute?"."""
    return not has(OWN_THINGS, rest) and (has_subject_or_time or has(r"\bhow\b|\blike\b", rest))
