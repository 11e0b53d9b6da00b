"""One result on the page: warnings, words, chart, table and credit. No text is trusted."""

from datetime import datetime

import streamlit as st

from weather_agent import wording
from weather_agent.events import notices_of
from weather_agent.results import Answer, Result
from weather_agent.ui.export import to_csv
from weather_agent.ui.web.plot import plot, table_of
from weather_agent.wording.markdown import inert


def show_result(result: Result, now: datetime, key: str) -> None:
    reports = result.reports
    small_print = [wording.credit(report, now=now) for report in reports]
    for report in reports:
        if report.warnings and report.warnings.alerts:
            for alert in wording.warning_lines(report):
                st.error(inert(alert), icon="⚠️")
        else:
            small_print += wording.warning_lines(report)

    st.markdown(inert(result.text))
    for notice in notices_of(result):
        if notice.kind == "alarm":
            st.error(inert(notice.text))
        elif notice.kind == "info" and notice.text != result.text:
            st.caption(inert(notice.text))

    if reports:
        places = (f"**{inert(r.place.name)}**, {wording.period_label(r)}" for r in reports)
        st.caption("  \n".join(dict.fromkeys(places)))
        if chart := plot(reports):
            st.altair_chart(chart, width="stretch")
        with st.expander("Table and CSV"):
            st.dataframe(table_of(reports), hide_index=True)
            st.download_button(
                "Download CSV", to_csv(reports), "weather.csv", "text/csv", key, on_click="ignore"
            )
    if isinstance(result, Answer):
        small_print.append(f"Answered by {result.model}; check {result.check}.")
    st.caption(inert(" · ".join(line.rstrip(".") for line in dict.fromkeys(small_print))))
