"""The `weather-agent` command."""

import gc
import os
import sys
import threading
from contextlib import suppress

YOUNG_OBJECTS = 1_000_000
START_UP_SECONDS = 5


def main() -> None:
    # Importing LangChain makes a great many objects and no garbage, so look for it less often.
    # But only at first: a server or a chat would otherwise grow by hundreds of megabytes.
    back_to_usual = threading.Timer(START_UP_SECONDS, gc.set_threshold, gc.get_threshold())
    back_to_usual.daemon = True
    back_to_usual.start()
    gc.set_threshold(YOUNG_OBJECTS)
    try:
        from weather_agent.ui.cli import run

        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = 130
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    # Everything is saved by now, and taking all those modules apart again is slow.
    os._exit(status)


if __name__ == "__main__":
    main()
