"""Where and when a question is about, given where and when the conversation was."""

import re
from datetime import datetime
from itertools import product, takewhile
from string import capwords

from weather_agent.basics.text import folded
from weather_agent.facts import conditions as c
from weather_agent.facts.question import Form, GeneralSubject, Question
from weather_agent.period.hours import is_hours_only
from weather_agent.period.vocabulary import PART_WORDS
from weather_agent.places.query import IN_DOUBT
from weather_agent.reader import dates, joining, steps
from weather_agent.reader.clock_times import has_clock_time
from weather_agent.reader.cues import Cue
from weather_agent.reader.parsed import ParsedQuestion
from weather_agent.reader.phrases import has
from weather_agent.reader.stops import chained, on_shared_day
from weather_agent.reader.times import with_am_or_pm
from weather_agent.reader.topic import PlaceAndTime, Topic
from weather_agent.reader.vocabulary import is_city, is_region, town_of
from weather_agent.weather import quantities as q

MAX_RECALLED = 4
SAME_TIME = r",? ?(?:at )?(?:the )?same time,?"
SUN_TIMES = {GeneralSubject.SUNRISE: "at sunrise", GeneralSubject.SUNSET: "at sunset"}


def next_legs(
    reading: ParsedQuestion, before: Topic, question: Question, now: datetime
) -> list[PlaceAndTime]:
    if stops := _stops(reading, now):
        return stops
    towns = [leg for leg in before.legs if leg.place.removesuffix(IN_DOUBT) not in before.not_towns]
    earlier = _picked(towns, reading, before, now) or [PlaceAndTime()]
    if _is_a_trip(earlier) and (changed := _trip_changed(reading, earlier, now)):
        return changed
    places = _places(reading, before, earlier)
    old = list(dict.fromkeys(leg.date for leg in earlier))
    if reading.times:
        new = _named_dates(reading, before, question, old, now)
    else:
        new = list(dict.fromkeys(_kept(date, reading, before, question, now) for date in old))
    if reading.excluded and question.open_ended:
        new = [date or dates.WHOLE_FORECAST for date in new]
    new = [dates.without(date, reading.excluded, now, inherited=not reading.times) for date in new]
    if places == [leg.place for leg in earlier] and new == old:
        return earlier
    if Cue.ADDS in reading.cues and reading.times and not reading.places:
        new = [*old, *new]
    return [PlaceAndTime(*pair) for pair in product(places, dict.fromkeys(new))]


def _named_dates(
    reading: ParsedQuestion, before: Topic, question: Question, old: list[str], now: datetime
) -> list[str]:
    """The dates of a question that names times, which may count from the `old` ones."""
    ruled_out = [time for time in reading.excluded if not is_hours_only(time)]
    found = "" if any(map(steps.is_a_shift, reading.times)) else before.found.partition("/")[0]
    last_named = found or [*old, *ruled_out][-1]  # "not today but the day after"
    if reading.manner.future and not reading.past and dates.is_over(last_named, now):
        last_named = ""  # "will it freeze in the morning?" is no morning that has gone
    if reading.past and last_named and not _has_begun(last_named, now):
        last_named = ""  # nor is "did it rain overnight?" about a night to come
    keeps_hours = (
        reading.corrects
        or Cue.SAME_HOURS in reading.cues
        or ((before.wish is not None or before.journey) and reading.kind == "fragment")
    )
    times = _in_context(reading.times, question, old[-1])
    are_days = len(old) > 1 and all(dates.is_whole_day(date, now) for date in old)
    if are_days and re.fullmatch(joining.A_PART_OF_THE_DAY, " ".join(times)):
        return [f"{day} {times[0]}" for day in old]  # "Saturday or Sunday?", "in the afternoon?"
    if len(times) == 1 and not reading.past and (is_hours_only(times[0]) or not reading.asks):
        times = [steps.seen_from(old[-1], times[0], now)]
    round_trip = Cue.WAY_BACK in reading.cues
    new = joining.dates_for(times, last_named, now, past=reading.past, round_trip=round_trip)
    if round_trip and not (reading.journey or before.journey):
        new = dates.as_a_stay(new, now)
    if (keeps_hours and not reading.asks) or has(SAME_TIME, " ".join(reading.times)):
        new = [steps.at_hours_of(old[-1], date, now) for date in new]
    return new


