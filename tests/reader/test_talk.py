from datetime import UTC, datetime

import pytest

from weather_agent import Assistant

NOW = datetime(2026, 12, 25, 10, tzinfo=UTC)  # a Friday


@pytest.fixture
def talk():
    """The last answer of a new conversation, whose turns are separated by "|"."""
    with Assistant("builtin", demo=True, clock=lambda: NOW) as assistant:
        assistant.remember("home", "Leeds")

        def talk(turns):
            return [assistant.ask(turn, thread=str(hash(turns))) for turn in turns.split("|")][-1]

        yield talk


@pytest.mark.parametrize(
    ("turns", "town"),
    [
        ("phoenix tomorrow", "Phoenix"),
        ("bath weather", "Bath"),
        ("rain tomorrow?|what about buffalo", "Buffalo"),
        ("rain tomorrow?|no woking", "Woking"),
    ],
)
def test_a_word_may_still_be_a_town(talk, turns, town):
    assert talk(turns).reports[0].place.short_name == town


def test_the_last_hour_of_the_forecast_does_not_hide_a_no(talk):
    assert talk("any snow coming?").text.startswith("No, there will be no snow")


def test_an_activity_can_be_judged_at_one_hour(talk):
    assert talk("is it ok to cycle at 2pm on Tuesday?").text.startswith("Yes")


def test_a_home_can_be_taken_back(talk):
    answer = talk("I live in York|I don't live there|weather")
    assert answer.reports[0].place.short_name == "Leeds"


def test_a_day_named_last_holds_for_both_trips(talk):
    answer = talk("I'm cycling to work at 8 and back at 5 on Monday, will I get wet?")
    assert [f"{report.start:%a %H:%M}" for report in answer.reports] == ["Mon 08:00", "Mon 17:00"]


def test_a_follow_up_outlives_the_question_that_it_followed(talk):
    turns = ["Is it windy in York on Sunday?", *["in mph please", "and Monday?"] * 5, "is it cold?"]
    assert "in York on Monday" in talk("|".join(turns)).text


@pytest.mark.parametrize(
    ("names", "count"),
    [
        ("Saint Vincent and the Grenadines", 1),
        ("Salt Lake City and Park City", 2),
        ("Spain and the Azores", 2),
    ],
)
def test_and_may_be_part_of_a_name(talk, names, count):
    assert len(talk(f"weather in {names}").reports) == count


def test_two_questions_with_one_answer_get_it_once(talk):
    assert talk("no AC here. when does it cool down this week").text.count("from a high") == 1


def test_then_is_the_sunrise_that_was_asked_about(talk):
    answer = talk("when is sunrise on Monday|will it be foggy then")
    assert "at 08:00 on Monday" in answer.text


