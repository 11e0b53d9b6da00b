"""The page in one process for many tests, each of which gives it new settings and sets its clocks.

Streamlit and LangChain take seconds to import, so a process for each test would be slow.
"""

import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from tests.support import processes
from tests.support.stopwatch import Stopwatch


class PageServer:
    def __init__(self, process, url):
        self._process, self.url = process, url

    def restart(self, now):
        """As if it had just started, with this process's environment."""
        self._tell(environment=dict(os.environ), folder=str(Path.cwd()), now=now.isoformat())

    def set_clock(self, now):
        self._tell(now=now.isoformat())

    def let_pass(self, seconds):
        """Deadlines pass only by this."""
        self._tell(seconds=seconds)

    @contextmanager
    def stalled(self):
        """What the browser sends meanwhile arrives all at once."""
        self._process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._process.send_signal(signal.SIGCONT)

    def _tell(self, **order):
        print(json.dumps(order), file=self._process.stdin, flush=True)
        assert self._process.stdout.readline() == "done\n"


@contextmanager
def page_server(folder):
    port = str(processes.free_port())
    line = [sys.executable, "-m", __name__, "web", "--port", port]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    env = {"PYTHONPATH": os.pathsep.join(sys.path), "WEATHER_AGENT_DATA_DIR": str(folder)}
    with subprocess.Popen(line, env=env, cwd=folder, **pipes) as process:
        process.url = f"http://127.0.0.1:{port}"
        try:
            processes.await_answer(process, "/_stcore/health")
            yield PageServer(process, process.url)
        finally:
            process.kill()


def _serve():
    import streamlit as st

    from weather_agent import assistant
    from weather_agent.basics import deadline
    from weather_agent.ui import cli

    def obey():
        for order in map(json.loads, sys.stdin):
            if "environment" in order:
                stopwatch.seconds += 3600  # which ends any work that was left running
                os.environ.clear()
                os.environ.update(order["environment"])
                os.chdir(order["folder"])
                st.cache_resource.clear()
                st.cache_data.clear()
            if "now" in order:
                clock[0] = datetime.fromisoformat(order["now"])
            stopwatch.seconds += order.get("seconds", 0)
            print("done", file=sys.__stdout__, flush=True)

    clock, stopwatch = [assistant.local_time()], Stopwatch()
    assistant.local_time, deadline.time = lambda: clock[0], stopwatch
    sys.stdout = sys.stderr  # Streamlit prints its errors
    threading.Thread(target=obey, daemon=True).start()
    cli.run(sys.argv[1:])


if __name__ == "__main__":
    _serve()
