"""Looking in on work that runs beside the page, as Streamlit draws only when it is asked to."""

from collections.abc import Callable

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

POLL_SECONDS = 0.25


def rerun_when(ready: Callable[[], bool], every: float = POLL_SECONDS) -> None:
    """Draw the page again as soon as `ready` says so. It is asked `every` so many seconds."""

    @st.fragment(run_every=every)
    def look() -> None:
        if ready():
            st.rerun()

    look()


def is_a_poll() -> bool:
    """Whether this run is a timer's. It may carry a click, which its own run then repeats."""
    run = get_script_run_ctx()
    return bool(run and run.fragment_ids_this_run)
