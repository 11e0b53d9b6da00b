"""The generate and reflect graph, through the real Gemini adapter."""

import threading

import pytest

from tests.support.gemini_server import error, says
from tests.support.model_server import HANG
from tests.support.reports import NOW
from weather_agent import Critique, Revision
from weather_agent.errors import InputError, ModelError, SettingsError
from weather_agent.writer.length import shortened, tweet_length
from weather_agent.writer.prompts import approves
from weather_agent.writer.request import names_a_subject, preset_for

ESSAY = "\n\n".join(
    f"This is the {nth} paragraph." for nth in "first second third fourth last".split()
)
GONE = error(404, "NOT_FOUND")


@pytest.fixture
def write(gemini, new_assistant):
    def write(replies, *arguments, **options):
        gemini.script = [says(reply) if isinstance(reply, str) else reply for reply in replies]
        *write.events, writing = new_assistant().write(*arguments, **options)
        return writing

    return write


def test_the_critic_sees_the_roles_swapped_and_approval_stops_early(gemini, write):
    writing = write(["One", "Be bolder", "Two", "APPROVED"], "tweet", "Rain")

    assert (writing.text, writing.approved, len(gemini.requests)) == ("Two", True, 4)
    assert [role for role, _ in gemini.requests[2].texts] == ["user", "model", "user"]
    assert gemini.requests[3].texts == [("user", "One"), ("model", "Be bolder"), ("user", "Two")]
    shown = [event.text for event in write.events if isinstance(event, Revision | Critique)]
    assert shown == ["One", "Be bolder", "Two", "APPROVED"]


def test_rounds_are_counted_for_each_request(gemini, write):
    first = write([ESSAY, "No"] * 3, "essay", "Fog", thread="t")
    second = write(["Short.", "No", "Shorter.", "APPROVED"], "essay", "Make it shorter", thread="t")

    assert (len(first.drafts), first.approved) == (3, False)
    assert (len(second.critiques), second.text, second.approved) == (2, "Shorter.", True)
    assert [text for _, text in gemini.requests[6].texts] == ["Fog", ESSAY, "Make it shorter"]


def test_code_counts_the_paragraphs(write):
    writing = write(["One block.", "APPROVED", "# Fog\n\n" + ESSAY, "APPROVED"], "essay", "Fog")
    assert [critique.approved for critique in writing.critiques] == [False, True]
    assert writing.critiques[0].text == "It needs 5 paragraphs, and has 1."


def test_a_tweet_is_never_too_long(write):
    writing = write(["雨 " * 100, "APPROVED"], "tweet", "Rain", rounds=1)
    assert "299 characters" in writing.critiques[0].text
    assert 270 < tweet_length(writing.text) <= 280


def test_a_later_draft_that_breaks_a_rule_gives_way_to_an_earlier(write):
    assert write(["Fine", "More", "x " * 200, "More"], "tweet", "Rain", rounds=2).text == "Fine"


def test_a_failure_midway_keeps_the_last_good_draft(write):
    writing = write(["One", "More", GONE, GONE], "tweet", "Rain")
    assert writing.text == "One"
    assert "last good draft" in writing.notices[-1]


def test_a_failure_before_any_draft_is_an_error(write):
    with pytest.raises(ModelError):
        write([GONE, GONE], "tweet", "Rain")


def test_the_check_is_a_second_critic(write):
    writing = write(["Oslo will reach 47°C.", "APPROVED"], "briefing", "Oslo, Saturday", rounds=1)
    assert not writing.approved
    assert "47" in writing.critiques[0].text
    assert "47" not in writing.text
    assert "Oslo tomorrow" in writing.text


def test_a_false_sentence_is_taken_out_of_a_tweet(write):
    draft = "Winter is here. Oslo will reach 47°C."
    writing = write([draft, "No"], "tweet", "Winter", place="Oslo", when="tomorrow", rounds=1)
    assert writing.text == "Winter is here."


@pytest.mark.parametrize(
    ("request_", "place", "day"),
    [("Make it shorter", "Oslo", 26), ("Paris, France, Sunday", "Paris", 27)],
)
def test_a_second_briefing_keeps_its_subject_unless_given_another(write, request_, place, day):
    write([], "briefing", "Oslo Saturday", thread="t")
    report = write([], "briefing", request_, thread="t").reports[0]
    assert (report.place.short_name, report.start.day) == (place, day)


