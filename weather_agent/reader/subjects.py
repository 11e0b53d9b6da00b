"""What a question asks about. The words for a quantity are in its row of `weather.quantities`."""

import re

from weather_agent.facts import conditions as c
from weather_agent.facts.question import GeneralSubject, Subject
from weather_agent.weather import quantities as q

Rows = list[tuple[Subject, str]]

# No forecast of ours tells of these, so official warnings alone answer for them.
HAZARDS = (
    r"hurricanes?|typhoons?|cyclones?|tropical storms?|(?<=in the )tropics|tornado(?:e?s)?"
    r"|twisters?|derechos?"
    r"|tsunamis?"
    r"|hail(?:ing|ed|storms?|stones?)?|(?:flash )?flood(?:s|ing|ed(?! the| my| our))?|avalanches?"
    r"|(?:wild|bush) ?fires?(?! smoke)"
)

# fmt: off
# Words that are about the weather wherever they stand. At any one position the first row wins.
SURE_WORDS: Rows = [
    (GeneralSubject.CONFIDENCE,
        r"how (?:sure|certain|confident|reliable)|confidence|uncertain(?:ty)?"),
    (GeneralSubject.WARNINGS,
        r"(?:(?:red|amber|orange|yellow)(?: or)? )*"
        r"(?:(?:flood|heat|fire|wind|(?:winter )?storm|tornado|weather|snow|frost) )?(?:warnings?"
        r"|advisor(?:y|ies))|(?:weather|storm|flood|heat|red|orange|yellow) alerts?"
        r"|(?:weather|\w*storm|flood|tornado|hurricane) watch(?:es)?"),
    (GeneralSubject.WARNINGS, HAZARDS),
    *((quantity, quantity.pattern) for quantity in q.QUANTITIES),
    (GeneralSubject.GOLDEN_HOUR, r"golden hours?"),
    (GeneralSubject.FULL_MOON, r"full moon"),
    (GeneralSubject.NEW_MOON, r"new moon"),
    (GeneralSubject.MOON, r"moon(?:rise|set|light| phase| rise| set)?(?! bay| township)"),
    (GeneralSubject.DAYLIGHT,
        r"long is (?:the day|it light)|day ?length|length of the day|(?:hours(?: of)?"
        r"|much) daylight"),
    (GeneralSubject.SUNRISE,
        r"sun ?(?:rises?|up)|sun (?:will )?(?:(?:comes?|go(?:es)?) up|rising)|first light"
        r"|gets? light|(?<=\bis )(?:dawn|daybreak)"),
    (GeneralSubject.SUNSET,
        r"sun ?(?:sets?|down)|sun (?:will )?(?:go(?:es)? down|setting)|get(?:s|ting)? dark"
        r"|daylight|(?<=\bis )(?:dusk|twilight|nightfall)|(?:(?<=\bit )|(?<=be ))dark"),
    (c.BURNING, r"sun ?(?:screen|block|cream|burn\w*|tan|lotion)|spf"),
    (GeneralSubject.UMBRELLA,
        r"umbrellas?|brolly|rain ?(?:coats?|jackets?|boots|gear|wear)|waterproofs?|wellies"
        r"|wellingtons|gumboots|slickers?|galoshes|ponchos?"),
    (c.FREEZING_RAIN, r"freezing (?:rain|drizzle)|ice storms?"),
    (c.ICE, r"black ice|ic[ey](?! cream)"),
    (c.THAW, r"(?<!stay )(?<!stays )above (?:freezing|zero)|thaw(?:s|ing)?"),
    (c.FROST,
        r"frost(?!bite)\w*|freez(?:e|es|ing)(?! cold)|(?:below|sub|under) ?zero|minus(?=\W*$)"
        r"|(?:minus|negative) (?:temp\w*|degrees)"),
    (c.SNOW,
        r"snow(?:s|y|ed|ing|storms?|flakes?|ier|iest|suits?|pants|shoes|boots|in)?|blizzards?"
        r"|whiteouts?|sleet\w*|wintry|flurr(?:y|ies)|shovel\w*"),
    (c.THUNDER, r"thunder ?storm(?:s|y|ing)?|thunder\w*|lightning"),
    (c.STORM,
        r"(?:rain|wind)?storm(?:s|y|ing|ed)?|nor'?easters?|gales?"),
    (c.HEAVY_RAIN, r"(?:heavy|torrential) (?:rain\w*|showers)|rain\w* (?:heavily|hard)|downpours?"),
    (c.STEADY_RAIN, r"(?:proper|real|decent|significant|serious|steady) rain|rain properly"),
    (c.DRY, r"rain[ -]free|without rain|least rain\w*|less rain\w*"),
    (c.WET,
        r"rain(?:s|y|ed|n?ing?|drops?|ier|iest)?|precip\w*|drizzl\w+|mizzl\w+|spitting|showers"
        r"|monsoons?"),
    (q.AIR, r"(?:wild|bush) ?fire smoke|aqhi|api reading"),
    (c.FOG, r"fog(?:gy)?|misty?|hazy|haar|sea fret|marine layer"),
    (q.TEMPERATURE, r"degrees|(?<=much )degree|(?<=many )(?:degree|grades)"),
    (q.WIND,
        r"sea breezes?|chinooks?|trade winds|mistral|meltemi|lodos|f(?:oe|ö)hn|s[ch]?irocco"
        r"|tramontan[ae]|shamal"
        r"|santa ana(?:s| winds?)|fremantle doctor|wind force"),
    (c.GUSTY, r"gust(?:y|ier|iest)|blustery"),
    (c.WINDY, r"wind(?:y|ier|iest|iness)|breez(?:e|y|ier)"),
    (c.HUMID, r"humid|mugg(?:y|ier|iest)"),
    (c.SUNNY, r"sunn(?:y|ier|iest)|sunshine|sunlight|sunglasses|sunnies|sunbath\w+"),
    (c.CLOUDY, r"cloud(?:s|y|ier|iest|iness)?|overcast|gloomy|dreich"
        r"|gr[ae]y(?= again| out| all|\W*$)"),
    (c.HOT, r"heat ?waves?|scorch\w+|sweltering|stinker|how hot"),
    (c.WARM, r"how warm"),
    (c.COLD,
        r"chill(?:y|ier|iest)|cold (?:front|snap|spell|wave)|nippy|parky"
        r"|(?<!the )baltic(?! sea| coast)|polar vortex"
        r"|frigid"
        r"|freezing cold|how co[ol][ld]"),
    (GeneralSubject.WEATHER,
        r"weather(?:man)?|forecast(?:s|ed|ing)?|climate|meteorolog\w+|accuweather|doppler"
        r"|atmospheric"),
]
# Words that are about the weather only in a question, or beside "it".
HINTS: Rows = [
    (GeneralSubject.WARNINGS,
        r"alerts?|fire (?:danger|risk|ban)|red flag|code (?:yellow|orange|red)|burn ban|severe"
        r"|(?:typhoon|storm) signals?"
        r"|signal (?:no |number )?\d+"),
    (q.AIR, r"the air(?! cond| press| temp| qual| poll)|smok(?:y|e(?! an? ))|haze"
        r"|(?:fine )?dusty?|mask"
        r"|contamination|psi"),
    (c.CLEAR, r"the (?:stars|eclipse)|meteor shower|meteors"),
    (q.WAVES, r"waves?|(?<!by the )(?:seas?|ocean)(?: rough)?|choppy|rough offshore"),
    (q.SEA_TEMPERATURE, r"the water(?= is| will)|^water(?=\W*$)"),
    (q.PRESSURE, r"pressure"),
    (q.DIRECTION, r"(?:which|what) (?:direction|way)|direction|coming from(?! ¶| ;)"
    r"|(?:head|tail|cross|side) ?winds?|(?:on|off)shore(?= wind|\W*$)"
        r"|(?:(?:north|south)-?)?(?:north|south|east|west)er(?:ly|lies)?(?= blow| wind|\W*$)"),
    (q.FEELS_LIKE,
        r"(?:feels?|feeling|felt) (?:more )?like(?! rain| snow)|(?:(?<=\bit )"
        r"|(?<=that ))(?:actually )?feel"
        r"|thermal sensation|(?:felt|perceived) temp\w*|frostbite|(?<=and )feels(?=\W*$)"),
    (GeneralSubject.GLOVES, r"gloves|mittens|scarf|scarves|(?<!sun )hats?(?! blow)|beanie|toque"),
    (GeneralSubject.COAT,
        r"(?:over|winter )?coats?|jackets?|sweat(?:ers?|shirts?)|jumpers?|hoodies?|parkas?"
        r"|puffers?|blankets?(?! of)|fleece(?! them| the| my)"
        r"|layers?|long (?:johns|sleeves?)|thermals|(?:bundle|wrap) up|warm clothes"
        r"|dress warm(?:ly)?|windbreaker|ear ?muffs|(?<=winter )boots|(?<=warm )boots"
        r"|cardi(?:gan)?s?|pullovers?|vests?"
        r"|turtlenecks?|flannels?|woollens?"),
    (GeneralSubject.LIGHT_CLOTHES,
        r"shorts|t[ -]?shirts?|tees|sandals|flip[ -]?flops?|short sleeves?|tank top|skirt|swimsuit"
        r"|bathing suit|bikini|sundress"),
    (GeneralSubject.CLOTHES,
        r"cloth(?:es|ing)|outfit|dress|pants|jeans|trousers|shoes|socks|sneakers|leggings|wear"
        r"|(?:(?<=\bto )|(?<=\bi )|(?<=we ))(?:pack|put on)"),
    (c.ICE, r"slick|slipp(?:er)?y|slushy?|salt the|grit(?:ting|ters?)?"
        r"|roads?(?= con| be| like| ok| safe| bad)"),
    (c.FROST,
        r"frozen|plants|seedlings|pipes|faucets|scrap(?:e|ing)|de-?ic\w+|defrost\w*|antifreeze"
        r"|(?:cover|fleece) (?:my|the|them|up)"),
    (c.SNOW,
        r"ski(?:ing)?|sled(?:ding|ging)?|snow ?m[ae]n|white(?= §)|accumulat\w+"
        r"|(?:tire |need )chains|plow\w*|pow(?:der)?|lake[ -]effect|(?<=gonna )dump"),
    (q.WIND, r"blowing|blown? (?:off|away|over|hard)|kites?|sail(?:ing)?|boat(?:ing)?|drones?"
        r"|kite ?(?:surf|board)\w*|windsurf\w*|paraglid\w+"),
    (c.CALM, r"calm(?:er|est)?(?! down)"),
    (c.WET,
        r"wet(?:ter|test)?|pour(?:ing)?(?! an? | the | concrete)|sprinkl\w+"
        r"|(?<!meteor )shower(?:ing)?|soaked|drenched|tarps?|damp|boots"
        r"|wash[ -]?out"
        r"|(?:chuck|bucket|tip|pelt|pis[sh])\w* (?:it )?down|lashing|(?:called|rained) off"
        r"|(?:hang|bring|tak|peg)\w* (?:\w+ ){0,2}(?:washing|laundry)"
        r"|water (?:my|the)|(?<=need to )water|windows? (?:open|down|up)|open the windows?"
        r"|convertible|rained (?:off|out)"),
    (c.BURNING, r"(?:(?<=\bi )|(?<=we )|(?<=get )|(?<=\bto ))burn(?:t|ed)?(?=\W*$| in| §)"),
    (c.DRY, r"dry(?:er|est|ing)?|dri(?:er|est)"),
    (c.HOT, r"hot(?:ter|test)?|heat|boiling|air ?con(?:dition\w+)?|a/?c"),
    (c.WARM, r"warm(?:er|est|th|ing|s)?|mild(?:er|est)"),
    (c.COLD, r"cold(?:er|est)?|cool(?:er|est|ing|s)?|heater|heating"),
    (q.TEMPERATURE,
        r"the mercury|(?:highs?|lows?)(?! tide| pressure| water)|highest|lowest|mild|max(?:imum)?"
        r"|min(?:imum)?|(?:is it|what is that|give me)(?= ¤)"),
    (c.HUMID, r"sticky"),
    (c.CLEAR, r"clear(?:er|est)?(?! up)|sky(?!'s| is| looks)|skies"),
    (c.SUNNY, r"sun|bright(?:er|est|en)?|shin(?:e|ing)|shades"),
    (GeneralSubject.BAD_WEATHER, r"wors[et]"),
    (GeneralSubject.WEATHER,
        r"clear\w* up|outside|outdoors?|out there|nice(?:r|st)?|pleasant|conditions|outlook"
        r"|(?:will it|it (?:going to|gonna|supposed to)) be(?! \w+ing)"
        r"|how(?:'?s| is) it(?= out| in| look| over| there)"
        r"|(?:(?<=§ )|(?<=¶ ))(?:look(?:ing|s)?|like|shaping|doing)"
        r"|(?<=\bis )(?:the|my) (?:walk|ride|drive)(?= home| to work)"
        r"|how(?:'?s| does| is) that look(?:ing)?|is it(?= \w+ out)|go out|will it(?= get .*§)"
        r"|a front"
        r"|cancell?ed|it doing|(?:some|any)thing (?:coming|on the way)"
        r"|(?:should|can|do|will) (?:i|we)(?! see| get| have| find| hear| need it)(?=.*§)"
        r"|how bad is it|(?:good|bad|beautiful|lovely|perfect|beach) day|be (?:bad|harsh|rough)"
        r"|(?:how|what)(?:'?s| is| will)(?= §(?: be| then)?\W*$)"
        r"|looks? like(?= *(?:$|[;?.]|in|out))"
        r"|it (?:going to |gonna |usually |normally )?(?:be |look |looking )?like"),
]
# fmt: on
ROWS = SURE_WORDS + HINTS
WEATHER_WORDS = r"(?i)\b(?:{})\b".format("|".join(f"({words})" for _, words in ROWS))
NAMES_TEMPERATURE = (
    rf"(?i)\b(?:{q.TEMPERATURE.pattern}|(?:the|and) (?:high|low)s? (?:and|§|\W*$)"
    r"|highs?(?:,| and| ?/) ?lows?\b)"
)

