"""Requests that are too large or too slow, with no proxy in front and little memory to spare."""

import http.client
import itertools
import json
import socket
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
import pytest

from tests.support.players import Party
from tests.support.servers import HTTP, Server
from tests.support.waiting import PATIENCE

MB = 1024 * 1024
POST = b"POST /api/rooms HTTP/1.1\r\nHost: 127.0.0.1\r\n"
GET = b"GET /healthz HTTP/1.1\r\nHost: 127.0.0.1\r\n"
JSON = b"Content-Type: application/json\r\n"
MULTIPART = b"Content-Type: multipart/form-data; boundary=b\r\n"
DECLARED = b"Content-Length: %d\r\n\r\n" % (200 * MB)
CHUNKED = b"Transfer-Encoding: chunked\r\n\r\n"
UPGRADE = b"GET /ws/rooms/A/ HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
FILLER = b"x" * MB
IMPATIENT = """
from mandli_site import cli
from mandli_site.server import request_limits
request_limits.REQUEST_SECONDS = request_limits.IDLE_SECONDS = 2
cli.main()
"""


@pytest.fixture(scope="module", params=["daphne", "uvicorn"])
def capped(request, tmp_path_factory):
    folder, command = tmp_path_factory.mktemp("capped"), (sys.executable, "-c", IMPATIENT)
    with Server(folder, "--server", request.param, command=command) as server:
        with Party(server) as party:
            party.start().move()
        process = psutil.Process(server.process.pid)
        # Room for some more threads' stacks, and for no 200 MB body.
        cap = process.memory_info().data + 150 * MB
        process.rlimit(psutil.RLIMIT_DATA, (cap, cap))
        before, server.kind = peak_memory(server), request.param
        yield server
        assert peak_memory(server) - before < 20 * MB
    assert "Traceback" not in server.output


def peak_memory(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=PATIENCE)


def answer(client):
    response = http.client.HTTPResponse(client)
    response.begin()
    return response.status, json.loads(response.read()).get("code")


def is_cut_off(client):
    with suppress(ConnectionError):
        return client.recv(1) == b""
    return True


@pytest.mark.parametrize(
    ("start", "piece", "status"),
    [
        pytest.param(POST + JSON + DECLARED, FILLER, 413, id="json"),
        pytest.param(POST + MULTIPART + DECLARED, FILLER, 413, id="multipart"),
        pytest.param(POST + JSON + CHUNKED, b"100000\r\n%b\r\n" % FILLER, 413, id="chunked json"),
        pytest.param(POST + MULTIPART + CHUNKED, b"1\r\nx\r\n" * (MB // 6), 413, id="tiny chunks"),
        pytest.param(GET + b"Cookie: ", FILLER, 431, id="one header"),
        pytest.param(GET, b"A: %b\r\n" % FILLER[:1019] * 1024, 431, id="many headers"),
        pytest.param(b"GET /", FILLER, 431, id="address"),
    ],
)
def test_200_megabytes_get_a_clear_refusal(capped, start, piece, status):
    with connect(capped) as client:
        client.sendall(start)
        # Like most clients, it looks for an answer only when it has sent all that it can.
        with suppress(ConnectionError):
            for each in itertools.repeat(piece, 200):
                client.sendall(each)
        if (capped.kind, status) == ("uvicorn", 431):
            assert is_cut_off(client) or client.recv(11) == b"TTP/1.1 400"
        else:
            assert answer(client) == (status, "too_large")
    assert HTTP.get(f"{capped.url}/healthz").status_code == 200


def test_headers_that_are_a_little_too_large_get_a_clear_refusal(capped):
    with connect(capped) as client:
        client.sendall(GET + b"Cookie: a=%b\r\n\r\n" % FILLER[:20_000])
        assert answer(client) == (431, "too_large")


def test_a_body_cannot_ride_on_a_sockets_handshake(capped):
    with connect(capped) as client:
        client.sendall(UPGRADE + DECLARED)
        assert client.recv(12) in (b"HTTP/1.1 400", b"HTTP/1.1 413")


def test_a_declared_size_is_refused_before_any_of_it_is_sent(capped):
    with connect(capped) as client:
        client.sendall(POST + JSON + b"Expect: 100-continue\r\n" + DECLARED)
        assert answer(client) == (413, "too_large")


def test_the_limit_on_a_body_is_exactly_16_kib_however_it_is_sent(capped):
    def statuses(size):
        body = b'{"name": "Asha"}'.ljust(size)
        url, headers = f"{capped.url}/api/rooms", {"Content-Type": "application/json"}
        ways = (body, iter([body[:99], body[99:]]))
        return [HTTP.post(url, content=way, headers=headers).status_code for way in ways]

    assert statuses(16 * 1024) == [201, 201]
    assert statuses(16 * 1024 + 1) == [413, 413]
    upload = {"data": {"name": "Asha"}, "files": {"file": FILLER[: 16 * 1024]}}
    assert HTTP.post(f"{capped.url}/api/rooms", **upload).json()["code"] == "too_large"
    page = HTTP.post(f"{capped.url}/", data={"name": "x" * 20_000})
    assert (page.status_code, page.headers["Content-Type"]) == (413, "text/html; charset=utf-8")


def test_each_request_on_a_connection_has_its_own_allowance(capped):
    with connect(capped) as client:
        for _ in range(6):
            client.sendall(GET + b"Cookie: a=%b\r\n\r\n" % FILLER[:15_000])
            assert answer(client) == (200, None)


@pytest.mark.parametrize("capped", ["daphne"], indirect=True)  # uvicorn just stops reading.
def test_requests_sent_without_waiting_for_answers_are_cut_off(capped):
    with connect(capped) as client, pytest.raises(ConnectionError):
        client.sendall((GET + b"\r\n") * MB)


def test_slow_and_idle_connections_are_closed_but_a_quiet_socket_is_not(capped):
    with Party(capped) as party, ExitStack() as stack:
        silent, rested, half_body, dripping = (stack.enter_context(connect(capped)) for _ in "1234")
        rested.sendall(GET + b"\r\n")
        assert answer(rested) == (200, None)
        half_body.sendall(POST + JSON + b"Content-Length: 50\r\n\r\n{")
        dripping.sendall(GET + b"Cookie: ")
        dripping.settimeout(0.1)
        for _ in range(int(PATIENCE * 10)):
            with suppress(TimeoutError, ConnectionError):
                dripping.sendall(b"x")
                dripping.recv(1, socket.MSG_PEEK)
                break
        assert answer(half_body) == (408, "too_slow")
        if capped.kind == "daphne":
            assert answer(dripping) == (408, "too_slow")
        else:
            assert is_cut_off(dripping)
        assert is_cut_off(silent)
        assert is_cut_off(rested)
        party.start().move()
