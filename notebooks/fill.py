"""Fill the notebooks with the outputs of a demo run, on a fixed clock: `make notebooks`."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient

FIX_THE_CLOCK = """
import datetime, weather_agent.assistant
weather_agent.assistant.local_time = lambda: datetime.datetime.fromisoformat("2026-12-25T09:20Z")
"""
THE_USERS_OWN = ("WEATHER_AGENT_", "GEMINI_", "GOOGLE_", "LANGSMITH_", "LANGCHAIN_")


def fill(path: Path, folder: str) -> None:
    """An empty working folder has no `.env`, and so no key."""
    env = {name: value for name, value in os.environ.items() if not name.startswith(THE_USERS_OWN)}
    env |= {
        "WEATHER_AGENT_DEMO": "1",
        "WEATHER_AGENT_MODEL": "builtin",
        "WEATHER_AGENT_COUNTRY": "DE",  # for metric units
        "WEATHER_AGENT_DATA_DIR": folder,
    }
    notebook = nbformat.read(path, 4)
    client = NotebookClient(notebook, record_timing=False, coalesce_streams=True)
    client.extra_arguments = [f"--IPKernelApp.code_to_run={FIX_THE_CLOCK}"]
    client.execute(env=env, cwd=folder)
    notebook.metadata.language_info = {"name": "python"}  # and not this machine's version
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for path in sorted(Path(__file__).parent.glob("*.ipynb")):
        with TemporaryDirectory() as folder:
            fill(path, folder)
