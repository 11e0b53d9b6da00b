"""The rest of the sidebar: conversations to find, open and delete."""

from contextlib import suppress
from itertools import islice

import streamlit as st

from weather_agent.basics.clock import HOUR
from weather_agent.basics.text import folded
from weather_agent.errors import StorageError
from weather_agent.storage.threads import ALL, Thread, Threads
from weather_agent.ui.web.display import errors_shown, literal
from weather_agent.ui.web.navigation import CHAT, go_to, open_id, open_thread
from weather_agent.ui.web.visitor import Visit
from weather_agent.wording.phrases import joined, short_date, short_place

THREADS = 15  # shown at first, and added by each click


def history(visit: Visit) -> None:
    state, threads = st.session_state, visit.assistant.threads
    st.button(
        "New conversation", icon=":material/add:", on_click=go_to, args=[CHAT], width="stretch"
    )
    search = st.text_input(
        "Search", placeholder="Search conversations", label_visibility="collapsed"
    )
    words, most = folded(search).split(), state.setdefault("most_threads", THREADS)
    stored = threads.recent(ALL if words else most + 1)
    unanswered = [
        Thread(name, jobs[0].question, 0, visit.assistant.clock())
        for name, jobs in reversed(list(visit.jobs.items()))
        if not any(job.result for job in jobs) and name not in {thread.id for thread in stored}
    ]
    matching = (
        thread
        for thread in unanswered + stored
        if not words or _has_words(threads, visit.owner, thread, words)
    )
    found = list(islice(matching, most + 1))
    with st.container(key="threads", gap="xxsmall"):
        for thread in found[:most]:
            _row(visit, thread)
    if found[most:]:
        st.button(
            "More conversations", on_click=state.update, kwargs={"most_threads": most + THREADS}
        )
    elif words and not found:
        st.caption("No conversation has those words.")


def _row(visit: Visit, thread: Thread) -> None:
    place = _latest_places(visit.assistant.threads, thread)
    which = [visit, thread.id]
    about = literal(joined([place, short_date(thread.updated_at)], " · "))
    with st.container(horizontal=True, wrap=False, gap=None, vertical_alignment="center"):
        st.button(
            f"{literal(thread.title[:80])} *{about}*",
            key=f"thread:{thread.id}",
            type="secondary" if thread.id == open_id() else "tertiary",
            width="stretch",
            wrap=True,
            on_click=open_thread,
            args=which,
        )
        with st.popover(":material/delete:", type="tertiary", key=f"menu:{thread.id}"):
            st.button("Delete for good", f"delete:{thread.id}", on_click=_delete, args=which)


def _delete(visit: Visit, thread: str) -> None:
    for job in visit.jobs.pop(thread, []):
        job.stop.set()
    with errors_shown():
        visit.assistant.threads.delete(thread)


def _latest_places(threads: Threads, thread: Thread) -> str:
    with suppress(StorageError):  # a damaged thread is still listed, so that it can be deleted
        for turn in threads.turns(thread.id, last=1):
            return joined(dict.fromkeys(map(short_place, turn.result.reports)))
    return ""


@st.cache_data(show_spinner=False, max_entries=5000, ttl=HOUR)
def _has_words(_threads: Threads, owner: str | None, thread: Thread, words: list[str]) -> bool:
    """The cache keeps only this yes or no, under a hash of all the arguments but `_threads`."""
    said = [thread.title]
    with suppress(StorageError):
        for _, question, result in _threads.turns(thread.id):
            said += [question, result.text, *map(short_place, result.reports)]
    text = folded(" ".join(said))
    return all(word in text for word in words)
