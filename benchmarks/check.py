"""Score the check on pairs of true and false drafts: python -m benchmarks.check

The drafts are model-written and model-labelled, on demo weather. They imitate how Gemini words an
answer, and are not its output. A scripted model makes a row's calls and then gives its draft, again
if it is asked to repair it. A false draft counts as caught only if its true twin passes.
Where a row has `keeps`, a true phrase, and `gone`, a false one, the rest counts as kept if the
final answer has the first and not the second.
"""

import argparse
import json
import os
import statistics
import tempfile
import time
import timeit
from collections import defaultdict
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from benchmarks.settings import STAY_ON_LOOPBACK
from weather_agent import Assistant
from weather_agent.check import find_faults

DRAFTS = Path(__file__).with_name("check_data") / "drafts.jsonl"
CITIES = "London Paris Oslo Rome Lisbon Madrid Berlin Vienna Dublin Athens".split()
TOTALS = ["true rejected", "caught: English", "caught: other languages"]


class Scripted(BaseChatModel):
    calls: list[dict]
    draft: str

    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **options):
        return self

    def _generate(self, *arguments, **options):
        calls, self.calls = [call | {"id": f"call{n}"} for n, call in enumerate(self.calls)], []
        reply = AIMessage("" if calls else self.draft, tool_calls=calls)
        return ChatResult(generations=[ChatGeneration(message=reply)])


def ask(row, side):
    now = datetime.fromisoformat(row["clock"])
    model = Scripted(calls=row.get(f"{side}_calls", row["calls"]), draft=row[side])
    with Assistant(model, clock=lambda: now, demo=True, units=row["units"]) as assistant:
        visitor = assistant.for_visitor(None)
        if row["home"]:
            visitor.remember("home", row["home"])
        return visitor.ask(row["question"])


def score(path, show):
    marks, seconds, unheard = defaultdict(list), [], 0
    for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        true, false = ask(row, "true"), ask(row, "false")
        rejected, passed = true.check != "passed", false.check == "passed"
        marks["true rejected"].append(rejected)
        for group in (row["false_kind"], "English" if row["lang"] == "en" else "other languages"):
            marks[f"caught: {group}"].append(not (passed or rejected))
        if row["false_kind"] in ("wrong verdict", "wrong direction"):
            marks["caught: verdicts and directions"].append(not (passed or rejected))
        if row.get("keeps") and not (passed or rejected):
            marks["the rest kept"].append(
                row["keeps"] in false.text and row["gone"] not in false.text
            )
        unheard += sum("critic" in notice for notice in true.notices + false.notices)
        began = time.process_time()
        find_faults(row["true"], true.reports, now=datetime.fromisoformat(row["clock"]))
        seconds.append(time.process_time() - began)
        if show and rejected:
            print(f"{row['id']} rejected: {row['true']!r}\n  {true.faults}")
        if show and passed:
            print(f"{row['id']} missed, {row['false_kind']}: {row['false']!r}")
    for group in sorted(marks.keys() - set(TOTALS)) + TOTALS:
        print(f"{group:32}{sum(marks[group]):3}/{len(marks[group])}")
    if unheard:
        print(f"The critic gave no opinion on {unheard} drafts, so these figures understate it.")
    print(f"Processor time for a true draft: median {statistics.median(seconds) * 1e3:.1f} ms")


def longest():
    """The time taken over 8,000 characters and ten reports of 15 days, at best of three."""
    now = datetime(2026, 12, 25, 9, 20, tzinfo=UTC)
    with Assistant(demo=True, clock=lambda: now, units="metric") as assistant:
        reports = [assistant.forecast(city, "next 15 days") for city in CITIES]
    texts = {
        "a line a day": [
            f"- {report.place.short_name} {day.date:%a %d %b}: {day.low} to {day.high}°C\n"
            for report in reports
            for day in report.days
        ],
        "clock times and figures only": [f"{n % 24}:{n % 60:02} 9°C. " for n in range(1000)],
    }
    for name, parts in texts.items():
        run = partial(find_faults, "".join(parts)[:8000], reports, now=now)
        seconds = min(timeit.repeat(run, timer=time.process_time, number=1, repeat=3))
        print(f"Up to 8,000 characters, {name}: {seconds * 1e3:.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path, nargs="?", default=DRAFTS)
    parser.add_argument("--critic", metavar="MODEL", default="", help="ask this real model too")
    parser.add_argument("--show", action="store_true", help="list the drafts judged wrongly")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= STAY_ON_LOOPBACK
        os.environ |= {"WEATHER_AGENT_DATA_DIR": folder, "WEATHER_AGENT_CRITIC": arguments.critic}
        score(arguments.file, arguments.show)
        longest()


if __name__ == "__main__":
    main()
