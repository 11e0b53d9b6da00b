"""What the built-in model says that is not about the weather."""

from weather_agent.settings import GET_A_KEY

WHERE = "Where are you? Name a town or a postcode, and I will remember it as home."
WHICH_PLACE = "Which place do you mean? Name a town or a postcode."
NO_GAPS = "I cannot leave a time out of a period. Name the day or the run of days that you want."
NO_DATA = "I have no data on {}."
EXAMPLES = '"Will it rain in Leeds tomorrow?" or "When is the best time for a run this weekend?"'

SMALL_TALK = {
    "hello": f"Hello! Ask me about the weather, for example {EXAMPLES}",
    "never mind": "All right.",
    "thanks": "Any time.",
    "too long": f"That is more than the built-in model can read. Ask briefly, as in {EXAMPLES}",
    "other": f"The built-in model reads only weather questions in English, such as {EXAMPLES} "
    f"For other languages and freer wording, {GET_A_KEY}.",
}
