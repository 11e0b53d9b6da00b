"""The `weather-agent` command."""

import gc
import os
import sys
import threading
from contextlib import suppress

OBJECTS_BETWEEN_COLLECTIONS = 1_000_000
START_UP_SECONDS = 5


def main() -> None:
    # Importing LangChain makes many objects and no garbage. Collecting less often while that
    # happens saves `ask` 0.3 s. Left so for good, a server would grow by hundreds of megabytes.
    back_to_usual = threading.Timer(START_UP_SECONDS, gc.set_threshold, gc.get_threshold())
    back_to_usual.daemon = True
    back_to_usual.start()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        from weather_agent.ui.cli import run  # here, so that a Ctrl-C during it is caught

        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = 130
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    # Everything is saved by now. A normal exit would spend over 0.5 s unloading the libraries.
    os._exit(status)


if __name__ == "__main__":
    main()
