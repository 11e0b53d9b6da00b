import subprocess
import sys
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from weather_agent.facts import conditions as c
from weather_agent.facts.question import Form, GeneralSubject
from weather_agent.period import resolve_period
from weather_agent.period.holidays import HOLIDAYS
from weather_agent.period.hours import PARTS
from weather_agent.period.vocabulary import EVENTS, VAGUE
from weather_agent.places.query import IN_DOUBT
from weather_agent.reader import read, replies
from weather_agent.reader.lookups import REMEMBER, WINDOW
from weather_agent.reader.places import MAX_WORDS
from weather_agent.reader.topic import Topic
from weather_agent.reader.unread import Unread
from weather_agent.reader.vocabulary import EVERYDAY, FRAME, GEOGRAPHY
from weather_agent.weather import quantities as q

NOW = datetime(2026, 12, 25, 10, tzinfo=UTC)  # a Friday


def planned(question):
    return read(question, Topic(), NOW)


def lookups(question):
    calls = [call for call in planned(question).calls if call.name != REMEMBER]
    return [(call.args["location"], call.args["date"]) for call in calls]


@pytest.mark.parametrize(
    ("question", "places"),
    [
        ("any drizzle in whitby?", ["Whitby"]),
        ("oslo forecast", ["Oslo"]),
        ("does aberdeen get snow", ["Aberdeen"]),
        ("Porto's forecast, please", ["Porto"]),
        ("how chilly is it rio de janeiro", ["Rio De Janeiro"]),
        ("Will it be nice in Nice?", ["Nice"]),
        ("weather for reading", ["reading"]),
        ("Any rain in Hot Springs?", ["Hot Springs"]),
        ("snow in sun valley", ["Sun Valley"]),
        ("Forecast for Christmas Island", ["Christmas Island"]),
        ("Wind at Cape May", ["Cape May"]),
        ("Fog in Stoke on Trent?", ["Stoke on Trent"]),
        ("Sun in Trinidad and Tobago?", ["Trinidad and Tobago"]),
        ("Is it humid in Salem, OR?", ["Salem, OR"]),
        ("Rain in Wells in Somerset?", ["Wells, Somerset"]),
        ("What is the weather in Okay?", ["Okay"]),
        ("weather in oslo, bergen and turku", ["Oslo", "Bergen", "Turku"]),
        ("Warmer in Lyon, France or Turin, Italy?", ["Lyon, France", "Turin, Italy"]),
        ("Is it colder here or in Derby?", ["", "Derby"]),
        ("Col de la Croix, Aigle, Sunday 11 to 15: windy?", ["Col de la Croix, Aigle"]),
        ("Will it rain in Springfield, OR on Sunday?", ["Springfield, OR"]),
        ("Rain in Gary, IN tomorrow?", ["Gary, IN"]),
        ("Will it rain in St. John's tomorrow?", ["St. John's"]),
        ("Is it cold in Sault Ste. Marie?", ["Sault Ste. Marie"]),
        ("weather in Salt+Lake+City", ["Salt Lake City"]),
        ("weather in the state of Washington", ["state of Washington"]),
        ("weather in the city of Ghent", ["Ghent"]),
        ("weather in 9490 tomorrow", ["9490"]),
        ("weather in 2000, AU tomorrow", ["2000, AU"]),
        ("weather in 36067-1234 tomorrow", ["36067-1234"]),
        ("weather at Landstrasse 60, Ruggell tomorrow", ["Landstrasse 60, Ruggell"]),
        ("weather at 10 Downing Street, London at 5pm", ["10 Downing Street, London"]),
        ("weather at SAT tomorrow", ["SAT"]),
        ("weather at 33.87 S, 151.21 E tomorrow", ["33.87 S, 151.21 E"]),
        ("weather at geo:47.141,9.521?z=14 tomorrow", ["geo:47.141,9.521?z=14"]),
        ("Is it cloudy in East Aurora?", ["East Aurora"]),
        ("wind auckland tmrw", ["Auckland"]),
        ("what should my 4 year old wear", [""]),
        ("got 18 holes on saturday, will it be windy", [""]),
        ("high tide?", []),
        ("weather in LS1 4AP", ["LS1 4AP"]),
        ("weather at 48.85, -2.35", ["48.85, -2.35"]),
        ("Will the typhoon flatten anything near Naha?", ["Naha"]),
        ("Is it raining at work?", ["work"]),
        ("Ought I to take a brolly to work?", [""]),
        ("Is it foggy around my neighbourhood?", [""]),
        ("Will it be sunny for Priya's party tomorrow?", [""]),
        ("will frost get my petunias", [""]),
        ("is it cold in santa rosa", ["Santa Rosa"]),
        ("wind in el cajon", ["El Cajon"]),
        ("how much rain has vermont collected", ["Vermont"]),
        ("fog in the bay area", ["bay area"]),
        ("Will it hail at the Cubs game?", [""]),
        ("Does Oliver need a coat?", [""]),
        ("Can I wear Crocs today?", [""]),
        ("will temps nosedive", [""]),
        ("Yea, is sleet in the cards sometime?", [""]),
    ],
)
def test_places(question, places):
    assert [place for place, _ in lookups(question)] == places


