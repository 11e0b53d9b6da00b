"""The times of a question: those that it asks about, rules out, or only implies."""

import re

from weather_agent.period.clock import CLOCK
from weather_agent.period.finder import OCLOCK, SOME, find_times
from weather_agent.period.halves import in_half
from weather_agent.period.holidays import UNDATED
from weather_agent.period.hours import is_hours_only
from weather_agent.period.lists import DAY, EXCEPT, split_exclusion
from weather_agent.period.vocabulary import HOLIDAY_WORDS, PART
from weather_agent.period.words import MONTH
from weather_agent.reader import phrases
from weather_agent.reader.clock_times import SOME_DAY, bare_hour, has_clock_time, in_other_half
from weather_agent.reader.dates import SOME_DAYS, is_whole_day
from weather_agent.reader.past_years import USUALLY
from weather_agent.reader.subjects import find_subjects, is_general
from weather_agent.reader.vocabulary import GEOGRAPHY, OCCASIONS
from weather_agent.reader.wishes import activity_in

MARK = "§"  # stands where a time was taken out
NAME_ENDINGS = GEOGRAPHY - {"downtown", "beach", "city"}  # "on Friday downtown" names no place
TWO_TIMES = r"(?i)[^,]+, (?!.*\b(?:and|or)\b)[^,]+"
# The end of the text before a time that is not wanted. "About" is what is left of "actually".
RULES_OUT = rf"(?i)(?:(?:^|{MARK}|^about) ?not|{EXCEPT}) $"
THE_WEEK = r"(?i)(?:(?:for|over|in|during|through) )?the (?:whole )?week"

# The holidays with a season lend their names to these for weeks on end.
SEASONAL = r"(?:markets?|lights|shopping|trees?|fairs?|decorations|presents|carols?|concerts?)\b"
NAMES_A_SEASON = rf"(?i)\b(?:christmas|xmas|easter) (?={SEASONAL})"
# A parade or a party is on the holiday itself, unless another day is named.
NAMES_AN_EVENT = (
    rf"(?i)\b{HOLIDAY_WORDS} (?={SEASONAL}"
    rf"|(?:{'|'.join(sorted(OCCASIONS))}|egg hunt|service|meal|drinks|walk|run|barbecue|bbq)\b)"
)
A_DAY = rf"(?:on |at )?(?:the )?(?:{DAY}s?|today|tonight|tomorrow|weekends?)\b"
NIGHT_OUT = (
    r"barbecue|bbq|concert|date|dinner|drinks|fireworks|football|footy|game|gig|match|patio|practice"
    r"|run|terrace|walk"
)
# What a sentence implies, and the words that the finder goes by.
PLAINER = {
    # "Start at 8, back at 1" is one stretch, unlike the two trips of "to work at 8, back at 5".
    rf"(start(?:s|ing)? (?:at )?{CLOCK},? (?:and )?(?:back|done|ends?|finish(?:es)?))"
    r" (?:at|about|around)(?= \d)": r"\1 until",
    # "For 5 days from Saturday" is a stay, but "the forecast for a week from Friday" is one day.
    rf"((?<!weather )(?<!forecast )for {SOME} (?:days|weeks?|fortnight)"
    rf"|for {SOME} days(?! from today)) from(?! now)": r"\1 starting",
    rf"any(?:thing| ?time) but(?= {A_DAY}| the (?:{PART}))": "except",
    # This full stop closes a date, as in "14.04. at 18:00", and not a sentence.
    r"(?:on )?(?<!at )(\d\d?\.(?:0[1-9]|1[0-2]))\.(?= (?-i:at|from|in|\d))": r"on \1",
    r"(until|till) (?:the )?(?:[a-z]+ ){1,2}(?:starts?|ends?) at(?= \d)": r"\1",
    r"(?:around|about) (\d\d?) or(?= \d\d?\b)": r"at \1 or at",
    r"from (\d\d?) on(?:wards?)?(?=\W*$)": r"after \1",
    r"at (sunrise|sunset)(.*what time is) (?:that|it)\b": r"\2 \1",
    # The hours that are wanted start where these end.
    rf"(?:until|till) ({CLOCK})([^\d?]* after) (?:that|then)": r"\2 \1",
    r"(?:(?:wo|do|does|ca)n'?t|not) (get\w* (?:there|off)|arriv\w+|start|leave|finish|be there)"
    r" (?:until|till)(?: like)?(?= \d)": r"\1 after",
    r"(nightshift.* (?:between|from) (?:8|9|10|11))(?= (?:and|to|till|until) \d)": r"\1pm",
    r"if (?:i|we|s?he|they) wait(?:ed|s)? (?:till?|until)(?= \w+\W*$)": "if it is at",
    rf"(booked|be there|(?:be in|be at|over to) \w+) for(?= {OCLOCK}(?:\W*$|,))": r"\1 at",
    r"if (?:i|we) wait(?= (?:an?|half an|\d+) (?:hour|min))": "in",
    r"(?:moved|pushed|changed|rescheduled|postponed) to(?= \d\d?(?::\d\d)? ?[ap]m)": "at",
    r"(?:moved|pushed|changed) to(?= the day (?:before|after))": "on",
    # Whoever goes out tonight is not asking about the small hours.
    rf"^(?!.*(?:\d|overnight|\blow|frost|freez|sleep))(?=.*\b(?:{NIGHT_OUT})\b)(.*\btonight)": (
        r"\1 until midnight"
    ),
    # These tell how someone travels, and not when.
    r"(?<=\ban )overnight (?=flight|train|ferry)|it(?:'?s| is) an overnight(?=,| so\b)": "",
}
AFTER_DARK = r"(?i),? ?\bafter (?:dark|sunset|dusk)\b"
DAY_AND_SUN = r"(?i)(?:(?<=day)|(?<=morrow)) (?=sun(?:rise|set)[,.!])"

