"""Rain in the next hour or so: when it starts and stops, and how finely that is known."""

from weather_agent.facts import conditions as c
from weather_agent.facts.next_hours import Step, next_hours
from weather_agent.facts.occurrences import Spell, occurrence
from weather_agent.facts.quarters import NEXT_HOURS
from weather_agent.facts.question import Form, GeneralSubject, Question
from weather_agent.facts.scope import Scope
from weather_agent.wording import amounts
from weather_agent.wording.phraser import Phraser, Reply

BY_QUARTER = "That is from a 15-minute model, not radar."
BY_HOUR = "The model here goes by the hour only, and is not radar."
ABOUT_RAIN = (c.WET, c.RAIN, c.DRY, c.SNOW, GeneralSubject.UMBRELLA)
# How high a strip's bar is, by the most rain that it stands for, in mm an hour.
BARS = {0: "·", 0.5: "▂", 2.5: "▄", 7.5: "▆", float("inf"): "█"}


def source(scope: Scope) -> str:
    return BY_QUARTER if scope.by_quarter else BY_HOUR


def is_about_them(scope: Scope, question: Question) -> bool:
    """Whether it asks of rain in the next hours, or of a start or a stop that falls in them."""
    is_of_days = question.per or question.lasting
    if question.subject not in ABOUT_RAIN or is_of_days or not (near := next_hours(scope)):
        return False
    if question.form in (Form.START, Form.STOP):
        spells = occurrence(near, c.WET).spells
        return any(near.start < edge < near.end for spell in spells for edge in spell)
    return scope.ahead.length <= NEXT_HOURS


def coming(phraser: Phraser, verdict: bool | None) -> Reply | None:
    """For a period of the next hours that has rain in it. The rain is followed to its end."""
    ahead = phraser.scope.ahead
    spells = occurrence(ahead, c.WET).spells
    if not (spells and next_hours(ahead) and ahead.length <= NEXT_HOURS):
        return None
    if not ahead.instant:
        return Reply(outlook(phraser), verdict)
    if spells[0].start <= ahead.now:
        return None
    # "Now" and "this hour" are one period, but only the second gets a yes.
    return Reply(f"it is dry{phraser.where} now, but {outlook(phraser.without_place_or_time)}")


def outlook(phraser: Phraser) -> str:
    """As in "rain starts at about 14:15 and is over by 15:00." Empty if none is near."""
    scope = phraser.scope
    if not ((near := next_hours(scope)) and occurrence(near, c.WET).spells):
        return ""
    onward = near.onward
    first, *later = occurrence(onward, c.WET).spells
    what = amounts.falling(scope.between(*first)) + phraser.where
    if first.start <= scope.now:
        text = f"there is {what} now, and it {_ending(phraser.of(onward), first)}"
    else:
        starts = f"starts at about {phraser.clock(first.start)}"
        text = f"{what} {starts} and {_ending(phraser.of(onward), first)}"
    if later and later[0].start < near.end:
        text += f", then is back at about {phraser.clock(later[0].start)}"
    return f"{text}."


def strip(steps: list[Step]) -> str:
    """A bar for each quarter of an hour."""
    return "".join(next(bar for most, bar in BARS.items() if step.rate <= most) for step in steps)


def _ending(phraser: Phraser, spell: Spell) -> str:
    is_near = spell.end - phraser.scope.now <= 2 * NEXT_HOURS
    end = phraser.clock(spell.end) if is_near else phraser.moment(spell.end, ending=True)
    if phraser.scope.breaks_off_at(spell.end):
        return f"goes on until at least {end}"
    return f"is over by {end}" if is_near else f"lasts until {end}"
