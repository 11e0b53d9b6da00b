"""An open chat in a process of its own, for `speed` and `processor` to time.

It answers each line of its input, and prints the processor time that this took. Its stand-ins
are in the caller's process, so their time is not counted.
"""

import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from weather_agent import Assistant


@contextmanager
def open_chat(env):
    """Gives a function that asks a question, and returns its seconds of processor time."""

    def ask(question):
        print(question, file=chat.stdin, flush=True)
        return float(chat.stdout.readline())

    with TemporaryDirectory() as empty:
        env = env | {"WEATHER_AGENT_DATA_DIR": empty, "PYTHONPATH": str(Path(__file__).parents[1])}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([sys.executable, "-P", __file__], env=env, **pipes) as chat:
            chat.stdout.readline()
            yield ask


def main():
    with closing(Assistant()) as assistant:
        assistant.prepare()
        assistant.remember("home", "London")
        print("ready", flush=True)
        for question in sys.stdin:
            started = time.process_time()
            answer = assistant.ask(question, "chat")
            assert answer.reports and answer.check == "passed"
            assert answer.model == assistant.chosen_model
            print(time.process_time() - started, flush=True)


if __name__ == "__main__":
    main()
