"""The pinned requirements are in step with pyproject.toml."""

import tomllib
from itertools import chain
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
EXTRAS = [needs for name, needs in PROJECT["optional-dependencies"].items() if name != "all"]


def pins(name):
    return [line for line in (ROOT / name).read_text().splitlines() if not line.startswith("#")]


@pytest.mark.parametrize(
    ("file", "needs"),
    [("requirements.txt", PROJECT["dependencies"]), ("requirements-dev.txt", [*chain(*EXTRAS)])],
    ids=["core", "extras"],
)
def test_each_dependency_has_a_pin_that_satisfies_it(file, needs):
    versions = dict(line.partition(" ")[0].split("==") for line in pins(file))
    for need in map(Requirement, needs):
        assert versions[need.name] in need.specifier, f"{need}: run make requirements"


def test_users_get_the_versions_that_were_tested():
    def versions(file):
        return {line.partition(" ")[0] for line in pins(file)}

    assert versions("requirements.txt") <= versions("requirements-dev.txt")
