"""One round over all the watches."""

from collections import Counter
from collections.abc import Callable
from itertools import groupby

from pydantic import TypeAdapter

from weather_agent.basics.deadline import Deadline
from weather_agent.desk import Desk
from weather_agent.errors import BusyError, OutOfTimeError, ServiceError, WeatherAgentError
from weather_agent.facts.scope import Scope
from weather_agent.period.span import FORECAST_DAYS
from weather_agent.watch.news import is_due, news
from weather_agent.watch.notify import Address, addresses
from weather_agent.watch.watch import Coming, Regular, Told, Watch
from weather_agent.watch.watchlist import Saved, Watchlist
from weather_agent.weather.extras import Extra
from weather_agent.weather.report import Report
from weather_agent.wording import credit

SCREEN = "screen"
MOST_FAILURES = 3  # after which an address is left until the next round
TOLD = TypeAdapter(dict[str, Told])  # by recipient


class Round:
    """Each recipient has a record of its own, saved as soon as a message has gone.

    So there is no queue. After a failed send, that recipient's news is simply still news.
    """

    def __init__(self, desk: Desk, show: Callable[[str], None]) -> None:
        self._desk, self._show = desk, show
        self._watchlist = Watchlist(desk)
        self._settings = desk.preferences.settings
        self._addresses = addresses(self._settings.notify_addresses)
        self._failed_sends: Counter[str] = Counter()
        self._reports: dict[object, Report] = {}  # of the place in hand
        self._failures: list[str] = []

    def run(self) -> list[str]:
        """Show and send what is new. Returns what went wrong, a sentence each."""
        rows = self._watchlist.rows
        try:
            with rows.lock(self._desk.deadline):
                rows.note_check(self._desk.clock())  # if nothing can be saved, send nothing
                saved = list(self._watchlist.swept())
                self._failures += [each.text for each in saved if not each.watch]
                for _, group in groupby(sorted(saved, key=_place_of), _place_of):
                    self._check_place(list(group))
        except OutOfTimeError:
            raise BusyError("Another check is still running. Try again in a moment.") from None
        return list(dict.fromkeys(self._failures))

    def _check_place(self, group: list[Saved]) -> None:
        self._reports.clear()
        for saved in group:
            if not (watch := saved.watch):
                continue
            try:
                told = TOLD.validate_json(saved.row.told)
            except ValueError:  # better to tell it again than never
                told = {}
            recipients = {SCREEN: None} | {address.id: address for address in self._addresses}
            for name, address in recipients.items():
                before = told.get(name, watch.first)
                if not is_due(watch, before, self._desk.clock()):
                    continue
                try:
                    report = self._report(watch)
                except WeatherAgentError as error:  # it would be the same for the others here
                    self._failures.append(f"Could not check {watch.place.name}. {error}")
                    return
                if (after := self._tell(saved.id, watch, before, report, address)) != before:
                    told[name] = after
                    packed = TOLD.dump_json(told, exclude_none=True).decode()
                    self._watchlist.rows.save_told(saved.row, packed)

    def _tell(
        self, id: int, watch: Watch, told: Told, report: Report, address: Address | None
    ) -> Told:
        """What the recipient knows afterwards."""
        now = self._desk.clock()
        try:
            lines, after = news(watch, told, Scope.of(report, now))
        except WeatherAgentError as error:
            self._failures.append(f"Could not check watch {id}. {error}")
            return told
        text = "\n".join([*lines, f"Watch {id}. {credit(report, now=now)}"])
        if lines and not address:
            self._show(text)
        return told if lines and address and not self._sent(text, address) else after

    def _sent(self, text: str, address: Address) -> bool:
        if self._failed_sends[address.id] < MOST_FAILURES:
            try:
                address.send(text)
                return True
            except WeatherAgentError as error:
                self._failed_sends[address.id] += 1
                self._failures.append(f"{error} The next check will try again.")
        return False

    def _report(self, watch: Watch) -> Report:
        """The whole forecast, at the point that was saved: no geocoder is asked."""
        key = (watch.units, watch.twelve_hour, include := _extras(watch))
        if key not in self._reports:
            report = self._desk.forecaster.report(
                watch.place,
                f"next {FORECAST_DAYS} days",
                units=watch.units,
                include=include,
                deadline=Deadline.after(self._settings.timeout),
            )
            if report.stale:
                raise ServiceError("The weather service could not be reached.")
            self._reports[key] = report.model_copy(update={"twelve_hour": watch.twelve_hour})
        return self._reports[key]


def _place_of(saved: Saved) -> str:
    return saved.watch.place.model_dump_json() if saved.watch else ""


def _extras(watch: Watch) -> frozenset[Extra]:
    rule = watch.rule
    asked = [each.quantity for each in rule.questions] if isinstance(rule, Regular) else []
    asked += [rule.condition.quantity] if isinstance(rule, Coming) else []
    return frozenset(each.part for each in asked if each and each.part != "hours")
