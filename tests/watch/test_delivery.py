"""Messages reach each address whole enough, together, once, and at a decent hour."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from apprise.plugins.discord import NotifyDiscord
from apprise.plugins.pushover import NotifyPushover
from apprise.plugins.telegram import NotifyTelegram
from hypothesis import given
from hypothesis import strategies as st

from tests.support.alerts import dwd, meteoalarm, nws
from tests.support.inbox import Inbox
from tests.support.recordings import recording
from tests.support.weather_server import Reply
from weather_agent.services.warnings.meteoalarm import MeteoAlarm
from weather_agent.watch import notify
from weather_agent.wording.messages import Item, compose

NOON, TOMORROW = "12-25 12:00", "12-26 20:00"
LONG = {
    "headline": "Heat for days",
    "description": "It will be <very> hot & humid. " * 170,
    "instruction": "Drink water. " * 40,
}


@pytest.fixture
def frost(add, weather):
    weather.set("12-27 02", 5, temperature=-2)
    add("frost")


@pytest.mark.parametrize(
    ("service", "address", "limit"),
    [
        (NotifyPushover, f"pover://{'u' * 30}@{'t' * 30}", 1024),
        (NotifyDiscord, f"discord://{'1' * 24}/{'t' * 64}", 2000),
        (NotifyTelegram, "tgram://123456789:abcdefg_hijklmnop/100", 4096),
    ],
)
def test_a_long_warning_arrives_within_each_services_limit(
    service, address, limit, add, feed, check, use, monkeypatch
):
    add("warnings in Chicago")
    feed(nws("Heat Warning", "EH.W.0001", NOON, TOMORROW, **LONG))
    with Inbox(limit=limit) as inbox:
        monkeypatch.setattr(service, "notify_url", f"{inbox.url}/")
        if service is NotifyTelegram:  # it counts the text without its markup
            inbox.limit *= 2
        use(WEATHER_AGENT_NOTIFY=address)
        assert LONG["description"].strip() in check(NOON)
    [message] = inbox.messages
    text = message.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
    assert limit * 0.8 < len(text) <= limit
    for part in (
        "Chicago: Heat Warning, issued by",
        "<very> hot & humid",
        "Drink water.",
        "Cut short",
    ):
        assert part in text


def test_a_recorded_warning_leads_with_what_where_and_when(add, services, run, clock, inbox):
    add("warnings in Chicago")
    services.faults["nws"] = Reply(body=recording("nws/point_phoenix_heat_2024-07-18.json"))
    clock.now = clock.now.replace(2024, 7, 18, 20)
    assert run("watch", "check").status == 0
    assert inbox.titles[0].startswith("Excessive Heat Warning in Chicago")
    assert inbox.messages[0].startswith("Official warning for Chicago: Excessive Heat Warning, ")
    assert "Dangerously hot conditions" in inbox.messages[0]
    assert "Air Quality Alert" in "".join(inbox.messages)


def test_a_cut_message_keeps_what_meteoalarms_terms_ask_for(add, feed, check, inbox, run):
    add("warnings in London")
    feed(meteoalarm("Heat", "a", NOON, TOMORROW, **LONG))
    check(NOON)
    [message] = inbox.messages
    assert all(part in message for part in ("Met Office", MeteoAlarm.link, MeteoAlarm.disclaimer))
    assert LONG["description"].strip() in run("watch", "list").out


def test_an_address_that_asks_for_it_gets_all_of_it(add, feed, check, inbox, use):
    use(WEATHER_AGENT_NOTIFY=f"{inbox.address}?overflow=split")
    inbox.limit = 32768
    add("warnings in Chicago")
    feed(nws("Heat Warning", "EH.W.0001", NOON, TOMORROW, **LONG))
    check(NOON)
    assert LONG["description"].strip() in inbox.messages[0]


TEXTS = st.text(min_size=1, max_size=20).map(lambda words: f"{words} " * 60)


@given(
    st.lists(st.tuples(TEXTS, st.lists(TEXTS, max_size=3)), min_size=1, max_size=3),
    st.integers(140, 4000),
)
def test_no_message_is_larger_than_its_room(news, room):
    items = [Item(lead, ("Oslo",), lead, "credit", tuple(texts), (), (1,)) for lead, texts in news]
    assert compose(items, room).size <= room


def test_news_that_falls_due_together_is_one_message_with_the_gravest_first(
    frost, add, feed, check, inbox
):
    add("frost this week")
    add("warnings in Berlin")
    feed(dwd("fog", "a", NOON, TOMORROW), dwd("gale", "b", NOON, TOMORROW, "severe"))
    check(NOON)
    [message] = inbox.messages
    assert inbox.titles == ["Gale in Berlin; Fog in Berlin; Frost in Leeds"]
    assert (message.count("Frost in"), message.count("Watches 1 and 2. Forecast")) == (1, 1)


def test_more_news_than_fits_takes_more_messages_and_none_is_lost(add, check, inbox):
    for degrees in range(-12, 12):
        add(f"above {degrees} degrees")
    check(NOON)
    assert len(inbox.messages) == 3
    assert sum(message.count("or warmer in Leeds") for message in inbox.messages) == 24


def test_refused_news_starves_no_other(add, weather, run, inbox):
    for degrees in range(5):
        add(f"above {degrees} degrees")
    inbox.refuses = lambda message, _: "3°C or" in message or message[0] in "012"
    assert run("watch", "check").status == 1
    assert [message[:3] for message in inbox.messages] == ["4°C"]
    inbox.refuses = lambda *_: False
    assert (run("watch", "check").status, len(inbox.messages)) == (0, 2)
    assert "4°C" not in inbox.messages[1]


@pytest.mark.parametrize(
    "address",
    [
        "json://{host}/bad,json://{host}/good",
        "json://{host}/good;json://{host}/bad",
        "ntfy://{host}/bad/good",
    ],
)
def test_a_failing_part_of_an_address_repeats_nothing_to_the_rest(address, frost, run, inbox, use):
    use(WEATHER_AGENT_NOTIFY=address.format(host=inbox.url.removeprefix("http://")))
    inbox.refuses = lambda _, path: "bad" in path
    assert [run("watch", "check").status for _ in range(3)] == [1, 1, 1]
    inbox.refuses = lambda *_: False
    assert run("watch", "check").status == 0
    assert [path.strip("/") for path in inbox.paths] == ["good", "bad"]


def test_an_unusable_address_stops_no_other(frost, run, inbox, use):
    use(WEATHER_AGENT_NOTIFY=f"nonsense://secret {inbox.address}")
    for command, status in ("test", 2), ("check", 1):
        result = run("watch", command)
        assert (result.status, "cannot use notify address 1" in result.err) == (status, True)
    assert len(inbox.messages) == 2


def test_a_dripping_target_is_given_up_on(frost, add, run, inbox, use, stopwatch):
    add("above 5 degrees")
    with Inbox() as slow:
        use(WEATHER_AGENT_NOTIFY=f"{slow.address} {inbox.address}")
        slow.drips = True
        slow.on_message = lambda: stopwatch.taking(notify.SEND_SECONDS)(None)
        result = run("watch", "check")
    assert (result.status, slow.tries, len(inbox.messages)) == (1, 1, 1)
    assert "No answer came from notify address 1 in 20 s" in result.err


def test_run_follows_the_saved_addresses(frost, run, weather, at, monkeypatch, new_assistant):
    saved = new_assistant().settings.data_dir / "notify.txt"
    with Inbox() as old, Inbox() as new:
        saved.write_text(old.address)

        def pause(seconds):
            if new.messages:
                sys.exit(0)
            saved.write_text(new.address)
            weather.set("12-26 02", 5, temperature=-2)
            at(NOON)

        monkeypatch.setattr("weather_agent.basics.deadline.pause", pause)
        run("watch", "run")
    assert [message.count("Frost") for message in old.messages + new.messages] == [1, 2]


def test_the_scheduled_line_works_without_the_shells_variables(services_today, inbox, use):
    Path(".env").write_text("WEATHER_AGENT_QUIET_HOURS=off\n")
    program = f"{shlex.quote(sys.executable)} -m weather_agent"
    command = [*shlex.split(program), "watch", "add", "above -60 degrees in Oslo"]
    said = subprocess.check_output(command, text=True, timeout=60)
    assert "secret-topic" not in said
    *_, first, _, line = said.splitlines()
    subprocess.run(first.replace("weather-agent", program), shell=True, check=True, timeout=60)
    job = line.removeprefix("*/15 * * * * ")
    assert "WEATHER_AGENT_QUIET_HOURS=off" in job
    assert job.count(services_today.url) == 4  # or it would ask the real services
    bare = {"PYTHONPATH": str(Path(__file__).parents[2])}
    subprocess.run(job, shell=True, check=True, env=bare, cwd="/", timeout=60)
    assert len(inbox.messages) == 1


def test_the_scheduled_line_names_the_secrets_that_it_lacks(run, weather, use):
    use(WEATHER_AGENT_OPEN_METEO_API_KEY="paid-for-key", ALL_PROXY="http://me:pass@127.0.0.1:9")
    use(NO_PROXY="127.0.0.1")
    said = run("watch", "add", "frost").out
    assert "needs WEATHER_AGENT_OPEN_METEO_API_KEY, ALL_PROXY too" in said
    assert ("paid-for-key" in said, "me:pass" in said) == (False, False)


def fate(run):
    return json.loads(run("watch", "list", "--json").out)[0]["last_message"]["fate"]


def test_the_list_shows_the_last_message_and_what_became_of_it(frost, run, check, use, at):
    assert json.loads(run("watch", "list", "--json").out)[0]["last_message"] is None
    check(NOON)
    at("12-25 12:30")
    heading, text = run("watch", "list").out.splitlines()[1:3]
    assert heading.strip() == "Last message, 30 min ago: only printed."
    assert text.strip().startswith("Frost in Leeds from 02:00")
    with Inbox() as good, Inbox() as bad:
        use(WEATHER_AGENT_NOTIFY=f"{good.address} {bad.address}")
        bad.status = 500
        run("watch", "check")
        assert fate(run) == (
            "delivered to notify address 1; "
            "not delivered to notify address 2, which did not take it"
        )
        bad.status = 200
        check("12-25 13:00")
    assert fate(run) == "delivered to notify address 1 and notify address 2"


# Quiet hours. Home is Leeds, which is on UTC.


def test_what_can_wait_is_printed_at_night_and_sent_in_the_morning(frost, check, inbox, run):
    assert check("12-25 22:00").startswith("Frost")
    assert (check("12-26 06:45"), inbox.messages) == ("", [])
    assert fate(run) == "held back from notify address 1 until the quiet hours end"
    assert check("12-26 07:00") == ""
    assert inbox.messages[0].startswith("Frost in Leeds from 02:00 to 07:00 tomorrow")


def test_each_item_of_a_message_has_its_own_fate(add, feed, check, inbox, run):
    add("warnings in Chicago")
    advisory = nws("Frost Advisory", "FR.Y.0001", "12-26 12:00", TOMORROW, severity="Minor")
    feed(nws("Tornado Warning", "TO.W.0041", "12-25 23:00", "12-26 09:00"), advisory)
    check("12-25 23:00")
    check("12-25 23:15")
    assert fate(run) == (
        "item 1 of 2 delivered to notify address 1, "
        "and the rest held back from notify address 1 until the quiet hours end"
    )
    check("12-26 07:00")
    assert (fate(run), len(inbox.messages)) == ("delivered to notify address 1", 2)


def test_news_that_is_over_by_morning_is_never_sent(frost, check, inbox, run, weather):
    check("12-25 23:00")
    weather.clear()
    assert check("12-26 05:00").startswith("Called off")
    assert (check("12-26 07:00"), inbox.messages) == ("", [])
    assert fate(run).startswith("never sent")


@pytest.mark.parametrize(
    ("words", "start", "hours", "values", "sent"),
    [
        ("frost", "12-26 04", 6, {"temperature": -2}, True),
        ("frost", "12-26 07", 2, {"temperature": -2}, False),
        ("over 10 mm of rain", "12-26 01", 4, {"precipitation": 3}, True),
        ("over 10 mm of rain", "12-26 05", 9, {"precipitation": 3}, False),
        ("tell me when it is sunny", "12-26 00", 24, {"cloud_cover": 0}, False),
        ("a good time for stargazing", "12-26 01", 3, {"cloud_cover": 0}, True),
        ("a good time for a picnic", "12-26 11", 3, {"temperature": 20}, False),
        ("if Saturday's forecast changes", "12-26 11", 3, {"temperature": 20}, False),
    ],
)
def test_only_news_that_would_be_too_late_is_sent_at_night(
    words, start, hours, values, sent, add, weather, check, inbox
):
    add(words)
    weather.set(start, hours, **values)
    assert check("12-25 23:00") != ""
    assert len(inbox.messages) == sent
    check("12-26 07:00")
    assert len(inbox.messages) == 1


@pytest.mark.parametrize(
    ("start", "end", "severity", "sent"),
    [
        ("12-27 12:00", "12-27 20:00", "severe", True),
        ("12-26 12:00", TOMORROW, "moderate", False),
        ("12-26 04:00", TOMORROW, "minor", True),
        ("12-25 23:00", "12-26 05:00", "minor", True),
        ("12-25 23:00", TOMORROW, "minor", False),
    ],
)
def test_a_warning_is_sent_at_night_if_severe_or_too_late_by_morning(
    start, end, severity, sent, frost, add, feed, check, inbox
):
    add("warnings in Berlin")
    feed(dwd("gusts", "a", start, end, severity))
    check("12-25 23:00")
    assert inbox.titles == (["Gusts in Berlin"] if sent else [])  # the frost can wait in any case


def test_a_message_scheduled_for_a_quiet_hour_is_sent_then(add, check, inbox):
    add("every morning at 5:30, do I need an umbrella?")
    add("every evening at 8pm, will it rain?")
    check("12-26 01:00")  # the machine was off at 8 pm
    assert inbox.messages == []
    check("12-26 05:30")
    check("12-26 07:00")
    assert [message.splitlines()[-1][:7] for message in inbox.messages] == ["Watch 1", "Watch 2"]


@pytest.mark.parametrize(
    ("settings", "time", "sent"),
    [
        ({"WEATHER_AGENT_HOME_PLACE": "Tokyo"}, "12-25 14:00", False),
        ({"WEATHER_AGENT_HOME_PLACE": "Tokyo"}, "12-25 23:00", True),
        ({"WEATHER_AGENT_HOME_PLACE": ""}, "12-25 23:00", False),
        ({"WEATHER_AGENT_QUIET_HOURS": "off"}, "12-25 23:00", True),
        ({"WEATHER_AGENT_QUIET_HOURS": "9-17"}, NOON, False),
    ],
)
def test_quiet_hours_are_on_homes_clock(settings, time, sent, frost, check, inbox, use):
    use(**settings)
    check(time)
    assert len(inbox.messages) == sent
