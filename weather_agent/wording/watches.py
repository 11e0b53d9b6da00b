"""What a watch sends. A message is read out of context, so each names its place and its day."""

from weather_agent.facts.conditions import Condition
from weather_agent.facts.occurrences import Spell
from weather_agent.facts.scope import Scope
from weather_agent.weather.alerts import Warnings
from weather_agent.weather.limits import Window
from weather_agent.wording.notices import warning_lines
from weather_agent.wording.phrases import capital, joined, short_place
from weather_agent.wording.searches import purpose, window_facts
from weather_agent.wording.verdicts import name_of, reason
from weather_agent.wording.voice import Voice

EXAMPLES = (
    'Try "frost is coming", "gusts over 60 km/h in Oban this weekend", '
    '"4 dry hours for painting", "any official warning", "if Saturday\'s forecast changes" '
    'or "every morning at 7, do I need an umbrella?".'
)


def coming(part: Scope, condition: Condition, *, again: bool = False) -> str:
    voice = Voice(part)
    text = f"{name_of(voice, condition).word} {_there(part)}{reason(voice, condition)}."
    return f"Update: {text}" if again else capital(text)


def called_off(part: Scope, condition: Condition) -> str:
    name = name_of(Voice(part), condition)
    denial = f"{name.word} is no longer expected" if name.noun else f"it will not be {name.word}"
    return f"Called off: {denial} {_there(part)}."


def window_found(scope: Scope, window: Window, activity: str | None) -> str:
    there = _there(scope.between(window.start, window.end))
    return f"A good time{purpose(activity)} {there}: {window_facts(scope, window)}."


def window_lost(part: Scope, activity: str | None) -> str:
    return f"Called off: it is no longer a good time{purpose(activity)} {_there(part)}."


def warnings(scope: Scope, found: Warnings) -> str:
    report = scope.report.model_copy(update={"warnings": found})
    return joined([f"Official warning for {short_place(report)}:", *warning_lines(report)], "\n")


def warning_lifted(scope: Scope, title: str) -> str:
    return f"Called off: the {title} for {short_place(scope.report)} is no longer in force."


def _there(part: Scope) -> str:
    span = Voice(part).span(Spell(part.start, part.end), dated=True)
    return f"in {short_place(part.report)} {'now, ' * (part.start <= part.now)}{span}"