@pytest.mark.parametrize(
    ("question", "dates"),
    [
        ("Any wind?", [""]),
        ("Any wind right now?", [""]),
        ("Now, any wind?", [""]),
        ("Rain tomorrow in Hull at 5pm?", ["tomorrow at 5pm"]),
        ("the forecast for the week", ["7 days"]),
        ("weather Tuesday and Thursday", ["Tuesday", "Thursday"]),
        ("in Oslo till Monday, will it rain on Sunday", ["Sunday"]),
        ("Any hail after 7?", ["after 7"]),
        ("fog between six and nine", ["between six and nine"]),
        ("sleet on thurdsay", ["thursday"]),
        ("Wind for the next week", ["for the next week"]),
        ("Is the fog going to last all morning?", ["all morning"]),
        ("Will it be a windy day on Sunday?", ["Sunday"]),
        ("Will it drop to 20 tonight?", ["tonight"]),
        ("Morning humidity for next week", ["next week Morning"]),
        ("Rain on Saturday or Monday?", ["Saturday", "Monday"]),
        ("Icy on Monday at 8, and coming back at 17:30?", ["Monday at 8", "Monday at 17:30"]),
        ("Will it get over 90 tomorrow?", ["tomorrow"]),
        ("forecast for the twenty ninth", ["the twenty ninth"]),
        ("May I have the forecast for 3 May?", ["3 May"]),
        ("Which is the windiest day next week?", ["next week"]),
        ("Did it snow on Monday?", ["this past Monday"]),
        ("Fog on Monday at 7 or 11?", ["Monday at 7", "Monday at 11"]),
        ("How much rain fell this month?", ["so far this month"]),
        ("Is it milder than yesterday, the weather?", ["today", "yesterday"]),
        ("Will it rain in Siena on 12 June 2027 at 4pm?", ["12 June 2027 at 4pm"]),
        ("Oslo 28-30 Dec, then Bergen to 3 Jan: snow?", ["28-30 Dec", "2026-12-30 to 3 Jan"]),
    ],
)
def test_times_are_passed_on_in_words_that_can_be_read(question, dates):
    assert [date for _, date in lookups(question)] == dates
    assert all(resolve_period(date, NOW) for date in dates)


@pytest.mark.parametrize("words", ["31 February", "Saint Swithin Day", "Passover"])
def test_a_time_that_cannot_be_read_is_left_for_the_tool_to_refuse(words):
    assert lookups(f"Will it rain on {words}?") == [("", words)]


