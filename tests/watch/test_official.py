"""Watches for official warnings: what is sent, what is not, and when one is called off."""

from datetime import timedelta

import pytest

from tests.support.alerts import dwd, eccc, meteoalarm, nws
from tests.support.weather_server import HANG, Reply

PLACES = {"nws": "Chicago", "brightsky": "Berlin", "eccc": "Toronto", "meteoalarm": "London"}
NOON, EVENING, TOMORROW = "12-25 12:00", "12-25 20:00", "12-26 20:00"


@pytest.fixture
def told(add, feed, run, at, clock):
    """What a watch says at checks 15 minutes apart from noon, each with its own feed."""

    def told(*feeds, words="any official warning"):
        add(f"{words} in {PLACES[feeds[0][0][0]]}")
        at(NOON)
        said = []
        for entries in feeds:
            feed(*entries)
            result = run("watch", "check")
            assert (result.status, result.err) == (0, "")
            said.append([line for line in result.out.splitlines() if "fficial warning" in line])
            clock.now += timedelta(minutes=15)
        return said

    return told


TORNADO = nws("Tornado Warning", "TO.W.0041", NOON, "12-25 12:40", severity="Extreme")
RIVER = nws("Flood Warning", "FL.W.0011", NOON, "12-27 12:00")
OTHER_RIVER = nws("Flood Warning", "FL.W.0012", NOON, "12-26 08:00")
RIVER_OFF = nws("Flood Warning", "FL.W.0011", NOON, None, id="off", action="CAN")
STORM_WATCH = nws("Winter Storm Watch", "WS.A.0003", EVENING, TOMORROW, id="watch")
STORM = nws("Winter Storm Warning", "WS.W.0002", EVENING, TOMORROW, after=["watch"])
FROST = dwd("frost", "a", EVENING, TOMORROW)
SEVERE_FROST = dwd("frost", "b", EVENING, TOMORROW, "severe")
THUNDER = ("severe thunderstorm watch", "a", NOON, EVENING)
WIND = meteoalarm("Wind", "a", EVENING, TOMORROW)

NEWS = {
    "second storm": (
        TORNADO,
        [TORNADO, nws("Tornado Warning", "TO.W.0042", "12-25 12:15", "12-25 13:15")],
        "Official warning for Chicago: Tornado Warning, issued by NWS Tulsa OK, "
        "from Fri 25 Dec 06:15 until Fri 25 Dec 07:15.",
    ),
    "second river": (RIVER, [RIVER, OTHER_RIVER], "until Sat 26 Dec 02:00"),
    "second river, as the first drops out": (RIVER, [OTHER_RIVER], "until Sat 26 Dec 02:00"),
    "emergency": (
        TORNADO,
        [nws("Tornado Warning", "TO.W.0041", NOON, "12-25 12:40", id="2", threat="CATASTROPHIC")],
        "Chicago, now worse: Tornado Warning (EMERGENCY)",
    ),
    "considerable": (
        RIVER,
        [nws("Flood Warning", "FL.W.0011", NOON, "12-27 12:00", id="2", threat="CONSIDERABLE")],
        "now worse: Flood Warning (considerable damage threat)",
    ),
    "sooner": (
        dwd("black ice", "a", "12-26 08:00", TOMORROW),
        [dwd("black ice", "b", EVENING, TOMORROW)],
        "now sooner: black ice, issued by Deutscher Wetterdienst, from Fri 25 Dec 21:00",
    ),
    "extended": (FROST, [dwd("frost", "b", EVENING, "12-27 08:00")], "Berlin, extended: frost"),
    "later": (FROST, [dwd("frost", "b", "12-26 08:00", "12-27 08:00")], "Berlin, now later: frost"),
    "short and extended": (
        dwd("thunderstorm", "a", NOON, "12-25 13:00"),
        [dwd("thunderstorm", "b", "12-25 12:15", "12-25 14:00")],
        "extended",
    ),
    "second of one name": (FROST, [FROST, dwd("frost", "b", NOON, EVENING)], "Berlin: frost"),
    "watch to warning": (STORM_WATCH, [STORM], "It replaces the Winter Storm Watch."),
    "renamed as worse": (
        dwd("wind gusts", "a", NOON, EVENING),
        [dwd("storm-force gusts", "b", NOON, EVENING, "moderate")],
        "Berlin: storm-force gusts",
    ),
    "watch ended for a warning": (
        eccc(*THUNDER),
        [eccc(*THUNDER, status="ended"), eccc("severe thunderstorm warning", "b", NOON, EVENING)],
        "Toronto: severe thunderstorm warning",
    ),
    "higher colour": (
        WIND,
        [WIND, meteoalarm("Wind", "b", EVENING, TOMORROW, level=4, after=["a"])],
        "London, now worse: Wind (red)",
    ),
}


