"""Which language a text is in, and what its words mean: from words/, our tables and CLDR."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache
from importlib.resources import files
from typing import Any, get_args

from weather_agent.check.kinds import Cue, Kind, kind_named
from weather_agent.weather.quantities import QUANTITIES
from weather_agent.weather.units import TABLE

LATIN = ("en", "es", "fr", "de", "it", "pt", "tr", "nl", "pl", "other")  # a tie goes to the earlier
SCRIPTS = {"ko": "[가-힣]", "ja": "[ぁ-ヿ]", "ru": "[а-я]", "hi": "[\u0900-\u097f]"}
SCRIPTS |= {"zh": "[一-龥]", "other": "[\u0370-\u03ff\u0590-\u06ff\u0980-\u0e7f]"}
OTHER_LETTERS = "[åøæčďěňřšťůžőűășțđơưạ-ỹіїєґ]"  # no language with a word list has these
LETTER = "[a-zßа-я\u0900-\u0963]"  # \w leaves out the vowel signs of Hindi
LOOKALIKES = dict(zip("−–‐‑º˚’～〜ıłŁ、。।…", "----°°'~~ill,..~", strict=True))
SAMPLE = 600  # characters, which are enough to tell the language
CLEAR_LEAD = 2  # common words
OWN_UNITS = ("°", "km/h")  # which people spell in ways that CLDR does not
NOT_KINDS = ("common", "plain", *OWN_UNITS, *get_args(Cue))
NO_WORD = "(?!)"
SHORT_WORD = f"{LETTER}{{1,4}}"
# Other languages' words for the rest, such as "pie" and "in", are too often something else.
TRANSLATED_UNITS = [unit for unit in TABLE if unit.cldr and unit.symbol not in ("in", "ft", "h")]


@dataclass(frozen=True)
class Mention:
    """Some characters of a sentence, and what they mean."""

    kind: Kind
    start: int
    end: int
    value: Any = None


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """The words of one language. All its patterns are for folded text."""

    language: str
    words: re.Pattern[str]  # with a group for each entry of `meanings`
    meanings: list[list[Kind]]
    weekdays: list[str]  # patterns, from Monday
    months: list[str]
    units: dict[str, str]
    plain: re.Pattern[str]  # matches the words that mean nothing to us, yet change no subject

    def find(self, folded: str) -> Iterator[Mention]:
        for match in self.words.finditer(folded):
            for meaning in self.meanings[(match.lastindex or 1) - 1]:
                yield Mention(meaning, *match.span())

    def mentions(self, folded: str, *cues: Cue) -> bool:
        return any(_cue(cue, self.language).search(folded) for cue in cues)


def language_of(text: str) -> str:
    folded = fold(text[:SAMPLE])
    plain_words = " ".join(filter(str.islower, text[:SAMPLE].split()))  # Łódź may be in any text
    if len(re.findall(OTHER_LETTERS, plain_words)) > 1:
        return "other"
    for language, script in SCRIPTS.items():
        if len(re.findall(script, folded)) * 3 > len(re.findall("[a-z]", folded)):
            return language
    common = {language: len({*_common(language).findall(folded)}) for language in LATIN}
    best, second = sorted(common.values(), reverse=True)[:2]
    if best - second < CLEAR_LEAD:  # a list or a few words: let all that we know of each count
        common = {lang: n + len({*_words(lang)[0].findall(folded)}) for lang, n in common.items()}
    return max(LATIN, key=lambda language: common[language])


@cache
def vocabulary(language: str) -> Vocabulary:
    units = {unit: _all_of(unit, language) for unit in OWN_UNITS}
    weekdays, months = [NO_WORD] * 7, [NO_WORD] * 12
    if language == "en":
        weekdays = [f"{date(2024, 1, 1 + n):%A}".lower() for n in range(7)]
        months = [f"{date(2024, 1 + n, 1):%B}".lower() for n in range(12)]
        weekdays = [f"{name}|{name[:5]}|{name[:4]}|{name[:3]}" for name in weekdays]
        weekdays[6] = r"sunday|sun(?! (?:and|with|will|\w+s)\b)"
        months = [f"{name}|{name[:4]}|{name[:3]}" for name in months]
    elif language != "other":
        weekdays, months = _calendar(language)
        for unit, pattern in _units(language):
            units[unit] = "|".join(filter(None, [pattern, units.get(unit)]))
    plain = re.compile(_all_of("plain", language) or SHORT_WORD)
    return Vocabulary(language, *_words(language), weekdays, months, units, plain)


def whole(pattern: str, language: str) -> str:
    """A pattern that matches only whole words, if the language sets words apart."""
    if language in ("ja", "ko", "zh"):
        return f"(?:{pattern})"
    if language == "de":  # "Samstagabend"
        part = "abend|morgen|vormittag|mittag|nachmittag|nacht|fruh"
        return f"(?:(?<!{LETTER})|(?<=tag)|(?<=woch))(?:{pattern})(?:(?!{LETTER})|(?={part}))"
    return f"(?<!{LETTER})(?:{pattern})(?:(?<=')|(?!{LETTER}))"


def exonym(timezone: str, name: str, language: str) -> str:
    """A city's name in a language, such as Москва. CLDR has those that name a time zone."""
    if language in ("en", "other") or timezone.split("/")[-1].replace("_", " ") not in name:
        return name
    from babel.dates import get_timezone_location

    return get_timezone_location(timezone, locale=language, return_city=True)


