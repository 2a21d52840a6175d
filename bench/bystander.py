"""An innocent table that plays beside some heavy work, to show what that work costs others."""

import math
import multiprocessing
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from types import SimpleNamespace
from typing import Final

from tests.support.players import Party
from tests.support.servers import Server

BETWEEN_MOVES: Final = 0.015
QUIET_SECONDS: Final = 4
MOST_RISE_MS: Final = 50


@dataclass
class Latencies:
    """Milliseconds from sending a move until all three seats have seen it."""

    quiet: list[float] = field(default_factory=list)
    beside: list[float] = field(default_factory=list)

    @property
    def rise(self) -> float:
        return _p99(self.beside) - _p99(self.quiet)

    def __str__(self) -> str:
        verdict = "met" if self.rise <= MOST_RISE_MS else "MISSED"
        return (
            f"bystander's p99 {_p99(self.quiet):.0f} ms alone, {_p99(self.beside):.0f} ms beside "
            f"it (worst {max(self.beside):.0f}, {len(self.beside)} moves): {verdict}"
        )


@contextmanager
def bystander(server: Server) -> Iterator[Latencies]:
    """Play alone, then for as long as the block lasts. Start `server` with no rate limits."""
    # A process of its own, so that it never waits for the caller's interpreter lock.
    ours, theirs = multiprocessing.Pipe()
    player = multiprocessing.get_context("spawn").Process(
        target=_play, args=(server.url, server.port, theirs), daemon=True
    )
    player.start()
    theirs.close()
    latencies = Latencies(quiet=ours.recv())
    try:
        yield latencies
        ours.send("stop")
        latencies.beside = ours.recv()
    finally:
        player.terminate()
        player.join()


def _play(url: str, port: int, pipe: Connection) -> None:
    with Party(SimpleNamespace(url=url, port=port)) as party:
        party.start()
        ends = time.monotonic() + QUIET_SECONDS
        quiet = []
        while time.monotonic() < ends:
            quiet.append(_timed_move(party))
        pipe.send(quiet)
        beside = [_timed_move(party)]
        while not pipe.poll():
            beside.append(_timed_move(party))
        pipe.send(beside)


def _timed_move(party: Party) -> float:
    time.sleep(BETWEEN_MOVES)
    began = time.perf_counter()
    if party.host.round["over"]:
        party.start()
    else:
        party.move()
    return (time.perf_counter() - began) * 1000


def _p99(samples: list[float]) -> float:
    return sorted(samples)[math.ceil(0.99 * len(samples)) - 1]
