"""A follow-up changes the parts of the question that it names, and keeps the rest."""

from dataclasses import replace
from datetime import datetime

from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.question import Form, GeneralSubject, Question, Subject
from weather_agent.reader import dates, phrases
from weather_agent.reader.comparing import compared_legs
from weather_agent.reader.legs import next_legs
from weather_agent.reader.reading import ParsedQuestion
from weather_agent.reader.topic import PlaceAndTime, Topic
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import Quantity

# Asked whether or when, a quantity stands for its being notable.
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
BETTER: dict[Subject, Condition] = {c.WET: c.DRY, GeneralSubject.UMBRELLA: c.DRY, c.WINDY: c.CALM}
RAINY = (q.PRECIPITATION, q.CHANCE, q.SNOWFALL, GeneralSubject.UMBRELLA, GeneralSubject.WEATHER)
UNWELCOME = (c.WET, c.SNOW, c.WINDY, c.HUMID, c.COLD)
MORE_OR_LESS = r"\b(?:more|less|higher|lower|above|below)\b"
TIMINGS = (Form.START, Form.STOP, Form.LAST, Form.DURATION)
COMPARISONS = (Form.COMPARE, Form.RANK, Form.TREND)
CLOTHES = (
    GeneralSubject.UMBRELLA,
    GeneralSubject.COAT,
    GeneralSubject.GLOVES,
    GeneralSubject.LIGHT_CLOTHES,
    c.BURNING,
)
VAGUE = (
    GeneralSubject.WEATHER,
    GeneralSubject.BAD_WEATHER,
    GeneralSubject.UMBRELLA,
    GeneralSubject.CLOTHES,
    GeneralSubject.COAT,
)


def follow(before: Topic, reading: ParsedQuestion, now: datetime) -> Topic:
    """The topic once `reading` has been said."""
    anew = _asks_anew(reading, before)
    questions = (
        _questions(reading, before)
        if anew
        else [_asked_again(each, reading) for each in before.questions]
    )
    same_wish = not anew or (reading.says(r"\b(?:best|better|good)\b") and not reading.subjects)
    wish = before.wish if same_wish and reading.wish is None else reading.wish
    legs = next_legs(reading, before, questions[0], now)
    against: list[PlaceAndTime] = []
    if questions[0].form in COMPARISONS and wish is None:
        form, legs, against = compared_legs(reading, before, questions[0], legs, now)
        questions = (
            [Question()]
            if form is Form.AMOUNT
            else [replace(each, form=form) for each in questions]
        )
    return replace(
        before,
        questions=[
            replace(each, open_ended=wish is None and _is_open_ended(each, legs))
            for each in questions
        ],
        legs=legs,
        against=against,
        previous=before.legs if legs != before.legs else before.previous,
        wish=wish,
        units=reading.units or before.units,
        years=reading.years or before.years,
        commuting=reading.commuting
        or (before.commuting and not (reading.places or (anew and reading.times))),
        past=reading.past or (before.past and not anew and not reading.times),
        present=reading.says(phrases.PRESENT) and not reading.manner.future
        if anew
        else before.present,
        found="",
    )


def _asks_anew(reading: ParsedQuestion, before: Topic) -> bool:
    """Otherwise it is the same question, for another place or time: "and Sunday?"."""
    if reading.asks or not before.questions:
        return True
    return bool(reading.places and reading.times and not reading.follows and not before.asked)


def _asked_again(question: Question, reading: ParsedQuestion) -> Question:
    """The 20 of "above 20?" means something else once the units change."""
    subject = question.subject
    if reading.units and isinstance(subject, Condition) and subject.unit == "":
        return Question(subject.quantity)
    return question


def _questions(reading: ParsedQuestion, before: Topic) -> list[Question]:
    manner, earlier = reading.manner, before.questions[0] if before.questions else Question()
    own: list[Subject] = [
        subject for subject in reading.subjects if subject is not GeneralSubject.WEATHER
    ]
    form = manner.form
    if (
        own == [GeneralSubject.BAD_WEATHER]
        and form is Form.COMPARE
        and earlier.subject in UNWELCOME
    ):
        own = [earlier.subject]  # "worse than today?"
    if not form and manner.per:  # "which days will it rain?", "which day will be dry?"
        form = Form.WHETHER if c.WET in own or c.SNOW in own else Form.START
    if not form and manner.searching and not reading.times:  # "any frost coming?"
        form = Form.START
    if (
        form is Form.AMOUNT
        and earlier.form is Form.COMPARE
        and reading.says(r"^\W*(?:by )?how much(?: by| \w+er)?\W*$")
    ):
        return [replace(each, yes_or_no=False) for each in before.questions]
    shared = Question(
        per=manner.per or ("day" if form is Form.RANK else None),
        lasting=manner.lasting,
        activity=reading.activity,
    )
    if form is Form.RANK and earlier.form is Form.RANK and not manner.per:  # "and the worst?"
        shared = earlier
    if not reading.subjects and form is not Form.RANK:  # "how cold?" is of the same long search
        shared = replace(shared, open_ended=earlier.open_ended)
    subjects = own or [_meant(reading, form, earlier.subject)]
    return [_put(replace(shared, subject=subject), form, reading) for subject in subjects]


