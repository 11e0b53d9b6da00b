"""Putting text on the page. None of it is trusted: not a user's, a model's or a service's."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

import streamlit as st

from weather_agent.basics.text import tidy
from weather_agent.errors import WeatherAgentError
from weather_agent.events import Notice
from weather_agent.weather import units
from weather_agent.weather.report import Report
from weather_agent.wording import notices
from weather_agent.wording.markdown import inert
from weather_agent.wording.notices import WarningText

AFTER_A_FIGURE = "|".join([*(re.escape(unit.symbol) for unit in units.TABLE), "am", "pm"])


def literal(text: str) -> str:
    """Escape text for a label, which Streamlit reads as Markdown, and put it on one line."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", tidy(text))


def prose(text: str) -> str:
    """Make an answer's Markdown safe to show, and keep the star in "5*3" from being emphasis."""
    return re.sub(r"(?<=\d)\*(?=\d)", r"\\*", unbroken(inert(text)))


def unbroken(text: str) -> str:
    """Keep each figure on one line with its unit."""
    return re.sub(rf"(?<=\d) (?=(?:{AFTER_A_FIGURE})\b)|(?<=force) (?=\d)", "\xa0", text)


def markup(html: str) -> None:
    """Show our own HTML, on one line so that none is read as Markdown. `st.html` drops SVG."""
    one_line = re.sub(r"\s+", " ", html, flags=re.ASCII)  # a no-break space stays
    st.markdown(f'<div class="wa-markup">{one_line}</div>', unsafe_allow_html=True)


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


def show_warnings(reports: Sequence[Report], folded: Collection[WarningText] = ()) -> None:
    """Those that are `folded` show only their titles, and open at a click."""
    for warning in notices.alerts_of(reports):
        title, words = f"**{literal(warning.title)}**", prose(warning.body)
        if warning in folded:
            st.expander(f":material/warning: {title}").markdown(words)
        else:
            st.error(f"{title}\n\n{words}", icon=":material/warning:")
    if unchecked := notices.not_checked(reports):
        st.markdown(f":orange[:material/warning: {literal(unchecked)}]")


def show_credit(reports: Sequence[Report], now: datetime) -> None:
    """Whose data it is, and where there is known to be no warning."""
    lines = [notices.all_clear(reports), *notices.credits(reports, now=now)]
    if reports:
        st.caption(literal(" · ".join(line.rstrip(".") for line in lines if line)))
