"""Reading MANDLI_PUBLIC_URL."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address
from urllib.parse import urlsplit

import idna

from mandli_site.config.environment import text, warn, wrong


def public_url() -> str:
    """The origin that invitations use, as browsers write it in `Origin`, or nothing."""
    if not (url := text("MANDLI_PUBLIC_URL")):
        return ""
    with suppress(ValueError):
        parts = urlsplit(url)
        usual_port = {"http": 80, "https": 443}.get(parts.scheme)
        if usual_port and parts.hostname and parts.port != 0 and not parts.path.strip("/"):
            port = "" if parts.port in (None, usual_port) else f":{parts.port}"
            origin = f"{parts.scheme}://{_host_as_browsers_send_it(parts.hostname)}{port}"
            if "@" in parts.netloc or parts.query or parts.fragment:
                warn(f"only this much of MANDLI_PUBLIC_URL is used: {origin}")
            return origin
    raise wrong(
        "MANDLI_PUBLIC_URL", "be an address with no path, such as https://cards.example.org"
    )


def _host_as_browsers_send_it(host: str) -> str:
    """Raises ValueError for a host that no request could name, or that Django would refuse."""
    if ":" in host and "%" not in host:
        return f"[{IPv6Address(host)}]"
    if not host.isascii():
        host = idna.encode(host, uts46=True).decode()
    # Django takes a final dot off a request's host before comparing it.
    host = host.removesuffix(".")
    if not re.fullmatch(r"[a-z0-9-]+(\.[a-z0-9-]+)*", host):
        raise ValueError(host)
    # Browsers take any host that ends in a number for an address, and rewrite 10.1 or 010.0.0.1.
    ends_in_a_number = re.fullmatch(r"\d+|0x[0-9a-f]*", host.rpartition(".")[2])
    return str(IPv4Address(host)) if ends_in_a_number else host
