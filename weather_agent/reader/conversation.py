"""A follow-up changes the parts of the question that it names, and keeps the rest."""

from dataclasses import replace
from datetime import datetime

from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.question import Form, GeneralSubject, Question, Subject
from weather_agent.period.hours import is_hours_only
from weather_agent.reader import dates, past_years
from weather_agent.reader.clock_times import has_clock_time
from weather_agent.reader.comparing import compared_legs
from weather_agent.reader.cues import Cue
from weather_agent.reader.journeys import Journey
from weather_agent.reader.legs import next_legs
from weather_agent.reader.parsed import ParsedQuestion
from weather_agent.reader.topic import PlaceAndTime, Topic
from weather_agent.reader.wishes import AFTER_DARK
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import Quantity

# In a question of whether or when, a quantity means its notable state: "any wind?" is "windy?".
NOTABLE: dict[Subject, Condition] = {
    q.PRECIPITATION: c.WET,
    q.CHANCE: c.WET,
    q.SNOWFALL: c.SNOW,
    q.WIND: c.WINDY,
    q.GUSTS: c.GUSTY,
    q.HUMIDITY: c.HUMID,
    q.CLOUD: c.CLOUDY,
    q.UV: c.BURNING,
}
BETTER: dict[Subject, Condition] = {
    c.WET: c.DRY,
    GeneralSubject.UMBRELLA: c.DRY,
    c.WINDY: c.CALM,
    q.WIND: c.CALM,
    q.GUSTS: c.CALM,
}
RAINY = (q.PRECIPITATION, q.CHANCE, q.SNOWFALL, GeneralSubject.UMBRELLA, GeneralSubject.WEATHER)
UNWELCOME = (c.WET, c.SNOW, c.WINDY, c.HUMID, c.COLD)
TIMINGS = (Form.START, Form.STOP, Form.LAST, Form.DURATION)
HAVE_TIMES = (
    GeneralSubject.SUNRISE,
    GeneralSubject.SUNSET,
    GeneralSubject.WARNINGS,
    q.AIR,
    q.POLLEN,
)
COMPARISONS = (Form.COMPARE, Form.RANK, Form.TREND)
CLOTHES = (
    GeneralSubject.UMBRELLA,
    GeneralSubject.COAT,
    GeneralSubject.GLOVES,
    GeneralSubject.LIGHT_CLOTHES,
    c.BURNING,
)
EARLIER_PLACES = {
    Cue.OTHER_PLACE: slice(-2, -1),
    Cue.BOTH: slice(-2, None),
    Cue.ALL_THREE: slice(-3, None),
}
# The answer for a journey does not tell of these.
NOT_ON_THE_WAY = (*HAVE_TIMES, GeneralSubject.COAT, GeneralSubject.CLOTHES, GeneralSubject.GLOVES)
VAGUE = (
    GeneralSubject.WEATHER,
    GeneralSubject.BAD_WEATHER,
    GeneralSubject.UMBRELLA,
    GeneralSubject.CLOTHES,
    GeneralSubject.COAT,
)


