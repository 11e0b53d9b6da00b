"""A question is never answered as if words that matter were not there."""

import random
from datetime import UTC, datetime

import pytest

from weather_agent import Assistant
from weather_agent.places.query import Query, not_found
from weather_agent.reader import Topic, read, replies
from weather_agent.services.geocoder import Geocoder

NOW = datetime(2027, 3, 10, 9, tzinfo=UTC)  # a Wednesday

READABLE = [
    "will it rain",
    "is it going to snow",
    "how windy will it be",
    "what's the temperature",
    "do i need a coat",
    "what is the weather",
    "will it be sunny",
    "any frost",
]
# In each addition, "{}" is filled from the list beside it.
UNKNOWABLE = {
    "place": (
        ["at the {}", "near our {}", "at my {}'s", "where my {} lives", "in the {}"],
        ["venue", "uncle", "quarry", "vineyard", "marina", "glen", "campsite", "zorvak"],
    ),
    "time": (
        ["on my {}", "for the {}", "during the {}", "when the {} starts", "after the {}"],
        ["wedding", "regatta", "harvest", "recital", "birthday", "christening", "zorvak"],
    ),
    "limit": (
        ["above {} m", "below {} feet", "at {} metres", "above the {} contour"],
        ["800", "1,200", "2500"],
    ),
    "negation": (
        ["except near the {}", "but not on the {}", "unless it is {}", "without the {}"],
        ["moors", "upland", "zorvak"],
    ),
}
CHATTER = [
    "hiya, {}",
    "heyyy {}",
    "{} please mate",
    "sorry to bother you, {}? thanks",
    "my knees are aching so {}",
    "{}? we're taking the twins to see their granny",
    "i've been stuck indoors revising, {}",
]


