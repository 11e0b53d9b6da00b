"""A watch that leans on the conversation, written out in full: a watch sees only its own words.

will it snow? | tell me if that changes           the forecast that was just given
gusts over 40? | make an alert for that           the question that was just asked
alert me above 30 | make it 32                    the watch that was just made
"""

import re
from datetime import datetime
from typing import NamedTuple

from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.question import GeneralSubject, Subject
from weather_agent.period.clock import SPOKEN_CLOCK
from weather_agent.period.hours import is_hours_only
from weather_agent.places.query import IN_DOUBT
from weather_agent.reader import dates
from weather_agent.reader.figures import BOUND
from weather_agent.reader.lead_times import take_lead_time
from weather_agent.reader.occasions import REPEATS, take_watch
from weather_agent.reader.parsed import ParsedQuestion
from weather_agent.reader.phrases import CORRECTING, has
from weather_agent.reader.reading import parse
from weather_agent.reader.subjects import find_subjects
from weather_agent.reader.times import A_HALF
from weather_agent.reader.topic import Topic
from weather_agent.weather import quantities as q

WORDS_FOR: dict[Subject, str] = {
    c.WET: "rain",
    GeneralSubject.UMBRELLA: "rain",
    c.HEAVY_RAIN: "heavy rain",
    c.SNOW: "snow",
    c.FROST: "frost",
    c.ICE: "ice",
    c.FOG: "fog",
    c.THUNDER: "thunder",
    c.STORM: "a storm",
    c.WINDY: "wind",
    GeneralSubject.WARNINGS: "any warning",
}
IT_CHANGES = r"\b(?:that|this|it|anything) changes\b"
THAT = (
    r"(?<!\bany )\b(?:that|this|it)"
    r"(?: (?:starts|happens|comes|does)\b|(?=\W*$| (?:here|on|at|every|each)\b))"
)
FOR_GOOD = r" (?:in future|from now on|next time)\b"
IT_PASSES = r"\bit(?:'?s)?(?= (?:\w+ ){0,3}(?:over|above|below|under) -?\d+(?P<unit> ?[a-z°]*))"

FIGURE = r"(?<![\w:.-])-?\d+(?:[:.]\d+)?(?: ?[ap]m)?"
NEW_FIGURE = (
    r"(?:(?:can you |please |lets |let's )?(?:make|change|set|lower|raise|move|do|say)"
    r"(?: (?:it|that|the \w+))?(?: to)? )?(?:at |over |above |below |under )?"
    rf"(?P<figure>{FIGURE})(?P<unit> ?(?:°?[cf]|degrees|inch\w*|cm|mm|mph|km/?h|kph|knots))?"
    r"(?: (?:instead|then|please|actually))?(?:,? not -?[\d:.]+)?\W*"
)
ANOTHER = (
    r"^\W*(?:(?:and|ok|great|also|then|please)\W+)*(?:(?:add|set(?: up)?|make|do) )?"
    r"(?:one|another(?: one)?)(?: up)? (?:for|if|when)\b"
)
CHANGE_TO = r"\bchange (?:it|that|(?:the|my)(?: \w+)? (?:alert|watch))(?: from \S+)? to\b"
NARROWS = r"\b(?:only|just)\b"
AS_WELL = r"\b(?:also|too|as well|same for)\b|^\W*and (?:if|when|for)\b"
INSTEAD = r"\binstead\b|\bi meant?\b|\bmake (?:it|that)\b|^\W*(?:no|sorry)\b"
LINKS = r"\b(?:and|also|too|as well|same|only|just|but|please|instead|for|if|when|make it)\b"
WITHDRAWS = (
    r"^(?!.*\b(?:how|why|did|should|but|except|do ?n[o']?t (?:cancel|delete|remove|stop))\b)"
    r".*\b(?:cancel|scrap|forget|delete|remove|undo|never ?mind|nvm|stop|any ?more)\b"
)


class Request(NamedTuple):
    words: str
    replaces: bool = False  # the watch that was just made


def in_full(question: str, before: Topic, now: datetime) -> Request:
    """The question, unchanged unless it asks for a watch and leaves part of it unsaid."""
    if before.on_watches:
        question = re.sub(ANOTHER, "notify me of", question, flags=re.IGNORECASE)
        question = re.sub(r"(?i)^(list|show(?: me)?) them\W*$", "list my watches", question)
    reading = parse(question)
    if take_watch(question)[0]:
        words = _with_topic(question, reading, before, now) if before.questions else question
        return Request(words)
    if before.watch and not before.watch_numbers and (half := re.fullmatch(A_HALF, question)):
        return Request(
            re.sub(rf"(?i)\bat {SPOKEN_CLOCK}", rf"\g<0>{half[1]}", before.watch, count=1)
        )
    if before.watch and before.watch_numbers and not has(r"\b(?:what|how|will|is it)\b", question):
        change = re.sub(CHANGE_TO, "make it", question, flags=re.IGNORECASE)
        return _amended(before.watch.rstrip(".?! "), change, parse(change)) or Request(question)
    return Request(question)


