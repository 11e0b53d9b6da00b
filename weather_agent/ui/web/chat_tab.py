"""The Chat tab: the conversation so far, and the next answer as it is made."""

import streamlit as st

from weather_agent.assistant import Assistant
from weather_agent.errors import WeatherAgentError
from weather_agent.events import Draft, Notice, Status
from weather_agent.results import Answer, Result
from weather_agent.ui.web.results import show_result
from weather_agent.wording.markdown import inert

MOST_TURNS = 20
EXAMPLES = [
    "Do I need a coat in Leeds tonight?",
    "Will it rain in Tokyo this weekend?",
    "Is Lisbon or Madrid warmer tomorrow?",
    "Best time for a run in Chicago tomorrow?",
]


def chat_tab(assistant: Assistant, question: str | None) -> None:
    state = st.session_state
    if state.get("shown_thread") != state.thread:
        turns = assistant.threads.turns(state.thread, last=MOST_TURNS)
        state.update(shown_thread=state.thread, shown=[(t.question, t.result) for t in turns])
    shown: list[tuple[str, Result]] = state.shown

    for number, (asked, result) in enumerate(shown[-MOST_TURNS:]):
        _show_question(asked)
        with st.chat_message("assistant", avatar="⛅"):
            show_result(result, assistant.clock(), key=f"turn{number}")

    if question := question or state.pop("example", None):
        _show_question(question)
        with st.chat_message("assistant", avatar="⛅"):
            try:
                shown.append((question, _follow(assistant, question)))
            except WeatherAgentError as error:
                st.error(inert(str(error)))
            else:
                st.rerun()  # the sidebar may have a new home or conversation to show
    elif not shown:
        st.markdown("Ask in plain words, or try one of these:")
        for example in EXAMPLES:
            st.button(example, on_click=state.update, args=[{"example": example}])


def _show_question(question: str) -> None:
    st.chat_message("user", avatar="🙂").text(question)


def _follow(assistant: Assistant, question: str) -> Answer:
    progress, draft = st.container(), st.empty()
    with st.spinner("Thinking"):
        for event in assistant.stream(question, st.session_state.thread):
            match event:
                case Status(text) | Notice(text):
                    progress.caption(inert(text))
                case Draft(""):
                    draft.empty()
                case Draft(text):
                    draft.caption(f"*Draft, not yet checked*\n\n{inert(text)}")
    assert isinstance(event, Answer)
    return event
