"""Questions that no forecast answers: what a term means, and a figure in another unit."""

import re

from weather_agent.facts.question import Subject
from weather_agent.period.finder import find_times
from weather_agent.places.dictionary import is_english, is_name
from weather_agent.reader.phrases import has
from weather_agent.reader.subjects import find_subjects
from weather_agent.weather.quantities import Quantity
from weather_agent.weather.units import BEAUFORT, TABLE, base_of, convert, unit_spelled

# At any one position the first row wins.
GLOSSARY = {
    r"dew ?points?": "The dew point is the temperature at which the air would be saturated with "
    "moisture. The higher it is, the muggier it feels: above about 18°C (65°F) it is sticky.",
    r"wind ?chill": "Wind chill is how cold the air feels on skin once the wind is counted.",
    r"heat index|humidex": "The heat index, or humidex, is how hot the air feels once its "
    "humidity is counted, since sweat dries slowly in moist air.",
    r"feels?[ -]like|real ?feel|apparent temp\w*|feels? (?:so |much )*(?:hott|warm|cold)er": "The "
    "feels-like temperature is the air's temperature, adjusted for wind, humidity and sunshine.",
    r"(?:chance|probability) of \w+|(?:%|percent) (?:chance|rain)|pop"
    r"|\d+(?= ?% \w* ?mean)": "A chance of rain is the "
    "probability of measurable rain at your spot: at 40%, it falls on 4 in 10 such occasions. It "
    "says nothing of how long or how hard.",
    r"humidity": "Relative humidity is how much moisture the air holds, as a percentage of the "
    "most that it could hold at that temperature. From 30 to 60% is comfortable.",
    r"uv|ultraviolet": "The UV index measures how fast the sun burns skin: up to 2 is low, 3 to 5 "
    "moderate, 6 and 7 high, and 8 or more very high. Use sun protection from 3.",
    r"aqi|air quality|pm ?2\.5": "An air quality index grades pollution such as fine dust (PM2.5) "
    "and ozone. Lower is cleaner: good is up to 50 on the US scale, and 20 on the European one.",
    r"pressure|baromet\w+|hpa|millibars?|isobars?": "Air pressure is the weight of the air above "
    "you, on average 1013 hPa (29.92 inHg). High pressure tends to bring settled weather, and low "
    "pressure wind and rain.",
    r"(?:mm|inch(?:es)?) of rain|mm(?= a lot)": "Over a day, 1 mm of rain wets the ground, 10 mm "
    "(0.4 in) is a wet day, and 25 mm (1 in) a very wet one.",
    r"muggy|sultry": "Muggy means warm and humid, so that the air feels sticky.",
    r"gusts?": "A gust is a burst of wind that lasts a few seconds. The wind speed is an average.",
    r"gales?": "A gale is a wind of force 8, from 62 km/h (39 mph), kept up over some minutes.",
    r"(?:north|south)?(?:north|south|east|west)erly": "A wind is named for where it comes from: a "
    "westerly blows from the west.",
    r"beaufort": "The Beaufort scale grades wind from 0, calm, through 8, a gale, to 12.",
    r"knots?": "A knot is one nautical mile an hour: 1.85 km/h, or 1.15 mph.",
    r"freezing (?:rain|drizzle)": "Freezing rain falls as liquid, and turns to ice where it lands.",
    r"freezing level": "The freezing level is the height at which the air cools to 0°C (32°F).",
    r"black ice": "Black ice is a thin, clear glaze on a road, which is hard to see.",
    r"lake[ -]effect(?: snow)?": "Lake-effect snow falls when cold air picks up moisture over a "
    "warmer lake, and drops it downwind.",
    r"wintry mix": "A wintry mix is some of snow, sleet and freezing rain, together or by turns.",
    r"sleet": "Sleet is rain mixed with snow or, in the US, rain that freezes to pellets of ice.",
    r"hail": "Hail is balls of ice that grow in the updraughts of a thunderstorm.",
    r"drizzle": "Drizzle is rain of very fine drops, less than 0.5 mm across.",
    r"(?:scattered|isolated)(?: showers)?": "Isolated showers reach only a few places in an area, "
    "and scattered ones up to about half of them.",
    r"showers?": "Showers are short spells of rain that come and go, where rain is steadier.",
    r"precipitation": "Precipitation is any water that falls: rain, drizzle, snow, sleet or hail.",
    r"fog|mist": "Fog is cloud on the ground that cuts visibility below 1 km. Mist is thinner.",
    r"frost": "Frost is ice that forms on surfaces which have cooled to 0°C (32°F) or below.",
    r"sunny (?:spells|intervals)": "Sunny spells are stretches of sunshine between passing clouds.",
    r"polar vortex": "The polar vortex is a ring of wind that holds cold air over the Arctic. When "
    "it weakens, that air can spill south.",
    r"overcast|(?:partly|mostly) (?:cloudy|sunny)": "Overcast means that cloud covers nearly all "
    "of the sky. Partly cloudy means a mix of cloud and clear sky.",
    r"(?:cold |warm )?front": "A front is the edge between two masses of air. It often brings "
    "rain, and then colder or warmer weather.",
    r"nor'?easter": "A nor'easter is a strong storm along the east coast of North America, named "
    "for the north-east wind that it drives ashore.",
    r"atmospheric river": "An atmospheric river is a long, narrow stream of very moist air. It can "
    "bring days of heavy rain where it meets mountains.",
    r"haboob": "A haboob is a wall of dust that the wind from a collapsing thunderstorm raises.",
    r"inversion": "In an inversion, warm air lies over colder air and traps any fog or smog there.",
    r"heat ?wave": "A heatwave is several days in a row that are unusually hot for the place.",
    r"hurricanes?|typhoons?|cyclones?": "Hurricane, typhoon and cyclone are regional names for a "
    "tropical storm with winds of 119 km/h (74 mph) or more.",
    r"amber(?: warning)?|status \w+"
    r"|(?:yellow|orange|red) (?:weather )?(?:warning|alert|code)": "Warnings are "
    "graded by colour: yellow means be aware, amber or orange be prepared, and red take action.",
    r"watch|warning|advisory": "An official watch means that dangerous weather is possible. A "
    "warning means that it is expected or under way, and an advisory is for a lesser hazard.",
    r"climate": "Weather is what the air does from hour to hour. Climate is its long-term pattern, "
    "as an average over some 30 years.",
    r"thunder\w*|lightning": "Lightning is a giant spark in a storm cloud. It heats the air so "
    "fast that the air bursts outward, and that sound is thunder.",
    r"rainbows?": "A rainbow is sunlight that raindrops have bent and split into its colours.",
    r"sky(?= \w*\s?blue)": "The sky is blue because air scatters blue light more than red.",
    r"clouds?": "Clouds are droplets or ice crystals that condense as moist air rises and cools. "
    "They are so small that the rising air holds them up.",
    r"snow\w*": "Snow is ice crystals that grow in cold clouds. It looks white because their many "
    "faces scatter all colours of light.",
    r"rain": "Rain falls when the droplets in a cloud have merged into drops too heavy to stay up.",
    r"wind": "Wind is air that flows from high pressure to low, as the sun heats it unevenly.",
    r"el ni[nñ]o|la ni[nñ]a": "El Niño is a warming of the tropical Pacific every few years, and "
    "La Niña a cooling. Both shift the weather in much of the world.",
}
TERMS = r"(?i)(?<![a-z])(?:{})\b".format("|".join(f"({term})" for term in GLOSSARY))
PLAIN_TERMS = r"(?i)rain|snow|wind|clouds?"  # we explain their cause, not their meaning
ASKS_MEANING = (
    r"\bwhat(?:'?s| is| does| do)\b.*\b(?<!i )(?:means?|stands? for)\b|\bmeaning\b|\bmeant by\b"
    r"|\bwhat means\b"
    r"|\bwhat(?:'?s| is) an? .* (?:in (?:simple|plain) \w+|as opposed to)\b"
    r"|\bis there a difference\b|\bhow can (?!i |we |you )|\bwatch vs\.? (?:a )?warning"
    rf"|^{TERMS[4:]} vs\.? {TERMS[4:]},? what(?:'?s| is) the difference"
    r"|\bdefin(?:e|ition)\b|\bexplain\b"
    r"|(?<!s )\bwhat (?:causes|makes|counts as|is considered)\b"
    r"|\bdifference between\b|\b(?:different|differ) (?:from|to)\b|\bthe same (?:thing )?as\b"
    r"|\bwhy (?:is|are) (?:snow|clouds|rain)\b|\bwhere does \w+ come from\b"
    r"|\bhow do (?:snowflakes|clouds|rainbows|storms|hurricanes|tornadoes)\b"
    r"|\bhow (?:is|are|do|does)\b.*\b"
    r"(?:stay up|float|happen|form(?:ed)?|measured?|calculated?|made|work(?:ed)?)\b"
    r"|\bsays?\b.*\bdoes (?:that|it) mean\b(?! it| i| we)|%.*\bdoes (?:that|it) mean\b"
    r"|\bwhy (?:does|do|is the sky)\b|\bwhat (?:exactly|even|actually) is\b"
    # "Is 1020 hPa high?"
    r"|^\W*is (?!it|th)(?:\w+ ){0,4}-?\d.* (?:high|low|bad|good|a lot|normal|dangerous|strong|cold"
    r"|hot|warm)\W*$"
    r"|\bhow (?:much|strong|cold|hot) is -?\d"
)
# "What is sleet?", "what's a heatwave?". With "the", or of a common reading, it asks for a figure.
WHAT_IS = (
    r"\bwhat(?:'?s| is| are) (?:an? (?!good|bad|nice|dry|warm|sunny)(?:\w+ ){0,2}\w+"
    rf"|(?!humidity|pressure|air qual|precip|chance|wind\b|rain\b|snow|cloud)"
    rf"{TERMS[4:]}(?: index| factor| scale)?)"
    r"(?: exactly| anyway| again| lol| btw)?(?:\W*$|, (?!(?:is|will|what|how|when|and)\b))"
)
ASKS_OF_A_WORD = r"\bmeant by\b|\bwhat does (?!that|it|this)(?:\w+ ){1,3}mean\b"
WHAT_DOES_THAT_MEAN = (
    r"^\W*what do(?:es)? (?:that|it|the)(?: numbers?| percent\w*)?(?: \w+ly| even)? mean\W*$"
)
NO_ENTRY = "I cannot explain that: I have only a short glossary, of terms such as dew point."

