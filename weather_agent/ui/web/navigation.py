"""Which tab and which conversation are open, and keeping the right part of them in view."""

from contextlib import suppress

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from weather_agent.errors import InputError, StorageError
from weather_agent.results import Writing
from weather_agent.storage.threads import thread_id
from weather_agent.ui.web.visitor import Visit

TABS = HOME, CHAT, WRITE = "Home", "Chat", "Write"
TURNS = 4  # shown at first; each one makes every answer a little slower to appear

# The last question is held at the top while the page grows under it, until the reader moves.
SCROLL = """<script>{ // %s
  const main = document.querySelector('[data-testid=stMain]');
  const hold = new ResizeObserver(() => {
    const last = [...main.querySelectorAll('[class*=st-key-turn]')].pop();
    last ? last.scrollIntoView() : main.scrollTo(0, 0);
  });
  hold.observe(main.querySelector('.stMainBlockContainer'));
  for (const move of ['wheel', 'pointerdown', 'keydown'])
    addEventListener(move, () => hold.disconnect(), {once: true, capture: true});
  const fold = '[data-collapsed=false] [data-testid=stSidebarCollapseButton] button';
  if (innerWidth < 768) document.querySelector(fold)?.click();
  else if (document.activeElement === document.body)  // only the box that is shown can take it
    for (const box of main.querySelectorAll('.stChatInput textarea'))
      box.focus({preventScroll: true});
}</script>"""


def follow_address(visit: Visit) -> None:
    """On arrival, Back and Forward, the address leads. Otherwise it follows the page."""
    state, run = st.session_state, get_script_run_ctx()
    if arrived := "threads" not in state:
        state.update(threads={tab: thread_id(None) for tab in TABS}, tabs={}, turns=TURNS, opened=0)
    if arrived or (run and run.is_history_navigation):
        state.tab = HOME
        try:
            if wanted := st.query_params.get("thread"):
                open_thread(visit, thread_id(wanted))
        except InputError:
            st.toast("That address names no conversation, so here is a new one.")
    state.tabs[open_id()] = state.tab  # nothing else tells where an empty thread belongs
    st.query_params.from_dict({} if state.tab == HOME else {"thread": open_id()})


def open_id() -> str:
    return thread_of(st.session_state.tab)


def thread_of(tab: str) -> str:
    return str(st.session_state.threads[tab])


def open_thread(visit: Visit, thread: str) -> None:
    tab = (
        visit.jobs[thread][0].tab
        if thread in visit.jobs
        else st.session_state.tabs.get(thread, CHAT)
    )
    with suppress(StorageError):  # the tab will say so
        for turn in visit.assistant.threads.turns(thread, last=1):
            tab = WRITE if isinstance(turn.result, Writing) else CHAT
    go_to(tab, thread)


def go_to(tab: str, thread: str | None = None) -> None:
    """Open a tab on `thread`, or on a new thread if none is given."""
    state = st.session_state
    state.threads[tab] = thread_id(thread)
    state.update(tab=tab, turns=TURNS, opened=state.opened + 1)


def scroll(visit: Visit) -> None:
    """Scroll to the last question. The script names the view, as only a changed one runs again."""
    state = st.session_state
    view = TABS.index(state.tab), state.opened, len(visit.under_way(open_id()))
    st.container(key="scroll").html(SCROLL % str(view), unsafe_allow_javascript=True)
