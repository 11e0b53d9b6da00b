"""Processor time and requests of a turn, with stand-ins that answer at once.

Usage: python -m benchmarks.processor
"""

import os
from statistics import mean

from benchmarks.chat import open_chat
from benchmarks.growth import question
from benchmarks.settings import STAY_ON_LOOPBACK
from tests.support.gemini_server import GeminiServer
from tests.support.weather_server import WeatherServer

FILLING, TURNS = 20, 100  # the first turns fill the caches, and the history that the model sees
KEYLESS = [
    "Is it warmer in Denver or Salt Lake City?",
    "I'm driving from Denver to Salt Lake City tomorrow at 8",
    "Best month to visit Oslo",
    "How often is Christmas white in Oslo?",
    "When is the first frost in Oslo, usually?",
]


def main():
    with WeatherServer() as services, GeminiServer() as gemini:
        env = os.environ | STAY_ON_LOOPBACK | services.env
        with open_chat(env | gemini.env) as ask:
            seconds = [ask(question(n)) for n in range(FILLING + TURNS)]
        print(f"A turn of a long conversation: {mean(seconds[FILLING:]) * 1000:.0f} ms")
        with open_chat(env | {"WEATHER_AGENT_MODEL": "builtin"}) as ask:
            for words in KEYLESS:
                services.requests.clear()
                spent = ask(words)
                sent = [request.service for request in services.requests]
                print(f"{words} {spent * 1000:.0f} ms; requests: {', '.join(sent) or 'none'}")


if __name__ == "__main__":
    main()
