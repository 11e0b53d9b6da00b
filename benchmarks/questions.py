"""Score a model on public weather questions: python -m benchmarks.questions FOLDER --model NAME

Each question goes through the whole assistant, over demo weather, with the fallback chain off.
- right: every report that it fetched is for the gold place and time (see `gold.py`);
- misread: it fetched a report for another place or time (for off-topic rows: any report);
- declined: it fetched none, whether it said so, asked back, or made a call that failed.
Answers are saved as they come, so a run that hits a quota goes on where it stopped.
"""

import json
import os
import random
import re
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from rich.console import Console
from rich.progress import track

from benchmarks import gold, parts
from weather_agent import Assistant
from weather_agent.agent import graph
from weather_agent.basics.clock import local_time
from weather_agent.errors import ModelError, WeatherAgentError
from weather_agent.reader import Topic, read

FILES = ("topv2", "slurp", "sgd", "snips", "off-topic", "other-languages")
RESULTS = Path(__file__).parent / "results"
VERDICTS = ("right", "misread", "declined")


def arguments():
    parser = parts.parser(__doc__)
    parser.add_argument("--model", default="builtin")
    parser.add_argument("--files", nargs="+", choices=FILES, default=FILES)
    parser.add_argument("--limit", type=int, help="rows, drawn with a fixed seed")
    parser.add_argument("--restart", action="store_true", help="forget saved answers")
    parser.add_argument(
        "--first-step", action="store_true", help="one model request a question, to save quota"
    )
    return parser.parse_args()


def chosen_rows(options):
    rows = [
        (name, key, row)
        for name in options.files
        for key, row in parts.load(options.folder, name, options.part).items()
        if row.get("intent") != "UNSUPPORTED_WEATHER"
    ]
    random.Random(0).shuffle(rows)
    return rows[: options.limit]


def ask(assistant, name, key, row):
    """For each question of the row: the calls made, and the lookups that gave a report."""
    visitor = assistant.for_visitor(key)
    if name != "sgd":  # its dialogues ask for the city when none is named
        visitor.remember("home", gold.HOME)
    turns = []
    for turn in gold.golds(name, row):
        try:
            answer = visitor.ask(turn.question, thread=key)
        except ModelError as error:
            if not re.search("empty|malformed", str(error)):  # those are the model's own doing
                raise
            turns.append({"calls": [], "lookups": [], "check": "failed"})
            continue
        worked = [c for c in answer.calls if c.name != "remember" and not c.error]
        lookups = [
            {
                "location": call.args.get("location") or "",
                "start": report.start.isoformat(),
                "end": report.end.isoformat(),
                "timezone": report.place.timezone,
            }
            for call, report in zip(worked, answer.reports, strict=False)
        ]
        calls = [str(call) + (" failed" if call.error else "") for call in answer.calls]
        turns.append({"calls": calls, "lookups": lookups, "check": answer.check})
    return turns


def answers(options, rows):
    """Saved answers, and new ones for the rest. Those of `builtin` are free, so never reused."""
    RESULTS.mkdir(exist_ok=True)
    label = re.sub(r"[^\w.-]", "-", options.model) + "-first-step" * options.first_step
    path = RESULTS / f"questions-{label}.jsonl"
    if options.restart or options.model == "builtin" or not path.exists():
        path.write_text("")
    saved = dict(map(json.loads, path.read_text().splitlines()))

    today = Assistant(options.model, demo=True, clock=lambda: gold.NOW)
    then = Assistant(options.model, demo=True, clock=lambda: gold.SGD_NOW)
    todo = [item for item in rows if item[1] not in saved]
    try:
        for name, key, row in track(todo, options.model, console=Console(stderr=True)):
            saved[key] = ask(then if name == "sgd" else today, name, key, row)
            with path.open("a") as file:
                print(json.dumps([key, saved[key]]), file=file)
    except (WeatherAgentError, KeyboardInterrupt) as error:
        print(f"Stopped. {error} Run the same command to go on.", file=sys.stderr)
    finally:
        today.close()
        then.close()
    return saved


def report(options, rows, saved):
    counts, ahead, checks = defaultdict(Counter), Counter(), Counter()
    for name, key, row in rows:
        for turn, seen in zip(gold.golds(name, row), saved.get(key, []), strict=False):
            checks[seen["check"]] += 1
            if not turn.scored:
                continue
            verdict = gold.verdict(name, turn, seen["lookups"])
            counts[name][verdict] += 1
            place = read(turn.question, Topic(), local_time()).sure_place
            if name == "topv2" and place is not None:
                ahead["started"] += 1
                ahead["wasted"] += not gold.same_place(place, turn.places)
            expected = "declined" if name in ("off-topic", "other-languages") else "right"
            if options.show and verdict != expected:
                print(name, verdict, repr(turn.question), turn.places, turn.times, *seen["calls"])

    print(f"{options.model}, {options.part}".ljust(26), "asked", *(v.rjust(12) for v in VERDICTS))
    for name in filter(counts.get, options.files):
        total = counts[name].total()
        shares = (f"{counts[name][v]:5} {counts[name][v] / total:6.1%}" for v in VERDICTS)
        print(f"{name:26} {total:5}", *shares)
    print("The check:", ", ".join(f"{count} {outcome}" for outcome, count in checks.items()))
    if ahead:
        print(f"Looking ahead on topv2: {ahead['wasted']} of {ahead['started']} lookups wasted")


def main():
    options = arguments()
    if options.first_step:
        graph.MAX_STEPS = 1
    rows = chosen_rows(options)
    with tempfile.TemporaryDirectory() as folder:
        for name in ("HOME_PLACE", "DATABASE_URL"):
            os.environ[f"WEATHER_AGENT_{name}"] = ""
        os.environ.update(
            WEATHER_AGENT_DATA_DIR=folder, WEATHER_AGENT_FALLBACK="off", WEATHER_AGENT_COUNTRY="US"
        )
        report(options, rows, answers(options, rows))


if __name__ == "__main__":
    main()
