"""What a question asks about the weather, and in which units."""

import re

from weather_agent.weather.extras import Extra
from weather_agent.wording import Topic

# Words that are about the weather wherever they stand. At any one position the first row wins.
CUES = {
    Topic.CONFIDENCE: r"how (?:sure|certain|confident|reliable)|confidence|uncertain(?:ty)?",
    Topic.WARNINGS: r"(?:(?:flood|heat|fire|wind|storm|tornado|weather) )?"
    r"(?:warnings?|advisor(?:y|ies))|(?:weather|storm|flood|heat) alerts?"
    r"|(?:weather|\w*storm|flood|tornado|hurricane) watch(?:es)?|flood(?:s|ing|ed)?|tsunamis?",
    Topic.AIR: r"air (?:quality|pollution)|aqi|pollut(?:ion|ed)|smog(?:gy)?|pm ?2\.5|asthma",
    Topic.POLLEN: r"pollen|hay ?fever|allerg(?:y|ies|ens?)|ragweed",
    Topic.SEA: r"(?:sea|ocean|water) (?:temp\w*|state|conditions)|swell|surf(?:ing)?|wave heights?",
    Topic.SUNRISE: r"sun ?(?:rises?|up)|sun (?:will )?(?:comes? up|rising)|first light|gets? light"
    r"|(?<=is )(?:dawn|daybreak)",
    Topic.SUNSET: r"sun ?(?:sets?|down)|sun (?:will )?(?:go(?:es)? down|setting)|gets? dark"
    r"|daylight|(?<=is )(?:dusk|twilight|nightfall)",
    Topic.UV: r"uv[ai]?|ultraviolet|sun ?(?:screen|block|cream|burn\w*|tan|lotion)|spf",
    Topic.UMBRELLA: r"umbrellas?|brolly|rain ?(?:coats?|jackets?|boots|gear|wear)|waterproofs?"
    r"|wellies|wellingtons|gumboots|slickers?|galoshes|ponchos?",
    Topic.FROST: r"frost\w*|freez(?:e|es|ing)(?! rain| cold)|(?:below|sub) ?zero|black ice|icy",
    Topic.SNOW: r"snow(?:s|y|ed|ing|fall|storms?|flakes?|ier|iest|suits?|pack|pants|shoes|boots"
    r"|in)?|blizzards?|sleet\w*"
    r"|wintry|flurr(?:y|ies)|shovel\w*",
    Topic.STORM: r"(?:thunder ?|rain|hail|wind)?storm(?:s|y|ing)?|thunder\w*|lightning|hail(?:ing)?"
    r"|tornado(?:e?s)?|nor'?easters?|hurricanes?|cyclones?|typhoons?|twisters?",
    Topic.RAIN: r"(?:freezing )?rain(?:s|y|ed|n?ing?|fall|drops?|ier|iest)?|precip\w*|drizzl\w+"
    r"|showers"
    r"|downpours?|monsoons?|droughts?",
    Topic.FOG: r"fog(?:gy)?|misty?|haz[ey]|visibility",
    Topic.TEMPERATURE: r"temp(?:s|erate|eratures?)?|wind ?chill|heat index|degrees|thermometer"
    r"|how (?:hot|cold|warm|cool|chilly)|real ?feel|(?:single|double|triple) digits",
    Topic.WIND: r"wind(?:s|y|ier|iest|iness|speed)?|gust(?:s|y)?|breez[ey]|gales?|flyable|blustery",
    Topic.HUMIDITY: r"humid\w*|muggy|dew ?points?",
    Topic.SUN: r"sunn(?:y|ier|iest)|sunshine|sunlight|sunglasses|sunnies|sunbath\w+",
    Topic.CLOUD: r"cloud(?:s|y|ier|iest|iness)?|overcast|gloomy",
    Topic.HOT: r"heat ?waves?|scorch\w+|sweltering",
    Topic.COLD: r"chill(?:y|ier|iest)|cold (?:front|snap)|nippy|frigid",
    Topic.GENERAL: r"weather(?:man)?|forecast(?:s|ed|ing)?|climate|meteorolog\w+"
    r"|accuweather|baromet\w+|doppler|atmospheric",
}
# Words that are about the weather only in a question, or beside "it".
HINTS = {
    Topic.WARNINGS: r"alerts?|fire (?:danger|risk)|burn ban|wild ?fires?|evacuat\w+|severe",
    Topic.AIR: r"the air(?! cond| press| temp)|smok[ey]",
    Topic.CLOUD: r"the (?:stars|moon|eclipse)",
    Topic.SEA: r"waves?|tides?|sea|ocean",
    Topic.COAT: r"(?:over|winter )?coats?|jackets?|sweat(?:ers?|shirts?)|jumpers?|hoodies?|parkas?"
    r"|fleece|gloves|mittens|scarf|scarves|hats?|beanie|layers?|long (?:johns|sleeves?)|thermals"
    r"|(?:bundle|wrap) up|warm clothes|dress warm(?:ly)?|windbreaker|ear ?muffs|boots"
    r"|cardigans?|pullovers?|vests?|turtlenecks?|flannels?|woollens?",
    Topic.LIGHT_CLOTHES: r"shorts|t-?shirts?|sandals|flip[ -]?flops?|short sleeves?|tank top|skirt"
    r"|swimsuit|bathing suit|bikini|sundress",
    Topic.CLOTHING: r"cloth(?:es|ing)|outfit|dress|pants|jeans|trousers|shoes|socks|sneakers"
    r"|leggings"
    r"|wear|(?:(?<=to )|(?<=\bi ))pack",
    Topic.FROST: r"ice|slick|slippery|plants|pipes|scrape|salt the|de-?ic\w+|defrost\w*"
    r"|antifreeze|cover (?:my|the|up)"
    r"|roads?(?= con| be| like| ok| safe| bad)",
    Topic.SNOW: r"ski(?:ing)?|sled(?:ding|ging)?|snow ?m[ae]n|white(?= §)"
    r"|accumulat\w+|(?:tire |need )chains|plow\w*|powder",
    Topic.WIND: r"kites?|sail(?:ing)?|boating|drones?",
    Topic.RAIN: r"wet(?:ter|test)?|pour(?:ing)?|sprinkl\w+|shower(?:ing)?|soaked|drenched|damp"
    r"|(?:chuck|bucket|tip|pelt)\w* (?:it )?down|many(?= ¤)|hang\w* (?:\w+ )?(?:washing|laundry)"
    r"|water (?:my|the)|wash (?:my|the) car|windows? (?:open|down|up)|convertible",
    Topic.DRY: r"dry|dri(?:er|est)",
    Topic.HOT: r"hot(?:ter|test)?|warm(?:er|est|th)?|heat|boiling|air condition\w+|a/?c",
    Topic.COLD: r"cold(?:er|est)?|cool(?:er|est)?|heater|heating",
    Topic.TEMPERATURE: r"(?:highs?|lows?)(?! tide| pressure)|highest|lowest|mild|feels? like"
    r"|(?:is it|what is that|give me)(?= ¤)",
    Topic.HUMIDITY: r"sticky",
    Topic.SUN: r"sun|clear(?:er)?|sky|skies|bright|shining|shades",
    Topic.GENERAL: r"outside|outdoors?|out there|nice(?:r|st)?|pleasant|conditions|outlook|radar"
    r"|(?:will it|it (?:going to|gonna|supposed to)) be(?! \w+ing)|how(?:'s"
    r"| is) it(?= out| in| look)"
    r"|(?<=§ )(?:look(?:ing|s)?|like)|is it(?= \w+ out)|go out|will it(?= get .*§)|a front"
    r"|(?:should|can|do|will) (?:i|we)(?! see| get| have| find| hear)(?=.*§)|cancell?ed|rained off"
    r"|pressure|(?:good|bad|beautiful|lovely|perfect|beach) day"
    r"|be (?:bad|harsh|rough)|how(?:'s| is| will)(?= §(?: be)?\W*$)"
    r"|it (?:going to |gonna )?(?:be |look |looking )?like|looks? like(?= *(?:$|[;?.]|in|out))",
}
INCLUDES: dict[Topic, Extra] = {
    Topic.CONFIDENCE: "confidence",
    Topic.AIR: "air",
    Topic.POLLEN: "air",
    Topic.SEA: "sea",
}

