"""The sidebar's form for a Gemini key. A key is tried beside the page, so no click can lose it."""

from concurrent.futures import Future

import streamlit as st
from pydantic import SecretStr

from weather_agent.basics import keys
from weather_agent.basics.deadline import in_background
from weather_agent.settings import Settings
from weather_agent.ui.web.display import errors_shown, literal
from weather_agent.ui.web.polling import rerun_when
from weather_agent.ui.web.visitor import Visit

Outcome = tuple[bool, str]  # whether the key is known to work, and what to say


def key_form(visit: Visit) -> None:
    folder, local = visit.assistant.settings.data_dir, visit.owner is None
    with st.form("key", clear_on_submit=True, border=False):
        st.caption(
            "[Get a free key](https://aistudio.google.com/apikey). It lasts until you close "
            f"this browser{'' if local else ', is yours alone, and is never stored'}."
        )
        st.text_input("Key", key="pasted", type="password", autocomplete="off")
        if local:
            st.checkbox("Save it on this machine", key="keep")
        st.form_submit_button("Try it", type="primary", on_click=_start_trial, args=[visit])
    with st.container(), errors_shown():
        if visit.trial:
            _show_trial(visit.trial)
    with errors_shown():
        saved = local and keys.read(folder) in visit.assistant.settings.secrets
        if (visit.own_key or saved) and st.button("Forget the key"):
            visit.forget_key()
            st.rerun()


def _start_trial(visit: Visit) -> None:
    pasted, keep = st.session_state.pasted, st.session_state.get("keep", False)
    visit.trial = in_background(lambda: _take_key(visit, keys.cleaned(pasted), keep))


def _show_trial(trial: Future[Outcome]) -> None:
    if not trial.done():
        st.markdown(":shimmer[Trying the key]")
        rerun_when(trial.done)
    else:
        works, words = trial.result()
        (st.success if works else st.warning)(literal(words))


def _take_key(visit: Visit, key: str, keep: bool) -> Outcome:
    """A key that Gemini refuses is neither used nor saved."""
    from weather_agent.models.trial import try_key

    settings = visit.assistant.settings
    doubt = try_key(key, settings, str(visit.assistant.chosen_model))
    visit.own_key, words = SecretStr(key), doubt or "The key works."
    if keep:
        keys.save(settings.data_dir, key)
        words += " Saved."
        if Settings.load().gemini_api_key == visit.own_key:
            visit.own_key = None  # from now on, this browser follows the saved key
        else:
            words += " Next time, GEMINI_API_KEY wins, as it is set."
    return not doubt, words