def without(text: str, tokens: Iterable[Mention]) -> str:
    """The text that is left to read, with every position kept."""
    for token in tokens:
        text = text[: token.start] + "\0" * (token.end - token.start) + text[token.end :]
    return text


def words_in(text: str) -> list[str]:
    """Japanese has no spaces, so three of its characters count as a word."""
    return re.findall(r"[ぁ-龥]{1,3}|(?<!')[^\W\dぁ-龥][\w\u0900-\u0963']*", text)


def fold(text: str) -> str:
    """Lower case without accents, character for character, so that positions are kept."""
    return text.lower() if text.isascii() else "".join(map(_plain, text))


@cache
def _plain(letter: str) -> str:
    if letter.isdecimal():
        return str(int(letter))
    if letter in LOOKALIKES or "\u0900" <= letter < "\u2000" or "ぁ" <= letter <= "힣":
        return LOOKALIKES.get(letter, letter)  # these scripts would come apart
    return unicodedata.normalize("NFKD", letter)[0].lower()[0]


@cache
def phrases_of(language: str) -> list[tuple[str, list[str]]]:
    """Each entry of a language's file: the names before its colon, and a pattern a phrase."""
    text = (files(__package__) / "words" / f"{language}.txt").read_text(encoding="utf-8")
    lines = [line for line in text.splitlines() if not line.startswith("#")]
    entries = [entry.split(": ", 1) for line in lines for entry in line.split("; ")]
    if language == "en":
        entries = [[row.column, row.words] for row in QUANTITIES if row.words] + entries
    return [(names, re.split(r"(?<![=!]), ", _pattern(phrases))) for names, phrases in entries]


def _entries(language: str) -> list[tuple[str, str]]:
    """The names and one pattern for each entry, in the order in which they are tried."""
    return [
        (names, "|".join(chosen))
        for several_words in (True, False)  # so that "au lieu de" is not read as "au"
        for names, phrases in phrases_of(language)
        if (chosen := [phrase for phrase in phrases if (" " in phrase) == several_words])
    ]


def _pattern(phrases: str) -> str:
    return re.sub(r"\((?!\?)", "(?:", fold(phrases).replace("*", f"{LETTER}*"))


@cache
def _words(language: str) -> tuple[re.Pattern[str], list[list[Kind]]]:
    entries = [entry for entry in _entries(language) if entry[0] not in NOT_KINDS]
    either = "|".join(f"({pattern})" for _, pattern in entries) or NO_WORD
    meanings = [[kind_named(name) for name in names.split()] for names, _ in entries]
    return re.compile(r"(?=\w)" + whole(either, language)), meanings


@cache
def _common(language: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w'])(?:{_all_of('common', language)})\b")


@cache
def _cue(cue: Cue, language: str) -> re.Pattern[str]:
    return re.compile(whole(_all_of(cue, language) or NO_WORD, language))


def _all_of(meaning: str, language: str) -> str:
    return "|".join(pattern for names, pattern in _entries(language) if names == meaning)


def _calendar(language: str) -> tuple[list[str], list[str]]:
    from babel.dates import get_day_names, get_month_names

    def weekday(number: int) -> str:
        name = fold(get_day_names("wide", locale=language)[number])
        short = re.escape(fold(get_day_names("abbreviated", locale=language)[number]).rstrip("."))
        if language in ("ja", "ko"):
            return rf"{name}|(?<=\(){short}(?=\))"
        forms = {
            "ru": f"{name[:-1]}[аыуеия]?" if name[-1] in "ае" else f"{name}[ау]?",  # в среду
            "pt": name.replace("-feira", "(?:-feira)?"),
            "de": f"{name}s?",
            "pl": f"{name[:-1]}[aey]" if name[-1] == "a" else name,  # w środę
            "zh": f"(?:星期|周){name[-1].replace('日', '[日天]')}",
        }
        return rf"{forms.get(language, name)}|{short}(?=\.?,? \d\d?(?!\w)|\.?:)"

    months = get_month_names("wide", locale=language)
    return [weekday(n) for n in range(7)], [fold(months[n + 1]) for n in range(12)]


def _units(language: str) -> Iterator[tuple[str, str]]:
    from babel.units import format_unit

    for unit in TRANSLATED_UNITS:
        samples = (
            fold(format_unit(count, unit.cldr, length, locale=language))
            for count in (1, 2, 5)
            for length in ("long", "short", "narrow")
        )
        spellings = {sample[1:].strip() for sample in samples if sample[0].isdigit()}
        yield unit.symbol, "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