@pytest.mark.parametrize(("first", "then", "expected"), NEWS.values(), ids=NEWS)
def test_what_is_new_worse_or_sooner_is_told_once_with_no_all_clear(told, first, then, expected):
    said = told([first], *[then] * 6)
    assert [len(lines) for lines in said] == [1, 1, 0, 0, 0, 0, 0]
    assert expected in said[1][0]


def test_a_message_may_close_one_event_and_open_another(told):
    _, both = nws("Winter Storm Warning", "WS.W.0002", EVENING, TOMORROW)
    both["properties"]["parameters"]["VTEC"].insert(0, "/O.UPG.KTSA.WS.A.0003.000000T0000Z-0/")
    assert told([STORM_WATCH], [("nws", both)])[1][0].endswith("replaces the Winter Storm Watch.")


NOT_NEWS = {
    "in and out": [[RIVER], [], [RIVER], [], [], [RIVER]],
    "missing once": [[FROST], [], [FROST]],
    "reworded": [
        [RIVER],
        [nws("Flood Warning", "FL.W.0011", "12-25 12:15", "12-27 13:00", id="2")],
    ],
    "reissued": [[dwd("frost", id, EVENING, TOMORROW)] for id in "abcde"],
    "milder, and not severe": [
        [dwd("frost", "b", EVENING, TOMORROW, "moderate")],
        *[[FROST]] * 5,
    ],
    "milder in one stale reply": [[SEVERE_FROST], [FROST], *[[SEVERE_FROST]] * 4],
    "runs out": [[TORNADO], [TORNADO], [TORNADO], [], [], [], [], []],
    "outlasts its told end a little": [
        [dwd("frost", "a", "12-25 02:00", "12-25 12:20")],
        *[[dwd("frost", "b", "12-25 02:00", "12-25 14:00")]] * 4,
    ],
}


@pytest.mark.parametrize("feeds", NOT_NEWS.values(), ids=NOT_NEWS)
def test_the_same_warning_is_told_once_and_never_falsely_called_off(told, feeds):
    first, *later = told(*feeds)
    assert (len(first), later) == (1, [[]] * len(later))


def test_a_stale_reply_does_not_bring_back_what_was_replaced(told):
    assert told([STORM_WATCH], [STORM], [STORM_WATCH], [STORM])[2:] == [[], []]


@pytest.mark.parametrize(
    ("first", "cancellation"),
    [
        (RIVER, RIVER_OFF),
        (eccc(*THUNDER), eccc(*THUNDER, status="ended")),
        (WIND, meteoalarm("", "b", None, None, kind="Cancel", after=["a"])),
        (WIND, meteoalarm("Wind", "b", EVENING, TOMORROW, level=1, after=["a"])),
    ],
)
def test_a_cancellation_is_told_at_once(told, first, cancellation):
    _, [off], after = told([first], [cancellation], [])
    assert (off[:11], off[-22:], after) == ("Called off:", "is no longer in force.", [])


def test_a_warning_that_stays_away_is_called_off_and_is_news_if_it_returns(told):
    said = told([FROST], [], [], [], [], [], [FROST])
    assert [len(lines) for lines in said] == [1, 0, 0, 0, 1, 0, 1]
    assert said[4][0].endswith(
        "(frost) from Fri 25 Dec 21:00 until Sat 26 Dec 21:00 is no longer listed by its issuer."
    )


RED = meteoalarm("Wind", "red", EVENING, "12-26 02:00", level=4)
CANCELLED = meteoalarm("", "b", None, None, kind="Cancel", after=["red"])
LOWERED = meteoalarm("Wind", "b", EVENING, "12-26 02:00", level=3, after=["red"])
EASED = (
    "Eased: the official warning for London (Wind (red)) from Fri 25 Dec 20:00 until "
    "Sat 26 Dec 02:00 is no longer in force. Still in force: Wind (yellow), issued by"
)


