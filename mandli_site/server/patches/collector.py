"""Keeping the garbage collector's pauses short and rare. Each one stalls every table."""

import gc
import sys
from typing import Final

YOUNG_THRESHOLDS: Final = (2_000, 2)
GROWTH: Final = 1.25
_NEVER: Final = 2**30


def tune_garbage_collector() -> None:
    gc.freeze()
    gc.set_threshold(*YOUNG_THRESHOLDS, _NEVER)
    gc.callbacks.append(_FullCollectionGate())


class _FullCollectionGate:
    """Allows a full collection only once the heap has grown.

    One takes over a second at 6,000 sockets, and only it frees the cycles that Django and Daphne
    leave behind. Python alone would start one whenever enough objects had grown old, even if as
    many had been freed.
    """

    def __init__(self) -> None:
        self._at_start = sys.getallocatedblocks()
        self._least = 0

    def __call__(self, phase: str, info: dict[str, int]) -> None:
        if phase == "start" or info["generation"] == 0:
            return
        blocks = sys.getallocatedblocks() - self._at_start
        self._least = blocks if info["generation"] == 2 else min(self._least, blocks)
        gc.set_threshold(*YOUNG_THRESHOLDS, 0 if blocks >= self._least * GROWTH else _NEVER)
