"""Settings and preferences, however they were typed."""

import pytest

from weather_agent.errors import InputError, SettingsError, StorageError
from weather_agent.settings import Settings

SPELLINGS = {
    "plain": lambda name: f"{name}=São Paulo\n".encode(),
    "Notepad": lambda name: f"{name}=São Paulo\r\n".encode("utf-8-sig"),
    "PowerShell": lambda name: f"{name}=São Paulo\r\n".encode("utf-16"),
    "a comment in ANSI": lambda name: b"# caf\xe9\n" + f"{name}=São Paulo".encode(),
    "old Mac": lambda name: f"# mine\r{name}=São Paulo\r".encode(),
    "quotes": lambda name: f'export {name} = "São Paulo"  # mine'.encode(),
    "curly quotes": lambda name: f"{name} = “São Paulo”".encode(),
    "letter case": lambda name: f"  {name.title()}\u00a0= São Paulo  ".encode(),
}


@pytest.fixture
def preferences_file(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data" / "preferences.txt"


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_dotenv(tmp_path, spelling):
    (tmp_path / ".env").write_bytes(SPELLINGS[spelling]("WEATHER_AGENT_HOME_PLACE"))
    settings = Settings.load()
    assert (settings.home_place, settings.notices) == ("São Paulo", ())


@pytest.mark.parametrize(
    "line",
    [
        '$env:{}="New York"',
        "$Env:{} = 'New York';",
        "set {}=New York",
        'SET "{}=New York"',
        '"{}=New York" ',  # what cmd's echo writes
        'setx {} "New York"',
        'setx {} "New York" /M',
    ],
)
def test_a_windows_command_in_dotenv_is_read(tmp_path, line):
    (tmp_path / ".env").write_text(line.format("WEATHER_AGENT_HOME_PLACE"))
    settings = Settings.load()
    assert (settings.home_place, settings.notices) == ("New York", ())


@pytest.mark.parametrize("line", ["${}=Leeds", "%{}%=Leeds", '"{}"=Leeds', "set -x {} Leeds"])
def test_any_other_shells_line_gets_a_notice(tmp_path, line):
    (tmp_path / ".env").write_text(line.format("WEATHER_AGENT_HOME_PLACE"))
    assert Settings.load().notices == ("Line 1 of .env is not NAME=value, so it was ignored.",)


@pytest.mark.parametrize(
    ("first", "added"), [("utf-8", "utf-16-le"), ("utf-8", "cp1252"), ("utf-16", "utf-8")]
)
def test_a_line_added_in_another_encoding_is_never_lost_in_silence(run, tmp_path, first, added):
    lines = "WEATHER_AGENT_UNITS=uk\r\n", "WEATHER_AGENT_HOME_PLACE=Zürich\n"
    (tmp_path / ".env").write_bytes(lines[0].encode(first) + lines[1].encode(added))
    assert "UTF-8" in run("config").err


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *((typed, "GB") for typed in ("UK", "uk", "gb", "U.K.", "GBR", "United Kingdom")),
        *(("USA", "US"), ("EL", "GR"), ("germany", "DE"), ("XK", "XK")),
    ],
)
def test_a_country_as_people_write_it(use, typed, code):
    use(WEATHER_AGENT_COUNTRY=typed)
    assert Settings.load().country == code


def test_a_locale_that_says_uk_means_britain(use):
    use(LANG="en_UK.UTF-8")
    assert Settings.load().country == "GB"


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_preferences_file(preferences_file, new_assistant, spelling):
    preferences_file.write_bytes(SPELLINGS[spelling]("home"))
    assistant = new_assistant()
    assert [assistant.preferences.load().home for _ in range(2)] == ["São Paulo"] * 2
    assert assistant.take_notices() == []


def test_a_line_that_is_not_utf_8_is_named_and_survives_a_save(preferences_file, new_assistant):
    before = "format = 1\nhome = Zürich\n".encode() + b"work = K\xf6ln\n# \x81\n"
    preferences_file.write_bytes(before)
    assistant = new_assistant()

    assistant.preferences.set("gym", "York")

    profile = assistant.preferences.load()
    assert (profile.home, profile.places) == ("Zürich", {"gym": "York"})
    assert assistant.take_notices() == [
        f"Line 3 of {preferences_file} is not UTF-8, so it was ignored. Save the file as UTF-8."
    ]
    assert preferences_file.read_bytes() == before + b'place.gym = "York"\n'


