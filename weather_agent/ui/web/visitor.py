"""Who is at this browser, and what outlasts their reload: their key, and work under way."""

import copy
import re
import secrets
from dataclasses import dataclass, field, replace
from threading import Event
from typing import Any, Self

import streamlit as st
from pydantic import SecretStr

from weather_agent.assistant import Assistant
from weather_agent.basics.deadline import Deadline, in_background
from weather_agent.models.providers import Providers
from weather_agent.settings import Settings
from weather_agent.ui.web.jobs import Job

THIS_MACHINE = r"(127\.0\.0\.1|localhost|::1|\[::1\](?=:))(:\d+)?"
A_YEAR = "; Max-Age=31536000"


class PageAssistant(Assistant):
    """One storage and one forecaster serve everyone, but a key or a Stop is one visitor's."""

    _stop: Event | None = None

    def with_settings(self, **changes: Any) -> Self:
        changed = copy.copy(self)
        changed.settings = self.settings.model_copy(update=changes)
        changed._providers = Providers(changed.settings, self.clock)
        return changed

    def stopped_by(self, stop: Event) -> Self:
        stoppable = copy.copy(self)
        stoppable._stop = stop
        return stoppable

    def _deadline(self) -> Deadline:
        return replace(super()._deadline(), cancelled=self._stop or Event())


@dataclass
class Visit:
    """One browser, until it is closed. It is held in memory only."""

    owner: str | None  # None on one's own machine, where the terminal's memory is used
    assistant: PageAssistant
    own_key: bool = False
    jobs: dict[str, Job] = field(default_factory=dict)  # by thread

    def use_key(self, key: str | None) -> None:
        """With None, the one that the settings have, if any."""
        secret = SecretStr(key) if key else Settings.load().gemini_api_key
        self.assistant, self.own_key = (
            self.assistant.with_settings(gemini_api_key=secret),
            bool(key),
        )


def this_visit() -> Visit:
    owner = None if _is_local() else f"web:{_cookie('weather_agent_visitor', A_YEAR)}"
    return _visit(owner, _cookie("weather_agent_session"))


@st.cache_resource(show_spinner=False, max_entries=1000, ttl="1d")
def _visit(owner: str | None, session: str) -> Visit:
    shared = _shared_assistant()
    visit = Visit(owner, shared.for_visitor(owner) if owner else shared)
    visit.use_key(None)  # one may have been saved since the server started
    return visit


@st.cache_resource(show_spinner=False)
def _shared_assistant() -> PageAssistant:
    assistant = PageAssistant()
    in_background(assistant.prepare)
    return assistant


def _is_local() -> bool:
    """Listening on this machine only, and not reached through a proxy or under another name."""
    headers = st.context.headers
    names = [st.get_option("server.address"), headers.get("Host")]
    proxied = "X-Forwarded-For" in headers or "Forwarded" in headers
    return not proxied and all(re.fullmatch(THIS_MACHINE, name or "") for name in names)


def _cookie(name: str, lifetime: str = "") -> str:
    """A random value that this browser keeps. Streamlit sees a new cookie only after a reload."""
    value = st.context.cookies.get(name, "")
    if not re.fullmatch("[0-9a-f]{32}", value):
        value = st.session_state.setdefault(name, secrets.token_hex(16))
        cookie = f"{name}={value}; SameSite=Strict{lifetime}"
        st.html(f"<script>document.cookie = '{cookie}'</script>", unsafe_allow_javascript=True)
    return value
