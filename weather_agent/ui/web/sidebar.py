"""The sidebar: home, units, model and past conversations."""

import streamlit as st

from weather_agent.assistant import Assistant
from weather_agent.errors import WeatherAgentError
from weather_agent.models.providers import BUILTIN, DEFAULT_MODEL, SPARE_MODEL, missing_key
from weather_agent.storage.threads import thread_id
from weather_agent.weather.units import Units
from weather_agent.wording.markdown import inert

MOST_THREADS = 15


def sidebar(assistant: Assistant) -> None:
    state = st.session_state
    profile, model = assistant.preferences.load(), str(assistant.chosen_model)
    # The chat and the terminal change these too, so what is saved is what is shown.
    state.update(home=profile.home or "", units=str(profile.units), model=model)
    state.setdefault("thread", thread_id(st.query_params.get("thread") or None))
    st.query_params["thread"] = state.thread  # so that a reload keeps the conversation
    state.setdefault("first_model", model)

    def save(name: str) -> None:
        try:
            if name == "model":
                assistant.preferences.set(name, state[name])
            elif state[name].strip():
                st.toast(inert(assistant.remember(name, state[name])))
            else:
                assistant.preferences.unset(name)
        except WeatherAgentError as error:
            st.toast(inert(str(error)), icon="⚠️")

    systems = [str(Units().changed(system)) for system in ("metric", "uk", "imperial")]
    units = dict.fromkeys([*systems, state.units])
    models = dict.fromkeys([state.first_model, model, DEFAULT_MODEL, SPARE_MODEL, BUILTIN])
    st.text_input("Home", key="home", placeholder="Town or postcode", on_change=save, args=["home"])
    st.selectbox("Units", units, key="units", on_change=save, args=["units"])
    st.selectbox("Model", models, key="model", on_change=save, args=["model"])
    if advice := missing_key(model, assistant.settings):
        st.caption(inert(f"No key, so the built-in model answers. {advice}"))

    st.subheader("Conversations", anchor=False)
    st.button("New conversation", on_click=_open, args=[None], width="stretch")
    for thread in assistant.threads.recent(MOST_THREADS):
        title = " ".join(thread.title.split())
        st.button(
            inert(title if len(title) <= 32 else title[:31] + "…"),
            key=f"thread:{thread.id}",
            type="tertiary",
            on_click=_open,
            args=[thread.id],
        )


def _open(thread: str | None) -> None:
    st.session_state.update(thread=thread_id(thread), tab="Chat")