def follow(before: Topic, reading: ParsedQuestion, now: datetime) -> Topic:
    """The topic once `reading` has been said."""
    if reading.past_years or _keeps_to_past_years(reading, before):
        return _of_past_years(before, reading, now)
    before = _without_asides(before, now)
    if before.past_years:  # only its places and its subject hold for the forecast
        legs = list(dict.fromkeys(PlaceAndTime(leg.place) for leg in before.legs))
        questions = [Question(before.questions[0].subject)]
        before = replace(before, past_years=False, legs=legs, questions=questions, years="")
    reading = _in_the_light_of(before, reading, now)
    anew = _asks_anew(reading, before)
    if anew:
        questions = _new_questions(reading, before)
        present = Cue.PRESENT in reading.cues and not reading.manner.future
    else:
        questions = [_asked_again(each, reading) for each in before.questions]
        present = before.present
    same_wish = not anew or (Cue.BETTER in reading.cues and not reading.subjects)
    wish = before.wish if same_wish and reading.wish is None else reading.wish
    if wish is not None and questions[0].form is Form.COMPARE:  # a search does not compare
        questions = [replace(each, yes_or_no=False) for each in questions]
    if wish is not None and reading.after_dark:
        wish = wish | AFTER_DARK
    legs = next_legs(reading, before, questions[0], now)
    if all(dates.is_night(leg.date, now) for leg in legs):
        questions = [_at_night(each) for each in questions]
    if journey := _journey(reading, before, legs, now):
        wish = None
        if Cue.WAY_BACK in reading.cues and not reading.places:
            legs = legs[::-1]
    unanswered = before.asked == "commute" and not reading.memories
    leaves_commute = reading.places or (anew and (reading.times or unanswered))
    against: list[PlaceAndTime] = []
    if questions[0].form in COMPARISONS and wish is None:
        form, legs, against = compared_legs(reading, before, questions[0], legs, now)
        compared = [replace(each, form=form) for each in questions]
        questions = [_plainly(each) for each in questions] if form is Form.AMOUNT else compared
    places = list(dict.fromkeys(leg.place for leg in [*against, *legs]))
    return replace(
        before,
        questions=[
            replace(each, open_ended=wish is None and _is_open_ended(each, legs))
            for each in questions
        ],
        legs=legs,
        against=against,
        previous=before.legs if legs != before.legs else before.previous,
        places=[*(each for each in before.places if each not in places), *places],
        staying=places[0] if _is_there_now(reading, legs, now) else before.staying,
        wish=wish,
        journey=journey,
        units=reading.units or before.units,
        years=reading.years or before.years,
        commuting=reading.commuting or (before.commuting and not leaves_commute),
        past=reading.past or (before.past and not anew and not reading.times),
        present=present,
        defined=[],
        found="",
    )


def _without_asides(before: Topic, now: datetime) -> Topic:
    """What was asked only for want of a forecast, or of the present, does not carry on."""
    last = before.questions[0] if before.questions else Question()
    if last.form is Form.USUAL and all(dates.is_out_of_reach(leg.date, now) for leg in before.legs):
        return replace(before, questions=[Question(last.subject)])
    undated = [PlaceAndTime(leg.place) for leg in before.previous]
    if last.subject is GeneralSubject.WARNINGS and before.legs == undated:
        return replace(before, legs=before.previous)
    return before


def _in_the_light_of(before: Topic, reading: ParsedQuestion, now: datetime) -> ParsedQuestion:
    """The reading, where the talk so far gives its words another sense than they have alone."""
    if before.defined and Cue.ANY_OF_THAT in reading.cues:
        return replace(reading, kind="weather", subjects=before.defined)
    if before.journey and reading.places == [""] and Cue.WAY_BACK in reading.cues:
        return replace(reading, places=[])
    if before.staying and reading.places == [""] and Cue.HOME not in reading.cues:
        reading = replace(reading, places=[before.staying])
    for cue, which in EARLIER_PLACES.items():
        if cue in reading.cues and not reading.places and before.places[1:]:
            return replace(reading, places=before.places[which], follows=True)
    if reading.times and "§" not in reading.order and _has_its_time(before, reading, now):
        return replace(reading, times=[])
    if Cue.BEFORE_THAT in reading.cues and reading.times == ["night"]:  # "any night before then"
        return replace(reading, times=[])
    is_choosing = before.wish is not None or any(
        each.per or each.lasting for each in before.questions
    )
    names_days = not any(map(is_hours_only, reading.times))
    if is_choosing and Cue.BUSY in reading.cues and reading.only_tells and names_days:
        return replace(reading, times=reading.times[1:], excluded=reading.times[:1])
    return reading


