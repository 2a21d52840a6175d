"""What a laptop needs to be told before it will serve a party: stay awake, and open more files."""

import errno
import logging
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Final

logger = logging.getLogger(__name__)

LOOK_SECONDS: Final = 5
# A Mac starts with 256, which 40 phones use up. It refuses "unlimited", and older ones over 10,240.
WANTED_FILES: Final = (1_048_576, 65_536, 10_240)


def allow_more_files() -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in WANTED_FILES:
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            if 0 <= soft < most:
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
            return


class Caretaker:
    def __init__(self, count_sockets: Callable[[], int]) -> None:
        self._count_sockets = count_sockets
        self._awake: ExitStack | None = None
        self._was_out_of_files = False

    def start(self) -> None:
        threading.Thread(target=self._keep_looking, name="mandli-machine", daemon=True).start()

    def look(self) -> None:
        is_out = _is_out_of_files()
        if is_out and not self._was_out_of_files:
            logger.error(
                "Mandli has as many connections as this computer allows, so more phones cannot "
                "join. Raise the limit on open files (ulimit -n), and start it again."
            )
        self._was_out_of_files = is_out
        if not is_out:
            self._stay_awake(self._count_sockets() > 0)

    def _stay_awake(self, is_needed: bool) -> None:
        if is_needed and self._awake is None:
            from wakepy import keep

            self._awake = ExitStack()
            # A machine with no desktop offers no way, and does not go to sleep either.
            self._awake.enter_context(keep.running(on_fail="pass"))
        elif self._awake and not is_needed:
            self._awake.close()
            self._awake = None

    def _keep_looking(self) -> None:
        while True:
            time.sleep(LOOK_SECONDS)
            try:
                self.look()
            except Exception:
                logger.exception("This computer could not be kept awake")


def _is_out_of_files() -> bool:
    try:
        os.close(os.open(os.devnull, os.O_RDONLY))
    except OSError as problem:
        return problem.errno in (errno.EMFILE, errno.ENFILE)
    return False
