"""Makes `requests` use the certificates of `basics.trust`."""

from typing import Any

from requests import PreparedRequest
from requests.adapters import HTTPAdapter
from requests.exceptions import InvalidSchema

from weather_agent.basics.trust import ssl_context
from weather_agent.errors import ServiceError


class NetworkTransport(HTTPAdapter):
    def __init__(self) -> None:
        super().__init__(pool_maxsize=32, max_retries=0)

    def build_connection_pool_key_attributes(
        self, request: PreparedRequest, verify: Any, cert: Any = None
    ) -> Any:
        host, pool = super().build_connection_pool_key_attributes(request, True, cert)
        if host["scheme"] == "https":  # the certificates are slow to load
            pool["ssl_context"] = ssl_context()
        return host, pool

    def cert_verify(self, conn: Any, url: Any, verify: Any, cert: Any) -> None:
        """Do nothing, as our SSL context verifies. `requests` would fail on a missing file."""

    def proxy_manager_for(self, proxy: str, **proxy_kwargs: Any) -> Any:
        try:
            return super().proxy_manager_for(proxy, **proxy_kwargs)
        except InvalidSchema:
            raise ServiceError(
                "A SOCKS proxy is set (ALL_PROXY or HTTPS_PROXY), and that needs packages. "
                "Run: pip install socksio pysocks"
            ) from None
