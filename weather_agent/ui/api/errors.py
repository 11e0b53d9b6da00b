"""Errors in OpenAI's shape."""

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


def error_reply(status: int, message: str) -> JSONResponse:
    kind = TYPES.get(status, "invalid_request_error" if status < 500 else "server_error")
    error = {"message": message, "type": kind, "param": None, "code": None}
    return JSONResponse({"error": error}, status, HEADERS.get(status))


def status_of(error: Exception) -> int:
    return next((status for kind, status in STATUSES.items() if isinstance(error, kind)), 500)
