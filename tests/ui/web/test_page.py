"""The page in headless Chromium: asking, writing, keys and visitors."""

import json
import os
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import processes
from tests.support.gemini_server import KEY, calls, error, says, says_in_parts
from tests.support.model_server import HANG, Endless
from tests.support.weather_server import Reply
from tests.ui.web.driving import (
    BOX,
    PHONE,
    downloaded,
    give_key,
    held,
    open_tab,
    press,
    say,
    sees,
    until,
)
from weather_agent.basics import keys


@pytest.fixture
def shared(use):
    """Starts the real command on an address that is not the owner's, and gives its URL."""
    use(WEATHER_AGENT_TIMEOUT=3600)
    with ExitStack() as stack:
        yield (
            lambda *flags: (
                stack.enter_context(processes.server("web", *flags, host="127.0.0.2")).url
            )
        )


def test_it_opens_on_homes_weather_with_no_model_request(gemini, services, visit):
    hostile = "![x](http://127.0.0.1:9/a.png) <img src='http://127.0.0.1:9/b.png'>"
    tornado = {"event": "Tornado Warning", "severity": "Extreme", "description": hostile}
    fog = {"event": "Dense Fog Advisory", "severity": "Minor", "description": "Drive slowly."}
    alerts = [{"properties": alert | {"status": "Actual"}} for alert in (tornado, fog)]
    services.faults["nws"] = Reply(200, {"features": alerts})

    page = visit("?thread=%00")
    sees(page, "names no conversation", "Where do you live?", "try one of these")
    say(page, "Chicago", "Town or postcode, such as")
    sees(page, "Feels like", "Tornado Warning", hostile)
    expect(page.get_by_text("Drive slowly.")).to_be_hidden()
    press(page, "Dense Fog Advisory")
    sees(page, "Drive slowly.")
    expect(page.locator(".wa-day")).to_have_count(7)
    page.get_by_text("Whole week").click()
    expect(page.locator(".meteogram .now")).to_have_count(1)
    expect(page.locator(".meteogram .date.wide")).to_have_count(7)
    assert gemini.requests == []

    gemini.script = [calls(*({"location": p, "date": "2025-03-09"} for p in ("Chicago", "Oslo")))]
    gemini.script += [says_in_parts("Wintry, as 5*3 ", "and 2*4 are sums. ", hostile)]
    say(page, "Compare them")
    sees(page, "check passed", "5*3 and 2*4")
    expect(page.locator(".meteogram")).to_have_count(2)
    left, right = (chart.bounding_box() for chart in page.locator(".meteogram").all())
    assert left["y"] == right["y"]
    expect(page.get_by_test_id("stMain").locator("img")).to_have_count(0)
    press(page, "check passed")
    sees(page, 'get_weather_forecast(location="Oslo"')
    press(page, "Table and CSV")
    expect(page.get_by_role("columnheader", name="Rain or snow").first).to_be_visible()
    assert "Chicago" in downloaded(page, "Download CSV")


def test_a_question_outlasts_clicks_and_a_reload_and_can_be_stopped(gemini, visit):
    gate, slow = held(says_in_parts("Worth ", "the ", "wait."))
    chunk = {"candidates": [{"content": {"role": "model", "parts": [{"text": "More. "}]}}]}
    dripping = Endless(
        f"data: {json.dumps(chunk)}\r\n\r\n".encode(), lambda: threading.Event().wait(0.2)
    )
    gemini.script = [slow, HANG, dripping, says("At last.")]

    page = visit()
    say(page, "Take your time")
    sees(page, "Stop")
    open_tab(page, "Write")
    sees(page, "What shall I write?")
    say(page, "Oslo", "Town or postcode")
    sees(page, "Saved home")
    open_tab(page, "Chat")
    sees(page, "Stop")
    page.reload()
    sees(page, "Stop")
    gate.set()
    sees(page, "Worth the wait.", "check passed")
    assert len(gemini.requests) == 1

    say(page, "Now hang")
    until(page, lambda: len(gemini.requests) == 2)
    press(page, "Stop")
    sees(page, "Stopped.")
    page.reload()
    press(page, "Retry")
    sees(page, "Draft, not yet checked", "More. More.")
    press(page, "Stop")
    assert dripping.hung_up.wait(60)
    press(page, "Retry")
    sees(page, "At last.")
    expect(page.locator(".wa-question")).to_have_text(["Take your time", "Now hang"])


