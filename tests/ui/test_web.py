"""The page in headless Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import processes
from tests.support.gemini_server import calls, says
from tests.support.weather_server import Reply

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

pytestmark = pytest.mark.skipif(
    not (CHROMIUM or os.environ.get("CI")), reason="Chromium is not on the PATH"
)
expect.set_options(timeout=60_000)


@pytest.fixture
def visit():
    """Opens an address as a new visitor. Any request to another address fails the test."""
    strays = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)

        def visit(url, query=""):
            page = browser.new_page(viewport={"width": 1280, "height": 1000})
            page.route(
                lambda address: not address.startswith(url + "/"),
                lambda route: strays.append(route.request.url) or route.abort(),
            )
            page.goto(url + query)
            expect(page.get_by_text("try one of these")).to_be_visible()
            return page

        yield visit
        browser.close()
    assert strays == []


def say(page, text):
    page.get_by_placeholder("Ask about the weather").fill(text)
    page.keyboard.press("Enter")


def test_both_tabs_on_this_machine(gemini, new_assistant, services_today, visit):
    new_assistant().remember("home", "Oslo")
    hostile = "![x](http://127.0.0.1:9/a.png) <img src='http://127.0.0.1:9/b.png'>"
    alert = {"event": "Tornado Warning", "status": "Actual", "description": hostile}
    services_today.faults["nws"] = Reply(200, {"features": [{"properties": alert}]})
    places = [{"location": place, "date": "now"} for place in ("Chicago", "Oslo")]
    gemini.script = [calls(*(place | {"date": "2025-03-09"} for place in places), places[0])]
    gemini.script += [says(f"Wintry. {hostile}"), *map(says, ["One", "Bolder", "Two", "APPROVED"])]

    with processes.server("web") as server:
        page = visit(server.url)
        expect(page.get_by_label("Home")).to_have_value("Oslo")
        say(page, "Compare them")
        expect(page.get_by_text("check passed")).to_be_visible()
        expect(page.get_by_test_id("stAlert")).to_contain_text("Tornado Warning")
        expect(page.get_by_test_id("stVegaLiteChart")).to_be_visible()
        expect(page.get_by_test_id("stChatMessageContent").locator("img")).to_have_count(0)
        # By keyboard: while the page settles, a control can slide out from under a click.
        page.locator("summary", has_text="Table and CSV").press("Enter")
        with page.expect_download() as download:
            page.get_by_role("button", name="Download CSV").press("Enter")
        assert "Chicago" in download.value.path().read_text()

        page.get_by_role("tab", name="Write").click()
        expect(page.get_by_placeholder("Ask about the weather")).to_be_hidden()
        page.get_by_label("Task").fill("Rain")
        page.get_by_text("Tweet", exact=True).click()
        page.get_by_role("button", name="Run").press("Enter")
        expect(page.get_by_text("Final text")).to_be_visible()
        expect(page.get_by_text("Bolder")).to_be_visible()

    assert [thread.title for thread in new_assistant().threads.recent()] == ["Rain", "Compare them"]


def test_on_another_address_each_visitor_has_a_memory_of_their_own(new_assistant, visit):
    new_assistant().ask("I live in Paris")

    with processes.server("web", "--demo", host="127.0.0.2") as server:
        first = visit(server.url)
        say(first, "I live in Oslo")
        expect(first.get_by_label("Home")).to_have_value("Oslo")
        first.reload()
        expect(first.get_by_role("button", name="I live in Oslo")).to_be_visible()
        expect(first.get_by_text("Saved home: Oslo")).to_be_visible()

        second = visit(server.url, query=first.url.removeprefix(server.url))
        expect(second.get_by_label("Home")).to_have_value("")
        expect(second.get_by_text("I live in")).to_have_count(0)
