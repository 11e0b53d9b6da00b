"""Who is at this browser, and what outlasts their reload: their key, and work under way."""

import re
import secrets
import sys
from concurrent.futures import Future
from dataclasses import dataclass, field
from threading import Lock
from weakref import WeakSet

import streamlit as st
from pydantic import SecretStr

from weather_agent.assistant import Assistant
from weather_agent.basics import files, keys
from weather_agent.basics.clock import DAY
from weather_agent.basics.deadline import in_background
from weather_agent.settings import Settings
from weather_agent.ui.web.jobs import Job
from weather_agent.ui.web.sharing import SHARE_KEYS, without_keys

THIS_MACHINE = r"(127\.0\.0\.1|localhost|::1|\[::1\](?=:))(:\d+)?"
IN_THE_SIDEBAR = "paste it in the sidebar, under “Gemini key”"
A_YEAR = "; Max-Age=31536000"


@dataclass(eq=False)
class Visit:
    """One browser, until it is closed. It is held in memory only."""

    owner: str | None  # None on one's own machine, where the terminal's memory is used
    _assistant: Assistant
    gets_owners_keys: bool
    own_key: SecretStr | None = None  # one that was pasted in this browser
    trial: Future[tuple[bool, str]] | None = None  # of the key that was pasted last
    jobs: dict[str, list[Job]] = field(default_factory=dict)  # by thread

    @property
    def assistant(self) -> Assistant:
        """The owner's key is read afresh, as the terminal or another browser may change it."""
        key = self.own_key
        if not key and self.gets_owners_keys:
            key = Settings.load().gemini_api_key
        if key != self._assistant.settings.gemini_api_key:
            settings = self._assistant.settings.model_copy(update={"gemini_api_key": key})
            self._assistant = self._assistant.with_settings(settings)
        return self._assistant

    def under_way(self, thread: str) -> list[Job]:
        return [job for job in self.jobs.get(thread, []) if job.running]

    def forget_key(self) -> None:
        """Stop using the key in force. For the owner it goes from the disk and every browser."""
        key, folder = self.assistant.settings.gemini_api_key, self.assistant.settings.data_dir
        self.own_key = self.trial = None
        if key and self.owner is None:
            if keys.read(folder) == key.get_secret_value():
                files.delete(folder / keys.FILE_NAME)
            with _lock:
                for visit in _owners_visits:
                    if visit.own_key == key:
                        visit.own_key = visit.trial = None


_owners_visits: WeakSet[Visit] = WeakSet()
_lock = Lock()


def this_visit() -> Visit:
    owner = None if _is_local() else f"web:{_cookie('weather_agent_visitor', A_YEAR)}"
    return _visit(owner, _cookie("weather_agent_session"))


@st.cache_resource(show_spinner=False, max_entries=1000, ttl=DAY)
def _visit(owner: str | None, session: str) -> Visit:
    if owner is None:
        visit = Visit(None, _owners_assistant(), gets_owners_keys=True)
        with _lock:
            _owners_visits.add(visit)
        return visit
    if SHARE_KEYS in sys.argv:
        return Visit(owner, _owners_assistant().for_visitor(owner), gets_owners_keys=True)
    return Visit(owner, _keyless_assistant().for_visitor(owner), gets_owners_keys=False)


@st.cache_resource(show_spinner=False)
def _owners_assistant() -> Assistant:
    assistant = Assistant()
    settings = assistant.settings.model_copy(update={"how_to_give_key": IN_THE_SIDEBAR})
    assistant = assistant.with_settings(settings)
    assistant.preferences.has_terminal = False
    in_background(assistant.prepare)
    return assistant


@st.cache_resource(show_spinner=False)
def _keyless_assistant() -> Assistant:
    owners = _owners_assistant()
    return owners.with_settings(without_keys(owners.settings))


def _is_local() -> bool:
    """Whether the page listens only on this machine, and was reached with no proxy or alias."""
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
