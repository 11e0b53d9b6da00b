"""What Chat and Write share: the open thread's turns, and under them its requests under way."""

from collections import Counter
from collections.abc import Iterator, Sequence
from threading import Event as Stop

import streamlit as st

from weather_agent.events import Draft, Event, Notice, Status
from weather_agent.results import Answer, Critique, Revision
from weather_agent.storage.threads import Turn
from weather_agent.ui.web.display import literal, prose, show_notice
from weather_agent.ui.web.jobs import Job, Work
from weather_agent.ui.web.navigation import CHAT, HOME, go_to, open_id, thread_of
from weather_agent.ui.web.polling import POLL_SECONDS, is_a_poll
from weather_agent.ui.web.turns import show_question, show_result, show_rounds
from weather_agent.ui.web.visitor import Visit

MORE_TURNS = 20  # that a click adds


def ask(visit: Visit, question: str) -> None:
    if st.session_state.tab == HOME and not is_a_poll():
        go_to(CHAT)
    thread = thread_of(CHAT)

    def work(stop: Stop) -> Iterator[Event]:
        return visit.assistant.stopped_by(stop).stream(question, thread)

    start(visit, CHAT, question, work)


def start(visit: Visit, tab: str, question: str, work: Work) -> None:
    """Start a request on a tab's thread, after any that are under way there."""
    if is_a_poll():
        return
    thread, shown = thread_of(tab), visit.assistant.settings.redact(question)
    st.session_state.opened += 1  # first, as Streamlit may end the run at any use of its state
    earlier = visit.under_way(thread)
    visit.jobs[thread] = [*earlier, Job(tab, shown, work, after=earlier)]


def show_thread(visit: Visit) -> list[Turn]:
    """Show the latest turns, and return them. Only the last is in full, to keep the page quick."""
    state, thread = st.session_state, open_id()
    running = visit.under_way(thread)  # first, or a job that ends now would be in neither list
    turns = _turns(visit, thread, last=state.turns + 1)
    unanswered = [job for job in visit.jobs.get(thread, []) if job in running or job.failure]
    if len(turns) > state.turns:
        st.button(
            "Earlier turns", on_click=state.update, kwargs={"turns": state.turns + MORE_TURNS}
        )
    shown = turns[-state.turns :]
    for turn, key in zip(shown, _keys(shown), strict=True):
        newest = turn is shown[-1] and not running
        with st.container(key=f"turn:{key}"):
            show_question(turn.question)
            show_result(turn, visit.assistant.clock(), key, newest=newest)
            if newest and isinstance(turn.result, Answer) and _met_an_outage(turn.result):
                st.button("Retry", "again", on_click=ask, args=[visit, turn.question])
    for job in unanswered:
        with st.container(key=f"turn:{id(job)}"):
            show_question(job.question)
            if job in running:
                _show_progress(job)
            else:
                st.warning(literal(job.failure))
                retry = [visit, job.tab, job.question, job.work]
                st.button("Retry", f"retry:{id(job)}", on_click=start, args=retry)
    return turns


def _turns(visit: Visit, thread: str, last: int) -> list[Turn]:
    """The stored turns. A job's own result stands for the last, as it has all the notices."""
    answered = [job for job in visit.jobs.get(thread, []) if job.result]
    turns = list(visit.assistant.threads.turns(thread, last=last))
    if answered and not turns:  # it was deleted in the terminal, or in another browser
        del visit.jobs[thread]
    elif answered and (result := answered[-1].result) and result.text == turns[-1].result.text:
        turns[-1] = turns[-1]._replace(result=result)
    return turns


def _keys(turns: Sequence[Turn]) -> list[str]:
    """A name for each turn that stays the same as more are added, so that it is not redrawn."""
    keys, seen = [], Counter[float]()
    for moment in (turn.asked_at.timestamp() for turn in turns):
        seen[moment] += 1
        keys.append(f"{moment}:{seen[moment]}")
    return keys


def _met_an_outage(answer: Answer) -> bool:
    return any(call.outage for call in answer.calls)


@st.fragment(run_every=POLL_SECONDS)
def _show_progress(job: Job) -> None:
    if not job.running:
        st.rerun()
    events, status, draft = job.events[:], "Thinking", ""
    with st.container():
        for event in events:
            match event:
                case Status(text):
                    status = text
                case Draft(text):
                    draft = text
                case Notice():
                    show_notice(event)
        drafts = [event for event in events if isinstance(event, Revision)]
        show_rounds(drafts, [event for event in events if isinstance(event, Critique)])
        if draft:
            st.caption(f"*Draft, not yet checked*\n\n{prose(draft)}")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Stop", f"stop:{id(job)}", icon=":material/stop_circle:", on_click=job.stop.set)
        st.markdown(f":shimmer[{literal(status)}]")
