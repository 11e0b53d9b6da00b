"""The right place, found within Nominatim's policy."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import pairwise
from types import SimpleNamespace

import pytest

from tests.support.forecasting import geoname, hit, rigged
from tests.support.reports import NOW
from tests.support.weather_server import Reply, refusal
from weather_agent.basics import deadline
from weather_agent.errors import InputError, PlaceNotFoundError, ServiceError
from weather_agent.services import nominatim
from weather_agent.services.store import Entry


@pytest.fixture
def rig():
    with rigged() as rig:
        yield rig


def choice(rig, query, *hits):
    rig.faults["nominatim"] = Reply(body=list(hits))
    return rig.locate(query)


@pytest.mark.parametrize(
    ("text", "point"),
    [
        ("53.8, -1.55", (53.8, -1.55)),
        ("53.8 −1.55", (53.8, -1.55)),
        ("(0,0)", (0, 0)),
        ("33.9°S, 151.2°E", (-33.9, 151.2)),
        ("21n 157w", (21, -157)),
    ],
)
def test_coordinates_need_no_geocoder(rig, text, point):
    match = rig.locate(text)
    assert (match.latitude, match.longitude) == point
    assert not rig.server.requests


@pytest.mark.parametrize("text", ["91, 0", "0, 181", "x" * 201, "192.0.2.1", "2001:db8::1", "?!"])
def test_what_is_no_place_is_never_sent(rig, text):
    with pytest.raises(InputError):
        rig.locate(text)
    assert not rig.server.requests


def test_the_request_names_us_and_asks_for_several_hits(rig):
    rig.locate("  São\tPaulo ")
    (request,) = rig.server.requests
    assert request.headers["User-Agent"].startswith("weather-agent/")
    assert (request.params["q"], request.params["limit"]) == ("São Paulo", "10")


def test_a_town_beats_a_shop_of_its_name(rig):
    shop, town = hit("Elm", 1, 1, 0.45, "shop/bicycle"), hit("Elm", 2, 2, 0.1, "place/village")
    match = choice(rig, "Elm", shop, town)
    assert (match.latitude, match.alternatives, match.notes) == (2, [], [])


def test_a_doubtful_word_is_only_ever_a_settlement_of_that_very_name(rig):
    shop, alike = hit("Elm", 1, 1, 0.6, "shop/bicycle"), hit("Elmley", 2, 2, 0.6, "place/town")
    assert choice(rig, "elm?", shop, alike, hit("Elm", 3, 3, 0.1, "place/village")).latitude == 3
    rig.faults["search"] = Reply(body={})
    with pytest.raises(PlaceNotFoundError):
        choice(rig, "elmle?", shop, alike)


def test_a_famous_peak_beats_a_hamlet(rig):
    hamlet, peak = hit("Horn", 1, 1, 0.15, "place/hamlet"), hit("Horn", 2, 2, 0.7, "natural/peak")
    assert choice(rig, "Horn", hamlet, peak).latitude == 2


def test_duplicates_merge_into_the_one_with_the_true_centre(rig):
    same = {"extratags": {"wikidata": "Q1"}}
    boundary = hit("Elm", 1, 1, kind="boundary/city", **same)
    match = choice(rig, "Elm", boundary, hit("Elm", 1.4, 1, **same), hit("Elm", 1.01, 1, 0.45))
    assert (match.latitude, match.alternatives) == (1.4, [])


def test_only_close_namesakes_are_alternatives(rig):
    hits = [
        hit("Elm", n, n, fame, within=f"{state}, Land")
        for n, fame, state in [(1, 0.6, "North"), (2, 0.55, "South"), (3, 0.3, "East")]
    ]
    assert choice(rig, "Elm", *hits).alternatives == ["Elm, South, Land"]


def test_namesakes_in_one_state_are_told_apart_by_county(rig):
    hits = [hit("Elm", n, n, within=f"{county}, North, Land") for n, county in enumerate("AB")]
    match = choice(rig, "Elm", *hits)
    assert [match.name, *match.alternatives] == ["Elm, A, North, Land", "Elm, B, North, Land"]


def test_a_street_address_is_not_taken_for_a_typo(rig):
    house = hit("", 1, 1, 0, "place/house", display_name="7, Elm Road, Ash, Land")
    match = choice(rig, "7 Elm Road", house)
    assert (match.name.split(",")[0], match.notes) == ("7 Elm Road", [])


def test_a_hit_without_a_position_is_not_null_island(rig):
    assert choice(rig, "Elm", {"display_name": "Elm"}, hit("Elm", 5, 5)).latitude == 5


def test_names_lose_their_escapes(rig):
    assert choice(rig, "Elm", hit("\x1b[2JElm\n", 1, 1)).name == "Elm, Here, Land"


def test_a_postcode_is_tried_at_home_and_then_anywhere(rig):
    rig.configure(country="DE")
    rig.faults["nominatim"] = [
        Reply(body=[]),
        Reply(body=[hit("114 55", 59, 18, kind="place/postcode")]),
    ]
    assert rig.locate("114 55").latitude == 59
    assert [sent.params.get("countrycodes") for sent in rig.server.requests] == ["de", None]


def test_a_postcode_is_cached_for_each_country_and_a_town_for_all(rig):
    rig.faults["nominatim"] = Reply(body=[hit("10115", 52, 13, kind="place/postcode")])
    for country in ("DE", "US"):
        rig.configure(country=country)
        rig.locate("10115")
        rig.locate("Berlin")
    assert [sent.params.get("countrycodes") for sent in rig.server.requests] == ["de", None, "us"]


PARISES = [
    geoname("Paris", "Île-de-France", "FR", 2_000_000, 48),
    geoname("Paris", "Texas", "US", 25_000, 33),
    geoname("Paris", "Ontario", "CA", 12_000, 43),
]


@pytest.mark.parametrize(
    ("query", "latitude"),
    [
        ("Paris", 48),
        ("Paris, TX", 33),
        ("Paris, Texas, USA", 33),
        ("Paris Texas", 33),
        ("Paris, Ontaro", 43),
        ("Paris, ON", 43),
        ("paris, ile de france", 48),
    ],
)
def test_the_second_geocoder_gets_the_bare_name_and_we_filter(rig, query, latitude):
    def answer(request):
        return Reply(body={"results": PARISES} if request.params["name"].lower() == "paris" else {})

    rig.faults.update(nominatim=Reply(body=[]), geocoding=answer)
    assert rig.locate(query).latitude == latitude


@pytest.mark.parametrize(
    ("query", "names", "chosen"),
    [
        ("Wien", ["Vienna", "Wien"], "Vienna"),
        ("Ash", ["Ashford", "Ash"], "Ash"),
        ("Elms", ["Elmstead", "Elms"], "Elms"),
    ],
)
def test_a_big_city_wins_by_a_foreign_name_but_not_by_a_prefix(rig, query, names, chosen):
    hits = [geoname(name, "", "US", size) for name, size in zip(names, (2e6, 2000), strict=True)]
    rig.faults.update(nominatim=Reply(body=[]), geocoding=Reply(body={"results": hits}))
    assert rig.locate(query).name == f"{chosen}, United States"


def test_the_second_geocoder_never_ignores_the_country(rig):
    rig.faults.update(nominatim=Reply(body=[]), geocoding=Reply(body={"results": PARISES}))
    with pytest.raises(PlaceNotFoundError, match="Paris, Peru"):
        rig.locate("Paris, Peru")


def test_a_place_is_cached_for_long_and_outlives_an_outage(rig):
    match = rig.locate("Tokyo")
    rig.wait(days=60)
    assert (rig.locate("TOKYO "), len(rig.server.requests)) == (match, 1)
    rig.wait(days=60)
    rig.faults.update(nominatim=Reply(500), geocoding=Reply(500))
    assert rig.locate("Tokyo") == match


def test_not_found_is_cached_briefly(rig):
    rig.faults["nominatim"] = [Reply(body=[])]
    for _ in range(2):
        with pytest.raises(PlaceNotFoundError):
            rig.locate("Elmwick")
    assert rig.server.count("nominatim") == 1
    rig.wait(minutes=11)
    assert rig.locate("Elmwick").name == "Elmwick"


def test_an_old_not_found_does_not_stand_in_during_an_outage(rig):
    rig.faults["nominatim"] = Reply(body=[])
    with pytest.raises(PlaceNotFoundError):
        rig.locate("Elmwick")
    rig.wait(hours=1)
    rig.faults["nominatim"] = Reply(500)
    with pytest.raises(ServiceError):
        rig.locate("Elmwick")


def test_nominatim_is_asked_again_soon_after_an_outage(rig):
    rig.faults["nominatim"] = [Reply(500)]
    assert rig.locate("Tokyo").notes
    rig.wait(hours=2)
    assert not rig.locate("Tokyo").notes


@pytest.fixture
def no_time_passes(monkeypatch):
    """The pace is kept by the machine's own clock, so stop that one too."""
    monkeypatch.setattr(nominatim, "datetime", SimpleNamespace(now=lambda _: NOW))


