"""The check costs nothing where a draft is not about the data, yet sees what people act on."""

import pytest

from tests.check.test_check import LEEDS, NICE, faults, lines
from tests.check.test_kinds_of_wording import EASING, holds
from tests.support.reports import NOW, make_report
from weather_agent.check import language_of
from weather_agent.weather.alerts import Alert, Warnings
from weather_agent.weather.limits import Limits, WindowSearch
from weather_agent.weather.report import Changes


@pytest.mark.parametrize(
    "text",
    lines("""
    A 25°C bag is plenty. Most kites fly best in 60 to 70 km/h.
    Tomatoes want nights above 20°C, and die in a thunderstorm.
    Asphalt in direct sun can reach 60°C when the air is only 25°C.
    Hurricane winds start at 119 km/h. An inch is about 25 mm, and 30°C is 86°F.
    The dew point is the temperature at which moisture condenses into fog.
    - **Below 55°F:** dry and comfortable¶- **65–70°F:** muggy
    That is a change of 17°C. Sunday brings a 17-degree drop.
    Check the resort's snow report. That went down like a storm in a teacup.
    Tomaten leiden in der Regel erst über etwa 35 °C.
    Het is koud.¶¶Zonnepanelen werken het beste als ze niet warmer dan 25°C worden.
    Saturday is wet. *Winds of 90 km/h are strong.*
    Sobota będzie chłodna. *Upał to 30°C, 35°C albo 40°C.*
    """),
)
def test_general_knowledge_passes(text):
    assert faults(text) == []


@pytest.mark.parametrize(
    "text",
    lines("""
    *Saturday's high is 25°C.*
    Take a windbreaker for Saturday's gusts of 90 km/h.
    Rug the horse up: Leeds drops to -20°C.
    Tomatoes like warmth. Expect 25°C at the allotment.
    Tomorrow's high is 47°C inland.
    The sea is 18°C on Saturday.
    """),
)
def test_a_claim_is_judged_whatever_stands_around_it(text):
    assert len(faults(text)) == 1


@pytest.mark.parametrize(
    "text",
    lines("""
    Stop at 10 am. That's when Leeds reaches 7°C on Saturday.
    El sábado por la noche la temperatura bajará hasta los -5 °C.
    The best candidate for a front is Saturday.
    Only 11°C of swing in Leeds on Saturday.
    Saturday gains 11°C, from 1°C at 5 am to 12°C at 3 pm.
    There is no fog on Saturday, but it's murky.
    There is rain on Saturday afternoon and sun on Sunday morning.
    Tomorrow (26/12) the high is 12°C.
    The hot tub at 3 pm on Sunday is your best bet.
    Saturday starts at 2°C, reaching 7°C by 10 and 12°C by 3.
    Leeds goes from 8°C on Saturday evening to -4°C at 03:00.
    Sat 🌤️ 12°C, 🌧️ from 22:00
    Samedi, il tombera 3,2 mm de pluie entre midi et 17 h.
    Von Sturmböen spricht man erst ab etwa 75 km/h.
    Saturday is the better day, ideally before 3 pm.
    AuroraWatch Europe has live activity alerts.
    Night wind finds its voice¶¶Saturday: 1–12°C.
    *Bali is typically 30°C by day and 24°C at night.*
    The dew point is -12°C. It sinks to -12°C by 11 am on Saturday.
    Saturday has sun, with rain holding off until 3 pm.
    The moon rises at 7:11 pm on Saturday.
    """),
)
def test_words_with_a_second_sense_pass(text):
    assert faults(text) == []


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("What are the overnight lows?", "- Saturday: -5°C"),
        ("Which day has the biggest gap?", "Sunday, at 11°C."),
        ("Will it rain on Sunday?", "Start in the morning."),
    ],
)
def test_the_question_shows_what_a_bare_answer_means(question, text):
    assert faults(text, question=question) == []


def test_a_figure_may_be_that_of_a_rival_which_is_not_named():
    assert not faults("Saturday has 27°C to Leeds's 12°C.", LEEDS, NICE)


