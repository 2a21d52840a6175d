from ipaddress import ip_network

import pytest
from asgiref.sync import async_to_sync
from django.test import Client

from mandli_site.web.proxies import ProxyHeadersMiddleware, is_from_this_machine

FORWARDED = {"x-forwarded-for": "192.0.2.9", "x-forwarded-proto": "https"}
REWRITTEN = FORWARDED | {"host": "localhost:8000", "x-forwarded-host": "cards.test"}


def understood(peer, headers):
    seen = {}

    async def application(scope, receive, send):
        seen.update(scope)

    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    scope = {"type": "http", "scheme": "http", "client": (peer, 1), "headers": encoded}
    async_to_sync(ProxyHeadersMiddleware(application).__call__)(scope, None, None)
    return f"{seen['client'][0]} {seen['scheme']}://{dict(seen['headers'])[b'host'].decode()}"


@pytest.mark.parametrize(
    ("peer", "changes", "wanted"),
    [
        ("127.0.0.1", {}, "192.0.2.9 https://cards.test"),
        ("::1", {"host": "[::1]:8000"}, "192.0.2.9 https://cards.test"),
        ("::ffff:127.0.0.1", {"host": "10.0.0.7:8000"}, "192.0.2.9 https://cards.test"),
        ("10.0.0.5", {}, "10.0.0.5 http://localhost:8000"),
        ("127.0.0.1", {"host": "kept.test"}, "192.0.2.9 https://kept.test"),
        ("127.0.0.1", {"x-forwarded-host": "a.test, b.test"}, "192.0.2.9 https://b.test"),
        ("127.0.0.1", {"x-forwarded-host": "a.test/<b>"}, "192.0.2.9 https://localhost:8000"),
        ("127.0.0.1", {"x-forwarded-for": "127.0.0.1, 192.0.2.1"}, "192.0.2.1 https://cards.test"),
        ("127.0.0.1", {"x-forwarded-for": "192.0.2.1, 127.0.0.1"}, "192.0.2.1 https://cards.test"),
        ("127.0.0.1", {"x-forwarded-for": "192.0.2.1, junk"}, "127.0.0.1 https://cards.test"),
        ("127.0.0.1", {"x-forwarded-proto": "http"}, "192.0.2.9 http://cards.test"),
    ],
)
def test_what_is_believed_with_no_settings(peer, changes, wanted):
    assert understood(peer, REWRITTEN | changes) == wanted


def test_its_own_tunnel_is_believed_whichever_proxies_are_listed(settings, monkeypatch):
    settings.MANDLI_TRUSTED_PROXIES = [ip_network("10.0.0.0/8")]
    assert understood("127.0.0.1", REWRITTEN) == "127.0.0.1 http://localhost:8000"
    monkeypatch.setattr("rooms.web.addresses._sharing", True)
    assert understood("127.0.0.1", REWRITTEN) == "192.0.2.9 https://cards.test"


@pytest.mark.parametrize(
    "sign",
    [{"Host": "cards.test"}, {"Forwarded": "for=127.0.0.1"}, {"X-Real-IP": "::1"}, FORWARDED],
)
def test_a_forwarded_request_is_not_from_this_machine(rf, sign):
    assert is_from_this_machine(rf.get("/", headers={"Host": "[::1]:8000"}))
    assert not is_from_this_machine(rf.get("/", headers=sign))


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("headers", "cookie", "cause"),
    [
        ({"Origin": "https://testserver"}, False, "needs cookies"),
        ({"Referer": "https://testserver/"}, True, "out of date"),
        ({"Origin": "https://cards.test"}, True, "another address than https://testserver"),
        ({"Referer": "https://cards.test/"}, True, "must set MANDLI_PUBLIC_URL"),
        ({"Origin": "https://a.test", "Sec-Fetch-Site": "cross-site"}, False, "another site"),
        ({"Origin": "null"}, True, "hid which page"),
        ({}, True, "hid which page"),
    ],
)
def test_a_refused_form_says_why(headers, cookie, cause):
    client = Client(enforce_csrf_checks=True)
    if cookie:
        client.get("/")
    form = {"name": "Asha", "csrfmiddlewaretoken": "a" * 32}
    response = client.post("/", form, headers=headers, secure=True)
    assert (response.status_code, cause in response.text) == (403, True)


def test_a_form_sent_over_http_to_an_https_site_is_told_the_address(settings):
    settings.MANDLI_PUBLIC_URL, settings.CSRF_COOKIE_SECURE = "https://cards.test", True
    assert "only at https://cards.test" in Client(enforce_csrf_checks=True).post("/").text
