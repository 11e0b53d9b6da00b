"""A request that runs beside the page, so that no click or reload can interrupt it."""

import logging
import threading
from collections.abc import Callable, Iterator
from datetime import datetime

from weather_agent.basics.deadline import in_background
from weather_agent.errors import CancelledError, WeatherAgentError
from weather_agent.events import Event
from weather_agent.results import Answer, Writing

Work = Callable[[threading.Event], Iterator[Event]]  # it ends early when the event is set


class Job:
    def __init__(self, tab: str, question: str, asked_at: datetime, work: Work) -> None:
        self.tab, self.question, self.asked_at, self.work = tab, question, asked_at, work
        self.events: list[Event] = []
        self.result: Answer | Writing | None = None
        self.failure = ""
        self.stop = threading.Event()
        in_background(self._run)

    @property
    def running(self) -> bool:
        return not (self.result or self.failure)

    def _run(self) -> None:
        try:
            for event in self.work(self.stop):
                if isinstance(event, Answer | Writing):
                    self.result = event
                self.events.append(event)
        except CancelledError:
            self.failure = "Stopped."
        except WeatherAgentError as error:
            self.failure = str(error)
        except Exception as error:  # without this, the page would wait for ever
            logging.getLogger(__name__).error("A request failed: %s", type(error).__name__)
            self.failure = "Something went wrong. To see what, ask in a terminal with --debug."