def test_a_place_that_could_not_be_found_takes_no_figures():
    assert not faults("Using Nice, as I couldn't place Leeds, the high is 27°C.", LEEDS, NICE)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Do rana na drogach może leżeć śnieg.", "pl"),
        ("It will be dry in Łódź and Tromsø.", "en"),
    ],
)
def test_letters_show_a_language_that_we_do_not_read(text, language):
    assert language_of(text) == language


def test_a_lookup_by_coordinates_may_be_of_the_place_that_is_named():
    point = make_report("53.81, -1.55", temperature=25.0)
    assert faults("Leeds reaches 25°C on Saturday.", LEEDS, point) == []


def test_the_rest_of_the_day_is_not_dry_in_drizzle():
    today = NOW.replace(hour=0, minute=0)
    drizzle = make_report(start=today, precipitation=dict.fromkeys(range(12, 24), 0.5))
    holds(drizzle, "Expect {} for the rest of the day.", "drizzle", "it to stay dry")


@pytest.mark.parametrize(
    ("report", "text", "true", "false"),
    [
        (LEEDS, "Leave the umbrella at home on {}.", "Sunday", "Saturday"),
        (make_report(precipitation={15: 3.0}), "{} umbrella.", "Take an", "Leave the"),
        (make_report(uv_index={12: 10}), "The UV index peaks at 10 ({}).", "very high", "low"),
        (make_report(uv_index={12: 10}), "{} sunscreen.", "Wear", "You can skip the"),
        (
            LEEDS,
            "On Saturday it goes from {} by 3 pm.",
            "2°C at 6 am to 12°C",
            "12°C at 6 am to 2°C",
        ),
        (EASING, "The wind {} later.", "dies down", "strengthens"),
        (LEEDS, "Saturday and Sunday are both {}.", "chilly", "dry"),
        (LEEDS, "The high of 12°C on Saturday comes at {}.", "3 pm", "8 am"),
    ],
)
def test_advice_grades_and_directions(report, text, true, false):
    holds(report, text, true, false)


def test_a_comparison_keeps_the_subject_of_its_sentence():
    assert not faults("Nice is the one for you, and warmer too.", LEEDS, NICE)
    assert faults("Leeds is the one for you, and warmer too.", LEEDS, NICE)


@pytest.mark.parametrize(
    ("question", "true", "false"),
    [
        ("Will it rain on Saturday?", "Yes.", "No, enjoy yourself."),
        ("Will it stay dry on Sunday?", "Yes.", "No."),
        ("Do I need an umbrella on Sunday?", "No.", "Yes, I would."),
        ("Is Sunday warmer than Saturday?", "No.", "Yes."),
        ("Is Saturday warmer than Sunday?", "Yes.", "No."),
        ("Is a hurricane coming?", "No.", "Yes, I am afraid so."),
        (
            "¿Necesito paraguas el domingo?",
            "No, no hace falta para el día.",
            "Sí, es mejor para el día.",
        ),
    ],
)
def test_a_yes_or_no_says_what_the_question_said(question, true, false):
    report = LEEDS.model_copy(update={"warnings": Warnings(status="checked")})
    assert faults(true, report, question=question) == []
    assert faults(false, report, question=question)


@pytest.mark.parametrize(
    "question", ["Will it rain on my walk?", "Should I worry about rain?", "Will the rain stop?"]
)
def test_a_no_to_a_question_that_we_cannot_read_stands(question):
    assert faults("No.", question=question) == []


def test_pouring_concrete_is_no_downpour():
    assert faults("Yes.", question="Pouring a slab on Sunday, any problems?") == []


def test_a_hurricane_that_is_warned_of_may_be_told():
    alerts = [Alert(event="Hurricane Warning", issuer="NWS")]
    warned = make_report(warnings=Warnings(status="checked", alerts=alerts))
    assert faults("Yes, a hurricane is coming.", warned, question="Is a hurricane coming?") == []


def test_a_window_that_the_search_did_not_find():
    none = make_report(search=WindowSearch(limits=Limits(dry=True), duration=48))
    holds(none, "{} 48-hour window.", "No, there is no", "Yes, there is a")


def test_an_earlier_forecast_is_not_todays():
    earlier = Changes(since=NOW, hours=make_report(temperature=12.0).hours)
    changed = make_report(temperature=17.0, changes=earlier)
    holds(changed, "Saturday's high {} 12°C.", "was", "is")