def test_the_pace_holds_between_forecasters_whatever_their_clock_says(rig, pauses, no_time_passes):
    for name in ("Oslo", "Rome", "Lima"):
        rig.configure(nominatim_interval=30)
        rig.wait(hours=1)
        rig.locate(name)
    assert sum(pauses) == pytest.approx(60)


def test_threads_take_turns(rig, pauses, no_time_passes):
    rig.configure(nominatim_interval=30)
    rig.server.delays["nominatim"] = 0.02
    with ThreadPoolExecutor() as pool:
        list(pool.map(rig.locate, ["Oslo", "Rome", "Lima", "Oslo", "oslo"]))
    assert len(rig.server.requests) == 3
    assert all(first.ended <= second.started for first, second in pairwise(rig.server.requests))
    assert sum(pauses) == pytest.approx(60)


def test_a_clock_set_back_costs_one_interval_only(rig, pauses, no_time_passes):
    rig.configure(nominatim_interval=1)
    rig.store.put(f"pace {rig.server.url}", Entry(None, NOW + timedelta(days=1)))
    rig.locate("Oslo")
    assert sum(pauses) == pytest.approx(1)


@pytest.mark.parametrize("status", [403, 429])
def test_nominatim_is_left_alone_after_it_says_stop(rig, status):
    rig.faults["nominatim"] = Reply(status)
    assert [rig.locate(name).country for name in ("Oslo", "Rome")] == ["NO", "IT"]
    assert rig.server.count("nominatim") == 1


def test_a_long_queue_is_named_and_casts_no_doubt_on_the_spelling(rig, stopwatch, monkeypatch):
    def pause(seconds):
        stopwatch.seconds += seconds

    monkeypatch.setattr(deadline, "pause", pause)
    rig.configure(nominatim_interval=60)
    rig.locate("Oslo")
    with pytest.raises(ServiceError, match="waiting their turn") as raised:
        rig.locate("7 Elm Road")
    assert "spelling" not in str(raised.value)


def test_a_weather_server_of_ones_own_has_no_geocoder_and_that_is_no_outage(rig):
    rig.faults.update(nominatim=Reply(body=[]), geocoding=refusal(404, "Not Found"))
    with pytest.raises(PlaceNotFoundError):
        rig.locate("Elmwick")
    rig.use_the_public_hosts()
    with pytest.raises(ServiceError, match="HTTP 404"):
        rig.locate("Elmwick")