@pytest.mark.parametrize(
    ("question", "subjects", "form"),
    [
        ("what's the forcast", [GeneralSubject.WEATHER], Form.AMOUNT),
        ("How hot will it get?", [c.HOT], Form.AMOUNT),
        ("Will it be hot?", [c.HOT], Form.WHETHER),
        ("Do I need to wear a raincoat?", [GeneralSubject.UMBRELLA], Form.AMOUNT),
        ("How is Sunday looking?", [GeneralSubject.WEATHER], Form.AMOUNT),
        ("When is dusk?", [GeneralSubject.SUNSET], Form.START),
        ("How muggy and gusty?", [c.HUMID, c.GUSTY], Form.AMOUNT),
        ("How long below freezing tonight?", [c.FROST], Form.DURATION),
        ("Is there a tornado warning?", [GeneralSubject.WARNINGS], Form.AMOUNT),
        ("Is it dry in Snow Hill?", [c.DRY], Form.WHETHER),
        ("is there any wind", [c.WINDY], Form.WHETHER),
        ("the gusts tomorrow?", [q.GUSTS], Form.AMOUNT),
        ("whats the min tonight", [q.TEMPERATURE], Form.LOWEST),
        ("hwo cold tonite", [c.COLD], Form.AMOUNT),
        ("what about the wind chill", [q.FEELS_LIKE], Form.AMOUNT),
        ("how deep is the snow", [q.SNOW_DEPTH], Form.AMOUNT),
        ("any frost coming", [c.FROST], Form.START),
        ("when does the rain let up", [c.WET], Form.STOP),
        ("when was the last frost", [c.FROST], Form.LAST),
        ("is it getting colder", [c.COLD], Form.TREND),
        ("which night is coldest", [c.COLD], Form.RANK),
        ("is Sunday drier than Monday", [c.DRY], Form.COMPARE),
        ("tomorrow afternoon hour by hour", [GeneralSubject.WEATHER], Form.TABLE),
        ("could it drop below freezing on Friday night", [c.FROST], Form.WHETHER),
    ],
)
def test_subjects_and_forms(question, subjects, form):
    questions = planned(question).topic.questions
    assert [(each.subject, each.form) for each in questions] == [(s, form) for s in subjects]


@pytest.mark.parametrize("pattern", HOLIDAYS)
def test_every_holiday_that_can_be_read_is_found(pattern):
    @given(st.from_regex(pattern, fullmatch=True))
    @settings(max_examples=6)
    def found(name):
        ((place, date),) = lookups(f"will it rain on {name}")
        assert (place, resolve_period(date, NOW)) == ("", resolve_period(name, NOW))

    found()


@pytest.mark.parametrize(
    "name", ["St. Patrick's Day", "New Year's Eve", "Xmas Eve", "Hallowe'en", "Mothers' Day"]
)
def test_a_holiday_is_found_as_people_type_it(name):
    assert lookups(f"Will it rain in Leeds on {name}?") == [("Leeds", name)]


@pytest.mark.parametrize("part", sorted(PARTS.keys() - VAGUE))
def test_every_part_of_a_day_that_can_be_read_is_found(part):
    time = f"Monday {'at ' * (part in EVENTS)}{part}"
    ((place, date),) = lookups(f"will it rain {time}")
    assert (place, resolve_period(date, NOW)) == ("", resolve_period(time, NOW))


@pytest.mark.parametrize(
    ("question", "args"),
    [
        ("temperature in Oslo in degrees F", {"units": "fahrenheit"}),
        ("wind in knots", {"units": "knots"}),
        ("How sure is the rain?", {"include": ["confidence"]}),
        ("pollen and swell in Newquay", {"include": ["air", "sea"]}),
    ],
)
def test_options(question, args):
    (call,) = planned(question).calls
    assert args.items() <= call.args.items()