def _has_its_time(before: Topic, reading: ParsedQuestion, now: datetime) -> bool:
    """After "Saturday", "all day" is not today. After "next week", the best morning is then."""
    if Cue.ALL_DAY in reading.cues:
        return any(dates.start_of(leg.date, now) for leg in before.legs)
    is_a_search = reading.wish is not None and dates.spans_days(reading.times[0], now)
    return is_a_search and any(leg.date and dates.spans_days(leg.date, now) for leg in before.legs)


def _is_there_now(reading: ParsedQuestion, legs: list[PlaceAndTime], now: datetime) -> bool:
    """It is so in "I'm in Chicago till Friday", and not in "I'm in Chicago on Friday"."""
    return Cue.IS_THERE in reading.cues and dates.includes_now(legs[0].date, now)


def _plainly(question: Question) -> Question:
    """With nothing to compare, "is it windier?" gets the wind's figures."""
    return Question(question.quantity) if question.quantity else Question()


def _at_night(question: Question) -> Question:
    """Whoever asks how hot a night will be wants its low too."""
    how_hot = question.form is Form.AMOUNT and question.subject in (c.HOT, c.WARM)
    return replace(question, subject=q.TEMPERATURE) if how_hot else question


def _journey(
    reading: ParsedQuestion, before: Topic, legs: list[PlaceAndTime], now: datetime
) -> Journey | None:
    """A journey goes on for as long as its places do. New times are times of leaving."""
    days = [leg.date for leg in legs if dates.is_whole_day(leg.date, now)]
    are_stays = len({leg.place for leg in legs}) == len(legs) and len(set(days)) > 1
    if are_stays or any(dates.spans_days(leg.date, now) for leg in legs):
        return None
    if len({leg.place for leg in legs}) < 2 or reading.journey or reading.places:
        return reading.journey
    if not (journey := before.journey) or not set(reading.subjects).isdisjoint(NOT_ON_THE_WAY):
        return None
    by = reading.travels_by or journey.by
    return Journey(by) if reading.times else journey._replace(by=by)


def _keeps_to_past_years(reading: ParsedQuestion, before: Topic) -> bool:
    goes_on = reading.follows or not reading.asks
    return before.past_years and goes_on and all(map(past_years.is_of_any_year, reading.times))


def _of_past_years(before: Topic, reading: ParsedQuestion, now: datetime) -> Topic:
    """A follow-up, such as "and the coldest?" or "and in Porto?", keeps what it does not name."""
    asked = reading.past_years or past_years.PastQuestion(None)
    goes_on = before.past_years and (reading.follows or not asked.form)
    earlier = before.questions[0] if goes_on else Question()
    own = [each for each in reading.subjects if each is not GeneralSubject.WEATHER]
    subject = own[0] if own else GeneralSubject.WEATHER if asked.form else earlier.subject
    question = replace(earlier, subject=subject)
    places = [leg.place for leg in next_legs(replace(reading, times=[]), before, question, now)]
    parts = reading.times or [asked.season or (before.legs[0].date if goes_on else "")]
    return replace(
        before,
        questions=[past_years.as_asked(question, asked)],
        legs=[PlaceAndTime(place, part) for place in dict.fromkeys(places) for part in parts],
        against=[],
        wish=None,
        journey=None,
        past_years=True,
        commuting=False,
        units=reading.units or before.units,
        years=asked.years or (before.years if goes_on else ""),
    )


def _asks_anew(reading: ParsedQuestion, before: Topic) -> bool:
    """Whether it is a new question. "And Sunday?" is the same one, for another time."""
    if reading.asks or not before.questions:
        return True
    last = before.questions[0]
    is_special = last.subject is GeneralSubject.CONFIDENCE or last.form in COMPARISONS
    if is_special and Cue.SHOW_ME in reading.cues:
        return True
    if last.form is Form.RANK and Cue.THAT_DAY in reading.cues:
        return True
    if last.subject is GeneralSubject.WARNINGS and (reading.travels_by or reading.past):
        return True
    goes_on = reading.follows and not (last.subject is GeneralSubject.WARNINGS or before.against)
    return bool(reading.places and reading.times and not goes_on and not before.asked)


