"""What a name means in preferences.txt, to `config set` and in a conversation."""

import json

import pytest

from weather_agent.errors import SettingsError
from weather_agent.settings import FIELDS, variable_names
from weather_agent.storage.preference_names import PREFERENCES
from weather_agent.weather.units import Units

SETTINGS = set(FIELDS) - {each.setting for each in PREFERENCES}
READ = [
    ("city", "Leeds", "home", "Leeds"),
    ("Home-Town", "Leeds", "home", "Leeds"),
    ("location", "Leeds", "home", "Leeds"),
    ("WEATHER_AGENT_HOME_PLACE", "Leeds", "home", "Leeds"),
    ("temperature", "F", "units", "°F, km/h, mm"),
    ("wind_speed", "knots", "units", "°C, kn, mm"),
    ("llm", "builtin", "model", "builtin"),
    ("quiet_hours", "23-6", "quiet", "23:00 to 06:00"),
    ("clock", "12", "clock", "12"),
    ("time-format", "12-hour", "clock", "12"),
    ("clock", "AM/PM", "clock", "12"),
    ("language", "de", "language", "de"),
    ("lang", "pt_br.UTF-8", "language", "pt-BR"),
    ("Language", "German", "language", "de"),
]
NOT_READ = [
    ("language", "off", "such as de"),
    ("langauge", "de", "Did you mean 'language'?"),
    ("country", "US", "WEATHER_AGENT_COUNTRY"),
    ("clock", "13", "12 or 24"),
    ("time", "24", "Did you mean 'clock'?"),
    ("timezone", "UTC", "own clock"),
    ("latitude", "53.8", "home = 53.8, -1.55"),
    ("OLLAMA_HOST", "localhost", "OLLAMA_HOST in the environment."),
    ("api_key", "hunter2", "config set key"),
    ("hme", "Leeds", "Did you mean 'home'?"),
    ("temperature", "warm", "not a unit"),
    ("quiet", "York", "22-7"),
]


@pytest.fixture
def file(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data" / "preferences.txt"


@pytest.fixture
def shown(run):
    return lambda: json.loads(run("config", "--json").out)


@pytest.mark.parametrize(("typed", "value", "name", "result"), READ)
def test_a_plain_meaning_is_read(file, run, shown, typed, value, name, result):
    expected = shown() | {name: result}
    if name == "home":  # with no units chosen, those of its country apply
        expected["units"] = str(Units.of_country("GB"))
    assert run("config", "set", typed, value).status == 0
    assert shown() == expected
    file.write_text(f"{typed} = {value}")
    assert (shown(), run("config").err) == (expected, "")


@pytest.mark.parametrize(("typed", "value", "advice"), NOT_READ)
def test_any_other_gets_advice_and_is_no_place(file, run, shown, typed, value, advice):
    expected = shown()
    refused = run("config", "set", typed, value)
    assert (refused.status, advice in refused.err) == (2, True)
    file.write_text(f"# mine\n\n{typed} = {value}")
    [notice] = run("config").err.splitlines()
    assert notice.startswith(f"Line 3 of {file} was ignored.")
    assert advice in notice
    assert "hunter2" not in notice + refused.err
    assert shown() == expected


@pytest.mark.parametrize("field", sorted(SETTINGS))
def test_no_name_of_a_setting_is_a_place(file, new_assistant, field):
    file.write_text("".join(f"{name} = Oslo\n" for name in [field, *variable_names(field)]))
    assistant = new_assistant()
    assert assistant.preferences.load().places == {}
    with pytest.raises(SettingsError):
        assistant.remember(field, "Oslo")


@pytest.mark.parametrize("name", ["city", "language", "clock", "units", "notify", "turkey"])
def test_a_line_that_says_place_is_a_place(file, run, shown, name):
    expected = shown() | {f"place.{name}": "Oslo"}
    file.write_text(f"place.{name} = Oslo")
    assert (shown(), run("config").err) == (expected, "")
    assert run("config", "unset", f"place.{name}").out == f"Forgot place.{name}.\n"


@pytest.mark.parametrize("name", ["train", "temple", "downtown", "dock", "mum's", "lake-house"])
def test_a_name_that_only_resembles_a_synonym_is_a_place(file, new_assistant, name):
    file.write_text(f"{name} = Oslo")
    assert new_assistant().preferences.load().location(name) == "Oslo"


def test_a_saved_place_is_not_mistaken_for_home(file, run, shown, new_assistant):
    file.write_text("home = York\nplace.city = Leeds\nplace.town = Hull")
    assert "place.city" in run("config", "set", "city", "Oslo").err
    with pytest.raises(SettingsError, match=r"place\.city"):
        new_assistant().remember("city", "Oslo")
    assert run("config", "unset", "city").out == "Forgot place.city.\n"
    assert new_assistant().desk().forget("town") == "Forgot your town."
    assert shown()["home"] == "York"


def test_home_wins_over_a_synonym_whose_line_is_kept(file, run, shown):
    file.write_text("home = York\ncity = Leeds\n")
    assert (shown()["home"], "place.city" in run("config").err) == ("York", True)
    run("config", "set", "home", "Oslo")
    assert file.read_text() == 'format = 1\nhome = "Oslo"\ncity = Leeds\n'


def test_single_units_add_up_and_give_way_to_a_save(file, run, shown):
    file.write_text("temperature = F\nunits = uk\nrain = in\ncity = Leeds\n")
    assert shown()["units"] == "°F, mph, in"
    run("config", "set", "units", "C")
    run("config", "set", "home", "Oslo")
    assert file.read_text() == 'format = 1\nunits = "°C, mph, in"\nhome = "Oslo"\n'


def test_a_bad_value_in_the_file_can_be_replaced_by_command(file, run):
    file.write_text("units = cubits\n")
    assert run("config", "set", "units", "uk").status == 0
    assert file.read_text() == 'format = 1\nunits = "°C, mph, mm"\n'


def test_a_question_and_the_doctor_pass_the_notice_on(file, run):
    file.write_text("country = US")
    for command in (["ask", "Rain in Oslo?"], ["forecast", "Oslo"], ["doctor"]):
        result = run(*command)
        assert (result.status, result.err.count("WEATHER_AGENT_COUNTRY")) == (0, 1)
