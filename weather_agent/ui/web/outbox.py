"""What is sent from a box, kept by the browser until the page has taken it.

Streamlit reports a send once, and drops that report if a click or another send is close behind it,
as on a busy server or a poor connection. The outbox is reported anew with every run.
"""

import secrets
from collections.abc import Iterator
from pathlib import Path

import streamlit as st

SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def new_messages() -> Iterator[tuple[str, str]]:
    """Each one's box and text. It is taken once the caller asks for the next, so a run that is
    interrupted leaves it to the run after.
    """
    # A browser that reconnects still holds what it sent to an earlier session.
    receipt = st.session_state.setdefault("receipt", {"session": secrets.token_hex(8), "taken": 0})
    mount = st.components.v2.component("outbox", js=SCRIPT)
    outbox = mount(key="outbox", data=receipt, on_messages_change=lambda: None)
    for message in outbox.get("messages") or []:
        if message["session"] == receipt["session"] and message["number"] > receipt["taken"]:
            yield message["box"], message["text"]
            receipt["taken"] = message["number"]
