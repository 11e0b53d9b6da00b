"""Turns of phrase that stand around a question, or that name a place without a name.

Some are matched after marks have replaced its places (¶), times (§) and units (¤).
"""

import re

from weather_agent.places.query import PERSONAL

# "Storm Eunice" names no town, though Storm Lake is one.
NAMED_STORM = (
    r"(?:(?<=[Hh]urricane)|(?<=Storm)|(?<=[Tt]yphoon|[Cc]yclone)) (?!Lake|Ridge|Wa[rt])[A-Z][a-z]+"
)
WITHDRAWN = (  # the "not Leeds," of "not Leeds, York"
    r"^\W*(?:(?:no|sorry|actually|oops"
    r"|wait)\W+)*not [^,;]{1,40}[,;](?: but)?(?! (?:i|im|we)\b(?! meant?| said))"
)
AWAY = (  # "I'm in Paris for the weekend" names no home
    r"(?:n'?t|not) (?:live|my home|home|save|remember)|visiting|staying"
    r"|on (?:holiday|vacation|a trip)|for (?:work|business|now|a (?:bit|while))|at the moment"
    r"|(?:i'?m|i am|we'?re|we are) (?:in|at) ¶.*§"
)
CORRECTING = (  # how "no york" and "sorry, I meant Monday" begin
    r"^\W*(?:(?:no+|nope|nah|sorry|oops|whoops|actually|wait|hang on|my bad|oh|omg|not that"
    r"|i (?:said|meant?|asked(?: for| about)?)|meant"
    r"|make (?:that|it)|(?<=\s)it'?s(?= \w+,? not ))\b\W*)+"
    r"(?=\w|[\ue000-\ue00f])"
)
CORRECTION = (
    rf"{CORRECTING}|^\w+,? not \w+\W*$|\bi meant?\b|\bthe one in\b|^(?:the )?\w+ one$"
    r"|^(?:yeah|yes),? \w+$|^\w+, yes\b"
)
NUMBERED = (  # these figures are neither times nor postcodes
    r"\b(?:(?:\d+ and )?(?:\d+|[a-z]+)[ -](?:year|yr|month|week)s?[ -]olds?"
    r"|(?:baby|s?he)(?:'?s| is) \d+(?: months| weeks)?(?![:.]\d)|i'?m \d\d?(?= and|,)"
    r"|(?<=\bis )\d+ y(?:ea)?rs|\d+ (?:people|guests|kids|adults|friends|coming(?= for| over"
    r"| round))"
    r"|(?:under[ -]?|u)\d\d?s|\d\d?(?:st|nd|rd|th) grader?s?"
    r"|(?:my|our|his|her)(?: \w+'?s)? \d\d(?:st|nd|rd|th)(?! of)"
    r"|\d\d?(?:st|nd|rd|th)(?= birthday| b-?day| (?:wedding )?anniversary| annual)"
    r"|first (?:pitch|date|day of \w+)|\d+[ -]h(?:ou)?r layover|waits? (?:\w+ )?\d+ min\w*"
    r"|\w+(?:st|nd|rd|th) floor|(?<=married )\d+ years"
    r"|(?:turn(?:ing|s)|aged?|flight|gate|platform|bus|room|number"
    r"|(?:family|party|group) of) \d+)\b"
)
ASIDES = (  # who is asking, who said so, and what is not wanted
    r"\b(?:my name(?:'?s| is)|call me) \w+|\bmyself (?-i:[A-Z]\w+)"
    r"|\bi'?m \w+(?<!ing)(?<!back)(?<!here)(?<!ly)(?= from)"
    r"|\b(?:i'?m|i am|this is) (?-i:[A-Z][a-z]+)(?=[,.!]| and)"
    r"|^\W*(?:dear|respected) [^,.!?]{1,30}(?=[,.!])|^(?-i:[A-Z][a-z]+) here(?=[,.!])"
    r"|(?<=[.?!,] )(?:(?:many|kind|best|warm|with|thanks and) )*(?:thanks|thank you|regards|cheers"
    r"|wishes|sincerely|yours(?: \w+ly)?)\W+(?-i:[A-Z]\w*\.? ?){1,3}$"
    r"|\b(?:the |my )?(?:met |weather )?(?<!\bin )(?!i |you |it )\w+ (?:says|said|reckons)\b"
    r"|\b\w+ is (?:the other|another|a different) (?:week|day|time)\b"
    r"|(?<=[.,] )\w+ is a week later\b|\([^),]*, (?-i:[a-z]{2,} )[^)]*\)"
    r"|\b(?:not (?:asking )?about|(?:apart|aside) from|do ?n'?t mean|not(?= the))(?: the)?"
    r"(?: actual)? (?:temp\w*|rain|snow|wind|sun(?:ny)?|heat|cold|high|low)\b"
    r"|\bit'?s (?:nearly|almost) midnight\b"
    r"|\b(?:every(?:body|one)|people) at (?!home)\w+|\bif that (?:matters|helps)\b"
    r"|\bin that (?:stretch|time|period)\b|\b(?:i )?can'?t sleep\b"
    r"|\bon (?:(?:the )?tv|facebook|twitter|instagram|tiktok|reddit|youtube|whatsapp)\b"
    r"|\bi (?:never|do ?n'?t|can'?t) (?:got |get )?(?:used to|on with|understand) \w+"
    r"|(?<=, )(?:(?:i|we|just) )*moved(?: here)? (?:last \w+|recently|(?:\w+ ){1,3}ago)"
    r"|\bi'?m (?:american|british|english|irish|canadian|australian|european)\b"
    r"|\bnot (?:here|at home)\b|^\W*(?:forget|never ?mind|ignore)(?: about)? the \w+"
    r"|(?<=\w),? (?:not|rather than) the (?:average|state|city)\W*$"
    r"|^not the whole \w+|\bi did ?n'?t ask (?:about|for) [^,]+,|\b(?:wrong city|autocorrect)\b"
    r"|\bin (?:the end|charge)\b|(?<=, )by the sea\b|\b(?:just )?this once\b|\bwas (?:that"
    r"|it) a (?:mistake|bad idea)\b"
    r"|(?<=\d, )the day i was born\b|\bi care more about\b(?=.* than)|\bthan (?:the )?temp\w*$"
    r"|\b(?:merry|happy) (?:christmas|xmas|new year|easter|\w+day)(?: eve)?\b"
    r"|\b(?:i )?do ?n[o']?t (?:mind|care about) (?:the |a bit of )?\w+|\bchange of plans?\b"
    r"|\b(?:i )?do ?n[o']?t (?:need|want) (?:any |the )?(?:alerts|warnings|notifications)\b"
    r"|\b(?:it'?s|it is) an away (?:game|match|fixture)\b|\blast[ -]minute\b"
    r"|\bthat'?s \w+ for (?:you|ya)\b"
    r"|\bin (?:an? )?(?:low|flood|rural|remote)(?:[ -]\w+)? area\b"
    r"|\b(?:(?:it|that)(?:'?s| is) )?too (?:far|expensive|pricey|busy|crowded)(?: away)?\W*$"
    r"|\b(?:and|but) now(?= (?:my|our|i|we|s?he|they|every\w+)\b)"
    r"|(?:(?<=\b(?:nsw|vic|qld|tas|act))|(?<=\b(?:sa|wa|nt))) \d{4}\b"
    r"|\b(?<!my )(?:zip|post(?:al)?) ?(?:code)?(?= (?:\d|[a-z]{1,2}\d|[\ue000-\ue00f]))"
)
ROAD = r"\b(?:i-\d{1,3}|(?:route|highway|the [am]) ?\d{1,4})\b"  # it is no town
# "Not York", "just got back from York".
NOT_THIS_PLACE = (
    r"\b(?:(?<!\bor )not|instead of|rather than|forget(?: about)?|drop|skip|scra(?:p|tch)|leave out"
    r"|(?:back|home|here|originally|returned|visiting|over|(?:com\w+|moved)(?: \w+)?"
    r"|(?:fl|driv)\w+ (?:in|down|up)) from(?! ¶,? to ¶|.*\b(?:there|(?:his|her|their) end)\b)"
    r"|(?<=in ¶ )from(?! §)|not going to|to(?= ¶ (?:is|was|got|has been) (?:cancell?ed|called off))"
    r"|i'?m from(?= ¶ (?:so|but|originally))"
    r"|(?:i|we) (?:was|were|did|went to|used to live|(?:do ?n[o']?t|no longer) live)) (?:in )?¶"
)
# The first place gives way: "alex on Friday? I mean Alexandria", "Devon, near Woolacombe".
SECOND_THOUGHT = r"¶(?:[^¶]*\bi meant?|(?:\W+(?:no|sorry|wait|oops))+,?|,? near) ¶"
WHICH_NAMESAKE = (
    r"(?:\bthe |^)¶ one\b|\bthe one (?:in|near) ¶"  # "Springfield on Monday, the Illinois one"
)
# The joint in "did it rain and will it snow?".
NEXT_CLAUSE = (
    r"(?i)(?:(?<=\?) +(?:and |also )?|,? and (?:also )?)(?=(?:what|how|when|will|is|are|do|does"
    r"|did|should|any)(?:'?s)?\b)"
)
# "Rain or not?", "it's cold, is it not?", "not sure if".
NEGATES_NOTHING = (
    r"\bor not\b|\bnot (?:sure|just|only|too (?:bad|sure))\b|\b(?:is|will) (?:it )?not(?: it)?\W*$"
    r"|\b(?:i|we) (?:do|did|can|would) not\b|\btrying not to\b"
)
# It asks about every hour, so that one wet hour is no yes to "will it rain all day?".
THROUGHOUT = (
    r"^(?!.*\b(?:any|at all|ever|hit|reach|get|go|drop)\b)"
    r".*\b(?:all|the (?:whole|entire)) (?:day|night|morning|afternoon|evening"
    r"|(?:next )?week(?:end)?)"
)
# Nor does a wet hour settle these: "will it rain every day?", "will it start raining at noon?".
QUANTIFIED = (
    r"\b(?:(?:every|each) (?:day|night|morning|evening)|both|most of|only"
    r"|(?:start|begin|keep) (?:to )?(?:rain|snow)\w*"
    r"|the (?:rain|snow) (?:start|begin|last(?= until| till)))\b"
)
# These allow for some rain, so a wet hour is no "no": "mostly dry?", "dry until Friday?".
DRY_IN_PART = (
    r"\bmostly dry\b|\bdry (?:for )?(?:most of|(?:at )?any (?:time|point))"
    r"|\bdry (?:until|till) (?:tomorrow|\w+day)\W*$"
)
OWN_HOURS = r"\b(?:finish|start|end)(?:e?s|ing)? §"  # "I finish at 5" only gives a time
THAN = r"(?i)\b((?<!rather )than|compared (?:to|with))\b"
BY_THE_SUN = r"\b(?:before|after) (?:dark|sunset|dusk)\b"
# How an answer should be put, which we cannot vary: "in one line", "too many numbers".
BRIEFLY = (
    r"\b(?:in (?:short|brief|(?:one|a|1) (?:line|sentence|word)|(?:plain|simple) \w+)|shorter"
    r"|simpler|tl;? ?dr|summari[sz]e|sum (?:it|that) up|too (?:many (?:numbers|words)"
    r"|much (?:text|detail|info\w*))|short version|more simply|(?:that'?s|way) too long"
    r"|keep it (?:short|simple))\b(?! days?)"
)
# "Good morning", but not "a good morning for a run".
GREETING = (
    r"\bgood (?:morning|afternoon|evening)\b(?! (?:for|to)\b)"
    r"|^\W*(?:(?:hi|hiya|heya|hello|hey|yo|howdy|g'?day|kia ora|howzit|aloha|namaste|hola|bonjour"
    r"|ey up|moin|howya|selam|ciao|hallo|ol[aá]|habari|jambo|sawubona|merhaba"
    r"|(?:as)?sala+m\w*(?: o| ?[ou]?alaikum)*"
    r"|(?:ok )?(?:cool|nice)(?=[,.!]? (?:and|what|how|so|thanks|now|book)\b)"
    r"|greetings|good day(?! for| to))\b|(?:morning|evening)(?=[.,] \w|!)"
    r"|morning(?= (?:i|my|what'?s)\b))"
)
FAREWELL = (
    r"\b(?:(?:good ?)?bye|good ?night|see you|take care|thanks?(?: you)?(?: \w+){0,2} for"
    r"|that(?:'?s| is| will be|'ll be| was| would be| should be) (?:all|it|everything|enough)"
    r"|good to know|sounds (?!like)\w+|works for me|obliged|needed to know|all i (?:need|want)\w*"
    r"|you'?re an? (?:star|gem|legend|life ?saver)|have an? \w+ (?:day|night|evening|weekend|one)"
    r"|nothing (?:else|more)|wish (?:me|us) luck"
    r"|(?:most|very|really|so|super) (?:helpful|useful))\b"
    r"|^\W*(?:(?:k|ok(?:ay)?|grand|so|great|night|thanks|thank you|cheers|ta)\W+)+night\W*$"
)
HOME = (
    r"\b(?:here|outside|(?:at|back|for|about|than|coming|^and|^) ?home|locally|local"
    r"|nearby|^home|when (?:i'?m|we'?re|(?:i|we) get) back)\b"
)
# This "outside" is wherever the talk is of.
OUT_OF_DOORS = (
    r"\b(?:(?:eat|sit|play|work|sleep|stay|park|stand|go)\w*|be|are|run|dinner|lunch|party"
    r"|(?!rain|snow|freez|pour|boil|look|doing|happen|blow|feel)\w+ing"
    r"|wedding|ceremony|it'?s(?: all)?) outside\b|§ outside\b"
    r"|(?<!\bis )(?<!\bwas )(?<!'s )(?<!degrees )(?<!whats )(?<!hows )(?<!conditions )"
    r"(?<=s )outside\b|\baround outside\b"
)
# These ask whether the weather suits something, whatever that is.
SUITS = r"\b(?:outside|outdoors|(?:good|nice|bad) (?:day|weather|enough) (?:to|for))\b"
# "Near me", "in my area"; but not "my home is York".
HOME_BY_NAME = (
    r"\b(?:(?:near|around|by) (?:me|us)|(?<=than )us|(?<=compared to )us|us(?= or | vs)"
    r"|(?:(?<=and )|(?<=about ))(?:us|ours|mine)(?= §|\W*$)"
    r"|where (?:i|we) (?:am|are|live)|in town|(?<=staying )(?:in the city|put|local)"
    r"|(?:my )?home ?town|(?:this|my|our) end"
    r"|(?:my|our|this|current|local) (?:current |local )?(?:area|city|town|location|place"
    r"|position|spot|house|home|region|neighbou?rhood|zip ?code))\b(?! (?:is|to|as|city|town)\b|:)"
)
LABELS = "|".join(PERSONAL)
AT_LABEL = rf"\b(?:at|near|about|weather for) (?:my |the |our )?({LABELS})\b"
# "Here and in York".
HOME_TOO = r"\b(?:(?:here|home) (?:and|or|vs)|(?:and|or|vs) (?:here|at home)(?! in ¶))\b"
# "What about York?", "same for Sunday".
FOLLOW_UP = (
    r"\b(?:about|check|try|look|search|instead|also|too(?=\W*$)|same|meant?|and|but|then|compare|just|only"
    rf"|add|back to)\b|{AT_LABEL}"
    r"|^\W*(?:at )?home\W*$|^or\b"
)
# The name to remember the place under, and the words that state it.
LIVES = (
    r"\b(?:(?:i|we)(?: now| \w+ly)? (?:live|reside)|(?:i'?m|i am|we'?re|we are) (?:based"
    r"|living)|(?:(?:i|we)(?:'?ve| have)?|^|,|(?<=; ))(?: ?just)? ?moved"
    r"|(?:(?<!ing )(?<!back )(?<!go )(?<!fly )(?<!get )"
    r"(?<!'s )(?<!s' )(?<!holiday )(?<!second )(?<!his )(?<!her )(?<!their )home(?: ?town| city"
    r"| location)?"
    r"|my (?:default )?(?:location|city|town|zip|postcode))(?: is| to"
    r"| as|:))(?: now)?(?: (?:in|at|near|to))?(?: the)? ¶|¶ (?:is|as) (?:(?:my "
    r"|our )?home(?: location)?|here)"
    r"|\buse ¶(?= (?:from now on|by default))|\bi stay in ¶(?=.*\b(?:update|save|remember))"
)
# "I work in York", "save Hull as my office".
NAMES = (
    rf"\b(?:i (work)|(?:my|our) ({LABELS})(?:place)? (?:is|to|as))(?: (?:in|at|near))?(?: the)? ¶"
    rf"|¶ as (?:my )?({LABELS})"
)
# Units that are to be saved: "use Fahrenheit from now on".
LASTING = (
    r"\b(?:from now on|always|default|prefer|remember|in future|going forward|switch|change|set"
    r"|use|using|save)\b"
)
KEEPS_THE_UNITS = (
    r"^\W*(?:(?:yes|ok|and|please|thanks|can you)\W+)*"
    r"(?:keep it (?:like th(?:at|is)|that way)|always (?:use|do) that|make that the default)"
    r"(?: please| from now on)?\W*$"
)
ALWAYS = r"from now on|always|by default"
# With one of these, what is stated may not hold, or not for long.
HEDGES = (
    r"\b(?:only|sometimes|part of|half (?:of )?the|until|might|maybe|soon"
    r"|next (?:week|month|year)|^(?:after|from) (?!today)\w+day"
    r"|(?:in|during) (?:the )?(?:summer|winter)|at weekends|do ?n[o']?t (?:switch|change))\b"
    r"[^,.?!]*(?=[^?]*$)"
)
NOT_A_FACT = (
    r"\b(?:if|where|do|should|could|not|used to|(?:do ?n'?t|not|never)(?: set| save| make| use"
    r"| change)?) $"
)


def has(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, text, re.IGNORECASE))


def whole_words(pattern: str) -> str:
    return rf"(?<!\w)(?:{pattern})(?!\w)"
