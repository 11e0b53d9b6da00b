"""A command ends with its answer, so a country's slow feed of warnings is fetched afterwards.

This file is run as a process of its own to do that. The process ends once the feed is in the cache,
or at the feed's time limit.
"""

import subprocess
import sys
from contextlib import suppress

from weather_agent.assistant import Assistant
from weather_agent.places.matching import Match


def finish_later(assistant: Assistant) -> None:
    """If a feed was too slow for this answer, see that the next command has it."""
    if countries := assistant.forecaster.unfinished_feeds:
        with suppress(OSError):
            subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, *countries],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )


def fetch(countries: list[str]) -> None:
    with Assistant() as assistant:
        for country in countries:
            anywhere = Match(name=country, latitude=0, longitude=0, country=country)
            assistant.forecaster.warnings(anywhere)


if __name__ == "__main__":
    fetch(sys.argv[1:])
