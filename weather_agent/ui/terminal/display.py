"""Shows the assistant's events in a terminal as they happen, and then its result."""

from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from functools import partial
from typing import Any, TypeVar, cast

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.spinner import Spinner
from rich.text import Text

from weather_agent.basics.text import plain
from weather_agent.events import Draft, Event, Notice, Status, notices_of
from weather_agent.facts.scope import Scope
from weather_agent.models.providers import BUILTIN
from weather_agent.results import OUTCOMES, Answer, Critique, NoticeKind, Result, Revision
from weather_agent.settings import GET_A_KEY
from weather_agent.ui.terminal import captions
from weather_agent.ui.terminal.card import card
from weather_agent.ui.terminal.chart import own_curves
from weather_agent.ui.terminal.drawing import Drawing
from weather_agent.weather.quantities import BY_COLUMN, PRECIPITATION, SNOWFALL
from weather_agent.weather.report import Report
from weather_agent.wording.notices import SIMULATED, doubts
from weather_agent.wording.tables import has_table

R = TypeVar("R", bound=Result)


class Terminal:
    def __init__(self) -> None:
        self.out = Console(highlight=False, markup=False, emoji=False)
        self.err = Console(highlight=False, markup=False, emoji=False, stderr=True)
        self._shown: list[Report] = []  # those whose warnings and credit are on the screen
        self._card: object = None  # what the last card was drawn from, so that it is not repeated
        self._said: dict[str, NoticeKind] = {}

    @property
    def shows_drafts(self) -> bool:
        """Whether to show drafts. They are shown only on a terminal that can erase them again."""
        return self.out.is_terminal and self.err.is_terminal and not self.err.is_dumb_terminal

    def follow(self, events: Iterator[Event], result: type[R]) -> R:
        """Show progress until the result comes. Ctrl-C cancels the work behind it."""
        self._said = {text: kind for text, kind in self._said.items() if kind == "standing"}
        spinner = Spinner("dots" if self.err.encoding.startswith("utf") else "line", "Thinking")
        live = Live(spinner, console=self.err, transient=True, redirect_stdout=False)
        with closing(cast(Any, events)):
            try:
                if self.err.is_interactive:
                    live.start()
                for event in events:
                    match event:
                        case Status(text):
                            spinner.update(text=Text(text, "dim"))
                        case Draft(text):
                            live.update(_as_draft(text) if text else spinner)
                        case Notice(kind="info" | "alarm"):  # standing ones can wait for the end
                            self.notice(event)
                        case Revision(round=number, text=text):
                            self._section(f"Draft {number}", text, "cyan")
                        case Critique(round=number, text=text, approved=approved):
                            verdict = "approved" if approved else "changes wanted"
                            self._section(f"Critique {number}: {verdict}", text, "magenta")
            finally:
                live.stop()
        assert isinstance(event, result)
        return event

    def answer(self, answer: Answer, now: datetime) -> None:
        """Print the answer's words, and under them its card, or only what must go with them."""
        if not self.out.is_terminal:
            self.out.print(Text(answer.text))
        elif not (self.err.is_terminal and answer.text in self._said):  # as a notice, just now
            self.out.print(markdown(answer.text))
        if not (reports := _distinct(answer.reports)):
            return
        asked = [BY_COLUMN[name] for name in answer.focus.quantities]
        if answer.focus.brief or has_table(answer.text):
            if {*asked} <= {PRECIPITATION, SNOWFALL} and asked and not reports[1:]:
                self.out.print(Drawing(partial(captions.strip, Scope.of(reports[0], now))), end="")
            if reports != self._shown:
                self.out.print(Drawing(partial(captions.warnings, reports)), end="")
                self.out.print(Drawing(partial(captions.credits, reports, now)), end="")
        elif self._card != (drawn := (reports, own_curves(asked))):
            self._card = drawn
            extras = answer.model != BUILTIN  # its answer is made of those very sentences
            self.out.print(card(*reports, now=now, asked=asked, extras=extras))
        self._said |= dict.fromkeys(_lasting_notes(self._shown, now), "info")
        self._shown = reports
        self._said[SIMULATED] = "standing"  # the credit has said so

    def notices_after(self, answer: Answer, *, chose_model: bool) -> None:
        """Someone who chose no model hears of keys only when one would have helped."""
        would_help = not answer.focus.read_in_full and GET_A_KEY not in answer.text
        for notice in notices_of(answer):
            if chose_model or would_help or notice.kind != "standing" or notice.text == SIMULATED:
                self.notice(notice)

    def notice(self, *notices: Notice) -> None:
        for notice in notices:
            if notice.text not in self._said:
                self._said[notice.text] = notice.kind
                style = "bold red" if notice.kind == "alarm" else "yellow"
                self.err.print(plain(notice.text), style=style, soft_wrap=not self.err.is_terminal)

    def why(self, answer: Answer) -> None:
        """The steps, calls, data and tokens behind an answer."""
        rows = [
            ("Model", answer.model),
            ("Steps", str(answer.steps)),
            ("Tokens", f"{answer.input_tokens:,} in, {answer.output_tokens:,} out"),
            ("Check", f"{answer.check}: {OUTCOMES[answer.check]}"),
            *(("Fault", fault) for fault in answer.faults),
        ]
        for call in answer.calls:
            rows += [("Call", str(call)), ("Data", call.result)]
        for label, text in rows:
            body = (plain(text), "dim" if label == "Data" else "")
            self.out.print(Text.assemble((f"{label:7}", "bold"), body))

    def _section(self, title: str, text: str, colour: str) -> None:
        self.err.print(title, style=f"bold {colour}")
        self.err.print(text + "\n", soft_wrap=not self.err.is_terminal)


def _lasting_notes(reports: list[Report], now: datetime) -> Iterator[str]:
    """Notes that a follow-up need not repeat, such as which Springfield was meant."""
    for report in reports:
        if not (report.stale or (report.warnings and report.warnings.at_other_times)):
            yield from doubts(report, now=now)


def _distinct(reports: list[Report]) -> list[Report]:
    """The reports to draw. One is left out if a later one covers the same place and hours."""

    def within(report: Report, other: Report) -> bool:
        inside = not report.period.without(other.period)
        kind = ("place", "search", "stops", "past_years")
        return inside and all(getattr(other, name) == getattr(report, name) for name in kind)

    return [
        r for n, r in enumerate(reports) if not any(within(r, other) for other in reports[n + 1 :])
    ]


def markdown(text: str, style: str = "none") -> RenderableType:
    """Render emphasis, lists and tables. HTML, links and images stay the text that they are."""
    from markdown_it import MarkdownIt  # slow to import, and a pipe needs neither
    from rich.markdown import Markdown

    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    parser.disable(["entity", "image", "link", "autolink", "reference"])
    rendered = Markdown("", style=style)
    rendered.parsed = parser.parse(plain(text).replace("\n", "  \n"))
    return rendered


def _as_draft(text: str) -> RenderableType:
    return Group(Text("Draft, not yet checked:", "dim italic"), markdown(text, "dim"))
