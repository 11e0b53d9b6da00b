"""Each kind of watch, on a moving clock that starts at 09:20 on Friday 25 December."""

from datetime import timedelta

import pytest

from tests.support.weather_server import Reply


def test_frost_is_told_once_and_called_off(add, check, weather, inbox, either_database):
    assert add("Tell me when frost is coming").startswith("Watch 1: frost in Leeds, ")
    assert check("12-25 09:30") == ""
    weather.set("12-27 02", 5, temperature=-2)
    told = check("12-25 10:00")
    assert told.startswith("Frost in Leeds from 02:00 to 07:00 on Sunday: down to -2°C")
    assert check("12-25 10:30") == check("12-26 10:30") == ""
    weather.clear()
    off = "Called off: frost is no longer expected in Leeds from 02:00 to 07:00 tomorrow."
    assert (check("12-26 11:00"), check("12-26 12:00")) == (off, "")
    assert [message.splitlines()[0] for message in inbox.messages] == [told, off]


def test_small_steps_add_up_and_hovering_is_not_news(add, check, weather):
    add("frost")
    said = []
    for hour, low in enumerate([-0.2, 0.4, -0.2, -1.5, -2.5, -3.5, -4], 10):
        weather.set("12-26 02", 4, temperature=low)
        said.append(check(f"12-25 {hour}:00").partition(" ")[0])
    assert said == ["Frost", "", "", "", "", "Update:", ""]


def test_rain_that_moves_by_hours_is_told_again(add, check, weather):
    add("notify me if it will rain")
    said = []
    for hour, start in (10, "12"), (11, "13"), (12, "17"):
        weather.clear()
        weather.set(f"12-26 {start}", 2, precipitation=1)
        said.append(check(f"12-25 {hour}:00"))
    assert said[1] == ""
    assert said[2].startswith("Update: rain in Leeds from 17:00 to 19:00 tomorrow")


def test_a_steady_forecast_gives_each_event_one_message(add, run, weather, clock):
    """From coming into reach, through its course, to being over."""
    for words in "frost", "rain", "over 5 mm of rain", "tell me when it is sunny":
        add(words)
    weather.set("12-28 22", 4, temperature=-1)
    weather.set("12-29 02", 6, temperature=-8)
    weather.set("12-29 12", 10, precipitation=2)
    weather.set("12-30 01", 3, temperature=-1)
    weather.set("12-27 00", 24, cloud_cover=0)
    out = ""
    for _ in range(44):
        clock.now += timedelta(hours=3)
        out += run("watch", "check").out
    assert [out.count(f"Watch {id}.") for id in (1, 2, 3, 4)] == [2, 1, 1, 1], out


def test_gusts_this_weekend_end_with_the_weekend(add, check, weather, run, services, new_assistant):
    echo = add("gusts over 60 km/h in Oban this weekend")
    assert "60 km/h or more in Oban" in echo
    assert echo.endswith("Saturday 26 December to Sunday 27 December.")
    weather.set("12-25 15", 2, wind_gusts=90)
    weather.set("12-28 15", 2, wind_gusts=90)
    weather.set("12-26 15", 2, wind_gusts=55)
    assert check("12-25 10:00") == ""
    weather.set("12-27 15", 2, wind_gusts=85)
    assert "on Sunday: 10 km/h from the east, with gusts of 85 km/h" in check("12-25 11:00")
    asked = services.count("forecast")
    assert (check("12-28 00:00"), run("watch", "list").out) == ("", "")
    assert (services.count("forecast"), new_assistant().preferences.watches.all()) == (asked, [])


def test_a_figure_keeps_its_unit_when_the_user_changes_theirs(add, check, weather, use):
    use(WEATHER_AGENT_UNITS="imperial")
    assert "28°F or colder" in add("alert me when it drops below 28")
    use(WEATHER_AGENT_UNITS="metric")
    assert check("12-25 10:00") == ""
    weather.set("12-26 02", 2, temperature=-5)
    assert "down to 23°F" in check("12-25 11:00")


def test_dry_hours_for_painting(add, check, weather):
    assert "4 hours for painting outdoors (dry weather, " in add("4 dry hours for painting")
    weather.set("12-25 00", 24 * 7, temperature=5)
    assert check("12-25 10:00") == ""
    weather.set("12-26 10", 4, temperature=14)
    assert "painting outdoors in Leeds from 10:00 to 14:00 tomorrow" in check("12-25 11:00")
    weather.set("12-27 10", 4, temperature=19)
    assert check("12-25 12:00") == ""
    weather.set("12-26 16", precipitation=2)  # on the wet paint
    off, instead = check("12-25 13:00").splitlines()
    assert off.startswith("Called off")
    assert "from 10:00 to 14:00 on Sunday" in instead
    assert check("12-27 11:00") == check("12-27 15:00") == ""


