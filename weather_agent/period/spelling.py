"""One spelling for each way of writing a time, so that the grammar can stay small."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from weather_agent.period.words import (
    BEFORE_A_CLOCK,
    DOTTED_CLOCK,
    MONTH,
    SHORT_MONTH,
    UNIT,
    WAY_HOME,
    WAY_TO_WORK,
    WEEKDAY,
    WEEKDAYS,
    WORDS,
)

FOUR_DIGITS = r"([01]\d|2[0-3])([03]0|[14]5)"  # a clock time, such as 1730

# A rewrite is a pattern, its replacement, and an example that cannot be read rightly without it.
Rewrite = tuple[str, str | Callable[[re.Match[str]], str], str]

# These are applied first, in order, to the characters as they were typed.
PUNCTUATION: list[Rewrite] = [
    (r"[‐-―−~]", "-", "Monday–Wednesday"),
    (r"\b2(?=nite|night|morrow|moro|mrw)", "to", "2morrow"),
    (rf"({SHORT_MONTH}(?: \d\d?)?,?) ?['’]([0-3]\d)\b", r"\1 20\2", "March '28"),
    (r"['’]s\b|['’]|[?!()\"]", "", "New Year's Eve"),
    (r"(?<![a-z])([ap])\. ?m\b\.?|(?<=\d)\.? ?([ap])(?:\. ?m|m)?\b(?! half)", r" \1\2m ", "5p"),
    (r"\b(\d\d?)(?: ?[.:] ?)?(\d\d) +(?=[ap]m)", r"\1:\2 ", "530pm"),
    (rf"\b({BEFORE_A_CLOCK}) (\d\d?)\.(\d\d)\b(?!\.\d)", r"\1 \2:\3", "at 17.10"),
    (rf"(?<![\d.]){DOTTED_CLOCK}\b(?!\.\d| ?h| ?day)", lambda m: m[0].replace(".", ":"), "17.30"),
    (rf"\b(?!19|20){FOUR_DIGITS}(?: ?- ?| to ){FOUR_DIGITS}\b", r"\1:\2 to \3:\4", "0900-1500"),
    (r"\b(\d\d?)h(\d\d)\b|(?<=\bat )([01]\d|2[0-3])([0-5]\d)\b", r"\1\3:\2\4", "at 1730"),
    (rf"\b{FOUR_DIGITS} ?(?:hours|hrs|h)\b|\b(0\d)([0-5]\d)\b", r"\1\3:\2\4", "1730 hours"),
    (r"\b(at|by|until|till) (\d)(15|30|45)\b", r"\1 \2:\3", "at 730"),
    (r"(?<=\bat )(\d\d?)h\b", r"\1:00", "at 17h"),
    (r"^((?:19|20)\d\d)(?: (\d\d?) (\d\d?)|(\d\d)(\d\d))$", r"\1_\2\4_\3\5", "20261228"),
    (r"^(\d{4})/(\d\d?)$|^(\d\d?)[-/](\d{4})$", r"\1\4_\2\3", "3/2028"),
    (r"\b(\d{4})-(\d\d)\b(?![-/])", r"\1_\2", "2027-03"),
    (r"\b(\d{4})([-/.])(\d\d?)\2(\d\d?)(?:t|\b)", r"\1_\3_\4 ", "2026-12-28 afternoon"),
    (r"(?<![\d:/])(\d\d?)([-.])(\d\d?)\2(\d{4}|\d\d)\b(?![:/])", r"\1/\3/\4", "28.12.2026"),
    (r"\b(\d\d?)[-/]([a-z]{3,9})[-/](\d{4})\b", r"\1 \2 \3", "28-Dec-2026"),
    (r"\b(mid|early|late|twenty|thirty|forty|fifty|week|to|o)-(?=[a-z])", r"\1 ", "mid-January"),
    (r"\b(mid)(?=morning|afternoon|week)", r"\1 ", "midweek"),
    (rf"^(?:({SHORT_MONTH})[-/](\d\d?)|(\d\d?)[-/]({SHORT_MONTH}))$", r"\1\4 \2\3", "28-Dec"),
    (r"-?ish\b(?<=[\d-]ish)", "", "5-ish"),
    (r"\bon (\d\d?)[-.](\d\d?)\.?(?=$|,| (?:at|from|in) | \d\d?:)", r"on \1/\2", "on 28.12"),
    (rf"({WEEKDAY},?) (\d\d?)\.([1-9])$", r"\1 \2/\3", "Friday 15.1"),
    (r"\bw/c\b", "week of", "w/c 4 January"),
    (r"(?<=[a-z])-(?=fifteen|thirty|forty)", " ", "at five-thirty"),
    (r"(?<=\w) ?- ?(?=(?:day|hour|week)\b)", " ", "5-day"),
    (r"(?<=\d) ?(?:st|nd|rd|th)\b", "th", "January 2nd"),
    (r"(?<=\d)(?!th\b)(?=[a-z])|(?<=[a-z])(?=\d)", " ", "28dec"),
    (r"\.\.+|-+|(?<!\d)/|/(?!\d)", " to ", "Monday-Wednesday"),
    (r"[,;]|\.(?!\d)|(?<!\d)\.", " ", "Monday, 5pm"),
    ("&", " and ", "Saturday & Sunday"),
]


def _through_the_night(match: re.Match[str]) -> str:
    """Friday night into Saturday is one night, and not the whole of Saturday too."""
    first, second = match[1] or match[2], match[3]
    return f"{first} night" if WEEKDAYS[WEEKDAYS.index(second) - 1] == first else match[0]


def _in_one_unit(match: re.Match[str]) -> str:
    count, unit, extra, smaller_unit = match.groups()
    sizes = {("week", "day"): 7, ("day", "hour"): 24, ("hour", "minute"): 60}
    size = sizes.get((unit, smaller_unit))
    return f"{int(count or 1) * size + int(extra)} {smaller_unit}" if size else match[0]


# These are applied next, in order, to whole words that `WORDS` has respelt.
PHRASES: list[Rewrite] = [
    (r"(?<=\w )(?:weather )?(?:forecast|outlook)|weather", "", "7 day forecast"),
    (WAY_HOME, "evening rush hour", "on my way home"),
    (WAY_TO_WORK, "morning rush hour", "on the way to work"),
    ("commute", "rush hour", "Monday morning commute"),
    (r"([2-9])0 ([1-9](?:th)?)(?![:/.])", r"\1\2", "March twenty-first"),
    (
        r"([1-9]) hundred(?: and)? (\d\d?)",
        lambda m: str(int(m[1]) * 100 + int(m[2])),
        "in one hundred and twenty days",
    ),
    (
        rf"({MONTH}(?: \d\d?th)?|{MONTH} \d\d?) (19|20) (\d\d)$",
        r"\1 \2\3",
        "May 4th twenty nineteen",
    ),
    (r"2 thousand(?: and)? (\d\d?)", lambda m: str(2000 + int(m[1])), "June two thousand and nine"),
    (r"(\d+|a) 2th(?= from| ago|$)", r"\1 second", "1 second from now"),
    (rf"(?:the|on) (\d\d?)(?![:/.]| (?:{UNIT}|[ap]m|oclock))", r"\1th", "on the 28"),
    ("(?:in|for|within) the (?:next|coming) (week|month)", r"next 1 \1", "over the next week"),
    ("(?:in|for) the last (week|month)$", r"past 1 \1", "over the last week"),
    (
        r"(?:next|coming) (fortnight)|(?<!\d )(?<!a )(week|fortnight) ahead",
        r"next 1 \1\2",
        "the week ahead",
    ),
    (r"coming day|(?<!\d )(?<!a )(?<!few )(?<!of )day ahead", "next 3 day", "the coming days"),
    ("in the day(?! (?:after|before))", "daytime", "tomorrow during the day"),
    ("(?:the )?same time", "this time", "same time tomorrow"),
    (rf"^(today|tomorrow|{WEEKDAY}) (week|fortnight)$", r"\2 from \1", "Tuesday week"),
    (
        r"the(?= )|o ?clock(?= [ap]m)|ish|sharp|sometime|some time|local time",
        "",
        "tomorrow at 5 sharp",
    ),
    ("o clock", "oclock", "5 o clock"),
    (r"(?<=\d )([ap])m? m", r"\1m", "six p m"),
    (
        r"(week) (end)(?! of)|(to) (morrow)|(?<!\d )(day) (time)|(mid) (night)",
        r"\1\2\3\4\5\6\7\8",
        "this week end",
    ),
    ("mid day", "noon", "mid day"),
    ("(?:wee small|wee|small) hour", "early hour", "the small hours of Sunday"),
    ("crack of dawn", "dawn", "Sunday at the crack of dawn"),
    ("(?<= )(?<!for )all day|all day(?= )", "", "all day Saturday"),
    (rf"(?:this )?({WEEKDAY}) coming", r"coming \1", "Friday coming"),
    (rf"({WEEKDAY}|weekend) just gone", r"past \1", "Monday just gone"),
    (
        rf"(?:overnight ({WEEKDAY})|({WEEKDAY}) (?:over)?night) to ({WEEKDAY})$",
        _through_the_night,
        "Saturday night into Sunday",
    ),
    (rf"(next|coming|last|past) \d+ (?:to|or) (\d+ {UNIT})", r"\1 \2", "the next 2-3 days"),
    (rf"^at ((?:a|\d+) {UNIT} (?:from|ago))", r"\1", "about a week from now"),
    ("(this (?:week|month|year)) so far", r"so far \1", "this month so far"),
    ("a quarter", "quarter", "a quarter to five"),
    ("no later than|early than|prior to", "before", "prior to 6pm"),
    ("later than", "after", "later than 6pm"),
    (r"(\d+(?::\d\d)?(?: [ap]m)?) onwards?", r"from \1", "tomorrow, 3pm onwards"),
    ("from from", "from", "tomorrow from 3pm onwards"),
    (r"(\d\d?) (of (?:this |next |last )?month)", r"\1th \2", "9 of next month"),
    (r"((?:this|next|last) month) (?:on )?(\d\d?th)", r"\2 \1", "next month on the 3rd"),
    (
        rf"^(\d{{4}}|(?:this|next|last) year) (?:in |on )?({MONTH}(?: \d\d?(?:th)?)?)",
        r"\2 \1",
        "next year in March",
    ),
    (
        rf"^(\w+ week) ((?:from |between )?{WEEKDAY} (?:to|and) {WEEKDAY})",
        r"\2 \1",
        "next week from Monday to Thursday",
    ),
    (r"(?:today|this day|same day) ((?:next|last) \w+)", r"\1 today", "this day next week"),
    ("next (week|month|year) today", r"1 \1 later", "today next week"),
    ("last (week|month|year) today", r"1 \1 ago", "today last year"),
    ("(?:day after|tomorrow) next$", "2 day later", "the day after next"),
    ("(?:through )?to to", "to", "Monday through to Wednesday"),
    ("(.+) (?:or|and) (?:later|after)$", r"after \1", "6pm or later"),
    ("rest (?:day of )?(?!of|day of)", "rest of ", "the remaining days of the week"),
    (
        r"(?<!to )(?<!and )(\d+) (next|coming|last|past) (minute|hour|day|week)",
        r"\2 \1 \3",
        "3 next days",
    ),
    (rf"(\d+) more ({UNIT})", r"\1 \2", "3 more days"),
    (
        r"(?:(\d+) |a )?(week|day|hour) (?:and )?(\d+) (day|hour|minute)",
        _in_one_unit,
        "in 2 weeks and 3 days",
    ),
    ("(week|month|year) to date", r"so far this \1", "year to date"),
    (r"(?:a )?couple(?: of)?", "2", "in a couple of hours"),
    (r"(?:a )?few|several", "3", "the next few days"),
    (r"for (\d+) nights", lambda m: f"for {int(m[1]) + 1} day", "Monday for 3 nights"),
    (
        r"(\d+) nights from(?! now)",
        lambda m: f"{int(m[1]) + 1} day starting",
        "3 nights from Monday",
    ),
    (r"(\d+) nights? (from now|later|ago)", r"\1 day \2 night", "2 nights ago"),
    (
        r"(night|morning|evening) (before|after) (?!work|school|noon|midnight|\d)(.+)",
        r"day \2 \3 \1",
        "the night before New Year's Eve",
    ),
    ("(?<!christmas )(?<!year )(?<!years )(?<!midsummer )eve", "evening", "tomorrow eve"),
    ("(morning|afternoon|evening|night|overnight) hour", r"\1", "the morning hours"),
    ("next (morning|afternoon|evening|night)", r"tomorrow \1", "the following morning"),
    ("1th thing", "early morning", "first thing tomorrow"),
    ("eod", "end of day", "by EOD"),
    ("half a day|(?<!and )(?<!and a )half day", "12 hour", "the next half day"),
    (r"half a hour|(?<!and )(?<!and a )(?:a )?half hour", "30 minute", "in half an hour"),
    (r"(?:a )?quarter (?:of )?a hour", "15 minute", "in a quarter of an hour"),
    (r"^a (\d+ (?:hour|minute))$", r"\1", "a 3-hour forecast"),
    (rf"a ({UNIT})", r"1 \1", "in an hour"),
    (
        rf"(\d+) and (?:a )?half ({UNIT})|(\d+) ({UNIT}) and (?:a )?half",
        r"\1\3.5 \2\4",
        "in an hour and a half",
    ),
    (f"({UNIT}) ago (today|tomorrow)", r"\1 before \2", "a week ago today"),
    (rf"in 1 ({UNIT}) or 2", r"in 1 or 2 \1", "in a day or two"),
    (r"in (\d+) (?:to|or) (\d+) (minute|hour|day|week)", r"in \1 \3 to in \2 \3", "in 3-4 days"),
    (
        rf"({WEEKDAY}) in (\d+ {UNIT})(?: time)?|in (\d+ {UNIT}) on ({WEEKDAY})",
        r"\1\4 \2\3 later",
        "Monday in three weeks",
    ),
    (r"(\d+ (?:week|fortnight)) (today|tomorrow)", r"\1 from \2", "a fortnight today"),
    (
        r"(?:right|just|as of|for) now|at (?:this )?(?:moment|minute)|^at this(?: time)?$",
        "now",
        "right now",
    ),
    ("this (?:moment|minute|instant|hour)", "now", "this minute"),
    ("this (coming|past|next|last)", r"\1", "this coming Friday"),
    (
        "(?:this|today) night|overnight tonight|tonight overnight|later (?:on )?tonight",
        "tonight",
        "later tonight",
    ),
    ("this (morning|afternoon|evening|noon|lunch|[ap]m)", r"today \1", "this afternoon"),
    ("last (night|evening)", r"yesterday \1", "last night"),
    ("(week|weekend) after this(?: 1)?$", r"next \1", "the weekend after this one"),
    ("(?:tail|back) end", "end", "the tail end of next week"),
    ("(?:beginning|start) of", "early", "the start of next week"),
    ("(?:starting|beginning)(?: from| on| at)?", "starting", "4 days beginning on Sunday"),
    ("(?:in )?less than", "within", "in less than 2 hours"),
    ("within (?=(?:this |next )?(?:week|weekend|month)$)", "in ", "within the week"),
    (r"to (?:at|like)(?= \d)", "to", "from morning to like 4"),
    ("up to", "to", "up to 6pm"),
    ("(breakfast|brunch|lunch|dinner|night|noon) time", r"\1", "lunch time"),
]


@lru_cache(maxsize=256)  # each turn reads the times of the earlier turns again
def respell(text: str) -> str:
    """For example, "Tues. the Fourth, 7 P.M." becomes "tuesday 4th 7 pm"."""
    text = unicodedata.normalize("NFKC", text).lower()
    for pattern, replacement, _ in PUNCTUATION:
        text = re.sub(pattern, replacement, text)
    return rewritten(" ".join(WORDS.get(word, word) for word in text.split()), PHRASES)


def rewritten(text: str, rewrites: list[Rewrite]) -> str:
    """Apply each rewrite in turn, to whole words only."""
    for pattern, replacement, _ in rewrites:
        text = " ".join(re.sub(rf"(?<![\w:/.])(?:{pattern})\b", replacement, text).split())
    return text
