"""Quiet hours: as they are typed, when they end, and who may set them."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from weather_agent.errors import InputError, SettingsError
from weather_agent.period.quiet import read_quiet_hours

LONDON = ZoneInfo("Europe/London")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        *((typed, "22:00 to 07:00") for typed in ("22-7", "22 to 7", "22–7", "2200 - 0700")),
        *((typed, "22:00 to 07:00") for typed in ("10pm-7am", "From 10 P.M. until 7", "22h-7h")),
        *((typed, "22:30 to 06:45") for typed in ("22:30-06:45", "22.30—6.45", "22:30 to 06:45")),
        ("midnight to 6am", "00:00 to 06:00"),
        ("noon-2pm", "12:00 to 14:00"),
        ("21-24", "21:00 to 00:00"),
        ("1-6", "01:00 to 06:00"),
        ("18-9", "18:00 to 09:00"),
        *((typed, "None") for typed in ("off", "None", " OFF ")),
    ],
)
def test_as_typed(typed, shown):
    assert str(read_quiet_hours(typed)) == shown


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((typed, "not a start and an end") for typed in ("22", "at night", "")),
        *((typed, "not a time of day") for typed in ("25-7", "22:60-7", "13pm-7", "22-7-9")),
        *((typed, "same time") for typed in ("7-7", "0-24")),
        *((typed, "which is pm") for typed in ("10-7", "10:30-7am", "1-3pm")),
    ],
)
def test_the_rest_is_refused_with_the_cause_and_an_example(typed, cause):
    with pytest.raises(InputError, match=f"{cause}.*22-7"):
        read_quiet_hours(typed)


@pytest.mark.parametrize(
    ("hours", "now", "end"),
    [
        ("22-7", "2026-06-01T21:59", None),
        ("22-7", "2026-06-01T22:00", "2026-06-02T07:00+01:00"),
        ("22-7", "2026-06-02T06:59:30", "2026-06-02T07:00+01:00"),
        ("22-7", "2026-06-02T07:00", None),
        ("22-7", "2026-03-28T23:00", "2026-03-29T07:00+01:00"),  # the clocks go forward
        ("13-15", "2026-06-01T13:00", "2026-06-01T15:00+01:00"),
        ("13-15", "2026-06-01T12:59", None),
        ("13-15", "2026-06-01T23:00", None),
        ("21-24", "2026-06-01T23:59", "2026-06-02T00:00+01:00"),
        ("21-24", "2026-06-02T00:00", None),
    ],
)
def test_when_they_end(hours, now, end):
    found = read_quiet_hours(hours).end_after(datetime.fromisoformat(now).replace(tzinfo=LONDON))
    assert found == (end and datetime.fromisoformat(end))


def test_the_end_is_not_in_the_past_when_an_hour_repeats():
    now = datetime(2026, 10, 25, 1, 10, fold=1, tzinfo=LONDON)
    end = read_quiet_hours("22-1:30").end_after(now)
    assert end.astimezone(UTC) == datetime(2026, 10, 25, 1, 30, tzinfo=UTC)


def test_the_variable_wins_over_the_saved_hours_and_those_over_the_default(run, use):
    assert "22:00 to 07:00" in run("config").out
    assert run("config", "set", "quiet", "23", "to", "6").out == "Saved quiet: 23:00 to 06:00.\n"
    assert "23:00 to 06:00" in run("config").out
    use(WEATHER_AGENT_QUIET_HOURS="off")
    assert "quiet        off" in run("config").out
    use(WEATHER_AGENT_QUIET_HOURS="")
    assert run("config", "unset", "quiet").out == "Forgot quiet.\n"
    assert "22:00 to 07:00" in run("config").out


def test_a_conversation_cannot_change_them(run, new_assistant):
    run("config", "set", "quiet", "23-6")
    owner = new_assistant()
    for assistant in (owner, owner.for_visitor("ann")):
        with pytest.raises(SettingsError, match="config set quiet"):
            assistant.remember("quiet", "off")
        with pytest.raises(SettingsError, match="config set quiet"):
            assistant.desk().forget("quiet hours")
    assert str(owner.preferences.load().quiet) == "23:00 to 06:00"


def test_a_place_may_be_called_quiet(tmp_path, new_assistant):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "preferences.txt").write_text("place.quiet = York\nquiet = 23-6\n")
    profile = new_assistant().preferences.load()
    assert (profile.location("quiet"), str(profile.quiet)) == ("York", "23:00 to 06:00")
