"""Real replies of the services. They are other people's data, so are kept outside the project."""

from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[3] / "shared" / "recordings"


def recording(name):
    """The text of one recording. The test is skipped where there are none."""
    if not FOLDER.is_dir():
        pytest.skip("the recordings of real replies are not on this machine")
    return (FOLDER / name).read_text(encoding="utf-8")
