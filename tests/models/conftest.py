import pytest

QUESTION = "How warm is it in London tomorrow?"


@pytest.fixture(params=["ask", "stream"])
def ask(request, new_assistant):
    """Asks with the model's streaming endpoint, or with the other."""

    def ask(question=QUESTION, model=None, **options):
        assistant = new_assistant(model)
        if request.param == "ask":
            return assistant.ask(question, **options)
        return [*assistant.stream(question, **options)][-1]

    return ask