# Each subject is dropped if one in its list is named too: "wear a coat" is only about the coat.
IMPLIED: dict[Subject, tuple[Subject, ...]] = {
    GeneralSubject.CLOTHES: (
        GeneralSubject.COAT,
        GeneralSubject.GLOVES,
        GeneralSubject.UMBRELLA,
        GeneralSubject.LIGHT_CLOTHES,
        c.BURNING,
    ),
    c.WET: (GeneralSubject.UMBRELLA, GeneralSubject.CONFIDENCE, q.CHANCE, q.PRECIPITATION, c.DRY),
    c.SNOW: (q.SNOW_DEPTH, q.SNOWFALL),
    GeneralSubject.GLOVES: (GeneralSubject.COAT,),
    c.WINDY: (q.DIRECTION,),
    q.WIND: (q.DIRECTION,),
    q.GUSTS: (q.WIND, c.WINDY),
    q.TEMPERATURE: (c.HOT, c.WARM, c.COLD, c.FROST, *q.OTHER_TEMPERATURES),
    c.COLD: (*q.OTHER_TEMPERATURES, GeneralSubject.COAT, GeneralSubject.GLOVES),
    c.WARM: (*q.OTHER_TEMPERATURES, GeneralSubject.LIGHT_CLOTHES),
    c.HOT: tuple(q.OTHER_TEMPERATURES),
    c.CLEAR: (c.SUNNY, c.CLOUDY),
    q.WAVES: (q.SEA_TEMPERATURE,),
}


