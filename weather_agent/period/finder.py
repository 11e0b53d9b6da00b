"""Finding the words for a time in English text. Reading them is the job of `resolve_period`."""

import re
from collections.abc import Collection
from datetime import datetime
from itertools import islice, product
from typing import NamedTuple

from weather_agent.errors import NoCommuteError, PeriodError
from weather_agent.period.clock import AM_OR_PM, HOUR_WORD
from weather_agent.period.holidays import UNDATED
from weather_agent.period.lists import EXCEPT, OUTSIDE_HOURS
from weather_agent.period.resolve import fits_the_grammar, resolve_period
from weather_agent.period.vocabulary import HOLIDAY_WORDS, PART, PART_WORDS, spellings
from weather_agent.period.words import (
    DOTTED_CLOCK,
    MONTH,
    NUMBER_WORDS,
    SHORT_MONTH,
    WAY_HOME,
    WAY_TO_WORK,
    WEEKDAY,
    ZONE,
)


def _after(words: str) -> str:
    """A pattern for the position that follows any one of these words."""
    return "(?:" + "|".join(rf"(?<=\b{word} )" for word in words.split()) + ")"


COUNT = rf"(?:\d{{1,4}}|{'|'.join(w for w, n in NUMBER_WORDS.items() if n.isdigit())})"
ORDINAL = rf"(?:{'|'.join(w for w, n in NUMBER_WORDS.items() if not n.isdigit())})"
OCLOCK = rf"(?:1[0-2]|[1-9]|{HOUR_WORD})"
A_SMALL_NUMBER = "|".join(list(NUMBER_WORDS)[1:21])
HOUR = rf"(?:[01]?\d|2[0-4]|{A_SMALL_NUMBER})"
HOUR_AND_MINUTES = r"(?:[01]\d|2[0-3])[0-5]\d|\d(?:15|30|45)"  # "at 400" is a height
UNIT = spellings("second", "minute", "hour", "day", "nights", "week", "month", "year")
MEASURE = r"(?:[°%]|deg|inch|in\b\W*$|[cmk]?m\b|met[re]|f(?:ee|oo)?t\b|mile)"  # 1.50 m is no time
SOME = rf"(?:{COUNT}|an?|few|several|couple(?: of)?)"
TO = r" ?(?:to|till?|until|-) ?"
# What follows a number that counts nothing, as in "before 9 in Leeds" but not "before 9 holes".
NO_NOUN = (
    r"(?= *(?:$|[?!;]|[.,](?!\d)"
    r"|(?:in|for|will|is|when|if|so|but|because|what|how|any|do|should|can|i|im|we|my|then"
    r"|whats|hows|with|and|or|on|outside|really|though|tho|please|pls|only|approx|instead"
    r"|actually|onwards?)\b))"
)
# After these words, a bare range or number is a temperature or the like.
A_LEVEL = _after(
    "be stay stays go goes rise rises drop drops range ranges temp temps temperature temperatures"
    " high highs low lows wind winds gusts"
)
A_LIMIT = _after("above below under minus plus than reach hit")
# After these words, a bare number or range is of hours.
COMES_OR_GOES = _after(
    "home back done finish finishes finishing start starts starting leave leaves leaving"
    " arrive arrives arriving"
)
MONTH_IN_SHORT = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)\b\.?"
# An anchor makes a time of the words around it. Each has a sentence in which no other finds it.
ANCHORS = [
    (HOLIDAY_WORDS, "Snow at Easter?"),
    (r"\d{4}-\d\d-\d\d(?:t[\d:]+)?", "Snow on 2027-01-04?"),
    (r"\d\d? ?/ ?\d\d?(?: ?/ ?\d{2,4})?|\d\d?[.-]\d\d?[.-]\d{4}", "Snow on 28/12?"),
    (rf"{COUNT}(?:[:.]\d\d)? ?(?:{AM_OR_PM}|o'? ?clock)|\d\d?(?::\d\d){{1,2}}", "Snow at 5 p.m.?"),
    (
        rf"\d\d?(?:st|nd|rd|th)|(?<=the )(?:twenty.|thirty.)?{ORDINAL}(?= of| in |\W*$)",
        "Snow on the 3rd?",
    ),
    (
        rf"(?:at|by|(?:until|till)(?: about| around| like)?) (?:{HOUR}|{HOUR_AND_MINUTES})"
        rf"(?![.,]\d| ?(?:[¤:]|{MEASURE}|{AM_OR_PM}|o'? ?clock))",
        "Snow at 8?",
    ),
    (
        rf"(?:after|before|around|(?!{A_LEVEL}|{_after('what how is it')})about"
        rf"|(?:from|between) {OCLOCK}(?:{TO}| and )) ?{OCLOCK}{NO_NOUN}",
        "Snow after 7?",
    ),
    (
        rf"(?!{A_LEVEL}|{_after('is it')}(?:around|about))"
        rf"(?:(?:from|around|about) {HOUR}{TO}|between {HOUR} and ){HOUR}{NO_NOUN}",
        "Snow from 10 to 13?",
    ),
    (
        rf"(?!{A_LEVEL})(?:after|before|around|about|like) {OCLOCK}(?:15|30|45){NO_NOUN}",
        "Snow around 530?",
    ),
    (
        rf"(?<=[a-z,] )(?!{A_LEVEL}|{_after('it of around about mean from')})"
        rf"{HOUR}{TO}{HOUR}{NO_NOUN}",
        "The van is booked 8 to 1, any snow?",
    ),
    (
        rf"(?:(?:at|by|until|till|after|before) |{OCLOCK}(?:[ap]m?)?{TO}){OCLOCK}(?-i:[ap])",
        "Snow 7p to 7a?",
    ),
    (
        rf"(?:on|(?:^|(?<=, )|{_after('on for about and or until till')})the)"
        rf" (?:[1-9]|[12]\d|3[01])(?:{NO_NOUN}|(?= at ))",
        "Snow on the 22?",
    ),
    (r"on (?:[12]?\d|0\d|3[01])\.(?:0?[1-9]|1[0-2])(?!\.?\d)", "Snow on 23.04.?"),
    (
        rf"(?:(?<=\bat )\d|(?!{_after('for in a an')})(?:[01]\d|2[0-3]))h[0-5]\d",
        "Snow from 20h30?",
    ),
    (rf"next {SOME} (?:{UNIT})", "Snow in the next few days to worry about?"),
    (r"same day(?= last | next )", "Snow same day last year?"),
    (r"tomorrow next(?! \w)", "Snow tomorrow next?"),
    (r"(?<=\bin )(?:19|20)\d\d", "Snow in 1963?"),
    (rf"{SOME}[ -](?!h\b)(?:{UNIT})(?! (?:for|to)\b)", "Snow in an hour?"),
    (rf"{COUNT}(?: ?- ?| )?(?:{UNIT})", "Show 48h of snow"),
    (r"(?:this|next|last|coming|following|past) (?:month|year|hour)s?", "Snow next month?"),
    (spellings("today", "tonight", "tomorrow", "yesterday", "weekend", "week"), "Snow tmrw?"),
    (rf"{WEEKDAY}s?|tues?|weds?|thur?s?|fri|mon", "Snow on Mondays?"),
    (
        r"(?:(?<=\bon )|(?<=next )|(?<=this ))(?:sat|sun)"
        rf"|(?:sat|sun)(?= (?:{PART}|\d))|sat(?: (?:and|or|to) sun)?",
        "Snow next Sun?",
    ),
    (rf"(?!may){MONTH}|(?:{MONTH_IN_SHORT})(?= ?(?:the )?(?:{COUNT}|{ORDINAL}))", "Snow on Jan 4?"),
    (rf"(?:{COUNT}|{ORDINAL}|in|of|next|last) (?:{MONTH_IN_SHORT})(?! i\b)", "Snow on 4 May?"),
    (rf"(?:for|this|during|early|mid|late) (?:{MONTH_IN_SHORT})(?=\W*$| in )", "Snow this May?"),
    (rf"{PART_WORDS}|midweek|fortnight", "Snow in the afternoon?"),
    (UNDATED, "Snow over the holidays?"),  # found so that it can be refused, and not ignored
    (r"(?<=\bon )(?-i:(?:[A-Z][\w']* ){1,3}(?:Day|Birthday))", "Snow on Heritage Day?"),
    (rf"(?:this|in the) (?:{AM_OR_PM}|eve)", "Snow this pm?"),
    (rf"at \d\d?\.[0-5]\d|(?<!be )(?<!of ){DOTTED_CLOCK}(?!\.\d| ?¤| ?{MEASURE})", "Snow at 7.45?"),
    (rf"(?:half|(?:half|quarter) past|quarter to) {OCLOCK}(?! (?:{UNIT})\b)", "Snow about half 5?"),
    (rf"{WAY_HOME}|{WAY_TO_WORK}", "Snow on my way home?"),
    (OUTSIDE_HOURS, "Snow outside working hours?"),
    (r"(?:during|in) the day(?! after| before| of)", "Snow during the day?"),
    (
        rf"{COMES_OR_GOES}about {HOUR}(?![\d:.]\d| ?(?:{MEASURE}|(?:{UNIT})\b))",
        "Back about 6 maybe, snow?",
    ),
    (rf"(?<!\ba )long weekend(?! in {MONTH})", "Snow over the long weekend?"),
    (
        r"(?:this|next|last|in|the|coming) (?:spring|summer|autumn|fall|winter)(?! [cjgb]| st)",
        "Snow last winter?",
    ),
    (
        r"half(?: an)? hour|later|soon|in a (?:little )?(?:bit|while)(?! of)|within the hour",
        "Snow soon?",
    ),
    (r"(?:next|(?:up)?coming) days?|day (?:after|before)|days? ahead", "Snow in the coming days?"),
    (r"(?<=for )the month(?! of)", "Snow for the month?"),
    (r"2(?:morrow|moro|mrw|nite|night)", "Snow 2nite?"),
    (
        r"(?:rest|end|start|beginning|middle) of the (?:day|month|year)",
        "Snow by the end of the day?",
    ),
    (
        rf"weekdays|weekday(?= (?:{PART}))|(?:every|each) (?:week)?day|daily(?= at \d)",
        "Snow on weekdays?",
    ),
    (r"(?:school|work|working|business) ?days|(?:school |week ?)nights", "Snow on school days?"),
    (rf"every other (?:day|week|weekend|{WEEKDAY}|{PART})", "Snow every other day?"),
    (r"(?:(?:my|our) )?commutes?", "Snow on my commute?"),
]
# These words belong to a time only beside an anchor, and may end it.
TAIL = (
    rf"(?!{A_LIMIT}(?!\d\d? {MONTH})|zero){COUNT}(?!(?:{TO}\d+)? ?{MEASURE})|{ORDINAL}(?! time)"
    rf"|(?:{UNIT})|ago|from now|hundred|thousand|(?:{MONTH_IN_SHORT})"
    r"|(?<!and )[ap]m(?! i\b)|after next|before last|ahead|onwards?|(?:this|same) time"
    rf"|(?<=hours )time|(?<=day )(?:dawn|dusk)|(?<=days )time|so far|{ZONE}"
    rf"|{_after('day days')}(?:before|after|earlier)(?=\W*$| for |,)"
    rf"|{_after('week weekend')}after this(?: one|(?! \w)|(?= in ))|(?<=morning )after(?=\W*$)"
    r"|(?<=night )before(?=\W*$| for |,)|(?:(?<=day )|(?<=morrow ))early(?=[,.?!]|$)"
)
# These words may start or join a time but not end it, as in "from the 3rd to Friday".
GLUE = (
    r"the|an?|at|on|in|of|for|from|to|till?|until|through|thru|into|between|and|or|by|since|within"
    r"|over|during|around|about|before|after|this|next|last|past|coming|upcoming|following|previous"
    r"|early|earlier|late|mid|middle|end|start|starting|beginning|rest|remainder|all|whole|entire"
    r"|half|quarter|few|couple|every|each|now(?= (?:to|till?|until|and))"
    rf"|{_after('to till until')}like(?= \d)|(?:tail|back)(?= end of)"
)
BEFORE_AN_HOUR = "at by to till until from between around about before after half past"
# These only look like words of a time: "Cape May", the OR of "Salem, OR", "the little one today".
LOOKALIKE = (
    r"(?<=cape )may|(?<=golden )(?:hour|week)|(?-i:(?<=[a-z], )[A-Z]{2}\b)"
    rf"|{_after('the a our we protest pride')}march(?! \d| weather| forecast| average)"
    rf"|(?!{_after(BEFORE_AN_HOUR + ' and')})(?:{A_SMALL_NUMBER})(?= to[dmn]| this| on | for |,)"
    rf"|one(?= afternoon| evening| morning| night)|(?:{A_SMALL_NUMBER}) (?:people|of (?:my|our"
    r"|them|those|us))\b"
)
# These pieces have other uses, so a run that cannot be read may leave them to its sentence.
# No date or hour is among them: "30 February" is a mistake, which must be pointed out.
SPARE = (
    r"(?i)the|an?|at|on|in|of|for|to|and|or|over|during|around|about|start|starting|beginning|end"
    r"|first|last|rest|all|whole|half|few|couple|hundred|thousand|(?<=at )(?:2[5-9]|[3-9]\d|\d{3,})"
    rf"|(?:{SOME}[ -]?)?(?!nights)(?:{UNIT})(?<!\bweek)"
)
# Where they change the rest of the run, they stay: "Friday, 3 days", "an hour after lunch".
NOT_SPARE = (
    rf"(?i)(?<=, ){COUNT} days|{SOME}[ -]?(?:{UNIT}) (?:before|after|from)\b|first (?!{COUNT})"
)
MOST_CUTS = 30  # of one run, so that a long one costs little
# A run picks these up from its sentence, such as the "for" of "weather for today".
LOOSE_START = (
    r"(?i)^(?:(?:on(?! \d\d?(?:\.\d|$| at| in))|of"
    r"|(?:for|during)(?! the (?:next|coming) (?:week|month)| the day\b)"
    r"|and|or|about"
    r"|at(?= all| the (?!end|start))"
    r"|(?:in|over|around)(?= (?:to|tom|this|on|at|for|in)[a-z]*\b)"
    r"|an?(?= \d+[ -]day| eve| morn| weekend)"
    r"|(?:the|this|an?|all|end|last|start|coming|to)(?= (?:on|at|in|for|by|until|tod|ton|tom"
    r"|tm[rw]|2m|2ni))"
    r"|(?:to )?last(?= all| thr| till?| until| tod| ton| tom)"
    rf"|day(?= on| at| from| around| tod| tom|,? (?:{WEEKDAY}|mon|tue|wed|thu|fri|sat|sun))"
    r"|night(?= ton)"
    r"|(?:coming|last|days?|night|hours?)(?= this| next| last| of| soon| in [^\d])),? )+"
)