@pytest.mark.parametrize(
    ("typed", "home"),
    [
        ("Flat #2, Leeds", "Flat #2, Leeds"),
        ("Flat #B, Leeds  # mine", "Flat #B, Leeds"),
        ("#2 High Street", "#2 High Street"),
        ("Calle 10 # 5-51, Bogotá", "Calle 10 # 5-51, Bogotá"),
        ("Leeds #mine", "Leeds"),
        ("Leeds # 2 years now", "Leeds"),
        ('"Leeds" #2', "Leeds"),
    ],
)
def test_a_house_number_is_not_a_comment(tmp_path, preferences_file, new_assistant, typed, home):
    preferences_file.write_text(f"home = {typed}\nunits = uk #2nd choice", "utf-8")
    preferences = new_assistant().preferences
    assert (preferences.load().home, preferences.load().units.wind) == (home, "mph")
    preferences.set("home", "Oslo")
    assert preferences.load().home == "Oslo"

    dotenv = f"WEATHER_AGENT_HOME_PLACE={typed}\nWEATHER_AGENT_TIMEOUT=120 #2 minutes"
    (tmp_path / ".env").write_text(dotenv, "utf-8")
    assert (Settings.load().home_place, Settings.load().timeout) == (home, 120)


@pytest.mark.parametrize(
    ("typed", "home"),
    [
        ("'s-Hertogenbosch", "'s-Hertogenbosch"),
        ("'t Zandt  # mum's", "'t Zandt"),
        ("'Leeds'  # quoted", "Leeds"),
        ("“Leeds”  # quoted", "Leeds"),
    ],
)
def test_an_apostrophe_is_not_a_quote(preferences_file, new_assistant, typed, home):
    preferences_file.write_text(f"home = {typed}\nwork = King's Lynn\n", "utf-8")
    profile = new_assistant().preferences.load()
    assert (profile.home, profile.places) == (home, {"work": "King's Lynn"})


def test_saving_changes_one_value_and_keeps_the_users_comments(preferences_file, new_assistant):
    text = '# mine\nformat = 1\n\nWork = {}  # mum\'s "office"\n{}# units = uk\n'
    preferences_file.write_text(text.format('"Pier #4"', "gym = York\n"))
    preferences = new_assistant().preferences

    preferences.set("work", "Oslo")
    preferences.unset("gym")
    preferences.set("home", "Lima")

    assert preferences_file.read_text() == text.format('"Oslo"', "") + 'home = "Lima"\n'


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("WEATHER_AGENT_UNIT", "WEATHER_AGENT_UNITS"),
        ("WEATHER_AGENT_HOME", "WEATHER_AGENT_HOME_PLACE"),
        ("WEATHER_AGENT_GEMINI_API_KEY", "GEMINI_API_KEY"),
    ],
)
def test_a_misspelt_name_gets_a_notice(tmp_path, use, name, meant):
    notice = f"{name} is not a setting, so it was ignored. Did you mean {meant}?"
    (tmp_path / ".env").write_text(f"{name}=x")
    assert Settings.load().notices == (notice,)
    (tmp_path / ".env").unlink()
    use(**{name: "x"})
    assert Settings.load().notices == (notice,)


def test_a_stale_certificate_file_gets_a_notice(tmp_path, use):
    use(SSL_CERT_FILE=tmp_path / "gone.pem")
    assert "SSL_CERT_FILE" in Settings.load().notices[0]


def test_flag_then_environment_then_dotenv_then_saved_then_locale(tmp_path, use, new_assistant):
    def wind(**flags):
        return new_assistant(**flags).preferences.load().units.wind

    use(LANG="en_GB.UTF-8")
    assert wind() == "mph"
    new_assistant().remember("units", "knots")
    assert wind() == "kn"
    (tmp_path / ".env").write_text("WEATHER_AGENT_UNITS=m/s")
    assert wind() == "m/s"
    use(WEATHER_AGENT_UNITS="km/h")
    assert wind() == "km/h"
    assert wind(units="mph") == "mph"


def test_a_change_under_a_flag_takes_effect_and_says_that_it_will_not_last(new_assistant):
    assistant = new_assistant(units="metric")
    assert "will win again" in assistant.remember("units", "imperial")
    assert assistant.preferences.load().units.temperature == "°F"


