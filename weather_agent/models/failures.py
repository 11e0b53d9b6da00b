"""Why a model gave no usable reply, in words for the user, and what is worth trying next."""

import re
from collections.abc import Iterator
from typing import Any

from langchain_core.messages import AIMessage

from weather_agent.basics.text import plain
from weather_agent.errors import ModelError, OutOfTimeError
from weather_agent.models.providers import KEY_NAMES
from weather_agent.results import NoticeKind

BRIEF_PAUSE = 0.5  # seconds before the second try after a passing fault
REFUSALS = ("refusal", "content_filter")


class ReplyError(ModelError):
    """One request failed. The message completes a sentence that starts with the model's name."""

    def __init__(
        self,
        cause: str,
        *,
        retry_in: float | None = None,  # seconds; None when asking again would not help
        spent: bool = False,  # no use asking this model again today
        whole_provider: bool = False,  # its sister models would fail in the same way
        kind: NoticeKind = "info",
    ) -> None:
        super().__init__(cause)
        self.retry_in = retry_in
        self.spent = spent
        self.kind = kind
        self.whole_provider = whole_provider


def refuse_unusable(reply: AIMessage, provider: str) -> None:
    """Several failures arrive as an ordinary reply with nothing in it, or half of something."""
    metadata = reply.response_metadata
    finish = metadata.get("normalized_finish_reason") or metadata.get("finish_reason")
    if finish in REFUSALS or (metadata.get("prompt_feedback") or {}).get("block_reason"):
        raise ReplyError("was stopped by its safety filter. Try other words", whole_provider=True)
    if finish == "error" or (reply.invalid_tool_calls and not reply.tool_calls):
        raise ReplyError("made a malformed tool call. Try again", retry_in=0)
    if not (reply.tool_calls or plain(reply.text).strip()):
        raise ReplyError("sent an empty reply. Try again", retry_in=0)
    if provider == "gemini" and not finish:
        raise ReplyError("broke off in the middle of its reply. Try again", retry_in=0)


def explain(error: Exception, provider: str) -> ReplyError:
    """Sort the exceptions of three SDKs by HTTP status, without importing any of them."""
    if isinstance(error, ReplyError):
        return error
    causes = list(_causes(error))
    for cause in causes:
        status = getattr(cause, "status_code", None) or getattr(cause, "code", None)
        if isinstance(status, int) and status >= 400:
            return _explain_status(status, cause, provider)
    kinds = " ".join(type(cause).__name__ for cause in causes)
    if isinstance(error, OutOfTimeError) or "Timeout" in kinds:
        return ReplyError("timed out. Try again, or raise WEATHER_AGENT_TIMEOUT")
    if "Connect" in kinds:
        advice = "Check that Ollama is running" if provider == "ollama" else "Check the network"
        return ReplyError(f"could not be reached. {advice}", whole_provider=True)
    return ReplyError(f"failed ({type(error).__name__}: {_quote(error)})", retry_in=BRIEF_PAUSE)


def _explain_status(status: int, error: BaseException, provider: str) -> ReplyError:
    body = f"{error} {getattr(error, 'details', '')}"
    if status in (401, 403) or "API_KEY_INVALID" in body:
        key = KEY_NAMES.get(provider, "the key")
        return ReplyError(
            f"REJECTED THE API KEY as invalid or not allowed. Check {key}, "
            "then run weather-agent doctor",
            whole_provider=True,
            kind="alarm",
        )
    if "location is not supported" in body or "unsupported_country" in body:
        return ReplyError(
            "is not supported in your region. Choose another with --model", whole_provider=True
        )
    if status == 404:
        return ReplyError("was not found: the model is unknown. Check the name given to --model")
    if status == 429:
        if "PerDay" in body:  # only the quota's id tells; a daily one may also name a short delay
            return ReplyError("has spent its daily quota, until midnight Pacific time", spent=True)
        if "insufficient_quota" in body:
            return ReplyError("has no quota left. Check your plan", whole_provider=True)
        return ReplyError("is over its per-minute quota. Try again soon", retry_in=_delay(error))
    if status >= 500 or status == 408:
        return ReplyError(f"is unavailable (HTTP {status}). Try again later", retry_in=BRIEF_PAUSE)
    return ReplyError(f"refused the request (HTTP {status}: {_quote(error)})")


def _delay(error: BaseException) -> float | None:
    """The wait that the server asked for: Google names it in the body, others in a header."""
    headers: Any = getattr(getattr(error, "response", None), "headers", {})
    asked = f"{getattr(error, 'details', '')} Retry-After {headers.get('retry-after', '')}"
    found = re.search(r"(?:retryDelay|Retry-After)\W+(\d+(?:\.\d+)?)", asked)
    return float(found[1]) if found else None


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__


def _quote(error: BaseException) -> str:
    """The start of a message, in whole words: half of a key would escape redaction."""
    words = plain(str(getattr(error, "message", None) or error)).split()
    return " ".join(word for word in words[:30] if len(word) <= 200)
