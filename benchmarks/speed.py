"""Our agent against the textbook one, in turn, over loopback stand-ins with fixed delays.

Usage: python -m benchmarks.speed [PAIRS]
"""

import os
import pty
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from statistics import median

from benchmarks.chat import open_chat
from benchmarks.settings import STAY_ON_LOOPBACK
from tests.support.gemini_server import GeminiServer, calls, careful_model, says
from tests.support.processes import COMMAND
from tests.support.weather_server import WeatherServer

BASELINE = [sys.executable, "-m", "benchmarks.baseline"]
DELAYS = {"nominatim": 0.3, "geocoding": 0.3, "forecast": 0.15}
MODEL_DELAY = 0.6
DAY, WEEK = "How warm is it in London tomorrow?", "How warm is it in London for the next 7 days?"
HOME, BERLIN = "How warm is it tomorrow?", "Will it rain in Berlin tomorrow?"

TARGETS = {
    "Turn, one city and day (s)": 0.78,
    "Turn, a week (s)": 0.32,
    "Home in an open chat, forecast not cached, against the baseline's turn (s)": 0.55,
    "The same, cached (s)": 0.42,
    "`ask`, the whole process (s)": 0.92,
    "`forecast --oneline`, cached, against the baseline's process (s)": 0.10,
    "Start to a prompt that takes typing (s)": 0.20,
    "Tool text sent to the model for a week (characters)": 0.50,
    "Peak memory of `ask` (MiB)": 1.25,
}


class LenientGemini(GeminiServer):
    def _breaches(self, body, model):
        """The baseline sends no call ids, and is not being marked on that."""
        return iter(())


def model_for_baseline(request):
    """Its tool takes one day, so a week is seven calls, all asked for at once."""
    if "functionResponse" in request.body["contents"][-1]["parts"][0]:
        return says("It will be mild.")
    days = range(1, 8 if request.texts[-1][1] == WEEK else 2)
    dates = [f"{datetime.now(UTC) + timedelta(days=n):%Y-%m-%d}" for n in days]
    return calls(*({"location": "London", "date": date} for date in dates))


def timed(command, env):
    """Seconds and peak MiB of a whole process."""
    started = time.monotonic()
    process = subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    assert process.returncode == 0
    return time.monotonic() - started, usage.ru_maxrss / 1024


def time_to_prompt(command, env):
    """Until the prompt shows, and a letter typed at it does too."""
    ours, theirs = pty.openpty()
    started, screen = time.monotonic(), b""
    with subprocess.Popen(command, env=env, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        while b">" not in screen:
            screen += os.read(ours, 4096)
        os.write(ours, b"Z")
        while b"Z" not in screen:
            screen += os.read(ours, 4096)
        seconds = time.monotonic() - started
        process.kill()
    os.close(ours)
    os.close(theirs)
    return seconds


def at_home(env):
    """Seconds from a chat's first question to its answer, and the same for its second."""
    seconds = []
    with open_chat(env) as ask:
        for _ in range(2):
            started = time.monotonic()
            ask(HOME)
            seconds.append(time.monotonic() - started)
    return seconds


def traffic(gemini, env):
    """What the model is sent, which is the same in every run."""
    gemini.default = careful_model
    for question in (HOME, BERLIN):
        gemini.requests.clear()
        with open_chat(env) as ask:
            ask(question)
        size = sum(request.size for request in gemini.requests)
        yield f"{question} {len(gemini.requests)} request(s), {size:,} bytes"


def measure(gemini, env, *, ours):
    """One value for each of TARGETS."""
    gemini.default = careful_model if ours else model_for_baseline
    ask, chat = ([*COMMAND, "ask"], COMMAND) if ours else (BASELINE, BASELINE)
    turns = {}
    for question in (WEEK, DAY):
        with tempfile.TemporaryDirectory() as empty:
            env = env | {"WEATHER_AGENT_DATA_DIR": empty}
            gemini.requests.clear()
            process, memory = timed([*ask, question], env)
            first, last = gemini.requests
            turns[question] = last.ended - first.started
            if question == WEEK:
                results = [
                    p["functionResponse"]["response"] for p in last.body["contents"][-1]["parts"]
                ]
                text = sum(len(result.get("output") or str(result)) for result in results)
                continue
            line = timed([*COMMAND, "forecast", "London", "--oneline"], env)[0] if ours else process
            prompt = time_to_prompt(chat, env)
    home = at_home(env) if ours else [turns[DAY]] * 2
    return turns[DAY], turns[WEEK], *home, process, line, prompt, text, memory


def main(pairs=9):
    with WeatherServer(delays=DELAYS) as services, LenientGemini(delay=MODEL_DELAY) as gemini:
        env = os.environ | STAY_ON_LOOPBACK | services.env | gemini.env
        env |= {"WEATHER_AGENT_NOMINATIM_INTERVAL": "1", "TERM": "xterm"}
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # or we would be timing Python's compiler
        print(*traffic(gemini, env), sep="\n", flush=True)
        runs = [
            (measure(gemini, env, ours=True), measure(gemini, env, ours=False))
            for _ in range(pairs + 1)
        ][1:]  # the first pair fills the disk's cache and Python's

    print("| Measure | Ours | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    for index, (name, target) in enumerate(TARGETS.items()):
        ours, baseline = ([run[side][index] for run in runs] for side in (0, 1))
        ratio = median(a / b for a, b in zip(ours, baseline, strict=True))
        values = (f"{v:.2f}" if v < 100 else f"{v:,.0f}" for v in (median(ours), median(baseline)))
        print(f"| {name} | {' | '.join(values)} | {ratio:.3f} | {target:.2f} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
