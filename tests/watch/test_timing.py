"""Watches with a lead time, and those for when something stops. Added on Friday 25 December."""

import pytest


@pytest.mark.parametrize(
    ("words", "echo", "too_soon", "in_time"),
    [
        ("tell me an hour before it rains", "1 hour before", "12-27 13:30", "12-27 13:45"),
        ("half an hour before the rain", "30 minutes before", "12-27 14:00", "12-27 14:15"),
        ("give me a day's notice of rain", "1 day before", "12-26 14:30", "12-26 14:45"),
        ("the evening before it rains", "beforehand at 18:00", "12-26 17:45", "12-26 18:00"),
        ("warn me of rain the night before", "beforehand at 20:00", "12-26 19:45", "12-26 20:00"),
        ("tell me the morning of any rain", "beforehand at 07:00", "12-27 06:45", "12-27 07:00"),
    ],
)
def test_a_message_waits_for_its_lead_time(add, weather, check, words, echo, too_soon, in_time):
    assert add(words).count(f", told {echo}")
    weather.set("12-27 15", 2, precipitation=3)
    assert check("12-25 10:00") == check(too_soon) == ""
    assert check(in_time).startswith("Rain in Leeds from 15:00 to 17:00")
    assert check("12-27 14:45") == ""


def test_a_watch_with_a_lead_time_stands_and_tells_a_late_forecast_at_once(add, weather, check):
    add("warn me the evening before a frost")
    assert check("12-29 18:00") == ""
    weather.set("12-30 03", 3, temperature=-1)
    assert check("12-29 21:00").startswith("Frost in Leeds from 03:00 to 06:00 tomorrow")


def test_the_day_before_a_date_is_no_lead_time(add):
    assert add("snow the day before New Year").endswith("Thursday 31 December.")


def test_the_end_of_this_rain_is_told_once(add, weather, check):
    for start, hours in ("09", 2), ("12", 1), ("17", 1):
        weather.set(f"12-25 {start}", hours, precipitation=1)
    assert add("tell me when it stops raining").endswith("told once.")
    assert check("12-25 11:15") == check("12-25 12:45") == ""  # an hour's break is no end
    assert check("12-25 13:00") == (
        "No more rain in Leeds from 13:00 today, by the latest forecast. "
        "It is due back from 17:00 to 18:00 today."
    )
    assert check("12-25 13:15") == check("12-25 17:00") == check("12-25 18:00") == ""


def test_rain_that_stops_before_the_first_check_is_told(add, weather, check):
    weather.set("12-25 09", precipitation=1)
    add("tell me when it stops")
    assert check("12-25 10:00").startswith("No more rain")


def test_whenever_asks_for_each_end_but_not_for_one_long_gone(add, weather, check):
    add("tell me whenever the wind drops")
    for start in "12-25 12", "12-26 12", "12-27 12":
        weather.set(start, 2, wind_speed=50)
    times = ["12-25 10:00", "12-25 13:00", "12-25 14:00", "12-26 13:00", "12-26 14:00"]
    times += ["12-27 13:00", "12-27 20:00"]
    assert [check(time)[:15] for time in times] == ["", *["", "No longer windy"] * 2, "", ""]
