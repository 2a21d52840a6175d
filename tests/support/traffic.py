"""A relay on loopback that counts every byte between a browser and the server."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, server_port):
        super().__init__(("127.0.0.1", 0), _Pipe)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.server_port = server_port
        self.received, self.sent = [], []


class _Pipe(socketserver.BaseRequestHandler):
    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.server_port)) as upstream:
            up = (self.request, upstream, self.server.sent)
            threading.Thread(target=_copy, args=up, daemon=True).start()
            _copy(upstream, self.request, self.server.received)


def _copy(source, target, sizes):
    with suppress(OSError):
        while chunk := source.recv(65536):
            sizes.append(len(chunk))
            target.sendall(chunk)
        target.shutdown(socket.SHUT_WR)


@contextmanager
def counted(server):
    with Relay(server.port) as relay:
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        yield relay
        relay.shutdown()


def first_visit(phone, party):
    """A guest's way from the link to a dealt table."""
    phone.join(party.code, "Guest")
    party.start()
    phone.page.wait_for_selector("#controls button:visible")
    phone.page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    phone.page.wait_for_load_state("networkidle")
