"""Telling this Mandli from whatever else may answer at an address."""

import ssl
import urllib.request
from http.client import HTTPException
from typing import Final
from urllib.error import HTTPError

import truststore
from django.utils.crypto import salted_hmac

HEADER: Final = "Mandli-Mark"
USER_AGENT: Final = "Mandli"
"""Cloudflare can turn away urllib's own name as a robot's."""


def mark() -> str:
    """The same for every process that has this data folder."""
    return salted_hmac("mandli.mark", "", algorithm="sha256").hexdigest()[:16]


def doubt_about(origin: str) -> str:
    """Why the address cannot be taken for this Mandli's, or nothing."""
    # The system's certificates, because a Python from python.org has none on a Mac.
    trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    proxies: dict[str, str] | None = None if origin.startswith("https:") else {}
    opener = urllib.request.build_opener(
        urllib.request.HTTPSHandler(context=trust), urllib.request.ProxyHandler(proxies)
    )
    request = urllib.request.Request(f"{origin}/healthz", headers={"User-Agent": USER_AGENT})
    try:
        answer = opener.open(request, timeout=10)
    except HTTPError as unhealthy:
        answer = unhealthy
    except (OSError, HTTPException) as problem:
        return str(getattr(problem, "reason", problem)) or "no answer"
    with answer:
        return "" if answer.headers[HEADER] == mark() else "something else answers there"
