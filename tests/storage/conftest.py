import pytest

from weather_agent.settings import Settings
from weather_agent.storage.storage import Storage


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, use):
    """The database under test, opened as another process would open it."""
    if request.param == "postgres":
        use(WEATHER_AGENT_DATABASE_URL=request.getfixturevalue("postgres").new_database())
    use(WEATHER_AGENT_MODEL="builtin")
    storage = Storage(Settings.load(), notify=pytest.fail)
    yield storage.database
    storage.close()