@pytest.mark.parametrize(
    ("question", "args"),
    [
        ("When can I hang the washing out?", {"activity": "laundry"}),
        ("Best time for a 2 hour bike ride tomorrow?", {"activity": "cycle", "duration": 2}),
        ("Best morning in Sagres this week?", {"from_hour": 6, "to_hour": 12}),
        (
            "Can I get 30 dry minutes in Ghent before dark?",
            {"date": "rest of today", "dry": True, "daylight": True, "duration": 0.5},
        ),
        (
            "Next 3 hours with wind 5-12 mph, under 80F, and no rain for 4 hours after?",
            {"duration": 3, "min_wind": 5, "max_wind": 12, "max_temperature": 80}
            | {"dry_hours_after": 4, "units": "mph, fahrenheit"},
        ),
    ],
)
def test_windows(question, args):
    (call,) = planned(question).calls
    assert call.name == WINDOW
    assert args.items() <= call.args.items()


@pytest.mark.parametrize(
    ("statement", "name", "value"),
    [
        ("I live in Leeds", "home", "Leeds"),
        ("we've just moved to boulder, colorado", "home", "boulder, Colorado"),
        ("Leeds is my home", "home", "Leeds"),
        ("my work is in York", "work", "York"),
        ("use Fahrenheit from now on", "units", "fahrenheit"),
        ("I prefer celsius and mph", "units", "celsius, mph"),
    ],
)
def test_statements_are_remembered_with_no_lookup(statement, name, value):
    assert planned(statement).calls == [(REMEMBER, {"name": name, "value": value})]


def test_a_supposition_is_not_remembered():
    assert REMEMBER not in dict(planned("Do I need a coat if I live in Oulu?").calls)


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("Thanks, that's all for today", replies.SMALL_TALK["thanks"]),
        ("Good to know it won't rain. Bye!", replies.SMALL_TALK["thanks"]),
        ("good morning", replies.SMALL_TALK["hello"]),
        ("Play Purple Rain", replies.OFF_TOPIC),
        ("What is the capital of Peru?", replies.not_understood([Unread("capital", "question")])),
        ("Gibt es morgen Wind?", replies.SMALL_TALK["foreign"]),
        ("Temperatura actual?", replies.SMALL_TALK["foreign"]),
        ("Komt er storm", replies.SMALL_TALK["foreign"]),
        ("明天会下雨吗", replies.SMALL_TALK["foreign"]),
        ("Will it rain? " * 100, replies.SMALL_TALK["too long"]),
        ("Is it snowing in the mountains?", replies.WHICH_PLACE),
        ("Storms for the west coast?", replies.WHICH_PLACE),
        ("Is it raining at my sister's?", replies.WHICH_PLACE),
        ("rain in aa bb cc dd ee ff gg hh ii jj", replies.WHICH_PLACE),
    ],
)
def test_no_lookup_is_made(text, reply):
    assert (planned(text).calls, planned(text).sure_place) == ([], None)
    assert planned(text).reply.endswith(reply)


def test_the_reader_loads_no_langchain():
    code = (
        "import sys, datetime; from weather_agent.reader import Topic, read;"
        "intent = read('Rain in Hull?', Topic(), datetime.datetime.now(datetime.UTC));"
        "print([intent.sure_place, 'langchain_core' in sys.modules])"
    )
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.stdout.strip() == "['Hull', False]"


WORDS = "rain weather Leeds xyzzy tomorrow at 5 May , ? ' - below 28F best time I live in § ¶ İ ß"
words = st.sampled_from(WORDS.split()) | st.sampled_from(sorted(FRAME | EVERYDAY | GEOGRAPHY))


@given(st.lists(words, max_size=25).map(" ".join) | st.text())
def test_any_text_gives_calls_or_a_reply_and_no_clause_is_a_location(text):
    result = planned(text)
    assert result.calls or result.reply
    for location, _ in lookups(text):
        assert "?" not in location.removesuffix(IN_DOUBT)
        assert all(len(part.split()) <= MAX_WORDS for part in location.split(","))