@pytest.mark.parametrize(
    ("words", "easing", "expected"),
    [
        ("any official warning", CANCELLED, EASED),
        ("any official warning", LOWERED, "London, now lowered: Wind (orange)"),
        ("red warnings", CANCELLED, "London, now lowered: Wind (yellow)"),
        ("red warnings", LOWERED, "London, now lowered: Wind (orange)"),
    ],
)
def test_a_red_warning_that_eases_is_told_and_so_is_its_return(told, easing, expected, words):
    eased, again = [WIND, easing], [WIND, meteoalarm("Wind", "c", EVENING, "12-26 02:00", level=4)]
    _, [down], same, [up], after = told([WIND, RED], eased, eased, again, again, words=words)
    assert expected in down
    assert ": Wind (red), issued by" in up
    assert same == after == []


def test_a_lowering_that_the_issuer_does_not_link_has_to_last(told):
    said = told([SEVERE_FROST], *[[FROST]] * 6)
    assert [len(lines) for lines in said] == [1, 0, 0, 0, 1, 0, 0]
    assert "now lowered" in said[4][0]


def test_a_warning_that_eased_untold_is_news_when_it_is_issued_again(told):
    first, again = (dwd("frost", id, EVENING, TOMORROW, "moderate") for id in "bc")
    _, between, [line], after = told([first], [FROST], [again], [again])
    assert between == after == []
    assert line.startswith("Official warning for Berlin, issued again: frost")


def test_no_all_clear_for_one_river_while_another_floods(told):
    said = told([RIVER, OTHER_RIVER], [RIVER_OFF, OTHER_RIVER], *[[OTHER_RIVER]] * 4, *[[]] * 4)
    assert [len(lines) for lines in said] == [2, 0, 0, 0, 0, 0, 0, 0, 0, 2]


def test_no_all_clear_for_a_replaced_warning_when_the_worse_one_drops_out_once(told):
    worse = dwd("severe frost", "b", EVENING, TOMORROW, "severe")
    assert told([FROST], *[[worse]] * 5, [], [worse])[2:] == [[]] * 6


def test_no_all_clear_from_a_reply_that_may_lack_some(add, feed, check, run, at, services):
    add("warnings in Berlin")
    feed(FROST)
    check(NOON)
    services.faults["brightsky"] = Reply(200, {"alerts": [{"onset": "soon"}]})
    for hour in 13, 14, 15, 16:
        at(f"12-25 {hour}:00")
        result = run("watch", "check")
        assert (result.status, result.out) == (1, "")


def test_canadas_warning_holds_until_its_message_ends(add, feed, check):
    add("warnings in Toronto")
    feed(eccc("squall warning", "a", NOON, EVENING, expiration_datetime="2026-12-25T22:00:00Z"))
    assert "until Fri 25 Dec 17:00" in check("12-25 21:00")


def test_one_warning_is_sent_once_however_many_watches_cover_the_place(add, feed, check, inbox):
    for where in "Chicago", "Chicago this week", "41.88, -87.63":
        add(f"any official warning in {where}")
    feed(RIVER)
    assert check(NOON).count("Flood Warning") == 1
    add("flood warnings in 41.87, -87.64")
    assert check("12-25 12:15") == ""
    feed(RIVER_OFF)
    assert check("12-25 12:30").count("Called off") == 1
    assert [message.count("Flood Warning") for message in inbox.messages] == [1, 1]
    assert inbox.messages[0].splitlines()[-1].startswith("Watches 1, 2 and 3. US National")


def test_one_warning_for_two_towns_names_both(add, feed, check, inbox):
    add("warnings in Chicago and Miami")
    feed(RIVER)
    assert "The same goes for Miami." in check(NOON)
    assert inbox.titles == ["Flood Warning in Chicago and Miami"]


@pytest.mark.parametrize("time", [NOON, "12-29 12:00"], ids=["stale", "none"])
def test_a_forecast_outage_stops_no_warning(add, feed, services, check, inbox, time):
    add("warnings in Chicago")
    feed(nws("Hurricane Warning", "HU.W.0001", NOON, None))
    services.faults["forecast"] = services.faults["nominatim"] = Reply(503)
    assert "Hurricane Warning" in check(time)
    assert len(inbox.messages) == 1


