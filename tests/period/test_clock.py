import re

import pytest

from weather_agent.period.clock import CLOCK, read_clock


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *(("8", "08:00"), ("17:30", "17:30"), ("5.30 P.M.", "17:30"), ("0730", "07:30")),
        *(("730am", "07:30"), ("12am", "00:00"), ("17h30", "17:30"), ("Noon", "12:00")),
    ],
)
def test_a_clock_time_is_found_whole_and_read(typed, meant):
    assert re.findall(CLOCK, f"at {typed} a bus leaves", re.IGNORECASE) == [typed]
    assert f"{read_clock(typed):%H:%M}" == meant


@pytest.mark.parametrize("typed", ["25", "7:60", "13pm", "early", ""])
def test_what_is_no_clock_time(typed):
    assert read_clock(typed) is None