# What people ask about, and no tool has.
NO_DATA = {
    "air pressure": r"pressure|baromet\w+",
    "visibility": r"visibility",
    "tides": r"tides?",
    "the moon": r"moon(?:rise|set)?(?! bay)|eclipse",
    "radar": r"radar|doppler",
    "what is usual for days this near": r"(?:than|above|below) (?:usual|normal|average)"
    r"|un(?:usual|seasonabl[ey])(?:ly)?|(?:normal|usual|typical) for",
    "earlier forecasts": r"forecast.*\b(?:changed|(?:got|gotten) (?:worse|better)|improved)",
    "records": r"record[ -](?:high|low|heat|cold|breaking)s?|(?:a|the) record",
}

# What to pass as `units`, and the words that ask for it.
UNITS = {
    "celsius": r"cel[sc]+i[ou]*s|centigrade|(?:°|(?<![\w'.]))c(?![\w'.-]\w)|(?<=\d)c",
    "fahrenheit": r"fah?r[ae]?nh[ei]+g?h?t|(?:°|(?<![\w'.]))f(?![\w'.-]\w)|(?<=\d)f",
    "kelvin": r"kelvins?",  # for the tool to refuse
    "metric": r"metric",
    "imperial": r"imperial(?! (?:beach|county|valley))|(?:us|american) units",
    "uk": r"(?:uk|british) units",
    "km/h": r"km/?h|kph|kilomet(?:er|re)s (?:per|an) hour",
    "mph": r"mph|miles (?:per|an) hour",
    "m/s": r"m/s|met(?:er|re)s (?:per|a) second",
    "knots": r"knots?|kts",
    "mm": r"mm|cm|(?:milli|centi)met(?:er|re)s?",
    "inches": r"inch(?:es)?",
}


