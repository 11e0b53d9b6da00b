"""What a person does at the page."""

import threading

from playwright.sync_api import expect

ALIAS = "visitor.test"  # to the browser this is 127.0.0.1, and to the page another machine's name
BOX = "Ask about the weather"
# What is left of a screen inside a browser's own bars.
LAPTOP, PHONE = {"width": 1280, "height": 720}, {"width": 390, "height": 664}


def say(page, text, box=BOX):
    page.get_by_placeholder(box).fill(text)
    page.keyboard.press("Enter")


def sees(page, *texts):
    for text in texts:
        expect(page.get_by_text(text).locator("visible=true").first).to_be_visible()


def press(page, name):
    """By keyboard: while the page settles, a control can slide out from under a click."""
    controls = page.get_by_role("button", name=name).or_(page.locator("summary", has_text=name))
    controls.first.press("Enter")


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()


def downloaded(page, name):
    with page.expect_download() as download:
        press(page, name)
    return download.value.path().read_text()


def give_key(page, key):
    page.get_by_label("Key", exact=True).fill(key)
    press(page, "Try it")


def held(reply=None):
    """A reply that a slow model or service gives only once the test lets it."""
    gate = threading.Event()
    return gate, lambda _: gate.wait(600) and reply


def until(page, condition):
    for _ in range(1200):
        if condition():
            return
        page.wait_for_timeout(50)
    raise TimeoutError
