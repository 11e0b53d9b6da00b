"""The page: a sidebar and two tabs."""

import streamlit as st

from weather_agent.errors import WeatherAgentError
from weather_agent.ui.web.chat_tab import chat_tab
from weather_agent.ui.web.sidebar import sidebar
from weather_agent.ui.web.visitor import visitors_assistant
from weather_agent.ui.web.write_tab import write_tab
from weather_agent.wording.markdown import inert


def page() -> None:
    st.set_page_config("weather-agent", "⛅")
    st.html("<style>.stMainBlockContainer { padding-top: 3rem }</style>")
    st.header("weather-agent", anchor=False)
    try:
        assistant = visitors_assistant()
        if assistant.settings.demo:
            st.caption("Demo mode: all weather on this page is simulated.")
        with st.sidebar:
            sidebar(assistant)
        chat, write = st.tabs(["Chat", "Write"], key="tab", on_change="rerun")
        with write:
            write_tab(assistant)
        with chat:
            conversation = st.container()
            # Pinned to the foot of the page, the box would scroll each verdict out of sight.
            question = st.chat_input("Ask about the weather", submit_mode="disable")
            with conversation:
                chat_tab(assistant, question)
    except WeatherAgentError as error:
        st.error(inert(str(error)))


if __name__ == "__main__":
    page()
