"""What the built-in model says that is not about the weather."""

from textwrap import shorten

from weather_agent.settings import GET_A_KEY

WHERE = "Where are you? Name a town or a postcode, and I will remember it as home."
WHICH_PLACE = "Which place do you mean? Name a town or a postcode."
HOME_STAYS = "All right. I have not changed your home."
ROUTE = "I have the ends of the route only, and no road reports."
ONLY_ONCE = 'For a message when that is near, ask again with "notify me".'
EXAMPLES = '"Will it rain in Leeds tomorrow?" or "When is the best time for a run this weekend?"'

GREETING = f"Hello! Ask me about the weather, for example {EXAMPLES}"

SMALL_TALK = {
    "hello": GREETING,
    "help": "I answer questions about the weather anywhere: past, present and 16 days ahead. "
    f"Try {EXAMPLES}",
    "never mind": "All right.",
    "thanks": "Any time.",
    "why": 'I go by the hourly forecast. Ask for it "hour by hour" to see the figures behind that.',
    "sources": "Weather comes from Open-Meteo's forecast models, places from OpenStreetMap, and "
    "warnings from national weather services. In demo mode the weather is simulated.",
    "watches": "In the chat, /watches lists your watches and /watches remove 1 removes one. "
    "Elsewhere, run `weather-agent watch list`.",
    "too long": f"That is more than the built-in model can read. Ask briefly, as in {EXAMPLES}",
    "foreign": f"The built-in model reads only weather questions in English, such as {EXAMPLES} "
    f"For other languages and freer wording, {GET_A_KEY}.",
}


def not_understood(question: str) -> str:
    return (
        "I can only help with the weather, and I found no such question in "
        f"“{shorten(question, 60)}”. "
        'Try a place, a day or a thing to ask about, as in "rain in Leeds tomorrow".'
    )
