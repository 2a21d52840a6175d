"""A real coturn with the shipped configuration. Only inside `tests.support.namespace`."""

import socket
from contextlib import suppress

from tests.support.namespace import PHONES, RELAY
from tests.support.servers import ROOT, Service, program

SECRET = "a secret for tests"


class Coturn(Service):
    @property
    def environment(self):
        """What tells Mandli of it."""
        url = f"turn:{RELAY}:{self.port}?transport=udp"
        return {"MANDLI_TURN_URLS": url, "MANDLI_TURN_SECRET": SECRET}

    def launch(self):
        options = {
            "listening-ip": RELAY,
            "relay-ip": RELAY,
            "listening-port": self.port,
            "realm": "mandli.test",
            "static-auth-secret": SECRET,
            "pidfile": self.folder / "pid",
            "userdb": self.folder / "users",
        }
        words = [f"--{name}={value}" for name, value in options.items()]
        self._run([program("turnserver", "coturn"), "-c", ROOT / "deploy/turnserver.conf", *words])

    def is_ready(self):
        with suppress(OSError), socket.create_connection((RELAY, self.port), timeout=1):
            return True
        return False


class Echo(Service):
    """Something for coturn to relay to, on a public address and a private one."""

    PRIVATE = "10.9.0.1"

    def launch(self):
        addresses = ["-L", PHONES, "-L", self.PRIVATE]
        self._run([program("turnutils_peer", "coturn"), "-p", self.port, *addresses])

    def is_ready(self):
        with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.settimeout(0.2)
            probe.sendto(b"hello", (self.PRIVATE, self.port))
            return probe.recv(16) == b"hello"
        return False
