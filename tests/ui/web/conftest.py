"""One browser and one server for all of these tests."""

import os
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.page_server import page_server
from tests.ui.web.driving import ALIAS, LAPTOP

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
QUIET += [f"--host-resolver-rules=MAP {ALIAS} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.*"]
PATIENCE = 60_000  # milliseconds

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="package")
def browser():
    if not (CHROMIUM or os.environ.get("CI")):
        pytest.skip("Chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with page_server(tmp_path_factory.mktemp("page")) as server:
        yield server


@pytest.fixture
def visit(browser, server, services, clock):
    """Opens the page in a new browser. Any request to another address fails the test.

    The server takes the settings that stand at the first visit.
    """
    requested, sites = set(), []
    with ExitStack() as stack:

        def visit(query="", *, visitor=False, url=server.url, size=LAPTOP):
            if not sites:
                server.restart(clock.now)
            sites.append(url.replace("127.0.0.1", ALIAS) if visitor else url)
            page = stack.enter_context(browser.new_page(viewport=size))
            page.set_default_timeout(PATIENCE)
            page.on("request", lambda request: requested.add(request.url))
            page.goto(sites[-1] + query)
            expect(page.get_by_test_id("stChatInput").locator("visible=true")).to_be_visible()
            return page

        yield visit
    ours = (*(f"{site}/" for site in sites), "data:", "blob:")
    assert {url for url in requested if not url.startswith(ours)} == set()
