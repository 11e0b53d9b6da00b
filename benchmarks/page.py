"""How soon the page shows an answer, early and late in a conversation about three cities.

    python -m benchmarks.page [--conversations 9]

It times from Enter until the answer and its three charts are painted in headless Chromium. The
weather is the demo's and the model is `builtin`, so all of the time is the page's own.
"""

import argparse
import shutil
import sys
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from benchmarks.settings import STAY_ON_LOOPBACK
from tests.support import processes

TURNS, MOST = 12, 1.5  # the last turn may take at most this many times as long as the first
QUESTIONS = [f"Compare Lisbon, Madrid and Rome in {days} days" for days in range(2, 2 + TURNS)]
# It ends once the last turn on the page is this question's, has its charts, and has been painted.
TIME_AN_ANSWER = """question => { window.answered = new Promise(done =>
  addEventListener('keydown', ({timeStamp}) => {
    const frame = () => {
      const asked = [...document.querySelectorAll('.wa-question')].pop();
      const turn = asked?.textContent === question && asked.closest('.stVerticalBlock');
      if (turn && turn.querySelectorAll('.meteogram').length === 3)
        requestAnimationFrame(() => done((performance.now() - timeStamp) / 1000));
      else requestAnimationFrame(frame);
    };
    frame();
  }, {once: true, capture: true}));
}"""


def conversation(page: Page) -> list[float]:
    """The seconds of each turn, in a new conversation."""
    page.get_by_role("button", name="New conversation").click()
    page.get_by_text("What would you like to know?").wait_for()
    box, seconds = page.get_by_placeholder("Ask about the weather"), []
    for question in QUESTIONS:
        page.locator("[data-test-script-state=notRunning]").wait_for()
        box.fill(question)
        page.evaluate(TIME_AN_ANSWER, question)
        box.press("Enter")
        seconds.append(page.evaluate("window.answered"))
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=9)
    count = parser.parse_args().conversations

    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        env = STAY_ON_LOOPBACK | {"WEATHER_AGENT_DATA_DIR": folder}
        with processes.server("web", "--demo", "--model", "builtin", env=env) as server:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page()
            page.goto(server.url)
            conversation(page)  # imports and cold caches would flatter the later turns
            times = [conversation(page) for _ in range(count)]

    medians = [median(turn) for turn in zip(*times, strict=True)]
    for number, seconds in enumerate(medians, 1):
        print(f"turn {number:2}  {seconds:.2f} s")
    ratio = medians[-1] / medians[0]
    print(f"Turn {TURNS} takes {ratio:.2f} times as long as turn 1 (medians of {count}).")
    sys.exit(ratio > MOST)


if __name__ == "__main__":
    main()