# March and Christmas are towns too, and 2000 is a postcode. No place starts like these.
SURELY_A_TIME = (
    r"(?i)\d{4}-\d\d-"
    rf"|(?:now|today|tonight|tomorrow|yesterday|this|next|last|every|week(?:end|day)s?|{WEEKDAY}s?"
    r"|my commute|weeknights|school (?:day|night)s|(?:morning|afternoon|evening|night)s)\b"
)
# After a place these are times too, even where they cannot be read: 25:00, 3pm GMT, 31 February.
MEANT_AS_A_TIME = (
    rf"{SURELY_A_TIME}|\d\d?(?:[:/.-]\d| ?[ap]m\b|\w* {SHORT_MONTH}\b)|{SHORT_MONTH} \d\d?\b"
    r"|(?:after|before|during|until) "
)


class FoundTime(NamedTuple):
    start: int  # `text[start:end]` also holds any word that only leads up to the time
    end: int
    words: str  # these are ready for `resolve_period`


def find_times(text: str, name_endings: Collection[str] = ()) -> list[FoundTime]:
    """Each time in a sentence, whole: "this week but not Thursday" is one.

    A word before one of `name_endings` is part of a name, like the Friday of Friday Harbor.
    """
    found: list[FoundTime] = []
    for run in _runs(text, name_endings):
        joint = text[found[-1].end : run.start] if found else ""
        if re.fullmatch(rf"(?i)[ ,;(]*{EXCEPT} ", joint):
            wanted = found.pop()
            run = FoundTime(wanted.start, run.end, f"{wanted.words}{joint}{run.words}")
        found.append(run)
    return found


