"""A journey: its points and times, what is met on the way, and what is refused."""

from datetime import UTC, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.support.alerts import nws, publish
from tests.support.gemini_server import calls, says
from tests.support.reports import NOW, make_journey
from tests.support.weather_server import Reply, weight
from weather_agent import WeatherAgentError, digest, find_faults, resolve_period
from weather_agent.facts import path
from weather_agent.forecaster.journeys import Plan, journey_report
from weather_agent.places.matching import Match
from weather_agent.weather.alerts import Warnings
from weather_agent.weather.point import distance_km
from weather_agent.weather.series import Series

WEST = "I'm driving from Denver to Salt Lake City on Saturday at 8"
ZONES = ["Europe/London", "Europe/Berlin", "America/St_Johns", "Asia/Kolkata", "Pacific/Auckland"]
BEFORE_THE_CHANGE = datetime(2027, 3, 26, 12, tzinfo=UTC)  # Europe's clocks change on the 28th


@settings(max_examples=40)
@given(
    north=st.floats(-60, 60),
    east=st.floats(-180, 180),
    moves=st.lists(st.tuples(st.floats(-2, 2), st.floats(-3, 3)), min_size=1, max_size=3),
    zones=st.lists(st.sampled_from(ZONES), min_size=2, max_size=2),
    leaves=st.sampled_from(["2027-03-27T22:30", "2027-03-28T00:10", "2027-03-28T09:00"]),
    by=st.sampled_from(["car", "bike"]),
)
def test_each_point_has_the_weather_of_the_moment_of_passing_it(
    north, east, moves, zones, leaves, by
):
    stops = [Match(name="Start", latitude=north, longitude=east)]
    for up, across in moves:
        north, east = north + up, (east + across + 180) % 360 - 180
        stops.append(Match(name="Next", latitude=north, longitude=east))
    assume(all(distance_km(a, b) > 5 for a, b in pairwise(stops)))
    plan = Plan(stops, by, leaves, "", BEFORE_THE_CHANGE, resolve_period)
    points = plan.waypoints()
    first = int(BEFORE_THE_CHANGE.timestamp())
    times = [first + 3600 * n for n in range(200)]
    columns = {"temperature": [float(n) for n in range(200)], "precipitation": [0.0] * 200}
    clocks = [zones[2 * n >= len(points)] for n in range(len(points))]
    forecasts = [Series(zone, times, columns, {}, {}) for zone in clocks]

    report = journey_report(plan, points, forecasts, [Warnings(status="not_covered")] * len(stops))

    # The slow way: go from point to point at the steady speed, losing a while in each town.
    clock = datetime.fromisoformat(leaves).replace(tzinfo=ZoneInfo(zones[0])).timestamp()
    assert report.stops[0].time.timestamp() == clock
    named = [n for n, stop in enumerate(report.stops) if stop.named]
    assert len(named) == len(stops)
    for (a, b), ends in zip(pairwise(named), pairwise(stops), strict=True):
        walked = 0
        for before, stop in pairwise(report.stops[a : b + 1]):
            km = distance_km(before.place, stop.place)
            walked += km
            clock += 3600 * km / path.SPEEDS[by] + (900 / (b - a) if by == "car" else 0)
            assert abs(stop.time.timestamp() - clock) <= 305  # its length and its times are rounded
        assert walked == pytest.approx(distance_km(*ends), rel=0.01)
    for stop, zone in zip(report.stops, clocks, strict=True):
        assert stop.weather.temperature == (stop.time.timestamp() - first) // 3600
        assert stop.time.utcoffset() == stop.time.astimezone(ZoneInfo(zone)).utcoffset()


@pytest.fixture
def on_the_way(services, use):
    """Makes the way mild and dry, but for some values at one point between two hours of UTC."""
    use(WEATHER_AGENT_UNITS="metric")
    mild = {
        "temperature_2m": 9,
        "relative_humidity_2m": 60,
        "wind_speed_10m": 20,
        "weather_code": 1,
    }
    mild |= {"wind_gusts_10m": 30, "wind_direction_10m": 290}

    def set_to(point=None, hours=(0, 0), **values):
        start, end = (NOW.replace(day=26, hour=hour, minute=0).timestamp() for hour in hours)

        def answer(request):
            replies = services.usual(request)
            for number, hourly in enumerate(reply["hourly"] for reply in replies):
                for name in hourly.keys() - {"time"}:
                    there = values if number == point else {}
                    hourly[name] = [
                        (mild | (there if start <= at <= end else {})).get(name, 0)
                        for at in hourly["time"]
                    ]
            return Reply(body=replies)

        services.faults["forecast"] = answer

    return set_to


