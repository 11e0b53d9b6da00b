"""Both notebooks, from top to bottom."""

from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"


@pytest.fixture
def execute(use, tmp_path):
    use(IPYTHONDIR=tmp_path / "ipython", JUPYTER_RUNTIME_DIR=tmp_path / "jupyter")

    def execute(name):
        """All that the notebook displays, as one text."""
        notebook = NotebookClient(nbformat.read(NOTEBOOKS / name, 4), timeout=300).execute()
        return str([cell.get("outputs") for cell in notebook.cells])

    return execute


def test_the_agent_with_no_key_or_network(execute):
    shown = execute("01_react_agent.ipynb")
    assert "simulated (demo data)" in shown
    assert shown.count("step 2  ai") == 2
    assert "image/png" in shown


def test_reflection_with_no_key_or_network(execute):
    shown = execute("02_reflection.ipynb")
    assert (shown.count("--- reflect"), shown.count("APPROVED")) == (2, 1)


@pytest.mark.parametrize(("name", "requests"), [("01_react_agent", 6), ("02_reflection", 4)])
def test_with_gemini(execute, gemini, services_today, name, requests):
    assert "live from Open-Meteo" in execute(f"{name}.ipynb")
    assert len(gemini.requests) == requests
