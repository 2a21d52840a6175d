"""Keeping the garbage collector's pauses short. Each one stalls every table.

Collecting everything takes over a second at 6,000 sockets. So whatever survives a collection is
frozen, and later ones pass it by. Some of it still ends as garbage in a cycle, as Daphne's closed
sockets do. All is therefore thawed once the heap has grown by more than new sockets explain.
"""

import gc
import sys
import threading
import time
from collections.abc import Callable
from typing import Final

EVERY_SECONDS: Final = 2
YOUNG_THRESHOLD: Final = 30_000
"""High, so that most objects are looked at once or never. It also shortens every start."""
GROWTH: Final = 1.25
BLOCKS_A_SOCKET: Final = 1_000
"""About twice what a socket takes, with its share of a round."""


class Collector:
    def __init__(self, count_sockets: Callable[[], int]) -> None:
        self._count_sockets = count_sockets
        self._collect_everything()

    def start(self) -> None:
        threading.Thread(target=self._keep_collecting, name="mandli-collect", daemon=True).start()

    def collect(self) -> None:
        gc.collect()
        gc.freeze()
        explained = (self._count_sockets() - self._sockets) * BLOCKS_A_SOCKET
        if sys.getallocatedblocks() > self._blocks * GROWTH + max(0, explained):
            self._collect_everything()

    def _collect_everything(self) -> None:
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        self._blocks, self._sockets = sys.getallocatedblocks(), self._count_sockets()

    def _keep_collecting(self) -> None:
        while True:
            time.sleep(EVERY_SECONDS)
            self.collect()