@pytest.fixture(scope="module")
def assistant(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WEATHER_AGENT_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        with Assistant("builtin", demo=True, clock=lambda: NOW, units="metric") as assistant:
            yield assistant


@pytest.fixture
def user(assistant):
    """Someone who has saved no home."""
    return assistant.for_visitor(None)


@pytest.fixture
def talk(user):
    """The last answer to turns that are separated by "|", from someone who lives in Leeds."""
    user.remember("home", "Leeds")
    return lambda turns: say(user, turns)


def say(user, turns):
    return [user.ask(turn, thread="talk") for turn in turns.split("|")][-1]


def towns(answer):
    return [report.place.short_name for report in answer.reports]


@pytest.mark.parametrize("kind", UNKNOWABLE)
def test_what_the_reader_cannot_know_is_named_or_looked_up(kind):
    chance, (frames, fillings) = random.Random(kind), UNKNOWABLE[kind]
    for _ in range(100):
        word = chance.choice(fillings)
        added = chance.choice(frames).format(word)
        question = chance.choice(READABLE) + chance.choice([" ", ", "]) + added
        intent = read(question, Topic(), NOW)
        looked_up = any(word in str(call.args) for call in intent.calls)
        named = word in intent.reply + intent.postscript and intent.unread
        assert looked_up or named, question
        assert not intent.about_home, question


@pytest.mark.parametrize("chatter", CHATTER)
def test_chatter_changes_nothing(chatter):
    for question in READABLE:
        plain, chatty = (read(text, Topic(), NOW) for text in (question, chatter.format(question)))
        assert (chatty.calls, chatty.unread, chatty.postscript) == (plain.calls, [], ""), question


def test_an_answer_says_what_it_passed_over_and_gives_no_verdict(talk):
    answer = talk("will it snow above 800 m?")
    assert answer.unread == ["above", "800", "m"]
    assert "“above 800 m”" in answer.text
    assert not answer.text.startswith(("Yes", "No,"))
    assert talk("will it snow?").unread == []


@pytest.mark.parametrize(
    ("question", "asked", "reply", "town", "day"),
    [
        ("will it rain at my sister's tomorrow", "Which place", "Oslo", "Oslo", 11),
        ("rain olsp tomorrow", "Which place", "oslo", "Oslo", 11),
        ("will it rain in Oslo for my wedding", "Which day", "saturday", "Oslo", 13),
        ("is the pitch muddy in Oslo on friday", "“pitch muddy”", "will it rain", "Oslo", 12),
    ],
)
def test_a_declined_question_is_carried_on(talk, question, asked, reply, town, day):
    declined = talk(question)
    assert asked in declined.text
    assert declined.unread
    assert not declined.reports
    answer = talk(reply)
    assert (towns(answer), answer.reports[0].start.day) == ([town], day)


def test_trying_again_repeats_the_last_turn(talk):
    assert talk("is it windy in Oslo on friday").text == talk("try again").text
    assert talk("will the pitch be muddy").text == talk("try again").text


def test_a_doubtful_word_that_is_no_town_is_passed_over(talk):
    answer = talk("will it rain tomorrow zorv")
    assert (towns(answer), answer.unread) == (["Leeds"], ["zorv"])
    assert towns(talk("and on friday?")) == ["Leeds"]


@pytest.mark.parametrize(
    "turns",
    [
        "is there a storm coming zorvak",
        "Zorvak o zorvakum. will it rain",
        "BELLS GOING OFF IS THERE A TORNADO",
        "rain today|ok zorvak",
        "rain today|zorvak",
        "rain today|will it come by ZorvApp?",
        "rain today|zrv to vkz?",
        "weather tomor",
    ],
)
def test_a_word_with_no_sign_of_being_a_place_is_not_looked_up(talk, turns):
    assert set(towns(talk(turns))) <= {"Leeds"}
    assert towns(talk("is it windy")) == ["Leeds"]


@pytest.mark.parametrize(
    "turns", ["zorvak tomorrow", "rain today|and zorvak?", "rain today|zorvak|in zorvak"]
)
def test_a_bare_or_placed_name_is_looked_up(talk, turns):
    assert towns(talk(turns)) == ["Zorvak"]


def test_a_guessed_place_is_owned_up_to_when_it_is_carried_on(talk):
    assert talk("zorvak tomorrow|is it windy").text.endswith(replies.still_guessing("zorvak"))
    assert "I took" not in talk("weather in zorvak|is it windy").text


def test_a_negation_that_is_not_read_is_quoted_with_what_it_denies(talk):
    answer = talk("which days are not windy")
    assert "“not windy”" in answer.text
    assert not answer.reports


@pytest.mark.parametrize(
    ("turns", "home"),
    [
        ("weather|banana", None),
        ("weather|banana|Oslo", "Oslo"),
        ("weather|why?|Oslo", "Oslo"),
        ("weather|never mind|Oslo", None),
        ("weather|boulder", "boulder"),
        ("i live in Oslo but only at weekends", None),
        ("i live in Oslo with my wife", "Oslo"),
    ],
)
def test_a_home_is_saved_only_from_words_that_were_understood(user, turns, home):
    say(user, turns)
    assert user.preferences.load().home == home


@pytest.mark.parametrize("turns", ["weather|Olso|Oslo", "I live in Olso|sorry, Oslo"])
def test_home_is_still_saved_after_a_mistyped_town(user, monkeypatch, turns):
    locate = Geocoder.locate

    def knowing_no_olso(self, location, *args):
        if location == "Olso":
            raise not_found(Query(location))
        return locate(self, location, *args)

    monkeypatch.setattr(Geocoder, "locate", knowing_no_olso)
    assert towns(say(user, turns)) == ["Oslo"]
    assert user.preferences.load().home == "Oslo"


@pytest.mark.parametrize(
    "name",
    ["Cambridge, ON", "530-0001", "Frankfurt (Oder)", "Coeur d'Alene", "दिल्ली", "Portland, me"],
)
def test_the_geocoder_is_given_the_whole_name(name):
    (call,) = read(f"weather in {name} tomorrow", Topic(), NOW).calls
    assert call.args == {"location": name, "date": "tomorrow"}


@pytest.mark.parametrize("hazard", ["a hurricane", "a tornado", "hail", "flooding"])
def test_a_hazard_is_answered_from_official_warnings_alone(talk, hazard):
    text = talk(f"is there {hazard} coming in Miami").text
    admission = replies.by_warnings([hazard.removeprefix("a ")])
    assert text.startswith(admission)
    assert "official warning" in text.removeprefix(admission)


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("what does dew point mean", "The dew point is the temperature"),
        ("whats the difference between sleet and hail", "Sleet is"),
        ("is 1020 hPa high?", "Air pressure is"),
        ("how do tornadoes form", "I cannot explain that"),
        ("how many mm in an inch of rain", "1 in is 25.4 mm."),
        ("whats -5c in f", "-5°C is 23°F."),
        ("what is 70 degrees in celsius", "70°F is 21.1°C."),
        ("convert 30 mph to km/h", "30 mph is 48.3 km/h."),
        ("20 knots in celsius", "kn and °C measure different things"),
        ("will tomorrow break the record", "I cannot set a forecast against the records"),
    ],
)
def test_no_forecast_answers_a_definition_a_conversion_or_a_record(question, opening):
    intent = read(question, Topic(), NOW)
    assert (intent.calls, intent.reply[: len(opening)]) == ([], opening)


def test_a_follow_up_keeps_the_other_places(talk):
    answer = talk("rain in London, Paris and Berlin tomorrow|is London the driest?")
    assert towns(answer) == ["London", "Paris", "Berlin"]
    answer = talk("rain in London, Paris and Berlin tomorrow|Madrid instead of Berlin")
    assert towns(answer) == ["London", "Paris", "Madrid"]
