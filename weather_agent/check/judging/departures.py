"""Claims about setting out on a journey at another time: "leaving at 11 misses the snow"."""

import re

from weather_agent.check.corrections import Objection
from weather_agent.check.kinds import Kind
from weather_agent.check.reading.hours import names_the_time
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention
from weather_agent.facts.journeys import is_clearly_better
from weather_agent.weather.journey import Departure, Hazard
from weather_agent.wording.journeys import hazards
from weather_agent.wording.phrases import long_date

# What stands before a time of leaving. "Leaving at 8 or 9" has two.
LEADS_UP = re.compile(
    r"\b(?:leav\w+|depart\w*|set\w* o(?:ff|ut)|start\w*|go(?:ing)?|wait\w*)"
    r"(?: \w+){0,2} (?:at|until|around)(?: about| around)? (?:[\d: apm]+ or )?$"
)
AVOIDS = r"\b(?:miss|avoid|dodg|escap)\w* (?:all )?(?:the|any) (?:strong )?"
MET: dict[str, set[Hazard]] = {
    "rain": {"rain", "heavy rain"},
    "drizzle": {"rain", "heavy rain"},
    "snow": {"snow"},
    "ice": {"ice"},
    "fog": {"fog"},
    "gusts": {"gusts"},
}
UNCLEAR: set[Kind] = {"not", "mostly", "maybe", "except", "than", "days"}


def objection(token: Mention, context: Context) -> Objection | None:
    clause, sentence = context.clause, context.clause.sentence
    journeys = [way.report.journey for way in context.data.ways if way.report.journey]
    if len(journeys) != 1 or not LEADS_UP.search(sentence.folded, 0, token.start):
        return None
    asked, *others = journeys[0].departures
    named = [each for each in others if token.value[0].instant and names_the_time(token, each.time)]
    said = [clause, *clause.later[:1]] if clause.has("if") else [clause]
    if not named or any(part.has(*UNCLEAR) for part in said):
        return None
    words = sentence.folded[token.end : said[-1].end]
    is_better = any(part.has("better") for part in said)
    if any(_bears_out(words, is_better, departure, asked) for departure in named):
        return None
    return Objection(f"leaving at {named[0].time:%H:%M} meets {hazards(named[0].hazards)}")


def better_day(token: Mention, context: Context) -> Objection | None:
    """Judges "Sunday is the better day", of one journey that was looked up for several days."""
    clause, data = context.clause, context.data
    days = clause.all("days")
    if len(days) != 1 or clause.has("not", "maybe", "if", "hours") or not context.opens_the_text:
        return None
    departures = {way: way.report.journey.departures[0] for way in data.ways if way.report.journey}
    named = [way for way in departures if data.interpretations(way, days[0].value, None)]
    if len(named) != 1 or len({way.report.place for way in departures}) != 1:
        return None
    chosen = departures[named[0]]
    if not any(is_clearly_better(other, chosen) for other in departures.values()):
        return None
    return Objection(f"leaving on {long_date(chosen.time.date())} meets more bad weather")


def _bears_out(words: str, is_better: bool, departure: Departure, asked: Departure) -> bool:
    """Whether it is no worse, if called better, and is clear of what it is said to avoid."""
    if is_better and departure.trouble > asked.trouble:
        return False
    avoids = re.search(rf"{AVOIDS}({'|'.join(MET)})\b", words)
    # To avoid "the snow" may be to avoid the stretch that the first departure meets, and no other.
    return not (avoids and MET[avoids[1]] & {*departure.hazards}) or (
        2 * departure.trouble <= asked.trouble
    )