# The patterns below are matched once marks have replaced the times.
CANNOT = r"(?:can'?t|can ?not)"
AS_WELL = r"(?:as well|too|either)"
CLAUSE_ENDS = (
    r"(?= *(?:$|[,.;!]|(?:so|but|and|though|sorry|what|which|when|how|any|i|im|ive|we|weve)\b))"
)
UNAVAILABLE = (
    rf"(?i)(?:\b(?:(?:i|we) )?{CANNOT} (?:do|make|go|manage)(?: it)? {MARK}"
    rf"|\b(?:i'?m|i am|we'?re|we are) (?:busy|not free|not available|unavailable) {MARK}"
    rf"|{MARK},? (?:i|we) {CANNOT}(?: do| go| make it)?"
    rf"|{MARK} (?:i'?m|i am|we'?re|we are) busy"
    rf"|(?:^|(?<=[,.;!] )|(?<=let's )|(?<=lets )|(?<=ok )|(?<=and )|(?<=about ))"
    rf"(?:skip|ignore|exclude|forget|never ?mind|(?:leave|rule) out) {MARK}"
    rf"|{MARK} (?:(?:is |are )?(?:also )?no good|(?:is|are) (?:also )?out"
    r"|(?:does|do|wo)(?:n[t']+| not) (?:work|suit))(?: for (?:me|us))?)"
    rf"(?: {AS_WELL})?{CLAUSE_ENDS}"
)
ONLY = rf"(?i)\b(?:just|only) {MARK}|{MARK} only\b"
CARES_ONLY = r"\b(?:only|just) (?:care|need|want|interested|worried|bothered)(?: \w+){0,3} $"
OWN_PLANS = r"(?:\b(?:i'?m|we'?re|i|we) \w+|, \w+ is)(?: \w+)? $"
MUST = r"\b(?:(?:needs?|ha(?:ve|s)|got) to|must|gotta)"
# A time that is not asked about: the words that lead up to it, and how its own words start.
BY_THE_WAY = [
    (
        rf"{MUST} (?:(?:let \w+ )?know|(?:decide|book|confirm|cancel|order|choose|tell|pay)"
        r"(?: (?!if|whether|what|how)[\w']+){0,3})",
        r"(?:by|before) ",
    ),
    (rf"{MUST} (?:decide|confirm)", r"(?:today|tonight|tomorrow)$"),
    (r"\bit(?:'?s| is)", r"(?:after|past) midnight$"),
    (r"\bit(?:'?s| is) (?:already|gone)", rf"(?:after |past )?{CLOCK}$"),
]

# These are whole replies, which make sense only beside the date being talked about.
AN_HOUR = r"(?i)\W*(?:(?:and|or|what about|how about) )?(1?\d|2[0-3])\W*"
A_HALF = (
    r"(?i)\W*(?:(?:no|sorry|oops|i meant?|i said|not [ap]m)\W+)*([ap]m)"
    r"(?:,? not [ap]m)?(?:,? (?:sorry|please))?\W*"
)
NOR_THAT_DAY = (
    rf"(?i)\W*(?:(?:oh|ah|sorry|actually)\W+)*n?or ({A_DAY})"
    rf"(?:,? (?:{AS_WELL}|actually|sorry|come to think of it|for that matter))?[.! ]*"
)
AND = r"(?i)\W*(?:and|or|(?:what|how) (?:about|abt|bout))"
AND_SUN = rf"{AND} sun\W*"  # after "Saturday"
AND_NEXT = rf"{AND} (?:the )?next(?: one)?\W*"  # after "this weekend"
ANOTHER_YEAR = (
    r"(?i)\W*(?:and|what about|how about|(?:did \w+ (?:have|get)|was there) one)"
    r" (last year|in (?:19|20)\d\d)\W*"
)