@pytest.mark.parametrize(
    ("request_", "is_subject"),
    [
        ("paris sunday", True),
        ("Reading tomorrow", True),
        ("new york on Sunday", True),
        ("Salt lake city, Sunday", True),
        ("The Hague tomorrow evening", True),
        ("Stow on the Wold, Sunday", True),
        ("53.8, -1.5 Sunday", True),
        ("Now do Paris on Sunday", True),
        ("Mention the wind in the evening", False),
        ("mention wind in the evening", False),
        ("Highlight gusts tonight", False),
        ("Focus on the afternoon", False),
        ("Shorter, and only the morning", False),
        ("Translate it into German for tomorrow", False),
    ],
)
def test_a_change_is_told_from_a_new_place_and_time(request_, is_subject):
    assert names_a_subject(request_, NOW) is is_subject


@pytest.mark.parametrize(
    ("request_", "earlier", "preset"),
    [
        ("Make this tweet better: my essay is late", None, "tweet"),
        ("Write a short, sharp tweet about fog", None, "tweet"),
        ("Tweet about fog", None, "tweet"),
        ("An essay on a tweet that went viral", None, "essay"),
        ("Why tweets go viral", None, "essay"),
        ("Fog in the morning", None, "essay"),
        ("Why we love Mondays", None, "essay"),
        ("Salt Lake City, Saturday", None, "briefing"),
        ("Leeds tomorrow", None, "briefing"),
        ("Make it shorter", "tweet", "tweet"),
        ("Turn it into a tweet", "essay", "tweet"),
    ],
)
def test_a_request_can_choose_its_own_kind(request_, earlier, preset):
    assert preset_for(request_, earlier, NOW) == preset


def test_a_briefing_may_be_asked_for_in_a_sentence(write):
    writing = write([], "auto", "Write a briefing for Oslo on Saturday")
    assert (writing.preset, writing.subject) == ("briefing", ("Oslo", "on Saturday"))


def test_a_stopped_piece_is_held_to_the_rules_and_saved(gemini, new_assistant):
    assistant, stop = new_assistant(), threading.Event()
    gemini.script = [says("Winter is here. Oslo will reach 47°C."), lambda _: stop.set() or HANG]
    *_, writing = assistant.stopped_by(stop).write("tweet", "Winter", place="Oslo", thread="t")
    assert (writing.text, writing.approved) == ("Winter is here.", False)
    assert [turn.result.text for turn in assistant.threads.turns("t")] == [writing.text]


def test_a_draft_that_was_cut_off_is_asked_for_again(write):
    assert (
        write([says("It was a", "MAX_TOKENS"), "Whole.", "APPROVED"], "tweet", "Rain").text
        == "Whole."
    )


def test_with_no_model_code_writes_a_briefing_and_nothing_else(new_assistant):
    *_, writing = new_assistant().write("briefing", "Oslo, Saturday")
    assert writing.model == "builtin"
    assert "Oslo tomorrow" in writing.text
    with pytest.raises(SettingsError, match="needs a language model"):
        list(new_assistant().write("essay", "Fog"))


@pytest.mark.parametrize(("preset", "rounds"), [("sonnet", 3), ("tweet", 0), ("tweet", 11)])
def test_bad_requests(write, preset, rounds):
    with pytest.raises(InputError):
        write([], preset, "Rain", rounds=rounds)


@pytest.mark.parametrize(
    ("text", "length"),
    [
        ("cafe\u0301\n", 5),
        ("雨です", 6),
        ("👨‍👩‍👧‍👦👍🏽🇬🇧☀️1️⃣", 10),
        ("see https://example.org/a/very/long/path/indeed.", 28),
        ("a.co", 23),
        ("“so” — …", 9),
    ],
)
def test_tweet_length(text, length):
    assert tweet_length(text) == length


def test_shortening_prefers_the_end_of_a_sentence():
    assert shortened("It rains a lot. It pours even more.", 24) == "It rains a lot."
    assert shortened("x" * 30, 10) == "x" * 8 + "…"


@pytest.mark.parametrize(
    ("critique", "approved"),
    [
        ("**APPROVED**", True),
        ("Good work.\nVerdict: approved.", True),
        ("Approved\nStyle: plain.", True),
        ("NOT APPROVED", False),
        ("APPROVED if you cut the end", False),
        ("Approved sources would help.", False),
    ],
)
def test_approval(critique, approved):
    assert approves(critique) is approved
