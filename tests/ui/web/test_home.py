"""Home in headless Chromium: what is on its first screen, and that it stays true."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.support.weather_server import HANG, Reply
from tests.ui.web.driving import BOX, LAPTOP, PHONE, held, open_tab, press, say, sees, until
from weather_agent.basics.clock import DAY, HOUR
from weather_agent.watch.checking import check_watches

BROKEN_FIGURES = """element => {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), broken = [];
  for (let node; node = texts.nextNode();)
    for (const figure of node.data.matchAll(/-?[\\d.]+\\s?(°C?|mm|cm|km\\/h)/g)) {
      const range = new Range();
      range.setStart(node, figure.index);
      range.setEnd(node, figure.index + figure[0].length);
      if (range.getClientRects().length > 1) broken.push(figure[0]);
    }
  return broken;
}"""


@pytest.fixture(autouse=True)
def home(use):
    use(WEATHER_AGENT_HOME_PLACE="Helsinki", WEATHER_AGENT_MODEL="builtin")


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_now_the_next_hours_and_the_week_are_on_the_first_screen(visit, new_assistant, size):
    page = visit(size=size)
    expect(page.locator(".wa-day")).to_have_count(7)
    temperatures = page.locator(".meteogram .figure").locator("visible=true")
    assert temperatures.count() >= 6
    fold = page.get_by_placeholder(BOX).bounding_box()["y"]
    for part in [page.locator(".wa-hero"), *page.locator(".wa-day").all(), *temperatures.all()]:
        box = part.bounding_box()
        assert box["y"] + box["height"] < fold
        assert box["x"] + box["width"] <= size["width"]
    assert page.get_by_test_id("stMain").evaluate(BROKEN_FIGURES) == []

    symbols = [each.get_attribute("aria-label") for each in page.locator(".wa-day svg").all()]
    assert symbols == [day.condition for day in new_assistant().forecast(when="7 days").days]

    page.locator(".wa-day").nth(3).click(force=True)  # its button lies over it
    expect(page.locator(".meteogram .date.wide")).to_have_text(["Mon 28 Dec"])


def test_an_open_tab_keeps_up_with_the_clock(visit, server, services, clock):
    page = visit()
    sees(page, "Friday, 11:20")
    page.get_by_role("textbox", name="Home").fill("Half a na")

    clock.now += HOUR / 2
    server.set_clock(clock.now)
    sees(page, "Friday, 11:50")
    until(page, lambda: services.count("forecast") == 2)
    expect(page.get_by_role("textbox", name="Home")).to_have_value("Half a na")

    gate, services.faults["forecast"] = held()  # the machine wakes up, and the network is slow
    clock.now += DAY
    server.set_clock(clock.now)
    sees(page, "Loading the weather")
    expect(page.locator(".wa-hero")).to_have_count(0)
    gate.set()
    sees(page, "Saturday, 11:50")


def test_a_service_that_hangs_shows_as_loading_and_then_offers_retry(visit, server, services):
    services.faults["forecast"] = HANG
    page = visit()
    sees(page, "Loading the weather for Helsinki", "Answers come from")
    until(page, lambda: services.count("forecast"))
    server.let_pass(20)
    sees(page, "timed out")
    del services.faults["forecast"]
    press(page, "Retry")
    sees(page, "Feels like")
    expect(page.get_by_role("button", name="Retry")).to_have_count(0)


def test_old_weather_says_so_and_offers_retry(visit, services, new_assistant, clock):
    new_assistant().forecast()
    clock.now += 3 * HOUR
    services.faults["forecast"] = Reply(404)
    page = visit()
    sees(page, "stale data, fetched 3 hours ago")
    del services.faults["forecast"]
    press(page, "Retry")
    expect(page.get_by_text("stale data")).to_have_count(0)


def test_home_follows_a_change_of_units(visit, use):
    use(WEATHER_AGENT_HOME_PLACE="Phoenix")
    page = visit()
    expect(page.locator(".wa-hero strong")).to_contain_text("°F")
    say(page, "Use metric")
    sees(page, "Saved units")
    open_tab(page, "Home")
    expect(page.locator(".wa-hero strong")).to_contain_text("°C")


def test_a_watch_shows_its_state_and_is_stopped_from_the_chat(visit, new_assistant):
    assistant = new_assistant()
    assistant.ask("Notify me if it will snow")
    assistant.ask("Tell me when gusts are over 150 km/h in Leeds")
    check_watches(assistant.desk(), print)

    page = visit()
    sidebar = page.get_by_test_id("stSidebar")
    press(page, "Watches")
    sees(sidebar, "Last message, just now", "Snow in Helsinki", "no message yet", "Last checked")
    say(page, "Stop watching for snow")
    sees(page, "Stopped watch 1")
    expect(sidebar).not_to_contain_text("Snow in Helsinki")
    press(page, "Stop watching")
    sees(page, "None yet")


def test_near_rain_a_journey_and_past_years_each_have_their_picture(visit, use, clock):
    use(WEATHER_AGENT_HOME_PLACE="Paris")
    clock.now = datetime.fromisoformat("2026-12-27T02:50+01:00")
    page = visit(size=PHONE)
    sees(page, "Rain starts at about 03:15")
    warmest = page.locator(".meteogram .figure").locator("visible=true").get_by_text("11°").first
    assert warmest.bounding_box()["y"] + 15 < page.get_by_placeholder(BOX).bounding_box()["y"]
    expect(page.locator(".wa-strip i:not(.rate-0)")).to_have_count(10)
    say(page, "driving from Paris to Brussels on Monday at 9")
    expect(page.locator(".wa-journey tr")).to_have_count(6)
    say(page, "best month to visit Lisbon")
    expect(page.locator(".meteogram .range")).to_have_count(12)
