"""The top of the sidebar: home, units, the model and its key, and watches."""

import streamlit as st

from weather_agent.errors import WeatherAgentError
from weather_agent.models.providers import BUILTIN, DEFAULT_MODEL, SPARE_MODEL, first_with_key
from weather_agent.ui.web.display import literal
from weather_agent.ui.web.key import key_form
from weather_agent.ui.web.visitor import Visit
from weather_agent.ui.web.watches import watches
from weather_agent.weather.units import Units


def settings(visit: Visit) -> None:
    state, assistant = st.session_state, visit.assistant
    profile, model = assistant.desk().profile(), str(assistant.chosen_model)
    # The chat and the terminal change these too, so what is saved is what is shown.
    state.update(units=str(profile.units), model=model)
    systems = [str(Units().changed(system)) for system in ("metric", "uk", "imperial")]
    models = [state.setdefault("first_model", model), model, DEFAULT_MODEL, SPARE_MODEL, BUILTIN]
    field = f"home:{profile.home}"  # a new field for a new home; to set one would wipe any typing
    st.text_input(
        "Home",
        profile.home or "",
        key=field,
        placeholder="Town or postcode",
        on_change=save,
        args=[visit, "home", field],
    )
    with st.expander("Units and model", icon=":material/tune:"):
        for name, options in {"units": [*systems, state.units], "model": models}.items():
            choices = dict.fromkeys(options)
            st.selectbox(name.title(), choices, key=name, on_change=save, args=[visit, name])
    with st.expander("Gemini key", icon=":material/key:"):
        key_form(visit)
    if visit.owner is None:
        watches(assistant.desk())
    st.caption(_who_answers(visit, model))


def save(visit: Visit, name: str, widget: str = "") -> None:
    assistant, value = visit.assistant, st.session_state[widget or name].strip()
    try:
        assistant.settings.refuse_keys_in(value)
        if name == "model":
            assistant.preferences.set(name, value)
        elif value:
            toast = st.toast(literal(f"Checking {value}"), icon="spinner")  # a geocoder may be slow
            toast.toast(literal(assistant.remember(name, value)))
        else:
            assistant.preferences.unset(name)
    except WeatherAgentError as error:
        st.toast(literal(str(error)), icon=":material/error:", duration="long")


def _who_answers(visit: Visit, model: str) -> str:
    able = first_with_key(model, visit.assistant.settings) or "no model"
    reason = "" if able == model else f", as there is no key for {literal(model)}"
    return f"Answers come from **{literal(able)}**{reason}."
