"""Finding an address that another phone can reach."""

import socket
from ipaddress import IPv4Address, ip_address, ip_network
from pathlib import Path
from typing import Final
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings

DEFAULT_PORT: Final = 8000
_VIRTUAL_ADAPTERS: Final = (
    *("br-", "bridge", "docker", "tailscale", "tap", "tun", "utun"),
    *("vbox", "veth", "virbr", "virtualbox", "vmnet", "vmware", "hyper-v", "wg", "zt"),
)
_HOME_NETWORKS: Final = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_LOCAL_NAMES: Final = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localhost")

_sharing = False
_tunnel_origin = ""


def set_sharing(is_on: bool) -> None:
    global _sharing
    _sharing = is_on


def is_sharing() -> bool:
    """Whether this process keeps a tunnel open, or is trying to."""
    return _sharing


def set_tunnel_origin(origin: str) -> None:
    """`mandli serve --share` says where its tunnel is, or with "" that it is down."""
    global _tunnel_origin
    _tunnel_origin = origin


def public_origin() -> str:
    """The address that this process was given, or got from its tunnel. It may have neither."""
    return settings.MANDLI_PUBLIC_URL or _tunnel_origin


def works_anywhere(url: str) -> bool:
    """Whether the address is one of the internet's, and not of a home network."""
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith(_LOCAL_NAMES)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def shareable(origin: str) -> str:
    """The origin to put in invitations, for a request that came to `origin`."""
    if public := public_origin():
        return public
    parts = urlsplit(origin)
    if _only_works_here(parts.hostname or ""):
        port = origin.rpartition(":")[2]
        return on_local_network(int(port) if port.isdecimal() and len(port) < 6 else 80)
    return origin


def served_origin() -> str:
    """Where `mandli serve` is serving, or last was. For commands, which have no request."""
    return public_origin() or remembered_origin() or on_local_network(DEFAULT_PORT)


def remembered_origin() -> str:
    try:
        return _origin_file().read_text().strip()
    except FileNotFoundError:
        return ""


def remember_origin(origin: str) -> None:
    _origin_file().write_text(f"{origin}\n")


def _origin_file() -> Path:
    return Path(settings.DATA_DIR) / "address"


def on_local_network(port: int) -> str:
    host = settings.MANDLI_LISTEN_HOST
    if _only_works_here(host):
        host = _best_adapter_address() or f"{socket.gethostname().partition('.')[0]}.local"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _only_works_here(host: str) -> bool:
    return host in ("", "0.0.0.0", "::") or is_loopback(host)


def _best_adapter_address() -> str | None:
    candidates = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), _home_rank(address), address)
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4)
        if not address.is_loopback and not address.is_link_local
    ]
    return str(min(candidates)[-1]) if candidates else None


def _home_rank(address: IPv4Address) -> int:
    ranks = (rank for rank, network in enumerate(_HOME_NETWORKS) if address in network)
    return next(ranks, len(_HOME_NETWORKS))
