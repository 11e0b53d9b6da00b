import os

import pytest
from hypothesis import settings

from weather_agent import deadline

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

OUR_VARIABLES = ("WEATHER_AGENT_", "GEMINI_", "GOOGLE_", "OPENAI_", "OLLAMA_", "LANGSMITH_", "LC_")
NOWHERE = "http://127.0.0.1:9"


@pytest.fixture(autouse=True)
def isolated(request, monkeypatch, tmp_path):
    """No keys, an empty data folder, and every address on loopback, for subprocesses too."""
    monkeypatch.setenv("WEATHER_AGENT_DATA_DIR", str(tmp_path / "data"))
    if request.node.get_closest_marker("live"):
        return
    for name in list(os.environ):
        if name.startswith(OUR_VARIABLES) and name != "WEATHER_AGENT_DATA_DIR":
            monkeypatch.delenv(name)
    for service in ("NOMINATIM", "OPEN_METEO", "NWS"):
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
