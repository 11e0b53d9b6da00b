"""Why a model gave no usable reply, in words for the user, and what is worth trying next."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from weather_agent.basics.text import plain
from weather_agent.basics.trust import UNTRUSTED, is_certificate_failure
from weather_agent.errors import MissingExtraError, ModelError, OutOfTimeError
from weather_agent.results import NoticeKind

if TYPE_CHECKING:
    from langchain_core.messages.ai import UsageMetadata

BRIEF_PAUSE = 0.5  # seconds before the second try after a passing fault


class ReplyError(ModelError):
    """One request failed. The message completes a sentence that starts with the model's name."""

    usage: UsageMetadata | None = None  # what a useless reply cost

    def __init__(
        self,
        cause: str,
        *,
        retry_in: float | None = None,  # seconds; None when asking again would not help
        busy: bool = False,  # the wait is for a quota, and another model has its own
        spent: bool = False,  # this model should not be asked again today
        whole_provider: bool = False,  # the provider's other models would fail in the same way
        kind: NoticeKind = "info",
        hint: str = "",  # for the model, at its second try
    ) -> None:
        super().__init__(cause)
        self.retry_in = retry_in
        self.busy = busy
        self.spent = spent
        self.whole_provider = whole_provider
        self.kind = kind
        self.hint = hint


class TooLongError(ReplyError):
    def __init__(self) -> None:
        super().__init__("sent a reply that was too long to read. Try again")


def explain_loading(error: Exception) -> ReplyError:
    if isinstance(error, MissingExtraError):
        cause = f"is not installed: {str(error).rstrip('.')}"
    elif isinstance(error, ImportError) and "socksio" in str(error):
        cause = "needs packages to use your SOCKS proxy. Run: pip install socksio pysocks"
    else:
        cause = f"could not be loaded ({type(error).__name__}: {_quote(error)})"
    return ReplyError(cause, whole_provider=True)


def explain(error: Exception, provider: str, new_key: str) -> ReplyError:
    """Sort the exceptions of three SDKs by HTTP status, without importing any of them."""
    if isinstance(error, ReplyError):
        return error
    causes = list(_causes(error))
    for cause in causes:
        if isinstance(cause, TooLongError):
            return TooLongError()
        status = getattr(cause, "status_code", None) or getattr(cause, "code", None)
        if isinstance(status, int) and status >= 400:
            return _explain_status(status, cause, new_key)
    if is_certificate_failure(error):
        return ReplyError(UNTRUSTED, whole_provider=True)
    kinds = " ".join(type(cause).__name__ for cause in causes)
    if OutOfTimeError.__name__ in kinds or "Timeout" in kinds:
        return ReplyError("timed out. Try again, or raise WEATHER_AGENT_TIMEOUT")
    if "Connect" in kinds:
        advice = "Check that Ollama is running" if provider == "ollama" else "Check the network"
        return ReplyError(f"could not be reached. {advice}", whole_provider=True)
    return ReplyError(f"failed ({type(error).__name__}: {_quote(error)})", retry_in=BRIEF_PAUSE)


def _explain_status(status: int, error: BaseException, new_key: str) -> ReplyError:
    body = f"{error} {getattr(error, 'code', '')} {getattr(error, 'details', '')}"
    said = f"HTTP {status}: {_quote(error)}"
    if trouble := _account_trouble(status, body, new_key):
        return ReplyError(trouble, whole_provider=True, kind="alarm")
    if "location is not supported" in body or "unsupported_country" in body:
        return ReplyError(
            "is not supported in your region. Choose another model", whole_provider=True
        )
    if status == 403:  # the key was leaked or suspended, or may not use this model
        return ReplyError(f"refused the key ({said})", kind="alarm")
    if status == 404:
        return ReplyError("was not found: the model is unknown. Check its name")
    if status == 429 and (quota := _explain_quota(body, _delay(error))):
        return quota
    if status >= 500 or status == 408:
        return ReplyError(f"is unavailable ({said}). Try again later", retry_in=BRIEF_PAUSE)
    return ReplyError(f"refused the request ({said})")


def _account_trouble(status: int, body: str, new_key: str) -> str | None:
    if status == 401 or "API_KEY_INVALID" in body:
        return f"REJECTED THE API KEY as invalid. {new_key}"
    if re.search(r"API_KEY_\w+_BLOCKED", body):
        return f"may not be used with this key, which is restricted to other uses. {new_key}"
    if "SERVICE_DISABLED" in body or "has not been used in project" in body:
        return (
            "cannot be used, because the API is disabled in the key's project. "
            "Enable the Generative Language API in the Google Cloud console"
        )
    if status == 402 or "credits are depleted" in body or "insufficient_quota" in body:
        return "cannot be used, because the account's credit is spent. Add more on its billing page"
    return None


def _explain_quota(body: str, delay: float | None) -> ReplyError | None:
    """The order matters: a limit of 0 also names a daily quota, and a daily one names a delay."""
    if re.search(r"limit: 0\b|quotaValue\W+0\b", body):
        return ReplyError("has no free tier. Turn on billing, or choose another model")
    if "PerDay" in body:
        return ReplyError("has spent its daily quota, until midnight Pacific time", spent=True)
    if "PerMinute" in body or delay is not None:
        return ReplyError("is over its per-minute quota. Try again soon", retry_in=delay, busy=True)
    return None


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
