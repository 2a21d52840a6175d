import socket
from contextlib import ExitStack

import pytest

from tests.support.players import Party
from tests.support.servers import Server


@pytest.mark.parametrize("kind", ["daphne", "uvicorn"])
def test_a_server_stops_while_requests_are_in_flight(tmp_path, kind):
    with Server(tmp_path, "--server", kind) as server, Party(server) as party, ExitStack() as stack:
        address = ("127.0.0.1", server.port)
        half_sent, *clients = (
            stack.enter_context(socket.create_connection(address)) for _ in range(20)
        )
        half_sent.sendall(b"GET / HTTP/1.1\r\n")
        for client in clients:
            client.sendall(f"GET /r/{party.code}/qr.png HTTP/1.1\r\nHost: a\r\n\r\n".encode())
        assert clients[0].recv(12) == b"HTTP/1.1 200"
        server.stop()
        assert server.process.returncode == 0
    assert "Traceback" not in server.output
