"""Fifty conversations at once against `serve`: one process, and two.

Usage: python -m benchmarks.load [workers | replicas]

Workers share a port and SQLite. Replicas have a port each, and share PostgreSQL.
"""

import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import pairwise
from statistics import median, quantiles

import requests

from benchmarks.settings import STAY_ON_LOOPBACK
from benchmarks.speed import DELAYS, MODEL_DELAY
from tests.support import processes
from tests.support.gemini_server import GeminiServer, calls, careful_model
from tests.support.postgres import PostgresServer
from tests.support.weather_server import WeatherServer

CONVERSATIONS, TURNS = 50, 10
PACED = {"WEATHER_AGENT_NOMINATIM_INTERVAL": "1"}


def town(n):
    return f"Town{chr(97 + n // 26)}{chr(97 + n % 26)}"


def remembering_model(request):
    """A follow-up names no place, so only the thread's own history can give the right one."""
    if request.results or " in " in request.texts[-1][1]:
        return careful_model(request)
    parts = [part for content in request.body["contents"] for part in content["parts"]]
    return calls([p["functionCall"]["args"] for p in parts if "functionCall" in p][-1])


def converse(urls, n, turns=TURNS):
    """The seconds that each turn took, or None where it failed or was for another's place."""
    times = []
    with requests.Session() as session:
        for turn in range(turns):
            question = "And again?" if turn else f"How warm is it in {town(n)} tomorrow?"
            started = time.monotonic()
            reply = session.post(
                f"{urls[(n + turn) % len(urls)]}/ask", json={"question": question, "thread": str(n)}
            )
            right = reply.ok and town(n) in reply.json()["text"] and reply.json()["steps"] == 2
            times.append(time.monotonic() - started if right else None)
    return times


@contextmanager
def replicas(count, env):
    with ExitStack() as running:
        yield [running.enter_context(processes.server("serve", env=env)).url for _ in range(count)]


@contextmanager
def workers(count, env):
    with tempfile.TemporaryDirectory() as folder:
        env = env | {"WEATHER_AGENT_DATA_DIR": folder}
        with processes.server("serve", "--workers", str(count), env=env) as server:
            for _ in processes.each_worker_alone(server):  # wait until all have started
                requests.get(f"{server.url}/healthz")
            yield [server.url]
            server.terminate()
            server.wait()


def all_at_once(urls, numbers, turns=TURNS):
    with ThreadPoolExecutor(len(numbers)) as pool:
        return [t for times in pool.map(lambda n: converse(urls, n, turns), numbers) for t in times]


def throughput(urls):
    # Places are cached for months, so they are here.
    places = [{"location": town(n)} for n in range(CONVERSATIONS)]
    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(partial(requests.get, f"{urls[0]}/forecast"), places))
    started = time.monotonic()
    times = all_at_once(urls, range(CONVERSATIONS))
    rate, good = len(times) / (time.monotonic() - started), list(filter(None, times))
    return (
        f"{rate:.1f} turns a second, median {median(good):.2f} s, "
        f"95th percentile {quantiles(good, n=20)[-1]:.2f} s, {times.count(None)} failed"
    )


def pace(urls, services):
    services.requests.clear()
    failed = all_at_once(urls, range(10), turns=1).count(None)
    starts = sorted(request.started for request in services.sent("nominatim"))
    gap = min(b - a for a, b in pairwise(starts))
    return f"10 new places: {len(starts)} requests, gaps from {gap:.2f} s, {failed} failed"


def measure_workers(env, services):
    for count in (1, 2):
        with workers(count, env) as urls:
            print(f"{count} worker(s): {throughput(urls)}")
    with workers(2, env | PACED) as urls:
        print(pace(urls, services))


def measure_replicas(env, services):
    with PostgresServer() as postgres:

        def settings():
            return env | {"WEATHER_AGENT_DATABASE_URL": postgres.new_database()}

        for count in (1, 2):
            with replicas(count, settings()) as urls:
                print(f"{count} replica(s): {throughput(urls)}")
        with replicas(2, settings() | PACED) as urls:
            print(pace(urls, services))
            postgres.control("restart")
            follow_up = {"question": "And again?", "thread": "0"}
            replies = [requests.post(f"{url}/ask", json=follow_up) for url in urls]
            print(f"after a restart of PostgreSQL: {[town(0) in reply.text for reply in replies]}")


def main():
    parts = {"workers": measure_workers, "replicas": measure_replicas}
    with (
        WeatherServer(delays=DELAYS) as services,
        GeminiServer(delay=MODEL_DELAY, default=remembering_model) as gemini,
    ):
        env = STAY_ON_LOOPBACK | services.env | gemini.env | {"WEATHER_AGENT_FALLBACK": "off"}
        for name in sys.argv[1:] or parts:
            parts[name](env, services)


if __name__ == "__main__":
    main()
