"""What the page keeps and tells, run by Streamlit's test runner. Its user is always a visitor."""

import gc

import pytest
import streamlit as st
from pydantic import SecretStr
from streamlit.testing.v1 import AppTest

from tests.support.gemini_server import KEY, error
from tests.support.ollama_server import OllamaServer
from tests.support.reports import NOW, SATURDAY, make_report
from weather_agent.basics.clock import DAY
from weather_agent.errors import WeatherAgentError
from weather_agent.facts.scope import Scope
from weather_agent.ui.web import cards, chat, visitor
from weather_agent.ui.web import page as page_module

COOKIE = "0" * 32


@pytest.fixture
def page(services_today, monkeypatch):
    """Opens the page."""
    monkeypatch.setattr(visitor, "_cookie", lambda *_: COOKIE)
    monkeypatch.setattr(visitor, "in_background", lambda _: None)
    yield lambda: AppTest.from_file(page_module.__file__, default_timeout=60).run()
    st.cache_resource.clear()
    st.cache_data.clear()


def visit():
    return visitor._visit(f"web:{COOKIE}", COOKIE)


def answer_to(question):
    return visit().assistant.ask(question, "t")


def test_a_visitor_does_not_spend_the_owners_ollama_key(page, use):
    with OllamaServer() as ollama:
        use(**ollama.env, OLLAMA_API_KEY="the-owners-key", WEATHER_AGENT_MODEL="ollama:big")
        assert "Answers come from **builtin**" in page().sidebar.caption[-1].value
        assert (answer_to("Hello").model, ollama.requests) == ("builtin", [])


def test_a_visitor_gets_a_model_that_needs_no_key(page, use):
    with OllamaServer() as ollama:
        use(**ollama.env, WEATHER_AGENT_MODEL="ollama:small")
        assert answer_to("Hello").model == "ollama:small"


@pytest.mark.parametrize("model", ["gemini-3.8-flash", "openai:gpt"])
def test_a_visitor_is_sent_to_the_sidebar_and_not_to_a_terminal(page, gemini, use, model):
    use(WEATHER_AGENT_MODEL=model, OPENAI_API_KEY="the-owners-key")
    said = [answer_to("Hello").notices[0]]
    for request in (
        lambda: answer_to(f"My key is AIza{'x' * 35}"),
        lambda: list(visit().assistant.write("essay", "Clouds")),
    ):
        with pytest.raises(WeatherAgentError) as raised:
            request()
        said.append(str(raised.value))
    assert "config set" not in answer_to("Wie wird das Wetter morgen?").text
    visit().own_key, gemini.default = SecretStr(KEY), error(401, "UNAUTHENTICATED")
    said += [notice for notice in answer_to("Hello").notices if "REJECTED" in notice]

    assert len(said) == 4
    for text in said:
        assert "sidebar" in text
        assert not any(word in text for word in ("weather-agent", "_API_KEY", "--model"))


def test_an_answer_leaves_the_page_when_its_thread_is_deleted_elsewhere(page):
    app = page()
    next(button for button in app.button if button.label in chat.EXAMPLES).click().run()
    ((thread, [job]),) = visit().jobs.items()
    while job.running:
        app.run()
    assert any("Answered by" in fold.label for fold in app.run().expander)

    visit().assistant.threads.delete(thread)

    assert not any("Answered by" in fold.label for fold in app.run().expander)
    assert visit().jobs == {}


@pytest.mark.parametrize(
    "question", ["Best month to visit Lisbon", "I'm driving from Leeds to London tomorrow at 8"]
)
def test_an_answer_that_has_no_meteogram_is_shown(page, question):
    assert answer_to(question).reports
    app = page()
    app.sidebar.button(key="thread:t").click().run()
    assert not app.exception
    assert any("Answered by" in fold.label for fold in app.expander)


def test_a_search_keeps_no_words_of_a_conversation(page):
    answer_to("Rain in Oslo for RUMPELSTILTSKIN'S wedding?")
    app = page()
    for words, found in ("oslo wedding", 1), ("oslo funeral", 0):
        app.sidebar.text_input[-1].set_value(words).run()
        assert len([row for row in app.sidebar.button if row.key == "thread:t"]) == found

    kept = (value for value in gc.get_referents(*gc.get_objects()) if type(value) is bytes)
    folded_name = "RUMPELSTILTSKIN".lower().encode()
    assert [value for value in kept if folded_name in value and value is not folded_name] == []


def test_homes_cards_and_its_sentence_give_the_same_figures():
    report = make_report(start=SATURDAY - DAY, precipitation={2: 6.5, 15: 2.4})
    today = Scope.of(report, NOW)
    assert "2.4\xa0mm" in cards.hero(today)
    assert "2.4\xa0mm" in cards.days(today)


def test_a_card_says_when_todays_rain_is_over():
    today = Scope.of(make_report(start=SATURDAY - DAY, precipitation={2: 6.5}), NOW)
    assert "Dry now" in cards.days(today)
