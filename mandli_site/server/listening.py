"""Taking a port, before anything else, so that a second copy never touches the first's data."""

import socket
import sys
from collections.abc import Iterable
from contextlib import suppress

from mandli_site.web import recognising


class AlreadyRunning(Exception):
    def __init__(self, port: int) -> None:
        self.port = port


def listen(host: str, ports: Iterable[int]) -> socket.socket:
    """On the first of the ports that is free."""
    for port in ports:
        try:
            return _bind(host, port)
        except (OSError, OverflowError) as problem:
            why = f"cannot listen on {host}:{port} ({problem})"
        if _is_held_here(port) and not recognising.doubt_about(f"http://127.0.0.1:{port}"):
            raise AlreadyRunning(port)
    sys.exit(f"mandli: {why}. Try another --port.")


def _bind(host: str, port: int) -> socket.socket:
    # macOS and Windows would let both listen, and send localhost and a tunnel to the other.
    if host == "0.0.0.0" and _is_held_here(port):
        raise OSError("another program has it")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=1024)
    listener.setblocking(False)
    return listener


def _is_held_here(port: int) -> bool:
    with suppress(OSError, OverflowError), socket.create_connection(("127.0.0.1", port), 0.5):
        return True
    return False
