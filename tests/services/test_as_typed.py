"""Places as people type them."""

import pytest

from tests.support.forecasting import geoname, hit, rigged
from tests.support.weather_server import Reply
from weather_agent.basics.deadline import Deadline
from weather_agent.basics.text import folded
from weather_agent.places import gazetteer


@pytest.fixture
def rig():
    with rigged() as rig:
        yield rig


@pytest.mark.parametrize(
    ("typed", "home", "asked", "country"),
    [
        ("Springfield, OR", "GB", "Springfield, OR", None),
        ("St. John's", None, "St. John's", None),
        ("Salt+Lake+City", None, "Salt Lake City", None),
        ("San%20Jos%C3%A9", None, "San José", None),
        ("New_York", None, "New York", None),
        ("Landstrasse 60, Ruggell", "LI", "Landstrasse 60, Ruggell", None),
        ("9490", "LI", "9490", "li"),
        ("2000, AU", "DE", "2000, AU", "au"),
        ("2000 Australia", None, "2000 Australia", "au"),
        ("1012 AU", "NL", "1012 AU", "nl"),
        ("19801, DE", "US", "19801, DE", "us"),
        ("36067-1234", None, "36067", "us"),
        ("Prattville, AL 36067-1234", None, "Prattville, AL 36067", None),
        ("100-0001", "JP", "100-0001", "jp"),
        ("Seattle, Washington state", None, "Seattle, Washington", None),
        ("Free State", None, "Free State", None),
        ("Mexico City", None, "Mexico City", None),
    ],
)
def test_what_nominatim_is_asked(rig, typed, home, asked, country):
    rig.configure(country=home)
    rig.faults["nominatim"] = Reply(body=[hit("1", 1, 1, kind="place/postcode")])
    rig.locate(typed)
    sent = [(sent.params["q"], sent.params.get("countrycodes")) for sent in rig.server.requests]
    assert sent == [(asked, country)]


NAMESAKES = {
    "Washington": [hit("Washington", 1, 1, 0.8), hit("Washington", 2, 2, 0.7, "boundary/state")],
    "Georgia": [
        hit("Georgia", 3, 3, 0.8, "boundary/state"),
        hit("Georgia", 4, 4, 0.79, "boundary/country"),
        hit("Georgia", 5, 5, 0.3, "place/town"),
    ],
    "Ham": [
        hit("Hamburg Airport", 6, 6, 0.48, "aeroway/aerodrome", namedetails={"iata": "HAM"}),
        hit("Ham", 7, 7, 0.42, "place/town"),
    ],
    "Usa": [
        hit("United States", 8, 8, 0.9, "boundary/country"),
        hit("Concord Airport", 9, 9, 0.3, "aeroway/aerodrome", extratags={"iata": "USA"}),
    ],
}


def test_the_words_round_a_name_choose_among_its_namesakes(rig):
    rig.faults["nominatim"] = lambda sent: Reply(body=NAMESAKES[sent.params["q"].title()])
    latitudes = {
        "Washington": 1,
        "the state of Washington": 2,
        "washington state": 2,
        "Georgia": 3,
        "the country of Georgia": 4,
        "Georgia (country)": 4,
        "Georgia, the country": 4,
        "city of Georgia": 5,
        "HAM": 6,
        "Ham": 7,
        "USA": 8,
    }
    assert {typed: rig.locate(typed).latitude for typed in latitudes} == latitudes
    assert rig.locate("HAM").alternatives == ["Ham, Here, Land"]
    assert "no country called Washington" in rig.locate("country of Washington").notes[-1]


def test_the_second_geocoder_finds_an_airport_by_its_code(rig):
    airport = geoname("Heathrow", "England", "GB", 0) | {"feature_code": "AIRP"}
    results = [geoname("Lhris", "", "FR", 90_000), airport]
    rig.faults.update(nominatim=Reply(body=[]), geocoding=Reply(body={"results": results}))
    match = rig.locate("LHR")
    assert (match.name[:8], "spelling" in str(match.notes)) == ("Heathrow", False)


@pytest.mark.parametrize(
    ("typed", "doubted"),
    [
        ("Gutenberg Castle", False),
        ("burg gutenberg", False),
        ("Burg Gutenberg, Balzers", False),
        ("Burg Gutenberg Balzers", False),
        ("Gutenberg", True),
    ],
)
def test_only_a_name_that_differs_casts_doubt_on_the_spelling(rig, typed, doubted):
    names = {"name": "Burg Gutenberg"}
    castle = hit("Gutenberg Castle", 1, 1, 0.3, "historic/castle", namedetails=names)
    rig.faults["nominatim"] = Reply(body=[castle])
    (note,) = rig.locate(typed).notes
    assert ("spelling" in note) == doubted


def test_names_are_asked_for_and_cached_in_each_language(rig):
    rig.faults["nominatim"] = Reply(body=[])
    rig.forecaster.warm("Tokyo", Deadline.after(30), "pt-BR")
    for language in ("pt-BR", "en"):
        rig.locate("Tokyo", language)
    asked = [sent.params["accept-language"] for sent in rig.server.sent("nominatim")]
    assert asked == ["pt-BR,pt,en", "en"]
    assert [sent.params["language"] for sent in rig.server.sent("geocoding")] == ["pt", "en"]


def test_a_city_filed_as_a_province_is_known_under_a_foreign_name(rig):
    names = {"name:en": "Tokyo"}
    tokyo = hit("Tokio", 35.68, 139.76, 0.8, "boundary/province", namedetails=names)
    rig.faults["nominatim"] = Reply(body=[tokyo])
    assert rig.locate("Tokio", "de").notes == []


def test_the_regions_hold_countries_nations_and_states():
    names = ["Côte d'Ivoire", "Trinidad and Tobago", "Holland", "UK", "Wales", "Nova Scotia"]
    assert set(map(folded, names)) <= gazetteer.regions()
    assert not {"paris", "in", "us", ""} & gazetteer.regions()
