"""What a watch says. A message is read out of context, so each names its place and its day."""

from datetime import datetime
from typing import Literal

from weather_agent.basics.text import tidy
from weather_agent.facts.changes import Pair
from weather_agent.facts.conditions import Condition
from weather_agent.facts.occurrences import Spell
from weather_agent.facts.question import Question
from weather_agent.facts.scope import Scope
from weather_agent.weather.alerts import Alert, Warnings
from weather_agent.weather.limits import Window
from weather_agent.weather.quantities import GUSTS
from weather_agent.wording import notices
from weather_agent.wording.answers import answer
from weather_agent.wording.changes import compared
from weather_agent.wording.messages import Item
from weather_agent.wording.phraser import Phraser
from weather_agent.wording.phrases import capital, joined, listed, short_place
from weather_agent.wording.searches import purpose, window_facts
from weather_agent.wording.verdicts import name_of, reason

# Why a warning is news
Change = Literal["new", "replacing", "worse", "lower", "again", "sooner", "later", "longer"]
CHANGES = {
    "worse": "now worse",
    "lower": "now lowered",
    "again": "issued again",
    "sooner": "now sooner",
    "later": "now later",
    "longer": "extended",
}


def coming(part: Scope, condition: Condition, *, again: bool = False) -> Item:
    phraser = Phraser(part)
    name = name_of(phraser, condition).word
    text = f"{name} {_where_and_when(part, condition)}{reason(phraser, condition)}."
    if again:
        return _item(part, f"Update: {name}", f"Update: {text}")
    return _item(part, capital(name), capital(text))


def called_off(part: Scope, condition: Condition) -> Item:
    name = name_of(Phraser(part), condition)
    verb = "are" if condition.quantity is GUSTS and condition.unit else "is"
    denial = (
        f"{name.word} {verb} no longer expected" if name.noun else f"it will not be {name.word}"
    )
    lead = f"Called off: {denial} {_where_and_when(part, condition)}."
    return _item(part, f"Called off: {name.word}", lead)


def ended(scope: Scope, condition: Condition, next_spell: Spell | None) -> Item:
    phraser, place = Phraser(scope), short_place(scope.report)
    name = name_of(phraser, condition)
    what = f"No more {name.word}" if name.noun else f"No longer {name.word}"
    lead = f"{what} in {place} from {phraser.moment(scope.start)}, by the latest forecast."
    if next_spell:
        lead += f" It is due back {phraser.span(next_spell, dated=True)}."
    return _item(scope, what, lead)


def window_found(scope: Scope, window: Window, activity: str | None) -> Item:
    what, there = f"A good time{purpose(activity)}", _there(scope.between(window.start, window.end))
    return _item(scope, what, f"{what} {there}: {window_facts(scope, window)}.")


def window_lost(part: Scope, activity: str | None) -> Item:
    what = f"a good time{purpose(activity)}"
    return _item(part, f"Called off: {what}", f"Called off: it is no longer {what} {_there(part)}.")


def changed(pair: Pair, since: datetime) -> Item:
    return _item(pair.after, "A change in the forecast", compared(pair, since))


def regular(questions: list[Question], scope: Scope) -> Item:
    """The answer, after the name of any warning for its hours."""
    report, text = scope.report, answer(questions, [scope])
    what, found = f"The weather {Phraser(scope).period}", report.warnings
    if not (found and found.alerts):
        unchecked = found is not None and found.status == "unavailable"
        return _item(scope, what, f"{text}\n{notices.NOT_CHECKED}" if unchecked else text)
    leads = [_warning_lead(scope, alert, "") for alert in found.alerts]
    return _item(scope, capital(found.alerts[0].title), "\n".join([*leads, text]))._replace(
        details=tuple(text for alert in found.alerts for text in notices.alert_texts(alert)),
        small_print=(*notices.small_print(found), _source(scope, found)),
    )


def warning(scope: Scope, found: Warnings, alert: Alert, change: Change, old: Alert | None) -> Item:
    how = CHANGES.get(change, "")
    lead = _warning_lead(scope, alert, how)
    if old and change in ("replacing", "lower"):
        lead += f" It replaces the {tidy(old.title if change == 'lower' else old.event)}."
    return Item(
        what=capital(f"{alert.title}, {how}," if how else alert.title),
        places=(short_place(scope.report),),
        lead=lead,
        credit=_source(scope, found),
        details=tuple(notices.alert_texts(alert)),
        small_print=tuple(notices.small_print(found)),
    )


def warning_lifted(scope: Scope, found: Warnings, alert: Alert, milder: list[Alert]) -> Item:
    """With `milder` ones that still stand, it must not read as an all-clear."""
    cancelled = alert.ids & found.cancelled
    place, hours = short_place(scope.report), notices.alert_hours(scope.report, alert)
    fate = "is no longer in force" if cancelled else "is no longer listed by its issuer"
    verdict, name = ("Eased", tidy(alert.title)) if milder else ("Called off", tidy(alert.event))
    lines = [f"{verdict}: the official warning for {place} ({name}) {hours} {fate}."]
    lines += [f"Still in force: {notices.alert_title(scope.report, each)}." for each in milder]
    return Item(f"{verdict}: {name}", (place,), " ".join(lines), _source(scope, found))


def _warning_lead(scope: Scope, alert: Alert, how: str) -> str:
    report = scope.report
    opening = joined([f"Official warning for {short_place(report)}", how])
    title = notices.alert_title(report, alert)
    return joined([f"{opening}: {title}.", notices.issued(report, alert)], " ")


def _source(scope: Scope, found: Warnings) -> str:
    if scope.report.demo:
        return notices.credit(scope.report, now=scope.now)
    return notices.last_check(scope.report, found)


def _item(scope: Scope, what: str, lead: str) -> Item:
    report = scope.report
    return Item(what, (short_place(report),), lead, notices.credit(report, now=scope.now))


def _where_and_when(part: Scope, condition: Condition) -> str:
    """A day with 10 mm of rain is not a day on which it rains "all day"."""
    if condition.comes_in_spells:
        return _there(part)
    return f"in {short_place(part.report)} {Phraser(part).period}"


def _there(part: Scope) -> str:
    spells = (Spell(span.start, span.end) for span in part.period.spans)
    span = listed(Phraser(part).span(spell, dated=True) for spell in spells)
    place = short_place(part.report)
    return f"in {place} now, {span}" if part.start <= part.now else f"in {place} {span}"
