"""Finding the words for a time in a question. Reading them is the job of `resolve_period`."""

import re

from weather_agent.period.hours import read_hours
from weather_agent.period.spelling import MONTH, NUMBER_WORDS, WEEKDAY, ZONE, respell
from weather_agent.period.vocabulary import HOLIDAY_WORDS, PART, PART_WORDS, spellings
from weather_agent.reader import phrases
from weather_agent.reader.vocabulary import GEOGRAPHY

MARK = "§"  # stands where a time was taken out


COUNT = rf"(?:\d{{1,4}}|{'|'.join(w for w, n in NUMBER_WORDS.items() if n.isdigit())})"
ORDINAL = rf"(?:{'|'.join(w for w, n in NUMBER_WORDS.items() if not n.isdigit())})"
OCLOCK = rf"(?:1[0-2]|[1-9]|{'|'.join(list(NUMBER_WORDS)[1:13])})"
UNIT = spellings("second", "minute", "hour", "day", "nights", "week", "month", "year")
SHORT_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)\b\.?"
# Times with no date here, passed on to be refused: today would be the wrong answer.
UNDATED = (
    r"(?:spring|winter|fall|summer) break|the holidays|c?hanukk?ah|passover|ramadan|mardi gras"
    r"|super ?bowl|election day|(?<=on )(?-i:(?:[A-Z][\w']* ){1,3}(?:Day|Birthday))"
)
# Words that make a time of the words around them.
ANCHOR = "|".join(
    (
        HOLIDAY_WORDS,
        r"\d{4}-\d\d-\d\d(?:t[\d:]+)?|\d\d? ?/ ?\d\d?(?: ?/ ?\d{2,4})?|\d\d?[.-]\d\d?[.-]\d{4}",
        rf"(?:{COUNT}(?:[:.]\d\d)?) ?(?:[ap]\.? ?m\b\.?|o'? ?clock)|\d\d?(?::\d\d){{1,2}}",
        rf"\d\d?(?:st|nd|rd|th)|(?<=the )(?:twenty.|thirty.)?{ORDINAL}(?= of| in |\W*$)",
        rf"(?:at|by|until|till) {COUNT}(?![.,]\d| ?(?:[¤°%:]|degrees|[ap]\.? ?m\b|o'? ?clock))",
        rf"(?:after|before|around|(?:from|between) {OCLOCK} ?(?:to|and|till?|until|-)) ?{OCLOCK}"
        r"(?= *(?:$|[?!;]|[.,](?!\d)|in |for |will |is ))",
        r"(?<=in )(?:19|20)\d\d",
        rf"(?:{COUNT}|an?|few|several|couple(?: of)?)[ -]?(?!a\b|h\b)(?:{UNIT})(?! (?:for|to)\b)",
        rf"{COUNT}(?: ?- ?| )?(?:{UNIT})|(?:this|next|last|coming|following|past) (?:month"
        r"|year|hour)s?",
        rf"(?:{spellings('today', 'tonight', 'tomorrow', 'yesterday', 'weekend', 'week')})",
        rf"{WEEKDAY}s?|tues?|weds?|thur?s?|fri|mon|(?:(?<=on )|(?<=next )"
        r"|(?<=this ))(?:sat|sun)|(?:sat"
        rf"|sun)(?= (?:{PART}|\d))|sat(?: (?:and|or|to) sun)?",
        rf"(?!may){MONTH}|(?:{SHORT_MONTH})(?= ?(?:the )?(?:{COUNT}|{ORDINAL}))",
        rf"(?:{COUNT}|{ORDINAL}|in|of|next|last) (?:{SHORT_MONTH})(?! i\b)",
        rf"(?:for|this|during|early|mid|late) (?:{SHORT_MONTH})(?=\W*$| in )",
        rf"{PART_WORDS}|midweek|fortnight",
        rf"{UNDATED}|(?:this|in the) (?:[ap]\.?m\b\.?|eve)",
        r"at \d\d?\.[0-5]\d|(?:(?<=home )|(?<=back ))about \d\d?(?![\d:.]\d)",
        r"(?:this|next|last|in|the|coming) (?:spring|summer|autumn|fall|winter)(?! [cjgb]| st)",
        r"half(?: an)? hour|later|soon|rest of the (?:day|month|year)|(?:next|(?:up)?coming) days?",
        r"day (?:after|before)|days? ahead|in a (?:little )?(?:bit|while)(?! of)|within the hour",
        r"(?<=for )the month(?! of)|2(?:morrow|nite|night)",
        r"(?:end|start|beginning|middle) of the (?:day|month|year)",
    )
)
# Words that belong to a time only beside an anchor: those that may end one, and those that may not.
TAIL = (
    rf"{COUNT}|{ORDINAL}|(?:{UNIT})|ago|from now|hundred|thousand|(?:{SHORT_MONTH})|[ap]m"
    r"|after next|before last|ahead|onwards?|(?:this|same) time|(?<=hours )time"
    rf"|(?<=days )time|so far|{ZONE}"
)
# "From the" and "to" in "from the 3rd to Friday".
GLUE = (
    r"the|an?|at|on|in|of|for|from|to|till?|until|through|thru|into|between|and|or|by|since|within"
    r"|over|during|around|about|before|after|this|next|last|past|coming|upcoming|following|previous"
    r"|early|earlier|late|mid|middle|end|start|starting|beginning|rest|remainder|all|whole|entire"
    r"|half|quarter|few|couple|now(?= (?:to|till?|until|and))"
)
# The Friday of Friday Harbor.
NOT_A_NAME = rf"(?! (?:{'|'.join(sorted(GEOGRAPHY - {'downtown', 'beach', 'city'}))})\b)"
NOT_A_STATE = r"(?!(?-i:(?<=[a-z], )[A-Z]{2}\b))"  # the OR of "Salem, OR on Sunday"
# One word or phrase of a time. Pieces that touch make a run, which needs an anchor.
PIECE = (
    rf"(?<![\w'])(?<!\d\.)(?<!cape )(?<!golden ){NOT_A_STATE}"
    rf"(?:(?P<anchor>{ANCHOR})|(?P<tail>{TAIL})|{GLUE})"
    rf"(?:'s)?(?!\w){NOT_A_NAME}"
)
# What a run picks up from the sentence: the "for" of "weather for today".
LOOSE_START = (
    r"(?i)^(?:(?:on|of|(?:for|during)(?! the (?:next|coming) week)|and|or|about"
    r"|at(?= all| the (?!end|start))"
    r"|(?:in|over|around)(?= (?:to|tom|this|on|at|for|in)[a-z]*\b)|an?(?= \d+[ -]day| eve| morn)"
    r"|(?:the|this|an?|all|end|last|start|coming|to)(?= (?:on|at|in|for|by|until|tod|ton|tom))"
    r"|(?:to )?last(?= all| thr| till?| until| tod| ton| tom)|day(?= on| tod| tom)|night(?= ton)"
    r"|(?:coming|last|days?|nights?|hours?)(?= this| next| last| of| soon| in [^\d])),? )+"
)

