from http.client import HTTPConnection

from bedside_gateway.settings import GatewaySettings
from harness.processes import listening, wait_until
from harness.servers import serve_gateway

PROXY_IDLE_SECONDS = {"Traefik": 90, "Caddy": 120}


def test_the_default_outlasts_common_proxies():
    assert GatewaySettings.model_fields["keep_alive"].default > max(PROXY_IDLE_SECONDS.values())


def test_the_setting_decides_when_an_idle_connection_is_closed(tmp_path):
    with serve_gateway(tmp_path, {}, keep_alive=1, cases="headache") as gateway:
        wait_until(lambda: listening(gateway.port), "the gateway to listen")
        connection = HTTPConnection(gateway.address, timeout=20)
        connection.request("GET", "/healthz")
        response = connection.getresponse()
        response.read()
        assert not response.will_close
        assert connection.sock.recv(1) == b""
        connection.close()
