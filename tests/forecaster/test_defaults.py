"""What is meant where the user has not said: whose calendar, which units, am or pm."""

from datetime import datetime

import pytest

from weather_agent import Assistant

WEDNESDAY = "2027-04-14T12:00+01:00"


def at(moment=WEDNESDAY, home="Leeds"):
    assistant = Assistant("builtin", demo=True, clock=lambda: datetime.fromisoformat(moment))
    assistant.remember("home", home)
    return assistant


def starts(*reports):
    return [f"{span.start:%a %H:%M}" for report in reports for span in report.period.spans]


@pytest.mark.parametrize("place", ["Cairo", "30.0512, 31.2512"])
def test_the_weekend_is_the_places_own(place):
    with at() as assistant:
        assert starts(assistant.forecast(place, "this weekend")) == ["Fri 00:00"]
        assert "this weekend" in assistant.ask(f"Will it snow at {place} this weekend?").text


def test_a_holiday_is_the_places_own():
    with at("2027-10-05T12:00-04:00") as assistant:
        (report,) = assistant.ask("Will it rain in Toronto on Thanksgiving?").reports
        assert f"{report.start:%d %B}" == "11 October"
        assert "Which date" in assistant.ask("Weather in Paris on Thanksgiving?").text


@pytest.mark.parametrize(
    ("home", "variables", "expected"),
    [
        ("Leeds", {"LANG": "en_US.UTF-8"}, ("°C", "mph")),
        ("53.8, -1.55", {"LANG": "en_US.UTF-8"}, ("°C", "mph")),
        ("Chicago", {"LANG": "de_DE.UTF-8"}, ("°F", "mph")),
        ("Berlin", {"LANG": "en_US.UTF-8", "WEATHER_AGENT_UNITS": "knots"}, ("°C", "kn")),
        ("Leeds", {"WEATHER_AGENT_UNITS": "imperial"}, ("°F", "mph")),
        ("Leeds", {"WEATHER_AGENT_COUNTRY": "US"}, ("°F", "mph")),
    ],
)
def test_with_no_units_chosen_the_country_of_home_decides(use, home, variables, expected):
    use(**variables)
    with at(home=home) as assistant:
        for report in assistant.forecast("Oslo"), assistant.windows("Oslo", activity="run"):
            assert (report.units["temperature"], report.units["wind_speed"]) == expected


@pytest.mark.parametrize(
    ("moment", "when", "expected"),
    [
        (WEDNESDAY, "tomorrow at 6.30", ["Thu 06:30", "Thu 18:30"]),
        (WEDNESDAY, "tomorrow 5:45", ["Thu 05:45", "Thu 17:45"]),
        (WEDNESDAY, "tomorrow at 6.30pm", ["Thu 18:30"]),
        (WEDNESDAY, "tomorrow at 06:30", ["Thu 06:30"]),
        (WEDNESDAY, "tomorrow 5 to 6pm", ["Thu 17:00"]),
        (WEDNESDAY, "tomorrow from 6 to 9", ["Thu 06:00", "Thu 18:00"]),
        (WEDNESDAY, "tomorrow evening", ["Thu 18:00"]),
        (WEDNESDAY, "today at 6.30", ["Wed 18:30"]),
        (WEDNESDAY, "at 6.30", ["Wed 18:30"]),
        ("2027-04-14T22:00+01:00", "at 6.30", ["Thu 06:30", "Thu 18:30"]),
        (WEDNESDAY, "Sundays at 6", ["Sun 06:00", "Sun 18:00"]),
        ("2027-04-14T01:00+01:00", "tomorrow morning", ["Wed 06:00"]),
        ("2027-04-14T03:59+01:00", "7am tomorrow", ["Wed 07:00"]),
        ("2027-04-14T04:00+01:00", "tomorrow morning", ["Thu 06:00"]),
        ("2027-04-14T01:00+01:00", "the day after tomorrow in the morning", ["Fri 06:00"]),
    ],
)
def test_the_hours_that_are_looked_up(moment, when, expected):
    with at(moment) as assistant:
        assert starts(assistant.forecast("", when)) == expected


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        (["will it rain tomorrow at 6.30"], ["Thu 06:30", "Thu 18:30"]),
        (["any frost at 6.30 tomorrow?"], ["Thu 06:30"]),
        (["is it icy on the way to work tomorrow at 6.30"], ["Thu 06:30"]),
        (["will it rain when I cycle home tomorrow at 7"], ["Thu 19:00"]),
        (["any frost tomorrow between 6 and 8?"], ["Thu 06:00"]),
        (["will the waves be 1.50 m tomorrow"], ["Thu 00:00"]),
        (["biking at 8 and home at 5:30, will it rain"], ["Thu 08:00", "Thu 17:30"]),
        (["will it be dry from 6 til 2 tomorrow"], ["Thu 06:00"]),
        (["wind Sat 0900-1500"], ["Sat 09:00"]),
        (["weather on 23.04. in Leeds"], ["Fri 00:00"]),
        (["rain tomorrow morning?", "what about 6.30"], ["Thu 06:30"]),
        (["rain tomorrow evening?", "what about at 8"], ["Thu 20:00"]),
        (["rain today?", "and coming back about half 5?"], ["Wed 17:30"]),
        (["I leave at 6 tomorrow and am back at 5, rain?"], ["Thu 06:00", "Thu 17:00"]),
        (["is it sunny tomorrow", "actually not tomorrow, saturday"], ["Sat 00:00"]),
        (["rain this week?", "not thursday im working"], ["Wed 00:00", "Fri 00:00"]),
        (["will it rain during the day tomorrow"], ["Thu 06:00"]),
        (["rain outside working hours tomorrow?"], ["Thu 00:00", "Thu 17:00"]),
        (["will it rain on my way home"], ["Wed 16:00"]),
        (["I commute at 8 and 17:30", "will it rain on my way home tomorrow"], ["Thu 17:30"]),
        (["I commute at 8 and 17:30", "rain on my commute home?"], ["Wed 17:30"]),
        (["I commute at 8 and 17:30", "rain on the way to work?"], ["Thu 08:00"]),
        (["I commute at 8 and 17:30", "rain on the way home at 11am on Friday?"], ["Fri 11:00"]),
        (
            ["will it rain at 5pm except Sunday"],
            [f"{day} 17:00" for day in ("Wed", "Thu", "Fri", "Sat", "Mon", "Tue")],
        ),
    ],
)
def test_the_hours_that_a_conversation_is_about(turns, expected):
    with at() as assistant:
        *_, last = (assistant.ask(turn, thread="talk") for turn in turns)
        assert starts(*last.reports) == expected