def _asked_again(question: Question, reading: ParsedQuestion) -> Question:
    """The same question, but without a bare figure such as "above 20" if the units change."""
    subject = question.subject
    ends_a_search = any(question.open_ended or has_clock_time(time) for time in reading.times)
    if question.form is Form.START and ends_a_search and not (question.lasting or question.per):
        return Question(subject, Form.WHETHER, yes_or_no=question.yes_or_no)
    if reading.units and isinstance(subject, Condition) and subject.unit == "":
        return Question(subject.quantity)
    wants_degrees = reading.units in ("celsius", "fahrenheit") and not (
        any(reading.places) or reading.times
    )
    if wants_degrees and question.quantity and not question.quantity.unit.startswith("°"):
        return Question(q.TEMPERATURE)  # "what's that in celsius?", after a question about fog
    return question


def _new_questions(reading: ParsedQuestion, before: Topic) -> list[Question]:
    manner, earlier = reading.manner, before.questions[0] if before.questions else Question()
    own: list[Subject] = [each for each in reading.subjects if each is not GeneralSubject.WEATHER]
    form = manner.form
    worse = own == [GeneralSubject.BAD_WEATHER] and form is Form.COMPARE  # "worse than today?"
    if worse and earlier.subject in UNWELCOME:
        own = [earlier.subject]
    if own == [c.CLEAR] and earlier.subject is c.FOG and form is Form.START:
        own, form = [c.FOG], Form.STOP
    if form is Form.COMPARE and Cue.BETTER in reading.cues:  # less rain is better
        own = [BETTER.get(each, each) for each in own]
    if not form and manner.per:  # "which days will it rain?", "which day will be dry?"
        form = Form.WHETHER if c.WET in own or c.SNOW in own else Form.START
        form = Form.RANK if reading.activity and not own else form
    if not form and manner.searching and (manner.lasting or not reading.times):  # "frost coming?"
        form = Form.START
    if form is Form.AMOUNT and earlier.form is Form.COMPARE and Cue.BY_HOW_MUCH in reading.cues:
        return [replace(each, yes_or_no=False) for each in before.questions]
    shared = Question(
        per=manner.per or ("day" if form is Form.RANK else None),
        lasting=manner.lasting,
        activity=reading.activity,
    )
    if form is Form.RANK and earlier.form is Form.RANK and not manner.per:  # "and the worst?"
        shared = earlier
    goes_on = not reading.subjects or (
        form in (Form.HIGHEST, Form.LOWEST) and Cue.WHEN in reading.cues
    )
    if goes_on and form is not Form.RANK:  # "how much?" goes on with a long search
        shared = replace(shared, open_ended=earlier.open_ended)
    subjects = own or [_implied_subject(reading, form, earlier.subject)]
    return [_question_in_form(replace(shared, subject=each), form, reading) for each in subjects]


def _question_in_form(question: Question, form: Form | None, reading: ParsedQuestion) -> Question:
    """The question in the form that was asked, or else in the usual one for its subject."""
    manner, cues, subject = reading.manner, reading.cues, question.subject
    direct = subject in CLOTHES or reading.wish is not None or form in (Form.COMPARE, Form.USUAL)
    direct |= subject is c.FROST and Cue.FROST_CHORE in cues
    yes_or_no = manner.yes_or_no and (direct or not manner.advice)
    if form is None:
        whether = isinstance(subject, Condition) or (
            manner.yes_or_no and manner.verb_first and subject in NOTABLE
        )
        form = Form.WHETHER if whether else Form.AMOUNT
    notable = NOTABLE.get(subject)
    if notable and form in (Form.WHETHER, *TIMINGS):
        subject = notable
    if notable and form is Form.TREND and notable.quantity is subject:  # "is the wind picking up?"
        subject = notable
    if form is Form.STOP and subject is c.DRY and Cue.DRIES_UP in cues:
        subject = c.WET
    if form is Form.STOP and subject is c.CLEAR:  # "will it clear by noon?"
        form = Form.START
    if form is Form.USUAL and isinstance(subject, Quantity) and cues & {Cue.MORE, Cue.LESS}:
        subject = Condition(subject, Cue.LESS not in cues, 0)
    colder = subject in q.OTHER_TEMPERATURES and Cue.COLDER in cues
    if (manner.less or colder) and form in COMPARISONS and question.quantity:  # "less windy"
        above = isinstance(subject, Condition) and not subject.above
        subject = Condition(question.quantity, above, 0)
    yes_or_no &= form not in (Form.STOP, Form.HIGHEST, Form.LOWEST)
    yes_or_no &= form is not Form.RANK or manner.verb_first  # "and the driest?"
    return replace(question, subject=subject, form=form, yes_or_no=yes_or_no)


