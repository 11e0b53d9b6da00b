"""A forecast that wobbles is not news."""

from datetime import timedelta

import pytest

from tests.support.weather_server import Reply

PAINTING = "4 dry hours for painting"


@pytest.fixture
def first_words(add, weather, run, clock):
    """Checks each hour, with tomorrow's 10:00 to 14:00 at each value in turn."""

    def first_words(words, column, values):
        add(words)
        if words == PAINTING:
            weather.set("12-25 00", 24 * 7, temperature=0)
            weather.set("12-26 10", 4, temperature=14)
        said = []
        for value in values:
            weather.set("12-26 10", 4, **{column: value})
            clock.now += timedelta(hours=1)
            said.append(run("watch", "check").out.partition(" ")[0])
        return said

    return first_words


@pytest.mark.parametrize(
    ("words", "column", "on", "off"),
    [
        ("over 10 mm of rain", "precipitation", 2.525, 2.475),
        ("rain", "precipitation", 0.1, 0),
        ("heavy rain", "precipitation", 2.6, 2.2),
        ("snow", "snowfall", 0.1, 0),
        ("frost", "temperature", -0.1, 0.5),
        ("gusts over 60 km/h", "wind_gusts", 61, 57),
        ("wind over force 6", "wind_speed", 40, 37),
        ("storms", "wind_gusts", 76, 74),
        (PAINTING, "temperature", 10.1, 9.5),
        (PAINTING, "wind_speed", 24, 26),
        (PAINTING, "precipitation", 0, 0.1),
        ("if Saturday's forecast changes", "precipitation", 0.2, 0),
    ],
)
def test_a_wobble_gives_one_message(first_words, words, column, on, off):
    first, *later = first_words(words, column, [on, off] * 4)
    assert (first != "", later) == (True, [""] * 7)


def test_a_day_that_is_barely_sunny_is_not_called_off(add, weather, check):
    add("tell me when it is sunny")
    said = []
    for hour, cloud in enumerate([49, 52, 49, 52, 90], 10):
        weather.set("12-26 00", 24, cloud_cover=cloud)
        said.append(check(f"12-25 {hour}:00").partition(" ")[0])
    assert said == ["Sunny", "", "", "", "Called"]


def test_fog_has_no_figure_so_its_absence_has_to_last(add, weather, services, check):
    add("fog")

    def foggy(request):
        body = weather.reply(request).body
        body["hourly"]["weather_code"][78:81] = [45] * 3  # from 06:00 tomorrow
        return Reply(200, body)

    said = []
    for hour, reply in enumerate([foggy, weather.reply, foggy, *[weather.reply] * 6], 10):
        services.faults["forecast"] = reply
        said.append(check(f"12-25 {hour}:00").partition(" ")[0])
    assert said == ["Fog", "", "", "", "", "", "", "Called", ""]


@pytest.mark.parametrize(
    ("words", "column", "on", "off"),
    [("rain", "precipitation", 1, 0), (PAINTING, "temperature", 14, 2)],
)
def test_what_came_back_once_is_not_called_off_so_readily(first_words, words, column, on, off):
    said = first_words(words, column, [on, off] * 4 + [off] * 4)
    assert [index for index, word in enumerate(said) if word] == [0, 1, 2, 11]


def test_what_only_just_holds_waits_until_it_is_near(add, weather, check):
    add("frost")
    weather.set("12-28 02", 4, temperature=-0.5)
    assert check("12-25 10:00") == check("12-27 01:00") == ""
    assert check("12-27 02:00").startswith("Frost")


def test_a_change_days_ahead_has_to_last(add, weather, check):
    add("frost on Wednesday")
    weather.set("12-30 02", 4, temperature=-6)
    assert check("12-25 10:00").startswith("Frost")
    weather.clear()
    assert check("12-25 11:00") == check("12-25 23:00") == ""
    assert check("12-26 11:00").startswith("Called off")