def _in_context(times: list[str], question: Question, earlier: str) -> list[str]:
    """In talk of frost, "at 6" is in the morning. "The same time" is that of the last answer."""
    if question.subject in (c.FROST, c.ICE):
        times = with_am_or_pm(times, "frost")
    wants_the_figure = question.form is Form.AMOUNT or (
        question.form is Form.WHETHER and question.subject in (c.WARM, c.HOT)
    )
    if wants_the_figure and question.quantity is q.TEMPERATURE:  # "and by noon?"
        times = [re.sub(r"(?i)^by\b", "at", time) for time in times]
    if not (has_clock_time(earlier) or has(PART_WORDS, earlier)):
        return times
    return [re.sub(SAME_TIME, "", time, flags=re.IGNORECASE).strip() or time for time in times]


def _picked(
    legs: list[PlaceAndTime], reading: ParsedQuestion, before: Topic, now: datetime
) -> list[PlaceAndTime]:
    """The legs that it goes on with: the last ones, "both", "all three" or "the first one"."""
    if len(legs) == 1 and reading.cues & {Cue.TWO, Cue.ALL_OF_THEM}:
        alike = _alike(legs[0], before.seen, of_days=Cue.DAYS in reading.cues)
        if alike[0].place == legs[0].place and dates.spans_days(legs[0].date, now):
            return legs  # "which one?" is of its days
        return alike[-2:] if Cue.TWO in reading.cues else alike[-MAX_RECALLED:]
    if Cue.FIRST in reading.cues:
        return (legs if legs[1:] else before.against or before.previous or legs)[:1]
    return legs[1:2] or legs if Cue.SECOND in reading.cues else legs


def _alike(leg: PlaceAndTime, seen: list[PlaceAndTime], *, of_days: bool) -> list[PlaceAndTime]:
    """The last few that were asked about in turn: places for one time, or times for one place."""
    earlier = [each for each in seen if each != leg]
    if earlier and (of_days or earlier[-1].place == leg.place):
        return [*(each for each in earlier if each.place == leg.place and each.date), leg]
    others = takewhile(lambda each: each.place != leg.place, reversed(earlier))
    by_place = {each.place: each for each in reversed([*others])}
    return [*by_place.values(), leg]


def _is_a_trip(legs: list[PlaceAndTime]) -> bool:
    """Whether there are several places, each with a time of its own."""
    return 1 < len(legs) == len({leg.place for leg in legs}) == len({leg.date for leg in legs})


def _trip_changed(
    reading: ParsedQuestion, stops: list[PlaceAndTime], now: datetime
) -> list[PlaceAndTime]:
    """The trip, where each stop that the question leaves alone keeps its day. It may be empty."""
    if Cue.SWAPS in reading.cues and len(stops) == 2:
        return [stops[1]._replace(date=stops[0].date), stops[0]._replace(date=stops[1].date)]
    if reading.places and (kept := _without(reading.instead_of, stops)) != stops:
        date = reading.times[0] if reading.times else next(s.date for s in stops if s not in kept)
        return [leg if leg in kept else PlaceAndTime(reading.places[0], date) for leg in stops]
    if reading.places or not all(dates.is_whole_day(stop.date, now) for stop in stops):
        return []
    if len(reading.times) == 1 and is_hours_only(reading.times[0]):  # "and in the mornings?"
        return [stop._replace(date=f"{stop.date} {reading.times[0]}") for stop in stops]
    return _without(reading.instead_of, stops) if reading.instead_of else []


def _without(places: list[str], legs: list[PlaceAndTime]) -> list[PlaceAndTime]:
    unwanted = {folded(place.removesuffix(IN_DOUBT)) for place in places}
    return [leg for leg in legs if folded(leg.place.removesuffix(IN_DOUBT)) not in unwanted]


def _stops(reading: ParsedQuestion, now: datetime) -> list[PlaceAndTime]:
    """The stops of a trip, if the question gives each of its places a time of its own."""
    times, marks = reading.times, reading.order
    if len(times) == len(reading.places) + 1 and (shared := on_shared_day(times, now)):
        index, times = shared  # "tomorrow I drive from Leeds at 9 to York at 11"
        marks = re.sub(f"^((?:¶*§){{{index}}}¶*)§", r"\1", marks)
    if len(times) != len(reading.places) or not re.fullmatch("(?:¶§){2,}|(?:§¶){2,}", marks):
        return []
    return list(map(PlaceAndTime, reading.places, chained(times, now)))


def _places(reading: ParsedQuestion, before: Topic, legs: list[PlaceAndTime]) -> list[str]:
    named = list(dict.fromkeys(reading.places))
    earlier = list(dict.fromkeys(leg.place for leg in legs))
    others = list(dict.fromkeys(leg.place for leg in _without(reading.instead_of, legs)))
    if others and others != earlier:  # "Madrid instead of Berlin" keeps the others
        return [*others, *named]
    if not named:
        if Cue.THERE in reading.cues and len(earlier) > 1:
            return [[place for place in earlier if place][-1]]
        if Cue.OVER_THERE in reading.cues and earlier == [""] and any(before.places):
            return [[place for place in before.places if place][-1]]
        return (
            [""] if before.lost and reading.kind == "weather" and not reading.follows else earlier
        )
    if Cue.ADDS in reading.cues:
        return list(dict.fromkeys([*earlier, *named]))
    if reading.corrects and len(named) == len(earlier) == 1 and earlier[0]:
        return [corrected(earlier[0], reading)]
    return named


