"""Whose certificates to believe. Every client gets this one answer, whatever its own default is."""

from __future__ import annotations

import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import ssl

VARIABLES = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")
UNTRUSTED = (
    "has a certificate that this machine does not trust. If a proxy inspects your traffic, "
    "set SSL_CERT_FILE to the file of its certificate"
)


def ssl_context() -> ssl.SSLContext:
    """The system's certificates, certifi's, and those in any file that a variable names."""
    return _context(tuple(_named_files().values()))


def stale_variables() -> list[str]:
    """Those that name a file which is not there. They are passed over."""
    return [name for name, path in _named_files().items() if not Path(path).exists()]


def is_certificate_failure(error: BaseException | None) -> bool:
    """HTTP libraries wrap the cause in errors of their own."""
    import ssl

    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None


def _named_files() -> dict[str, str]:
    return {name: path for name in VARIABLES if (path := os.environ.get(name))}


@cache
def _context(files: tuple[str, ...]) -> ssl.SSLContext:
    import ssl

    import certifi

    context = ssl.create_default_context()
    for path in (certifi.where(), *files):
        with suppress(OSError):
            context.load_verify_locations(**{"capath" if Path(path).is_dir() else "cafile": path})
    return context
