"""What a comparison is between, when the question names only one side of it, or neither."""

from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from weather_agent.basics.text import folded
from weather_agent.facts.question import Form, Question
from weather_agent.reader import dates, steps
from weather_agent.reader.clock_times import has_clock_time
from weather_agent.reader.cues import Cue
from weather_agent.reader.looking_back import in_the_past
from weather_agent.reader.parsed import ParsedQuestion
from weather_agent.reader.phrases import has
from weather_agent.reader.topic import PlaceAndTime, Topic


class Comparison(NamedTuple):
    form: Form  # with nothing to set against, it may be a trend or a plain question after all
    legs: list[PlaceAndTime]
    against: list[PlaceAndTime] = []


def compared_legs(
    reading: ParsedQuestion,
    before: Topic,
    question: Question,
    legs: list[PlaceAndTime],
    now: datetime,
) -> Comparison:
    form, leg = question.form, legs[0]
    if reading.than:
        return _with_named(reading, before, legs, now)
    if len(legs) > 1:
        was_by_day = any(each.per for each in before.questions)
        is_by_day = question.per and (reading.manner.per or was_by_day)
        each_by_day = form is Form.RANK and is_by_day and len({each.date for each in legs}) == 1
        return Comparison(form if each_by_day or form is Form.TREND else Form.COMPARE, legs)
    rivals = [each for each in before.legs if folded(each.place) != folded(leg.place)]
    is_one_of_them = reading.places and 0 < len(rivals) < len(before.legs)
    if is_one_of_them and reading.manner.form and not (reading.manner.per or reading.times):
        return Comparison(Form.COMPARE, [leg], rivals)  # "is London the driest?"
    several_days = dates.spans_days(leg.date, now)
    if form is Form.RANK:
        recent = [each.date for each in [leg, *before.previous] if dates.spans_days(each.date, now)]
        date = recent[0] if recent and (several_days or not reading.manner.per) else ""
        return Comparison(form, [PlaceAndTime(leg.place, date)])
    lists_days = has(r",|\b(?:and|or)\b", " ".join(reading.times))
    of_days = lists_days or not _was_elsewhere(before, leg)
    was_ranked = any(each.form is Form.RANK for each in before.questions)
    if several_days and was_ranked and reading.follows and not (reading.places or reading.times):
        return Comparison(Form.RANK, [leg])  # "and warmer?"
    if several_days and of_days and _asks_which_at_a_time(reading):
        return Comparison(Form.RANK, [leg])  # "Saturday and Sunday, which is warmer?"
    if reading.kind == "fragment" and not reading.manner.form:  # the same again, for elsewhere
        against = [_moved_along(other, before.legs[0], leg) for other in before.against]
        itself = any(o.place == leg.place and dates.same(o.date, leg.date, now) for o in against)
        if against and not itself and not (several_days and reading.times):
            return Comparison(form, legs, against)
        return Comparison(form if form is Form.TREND else Form.AMOUNT, legs)
    return _with_earlier(reading, before, form, leg, now) or _with_present(reading, form, leg, now)


def place_by_place(topic: Topic) -> list[Topic]:
    """Where each of several places is set against its own other day, each is a question."""
    places = [leg.place for leg in topic.legs]
    if len(places) < 2 or places != [leg.place for leg in topic.against]:
        return [topic]
    pairs = zip(topic.legs, topic.against, strict=True)
    return [replace(topic, legs=[leg], against=[other]) for leg, other in pairs]


def _with_named(
    reading: ParsedQuestion, before: Topic, legs: list[PlaceAndTime], now: datetime
) -> Comparison:
    """Set against what follows "than"."""
    assert reading.than
    place, time = reading.than
    unsaid = not reading.times and Cue.THAT not in reading.cues
    if time and reading.past:  # "was Sunday colder than Monday?"
        time = in_the_past(time, now)
    if time and time.lower() == "last year":
        legs = [leg._replace(date=dates.day_of(leg.date or "today", now)) for leg in legs]
        time = steps.a_year_before(legs[0].date, now) or time
    elif time and (legs[0].date in ("", "now") or (unsaid and dates.is_over(time, now))):
        legs = [PlaceAndTime(leg.place, dates.counterpart(time, now)) for leg in legs]
    if place is None and time and len({leg.place for leg in legs}) == len(legs) > 1:
        return Comparison(Form.COMPARE, legs, [leg._replace(date=time) for leg in legs])
    other = PlaceAndTime(legs[0].place if place is None else place, time or legs[0].date)
    if other in legs:  # "is it warmer than here?", when the talk was of here
        others = [leg for leg in [*legs, *before.previous] if leg != other]
        legs = others[:1] or [PlaceAndTime(other.place, "tomorrow")]
    return Comparison(Form.COMPARE, legs, [other])


