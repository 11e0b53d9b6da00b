"""Kills the process at random points of a turn, and runs two processes on one thread.

Usage: python -m benchmarks.crashes [KILLS]
"""

import os
import random
import subprocess
import sys
import tempfile
import time

from benchmarks.settings import STAY_ON_LOOPBACK
from tests.support.gemini_server import GeminiServer
from tests.support.weather_server import WeatherServer
from weather_agent import Assistant

# Prints each question once it has been answered.
ASKER = """
import sys, weather_agent
assistant = weather_agent.Assistant()
for n in range(int(sys.argv[2])):
    question = f"How warm is it in Oslo tomorrow? ({sys.argv[1]}.{n})"
    answer = assistant.ask(question, "shared")
    assert answer.reports and not answer.notices, answer.notices
    print(question, flush=True)
"""


def start(name, turns):
    command = [sys.executable, "-c", ASKER, str(name), str(turns)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def lost(answered):
    return len(set(answered) - {turn.question for turn in Assistant().threads.turns("shared")})


def main(kills=50):
    chance = random.Random(1)
    with (
        WeatherServer() as services,
        GeminiServer() as gemini,
        tempfile.TemporaryDirectory() as data,
    ):
        os.environ |= STAY_ON_LOOPBACK | services.env | gemini.env
        os.environ["WEATHER_AGENT_DATA_DIR"] = data
        answered = []
        for run in range(kills):
            with start(run, 1000) as asker:
                first = asker.stdout.readline()
                assert first, "the thread did not go on"
                time.sleep(chance.uniform(0, 0.3))  # the model has no delay, so turns are short
                asker.kill()
                answered += (first + asker.stdout.read()).splitlines()
        print(f"{kills} kills: {len(answered)} turns answered, {lost(answered)} lost")

        with start("a", 50) as one, start("b", 50) as two:
            answered = (one.stdout.read() + two.stdout.read()).splitlines()
        print(f"two processes: {len(answered)} turns answered, {lost(answered)} lost")
        print(f"requests that broke Gemini's rules: {len(gemini.breaches)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
