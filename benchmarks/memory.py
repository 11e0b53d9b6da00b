"""The size of `serve` after 100 turns and after 2,000. Exits 1 if it grew by over a quarter.

Usage: python -m benchmarks.memory
"""

import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor

import psutil

from benchmarks.load import TURNS, converse, remembering_model
from benchmarks.settings import STAY_ON_LOOPBACK
from tests.support import processes
from tests.support.gemini_server import GeminiServer
from tests.support.weather_server import WeatherServer

MARKS = (100, 500, 1000, 1500, 2000)
AT_ONCE = 4
MOST_GROWTH = 0.25


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        WeatherServer() as services,
        GeminiServer(default=remembering_model) as gemini,
    ):
        env = STAY_ON_LOOPBACK | services.env | gemini.env | {"WEATHER_AGENT_DATA_DIR": folder}
        with processes.server("serve", env=env) as server, ThreadPoolExecutor(AT_ONCE) as pool:
            times, sizes = [], []
            for mark in MARKS:  # each conversation is a new thread, about a new place
                numbers = range(len(times) // TURNS, mark // TURNS)
                for conversation in pool.map(lambda n: converse([server.url], n), numbers):
                    times += conversation
                gemini.requests.clear()
                sizes.append(psutil.Process(server.pid).memory_info().rss / 1e6)
                print(f"{mark:5} turns: {sizes[-1]:.0f} MB, {times.count(None)} failed", flush=True)
    growth = sizes[-1] / sizes[0] - 1
    print(f"growth: {growth:.0%}")
    return growth > MOST_GROWTH or None in times


if __name__ == "__main__":
    sys.exit(main())
