"""The top of the sidebar: home, units, the model and its key, and watches."""

import streamlit as st
from pydantic import SecretStr

from weather_agent.basics import keys
from weather_agent.errors import WeatherAgentError
from weather_agent.models.providers import BUILTIN, DEFAULT_MODEL, SPARE_MODEL, first_with_key
from weather_agent.settings import Settings
from weather_agent.ui.web.display import errors_shown, literal, prose
from weather_agent.ui.web.visitor import Visit
from weather_agent.watch.watchlist import Watchlist
from weather_agent.weather.units import Units


def settings(visit: Visit) -> None:
    state, assistant = st.session_state, visit.assistant
    profile, model = assistant.desk().profile(), str(assistant.chosen_model)
    # The chat and the terminal change these too, so what is saved is what is shown.
    state.update(home=profile.home or "", units=str(profile.units), model=model)
    systems = [str(Units().changed(system)) for system in ("metric", "uk", "imperial")]
    models = [state.setdefault("first_model", model), model, DEFAULT_MODEL, SPARE_MODEL, BUILTIN]
    st.text_input(
        "Home", key="home", placeholder="Town or postcode", on_change=save, args=[visit, "home"]
    )
    with st.expander("Units and model", icon=":material/tune:"):
        for name, options in {"units": [*systems, state.units], "model": models}.items():
            choices = dict.fromkeys(options)
            st.selectbox(name.title(), choices, key=name, on_change=save, args=[visit, name])
    with st.expander("Gemini key", icon=":material/key:"):
        _key_form(visit)
    if visit.owner is None:
        _watches(Watchlist(assistant.desk()))
    st.caption(_who_answers(visit, model))


def save(visit: Visit, name: str, widget: str = "") -> None:
    assistant, value = visit.assistant, st.session_state[widget or name].strip()
    try:
        assistant.settings.refuse_keys_in(value)
        if name == "model":
            assistant.preferences.set(name, value)
        elif value:
            st.toast(literal(assistant.remember(name, value)))
        else:
            assistant.preferences.unset(name)
    except WeatherAgentError as error:
        st.toast(literal(str(error)), icon=":material/error:", duration="long")


def _watches(watchlist: Watchlist) -> None:
    with st.expander("Watches", icon=":material/notifications:"):
        for watch in (saved := watchlist.all()):
            st.text(watch.text)
            if st.button("Remove", f"watch:{watch.id}"):
                watchlist.remove(watch.id)
                st.rerun()
        for line in (
            watchlist.advice() if saved else ["None yet. Say: tell me when frost is coming."]
        ):
            st.caption(prose(line))


def _who_answers(visit: Visit, model: str) -> str:
    able = first_with_key(model, visit.assistant.settings) or "no model"
    reason = "" if able == model else f", as there is no key for {literal(model)}"
    return f"Answers come from **{literal(able)}**{reason}."


def _key_form(visit: Visit) -> None:
    folder, local = visit.assistant.settings.data_dir, visit.owner is None
    with st.form("key", clear_on_submit=True, border=False):
        st.caption(
            "[Get a free key](https://aistudio.google.com/apikey). It lasts until you close "
            f"this browser{'' if local else ', is yours alone, and is never stored'}."
        )
        pasted = st.text_input("Key", type="password", autocomplete="off")
        keep = local and st.checkbox("Save it on this machine")
        tried = st.form_submit_button("Try it", type="primary")
    with errors_shown():
        if tried:
            _take_key(visit, keys.cleaned(pasted), keep)
    with errors_shown():
        saved = local and keys.read(folder) in visit.assistant.settings.secrets
        if (visit.own_key or saved) and st.button("Forget the key"):
            visit.forget_key()
            st.rerun()


def _take_key(visit: Visit, key: str, keep: bool) -> None:
    """A key that Gemini refuses is neither used nor saved."""
    from weather_agent.models.trial import try_key

    settings = visit.assistant.settings
    with st.spinner("Trying the key"):
        doubt = try_key(key, settings, str(visit.assistant.chosen_model))
    if doubt:
        st.warning(literal(doubt))
    else:
        st.success("The key works.")
    visit.own_key = SecretStr(key)
    if not keep:
        return
    keys.save(settings.data_dir, key)
    if Settings.load().gemini_api_key == visit.own_key:
        visit.own_key = None  # from now on, this browser follows the saved key
        st.caption("Saved.")
    else:
        st.caption("Saved. Next time, GEMINI_API_KEY wins, as it is set.")
