"""Where the place ends and the time begins, in `forecast New York tomorrow morning`."""

import re

from weather_agent.basics.clock import local_time
from weather_agent.basics.text import folded
from weather_agent.errors import PeriodError
from weather_agent.period.finder import is_meant_as_a_time, is_surely_a_time, why_not_a_time
from weather_agent.places.coordinates import find_coordinates
from weather_agent.places.gazetteer import regions

ENDS_OF_NAMES = "airport avenue bay beach city county island park road state street".split()


def place_and_time(words: list[str]) -> tuple[str, str]:
    """A command's arguments as two phrases. The place is empty for home."""
    cut = _words_of_place(words)
    return " ".join(words[:cut]), " ".join(words[cut:])


def _words_of_place(words: list[str]) -> int:
    text = " ".join(words)
    if is_surely_a_time(text, local_time()):
        return 0
    if not words[0] or " " in words[0]:  # it was quoted, so it is complete
        return 1
    if (span := find_coordinates(text)) and span[0] == 0:
        return len(text[: span[1]].split())
    cut = next((cut for cut in range(1, len(words)) if _starts_a_time(words[cut:])), len(words))
    name = words[:cut]
    if name[0].istitle() and not _ends_like_a_name(name):
        name_only = next(i for i in range(cut, 0, -1) if not words[i - 1].islower())
        if complaint := why_not_a_time(" ".join(words[name_only:]), local_time()):
            raise PeriodError(f'{complaint} If the place is "{" ".join(name)}", quote it.')
    return cut


def _starts_a_time(words: list[str]) -> bool:
    text = " ".join(words)
    if re.match("[A-Z]{2} .*[a-z]", text):  # "London ON tomorrow" is in Ontario
        return False
    return " " in words[0] or is_meant_as_a_time(text, local_time())


def _ends_like_a_name(words: list[str]) -> bool:
    """Whether the last word belongs to the name, as that of "Oslo whenever" does not."""
    last = words[-1]
    return (
        not (last.isalpha() and last.islower())
        or last in ENDS_OF_NAMES
        or "," in "".join(words)
        or any(folded(" ".join(words[start:])) in regions() for start in range(len(words)))
    )
