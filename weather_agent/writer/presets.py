"""What the writer can write. A new kind of text is a new row here."""

from dataclasses import dataclass

from weather_agent.errors import InputError

ROUNDS, MAX_ROUNDS = 3, 10
AUTO = "auto"  # in place of a preset: the request decides


@dataclass(frozen=True)
class Genre:
    writer: str  # the system prompts of the two roles
    critic: str
    paragraphs: int | None = None  # code asks for this many...
    max_length: int | None = None  # ...and enforces this, in characters as Twitter counts them
    from_report: bool = False  # it is about a place and a time, and code could write it


PRESETS = {
    "essay": Genre(
        writer="You write essays of five paragraphs, with a blank line between them: "
        "an introduction that states a thesis, three that argue it, and a conclusion.",
        critic="You are a teacher marking an essay. Judge its length, depth and style.",
        paragraphs=5,
    ),
    "tweet": Genre(
        writer="You write tweets of at most 280 characters. "
        "Given a topic, write one about it. Given a tweet, improve it.",
        critic="You edit a popular account. Judge a tweet's length, style and likely reach.",
        max_length=280,
    ),
    "briefing": Genre(
        writer="You write weather briefings of one short paragraph. Name the place and the day, "
        "say first what matters most, and end with what to wear or plan for.",
        critic="You edit weather briefings. Judge whether one is true to the data, "
        "leads with what matters most, and wastes no words.",
        from_report=True,
    ),
}


def preset_named(name: str) -> Genre:
    if name not in PRESETS:
        raise InputError(f"I cannot write {name[:40]!r}. Choose from {', '.join(PRESETS)}.")
    return PRESETS[name]