UNIT = "|".join(unit.spellings for unit in TABLE if unit.choice)
AMOUNT = r"(?P<figure>(?:-|minus )?\d{1,6}(?:\.\d+)?|\ban? |\bone ) ?(?:°|deg(?:rees?)?)? ?"
TARGET = rf"(?:degrees? )?(?P<target>{UNIT})\b"
CONVERSIONS = [
    rf"(?<![\w.]){AMOUNT}(?P<source>{UNIT})?(?: of \w+| winds?)? (?:is )?(?:what |how \w+ )?"
    rf"(?:in|to|into|as|=) {TARGET}",
    rf"(?<![\w.]){AMOUNT}(?P<source>{UNIT}) is how many {TARGET}",
    rf"(?:says?|saying|be|it'?s|hit) {AMOUNT}(?P<source>{UNIT})?(?: \w+){{0,3}}[.,] "
    rf"what(?:'?s| is) that in {TARGET}",
    rf"how many {TARGET}(?: of \w+)? (?:is|are|in|to|makes?|are there in|are in) {AMOUNT}"
    rf"(?P<source>{UNIT})\b",
    rf"^(?:what'?s|what is|convert|how \w+ is) {AMOUNT}(?P<source>{UNIT})\W*$",
    rf"(?<![\w.]){AMOUNT}(?P<source>{UNIT})(?: of \w+)? in (?:imperial|metric)\b",
]
# Where only one unit is named, the other is this.
COUNTERPARTS = {"°C": "°F", "°F": "°C", "km/h": "mph", "mph": "km/h", "kn": "km/h", "in": "mm"}
COUNTERPARTS |= {"mm": "in", "cm": "in"}
OF_MERCURY = {"in": "inHg", "mm": "mmHg"}
OF_THE_WEATHER = r"\b(?:is|will|was) it\b|\b(?:over|above|below|under)\b"