# What stands before a time that is ruled out: "but not Monday".
EXCLUDING = (
    r"(?i)(?:(?:^|[,;(]|\bbut|\band|§) ?not|except|excluding|apart from|other than|besides) $"
)

THE_WEEK = r"(?i)(?:(?:for|over|in|during|through) )?the (?:whole )?week"

# With no time named, these words imply one.
IMPLIED = {
    r"before (?:dark|sunset|dusk)": "rest of today",
    r"after (?:dark|sunset|dusk)|star ?gaz": "tonight",
    r"on my birthday": "my birthday",  # for the tool to refuse, with examples
    r"(?:which|what|best|nicest|\w+est) (?:morning|afternoon|evening)|extended|weekly"
    r"|long[ -](?:range|term)|^next \w+ hours": "7 days",
    r"(?<!^)(?<![.,!] )(?<!for )now(?!,| on)|current(?:ly)?(?! (?:loc|pla|pos|spot|area|city))"
    r"|at (?:the|this) (?:moment|time)|presently|at present|^now\W*$|rn\b|atm\b": "now",
    r"is it (?:still )?(?:rain|snow|hail|sleet|drizzl|pour)ing": "now",
    r"(?:is it|it's|what'?s it|how'?s it)(?! going| gonna| supposed)(?: \w+){1,2} (?:out"
    r"|outside)\b(?! of)": "now",
    r"all day|for the day": "today",
    r"earlier": "earlier today",
    r"monthly": "this month",
}
# What else is said can tell whether "at 8" is in the morning.
HALVES_OF_THE_DAY = {
    "am": r"(?:get(?:ting)?|wak(?:e|ing)|be|am|i'm) up|wak(?:e|ing)|breakfast|alarm|sunrise",
    "pm": r"dinner|supper|fireworks|concert|gig|stargazing",
}
# "At 8", with no am or pm.
BARE_HOUR = r"(?i)\bat (?:[1-9]|1[01])(?::[0-5]\d)?\b(?! ?[ap]\.?m|:| o'? ?clock)"


