"""The Write tab, and the box for a request. Once there is a piece, a request is for a change."""

from collections.abc import Iterator
from threading import Event as Stop
from typing import Any

import streamlit as st

from weather_agent.events import Event
from weather_agent.ui.web.conversation import show_thread, start
from weather_agent.ui.web.navigation import WRITE, go_to, open_id, thread_of
from weather_agent.ui.web.visitor import Visit
from weather_agent.writer.presets import AUTO, MAX_ROUNDS, PRESETS, ROUNDS

FIRST_HINT = "A topic, a tweet to improve, or: Leeds, Saturday"
CHANGE_HINT = "Ask for a change, such as: make it shorter"


def write_tab(visit: Visit) -> None:
    state = st.session_state
    state.has_piece = bool(show_thread(visit) or visit.under_way(open_id()))
    if state.has_piece:
        st.button("New piece", icon=":material/add:", on_click=go_to, args=[WRITE])
        return
    st.header("What shall I write?", anchor=False)
    st.markdown("Type below: an essay's topic, a tweet, or a place and a day for a briefing.")
    kinds = [AUTO, *PRESETS]
    st.segmented_control(
        "Kind", kinds, default=AUTO, required=True, format_func=str.capitalize, **_kept("kind")
    )
    with st.expander("Weather to write from, and rounds"):
        st.text_input("Place", **_kept("place"))
        st.text_input("When", **_kept("when"))
        st.slider("Most rounds", 1, MAX_ROUNDS, ROUNDS, **_kept("rounds"))


def request_box() -> None:
    hint = CHANGE_HINT if st.session_state.get("has_piece") else FIRST_HINT
    st.chat_input(hint, key="task")


def _kept(name: str) -> dict[str, Any]:
    """The options by which a field keeps its value for this piece, even while it is not shown."""
    return {"key": _key(name), "persist_state": "session"}


def _key(name: str) -> str:
    return f"{name}:{thread_of(WRITE)}"


def commission(visit: Visit, request: str) -> None:
    state, thread = st.session_state, thread_of(WRITE)
    wanted = ["rounds"] if state.get("has_piece") else ["kind", "place", "when", "rounds"]
    fields = {name: state[_key(name)] for name in wanted if _key(name) in state}
    kind = fields.pop("kind", AUTO)

    def work(stop: Stop) -> Iterator[Event]:
        return visit.assistant.stopped_by(stop).write(kind, request, thread=thread, **fields)

    start(visit, WRITE, request, work)
