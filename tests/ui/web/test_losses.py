"""Chat and Write lose nothing, whatever fails, hangs or is clicked."""

import pytest
from playwright.sync_api import expect

from tests.support.gemini_server import KEY, error, says
from tests.support.model_server import HANG
from tests.support.weather_server import Reply
from tests.ui.web.driving import BOX, give_key, held, open_tab, press, say, sees, until

FIRST, CHANGE = "A topic", "Ask for a change"


@pytest.fixture
def writing(gemini, visit, use):
    """The page, open on Write."""
    use(WEATHER_AGENT_FALLBACK="off")
    page = visit()
    open_tab(page, "Write")
    sees(page, "What shall I write?")
    return page


def test_a_failed_lookup_says_so_and_can_be_retried(services, visit):
    services.faults["forecast"] = Reply(404)
    page = visit()
    say(page, "Rain in Oslo tomorrow?")
    sees(page, "the lookup failed")
    expect(page.get_by_text("check passed")).to_have_count(0)
    del services.faults["forecast"]
    press(page, "Retry")
    sees(page, "check passed")
    expect(page.locator(".meteogram")).to_have_count(1)


def test_what_is_typed_while_an_answer_comes_is_kept_whole(gemini, visit):
    (first, slow), (second, slower) = held(says("First.")), held(says("Second."))
    gemini.script = [slow, slower, says("Third.")]
    page = visit()
    say(page, "One")
    sees(page, "Stop")
    page.keyboard.type("Two, begun befo")
    first.set()
    sees(page, "First.")
    page.keyboard.type("re\n")
    sees(page, "Stop")
    page.keyboard.type("Three\n")
    sees(page, "Waiting its turn")
    second.set()
    sees(page, "Second.", "Third.")
    expect(page.locator(".wa-question")).to_have_text(["One", "Two, begun before", "Three"])


def test_questions_and_a_click_that_arrive_together_all_count(gemini, server, visit):
    gemini.default = HANG
    page = visit()
    say(page, "One")
    sees(page, "Stop")
    with server.stalled():
        say(page, "Two")
        page.get_by_placeholder(BOX).fill("Two")
        page.get_by_role("button", name="Send message").click()
        say(page, "Three")
        open_tab(page, "Write")
    sees(page, "What shall I write?")
    open_tab(page, "Chat")
    expect(page.locator(".wa-question")).to_have_text(["One", "Two", "Two", "Three"])


def test_a_new_line_is_not_a_send(visit):
    page = visit()
    page.get_by_placeholder(BOX).fill("Rain in Oslo")
    page.keyboard.press("Shift+Enter")
    page.keyboard.type("tomorrow?\n")
    sees(page, "Answered by")
    expect(page.locator(".wa-question")).to_have_text(["Rain in Oslo tomorrow?"])


def test_a_question_that_crosses_a_poll_is_asked_once(gemini, visit):
    gemini.default = HANG
    page = visit()
    say(page, "One")
    sees(page, "Stop")
    page.evaluate("""() => {  // a busy browser, in which what should happen at once comes late
      const set = setTimeout;
      window.setTimeout = (call, delay, ...rest) => set(call, delay || 600, ...rest);
    }""")
    say(page, "Two")
    sees(page, "Waiting its turn")
    say(page, "Three")
    expect(page.locator(".wa-question")).to_have_text(["One", "Two", "Three"])


def test_back_and_forward_go_through_the_conversations(visit):
    page = visit()
    say(page, "Hello from the first")
    sees(page, "Answered by")
    press(page, "New conversation")
    sees(page, "What would you like to know?")
    say(page, "Hello from the second")
    sees(page, "Answered by")
    open_tab(page, "Write")
    sees(page, "What shall I write?")

    for step, question in [("back", "second"), ("back", "first"), ("forward", "second")]:
        page.evaluate(f"history.{step}()")
        expect(page.locator(".wa-question")).to_have_text([f"Hello from the {question}"])
    page.evaluate("history.forward()")
    sees(page, "What shall I write?")
    page.evaluate("history.go(-3)")
    sees(page, "Where do you live?")


