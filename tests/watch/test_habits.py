"""Watches that keep to some hours or days. They are added on Friday 25 December."""

import pytest


@pytest.mark.parametrize(
    ("words", "hours"),
    [
        ("rain on weekdays from 6 to 8am", "on weekdays between 06:00 and 08:00"),
        ("ice on school days", "on weekdays"),
        ("tell me whenever it snows on Sundays", "on Sundays"),
        ("fog on any morning", "in the mornings"),
        ("rain but not at night", "between 08:00 and 18:00"),
        ("2 dry hours on weekend afternoons", "on weekend afternoons"),
    ],
)
def test_a_habit_makes_a_standing_watch(add, words, hours):
    assert add(words).endswith(f", {hours}, up to 3 days ahead.")


@pytest.mark.parametrize(
    ("words", "hours"),
    [
        ("frost at night", "at night"),
        ("tell me when there's frost overnight", "at night"),
        ("below 2 at night", "at night"),
        ("frost at night except Sunday", "at night except Sundays"),
        ("fog in the morning or evening", "in the mornings and evenings"),
        ("rain after work", "between 17:00 and 22:00"),
        ("rain during the day", "between 06:00 and 18:00"),
        ("rain during working hours", "on weekdays between 09:00 and 17:00"),
        ("rain at 5pm except Sunday", "between 17:00 and 18:00 except Sundays"),
    ],
)
def test_a_part_of_the_day_with_no_day_is_that_of_every_day(add, words, hours):
    assert add(words).endswith(f", {hours}, up to 3 days ahead.")


@pytest.mark.parametrize("when", ["tonight", "this evening", "until the evening", "at 5pm"])
def test_one_night_or_a_clock_time_is_watched_once(add, when):
    assert "Friday 25 December" in add(f"frost {when}")


def test_only_its_own_hours_are_told_week_after_week(add, weather, check):
    add("rain on Fridays from 7 to 9am")
    weather.set("12-26 07", 2, precipitation=3)
    weather.set("01-01 15", 2, precipitation=3)
    assert check("12-25 12:00") == check("12-31 12:00") == ""
    weather.set("01-01 05", 3, precipitation=3)
    assert check("12-31 20:00") == "Rain in Leeds from 07:00 to 08:00 tomorrow: 3 mm of rain."


def test_a_commute_is_kept_as_it_was(add, run, weather, check):
    run("config", "set", "commute", "8 and 17:30")
    add("rain on my commute")
    run("config", "set", "commute", "11 and 14")
    weather.set("12-28 08", 8, precipitation=2)
    assert check("12-27 20:00") == "Rain in Leeds from 08:00 to 09:00 tomorrow: 2 mm of rain."


def test_the_way_home_is_the_last_trip_of_a_commute(add, run):
    run("config", "set", "commute", "8 and 17:30")
    assert "on weekdays between 17:30 and 18:00, up to" in add("rain on my way home")


def test_a_regular_message_about_the_way_home(add, run, weather, check):
    run("config", "set", "commute", "8 and 20")
    add("every day at 7am, will it rain on my way home?")
    weather.set("12-28 08", 11, precipitation=2)
    assert check("12-28 07:00").startswith("No, it stays dry in Leeds at 20:00 today")


def test_hours_that_differ_from_day_to_day_make_a_watch_each(add, weather, check):
    add("rain outside working hours")
    weather.set("12-25 12", 3, precipitation=2)
    assert check("12-25 10:00") == ""
    weather.set("12-25 18", precipitation=2)
    weather.set("12-26 10", precipitation=2)
    said = check("12-25 11:00")
    assert "from 18:00 to 19:00 today" in said
    assert "from 10:00 to 11:00 tomorrow" in said


@pytest.mark.parametrize(
    ("words", "days"),
    [
        ("send me the forecast on Mondays and Thursdays at 7am", "Monday and Thursday"),
        ("every Tuesday to Saturday at 7am", "Tuesday, Wednesday, Thursday, Friday and Saturday"),
    ],
)
def test_a_regular_message_on_some_days(add, words, days):
    assert add(words).endswith(f"every {days} at 07:00 there.")


def test_a_regular_message_about_a_commute_skips_days_without_one(add, run, weather, check):
    run("config", "set", "commute", "8 and 17:30")
    add("every morning at 7, will it rain on my commute?")
    weather.set("12-28 10", 5, precipitation=2)
    assert check("12-26 07:00") == ""
    assert check("12-28 07:00").startswith("No, it stays dry in Leeds at 08:00 today and at 17:30")


def test_a_dated_watch_leaves_out_what_is_ruled_out(add, weather, check):
    add("rain next week except Tuesday")
    weather.set("12-29 10", 3, precipitation=5)
    assert check("12-28 20:00") == ""
    weather.set("12-30 10", precipitation=5)
    assert "from 10:00 to 11:00 tomorrow" in check("12-29 20:00")


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("tell me an hour before any warning", "as soon as it is known"),
        ("warn me two weeks before it snows", "up to a week"),
        ("above 10 for 3 days", "how long something lasts"),
        ("wind over 20 knots for 2 hours", "how long something lasts"),
        ("rain when my flibber is out", "did not understand “flibber"),
        ("tell me twice a week if it will rain", "cannot make a watch"),
        ("tell me when it is warmest tomorrow", "cannot make a watch"),
        ("every Friday at 5, will it rain?", "Add am or pm"),
        ("rain on weekday mornings except 5 January", "not the same hours"),
        ("rain every other day", "cannot make a watch"),
        ("rain on my commute", "When do you travel?"),
    ],
)
def test_what_cannot_be_kept_to_is_refused(run, weather, words, reason):
    result = run("watch", "add", words)
    assert result.status
    assert reason in result.err
    assert not run("watch", "list").out.strip().startswith("1")
