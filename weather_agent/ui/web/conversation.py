"""The Chat and Write tabs: a thread's turns, the request under way, and a box for the next."""

from collections.abc import Iterator
from threading import Event as Stop

import streamlit as st

from weather_agent.events import Draft, Event, Notice, Status
from weather_agent.results import Critique, Revision, Writing
from weather_agent.storage.threads import Turn
from weather_agent.ui.web.display import errors_shown, literal, prose, show_notice
from weather_agent.ui.web.jobs import Job, Work
from weather_agent.ui.web.navigation import CHAT, HOME, TURNS, WRITE, go_to, open_id
from weather_agent.ui.web.turns import show_question, show_result, show_rounds
from weather_agent.ui.web.visitor import Visit
from weather_agent.writer.presets import MAX_ROUNDS, PRESETS, ROUNDS

POLL_SECONDS = 0.5
EXAMPLES = [
    "Do I need a coat in Leeds tonight?",
    "Will it rain in Tokyo this weekend?",
    "Is Lisbon or Madrid warmer tomorrow?",
    "Best time for a run in Chicago tomorrow?",
]


def chat_tab(visit: Visit) -> None:
    with st.container(key="body"), errors_shown():
        if not _show_thread(visit) and open_id() not in visit.jobs:
            st.header("What would you like to know?", anchor=False)
            examples(visit)
    question_box(visit)


def examples(visit: Visit) -> None:
    st.caption("Ask in plain words, or try one of these:")
    with st.container(horizontal=True):
        for example in EXAMPLES:
            st.button(example, on_click=_ask, args=[visit, example])


def question_box(visit: Visit) -> None:
    st.chat_input(
        "Ask about the weather",
        key="box",
        disabled=_busy(visit),
        on_submit=lambda: _ask(visit, st.session_state.box),
    )


def write_tab(visit: Visit) -> None:
    """Once there is a piece, a request is for a change to it."""
    preset, place, when, rounds = "essay", "", "", ROUNDS
    with st.container(key="body"):
        pieces = [turn.result for turn in _show_thread(visit) if isinstance(turn.result, Writing)]
        if pieces:
            preset = pieces[-1].preset
            st.button("New piece", icon=":material/add:", on_click=go_to, args=[WRITE])
        elif not _busy(visit):
            st.header("What shall I write?", anchor=False)
            st.markdown("Choose a kind, and type below. A critic reviews each draft.")
            preset = st.segmented_control(
                "Kind", PRESETS, default=preset, required=True, format_func=str.capitalize
            )
            with st.expander("Weather to write from, and rounds"):
                place, when = st.text_input("Place"), st.text_input("When")
                rounds = st.slider("Most rounds", 1, MAX_ROUNDS, rounds)

    first = "A topic, a tweet to improve, or: Leeds, Saturday"
    hint = "Ask for a change, such as: make it shorter" if pieces else first
    if request := st.chat_input(hint, key="task", disabled=_busy(visit)):
        thread = open_id()

        def work(stop: Stop) -> Iterator[Event]:
            writer = visit.assistant.stopped_by(stop)
            return writer.write(
                preset, request, place=place, when=when, rounds=rounds, thread=thread
            )

        _start(visit, request, work)
        st.rerun()


def _ask(visit: Visit, question: str) -> None:
    if st.session_state.tab == HOME:
        go_to(CHAT)
    thread = open_id()
    _start(visit, question, lambda stop: visit.assistant.stopped_by(stop).stream(question, thread))


def _start(visit: Visit, question: str, work: Work) -> None:
    assistant, state = visit.assistant, st.session_state
    shown = assistant.settings.redact(question)
    visit.jobs[open_id()] = Job(state.tab, shown, assistant.clock(), work)
    state.opened += 1


def _busy(visit: Visit) -> bool:
    return open_id() in visit.jobs and visit.jobs[open_id()].running


def _show_thread(visit: Visit) -> list[Turn]:
    state, thread = st.session_state, open_id()
    job = visit.jobs.get(thread)
    running, result = (job.running, job.result) if job else (False, None)
    turns = list(visit.assistant.threads.turns(thread, last=state.turns + 1))
    if job and (running or result):
        stored = [turn for turn in turns if turn.asked_at >= job.asked_at]
        turns = [turn for turn in turns if turn not in stored]
        if result:
            if stored:  # the job's result has all the notices
                turns += [Turn(job.asked_at, job.question, result), *stored[1:]]
            else:  # the thread was deleted in the terminal, or in another browser
                del visit.jobs[thread]
            job = None
    if len(turns) > state.turns:
        st.button("Earlier turns", on_click=state.update, kwargs={"turns": state.turns + 2 * TURNS})
    for age, turn in reversed(list(enumerate(turns[::-1][: state.turns]))):
        with st.container(key=None if age or job else "last"):
            show_question(turn.question)
            show_result(turn, visit.assistant.clock(), f"{thread}:{age}", newest=age == 0)
    if job:
        with st.container(key="last"):
            show_question(job.question)
            if running:
                _show_progress(job)
            else:
                st.warning(literal(job.failure))
                st.button("Retry", on_click=_start, args=[visit, job.question, job.work])
    return turns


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
        st.button("Stop", icon=":material/stop_circle:", on_click=job.stop.set)
        st.markdown(f":shimmer[{literal(status)}]")
