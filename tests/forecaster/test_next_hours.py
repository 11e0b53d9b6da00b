"""Rain in the next hour: by the quarter where the model has such steps, and else by the hour."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.support.gemini_server import calls, says
from tests.support.weather_server import Reply
from weather_agent.services.demo.weather import Simulation
from weather_agent.services.quarter_hours import is_modelled_by_quarter
from weather_agent.weather.point import Position

ONE_O_CLOCK = datetime(2026, 12, 25, 12, tzinfo=UTC)  # in Berlin
SHOWER = [0, 0, 0, 0, 0, 0.4, 0.6, 0.3]  # from 14:15 to 15:00


@pytest.fixture
def rain(services, clock, use):
    """Sets the rain of each quarter from 13:00 in Berlin, where it is 14:05. The rest is dry."""
    use(WEATHER_AGENT_HOME_PLACE="Berlin", WEATHER_AGENT_UNITS="metric")
    clock.now = ONE_O_CLOCK + timedelta(minutes=65)

    def set_to(quarters):
        def fallen(end, count):
            last = round((end - ONE_O_CLOCK.timestamp()) / 900)
            return round(sum(mm for n, mm in enumerate(quarters) if last - count <= n < last), 1)

        def answer(request):
            body = services.usual(request)
            hours = body["hourly"]
            hours["precipitation"] = [fallen(end, 4) for end in hours["time"]]
            hours["weather_code"] = [61 if mm else 3 for mm in hours["precipitation"]]
            hours["snowfall"] = hours["precipitation_probability"] = [0] * len(hours["time"])
            body["current"]["weather_code"] = 3
            if steps := body.get("minutely_15"):
                steps["precipitation"] = [fallen(end, 1) for end in steps["time"]]
            return Reply(body=body)

        services.faults["forecast"] = answer

    return set_to


@pytest.mark.parametrize(
    ("quarters", "question", "answer"),
    [
        (
            SHOWER,
            "Will it rain in the next half hour?",
            "Yes, rain in Berlin starts at about 14:15 and is over by 15:00.",
        ),
        (
            SHOWER,
            "Will it rain in the next 5 minutes?",
            "No, it stays dry in Berlin until about 14:15",
        ),
        (SHOWER, "Is it raining?", "It is dry in Berlin now, but rain starts at about 14:15"),
        ([1] * 7, "How long until it stops?", "The rain in Berlin stops at about 14:45"),
        (
            [1] * 6 + [0] * 3 + [1] * 20,
            "Can I get 40 dry minutes?",
            "Yes, it is dry in Berlin from 14:30 to 15:15 today, so your 40 minutes can run from",
        ),
        (
            [1] * 6 + [0] * 2 + [1] * 40,
            "Can I get 40 dry minutes before dark?",
            "No, there is no dry break of 40 minutes in daylight",
        ),
        (
            [0.1, 0, 0.1, 0] * 2 + [0.1],
            "When will it stop?",
            "The rain in Berlin stops at about 15:15",
        ),
    ],
)
def test_the_next_hour_is_told_by_the_quarter(
    rain, new_assistant, services, quarters, question, answer
):
    rain(quarters)
    text = new_assistant("builtin").ask(question).text
    assert text.startswith(answer)
    assert text.endswith("15-minute model, not radar.")
    assert services.count("forecast") == 1


def test_a_shower_that_is_over_is_not_still_to_come(rain, new_assistant, clock):
    rain([0, 0, 0, 0, 1, 1])
    clock.now += timedelta(minutes=35)
    assert new_assistant("builtin").ask("Will it rain today?").text.startswith("No, it stays dry")


def test_elsewhere_it_is_told_by_the_hour_and_says_so(rain, new_assistant, services):
    rain(SHOWER)
    answer = new_assistant("builtin").ask("Will it rain in Amsterdam in the next half hour?")
    assert "14:15" not in answer.text
    assert answer.text.endswith("by the hour only, and is not radar.")
    assert "minutely_15" not in services.sent("forecast")[0].params


@pytest.mark.parametrize(
    ("draft", "check"),
    [
        ("Rain starts at about 14:30 and is over by 15:00. It is dry until 14:30.", "passed"),
        ("No, it stays dry for the next hour.", "repaired"),
        ("It stays dry for the next 20 minutes.", "passed"),
        ("There is rain in the next half hour.", "passed"),
        ("Rain starts at about 15:15.", "repaired"),
        ("The rain stops at about 15:45.", "repaired"),
        ("It is dry until 15:00.", "repaired"),
    ],
)
def test_a_model_is_told_the_quarters_and_held_to_them(rain, gemini, new_assistant, draft, check):
    rain([0] * 6 + [0.8, 0.9])
    gemini.script = [
        calls({"location": "Berlin", "date": "next 24 hours"}),
        says(draft),
        says("Sorry."),
    ]
    answer = new_assistant().ask("Will it rain in Berlin in the next hour?")
    assert "Soon: rain starts at about 14:30 and is over by 15:00." in answer.calls[0].result
    assert answer.check == check


def test_a_watch_with_a_lead_time_goes_by_the_quarter(rain, run, clock):
    rain([0] * 11 + [0.8, 0.9])
    assert run("watch", "add", "tell me 30 minutes before it rains").status == 0
    clock.now += timedelta(minutes=30)
    assert run("watch", "check").out == ""
    clock.now += timedelta(minutes=30)
    assert run("watch", "check").out.startswith("Rain in Berlin from 15:45 to 16:15")


@pytest.mark.parametrize(
    ("where", "modelled"),
    [
        ((52.52, 13.4), True),  # Berlin
        ((48.39, -4.49), True),  # Brest
        ((39.74, -104.98), True),  # Denver
        ((42.36, -71.06), True),  # Boston
        ((52.09, 5.12), False),  # Utrecht
        ((50.94, 6.96), False),  # Cologne
        ((51.51, -0.13), False),  # London
        ((55.68, 12.57), False),  # Copenhagen
        ((61.22, -149.9), False),  # Anchorage
        ((35.68, 139.69), False),  # Tokyo
    ],
)
def test_which_places_have_a_15_minute_model(where, modelled):
    assert is_modelled_by_quarter(Position(*where)) is modelled


def test_the_demos_quarters_add_up_to_its_hours():
    place, hours = Simulation(52.5, 13.4), range(499_000, 499_400)
    amounts = [place.weather(hour)["precipitation"] for hour in hours]
    assert any(amounts)
    assert [round(sum(place.quarters(hour)), 1) for hour in hours] == amounts


def test_dry_minutes_on_another_day_are_not_sought_at_midnight(rain, new_assistant):
    rain([])
    best = new_assistant().windows("", "tomorrow", dry=True, duration=0.5).search.windows[0]
    assert 7 <= best.start.hour <= 20
