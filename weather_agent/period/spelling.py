"""One spelling for each way of writing a time, so that the grammar can stay small."""

import re
import unicodedata

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july", "august"),
    *("september", "october", "november", "december"),
)
WEEKDAY = f"(?:{'|'.join(WEEKDAYS)})"
MONTH = f"(?:{'|'.join(MONTHS)})"
SHORT_MONTH = f"(?:{'|'.join(f'{name[:3]}(?:{name[3:]})?' for name in MONTHS)})"
UNIT = "(?:second|minute|hour|day|week|fortnight|month|year)"
ZONE = r"(?:gmt|utc|bst|cest|cet|aest|aedt|jst|[ecmp][sd]t|(?:my|our|eastern|pacific) time)"
NUMBER = r"\d{1,4}(?:\.\d+)?"

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
NUMBER_WORDS = {
    **{word: str(n) for n, word in enumerate(_SMALL.split())},
    **{word: f"{n}0" for n, word in enumerate(_TENS.split(), 2)},
    **{word: f"{n}th" for n, word in enumerate(_ORDINALS.split(), 1)},
    "thirtieth": "30th",
}

_VARIANTS = {
    "today": "todays",
    "tonight": "tonights tonite tonigh",
    "tomorrow": "tomorrows tmr tmrw tmw tomorow tommorow tommorrow tomoro tomm",
    "yesterday": "yesterdays",
    "tuesday": "tues",
    "wednesday": "weds",
    "thursday": "thur thurs",
    "september": "sept",
    "christmas": "xmas",
    "second": "sec secs seconds",
    "minute": "min mins minutes",
    "hour": "h hr hrs hours",
    "day": "days",
    "night": "nite nighttime",
    "week": "weeks wk wks",
    "weekend": "weekends wknd",
    "fortnight": "fortnights",
    "month": "months",
    "year": "years yr yrs",
    "morning": "mornings morn forenoon",
    "afternoon": "afternoons arvo",
    "evening": "evenings",
    "noon": "midday noonish noontime",
    "lunch": "lunchtime",
    "dinner": "dinnertime supper suppertime teatime",
    "dawn": "sunrise daybreak sunup",
    "dusk": "sunset sundown nightfall twilight",
    "autumn": "fall",
    "to": "until till til through thru into",
    "early": "earlier",
    "mid": "middle",
    "this": "current present",
    "coming": "upcoming",
    "next": "following",
    "last": "previous",
    "rest": "remainder remaining",
    "all": "whole entire full",
    "now": "currently presently immediately asap atm",
    "at": "around about approximately circa roughly @",
    "in": "during throughout over",
    "a": "an",
    "the": "my",
    "quarter": "quarters",
}
WORDS = {
    **{variant: word for word, variants in _VARIANTS.items() for variant in variants.split()},
    **{name[:3]: name for name in WEEKDAYS + MONTHS},
    **{f"{name}s": name for name in WEEKDAYS},
    **NUMBER_WORDS,
}

# (pattern, replacement), applied in order: first to the characters...
PUNCTUATION = (
    (r"[‐-―−~]", "-"),
    (r"\b2(?=nite|night|morrow)", "to"),
    (rf"({SHORT_MONTH}(?: \d\d?)?,?) ?['’]([0-3]\d)\b", r"\1 20\2"),
    (r"['’]s\b|['’]|[?!()\"]", ""),
    (r"(?<![a-z])([ap])\. ?m\b\.?|(?<=\d)\.? ?([ap])(?:\. ?m|m)?\b(?! half)", r" \1\2m "),
    (r"\b(\d\d?) ?[.:] ?(\d\d) +(?=[ap]m)", r"\1:\2 "),
    (r"\b(\d\d?)(\d\d) +(?=[ap]m)", r"\1:\2 "),
    (r"\b(at|from|to|until) (\d\d?)\.(\d\d)\b(?!\.\d)", r"\1 \2:\3"),
    (r"\b(\d\d?)h(\d\d)\b|(?<=\bat )([01]\d|2[0-3])([0-5]\d)\b", r"\1\3:\2\4"),
    (r"\b([01]\d|2[0-3])([03]0|[14]5) ?(?:hours|hrs|h)\b|\b(0\d)([0-5]\d)\b", r"\1\3:\2\4"),
    (r"(?<=\bat )(\d\d?)h\b", r"\1:00"),
    (r"^(\d\d?), (?=[\d:]+ +[ap]m)", r"\1th "),
    (r"^((?:19|20)\d\d)(?: (\d\d?) (\d\d?)|(\d\d)(\d\d))$", r"\1_\2\4_\3\5"),
    (r"^(\d{4})/(\d\d?)$|^(\d\d?)[-/](\d{4})$", r"\1\4_\2\3"),
    (r"\b(\d{4})-(\d\d)\b(?![-/])", r"\1_\2"),
    (r"\b(\d{4})([-/.])(\d\d?)\2(\d\d?)(?:t|\b)", r"\1_\3_\4 "),
    (r"(?<![\d:/])(\d\d?)([-.])(\d\d?)\2(\d{4}|\d\d)\b(?![:/])", r"\1/\3/\4"),
    (r"\b(\d\d?)[-/]([a-z]{3,9})[-/](\d{4})\b", r"\1 \2 \3"),
    (r"\b(mid|early|late|twenty|thirty|forty|fifty|week|to|o)-(?=[a-z])", r"\1 "),
    (r"\b(mid)(?=morning|afternoon|week)", r"\1 "),
    (rf"^(?:({SHORT_MONTH})[-/](\d\d?)|(\d\d?)[-/]({SHORT_MONTH}))$", r"\1\4 \2\3"),
    (r"-?ish\b(?<=[\d-]ish)|\bt(?=\d\d:)", ""),
    (r"\bon (\d\d?)[-.](\d\d?)$", r"on \1/\2"),
    (rf"({WEEKDAY},?) (\d\d?)\.([1-9])$", r"\1 \2/\3"),
    (r"\bw/c\b", "week of"),
    (r"(?<=[a-z])-(?=fifteen|thirty|forty)", " "),
    (r"(?<=\w) ?- ?(?=(?:day|hour|week)\b)", " "),
    (r"(?<=\d) ?(?:st|nd|rd|th)\b", "th"),
    (r"(?<=\d)(?!th\b)(?=[a-z])|(?<=[a-z])(?=\d)", " "),
    (r"\.\.+|-+|(?<!\d)/|/(?!\d)", " to "),
    (r"[,;]|\.(?!\d)|(?<!\d)\.", " "),
    ("&", " and "),
)