# With no time named, these words imply one.
IMPLIED = {
    r"before (?:dark|sunset|dusk)": "rest of today",
    r"after (?:dark|sunset|dusk)|star ?gaz": "tonight",
    r"(?:which|what|best|nicest|\w+est) (?:morning|afternoon|evening)|extended|weekly"
    r"|long[ -](?:range|term)|^next \w+ hours": "7 days",
    r"right now|(?<!^)(?<![.,!] )(?<!for )now(?!,| on)"
    r"|current(?:ly)?(?! (?:loc|pla|pos|spot|area|city))"
    r"|at (?:the|this) (?:moment|time)|presently|at present|^now\W*$|rn\b|atm\b": "now",
    r"is it (?:still )?(?:rain|snow|hail|sleet|drizzl|pour)ing": "now",
    r"(?:is it|it's|what'?s it|how'?s it)(?! going| gonna| supposed)(?: \w+){1,2} (?:out"
    r"|outside)\b(?! of)": "now",
    r"(?:is it|it's) about to|any minute|imminent": "next 2 hours",
    r"all day|for the day": "today",
    r"(?<!\bno )earlier": "earlier today",
    r"early\W*$|first thing": "early morning",
    r"monthly": "this month",
    rf"^how many (?:\w+ )?days(?!.*\b(?:{USUALLY}|year\w*|annual\w*|month|ago|since|until|till"
    r"|can|you|before|left|last|more|did|ha[sd]|have|was|were|ahead)\b)": SOME_DAYS,
}
# What else is said can tell whether "at 8" is in the morning.
HALVES_OF_THE_DAY = {
    "am": r"(?:get(?:ting)?|wak(?:e|ing)|be|am|i'm) up|wak(?:e|ing)|breakfast|alarm|sunrise",
    "pm": r"dinner|supper|fireworks|concert|gig|stargazing|cinema|theat(?:re|er)",
}
# These tell it only from 5 to 8. A frost "at 11" is at night, and "back at 11" may be either.
WEAKER_HINTS = {
    "am": r"frosty?|scrap(?:e|ing)|de-?ic(?:e|ing)|(?:to|for|start(?:ing)?) (?:work|school)"
    r"|nightshift",
    "pm": r"(?:get|com|head|walk|driv|cycl|rid|go|be|i'm)\w* (?:back|home)|back (?:at|about|around)"
    r"|(?:from|after|finish(?:ing)?|leav(?:e|ing)) work|drinks|pub|bbq|barbecue",
}


def take_times(text: str) -> tuple[list[str], str]:
    """Each time as the user wrote it, and the text with a mark in its place.

    A time that the user cannot make, as in "Monday is no good", then follows "except".
    """
    times: list[str] = []
    text = "".join(map(_without_festive_names, re.split(r"(?<=[.?!])", text)))
    text = _with_times_made_plain(text)
    for start, end, words in reversed(find_times(text, NAME_ENDINGS)):
        words = _without_occasion(words)
        # In "not tomorrow, Thursday", only the first is ruled out.
        corrects = re.search(r"(?i)\bnot $", text[:start]) and re.fullmatch(TWO_TIMES, words)
        parts = words.split(", ") if corrects else [words]
        times[:0] = parts
        text = f"{text[:start]}{', '.join(MARK for _ in parts)}{text[end:]}"
    return _after_dark(times, re.sub(UNAVAILABLE, f"except {MARK}", text))


def _after_dark(times: list[str], text: str) -> tuple[list[str], str]:
    """A day "after dark" is its night. A search for the best time goes by the real sun instead."""
    if (rest := re.sub(AFTER_DARK, "", text)) == text:
        return times, text
    is_a_day = len(times) == 1 and is_whole_day(times[0], SOME_DAY)
    is_a_search = activity_in(text) or phrases.has(r"\b(?:best|when|time)\b", text)
    return ([f"{times[0]} night"], rest) if is_a_day and not is_a_search else (times, text)


def _without_festive_names(sentence: str) -> str:
    """Drop the holiday of "the Christmas market", or of "an Easter parade on Friday"."""
    sentence = re.sub(NAMES_A_SEASON, "", sentence)
    rest = re.sub(NAMES_AN_EVENT, "", sentence)
    if rest == sentence or re.search(phrases.THAN, sentence):
        return sentence
    return rest if any(_is_a_day(found.words) for found in find_times(rest)) else sentence


def _is_a_day(time: str) -> bool:
    return not is_hours_only(time) and not phrases.has(r"\b(?:year|hour|minute)s?\b", time)


