"""Noticing when this process stood still, or when the system clock was set."""

import asyncio
import sys
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Final

from rooms import clock

TICK_SECONDS: Final = 0.25
STALL_SECONDS: Final = 2
"""After standing still this long, everyone gets a fresh clock. Anything shorter is given back."""

_LEAST_NOTICED_SECONDS: Final = 0.25


def system_time() -> float:
    return time.time()


def uptime() -> float:
    """Seconds that nobody can set, and that unlike `time.monotonic` go on while a laptop sleeps."""
    if sys.platform == "win32":
        return time.monotonic()
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    return time.clock_gettime(time.CLOCK_MONOTONIC)


class Watchdog:
    """The live tables' clock. It reports lost time before anyone can act on the time it gives."""

    def __init__(self, on_shift: Callable[[timedelta], None], on_stall: Callable[[], None]) -> None:
        """`on_shift` is told how far the date moved without players getting that time."""
        self._on_shift = on_shift
        self._on_stall = on_stall
        self._wall, self._uptime = system_time(), uptime()
        self._upset_at = float("-inf")

    @property
    def steady_for(self) -> timedelta:
        """Since the last stall or step, up to a day."""
        self.now()
        return timedelta(seconds=min(self._uptime - self._upset_at, 24 * 3600))

    def now(self) -> datetime:
        # Read before it is checked, or a step or a stall between the two would time a seat out.
        date = clock.now()
        while self._report_lost_time():
            date = clock.now()
        return date

    def report_stall(self) -> None:
        self._upset_at = uptime()
        self._on_stall()

    async def keep_ticking(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            self.now()

    def _report_lost_time(self) -> bool:
        """True if the tables' clocks were shifted, which outdates any date read earlier."""
        wall, up = system_time(), uptime()
        dated, passed = wall - self._wall, up - self._uptime
        self._wall, self._uptime = wall, up
        lost = dated - min(passed, TICK_SECONDS)
        if shifted := abs(lost) > _LEAST_NOTICED_SECONDS:
            self._on_shift(timedelta(seconds=lost))
        if abs(dated - passed) > STALL_SECONDS:
            self._upset_at = up
        if passed > STALL_SECONDS:
            self.report_stall()
        return shifted
