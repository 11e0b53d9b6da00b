"""Certificates, proxies, and how we name ourselves."""

import ssl
from importlib.util import find_spec

import pytest
import trustme

from tests.support.forecasting import Rig, rigged
from tests.support.weather_server import WeatherServer
from weather_agent.basics import trust
from weather_agent.errors import ServiceError
from weather_agent.services import transport


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    for name in (*trust.VARIABLES, "no_proxy", "NO_PROXY", "http_proxy", "HTTP_PROXY"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def secure(tmp_path):
    """Makes a rig whose server has a certificate for some host, signed by ca.pem."""
    authority, server = trustme.CA(), WeatherServer()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    server.use_tls(context)

    def secure(host="127.0.0.1"):
        authority.issue_cert(host).configure_cert(context)
        return Rig(server)

    with server:
        yield secure


@pytest.mark.parametrize("variable", trust.VARIABLES)
def test_any_variable_adds_trust_and_stale_ones_are_passed_over(secure, use, tmp_path, variable):
    use(**dict.fromkeys(trust.VARIABLES, tmp_path / "gone.pem") | {variable: tmp_path / "ca.pem"})
    assert secure().report("Chicago").warnings.status == "checked"


def test_a_certificate_that_is_not_trusted_is_named(secure):
    with pytest.raises(ServiceError, match=r"certificate.*SSL_CERT_FILE"):
        secure().report("1, 2")


def test_a_certificate_for_another_host_is_refused(secure, use, tmp_path):
    use(SSL_CERT_FILE=tmp_path / "ca.pem")
    with pytest.raises(ServiceError, match="certificate"):
        secure("example.org").report("1, 2")


def test_plain_http_loads_no_certificates(monkeypatch):
    monkeypatch.setattr(transport, "ssl_context", None)
    with rigged() as rig:
        assert rig.report().hours


@pytest.mark.skipif(find_spec("socks") is not None, reason="PySocks is installed")
def test_a_socks_proxy_without_its_library_is_named(use):
    with rigged() as rig:
        use(all_proxy=rig.server.url.replace("http", "socks5"))
        with pytest.raises(ServiceError, match=r"SOCKS.*pip install socksio pysocks"):
            rig.report()


def test_every_service_is_given_the_contact():
    with rigged() as rig:
        rig.configure(contact="me@example.org")
        rig.report("Chicago")
    agents = [sent.headers["User-Agent"] for sent in rig.server.requests]
    assert [agent.endswith("; me@example.org)") for agent in agents] == [True] * 3