def _with_times_made_plain(text: str) -> str:
    """Put in the small words that the finder goes by, where the sentence implies them."""
    for words, plainly in PLAINER.items():
        text = re.sub(rf"(?i)\b(?:{words})", plainly, text)
    if (sun := re.search(DAY_AND_SUN, text)) and not phrases.has(r"\bwhen|\btime\b", text):
        others = find_subjects(re.sub(r"(?i)sun(?:rise|set)", "", text))[0]
        if not is_general(others):  # "Friday sunrise, is it windy?" does not ask when that is
            return f"{text[: sun.start()]} at {text[sun.end() :]}"
    return text


def _without_occasion(time: str) -> str:
    """The day itself, of "bank holiday Monday" or "Wednesday for Christmas"."""
    occasion = (
        rf"^(?:the )?(?:{UNDATED})(?: weekend)?,? (?!(?<=holiday )weekend$)"
        rf"| (?:for )?(?:{UNDATED})$| for (?:the )?{HOLIDAY_WORDS}$"
        rf"|^{HOLIDAY_WORDS},? (?=today|tonight|tomorrow)"
    )
    rest = re.sub(occasion, "", time, flags=re.IGNORECASE)
    return rest if rest != time and find_times(rest) and not is_hours_only(rest) else time


def with_am_or_pm(times: list[str], text: str) -> list[str]:
    """The times, with the half of the day that the rest of the question points to."""
    bare = {time: hour for time in times if (hour := bare_hour(time))}
    if len(bare) != 1 or re.search(rf"(?i)\b(?:{PART})\b", " ".join(times)):
        return times
    ((time, hour),) = bare.items()
    is_only_clock_time = not any(is_hours_only(other) for other in times if other != time)
    is_open = 5 <= hour < 9 and is_only_clock_time
    for hints in [HALVES_OF_THE_DAY, WEAKER_HINTS] if is_open else [HALVES_OF_THE_DAY]:
        halves = [half for half, words in hints.items() if re.search(rf"(?i)\b(?:{words})\b", text)]
        if len(halves) == 1:
            return [in_half(each, halves[0]) if each == time else each for each in times]
    return times


def sorted_out(times: list[str], text: str) -> tuple[list[str], list[str]]:
    """The times that are asked about, and those ruled out on their own: "but not Monday".

    A deadline is neither. Nor is the time that it is now, or a reason: "just the morning, I leave
    at noon".
    """
    befores = [text[: mark.start()] for mark in re.finditer(MARK, text)]
    reasons = _reasons(times, befores, text)
    asked, excluded = [], []
    for time, before in zip(times, befores, strict=False):
        if re.search(RULES_OUT, before):
            excluded.append(time)
        elif not (time in reasons or _is_by_the_way(time, before)):
            asked.append("7 days" if re.fullmatch(THE_WEEK, time) else time)
    return asked, excluded


def _reasons(times: list[str], befores: list[str], text: str) -> list[str]:
    """Once "just" or "only" has chosen the hours or the days, later plans only say why."""
    if times[1:] and phrases.has(CARES_ONLY, befores[-1]):
        return [time for time in times[:-1] if is_hours_only(time) == is_hours_only(times[-1])]
    if not (only := re.search(ONLY, text)):
        return []
    index = text.count(MARK, 0, only.start())
    later = list(zip(times, befores, strict=False))[index + 1 :]
    return [
        time
        for time, before in later
        if phrases.has(OWN_PLANS, before) and is_hours_only(time) == is_hours_only(times[index])
    ]


def _is_by_the_way(time: str, before: str) -> bool:
    return any(
        phrases.has(f"{lead} $", before) and phrases.has(f"^(?:{words})", time)
        for lead, words in BY_THE_WAY
    )


def in_full(question: str, earlier: list[str]) -> str:
    """A reply such as "6?", "pm, not am" or "or Friday", in full by the `earlier` dates."""
    date = earlier[-1] if earlier else ""
    if any(map(has_clock_time, earlier)) and (hour := re.fullmatch(AN_HOUR, question)):
        return f"and at {hour[1]}?"
    if (half := re.fullmatch(A_HALF, question)) and (hours := in_other_half(date, half[1].lower())):
        return f"and {hours}?"
    if split_exclusion(date)[1] and (day := re.fullmatch(NOR_THAT_DAY, question)):
        return f"except {day[1]}"
    if phrases.has(r"\bsat(?:urday)?\b", date) and re.fullmatch(AND_SUN, question):
        return "and Sunday?"
    if date.lower().startswith("this ") and re.fullmatch(AND_NEXT, question):
        return f"and next {date.partition(' ')[2]}?"
    is_yearly = re.fullmatch(rf"(?i)(?:(?:in|at|on) )?(?:{HOLIDAY_WORDS}|{MONTH})", date)
    if is_yearly and (year := re.fullmatch(ANOTHER_YEAR, question)):
        return f"and {date} {year[1]}?"
    return question


def implied_times(text: str) -> list[str]:
    return [time for words, time in IMPLIED.items() if re.search(rf"(?i)\b(?:{words})", text)][:1]
