"""Slips of the finger, and telling English from other languages."""

import re
from difflib import get_close_matches
from string import ascii_lowercase

from weather_agent.basics.text import folded, tidy
from weather_agent.period.words import SHORT_MONTH, WORDS
from weather_agent.places.dictionary import is_english, is_name
from weather_agent.places.gazetteer import regions, town_names
from weather_agent.reader.phrases import has
from weather_agent.reader.subjects import WEATHER_WORDS, find_subjects
from weather_agent.reader.tokens import tokens_of
from weather_agent.reader.units import take_units
from weather_agent.reader.vocabulary import (
    EVERYDAY,
    FILLER,
    FOREIGN,
    FRAME,
    GEOGRAPHY,
    NEAR_AND_DEAR,
    is_city,
)

OFTEN_MISSPELT = (
    "weather forecast temperature humidity precipitation umbrella fahrenheit raining snowing "
    "tomorrow tonight weekend morning afternoon tuesday wednesday thursday saturday "
    "today monday friday sunday evening yesterday difference"
).split()
SHORTHAND = {
    "wil": "will", "wat": "what", "wot": "what", "wut": "what",
    "whn": "when", "abt": "about", "bout": "about", "shud": "should", "rane": "rain", "til": "till",
    "nr": "near", "anot": "or not", "wots": "whats",
    "diff": "difference", "rh": "humidity", "mils": "mm",
    "vis": "visibility", "hol": "holiday", "meteo": "weather",
    "gonny": "gonna", "gonnae": "gonna", "doon": "down", "whit": "what",
}  # fmt: skip
SHORT_DAY = r"(?:mon|tues?|weds?|thur?s?|fri|sat)"
# These are shorthand only beside certain words.
TEXT_SPEAK = {
    r"(?:^|(?<=[a-z] ))n(?= [a-z])": "and",
    r"(?:^|(?<=[a-z] ))w/?(?= the )": "with",
    r"y ?/ ?n": "or not",
    r"([01]?\d|2[0-3]) ?hs": r"\1:00",
    r"(?<!we )(?<!they )(?<!you )(?<!there )(?<!s )(?<!what )(?<!who )were"
    r"(?= (?:in|at|on|off|away|up|down|gonna|\w+ing)\b)": "we're",
    r"(how (?:hot|cold|warm|windy))'?s": r"\1 is",
    r"(?:(?<=my )|(?<=the )|(?<=our ))in laws": "in-laws",
    r"week end": "weekend",
    r"labou?r weekend": "labour day weekend",
    r"gone(?= rain| snow| be )": "gonna",
    r"(?:(?<=\bat )|(?<=\bby )|(?<=for )|^)(?:school )?(pick|drop)[ -]?(up|off)": r"\1\2",
    r"what ?% ?(?=\w)": "what percent ",
    r"(degrees?|°) in old money": r"\1 in fahrenheit",
    r"in old money": "in imperial",
    r"(?:wtf|wth|what (?:the hell|on earth))(?= is | are )": "what",
    r"the morra|(?<=\w )the morrow": "tomorrow",
    r"over(?:to)?morrow": "the day after tomorrow",
    r"(?<!\d )next days": "coming days",
    r"(?:da|d)(?= weather| temp| forecast)": "the",
    r"(?<!\ba )(?<!the )2day(?! forecast)": "today",
    rf"(weather|forecast) 4(?= [a-z]{{3}})(?! day| hour| hrs| week| {SHORT_MONTH}"
    r"| o.?clock)": r"\1 for",
    rf"({SHORT_DAY}(?:day)? ?(?:to|till|until|thru|through|and|or|[-/&,])? ?)sun": r"\1sunday",
    rf"({SHORT_DAY})(?= (?:{SHORT_DAY}|sunday)\b)": r"\1,",
}
EMOJI = {"☔☂🌧🌦": "rain", "❄☃🌨": "snow", "☀🌞": "sunny", "🌡": "temperature", "💨🌬": "wind"}
LONGEST_NAME = 4  # words
SOUNDS_LIKE = ("wether", "whether")  # real words, but "weather" is more likely meant
# Any of these shows a text to be English, whatever else is in it.
ENGLISH_ONLY = (
    r"weather|forecast|temperature\b|rain|snow|humid|windy|sun[nrs]|day\b|tomorrow|cold|chilly"
    r"|\b(?:is it|it is|it's|do i|hot in)\b|^(?:temp|wind|high|low)s? (?:in|for|at) "
)