def _runs(text: str, name_endings: Collection[str]) -> list[FoundTime]:
    """Each run of time words that holds an anchor. What "except" rules out is a run of its own."""
    runs: list[list[re.Match[str]]] = []
    for piece in re.finditer(_piece_pattern(name_endings), text, re.IGNORECASE):
        if text[: piece.end()].lower().endswith(("apart from", "aside from")):
            continue  # this "from" starts no range
        if runs and re.fullmatch(r" ?[,/-]? ?", text[runs[-1][-1].end() : piece.start()]):
            runs[-1].append(piece)
        else:
            runs.append([piece])
    return [found for run in runs if (found := _readable_part(run, text))]


def _readable_part(run: list[re.Match[str]], text: str) -> FoundTime | None:
    """As much of a run as can be read: "start this afternoon" leaves "start" to its sentence.

    A run that is surely meant as a time stays whole if no part will do, so that it is refused.
    """
    if not any(piece["anchor"] for piece in run):
        return None
    whole = _trimmed(run, text)
    if fits_the_grammar(whole.words):
        return whole
    firm = [index for index, piece in enumerate(run) if not _is_spare(piece)]
    if not any(run[index]["anchor"] for index in firm):
        return whole if firm else None
    cuts = product(range(firm[0] + 1), range(len(run), firm[-1], -1))
    parts = (_trimmed(run[first:end], text) for first, end in islice(cuts, MOST_CUTS))
    return next((part for part in parts if fits_the_grammar(part.words)), whole)


