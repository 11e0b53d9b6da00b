from datetime import UTC, datetime

import pytest

from weather_agent.errors import InputError, NoCommuteError
from weather_agent.period.commute import next_trips, read_commute
from weather_agent.period.resolve import resolve_period

FRIDAY = datetime(2026, 12, 25, 10, tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("8 and 17:30", "08:00 and 17:30 on weekdays"),
        ("I commute at 8 and 5:30", "08:00 and 17:30 on weekdays"),
        ("7.45am, 6 p.m. every day", "07:45 and 18:00 every day"),
        ("0730 and 1700", "07:30 and 17:00 on weekdays"),
        ("21:00 and 6", "21:00 and 06:00 on weekdays"),
        ("12pm and 12am", "12:00 and 00:00 on weekdays"),
    ],
)
def test_a_commute_is_read_and_reads_back_the_same(text, meant):
    assert str(read_commute(text)) == meant == str(read_commute(meant))


@pytest.mark.parametrize("text", ["early", "25 and 26", "1 2 3 4 5"])
def test_what_is_no_commute_is_refused_with_an_example(text):
    with pytest.raises(InputError, match="8 and 17:30"):
        read_commute(text)


@pytest.mark.parametrize(
    ("when", "saved", "found"),
    [
        ("my commute", "8 and 17:30", ["2026-12-25T17:30", "2026-12-28T08:00"]),
        ("commute", "8 and 17:30 daily", ["2026-12-25T17:30", "2026-12-26T08:00"]),
        ("Tuesday's commute", "8 and 17:30", ["2026-12-29T08:00", "2026-12-29T17:30"]),
        ("Monday morning commute", "8 and 17:30", ["2026-12-28T08:00"]),
        ("my morning commute", "8 and 17:30", ["2026-12-28T08:00"]),
        ("my evening commute", "8 and 17:30", ["2026-12-25T17:30"]),
        ("my evening commute", "8, 16:00 and 19:00", ["2026-12-25T19:00"]),
        ("Monday evening commute", "8 and 16:00", ["2026-12-28T16:00"]),
        ("tonight's commute", "8 and 17:30", ["2026-12-25T17:30"]),
        ("tonight's commute", "7:30 and 17:30", ["2026-12-25T17:30"]),
        ("tonight's commute", "21:00 and 6", ["2026-12-25T21:00", "2026-12-26T06:00"]),
        ("my afternoon commute", "8 and 18:15", ["2026-12-25T18:15"]),
        ("my morning commute", "5:30 and 14:00", ["2026-12-28T05:30"]),
    ],
)
def test_the_trips_that_are_meant(when, saved, found):
    period = next_trips(when, resolve_period(when, FRIDAY, commute=read_commute(saved)))
    assert [f"{trip.start:%Y-%m-%dT%H:%M}" for trip in period.spans] == found


def test_with_none_saved_only_a_rush_hour_can_be_looked_up():
    (rush,) = resolve_period("Monday morning commute", FRIDAY).spans
    assert f"{rush.start:%d %H:%M} to {rush.end:%d %H:%M}" == "28 07:00 to 28 10:00"
    with pytest.raises(NoCommuteError):
        resolve_period("my commute tomorrow", FRIDAY)
