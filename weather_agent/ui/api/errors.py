"""Errors in OpenAI's shape."""

from typing import Any

from pydantic import BaseModel
from starlette.responses import JSONResponse

from weather_agent import errors

STATUSES: dict[type[Exception], int] = {
    errors.SettingsError: 500,
    errors.InputError: 400,
    errors.BusyError: 429,
    errors.StorageError: 503,
    errors.OutOfTimeError: 504,
    errors.WeatherAgentError: 502,
}
TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}
HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}


class Error(BaseModel):
    message: str
    type: str
    param: None = None
    code: None = None


class ErrorReply(BaseModel):
    error: Error


# For the OpenAPI document, in place of the 422 that FastAPI would promise.
DOCUMENTED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": ErrorReply, "description": "The request is wrong, or must wait"},
    "5XX": {"model": ErrorReply, "description": "The server, a service or the model failed"},
}


def error_reply(status: int, message: str) -> JSONResponse:
    kind = TYPES.get(status, "invalid_request_error" if status < 500 else "server_error")
    reply = ErrorReply(error=Error(message=message, type=kind))
    return JSONResponse(reply.model_dump(), status, HEADERS.get(status))


def status_of(error: Exception) -> int:
    return next((status for kind, status in STATUSES.items() if isinstance(error, kind)), 500)