def _is_spare(piece: re.Match[str]) -> bool:
    text, (start, end) = piece.string, piece.span()
    is_needed = re.compile(NOT_SPARE).match(text, start)
    return not is_needed and bool(re.compile(SPARE).fullmatch(text, start, end))


def split_off_time(text: str, now: datetime) -> tuple[str, str]:
    """Split "Paris, Texas, Saturday" before the longest ending that reads as a time."""
    for gap in re.finditer(r"^|,\s*|\s+", text):
        if not why_not_a_time(text[gap.end() :], now):
            return text[: gap.start()], text[gap.end() :]
    return text, ""


def is_surely_a_time(text: str, now: datetime) -> bool:
    """Whether the text is a time that could not also be the name of a place."""
    return bool(re.match(SURELY_A_TIME, text)) and not why_not_a_time(text, now)


def is_meant_as_a_time(text: str, now: datetime) -> bool:
    """Whether the words that follow a place are a time, even one that cannot be read."""
    return bool(re.match(MEANT_AS_A_TIME, text)) or not why_not_a_time(text, now)


def why_not_a_time(text: str, now: datetime) -> str:
    """The reason that the text cannot be read as a time. It is empty if the text can be."""
    try:
        resolve_period(text, now, day_first=True)
    except NoCommuteError:  # it is a time, though only the user's own desk can tell which
        return ""
    except PeriodError as error:
        return str(error)
    return ""


