"""`pytest -m live`: what `doctor` tries, against the real services, with the key that is set."""

import pytest

from weather_agent import Assistant
from weather_agent.models.providers import missing_key
from weather_agent.ui.commands.doctor import trials

pytestmark = [pytest.mark.live, pytest.mark.enable_socket]


def test_the_key_the_model_and_each_service(subtests):
    assistant = Assistant()
    model = assistant.chosen_model
    with subtests.test("Key"):
        assert missing_key(model, assistant.settings) is None
    for name, trial in trials(assistant, model).items():
        with subtests.test(name):
            assert trial()
    assistant.close()
