from datetime import UTC, datetime

import pytest

from weather_agent.period import resolve_period
from weather_agent.reader import Topic, read

NOW = datetime(2026, 12, 25, 10, tzinfo=UTC)  # a Friday


@pytest.mark.parametrize(
    ("question", "stops"),
    [
        ("Rain in Bath at 9am and Derby at 11am on Sunday?", "Bath Sun 09, Derby Sun 11"),
        ("Rain in Bath at 9am on Sunday and Derby at 11am?", "Bath Sun 09, Derby Sun 11"),
        (
            "I drive from Bath at 9 to Derby at 11 and Hull at 2pm tomorrow, will it rain?",
            "Bath Sat 09, Derby Sat 11, Hull Sat 14",
        ),
        ("On Monday I go from Bath at 9 to Derby at 11. Any rain?", "Bath Mon 09, Derby Mon 11"),
        ("Rain in Bath at 5pm on Monday and Derby at 7?", "Bath Mon 17, Derby Mon 19"),
        ("Rain in Bath at 11pm on Sunday and Derby at 1am?", "Bath Sun 23, Derby Mon 01"),
        ("Rain in Bath at 9 and Derby at 11 tonight?", "Bath Fri 21, Derby Fri 23"),
        ("Rain in Bath on Sunday at 9 and Derby on Monday at 9?", "Bath Sun 09, Derby Mon 09"),
    ],
)
def test_a_day_named_once_reaches_every_stop(question, stops):
    legs = read(question, Topic(), NOW).topic.legs
    found = (f"{leg.place} {resolve_period(leg.date, NOW).start:%a %H}" for leg in legs)
    assert ", ".join(found) == stops
