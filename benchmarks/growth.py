"""Time, memory and storage at the usual size and at ten times that, over loopback stand-ins.

Usage: python -m benchmarks.growth
"""

import os
import random
import tempfile
import time
import timeit
import tracemalloc
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from benchmarks.settings import STAY_ON_LOOPBACK
from tests.support.gemini_server import GeminiServer, calls
from tests.support.weather_server import WeatherServer
from weather_agent import Assistant

CITIES = "London Paris Oslo Rome Lisbon Madrid Berlin Vienna Dublin Athens".split()
TIMES = ["today", "tomorrow", "this weekend", "for the next 7 days"]
AWKWARD = [
    "rain",
    "in",
    "at 5",
    "-",
    "to",
    "next",
    "Paris,",
    "(((",
    "12.5°",
    "雨",
    "e\u0301",
    "and",
]


@contextmanager
def fresh(model=None):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WEATHER_AGENT_DATA_DIR"] = folder
        assistant = Assistant(model)
        yield assistant
        assistant.close()


def cost(work):
    """The median time of five runs; then, in one that tracing slows down, peak MiB allocated."""
    seconds = median(timeit.repeat(work, number=1, repeat=5))
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    return f"{seconds * 1000:,.1f} ms, {peak:.1f} MiB"


def megabytes(assistant):
    files = Path(assistant.settings.data_dir).rglob("*")
    return sum(file.stat().st_size for file in files if file.is_file()) / 1e6


def question(n):
    return f"How warm is it in {CITIES[n % 10]} {TIMES[n % 4]}?"


def long_thread(gemini):
    with fresh() as assistant:
        started = time.perf_counter()
        for turn in range(1, 2001):
            gemini.requests.clear()
            assistant.ask(question(turn), "long")
            if turn in (20, 200, 2000):
                seconds, size = time.perf_counter() - started, gemini.requests[-1].size
                print(
                    f"{turn} turns: {seconds:.1f} s in all, {megabytes(assistant):.1f} MB stored, "
                    f"request {size:,} bytes; one more turn "
                    + cost(lambda: assistant.ask(question(0), "long"))
                )


def many_threads():
    with fresh("builtin") as assistant:
        for n in range(1, 1001):
            assistant.ask(question(n))
            if n in (100, 1000):
                print(
                    f"{n} threads: {megabytes(assistant):.1f} MB stored; listing "
                    f"{cost(assistant.threads.recent)}; a question "
                    + cost(lambda: assistant.ask(question(0)))
                )


def many_places(gemini):
    for count in (1, 10):
        with fresh() as assistant:

            def ask(count=count):
                lookups = [{"location": c, "date": "today to in 15 days"} for c in CITIES[:count]]
                gemini.script = [calls(*lookups)]
                assert [len(r.days) for r in assistant.ask("Compare").reports] == [16] * count

            print(f"{count} places over 16 days: {cost(ask)}")


def long_question():
    text = " ".join(random.Random(1).choices(AWKWARD, k=4000))
    with fresh() as assistant:
        for size in (800, 8000):
            print(f"{size} characters: {cost(lambda size=size: assistant.ask(text[:size]))}")


def main():
    with WeatherServer() as services, GeminiServer() as gemini:
        os.environ |= STAY_ON_LOOPBACK | services.env | gemini.env
        for model in ("builtin", None):  # imports are not growth
            with fresh(model) as assistant:
                for n in range(10):
                    assistant.ask(question(n))
        many_places(gemini)
        long_question()
        many_threads()
        long_thread(gemini)


if __name__ == "__main__":
    main()
