"""The certificates that we trust. Each HTTP library has its own default, so all are given these."""

import os
import ssl
from contextlib import suppress
from functools import cache
from pathlib import Path

import certifi

VARIABLES = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")
UNTRUSTED = (
    "has a certificate that this machine does not trust. If a proxy inspects your traffic, "
    "set SSL_CERT_FILE to the file of its certificate"
)


def ssl_context() -> ssl.SSLContext:
    """Trust the system's certificates, certifi's, and those in any file that a variable names."""
    return _context(tuple(_named_files().values()))


def stale_variables() -> list[str]:
    """The variables that name a missing file, and are therefore ignored."""
    return [name for name, path in _named_files().items() if not Path(path).exists()]


def is_certificate_failure(error: BaseException | None) -> bool:
    """Look through the chain of causes, as HTTP libraries wrap this one in errors of their own."""
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None


def _named_files() -> dict[str, str]:
    return {name: path for name in VARIABLES if (path := os.environ.get(name))}


@cache
def _context(files: tuple[str, ...]) -> ssl.SSLContext:
    context = ssl.create_default_context()
    for path in (certifi.where(), *files):
        with suppress(OSError):
            if Path(path).is_dir():
                context.load_verify_locations(capath=path)
            else:
                context.load_verify_locations(cafile=path)
    return context
