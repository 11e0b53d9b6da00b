"""Starts Streamlit on our page."""

import runpy
import sys
from pathlib import Path

from weather_agent.ui.web.sharing import SHARE_KEYS

OPTIONS = {
    "browser.gatherUsageStats": "false",
    "client.showErrorDetails": "none",
    "client.toolbarMode": "minimal",
    "logger.hideWelcomeMessage": "true",  # which would ask an outside service for our address
    "logger.level": "error",
    "runner.postScriptGC": "false",  # a full collection after each poll would fill a core
    "server.fileWatcherType": "none",
    "server.headless": "true",
    "server.maxMessageSize": "20",
    "theme.light.primaryColor": "#1f6fc5",
    "theme.dark.primaryColor": "#4a94e4",
    "theme.dark.backgroundColor": "#10151f",  # style.css has it too
    "theme.dark.secondaryBackgroundColor": "#1b2332",
    "theme.baseRadius": "0.75rem",
}


def launch(host: str, port: int, share_keys: bool) -> None:
    options = OPTIONS | {"server.address": host, "server.port": str(port)}
    page = Path(__file__).with_name("page.py")
    for_streamlit = [f"--{name}={value}" for name, value in options.items()]
    for_page = [SHARE_KEYS] if share_keys else []
    sys.argv[1:] = ["run", str(page), *for_streamlit, "--", *for_page]
    runpy.run_module("streamlit", run_name="__main__")  # as `python -m streamlit` does
