"""Putting text on the page. None of it is trusted: not a user's, a model's or a service's."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

import streamlit as st

from weather_agent import wording
from weather_agent.basics.text import tidy
from weather_agent.errors import WeatherAgentError
from weather_agent.events import Notice
from weather_agent.weather.report import Report
from weather_agent.wording.markdown import inert
from weather_agent.wording.notices import warning_texts


def literal(text: str) -> str:
    """Escape text for a label, which Streamlit reads as Markdown, and put it on one line."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", tidy(text))


def prose(text: str) -> str:
    """Make an answer's Markdown safe to show, and keep the star in "5*3" from being emphasis."""
    return re.sub(r"(?<=\d)\*(?=\d)", r"\\*", inert(text))


def markup(html: str) -> None:
    """Show our own HTML, on one line so that none is read as Markdown. `st.html` drops SVG."""
    st.markdown(f"<div>{' '.join(html.split())}</div>", unsafe_allow_html=True)


@contextmanager
def errors_shown() -> Iterator[None]:
    try:
        yield
    except WeatherAgentError as error:
        st.error(literal(str(error)))


def show_notice(notice: Notice) -> None:
    if notice.kind == "alarm":
        st.error(prose(notice.text))
    elif notice.kind == "info":
        st.caption(f":material/info: {prose(notice.text)}")


def show_warnings(reports: Sequence[Report]) -> None:
    alerts = [r for r in reports if r.warnings and r.warnings.alerts]
    for title, words in dict.fromkeys(text for r in alerts for text in warning_texts(r)):
        st.error(f"**{literal(title)}**\n\n{prose(words)}", icon=":material/warning:")


def show_credit(reports: Sequence[Report], now: datetime) -> None:
    """Whose data it is; and, where there is no warning, whether that was checked."""
    quiet = [r for r in reports if not (r.warnings and r.warnings.alerts)]
    lines = [line for report in quiet for line in wording.warning_lines(report)]
    lines += [wording.credit(report, now=now) for report in reports]
    if lines:
        st.caption(literal(" · ".join(line.rstrip(".") for line in dict.fromkeys(lines))))