def test_it_leads_with_the_worst_stretch_and_finds_a_better_time(on_the_way, new_assistant):
    on_the_way(4, (14, 20), weather_code=45)
    answer = new_assistant("builtin").ask(WEST)
    assert answer.text.startswith(
        "Leaving Denver at 08:00 on Saturday, expect fog some 300 km after Denver, at about 12:05. "
        "You reach Salt Lake City by car at about 16:10."
    )
    assert "Leaving at 10:00 on Saturday is clearly better: you meet none of it." in answer.text
    assert answer.text.endswith("its times are estimates. I have no road reports.")
    assert "safe" not in answer.text
    assert [report.place.short_name for report in answer.reports] == ["Denver", "Salt Lake City"]


def test_a_stretch_between_two_stops_is_named_once():
    report = make_journey()
    stops = [
        stop.model_copy(update={"hazards": [] if stop.named else ["fog"]}) for stop in report.stops
    ]
    told = digest(report.model_copy(update={"stops": stops}), now=NOW)
    assert "expect fog from 50 to 100 km after Leeds, between about 09:00 and 10:00." in told


def test_other_departures_are_told_only_if_there_are_any():
    report = make_journey()
    only = report.journey.model_copy(update={"departures": report.journey.departures[:1]})
    assert "another time" in digest(report, now=NOW)
    assert "another time" not in digest(report.model_copy(update={"journey": only}), now=NOW)


def test_one_request_serves_every_departure(new_assistant, services):
    assistant = new_assistant("builtin")
    assistant.ask(WEST, "trip")
    later = assistant.ask("what about leaving at 11?", "trip")
    assert later.text.startswith("Leaving Denver at 11:00 on Saturday")
    assert not later.unread
    (request,) = services.sent("forecast")
    assert weight(request) < 1.3 * len(later.reports[0].stops)


def test_of_two_departures_the_better_is_named(on_the_way, new_assistant):
    on_the_way(0, (13, 15), weather_code=45)
    text = new_assistant("builtin").ask("Denver to Cheyenne on Saturday, leave at 7 or 11?").text
    assert text.startswith("Leaving at 11:00 on Saturday is clearly better.")


def test_a_cyclist_is_told_of_the_wind_each_way(on_the_way, new_assistant):
    on_the_way()
    question = "I ride London to Oxford Monday at 8, back at 17:30. Wet or icy?"
    out, back, _ = new_assistant("builtin").ask(question).text.splitlines()
    assert out.startswith("No, leaving London at 08:00 on Monday, it stays dry all the way")
    assert "a head wind of about 20 km/h" in out
    assert back.startswith("Leaving Oxford at 17:30 on Monday")
    assert "a tail wind of about 20 km/h, in the dark" in back


def test_warnings_at_a_stop_are_given(new_assistant, services):
    publish(services, nws("Winter Storm Warning", "WS.W.0001", NOW, NOW + timedelta(days=2)))
    answer = new_assistant("builtin").ask(WEST)
    assert "Official warning for Salt Lake City: Winter Storm Warning" in answer.text
    assert all(report.warnings.alerts for report in answer.reports)


@pytest.mark.parametrize(
    ("depart", "arrive", "first", "last"),
    [
        ("Saturday 8am", "6pm", "26 08:00 -0600", "26 18:00 -0700"),
        ("Saturday 10pm", "2pm", "26 22:00 -0600", "27 14:00 -0700"),
        ("", "Sunday by 6pm", "26 23:05 -0600", "27 18:00 -0700"),
        ("Saturday", "Sunday 2pm", "26 19:05 -0600", "27 14:00 -0700"),
        ("Saturday", "", "26 09:00 -0600", "27 03:55 -0700"),
    ],
)
def test_the_users_own_times_hold_on_each_clock(new_assistant, depart, arrive, first, last):
    stops = new_assistant().route("Chicago", "Denver", depart=depart, arrive=arrive).stops
    assert [f"{stop.time:%d %H:%M %z}" for stop in (stops[0], stops[-1])] == [first, last]


