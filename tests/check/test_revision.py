"""After a failed repair only the disputed sentences go, and the data speaks in their place."""

import pytest

from tests.check.test_check import LEEDS
from tests.support.gemini_server import calls, says
from tests.support.reports import NOW, make_report
from weather_agent.check import find_faults
from weather_agent.check.faults import disputes
from weather_agent.check.revision import revised

LONDON = {"location": "London", "date": "tomorrow"}


def mended(draft, language=""):
    text = revised(draft, disputes(draft, [LEEDS], NOW, "", []), language)
    assert language or find_faults(text, [LEEDS], now=NOW) == []
    return text


def test_the_sentences_around_a_false_one_stay():
    text = mended("**Good news for the fete.** Saturday's high is **30°C**. Bring the bunting.")
    assert text.startswith("**Good news for the fete.** ")
    assert text.endswith(" Bring the bunting.")
    assert "12°C" in text
    assert "30" not in text


def test_a_figure_whose_units_disagree_gives_way_to_the_true_one():
    assert "12°C" in mended("Bring the bunting along. Saturday's high is 12°C (45°F).")


def test_a_stand_in_is_not_for_a_night_that_is_over():
    week = make_report(start=NOW.replace(hour=0, minute=0), count=7 * 24)
    draft = "Bring the bunting along. Thursday night is 30°C."
    (dispute,) = disputes(draft, [week], NOW, "", [])
    assert [scope.start.day for scope in dispute.objection.scopes] == [31]


def test_bold_type_that_spanned_two_sentences_is_closed():
    assert "*" not in mended("**Bring the bunting. Saturday's high is 30°C.** Enjoy the fete.")


def test_an_item_keeps_its_bullet_and_one_with_nothing_to_say_goes():
    text = mended("The weekend in Leeds:\n- Saturday: 30°C\n- High tide is at 11:42\n- Sunday: 6°C")
    heading, saturday, sunday = text.splitlines()
    assert (heading, sunday) == ("The weekend in Leeds:", "- Sunday: 6°C")
    assert saturday.startswith("- ")
    assert "12°C" in saturday


def test_a_false_row_leaves_its_table_and_the_truth_follows_it():
    draft = "| Day | High |\n|---|---|\n| Sat | 30°C |\n| Sun | 6°C |\n\nHave a good weekend."
    table, truth, farewell = mended(draft).split("\n\n")
    assert (table, farewell) == ("| Day | High |\n|---|---|\n| Sun | 6°C |", "Have a good weekend.")
    assert "12°C" in truth


def test_another_language_gets_figures_and_no_english():
    text = mended("Am Samstag wird es 30 Grad. Nimm die Wimpel mit.", "de")
    assert text.endswith("Nimm die Wimpel mit.")
    assert ("12" in text, "Dez" in text, "will" in text) == (True, True, False)


@pytest.mark.parametrize("draft", ["Saturday's high is 30°C.", "Saturday's high is 30°C. Enjoy!"])
def test_nothing_is_kept_where_nothing_useful_is_left(draft):
    assert mended(draft) == ""


def test_the_agent_keeps_what_was_true(gemini, new_assistant):
    draft = says("Lemon trees dislike the cold. London reaches 47°C tomorrow.")
    gemini.script = [calls(LONDON), draft, draft]
    answer = new_assistant().ask("Should my lemon tree come in, in London tomorrow?")
    assert answer.check == "replaced"
    assert answer.text.startswith("Lemon trees dislike the cold. ")
    assert ("13°C" in answer.text, "47" in answer.text) == (True, False)


@pytest.mark.parametrize("lookups", [[], [calls(LONDON | {"location": "Paris"})]])
def test_code_never_answers_for_the_place_before(gemini, new_assistant, lookups):
    assistant = new_assistant()
    assistant.ask("How warm is it in London tomorrow?", "t")
    gemini.script = [*lookups, *[says("Yes, Paris reaches 47°C tomorrow. Pack for the heat.")] * 2]
    answer = assistant.ask("Would it be warmer in Paris?", "t")
    assert (answer.check, "Paris" in answer.text, "47" in answer.text) == ("replaced", True, False)


def test_the_last_turns_figures_cannot_be_lent_to_a_new_place(gemini, new_assistant):
    assistant = new_assistant()
    assistant.ask("How warm is it in London tomorrow?", "t")
    gemini.script = [says("Berlin reaches 13°C tomorrow."), says("Which Berlin do you mean?")]
    answer = assistant.ask("How warm is it in Berlin tomorrow?", "t")
    assert (answer.check, "but London" in answer.faults[0]) == ("repaired", True)


def test_a_guess_that_the_model_did_not_use_is_no_evidence(use, gemini, new_assistant):
    use(WEATHER_AGENT_HOME_PLACE="London")
    draft = "The best time is 3 to 4 am tomorrow."
    gemini.script = [says(draft), says("Go early.")]
    assert new_assistant().ask("When should I run tomorrow?").check == "repaired"
    gemini.script = [calls({"location": "home", "date": "tomorrow"}), says(draft)]
    assert new_assistant().ask("When should I run tomorrow?").check == "passed"


def test_a_lookup_of_another_place_is_made_again(gemini, new_assistant):
    gemini.script = [calls(LONDON), *[says("Berlin reaches 13°C tomorrow. Enjoy the sights.")] * 2]
    answer = new_assistant().ask("How warm is it in Berlin tomorrow?")
    assert (answer.check, "Berlin" in answer.text) == ("replaced", True)
    assert [report.place.short_name for report in answer.reports] == ["Berlin"]


def test_a_question_that_code_cannot_read_gets_the_weather_and_no_verdict(gemini, new_assistant):
    gemini.script = [calls(LONDON), *[says("London reaches 47°C tomorrow.")] * 2]
    answer = new_assistant().ask("How far will my tyre pressure drop in London tomorrow?")
    assert ("13°C" in answer.text, "hPa" in answer.text) == (True, False)


def test_words_that_code_passed_over_are_listed(gemini, new_assistant):
    gemini.script = [says("London reaches 47°C tomorrow.")] * 2
    answer = new_assistant().ask("How warm is it in London tomorrow, and when is high tide?")
    assert (answer.check, answer.unread) == ("replaced", ["tide"])


def test_what_the_critic_quoted_goes(use, gemini, new_assistant):
    use(WEATHER_AGENT_CRITIC="gemini-3.8-flash")
    draft = says("It is one for the ducks. Bring the bunting all the same.")
    opinion = says('FAULT: "one for the ducks": the data has little rain.')
    gemini.script = [calls(LONDON), draft, opinion, draft, opinion]
    assert new_assistant().ask("London tomorrow?").text == "Bring the bunting all the same."
