"""Turns of phrase that show what kind of remark a text is.

Some are matched after marks have replaced its places (¶), times (§) and units (¤).
"""

import re

from weather_agent.places.query import PERSONAL

# "Storm Eunice" names no town, though Storm Lake is one.
NAMED_STORM = r"\b(?:[Hh]urricane|Storm|[Tt]yphoon|[Cc]yclone) (?!Lake|Ridge|Wa[rt])[A-Z][a-z]+"
# Things that voice assistants are asked: "play Purple Rain", "book a table".
OTHER_REQUEST = (
    r"^\W*(?:(?:please|can you|could you|lets|let's|i(?: want| need| would like|'d like) to) )*"
    r"(?:play|add|put(?! on (?:a|my) )|book|reserve|rate|listen|hear|watch(?! out)|buy|order"
    r"|call|write"
    r"|translate|define"
    r"|explain|set(?! an alert| a rem)|who|why)\b"
    r"|\b(?:playlists?|songs?|albums?|(?:a|this|the) tracks?|music|movies?|films?"
    r"|cinemas?|theat(?:re|er)s?|novel"
    r"|saga|soundtrack|trailer|restaurants?|table|reservation|recipe|tv|playing|(?<!radar )showing"
    r"|video|called|titled|(?<=a )rating of"
    r"|out of \d|stars?(?! ?gaz)(?<!the stars)|(?<!dew )points|jokes?|poem|stock|price)\b"
)
QUESTION = (
    r"(?:^|[.,?!] |\b(?:and|so|but) )\W*(?:what|how|when|which|will|is|are|was|were|do|does|did"
    r"|should|can|could|would|shall|am|has|any)(?:'?s)?\b|\?|\bi need (?:an? |my )"
    r"|\b(?:should|do|will|can) (?:i|we)\b|\b(?:is|will) it\b|\bit(?:'?ll| will)\b"
    r"|\b(?:tell|check|show|find out|let me know|(?<!good )(?<!needed )to know)\b"
)
# Where the question starts in "I'm here till Monday, will it rain?".
AFTER_THE_SCENE = (
    r"(?<=[\w¶§])(?:[,.!;] ?| - | so | )(?=(?:what|how|when|will it|is it|is there|do i|should i"
    r"|(?<!be )(?<!get )(?<!there )(?<!§ )any)(?:'?s)?\b)"
)
# These outweigh OTHER_REQUEST: "will it rain for the film?".
SURELY_WEATHER = r"\b(?:weather|forecast|temperature|(?:will|is) it|should i|do i need)\b"
SETS_THE_SCENE = r"[¶§]|\bit(?:'?s)? .*\bout"
WITHDRAWN = r"^\W*(?:no\W+)?not [^,;]{1,40}[,;](?: but)?"  # the "not Leeds," of "not Leeds, York"
REMARK = (  # the "It rained today." before a question
    r"^\W*it(?:'?s| is| was| has| \w+ed)\b[^.,?!]*[.,!] "
    r"(?=(?:will|is|what|how|do|should|when|can)\b)"
)
BACKS_OUT = (
    r"^\W*(?:no\W+)?(?:never ?mind|nvm|cancel|skip|stop|pass|forget (?:it|that)"
    r"|no(?:ne|thing|where)|(?:i )?(?:don'?t know|dunno)|not (?:sure|telling|now)"
    r"|(?:i'd )?rather not(?: say)?)\W*$"
)
AWAY = (  # "I'm in Paris for the weekend" names no home
    r"(?:n'?t|not) (?:live|my home|home|save|remember)|visiting|staying|on (?:holiday"
    r"|vacation|a trip)"
    r"|for (?:work|business|now|a (?:bit|while))|at the moment|(?:i'?m|i am|we'?re|we are) (?:in"
    r"|at) ¶.*§"
)
DENIES_HOME = (
    r"^\W*(?:(?:no|but|wait|oh)\W+)*(?:(?:i|we) (?:do ?n[o']?t"
    r"|dont) (?:actually )?live (?:there|here)"
    r"|(?:that|it)(?:'?s| is) ?n[o']t (?:my |our )?home|(?:do ?n[o']?t|dont) save (?:that"
    r"|it)\b.*)\W*$"
)
CORRECTING = (  # how "no york" and "sorry, I meant Monday" begin
    r"^\W*(?:(?:no+|nope|nah|sorry|oops|whoops|actually|wait|hang on|my bad|oh|not that"
    r"|i (?:said|meant?)"
    r"|meant|make (?:that|it)|(?<=\s)it'?s(?= \w+,? not ))\b\W*)+(?=\w|[\ue000-\ue00f])"
)
CORRECTION = rf"{CORRECTING}|\bi meant?\b|\bthe one in\b"
NO_TIME_OR_PLACE = (  # an age, or a road
    r"\b(?:\d+|[a-z]+)[ -](?:year|yr|month|week)s?[ -]olds?\b|\b(?:i-\d{1,3}|(?:route|highway"
    r"|the [am]) ?\d{1,4})\b"
)
# The joint in "did it rain and will it snow?".
NEXT_CLAUSE = (
    r"(?i)(?:(?<=\?) +(?:and |also )?|,? and (?:also )?)(?=(?:what|how|when|will|is|are|do|does"
    r"|did|should|any)(?:'?s)?\b)"
)
THAN = r"(?i)\b(than|compared (?:to|with))\b"
# "Add Berlin", "how does that compare with Sunday?".
ADDS = (
    r"^[^\w¶§]*(?:(?:and|also|now|ok|can you|please)\W+)*(?:add|include|plus|throw in"
    r"|compare\w*(?: (?:that|it|this))?(?: with| to| against)|vs|versus) [¶§]"
    r"|\b(?:that|it) compare (?:with|to) [¶§]"
)
AFTER_THAT = r"\bafter (?:that|this|then)\b|\bafterwards\b"
THAT_DAY = r"\b(?:that|the same) (?:day|night)\b|\bthen\b"
SAME_HOURS = r"\b(?:then|instead|same time)\b"
ROUTE = r"¶ to ¶"
TRAVELS = (
    r"\b(?:going|off|flying|travell?ing|driving|heading|headed|trip) to ¶|\b(?:visiting"
    r"|staying in|(?:i'?m|we'?re|be) in) ¶"
)
GRATEFUL = r"\b(?:thanks?|thx|cheers|ta|ty)\b"
# "Is it windy?" is about now, and "will it be windy?" about the day ahead.
PRESENT = (
    r"\b(?:is it|it is|it's|(?:what|how)'?s it|is there|is the|what'?s the|what is the"
    r"|how'?s the)\b"
)
# A noun that is not the weather: "how much is a ticket?", "when is the match?".
OWN_THINGS = (
    r"\b(?:a|an|my|your|our|me)\b (?!\w+e(?:r|st)\b|bit|lot)|\bthe (?!\w+est\b|wors|best|next"
    r"|last|same|most|two|other|total|hour|amount|difference)\w+|\byou\b|time is it\W*$"
    r"|time is it in"
)
BY_THE_SUN = r"\b(?:before|after) (?:dark|sunset|dusk)\b"
# "Good morning", but not "a good morning for a run".
GREETING = (
    r"\bgood (?:morning|afternoon|evening)\b(?! (?:for|to)\b)|^\W*(?:(?:hi|hiya|heya|hello|hey"
    r"|yo|howdy|g'?day)\b"
    r"|(?:morning|evening)(?=[.!,] \w))"
)
FAREWELL = (
    r"\b(?:(?:good ?)?bye|good night|see you|take care|thanks?(?: you)?(?: \w+){0,2} for"
    r"|that(?:'?s| is| will be|'ll be| was| would be| should be) (?:all|it|everything|enough)"
    r"|good to know|sounds (?!like)\w+|works for me|obliged|needed to know"
    r"|all i (?:need|want)\w*|have an? \w+ (?:day|night|evening|weekend|one)"
    r"|nothing (?:else|more))\b"
)
THANKS = (
    r"\b(?:thanks?|thx|cheers|ta|appreciated?|ok(?:ay)?|alright|great|good|fine|perfect|cool|nice"
    r"|sweet|lovely|brill\w*|ty|ugh|wow|lol|awesome|excellent|sure|got it|i see|no|nope|yes"
    r"|never ?mind)\b"
)
# "Is it on and off?", "heavy or light?".
ABOUT_IT = r"^\W*(?:(?:and|so|but) )?(?:(?:is|will|does|was) (?:it|that)\b|at all|\w+ or \w+\W*$)"
# A remark that wants no answer: "that's early", "fair enough".
SHRUGS = (
    r"^\W*(?:that'?s|too|what a|not (?:too )?(?=bad)) ?(?:\w+ )?\w+\W*$|"
    r"^\W*(?:(?:oh|ah|well|right)\W*)*(?:fair (?:enough|play)|typical|figures|noted"
    r"|understood|gotcha"
    r"|will do|makes sense|right ?[oi]o?|roger(?: that)?|sounds about right|that helps|sorted"
    r"|champion"
    r"|legend|ace|grand|magic|fab|bummer|shame|pity|damn|dang|yikes|yay|phew|brr+|hmm+|meh|k+|well"
    r"|boo|neat|super|fantastic|wonderful|amazing|beauty|result|oof|yuck|rats|yep|yeah|yup)\W*$"
)
HOME = (
    r"\b(?:here|outside|out there|(?:at|back|for|about|than|^) ?home|locally|local|nearby|^home)\b"
)
# "Near me", "in my area"; but not "my home is York".
HOME_BY_NAME = (
    r"\b(?:(?:near|around|by) (?:me|us)|where (?:i|we) (?:am|are|live)|in town|(?:my )?home ?town"
    r"|(?:my|our|this|current|local) (?:current |local )?(?:area|city|town|location|place|position"
    r"|spot|house|home|region|neighbou?rhood|zip ?code))\b(?! (?:is|to|as)\b|:)"
)
LABELS = "|".join(PERSONAL)
AT_LABEL = rf"\b(?:at|near|about|weather for) (?:my |the |our )?({LABELS})\b"
# "Here and in York".
HOME_TOO = r"\b(?:(?:here|home) (?:and|or|vs)|(?:and|or|vs) (?:here|at home))\b"
PLACE_TIME_OR_UNIT = rf"[¶§¤]|{AT_LABEL}|{HOME}|^\W*(?:(?:and|what|how|about|right) )*now\W*$"
# "What about York?", "same for Sunday".
FOLLOW_UP = (
    r"\b(?:about|check|try|look|search|instead|also|same|meant?|and|but|then|compare|just|only"
    rf"|add|back to)\b|{AT_LABEL}"
    r"|^\W*(?:at )?home\W*$"
)
# A place that we cannot look up, and must not take for home: "at the beach", "at my mum's".
SOMEWHERE = (
    r"\b(?:(?:at|in|on|near|by) (?:the|my|our|his|her|their) (?:[\w']+ )?"
    r"(?:beach|coast|lake|mountains?|hills|park|airport|stadium|zoo|island|slopes|resort|hotel"
    r"|destination|capital|keys|valley|desert|north|south|east|west)|(?:at|in|near) (?:my"
    r"|our) \w+'s"
    r"|where (?:my|our|he|she|they)|(?:north|south|east|west|gulf) coast"
    r"|(?:another|different|other) (?:city|town|place))\b"
)
# The name to remember the place under, and the words that state it.
LIVES = (
    r"\b(?:(?:i|we)(?: now| currently)? (?:live|reside)|(?:i'?m|i am|we'?re"
    r"|we are) (?:based|living)"
    r"|(?:i|we)(?:'ve| have)?(?: just)? moved|home(?: ?town| city| location)?(?: is| to| as|:))"
    r"(?: now)?(?: (?:in|at|near|to))?(?: the)? ¶|¶ (?:is|as) (?:(?:my |our )?home|here)"
)
# "I work in York", "save Hull as my office".
NAMES = (
    rf"\b(?:i (work)|(?:my|our) ({LABELS})(?:place)? (?:is|to|as))(?: (?:in|at|near))?(?: the)? ¶"
    rf"|¶ as (?:my )?({LABELS})"
)
# "Did it rain?"; but not "I was wondering" or "was going to".
PAST = (
    r"(?<!\bi )(?<!\bwe )\b(?:was|were|did|been|gotten|received|fell|fallen)\b(?! going| supposed)"
    r"|\b(?:has|have) (?:it|we) (?:\w+ed|had)\b"
)
# Units that are to be saved: "use Fahrenheit from now on".
LASTING = r"\b(?:from now on|always|default|prefer|in future|going forward|switch|change|set|use)\b"
ALWAYS = r"from now on|always|by default"
NOT_A_FACT = r"\b(?:if|where|not|don't|used to) $"


def has(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, text, re.IGNORECASE))
