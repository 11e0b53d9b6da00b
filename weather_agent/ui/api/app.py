"""The routes. Each caller is a visitor, and never sees the terminal user's memory."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import Annotated, Any

from anyio import to_thread
from fastapi import APIRouter, Depends, FastAPI, Query, Request
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ConfigDict
from starlette.exceptions import HTTPException
from starlette.responses import Response

from weather_agent.assistant import Assistant
from weather_agent.basics import keys
from weather_agent.desk import Include
from weather_agent.errors import WeatherAgentError
from weather_agent.results import Answer
from weather_agent.storage.callers import VISITOR
from weather_agent.storage.threads import thread_id
from weather_agent.ui.api.completions import (
    MODEL_ID,
    Completion,
    CompletionRequest,
    as_event_stream,
    background_reply,
    completion,
)
from weather_agent.ui.api.errors import DOCUMENTED, error_reply, status_of
from weather_agent.ui.api.guard import MAX_AT_ONCE, Guard
from weather_agent.ui.terminal import streams
from weather_agent.version import __version__
from weather_agent.weather.report import Report
from weather_agent.wording.markdown import result_markdown

SWEEP_SECONDS = 3600
EVENTS = "text/event-stream"


class AskRequest(BaseModel):
    question: str
    thread: str | None = None


class ForecastQuery(BaseModel):
    model_config = ConfigDict(extra="forbid")  # or a misnamed date would pass for "from now on"

    location: str = ""
    date: str = ""
    units: str = ""
    include: list[Include] = []


def make_app(assistant: Assistant) -> FastAPI:
    app = FastAPI(
        title="weather-agent",
        version=__version__,
        docs_url=None,
        redoc_url=None,
        lifespan=partial(_lifespan, assistant),
    )
    token = assistant.settings.api_token
    app.add_middleware(Guard, token=token.get_secret_value() if token else None)
    for kind in (WeatherAgentError, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, _explain)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    bearer = [Depends(HTTPBearer(auto_error=False))] if token else []  # documents the guard
    for routes in (_our_routes(assistant), _openai_routes(assistant)):
        app.include_router(routes, dependencies=bearer, responses=DOCUMENTED)
    return app


def _our_routes(assistant: Assistant) -> APIRouter:
    routes = APIRouter()

    @routes.post("/ask")
    async def ask(body: AskRequest) -> Answer:
        """A thread has a memory of its own: its turns, and any home or units stated in it."""
        thread = thread_id(body.thread)
        assistant.settings.refuse_keys_in(thread)
        return await assistant.for_visitor(VISITOR + thread).aask(body.question, thread)

    @routes.delete("/threads/{thread:path}", status_code=204)
    def delete_thread(thread: str) -> None:
        """Forget a thread, and any home or units stated in it."""
        if not assistant.callers.delete(thread):
            raise HTTPException(404, "There is no such thread.")

    @routes.get("/forecast")
    async def forecast(query: Annotated[ForecastQuery, Query()]) -> Report:
        assistant.settings.refuse_keys_in(f"{query.location} {query.date} {query.units}")
        desk = replace(assistant.for_visitor(None).desk(), language="en")  # JSON is not translated
        look_up = partial(desk.forecast, include=query.include, units=query.units)
        try:
            return await to_thread.run_sync(look_up, query.location, query.date)
        finally:
            desk.deadline.cancelled.set()  # in case the client has left

    return routes


def _openai_routes(assistant: Assistant) -> APIRouter:
    routes, redact = APIRouter(prefix="/v1"), assistant.settings.redact

    @routes.get("/models")
    async def models() -> dict[str, Any]:
        model = {"id": MODEL_ID, "object": "model", "created": 0, "owned_by": MODEL_ID}
        return {"object": "list", "data": [model]}

    @routes.post(
        "/chat/completions", response_model=Completion, responses={200: {"content": {EVENTS: {}}}}
    )
    async def complete(body: CompletionRequest) -> Completion | Response:
        """The client sends the whole conversation each time, so nothing is stored."""
        (question, history), now = body.conversation(redact), assistant.clock()
        if text := background_reply(redact(question)):
            reply = completion(text, now)
        else:
            answer = await assistant.for_visitor(None).aask(question, history=history)
            text = result_markdown(answer.text, answer.notices, answer.reports, assistant.clock())
            reply = completion(text, now, answer.input_tokens, answer.output_tokens)
        if body.stream:
            return Response(as_event_stream(reply, body.stream_options), media_type=EVENTS)
        return reply

    return routes


@asynccontextmanager
async def _lifespan(assistant: Assistant, _: FastAPI) -> AsyncIterator[None]:
    # The assistant is synchronous: each request that the guard admits may need a worker thread.
    to_thread.current_default_thread_limiter().total_tokens = MAX_AT_ONCE
    sweeping = asyncio.create_task(_delete_idle_threads(assistant))
    yield
    sweeping.cancel()


async def _delete_idle_threads(assistant: Assistant) -> None:
    while days := assistant.settings.keep_days:
        try:
            since = assistant.clock() - timedelta(days)
            await to_thread.run_sync(assistant.callers.delete_idle, since)
        except Exception as error:  # the next sweep may fare better
            streams.complain(error)
        await asyncio.sleep(SWEEP_SECONDS)


async def _explain(_: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        if fault["loc"] == ("body",):
            return error_reply(400, "Send a JSON object, with Content-Type: application/json.")
        message = f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}."
        if fault["type"] == "extra_forbidden":
            message += f" The parameters are {', '.join(ForecastQuery.model_fields)}."
        return error_reply(400, keys.redact(message))
    if isinstance(error, HTTPException):
        return error_reply(error.status_code, error.detail)
    status = status_of(error)
    if status in (500, 503):  # the details, with their paths and hosts, are for the operator
        streams.complain(error)
        return error_reply(status, "The server cannot answer just now. Its log says why.")
    return error_reply(status, str(error))
