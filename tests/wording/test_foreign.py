import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pirateweather_translations.lang
import pytest
from rich.cells import cell_len
from rich.console import Console

from weather_agent import Assistant, wording
from weather_agent.ui.terminal.card import card
from weather_agent.weather.codes import MAYBE_THUNDER, WEIGHTS
from weather_agent.wording.translated import Translated

NOW = datetime(2026, 12, 25, 10, tzinfo=UTC)
FOLDER = Path(pirateweather_translations.lang.__path__[0])
LANGUAGES = [path.stem for path in sorted(FOLDER.glob("[a-z]*.py"))]


def report_in(language, place="Leeds", when="tomorrow"):
    with Assistant(demo=True, clock=lambda: NOW, language=language) as assistant:
        return assistant.forecast(place, when)


def test_a_short_answer_has_the_languages_words_dates_and_numbers():
    assert wording.briefing(report_in("de"), now=NOW) == (
        "Leeds, Sa., 26. Dez.: Nieselregen · 6…12°C · Regen 1,5 mm (00:00–06:00, 09:00–12:00)"
        " · ⚑ 7…13 km/h · ☀↑ 08:24 ☀↓ 15:50"
    )


def test_snow_is_not_called_rain_and_each_day_has_a_line():
    _, saturday, sunday = wording.briefing(report_in("ru", "Oslo", "weekend"), now=NOW).splitlines()
    assert "дождь 0,1 мм и снег 0,2 см" in saturday
    assert "дождь 9,8 мм и снег 5,2 см" in sunday


def test_climate_is_marked_as_an_average_of_its_years():
    assert "⌀ 1996–2025: " in wording.briefing(report_in("fr", when="2027-06-12"), now=NOW)


def test_every_sky_has_a_word_or_a_symbol_in_every_language():
    report = report_in("en")
    for language in [*LANGUAGES, "th", "pt-BR", "xx"]:
        say = Translated(report.model_copy(update={"language": language}))
        assert all(say.sky(condition) for condition in [*WEIGHTS, MAYBE_THUNDER, "dry"]), language
        assert "26" in say.period() or "۲۶" in say.period(), language
        assert say.amount(12, "km/h") != "12", language


@pytest.mark.parametrize("language", ["ru", "tr", "ko", "de"])
@pytest.mark.parametrize("when", ["weekend", "7 days"])
def test_a_cards_columns_line_up(language, when):
    console = Console(width=80)
    with console.capture() as shown:
        console.print(card(report_in(language, when=when), now=NOW))
    framed = [line for line in shown.get().splitlines() if line[0] in "╭│╰"]
    assert {cell_len(line) for line in framed} == {80}
    assert "Sat" not in "".join(framed)


def test_english_loads_no_translations():
    code = "import sys, weather_agent.ui.terminal.card; print('babel' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