def _with_earlier(
    reading: ParsedQuestion, before: Topic, form: Form, leg: PlaceAndTime, now: datetime
) -> Comparison | None:
    """Set against what was asked before: "would Saturday be better?", "which is warmer?"."""
    old = before.legs[0] if before.legs else leg
    old = old._replace(date=dates.day_of(old.date, now)) if form is Form.TREND else old
    if before.legs and reading.times and _narrows(old, leg, now):
        return Comparison(Form.AMOUNT, [leg])  # "would late morning be better?"
    if form is not Form.COMPARE or not before.legs:
        return None
    was_elsewhere = _was_elsewhere(before, leg)
    if was_elsewhere and _asks_which_at_a_time(reading):
        others = [each._replace(date=leg.date) for each in before.previous]
        return Comparison(form, list(dict.fromkeys([*others, leg])))  # "which is cooler on Sunday?"
    if reading.places or reading.times:
        return _with_last_asked(reading, before, leg, now)
    if before.against:
        return Comparison(form, [leg], before.against)
    if dates.spans_days(leg.date, now) and Cue.WHICH in reading.cues and not was_elsewhere:
        return Comparison(Form.RANK, [leg])
    refers = before.previous and reading.cues & {Cue.WHICH, Cue.THAT, Cue.COMPARE}
    return Comparison(form, [leg], before.previous) if refers else None


def _with_last_asked(
    reading: ParsedQuestion, before: Topic, leg: PlaceAndTime, now: datetime
) -> Comparison | None:
    """Set a new place or time against the last."""
    form, old = Form.COMPARE, before.legs[0]
    is_same_place, overlaps = old.place == leg.place, dates.overlap(old.date, leg.date, now)
    if before.against and not reading.places and before.against[0].place != old.place:
        return Comparison(form, [leg], [each._replace(date=leg.date) for each in before.against])
    if _was_elsewhere(before, leg) and is_same_place and not reading.times:  # "are we warmer?"
        return Comparison(form, [leg], before.previous)
    only_the_new_has_a_time = old.date in ("", "now") and leg.date not in ("", "now")
    if not is_same_place and ((overlaps and reading.times) or only_the_new_has_a_time):
        return Comparison(form, [leg], [old._replace(date=leg.date)])  # "any better there?"
    new_day = old.date not in ("", "now") and bool(is_same_place or reading.times)
    new_place = old.date == leg.date and not reading.times
    if (is_same_place and overlaps) or not (new_day or new_place):
        return None
    if new_day and has_clock_time(old.date) and dates.is_whole_day(leg.date, now):
        return Comparison(form, [leg], [old._replace(date=dates.day_of(old.date, now))])
    return Comparison(form, [leg], before.legs)


def _narrows(old: PlaceAndTime, new: PlaceAndTime, now: datetime) -> bool:
    """Whether it is some hours of the day just spoken of, so that there is nothing to set apart."""
    are_days = all(dates.start_of(each.date, now) for each in (old, new))
    is_part = not dates.is_whole_day(new.date, now) and dates.overlap(old.date, new.date, now)
    return old.place == new.place and are_days and is_part


def _asks_which_at_a_time(reading: ParsedQuestion) -> bool:
    """Whether it asks "which?" with a time but no place, and so may be of days or of places."""
    return Cue.WHICH in reading.cues and bool(reading.times) and not reading.places


def _was_elsewhere(before: Topic, leg: PlaceAndTime) -> bool:
    """Whether the last question but one was about another place."""
    return bool(before.previous) and before.previous[0].place != leg.place


def _with_present(
    reading: ParsedQuestion, form: Form, leg: PlaceAndTime, now: datetime
) -> Comparison:
    """Set against here or now: "is it warmer in Miami?", "will Sunday be colder?"."""
    if Cue.WHICH in reading.cues and reading.places:  # "which part of Spain is warmest?"
        return Comparison(Form.AMOUNT, [leg])
    as_it_is = form is Form.COMPARE and not reading.manner.future
    if form is Form.TREND and not reading.times:
        is_by_day = dates.is_today(leg.date, now) and not dates.is_night(leg.date, now)
        keeps = is_by_day and not (reading.manner.searching or Cue.WHEN in reading.cues)
        return Comparison(form, [leg if keeps else PlaceAndTime(leg.place)])
    if as_it_is and reading.places and leg.place and leg.date in ("", "now"):
        return Comparison(form, [PlaceAndTime(leg.place, "now")], [PlaceAndTime("", "now")])
    if as_it_is and dates.is_today(leg.date or "today", now):
        return Comparison(form, [leg._replace(date="today")], [leg._replace(date="yesterday")])
    starts_today = dates.overlap(leg.date, "today", now)
    if not leg.date or dates.includes_now(leg.date, now) or (form is Form.TREND and starts_today):
        return Comparison(Form.TREND, [PlaceAndTime(leg.place) if leg.date == "now" else leg])
    present = dates.counterpart(leg.date, now)
    present = "now" if dates.same(present, leg.date, now) else present
    return Comparison(Form.COMPARE, [leg], [leg._replace(date=present)])


def _moved_along(other: PlaceAndTime, old: PlaceAndTime, new: PlaceAndTime) -> PlaceAndTime:
    """The other side of a comparison, which takes on whichever place or time it shared."""
    return PlaceAndTime(
        *(after if mine == was else mine for mine, was, after in zip(other, old, new, strict=True))
    )
