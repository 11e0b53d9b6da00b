"""From a request to rules. Only its frame is read here: the built-in reader does the rest."""

import calendar
import re
from collections.abc import Sequence
from datetime import datetime

from weather_agent.basics.clock import DAY
from weather_agent.errors import InputError
from weather_agent.facts import conditions as c
from weather_agent.facts.conditions import Condition
from weather_agent.facts.question import Form, GeneralSubject, Question
from weather_agent.period.spelling import WEEKDAY
from weather_agent.period.unbroken import resolve_unbroken
from weather_agent.reader import Topic, read
from weather_agent.reader.conversation import NOTABLE
from weather_agent.reader.occasions import take_watch
from weather_agent.watch.warning_filter import take_warnings
from weather_agent.watch.watch import (
    ChangeRule,
    ConditionRule,
    Named,
    Rule,
    ScheduleRule,
    WarningRule,
    WindowRule,
)
from weather_agent.weather.limits import Limits
from weather_agent.wording.watches import EXAMPLES

# In the chat these could open a plain question, so the reader leaves them in.
OPENER = (
    r"^\W*(?:please )?(?:(?:tell|give|send) me|let me know)?\W*"
    r"(?:(?:when(?:ever)?|if|as soon as|about|of|to)\b)?"
)
CHANGES = r"(?:\b(?:any|an?) )?\b(?:chang(?:es?|ed)|gets? (?:worse|better))\b(?: (?:to|in) the\b)?"
CLOCK = r"at (?:noon|midday|\d\d?(?:[:.]\d\d)?(?: ?[ap]\.?m\b\.?)?)"
EVERY = (
    rf"(?:(?P<early>{CLOCK}) )?\b(?:daily|(?:every|each)"
    rf"(?: (?P<days>day|weekday|weekend|{WEEKDAY}))?(?: (?P<part>morning|afternoon|evening|night))?"
    rf"(?<!every)(?<!each))\b(?: forecast| weather)?,?(?: (?P<at>{CLOCK}))?"
)
UNREAD = r"\b(?:no|not|never|unless|without|every|each|hourly|weekly)\b|n['’]t\b"
DAYS = {"day": range(7), "weekday": range(5), "weekend": range(5, 7)}
DAYS |= {name.lower(): range(n, n + 1) for n, name in enumerate(calendar.day_name)}
USUAL_HOURS = {"morning": "at 7am", "afternoon": "at 1pm", "evening": "at 6pm", "night": "at 9pm"}
EVENING = 17  # from this hour, a regular message is about tomorrow


class Request:
    """Any of its places and times, with any of its rules, makes one watch."""

    def __init__(self, words: str, now: datetime) -> None:
        self._refusal = InputError(f"I cannot make a watch of “{words[:80]}”. {EXAMPLES}")
        self._now = now
        self._every = re.search(EVERY, words, re.IGNORECASE)
        _, rest = take_watch(re.sub(EVERY, " ", words, flags=re.IGNORECASE))
        rest = re.sub(OPENER, "", rest, flags=re.IGNORECASE)
        rest, self._changes = re.subn(CHANGES, " forecast ", rest, flags=re.IGNORECASE)
        self._warned, rest = take_warnings(rest.strip(" ,.:;"))
        planned = read(rest, Topic(), now)
        if self._every and not planned.parts and re.match(r"$|(?:in|for) ", rest):
            planned = read(f"weather {rest}", Topic(), now)  # "every morning in Leeds"
        if planned.reply or len(planned.parts) != 1 or planned.parts[0].topic.against:
            raise self._refusal
        self._topic = topic = planned.parts[0].topic
        if topic.past or (topic.wish is None and re.search(UNREAD, rest, re.IGNORECASE)):
            raise self._refusal
        self.legs, self.units = topic.legs, topic.units

    def rules(self, when: str, units: dict[str, str]) -> list[Rule]:
        """`units` are those of a figure that was given with none."""
        questions, wish = self._topic.questions, self._topic.wish
        if self._every:
            needs_more = any(each.form in (Form.USUAL, Form.CHANGE) for each in questions)
            if needs_more or wish is not None or self._changes:
                raise self._refusal
            return [self._regular(self._every, when, units)]
        if self._changes:
            return [ChangeRule()]
        if wish is not None:
            limits = Limits.model_validate(wish)
            return [WindowRule.model_validate(wish | {"limits": limits})]
        return [rule for question in questions for rule in self._rules_for(question, units)]

    def _rules_for(self, question: Question, units: dict[str, str]) -> Sequence[Rule]:
        subject = c.WET if question.subject is GeneralSubject.UMBRELLA else question.subject
        subject = NOTABLE.get(subject, subject)
        if subject is GeneralSubject.WARNINGS:
            return self._warned or [WarningRule()]
        plain = question.form in (Form.WHETHER, Form.START, Form.AMOUNT) and not question.lasting
        if not (plain and isinstance(subject, Condition)):
            raise self._refusal
        return [ConditionRule(what=Named.of(subject, units))]

    def _regular(self, every: re.Match[str], when: str, units: dict[str, str]) -> ScheduleRule:
        part = (every["part"] or "").lower()
        clock = every["at"] or every["early"] or USUAL_HOURS[part or "morning"]
        at = resolve_unbroken(f"tomorrow {part} {clock}", self._now).start.time()
        soon, later = (resolve_unbroken(when, self._now + days * DAY) for days in (0, 7))
        if soon == later:  # "every day, will it rain on 12 June?" would never end
            raise self._refusal
        return ScheduleRule(
            at=at,
            weekdays=list(DAYS[(every["days"] or "day").lower()]),
            when=when or ("today" if at.hour < EVENING else "tomorrow"),
            asked=[
                (Named.of(each.subject, units), each.form.name, each.yes_or_no)
                for each in self._topic.questions
            ],
        )
