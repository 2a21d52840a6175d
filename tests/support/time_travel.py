"""`mandli`, with a clock that a test moves forward by writing seconds to a file.

A byte on standard input says to look at the file again. With `TEST_NO_PINGS`, no socket is
dropped for its silence. A file called `seed` decides the next deals.
"""

import asyncio
import os
import random
import signal
import sys
import threading
from datetime import timedelta
from pathlib import Path

from mandli_site import cli
from mandli_site.server import serve
from rooms import clock

real_now = clock.now
ahead = timedelta()


class Luck(random.SystemRandom):
    """The system's, until a test leaves a seed."""

    seeded = None

    def random(self):
        return self.source().random()

    def getrandbits(self, k):
        return self.source().getrandbits(k)

    def source(self):
        if (seed := folder / "seed").exists():
            Luck.seeded = random.Random(seed.read_text())
            seed.unlink()
        return Luck.seeded or super()


def follow(wanted, reached):
    global ahead
    while True:
        if wanted.exists() and (seconds := float(wanted.read_text())) != ahead.total_seconds():
            ahead = timedelta(seconds=seconds)
            # Not imported here, because after a restart Django may not be set up yet.
            for loop, hub in getattr(sys.modules.get("rooms.live.hub"), "_hubs", {}).items():
                asyncio.run_coroutine_threadsafe(catch_up(hub), loop).result()
            reached.write_text(str(seconds))
        if not os.read(sys.stdin.fileno(), 1):
            return


async def catch_up(hub):
    await hub.beat()
    for room in hub.rooms:
        await room.scheduler.do_what_is_due()


if __name__ == "__main__":
    clock.now = lambda: real_now() + ahead
    # `secrets` has taken its own already, so codes and keys are never repeated.
    random.SystemRandom = Luck
    # As in a terminal. A suite that a shell runs in the background would pass on Ctrl+C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if os.environ.get("TEST_NO_PINGS"):
        serve.PING_SECONDS = 24 * 3600
    folder = Path(os.environ["TEST_CLOCK_FOLDER"])
    threading.Thread(
        target=follow, args=(folder / "wanted", folder / "reached"), daemon=True
    ).start()
    cli.main()
