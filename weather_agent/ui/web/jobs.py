"""A request that runs beside the page, so that no click or reload can interrupt it."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence

from weather_agent.basics.deadline import POLL_SECONDS, in_background
from weather_agent.errors import CancelledError, WeatherAgentError
from weather_agent.events import Event, Status
from weather_agent.results import Answer, Writing

Work = Callable[[threading.Event], Iterator[Event]]  # it ends early when the event is set

STOPPED = "Stopped."


class Job:
    def __init__(self, tab: str, question: str, work: Work, after: Sequence["Job"] = ()) -> None:
        """The work starts once the jobs that it comes `after` have ended."""
        self.tab, self.question, self.work = tab, question, work
        self.events: list[Event] = []
        self.result: Answer | Writing | None = None
        self.failure = ""
        self.stop = threading.Event()
        in_background(lambda: self._run(after))

    @property
    def running(self) -> bool:
        return not (self.result or self.failure)

    def _run(self, after: Sequence["Job"]) -> None:
        try:
            self._wait_for(after)
            for event in self.work(self.stop):
                if isinstance(event, Answer | Writing):
                    self.result = event
                self.events.append(event)
        except CancelledError:
            self.failure = STOPPED
        except WeatherAgentError as error:
            self.failure = str(error)
        except Exception as error:  # without this, the page would wait for ever
            logging.getLogger(__name__).error("A request failed: %s", type(error).__name__)
            self.failure = "Something went wrong. To see what, ask in a terminal with --debug."

    def _wait_for(self, earlier: Sequence["Job"]) -> None:
        self.events.append(Status("Waiting its turn"))
        while any(job.running for job in earlier):
            if self.stop.wait(POLL_SECONDS):
                raise CancelledError
        self.events.clear()
