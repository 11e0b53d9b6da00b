"""The statistics of past years, worked out again the slow and obvious way."""

import random
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from weather_agent.facts.past_years import Query
from weather_agent.weather.past_years import WHOLE_YEAR, DailyRecord, Measure

FIRST = date(2015, 1, 1)
DATES = st.dates(date(2001, 1, 1), date(2001, 12, 31)).map(lambda day: (day.month, day.day))
MEASURES = [Measure(of="high"), Measure(of="precipitation")]
MEASURES += [Measure(of="high", threshold=29), Measure(of="high", threshold=-8, above=False)]


def record(seed, days):
    draw = random.Random(seed)
    columns = {"high": [draw.randint(-10, 30) for _ in range(days)]}
    return DailyRecord(
        FIRST, columns | {"precipitation": [draw.randint(0, 9) for _ in range(days)]}
    )


def every_day(first, last):
    return [first + timedelta(days=n) for n in range((last - first).days + 1)]


@settings(max_examples=60)
@given(st.integers(0, 99), st.integers(1100, 2300), DATES, DATES, st.sampled_from(MEASURES))
def test_the_statistics_of_any_part_of_the_year(seed, days, opens, closes, measure):
    kept = record(seed, days)
    value = {FIRST + timedelta(days=n): each for n, each in enumerate(kept.columns[measure.of])}
    if measure.threshold is not None:
        limit = measure.threshold
        value = {day: v >= limit if measure.above else v <= limit for day, v in value.items()}
    parts = {
        year: every_day(date(year, *opens), date(year + (closes < opens), *closes))
        for year in range(2014, 2023)
    }
    whole = {year: part for year, part in parts.items() if all(day in value for day in part)}
    by_year = {
        year: sum(value[day] for day in part) / (1 if measure.is_summed else len(part))
        for year, part in whole.items()
    }

    found = Query(kept, (opens, closes)).statistics(measure)

    assert found.by_year == pytest.approx(by_year, abs=0.001)
    assert found.usual == pytest.approx(sum(by_year.values()) / len(by_year), abs=0.001)
    for month, figure in found.by_month.items():
        own = [value[day] for part in whole.values() for day in part if day.month == month]
        assert figure == pytest.approx(
            sum(own) / len(whole if measure.is_summed else own), abs=0.001
        )
    if measure.threshold is None:
        known = [day for part in parts.values() for day in part if day in value]
        assert (found.highest.value, found.highest.date) == max((value[d], d) for d in known)
        assert found.lowest.value == value[found.lowest.date] == min(value[d] for d in known)
    elif (opens, closes) != WHOLE_YEAR:
        met = [days for part in whole.values() if (days := [day for day in part if value[day]])]
        assert found.years_with_any == len(met)
        for onset, end in (found.first, 0), (found.last, -1):
            order = every_day(date(1999, *opens), date(2001, 12, 31))
            order = [(day.month, day.day) for day in order] + [(2, 29)]
            ranks = sorted(order.index((days[end].month, days[end].day)) for days in met)
            if ranks and (2, 29) not in [(days[end].month, days[end].day) for days in met]:
                assert (onset.usual.month, onset.usual.day) == order[ranks[(len(ranks) - 1) // 2]]
            assert (onset.seasons if onset else 0) == len(met)


@pytest.mark.parametrize(
    ("northern", "months", "first", "last"),
    [(True, (11, 12, 1, 2), (11, 1), (2, 28)), (False, (6, 7), (6, 1), (7, 31))],
)
def test_a_winter_is_kept_whole_for_its_first_and_last_frost(northern, months, first, last):
    lows = [-1 if day.month in months else 5 for day in every_day(FIRST, date(2019, 12, 31))]
    query = Query(DailyRecord(FIRST, {"high": lows, "low": lows}), WHOLE_YEAR, northern=northern)
    frost = query.statistics(Measure(of="low", threshold=0, above=False))
    assert [(end.usual.month, end.usual.day) for end in (frost.first, frost.last)] == [first, last]


def test_a_year_with_many_days_missing_is_not_counted_as_a_dry_one():
    rain = [
        None if day.year == 2016 and day.month > 6 else 1
        for day in every_day(FIRST, date(2018, 1, 9))
    ]
    query = Query(DailyRecord(FIRST, {"high": rain, "precipitation": rain}), WHOLE_YEAR)
    found = query.statistics(Measure(of="precipitation"))
    assert (found.by_year, found.so_far) == ({2015: 365, 2017: 365}, (2018, 9))
