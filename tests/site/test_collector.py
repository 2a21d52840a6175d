"""In a Python of its own, because the collector's settings are the whole process's."""

import subprocess
import sys

import pytest

from tests.support.servers import ROOT

# A cycle is frozen and then dropped. Only collecting everything can free it.
STORY = """
import sys, weakref
from mandli_site.server.collector import BLOCKS_A_SOCKET, Collector

class Closed:
    pass

sockets = 0
collector = Collector(lambda: sockets)
closed = Closed()
closed.cycle, watched = closed, weakref.ref(closed)
collector.collect()
del closed
held = [[] for _ in range(int(sys.argv[1]) * BLOCKS_A_SOCKET // 2)]
sockets = int(sys.argv[2])
collector.collect()
print(watched() is None)
"""


@pytest.mark.parametrize(
    ("growth", "sockets", "collects_everything"),
    [
        pytest.param(0, 0, False, id="a level heap"),
        pytest.param(500, 500, False, id="a server that fills"),
        pytest.param(500, 0, True, id="growth that nothing explains"),
    ],
)
def test_everything_is_collected_only_for_unexplained_growth(growth, sockets, collects_everything):
    story = [sys.executable, "-c", STORY, str(growth), str(sockets)]
    assert subprocess.check_output(story, cwd=ROOT, text=True).strip() == str(collects_everything)
