"""Learning a visitor's address and scheme from a proxy, and only from one that is configured."""

from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings


class BehindProxies:
    def __init__(self, application: Any) -> None:
        self._application = application
        public = urlsplit(settings.MANDLI_PUBLIC_URL)
        self._https_host = public.netloc if public.scheme == "https" else None

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        address, port = scope.get("client") or ("", 0)
        # From the right, because a client can put anything at the left of the list.
        hops = _header(scope, b"x-forwarded-for").split(",")
        trusted = _is_trusted(address)
        while hops and _is_trusted(address):
            address = hops.pop().strip() or address
        forwarded_https = trusted and _header(scope, b"x-forwarded-proto") == "https"
        # The public address is https whether or not its proxy says so.
        if forwarded_https or _header(scope, b"host") == self._https_host:
            scope["scheme"] = "wss" if scope["type"] == "websocket" else "https"
        await self._application(scope | {"client": (address, port)}, receive, send)


def _header(scope: dict[str, Any], name: bytes) -> str:
    values = (value.decode("latin-1") for key, value in scope["headers"] if key == name)
    return ",".join(values).lower()


def _is_trusted(address: str) -> bool:
    try:
        return any(ip_address(address) in network for network in settings.MANDLI_TRUSTED_PROXIES)
    except ValueError:
        return False
