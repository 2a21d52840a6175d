"""Memory and time for `room.json` of a long history, and what it costs a table beside it."""

import os
import socket
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import django
import psutil

from bench.bystander import bystander
from tests.support.servers import HTTP, Server

ROUNDS = 2_000
MOST_GROWTH_MB = 30
STALL_SECONDS = 5


def fill(data: Path) -> tuple[str, str]:
    """The export's path and the founder's token."""
    # Never the operator's own database.
    os.environ.update(
        MANDLI_DATA=str(data),
        DATABASE_URL="",
        REDIS_URL="",
        MANDLI_PUBLIC_URL="",
        DJANGO_SETTINGS_MODULE="mandli_site.settings",
    )
    django.setup()
    from django.db import connection

    from rooms.operating.bulk import fill_room
    from rooms.operating.migrating import migrate
    from rooms.people import identity

    migrate()
    room, token = fill_room(ROUNDS), identity.new_secret()
    room.members.earliest("pk").credentials.create(digest=identity.digest(token))
    connection.close()
    return f"/r/{room.code}/room.json", token


def download(server: Server, path: str, token: str, encoding: str) -> str:
    headers = {"Authorization": f"Bearer {token}", "Accept-Encoding": encoding}
    with HTTP.stream("GET", server.url + path, headers=headers) as response:
        size = sum(map(len, response.raise_for_status().iter_raw()))
    return f"{size / 1e6:.1f} MB"


def stall(server: Server, path: str, token: str) -> str:
    with socket.create_connection(("127.0.0.1", server.port)) as reader:
        request = f"GET {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n\r\n"
        reader.sendall(request.encode())
        time.sleep(STALL_SECONDS)
        if b" 200 " not in reader.recv(16):
            raise SystemExit("The export was refused")
    return "unread"


def in_a_row(times: int, read: Callable[[], str]) -> str:
    return [read() for _ in range(times)][-1]


def measure(server: Server, name: str, readers: int, read: Callable[[], str]) -> None:
    assert server.process is not None
    process = psutil.Process(server.process.pid)
    with bystander(server) as latencies, ThreadPoolExecutor(readers) as pool:
        before = peak = process.memory_info().rss
        began = time.perf_counter()
        reading = [pool.submit(read) for _ in range(readers)]
        while not all(each.done() for each in reading):
            time.sleep(0.02)
            peak = max(peak, process.memory_info().rss)
        seconds = time.perf_counter() - began
    (size,) = {each.result() for each in reading}
    growth = (peak - before) / 1e6
    verdict = "met" if growth <= MOST_GROWTH_MB else "MISSED"
    print(f"  {name} ({size}): {seconds:.1f} s, {growth:.0f} MB more: {verdict}; {latencies}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path, token = fill(Path(folder, "data"))
        for kind in sys.argv[1:] or ["daphne", "uvicorn"]:
            print(f"{kind}, {ROUNDS:,} rounds", flush=True)
            server = Server(
                folder, "--server", kind, MANDLI_RATE_LIMITS="off", MANDLI_BACKUPS="off"
            )
            packed = partial(download, server, path, token, "gzip")
            cases = {
                # Repeated, because one download lasts for too few moves to have a p99.
                "three in a row": (1, partial(in_a_row, 3, packed)),
                "ten at once": (10, packed),
                "ten without gzip": (10, partial(download, server, path, token, "identity")),
                "ten that never read": (10, partial(stall, server, path, token)),
            }
            for name, (readers, read) in cases.items():
                # A new process each time, because memory that was freed would be used again.
                with server:
                    measure(server, name, readers, read)


if __name__ == "__main__":
    main()
