"""One turn on the page: the question, the words, the picture, and how they came about."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from html import escape

import streamlit as st

from weather_agent.basics.clock import HOUR
from weather_agent.basics.text import plain
from weather_agent.chart.figure import figure, heading, on_request
from weather_agent.chart.months import months_figure
from weather_agent.events import notices_of
from weather_agent.facts.scope import Scope
from weather_agent.results import OUTCOMES, Answer, Critique, Result, Revision, Writing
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
from weather_agent.weather.report import Report
from weather_agent.wording.tables import has_table, table
from weather_agent.writer.length import tweet_length
from weather_agent.writer.presets import PRESETS

DAYS_AS_CARDS = range(3, 9)


def show_question(question: str) -> None:
    st.html(f'<p class="wa-question">{escape(plain(question))}</p>')


def show_result(turn: Turn, now: datetime, key: str, *, newest: bool) -> None:
    """Of any turn but the `newest`, the details are folded away, and drawn only when opened."""
    result = turn.result
    show_warnings(result.reports)
    if isinstance(result, Writing):
        _show_piece(result, key)
    elif result.failed:
        st.warning(prose(result.text))
    else:
        st.container(key=f"answer:{key}").markdown(prose(result.text), anchors=False)
    for notice in notices_of(result):
        if notice.text != result.text and (newest or notice.kind != "standing"):
            show_notice(notice)
    if newest:
        _show_details(turn, now, key)
        return
    label = "Chart and sources" if result.reports else "Details"
    fold = st.expander(label, key=f"details:{key}", type="compact", on_change="rerun")
    if fold.open:
        with fold:
            _show_details(turn, now, key)


def _show_details(turn: Turn, now: datetime, key: str) -> None:
    result = turn.result
    scopes = _periods(turn)
    focus = result.focus.quantities if isinstance(result, Answer) else []
    asked = [row for row in q.QUANTITIES if row.column in focus or row.is_named_in(turn.question)]
    if scopes:
        _show_picture(scopes, asked, now, key)
    elif pictures := "".join(map(_own_picture, result.reports)):
        with st.container(key=f"card:{key}"):
            markup(pictures)
    with st.container(gap=None):
        if scopes:
            _show_tables(result, scopes, on_request(asked), key)
        if isinstance(result, Answer):
            _show_why(result)
        elif result.drafts:
            with st.expander("Drafts and critiques", expanded=True, type="compact"):
                show_rounds(result.drafts, result.critiques)
    show_credit(result.reports, now)


def _periods(turn: Turn) -> list[Scope]:
    """What a meteogram can show, each once. A journey is not such a period, nor are past years."""
    reports = turn.result.reports
    if any(report.journey for report in reports):  # the others are of its stops
        return []
    latest = {(r.place, r.start, r.end): r for r in reports if not r.past_years}
    return [Scope.of(report, turn.asked_at) for report in latest.values()]


def _own_picture(report: Report) -> str:
    """That of a journey, or of the months of past years. One month alone needs none."""
    if report.journey:
        return cards.journey(report)
    past = report.past_years
    return months_figure(report, past) if past and len(past.months()) > 1 else ""


def show_rounds(drafts: Sequence[Revision], critiques: Sequence[Critique]) -> None:
    for draft in drafts:
        left, right = st.columns(2, border=True)
        left.caption(f"Draft {draft.round}")
        left.text(draft.text)
        for critique in (each for each in critiques if each.round == draft.round):
            right.caption(f"Critique: {'approved' if critique.approved else 'changes wanted'}")
            right.markdown(prose(critique.text), anchors=False)


def _show_picture(
    scopes: Sequence[Scope], asked: Sequence[q.Quantity], now: datetime, key: str
) -> None:
    with st.container(key=f"card:{key}"):
        if compared := cards.are_comparable(scopes):
            markup(cards.comparison(scopes, on_request(asked)))
        if any(scope.length > HOUR for scope in scopes):  # a moment has no time axis
            titles = [*map(cards.place if compared else cards.summary, scopes)]
            markup(figure(scopes, now, headings=titles, asked=asked))
        elif not compared:
            markup("".join(map(cards.summary, scopes)))
    first = scopes[0]
    if len(scopes) == 1 and len(first.days) in DAYS_AS_CARDS and not first.report.search:
        markup(cards.days(first))


def _show_tables(
    result: Result, scopes: Sequence[Scope], also: Sequence[q.Quantity], key: str
) -> None:
    fold = st.expander("Table and CSV", key=f"table:{key}", type="compact", on_change="rerun")
    if not fold.open:
        return
    with fold:
        for scope in [] if has_table(result.text) else scopes:
            markup(heading(scope.report))
            st.markdown(prose(table(scope, also=next(iter(also), None))))
        data = partial(to_csv, result.reports)
        st.download_button(
            "Download CSV", data, "weather.csv", "text/csv", f"csv:{key}", on_click="ignore"
        )


def _show_piece(piece: Writing, key: str) -> None:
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


def _show_why(answer: Answer) -> None:
    """With no weather to hold an answer to, "check passed" would be a false comfort."""
    in_vain = not answer.reports and any(call.error for call in answer.calls)
    outcome = "the lookup failed" if in_vain else f"check {answer.check}"
    with st.expander(f"Answered by {literal(answer.model)}; {outcome}", type="compact"):
        check = "there was no data" if in_vain else f"{answer.check}: {OUTCOMES[answer.check]}"
        lines = [
            f"Steps   {answer.steps}",
            f"Tokens  {answer.input_tokens:,} in, {answer.output_tokens:,} out",
            f"Check   {check}",
            *(f"Fault   {fault}" for fault in answer.faults),
            *(f"Call    {call}\nData    {call.result}" for call in answer.calls),
        ]
        st.code(plain("\n".join(lines)), language=None, wrap_lines=True)
