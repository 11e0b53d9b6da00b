"""Whether a word such as "rain" is asserted, denied, or only mentioned."""

from typing import Literal

from weather_agent.check.kinds import Kind
from weather_agent.check.reading.clauses import FRAME, NAME, Clause
from weather_agent.check.scopes import Context
from weather_agent.check.vocabulary import Mention

FALLS: set[Kind] = {"wet", "rain", "heavy-rain", "snow", "heavy-snow"}
FALLS |= {"thunder", "hail", "storm", "soaking"}
SKIES: set[Kind] = {"sunny", "fair", "cloudy"}
ADJECTIVES: set[Kind] = {"hot", "warm", "cold", "dry", "wet", "sunny", "fair", "calm"}
ADVISED: set[Kind] = {"umbrella", "sunscreen", "coat", "gloves", "shorts", "fleece"}
ADVISED |= {"air-con", "watering"}
WARMTH: set[Kind] = {"frost", "ice", "freezing", "hot", "warm", "cold"}


def stance(token: Mention, context: Context) -> Literal["asserted", "denied"] | None:
    """It is None if the word is only mentioned, or if it is unclear what a "not" denies."""
    clause = context.clause
    if token.kind in ADVISED:
        return _advice(token, clause)
    if _is_only_mentioned(token, clause):
        return None
    if clause.has("not"):
        return "denied" if _is_denied(token, clause) else None
    if clause.sentence.english and _may_be_turned_round(token, clause):
        return None
    if token.kind == "dry":
        return "denied"
    stands_alone = clause.measures or (clause.has("will") and not clause.has("or"))
    others = clause.joined
    if clause.has(*SKIES):  # neither "no rain, with sun" nor "grey, and no wind" denies the sky
        others = [other for other in others if other.start < clause.start and not other.has(*FALLS)]
    if not stands_alone and any(other.has("not") for other in others):
        return None  # "no rain, snow or fog"
    return None if _is_waved_off(token, context) else "asserted"


def answer_of(context: Context) -> bool | None:
    """Whether the draft opens with a yes or a no, in those words or in others."""
    first, *others = context.opening.clauses
    for clause in (first, *others[:1]):
        if clause.has("yes", "no"):
            return clause.has("yes")
    is_terse = context.opening.english and not (first.strange_words() or first.ends_with("but"))
    if first.has("not") and is_terse:
        rest = [token for token in first.tokens if token.kind not in ("not", "if")]
        asked = context.question.folded
        if all(t.kind in FRAME and first.sentence.folded[t.start : t.end] in asked for t in rest):
            return False  # "Not tomorrow", "I wouldn't"
    is_of_a_thing = any(question.has(*ADVISED) for question in context.asked)
    if is_of_a_thing and not first.has("maybe", *ADVISED) and first.mentions("needless", "needed"):
        return not first.mentions("needless")
    return None


def _advice(token: Mention, clause: Clause) -> Literal["asserted", "denied"] | None:
    """As in "take an umbrella" and "no coat needed", but not "don't forget your sunscreen"."""
    negations = clause.all("not")
    if len(negations) > 1 or clause.sentence.has("if", "maybe", "until", "except", "air-con"):
        return None
    if negations:
        near = clause.distance(token, negations[0]) <= 3
        return "denied" if near and not clause.has("absent") else None
    if clause.mentions("needless"):
        return "denied"
    # In "take a coat and gloves", the verb stands in the clause before.
    around = [clause] if clause.strange_words() else clause.statement[:2]
    is_worn = any(part.has("wear") for part in around)
    return "asserted" if is_worn and not any(part.has("not") for part in around) else None


def _is_only_mentioned(token: Mention, clause: Clause) -> bool:
    if token.start < clause.sentence.label or clause.has("warning", "ensemble"):
        return True  # "Rain: none"
    if token.kind in ADJECTIVES and clause.sentence.english and clause.describes_a_thing(token):
        return True  # "a hot tub", "warm layers", "a clear winner"
    if clause.sentence.english and NAME.match(clause.sentence.text, token.start):
        return True  # "the Windy City"
    if clause.has("usually") and not clause.has("will"):
        return True
    if clause.before(token, "after", "before", "than", "from", "until", within=1):
        return not clause.has("days") or token.kind == "dry"  # "after the rain"
    figures = [figure.value for figure in clause.measures]
    if token.kind in FALLS:  # "0 mm of rain", "a 5% chance of snow"
        return any(figure.unit == "%" or not figure.ends[0] for figure in figures)
    if token.kind in WARMTH:
        return clause.sentence.has("feels_like", "sea_temperature")
    if token.kind == "dry":  # "dry after some early drizzle"
        return clause.has(*FALLS) or bool(clause.before(token, "stops", within=1))
    if token.kind in ("calm", "sunny", "cloudless"):  # "clear air", "0 hours of sunshine"
        hours = any(figure.unit == "h" for figure in figures)
        return hours or clause.has("wave_height", "sea_temperature", "index", "visibility")
    return False


def _may_be_turned_round(token: Mention, clause: Clause) -> bool:
    """Whether strange words may deny it: "nary a drop o' rain", "snow is out of the question"."""
    named = (each.end for each in clause.all("place", "days", "hours") if each.end <= token.start)
    is_the_subject = clause.sentence.folded.startswith((" is ", " are ", "'s "), token.end)
    end = clause.end if is_the_subject else token.start
    return bool(clause.strange_words(max(named, default=0), end))


def _is_denied(token: Mention, clause: Clause) -> bool:
    negation, *more = clause.all("not")
    word, english = clause.sentence.folded[negation.start : negation.end], clause.sentence.english
    if more or token.kind == "dry" or clause.has("starts", "stops", "after", "lasts"):
        return False
    if english and word != "no" and clause.has("always"):
        return False  # "it won't rain all day"
    between = sum(t.kind != token.kind for t in clause.all("maybe", "fog", *FALLS, *WARMTH))
    if clause.distance(token, negation) > 2 + between:
        return False
    if negation.start < token.start or not english:
        return True
    # "Rain is not expected" and "rain-free" deny it. "Rain won't last" does not.
    closes = clause.words_after(negation) < 2 and "'" not in word
    return closes or bool(clause.after(negation, "will", within=1))


def _is_waved_off(token: Mention, context: Context) -> bool:
    """Whether it is played down, as in "you'll dodge the rain", or has just been denied."""
    clause = context.clause
    if clause.has("absent") or (clause.has("maybe") and clause.has("low", "change")):
        return True
    said = [*clause.earlier, *(other for sentence in context.earlier for other in sentence.clauses)]
    denials = (c.has("dry") or (c.has("not") and c.has(token.kind)) for c in said)
    vague = token.kind in ("rain", "wet") and not clause.has("days", "hours", "figure")
    return vague and any(denials)