def alerts(*events, ends="2026-12-26T12:00:00+00:00", severity="Severe"):
    shared = {"senderName": "NWS Miami FL", "onset": "2026-12-25T09:00:00+00:00", "ends": ends}
    shared |= {"status": "Actual", "severity": severity, "description": "Move to higher ground."}
    return Reply(200, {"features": [{"properties": shared | {"event": e}} for e in events]})


def test_any_official_warning(add, check, services, run, at):
    services.faults["nws"] = alerts()
    assert "any official warning in Miami" in add("any official warning in Miami")
    assert check("12-25 10:00") == ""
    services.faults["nws"] = alerts("Flood Warning")
    told = check("12-25 11:00")
    assert "Flood Warning, issued by NWS Miami FL" in told
    assert "Move to higher ground." in told
    services.faults["nws"] = alerts("Flood Warning", ends="2026-12-26T13:00:00+00:00")
    assert check("12-25 12:00") == ""
    services.faults["nws"] = alerts("Flood Warning", severity="Extreme")
    assert check("12-25 12:30").startswith("Official warning")

    services.faults["nws"] = Reply(503)
    at("12-25 13:00")
    failed = run("watch", "check")
    assert (failed.status, failed.out) == (1, "")
    assert "Could not check official warnings" in failed.err
    services.faults["nws"] = alerts()
    assert check("12-25 14:00") == check("12-25 14:30") == ""
    assert check("12-25 15:00") == (
        "Called off: the official warning for Miami (Flood Warning) "
        "from Fri 25 Dec 04:00 until Sat 26 Dec 07:00 is no longer listed by its issuer."
    )
    assert check("12-25 16:00") == ""


def test_if_saturdays_forecast_changes(add, check, weather):
    assert add("if Saturday's forecast changes").endswith("Saturday 26 December.")
    weather.set("12-26 14", temperature=14)
    weather.set("12-27 14", precipitation=9)
    assert check("12-25 10:00") == ""
    weather.set("12-26 14", temperature=15.4)
    assert "since you saw it at 09:20 today. Now: a high of 15°C (was" in check("12-25 11:00")
    assert check("12-25 12:00") == ""
    weather.set("12-26 09", 2, precipitation=2)
    assert check("12-25 13:00") == ""  # so soon after a message, a change has to last
    assert "4 mm of rain from 09:00 to 11:00 (was dry)" in check("12-25 16:00")
    assert check("12-26 10:00") == check("12-26 16:00") == ""


def test_every_morning_at_7(add, check, weather, services):
    assert "every day at 07:00" in add("every morning at 7, do I need an umbrella?")
    weather.set("12-27 15", 3, precipitation=2)
    asked = services.count("forecast")
    assert check("12-25 10:00") == check("12-26 06:59") == ""
    assert services.count("forecast") == asked
    assert check("12-26 07:00").startswith("No, ")
    assert check("12-26 07:15") == ""
    assert check("12-27 07:40").startswith("Yes, ")
    assert check("12-28 21:00") == ""  # the machine was off all day


def test_a_regular_message_carries_warnings_or_the_lack_of_a_check(add, check, services):
    add("every day at 7am in Miami")
    services.faults["nws"] = alerts("Flood Warning", ends="2026-12-27T12:00:00+00:00")
    assert "Flood Warning" in check("12-26 12:00")
    services.faults["nws"] = Reply(503)
    assert "Could not check official warnings" in check("12-27 12:00")


def test_a_regular_message_keeps_to_the_places_clock_and_weekdays(add, check):
    add("every weekday at 7am, will it rain in Tokyo?")
    assert check("12-25 22:00") == check("12-26 22:00") == check("12-27 21:45") == ""
    assert "Tokyo" in check("12-27 22:00")


def test_a_far_date_waits_and_costs_nothing(add, check, services):
    assert add("rain on 12 June").endswith("Saturday 12 June 2027.")
    assert check("12-26 10:00") == ""
    assert (services.count("forecast"), services.count("archive")) == (1, 0)


@pytest.mark.parametrize(
    "words",
    [
        "the pizza is ready",
        "the weather",
        "",
        "if it is not going to rain",
        "every 2 hours, will it rain?",
        "every day, will it rain on 12 June?",
        "when Leeds is warmer than York",
    ],
)
def test_what_cannot_be_read_is_refused_with_examples(words, run, weather):
    result = run("watch", "add", words)
    assert (result.status, result.out, run("watch").out) == (2, "", "")
    assert '"frost is coming"' in result.err


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("frost yesterday", "is over"),
        ("any official warning in Tokyo", "cannot check official warnings"),
        ("frost at work", "No place is saved"),
    ],
)
def test_a_watch_that_could_never_fire_is_refused(words, reason, run, weather):
    result = run("watch", "add", words)
    assert (result.status, run("watch").out) == (2, "")
    assert reason in result.err
