"""What people ask about and no tool has, such as tides or traffic, and what we say of each."""

import re
from typing import NamedTuple

from weather_agent.facts import conditions as c
from weather_agent.facts.question import GeneralSubject, Subject
from weather_agent.period.finder import find_times
from weather_agent.period.words import WEEKDAY
from weather_agent.reader.phrases import has
from weather_agent.reader.subjects import HAZARDS
from weather_agent.weather import quantities as q


class Unsupported(NamedTuple):
    """Something that people ask about and no tool has, and the nearest thing that one has."""

    words: str
    admission: str
    nearest: tuple[Subject, ...] | None  # None: no forecast would help, so none is looked up


NO_ROAD_REPORTS = "I do not have road reports."
NO_SEARCH = "I cannot search for places, but I can compare those that you name."
IN_DANGER = (
    "If you may be in danger, follow official instructions now. In a tornado, shelter in an "
    "interior room on the lowest floor. In a flood, go to higher ground."
)
DAY = rf"{WEEKDAY}|today|tonight|tomorrow"
NO_NAME = r"(?-i:(?<![a-z] )|(?![A-Z][a-z]+\b(?! Lights| Hour)))"  # Aurora and Moon are towns
# fmt: off
UNSUPPORTED = [
    Unsupported(
        r"sirens?(?: \w+ing(?: off)?)?|evacuat\w+|(?:take|seek|find) (?:shelter|cover)"
        r"|where (?:do|should) (?:i|we) (?:go|shelter|hide)(?= if there| in a| during a)"
        rf"|(?:{HAZARDS})(?: warning)?[^?]*\bwhat (?:do|should) (?:i|we) do",
        IN_DANGER, (GeneralSubject.WARNINGS,)),
    Unsupported(
        r"(?:sand|dust) ?storms?|haboobs?|harmattan|khamsin",
        "I cannot forecast sand or dust storms.", (q.WIND, q.AIR)),
    Unsupported(
        r"(?:the )?(?:(?:long|short) rains|el ni[nñ]o|la ni[nñ]a"
        r"|monsoons?(?= (?:\w+ly |expected to )?(?:season|will|start|com|arriv|begin|end|over"
        r"|reach)))",
        "I cannot forecast a season, only the next 16 days.", (c.WET,)),
    Unsupported(
        r"an? (?:bad|harsh|hard|long|rough) (?:winter|summer)"
        r"|(?:this|next) (?:winter|summer)(?= (?:be|going to be) )",
        "I cannot forecast a season, only the next 16 days.", None),
    Unsupported(
        r"ice (?:\w+ )?(?:thick\w*|safe)|thick is the ice",
        "I cannot tell whether ice will bear you: ask locally, and stay off it if in doubt.", None),
    Unsupported(
        r"on (?:mars|venus|jupiter|the moon)", "I only know the weather on Earth.", None),
    Unsupported(
        r"what(?:'?s the time| time is it)(?= (?:in|there|now)\b[^?]*\band\b)",
        "I do not tell the time.", ()),
    Unsupported(
        r"(?<=, )(?:in )?(?-i:[A-Z]\w+) time(?=\W*$)",
        "My times are on the place's own clock.", ()),
    Unsupported(r"tides?|(?:high|low) water", "I do not have tide times.", None),
    Unsupported(
        r"aurora|kp(?: index)?|(?:northern|southern) lights",
        "I cannot forecast the aurora.", (c.CLEAR,)),
    Unsupported(r"radar|doppler", "I do not have radar, only a forecast.", (c.WET,)),
    Unsupported(
        r"(?:safe|ok(?:ay)?) to (?:drive|travel)"
        r"|roads? (?:conditions|status|closures?|(?:are |is |be )?(?:open|closed))|traffic"
        r"|sea[ -]to[ -]sky",
        NO_ROAD_REPORTS, (c.WET, c.ICE)),
    Unsupported(
        r"(?:schools?|class(?:es)?) (?:\w+ ){0,3}(?:closed?|shut|cancell?ed|suspended|open)"
        r"|(?:cancel|close|suspend) (?:schools?|class(?:es)?)|snow day",
        "I cannot tell whether schools will close.", (c.SNOW,)),
    Unsupported(
        r"record[ -](?:high|low|heat|cold|breaking)s?|(?:a|the|on) record|all[ -]time",
        'I cannot set a forecast against the records. Ask for those alone: "hottest ever in May".',
        None),
    Unsupported(
        r"(?:flights?|planes?) (?:\w+ ){0,5}(?:delayed|cancell?ed|on time|running)"
        r"|(?:flight )?delays|turbulence",
        "I do not have flight news, only the weather.", (GeneralSubject.WEATHER,)),
    Unsupported(
        r"(?:trains?|buses|ferry|ferries) (?:\w+ ){0,3}(?:delayed|cancell?ed|on time|running)",
        "I do not have news of trains, buses or ferries.", None),
    Unsupported(
        r"how long (?:will|does|would) (?:\w+ ){1,3}take",
        "I cannot tell how long that takes.", None),
    Unsupported(
        r"wet[ -]bulb|cloud (?:base|ceiling)|mou?ld (?:counts?|spores)|river levels?"
        r"|(?:in a|the) drought|rip (?:currents?|tides?)|fog top|(?:geo)?magnetic storms?|webcams?",
        "I do not have data on that.", None),
    Unsupported(
        r"earthquakes?|volcan\w+", "I do not have news of earthquakes or volcanoes.", None),
    Unsupported(
        r"(?:climate change|global warming)", "I cannot tell of climate change.", None),
    Unsupported(
        r"why(?= is it| does it feel| has it| so)",
        "I cannot tell why.", (GeneralSubject.WEATHER,)),
    Unsupported(
        r"(?:anywhere|somewhere)(?! (?:in|near|between|around) )"
        r"|\w+est (?:place|city|country|town|state)"
        r"|where(?:'?s| is it) not|where'?s(?= (?:still )?(?:warm|hot|sunny|dry|cool)\b)"
        r"|where(?= (?:is it|can|should|will it|has|in|is|s the)\b)",
        NO_SEARCH, None),
    Unsupported(
        r"plot|chart|graph",
        "The web page draws this, as does a report's `plot()` in Python.",
        (GeneralSubject.WEATHER,)),
    Unsupported(
        r"(?:and )?(?:show|explain)(?: me)? (?:how you (?:got|worked)(?: it| that)?|your work\w*)",
        "In the chat, /why shows the steps and the data behind an answer.", ()),
    Unsupported(
        r"(?:good|nice|pretty|colou?rful) (?=sun(?:set|rise))",
        "I cannot tell how it will look.", ()),
    Unsupported(
        r"(?:the )?school run(?!.*\d)", "I do not know when you travel, so name the times.", ()),
]
# fmt: on


def take_unsupported(text: str) -> tuple[list[Unsupported], str]:
    """What is asked for that no tool has, in the text's own words, and the text without it."""
    found = []
    for row in UNSUPPORTED:
        pattern = rf"(?i)\b(?:(?:high|low) (?=tide))?{NO_NAME}(?:{row.words})\b"
        if match := re.search(pattern, text):
            found.append(row._replace(words=match[0]))
            text = re.sub(pattern, _times_in, text)
    return found, text


def _times_in(match: re.Match[str]) -> str:
    """The day of "my flight on Monday is cancelled" is still needed."""
    return " ".join([*(time.words for time in find_times(match[0]) if has(DAY, time.words)), ";"])
