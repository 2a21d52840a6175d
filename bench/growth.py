"""What a large room, or a long-lived one, costs, and what it costs the table next to it."""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Final

import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from bench.bystander import bystander
from tests.support.players import Party, Player, silent_socket
from tests.support.servers import HTTP, Server

CROWD: Final = 200
CHURN: Final = 2000
SAMPLE: Final = 100


class Crowd:
    """Members who all connect at once, try again if refused, and wait to see each other online."""

    def __init__(self, server: Server) -> None:
        made = HTTP.post(f"{server.url}/api/rooms", json={"name": "Host"}).json()
        code, url = made["code"], f"{server.url}/api/rooms/{made['code']}/members"
        guests = (HTTP.post(url, json={"name": f"Guest {n}"}).json() for n in range(1, CROWD))
        self.players = [
            Player(server, code, "", it["member"], it["token"]) for it in (made, *guests)
        ]
        self.received = self.refusals = 0
        self._url = f"ws://127.0.0.1:{server.port}/ws/rooms/{code}/"

    async def arrive(self, server: Server, title: str) -> None:
        with measured(server, title, self):
            sockets = await asyncio.gather(*map(self._arrive, self.players))
        for socket in sockets:
            socket.transport.abort()

    async def _arrive(self, player: Player) -> ClientConnection:
        while True:
            try:
                socket = await connect(
                    self._url, additional_headers=player.headers, proxy=None, open_timeout=60
                )
                while True:
                    frame = await socket.recv(decode=False)
                    self.received += len(frame)
                    if frame.count(b'"online":true') == CROWD:
                        return socket
            except WebSocketException:
                self.refusals += 1
                await asyncio.sleep(1)


@contextmanager
def measured(server: Server, title: str, crowd: Crowd) -> Iterator[None]:
    """The CPU includes the bystander's moves."""
    process = psutil.Process(server.pid)
    with bystander(server) as latencies:
        cpu, began = sum(process.cpu_times()[:2]), time.monotonic()
        yield
        cpu, seconds = sum(process.cpu_times()[:2]) - cpu, time.monotonic() - began
    print(
        f"{title}: {crowd.received / 1e6:.0f} MB sent, {cpu:.1f} s of CPU, "
        f"{crowd.refusals} refusals, {seconds:.1f} s\n  {latencies}"
    )


def arrival(server: Server) -> None:
    title = f"{CROWD} members arrive at once (aim: 50 MB, 4 s of CPU)"
    asyncio.run(Crowd(server).arrive(server, title))


def comeback(server: Server) -> None:
    crowd = Crowd(server)
    with ExitStack() as dead:
        for player in crowd.players:
            dead.enter_context(silent_socket(player))
        asyncio.run(crowd.arrive(server, "The same, past their silent sockets (aim: none refused)"))


def churn(server: Server) -> None:
    for kind in ("bot", "guest"):
        with Party(server, size=1) as party, bystander(server) as latencies:
            times = [_add_and_remove(party.host, kind) for _ in range(CHURN)]
        first, last = statistics.median(times[:SAMPLE]), statistics.median(times[-SAMPLE:])
        print(
            f"Adding and removing a {kind} {CHURN} times (aim: flat): {first:.1f} ms at first, "
            f"{last:.1f} ms at last, {last / first:.2f}x\n  {latencies}"
        )


def _add_and_remove(host: Player, kind: str) -> float:
    began = time.perf_counter()
    if kind == "bot":
        host.send("add_bot")
    else:
        url = f"{host.server.url}/api/rooms/{host.code}/members"
        HTTP.post(url, content=json.dumps({"name": "Guest"})).raise_for_status()
    _, added = host.until(lambda it: len(it.room["members"]) == 2).room["members"]
    host.do("remove", member=added["member"])
    host.heard.clear()
    return (time.perf_counter() - began) * 1000


def main() -> None:
    scenarios = {each.__name__: each for each in (arrival, comeback, churn)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(scenarios)}")
    parser.add_argument("--server", choices=["daphne", "uvicorn"], default="daphne")
    options = parser.parse_args()
    for name in options.names or scenarios:
        with (
            tempfile.TemporaryDirectory() as folder,
            Server(Path(folder), "--server", options.server, MANDLI_RATE_LIMITS="off") as server,
        ):
            scenarios[name](server)
            assert "Traceback" not in server.output, server.output


if __name__ == "__main__":
    main()
