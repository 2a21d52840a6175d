"""A relay on loopback that stands for a phone's network: it counts, delays and loses bytes."""

import re
import socket
import socketserver
import threading
import time
from contextlib import contextmanager, suppress
from queue import SimpleQueue

WEAK_SIGNAL = 0.3
"""Seconds in a round trip."""
_REQUEST_LINE = re.compile(rb"[A-Z]+ (\S+) HTTP/1")


class Relay(socketserver.ThreadingTCPServer):
    """Open `url` in place of the server's. `round_trip` may be changed at any time."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server, round_trip=0.0):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.port = self.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.server_port = server.port
        self.round_trip = round_trip
        # The size of each chunk, from the browser's point of view.
        self.received, self.sent = [], []
        # The path of each HTTP request, a socket's included.
        self.requests = []
        self.connections = []
        self.is_out = False

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
        for connection in self.connections:
            connection.cut()

    def go_silent(self, *, only_replies=False):
        """The open connections lose everything, and neither end is told. New ones work."""
        for connection in self.connections:
            connection.lost = {"down"} if only_replies else {"up", "down"}

    @contextmanager
    def outage(self):
        """Connections made during it are silent too, and stay so."""
        self.is_out = True
        self.go_silent()
        try:
            yield
        finally:
            self.is_out = False


class _Connection(socketserver.BaseRequestHandler):
    def handle(self):
        relay = self.server
        self.lost = {"up", "down"} if relay.is_out else set()
        # Loopback connects at once, but a real client first waits out TCP's handshake.
        self._connected_at = time.monotonic() + relay.round_trip
        with suppress(OSError), socket.create_connection(("127.0.0.1", relay.server_port)) as far:
            self._ends = (self.request, far)
            for end in self._ends:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            relay.connections.append(self)
            up = self._carry("up", self.request, far, relay.sent)
            down = self._carry("down", far, self.request, relay.received)
            for thread in (*up, *down):
                thread.join()

    def cut(self):
        for end in self._ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def _carry(self, direction, source, target, sizes):
        in_flight = SimpleQueue()

        def read():
            with suppress(OSError):
                while chunk := source.recv(65536):
                    sizes.append(len(chunk))
                    if line := _REQUEST_LINE.match(chunk):
                        self.server.requests.append(line[1].decode())
                    in_flight.put((self._arrival(), chunk))
            in_flight.put((self._arrival(), b""))

        def deliver():
            with suppress(OSError):
                while True:
                    due, chunk = in_flight.get()
                    time.sleep(max(0, due - time.monotonic()))
                    if not chunk:
                        break
                    if direction not in self.lost:
                        target.sendall(chunk)
                if direction not in self.lost:
                    target.shutdown(socket.SHUT_WR)

        threads = [threading.Thread(target=job, daemon=True) for job in (read, deliver)]
        for thread in threads:
            thread.start()
        return threads

    def _arrival(self):
        return max(time.monotonic(), self._connected_at) + self.server.round_trip / 2
