"""A streamed answer waits for a slow reader, and not for one who has stopped."""

import socket
import sys

import psutil

from tests.support.servers import Server
from tests.support.waiting import PATIENCE, eventually

# The real `streamed`, with an answer that no buffer can hold.
ENDLESS = """
import itertools
from django.core.signals import request_started
from mandli_site import cli
from mandli_site.server import request_limits
request_limits.UNREAD_SECONDS = 1

def add_route(**_):
    from django.urls import path
    from mandli_site.urls import urlpatterns
    from rooms.web.streaming import streamed
    view = lambda request: streamed(request, itertools.repeat(bytes(256 * 1024)), "text/plain")
    urlpatterns.insert(0, path("endless", view))

request_started.connect(add_route)
cli.main()
"""


def download(server):
    reader = socket.create_connection(("127.0.0.1", server.port), timeout=PATIENCE)
    reader.sendall(b"GET /endless HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
    assert b" 200 " in reader.recv(16)
    return reader


def is_served(server, reader):
    peers = (each.raddr for each in psutil.Process(server.pid).net_connections())
    return reader.getsockname() in peers


def test_a_reader_who_stalls_is_cut_off_and_one_who_reads_on_is_not(tmp_path, server_name):
    server = Server(tmp_path, "--server", server_name, command=(sys.executable, "-c", ENDLESS))
    with server, download(server) as steady, steady.makefile("rb") as steadily:
        # Twice, so that the steady reader has been behind now and then for two deadlines.
        for _ in range(2):
            with download(server) as stalled:
                assert is_served(server, stalled)
                eventually(lambda: steadily.read(4_000_000) and not is_served(server, stalled))
        assert is_served(server, steady)
    assert "Traceback" not in server.output