def _put(question: Question, form: Form | None, reading: ParsedQuestion) -> Question:
    """The form that the words have, or the one that goes without saying for this subject."""
    manner, subject = reading.manner, question.subject
    direct = subject in CLOTHES or reading.wish is not None or form in (Form.COMPARE, Form.USUAL)
    direct |= subject is c.FROST and reading.says("scrap|de-?ic|defrost|cover")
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
    if form is Form.STOP and subject is c.DRY and reading.says(r"dry (?:up|out)"):
        subject = c.WET
    if form is Form.USUAL and isinstance(subject, Quantity) and reading.says(MORE_OR_LESS):
        subject = Condition(subject, not reading.says("less|lower|below"), 0)
    colder = subject in q.OTHER_TEMPERATURES and reading.says(r"\bco(?:ld|ol)(?:er|est|ing)\b")
    if (manner.less or colder) and form in COMPARISONS and question.quantity:  # "less windy"
        subject = Condition(
            question.quantity, isinstance(subject, Condition) and not subject.above, 0
        )
    yes_or_no &= form not in (Form.STOP, Form.HIGHEST, Form.LOWEST)
    return replace(question, subject=subject, form=form, yes_or_no=yes_or_no)


def _meant(reading: ParsedQuestion, form: Form | None, earlier: Subject) -> Subject:
    """The subject of a question that names none: "how much?", "when does it stop?"."""
    quantity = earlier.quantity if isinstance(earlier, Condition) else earlier
    if form is Form.USUAL:  # "is that normal?" does not ask whether it is colder
        return GeneralSubject.WEATHER if isinstance(quantity, GeneralSubject) else quantity
    if reading.says("percent") and quantity in RAINY:
        return q.CHANCE
    if reading.says(r"\b(?:better|best|nice|good|improv)"):
        return (
            BETTER.get(earlier, GeneralSubject.WEATHER)
            if form is Form.COMPARE and not reading.activity
            else GeneralSubject.WEATHER
        )
    if form in (Form.STOP, Form.AMOUNT) and earlier in (c.STEADY_RAIN, c.HEAVY_RAIN):
        return c.WET
    if (
        form is None
        or form in (Form.TABLE, Form.CHANGE)
        or reading.wish is not None
        or reading.activity
        or reading.says("weather|forecast")
    ):
        return GeneralSubject.WEATHER
    return _in_form(reading, form, earlier)


def _in_form(reading: ParsedQuestion, form: Form, earlier: Subject) -> Subject:
    """The earlier subject, or the nearest that can be asked about in this way."""
    windy = getattr(earlier, "quantity", earlier) in (q.WIND, q.GUSTS, q.DIRECTION, q.WAVES)
    if reading.says(r"how (?:strong|fast)|(?:die|calm)\w* down|pick\w* up") or (
        windy and form is Form.STOP
    ):
        return earlier if earlier in (q.UV, c.BURNING) else q.WIND
    if form in TIMINGS and earlier in (GeneralSubject.SUNRISE, GeneralSubject.SUNSET):
        return earlier
    if form in TIMINGS and not isinstance(NOTABLE.get(earlier, earlier), Condition):
        return c.WET
    if form in (Form.STOP, Form.START) and earlier is c.DRY and not reading.manner.searching:
        return c.WET
    if form is Form.AMOUNT and earlier in (*VAGUE, c.DRY, q.CHANCE, c.THUNDER, c.STORM):
        return c.WET
    return earlier


def _is_open_ended(question: Question, legs: list[PlaceAndTime]) -> bool:
    """With no period named, "when" and "next" search the whole forecast."""
    if any(leg.date for leg in legs):
        return all(dates.is_open_ended(leg.date) for leg in legs)
    warming = question.form is Form.TREND and question.quantity is q.TEMPERATURE
    searches = isinstance(question.subject, Condition) and (warming or question.form is Form.START)
    return searches or question.open_ended
