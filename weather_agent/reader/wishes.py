"""Questions that ask when, or for how long: the arguments of `find_weather_window`."""

import re
from collections.abc import Callable
from typing import Any

from weather_agent.facts.activities import ACTIVITIES
from weather_agent.period.clock import CLOCK
from weather_agent.period.hours import PARTS, read_hours
from weather_agent.period.spelling import respell
from weather_agent.period.words import NUMBER_WORDS
from weather_agent.reader import figures
from weather_agent.reader.phrases import has
from weather_agent.reader.subjects import find_subjects, is_general
from weather_agent.weather.bounds import Bound
from weather_agent.weather.limits import BOUND_FIELDS

WindowRequest = dict[str, Any]
Rules = dict[str, Callable[..., WindowRequest]]  # each function is given its pattern's groups

NO_PRESET = "outdoors"
ACTIVITY_WORDS = {name: activity.words for name, activity in ACTIVITIES.items()} | {
    NO_PRESET: r"golf(?:ing)?|tennis|pickleball|padel|mow(?:ing)?|gardening"
    r"|wash(?:ing)? (?:my|the) car|cut the grass"
}
NO_ACTIVITY = (
    r"\brun(?:ning)? (?:the|my|our|an?|errands|late|out)\b|\b(?:days|are|is) running\b"
    r"|\bschool run\b|\bso (?:i|we) can [^,.?]*"
    r"|\b(?:the|my) (?:walk|ride) (?:home|back|in|to)\b"
    r"|\b(?:i'?m|i am|be) (?:walking|cycling|riding) (?:home|back)\b"
    r"|\b(?<!can )(?<!should )(?:i|we) (?:walk|cycle|ride) (?:home|back)\b"
)
# "Best time for...", "which morning is nicest?", "a break in the rain".
ASKS_WHEN = (
    r"\b(?:(?:best|nicest|driest|ideal|good(?= time)) (?P<slot>time|hours?|morning|afternoon"
    r"|evening|night)|(?:which|what) (?P<which>time|morning|afternoon|evening"
    r"|night)\b(?=.*\b(?:best|nicest))|window|dry (?:spell|slot|gap)"
    r"|(?:break|gap|lull) in the rain)\b"
)
# With an activity, these ask for a window: "can I...?", "is it good for...?".
ASKS_IF = (
    r"\b(?:when(?! (?:i|we)\b)|(?:can|could|should) (?:i|we)(?! take| bring| wear| pack| expect)"
    r"|able to|good"
    r"|can(?! (?:i|we|you|u|it|be)\b)|is it(?= (?:an? )?\w+ (?:day|weather)\b)"
    r"|ok(?:ay)? (?:to|for)|safe|best|better|suitable|enough)\b"
)
A_GOOD_SLOT: WindowRequest = {"dry": True, "duration": 3}  # for "the best morning"
A_WHILE_OUTDOORS: WindowRequest = {"dry": True, "daylight": True, "duration": 2}
LONGEST_JOB = 12  # hours
ASKS_HOW_LONG = r"\b(?:when|how long|how many hours|with)\b"
# These are answered by comparing whole days, and not by a search for hours.
ASKS_WHICH = r"\b(?:better|nicer|worse)\b"
COUNT = rf"(\d{{1,3}}(?:\.\d)?|an?|half an|{'|'.join(list(NUMBER_WORDS)[1:28])})"


def _count(text: str) -> float:
    return float({"a": "1", "an": "1", "half an": "0.5", **NUMBER_WORDS}.get(text, text))


def _hours(count: str, unit: str) -> float:
    return round(_count(count) / (60 if unit.startswith("m") else 1), 2)


def _hour(time: str) -> int:
    return next((int(hours.start) for hours in read_hours(respell(time))), 0)


DRYNESS: Rules = {
    rf"(?:no rain|dry) for {COUNT} h(?:ou)?rs? (?:after\w*|later)|{COUNT} dry hours? after\w*": (
        lambda a, b: {"dry": True, "dry_hours_after": round(_count(a or b))}
    ),
    rf"{COUNT} ?h(?:ou)?rs (?:of |with )?(?:no rain|without rain|dry weather)"
    rf"|no rain for {COUNT} ?h(?:ou)?rs": (lambda a, b: {"dry": True, "duration": _count(a or b)}),
    rf"{COUNT}[ -]dry (hour|min)\w*": lambda n, unit: {"dry": True, "duration": _hours(n, unit)},
}
AFTER_DARK: WindowRequest = {"daylight": False, "from_hour": 12}  # and not before the next dawn
# These say nothing by themselves, and refine a wish that is already there.
REFINEMENTS: Rules = {
    rf"^next {COUNT} (hour)s(?=.* with\b)": lambda n, unit: {"duration": _hours(n, unit)},
    rf"(?<!next )(?<!\bin )(?<!last )(?<!within )(?:an? )?{COUNT}[ -](hour|min)\w*+"
    r"(?! from| ago)": (lambda n, unit: {"duration": _hours(n, unit)}),
    rf"(?:earliest|no earlier than)(?: is| at)? ({CLOCK})": lambda time: {"from_hour": _hour(time)},
    rf"(?:(?:done|back|finished|home) by|latest|no later than) ({CLOCK})": (
        lambda time: {"to_hour": _hour(time)}
    ),
    r"dry\b|no rain|without (?:rain|getting wet)|rain[ -]free": lambda: {"dry": True},
    r"(?=before (?:dark|sunset|dusk))|in (?:the )?daylight": lambda: {"daylight": True},
}


