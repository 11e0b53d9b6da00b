"""Saving a key, and keeping one that was pasted in the wrong place from going anywhere."""

import gc
import stat

import pytest

from tests.support.gemini_server import KEY, error, says
from weather_agent.errors import InputError
from weather_agent.settings import Settings
from weather_agent.ui.terminal.line_editor import Questions

GOOGLE = "AIza" + "Sy0-_" * 7
SHAPES = [GOOGLE, "AQ." + "Ab8_-" * 10, "sk-proj-" + "T3-_x" * 20]


@pytest.mark.parametrize(
    "pasted", [f"{KEY}\r\n", f'export GEMINI_API_KEY="{KEY}"', f'$env:GEMINI_API_KEY="{KEY}"']
)
def test_a_saved_key_is_private_and_reaches_gemini(gemini, run, monkeypatch, tmp_path, pasted):
    monkeypatch.delenv("GEMINI_API_KEY")
    results = [run("config", "set", "key", stdin=pasted), run("config")]
    results.append(run("ask", "How warm is it in Oslo tomorrow?"))

    assert gemini.requests
    assert [(result.status, result.err) for result in results] == [(0, "")] * 3
    assert not any(KEY in result.out for result in results)
    assert stat.S_IMODE((tmp_path / "data" / "gemini.key").stat().st_mode) == 0o600
    assert run("config", "unset", "key").status == 0
    assert Settings.load().gemini_api_key is None


def test_dotenv_wins_over_the_saved_key_and_saving_says_so(run, tmp_path):
    (tmp_path / ".env").write_text(f"GEMINI_API_KEY={KEY}")
    assert "wins" in run("config", "set", "key", stdin=GOOGLE).err
    assert Settings.load().secrets == [KEY]


@pytest.mark.parametrize("pasted", ["", "my key please", "clé" * 9, SHAPES[-1]], ids=range(4))
def test_what_is_no_gemini_key_does_not_replace_one(run, pasted):
    run("config", "set", "key", stdin=KEY)
    assert run("config", "set", "key", stdin=pasted).status == 2
    assert Settings.load().secrets == [KEY]


@pytest.mark.parametrize(
    ("reply", "status", "saved"),
    [
        (error(403, "PERMISSION_DENIED", f"Consumer {KEY} has been suspended."), 2, GOOGLE),
        (error(401, "UNAUTHENTICATED"), 2, GOOGLE),
        (error(503, "UNAVAILABLE"), 0, KEY),  # an outage says nothing against a key
        (says("Hello."), 0, KEY),
    ],
    ids=["403", "401", "outage", "works"],
)
def test_a_key_is_tried_before_it_replaces_one(gemini, run, monkeypatch, reply, status, saved):
    monkeypatch.delenv("GEMINI_API_KEY")
    gemini.default = reply
    run("config", "set", "key", stdin=GOOGLE)

    result = run("config", "set", "key", stdin=KEY)

    assert (result.status, Settings.load().secrets, len(gemini.requests)) == (status, [saved], 1)
    assert KEY not in result.out + result.err


@pytest.mark.parametrize("key", [KEY, *SHAPES], ids=lambda key: key[:4])
def test_a_key_pasted_anywhere_goes_nowhere(gemini, services, run, tmp_path, key):
    commands = ["{}", "ask use:{}", "ask Hi -t {}", "forecast {}", "forecast Oslo {}"]
    commands += ["config set home {}", "config set {} Oslo", "config set key {}", "--{}"]
    lines = ["{}", "/{}", "/home {}", "/place {} Oslo", "/model ollama:{}", "/units {}"]
    results = [run(*command.format(key).split()) for command in commands]
    results += [run(stdin=line.format(key)) for line in lines]
    results += [run(*words, "-", stdin=f"鍵は{key}") for words in (["ask"], ["write", "essay"])]

    for result in results:
        assert "config set key" in result.err
        assert key[:20] not in result.out + result.err
    assert gemini.requests == services.requests == []
    gc.collect()  # closes the commands' databases, whose logs would else vanish as we read them
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert not any(key.encode() in path.read_bytes() for path in files)


def test_nor_does_python_pass_one_to_a_geocoder(services, new_assistant):
    for use_it in (new_assistant().forecast, lambda key: new_assistant().remember("home", key)):
        with pytest.raises(InputError, match="config set key"):
            use_it(GOOGLE)
    assert services.requests == []


def test_the_up_key_recalls_no_key(gemini, new_assistant):
    history = Questions(new_assistant())
    for line in ("Rain?", f"/home {GOOGLE}", KEY):
        history.append_string(line)
    assert history.get_strings() == ["Rain?"]


def test_a_word_that_stands_in_for_a_key_can_still_be_typed(run, use):
    use(OPENAI_API_KEY="ollama")
    assert run("config", "set", "model", "ollama:qwen").status == 0
