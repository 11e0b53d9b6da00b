"""Whatever code writes from a report is true of it, so the check must pass it."""

import random
from datetime import UTC, datetime, timedelta

import pytest

from weather_agent import Assistant, wording
from weather_agent.check import find_faults
from weather_agent.facts import conditions
from weather_agent.facts.activities import ACTIVITIES
from weather_agent.facts.conditions import Condition
from weather_agent.facts.question import Form, GeneralSubject, Question
from weather_agent.facts.scope import Scope
from weather_agent.weather.quantities import QUANTITIES

CITIES = ["London", "Oslo", "Madrid", "Chicago", "Sydney", "Kolkata", "Miami", "Helsinki"]
PERIODS = ["", "now", "today", "tonight", "tomorrow", "tomorrow morning", "tomorrow at 5pm"]
PERIODS += ["this weekend", "next 3 days", "next 10 days", "yesterday", "last week", "last month"]
PERIODS += ["in 40 days", "Sunday evening"]
CONDITIONS = [value for value in vars(conditions).values() if isinstance(value, Condition)]
SUBJECTS = [*QUANTITIES, *CONDITIONS, *GeneralSubject]
SEEDS = range(len(Form))  # so that each subject meets each form


def world(seed):
    """A demo assistant at some hour of the year, and a source of choices."""
    chance = random.Random(seed)
    now = datetime(2026, 1, 1, 0, 20, tzinfo=UTC) + timedelta(hours=chance.randrange(8760))
    units = chance.choice(["metric", "imperial", "uk", "knots"])
    return Assistant("builtin", clock=lambda: now, demo=True, units=units), now, chance


def answers(seed):
    """Every subject and every form, on one or two reports."""
    assistant, now, chance = world(seed)
    city, when = chance.choice(CITIES), chance.choice(PERIODS)
    second = [(chance.choice(CITIES), when), (city, chance.choice(PERIODS))]
    lookups = dict.fromkeys([(city, when), *chance.sample(second, chance.choice([0, 0, 1]))])
    include = chance.choice([[], ["air", "sea", "confidence"]])
    with assistant:
        reports = [assistant.forecast(*lookup, include=include) for lookup in lookups]
    twelve_hour = {"twelve_hour": chance.random() < 0.5}
    reports = [report.model_copy(update=twelve_hour) for report in reports]
    scopes = [Scope.of(report, now) for report in reports]
    yield wording.briefing(reports[0], now=now), reports[:1], now
    for index, subject in enumerate(SUBJECTS):
        form = list(Form)[(seed + index) % len(Form)]
        per = chance.choice(["day", "night"] if form is Form.RANK else [None, None, "day"])
        question = Question(subject, form, yes_or_no=form is Form.WHETHER, per=per)
        yield wording.answer([question], scopes), reports, now


def windows(seed):
    assistant, now, chance = world(seed)
    limits = [{"dry": True}, {"min_temperature": 20}, {"max_wind": 8, "daylight": True}]
    with assistant:
        for wish in [*limits, *({"activity": name} for name in chance.sample(list(ACTIVITIES), 3))]:
            when = chance.choice(["tomorrow", "next 3 days", ""])
            duration = chance.choice([None, 1, 3])
            report = assistant.windows(chance.choice(CITIES), when, duration=duration, **wish)
            yield wording.answer([Question()], [Scope.of(report, now)]), [report], now


@pytest.mark.parametrize("texts", [answers, windows])
@pytest.mark.parametrize("seed", SEEDS)
def test_all_that_code_writes_passes(texts, seed):
    judged = {text: find_faults(text, reports, now=now) for text, reports, now in texts(seed)}
    assert {text: faults for text, faults in judged.items() if faults} == {}