@pytest.mark.parametrize(
    "name",
    [
        *("GOOGLE_GEMINI_BASE_URL", "OPENAI_BASE_URL", "OLLAMA_HOST", "WEATHER_AGENT_DATA_DIR"),
        *(
            f"WEATHER_AGENT_{x}_URL"
            for x in ("NOMINATIM", "OPEN_METEO", "NWS", "WARNINGS", "DATABASE")
        ),
    ],
)
def test_dotenv_cannot_set_an_address(tmp_path, monkeypatch, name):
    monkeypatch.delenv(name, raising=False)
    monkeypatch.delenv("WEATHER_AGENT_NOMINATIM_INTERVAL")
    expected = Settings.load()
    (tmp_path / ".env").write_text(f"{name}=http://127.0.0.1:1")

    settings = Settings.load()

    assert settings.model_copy(update={"notices": ()}) == expected
    assert name in settings.notices[0]


def test_another_programs_lines_in_dotenv_do_no_harm(tmp_path):
    theirs = 'PEM="-----BEGIN\nabc def\nWEATHER_AGENT_UNITS=uk\n-----END"\nEMPTY= # to do\n'
    (tmp_path / ".env").write_text(f"{theirs}WEATHER_AGENT_API_TOKEN=#a$b#c\nwhat?")
    settings = Settings.load()
    assert (settings.units, settings.secrets) == (None, ["#a$b#c"])
    assert settings.notices == ("Line 7 of .env is not NAME=value, so it was ignored.",)


def test_an_unreadable_line_is_named_by_number_and_not_quoted(tmp_path):
    (tmp_path / ".env").write_text("A=1\n\nGEMINI_API_KEY secret\n")
    assert Settings.load().notices == ("Line 3 of .env is not NAME=value, so it was ignored.",)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("WEATHER_AGENT_TIMEOUT", "soon"),
        ("WEATHER_AGENT_TIMEOUT", "nan"),
        ("WEATHER_AGENT_DEMO", "perhaps"),
        ("WEATHER_AGENT_NWS_URL", "weather.example"),
        ("WEATHER_AGENT_WARNINGS_URL", "no"),
        ("WEATHER_AGENT_LANGUAGE", "German"),
        *(("WEATHER_AGENT_COUNTRY", no_country) for no_country in ("XX", "EU", "ZZ", "Narnia")),
        ("WEATHER_AGENT_CONTACT", "me@example.org\nX-Other: 1"),
        ("GEMINI_API_KEY", "secret\nX-Other: 1"),
    ],
)
def test_a_bad_setting_is_named_and_not_quoted(use, name, value):
    use(**{name: value})
    with pytest.raises(SettingsError, match=name) as raised:
        Settings.load()
    assert value not in str(raised.value)


@pytest.mark.parametrize(
    ("typed", "tag"),
    [("DE", "de"), ("pt-br", "pt-BR"), ("de_DE.UTF-8", "de-DE"), ("zh-hant", "zh-Hant")],
)
def test_a_language_is_a_tag_or_a_locale(typed, tag):
    assert Settings.load(language=typed).language == tag


def test_the_public_nominatim_cannot_be_hurried(monkeypatch):
    monkeypatch.delenv("WEATHER_AGENT_NOMINATIM_URL")
    with pytest.raises(SettingsError, match="of your own"):
        Settings.load()


@pytest.mark.parametrize(
    ("locale", "day_first"), [("en_GB.UTF-8", True), ("en_US", False), ("en_CA", None), ("C", None)]
)
def test_date_order_follows_the_locale(use, locale, day_first):
    use(LANG=locale)
    assert Settings.load().day_first is day_first


@pytest.mark.parametrize(
    ("name", "value"), [("unit", "uk"), ("units", "cubits"), ("api_key", "x"), ("home", " ")]
)
def test_bad_preferences_are_not_saved(preferences_file, new_assistant, name, value):
    with pytest.raises(InputError):
        new_assistant().remember(name, value)
    assert not preferences_file.exists()


@pytest.mark.parametrize(
    ("text", "error"), [("home Leeds", SettingsError), ("format = 2", StorageError)]
)
def test_a_file_that_cannot_be_read_is_not_overwritten(
    preferences_file, new_assistant, text, error
):
    preferences_file.write_text(text)
    with pytest.raises(error, match=r"preferences\.txt"):
        new_assistant().remember("home", "Oslo")
    assert preferences_file.read_text() == text


def test_an_awkward_value_comes_back_as_it_went_in(new_assistant):
    value = """Zoë's "Café" #2, \\ ${HOME} = “x”"""
    new_assistant().preferences.set("home", value)
    assert new_assistant().preferences.load().home == value
