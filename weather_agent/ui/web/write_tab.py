"""The Write tab: a task, and each draft and critique as it comes."""

import streamlit as st

from weather_agent.assistant import MAX_ROUNDS, Assistant
from weather_agent.errors import WeatherAgentError
from weather_agent.events import Event
from weather_agent.results import Critique, Revision, Writing
from weather_agent.ui.web.results import show_result
from weather_agent.wording.markdown import inert
from weather_agent.writer.presets import PRESETS


def write_tab(assistant: Assistant) -> None:
    with st.form("write"):
        task = st.text_area("Task", placeholder="A topic, a tweet to improve, or: Leeds, Saturday")
        preset = st.radio("Preset", list(PRESETS), format_func=str.capitalize, horizontal=True)
        with st.expander("Weather to write from, and rounds"):
            place, when = st.text_input("Place"), st.text_input("When")
            rounds = st.slider("Most rounds", 1, MAX_ROUNDS, 3)
        run = st.form_submit_button("Run", type="primary")

    for event in [] if run else st.session_state.get("written", []):
        _show(event, assistant)
    if run:
        st.session_state.written = []
        try:
            with st.spinner("Writing"):
                for event in assistant.write(preset, task, place=place, when=when, rounds=rounds):
                    st.session_state.written.append(event)
                    _show(event, assistant)
        except WeatherAgentError as error:
            st.error(inert(str(error)))


def _show(event: Event, assistant: Assistant) -> None:
    match event:
        case Revision(round=number, text=text):
            st.expander(f"Draft {number}", expanded=True, icon="✏️").markdown(inert(text))
        case Critique(round=number, text=text, approved=approved):
            icon = "✅" if approved else "💬"
            st.expander(f"Critique {number}", expanded=True, icon=icon).markdown(inert(text))
        case Writing():
            with st.container(border=True):
                st.subheader("Final text", anchor=False)
                show_result(event, assistant.clock(), key="writing")
