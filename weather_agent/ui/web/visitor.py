"""Whose memory this browser gets: the terminal user's, or one of its own."""

import re
import secrets

import streamlit as st

from weather_agent.assistant import Assistant

COOKIE = "weather_agent_visitor"
THIS_MACHINE = r"(127\.0\.0\.1|localhost|::1|\[::1\](?=:))(:\d+)?"


def visitors_assistant() -> Assistant:
    if "assistant" not in st.session_state:
        shared = _shared_assistant()
        st.session_state.assistant = shared if _is_local() else shared.for_visitor(_recognise())
    assistant: Assistant = st.session_state.assistant
    return assistant


@st.cache_resource(show_spinner=False)
def _shared_assistant() -> Assistant:
    return Assistant()


def _is_local() -> bool:
    """Listening on this machine only, and not reached through a proxy or under another name."""
    headers = st.context.headers
    names = [st.get_option("server.address"), headers.get("Host")]
    proxied = "X-Forwarded-For" in headers or "Forwarded" in headers
    return not proxied and all(re.fullmatch(THIS_MACHINE, name or "") for name in names)


def _recognise() -> str:
    """A random name, kept in a cookie so that it outlasts a reload."""
    name = st.context.cookies.get(COOKIE, "")
    if not re.fullmatch("[0-9a-f]{32}", name):
        name = secrets.token_hex(16)
        cookie = f"{COOKIE}={name}; Max-Age=31536000; SameSite=Strict"
        st.html(f"<script>document.cookie = '{cookie}'</script>", unsafe_allow_javascript=True)
    return f"web:{name}"