def _with_topic(question: str, reading: ParsedQuestion, before: Topic, now: datetime) -> str:
    """Put the weather that was being talked about in the place of "that" or "it"."""
    asked = before.questions[0]
    if has(IT_CHANGES, question):
        when = "" if reading.times else before.legs[0].date
        when = dates.day_of(when, now) if is_hours_only(when) else when  # or it would be a habit
        return f"notify me if the forecast {f'for {when} ' if when else ''}changes"
    if find_subjects(take_watch(question)[1])[0]:
        return question
    if figure := re.search(IT_PASSES, question, re.IGNORECASE):
        unit = figure["unit"].strip()
        is_in_degrees = has(r"^(?:°|[cf]\b|deg|cel|fah)", unit)
        is_its_own = asked.quantity in (q.SNOWFALL, q.WIND, q.GUSTS) and not is_in_degrees
        name = "snow" if asked.quantity is q.SNOWFALL else getattr(asked.quantity, "name", "")
        return re.sub(IT_PASSES, name, question, flags=re.IGNORECASE) if is_its_own else question
    words = _words_for(asked.subject) or ("the forecast" if has(REPEATS, question) else "")
    if not words or reading.subjects:
        return question
    plain = re.sub(FOR_GOOD, "", question.rstrip(".?! "), flags=re.IGNORECASE)
    plain = re.sub(r"(?i)\bif (?:so|one (?:is|gets) issued|one comes(?: out)?)\b", "of that", plain)
    named, count = re.subn(THAT, words, plain, count=1, flags=re.IGNORECASE)
    return named if count else f"{plain} {words}" if take_lead_time(plain)[0] else question


def _words_for(subject: Subject) -> str:
    if isinstance(subject, Condition) and subject.unit is not None:
        side = "above" if subject.above else "below"
        return f"{subject.quantity.name} {side} {subject.threshold:g} {subject.unit}".strip()
    return WORDS_FOR.get(subject, "")


def _amended(watch: str, question: str, reading: ParsedQuestion) -> Request | None:
    """The last watch with another figure, time, place or subject. None for any other remark."""
    bare = re.sub(CORRECTING, "", question, flags=re.IGNORECASE)
    turns_round = re.fullmatch(rf"(?:make (?:it|that) )?({BOUND[4:]})\W*", bare, re.IGNORECASE)
    if turns_round and len(re.findall(BOUND, watch)) == 1:  # "no, under 20"
        return Request(re.sub(BOUND, turns_round[1], watch), replaces=True)
    if (new := re.fullmatch(NEW_FIGURE, bare, re.IGNORECASE)) and has(FIGURE, watch):
        return _with_figure(watch, new["figure"], new["unit"] or "")
    named = " ".join(re.sub(LINKS, "", bare, flags=re.IGNORECASE).strip(" ,.?!").split())
    adds, replaces = has(AS_WELL, question), has(INSTEAD, question)
    if take_lead_time(question)[0] and not (reading.subjects or reading.places):
        return Request(f"{watch}, {named}", replaces=True)
    if len(reading.excluded) == 1 and not (reading.times or reading.subjects or reading.places):
        return Request(_without(watch, reading.excluded[0]), replaces=True)
    if reading.unread or bool(reading.subjects) + bool(reading.places) + bool(reading.times) != 1:
        return None
    if reading.times:
        return _with_time(watch, question, " ".join(reading.times))
    if (limit := re.search(BOUND, question)) and not (adds or find_subjects(question)[1]):
        return Request(f"{re.sub(BOUND, '', watch)} {limit[0]}", replaces=True)
    if reading.places and (adds or replaces):
        return Request(_in_place(watch, reading.places[0]), replaces=not adds)
    if reading.subjects and (adds or replaces) and not reading.manner.verb_first:
        return Request(f"notify me if {named} {_where_and_when(watch)}".strip(), replaces=not adds)
    return None


def _where_and_when(watch: str) -> str:
    """What a watch for other weather keeps of this one."""
    old = parse(take_lead_time(watch)[1])
    times = [] if has(REPEATS, watch) else old.times
    places = " and ".join(place.removesuffix(IN_DOUBT) for place in old.places if place)
    return " ".join([f"in {places}" if places else "", *times]).strip()


def _with_figure(watch: str, figure: str, unit: str) -> Request | None:
    """Only a watch with one figure leaves no doubt which is meant."""
    old = list(re.finditer(rf"{FIGURE}{'(?: ?[a-z°/]+)?' if unit else ''}", watch, re.IGNORECASE))
    if len(old) != 1:
        return None
    half = re.search("(?i) ?[ap]m", old[0][0])
    figure += half[0] if half and not has("[ap]m", figure) else unit
    return Request(f"{watch[: old[0].start()]}{figure}{watch[old[0].end() :]}", replaces=True)


def _with_time(watch: str, question: str, when: str) -> Request | None:
    if has(NARROWS, question):
        return Request(_only_at(watch, when), replaces=True)
    if has(REPEATS, watch) and has(INSTEAD, question) and is_hours_only(when):
        clock = f"at {when.removeprefix('at ')}"
        return Request(re.sub(rf"(?i)\bat {SPOKEN_CLOCK}", clock, watch, count=1), replaces=True)
    old = parse(watch).times
    if has(INSTEAD, question) and len(old) == 1 and old[0] in watch:
        return Request(watch.replace(old[0], when), replaces=True)
    return None


def _only_at(watch: str, when: str) -> str:
    if has(REPEATS, watch) and (days := re.fullmatch(r"(?i)(?:on )?(\w+)s", when)):
        return re.sub(r"(?i)\b(?:every|each)(?: day)?|daily", f"every {days[1]}", watch, count=1)
    return f"{watch}, {when}"


def _without(watch: str, when: str) -> str:
    return _only_at(watch, "weekdays") if has("weekends", when) else f"{watch}, except {when}"


def _in_place(watch: str, place: str) -> str:
    old, new = (name.removesuffix(IN_DOUBT) for name in [*(parse(watch).places or [""])[:1], place])
    return (
        watch.replace(old, new or "home") if old and old in watch else f"{watch} in {new or 'home'}"
    )
