"""Home's weather, kept up to date beside the page, so that a slow service holds nothing up."""

from concurrent.futures import Future, wait
from datetime import datetime, timedelta

from weather_agent.assistant import Assistant
from weather_agent.basics.clock import HOUR
from weather_agent.basics.deadline import in_background
from weather_agent.errors import WeatherAgentError
from weather_agent.facts.scope import Scope
from weather_agent.weather.report import Report

WEEK = "today and the next 6 days"
REFRESH = timedelta(minutes=1)  # the cache decides how often the services are really asked
MOMENT = 0.5  # seconds; a lookup that is this quick never shows as loading


class Week:
    """The week at home, for the preferences that were in force when it was made."""

    def __init__(self, assistant: Assistant) -> None:
        self._profile = assistant.preferences.load()
        self.failure = ""
        self._assistant = assistant
        self._latest: tuple[Report, datetime] | None = None
        self.refresh()

    def refresh(self) -> None:
        self._asked_at, self.failure = self._assistant.clock(), ""
        self._lookup: Future[None] = in_background(self._look_up)
        wait([self._lookup], timeout=MOMENT)

    def is_outdated(self) -> bool:
        """Whether a preference has changed. Units go by home's country, known once it is found."""
        if self._assistant.preferences.load() != self._profile:
            return True
        if not self._latest:
            return False
        shown = self._latest[0].units
        return self._assistant.desk().profile().units.by_field(shown) != shown

    def is_loading(self) -> bool:
        return not self._lookup.done()

    def is_due(self) -> bool:
        return not self.is_loading() and self._assistant.clock() - self._asked_at >= REFRESH

    def scope(self) -> Scope | None:
        """What was last looked up, unless the machine has since slept, or the day has changed."""
        if not self.is_loading():
            self._lookup.result()  # raises any error that is a bug of ours
        if not self._latest:
            return None
        (report, looked_up_at), now = self._latest, self._assistant.clock()
        week = Scope.of(report, now)
        return week if now - looked_up_at < HOUR and week.start.date() == week.today else None

    def _look_up(self) -> None:
        """Only the first counts as seen: nobody may be looking at a tab that was left open."""
        try:
            report = self._assistant.look_up("", WEEK, include=(), years="")
            if not self._latest:
                self._assistant.desk().note_seen(report)
            self._latest = report, self._assistant.clock()
        except WeatherAgentError as error:
            self.failure = str(error)
