"""What one network address can cost a server that has the default limits."""

import argparse
import sqlite3
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Final

import httpx
import psutil
from websockets.exceptions import WebSocketException

from tests.support.players import Party, Player
from tests.support.servers import HTTP, ROOMY_LIMITS, Server

MOST_CORES: Final = 0.1
MOST_MB_AN_HOUR: Final = 50
LONGEST_WARM_UP: Final = 40
"""Seconds, in which the visitor uses what their address had saved up."""

Step = Callable[[], object]


def _table_of_bots(server: Server, game: str = "bluff") -> Player:
    host: Player = Party(server, size=1, game=game).host
    host.do("leave").do("settings", bot_seconds=0)
    for _ in range(4):
        host.do("add_bot")
    return host


def _watching(host: Player) -> Step:
    def step() -> None:
        message = host.receive(60)
        host.heard.clear()
        if message["type"] == "error" or message.get("over"):
            host.send("start")

    host.send("start")
    return step


def bots(server: Server) -> list[Step]:
    """One table of bots, dealing again and again"""
    return [_watching(_table_of_bots(server))]


def other_bots(server: Server) -> list[Step]:
    """The same in The Game of Bluffs"""
    return [_watching(_table_of_bots(server, "game-of-bluffs"))]


def many_bots(server: Server) -> list[Step]:
    """40 tables of bots"""
    hosts = [_table_of_bots(server) for _ in range(40)]
    return [_watching(host) for host in hosts]


def cancels(server: Server) -> list[Step]:
    """Dealing and cancelling, in ten rooms"""

    def cancelling(host: Player) -> Step:
        def step() -> None:
            for kind in ("start", "cancel_round", "ping"):
                host.send(kind)
            while host.receive(60)["type"] != "pong":
                host.heard.clear()

        return step

    hosts = [_table_of_bots(server, "game-of-bluffs") for _ in range(10)]
    return [cancelling(host.do("settings", bot_seconds=30)) for host in hosts]


def recaps(server: Server) -> list[Step]:
    """Six loops fetching a recap's picture"""
    party = Party(server).start()
    party.finish()
    url = f"{server.url}/r/{party.code}/evenings/1/recap.png"
    return [lambda: HTTP.get(url, headers=party.host.headers)] * 6


def pages(server: Server) -> list[Step]:
    """Six loops fetching the home page"""
    return [lambda: HTTP.get(server.url)] * 6


def sockets(server: Server) -> list[Step]:
    """Six loops opening and closing a socket"""
    party = Party(server, size=6).start()
    return [lambda it=player: it.second_tab().close() for player in party.players]  # type: ignore[misc]


def party_of_twenty(server: Server) -> list[Step]:
    """For comparison: 20 people at three tables, each with a move a second"""

    def playing(party: Party) -> Step:
        def step() -> None:
            time.sleep(1)
            if not party.host.round["over"]:
                party.move()
                return
            for player in party.players:
                HTTP.get(f"{server.url}/r/{party.code}/leaderboard/", headers=player.headers)
            party.start()

        return step

    return [playing(Party(server, size=size).start()) for size in (7, 7, 6)]


def _stored_bytes(server: Server) -> int:
    with closing(sqlite3.connect(server.data / "mandli.sqlite3")) as database:
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int(database.execute(query).fetchone()[0])


def _measure(server: Server, steps: list[Step], seconds: float) -> tuple[float, float]:
    """Cores, and MB an hour."""
    stop = threading.Event()

    def repeat(step: Step) -> None:
        with suppress(WebSocketException, httpx.TransportError):  # The server stops first.
            while not stop.is_set():
                step()

    threads = [threading.Thread(target=repeat, args=[step], daemon=True) for step in steps]
    for thread in threads:
        thread.start()
    time.sleep(LONGEST_WARM_UP)
    process = psutil.Process(server.pid)
    cpu, stored = sum(process.cpu_times()[:2]), _stored_bytes(server)
    time.sleep(seconds)
    assert all(thread.is_alive() for thread in threads), "The visitor stopped early."
    stop.set()
    cores = (sum(process.cpu_times()[:2]) - cpu) / seconds
    return cores, (_stored_bytes(server) - stored) / 1e6 * 3600 / seconds


def main() -> None:
    listed = (bots, other_bots, many_bots, cancels, recaps, pages, sockets, party_of_twenty)
    scenarios = {each.__name__: each for each in listed}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(scenarios)}")
    parser.add_argument("--seconds", type=float, default=60, help="to measure each for")
    options = parser.parse_args()
    print(f"Aim: at most {MOST_CORES} of a core and {MOST_MB_AN_HOUR} MB an hour")
    for name in options.names or scenarios:
        defaults = dict.fromkeys(ROOMY_LIMITS, "")
        with tempfile.TemporaryDirectory() as folder, Server(Path(folder), **defaults) as server:
            cores, megabytes = _measure(server, scenarios[name](server), options.seconds)
            assert "Traceback" not in server.output, server.output
        verdict = "met" if cores <= MOST_CORES and megabytes <= MOST_MB_AN_HOUR else "MISSED"
        title = scenarios[name].__doc__
        print(f"{title}: {cores:.3f} of a core, {megabytes:.0f} MB an hour: {verdict}", flush=True)


if __name__ == "__main__":
    main()