def answer_to(text: str) -> str:
    """The answer, if the text asks for a meaning or a conversion. Otherwise it is empty."""
    return _conversion(text) or _meaning(text)


def with_its_term(question: str, subjects: list[Subject]) -> str:
    """After a figure, "what does that mean?" asks for the meaning of its quantity."""
    terms = [each.name for each in subjects if isinstance(each, Quantity)]
    if not (terms and re.search(TERMS, terms[0])) or not has(WHAT_DOES_THAT_MEAN, question):
        return question
    return f"what does {terms[0]} mean"


def _meaning(text: str) -> str:
    text = re.sub(r'\bis ["“](.+)["”]', r"is meant by \1", text)
    if (word := re.fullmatch(r"(?i)what(?:'?s| is) ([a-z]+)\W*", text)) and _is_strange(word[1]):
        text = f"what is meant by {word[1]}"
    if not has(f"{ASKS_MEANING}|{WHAT_IS}", text) or find_times(text) or has(r"\byour fore", text):
        return ""
    entries = list(GLOSSARY.values())
    terms = list(re.finditer(TERMS, text))
    special = [term for term in terms if not re.fullmatch(PLAIN_TERMS, term[0])]
    terms = special if special or has(r"\bmean", text) else terms
    found = [entries[(term.lastindex or 1) - 1] for term in terms]
    compares_places = has(r"\bbetween (?:here|(?-i:[A-Z]))|\bin (?-i:[A-Z])", text)
    if compares_places or not (found or find_subjects(text)[1] or has(ASKS_OF_A_WORD, text)):
        return ""
    return " ".join(dict.fromkeys(found)) or NO_ENTRY