def _piece_pattern(name_endings: Collection[str]) -> str:
    """A pattern for one word or phrase of a time. Pieces that touch make a run."""
    anchor = "|".join(pattern for pattern, _ in ANCHORS)
    not_a_name = rf"(?! (?:{'|'.join(sorted(name_endings))})\b)" if name_endings else ""
    return (
        rf"(?<![\w'])(?<!\d\.)(?!{LOOKALIKE})"
        rf"(?:(?P<anchor>{anchor})|(?P<tail>{TAIL})|{GLUE})(?:'s)?(?!\w){not_a_name}"
    )


def _trimmed(run: list[re.Match[str]], text: str) -> FoundTime:
    """A run without the words at its ends that belong to the sentence."""
    if run[0][0].lower() == "hours":  # they have no number, as in "sunshine hours tomorrow"
        run = run[1:]
    while not run[-1]["anchor"] and (not run[-1]["tail"] or run[-2][0].lower() == "in"):
        run = run[:-1]
    start, end = run[0].start(), run[-1].end()
    words = re.sub(
        r"(?i)^about(?= \d\d?$)|^(?:about|around|like)(?= \d{3,4}$)", "at", text[start:end]
    )
    words = re.sub(rf"(?i)^(?:about |around )?(?={HOUR}{TO}{HOUR}$)", "from ", words)
    return FoundTime(start, end, re.sub(r"'s$", "", re.sub(LOOSE_START, "", words)))
