"""`web`, `serve` and `mcp`. Each needs an extra, so it imports its libraries only when run."""

import gc
import os
import signal
import socket
import sys
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated

from typer import Option

from weather_agent.assistant import Assistant
from weather_agent.basics.deadline import in_background
from weather_agent.errors import MissingExtraError, SettingsError
from weather_agent.settings import PREFIX
from weather_agent.ui.commands.options import Demo, Language, Model, Units, apply_debug
from weather_agent.ui.terminal import streams

if TYPE_CHECKING:
    from fastapi import FastAPI

# Longer than clients and proxies keep an idle connection, or we could close one as they reuse it.
IDLE_SECONDS = 120
HUNG_SECONDS = 60  # a worker that is silent for this long is replaced; a busy one must not be

Host = Annotated[str, Option(metavar="ADDRESS", help="The address to listen on.")]
Port = Annotated[int, Option(metavar="N", min=1, max=65535)]
ShareKeys = Annotated[
    bool, Option("--share-keys", help="Let visitors from other machines spend your keys.")
]
Workers = Annotated[int, Option(metavar="N", min=1, max=64, help="Processes; one for each core.")]


def web(
    host: Host = "127.0.0.1",
    port: Port = 8501,
    share_keys: ShareKeys = False,
    model: Model = None,
    units: Units = None,
    language: Language = None,
    demo: Demo = None,
) -> None:
    """Open the assistant as a web page."""
    _require("web", "streamlit")
    from weather_agent.ui.web.launch import launch
    from weather_agent.ui.web.sharing import announcement

    _set_variables(model=model, units=units, language=language, demo=demo)
    assistant = Assistant()
    _check_settings(assistant)
    streams.note(announcement(assistant.settings, share_keys))
    _announce("The page", host, port)
    launch(host, port, share_keys)


def serve(
    host: Host = "127.0.0.1",
    port: Port = 8000,
    workers: Workers = 1,
    model: Model = None,
    units: Units = None,
    language: Language = None,
    demo: Demo = None,
) -> None:
    """Serve an HTTP API that OpenAI-style chat clients can use."""
    _require("serve", "fastapi", "uvicorn")
    import uvicorn

    from weather_agent.ui.api.guard import is_loopback

    _set_variables(model=model, units=units, language=language, demo=demo)
    with Assistant() as assistant:
        if token := assistant.settings.api_token:
            # Workers get this very token, as .env may change before one of them starts.
            _set_variables(api_token=token.get_secret_value())
        elif not is_loopback(host):
            raise SettingsError(
                f"Listening on {host} would let anyone use your key. "
                "Set WEATHER_AGENT_API_TOKEN, or leave out --host."
            )
        _check_settings(assistant)
        assistant.prepare()
        if workers > 1:  # they share threads, locks and Nominatim's pace only through the storage
            assistant.threads.recent(limit=1)
            assistant.threads.database.confirm_writable()
    _announce("The API", host, port)
    uvicorn.run(
        f"{__name__}:{worker_app.__name__}",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        log_level="warning",
        timeout_keep_alive=IDLE_SECONDS,
        timeout_worker_healthcheck=HUNG_SECONDS,
    )


def worker_app() -> "FastAPI":
    """Uvicorn calls this in each of `serve`'s processes."""
    from multiprocessing import parent_process

    from weather_agent.ui.api.app import make_app

    if parent := parent_process():
        apply_debug(sys.argv)
        # A killed server must not leave workers behind, holding its port.
        in_background(parent.join).add_done_callback(lambda _: signal.raise_signal(signal.SIGTERM))
    assistant = Assistant()
    assistant.prepare()
    gc.freeze()  # the libraries are never garbage, and each search of them stalls every request
    return make_app(assistant)


def mcp(units: Units = None, language: Language = None, demo: Demo = None) -> None:
    """Offer the weather tools to other agents, over MCP."""
    _require("mcp", "mcp")
    from weather_agent.ui.mcp import make_server

    assistant = Assistant(units=units, language=language, demo=demo)
    _check_settings(assistant)
    make_server(assistant).run("stdio")


def _set_variables(**settings: object) -> None:
    """Put settings in the environment, from which the page and the workers make assistants."""
    given = {name: str(value) for name, value in settings.items() if value is not None}
    os.environ.update({PREFIX + name.upper(): value for name, value in given.items()})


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
