"""Every kind of token that the check knows.

The files in words/ give each kind its phrases, and the rules ask for kinds by name. mypy rejects a
rule that names an unknown kind, and a file that names one does not load.
"""

from typing import Literal, cast, get_args

from weather_agent.weather.quantities import QUANTITIES

# fmt: off
# These are found by patterns of their own. All the other kinds come from words/.
Pattern = Literal["figure", "days", "hours", "place", "comma", "opening"]
# A word for a day or for a part of a day becomes a token of "days" or of "hours".
DayWord = Literal[
    "two-days-ago", "yesterday", "today", "tomorrow", "in-two-days",
    "weekend", "this-week", "next-week", "any-day",
]
PartOfDay = Literal[
    "now", "sometime", "small-hours", "early-morning", "morning", "late-morning", "midday",
    "early-afternoon", "afternoon", "late-afternoon", "late-day", "evening", "late-evening",
    "night", "overnight", "daytime", "whole-day",
]
Way = Literal["from", "until", "after", "before", "by"]
# These say what a figure measures. Any other column of the table of quantities is a kind too.
Measured = Literal[
    "temperature", "feels_like", "sea_temperature", "humidity", "precipitation", "snow_depth",
    "wind_speed", "wind_gusts", "wind_direction", "uv_index", "pressure", "visibility",
    "wave_height", "swell_height", "index", "pollen", "pm2_5", "pm10",
]
# These say what the weather is.
Weather = Literal[
    "dry", "wet", "rain", "heavy-rain", "snow", "heavy-snow", "thunder", "hail", "storm", "soaking",
    "fog", "frost", "ice", "freezing", "hot", "warm", "cold", "muggy", "windy", "calm",
    "sunny", "cloudless", "fair", "cloudy", "overcast", "flat-sea", "rough-sea",
    # To advise one of these is to say what the weather is. Fleece is any cover for plants.
    "umbrella", "sunscreen", "coat", "gloves", "shorts", "fleece", "air-con", "watering",
]
Comparative = Literal[
    "warmer", "colder", "milder", "wetter", "drier", "snowier", "windier", "calmer", "sunnier",
    "cloudier", "muggier", "fresher", "cleaner", "better",
]
GradeWord = Literal["good", "moderate", "bad", "very-high", "extreme"]
CompassPoint = Literal[
    "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west",
]
OtherClaim = Literal[
    "sunrise", "sunset", "first_light", "warning", "in-force",
    "yes", "no",  # as the first word of an answer
    "head-wind", "tail-wind",
    "window",  # of good weather
    "disaster",  # a hurricane or a tornado
    "starts", "stops", "rising", "falling",  # "arrives", "clears", "picks up", "eases"
    "normal",  # "above average"
    "unknown",  # records, tides and radar, which no report has
]
# These say how a figure or a word is meant.
Qualifier = Literal[
    "high", "low", "peak", "dip", "above", "below", "at-least", "about", "total", "hourly", "wear",
    "sustained", "stays", "always", "every-day", "lasts", "trend", "most", "much", "than",
    "change", "swing", "short",  # these make a figure a difference: "3°C lower", "a gap of 3°C"
    "not", "mostly", "maybe", "will", "usually", "except", "any-place", "respectively",
    "en-route",  # "all the way"
    "certain",  # "definitely"
]
# These show that the words around them may be no forecast for the place.
Excuse = Literal[
    "if", "advice",
    "nothing",  # it only looks like weather: "rain jacket"
    "absent",  # "dodge the rain"
    "sorry",  # "I have no data"
    "offer",  # "I can look that up"
    "elsewhere",  # "in the hills"
    "formerly",  # "it was 12°C", of an earlier forecast
    "ensemble",  # "most runs are dry"
    "indoors",  # in the question, it shows that fine weather is not what is wanted
]
Joiner = Literal["and", "but", "or", "to", "then", "aside", "article"]

# A cue is looked for in a text, and becomes no token. So its words may have a kind as well.
Cue = Literal[
    "outing", "chore", "bathing", "boating", "stargazing", "exercise",  # kinds of plan
    "approval", "refusal", "concession",  # "looks ideal", "postpone", "though"
    "needed", "needless",  # "take one", "leave it at home"
    "asks-need", "asks-leave", "asks-what",  # "should I take", "can I", "which"
]

Kind = Literal[
    Pattern, DayWord, PartOfDay, Way, Measured, Weather, Comparative, GradeWord, CompassPoint,
    OtherClaim, Qualifier, Excuse, Joiner,
]
# fmt: on
KINDS = {*get_args(Kind), *(quantity.column for quantity in QUANTITIES)}


def kind_named(name: str) -> Kind:
    """The kind that a word list or a quantity's column names."""
    if name not in KINDS:
        raise ValueError(f"{name!r} is no kind of token. Correct it, or add it to check/kinds.py.")
    return cast(Kind, name)