def test_a_key_on_trial_outlasts_a_tab_click(gemini, visit, monkeypatch):
    monkeypatch.delenv("GEMINI_API_KEY")
    gate, gemini.default = held(says("Hello."))
    page = visit()
    press(page, "Gemini key")
    give_key(page, KEY)
    sees(page, "Trying the key")
    open_tab(page, "Write")
    sees(page, "What shall I write?")
    gate.set()
    sees(page, "The key works", "Answers come from gemini")


def test_an_unsent_brief_and_question_outlast_tab_clicks(gemini, writing):
    page = writing
    page.get_by_text("Tweet", exact=True).click()
    press(page, "Weather to write from")
    page.get_by_role("textbox", name="Place").fill("Oslo")
    page.get_by_placeholder(FIRST).fill("Half a thought")
    open_tab(page, "Chat")
    sees(page, "What would you like to know?")
    page.get_by_placeholder(BOX).fill("Half a question")
    open_tab(page, "Write")
    sees(page, "What shall I write?")

    expect(page.get_by_placeholder(FIRST)).to_have_value("Half a thought")
    page.get_by_placeholder(FIRST).press("Enter")
    sees(page, "of 280 characters")
    assert "Oslo" in gemini.requests[0].system
    open_tab(page, "Home")
    expect(page.get_by_placeholder(BOX)).to_have_value("Half a question")


def test_stop_keeps_the_finished_drafts(gemini, writing):
    gemini.script = [says("One"), says("## Notes\n- Be **bolder**"), says("Two"), HANG]
    say(writing, "Make this tweet better: it rains", FIRST)
    sees(writing, "Draft 2")
    press(writing, "Stop")
    sees(writing, "Stopped.", "3 of 280 characters")
    writing.reload()
    sees(writing, "Draft 1", "Draft 2", "3 of 280 characters")
    expect(writing.get_by_role("listitem").locator("strong")).to_have_text("bolder")


@pytest.mark.parametrize(
    ("reply", "cause"),
    [(error(404, "NOT_FOUND"), "not found"), (says("It was a", "MAX_TOKENS"), "cut off")],
    ids=["an error", "a reply that is cut off"],
)
def test_a_failure_gives_no_piece_and_keeps_the_kind(gemini, writing, reply, cause):
    gemini.default, working = reply, gemini.default
    writing.get_by_text("Tweet", exact=True).click()
    say(writing, "Rain", FIRST)
    sees(writing, cause, "Retry")
    expect(writing.get_by_role("button", name="Download")).to_have_count(0)
    gemini.default = working
    say(writing, "Snow", FIRST)
    sees(writing, "of 280 characters")


def test_a_change_to_a_briefing_is_not_taken_for_a_place(gemini, services, writing):
    gemini.script = [says("A wintry one."), says("APPROVED"), says("Mind the wind.")]
    say(writing, "Oslo, Saturday", FIRST)
    sees(writing, "3 words")
    say(writing, "Mention the wind in the evening", CHANGE)
    until(writing, lambda: len(gemini.requests) == 4)
    assert "Oslo" in gemini.requests[2].system
    assert "Mention" not in str(services.requests)


def test_a_comparison_is_a_table_and_an_earlier_one_folds_away(visit):
    page = visit()
    say(page, "Compare Oslo, Lisbon and Rome tomorrow")
    expect(page.locator(".wa-comparison th:first-child")).to_have_text(
        ["Tomorrow", "Oslo", "Lisbon", "Rome"]
    )
    say(page, "Thanks")
    sees(page, "Any time.")
    expect(page.locator(".meteogram")).to_have_count(0)
    press(page, "Chart and sources")
    expect(page.locator(".meteogram")).to_have_count(3)


def test_the_page_advises_no_command_for_what_it_can_do(visit):
    page = visit()
    open_tab(page, "Write")
    say(page, "Briefing for tomorrow", FIRST)
    sees(page, "no home is saved")
    assert "config set" not in page.get_by_test_id("stMain").inner_text()
    open_tab(page, "Chat")
    for question in ("Rain at work?", "What is my home?", "My watches", "Plot the week in Oslo"):
        say(page, question)
        expect(page.locator(".wa-question").last).to_have_text(question)
        sees(page.locator("[class*=st-key-turn]").last, "Answered by")
    assert "weather-agent" not in page.get_by_test_id("stMain").inner_text()
