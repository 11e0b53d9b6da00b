"""The words of times: names, numbers, and the variants that mean the same."""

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
_TRIP = "(?:(?:on|for|in|during) )?(?:(?:my|the|our) )?(?:(?:morning|evening) )?"
WAY_HOME = f"{_TRIP}(?:(?:way|commute) (?:back )?(?:home from work|home|from work)|commute back)"
WAY_TO_WORK = f"{_TRIP}(?:way|commute) (?:in)?to work"
BEFORE_A_CLOCK = "at|by|from|to|until|till|before|after|about|around"
DOTTED_CLOCK = r"(?:[01]?\d|2[0-3])\.(?:00|15|[2-5][05])"  # 6.30; but 6.10 may be a date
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
    "tomorrow": "tomorrows tmr tmrw tmw tomorow tommorow tommorrow tomoro tomm tomoz tomrw",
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
    "weekend": "weekends wknd wkend",
    "fortnight": "fortnights",
    "month": "months",
    "year": "years yr yrs",
    "morning": "mornings morn forenoon",
    "afternoon": "afternoons arvo aft",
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
