"""The table of activities: what each needs of the weather, and the words for it.

A new activity is one row. The window search, the command line, the tools and the built-in reader
all take it from here.
"""

import re
from typing import NamedTuple

from weather_agent.errors import InputError


class Activity(NamedTuple):
    name: str
    words: str  # a pattern for how a question names it
    phrase: str  # what follows "a good time for"
    limits: dict[str, float | bool]  # fields of `Limits`, in metric units
    duration: float | None  # hours
    ideal_temperature: float = 20
    ideal_wind: float = 0
    aliases: tuple[str, ...] = ()  # other names for it, too vague to look for in a question


DRY_DAY: dict[str, float | bool] = {"dry": True, "daylight": True}
# fmt: off
TABLE = (
    Activity(
        "run", r"run(?:ning)?|jog(?:ging)?", "a run",
        DRY_DAY | {"min_temperature": -5, "max_temperature": 25, "max_wind": 30},
        duration=1, ideal_temperature=12),
    Activity(
        "cycle", r"cycl(?:e|ing)|bik(?:e|ing)|bicycle|ride", "a ride",
        DRY_DAY | {"min_temperature": 3, "max_temperature": 32, "max_wind": 25, "max_gusts": 45},
        duration=2, aliases=("bike ride",)),
    Activity(
        "walk", r"walk(?:ing)?|stroll", "a walk",
        DRY_DAY | {"max_temperature": 32, "max_wind": 40}, duration=1),
    Activity(
        "hike", r"hik(?:e|ing)|trek(?:king)?|climb(?:ing)?", "a hike",
        DRY_DAY | {"max_temperature": 30, "max_gusts": 55}, duration=4, ideal_temperature=16),
    Activity(
        "picnic", r"picnic(?:king)?", "a picnic",
        DRY_DAY | {"min_temperature": 16, "max_temperature": 32, "max_wind": 25}, duration=2),
    Activity(
        "barbecue", r"barbe[cq]u(?:e|ing)|bbq|BBQ|grill(?:ing)?|cookout", "a barbecue",
        {"dry": True, "min_temperature": 14, "from_hour": 11, "to_hour": 22}, duration=3),
    Activity(
        "beach", r"beach|sunbath(?:e|ing)|swim(?:ming)?", "the beach",
        DRY_DAY | {"min_temperature": 22, "max_wind": 30, "max_cloud": 60},
        duration=3, ideal_temperature=28),
    Activity(
        "laundry",
        r"laundry|washing(?! (?:my|the))|(?:hang|dry) (?:out )?(?:the |my )?(?:clothes|sheets)",
        "drying laundry",
        DRY_DAY | {"min_temperature": 5, "max_gusts": 55}, duration=4, ideal_temperature=30),
    Activity(
        "paint", r"paint(?:ing)?", "painting outdoors",
        DRY_DAY | {"min_temperature": 10, "max_wind": 25, "dry_hours_after": 6}, duration=3),
    Activity(
        "sail", r"sail(?:ing)?", "a sail",
        DRY_DAY | {"min_wind": 12, "max_wind": 33, "max_gusts": 46}, duration=3, ideal_wind=22),
    Activity(
        "stargazing", r"star ?gaz(?:e|ing)|(?:see|watch) (?:the )?stars|meteor shower|telescope",
        "stargazing",
        {"dry": True, "daylight": False, "max_cloud": 25}, duration=2, aliases=("stars",)),
)
# fmt: on
ACTIVITIES = {activity.name: activity for activity in TABLE}

BEST_WEATHER = Activity("", "", "", DRY_DAY, None)  # for a search with no activity and no limit
OWN_LIMITS = Activity("", "", "", {}, None)  # for one with limits alone


def activity_named(name: str) -> Activity:
    for activity in TABLE:
        if name in (activity.name, *activity.aliases) or re.fullmatch(activity.words, name):
            return activity
    raise InputError(
        f"I have no preset for {name[:40]!r}. Choose from {', '.join(ACTIVITIES)}, "
        "or leave the activity out and give limits such as dry or max_wind."
    )