def _implied_subject(reading: ParsedQuestion, form: Form | None, earlier: Subject) -> Subject:
    """The subject of a question that names none: "how much?", "when does it stop?"."""
    quantity = earlier.quantity if isinstance(earlier, Condition) else earlier
    if form is Form.USUAL:  # "is that normal?" does not ask whether it is colder
        is_afresh = bool(reading.places and reading.times) or isinstance(quantity, GeneralSubject)
        return GeneralSubject.WEATHER if is_afresh else quantity
    if Cue.SAFE in reading.cues and earlier is q.AIR:
        return earlier
    if Cue.PERCENT in reading.cues and quantity in RAINY:
        return q.CHANCE
    if reading.cues & {Cue.BETTER, Cue.NICER} and earlier not in (q.AIR, q.POLLEN):
        compares = form is Form.COMPARE and not reading.activity
        return BETTER[earlier] if compares and earlier in BETTER else GeneralSubject.WEATHER
    if form in (Form.STOP, Form.AMOUNT) and earlier in (c.STEADY_RAIN, c.HEAVY_RAIN):
        return c.WET
    if reading.manner.searching and isinstance(earlier, Condition) and Cue.ANY in reading.cues:
        return earlier  # "any in the forecast?"
    general = reading.wish is not None or reading.activity or Cue.WEATHER in reading.cues
    general = general or (earlier is GeneralSubject.WEATHER and Cue.HOW_BAD in reading.cues)
    if general or form is None or form in (Form.TABLE, Form.CHANGE):
        return GeneralSubject.WEATHER
    return _subject_for_form(reading, form, earlier)


def _subject_for_form(reading: ParsedQuestion, form: Form, earlier: Subject) -> Subject:
    """The earlier subject, or the nearest that can be asked about in this way."""
    windy = getattr(earlier, "quantity", earlier) in (q.WIND, q.GUSTS, q.DIRECTION, q.WAVES)
    if Cue.STRENGTH in reading.cues or (windy and form is Form.STOP):
        return earlier if earlier in (q.UV, c.BURNING) else q.WIND
    if form in TIMINGS and earlier in HAVE_TIMES:
        return earlier
    if form in TIMINGS and not isinstance(NOTABLE.get(earlier, earlier), Condition):
        return c.WET
    if form in (Form.STOP, Form.START) and earlier is c.DRY and not reading.manner.searching:
        return c.WET
    stormy = (c.THUNDER, c.STORM, GeneralSubject.WARNINGS)
    if form is Form.AMOUNT and earlier in (*VAGUE, *stormy, c.DRY, q.CHANCE):
        return c.WET
    return earlier


def _is_open_ended(question: Question, legs: list[PlaceAndTime]) -> bool:
    """With no period named, "when" and "next" search the whole forecast."""
    if any(leg.date for leg in legs):
        return all(dates.is_open_ended(leg.date) for leg in legs)
    warming = question.form is Form.TREND and question.quantity is q.TEMPERATURE
    searches = isinstance(question.subject, Condition) and (warming or question.form is Form.START)
    return searches or question.open_ended