def respelt(text: str) -> str:
    """Mend words that are nearly ones that the reader knows: "hwo suny tomorow"."""

    def word_for(match: re.Match[str]) -> str:
        word = match[0].lower()
        if word in SHORTHAND:
            return SHORTHAND[word]
        if len(word) < 3 or _is_known(word) or word.startswith((*OFTEN_MISSPELT, "temperate")):
            return match[0]
        alike = [w for w in OFTEN_MISSPELT if w[0] == word[0] and abs(len(w) - len(word)) <= 2]
        if (
            len(word) >= 6
            and not (is_name(word) or (is_english(word) and word not in SOUNDS_LIKE))
            and (close := get_close_matches(word, alike, 1, 0.82))
        ):
            return close[0]
        if town := _town_meant(word):
            return town
        has_capital = not match[0].islower() and (match.start() > 0 or _opens_with_a_town(text))
        if has_capital or text[: match.start()].endswith(("in ", "near ")) or is_name(word):
            return match[0]
        meant = not is_english(word) and (_cut_short(word) or _drawn_out(word) or _mistyped(word))
        return meant or match[0]

    if not text.isascii() and not find_subjects(text)[0]:  # beside words, emoji only decorate
        for signs, word in EMOJI.items():
            text = tidy(re.sub(f"(?:[{signs}]\ufe0f?)+", f" {word} ", text))
    text = re.sub(r"(?i) (?:lol|lmao|(?:ha){2,})\b", ",", text).rstrip(",")
    for pattern, plainly in TEXT_SPEAK.items():
        text = re.sub(rf"(?i)\b(?:{pattern})\b", plainly, text)
    # Otherwise "min" would be taken for a minute, and "zero" for an hour.
    text = re.sub(r"(?i)(^|\b(?:the|and|s|a) )min\b(?! from| ago)", r"\1minimum", text)
    text = re.sub(r"(?i)\b(below|under|above) zero\b", r"\1 0", text)
    return re.sub(r"\b[A-Za-z]{2,14}\b(?!'t\b)", word_for, text)


def with_towns_in_capitals(text: str) -> str:
    """A name is much easier to find with its capitals: "how about grand rapids"."""
    text = text.lower() if text.isupper() and text.count(" ") > 2 else text
    uses_capitals = re.search(r"[a-z] [A-Z][a-z]", text)
    if uses_capitals:  # then what has none is no name
        return text
    words = list(re.finditer(r"\b[a-z]+\b(?!'t)", text))
    for count in range(LONGEST_NAME, 0, -1):
        for first, last in zip(words, words[count - 1 :], strict=False):
            before, name = text[: first.start()], text[first.start() : last.end()]
            is_a_goal = count == 1 and text.startswith(" trip", last.end()) and not is_english(name)
            if is_a_goal or (_is_a_place_name(name) and _is_meant_as_a_town(name, before)):
                text = f"{before}{name.title()}{text[last.end() :]}"
    return text


def _is_a_place_name(name: str) -> bool:
    """Many a word of four letters is both a town and someone's slang, so it must be famous."""
    is_famous = len(name) > 3 and (is_city(name) or name in regions()) and not is_english(name)
    return is_famous or (len(name) > 4 and name in town_names())


def _is_meant_as_a_town(name: str, before: str) -> bool:
    """There are towns called High Point and Forst, but not in "the high point" or "any forst"."""
    if all(map(is_english, name.split())):
        is_a_feature = name.split()[-1] in ("coast", "gate", "valley")  # "the gold coast"
        return is_a_feature or not has(r"\b(?:the|an?|any|my|our) $", before)
    return not (
        before.endswith("on the ")
        or take_units(f"in {name}")[0]
        or any(map(_is_telling, _swaps(name)))
    )


