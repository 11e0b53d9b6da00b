"""The top of the sidebar: home, units, the model and its key, and watches."""

import streamlit as st
from pydantic import SecretStr

from weather_agent.basics import keys
from weather_agent.errors import WeatherAgentError
from weather_agent.models import providers
from weather_agent.models.providers import BUILTIN, DEFAULT_MODEL, SPARE_MODEL
from weather_agent.settings import Settings
from weather_agent.ui.web.display import errors_shown, literal, prose
from weather_agent.ui.web.visitor import Visit
from weather_agent.watch.watchlist import Watchlist
from weather_agent.weather.units import Units

TRIAL_SECONDS = 20


def settings(visit: Visit) -> None:
    state, assistant = st.session_state, visit.assistant
    profile, model = assistant.preferences.load(), str(assistant.chosen_model)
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
    settings = visit.assistant.settings
    names = [model, *providers.fallbacks_for(providers.provider_of(model), settings)]
    able = next((name for name in names if not providers.missing_key(name, settings)), "no model")
    reason = f", as there is no key for {literal(model)}" * (able != model)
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
        if tried and _works(visit, key := keys.cleaned(pasted)):
            visit.use_key(key)
            if keep:
                keys.save(folder, key)
                overruled = key not in Settings.load().secrets
                st.caption("Saved." + " Next time, GEMINI_API_KEY wins, as it is set." * overruled)
        saved = local and keys.read(folder) in visit.assistant.settings.secrets
        if (visit.own_key or saved) and st.button("Forget the key"):
            if saved:
                keys.forget(folder)
            visit.use_key(None)
            st.rerun()


def _works(visit: Visit, key: str) -> bool:
    """A key is kept unless it is refused: an outage or a spent quota says nothing against it."""
    trial = visit.assistant.for_visitor(None).with_settings(
        gemini_api_key=SecretStr(key), fallback=BUILTIN, timeout=TRIAL_SECONDS
    )
    chosen = str(visit.assistant.chosen_model)
    trial.model = chosen if providers.provider_of(chosen) == "gemini" else DEFAULT_MODEL
    with st.spinner("Trying the key"):
        answer = trial.ask("Hello")
    if answer.model == trial.model:
        st.success(f"The key works: {literal(answer.model)} answered.")
    elif "alarm" in answer.notice_kinds.values():
        st.error("Gemini refused that key: it is mistyped, restricted or disabled. Try another.")
        return False
    else:
        st.warning(literal(" ".join(["The key is kept, but is untried.", *answer.notices[:1]])))
    return True