@pytest.mark.parametrize(
    ("turns", "lookups"),
    [
        ("rain on Tuesday at 6pm|a day later", ["Leeds Wed 30 18:00 to Wed 30 19:00"]),
        ("rain on Tuesday|no not this one, next week", ["Leeds Tue 05 00:00 to Wed 06 00:00"]),
        ("rain on Tuesday|and the night before", ["Leeds Mon 28 18:00 to Tue 29 08:00"]),
        ("rain at 4pm|6?", ["Leeds Fri 25 18:00 to Fri 25 19:00"]),
        ("rain this evening|and till 11pm", ["Leeds Fri 25 18:00 to Fri 25 23:00"]),
        ("rain on Monday for 2 hours", ["Leeds Mon 28 00:00 to Tue 29 00:00"]),
        ("wind tomorrow early", ["Leeds Sat 26 05:00 to Sat 26 10:00"]),
        ("Rome this Sunday, 3 days. Cold?", ["Rome Sun 27 00:00 to Wed 30 00:00"]),
        ("off to Rome Monday, back Wednesday. Rain?", ["Rome Mon 28 00:00 to Thu 31 00:00"]),
        ("gusts today from 12 to 14|same for Oslo tomorrow", ["Oslo Sat 26 12:00 to Sat 26 14:00"]),
        ("rain in Rome on Monday|lunch is at 2 outside", ["Rome Mon 28 14:00 to Mon 28 15:00"]),
        ("off to Japan on Monday, is Tokyo cold then", ["Tokyo Mon 28 00:00 to Tue 29 00:00"]),
        ("in iceland in reykjavik on Monday", ["Reykjavik Mon 28 00:00 to Tue 29 00:00"]),
        ("skiing banff monday whats the temp", ["Banff Mon 28 00:00 to Tue 29 00:00"]),
        (
            "rain monday|whats that in inches? my son is in Rome",
            ["Leeds Mon 28 00:00 to Tue 29 00:00"],
        ),
        (
            "did it snow last Monday|will it freeze in the evening",
            ["Leeds Fri 25 18:00 to Fri 25 22:00"],
        ),
        ("is Rome warmer than here|then Paris on Monday", ["Paris Mon 28 00:00 to Tue 29 00:00"]),
        ("rain at 9am tomorrow|we'll be out 4 hrs", ["Leeds Sat 26 09:00 to Sat 26 13:00"]),
        ("rain tomorrow, with kids 3 and 6 yrs old", ["Leeds Sat 26 00:00 to Sun 27 00:00"]),
        ("can I mow now? it takes 50 minutes", ["Leeds Fri 25 10:00 to Fri 25 11:05"]),
        ("is a 3 hour hike ok at 9am tomorrow", ["Leeds Sat 26 09:00 to Sat 26 12:00"]),
        ("can I go for a 3 hour hike at 9am tomorrow", ["Leeds Sat 26 09:00 to Sat 26 12:00"]),
        ("will it rain on a 3 hour hike on Monday", ["Leeds Mon 28 00:00 to Tue 29 00:00"]),
        ("temp at 7:30am on Sunday|and by noon", ["Leeds Sun 27 12:00 to Sun 27 13:00"]),
        ("rain in the last week?", ["Leeds Fri 18 00:00 to Fri 25 00:00"]),
        (
            "rain on Monday|its an outdoor reunion, is it windy",
            ["Leeds Mon 28 00:00 to Tue 29 00:00"],
        ),
        ("please save Rome as my home|rain on Monday?", ["Rome Mon 28 00:00 to Tue 29 00:00"]),
        (
            "rain on my commute?|what time will the rain start",
            ["Leeds Fri 25 00:00 to Sun 10 00:00"],
        ),
        ("hi just moved to Rome|rain on Monday?", ["Rome Mon 28 00:00 to Tue 29 00:00"]),
    ],
)
def test_the_place_and_hours_that_were_meant_are_looked_up(talk, turns, lookups):
    found = [
        f"{r.place.short_name} {r.start:%a %d %H:%M} to {r.end:%a %d %H:%M}"
        for r in talk(turns).reports
    ]
    assert found == lookups


@pytest.mark.parametrize(
    ("turns", "words"),
    [
        ("cool. is it going to be nice on Monday", "Leeds on Monday, "),
        ("put my beans out yesterday. any frost coming", "I looked as far as"),
        (
            "weather in Rome in July|is March colder",
            "Yes, March 2027 is usually colder than July",
        ),
        ("which is warmer in July, Oslo or Rome", "Rome is usually warmer than Oslo in July 2027"),
        ("will it snow on 20 February", "too far off for a forecast, so I go by past years. There"),
        ("will it rain|Oslo last week against 1991-2020", "last week: an average high"),
        ("Sunday and Monday, which is warmer?", "is the warmest day in Leeds"),
        (
            "rain on Monday|when exactly|and what time is that",
            "I read that as your last question again",
        ),
    ],
)
def test_the_answer_is_to_what_was_asked(talk, turns, words):
    assert words in talk(turns).text


def test_a_yes_that_holds_only_for_the_way_back_says_so():
    now = datetime(2026, 12, 31, 7, tzinfo=UTC)
    with Assistant("builtin", demo=True, clock=lambda: now) as assistant:
        answer = assistant.ask("I ride Leith to Edinburgh Park Monday at 8, back at 17:30. Wet?")
    verdict, out, back, _ = answer.text.splitlines()
    assert verdict == "Yes, on the way to Leith."
    assert "it stays dry all the way" in out
    assert "expect rain" in back


def test_last_night_keeps_its_name_before_it_has_ended():
    dawn = datetime(2026, 12, 25, 6, 45, tzinfo=UTC)
    with Assistant("builtin", demo=True, clock=lambda: dawn) as assistant:
        assert "in Leeds last night" in assistant.ask("did it rain in Leeds last night?").text


