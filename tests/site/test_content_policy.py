"""The parts of the Content Security Policy that depend on the request and on the build."""

import re
from base64 import b64encode
from hashlib import sha256

import pytest

from rooms.web import addresses
from tests.support.servers import HTTP


def sources(response, directive):
    policy = response.headers["Content-Security-Policy"]
    return set(re.search(rf"{directive} ([^;]+)", policy)[1].split())


def sockets_of(*hosts):
    return {"'self'", *(f"{scheme}://{host}" for scheme in ("ws", "wss") for host in hosts)}


@pytest.mark.parametrize("host", ["192.168.1.5:8000", "laptop.local:8000", "cards.example.org"])
def test_the_sites_own_sockets_are_named(client, host):
    assert sources(client.get("/offline/", headers={"Host": host}), "connect-src") == sockets_of(
        host
    )


def test_an_ipv6_address_cannot_be_named_so_the_scheme_is(client):
    response = client.get("/offline/", headers={"Host": "[::1]:8000"})
    assert sources(response, "connect-src") == {"'self'", "ws:", "wss:"}


def test_a_host_cannot_write_its_own_policy(client):
    response = client.get("/offline/", headers={"Host": "a.test; script-src *"})
    assert sources(response, "connect-src") == {"'self'"}


def test_the_public_address_is_named_when_a_proxy_hides_it(client, settings):
    settings.MANDLI_PUBLIC_URL = "https://cards.example.org:8443"
    response = client.get("/offline/", headers={"Host": "localhost"})
    assert sources(response, "connect-src") == sockets_of("cards.example.org:8443", "localhost")


def test_a_tunnels_address_is_named_while_it_is_up(client):
    addresses.set_tunnel_origin("https://tunnel.test")
    try:
        assert "wss://tunnel.test" in sources(client.get("/offline/"), "connect-src")
    finally:
        addresses.set_tunnel_origin("")
    assert sources(client.get("/offline/"), "connect-src") == sockets_of("testserver")


def test_the_host_that_a_proxy_passes_on_is_named(daphne):
    response = HTTP.get(f"{daphne.url}/offline/", headers={"X-Forwarded-Host": "cards.test"})
    assert sources(response, "connect-src") == sockets_of("cards.test")


def test_the_one_inline_script_is_allowed_by_its_hash(client):
    response = client.get("/offline/")
    (script,) = re.findall(rb"<script>(.*?)</script>", response.content, re.DOTALL)
    digest = b64encode(sha256(script).digest()).decode()
    assert sources(response, "script-src") == {"'self'", f"'sha256-{digest}'"}
