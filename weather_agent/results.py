"""What a request ends in: an `Answer` or a `Writing`. Stored turns name these classes."""

import json
from typing import Any, Literal

from weather_agent.weather.report import Report
from weather_agent.weather.values import Value
from weather_agent.wording.markdown import result_markdown

# A "standing" notice comes with every answer, so a front end that stays open says it only once.
# An "alarm" needs the user to act, as when a key is refused.
NoticeKind = Literal["info", "standing", "alarm"]
Check = Literal["passed", "repaired", "replaced"]
OUTCOMES: dict[Check, str] = {
    "passed": "nothing was found that departs from the data",
    "repaired": "the model corrected its first draft",
    "replaced": "code wrote the answer from the data",
}


class Call(Value):
    """One use of a tool."""

    name: str
    args: dict[str, Any]
    result: str = ""  # what the model was told
    error: str | None = None
    outage: bool = False  # the error was a service's fault, not the question's

    def __str__(self) -> str:
        pairs = (f"{k}={json.dumps(v, ensure_ascii=False)}" for k, v in self.args.items())
        return f"{self.name}({', '.join(pairs)})"


class Focus(Value):
    """What a question was about, as far as that is known. It decides what is drawn."""

    quantities: list[str] = []  # by the names of an hour's fields
    brief: bool = False  # the words say it all, as they do of one hour or of sunset
    read_in_full: bool = True  # the built-in rules understood all of it


class Result(Value):
    """What an `Answer` and a `Writing` have in common."""

    text: str
    model: str
    thread: str
    notices: list[str] = []
    notice_kinds: dict[str, NoticeKind] = {}  # of those notices that are not plain "info"
    reports: list[Report] = []

    def __str__(self) -> str:
        return self.text

    def _repr_markdown_(self) -> str:
        """How a notebook shows it."""
        return result_markdown(self.text, self.notices, self.reports)


class Answer(Result):
    steps: int  # replies asked of the model
    check: Check
    faults: list[str] = []  # what the check found in drafts that it rejected
    unread: list[str] = []  # the words that the built-in model said it had not understood
    calls: list[Call] = []
    input_tokens: int = 0
    output_tokens: int = 0
    focus: Focus = Focus()

    @property
    def failed(self) -> bool:
        """Whether a service failed and left no weather to tell."""
        return not self.reports and any(call.outage for call in self.calls)


class Revision(Value):
    """One of the writer's drafts."""

    round: int
    text: str


class Critique(Value):
    """What the critics made of that round's draft."""

    round: int
    text: str
    approved: bool


class Writing(Result):
    preset: str
    subject: tuple[str, str] | None = None  # the place and the time asked about
    approved: bool
    drafts: list[Revision] = []
    critiques: list[Critique] = []
