"""What the built-in model says that is not about the weather."""

from collections.abc import Sequence
from textwrap import shorten

from weather_agent.reader.unread import Unread
from weather_agent.settings import GET_A_KEY

WHERE = "Where are you? Name a town or a postcode, and I will remember it as home."
WHICH_PLACE = "Which place do you mean? Name a town or a postcode."
ALL_RIGHT = "All right."
HOME_STAYS = "All right. I have not changed your home."
ONLY_ONCE = 'For a message when that is near, ask again with "notify me".'
OFF_TOPIC = 'I can only help with the weather. Try something like "rain in Leeds tomorrow".'
READ_AS_BEFORE = "I read that as your last question again. If it was not, put it another way."
TOO_FAR_OFF = "That is too far off for a forecast, so I go by past years."
ONE_WORDING = "I have no other way to put it."
EXAMPLES = '"Will it rain in Leeds tomorrow?" or "When is the best time for a run this weekend?"'

GREETING = f"Hello! Ask me about the weather, for example {EXAMPLES}"

SMALL_TALK = {
    "hello": GREETING,
    "help": "I am a weather assistant, answering by built-in rules with no AI model. I give the "
    "weather anywhere, from past years to 16 days ahead and along a journey, compare places and "
    f"days, find the best time for an activity, and watch for weather. Try {EXAMPLES}",
    "complaint": "Sorry about that. I go by forecast models, not by what is seen on the spot, so "
    "trust your window. If I misread you, ask again with the place and the day.",
    "clock": "I can only help with the weather, and do not tell the time or the date.",
    "never mind": ALL_RIGHT,
    "thanks": "Any time.",
    "noted": "All right. Ask if you want any more of the weather.",
    "why": "I go by the hourly forecast, which gives no causes. "
    'Ask for it "hour by hour" to see the figures.',
    "sources": "Weather comes from Open-Meteo's forecast models, places from OpenStreetMap, and "
    "warnings from national weather services. In demo mode the weather is simulated.",
    "settings": "All that I know of where you are is the home that you have saved. "
    'To change that or your units, say "I live in Leeds" or "use Fahrenheit".',
    "terms": "I am free and open source. Your home, units and chats are kept on the machine that "
    "runs me, and the places that you ask about are sent to the weather and map services.",
    "differs": "Forecasts differ, as they come from different models, and I cannot see the others. "
    'Ask "how sure is that?" to hear how far the runs of mine agree.',
    "language": f"The built-in model answers in English only. For other languages, {GET_A_KEY}.",
    "watches": 'To make a watch, say "notify me if it will snow" or "send me the forecast every '
    'morning at 7". Messages go only where you have set them to. '
    'You can also say "list my watches" or "stop watch 1".',
    "too long": f"That is more than the built-in model can read. Ask briefly, as in {EXAMPLES}",
    "foreign": f"The built-in model reads only weather questions in English, such as {EXAMPLES} "
    f"For other languages and freer wording, {GET_A_KEY}.",
}


def by_warnings(hazards: Sequence[str]) -> str:
    named = " or ".join(f"“{hazard}”" for hazard in dict.fromkeys(hazards))
    return f"I cannot forecast {named} myself, so I go by official warnings alone."


def not_understood(unread: Sequence[Unread]) -> str:
    return (
        f"I did not understand {_quoted(unread) or 'that'}. I can tell of rain, temperature, wind "
        'and other weather for a place and a day, as in "rain in Leeds tomorrow".'
    )


def cannot_judge(question: str) -> str:
    return f"I cannot answer “{shorten(question, 70)}”, but here is the weather to go by."


def which_place(unread: Sequence[Unread]) -> str:
    return f"I cannot place {_quoted(unread)}. {WHICH_PLACE}"


def which_day(unread: Sequence[Unread]) -> str:
    return f"I cannot put a date to {_quoted(unread)}. Which day do you mean?"


def passed_over(unread: Sequence[Unread]) -> str:
    return f"I did not understand {_quoted(unread)}, so this answer leaves that out."


def is_it_a_place(unread: Sequence[Unread]) -> str:
    word = shorten(unread[0].phrase, 60)
    return f'I did not understand “{word}”. If it is a place, say "in {word}".'


def still_guessing(word: str) -> str:
    return f"I took “{word}” for the place: name another if that is wrong."


def namesake(place: str) -> str:
    region = place.partition(",")[2].strip()
    return f"That is the one in {region.upper() if len(region) <= 3 else region.title()}."


def watch_stays(number: str) -> str:
    return f'All right. Watch {number} is still on: to end it, say "stop watch {number}".'


def not_saved(unread: Sequence[Unread]) -> str:
    return (
        f"I did not understand {_quoted(unread)}, so I have saved nothing. "
        'Say it plainly, as in "I live in Leeds" or "use Fahrenheit".'
    )


def _quoted(unread: Sequence[Unread]) -> str:
    return " or ".join(f"“{shorten(each.phrase, 60)}”" for each in unread[:3])
