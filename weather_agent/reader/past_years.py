"""Questions about past years: "the wettest month", "the hottest ever", "how often?"."""

import calendar
import re
from dataclasses import replace
from typing import NamedTuple

from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.question import Form, Per, Question
from weather_agent.period.finder import find_times
from weather_agent.period.year_parts import SEASONS
from weather_agent.reader.occasions import TIME_OF_YEAR, YEARS
from weather_agent.reader.phrases import has
from weather_agent.weather import quantities as q

SEASON = "|".join(name for name in SEASONS if name != "fall") + "|(?<=the )fall|(?<=\bin )fall"
A_SEASON = rf"(?i)\b(?:(?:in|during|this) )?(?:the )?(?!springs)({SEASON})s?\b"  # Palm Springs
OF_ANY_YEAR = "|".join([*calendar.month_name[1:], SEASON, "christmas", "xmas"])
MOST = r"(?:\w{2,}est|best|worst|most \w+|least \w+)"
USUALLY = r"usual(?:ly)?|normally|typical(?:ly)?|generally|(?:on )?average|historically|tend to"
EVER = (
    r"ever(?: (?:been|got(?:ten)?|recorded|seen|measured|had|reached))?|(?:on )?records?"
    r"|in history|(?:of )?all[ -]time|recorded"
)
A_YEAR = r"(?<!\bin )(?<!half )(?:in a|a|per|each|every) year(?! ago| from)|annual(?:ly)?|yearly"
# With one of these, it is about the forecast.
AHEAD = r"\b(?:will|going to|gonna|tonight|tomorrow|this week\w*|next|forecast)\b"


class PastQuestion(NamedTuple):
    form: Form | None  # None leaves it to the question before
    per: Per | None = None
    season: str = ""
    years: str = ""
    yes_or_no: bool = False


# fmt: off
# The first row that fits is meant. Its words are taken out, but for those in a group.
ROWS: list[tuple[PastQuestion, str]] = [
    (PastQuestion(Form.RANK, "month"),
        rf"({MOST}) (?:months?|season|time of (?:the )?year)(?: of the year)?"
        r"|(?:which|what) (?:months?|time of (?:the )?year)|(rainy|wet|dry)(?= season)"),
    (PastQuestion(Form.RANK, "year"),
        rf"(?:which|what) year|({MOST}) (?:year|(?=(?:{OF_ANY_YEAR})\b(?! (?:day|night)| \d)))"),
    (PastQuestion(Form.START),
        rf"(?=.*\b(?:{USUALLY}|date)\b)(.*?)\bfirst(?= frost| snow| freeze)"),
    (PastQuestion(Form.STOP),
        rf"(?=.*\b(?:{USUALLY}|date)\b)(.*?)\blast(?= frost| snow| freeze)"),
    (PastQuestion(Form.HIGHEST),
        rf"({MOST}.*?)\b(?:{EVER}|it(?:'?s| has) been(?!.*\b(?:today|this|lately|since)\b))"
        r"|(?:record|all[ -]time)[ -](?=high|low|heat|cold|rain|snow|temp)"),
    (PastQuestion(Form.WHETHER),
        r"how (?:often|common|frequently|rare)|(?:does|has|did) it (?:ever|often)(?: been)?"
        rf"|how many(?=.*\b(?:days|nights)\b.*\b(?:{A_YEAR}|{USUALLY}))"),
    (PastQuestion(Form.AMOUNT), rf"{A_YEAR}|month[ -]by[ -]month|all year round"),
]
# These are about past years only if they name no time.
TIMELESS: list[tuple[PastQuestion, str]] = [
    (PastQuestion(Form.RANK, "month"),
        r"(best|worst|nicest|good) time (?=to (?:visit|travel|go to|holiday|vacation))"
        r"|when (?=should (?:i|we) visit)"),
    (PastQuestion(Form.AMOUNT), r"climate(?! change|.*\b(?:now|currently|outside)\b)"),
    (PastQuestion(None), rf"(?=(?:in|during) (?:the )?(?:{SEASON})\b)"),
]
# fmt: on
SAID_ANYWAY = rf"{USUALLY}|{EVER}|{A_YEAR}|{TIME_OF_YEAR}|{YEARS}|days?|nights?|dates?|season"


def take_past_years(text: str) -> tuple[PastQuestion | None, str]:
    """What is asked of past years, if anything is, and the text without the words that say so."""
    if has(AHEAD, text):
        return None, text
    for asked, words in [*ROWS, *TIMELESS]:
        match = re.search(rf"(?i)\b(?:{words})", text)
        if not match or ((asked, words) in TIMELESS and find_times(re.sub(A_SEASON, ";", text))):
            continue
        kept = " ".join(filter(None, match.groups()))
        rest = f"{text[: match.start()]}{kept} {text[match.end() :]}"
        if asked.form is Form.HIGHEST and has(r"\b(?:co[ol][ld]|low|chill)", text):
            asked = asked._replace(form=Form.LOWEST)
        season = re.search(A_SEASON, rest)
        years = re.search(YEARS, rest)
        rest = rest.replace(season[0], ";") if season else rest
        rest = re.sub(rf"(?i)\b(?:{SAID_ANYWAY})\b(?<!christmas day)", " ", rest)
        found = asked._replace(season=season[1] if season else "", years=years[0] if years else "")
        found = found._replace(yes_or_no=has(r"^\W*(?:do|does|did|has|have|is|was|were)\b", text))
        return found, " ".join(re.sub(r"(?i)\bwhite\b", "snowy", rest).split())
    return None, text


def is_of_any_year(time: str) -> bool:
    """Whether a follow-up's time keeps to past years, as "and in May?" does."""
    return has(rf"\b(?:{OF_ANY_YEAR})\b", time) and not has(r"\b(?:this|next|last|\d{4})\b", time)


def as_asked(question: Question, asked: PastQuestion) -> Question:
    """The question in a form that past years can answer. No day is the driest, but a year is."""
    question = replace(question, form=asked.form, per=asked.per) if asked.form else question
    if question.form in (Form.HIGHEST, Form.LOWEST) and isinstance(question.subject, Condition):
        is_cold = question.quantity is q.TEMPERATURE and not question.wants_most
        question = replace(question, form=Form.LOWEST if is_cold else Form.HIGHEST)
    if question.subject is c.DRY and question.form is Form.HIGHEST:
        return replace(question, form=Form.RANK, per="year")
    counts = question.form is Form.WHETHER or question.per == "year"
    return replace(question, yes_or_no=asked.yes_or_no and counts)


# Our own thresholds are for an hour. These are what the same words mean of a day.
LIMITS: dict[object, str] = {
    c.HOT: "high >= 30 °C",
    c.WARM: "high >= 20 °C",
    c.COLD: "high <= 5 °C",
    c.THAW: "high >= 1 °C",
    c.DRY: "precipitation <= 0.9 mm",
    c.STEADY_RAIN: "precipitation >= 5 mm",
    c.HEAVY_RAIN: "precipitation >= 20 mm",
}


def limit_of(question: Question) -> str:
    """The days that it wants counted, unless they are of a kind that is always counted."""
    subject = question.subject
    if question.form in (Form.WHETHER, Form.START, Form.STOP) and subject in LIMITS:
        return LIMITS[subject]
    has_a_figure = isinstance(subject, Condition) and subject.unit is not None
    daily = question.quantity in (q.TEMPERATURE, q.PRECIPITATION, q.SNOWFALL)
    return str(subject) if has_a_figure and daily else ""
