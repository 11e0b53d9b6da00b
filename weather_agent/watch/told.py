"""What one recipient has been told of one watch. This is stored beside the watch."""

import datetime as dt
from typing import Any, Literal, Self

from pydantic import model_validator

from weather_agent.basics.clock import DAY, HOUR
from weather_agent.weather.alerts import COLOURS, Alert
from weather_agent.weather.report import Hour
from weather_agent.weather.values import Value

NEAR = 36 * HOUR  # further ahead, a forecast often takes back what it says
SHARE_OF_LEAD = 1 / 4  # of the time until an event: how long a doubtful change must last


class Record(Value):
    def changed(self, **fields: Any) -> Self:
        return self.model_copy(update=fields)


class Event(Record):
    """A spell of weather, or a window, as a message described it."""

    start: dt.datetime
    end: dt.datetime
    peak: float | None = None  # metric
    lead: dt.timedelta = dt.timedelta(0)  # how long before its start it was told
    called_off: bool = False
    revised: bool = False  # a second message has gone about it
    doubted: dt.datetime | None = None  # since when the forecast has disagreed with the message

    def gap_to(self, other: Self) -> dt.timedelta:
        """Nothing, if they overlap or touch."""
        return max(other.start - self.end, self.start - other.end, dt.timedelta(0))

    def in_doubt(self, now: dt.datetime) -> Self:
        return self.changed(doubted=self.doubted or now)

    def taken_back(self) -> Self:
        return self.changed(called_off=True, doubted=None)

    def may_be_revised(self, now: dt.datetime, *, sure: bool) -> bool:
        """A sure change to a near event is told at once. Any other has to last for a while."""
        lead = self.start - now
        lasted = now - (self.doubted or now)
        return (sure and lead <= NEAR) or lasted >= max(lead * SHARE_OF_LEAD, HOUR)


class KnownWarning(Record):
    """An official warning with the name, grade and times that were told, and its latest ids."""

    alert: Alert
    missing_since: dt.datetime | None = None
    misses: int = 0  # replies in a row that have lacked it
    eased: bool = False  # it has since been lowered or lifted, and no message said so

    @classmethod
    def of(cls, alert: Alert) -> Self:
        texts = dict.fromkeys(["headline", "description", "instruction"])
        return cls(alert=alert.model_copy(update=texts))

    def continued_by(self, alert: Alert) -> Self:
        ids = alert.model_dump(include={"event_id", "message_id", "replaces"})
        eased = alert.gravity < self.alert.gravity
        return type(self)(alert=self.alert.model_copy(update=ids), eased=eased)

    def missed(self, now: dt.datetime) -> Self:
        since = self.missing_since or now
        return self.changed(missing_since=since, misses=self.misses + 1)


Outcome = Literal["delivered", "held", "failed", "lapsed"]  # lapsed: unsent, and no longer news


class Attempt(Record):
    """What became of the latest message."""

    at: dt.datetime
    outcome: Outcome
    to: str
    text: str = ""  # only the screen keeps it
    leads: list[str] = []  # the first line of each of its items that was delivered


class SentState(Record):
    at: dt.datetime  # when they last heard, or the watch was made
    events: list[Event] = []
    warnings: list[KnownWarning] = []
    hours: list[Hour] = []  # the forecast, for a watch on changes
    doubted: dt.datetime | None = None  # since when the forecast has differed from `hours`
    last: Attempt | None = None

    def with_event(self, old: Event | None, new: Event) -> Self:
        events = [*(event for event in self.events if event != old), new]
        return self.changed(events=sorted(events, key=lambda event: event.start))

    def with_warning(self, old: KnownWarning | None, new: KnownWarning | None) -> Self:
        others = [known for known in self.warnings if known != old]
        return self.changed(warnings=[*others, new] if new else others)

    @model_validator(mode="before")
    @classmethod
    def _migrate(cls, stored: Any) -> Any:
        """Older stores have warnings among the events, with a name and a grade but no ids."""
        if not isinstance(stored, dict) or "warnings" in stored:
            return stored
        events = stored.get("events", [])
        named = [event for event in events if isinstance(event, dict) and event.get("name")]
        return stored | {
            "events": [event for event in events if event not in named],
            "warnings": [{"alert": _alert_from_event(event)} for event in named],
        }


def _alert_from_event(event: dict[str, Any]) -> dict[str, Any]:
    start, end = (dt.datetime.fromisoformat(event[name]) for name in ("start", "end"))
    open_ended = end - start >= 360 * DAY  # it was stored as ending a year after it was told
    grade = event.get("grade")
    return {
        "event": event["name"],
        "issuer": "",
        "colour" if grade in COLOURS else "severity": grade,
        "start": start,
        "end": None if open_ended else end,
    }