def take_wish(text: str, *, by_day: bool = False) -> tuple[WindowRequest | None, str]:
    """The window wanted, if one is, and the text without the words that describe it."""
    bounds, rest = figures.take_limits(text)
    dryness, rest = _take_fields(DRYNESS, rest)
    wish = _as_limits(bounds) | dryness
    asks = re.search(ASKS_WHEN, rest, re.I)
    activity = activity_in(text)
    # One figure alone, as in "when will it be above 20?", is a question and not a search.
    several = len(bounds) + len(dryness) > 1 or has(r"\bdry\b|\bwith\b", text)
    solves_limits = wish and several and (has(ASKS_HOW_LONG, text) or "dry" in wish)
    # "Is it too hot for a run?" asks about the heat.
    subjects = find_subjects(re.sub(ACTIVITY_WORDS[activity], "", text) if activity else text)[0]
    about_else = not is_general(subjects) and not has(
        r"\bwhen\b(?! (?:i|we)\b)|wash|laundry|star", text
    )
    about_else |= has(r"\bor (?:is|will)\b", text)  # "shall I mow, or will it rain?"
    about_else |= has(r"\b(?:cool|cold|warm|hott|calm)est\b", text)  # which may not be the best
    chooses = (by_day or has(ASKS_WHICH, text)) and not wish
    # "A bbq on Sunday?" names nothing but the activity.
    bare = not subjects and has(r"\?|\babout\b", text) and " or " not in text
    asks_if = activity and (bare or has(ASKS_IF, text)) and not (about_else or chooses)
    if asks and asks[0].lower() == "window" and not (wish or activity or has("dry window", text)):
        asks = None
    if not (asks or solves_limits or asks_if):
        return None, text
    slot = (asks["slot"] or asks["which"] or "").lower() if asks else ""
    if slot in ("morning", "afternoon", "evening"):
        wish["from_hour"], wish["to_hour"] = PARTS[slot]
    if slot == "night":
        wish["daylight"] = False
    refinements, rest = _take_fields(REFINEMENTS, rest.replace(asks[0], ";") if asks else rest)
    usual = {"activity": activity} if activity else A_GOOD_SLOT if slot in PARTS else {}
    if activity and wish.get("duration", 0) > LONGEST_JOB:  # "the paint needs 24 dry hours"
        wish["dry_hours_after"] = round(wish.pop("duration"))
    return (A_WHILE_OUTDOORS if activity == NO_PRESET else usual) | refinements | wish, rest


def without_capitals(text: str) -> str:
    """Put an activity in lower case, so that "good for Golf" does not seem to name a place."""
    activities = "|".join(ACTIVITY_WORDS.values())
    pattern = rf"(?:^|\b(?:for|go|play)(?: an?)? )(?i:{activities})\b(?!,? [A-Z])"
    return re.sub(pattern, lambda match: match[0].lower(), text)


def activity_in(text: str) -> str:
    """The activity that is named, or "". A word with a capital, as in "Long Beach", names none."""
    text = re.sub(NO_ACTIVITY, "", text)
    named = (name for name, words in ACTIVITY_WORDS.items() if re.search(rf"\b(?:{words})\b", text))
    return next(named, "")


def _as_limits(bounds: list[Bound]) -> WindowRequest:
    """Each bound under its own field of `Limits` if it has one, and the others under `bounds`."""
    fields = {side: name for name, side in BOUND_FIELDS.items()}
    wish: WindowRequest = {}
    for bound in bounds:
        if not bound.unit and (name := fields.get((bound.quantity, bound.above))):
            wish[name] = bound.threshold
        else:
            wish.setdefault("bounds", []).append(str(bound))
    return wish


def _take_fields(table: Rules, text: str) -> tuple[WindowRequest, str]:
    wish: WindowRequest = {}
    for pattern, meaning in table.items():
        if match := re.search(rf"(?<![\w.])(?:{pattern})", text, re.I):
            wish |= meaning(*(group and group.lower() for group in match.groups()))
            text = f"{text[: match.start()]};{text[match.end() :]}"
    return wish, text
