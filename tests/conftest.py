import io
import os
from importlib.util import find_spec
from types import SimpleNamespace

import pytest
from hypothesis import settings

from tests.support.gemini_server import GeminiServer
from tests.support.postgres import PostgresServer, programs
from tests.support.reports import NOW
from tests.support.stopwatch import Stopwatch
from tests.support.weather_server import WeatherServer
from weather_agent import Assistant
from weather_agent.basics import deadline, trust
from weather_agent.ui import cli

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

OUR_VARIABLES = ("WEATHER_AGENT_", "GEMINI_", "GOOGLE_", "OPENAI_", "OLLAMA_", "LANGSMITH_", "LC_")
NOWHERE = "http://127.0.0.1:9"
STOPWATCH = Stopwatch()


@pytest.fixture(autouse=True)
def isolated(request, monkeypatch, tmp_path):
    """No keys, an empty data folder, and every address on loopback, for subprocesses too."""
    monkeypatch.setenv("WEATHER_AGENT_DATA_DIR", str(tmp_path / "data"))
    if request.node.get_closest_marker("live"):
        return
    for name in list(os.environ):
        if name.startswith(OUR_VARIABLES) and name != "WEATHER_AGENT_DATA_DIR":
            monkeypatch.delenv(name)
    for name in trust.stale_variables():
        monkeypatch.delenv(name)
    for service in ("NOMINATIM", "OPEN_METEO", "NWS", "WARNINGS"):
        monkeypatch.setenv(f"WEATHER_AGENT_{service}_URL", NOWHERE)
    for name in ("GOOGLE_GEMINI_BASE_URL", "OPENAI_BASE_URL", "OLLAMA_HOST"):
        monkeypatch.setenv(name, NOWHERE)
    monkeypatch.setenv("WEATHER_AGENT_NOMINATIM_INTERVAL", "0")
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def pauses(request, monkeypatch):
    """The seconds that the code asked to sleep for. None of them pass."""
    asked = []
    if not request.node.get_closest_marker("live"):
        monkeypatch.setattr(deadline, "pause", asked.append)
    return asked


@pytest.fixture(autouse=True)
def stopwatch(request, monkeypatch):
    """Deadlines pass only when a test moves this on; or when it ends, for work left running."""
    if not request.node.get_closest_marker("live"):
        monkeypatch.setattr(deadline, "time", STOPWATCH)
    yield STOPWATCH
    STOPWATCH.seconds += 3600


class Clock:
    """Stands still until a test moves `now`."""

    now = NOW

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def services(clock, use):
    """Nominatim, Open-Meteo and the warning feeds on loopback, and settings to match."""
    with WeatherServer(clock=clock) as server:
        use(**server.env)
        yield server


@pytest.fixture
def services_today(use):
    """The same for a test of another process, which goes by the machine's own date."""
    with WeatherServer() as server:
        use(**server.env)
        yield server


@pytest.fixture
def gemini(use):
    with GeminiServer() as server:
        use(**server.env)
        yield server
    assert server.breaches == []


@pytest.fixture
def use(isolated, monkeypatch):
    """Sets environment variables."""
    return lambda **variables: [monkeypatch.setenv(k, str(v)) for k, v in variables.items()]


@pytest.fixture
def new_assistant(clock, services):
    """Makes an assistant from the settings as they then stand, as a new process would."""
    made = []

    def make(*arguments, **options):
        made.append(Assistant(*arguments, clock=clock, **options))
        return made[-1]

    yield make
    for assistant in made:
        assistant.close()


@pytest.fixture
def run(capsys, monkeypatch, services, clock):
    """Runs a command line in this process, and gives its `status`, `out` and `err`."""
    monkeypatch.setattr("weather_agent.assistant.local_time", clock)

    def run(*arguments, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        status = cli.run(list(arguments))
        return SimpleNamespace(status=status, **capsys.readouterr()._asdict())

    return run


@pytest.fixture(scope="session")
def postgres():
    if not (programs() and find_spec("psycopg")):
        if os.environ.get("CI"):
            pytest.fail("CI must test on PostgreSQL")
        pytest.skip("PostgreSQL is not installed, so its half of the storage tests is skipped")
    with PostgresServer() as server:
        yield server