def _through_the_night(match: re.Match[str]) -> str:
    """Friday night into Saturday is one night, and not the whole of Saturday too."""
    first, second = match[1] or match[2], match[3]
    return f"{first} night" if WEEKDAYS[WEEKDAYS.index(second) - 1] == first else match[0]


# ...then to the words.
PHRASES = (
    (
        r"(?<=\w )(?:weather )?(?:forecast|outlook)|weather",
        "",
    ),  # a model passes on "7 day forecast"
    ("commute", "rush hour"),
    (r"([2-9])0 ([1-9](?:th)?)(?![:/.])", r"\1\2"),
    (r"([1-9]) hundred(?: and)? (\d\d?)", lambda m: str(int(m[1]) * 100 + int(m[2]))),
    (rf"({MONTH}(?: \d\d?th)?|{MONTH} \d\d?) (19|20) (\d\d)$", r"\1 \2\3"),
    (r"([1-9]|1\d|2[0-3]) hundred hour", r"\1:00"),
    (r"2 thousand(?: and)? (\d\d?)", lambda m: str(2000 + int(m[1]))),
    (r"(\d+|a) 2th(?= from| ago|$)", r"\1 second"),
    (rf"(?:the|on) (\d\d?)(?![:/.]| (?:{UNIT}|[ap]m|oclock))", r"\1th"),
    ("(?:in|for|within) the (?:next|coming) week", "next 7 day"),
    ("in the day(?! (?:after|before))", "daytime"),
    ("(?:the )?same time", "this time"),
    (rf"^(today|tomorrow|{WEEKDAY}) (week|fortnight)$", r"\2 from \1"),
    (r"the(?= )|o ?clock(?= [ap]m)|ish|sharp|sometime|some time|local time", ""),
    ("o clock", "oclock"),
    (r"(?<=\d )([ap])m? m", r"\1m"),
    (r"(week) (end)(?! of)|(to) (morrow)|(?<!\d )(day) (time)|(mid) (night)", r"\1\2\3\4\5\6\7\8"),
    ("mid day", "noon"),
    ("(?:wee small|wee|small) hour", "early hour"),
    ("crack of dawn", "dawn"),
    ("all day long", "all day"),
    ("(?<= )(?<!for )all day|all day(?= )", ""),
    (rf"(?:this )?({WEEKDAY}) coming", r"coming \1"),
    (rf"({WEEKDAY}|weekend) just gone", r"past \1"),
    (rf"(?:overnight ({WEEKDAY})|({WEEKDAY}) (?:over)?night) to ({WEEKDAY})$", _through_the_night),
    (rf"(next|coming|last|past) \d+ (?:to|or) (\d+ {UNIT})", r"\1 \2"),
    (rf"^at ((?:a|\d+) {UNIT} (?:from|ago))", r"\1"),
    ("(this (?:week|month|year)) so far", r"so far \1"),
    ("a quarter", "quarter"),
    ("3 quarter", "45 minute"),
    ("as soon as possible", "now"),
    ("no later than|early than|prior to", "before"),
    ("later than", "after"),
    ("prior", "before"),
    (r"(\d+(?::\d\d)?(?: [ap]m)?) onwards?", r"from \1"),
    ("from from", "from"),
    (r"(\d\d?) (of (?:this |next |last )?month)", r"\1th \2"),
    (r"((?:this|next|last) month) (?:on )?(\d\d?th)", r"\2 \1"),
    (rf"^(\d{{4}}|(?:this|next|last) year) (?:in |on )?({MONTH}(?: \d\d?(?:th)?)?)", r"\2 \1"),
    (rf"^(\w+ week) ((?:from |between )?{WEEKDAY} (?:to|and) {WEEKDAY})", r"\2 \1"),
    ("(?:this|today) date", "today"),
    ("(?:today|this day|same day) (next|last) (week|month|year)", r"\1 \2 today"),
    ("next (week|month|year) today", r"1 \1 later"),
    ("last (week|month|year) today", r"1 \1 ago"),
    ("day after next$", "2 day later"),
    ("(?:through )?to to", "to"),
    ("(.+) (?:or|and) (?:later|after)$", r"after \1"),
    ("rest (?:day of )?(?!of|day of)", "rest of "),
    (r"(?<!to )(?<!and )(\d+) (next|coming|last|past) (minute|hour|day|week)", r"\2 \1 \3"),
    (rf"(\d+) more ({UNIT})", r"\1 \2"),
    (r"(\d+) week (?:and )?(\d+) day", lambda m: f"{int(m[1]) * 7 + int(m[2])} day"),
    (r"(?:(\d+) |a )?day (?:and )?(\d+) hour", lambda m: f"{int(m[1] or 1) * 24 + int(m[2])} hour"),
    ("(week|month|year) to date", r"so far this \1"),
    (r"for (\d+) nights", r"for \1 day"),
    (r"(?:overnight for )?next (\d+) nights", lambda m: f"tonight to {int(m[1]) - 1} night later"),
    (r"(\d+) nights? (from now|later|ago)", r"\1 day \2 night"),
    (
        r"(night|morning|evening) (before|after) (?!work|school|noon|midnight|\d)(.+)",
        r"day \2 \3 \1",
    ),
    ("(?<!christmas )(?<!year )(?<!years )eve", "evening"),
    ("in future$", "later"),
    ("(morning|afternoon|evening|night|overnight) hour", r"\1"),
    ("next (morning|afternoon|evening|night)", r"tomorrow \1"),
    ("1th thing", "early morning"),
    ("cyber monday", "4 day after thanksgiving"),
    ("black friday", "day after thanksgiving"),
    ("eod", "end of day"),
    ("weekdays", "workweek"),
    (r"(?:a )?couple(?: of)?", "2"),
    (r"(?:a )?few|several", "3"),
    ("half a day|(?<!and )(?<!and a )half day", "12 hour"),
    (r"half a hour|(?<!and )(?<!and a )(?:a )?half hour", "30 minute"),
    (r"(?:a )?quarter (?:of )?a hour", "15 minute"),
    (rf"a ({UNIT})", r"1 \1"),
    (rf"(\d+) and (?:a )?half ({UNIT})|(\d+) ({UNIT}) and (?:a )?half", r"\1\3.5 \2\4"),
    (f"({UNIT}) ago (today|tomorrow)", r"\1 before \2"),
    (rf"in 1 ({UNIT}) or 2", r"in 1 or 2 \1"),
    (r"in (\d+) (?:to|or) (\d+) (day|week)", r"\1 \3 later to \2 \3 later"),
    (r"in (\d+) (?:to|or) (\d+) (hour|minute)", r"in \1 \3 to in \2 \3"),
    (rf"({WEEKDAY}) in (\d+ {UNIT})(?: time)?|in (\d+ {UNIT}) on ({WEEKDAY})", r"\1\4 \2\3 later"),
    (r"(\d+ (?:week|fortnight)) (today|tomorrow)", r"\1 from \2"),
    (r"(\d+) hour (?:and )?(\d+) minute", lambda m: f"{int(m[1]) * 60 + int(m[2])} minute"),
    (r"(?:right|just|as of|for) now|at (?:this )?(?:moment|minute)|at this(?: time)?$", "now"),
    ("this (?:moment|minute|instant|hour)", "now"),
    ("this (coming|past|next|last)", r"\1"),
    ("(?:this|today) night|overnight tonight|tonight overnight|later (?:on )?tonight", "tonight"),
    ("this (morning|afternoon|evening|noon|lunch|[ap]m)", r"today \1"),
    ("last (night|evening)", r"yesterday \1"),
    ("(?:beginning|start) of", "early"),
    ("(?:starting|beginning)(?: from| on| at)?", "starting"),
    ("less than", "within"),
    (rf"within (\d+ {UNIT}) ago", r"past \1"),
    ("within (?=(?:this |next )?(?:week|weekend|month)$)", "in "),
    ("up to", "to"),
    ("(lunch|dinner|breakfast|night|noon) time", r"\1"),
)


def respell(text: str) -> str:
    """For example, "Tues. the Fourth, 7 P.M." becomes "tuesday 4th 7 pm"."""
    text = unicodedata.normalize("NFKC", text).lower()
    for pattern, replacement in PUNCTUATION:
        text = re.sub(pattern, replacement, text)
    text = " ".join(WORDS.get(word, word) for word in text.split())
    for pattern, rewrite in PHRASES:
        text = " ".join(re.sub(rf"(?<![\w:/.])(?:{pattern})\b", rewrite, text).split())
    return text