def _is_strange(word: str) -> bool:
    """Whether it is no word or name that we know of, so that "what is it?" asks for its meaning."""
    is_known = is_english(word) or is_name(word) or find_subjects(word)[0] or find_times(word)
    return word.islower() and not is_known


def _conversion(text: str) -> str:
    match = next(filter(None, (re.search(each, text.lower()) for each in CONVERSIONS)), None)
    if not match or has(OF_THE_WEATHER, text):
        return ""
    units = match.groupdict()
    source, target = (_symbol(units.get(side) or "") for side in ("source", "target"))
    if not source and target in ("°C", "°F"):
        source = COUNTERPARTS[target]
    target = target or COUNTERPARTS.get(source, "")
    if not (source and target):
        return ""
    if base_of(source) == base_of("hPa"):
        target = OF_MERCURY.get(target, target)
    if base_of(source) != base_of(target):
        return f"{source} and {target} measure different things, so I cannot convert them."
    figure = match["figure"].replace("minus ", "-")
    value = float(figure) if figure[-1].isdigit() else 1
    result = convert(value, source, target)
    shown = round(result, 1 if abs(result) >= 10 else 2)
    return f"{_with_unit(value, source)} is {_with_unit(shown, target)}."


def _symbol(spelling: str) -> str:
    unit = unit_spelled(spelling)
    return unit.symbol if unit else ""


def _with_unit(value: float, symbol: str) -> str:
    if symbol == BEAUFORT:
        return f"force {round(value)}"
    return f"{value + 0.0:g}{symbol}" if symbol.startswith("°") else f"{value:g} {symbol}"
