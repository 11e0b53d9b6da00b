"""`web`, `serve` and `mcp`. Each is an extra."""

import os
import socket
from importlib.util import find_spec
from typing import Annotated

from typer import Option

from weather_agent.assistant import Assistant
from weather_agent.errors import MissingExtraError, SettingsError
from weather_agent.ui.commands.options import Demo, Model, Units
from weather_agent.ui.terminal import streams

# Longer than clients and proxies keep an idle connection, or we could close one as they reuse it.
IDLE_SECONDS = 120

Host = Annotated[str, Option(help="The address to listen on.")]
Port = Annotated[int, Option(min=1, max=65535)]


def web(
    host: Host = "127.0.0.1",
    port: Port = 8501,
    model: Model = None,
    units: Units = None,
    demo: Demo = None,
) -> None:
    """Open the assistant as a web page."""
    _require("web", "streamlit", "altair")
    from weather_agent.ui.web.launch import launch

    flags = {"MODEL": model, "UNITS": units, "DEMO": demo}  # the page makes its own assistant
    os.environ.update({f"WEATHER_AGENT_{k}": str(v) for k, v in flags.items() if v is not None})
    _check_settings(Assistant())
    _announce("The page", host, port)
    launch(host, port)


def serve(
    host: Host = "127.0.0.1",
    port: Port = 8000,
    model: Model = None,
    units: Units = None,
    demo: Demo = None,
) -> None:
    """Serve an HTTP API that OpenAI-style chat clients can use."""
    _require("serve", "fastapi", "uvicorn")
    import uvicorn

    from weather_agent.ui.api.app import make_app
    from weather_agent.ui.api.guard import is_loopback

    assistant = Assistant(model, units=units, demo=demo)
    if not (assistant.settings.api_token or is_loopback(host)):
        raise SettingsError(
            f"Listening on {host} would let anyone use your key. "
            "Set WEATHER_AGENT_API_TOKEN, or leave out --host."
        )
    _check_settings(assistant)
    assistant.prepare()
    _announce("The API", host, port)
    app = make_app(assistant)
    uvicorn.run(app, host=host, port=port, log_level="warning", timeout_keep_alive=IDLE_SECONDS)


def mcp(units: Units = None, demo: Demo = None) -> None:
    """Offer the weather tools to other agents, over MCP on standard input and output."""
    _require("mcp", "mcp")
    from weather_agent.ui.mcp import make_server

    assistant = Assistant(units=units, demo=demo)
    _check_settings(assistant)
    make_server(assistant).run("stdio")


def _require(extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise MissingExtraError(f"weather-agent {extra}", extra)


def _check_settings(assistant: Assistant) -> None:
    """Bad settings stop a server as it starts, not at its first request."""
    assistant.preferences.load()
    streams.note(*assistant.take_notices())


def _announce(what: str, host: str, port: int) -> None:
    family, shown = (socket.AF_INET6, f"[{host}]") if ":" in host else (socket.AF_INET, host)
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        raise SettingsError(
            f"Cannot listen on {shown}:{port} ({os.strerror(error.errno or 0)}). "
            "Choose another --host or --port."
        ) from error
    streams.note(f"{what} is at http://{shown}:{port} (Ctrl-C stops it)")
