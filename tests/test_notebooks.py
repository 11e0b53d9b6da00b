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
        notebook = nbformat.read(NOTEBOOKS / name, 4)
        NotebookClient(notebook, timeout=300, coalesce_streams=True).execute()
        return str([cell.get("outputs") for cell in notebook.cells])

    return execute


@pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.name)
def test_the_saved_outputs_are_of_a_whole_demo_run(path):
    cells = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    assert "simulated (demo data)" in str([cell.outputs for cell in cells])


def test_the_agent_with_no_key_or_network(execute):
    shown = execute("01_react_agent.ipynb")
    assert "simulated (demo data)" in shown
    assert shown.count("step 2  ai") == 3
    assert "Withdrawn: 147°" in shown
    assert "greenhouse()\\ncheck passed" in shown
    assert "<svg" in shown


def test_reflection_with_no_key_or_network(execute):
    shown = execute("02_reflection.ipynb")
    assert (shown.count("--- reflect"), shown.count("APPROVED")) == (2, 1)


@pytest.mark.parametrize(("name", "requests"), [("01_react_agent", 10), ("02_reflection", 4)])
def test_with_gemini(execute, gemini, services_today, name, requests):
    assert "live from Open-Meteo" in execute(f"{name}.ipynb")
    assert len(gemini.requests) == requests
