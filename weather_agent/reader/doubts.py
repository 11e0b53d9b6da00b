"""What a question's unread words could still change, given all else that has been said."""

from weather_agent.facts.question import Form, Subject
from weather_agent.period.hours import is_hours_only
from weather_agent.places.dictionary import is_english, is_name
from weather_agent.places.gazetteer import town_names
from weather_agent.places.query import IN_DOUBT
from weather_agent.reader.clock_times import has_clock_time
from weather_agent.reader.cues import Cue
from weather_agent.reader.parsed import ParsedQuestion
from weather_agent.reader.phrases import has
from weather_agent.reader.scopes import DRESSING
from weather_agent.reader.topic import Topic
from weather_agent.reader.unread import LIMITING, Unread, words_in

TERSE = 4  # words
LONGEST_SLANG = 7  # letters
# A town's forecast does not hold for these, even where the town is known.
HEIGHTS = r"\b(?:top|summit|peak|altitude|ridge|mountains?|hills|slopes|\d+ ?(?:m|ft))\b"


def in_context(reading: ParsedQuestion, before: Topic) -> list[Unread]:
    """The unread words that still matter."""
    weighed = (_weighed(each, reading, before) for each in reading.unread)
    return [each for each in weighed if each]


def mistyped_towns(reading: ParsedQuestion, before: Topic) -> list[Unread]:
    """In as few words as "rain manchster tomorrow", one that is no town was still meant as one."""
    is_terse = reading.length <= TERSE and not reading.manner.verb_first
    return [each for each in reading.unread if is_terse and each.phrase in before.not_towns]


def still_lacks_its_place(reading: ParsedQuestion, before: Topic) -> bool:
    """Whether it goes on about a place that we have not been told, or could not read."""
    starts_afresh = reading.asks and not all(map(is_hours_only, reading.times))
    goes_on = Cue.THERE in reading.cues or not starts_afresh
    # What was declined may have been the very place: "away match, Worcester", "any rain there?".
    points_away = Cue.OVER_THERE in reading.cues or (Cue.THERE in reading.cues and before.declined)
    is_unnamed = points_away and not any([*before.places, *(leg.place for leg in before.legs)])
    is_wanted = is_unnamed or (before.asked == "place" and goes_on)
    asks = reading.kind in ("weather", "fragment")
    return bool(is_wanted) and asks and not (reading.places or reading.memories)


def adds_nothing(reading: ParsedQuestion, before: Topic, after: Topic) -> bool:
    """Whether it is a remark that would only get the last answer again: "so Saturday it is"."""
    is_same = after.legs == before.legs and _subjects(after) == _subjects(before)
    says_more = reading.corrects or reading.units or reading.unsupported
    return is_same and reading.only_tells and not (says_more or before.asked or before.lost)


def is_repeat(reading: ParsedQuestion, before: Topic, after: Topic) -> bool:
    """Whether words that name nothing would get the last answer again. They likely meant more."""
    names_something = reading.subjects or reading.places or reading.units or reading.unsupported
    asked_before = before.questions, before.legs, before.against, before.wish
    is_same = asked_before == (after.questions, after.legs, after.against, after.wish)
    wants_the_figure = reading.manner.form is Form.AMOUNT  # "is that a lot?"
    return is_same and not (names_something or wants_the_figure or before.asked or before.lost)


def compares_with_unknown(reading: ParsedQuestion) -> bool:
    """As in "is that worse than yellow?". To set today against yesterday would be a guess."""
    names_a_side = reading.than or reading.places or reading.times
    is_unclear = any(each.doubt == "question" for each in reading.unread)
    return reading.manner.form is Form.COMPARE and is_unclear and not names_a_side


def _subjects(topic: Topic) -> list[Subject]:
    return [question.subject for question in topic.questions]


def is_guess(place: str) -> bool:
    """Whether nothing but a geocoder's hit says that the word is a place."""
    words = place.removesuffix(IN_DOUBT).lower().split()
    return place.endswith(IN_DOUBT) and not (
        any(map(is_name, words)) or " ".join(words) in town_names()
    )


def lone_word(reading: ParsedQuestion, before: Topic) -> Unread | None:
    """After an answer, a short strange word with no "in" or "and" is as likely thanks as a town."""
    is_awaited = before.asked or before.lost or not before.questions
    says_more = reading.asks or reading.times or reading.follows or reading.manner.yes_or_no
    if is_awaited or says_more or len(reading.places) != 1:
        return None
    word = reading.places[0].removesuffix(IN_DOUBT)
    is_plain = reading.places[0] != word and all(map(is_english, word.lower().split()))
    is_alone = Cue.AT_A_PLACE not in reading.cues
    is_slang = is_guess(reading.places[0]) and len(word) <= LONGEST_SLANG
    return Unread(word, "stray") if is_alone and (is_plain or is_slang) else None


def _names_a_garment(unread: Unread, reading: ParsedQuestion) -> bool:
    """As in "shorts or tights?" and "a big coat or a denim one?". The advice covers them all."""
    is_on_clothes = reading.subjects and set(reading.subjects) <= set(DRESSING)
    return bool(is_on_clothes) and _is_loose(unread)


def _names_an_event(unread: Unread, reading: ParsedQuestion, before: Topic) -> bool:
    """In talk of the weather, what has a clock time is a plan: "netball on Saturday at 9?"."""
    is_timed = any(map(has_clock_time, reading.times)) and not reading.manner.verb_first
    is_plain = all(is_english(word.lower()) for word in unread.words)
    return bool(before.questions) and is_timed and is_plain and _is_loose(unread)


def _is_loose(unread: Unread) -> bool:
    """Whether it is neither a place, a time, a figure nor a limit."""
    limits = LIMITING & set(words_in(unread.phrase.lower())) or has(r"\d", unread.phrase)
    return unread.doubt in ("question", "stray") and not limits


def _weighed(unread: Unread, reading: ParsedQuestion, before: Topic) -> Unread | None:
    """With a day named, "for my party" is chatter. So is "at the harbour" with a town named."""
    if unread in mistyped_towns(reading, before):
        return unread._replace(doubt="place")
    if unread.doubt in ("day", "hour"):
        goes_on = any(leg.date for leg in before.legs) and has(
            r"^(?:for|at|during)\b", unread.phrase
        )
        return None if reading.times or (goes_on and reading.kind == "weather") else unread
    if _names_a_garment(unread, reading) or _names_an_event(unread, reading, before):
        return None
    is_away = any(leg.place for leg in before.legs) and has(r"\bthe\b", unread.phrase)
    if unread.doubt == "place" and (any(reading.places) or is_away):
        return unread._replace(doubt="question") if has(HEIGHTS, unread.phrase) else None
    return unread
