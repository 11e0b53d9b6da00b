from datetime import datetime
from functools import partial

import pytest

from tests.support.alerts import publish
from tests.support.inbox import Inbox
from tests.support.scripted import Scripted


@pytest.fixture
def weather(services, use):
    use(
        WEATHER_AGENT_HOME_PLACE="Leeds",
        WEATHER_AGENT_MODEL="builtin",
        WEATHER_AGENT_UNITS="metric",
    )
    return Scripted(services)


@pytest.fixture
def inbox(use):
    with Inbox() as inbox:
        use(WEATHER_AGENT_NOTIFY=inbox.address)
        yield inbox


@pytest.fixture
def at(clock):
    """Moves the clock to a time in UTC, such as "12-26 07:00"."""
    return lambda time: setattr(clock, "now", datetime.fromisoformat(f"2026-{time}+00:00"))


@pytest.fixture
def add(run, weather):
    """Adds a watch, and gives the echo's first line."""

    def add(words):
        result = run("watch", "add", words)
        assert result.status == 0, result.err
        return result.out.splitlines()[0]

    return add


@pytest.fixture
def check(run, at):
    """Checks at a time, and gives what was printed, without the lines of credit."""

    def check(time):
        at(time)
        result = run("watch", "check")
        assert (result.status, result.err) == (0, "")
        return "\n".join(line for line in result.out.splitlines() if not line.startswith("Watch "))

    return check


@pytest.fixture(params=["sqlite", "postgres"])
def either_database(request, use):
    if request.param == "postgres":
        use(WEATHER_AGENT_DATABASE_URL=request.getfixturevalue("postgres").new_database())


@pytest.fixture
def feed(services):
    """Sets what the warning feeds hold. They start empty."""
    publish(services)
    return partial(publish, services)