def _table(prefix: str, rows: dict[Topic, str]) -> str:
    return "|".join(f"(?P<{prefix}_{topic.name}>{pattern})" for topic, pattern in rows.items())


WEATHER_WORDS = rf"(?i)\b(?:{_table('cue', CUES)}|{_table('hint', HINTS)})\b"


def find_topics(text: str) -> tuple[list[Topic], bool]:
    """The topics in the order asked, and whether one of them is surely about the weather."""
    found = [str(match.lastgroup).split("_", 1) for match in re.finditer(WEATHER_WORDS, text)]
    topics = list(dict.fromkeys(Topic[name] for _, name in found))
    specific: list[Topic] = [topic for topic in topics if topic is not Topic.GENERAL]
    if {Topic.COAT, Topic.UMBRELLA, Topic.LIGHT_CLOTHES} & set(topics):
        specific = [topic for topic in specific if topic is not Topic.CLOTHING]
    return specific or topics, any(kind == "cue" for kind, _ in found)


def find_missing(text: str) -> list[str]:
    return [name for name, words in NO_DATA.items() if re.search(rf"(?i)\b(?:{words})\b", text)]


def take_degrees(text: str, units: str) -> str:
    """So that the 90 in "over 90 tomorrow" is not taken for part of the time."""
    if "celsius" in units or "fahrenheit" in units:
        text = re.sub(r"\d+ ?¤", "degrees ¤", text)
    number = r"(?:[4-9]\d|1[0-2]\d|(?:for|fif|six|seven|eigh|nine)ty(?:[ -]five)?)s?"
    compared = rf"(?:over|under|above|below|around|about|be|hit|reach|in the) {number}"
    compared += r"|(?:get|drop|fall|rise|climb|down|up) to -?\d\d+|in the (?:teens|[1-3]0'?s)"
    timed = r" ?(?:[%:]|sec|min|hour|day|week|month|year)"
    return re.sub(
        rf"(?i)\b(?:{compared}\b(?!{timed})|(?:above|below) -?\d+|\d+ ?°)", "degrees", text
    )


def take_units(text: str) -> tuple[str, str]:
    """The units asked for, and the text without them."""
    found = []
    for name, pattern in UNITS.items():
        spelled = rf"(?i)(?:\bin )?(?:\bdegrees? (?:in )?)?(?<![^\W\d])(?:{pattern})\b"
        text, count = re.subn(spelled, "¤", text)
        found += [name] * bool(count)
    return ", ".join(found), text
