"""Whole answers: the wording for each question's form, with yes or no first where that fits."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from weather_agent.basics.clock import HOUR
from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.normal import compared_days
from weather_agent.facts.question import Form, GeneralSubject, Question, Subject
from weather_agent.facts.scope import Scope
from weather_agent.weather import quantities as q
from weather_agent.weather.quantities import Quantity
from weather_agent.weather.report import Report
from weather_agent.wording import (
    advice,
    amounts,
    comparisons,
    extras,
    journeys,
    next_hours,
    past_years,
    searches,
    sun,
    timings,
)
from weather_agent.wording.changes import changes
from weather_agent.wording.climate import climate, compare_climates, normal
from weather_agent.wording.languages import in_english
from weather_agent.wording.overview import overview
from weather_agent.wording.phraser import Phraser, Reply
from weather_agent.wording.phrases import capital, joined, long_date, place_label, short_place
from weather_agent.wording.tables import table
from weather_agent.wording.trips import suits_trips, trips
from weather_agent.wording.verdicts import whether

GENERAL_WORDINGS: dict[GeneralSubject, Callable[[Phraser], Reply]] = {
    GeneralSubject.WEATHER: overview,
    GeneralSubject.BAD_WEATHER: overview,
    GeneralSubject.UMBRELLA: advice.umbrella,
    GeneralSubject.COAT: advice.coat,
    GeneralSubject.GLOVES: advice.gloves,
    GeneralSubject.LIGHT_CLOTHES: advice.light_clothes,
    GeneralSubject.CLOTHES: advice.clothes,
    GeneralSubject.SUNRISE: sun.sunrise,
    GeneralSubject.SUNSET: sun.sunset,
    GeneralSubject.DAYLIGHT: sun.daylight,
    GeneralSubject.GOLDEN_HOUR: sun.golden_hour,
    GeneralSubject.MOON: sun.moon,
    GeneralSubject.FULL_MOON: partial(sun.next_phase, "full moon"),
    GeneralSubject.NEW_MOON: partial(sun.next_phase, "new moon"),
    GeneralSubject.WARNINGS: extras.warnings,
    GeneralSubject.CONFIDENCE: extras.confidence,
}
MOONS = (GeneralSubject.MOON, GeneralSubject.FULL_MOON, GeneralSubject.NEW_MOON)
SKY_EVENTS = (
    GeneralSubject.SUNRISE,
    GeneralSubject.SUNSET,
    GeneralSubject.DAYLIGHT,
    GeneralSubject.GOLDEN_HOUR,
    *MOONS,
)
NEED_NO_FORECAST = (*SKY_EVENTS, GeneralSubject.WARNINGS)
NO_AMOUNT = (c.FOG, c.THUNDER, c.STORM, c.ICE, c.FREEZING_RAIN, c.SUNNY, c.CLEAR, c.CLOUDY, c.DRY)
# The answer about each of these gives the figures of those quantities too.
TOLD_WITH: dict[Subject, tuple[Quantity, ...]] = {
    **dict.fromkeys([c.WINDY, c.CALM, c.GUSTY, q.WIND], (q.WIND, q.GUSTS)),
    c.WET: (q.PRECIPITATION,),
    c.SNOW: (q.SNOWFALL,),
    c.HUMID: (q.HUMIDITY,),
    c.BURNING: (q.UV,),
    q.FEELS_LIKE: (q.TEMPERATURE,),
    q.WAVES: (q.SEA_TEMPERATURE,),
}


def answer(
    questions: Sequence[Question], scopes: Sequence[Scope], *, name_place: bool = True
) -> str:
    """The answer first, then a reason or two. Each place and period is named once."""
    first = questions[0]
    if routes := [scope for scope in scopes if scope.report.journey]:
        return _paragraph([journeys.answer(questions, routes)], first.yes_or_no)
    if records := [scope.report for scope in scopes if scope.report.past_years]:
        return _paragraph([past_years.answer(first, records)], first.yes_or_no)
    if not in_english(scopes[0].report):
        from weather_agent.wording.foreign import short_answer

        return short_answer(questions, scopes)
    phrasers = [
        Phraser(scope, _place(scope.report, scopes) if name_place else "") for scope in scopes
    ]
    if _are_trips(scopes) and all(map(suits_trips, questions)):
        return capital(trips(phrasers, choose=first.form is Form.COMPARE).text)
    if first.form is Form.COMPARE and (reply := compare_climates(phrasers, first)):
        return _paragraph([reply], first.yes_or_no)
    if first.form is Form.COMPARE and (reply := comparisons.compare(phrasers, first)):
        others = [comparisons.compare(phrasers, question) for question in questions[1:]]
        return _paragraph([reply, *filter(None, others)], first.yes_or_no)

    phrasers, questions = _without_repeats(phrasers), _fitted(questions)
    if len({scope.report.place for scope in scopes}) == 1:
        phrasers[1:] = [replace(phraser, place="") for phraser in phrasers[1:]]
    replies = [_replies(phraser, questions) for phraser in phrasers]
    agreed = len({reply.verdict for each in replies for reply in each}) == 1
    asked = first.yes_or_no and (agreed or len(replies) == 1)
    parts = []
    for number, (phraser, each) in enumerate(zip(phrasers, replies, strict=True)):
        parts.append(_paragraph(each, asked and not number and (agreed or _first_leads(each))))
        if first.form is Form.TABLE:
            rows = table(phraser.scope, by_day=first.per == "day", also=first.quantity)
            parts[-1] += rows and f"\n\n{rows}\n"
    return "\n".join(dict.fromkeys(parts)).strip()


def briefing(report: Report, *, now: datetime) -> str:
    """All that someone heading out should know, in one paragraph."""
    scope = Scope.of(report, now)
    subjects = [GeneralSubject.WEATHER, *fetched(report)]
    if scope.hours and not scope.past and len(scope.dates) <= 2:
        subjects += [q.WIND, GeneralSubject.CLOTHES, GeneralSubject.SUNRISE, GeneralSubject.SUNSET]
    if report.warnings and report.warnings.alerts:
        subjects.append(GeneralSubject.WARNINGS)
    return answer([Question(subject) for subject in subjects], [scope])


def fetched(report: Report) -> list[Quantity | GeneralSubject]:
    """The optional parts that a report has."""
    pollen = report.air and any(hour.pollen for hour in report.air.hours)
    parts: dict[Quantity | GeneralSubject, object] = {
        GeneralSubject.CONFIDENCE: report.confidence,
        q.AIR: report.air,
        q.POLLEN: pollen,
        q.WAVES: report.sea,
    }
    return [subject for subject, part in parts.items() if part]


def extras_of(scope: Scope) -> list[str]:
    """A few sentences on each optional part, for under a heading that names the place and time."""
    phraser = Phraser(scope).without_place_or_time
    questions = [*map(Question, fetched(scope.report))]
    if compared_days(scope):
        questions.append(Question(form=Form.USUAL))
    return [capital(_reply(phraser, question).text) for question in questions]


def _without_repeats(phrasers: Sequence[Phraser]) -> list[Phraser]:
    """Two names for one place, such as "here" and "Athens", get one answer."""
    scopes = (phraser.scope for phraser in phrasers)
    asked = [(s.report.place, s.period, s.report.search, fetched(s.report)) for s in scopes]
    return [phraser for n, phraser in enumerate(phrasers) if asked[n] not in asked[:n]]


def _fitted(questions: Sequence[Question]) -> list[Question]:
    """Subjects that are asked about together share a form, and their answers may overlap."""
    fitted: list[Question] = []
    told: set[Subject] = set()
    for question in questions:
        is_extreme = question.form in (Form.HIGHEST, Form.LOWEST)
        falls = question.quantity is not None and question.quantity.is_summed
        if questions[1:] and is_extreme and (falls or question.subject in NO_AMOUNT):
            fitted.append(replace(question, form=Form.AMOUNT))  # "the high, and the rain"
        elif question.form not in (Form.AMOUNT, Form.WHETHER):
            fitted.append(question)
        elif question.subject not in told:
            fitted.append(question)
            told.update(TOLD_WITH.get(question.subject, ()))
    return fitted


def _replies(phraser: Phraser, questions: Sequence[Question]) -> list[Reply]:
    scope, first = phraser.scope, questions[0]
    if scope.report.search:
        return [searches.windows(phraser, scope.report.search)]
    needs_forecast = first.subject not in NEED_NO_FORECAST and scope.climate_days
    if needs_forecast and not scope.days:
        return [climate(phraser)]
    if needs_forecast:
        phraser = phraser.of(scope.between(scope.start, scope.at(scope.days[-1].date, 24)))
    phraser = phraser.of(phraser.scope.reached)
    replies = [_reply(phraser, first)]
    if questions[1:]:  # "is it hot, and when does it cool down?" may have one answer for both
        said, *others = (_reply(phraser.without_place_or_time, each) for each in questions)
        replies += [reply for reply in others if reply.text != said.text]
    if needs_forecast:
        replies.append(climate(Phraser(scope))._replace(verdict=replies[0].verdict))
    if next_hours.is_about_them(scope, first):
        return [*replies, Reply(next_hours.source(scope), replies[0].verdict)]
    denied = replies[0].verdict is False and first.form is not Form.TREND  # so it names the period
    if first.open_ended and first.subject not in SKY_EVENTS and not (scope.past or denied):
        reach = f"I looked as far as {long_date(phraser.scope.dates[-1])}."
        replies.append(Reply(reach, replies[0].verdict))
    return replies


def _reply(phraser: Phraser, question: Question) -> Reply:
    """A form that does not fit its subject or its hours falls back on how much there is."""
    if question.subject is c.SUNNY and _is_dark_night(phraser.scope):
        question = replace(question, subject=c.CLEAR)
    subject, form = question.subject, question.form
    if form is Form.CHANGE and (told := changes(phraser.scope)):
        return Reply(told)
    if form is Form.USUAL:
        return normal(phraser, question)
    if form is Form.RANK and (reply := comparisons.rank(phraser, question)):
        return reply
    if form is Form.TREND and (reply := comparisons.tendency(phraser, question)):
        return reply
    if isinstance(subject, GeneralSubject):
        return GENERAL_WORDINGS[subject](phraser)
    quantity = subject.quantity if isinstance(subject, Condition) else subject
    if form in (Form.HIGHEST, Form.LOWEST):
        return amounts.extreme(phraser, quantity, high=form is Form.HIGHEST)
    if isinstance(subject, Condition):
        return _of_condition(phraser, subject, question) or amounts.amount(phraser, quantity)
    return amounts.amount(phraser, quantity)


def _of_condition(phraser: Phraser, condition: Condition, question: Question) -> Reply | None:
    match question.form:
        case Form.WHETHER:
            return whether(phraser, condition)
        case Form.START:
            return timings.start(phraser, condition, question)
        case Form.STOP:
            return timings.stop(phraser, condition)
        case Form.LAST:
            return timings.last(phraser, condition)
        case Form.DURATION:
            return timings.duration(phraser, condition)
    if condition in NO_AMOUNT:
        return Reply(whether(phraser, condition).text)
    if condition is c.HUMID:
        return amounts.amount(phraser, q.HUMIDITY)
    if condition.quantity is q.TEMPERATURE:  # "how cold?"
        return amounts.extreme(phraser, q.TEMPERATURE, high=condition.above)
    return None


def _is_dark_night(scope: Scope) -> bool:
    """A night may take in some sun at its ends, but only under the midnight sun is it sunny."""
    dark = any(hour.daylight is False for hour in scope.hours)
    return dark and scope.is_night and not scope.instant


def _paragraph(replies: Sequence[Reply], yes_or_no: bool) -> str:
    first, *others = replies
    word = {True: "Yes", False: "No", None: ""}[first.verdict if yes_or_no else None]
    opening = joined([word, first.text])
    return " ".join(map(capital, dict.fromkeys([opening, *(reply.text for reply in others)])))


def _first_leads(replies: Sequence[Reply]) -> bool:
    """Whether the first verdict can open the answer: no later one says the opposite."""
    return all(reply.verdict in (None, replies[0].verdict) for reply in replies)


def _are_trips(scopes: Sequence[Scope]) -> bool:
    """The same few moments at each of one or two places."""
    moments = {scope.start.replace(tzinfo=None) for scope in scopes}
    brief = all(
        scope.length <= HOUR and scope.hours and not scope.report.search for scope in scopes
    )
    places = {scope.report.place for scope in scopes}
    return (
        brief
        and len(moments) > 1
        and len(scopes) == len(moments) * len(places)
        and not any(s.instant or s.past for s in scopes)
    )


def _place(report: Report, among: Sequence[Scope]) -> str:
    """The town alone, unless it has namesakes."""
    namesakes = {s.report.place.name for s in among if short_place(s.report) == short_place(report)}
    return place_label(report) if report.alternatives or len(namesakes) > 1 else short_place(report)