def subjects_named(text: str) -> list[tuple[Subject, re.Match[str]]]:
    """Each of the text's weather words, in order, with the subject that it stands for."""
    matches = re.finditer(WEATHER_WORDS, text)
    return [(ROWS[(match.lastindex or 1) - 1][0], match) for match in matches]


def find_subjects(text: str) -> tuple[list[Subject], bool]:
    """The subjects in the order asked, and whether one of them is surely about the weather."""
    rows = [(match.lastindex or 1) - 1 for match in re.finditer(WEATHER_WORDS, text)]
    found = list(dict.fromkeys(ROWS[row][0] for row in rows))
    # "High" and "low" are no temperatures in "the highest wind" or "is the pollen high?".
    others = [subject for subject in found if subject is not q.TEMPERATURE]
    if not is_general(others) and not re.search(NAMES_TEMPERATURE, text):
        found = others
    kept = [s for s in found if not any(other in found for other in IMPLIED.get(s, ()))]
    specific: list[Subject] = [subject for subject in kept if subject is not GeneralSubject.WEATHER]
    return specific or kept, any(row < len(SURE_WORDS) for row in rows)


def is_general(subjects: list[Subject]) -> bool:
    """Whether nothing in particular is asked about."""
    return subjects in ([], [GeneralSubject.WEATHER])
