"""One round over all the watches: fetch what each needs, find the news, and have it delivered."""

from collections.abc import Callable
from datetime import datetime
from itertools import groupby
from zoneinfo import ZoneInfo

from weather_agent.basics.deadline import Deadline
from weather_agent.desk import Desk
from weather_agent.errors import BusyError, OutOfTimeError, ServiceError, WeatherAgentError
from weather_agent.facts.scope import Scope
from weather_agent.forecaster.warnings import in_force
from weather_agent.period import Period
from weather_agent.watch import changes, endings, official, openings, regular, spells
from weather_agent.watch.delivery import Delivery, Found
from weather_agent.watch.ledger import Ledger, Recipient
from weather_agent.watch.news import Review
from weather_agent.watch.notify import find_targets
from weather_agent.watch.place import PlaceWeather
from weather_agent.watch.told import SentState
from weather_agent.watch.watch import (
    ChangeRule,
    ConditionRule,
    EndingRule,
    ScheduleRule,
    WarningRule,
    Watch,
    WindowRule,
    dates_of_watch,
)
from weather_agent.watch.watchlist import Watchlist
from weather_agent.weather.point import distance_km
from weather_agent.wording.notices import NOT_CHECKED

GATHER_SECONDS = 15  # news waits no longer than this for other news to go with
SAME_PLACE_KM = 5


def check_watches(desk: Desk, show: Callable[[str], None]) -> list[str]:
    """Show and send what is new. Returns what went wrong, a sentence each."""
    watchlist = Watchlist(desk)
    try:
        with watchlist.rows.lock(desk.deadline):
            watchlist.rows.note_check(desk.clock())  # if nothing can be saved, send nothing
            return Round(desk, watchlist).run(show)
    except OutOfTimeError:
        raise BusyError("Another check is still running. Try again in a moment.") from None


class Round:
    def __init__(self, desk: Desk, watchlist: Watchlist) -> None:
        self._desk = desk
        saved = list(watchlist.swept())
        self._ledger = Ledger(watchlist.rows, [(s.row, s.watch) for s in saved if s.watch])
        self._watches = self._ledger.watches
        targets, errors = find_targets(desk.preferences.settings.notify_addresses)
        self._recipients: list[Recipient] = [None, *targets]
        self._found: list[list[Found]] = [[] for _ in self._recipients]
        self._failures = [each.text for each in saved if not each.watch] + list(map(str, errors))
        self._delivery = Delivery(desk, watchlist.rows, self._ledger, self._failures)

    def run(self, show: Callable[[str], None]) -> list[str]:
        """Warnings come first, so that no slow forecast can hold one up for long."""

        def order(id: int) -> tuple[bool, str]:
            watch = self._watches[id]
            return not isinstance(watch.rule, WarningRule), watch.place.model_dump_json()

        gathering = Deadline.after(GATHER_SECONDS)
        for _, group in groupby(sorted(self._watches, key=order), order):
            ids = list(group)
            weather = PlaceWeather(self._desk, self._watches[ids[0]].place)
            for id in ids:
                self._check(id, weather)
            if not gathering.remaining:
                self._deliver(show)
                gathering = Deadline.after(GATHER_SECONDS)
        self._deliver(show)
        return list(dict.fromkeys(self._failures))

    def _deliver(self, show: Callable[[str], None]) -> None:
        for recipient, found in zip(self._recipients, self._found, strict=True):
            if recipient:
                self._delivery.send(found, recipient)
            else:
                self._delivery.show(found, show)
            found.clear()

    def _check(self, id: int, weather: PlaceWeather) -> None:
        for recipient, found in zip(self._recipients, self._found, strict=True):
            try:
                told, news = self._review(id, recipient, weather)
            except WeatherAgentError as error:
                self._fail(id, error)
                continue
            if not news and told.last and told.last.outcome in ("held", "failed"):
                lapsed = told.last.model_copy(update={"outcome": "lapsed", "at": self._now})
                told = told.changed(last=lapsed)
            self._ledger.record(id, recipient, told)
            found += [(id, each) for each in news]

    def _review(self, id: int, recipient: Recipient, weather: PlaceWeather) -> Review:
        """Raises a `ServiceError` where the data cannot tell: that is not "nothing to report"."""
        watch, told = self._watches[id], self._ledger.told(id, recipient)
        in_reach = watch.spans_in(Period(self._now, self._now + watch.reach))
        if not (in_reach or isinstance(watch.rule, ScheduleRule)):
            return Review(told, [])
        match watch.rule:
            case ConditionRule() as rule:
                return spells.review(watch, rule, told, watch.hours_in(weather.forecast(watch)))
            case EndingRule() as rule:
                return endings.review(rule, told, watch.hours_in(weather.forecast(watch)))
            case WindowRule() as rule:
                return openings.review(watch, rule, told, watch.hours_in(weather.forecast(watch)))
            case ChangeRule():
                return changes.review(watch, told, watch.hours_in(weather.forecast(watch)))
            case WarningRule():
                return self._review_warnings(id, recipient, weather, watch)
            case ScheduleRule() as rule if regular.is_due(watch, rule, told, self._now):
                return self._review_regular(id, rule, recipient, weather)
        return Review(told, [])

    def _review_regular(
        self, id: int, rule: ScheduleRule, recipient: Recipient, weather: PlaceWeather
    ) -> Review:
        """Without a forecast, the warnings that the message would have carried go alone."""
        watch, told = self._watches[id], self._ledger.told(id, recipient)
        try:
            return regular.review(watch, rule, told, weather.forecast(watch), weather.warnings)
        except ServiceError as error:
            if not weather.warnings.alerts:
                raise
            self._fail(id, error)
        period = Period.of(regular.spans_of(watch, rule, self._now))
        stand_in = {"rule": WarningRule(), **dates_of_watch(period)}
        return self._review_warnings(id, recipient, weather, watch.model_copy(update=stand_in))

    def _review_warnings(
        self, id: int, recipient: Recipient, weather: PlaceWeather, watch: Watch
    ) -> Review:
        now, zone = self._now, ZoneInfo(watch.timezone)
        active = in_force(weather.warnings, [Period(now, now + official.FOREVER)], zone)
        if weather.warnings.status != "checked":
            raise ServiceError(NOT_CHECKED)
        if active.status != "checked":  # what the reply does say, such as a cancellation, holds
            self._fail(id, ServiceError(NOT_CHECKED))
        demo = self._desk.preferences.settings.demo
        scope = Scope.of(watch.blank_report().model_copy(update={"demo": demo}), now)
        told, nearby = self._ledger.told(id, recipient), self._told_nearby(id, recipient)
        return official.review(told, nearby, active, lambda alert: watch.wants(alert, now), scope)

    def _told_nearby(self, id: int, recipient: Recipient) -> list[SentState]:
        place = self._watches[id].place
        return [
            self._ledger.told(other, recipient)
            for other, watch in self._watches.items()
            if other != id and distance_km(place, watch.place) <= SAME_PLACE_KM
        ]

    def _fail(self, id: int, error: WeatherAgentError) -> None:
        self._failures.append(f"Could not check {self._watches[id].place.name}. {error}")

    @property
    def _now(self) -> datetime:
        return self._desk.clock()