def test_write_revises_and_reopens_a_piece(gemini, visit):
    gate, slow = held(says("APPROVED"))
    gemini.script = [says("One"), says("Be bolder"), says("5*3 and 2*4 _are_ sums"), slow]

    page = visit()
    open_tab(page, "Write")
    page.get_by_text("Tweet", exact=True).click()
    say(page, "Arithmetic", "A topic")
    sees(page, "Be bolder", "Draft 2", "Stop")
    gate.set()
    sees(page, "22 of 280 characters", "5*3 and 2*4 _are_ sums", "Critique: approved")
    expect(page.get_by_role("button", name="Copy to clipboard")).to_be_visible()
    assert downloaded(page, "Download") == "5*3 and 2*4 _are_ sums"

    gemini.script = [says("Sums"), says("APPROVED")]
    page = visit()
    press(page, "Arithmetic")
    say(page, "Make it shorter", "Ask for a change")
    sees(page, "4 of 280 characters")
    assert "tweets" in gemini.requests[4].system
    assert "5*3 and 2*4" in str(gemini.requests[4].texts)


def test_a_key_is_tried_kept_for_the_session_and_saved(gemini, visit, monkeypatch):
    monkeypatch.delenv("GEMINI_API_KEY")
    folder, gemini.default = Path(os.environ["WEATHER_AGENT_DATA_DIR"]), says("Hello.")

    page = visit()
    sees(page, "Answers come from builtin")
    press(page, "Gemini key")
    give_key(page, "not-the-right-key")
    sees(page, "refused that key", "Answers come from builtin")
    give_key(page, KEY)
    sees(page, "The key works", "Answers come from gemini")
    page.reload()
    sees(page, "Answers come from gemini")
    say(page, f"My key is {KEY}")
    sees(page, "neither sent nor stored")
    assert KEY not in page.content()
    assert keys.read(folder) is None

    press(page, "Gemini key")
    page.get_by_text("Save it on this machine").click()
    give_key(page, KEY)
    sees(page, "Saved.")
    assert keys.read(folder) == KEY
    sees(visit(), "Answers come from gemini")
    press(page, "Forget the key")
    sees(page, "Answers come from builtin")
    assert keys.read(folder) is None


def test_every_browser_follows_the_saved_key(gemini, visit, monkeypatch, run):
    monkeypatch.delenv("GEMINI_API_KEY")
    folder, gemini.default = Path(os.environ["WEATHER_AGENT_DATA_DIR"]), says("Hello.")
    first = visit()
    sees(first, "Answers come from builtin")

    run("config", "set", "key", stdin=KEY)
    say(first, "Hello")
    sees(first, "Answered by gemini", "Answers come from gemini")

    second, third = visit(), visit()
    press(third, "Gemini key")
    give_key(third, KEY)
    sees(third, "The key works")
    press(second, "Gemini key")
    press(second, "Forget the key")
    sees(second, "Answers come from builtin")
    gemini.requests.clear()
    for page in (first, third):
        say(page, "Hello again")
        sees(page, "Answered by builtin")
    assert (gemini.requests, keys.read(folder)) == ([], None)


def test_a_refused_key_does_not_replace_the_saved_one(gemini, visit, monkeypatch):
    monkeypatch.delenv("GEMINI_API_KEY")
    folder = Path(os.environ["WEATHER_AGENT_DATA_DIR"])
    keys.save(folder, "the-good-key")
    gemini.default = error(403, "PERMISSION_DENIED", "Your API key was reported as leaked.")

    page = visit()
    press(page, "Gemini key")
    page.get_by_text("Save it on this machine").click()
    give_key(page, KEY)
    sees(page, "refused that key")
    assert keys.read(folder) == "the-good-key"


def test_visitors_do_not_get_the_owners_keys(gemini, shared, visit, services_today, use, capfd):
    use(OPENAI_API_KEY="the-owners-key", WEATHER_AGENT_MODEL="openai:gpt")
    use(WEATHER_AGENT_OPEN_METEO_API_KEY="the-owners-other-key", WEATHER_AGENT_FALLBACK="off")
    gemini.default = says("Hello.")

    page = visit(url=shared())
    sees(page, "Answers come from builtin")
    say(page, "Rain in Oslo tomorrow?")
    sees(page, "Answered by builtin")
    assert gemini.requests == []
    assert "Oslo" in str(services_today.requests)
    assert "the-owners" not in str(services_today.requests)
    assert "add --share-keys" in capfd.readouterr().err

    press(page, "Gemini key")
    give_key(page, KEY)
    sees(page, "The key works")
    say(page, "Hello")
    sees(page, "Answered by gemini")
    press(page, "Forget the key")
    sees(page, "Answers come from builtin")


