"""One server with one load generator on it."""

import json
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Final

import psutil

from bench.load.contenders import Contender, running

SEATS: Final = 6
_PLAYERS: Final = Path(__file__).with_name("players.js")


class Spoiled(Exception):
    """Something went wrong, so no figure of this run can be trusted."""


@dataclass(frozen=True)
class Played:
    moves: int
    rounds: int
    p50: float
    p99: float
    seconds: float
    cpu_seconds: float

    @property
    def moves_per_cpu_second(self) -> float:
        return self.moves / self.cpu_seconds


class Trial:
    def __init__(self, contender: Contender, players: subprocess.Popen[str]) -> None:
        self.contender = contender
        self.moves = 0
        self._players = players
        self._tables = 0
        self._memory_at_one_table = 0

    def order(self, name: str, **details: float) -> Played:
        """Have the players carry out one of the orders in players.js."""
        assert self._players.stdin
        assert self._players.stdout
        cpu_before, began = self.contender.cpu_seconds(), time.monotonic()
        try:
            print(json.dumps({"name": name, **details}), file=self._players.stdin, flush=True)
            answer = json.loads(self._players.stdout.readline())
        except (BrokenPipeError, json.JSONDecodeError):
            raise self.spoiled(f"The players gave up during `{name}`.") from None
        seconds, cpu_seconds = time.monotonic() - began, self.contender.cpu_seconds() - cpu_before
        self.moves += answer["moves"]
        return Played(**answer, seconds=seconds, cpu_seconds=cpu_seconds)

    def seat(self, tables: int) -> None:
        """The first table plays alone, so that what loads on first use counts for no socket."""
        self.order("open", count=1)
        self.order("deal")
        self.order("drag_on", moves=20, at_once=1)
        self._tables, self._memory_at_one_table = tables, self.contender.memory()
        for seated in range(1, tables, 100):
            self.order("open", count=min(100, tables - seated))
            self.order("nudge")
        self.order("deal")

    def kilobytes_a_socket(self) -> float:
        grown = self.contender.memory() - self._memory_at_one_table
        return grown / 1000 / (SEATS * (self._tables - 1))

    def spoiled(self, why: str) -> Spoiled:
        return Spoiled(f"{why} The server's last output:\n{self.contender.server.output[-3000:]}")


@contextmanager
def trial(name: str, wrapper: Sequence[str]) -> Iterator[Trial]:
    with running(name, wrapper) as contender:
        command = ["node", str(_PLAYERS), contender.protocol, str(contender.server.port)]
        players = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        current = Trial(contender, players)
        try:
            yield current
            if (stored := contender.stored_moves()) not in (None, current.moves):
                raise current.spoiled(f"{current.moves} moves were shown and {stored} stored.")
            if "Traceback" in contender.server.output:
                raise current.spoiled("The server logged an exception.")
        except psutil.NoSuchProcess:
            raise current.spoiled("A server stopped.") from None
        finally:
            players.kill()
            players.communicate()