def test_a_hanging_forecast_does_not_hold_up_a_warning(
    add, feed, services, run, at, inbox, stopwatch
):
    for words in "frost in Oslo", "frost in Paris", "warnings in Chicago":
        add(words)
    feed(TORNADO)
    sent_by_then = []

    def hang(request):
        sent_by_then.append(len(inbox.messages))
        return stopwatch.taking(15, HANG)(request)

    services.faults["forecast"] = hang
    at(NOON)
    assert (run("watch", "check").status, sent_by_then) == (1, [0, 1])


def test_a_regular_messages_warning_goes_alone_in_an_outage(add, feed, services, run, at, weather):
    add("every day at 7am in Chicago")
    feed(RIVER)
    services.faults["forecast"] = Reply(503)
    said = []
    for time in "13:00", "13:15":
        at(f"12-25 {time}")
        result = run("watch", "check")
        said.append((result.status, result.out.count("Flood Warning")))
    assert said == [(1, 1), (1, 0)]
    services.faults["forecast"] = weather.reply
    at("12-25 13:30")
    assert "in Chicago today" in run("watch", "check").out


ALL_SORTS = [
    meteoalarm("Wind", "a", NOON, TOMORROW, level=2),
    meteoalarm("Rain", "b", NOON, TOMORROW, level=3),
    meteoalarm("Snow", "c", NOON, TOMORROW, level=4),
    meteoalarm("Sturm", "d", NOON, TOMORROW, level=3),
]


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("red warnings", ["Snow"]),
        ("amber warnings", ["Snow", "Rain", "Sturm"]),
        ("flood warnings", ["Rain", "Sturm"]),  # its hazard is not known, and it is severe
        ("red flood warnings", []),
        ("severe weather warnings", ["Snow", "Rain", "Sturm", "Wind"]),
    ],
)
def test_a_watch_may_be_for_some_grades_or_kinds(told, words, names):
    [said] = told(ALL_SORTS, words=words)
    assert [line.split()[4] for line in said] == names


def test_a_warning_is_told_when_it_reaches_the_grade_and_when_it_leaves_it(told):
    levels = [2, 4, 3, 3, 3, 3, 3]
    feeds = ([meteoalarm("Wind", "a", EVENING, TOMORROW, level=level)] for level in levels)
    assert list(map(len, told(*feeds, words="red warnings"))) == [0, 1, 1, 0, 0, 0, 0]


def test_germanys_red_is_its_severe(told):
    entries = [dwd(name, name, NOON, EVENING, name) for name in ("moderate", "severe")]
    [[said]] = told(entries, words="red warnings")
    assert "Berlin: severe" in said


NO_COLOURS = "up, if its issuer has no colours)"


@pytest.mark.parametrize(
    ("words", "understood"),
    [
        ("tell me about any weather alerts", ""),
        ("notify me of flood warnings", " (flood)"),
        ("alert me if there is a tornado warning", " (tornado)"),
        ("tornado watches and warnings", " (tornado)"),
        ("tornado watch", " (tornado)"),
        ("notify me of hail", " (thunderstorm)"),
        ("warn me if there is a hurricane", " (hurricane)"),
        ("severe thunderstorm warnings", " (thunderstorm)"),
        ("extreme heat warnings", " (heat)"),
        ("red flag warnings", " (fire)"),
        ("wind, snow or ice warnings", " (ice, snow, wind)"),
        ("warnings for flooding or high winds", " (flood, wind)"),
        ("only severe warnings", " that is severe or worse"),
        ("Red Weather Warnings", f" that is red (from severe {NO_COLOURS}"),
        (
            "red or amber wind warnings",
            f" (wind) that is orange or worse (from moderate {NO_COLOURS}",
        ),
        ("warnings of orange or above", f" that is orange or worse (from moderate {NO_COLOURS}"),
    ],
)
def test_which_warnings_is_read_and_echoed(add, feed, words, understood):
    assert add(f"{words} in London").startswith(f"Watch 1: any official warning{understood} in Lon")


def test_two_sorts_of_warning_and_the_weather_itself_make_a_watch_each(run, weather, feed):
    said = run("watch", "add", "red warnings, flood warnings and frost in London").out
    kinds = [line.split(": ")[1][:30] for line in said.splitlines()[:3]]
    assert kinds == [
        "any official warning that is r",
        "any official warning (flood) i",
        "frost in London, United Kingdo",
    ]


def test_a_grade_or_a_kind_is_ambiguous(run, weather):
    result = run("watch", "add", "red or flood warnings")
    assert (result.status, "could mean two things" in result.err) == (2, True)
