"""The sidebar's list of watches: how each stands, its last message, and a way to stop it."""

from datetime import datetime

import streamlit as st

from weather_agent.desk import Desk
from weather_agent.ui.web.display import errors_shown, literal, prose
from weather_agent.watch.watchlist import Saved, Watchlist
from weather_agent.wording.phrases import age


def watches(desk: Desk) -> None:
    watchlist, now = Watchlist(desk), desk.clock()
    saved = watchlist.all()
    with st.expander("Watches", icon=":material/notifications:"):
        for watch in saved:
            with st.container(gap="xxsmall"):
                st.markdown(f"**Watch {watch.id}:** {literal(watch.text)}")
                _show_state(watch, now)
                if st.button("Stop watching", f"watch:{watch.id}"):
                    with errors_shown():
                        watchlist.remove(watch.id)
                        st.rerun()
        if not saved:
            st.caption("None yet. Say: tell me when frost is coming.")
            return
        if checked := watchlist.rows.last_check:
            st.caption(f"Last checked {age(checked, now)}.")
        for line in watchlist.advice():
            st.caption(prose(line))


def _show_state(watch: Saved, now: datetime) -> None:
    if last := watch.last_message:
        st.caption(literal(f"Last message, {age(last.at, now)}: {last.fate}."))
        st.container(border=True).caption(prose(last.text))
    elif watch.watch:
        st.caption("Waiting: no message yet.")
