"""Learning a visitor's address, scheme and host from a proxy or tunnel that can be believed."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any, Final

from django.conf import settings
from django.http import HttpRequest

from rooms.web import addresses

_HOST: Final = re.compile(r"([a-z0-9.-]+|\[[a-f0-9.:]+\])(?::[0-9]+)?")
_SIGNS_OF_A_PROXY: Final = (
    *("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto"),
    *("X-Real-IP", "CF-Connecting-IP"),
)


class ProxyHeadersMiddleware:
    def __init__(self, application: Any) -> None:
        self._application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        address, port = scope.get("client") or ("", 0)
        trusted = _is_trusted(address)
        if trusted:
            scope = scope | {"client": (_visitor(scope, address), port)} | _original_host(scope)
        origin = f"https://{_header(scope, b'host')}"
        # The public address is https whether or not its proxy says so.
        if origin == addresses.public_origin() or (trusted and _came_by_https(scope, origin)):
            scope = scope | {"scheme": "wss" if scope["type"] == "websocket" else "https"}
        await self._application(scope, receive, send)


def is_from_this_machine(request: HttpRequest) -> bool:
    """A tunnel's visitors arrive from loopback too, so that address alone proves nothing."""
    return (
        addresses.is_loopback(request.META.get("REMOTE_ADDR", ""))
        and addresses.is_loopback(_hostname(request.headers.get("Host", "localhost")))
        and not any(name in request.headers for name in _SIGNS_OF_A_PROXY)
    )


def _visitor(scope: dict[str, Any], address: str) -> str:
    # From the right, because a client can put anything at the left of the list.
    for hop in reversed(_header(scope, b"x-forwarded-for").split(",")):
        if not _is_trusted(address) or not (earlier := _parse(hop.strip())):
            break
        address = str(earlier)
    return address


def _original_host(scope: dict[str, Any]) -> dict[str, Any]:
    """Only if the proxy rewrote Host. One that keeps it may pass on a visitor's own header."""
    forwarded = _last(scope, b"x-forwarded-host")
    if not forwarded or not _hostname(forwarded):
        return {}
    addressed = _hostname(_header(scope, b"host"))
    if not addresses.is_loopback(addressed) and not _parse(addressed):
        return {}
    others = [(name, value) for name, value in scope["headers"] if name != b"host"]
    return {"headers": [*others, (b"host", forwarded.encode("latin-1"))]}


def _came_by_https(scope: dict[str, Any], origin: str) -> bool:
    """Some proxies do not say, or speak of a later hop. A browser says which page it is on."""
    return (
        _last(scope, b"x-forwarded-proto") in ("https", "wss")
        or _header(scope, b"origin") == origin
        or _header(scope, b"referer").startswith(f"{origin}/")
    )


def _header(scope: dict[str, Any], name: bytes) -> str:
    values = (value.decode("latin-1") for key, value in scope["headers"] if key == name)
    return ",".join(values).lower()


def _last(scope: dict[str, Any], name: bytes) -> str:
    return _header(scope, name).rpartition(",")[2].strip()


def _hostname(host: str) -> str:
    """Empty if it is not a host, with or without a port."""
    found = _HOST.fullmatch(host.lower())
    return found[1].strip("[]").removesuffix(".") if found else ""


def _parse(address: str) -> IPv4Address | IPv6Address | None:
    try:
        parsed = ip_address(address)
    except ValueError:
        return None
    return getattr(parsed, "ipv4_mapped", None) or parsed


def _is_trusted(address: str) -> bool:
    if not (parsed := _parse(address)):
        return False
    listed = settings.MANDLI_TRUSTED_PROXIES
    if parsed.is_loopback and (addresses.is_sharing() or not listed):
        return True
    return any(parsed in network for network in listed)