@pytest.mark.parametrize(
    ("stops", "options", "said", "lookups"),
    [
        ([f"Town {n}" for n in range(11)], {}, "2 to 10 stops", 0),
        (["Paris"], {}, "2 to 10 stops", 0),
        (["Paris", "Rome"], {"by": "boat"}, "by car, bike, foot", 0),
        (["Paris", "Rome"], {"depart": "12 June"}, "16 days ahead", 0),
        (["Paris", "Tokyo"], {}, "3,000 km at most", 2),
        (["Lisbon", "Berlin"], {"by": "foot"}, "16 days ahead", 2),
        (["Paris", "Paris"], {}, "the same place", 1),
        (["Paris", "Rome"], {"depart": "Sunday", "arrive": "Saturday"}, "not after", 2),
    ],
)
def test_what_is_out_of_reach_costs_no_forecast(
    new_assistant, services, stops, options, said, lookups
):
    with pytest.raises(WeatherAgentError, match=said):
        new_assistant().route(*stops, **options)
    assert (services.count("nominatim"), services.count("forecast")) == (lookups, 0)


def test_a_model_needs_one_call(gemini, new_assistant, on_the_way):
    on_the_way(4, (14, 20), weather_code=45)
    trip = {"location": "Denver", "to": ["Salt Lake City"], "date": "Saturday 8am"}
    draft = "Expect fog at about 12:05, some 300 km after Denver. It is 9°C in Salt Lake City."
    gemini.script = [calls(trip, name="get_route_weather"), says(draft)]
    answer = new_assistant().ask(WEST)
    assert (answer.text, answer.check) == (draft, "passed")
    assert "12:05 | 300 km after Denver | fog" in answer.calls[0].result


def test_no_better_time_is_at_night_or_makes_them_late(new_assistant):
    route = new_assistant().route("Berlin", "Prague", depart="Sunday 8am", arrive="1pm")
    assert [departure.time.hour for departure in route.journey.departures] == [8, 6, 7]


def test_a_draft_that_stays_wrong_is_mended_from_the_journey(gemini, new_assistant, on_the_way):
    on_the_way(4, (14, 20), weather_code=45)
    trip = {"location": "Denver", "to": ["Salt Lake City"], "date": "Saturday 8am"}
    draft = says("Have a pleasant trip to Utah. Expect snow on the way. It is 25°C in Denver.")
    gemini.script = [calls(trip, name="get_route_weather"), draft, draft]
    text = new_assistant().ask(WEST).text
    assert text.startswith("Have a pleasant trip to Utah. Leaving Denver at 08:00")
    assert "9°C in Denver" in text


@pytest.mark.parametrize(
    ("draft", "true"),
    [
        ("Expect snow at about 10:00, roughly 100 km after Leeds, at -2°C.", True),
        ("It is dry in Leeds at 8°C, but there is snow between Leeds and Carlisle.", True),
        ("You arrive in Carlisle at about 11:00, where it is dry and 8°C.", True),
        ("Temperatures range from -2 to 8°C along the way, with gusts of 24 km/h.", True),
        ("Leaving at 10:00 avoids the snow.", True),
        ("If you leave at 10:00, it should be dry all the way.", True),
        ("Leave at 10:00 instead and it is dry all the way.", True),
        ("Leaving at 08:00, it is dry all the way.", False),
        ("No snow is expected on the way.", False),
        ("It will be snowing in Carlisle when you arrive.", False),
        ("Expect fog along the route.", False),
        ("It is 15°C in Carlisle at 11:00.", False),
        ("Gusts reach 80 km/h on the way.", False),
        ("Expect snow at about 08:00.", False),
    ],
)
def test_a_draft_about_a_journey_is_checked(draft, true):
    assert (not find_faults(draft, [make_journey()], now=NOW)) is true
