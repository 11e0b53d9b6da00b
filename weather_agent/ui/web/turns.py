"""One turn on the page: the question, the words, the picture, and how they came about."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from html import escape

import streamlit as st

from weather_agent.basics.clock import HOUR
from weather_agent.basics.text import plain
from weather_agent.chart.figure import figure, heading
from weather_agent.events import notices_of
from weather_agent.facts.scope import Scope
from weather_agent.results import OUTCOMES, Answer, Critique, Revision, Writing
from weather_agent.storage.threads import Turn
from weather_agent.ui.export import to_csv
from weather_agent.ui.web import cards
from weather_agent.ui.web.display import (
    literal,
    markup,
    prose,
    show_credit,
    show_notice,
    show_warnings,
)
from weather_agent.weather import quantities as q
from weather_agent.wording.tables import has_table, table
from weather_agent.writer.length import tweet_length
from weather_agent.writer.presets import PRESETS

DAYS_AS_CARDS = range(3, 9)
# The chart has these in bands of its own, or whenever they were fetched.
CHARTED = (*q.ALWAYS_SHOWN, q.CHANCE, q.GUSTS, q.SUNSHINE, q.AIR, q.POLLEN, q.WAVES)
ON_REQUEST = [row for row in q.QUANTITIES if row not in CHARTED]


def show_question(question: str) -> None:
    st.html(f'<p class="wa-question">{escape(plain(question))}</p>')


def show_result(turn: Turn, now: datetime, key: str, *, newest: bool) -> None:
    result = turn.result
    latest = {(r.place, r.start, r.end): r for r in result.reports}
    scopes = [Scope.of(report, turn.asked_at) for report in latest.values()]
    show_warnings(result.reports)
    if isinstance(result, Writing):
        _show_piece(result, key, newest)
    else:
        st.container(key=f"answer:{key}").markdown(prose(result.text), anchors=False)
    for notice in notices_of(result):
        if notice.text != result.text:
            show_notice(notice)
    asked = [row for row in ON_REQUEST if row.is_named_in(turn.question)]
    if scopes:
        _show_picture(scopes, asked, now, key)
    with st.container(gap=None):
        if scopes:
            with st.expander("Table and CSV", type="compact"):
                for scope in [] if has_table(result.text) else scopes:
                    markup(heading(scope.report))
                    st.markdown(prose(table(scope, also=next(iter(asked), None))))
                data = partial(to_csv, result.reports)
                st.download_button(
                    "Download CSV", data, "weather.csv", "text/csv", f"csv:{key}", on_click="ignore"
                )
        if isinstance(result, Answer):
            _show_why(result)
    show_credit(result.reports, now)


def show_rounds(drafts: Sequence[Revision], critiques: Sequence[Critique]) -> None:
    for draft in drafts:
        left, right = st.columns(2, border=True)
        left.caption(f"Draft {draft.round}")
        left.text(draft.text)
        for critique in (each for each in critiques if each.round == draft.round):
            right.caption(f"Critique: {'approved' if critique.approved else 'changes wanted'}")
            right.text(critique.text)


def _show_picture(
    scopes: Sequence[Scope], asked: Sequence[q.Quantity], now: datetime, key: str
) -> None:
    with st.container(key=f"card:{key}"):
        if all(scope.length <= HOUR for scope in scopes):  # a moment has no time axis
            markup("".join(map(cards.summary, scopes)))
            return
        markup(figure(scopes, now, headings=[*map(cards.summary, scopes)], asked=asked))
    first = scopes[0]
    if len(scopes) == 1 and len(first.days) in DAYS_AS_CARDS and not first.report.search:
        markup(cards.days(first))


def _show_piece(piece: Writing, key: str, newest: bool) -> None:
    st.container(key=f"piece:{key}").code(piece.text, language=None, wrap_lines=True)
    limit = piece.preset in PRESETS and PRESETS[piece.preset].max_length
    size = (
        f"{tweet_length(piece.text)} of {limit} characters"
        if limit
        else f"{len(piece.text.split())} words"
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        name = f"{piece.preset}.txt"
        st.download_button("Download", piece.text, name, key=f"text:{key}", on_click="ignore")
        st.caption(f"{size} · written by {literal(piece.model)}")
    if piece.drafts:
        with st.expander("Drafts and critiques", expanded=newest, type="compact"):
            show_rounds(piece.drafts, piece.critiques)


def _show_why(answer: Answer) -> None:
    with st.expander(f"Answered by {literal(answer.model)}; check {answer.check}", type="compact"):
        lines = [
            f"Steps   {answer.steps}",
            f"Tokens  {answer.input_tokens:,} in, {answer.output_tokens:,} out",
            f"Check   {answer.check}: {OUTCOMES[answer.check]}",
            *(f"Fault   {fault}" for fault in answer.faults),
            *(f"Call    {call}\nData    {call.result}" for call in answer.calls),
        ]
        st.code(plain("\n".join(lines)), language=None, wrap_lines=True)
