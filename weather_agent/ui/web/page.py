"""The page: a sidebar, three tabs, and a box to type in. The address names what is open."""

from pathlib import Path

import streamlit as st

from weather_agent.chart.figure import STYLE
from weather_agent.chart.symbols import symbol
from weather_agent.ui.web import chat, history, home, outbox, settings, write
from weather_agent.ui.web.conversation import ask
from weather_agent.ui.web.display import errors_shown, literal
from weather_agent.ui.web.navigation import TABS, follow_address, scroll
from weather_agent.ui.web.visitor import this_visit


def page() -> None:
    st.set_page_config("weather-agent", symbol("partly cloudy"))  # Streamlit's come from Google
    st.html(STYLE)
    st.html(Path(__file__).with_name("style.css"))
    with errors_shown():
        with st.container(key="scripts"):
            visit = this_visit()
        with st.container(key="sent"):
            for box, text in outbox.new_messages():
                (write.commission if box == "task" else ask)(visit, text)
        follow_address(visit)
        if visit.assistant.settings.demo:
            st.html('<p class="wa-demo">Simulated weather</p>')
        tabs = st.tabs(TABS, key="tab", on_change="rerun")
        views = (home.home_tab, chat.chat_tab, write.write_tab)
        for tab, view in zip(tabs, views, strict=True):
            if tab.open:
                with tab, st.container(key="body"), errors_shown():
                    view(visit)
        # Both boxes are always there and never disabled, so that no typing is lost.
        # The style sheet shows the one that belongs to the open tab.
        with st.container(key="boxes"):
            chat.question_box()
            write.request_box()
        with st.sidebar:
            for section in (settings.settings, history.history):
                with errors_shown():
                    section(visit)
        for notice in visit.assistant.take_notices():
            st.toast(literal(notice), duration="infinite")
        scroll(visit)


if __name__ == "__main__":
    page()
