"""Reading which official warnings a watch is for, as in "red or amber flood warnings"."""

import re
from typing import NamedTuple

from weather_agent.errors import InputError

# What people call each of `alerts.HAZARDS`. At any one position the first row wins.
HAZARD_WORDS = {
    "flood": r"(?:flash |river |coastal )?flood(?:s|ing)?|storm surges?",
    "rain": r"(?:heavy )?rain(?:fall)?",
    "cold": r"frost|(?:hard )?freeze|cold|wind ?chill|low temperatures?",
    "wind": r"(?:high |strong )?winds?|gales?|gusts?",
    "thunderstorm": r"thunder(?:storms?)?|lightning|hail",
    "tornado": r"tornado(?:e?s)?",
    "hurricane": r"hurricanes?|typhoons?|cyclones?|tropical storms?",
    "snow": r"(?:heavy )?snow(?:fall|storms?)?|blizzards?|winter(?: storms?| weather)?",
    "ice": r"(?:black )?ice(?: storms?)?|freezing rain",
    "air quality": r"air quality|smog|smoke|dust(?: storms?)?",
    "storm": r"storms?",
    "heat": r"(?:excessive )?heat(?: ?waves?)?|high temperatures?",
    "fog": r"(?:dense )?fog",
    "fire": r"(?:wild|forest |bush)?fires?(?: weather)?|red flag",
    "avalanche": r"avalanches?",
    "coastal": r"coastal|marine|small craft|(?:high )?surf|rip currents?",
    "tsunami": r"tsunamis?",
}
GRADES = ("yellow", "moderate", "orange", "severe", "red", "extreme")  # the mildest first
GRADE_WORDS = {"amber": "orange", "serious": "severe"} | {word: word for word in GRADES}

# In "severe thunderstorm", "extreme heat" and "severe weather", the first word is no grade.
HAZARD = rf"(?:(?:severe|extreme) )?(?:{'|'.join(HAZARD_WORDS.values())})\b"
GRADE = rf"(?:{'|'.join(GRADE_WORDS)})\b"
FILLER = r"(?:(?:severe|extreme) weather|weather|official)\b"
OR_WORSE = r" (?:or|and) (?:worse|higher|above|up)\b"
JOINT = r"(?:,? (?:and|or|&) |, ?|/| )"
# A "tornado watch" is a weather service's, but a "frost watch" is the user's own.
OFFICIAL_WATCH = re.compile(
    r"(storm|flood|tornado|hurricane) watch(?:es)?\b(?: (?:and|or) warnings?)?", re.IGNORECASE
)
# No forecast tells of these, so a watch for one is a watch for its warnings.
BARE_HAZARD = re.compile(
    r"(?<!\bin )\b(hail|tornado(?:e?s)?|hurricanes?|typhoons?|cyclones?|flood(?:s|ing)?)\b",
    re.IGNORECASE,
)
PHRASE = re.compile(
    rf"\b(?:(?:{HAZARD}|{FILLER}|{GRADE}(?:{OR_WORSE})?){JOINT})*"
    r"(?<!\band )(?<!\bor )(?<!& )(?<!, )(?:warnings?|alerts?|advisor(?:y|ies))\b"
    rf"(?: (?:and|or) (?:watch(?:es)?|advisor(?:y|ies))\b)?"
    rf"(?: (?:for|of|about) {HAZARD}(?:{JOINT}{HAZARD})*)?"
    rf"(?:,? (?:(?:that are|that is|graded|of|from|at least) )+{GRADE}(?:{OR_WORSE})?)?",
    re.IGNORECASE,
)


class WarningFilter(NamedTuple):
    hazards: list[str]  # with none, any hazard
    grade: str | None  # the least one of `GRADES`


def take_warnings(words: str) -> tuple[list[WarningFilter], str]:
    """A filter for each phrase about warnings, and the words with just "warnings" in its place."""
    words = OFFICIAL_WATCH.sub(r"\1 warnings", words)
    if not PHRASE.search(words):
        words = BARE_HAZARD.sub(r"\1 warnings", words)
    filters = [_filter(phrase.lower()) for phrase in PHRASE.findall(words)]
    return filters, PHRASE.sub("warnings", words)


def _filter(phrase: str) -> WarningFilter:
    hazards = [_hazard(words) for words in re.findall(rf"\b{HAZARD}", phrase)]
    rest = re.sub(rf"\b(?:{HAZARD}|{FILLER})", "_", phrase)
    if hazards and re.search(rf"{GRADE},? (?:and|or) _", rest):
        raise InputError(
            f"“{phrase}” could mean two things. For warnings of that grade and kind, leave out the "
            "“and” or “or”. For both sorts, make two watches."
        )
    grades = [GRADE_WORDS[word] for word in re.findall(rf"\b{GRADE}", rest)]
    least = min(grades, key=GRADES.index, default=None)
    return WarningFilter(hazards=sorted(set(hazards)), grade=least)


def _hazard(words: str) -> str:
    words = re.sub("^(?:severe|extreme) ", "", words)
    return next(name for name, pattern in HAZARD_WORDS.items() if re.fullmatch(pattern, words))
