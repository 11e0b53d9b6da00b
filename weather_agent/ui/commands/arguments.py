"""Where the place ends and the time begins, in `forecast New York tomorrow morning`."""

import re

from weather_agent.basics.clock import local_time
from weather_agent.basics.text import folded
from weather_agent.errors import PeriodError
from weather_agent.period import resolve_period
from weather_agent.period.spelling import SHORT_MONTH, WEEKDAY
from weather_agent.places.coordinates import find_coordinates
from weather_agent.places.gazetteer import regions

# March and Christmas are towns too, and 2000 is a postcode. No place starts like these.
SURELY_A_TIME = (
    r"(?i)\d{4}-\d\d-"
    rf"|(?:now|today|tonight|tomorrow|yesterday|this|next|last|weekend|{WEEKDAY})\b"
)
# After a place these are times too, even where they cannot be read: 25:00, 3pm GMT, 31 February.
MEANT_AS_A_TIME = (
    rf"{SURELY_A_TIME}|\d\d?(?:[:/.-]\d| ?[ap]m\b|\w* {SHORT_MONTH}\b)|{SHORT_MONTH} \d\d?\b"
    r"|(?:after|before|during|until) "
)
ENDS_OF_NAMES = "airport avenue bay beach city county island park road state street".split()


def place_and_time(words: list[str]) -> tuple[str, str]:
    """A command's arguments as two phrases. The place is empty for home."""
    cut = _words_of_place(words)
    return " ".join(words[:cut]), " ".join(words[cut:])


def _words_of_place(words: list[str]) -> int:
    text = " ".join(words)
    if re.match(SURELY_A_TIME, text) and not _complaint(text):
        return 0
    if not words[0] or " " in words[0]:  # it was quoted, so it is complete
        return 1
    if (span := find_coordinates(text)) and span[0] == 0:
        return len(text[: span[1]].split())
    cut = next((cut for cut in range(1, len(words)) if _starts_a_time(words[cut:])), len(words))
    name = words[:cut]
    if name[0].istitle() and not _ends_like_a_name(name):
        name_only = next(i for i in range(cut, 0, -1) if not words[i - 1].islower())
        if complaint := _complaint(" ".join(words[name_only:])):
            raise PeriodError(f'{complaint} If the place is "{" ".join(name)}", quote it.')
    return cut


def _starts_a_time(words: list[str]) -> bool:
    text = " ".join(words)
    if re.match("[A-Z]{2} .*[a-z]", text):  # "London ON tomorrow" is in Ontario
        return False
    return " " in words[0] or bool(re.match(MEANT_AS_A_TIME, text)) or not _complaint(text)


def _ends_like_a_name(words: list[str]) -> bool:
    """Unlike "Oslo whenever", where only the first word was given a capital."""
    last = words[-1]
    return (
        not (last.isalpha() and last.islower())
        or last in ENDS_OF_NAMES
        or "," in "".join(words)
        or any(folded(" ".join(words[start:])) in regions() for start in range(len(words)))
    )


def _complaint(text: str) -> PeriodError | None:
    """Why `text` is not a time, if it is not."""
    try:
        resolve_period(text, local_time(), day_first=True)
    except PeriodError as error:
        return error
    return None
