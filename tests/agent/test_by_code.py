"""What code adds to an answer, and the language in which it replaces one."""

import pytest

from tests.support.gemini_server import calls, error, says

LONDON = {"location": "London", "date": "tomorrow"}
HOURLY = "London tomorrow, hour by hour"
RUSSIAN, FALSE = "Какая погода будет завтра в Лондоне?", "Завтра в Лондоне будет 47°C."
FAILS = error(404, "NOT_FOUND")


def rows(answer):
    return [line for line in answer.text.splitlines() if line.startswith("|")]


def test_a_table_that_was_asked_for_is_there_whichever_model_answers(gemini, new_assistant):
    assistant = new_assistant()
    gemini.script = [calls(LONDON), says("Wintry."), calls(LONDON | {"date": "Sunday"})]

    answer, follow_up = assistant.ask(HOURLY, "t"), assistant.ask("And Sunday?", "t")

    assert answer.text.startswith("Wintry.\n\n| Time")
    assert rows(answer) == rows(new_assistant("builtin").ask(HOURLY))
    assert len(rows(answer)) == len(rows(follow_up)) == 2 + 24


def test_the_last_forecast_gives_the_table_unless_the_question_moves_on(gemini, new_assistant):
    assistant = new_assistant()
    assert not rows(assistant.ask("How warm is it in London tomorrow?", "t"))
    gemini.script = [says("Here it is.")]
    assert len(rows(assistant.ask("Hour by hour?", "t"))) == 2 + 24

    assistant.ask("How warm is it in London tomorrow?", "u")
    gemini.script = [says("Which Springfield?")]
    assert not rows(assistant.ask("Hour by hour in Springfield", "u"))


def test_the_models_own_table_stands(gemini, new_assistant):
    own = "| Time | Sky |\n|---|---|\n| All day | wintry |"
    gemini.script = [calls(LONDON), says(own)]
    assert new_assistant().ask(HOURLY).text == own


@pytest.mark.parametrize(
    "script",
    [[says(FALSE), says(FALSE)], [says(FALSE), FAILS], [FAILS]],
    ids=["replaced", "fails in the repair", "fails after the lookup"],
)
@pytest.mark.parametrize("named", [{}, {"language": "ru"}])
def test_code_answers_in_the_language_of_the_question(gemini, use, new_assistant, script, named):
    use(WEATHER_AGENT_FALLBACK="builtin")
    gemini.script = [calls(LONDON | named), *script]
    text = new_assistant().ask(RUSSIAN).text
    assert ("26 дек" in text, "47" in text, "English" in text) == (True, False, False)


def test_a_follow_up_that_fails_in_the_repair_keeps_its_language(gemini, use, new_assistant):
    use(WEATHER_AGENT_FALLBACK="builtin")
    assistant = new_assistant()
    gemini.script = [calls(LONDON), says("Зимняя."), says(FALSE), FAILS]
    assistant.ask(RUSSIAN, "t")
    assert "26 дек" in assistant.ask("А какая температура?", "t").text


@pytest.mark.parametrize(("question", "chosen"), [(RUSSIAN, "en"), ("Rain in Лондон?", None)])
def test_english_stays_where_it_was_chosen_or_spoken(gemini, use, new_assistant, question, chosen):
    use(WEATHER_AGENT_FALLBACK="builtin")
    gemini.script = [calls(LONDON), FAILS]
    assert "in London tomorrow" in new_assistant(language=chosen).ask(question).text
