"""The parts of the Content Security Policy that the settings cannot know."""

from contextlib import suppress
from urllib.parse import urlsplit

from csp.middleware import CSPMiddleware, PolicyParts
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBase

from rooms.web import addresses, assets


class ContentPolicyMiddleware(CSPMiddleware):
    def get_policy_parts(
        self, request: HttpRequest, response: HttpResponseBase, report_only: bool = False
    ) -> PolicyParts:
        parts = super().get_policy_parts(request, response, report_only)
        if not report_only:
            own = {"connect-src": _own_sockets(request), "script-src": [assets.watchdog().source]}
            parts.update = own | (parts.update or {})
        return parts


def _own_sockets(request: HttpRequest) -> list[str]:
    """Safari 15 does not count the site's own sockets as 'self'."""
    # A proxy may hide the host and the scheme that the browser used.
    hosts = {urlsplit(addresses.public_origin()).netloc}
    with suppress(DisallowedHost):
        hosts.add(request.get_host())
    return [
        # A policy has no way to name an IPv6 address.
        f"{scheme}:" if host.startswith("[") else f"{scheme}://{host}"
        for host in sorted(hosts - {""})
        for scheme in ("ws", "wss")
    ]
