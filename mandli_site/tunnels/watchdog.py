"""A program that ends a process when its own standard input closes.

The server holds the other end of that pipe, and every system closes it however the server ends,
so a killed server leaves no tunnel open. It imports nothing of Mandli's, to stay small.
"""

import os
import signal
import sys
import time
from contextlib import suppress
from typing import Final

# cloudflared would wait 30 seconds for its connections to finish.
GRACE_SECONDS: Final = 3


def end(pid: int) -> None:
    if sys.platform == "win32":
        os.kill(pid, signal.SIGTERM)
    else:
        # The whole group, because the command may be a script around the real program.
        os.killpg(pid, signal.SIGTERM)
        for _ in range(GRACE_SECONDS * 20):
            time.sleep(0.05)
            os.killpg(pid, 0)
        os.killpg(pid, signal.SIGKILL)


if __name__ == "__main__":
    # Whatever asks every Python to stop must leave this one time to do its work.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    sys.stdin.read()
    with suppress(OSError):  # It has ended.
        end(int(sys.argv[1]))
