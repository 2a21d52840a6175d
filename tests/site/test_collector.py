"""In a Python of its own, because the collector's settings are the whole process's."""

import subprocess
import sys

from tests.support.servers import ROOT

# Objects live long enough to grow old, as a round's do, and then make way for others.
TURNOVER = """
import gc, sys
from collections import deque
from mandli_site.server.patches.collector import tune_garbage_collector

def turn_over(held):
    for _ in range(held.maxlen):
        held.append(new := [])
        if sys.argv[1] == "cycles":
            new.append(new)

tune_garbage_collector()
turn_over(held := deque(maxlen=50_000))
gc.collect()
full, blocks = gc.get_stats()[2]["collections"], sys.getallocatedblocks()
for _ in range(10):
    # Reference counts free these, so only the ones in `held` can add to the heap.
    passing = [[] for _ in range(8_000)]
    del passing
    turn_over(held)
print(gc.get_stats()[2]["collections"] - full, sys.getallocatedblocks() - blocks)
"""


def after_turnover(kind):
    printed = subprocess.check_output([sys.executable, "-c", TURNOVER, kind], cwd=ROOT)
    return [int(word) for word in printed.split()]


def test_a_heap_that_stays_level_is_never_collected_whole():
    full_collections, _ = after_turnover("plain")
    assert full_collections == 0


def test_old_cycles_are_still_freed():
    _, blocks_gained = after_turnover("cycles")
    assert blocks_gained < 100_000, "of the million made"
