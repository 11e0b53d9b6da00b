"""The `Intent` of a remark that saves or stops something: a preference or a watch."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from weather_agent.places.query import IN_DOUBT
from weather_agent.reader import remarks, replies, watch_talk
from weather_agent.reader.conversation import follow
from weather_agent.reader.cues import Cue
from weather_agent.reader.doubts import TERSE
from weather_agent.reader.intent import Intent, declined
from weather_agent.reader.legs import corrected
from weather_agent.reader.lookups import REMEMBER, PlannedCall
from weather_agent.reader.parsed import ParsedQuestion
from weather_agent.reader.phrases import has
from weather_agent.reader.topic import Topic
from weather_agent.reader.unread import words_of

LONGEST_REPLY = 8  # words, in an answer to "Where are you?"


def second_thought(question: str, reading: ParsedQuestion, home: str) -> ParsedQuestion:
    """Straight after a `home` is saved, "no, York" corrects it and "undo" takes it back."""
    if reading.kind == "never mind" and has(watch_talk.WITHDRAWS, question):
        return replace(reading, kind="not home")
    is_bare = reading.kind == "fragment" and reading.length <= TERSE and not reading.times
    if is_bare and reading.corrects and len(reading.places) == 1 and reading.places[0]:
        return replace(reading, kind="statement", memories={"home": corrected(home, reading)})
    return reading


def memories_in(reading: ParsedQuestion, before: Topic) -> dict[str, str]:
    """What to save: what is stated, and a plain answer to "Where are you?"."""
    is_reply = reading.kind == "fragment" and reading.length <= LONGEST_REPLY
    names_one = len(reading.places) == 1 and reading.places[0]
    if before.asked == "home" and is_reply and names_one and not reading.away:
        return reading.memories | {"home": reading.places[0]}
    return reading.memories


def of_settings(reading: ParsedQuestion, before: Topic) -> Intent | None:
    """A preference that is stated or taken back, with no question beside it."""
    if reading.kind == "fragment" and _has_only_units(reading, before):
        return _statement(replace(reading, memories={"units": reading.units}), before)
    if reading.kind == "statement":
        return _statement(reading, before)
    if reading.kind in ("not home", "is home"):
        return _not_home(before) if reading.kind == "not home" else _is_home(before)
    return None


def _has_only_units(reading: ParsedQuestion, before: Topic) -> bool:
    """With no answer to convert, "metric please" can only be meant to last."""
    asks = reading.places or reading.times or reading.manner.form or reading.unread
    names_one = len(reading.units.split(",")) == 1 and bool(reading.units)
    return (
        names_one
        and not reading.cues & {Cue.THAT, Cue.NO_WISH}
        and not (asks or before.questions or before.defined)
    )


def _statement(reading: ParsedQuestion, before: Topic) -> Intent:
    if reading.unread:
        return declined(before, replies.not_saved, reading.unread)
    legs = [] if "home" in reading.memories else before.legs
    units = "" if "units" in reading.memories else before.units
    after = replace(before, legs=legs, units=units, new_home=reading.memories.get("home", ""))
    return Intent(after, saves=saves_for(reading.memories))


def _is_home(before: Topic) -> Intent:
    """Save the place that the conversation is about as home."""
    places = {leg.place for leg in before.legs} - {""}
    if len(places) != 1 or before.lost:
        return Intent(before, reply=replies.WHERE)
    return Intent(before, saves=saves_for({"home": places.pop()}))


def _not_home(before: Topic) -> Intent:
    """Undo a home that this conversation saved. Otherwise ask for one, if home was the topic."""
    if before.old_home is not None:
        undo = PlannedCall(REMEMBER, {"name": "home", "value": before.old_home})
        return Intent(before, saves=[undo])
    at_home = all(not leg.place for leg in before.legs)
    return Intent(before, reply=replies.WHERE if at_home else replies.HOME_STAYS)


def watch(
    question: str,
    reading: ParsedQuestion,
    before: Topic,
    saves: list[PlannedCall],
    now: datetime,
    in_place_of: Sequence[str] = (),
) -> Intent:
    """Save a watch. Its tool sees only the words, so the conversation's place is added to them."""
    topic = follow(before, reading, now)
    place = "" if reading.places else topic.legs[0].place
    words = f"{question.rstrip('.?! ')} in {place}" if place else question
    if topic.legs[0].date:
        words = re.sub(rf"(?i)(?:\b(?:for|on) )?{Cue.THAT_DAY.value}", topic.legs[0].date, words)
    words = words if reading.watching or in_place_of else before.watch
    legs = [leg._replace(date="") for leg in topic.legs]  # a watch's hours end with it
    old = {"name": " ".join(["watch", *in_place_of])} if in_place_of else {}
    return Intent(
        replace(topic, watch=words, watch_numbers=list(in_place_of), legs=legs),
        saves=[*saves, PlannedCall(REMEMBER, {"watch": words, **old})],
        unread=words_of([each for each in reading.unread if each.doubt == "stray"]),
    )


def about_watches(question: str, reading: ParsedQuestion, before: Topic) -> Intent:
    """List the watches or stop one. "Cancel that" stops the one that was just made."""
    after = replace(before, watch="", watch_numbers=[])
    named = remarks.watch_named(question) if reading.kind == "watches" else None
    if named == "watches":
        return Intent(before, saves=saves_for({named: ""}))
    if before.watch_numbers and named in (None, "watch") and has(watch_talk.WITHDRAWS, question):
        if before.watch:
            return Intent(after, saves=saves_for({f"watch {n}": "" for n in before.watch_numbers}))
        if not named:  # a question has come between, which may be what is taken back
            return Intent(after, reply=replies.watch_stays(before.watch_numbers[0]))
    if named:
        return Intent(after, saves=saves_for({named: ""}))
    return Intent(after, reply=replies.SMALL_TALK[reading.kind], unread=words_of(reading.unread))


def saves_for(memories: dict[str, str]) -> list[PlannedCall]:
    return [
        PlannedCall(REMEMBER, {"name": name, "value": value.removesuffix(IN_DOUBT)})
        for name, value in memories.items()
    ]
