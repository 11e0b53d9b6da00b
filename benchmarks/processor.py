"""Processor time of a turn on a long thread, against an earlier commit, turn and turn about.

Usage: python -m benchmarks.processor [COMMIT]
"""

import os
import subprocess
import sys
from statistics import mean
from tempfile import TemporaryDirectory

from benchmarks.chat import open_chat
from benchmarks.growth import question
from benchmarks.settings import STAY_ON_LOOPBACK
from tests.support.gemini_server import GeminiServer
from tests.support.weather_server import WeatherServer

FILLING, TURNS = 20, 100  # the first turns fill the caches, and the history that the model sees
TARGET = 0.6


def main(commit="9902c9d"):
    with TemporaryDirectory() as old, WeatherServer() as services, GeminiServer() as gemini:
        archive = subprocess.check_output(["git", "archive", commit, "weather_agent"])
        subprocess.run(["tar", "-x", "-C", old], input=archive, check=True)
        env = os.environ | STAY_ON_LOOPBACK | services.env | gemini.env
        with open_chat(env) as ours, open_chat(env, old) as theirs:
            pairs = [(ours(question(n)), theirs(question(n))) for n in range(FILLING + TURNS)]
    now, then = (mean(side) * 1000 for side in zip(*pairs[FILLING:], strict=True))
    print(f"{now:.1f} ms against {then:.1f} ms: {now / then:.2f}, for a target of {TARGET}")


if __name__ == "__main__":
    main(*sys.argv[1:])
