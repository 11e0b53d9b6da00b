"""The words that say what a figure is a figure of. Patterns are for folded text.

English is read closely. Of other languages there are only the words that change what a figure
asserts (limits, comparisons, negation) and the commonest names of measures.
"""

import re
from typing import NamedTuple

RAIN = "rain(?:fall)?|showers?|drizzle|precipitation|snow(?:fall)?|sleet|wet weather"

# Each type of cue has a pattern for each value. At any one spot, the first that fits wins.
VOCABULARY = {
    "ignored": {
        "idiom": "(?:keep|keeps|keeping|to stay) (?:you |yourself )?(?:warm and )?dry|to dry"
        "|dry (?:air|heat|cold|clothes|off|out|quickly)|rain (?:jacket|coat|gear|boots)"
        "|(?:high|low)(?= (?:pressure|tide|cloud|humidity|chance|risk|winds?|uv|side)|-[a-z])"
        "|(?:is|are|be|was|were|stays?|remains?|very|fairly|quite) (?:high|low)(?! -?\\d)|not only",
    },
    "sky": {
        "dry": f"dry|rain-free|no (?:{RAIN})(?: or (?:{RAIN}))?(?! chance)"
        "|(?:will not|won't|not going to|not expected to|shouldn't) (?:rain|snow)",
        "wet": "(?:will|'ll|going to) (?:rain|snow|be (?:wet|rainy|raining|snowing))"
        f"|(?:{RAIN}) (?:is |are )?(?:expected|forecast|due|arrives?|all day|throughout)"
        f"|expect (?:\\w+ )?(?:{RAIN})|(?:is|'s|looks) (?:raining|snowing|wet|rainy)|wet all day"
        f"|there(?: will|'ll) be (?:some )?(?:{RAIN})|(?:be|have) a (?:wet|rainy) (?:day|one)",
    },
    "kind": {
        "feels_like": r"feel(?:s|ing)?[- ](?:more |much )?(?:like|closer to|nearer)"
        r"(?: (?:the |a )?temperatures?)?|felt like"
        r"|wind ?chill|heat index|apparent|real ?feel|ressenti\w*|gefuhlt\w*|sensac\w+|percepit\w",
        "dew_point": "dew ?points?",
        "sea_temperature": "(?:sea|water|ocean)(?: surface)? temp(?:erature)?s?",
        "temperature": "temp(?:erature)?s?|actual(?:ly)?",
        "humidity": r"humid(?:ity)?|rh|h?umid(?:ite|ade|ita)|humedad|\w*feuchtigkeit",
        "cloud_cover": r"cloud(?:s|y|iness)?(?: cover(?:age)?)?|overcast|nubosidad|bewolkung",
        "precipitation_probability": r"chances?|probab(?!ly)\w+|likelihood|risk|odds|pop"
        r"|\w*wahrscheinlichkeit",
        "wet_share": "members|ensemble|runs|scenarios|simulations|of (?:the )?(?:days|years)"
        "|(?:wet|rainy) days",
        "wind_gusts": r"gust(?:s|ing)?|rafales?|rachas?|rafagas?|\w*boen|raffiche|rajadas?",
        "wind_speed": "winds?(?: speeds?)?|breezes?|sustained",
        "snowfall": "snow(?:fall)?",
        "precipitation": "rain(?:fall)?|showers?|drizzle|precip(?:itation)?",
        "swell_height": "swells?",
        "wave_height": "waves?|surf|seas|olas|vagues|wellen|onde|ondas",
        "uv_index": "uv(?:i| index)?",
        "index": "aqi|air quality(?: index)?",
        "pm2_5": "pm ?2[.,]5",
        "pm10": "pm ?10",
    },
    "role": {
        "extreme": "highs? and lows?|lows? and highs?|coldest|coolest|mildest|warmest(?= night)",
        "high": "highs?|warmest|hottest",
        "low": "lows?",
        "most": r"max(?:im\w+)?|massim\w|at best|peak\w*|up to|as (?:high|much|strong) as"
        r"|highest|strongest|top(?:s|ping)? out|at most|likeliest",
        "least": r"min(?:im(?!al )\w+)?|lowest|as low as|bottom\w* out",
        "mean": "averag(?:e|es|ing)|mean(?! that| there| it)",
    },
    "relation": {
        "above": r"above|over|exceed\w*|(?:more|higher|greater|warmer|stronger) than|at least"
        "|upwards of|in excess of|beyond|past|tops?|(?:por )?encima de(?: los)?|mas de|superior\\w*"
        "|supera\\w*|au-dessus de|plus de|depass\\w+|uber|mehr als|sopra|oltre|acima de|mais de"
        "|boven|powyzej|выше|более",
        "below": "below|under(?:neath)?|(?:less|lower|colder|cooler) than|within|short of"
        "|(?:por )?debajo de(?: los)?|menos de|inferior\\w*|(?:en |au-)dessous de|moins de|sous"
        "|unter|weniger als|sotto|meno di|abaixo de|onder|ponizej|ниже|менее",
        "about": "about|around|approx(?:imately)?|roughly|near(?:ly|ing)?|close to|almost|some"
        "|approaching|or so|unos|alrededor de|cerca de|environ|autour de|etwa|um die|rund|circa"
        "|ca|intorno a\\w*|rond|около",
    },
    "flag": {
        "difference": r"(?:warm|cool|cold|mild|hott|chilli|high|low|windi|calm|strong|light|wett"
        r"|dri|weak)er|more|less|extra|apart|differen\w+|diferen\w+|gap|swing|spread|margin"
        r"|(?:rise|drop|fall|jump|increase|decrease|range) of|mas|menos|plus|moins|mehr|weniger"
        r"|kalter|kuhler|unterschied|piu|meno|mais|ecart|kouder|теплее|холоднее",
        "not": r"not|no|never|nothing|none|without|unlikely|cannot|\w+n't|nowhere|barely|hardly"
        r"|rarely|struggl\w+|fail\w*|pas|nicht|kein\w*|non|nao|niet|nie|не",
        "always": r"stay\w*|remain\w*|keep\w*|hold\w*|throughout|always|all",
        "range": r"rang(?:e|es|ing)|between|from(?= -?\d)",
        "if": "if|unless|whether|in case|once|whenever",
        "limit": r"limits?|thresholds?|you (?:asked|wanted|set|gave|said|mentioned|need)"
        r"|criteri\w+|cut-?off|looking for|limite|grenze",
        "rule": r"would|needs|requires?|advised|recommended|dangerous|unsafe|ideal(?:ly)?",
        "mostly": r"mostly|mainly|largely|generally|(?:most|much) of|otherwise|outside th\w+",
        "hedge": "fairly|relatively|essentially|practically|virtually|except|aside|apart from"
        "|other than|besides|may|might|could"
        "|possibl\\w+|perhaps|hours?|spells?|windows?|intervals?|breaks?|periods?|stretch|slot"
        "|most|part|significant|heavy|little|when|where|until|till|before|after",
        "hourly": "hourly|(?:per|an|any|each|one|single|wettest) hour|/h",
        "whole": "(?:for|across) the (?:whole |entire )?day|overall"
        "|daily|day's|at (?:some|any) (?:point|time)|as a whole",
        "feel": "feel(?:s|ing)?|felt",
        "gusty": "gusty|blustery",
        "sea": "sea|water|ocean",
        "direction": "direction|bearing|from the|latitude|longitude|angle|horizon",
        "sunrise": "sunrise|sun (?:will )?(?:rises?|comes? up)",
        "sunset": "sunset|sun (?:will )?(?:sets?|goes down|go down)",
        "fact": r"freezes|boils?|melts|(?:freezing|boiling|melting) point|records?|defined"
        r"|definition|considered|class(?:ed|ified)|counts? as|known as|category|body"
        r"|congel\w+|gefrier\w*|gele|hierve|siede\w*|rekord\w*|ever|global|warming of",
        "means": "means|mean(?= that| there| it)",
        "usual": r"usual(?:ly)?|typical(?:ly)?|normal(?:ly)?|annual(?:ly)?|a year|per year|often"
        r"|climate|historical(?:ly)?|promedio|suele\w*|moyenne|durchschnitt\w*",
        "forecast": r"will|\w+'ll|expect\w*|forecast\w*|outlook|going to|sunny|clear|weather in",
    },
}

