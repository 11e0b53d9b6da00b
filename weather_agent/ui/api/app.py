"""The routes. Each caller is a visitor, and never sees the terminal user's memory."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any

from anyio import to_thread
from fastapi import FastAPI, Query, Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ConfigDict
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from weather_agent.assistant import Assistant
from weather_agent.errors import WeatherAgentError
from weather_agent.results import Answer
from weather_agent.storage.threads import thread_id
from weather_agent.ui.api.completions import (
    MODEL_ID,
    CompletionRequest,
    as_event_stream,
    completion,
)
from weather_agent.ui.api.errors import error_reply, status_of
from weather_agent.ui.api.guard import MAX_AT_ONCE, Guard
from weather_agent.ui.terminal import streams
from weather_agent.version import __version__
from weather_agent.weather.extras import Extra
from weather_agent.weather.report import Report


class Question(BaseModel):
    question: str
    thread: str | None = None


class Lookup(BaseModel):
    model_config = ConfigDict(extra="forbid")  # or a misnamed date would pass for "from now on"

    location: str = ""
    date: str = ""
    units: str = ""
    include: list[Extra] = []


def make_app(assistant: Assistant) -> FastAPI:
    app = FastAPI(
        title="weather-agent", version=__version__, docs_url=None, redoc_url=None, lifespan=_threads
    )
    token = assistant.settings.api_token
    app.add_middleware(Guard, token=token.get_secret_value() if token else None)
    for kind in (WeatherAgentError, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, _explain)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    @app.post("/ask")
    def ask(body: Question) -> Answer:
        """A thread has a memory of its own: its turns, and any home or units stated in it."""
        thread = thread_id(body.thread)
        return assistant.for_visitor(f"api:{thread}").ask(body.question, thread)

    @app.get("/forecast")
    def forecast(query: Annotated[Lookup, Query()]) -> Report:
        desk = assistant.for_visitor(None).desk()
        return desk.forecast(query.location, query.date, include=query.include, units=query.units)

    @app.get("/v1/models")
    async def models() -> dict[str, Any]:
        model = {"id": MODEL_ID, "object": "model", "created": 0, "owned_by": MODEL_ID}
        return {"object": "list", "data": [model]}

    @app.post("/v1/chat/completions")
    def complete(body: CompletionRequest) -> Response:
        """The client sends the whole conversation each time, so nothing is stored."""
        question, history = body.conversation()
        answer = assistant.for_visitor(None).ask(question, history=history)
        reply = completion(answer, assistant.clock())
        if body.stream:
            events = as_event_stream(reply, body.stream_options)
            return Response(events, media_type="text/event-stream")
        return JSONResponse(reply)

    return app


@asynccontextmanager
async def _threads(_: FastAPI) -> AsyncIterator[None]:
    """The assistant is synchronous: each request that the guard admits gets a worker thread."""
    to_thread.current_default_thread_limiter().total_tokens = MAX_AT_ONCE
    yield


async def _explain(_: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        if fault["loc"] == ("body",):
            return error_reply(400, "Send a JSON object, with Content-Type: application/json.")
        message = f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}."
        if fault["type"] == "extra_forbidden":
            message += f" The parameters are {', '.join(Lookup.model_fields)}."
        return error_reply(400, message)
    if isinstance(error, HTTPException):
        return error_reply(error.status_code, error.detail)
    status = status_of(error)
    if status in (500, 503):  # the details, with their paths and hosts, are for the operator
        streams.complain(error)
        return error_reply(status, "The server cannot answer just now. Its log says why.")
    return error_reply(status, str(error))
