"""The product in processes of its own."""

import os
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager, suppress

import psutil
import requests

COMMAND = [sys.executable, "-m", "weather_agent"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def run(*arguments, env=None, **options):
    env = os.environ | (env or {})
    return subprocess.run(
        [*COMMAND, *arguments], env=env, capture_output=True, text=True, timeout=120, **options
    )


@contextmanager
def server(command, *arguments, host="127.0.0.1", env=None):
    """`serve` or `web`, once it answers. The process has its address as `url`."""
    port = str(free_port())
    line = [*COMMAND, command, "--host", host, "--port", port, *arguments]
    with subprocess.Popen(line, env=os.environ | (env or {})) as process:
        process.url = f"http://{host}:{port}"
        try:
            await_answer(process, "/healthz" if command == "serve" else "/_stcore/health")
            yield process
        finally:
            process.kill()


def each_worker_alone(server):
    """Yields each of `serve`'s workers while the others are paused, so that it has to answer."""
    children = psutil.Process(server.pid).children()
    workers = {child for child in children if "spawn_main" in str(child.cmdline())}
    for worker in workers:
        with ExitStack() as paused:
            for other in workers - {worker}:
                other.suspend()
                paused.callback(other.resume)
            yield worker


def await_answer(process, path):
    for _ in range(1200):
        assert process.poll() is None, "the server ended as it started"
        with suppress(requests.ConnectionError):
            return requests.get(process.url + path, timeout=60).raise_for_status()
        threading.Event().wait(0.1)
    raise TimeoutError("the server never answered")
