"""`doctor` tries every endpoint, at little cost."""

import pytest

from tests.support.forecasting import rigged
from tests.support.weather_server import Reply, refusal, weight
from weather_agent.basics.deadline import Deadline
from weather_agent.errors import ServiceError
from weather_agent.ui import cli

SERVICES = "nominatim geocoding forecast archive ensemble air-quality marine nws".split()
SERVICES += ["eccc", "brightsky", "meteoalarm"]


def test_the_probes_reach_every_endpoint_cheaply_and_bypass_the_cache():
    with rigged() as rig:
        rig.use_the_public_hosts()
        probes = rig.forecaster.probes().values()
        assert all(probe(Deadline.after(30)) for probe in probes)
        assert {sent.service for sent in rig.server.requests} == set(SERVICES)
        assert sum(map(weight, rig.server.requests)) < 21

        rig.faults.update(dict.fromkeys(SERVICES, Reply(403)))
        for probe in probes:
            with pytest.raises(ServiceError, match="HTTP 403"):
                probe(Deadline.after(30))


def test_a_regional_nominatim_and_a_weather_server_with_no_geocoder_pass(services_today, capsys):
    services_today.faults.update(nominatim=Reply(body=[]), geocoding=refusal(404, "Not Found"))
    assert cli.run(["doctor"]) == 0
    assert "one region only" in capsys.readouterr().out


def test_a_stale_certificate_file_is_noted(use, capsys):
    use(SSL_CERT_FILE="gone.pem")
    assert cli.run(["doctor", "--demo"]) == 0
    assert "note  SSL_CERT_FILE" in capsys.readouterr().out