MEANINGS = [(type_, value) for type_, values in VOCABULARY.items() for value in values]
PATTERNS = "|".join(f"({pattern})" for values in VOCABULARY.values() for pattern in values.values())
CUE = re.compile(rf"(?:\b(?=\w)|(?=['/]))(?:{PATTERNS})\b")

ENGLISH = frozenset(
    """the and with will is are be of to at it for on from by up you but then around about expect
    high low highs lows rain wind winds gusts chance today tomorrow tonight dry feels like humidity
    monday tuesday wednesday thursday friday saturday sunday cloudy sunny clear snow""".split()
)
FOREIGN = frozenset("el la le les il di de del en et und der die das es het een och bis".split())


class Cue(NamedTuple):
    """Words at some spot of a sentence, and what they mean."""

    type: str
    value: str
    start: int
    end: int


def cues(folded: str) -> list[Cue]:
    return [
        Cue(*MEANINGS[(match.lastindex or 1) - 1], *match.span()) for match in CUE.finditer(folded)
    ]


def is_english(text: str) -> bool:
    """True also for a text with too few words to tell."""
    words = re.findall(r"[^\W\d_]{2,}", text)
    english = sum(word.lower() in ENGLISH for word in words)
    foreign = sum(word in FOREIGN or (not word.isascii() and not word.istitle()) for word in words)
    unknown = sum(word.islower() and len(word) > 3 for word in words)
    return english >= foreign and (unknown < 3 or english >= unknown / 6)
