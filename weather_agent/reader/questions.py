"""What is asked and in which form, where a question may leave either to the one before it."""

from dataclasses import replace

from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.question import Form, GeneralSubject, Question, Subject
from weather_agent.reader.clock_times import has_clock_time
from weather_agent.reader.cues import Cue
from weather_agent.reader.parsed import ParsedQuestion
from weather_agent.reader.topic import Topic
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
VAGUE = (
    GeneralSubject.WEATHER,
    GeneralSubject.BAD_WEATHER,
    GeneralSubject.UMBRELLA,
    GeneralSubject.CLOTHES,
    GeneralSubject.COAT,
)


def new_questions(reading: ParsedQuestion, before: Topic) -> list[Question]:
    manner, earlier = reading.manner, before.questions[0] if before.questions else Question()
    own, form = _subjects_and_form(reading, earlier)
    if form is Form.COMPARE and own[:2] in ([c.WARM, c.COLD], [c.COLD, c.WARM], [c.HOT, c.COLD]):
        return [Question(own[0], form)]  # "warmer or cooler?"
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


def _subjects_and_form(
    reading: ParsedQuestion, earlier: Question
) -> tuple[list[Subject], Form | None]:
    """Those that it names, in the sense that the `earlier` question gives them."""
    own: list[Subject] = [each for each in reading.subjects if each is not GeneralSubject.WEATHER]
    form = reading.manner.form
    if own == [c.CLEAR] and earlier.subject is c.FOG and form is Form.START:
        return [c.FOG], Form.STOP
    worse = own == [GeneralSubject.BAD_WEATHER] and form is Form.COMPARE  # "worse than today?"
    if worse and earlier.subject in UNWELCOME:
        own = [earlier.subject]
    if form in COMPARISONS and (own or [earlier.subject]) == [q.DIRECTION]:  # none is "higher"
        own = [c.CALM if Cue.BETTER in reading.cues else q.WIND]
    if form is Form.COMPARE and Cue.BETTER in reading.cues:  # less rain is better
        own = [BETTER.get(each, each) for each in own]
    return own, form


def asked_again(question: Question, reading: ParsedQuestion) -> Question:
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
    windy &= earlier is not c.STORM
    if Cue.STRENGTH in reading.cues or (windy and form is Form.STOP):
        return earlier if earlier in (q.UV, c.BURNING) else q.WIND
    if form in TIMINGS and earlier is q.VISIBILITY:
        return c.FOG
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