def test_the_owner_may_share_their_keys(gemini, shared, visit, services_today, use, capfd):
    use(WEATHER_AGENT_OPEN_METEO_API_KEY="the-owners-other-key")
    page = visit(url=shared("--share-keys"))
    say(page, "How warm is it in Oslo tomorrow?")
    sees(page, "Answered by gemini")
    assert "the-owners-other-key" in str(services_today.requests)
    assert "can spend your keys" in capfd.readouterr().err
    press(page, "Gemini key")
    expect(page.get_by_role("button", name="Forget the key")).to_have_count(0)


def test_every_conversation_and_turn_can_be_reached(new_assistant, visit):
    assistant = new_assistant("builtin")
    assistant.ask("Rain in Oslo tomorrow?", "oldest")
    for number in range(16):
        assistant.ask(f"Hello {number}", f"short{number}")
    for number in range(21):
        assistant.ask(
            "Weather in Leeds tomorrow?" if number > 18 else f"Hello again {number}", "long"
        )

    page = visit("?thread=long")
    last, rows = page.locator(".wa-question").last, page.locator(".st-key-threads .stButton button")
    expect(page.locator(".meteogram")).to_have_count(1)
    expect(last).to_be_in_viewport()
    expect(page.get_by_placeholder(BOX)).to_be_in_viewport()
    expect(rows.and_(page.locator("[kind=secondary]"))).to_contain_text("Leeds · Fri 25 Dec")
    earlier = page.get_by_role("button", name="Earlier turns")
    expect(earlier).not_to_be_in_viewport()
    page.locator(".meteogram").last.hover()
    page.mouse.wheel(0, -2000)
    expect(earlier).to_be_in_viewport()
    press(page, "Earlier turns")
    expect(page.locator(".wa-question")).to_have_count(21)

    expect(rows).to_have_count(15)
    press(page, "More conversations")
    expect(rows).to_have_count(18)
    say(page, "oslo", "Search conversations")
    expect(rows).to_have_count(1)
    press(page, "delete icon")
    press(page, "Delete for good")
    sees(page, "No conversation has those words")
    assert list(assistant.threads.turns("oldest")) == []

    phone = visit(size=PHONE)
    press(phone, "Expand sidebar")
    press(phone, "Hello again 0")
    expect(phone.locator(".wa-question").last).to_be_in_viewport()
    expect(phone.get_by_placeholder("Search conversations")).not_to_be_in_viewport()


def test_a_table_is_open_and_a_watch_is_listed(visit):
    page = visit()
    say(page, "Hour by hour in Leeds tomorrow")
    expect(page.get_by_role("cell", name="15:00")).to_be_visible()
    expect(page.get_by_placeholder(BOX)).to_be_focused()
    say(page, "Tell me when gusts are over 150 km/h in Leeds")
    sees(page, "Watch 1")
    press(page, "Watches")
    expect(page.get_by_test_id("stSidebar")).to_contain_text("150 km/h")


def test_visitors_see_nothing_of_each_others(gemini, new_assistant, visit, monkeypatch):
    monkeypatch.delenv("GEMINI_API_KEY")
    new_assistant().ask("I live in Paris")
    gate, slow = held(says("Just for you."))
    gemini.script = [says("Hello."), slow]

    first = visit(visitor=True)
    say(first, "I live in Oslo")
    sees(first, "Saved home: Oslo")
    press(first, "Gemini key")
    expect(first.get_by_text("Save it on this machine")).to_have_count(0)
    give_key(first, KEY)
    sees(first, "The key works")
    say(first, "A secret")
    sees(first, "Stop")

    second = visit("?" + first.url.partition("?")[2], visitor=True)
    sees(second, "Answers come from builtin", "What would you like to know?")
    gate.set()
    first.reload()
    sees(first, "Just for you.", "Answers come from gemini")
    expect(first.get_by_role("textbox", name="Home")).to_have_value("Oslo")

    say(second, "Hello")
    sees(second, "Answered by builtin")
    for private in ("Oslo", "Paris", "A secret", "Just for you", "The key works", "Watches"):
        assert private not in second.content()
    assert len(gemini.requests) == 2
    files = Path(os.environ["WEATHER_AGENT_DATA_DIR"]).rglob("*.*")
    assert not any(KEY.encode() in file.read_bytes() for file in files)
