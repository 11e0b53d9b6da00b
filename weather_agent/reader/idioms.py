"""Idioms and nicknames, each rewritten in the words that the other rules know."""

import re

from weather_agent.period.clock import HOUR_WORD
from weather_agent.period.words import SHORT_MONTH, WEEKDAY
from weather_agent.reader.phrases import whole_words

SKY = (
    r"(?:windy|breezy|blustery|wet|rainy|dry|cold|chilly|frosty|warm|hot|mild|sunny|cloudy|foggy"
    r"|stormy|snowy|humid|muggy|nice|good)"
)
ALONE = r"^\W*(?:(?:and|so|but|ok|okay)\W+)?"  # what follows is all that is said
END = r"(?=\W*$|[,.?!] )"  # of a clause

NICKNAMES = {
    r"(?:las )?vegas": "Las Vegas",
    r"nyc": "New York",
    r"philly": "Philadelphia",
    r"nola": "New Orleans",
    r"san fran": "San Francisco",
    r"brum": "Birmingham, UK",
    r"briss(?:ie|y)|brisvegas": "Brisbane",
    r"slc": "Salt Lake City",
    r"atl": "Atlanta",
    r"kl": "Kuala Lumpur",
    r"hk": "Hong Kong",
    r"blr": "Bengaluru",
    r"hyd": "Hyderabad",
    r"melbs?": "Melbourne",
    r"(?:(?<=\b(?:in|to) )|(?<=about ))welly": "Wellington",
    r"cdmx": "Mexico City",
    r"(?<!del )rio(?=\W*$|[,?]| "
    r"(?:or|and|vs|on|in|at|is|for|this|next|coming|to\w*|\w+day|weather))": ("Rio de Janeiro"),
    r"durbs": "Durban",
    r"tassie": "Tasmania",
    r"chch": "Christchurch",
    r"bkk": "Bangkok",
    r"chi[ -]?town|the windy city": "Chicago",
    r"the big apple": "New York",
    r"jo'?burg|jozi": "Johannesburg",
}
IDIOMS = {
    r"(?:dry|wash)(?:ing)? (?:my |the |some )?clothes": "hang the washing",
    r"(\d+) ?k(?= winds?| gusts?)": r"\1 km/h",
    r"how (?:many|much) beaufort(?! (?:is|are) \d)": "the wind in beaufort",
    r"more fresh|fresher": "cooler",
    r"(leav\w+(?: \w+){0,3}) by(?= \d| noon| midday)": r"\1 at",
    r"throw (.{2,30}) in(?: there)?(?: too)?": r"add \1",
    r"(sun|it) (?:even|actually|finally)": r"\1",
    r"(coming (?:home|back)) to(?= (?:mon|tue|wed|thu|fri|sat|sun|tomorrow))": r"\1 on",
    r"(?:the )?lows? (?:hits?|reach(?:es)?)(?= -?\d)": "it drops to",
    r"(?:crack|break)(?= \d\d)": "hit",
    r"into double (?:digits|figures)": "above 10",
    r"(need|want|have) one(?= to| this| on)": r"\1 it",
    r"tomorrow (dawn|dusk)": r"tomorrow at \1",
    r"who(?:(?:'?s| is| has)(?: getting| got)?| got| gets)(?= (?:more|less|(?:the )?(?:\w+er"
    r"|\w+est|most))\b)": ("which has"),
    r"(?:(?:order|sort|rank) them|put them in order)(?: from)?"
    r"(?: (\w+?)(?:est)? (?:to \w+|first))?": r"compare all three \1",
    r"(prefer [a-z/°]+) (?:to|over)(?= [a-z/°]+\W*$)": r"\1 not",
    r"(moved|changed|pushed|rescheduled|postponed|change my home) from [\w: ]+? to": r"\1 to",
    r"make ((?!it|th)[\w ]+?)(?= my home)": r"set \1 as",
    r"use (\w+)(?= (?:just )?this once)": r"what is that in \1",
    r"how many dry days(?= (?:this|next|in the next)\b)": "which days are dry",
    r"least bad|safest": "best",
    r"(?:the |a )?(?:safer(?: bet)?|smarter|wiser|more (?:safe|suitable)"
    r"|better (?:bet|call|choice|idea|option|shout))": "better",
    rf"what (?:did you say|was it) (?:for|about) (.+?)(?: again)?{END}": r"what about \1",
    r"(would .*)have been": r"\1be",
    rf"(?:when|what (?:time|hour))(?:'?s| is) (?:it |the )worst(?: of it)?{END}": (
        "when is the peak"
    ),
    r"max(?:es)? out": "peak",
    r"at that point": "then",
    r"(?:how many degrees |much )?different (?:from|to|than)(?= yesterday| today)": "warmer than",
    r"is there a (\w+er) day": r"which day is \1",
    rf"is that (?:(?:high|low) or (?:normal|usual)|a lot for {SHORT_MONTH})": "is that normal",
    r"rain ?%": "chance of rain",
    r"(?:is there )?an?y? (?:cool change|cold front) (?:coming|due|on (?:the|its) way)": (
        "will it get cooler"
    ),
    r"the first (?:one|place|city)": "the former",
    r"which (?:one )?of (?:the two|them|those|these)(?! (?:two |three )?(?:day|night)s)": (
        "which one"
    ),
    r"rank ((?:those|these|the|all) three)(?: from)?(?: (\w+est) to \w+est)?": r"compare \1 \2",
    r"(?:the )?(\w+day) just gone": r"last \1",
    r"(has it been) an? (\w+) (week|month|year)": r"\1 \2 this \3",
    rf"(?:does|will) it set{END}": "is sunset",
    r"around when it gets dark": "around dusk",
    r"co\.?(?= (?-i:[A-Z]))": "County",
    r"(?:(?:for|on|with) )?(?:(?:an?|my|our|the) |(?<=ing ))(?!\w+day|christmas|easter)"
    r"((?-i:[A-Z][a-z]+(?: [A-Z]\w+){0,2})) (?:trip|visit|getaway|vacation|team)": r"in \1",
    r"(?:(?:the|my|our) )?(?:farm|yard|site|field|village|venue|hotel)(?:'?s| is)?(?: just)? "
    r"(?:near|outside)(?= (?-i:[A-Z]))": "near",
    r"^is (rain|snow)ing": r"is it \1ing",
    r"it'?s how (\w+)": r"how \1 is it",
    r"(was|were) ((?:19|20)\d\d)": r"was it in \2",
    r"wind factor|(?:with|including) the wind(?=\W*$| tho| to[dmn])": "wind chill",
    r"(?:hop|pray)\w+ (?:that )?it (?:will not|won'?t|does ?n[o']?t) rain": "will it be dry",
    r"(?:if (?:i|we) )?(?:push(?:ed)?|wait(?:ed|ing)?)(?: it)?(?: back)? a day": "a day later",
    r"(?<=the )following(?= day)": "next",
    r"^where(?:'?s| is)(?= \w+er\W*$)": "which is",
    r"without the wind(?: ?chill)?": "the temperature",
    r"any ?time soon": "coming",
    r"(?:best|good)(?= chances?\W*$| chances? of (?:rain|snow))": "highest",
    rf"(?:overnight|night ?time) lows{END}": "lows at night",
    r"(will (?:i|we|s?he|they)) (?:roast|bake|cook|boil|melt)(?=\W*$| in )": r"\1 be too hot",
    r"(will (?:i|we|s?he|they)|(?:am i|are we) (?:gonna|going to)) freeze": r"\1 be too cold",
    rf"(\w+er) (?:are we|am i){END}": r"\1 is it here",
    r"how many degrees(?: of)? difference": "which is warmer",
    r"^(\w+ or \w[^,]*, )where(?= is)": r"\1which",
    r"until about(?= \d)": "until",
    r"^can'?t,? (?:i )?(?:work(?:ing)?|meetings|busy) (?:until|till) (\d\d?)$": r"after \1 o'clock",
    rf"(it (?:going to |gonna )?(?:still )?be (?:{SKY}|freezing|(?:above|below|under|over) \S+))"
    r"(?: again)? by": r"\1 at",
    r"be above (?:freezing|0)(?=.*night)": "stay above freezing",
    r"(than|over|under) (?:an|one) inch": r"\1 1 inch",
    r"(any day) other than": r"\1 except",
    r"(will there be|is there) an?(?= \w+ day (?:this|next) week)": r"\1 any",
    r"will the sun be up": "when is sunrise",
    # When it starts and stops
    r"has it stopped (rain|snow)ing": r"when does it stop \1ing",
    r"has it (?:started|begun) (?:to )?(rain|snow)(?:ing)?(?: yet)?": r"is it \1ing now",
    rf"(?<=\bit )(?:quits?|ceases?|pack(?:s|ing)? (?:it )?in|over{END}|done|gone)"
    rf"|(?:(?<=rain )|(?<=snow )|(?<=wind ))(?:quits?|ceases?|over{END}|clears?(?! up))"
    r"|(?:(?<=due to )|(?<=meant to )|(?<=supposed to ))(?:clear(?! up)|pass|quit)"
    r"|(?:die|taper|tail|back|slack(?:en)?|peter|fizzle)s? (?:off|out)|blows? (?:over|through)"
    r"|burn(?:s|ing)? off"
    r"|(?:(?<=wind )|(?<=wind gonna )|(?<=wind going to ))drops?(?! to\b| below| under)"
    rf"|moves? (?:on|out|off){END}|subsides?|abates?|quit(?= (?:rain|snow)ing)": "stop",
    rf"(?:kick|set|roll|move)(?:s|ing)? in(?=\W*$| to| this| on)|kicks? off{END}"
    rf"|(?:gets?|reach(?:es)?) (?:here|us){END}": "start",
    rf"(when (?:does |will )?(?:it|the (?:wind|humidity))) (?:calms?|breaks?){END}": r"\1 stop",
    rf"(?:between |during )?(?:which|what) hours{END}": "when",
    r"(?:what time|when) should i (?:have|get|bring) the (?:washing|laundry) in(?: by)?": (
        "when does the rain start"
    ),
    r"any (?:relief|respite|break) from (?:the |this )?heat"
    r"|how many (?:more days|days more) (?:of )?(?:the|this) heat(?: ?wave)?": (
        "when will it next get cooler"
    ),
    rf"when (warm|cool)ing{END}": r"when will it next get \1er",
    rf"(?:will|does) it stay like (?:that|this){END}": "what is the weather later",
    r"(?:until|till) (?:what (?:time|hour)|when) is (?:it )?light": "when is sunset",
    r"(?:from )?(?:what (?:time|hour)|when) is (?:it )?light": "when is sunrise",
    r"do we lose the (?:sun|light)": "is sunset",
    r"(?:does|will) it ever(?= stop| end| let up)": "when will it",
    r"any more(?= (?:wind|rain|snow|frost|storm|shower|fog)s?\b(?! than))"
    r"|more(?= (?:rain|snow) (?:coming|on the way|to come))": "any",
    r"(?:are we|am i) under(?= an?\b| any\b)": "is there",
    r"is there (?:any )?more (?:to come|coming|on the way)": "when does it start again",
    rf"{ALONE}(?:(?:is|will) (?:it|that) (?:be )?)?(?:an? )?all (?:day|night)(?: long"
    r"| thing)?\W*$": "how many hours",
    r"be (?:done|over|gone|finished|clear) by": "stop by",
    r"(i|we|to) put on(?! (?:an?|my|some) )": r"\1 wear",
    r"(if|when) it(?:'?s| is| will)?(?: not| won'?t) (?:going to |gonna )?rain": r"\1 it is dry",
    r"(?:is|will) the (sea|ocean|water) (?:be )?(?:warm|cold|too cold)\b(?: enough)?"
    r"(?: (?:to|for a) swim)?": r"what is the \1 temperature",
    r"how (?:warm|cold) is the (sea|ocean|water)": r"what is the \1 temperature",
    r"((?:any|an?|which|next) )(day)s?((?: \w+ week)?) (?:without|with no) rain": r"\1dry \2\3",
    r"((?:when|which)\b.*) (?:not (?:be |going to |gonna )?|won'?t it )rain(?:ing)?": r"\1 dry",
    r"how long (?:do (?:i|we) have |have (?:i|we) got )?before it": "when will it",
    r"((?:every|any) day|all week) but(?! not)": r"\1 except",
    r"(sea|ocean)(?= (?:warm|cold)er)": r"\1 temperature",
    r"^(?:it'?s )?not ([^,.?]+),? (is|will) it": r"\2 it \1",
    r"(?:how|what)(?:'?s| is| will be) the time"
    r"(?= (?:in|at|for) \w+.* (?:next|coming|this|tomorrow))"
    r"|what time (?:it makes|makes it|does it make|will it make)": "how is the weather",
    r"more (cold|warm|cool|dry)": r"\1er",
    r"more (hot|wet)": r"\1ter",
    r"where (?:is (?:it|there)|(?:it|there) is)(?= (?:\w+er|(?:more|less) \w+)\W*$)": "which is",
    r"(usually|normally) start (?:to )?snow(?:ing)?": r"\1 have the first snow",
    r"most (cold|warm|cool|dry)": r"\1est",
    r"most (hot|wet)": r"\1test",
    r"least (?:hot|warm)": "coolest",
    r"least co[ol][ld]": "warmest",
    r"when(?:'?s| is| will)(?: it)?(?: be)? (?:the )?driest": "what is the driest time",
    r"same (?:again|dates?)": "same",
    r"to the sea(?:side)?": "to the beach",
    r"how(?:'?s| is) the water(?! temp)": "what are the sea conditions",
    r"how (?:strong|fierce|harsh)(?:'?s| is| will) the sun(?: be)?"
    r"|is the sun (?:very )?(?:strong|fierce)": "what is the uv",
    r"(?:(?:make|put) (?:it |that )?(?:in )?|as |in )a table": "day by day",
    r"june gloom|may gr[ae]y": "fog",
    rf"{ALONE}the cool change\W*$": "when will it next get cooler",
    r"how long more": "how much longer",
    r"home ?time": "after school",
    r"(?:the )?(?:next|coming) nights": "nights in the next 3 days",
    r"(?<=many )lit(?:re|er)s": "mm",
    r"(?:the )?worst (?:of the )?heat": "hottest",
    r"(\w+ or \w+\W+)where(?= has| is)": r"\1which",
    r"braai|barbie": "barbecue",
    r"take (the|my|our) (dogs?|puppy) out": r"walk \1 \2",
    r"(north|south)[ -](east|west)er": r"\1\2er wind",
    r"two[ -]wheeler": "my bike",
    r"the moon full": "it a full moon",
    r"when ?abouts": "when",
    r"(?:one|some) (?:day|night|evening) this week,(?= \w+,? (?:\w+ )?or )": "on",
    r"(when\b.*) (?:(?:comes?|coming) back|(?<!get )(?<!'m )back|returns?)\W*$": r"\1 again",
    r"how (?:much )?long(?:er)? (?:will|is|does|can) (?:the|this) dry (?:spell|weather) "
    r"(?:(?:going|likely|expected) to |gonna )?last": "when will it next rain",
    r"when(?:'?s| is| does| will) (?:the|this) (?:(?:next )?(?:cool change|cold front)(?: \w+)?"
    r"|heat(?: ?wave)? (?:going to |gonna )?"
    r"(?:end|break|be over|stop))": "when will it next get cooler",
    # How much
    rf"{ALONE}(?:(?:is|will) (?:it|that)|(?:it|that) is) (?:be )?"
    r"(?:high|low|a lot|much|bad|heavy|hazardous|unhealthy"
    r"|strong)(?: at all)?\W*$": ("how much"),
    rf"{ALONE}by (?:much|a lot|how many(?: degrees)?)": "by how much",
    r"(?:will|is) it (?:going to |gonna )?(rain|snow) for (?:more|less|longer) than \w+ hours?": (
        r"how many hours will it \1"
    ),
    r"(when\b.*) (?:back )?in(?:to)? the (\d0)'?s": r"\1 above \2",
    r"at its (?:worst|peak|strongest)": "peak",
    r"down to (?:what|how much)|how far (?:down|below(?: 0)?)|(?:what|how low)(?:'?s| is| does"
    r"| will) it "
    r"(?:be )?(?:(?:go|get)\w* down|drop\w*(?: down)?|dip\w*|fall\w*) to": "what is the low",
    r"up to(?= what (?:time|hour))": "until",
    r"up to what|what(?:'?s| is| does| will) it (?:be )?(?:(?:go|get)\w* up to|reach\w*"
    r"|top\w* out at)"
    r"|what(?:'?s| is) the top(?! (?:wind|gust|speed))(?: temp\w*)?": "what is the high",
    r"day ?time (high|max)": r"\1",
    r"what(?:'?s| is| are)? (?:(?:sort|kind) of |the )?speeds?(?=\W*$| are| will)": "how strong",
    r"what (?:sort|kind) of (?:amounts?|totals?|numbers|figures)"
    rf"|{ALONE}(?:very |that )?(?:heavy|much|a lot|lots|loads|heaps"
    rf"|bad(?:ly)?){END}": "how much",
    rf"{ALONE}(?:how likely(?: is (?:it|that))?"
    r"|what(?:'?s| is| are)? the (?:odds|(?:percent )?chances?"
    r"|probability)"
    rf"(?: of (?:it|that))?|what percent(?:age)?(?: chance)?){END}": "how much, in percent",
    r"(high(?:er|est)|low(?:er|est)|greater|bigger) chance(?! of)": r"\1 chance of rain",
    r"(?:will|does|is) it (?:going to |gonna )?(?:settle|stick"
    rf"|lie){END}": "what is the snow depth",
    rf"{ALONE}(?:comes? up|rises?)": "and sunrise",
    rf"{ALONE}(?:go(?:es)? down|sets?)(?=\W*$| to| on)": "and sunset",
    # Which day, which hours
    r"(from|after|until|till|by|before) (\d\d?)[ -]?ish": r"\1 \2",
    r"(?:(?:at |a?round |about )+)?(\d\d?(?::\d\d)?)[ -]?ish": r"at \1",
    rf"({HOUR_WORD})-?ish": r"\1",
    rf"(day\b.* (?:next|coming) (?:\d\d?|{HOUR_WORD})){END}": r"\1 days",
    r"(?:till?|until|up to) now": "so far",
    r"(will it) hold(?! off| up)(?: into)?": r"\1 stay dry",
    r"hour ?wise": "hourly",
    r"good night for (?:the )?stars": "good for stargazing",
    r"next day or so": "next 24 hours",
    r"(?:on )?one of the next": "in the next",
    r"(tomorrow|\w+day) first thing": r"\1 early morning",
    r"(?:the|this) coming night": "tonight",
    r"(?:the )?rest of that day": "weather that day",
    r"skip (?:ahead )?to": "make it",
    r"do ?n'?t (?:go|leave|fly) for another(?= \w+ (?:day|week|month)s)": "go in",
    r"(?:at|on) (?:both|either) ends?": "and here",
    rf"{ALONE}(?:like |about |say )?(\d\d?) ?(?:to|till?|-) ?(\d\d?)\W*$": r"and from \1 to \2",
    rf"from (?:about |around )?(1[0-2]|[1-9]){END}|from about (\d\d){END}": r"from \1\2 o'clock",
    r"(?<!day )(?<!week )(?<!night )after tomorrow": "the day after tomorrow",
    r"which (?:one )?of (?:the |those |these )(?:two |three )?(day|night)s": r"which \1",
    r"when(?:'?s| is) the next (?:\w+ )?(beach|bbq|washing) day": r"which day is best for \1",
    r"(compare[sd]?) to": r"\1 with",
    r"(which(?: day)?)(?: one)? (?:would|do|should) (?:you|u|i|we) (?:pick|choose|go (?:for|with)"
    r"|recommend|suggest)": r"\1 is better",
    rf"the (?:week(?:end)?|one) after(?: that)?{END}|the following week(?:end)?{END}"
    r"|not this (?:one|\w+day|weekend),? (?:the )?(?:next(?: week| one)?|one after)(?! \w)": (
        "a week later"
    ),
    rf"{ALONE}(\d\d?)[ -]day\W*$": r"\1 day forecast",
    rf"((?:that|this(?: is)?|it|^is|than) (?:normal|usual|typical)) for {SHORT_MONTH}": (
        r"\1 for the season"
    ),
    r"((?:is|starts?|begins?) )by(?= \d\d?(?::\d\d)? ?[ap]m)": r"\1at",
    r"what(?:'?s| is| would be) a good day|rank the days|(?:the )?second best(?: day)?": (
        "which day is best"
    ),
    r"(?:(?:can you |help me )*(?:pick|choose|find|suggest)(?: me)?|i (?:need|search"
    r"|am looking for)"
    r") an? (?:good )?(day|evening|morning|afternoon)(?! off)": r"which \1 is best",
    r"(\w+) days (?:without|with no|of no) rain(?=.*\bwhen\b)": r"\1 dry days",
    r"how many (?:more (days|nights|hours)|(days|nights|hours) more)": r"how many \1\2",
    r"^(\w+est) (?:one|of (?:the|those) (?:two|three|four))": r"which one is \1",
    r"(\w+est|\w+er) of the (?:two|three|four)": r"\1",
    r"which is the (\w+(?:er|est)|best|worse|worst) (day|night)": r"which \2 is \1",
    r"when(?:'?s| is| will)? (?:it )?(?:next )?(?:going to |gonna )?(?:be |stay )?"
    rf"({SKY}) (?:all|the whole) day\W*$": r"when is the next \1 day",
    r"first thing(?: in the morning)? (tomorrow|(?:on )?\w+day)": r"\1 early morning",
    rf"(?:the )?(?:night after(?: that)?|next night|following night){END}": "the next day",
    rf"an? ({SKY}) (spring|summer|autumn|winter)(?=\W*$| this year| in )": r"\1 this \2",
    r"(in|at|around|for|after|from) like(?= \d| an? | the | half)": r"\1",
    rf"(?<=[,y] )like (\d\d?) ?(?:to|till?|-) ?(\d\d?){END}": r"from \1 to \2",
    rf"(?<=, )like (\d\d?){END}": r"at \1",
    r"(?:this|that|so) far (?:out|ahead|away|in advance)": "",
    r"(?<!next )(?:an? (?:good )?|(?<=\w )(?<!good ))beach day": "good for the beach",
    r"(?:wherever|whichever)(?= is \w+(?:er|est)\b)": "which",
    r"(?:(?<=and )|(?<=need )|(?<=with ))no frost": "above freezing",
    r"stop(?:ping)?(?= dry)": "staying",
    r"(?:the )?crack of dawn": "dawn",
    r"(?:st\.? )?paddy'?s(?: day)?": "st patrick's day",
    r"chrissy|crimbo": "christmas",
    r"^[^,.?]*\b(?:(?:push|mov|chang|shift|switch|reschedul|\w+pon|brought|delay)\w*"
    r"(?: it| back| forward)* (?:to|till|until)|(?:if (?:i|we) wait|leav\w+ it) (?:till|until))"
    r"(?= (?:mon|tues?|weds?|thur?s?|fri|sat|sun)(?:\w*day)?\b| tomorrow| next"
    r"| (?:the )?\d\d?(?:st|nd|rd|th|(?::\d\d)? ?[ap]m|(?::\d\d)?(?:\W*$|,| is | will | would ))"
    r"(?! st| ave))": "make it",
    rf"(?<!be )(?<!\bis )(?<!\bit )around (1[3-9]|2[0-3]){END}": r"at \1",
    r"((?:between|from) \d\d?)h (and|to|till|until) (\d\d?)h": r"\1:00 \2 \3:00",
    r"(?<!next )(?<!\bin )(?<!for )(?<!\bat )(?<!last )(1[3-9]|2[0-3])h": r"at \1:00",
    r"(kick[ -]?off|start|finish|end|leave|leaving)(?:'?s| is)? (\d\d?)(?=\W*$|, )": r"\1 at \2",
    r"(till|until) at least": r"\1",
    r"(?:^on|(?<=m )on|work(?:ing)?) nights|night[ -]shifts?": "nightshift",
    r"(?:for )?trick[ -]or[ -]treat(?:ing)?(?=.*\d)": "",  # its hours are given
    r"trick[ -]or[ -]treat(?:ing)?": "halloween evening",
    rf"{ALONE}(?:(?:in |give me |any )?more details?|tell me more"
    r"|break (?:it|that) down)": "hourly",
    r"(?:are|r) (?:you|u) sure|^you(?: are)? sure"
    r"|(?:can|how much (?:can|should)) (?:i|we) (?:trust|rely on)(?: that| it| this)?"
    r"|would you bet on it|can you (?:really )?know that|how much of that can i (?:\w+ )?believe"
    rf"|(?:is it )?too (?:early|soon) to (?:know|tell|say){END}"
    r"|how accurate (?:is (?:that|this|it)|are you)": "how sure is that",
    rf"((?:\w+day|tomorrow)\b.*)should (?:i|we) (?:be worried|worry){END}": (
        r"\1what is the weather"
    ),
    rf"should (?:i|we) (?:be worried|worry){END}": "any warnings",
    r"^((?:(?!\bas\b|\bsame\b).)*) as (?:usual|always)": r"\1",
    # Comparing
    r"^compared (?:to|with) ([^,]+), ([^?]+)": r"\2 compared with \1",
    r"^(?:rank|list|sort)(?= [\w ]+,.* and )": "compare",
    rf"than (?:it was (?:on )?({WEEKDAY})|({WEEKDAY}) was)": r"than this past \1\2",
    r"(which day) should (?:i|we) avoid": r"\1 is worst",
    r"which day (?:will have|has) the (?:coldest night|lowest (?:temperature|low|minimum))": (
        "which night is coldest"
    ),
    r"which weekday is (?:the )?(\w+)((?: this| next) week)?": r"which day is \1 on weekdays\2",
    rf"as ({SKY})((?: \w+){{0,3}}?) as(?! usual| normal| it| th| last| i\b)": (
        r"\1\2 compared with"
    ),
    r"is (today|tomorrow|\w+day) (?:going to be )?the (\w+est|worst) (day|night)": (
        r"which \3 is \2"
    ),
    rf"(than (?:\w+ ){{1,3}}?)(?:was|were){END}": r"\1",
    r"less (?:cold|chilly)": "warmer",
    r"less (?:hot|warm)": "cooler",
    r"(?:compare|difference between) (\w+day|tomorrow|tonight) (?:and|with|to)": r"compare \1 vs",
    r"should (?:i|we) (?:go|do it"
    r"|move it to) ((?:on )?\w+) instead": r"how does that compare with \1",
    r"(?:was|will) it (?:be )?(?:this|as) (cold|hot|warm|windy|wet|humid) (yesterday|tomorrow"
    r"|last \w+)"
    r"(?! as)": r"how \1 is today compared with \2",
    r"night,? night|nightl?y night": "good night",
}


COUNTRIES = {
    "american": "USA", "australian": "Australia", "british": "UK", "canadian": "Canada",
    "english": "England", "indian": "India", "irish": "Ireland", "scottish": "Scotland",
    "spanish": "Spain", "welsh": "Wales",
}  # fmt: skip


def in_plain_words(text: str) -> str:
    text = re.sub(
        rf"(?i)\bthe ({'|'.join(COUNTRIES)}) one\b",
        lambda found: f"the one in {COUNTRIES[found[1].lower()]}",
        text,
    )
    for pattern, plainly in (NICKNAMES | IDIOMS).items():
        text = re.sub(whole_words(pattern), plainly, text, flags=re.IGNORECASE)
    return text
