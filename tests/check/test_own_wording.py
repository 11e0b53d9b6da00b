"""What code writes is held to the same check as what a model writes."""

from datetime import UTC, datetime, timedelta
from itertools import product

from hypothesis import example, given, settings
from hypothesis import strategies as st

from weather_agent.basics.deadline import Deadline
from weather_agent.check import find_faults
from weather_agent.forecaster.forecaster import Forecaster
from weather_agent.services.store import MemoryStore
from weather_agent.settings import Settings
from weather_agent.weather.limits import Limits
from weather_agent.weather.units import Units
from weather_agent.weather.windows import PRESETS
from weather_agent.wording import Bound, Topic, answer, briefing
from weather_agent.wording.bounds import WORDS

PLACES = ["Oslo", "London", "Kolkata", "Denver", "Singapore", "Auckland", "Longyearbyen", "Lisbon"]
NEAR = ["", "today", "tonight", "tomorrow", "tomorrow morning", "next 3 days", "next 10 days"]
PERIODS = [*NEAR, "now", "tomorrow at 5pm", "this weekend", "yesterday", "next 20 days"]
PERIODS += ["2027-11-12", "2025-01-01/2025-03-31"]
SEARCHES = [{"activity": name, "limits": Limits()} for name in [None, *PRESETS]]
SEARCHES += [{"activity": None, "limits": Limits(max_temperature=3, dry_hours_after=2)}]

moments = st.integers(0, 7).map(
    lambda step: datetime(2026, 12, 25, 1, 20, tzinfo=UTC) + step * timedelta(days=26, hours=3)
)
units = st.sampled_from(["metric", "imperial", "uk, knots"]).map(Units().changed)
places = st.sampled_from(PLACES)


def forecaster(now):
    return Forecaster(Settings(demo=True), MemoryStore(), lambda: now)


def assert_true(text, reports, now):
    assert find_faults(text, reports, now=now) == [], text


@settings(max_examples=12)
@example(datetime(2027, 5, 4, 16, 20, tzinfo=UTC), "Kolkata", "yesterday", Units())
@example(datetime(2027, 9, 11, 3, 20, tzinfo=UTC), "Kolkata", "this weekend", Units())
@given(moments, places, st.sampled_from(PERIODS), units)
def test_every_answer_and_the_briefing_pass_the_check(now, place, when, units):
    report = forecaster(now).report(
        place, when, units=units, deadline=Deadline.after(60), include=["air", "sea", "confidence"]
    )
    for topic in Topic:
        assert_true(answer([report], [topic], now=now), [report], now)
    for field, above in product(WORDS, [True, False]):
        for value in [0, *(round(getattr(hour, field) or 0) for hour in report.hours[:12:4])]:
            assert_true(answer([report], now=now, bound=Bound(field, above, value)), [report], now)
    assert_true(briefing(report, now=now), [report], now)


@settings(max_examples=8)
@given(moments, st.lists(st.tuples(places, st.sampled_from(NEAR)), min_size=2, max_size=3), units)
def test_answers_about_several_reports_pass_the_check(now, lookups, units):
    weather = forecaster(now)
    reports = [weather.report(*both, units=units, deadline=Deadline.after(60)) for both in lookups]
    for topics in ([], [Topic.RAIN, Topic.WIND], [Topic.COLD, Topic.COAT], [Topic.DRY]):
        assert_true(answer(reports, topics, now=now), reports, now)


@settings(max_examples=15)
@given(moments, places, st.sampled_from(NEAR), st.sampled_from(SEARCHES), units)
def test_answers_about_windows_pass_the_check(now, place, when, search, units):
    report = forecaster(now).windows(
        place, when, **search, duration=None, units=units, deadline=Deadline.after(60)
    )
    assert_true(answer([report], now=now), [report], now)
