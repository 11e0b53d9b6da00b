"""The Chat tab, and the box for a question, which Home shares."""

import streamlit as st

from weather_agent.ui.web.conversation import ask, show_thread
from weather_agent.ui.web.navigation import open_id
from weather_agent.ui.web.visitor import Visit

EXAMPLES = [
    "Do I need a coat in Leeds tonight?",
    "Will it rain in Tokyo this weekend?",
    "Is Lisbon or Madrid warmer tomorrow?",
    "Best time for a run in Chicago tomorrow?",
]


def chat_tab(visit: Visit) -> None:
    if not show_thread(visit) and open_id() not in visit.jobs:
        st.header("What would you like to know?", anchor=False)
        examples(visit)


def examples(visit: Visit) -> None:
    st.caption("Ask in plain words, or try one of these:")
    with st.container(horizontal=True):
        for example in EXAMPLES:
            st.button(example, on_click=ask, args=[visit, example])


def question_box() -> None:
    st.chat_input("Ask about the weather", key="box")