def corrected(place: str, reading: ParsedQuestion) -> str:
    """The place that a correction means. "No, Missouri" keeps the town, and "no, York" does not."""
    town, region = town_of(place), reading.places[0].removesuffix(IN_DOUBT)
    is_an_area = is_region(region) and not is_city(folded(region))
    if Cue.NAMESAKE in reading.cues or (is_an_area and not is_region(town)):
        return f"{capwords(town) if town.islower() else town}, {region}"
    return reading.places[0]


def _kept(
    date: str, reading: ParsedQuestion, before: Topic, question: Question, now: datetime
) -> str:
    """What becomes of an earlier date in a question that names none."""
    form, manner = question.form, reading.manner
    if Cue.AFTER_THAT in reading.cues:
        searching = form is Form.START
        last = before.found if searching and before.found else date
        return steps.after(last, now, open_ended=searching)
    is_ahead = date and not (dates.is_over(date, now) or dates.includes_now(date, now))
    if Cue.BEFORE_THAT in reading.cues and is_ahead:
        return f"until {date if has_clock_time(date) else dates.day_of(date, now)}"
    asks_more = manner.form in (Form.AMOUNT, Form.STOP, Form.TABLE, Form.LOWEST, Form.HIGHEST)
    asks_more &= not reading.places and _same_thing(question, before, reading)
    if before.found and (asks_more or Cue.THEN in reading.cues):
        return before.found
    by_the_sun = [SUN_TIMES[each.subject] for each in before.questions if each.subject in SUN_TIMES]
    if len(by_the_sun) == 1 and Cue.THEN in reading.cues and question.subject not in SUN_TIMES:
        return f"{date} {by_the_sun[0]}".strip()
    if not reading.asks or (before.against and Cue.BY_HOW_MUCH in reading.cues):
        return date
    if (
        date == "now"
        or dates.is_open_ended(date)
        or _outdates(date, reading, before, question, now)
    ):
        date = ""
    if reading.cues & {Cue.THAT_DAY, Cue.ALL_DAY} and date:
        return dates.day_of(date, now)
    if reading.past and form is not Form.LAST:
        return date if date and _has_begun(date, now) else "since yesterday"
    whole_day = form is Form.HIGHEST or question.subject in SUN_TIMES
    whole_day |= form is Form.START and dates.is_an_hour(date, now)  # "when does it reach 30?"
    return dates.whole_day(date, now) if whole_day else date


def _has_begun(date: str, now: datetime) -> bool:
    return any(test(date, now) for test in (dates.is_over, dates.is_today, dates.includes_now))


def _outdates(
    date: str, reading: ParsedQuestion, before: Topic, question: Question, now: datetime
) -> bool:
    """Whether a new question leaves the earlier date behind."""
    form, manner = question.form, reading.manner
    elsewhere = bool(reading.places) and not reading.follows
    looks_ahead = manner.future or reading.wish is not None or form in (Form.START, Form.TREND)
    same_thing = _same_thing(question, before, reading)
    looks_ahead |= manner.searching
    looks_ahead |= Cue.PRESENT in reading.cues and not same_thing
    is_behind = dates.is_over(date, now) or date == "last night"  # which may not be over by 7am
    next_time = (
        manner.searching
        or (question.per and not dates.spans_days(date, now))
        or question.lasting
        or not (question.per or same_thing)
    )
    return bool(
        form is Form.LAST
        or (form is Form.START and next_time)
        or (is_behind and not reading.past and (looks_ahead or elsewhere))
        or (elsewhere and len({leg.date for leg in before.legs}) > 1)
        or (dates.is_soon(date, now) and (elsewhere or reading.wish is not None))
        # A day left over from earlier must never hide a warning that is in force now.
        or (question.subject is GeneralSubject.WARNINGS and not reading.follows)
    )


def _same_thing(question: Question, before: Topic, reading: ParsedQuestion) -> bool:
    """Whether "when...?" is about the weather that was just spoken of."""
    earlier = [each.quantity for each in before.questions]
    return (
        not reading.subjects
        or isinstance(question.subject, GeneralSubject)
        or question.quantity in earlier
        or Cue.SAME_SPELL in reading.cues
    )