def take_times(text: str) -> tuple[list[str], str]:
    """Each run of time words as the user wrote it, and the text with a mark in its place."""
    runs: list[list[re.Match[str]]] = []
    for piece in re.finditer(PIECE, text, re.IGNORECASE):
        if text[: piece.end()].lower().endswith("apart from"):  # this "from" starts no range
            continue
        if runs and re.fullmatch(r" ?[,/-]? ?", text[runs[-1][-1].end() : piece.start()]):
            runs[-1].append(piece)
        else:
            runs.append([piece])
    times = []
    for run in reversed(runs):
        if not any(piece["anchor"] for piece in run):
            continue
        while not run[-1]["anchor"] and (not run[-1]["tail"] or run[-2][0].lower() == "in"):
            run.pop()
        start, end = run[0].start(), run[-1].end()
        words = re.sub(r"(?i)^about(?= \d\d?$)", "at", text[start:end])
        times.append(re.sub(r"'s$", "", re.sub(LOOSE_START, "", words)))
        text = f"{text[:start]}{MARK}{text[end:]}"
    return times[::-1], text


def with_am_or_pm(times: list[str], text: str) -> list[str]:
    halves = [
        half
        for half, words in HALVES_OF_THE_DAY.items()
        if re.search(rf"(?i)\b(?:{words})\b", text)
    ]
    bare = re.findall(BARE_HOUR, " ".join(times))
    if len(halves) != 1 or len(bare) != 1 or re.search(rf"(?i)\b(?:{PART})\b", " ".join(times)):
        return times
    return [re.sub(BARE_HOUR, rf"\g<0>{halves[0]}", time) for time in times]


def sorted_out(times: list[str], text: str) -> tuple[list[str], list[str]]:
    """The times that are asked about, and those that are ruled out: "but not Monday".

    A day that only sets the scene is neither: "I'm here till Monday, will it rain on Sunday?".
    """
    befores = [text[: mark.start()] for mark in re.finditer(MARK, text)]
    days = [not read_hours(respell(time)) for time in times]
    opening = re.search(phrases.AFTER_THE_SCENE, text, re.IGNORECASE)
    in_scene = [bool(opening and len(before) < opening.start()) for before in befores]
    has_own_day = any(day and not scene for day, scene in zip(days, in_scene, strict=False))
    asked, excluded = [], []
    for time, before, day, scene in zip(times, befores, days, in_scene, strict=False):
        if re.search(EXCLUDING, before):
            excluded.append(time)
        elif not (scene and day and has_own_day):
            asked.append("7 days" if re.fullmatch(THE_WEEK, time) else time)
    return asked, excluded


def implied_times(text: str) -> list[str]:
    return [time for words, time in IMPLIED.items() if re.search(rf"(?i)\b(?:{words})", text)][:1]