def _opens_with_a_town(text: str) -> bool:
    words = folded(text).split()
    return any(" ".join(words[: count + 1]) in town_names() for count in range(LONGEST_NAME))


def _cut_short(word: str) -> str:
    """The word that "tomor" is the start of. It is empty if there is none."""
    return next((whole for whole in OFTEN_MISSPELT if len(word) > 3 and whole.startswith(word)), "")


def _drawn_out(word: str) -> str:
    """The word that "hiii" or "coooold" draws out. It is empty if there is none."""
    shorter = (re.sub(r"(.)\1{2,}|(.)\2$", kept, word) for kept in (r"\1\2", r"\1\1\2"))
    return next(filter(_is_known, shorter), "")


def _mistyped(word: str) -> str:
    """The word that is one slip away, with those for weather and days first. It may be empty."""
    slips = _swaps(word) if len(word) < 4 else _slips(word)
    shorter = [word[:n] + word[n + 1 :] for n in range(1, len(word) - 1) if len(word) > 5]
    telling = next(filter(_is_telling, [*slips, *shorter]), "")
    return telling or next((s for s in slips if s in FRAME), "")


def _town_meant(word: str) -> str:
    """The long name that two swapped letters hide, as in "queenstwon". It is empty if none does."""
    if len(word) < 7 or is_name(word) or is_english(word):
        return ""
    return next((name for name in _swaps(word) if is_name(name) and not is_english(name)), "")


def _swaps(word: str) -> list[str]:
    return [
        word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in reversed(range(len(word) - 1))
    ]


def _slips(word: str) -> list[str]:
    """What was meant if two letters were swapped, or one was dropped, doubled or a wrong vowel."""
    cuts = [(word[:n], word[n:]) for n in range(1, len(word) + 1)]
    return [
        *_swaps(word),
        *(start + letter + end for start, end in cuts for letter in ascii_lowercase),
        *(start + end[1:] for start, end in cuts if end[:1] == start[-1]),
        *(
            start + vowel + end[1:]
            for start, end in cuts
            if end[:1] in [*"aeiou"]
            for vowel in "aeiou"
        ),
    ]


def _is_telling(word: str) -> bool:
    """Whether it is a word for the weather or for a day."""
    return word in OFTEN_MISSPELT or bool(re.fullmatch(WEATHER_WORDS, word) and is_english(word))


def is_foreign(text: str, asked_where: bool) -> bool:
    found = re.findall(r"[^\W\d_]+", text.lower())
    common = (FRAME | FILLER | NEAR_AND_DEAR | SHORTHAND.keys()) - {"actual"}  # Spanish too
    english = sum(word in common and word not in FOREIGN for word in found if len(word) > 2)
    english += has(r"\b(?:today|tonight|tomorrow|weekend)\b", text)
    subjects, certain = find_subjects(text)
    if any(ord(word[0]) > 0x2FF for word in found) and not (english or certain):
        return not (asked_where and len(text) <= 12 and "？" not in text)
    if sum(word in FOREIGN for word in found) > english:
        return True
    unknown = [t for t in tokens_of(text) if t.kind == "unknown" and t.text.islower()]
    strange = sum(not (_is_known(respelt(token.word)) or is_name(token.word)) for token in unknown)
    if english or asked_where or has(ENGLISH_ONLY, text):
        return False
    # "Wind", "storm" and "hat" are words in other languages too.
    return strange > (1 if subjects else 2) and not any(word in WORDS for word in found)


def _is_known(word: str) -> bool:
    lists = (FRAME, EVERYDAY, FILLER, GEOGRAPHY, WORDS, WORDS.values())
    return any(word in known for known in lists) or bool(re.fullmatch(WEATHER_WORDS, word))