@pytest.mark.parametrize(
    ("turns", "starts"),
    [
        ("rain at 8am and 6pm tomorrow?", "26 08, 26 18"),
        ("rain at 8 and 6 on Monday?", "28 08, 28 18"),
        ("rain on Wednesday and Friday?", "30 00, 01 00"),
        ("on Monday Prague and on Friday Vienna", "28 00, 01 00"),
        ("rain next week?|what about Saturday?", "02 00"),
        ("rain on 5 January?|and Wednesday?", "06 00"),
        ("rain on 5 January?|and Saturday this week?", "26 00"),
        ("rain on Wednesday?|and Monday?", "28 00"),
        ("rain on Monday?|and Friday?", "01 00"),
        ("rain tomorrow?|no, Friday", "25 00"),
        ("rain on Saturday?|how about sun", "27 00"),
        ("rain this weekend?|and next?", "02 00"),
        ("rain tomorrow morning?|what about later?", "26 12"),
        ("rain tomorrow at 3pm?|and the rest of the day?", "26 15"),
        ("Monday or Tuesday?|how windy in the afternoon", "28 12, 29 12"),
        ("how windy was it on Wednesday?|and Tuesday?", "22 00"),
        ("overnight temperature on Monday and Tuesday", "28 18"),
        ("snow tomorrow morning?|whats the low overnight", "25 18"),
        ("weather January 2-4|then we go to Paris on the 5th", "05 00"),
        ("rain on Monday? start 8am finish around 1", "28 08"),
    ],
)
def test_each_lookup_starts_on_the_day_and_at_the_hour_meant(talk, turns, starts):
    assert ", ".join(f"{report.start:%d %H}" for report in talk(turns).reports) == starts


def test_last_year_is_the_same_day_of_it(talk):
    reports = talk("weather on Monday|warmer than last year?").reports
    assert {f"{r.start:%F}/{r.end:%F}" for r in reports} == {
        "2026-12-28/2026-12-29",
        "2025-12-28/2025-12-29",
    }


@pytest.mark.parametrize(
    "question",
    ["will it stay above {} on Monday?", "will it be below {} all day Monday?"],
)
def test_a_limit_that_is_passed_at_times_does_not_hold_throughout(talk, question):
    hours = [hour.temperature for hour in talk("weather on Monday").reports[0].hours]
    answer = talk(question.format(round((min(hours) + max(hours)) / 2)))
    assert answer.text.startswith("No, ")
    assert " at times " in answer.text


@pytest.mark.parametrize(
    ("turns", "saved"),
    [
        ("switch from fahrenheit to celsius", "celsius"),
        ("switch from celsius to fahrenheit", "fahrenheit"),
        ("change from imperial to metric", "metric"),
        ("use celsius instead of fahrenheit", "celsius"),
        ("use mph not km/h", "mph"),
        ("stop using fahrenheit", "celsius"),
        ("i never use celsius", "fahrenheit"),
        ("I live in Oslo|no, Paris", "Paris"),
        ("I live in Portland|no, Maine", "Portland, Maine"),
    ],
)
def test_what_is_saved_is_what_is_wanted(talk, turns, saved):
    (call,) = talk(turns).calls
    assert call.args["value"] == saved


def test_undo_restores_the_home_of_before(talk):
    assert talk("I live in Oslo|undo|weather").reports[0].place.short_name == "Leeds"


def test_there_is_not_home_after_words_that_were_not_understood(talk):
    assert "Which place" in talk("rain?|how about steamboat|much rain there?").text


@pytest.mark.parametrize(
    ("remarked", "plain"),
    [
        ("It's cold today. Will Monday be warmer?", "Will Monday be warmer than today?"),
        ("It's cold in Oslo. Is it warmer in Madrid?", "Is Madrid warmer than Oslo?"),
        ("I'm in Rome. Is Paris warmer?", "Is Paris warmer than Rome?"),
        ("Was Monday colder than Tuesday?", "Was 21 December colder than 22 December?"),
        ("How cold was it at 7?", "How cold was it at 7am today?"),
        ("Did it rain at 6pm?", "Did it rain at 6pm yesterday?"),
        ("Did it rain on the 7th?", "Did it rain on 7 December?"),
        ("My son is in Sydney. Do I need a coat tomorrow?", "Do I need a coat tomorrow?"),
        ("Our trip to Rome is cancelled. Will it rain on Monday?", "Will it rain on Monday?"),
    ],
)
def test_the_answer_is_that_of_the_question_put_plainly(talk, remarked, plain):
    assert talk(remarked).text == talk(plain).text
