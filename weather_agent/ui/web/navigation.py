"""Which tab and which conversation are open, and keeping the right part of them in view."""

from contextlib import suppress

import streamlit as st

from weather_agent.errors import InputError, StorageError
from weather_agent.results import Writing
from weather_agent.storage.threads import thread_id
from weather_agent.ui.web.visitor import Visit

TABS = HOME, CHAT, WRITE = "Home", "Chat", "Write"
TURNS = 10  # shown at first, and added by each click

# The last question is held at the top while the page grows under it, until the reader moves.
SCROLL = """<script>{ // %s
  const main = document.querySelector('[data-testid=stMain]');
  const hold = new ResizeObserver(() => {
    const last = main.querySelector('.st-key-last');
    last ? last.scrollIntoView() : main.scrollTo(0, 0);
  });
  hold.observe(main.querySelector('.stMainBlockContainer'));
  for (const move of ['wheel', 'pointerdown', 'keydown'])
    addEventListener(move, () => hold.disconnect(), {once: true, capture: true});
  const fold = '[data-collapsed=false] [data-testid=stSidebarCollapseButton] button';
  if (innerWidth < 768) document.querySelector(fold)?.click();
  else if (document.activeElement === document.body)  // the box loses the focus while it waits
    main.querySelector('.stChatInput textarea')?.focus({preventScroll: true});
}</script>"""


def follow_address(visit: Visit) -> None:
    """On arrival the address opens a conversation. From then on it follows the page."""
    state = st.session_state
    if "threads" not in state:
        state.update(threads={tab: thread_id(None) for tab in TABS}, turns=TURNS, opened=0)
        try:
            if wanted := st.query_params.get("thread"):
                open_thread(visit, thread_id(wanted))
        except InputError:
            st.toast("That address names no conversation, so here is a new one.")
    at_home = state.setdefault("tab", HOME) == HOME
    st.query_params.from_dict({} if at_home else {"thread": open_id()})


def open_id() -> str:
    return str(st.session_state.threads[st.session_state.tab])


def open_thread(visit: Visit, thread: str) -> None:
    tab = visit.jobs[thread].tab if thread in visit.jobs else CHAT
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
    job = visit.jobs.get(open_id())
    view = TABS.index(st.session_state.tab), st.session_state.opened, bool(job and job.running)
    st.container(key="scroll").html(SCROLL % str(view), unsafe_allow_javascript=True)
